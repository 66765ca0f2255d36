# The front door, and what a player earns and is told on the Voyage.

## The main menu

# Opens the rest of the menu: Classic, Endless, Settings and so on.
menu-more = More
# The one place for saved games, replays, high scores and records.
menu-logbook = Logbook
# A line under each of four pictures. It has room for about 22 letters.
door-expedition = A new run every time
door-voyage = Seven worlds to light

## A win earns up to three moons, by its shots. Stars are what is freed on a board.

count-moons = { $all ->
    [one] { $count } of { $all } moon
   *[other] { $count } of { $all } moons
}
lesson-moons-text = Win in par for three moons, and in the fewest shots known for a crown. There is no clock, and closing the window loses nothing.
records-voyage-moons = Voyage moons
records-classic-moons = Classic moons
records-crowns = Crowns
ending-all-moons = All { $all } moons are yours. Thank you for playing.
ending-some-moons = { $left ->
    [one] You have { $earned } moons, and { $left } is still out there. Thank you for playing.
   *[other] You have { $earned } moons, and { $left } are still out there. Thank you for playing.
}
# $win is like "4 shots · 12,500".
best-win = Best: { $win }
# It is earned by winning a level in as few shots as anyone is known to have.
crown = Crown
crown-in = { $count ->
    [one] A crown for { $count } shot
   *[other] A crown for { $count } shots
}
crown-matched = A crown! No shorter win is known.
crown-beaten = { $count ->
    [one] You beat the best known win, of { $count } shot!
   *[other] You beat the best known win, of { $count } shots!
}

## Feats are skilful shots, such as a bank shot. They are not the medals of the Records page.

win-feats = Feats
# After a feat's name: how many times it was made.
win-count = ({ $count })
lesson-feats = Be clever
lesson-feats-text = Banks, swings, chains and big drops multiply all that a shot scores. Levels rank by fewest shots, and then by score.

## Settings

# Orbs have a faint symbol for each colour. This lays a bold one over it.
settings-bold-symbols = Bolder colour symbols
# A small lamp beside the field, with the name of the loaded orb's colour.
settings-lamp = Colour lamp

## The seventh world is The Cabinet, as in a cabinet of curiosities.

# For a lock.
constellation-key = The Key
cabinet-wants = { $count ->
    [one] { $count } more moon opens it
   *[other] { $count } more moons open it
}

## The keeper, a kind and dry old owl, speaks as each world opens and as its constellation comes alive.
## An opening has room for about 60 letters, and an ending for 130.

story-1-opens = Someone has put my stars in glass. Shall we?
story-1-ends = Up she goes! I had forgotten that it had a tail. Take this with you, if you ever set out on an Expedition.
story-2-opens = Stone does not pop. Luckily, novas do.
story-2-ends = It was due back eleven years ago. I shall not mention it. This fell off as it passed.
story-3-opens = Tread softly. Everything here hangs by a pin.
story-3-ends = It opens only at night, like me. I found this among the roots.
story-4-opens = That handsome owl is me. Aim past him.
story-4-ends = All those mirrors, and it still flies at the moon. It has left you something.
story-5-opens = Everything comes round again. Wait for it.
story-5-ends = Listen: the whole sky is ticking. And look, a spare part. There is always one.
story-6-opens = Weigh each shot. The sky certainly will.
story-6-ends = Level at last, to a feather. Mine, as it happens. You have earned this.
story-7-opens = My own puzzles. I never solved the last.
story-7-ends = So that is how it is done. Keep the key. I have nothing left to lock away.
# Above the name of a charm.
passage-gift = Unlocked for the Expedition

## The Cabinet and its riddles. Each English text must be the same as in its level's file. A name has room for about 20 letters.

name-the-cabinet = The Cabinet
name-odd-earrings = Odd Earrings
name-a-fired-nova-bursts-a-prism = A fired nova bursts, a prism suits any colour, and a stone stays.
name-jewelled-egg = Jewelled Egg
name-charms-bend-the-rules-this-one = Charms bend the rules. This one slips through stone to the next gap.
name-homing-doves = Homing Doves
name-serpent = Serpent
name-leyden-jar = Leyden Jar
name-seahorses = Seahorses
name-a-fired-prism-pops-each-colour = A fired prism pops each colour that it touches.
name-skeleton-key = Skeleton Key
name-beanstalk = Beanstalk
name-peacock = Peacock
name-pinocchio = Pinocchio
name-metronome = Metronome
name-a-nova-that-swings-into-any = A nova that swings into any orb goes off.
name-airship = Airship
