# Skins, which are sets of pictures and sounds for the game, and bundles, which are zips of a skin and level packs.
# A sprite is the picture of one orb, and a sheet is a picture that holds several sprites.

## The built-in skins

name-observatory = Observatory
name-orchard = Orchard
# As in pixel art.
name-pixel = Pixel
name-high-contrast = High Contrast
# Their author.
name-the-orbfall-project = The Orbfall project

## The Skins page

skins-title = Skins
skins-advice = Any picture of some balls is a skin. Open one, or drop it on this window.
# Beside the name of the chosen skin. Keep it short.
skins-in-use = In use
# $layout is one of the skin-layout messages.
skins-layout = The orbs: { $layout }.
# $warning is one of the skin-warning messages.
skins-warning = Mind: { $warning }.
skins-swap-advice = To swap two, drag one to the other, or press both.
# One orb has been pressed. $color is a color message, in its plain form: set it off with a colon if it would inflect.
skins-swap-with = Swap { $color } with which?

## Under an orb on the Skins page, with room for about 10 letters

# The skin lacks this orb, so the game's own is shown.
skins-orb-built-in = built-in
# The skin lacks this orb, so one of another colour was tinted.
skins-orb-recoloured = recoloured
# Of an animation.
skins-orb-frames = { $count ->
    [one] { $count } frame
   *[other] { $count } frames
}

## A colour's tag on a tiny sprite: one letter, or two where two colours would have the same

skins-initial-red = R
skins-initial-yellow = Y
skins-initial-green = G
skins-initial-blue = B
skins-initial-teal = T
skins-initial-purple = P
skins-initial-white = W
skins-initial-orange = O

## Notices. $fault is a file's name and what is wrong with it, with no full stop.

# $remark is one of the skin-layout or skin-warning messages. "Skins" is the page.
skin-notice-new = New skin: { $remark }. Skins shows which orb is which.
skin-notice-fault = { $fault }. The skin is unchanged.
# $count is the number of further faults.
skin-notice-faults = { $fault } (and { $count } more). The skin is unchanged.
skin-of-pack-missing = This pack is meant for the skin “{ $name }”, which is not installed.

## A photograph was opened as a skin

skin-photograph-title = Use it as the background?
skin-photograph-detail = No sprite was found in { $name }. It can go behind a copy of the skin that you have now.
# The button that agrees.
skin-photograph-use = Use it
# "Skins" is the page.
skin-photograph-made = The new skin is under Skins.
skin-photograph-failed = Could not make the skin: { $cause }

## How the orbs lie in a skin's pictures. Each follows a colon, and has no full stop.
## Where there is $digits, it is $count as it is to be written: choose the plural by $count, and show $digits.

# A mip sheet has each orb at several sizes. $sizes is like "64, 32, 16, 8".
skin-layout-mips = a mip sheet at { $sizes } px
# One row of squares, each $side pixels wide.
skin-layout-strip = a strip of { $side } px cells, scaled to { $sizes } px
# $layout is one of the two above, whose orbs were not in the usual order.
skin-layout-by-colours = { $layout }, taken by their colours
skin-layout-described = described by { $file }
# Tags are the names that a drawing program keeps inside the picture's file.
skin-layout-tagged = described by its tags
skin-layout-stated = stated in skin.ron
skin-layout-found = { $count ->
    [one] { $digits } sprite found by shape
   *[other] { $digits } sprites found by shape
}
skin-layout-files = { $count ->
    [one] { $count } file, with a sprite in each
   *[other] { $count } files, with a sprite in each
}

## Warnings about a skin that works. Each follows a colon, and has no full stop. $digits is as above.

# $one and $other are color messages.
skin-warning-alike = { $one } and { $other } look alike
skin-warning-order = the orbs do not look to be in the order red, yellow, green, blue, teal, purple, white, orange
skin-warning-roomy = the orbs fill only { $percent }% of their cells, so they will not seem to touch
skin-warning-description-unused = { $file } was not used: { $cause }
# $count is 64.
skin-warning-frames-cut = only the first { $count } frames of an animation are shown
skin-warning-shapes-unused = { $count ->
    [one] { $digits } shape of another size or form went unused
   *[other] { $digits } shapes of another size or form went unused
}
skin-warning-sprites-unused = { $count ->
    [one] { $digits } sprite went unused: each colour takes one
   *[other] { $digits } sprites went unused: each colour takes one
}

## What is wrong with one of a skin's files. Each follows the file's name and a colon, and has no full stop.
## `file`, #FF8800, voyage-1 and the like are typed in skin.ron, and stay as they are.

skin-cannot-decode = the skin cannot be decoded
# $count is 600.
skin-too-many-files = a skin may have at most { $count } files
skin-file-damaged = the file is damaged
skin-file-not-built-in = it is not built in
# A folder has no skin.ron.
skin-folder-empty = No such file, and there are no pictures beside it
skin-path-leaves = this path leaves the skin's folder
skin-bad-colour = `{ $text }` is not a colour like #FF8800
skin-bad-world = `{ $text }` is not a world: they are voyage-1 to voyage-7, and classic-1 to classic-5
# An order is a list of the colours, which says which sprite each one shows.
skin-bad-order = an order names each of the eight colours once
skin-sprite-without-file = the sprite { $name } has no `file`
skin-font-damaged = the font is damaged, or not TrueType or OpenType

# $cause is a decoder's own English, or one of the next two.
skin-image-damaged = the image is damaged, half written, or not a PNG, BMP, JPEG, GIF, WebP or Aseprite file ({ $cause })
skin-image-no-frames = it has no frames
skin-image-not-parsed = it cannot be parsed
skin-image-too-large = the image is { $width } x { $height }: the limit is 8,192 px a side
skin-image-is-svg = this is an SVG drawing: export it as a PNG, and use that
skin-animation-too-large = the animation is too large: the limits are 256 frames, and 8,192 x 8,192 px in all
skin-too-many-frames = there are too many frames: together they may cover at most 8,192 x 8,192 px
skin-too-many-sprites = the image has more than 1,024 sprites
# $rectangle is like "(60, 0, 8, 8)".
skin-rectangle-outside = the rectangle { $rectangle } is not inside the { $width } x { $height } image
skin-not-in-cells = the image is { $width } x { $height }, and neither a mip sheet nor a strip of seven or eight square cells
# $cause is one of the next three, in which "it" is the image.
skin-no-sprite = no sprite was found in this { $width } x { $height } image: { $cause }
skin-no-sprite-photograph = it has no transparency, and its four corners are not of one colour
skin-no-sprite-empty = it is empty, or all of one colour
skin-no-sprite-shapes = none of its shapes is round or square

skin-sound-cut-short = the sound is cut short
skin-sound-no-rate = the sound has no sample rate
skin-sound-damaged = the sound is damaged, half written, or not Ogg Vorbis, WAV, MP3 or FLAC
skin-sound-empty = the sound is empty or damaged
skin-sound-too-long = the sound is too long: the limit for an effect is 10 seconds
skin-music-empty = the music is empty or damaged

## Notices about bundles. $fault has no full stop.

bundle-installed-skins = { $count ->
    [one] Installed { $count } skin.
   *[other] Installed { $count } skins.
}
bundle-installed-packs = { $count ->
    [one] Installed { $count } level pack.
   *[other] Installed { $count } level packs.
}
bundle-installed-both = Installed { $skins ->
    [one] { $skins } skin
   *[other] { $skins } skins
} and { $packs ->
    [one] { $packs } level pack
   *[other] { $packs } level packs
}.
bundle-installed-already = This bundle is installed already.
bundle-not-installed = { $fault }. Nothing was installed.
bundle-not-made = Could not make the bundle: { $fault }.
# A dialog's title and text, once a bundle has been made.
bundle-ready = Ready to share
bundle-ready-detail = Send this file to anyone who has Orbfall: { $path }
# Above the list of their names.
bundle-contents = Files in it: { $count }

## What is wrong with a bundle, or with what is to go in one. Each follows a name and a colon, and has no full stop.
## An entry is a file inside the zip, and a link is a symbolic link.

bundle-entry-fault = { $entry }: { $cause }
# $cause is a decoder's own English.
bundle-not-a-zip = this is not a zip, or it is damaged ({ $cause })
bundle-too-many = there are too many entries: a bundle's limit is 2,000
bundle-too-large = it is too large: a bundle's limit is 256 MiB unpacked
bundle-same-names = two of its entries have the same name
bundle-name-twice = two entries have this name
bundle-path-leaves = this path leaves the bundle's folder
bundle-holds-link = a bundle may not hold a link
bundle-holds-nothing = it holds neither a skin nor a level pack
bundle-cannot-install = it cannot be put in { $folder }: { $cause }
bundle-second-skin = a bundle holds only one skin, and this is the second
bundle-wrong-kind = this is neither a skin nor a level pack
bundle-bad-name = this name cannot be unpacked on every system
bundle-metadata-stuck = the metadata cannot be removed from this file; save it again in another program
skin-image-tilemap = the layer “{ $layer }” is a tilemap, which cannot be read: convert it to an ordinary layer, or export a PNG
skin-warning-no-orb = { $name } is no orb, and was passed over
skin-warning-faint = { $name } is empty or too faint, and was passed over
skin-warning-file-unused = { $name } is not used
skin-warning-doubt = this guess may be wrong, since { $why }
skin-doubt-left-out = most of the picture could not be cut into sprites
skin-doubt-too-many = there are more sprites than colours
skin-no-orb-in-folder = none of its pictures has an orb in it
skin-manifest-is-txt = the file is called skin.ron.txt. Rename it to skin.ron
skin-gone = The skin “{ $name }” is no longer there, so the game's own is back.
bundle-names-not-unicode = the names in this zip are not Unicode. Zip it again with Share, 7-Zip or a newer tool
bundle-files-unused = Not used: { $files }.
