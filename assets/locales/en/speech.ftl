# What a screen reader says. Only the three names of keys are ever shown, so there is no limit of room, but a player
# hears these hundreds of times: keep them short.

## The names of keys, on the Controls screen

speech-action-previous-shot = Previous shot
speech-action-next-shot = Next shot
# Has the screen reader read the board, or the text of a page.
speech-action-read-out = Read out

## Controls and pictures

# Said after the name of a button that is greyed out.
speech-unavailable = unavailable

## What the shot would do. These are items of a list, which starts with what the orb would meet: "red, pops 4, drops 2".
## The subject of each verb is the shot, and a bare number counts orbs.

# A star inside an orb. $color is the colour's name as common.ftl has it, so "star, { $color }" will do.
speech-star = { $color } star
speech-ceiling = ceiling
# The orb would come back down and land nowhere.
speech-would-be-spent = lands nowhere
speech-pops = pops { $count }
speech-blasts = blasts { $count }
speech-drops = drops { $count }
speech-frees = { $count ->
    [one] frees { $count } star
   *[other] frees { $count } stars
}
# It would stay beside one orb of its own colour.
speech-pairs = makes a pair
speech-wins = wins
speech-loses = loses
# A wheel or a pivot would turn the orbs that hang from it.
speech-turns = turns a cluster
speech-bounces = { $count ->
    [one] { $count } bounce
   *[other] { $count } bounces
}
speech-off-a-mirror = off a mirror

## Where the cannon points. $degrees is from straight up, and may have a fraction.

speech-aim-left = { $degrees } left
speech-aim-right = { $degrees } right
speech-aim-up = straight up
speech-no-shot-left = No other shot to the left.
speech-no-shot-right = No other shot to the right.

## What the shot did. These are items of a list too: "Popped 4, dropped 2".

speech-stuck = nothing popped
speech-spent = landed nowhere
speech-popped = popped { $count }
speech-blasted = blasted { $count }
speech-dropped = dropped { $count }
speech-freed = { $count ->
    [one] freed { $count } star
   *[other] freed { $count } stars
}

## As the game goes on

# The countdown is over.
speech-go = Go!
# Each variable is the name of a key or a pad button.
speech-keys = { $previous } and { $next } go from shot to shot, and { $read } reads the board.
speech-swapped = Swapped.
speech-undone = Shot taken back.
speech-hint = The cannon is on the hint.
speech-hint-swap = The cannon is on the hint. Swap first.
speech-lowered = { $count ->
    [one] The orbs came down { $count } row.
   *[other] The orbs came down { $count } rows.
}
# A rival has sent them.
speech-arrived = { $count ->
    [one] { $count } orb arrived.
   *[other] { $count } orbs arrived.
}
speech-round-won = Round won.
speech-round-lost = Round lost.
speech-round-drawn = The round is a draw.

## The board

# The variables are the names of colours: of the orb in the cannon, and of the one after it.
speech-queue = Loaded: { $loaded }. Next: { $next }.
speech-last-orb = Loaded: { $loaded }. It is the last orb.
speech-goal-orbs = { $count ->
    [one] { $count } orb to clear.
   *[other] { $count } orbs to clear.
}
speech-goal-stars = { $count ->
    [one] { $count } star to free.
   *[other] { $count } stars to free.
}
speech-shots-left = { $count ->
    [one] { $count } shot left.
   *[other] { $count } shots left.
}
speech-ceiling-in = { $count ->
    [one] The ceiling comes down in { $count } shot.
   *[other] The ceiling comes down in { $count } shots.
}
speech-row-in = { $count ->
    [one] A new row comes in { $count } shot.
   *[other] A new row comes in { $count } shots.
}
# The line is the one that loses the game when an orb crosses it.
speech-room = { $count ->
    [one] { $count } free row above the line.
   *[other] { $count } free rows above the line.
}
speech-at-the-line = Danger: no free row above the line.
# $orbs is a list: "gap 2 wide, white 3 wide, red, stone".
speech-lowest = Lowest orbs from left to right: { $orbs }.
# A stretch with no orb in it.
speech-gap = gap
# $what is a colour, a piece or a gap, and $count is its width in orbs.
speech-run = { $what } { $count } wide
# Ends a list that is too long to read whole.
speech-and-more = and more
