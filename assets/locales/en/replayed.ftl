# The day's two games, and the stages of Endless.

## Each day has a short Expedition, through one sky, and a riddle

# The title of the calendar.
daily-title = Every day
# On the main menu's door. At most 22 letters.
door-daily = New run and riddle
door-together = Matches, ladder, co-op
day-place = Board { $board } of { $count }
day-lesson = One sky, with the same boards and offers for everyone. Save all the shots you can.
day-won = The day's sky is yours
daily-tries = { $count ->
    [one] { $count } try
   *[other] { $count } tries
}
# Over coloured squares, one for each shot.
daily-best-try = Your best try
# Buttons that start the day's other game.
daily-on-to-run = On to the day's Expedition
daily-on-to-riddle = On to the riddle
# Over the pieces in a riddle that the player has not seen before.
daily-new-to-you = New to you
# What kind of riddle each day of the week has. Short.
riddle-monday = A gentle start
riddle-tuesday = A step up
riddle-wednesday = Pieces to fire
riddle-thursday = One charm
riddle-friday = Four shots deep
riddle-saturday = The week's hardest
riddle-sunday = A showpiece

## Endless

stage-number = Stage { $stage }
stage-next-in = { $count ->
    [one] Next stage in { $count } shot
   *[other] Next stage in { $count } shots
}
# Over a number of shots. Short.
hud-stage-in = Stage { $stage } in
# In place of the best score, once it is beaten. Short.
hud-best-yet = Your best yet
# $things is a list of pieces, and of the next two.
stage-brings = New: { $things }
stage-more-colors = One more colour
stage-quicker = Quicker rows
stage-no-charm = Take none
# The high scores of Endless as it was before it had stages.
scores-earlier-endless = Endless without stages
# $piece is a wheel or a pivot.
speech-machine = New on the field: { $piece }.
fault-feed = the rows that it is to be given cannot be dealt
