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
