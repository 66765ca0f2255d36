# A game in play: the panels round the field, the pause menu and the results.

## The panels. They are narrow, so a label should be about as short as the English. The game puts labels in capitals.

# As in golf: the number of shots that earns three moons.
hud-par = Par { $par }
# An undo or a hint has been used.
hud-with-help = With help
hud-score = Score
# A label beside or above the number of shots until a new row of orbs comes. It need not make a sentence with it.
hud-new-row-in = New row in
# The same, until the ceiling comes down.
hud-ceiling-in = Ceiling in
hud-shots-left = Shots left
# Those fired so far.
hud-shots = Shots
hud-stars-freed = Stars freed
# Shots that remain, in about six letters.
hud-left = Left
# Above "3/5".
hud-shots-and-par = Shots/par
hud-fraction = { $count }/{ $all }
# In place of the next orb's colour, when there is none.
hud-no-orb = empty
hud-points-gained = +{ $points }
# Rises from a shot that came back down and is lost.
hud-spent = Spent

## Feats: skilful shots, named on the field as they are made

# Off a wall, as in billiards.
feat-bank = Bank shot
# Off a mirror.
feat-ricochet = Ricochet
# Many orbs fall at once.
feat-big-drop = Big drop
# A hanging cluster swings into a match.
feat-swing = Swing
# One nova sets off another.
feat-chain = Chain
# Three shots in a row that pop.
feat-run = Run of three

## Above and over the fields of a match

plate-player = Player { $number }
# $label is hud-new-row-in or hud-ceiling-in.
plate-pressure = { $label } { $shots }
# For a screen reader: the orbs that rivals have sent.
plate-incoming = { $count ->
    [one] { $count } orb coming
   *[other] { $count } orbs coming
}
play-draw = A draw
play-round-won = Round won
play-round-lost = Round lost
play-round = Round { $round }

## Buttons in play and in the pause menu. Several stand abreast in a narrow window.

# Back to the level editor.
play-edit = Edit
# The hint is for the other orb, so swap before firing.
play-swap-first = Swap first
pause-resume = Resume
pause-restart = Restart
# To the main menu.
pause-menu = Menu
# Leave a match.
pause-leave = Leave
# In place of "Paused": the match goes on meanwhile.
pause-still-on = Still on
pause-no-pause = A network match does not pause
pause-title = Paused
# $time is like 4:07.
pause-play-time = Play time { $time }
# The map of levels.
play-map = Map
# The calendar of daily games.
play-days = Days
# Watch a recording of this game.
play-replay = Replay
play-scores = Scores
# Go on to the next level without winning this one.
play-skip = Skip it
# Watch a solution.
play-show-the-way = Show the way

## A loss

loss-game-over = Game over
loss-out-of-shots = Out of shots
loss-out-of-room = Out of room
loss-past-the-line = An orb is past the red line.
loss-last-orb = That was the last orb.
loss-try-again = Try again
loss-few-stars-left = { $count ->
    [one] Only { $count } star to go, of { $all }!
   *[other] Only { $count } stars to go, of { $all }!
}
loss-stars-left = { $count ->
    [one] { $count } star to go, of { $all }.
   *[other] { $count } stars to go, of { $all }.
}
loss-few-orbs-left = { $count ->
    [one] Only { $count } orb to go, of { $all }!
   *[other] Only { $count } orbs to go, of { $all }!
}
loss-orbs-left = { $count ->
    [one] { $count } orb to go, of { $all }.
   *[other] { $count } orbs to go, of { $all }.
}

## A win. Up to four of its buttons stand abreast.

# After the last level of Classic.
win-last-level = The sky is clear!
# After a riddle.
win-solved = Solved!
win-cleared = Cleared!
win-play-again = Play again
win-next-level = Next level
win-times = ×{ $count }
# As in "4 shots · par 5 · 0:42".
win-par = par { $par }

## Any result

result-back-to-editing = Back to editing
result-high-score = A new high score!
result-with-help = With undo or a hint, so not for the high scores
result-you-win = You win!
result-rematch = Rematch
result-rival-left = The others have left
result-waiting = Waiting for the others…
result-place = Number { $place } in the high scores
result-bronze = Bronze medal: { $name }
result-silver = Silver medal: { $name }
result-gold = Gold medal: { $name }
result-winner = { $name } wins
