# The level editor. A pack is a file of levels, and par is the number of shots that a good player needs.

## The toolbar. Six buttons share a row that may be 234 pixels wide, so each has room for about six letters.

# A tool that puts orbs on the field.
editor-tool-paint = Paint
# A tool that draws a mirror, which shots bounce off. A noun.
editor-tool-mirror = Mirror
editor-tool-erase = Erase
editor-tool-move = Move
# A tool that draws a straight line of orbs.
editor-tool-line = Line
# A tool that draws a curve of orbs.
editor-tool-arc = Arc
editor-tool-select = Select
# Rotates what is selected.
editor-turn = Turn
# Makes a second of what is selected, or of a level.
editor-copy = Copy
# Swaps left and right.
editor-flip = Flip
editor-undo = Undo
editor-redo = Redo

## The toolbar's wider buttons, with room for about nine letters

# A switch: whatever is painted is also painted on the other side of the middle.
editor-twin = Twin
# Where a new orb goes: into a cell, against the nearest orb, or anywhere.
editor-place-grid = Grid
editor-place-neighbour = Neighbour
editor-place-free = Free
# $way is one of those three. There is room for about 22 letters.
editor-place = Place: { $way }
# What a screen reader calls that button.
editor-placement = Placement
# Plays the level that is being made.
editor-test-play = Test play
# Shows the solver's win.
editor-solution = Solution
editor-save = Save
editor-level = Level
editor-pack = Pack
# This one has room for about 18 letters. It is also the title of what it opens.
editor-level-settings = Level settings

## The palette

editor-palette = Orbs and pieces
# What a screen reader says of the tool or the orb in hand.
editor-chosen = Chosen
# $color is a colour's name. Where it would have to agree with the noun, write it as in "star (red)".
editor-star = { $color } star
# These two have room for about 20 letters.
editor-wheel-clockwise = clockwise wheel
editor-wheel-anticlockwise = anticlockwise wheel

## Under the level's name, in one short line

# Of the pack.
editor-unsaved = Unsaved
# The pack was read from a file of another format.
editor-imported = Imported
# Stands for the name of a pack that has no file yet. It is also the button that starts one.
editor-new-pack = New pack
# After the number of orbs: "24 orbs · suggested par 9".
editor-suggested-par = suggested par { $par }
# The same, where there is less room.
editor-try-par = try par { $par }
# Some of its file could not be read. $error is like "line 4: …".
editor-read-in-part = Level { $level } is read only in part, { $error }

## The solver's verdict, with room for about 22 letters

editor-no-orbs = Paint some orbs
editor-no-colors = Paint a coloured orb
editor-unplayable = Cannot be played
editor-searching = Looking for a win…
editor-no-solution = Solution not found
editor-winnable = { $count ->
    [one] Winnable in { $count } shot
   *[other] Winnable in { $count } shots
}

## How many things are marked as wrong, in a list: "2 too low · 1 floating". Add plurals where they are needed.

# Orbs or mirrors that are outside the field.
editor-marked-outside = { $count } outside
# Pieces or mirrors that work only when Landing is Free.
editor-marked-need-free-landing = { $count } in need of Free landing
# Pins, wheels and pivots are anchors, and a level may have 64.
editor-marked-past-anchors = { $count } past the 64 anchors
# The count is always 1 in these two.
editor-marked-long-queue = { $count } queue too long
editor-marked-queue-and-limit = { $count } queue with a limit
# Anchors that no orb touches.
editor-marked-bare = { $count } holding nothing
# These three count orbs.
editor-marked-too-low = { $count } too low
editor-marked-floating = { $count } floating
editor-marked-overlapping = { $count } overlapping

## How to work the tool in hand. $key is the name of a key or of a pad's button.

# These make one line: "Enter paints · 1–8 colour · Escape to the buttons". "It" is a line, an arc or a mirror.
editor-key-paints = { $key } paints
editor-key-erases = { $key } erases
editor-key-sets-the-bend = { $key } sets the bend
editor-key-selects = { $key } selects
editor-key-puts-down = { $key } puts down
editor-key-picks-up = { $key } picks up
editor-key-sets-a-corner = { $key } sets a corner
editor-key-ends-it = { $key } ends it
editor-key-begins-one = { $key } begins one
# The keys that pick a colour.
editor-keys-color = { $keys } colour
editor-key-leaves-field = { $key } to the buttons

editor-help-paint = Click or drag to paint. Right-click to erase.
editor-help-erase = Click or drag to erase.
editor-help-move = Drag an orb, a mirror or a mirror's end.
# A bumper is a round mirror, as in pinball.
editor-help-mirror = Drag to draw a mirror. Click for a bumper.
editor-help-line = Drag to draw a line of orbs.
editor-help-bend = Move to bend the arc, then click.
editor-help-arc = Drag from one end of the arc to the other.
# "It" is what is selected. Turn, Copy and Flip are the buttons.
editor-help-selection = Drag it, pick a colour, or Turn, Copy or Flip it.
editor-help-select = Drag a frame around orbs and mirrors.
editor-help-keyboard = Click the field, or press { $key } on a tool to get a cursor.
editor-help-pad = Press { $key } on a tool to get a cursor.

## Level settings. A label has room for about 12 letters, and a value for 8.

editor-done = Done
editor-name = Name
editor-level-name = Level name
# A hint that is shown when the level starts.
editor-tip = Tip
editor-ask-tip = A tip for the player
editor-no-tip = None
# The area in which the level is played.
editor-field = Field
editor-width = Width
editor-height = Height
editor-radius = Orb radius
editor-shots = Shots
editor-shot-limit = Shot limit
editor-no-shot-limit = None
# A fixed list of the orbs that the player gets.
editor-queue = Queue
# There is no queue: the orbs come at random, as cards are dealt.
editor-no-queue = Dealt
# Keep R G B R, ?, N and X, which are what must be typed.
editor-ask-queue-pieces = The orbs in order, as in R G B R. A prism is ?, a nova N and a stone X.
# "It" is the level.
editor-lost-after = It is lost unless it is won by shot { $count }.
editor-unlimited-shots = There is no limit to the shots.
editor-rules = Rules
# Where a shot comes to rest: just where it touches, or in the nearest cell.
editor-landing = Landing
editor-landing-free = Free
editor-landing-grid = Grid
editor-ceiling-pace = Ceiling pace
# The ceiling does not move.
editor-ceiling-still = Still
editor-ceiling-stays = The ceiling stays where it is.
# "It" is the ceiling.
editor-ceiling-every-shot = It comes down after every shot.
editor-ceiling-every = { $count ->
    [one] It comes down every { $count } shot.
   *[other] It comes down every { $count } shots.
}
# The number that decides the random orbs.
editor-seed = Seed
editor-par = Par
# The game works out the par.
editor-par-auto = Auto
# These two are buttons of a whole row.
editor-use-suggested-par = Use suggested par, { $par }
editor-remove-marked = Remove what is marked

## The pack

editor-pack-name = Pack name
editor-levels = Levels
# Adds a level. There is room for about eight letters.
editor-add = Add
# These two move the level within the pack, and have room for about 13 letters.
editor-move-earlier = Move earlier
editor-move-later = Move later
editor-from-picture = Level from a picture…
editor-file = File
# A button, and the title of the list of packs that it shows.
editor-open = Open
editor-save-copy = Save a copy in my levels
# "Save" is the button.
editor-save-writes = Save writes { $path }
editor-page = Page
editor-listed-level = { $number }. { $name }
# How a screen reader joins the two lines under a level's name.
editor-listed-standing = { $verdict }. { $detail }
editor-listed-par = Par { $par }
editor-being-checked = Being checked…
# After the par: "Par 9 · casual bot wins 40%". The bot plays as a careless person would.
editor-casual-wins = casual bot wins { $percent }%

## Unsaved work, which is kept as a draft. "Pack › Open" names two buttons.

editor-unsaved-work = Unsaved work
editor-my-levels = My levels
editor-no-packs = Packs that you save are listed here.
editor-offer = This was not saved last time.
editor-not-now = Not now
editor-offer-kept = It is kept under Pack › Open.
# $error names a file and says what is wrong with it.
editor-draft-unread = { $error }. It is left as it is.
editor-restore = Restore
editor-discard = Discard
editor-ask-discard = Discard this work?
editor-ask-discard-detail = It cannot be brought back.
editor-reminder = The level editor has unsaved work from last time.
editor-other-work = There is other unsaved work under Pack › Open.
editor-work-kept = Your unsaved work is kept under Pack › Open.
editor-ask-lose = Lose the unsaved work?
editor-ask-lose-detail = A draft of it cannot be kept: { $cause }.
editor-lose = Lose it
# These two follow the name of a draft's file and a colon.
editor-draft-overfull = it has no levels, or more levels, orbs or mirrors than a pack may
editor-draft-in-use = another copy of Orbfall has it open

## Saving

editor-saved = Saved as { $path }.
editor-saved-unwon = Saved as { $path }. No way to win this level has been found.
editor-saved-searching = Saved as { $path }. The solver has yet to find a way to win this level.
# $cause says what is wrong with the level.
editor-draft-only = Kept as a draft only. Level { $level }: { $cause }.
editor-not-saved = Not saved. Level { $level }: { $cause }.
editor-ask-replace = Replace the file?
editor-ask-replace-detail = Something else has written this file since you opened it. Saving replaces those changes.
editor-replace = Replace
# $error is a file's name, a colon and a cause, such as one of the next two.
editor-save-failed = Could not save { $error }. Your work is still here.
editor-pack-too-large = the pack is too large: the limit is { $limit } MiB
editor-read-only = the file is read-only

## Refusals

# $cause says what is wrong with the level.
editor-cannot-play = This cannot be played yet: { $cause }.
# $setting is a label, such as Width. Where it would have to be declined, write "the setting “Width”".
editor-not-a-number = Not changed: “{ $typed }” is not a number that { $setting } can be.
editor-queue-too-long = { $count ->
    [one] Not changed: a queue holds at most { $count } orb.
   *[other] Not changed: a queue holds at most { $count } orbs.
}
# $cause is a clause, such as the next five. "It" is what is selected.
editor-not-changed = Not changed: { $cause }.
editor-nothing-selected = nothing is selected
editor-no-room-to-turn = there is no room to turn it
editor-no-room-to-flip = there is no room to flip it
editor-no-room-to-copy = there is no clear room for a copy
editor-copy-too-many = a copy would be more orbs or mirrors than a level may have

## A level from a picture

editor-picture-pack-full = No level was made of the picture: the pack is full.
# $error is a file's name, a colon and a cause, such as one of the next two.
editor-picture-failed = No level was made of { $error }.
editor-picture-transparent = the picture is wholly transparent
editor-picture-too-thin = nothing in the picture is thick enough to fill an orb
