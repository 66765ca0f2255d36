## The Mods page

mods-title = Mods
mods-none = Nothing is installed yet.
mods-advice = To install a mod or its next release, open its zip or drop it on this window.
mods-new = New mod
mods-ask-name = What is the mod called?
mods-translation = Translation
mods-words = Words
mods-charms = Charms
mods-skins = { $count ->
    [one] { $count } skin
   *[other] { $count } skins
}
mods-findings = To mend
mods-use-skin = Use its skin
mods-edit = Edit
mods-remove = Remove
mods-ask-remove = Remove it?
mods-ask-remove-detail = “{ $name }” goes to the folder “removed”. Your progress stays.
mods-removed = It is now in { $path }

## Making a mod

mods-name = Name
# Its version, such as 1.1.
mods-release = Release
mods-author = Author
mods-licence = Licence
mods-about = Description
# Chooses its cover picture.
mods-cover = Cover…
mods-add = Add { $name }
mods-new-skin = New skin
mods-variant = Variant of { $name }
mods-packs = Level packs
mods-new-pack = New pack
mods-ask-pack-name = What is the pack called?
mods-make-campaign = Make it a campaign
# The words that a campaign begins with.
mods-opening = Opening
# Levels are locked until earlier ones are won. Short.
mods-locks = Locks
mods-done = Done
mod-not-changed = Nothing was changed: { $cause }.
mod-cannot-change = this file cannot be changed from here, so change it in a text editor
editor-study = Learn from the Voyage

## Installing

mod-installed = Installed { $name }.
mod-updated = Updated to { $name }. Your progress stays.
bundle-installed-words = Installed its translations.
mod-bad-id = “{ $id }” cannot be an id. Use up to { $most } small letters, digits, - and _, as in "deep-sea"
mod-no-name = a mod needs a name
mod-long-text = the text that begins “{ $start }” has more than { $most } letters
mod-file-is-txt = this must be called mod.ron. Take the .txt off its name
mod-file-unused = this file is not used
mod-message-missing = there is no message { $id } in locales/en
mod-second = a bundle holds only one mod, and this is the second
mod-goes-alone = a mod goes in a bundle by itself. Put the other parts in its folder
mod-folder-unreadable = a file in it cannot be read, or it is past a bundle's limits of 2,000 files and 256 MiB
skin-base-missing = it names the skin “{ $name }”, which is neither beside it nor installed
skin-base-circle = its bases lead round in a circle, or through more than { $most } skins
skin-too-many-takes = the sound { $name } has more than { $most } files

## Campaigns

campaign-title = Campaign
campaign-coop-about = Two cannons on one field, through the levels of a mod's campaign.
campaign-world-opened = { $name } is open!
campaign-world-won = Every star of this world is lit.
campaign-world-count = a campaign needs from 1 to { $most } worlds, and each is a pack
campaign-world-fault = the world { $pack }: { $cause }
campaign-pack-misplaced = it must be a pack that no other world has, at most three folders deep
campaign-too-many-levels = a world has at most { $most } levels
campaign-stars = it needs one star for each of its levels ({ $count }), with x and y from 0 to 100
campaign-lines = its lines join stars from 0 to { $last }, and there are at most { $most } of them
campaign-moons-last = it follows a world that has “moons”, so it needs that field too
campaign-too-many-moons = it cannot be opened, since the worlds before it give { $most } moons

## Mixing skins

mix-title = Mix
# In place of mix-title, while a part comes from another skin.
mix-is-on = Mix ✓
mix-orbs = Orbs
mix-scenery = Scenery
mix-interface = Interface
mix-sounds = Sounds
mix-music = Music
mix-about = Each part can come from another skin. Share sends them all, with their credits.
mix-reset = One skin

## The showroom

showroom-title = Showroom
showroom-field = Field
showroom-play-all = Play every sound
showroom-music = Music and sky

## Saying which sprite of a sheet is which orb

pointing-title = Point out sprites
pointing-why = The game is not sure of this sheet: { $why }.
pointing-advice = Click a sprite, or drag a rectangle round it. Then press the orb or the piece that it is.
pointing-chosen = { $count ->
    [one] { $count } sprite is chosen. Press what it is, or click more for its frames.
   *[other] { $count } frames are chosen. Press what they are.
}
pointing-sprite = Sprite
pointing-columns = Columns
pointing-rows = Rows
pointing-zoom = Zoom
pointing-picture = Picture
pointing-save = Save
pointing-clear = Clear all
pointing-saved = The layout is saved in skin.ron.
