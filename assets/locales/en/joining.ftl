# The screen on which up to four players at one machine take their places, and what is said about their gamepads.

# The main menu's button and the screen's title: games with other people or with the computer's players.
joining-title = Together
# Two tabs, which stand beside menu-versus. Co-op is two players who clear one field together.
joining-voyage = Co-op Voyage
joining-endless = Co-op Endless
joining-versus-about = Two to four players, and two rounds to win. Big pops and drops send orbs to a rival.
joining-voyage-about = Two cannons on one field, through the levels of the Voyage.
joining-endless-about = Two cannons on one field, for as long as you both last.
# A verb: begin the game.
joining-start = Start
# It explains the next two, which are verbs: open a match for others, and enter someone else's.
joining-network = Over the network
joining-host = Host
joining-join = Join

## Taking a place

# Followed by pictures of the keys and buttons that do it.
joining-sit = Take a place
joining-sit-click = Click here
# $button is what is printed on a gamepad's button, such as A.
joining-sit-pad = { $button } on a pad
joining-full = Every place is taken

## A player's card. It is narrow: about 20 letters to a line.

joining-free = Free place
joining-add-computer = Add a computer
# A verb: give up this place.
joining-leave = Leave
# A verb: take this computer player out of the game.
joining-remove = Remove
# The only person who is playing.
joining-you = You
# What a person plays with. Two people can share the keyboard, with a half each.
joining-hands-all = Keys, mouse or pad
joining-hands-left = Left keys
joining-hands-right = Right keys
joining-hands-mouse = Mouse
joining-hands-pad = Pad { $number }
joining-unplugged = Unplugged
# Beside the keys that turn the cannon.
joining-aim = Aim
# How well a computer player plays, weakest first.
joining-novice = Novice
joining-adept = Adept
joining-master = Master
# What a screen reader calls the controls on a card.
joining-computer-of = Player { $number }: computer
joining-handicap-of = Player { $number }: handicap
joining-leave-of = Player { $number }: leave
joining-remove-of = Player { $number }: remove
joining-add-computer-of = Player { $number }: add a computer

## A handicap makes a match easier or harder for one player

joining-no-handicap = No handicap
# $percent is how many of the orbs that rivals send arrive, from 25 to 150.
joining-handicap-effect = { $shots ->
    [one] A new row every { $shots } shot. Takes { $percent }% of each attack.
   *[other] A new row every { $shots } shots. Takes { $percent }% of each attack.
}

## Controls

# A verb: turn one's attacks on another rival, in a match of three or four. Short.
action-target = Target
action-split-target = Left player: target
# A press of the mouse's wheel.
prompt-middle-click = Middle click

## Gamepads that go missing

# $name is the gamepad's own, such as "DualSense".
joining-pad-unplugged = { $name } was unplugged.
joining-nameless-pad-unplugged = The gamepad was unplugged.
joining-pad-needed = Player { $number }’s pad is unplugged. Plug in any pad for them.
# $keys is a list such as "A D W S".
joining-pad-needed-keys = Player { $number }’s pad is unplugged. Until it is back, their keys are { $keys }.
joining-pad-needed-mouse = Player { $number }’s pad is unplugged. Until it is back, they have the mouse.
