# A match in play.

# For a screen reader, beside a player's name.
plate-rounds = { $count ->
    [one] { $count } round won
   *[other] { $count } rounds won
}
plate-target = attacks { $name }
# It rises from a pop that cancels orbs which a rival has sent. Short.
fight-blocked = Blocked { $count }
# Over the board of a player who has lost while the others play on, and of one who has left a network match. Short.
fight-out = Out
fight-left = Left
# Over the countdown after a pause.
fight-get-ready = Get ready

## How each of the computer's players plays. A line on a small card.

style-pip = Takes its time, and means no harm
style-nib = Fires first and aims later
style-vega = Steady, and always hits back
style-bram = Slow, and loves a big drop on the leader
style-lyra = Quick, and hunts the clearest board
style-orrin = Exact, and finishes off the weak
