# Hints, and moving a player's progress from one computer to another.

## Hints

# On the Hint button while a hint is being worked out. About ten letters.
play-thinking = Thinking…
# On the "Show the way" button while it searches. Pressing it stops the search.
play-stop-searching = Searching… Cancel
hint-no-win = The hint finds no win from here.
hint-undo = { $count ->
    [one] The hint finds no win from here. Undo { $count } shot, and there is one.
   *[other] The hint finds no win from here. Undo { $count } shots, and there is one.
}

## A loss in which more orbs are left than the level began with

loss-more-orbs-left = { $count ->
    [one] { $count } orb to go.
   *[other] { $count } orbs to go.
}

## A synced data folder

# $game is its name, such as "Voyage: First Light (Level 1-1)".
store-other-game-shelved = A game from elsewhere was in the autosave. It is kept under Saved games: { $game }

## Export and import, under Settings

settings-your-data = Your data
settings-your-data-about = Export puts your progress, games, levels, skins and settings in one file. Import adds such a file to what is here, and replaces nothing.
export = Export
import = Import
# It opens a file dialog.
import-button = Import…
export-working = Exporting…
export-ready = Your export is ready
export-ready-detail = It is { $path }. Import it on the other computer.
export-failed = Could not export. { $fault }
# This and the next follow a file's name and a colon.
export-too-large = it is past the limit of { $files } files or { $most } MiB
import-nothing-there = this is neither an export nor an Orbfall data folder
import-ask = Import this?
import-ask-detail = The progress, games, levels and skins in { $name } are added to yours. Nothing here is replaced.
import-working = Importing…
import-failed = Could not import. { $fault }
# Any of these three may follow one another.
import-progress = Progress is merged.
import-settings = Settings are taken over.
import-files = { $count ->
    [one] { $count } file is added.
   *[other] { $count } files are added.
}
import-nothing-new = All of it was here already.
