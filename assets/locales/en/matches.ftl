# Characters, what a match is played with, the ladder, and a round's figures.

## A character is one of the six rivals, played by a person or the computer. Each has a charm and an attack.

character-yours = Your character
character-of = Player { $number }: character
# $attack is one of the next six, which are plural nouns.
character-sends = Sends { $attack }
attack-name-stones = stones
attack-name-pins = pins
attack-name-strings = strings
attack-name-dust = dust
attack-name-rows = rows
attack-name-orbs = orbs
attack-stones = Attacks arrive as a few stones, which never pop.
attack-pins = Attacks arrive led by a pin, which holds up whatever touches it.
attack-strings = Attacks arrive in strings of { $count }, which hang low.
attack-dust = Attacks recolour low orbs, and so break up pairs.
attack-rows = Attacks gather, and every { $count } bring a whole new row.
attack-orbs = Attacks arrive as a hail of plain orbs.

## Switches. Short.

terms-characters = Characters
terms-pieces = Pieces
terms-chains = Chain reactions
terms-teams = Teams
# A board with no pieces.
terms-plain = Plain orbs
# $first and $second are players' numbers, such as "1+2".
terms-teams-are = { $first } against { $second }
# $team is A or B.
terms-team = Team { $team }
terms-characters-about = Each player has a charm and an attack of their own.
terms-pieces-about = Boards have a wheel or a pivot, and rows bring prisms and novas. Everyone gets the same board.
terms-teams-about = Four players, two against two. Allies never attack each other, and win a round together.

## In play

# Beside the bar that runs out until the cannon fires by itself. Short.
plate-fires-in = Fires in { $seconds } s
plate-seconds = { $seconds } s
# Counts of orbs. Short.
figures-cleared = Cleared
figures-sent = Sent
figures-blocked = Blocked
figures-best-shot = Best shot
result-winners = { $first } and { $second } win
# $number has four digits. It tells two hosts of one name apart.
network-room = Room { $number }

## The ladder: one player meets the six rivals in turn

ladder-title = Ladder
ladder-about = For one player: meet the six rivals in turn.
game-kind-ladder = Ladder: { $rival }
ladder-beaten = { $count } of { $all } beaten
ladder-next = Next: { $name }
# $name is the player's character.
ladder-climbed = { $name } has climbed the ladder!

## What each rival says before a bout, on losing it and on winning it

pip-bout-greets = A cannon of my very own? I shall try not to point it at anyone.
pip-bout-yields = Oh, well done! I was watching yours the whole time.
pip-bout-gloats = Was that winning? It was very pretty.
nib-bout-greets = They let me throw things AND keep score? Go, go, go!
nib-bout-yields = You aimed! Is that allowed?
nib-bout-gloats = Faster is better! Faster is always better!
vega-bout-greets = Send me whatever you like. I always return things. Eventually.
vega-bout-yields = Keep the rung. I have your watch.
vega-bout-gloats = It was yours to lose, so I took it.
bram-bout-greets = No hurry. I brought rocks.
bram-bout-yields = Hm. Cracked. Go on up.
bram-bout-gloats = Buried. Dig out. Come back.
lyra-bout-greets = This rung gets the sun. I am not moving.
lyra-bout-yields = I was about to get up in any case.
lyra-bout-gloats = Mind the steps on your way down.
orrin-bout-greets = I have computed this match. Shall we go through it anyway?
orrin-bout-yields = So that is what surprise feels like. The top rung is yours.
orrin-bout-gloats = Within one shot of my forecast. Do try again.
