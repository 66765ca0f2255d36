# What a game is called, and how it stands.

# "First Light (Level 1-1)".
game-title = { $name } ({ $place })
game-place-voyage = Level { $world }-{ $level }
game-place-classic = { $world } { $level }
game-place-riddle = Riddle { $date }
game-place-test = Test play
game-place-replay = Replay
game-daily = Daily { $date }

game-kind-voyage = Voyage: { $title }
game-kind-classic = Classic: { $title }
game-kind-computer = Versus { $rivals }
game-kind-friends = Versus for { $players }

game-score = Score { $score }
# $wins is like 1–0.
game-round = Round { $round }, { $wins }
game-won = won
game-lost = lost

game-first-tip = Three of a colour pop

## The computer's players

rival-pip = Pip
rival-nib = Nib
rival-vega = Vega
rival-bram = Bram
rival-lyra = Lyra
rival-orrin = Orrin

# The name of someone who has not given one.
player-unnamed = Player
