# Words that many screens share.

# The language's name in its own words, and in English.
language-name = English
language-name-in-english = English

## Buttons

back = Back
cancel = Cancel
close = Close
ok = OK
quit = Quit
delete = Delete
rename = Rename
share = Share
show-folder = Show folder
open-file = Open…

## Controls

# The value of a setting.
on = On
off = Off
percent = { $number }%
# A place in a list: "3 of 12".
place-of = { $place } of { $count }
# What a screen reader calls the arrows beside a value.
step-less = { $label }: less
step-more = { $label }: more

## Counts

count-shots = { $count ->
    [one] { $count } shot
   *[other] { $count } shots
}
count-orbs = { $count ->
    [one] { $count } orb
   *[other] { $count } orbs
}
count-levels = { $count ->
    [one] { $count } level
   *[other] { $count } levels
}

## Orbs. These are in the form that they have inside a sentence. The game adds a capital where one stands alone.

color-red = red
color-yellow = yellow
color-green = green
color-blue = blue
color-teal = teal
color-purple = purple
color-white = white
color-orange = orange

piece-star = star
piece-stone = stone
piece-prism = prism
piece-nova = nova
piece-pin = pin
piece-wheel = wheel
piece-pivot = pivot
piece-mirror = mirror
dialog-full = It takes at most { $most } letters.
