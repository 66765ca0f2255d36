# The main menu and the screens that it opens.

## What a key or a pad button can do. Play has buttons with these words, three abreast in a narrow window.

action-aim-left = Aim left
action-aim-right = Aim right
# Held down to aim slowly.
action-fine-aim = Fine aim
# A verb: shoot the orb.
action-fire = Fire
# A verb: exchange the loaded orb with the next one.
action-swap = Swap
action-pause = Pause
# Take back the last shot.
action-undo = Undo
action-hint = Hint
# Start the level again.
action-retry = Retry
# Take the way that the pad is held now as level.
action-centre-tilt = Centre tilt
action-full-screen = Full screen
# The left player is the one on the left of a shared keyboard.
action-split-aim-left = Left player: aim left
action-split-aim-right = Left player: aim right
action-split-fire = Left player: fire
action-split-swap = Left player: swap
# Move up in a menu.
action-menu-up = Menu up
action-menu-down = Menu down
action-menu-left = Menu left
action-menu-right = Menu right
action-confirm = Confirm
# A verb, beside the keys that turn the cannon.
action-aim = Aim

## Keys and buttons, as they are printed on the keyboard or as players call them. Each is on a small picture of a key.

key-space = Space
key-enter = Enter
key-shift = Shift
key-escape = Esc
key-control = Ctrl
key-tab = Tab
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-capslock = Caps Lock
# The button in the middle of a pad, with its maker's logo.
pad-home = Home
pad-other = Button { $number }
# The four shapes on a PlayStation pad.
pad-cross = Cross
pad-circle = Circle
pad-square = Square
pad-triangle = Triangle
# $arrow is one of ↑ ↓ ← →.
pad-d-pad = D-pad { $arrow }
prompt-click = Click
prompt-right-click = Right click
prompt-mouse = Mouse
prompt-left-stick = Left stick

## The Controls screen

controls-keyboard = Keyboard
controls-gamepad = Gamepad
controls-reset-question = Reset the controls?
controls-reset-detail = Every key and button goes back to its default.
controls-reset = Reset
controls-title = Controls
controls-reset-all = Reset all
# A warning that the same key does this other action too.
controls-clash = Also: { $action }
# What a screen reader calls the two cells of a row.
controls-pad-of = { $action }: pad
controls-keyboard-of = { $action }: keyboard

## The main menu and More. Most of their buttons are also their screen's title.

# The main campaign, a journey through six worlds.
menu-voyage = Voyage
# The campaign of plain levels.
menu-classic = Classic
menu-endless = Endless
# Matches against people or the computer.
menu-versus = Versus
menu-saves = Saved games
# Medals and lifetime figures.
menu-records = Records
menu-high-scores = High scores
# Recordings of games.
menu-replays = Replays
menu-editor = Level editor
# Sets of pictures and sounds.
menu-skins = Skins
menu-settings = Settings
menu-how-to-play = How to play
menu-continue = Continue
menu-play = Play
menu-try-again = Try again: { $title }

## The Voyage's star chart. Each world is a constellation, which its levels light.

# The toy.
constellation-kite = The Kite
constellation-comet = The Comet
constellation-tulip = The Tulip
constellation-moth = The Moth
constellation-wheel = The Wheel
# For weighing.
constellation-scales = The Scales
map-world = World { $number }
# Opens the closing scene.
map-ending = Ending
map-how-to-open = Win one of the two levels before this one to open it.
map-locked = Locked
map-level = { $number }. { $name }
# A level to be solved with a few given orbs.
map-riddle = Riddle

## The end of the Voyage. The keeper is the small figure who looks after the observatory.

ending-title = The sky is whole
ending-go-on = Go on
ending-last-word = The keeper closes the logbook. The stars that were caught in glass are back where they belong, and six new figures hang over the dome. “Stay a while,” says the keeper. “It is a very clear night.”

## The daily board and riddle

# An undo or a hint was used.
daily-with-help = with help
# Days in a row with a win.
daily-streak = { $count ->
    [one] Streak: { $count } day
   *[other] Streak: { $count } days
}
# A line of the copied result: "Riddle: 🌙🌙🌑 4 shots · 12,500".
daily-result = { $game }: { $moons } { $outcome }
daily-no-result = { $game }: not yet
daily-not-copied = The result could not be copied: { $cause }.
daily-copied = The result is copied. Paste it anywhere.
daily-today = Today
daily-month = Month
daily-copy = Copy result
# The longest streak, after the present one.
daily-best-streak = best { $count }
# What a screen reader says of a day.
daily-won = { $count } of 2 won

## Medals. Each has a playful title, and a line that says what it counts.

medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-voyage = Voyager
medal-voyage-counts = Voyage levels won
medal-stars = Perfectionist
medal-stars-counts = Voyage levels in par, unaided
medal-classic = Collector
medal-classic-counts = Classic levels won
# A pun on bank shots, which bounce off a wall. It is not about money.
medal-bank = Banker
medal-bank-counts = Bank shots
medal-ricochet = Trick shooter
medal-ricochet-counts = Ricochets off a mirror
medal-drop = Avalanche
medal-drop-counts = Orbs in one drop
medal-swing = Acrobat
medal-swing-counts = Swings into a match or a nova
medal-chain = Firework maker
medal-chain-counts = Chains of novas
medal-run = Unstoppable
medal-run-counts = Pops in a row
medal-spare = Thrifty
medal-spare-counts = Shots left unused
# The one who sets riddles.
medal-riddle = Sphinx
medal-riddle-counts = Daily riddles solved
medal-daily = Early riser
medal-daily-counts = Daily wins in a row
medal-endless = Night watch
medal-endless-counts = Shots in one Endless game
medal-versus = Duellist
medal-versus-counts = Wins against the computer

## Records

records-medals = Medals · { $count } of { $all }
records-play-time = Play time
records-games-finished = Games finished
records-games-won = Games won
records-shots-fired = Shots fired
records-orbs-popped = Orbs popped
records-orbs-dropped = Orbs dropped
records-stars-freed = Stars freed
# The title of the lifetime totals.
records-in-all = In all
records-progress = { $count } / { $goal }

## How to play

lesson-match-three = Match three
lesson-match-three-text = Fire an orb so that three of its colour touch, and they pop. Shots bounce off the walls.
lesson-cut-them-loose = Cut them loose
lesson-cut-them-loose-text = Whatever hung from them falls, for far more points.
lesson-mind-the-line = Mind the line
lesson-mind-the-line-text = Free every star to win, or else clear every colour. If one rests below the red line, the level is lost.
lesson-make-par = Make par
lesson-star = Pop it, blast it or drop it to set it free.
lesson-stone = It never matches, but it can fall or be blasted.
lesson-prism = It counts as the colour of any match that reaches it.
lesson-nova = Hit it, or pop an orb beside it, and it blasts all within two orbs.
lesson-pin = It holds orbs as the ceiling does.
lesson-wheel = It turns its cluster after each shot, the way that its arrows point.
lesson-pivot = Its cluster swings until it hangs in balance. A swing into its own colour pops.
lesson-mirror = Shots glance off it. One that comes back down is spent.
# The special orbs and the mirror.
lesson-pieces = Pieces

## High scores

# Tables from the first version of the game.
scores-earlier-levels = Earlier levels, by score
scores-earlier-dailies = Earlier dailies, by score
scores-this-level = This level
# Chooses which table of scores is shown.
scores-table = Table
scores-none = No scores yet. A game without undo or hints counts.
# In place of "3 of 12", for a table with no scores yet.
scores-new-table = New

## Starting

loading-failed = Cannot start
loading-failed-detail = The game's own pictures cannot be read. Install Orbfall again; your games are untouched.

## Settings. A label shares its line with its value.

# A noun: the title of the settings for playing.
settings-play = Play
settings-name = Player name
settings-your-name = Your name
# A verb.
settings-change = Change
settings-aim-speed = Aim speed
# The dotted line that shows where a shot will go.
settings-aim-guide = Aim guide
settings-sound = Sound
settings-music = Music
# Sound effects.
settings-effects = Effects
settings-display = Display
settings-skin = Skin
settings-reduced-motion = Reduced motion
settings-text-size = Text size
settings-rumble = Rumble
settings-light-bar = Light bar
settings-tilt = Tilt to aim
# An angle follows, for a pad that is held sideways.
settings-tilt-rotation = Pad is turned by
settings-centre-tilt = Centre the tilt as I hold it now
settings-tilt-needs = Tilt needs a pad with a motion sensor.
# On Linux. The name of the file stays as it is.
settings-pad-locked = The system keeps this pad’s light bar and tilt from the game. Install the udev rule 60-orbfall-pads.rules, which comes with Orbfall, and plug the pad in again.
# How long the aim guide is.
settings-guide-full = Full
settings-guide-short = Short
settings-degrees = { $degrees }°

## The map of Classic's worlds and of the player's packs of levels

# Explains the mark on a score that was made with an undo or a hint.
map-legend = * with help
map-own-levels = Your levels
map-classic-world = Classic, world { $number } of { $count }
# Each arrow points away from the other button. In a right-to-left language this button is on the right, so use ▶.
map-previous-button = ◀ World
# What a screen reader calls that button.
map-previous = Previous world
# In a right-to-left language, use ◀.
map-next-button = World ▶
map-next = Next world
map-author = By { $name }
map-licence = Licence: { $name }
# In place of a level's name.
map-broken-level = Has an error

## Saved games and replays

list-page = Page
list-gone-for-good = “{ $name }” will be gone for good.
saves-saved = Saved as “{ $name }”.
saves-name = Name this save
saves-rename = Rename this save
saves-delete = Delete this save?
saves-unfinished = Unfinished games
saves-own = Your saves
saves-none = Nothing here yet. The game in progress is always saved, and one that you leave for another is kept here.
saves-save = Save this game
replays-won = { $count ->
    [one] Won in { $count } shot
   *[other] Won in { $count } shots
}
replays-lost = { $count ->
    [one] Lost after { $count } shot
   *[other] Lost after { $count } shots
}
replays-stopped = { $count ->
    [one] Stopped after { $count } shot
   *[other] Stopped after { $count } shots
}
# As in "Won in 4 shots · score 1,200".
replays-score = score { $points }
replays-unplayable = It cannot be played.
replays-rename = Rename this replay
replays-delete = Delete this replay?
replays-none = Each game that you finish leaves a replay here.

## Watching a replay. Five buttons stand abreast, with room for about six letters each.

playback-again = Again
# Go on with the recording.
playback-play = Play
playback-rewind = Rewind
# Show one more shot.
playback-step = Step
# What a screen reader calls that button.
playback-speed = Speed
# The speed.
playback-times = { $speed }×

## Closing the game while something cannot be saved

closing-which-folder = Save in which folder?
closing-unsaved = Not everything is saved
closing-try-again = Try again
closing-elsewhere = Save elsewhere
closing-anyway = Quit and lose it
closing-saved = Saved
closing-saved-in = It is in { $folder }. Drop a saved game from there on the window to go on with it.
closing-not-saved-in = Could not save in { $folder }: { $cause }.

## The credits. The licences themselves are not translated.

credits-title = Credits
credits-own = The code, levels, art and sound are the Orbfall project’s own, under the MIT or Apache 2.0 licence. The translations are machine-made.
# Over the names of libraries and fonts.
credits-built-with = Built with
credits-more = The next pages hold the licences of everything that is built into the game.
