# What can be wrong with levels, saves, replays and the data folder.
#
# A message that begins with a small letter and has no full stop is a cause. It is shown after a file's name and a
# colon, or inside another message as its $cause. Whatever is in `backticks`, and the words and letters that a message
# tells the reader to use, are typed into files as they stand, so they stay English.

## Any file

file-fault = { $path }: { $cause }
file-too-large = the file is too large: the limit is { $most } MiB
file-is-a-save = this is a saved game, not a level
file-is-a-replay = this is a replay, not a level
# $format is like "PNG".
file-is-a-picture = this is a picture ({ $format }), not a level
file-is-a-sound = this is a sound ({ $format }), not a level
file-is-a-video = this is a video ({ $format }), not a level
file-is-something-else = this is another kind of file ({ $format }), not a level
# "It" is the file. $digits is $count as it is to be written.
file-no-such-level = { $count ->
    [one] there is no level { $number }: it has { $digits } level
   *[other] there is no level { $number }: it has { $digits } levels
}

## Causes that the operating system gives

system-not-found = No such file or directory
system-permission-denied = Permission denied
system-already-exists = File exists
system-disk-full = No space left on device
system-quota-exceeded = Disk quota exceeded
system-read-only = Read-only file system
# A file was expected.
system-is-a-folder = Is a directory
system-not-a-folder = Not a directory
system-file-too-large = File too large

## Text files

text-at-line = line { $line }: { $cause }
text-bad-encoding = this is not UTF-8 text, nor UTF-16 with a byte-order mark
# $nearest is the word that is spelt most like the one that was typed.
text-unknown-word = `{ $word }` is not known here: did you mean `{ $nearest }`?
text-unknown-choice = `{ $word }` is not known here: did you mean `{ $nearest }`? The choices are { $choices }
text-nested-too-deeply = brackets are nested too deeply
# The version of the file's format.
text-version-too-new = this is version { $version }: it needs a newer Orbfall
text-no-such-version = there is no version { $version }

## Reading a level file. $word, $letter, $text and $entry are what was found in it.

read-no-levels = the pack has no levels, and so no orbs
read-too-many-levels = the pack has too many levels: the limit is { $most }
# $field is the name of a setting in the file.
read-pack-needs-version-2 = this pack sets `{ $field }`: say `version: 2` at the top of the pack
read-level-needs-version-2 = this level sets `{ $field }`: say `version: 2` at the top of the pack
read-piece-needs-version-2 = there is no colour { $word }: for pieces, say `version: 2` at the top of the pack
# The queue is the list of orbs that the cannon is given.
read-empty-queue = the queue is empty: leave it out
read-bad-mirror = `{ $text }` is not a mirror: (x1, y1, x2, y2)
read-row-length = { $wanted ->
    [one] this row takes { $wanted } cell, but has { $found }
   *[other] this row takes { $wanted } cells, but has { $found }
}
read-stray-star = a * goes after a colour's letter, as in R*
# The names of the colours stay English.
read-unknown-color = there is no colour { $word }: use 0 to 7, or red, yellow, green, blue, teal, purple, white or orange
# The names of the colours and pieces, and "star", stay English.
read-unknown-piece = there is no colour { $word }, nor such a piece: use red, yellow, green, blue, teal, purple, white or orange, one of those and star, or stone, prism, nova, pin, wheel, wheel-left or pivot
read-unknown-queue-piece = there is no colour { $word } to fire, nor such a piece: use R Y G B T P W O, ? for a prism, N for a nova or X for a stone
read-unknown-color-letter = there is no colour { $letter }: use R Y G B T P W O, or . for none
read-unknown-piece-letter = there is no colour { $letter }, nor such a piece: use R Y G B T P W O, one of those and *, X ? N + @ & V, or . for none
read-unknown-cell = there is no colour { $word }: a cell is `-` or 0 to 7
read-not-an-entry = cannot read `{ $word }`: an entry is `ORB x y colour;`
# A field is here one of an entry's words.
read-too-many-fields = `{ $entry }` has too many fields: an entry is `ORB x y colour;`, and a decimal takes a point, not a comma
read-too-few-fields = `{ $entry }` has too few fields: an entry is `ORB x y colour;`
read-not-a-number = cannot read `{ $word }` as a number

## What is wrong with a level. The editor shows these too. The field is the area of play.
## $thing and $other are one of the first three messages. Where a sentence would have to agree with them, make them
## labels ("stone at (1, 2)") and set them apart ("{ $thing }: outside the field").

fault-orb-at = the orb at ({ $x }, { $y })
# The wheel that turns to the left.
fault-left-wheel-at = the wheel-left at ({ $x }, { $y })
# $piece is one of the piece- words of common.ftl.
fault-piece-at = the { $piece } at ({ $x }, { $y })
fault-outside = { $thing } is outside the { $width } x { $height } field
fault-too-low = { $thing } is past the danger line, y = { $y }
# Pins, wheels and pivots are anchors. Free and Grid are the two ways in which a fired orb can land.
fault-anchor-on-grid = { $thing } is an anchor, which needs Free landing, not Grid
fault-floating = { $thing } hangs from nothing
fault-bare-anchor = { $thing } holds nothing
fault-overlapping = { $thing } overlaps { $other }
fault-no-orbs = the level has no orbs
fault-no-colors = the level has no coloured orb, and needs at least one
fault-too-many-orbs = the level has too many orbs: the limit is { $most }
fault-too-many-anchors = the level has too many anchors: the limit is { $most }
fault-too-many-mirrors = the level has too many mirrors: the limit is { $most }
fault-mirror-outside = mirror { $number } has an end outside the { $width } x { $height } field
fault-mirror-on-grid = a mirror needs Free landing, not Grid
fault-long-queue = the queue has too many orbs: the limit is { $most }
# The first "queue", and "shot_limit", are names in the file.
fault-queue-and-limit = a level cannot set both queue and shot_limit: the queue's length is its limit
# Of the orbs.
fault-radius = the radius { $radius } is not within 1 to 512
fault-field-size = the field is { $width } x { $height }: at this radius each side must be { $least } to { $most }

## Warnings about a level file. $lines is one of the first three messages, and $list is like "3, 4, 9".

warning-line = line { $line }
warning-lines = lines { $list } and { $last }
warning-many-lines = lines { $list } and { $more } more
warning-floating = { $lines }: orbs hang from nothing, and will fall after the first shot
warning-bare-anchors = { $lines }: anchors hold nothing, and will vanish unless the first shot lands on them
warning-overlapping = { $lines }: orbs overlap by more than a quarter of their radius

## Replays and their moves. "It" is the replay or the save, and $shot is a shot's place, counted from 1.

replay-shot-differs = shot { $shot } differs from the game that was recorded
replay-other-score = it ends after shot { $shot } with another score than was recorded
rules-unknown = it was played under version { $version } of the rules, which this Orbfall does not know: it may need a newer one
rules-lack-pieces = its level has pieces that version { $version } of the rules has not
move-unplayable = cannot play `{ $word }`: { $cause }
# The three examples stay as they are.
move-unreadable = a move is like 12.5, -30:red or swap
move-out-of-reach = the angle { $degrees } is not within -80 to 80 degrees

## Saves. A chunk is a part of the file, and $tag is its four-letter name. $detail is technical, and English.

save-fault-not-a-save = this is not a saved game
save-fault-cut-short = the save is cut short
save-fault-header = the save's header is damaged
# Another program.
save-fault-other-game = this save belongs to another game
save-fault-named-game = this save belongs to another game, { $game }
save-fault-too-new = the save is version { $version }: it needs a newer Orbfall
save-fault-no-such-version = there is no such version
save-fault-checksum = the save is damaged: its checksum is wrong
save-fault-missing-chunk = the save is damaged: it has no { $tag } chunk
save-fault-bad-chunk = the save is damaged: its { $tag } chunk cannot be read ({ $cause })
save-fault-impossible = the save holds an impossible game: { $detail }
save-fault-no-thumbnail = the save has no thumbnail
save-fault-thumbnail = the thumbnail is damaged: { $detail }

## What could not be done. Each is the $failure of store-failure, so it has no full stop.

unsaved-game = Could not save the game
# A save that the player asked for by name.
unsaved-slot = Could not save the saved game
unsaved-replay = Could not save the replay
unsaved-progress = Could not save your progress
unsaved-settings = Could not save the settings
unsaved-draft = Could not save a draft of your level
# Of saves or of replays.
failed-to-list = Could not read the list
failed-to-rename-save = Could not rename the save
failed-to-delete-save = Could not delete the save
failed-to-rename-replay = Could not rename the replay
failed-to-delete-replay = Could not delete the replay

## The data folder, where the game keeps its files

store-failure = { $failure }: { $cause }.
# $failure is here the whole of store-failure, with its full stop.
store-will-try-again = { $failure } Orbfall will try again.
# A cause: a bug.
store-own-fault = a fault in Orbfall
# "It" is the file.
store-past-limit = it is past the limit of { $most } MiB
store-no-home = there is no home folder to keep games in: give one with --data-dir
# "Saved games" is the title of a screen.
store-already-running = Orbfall is already running on this data folder. This copy keeps its game under Saved games.
store-default-settings = settings.ron: { $cause }. The default settings are in use.
# $kept is the file's new name.
store-settings-kept = The settings file that could not be read is kept as { $kept }.
# Puts the full stop after the next four messages. In them $name is a file's name, and $kept is its new one.
store-sentence = { $words }.
store-set-aside = { $name }: { $cause }. It is set aside as { $kept }
store-cannot-set-aside = { $name }: { $cause }. It cannot be set aside: { $error }
store-left-alone = { $name }: { $cause }. It is left as it is
store-backup-used = The last good copy is used instead

## Opening files

# $count is how many levels the Classic campaign has.
open-no-such-level = there is no level { $number }: the campaign has { $count }
open-useless-folder = this folder holds no skin.ron, pictures or level packs
open-no-packs = this folder holds no level packs
# Two questions, each with its detail and the button that agrees. $name is the file's.
open-leave-title = Leave the match?
open-leave-detail = Opening { $name } ends it for the other player too.
open-leave-yes = Leave and open
open-stop-title = Stop waiting?
open-stop-detail = Opening { $name } cancels what the game is waiting for.
open-stop-yes = Stop and open
# Of the system's file dialog.
dialog-title = Open in Orbfall
# The names of programs and the command stay as they are, but for FILE.
dialog-absent = This desktop has no file dialog: install xdg-desktop-portal or zenity. Or run “orbfall FILE”, or drop the file on the window (not on Wayland).
folder-shown = The folder is { $path }
folder-not-shown = Could not show the folder { $path }

## During a game

reload-restarted = The level changed in its file, and has started again.
# $fault is a file's name and what is wrong with it.
reload-failed = { $fault }. The level is unchanged.
# The player asked to be shown how to win. The solver is the part of the game that looks for wins.
way-not-found = The solver finds no way through this level either.
# Asked before a restart.
give-up-title = Give up this game?
give-up-detail = A new one takes its place, and it cannot be brought back.
give-up-yes = Give up
text-backslash = write / between folders, and not a backslash
text-needs-braces = this takes curly brackets, as in { $example }
warning-long-tip = { $lines }: only the first { $most } letters of the tip are shown

## After a crash

crash-title = Orbfall closed unexpectedly
crash-about = A report is in the data folder, as { $file }. It holds nothing personal, and nothing has been sent.
