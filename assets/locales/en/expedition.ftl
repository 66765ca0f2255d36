# The Expedition: a run through six skies of three boards, on one supply of shots. The player is a keeper, an owl.
# The third board of each sky is a rival's, in two or three stages. The satchel holds up to three special orbs.

## Setting out

menu-expedition = Expedition
outfit-about = Six skies, one supply of shots. Choose your boards, gather charms, and beat six rivals.
outfit-set-out = Set out
outfit-new-run = New run
outfit-grade = Grade
outfit-first-grade = No hardships.
# After the hardship that this grade adds.
outfit-earlier-grades = And those of the grades before it.
outfit-next-grade = A win opens the next grade.
outfit-farthest = Best: { $count } of { $all } boards
outfit-won = Won at this grade
outfit-packs = Additions from packs
outfit-packs-about = { $packs }. A run with these is ranked apart, and has no code.
outfit-code = Enter a code
outfit-code-title = The code of a run
code-unreadable = A code is six letters and digits, such as 0K7M2X.
hardship-fewer-shots = { $count ->
    [one] You start with { $count } shot fewer.
   *[other] You start with { $count } shots fewer.
}
hardship-less-back = { $count ->
    [one] Each win gives { $count } shot less.
   *[other] Each win gives { $count } shots less.
}
hardship-harder-boards = Boards are harder.
hardship-more-colors = Boards have one more colour.
hardship-ceiling = { $count ->
    [one] The ceiling comes down after { $count } shot.
   *[other] The ceiling comes down every { $count } shots.
}
hardship-quicker-rivals = Rivals act sooner.
hardship-fewer-boards = The gentlest board is not offered.
hardship-fewer-charms = One charm fewer is offered.

## A run

# $keeper is "Tawny · Grade 2".
run-title = Expedition: { $sky } · { $keeper }
run-grade = Grade { $grade }
# Marks a run that level packs have added to.
run-with-packs = with packs
run-place = Sky { $sky } · Board { $board }
run-sky = Sky { $sky } of { $count }
run-stage = Stage { $stage } of { $count }
run-shots-left = { $count ->
    [one] { $count } shot left
   *[other] { $count } shots left
}
# After the shots that are left: the most that the supply holds.
run-most-shots = / { $count }
run-satchel = Satchel
# For a screen reader. $orbs is a list of pieces.
run-satchel-holds = Satchel: { $orbs }
run-satchel-key = { $key } loads from the satchel.
run-reward = For a win
run-last-shot = Last shot!
run-lesson-supply = Free every star. These shots must last the whole run, and each win gives a few back.
run-lesson-charms = A charm lights up when your aim would wake it. Aim for that: it saves shots.
run-lesson-satchel = Load an orb from your satchel when one shot could do a lot. It can be put back.
run-lesson-boards = A harder board takes more shots, and pays more.
run-lesson-choose-charm = A charm stays for the whole run. Look for ones that wake on the same kind of shot.

## Choices

choose-board = Choose the next board
choose-charm = Choose a charm
choose-give-up = No slot is free. Which charm gives way to { $charm }?
choose-face = Face { $name }
# $name is a board, and $reward is "+6 shots".
choose-won = { $count ->
    [one] { $name } won in { $count } shot: { $reward }
   *[other] { $name } won in { $count } shots: { $reward }
}
choice-replace = Give up { $held } for { $new }
choice-decline = { $count ->
    [one] No charm: +{ $count } shot
   *[other] No charm: +{ $count } shots
}
# How hard a board is.
offer-gentle = Gentle
offer-fair = Testing
offer-hard = Hard
offer-stars = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
offer-stages = { $count ->
    [one] { $count } stage
   *[other] { $count } stages
}
# On a small card: the ceiling comes down after so many shots, again and again. About 22 letters.
offer-ceiling = { $count ->
    [one] Ceiling falls: { $count } shot
   *[other] Ceiling falls: { $count } shots
}
offer-shots = { $count ->
    [one] +{ $count } shot
   *[other] +{ $count } shots
}
offer-shots-a-stage = { $count ->
    [one] +{ $count } shot a stage
   *[other] +{ $count } shots a stage
}
prize-charm = A charm
# $piece is "nova" or "prism", which goes in the satchel.
prize-orb = Satchel: { $piece }

## Rivals. A trick is told in at most 110 letters. $count is 2 or more.

trick-dusts = { $count ->
    [one] After { $count } shot, Pip dusts the marked orbs another colour. Clear them first.
   *[other] Every { $count } shots, Pip dusts the marked orbs another colour. Clear them first.
}
trick-flings = { $count ->
    [one] After { $count } shot, Nib flings more orbs up the marked lanes.
   *[other] Every { $count } shots, Nib flings more orbs up the marked lanes.
}
trick-steals = { $count ->
    [one] After { $count } shot, Vega carries the marked star higher up. Free it first.
   *[other] Every { $count } shots, Vega carries the marked star higher up. Free it first.
}
trick-petrifies = { $count ->
    [one] After { $count } shot, Bram turns the marked orbs to stone, and the last ones turn back.
   *[other] Every { $count } shots, Bram turns the marked orbs to stone, and the last ones turn back.
}
trick-wraps = { $count ->
    [one] After { $count } shot, Lyra winds more orbs round a star. Free it first.
   *[other] Every { $count } shots, Lyra winds more orbs round a star. Free it first.
}
trick-winds = { $count ->
    [one] After { $count } shot, Orrin winds the ceiling down a row, and the wheels spin four times as far.
   *[other] Every { $count } shots, Orrin winds the ceiling down a row, and the wheels spin four times as far.
}
# The player cleared what the rival meant to harm.
trick-foiled = Foiled!
trick-acts-in = { $count ->
    [one] { $name } acts after { $count } shot.
   *[other] { $name } acts after { $count } shots.
}
# For a screen reader.
trick-played = { $name } has acted.
# $bearing is "12 degrees left".
trick-marks-at = The first mark: { $bearing }.
# Each rival greets the player, yields when beaten, and gloats after winning. Pip is a shy, dreamy moth.
pip-greets = Oh! Such pretty lights. I only want to touch them a little…
pip-yields = That was lovely. Take this; I found it in a lampshade.
pip-gloats = Oh dear. Did I do that?
# Nib is a hyperactive young bat.
nib-greets = Catch! And this one! And this! You're catching, right?
nib-yields = Again, again! No? Then have this. I was going to throw it.
nib-gloats = I win! What were we playing?
# Vega is a smooth, thieving fox.
vega-greets = What a fine star. It would be a shame if it were somewhere else.
vega-yields = Well caught. Have one of mine. Don't ask whose it was.
vega-gloats = Looking for something?
# Bram is a slow, gruff badger.
bram-greets = Glass breaks. Stone waits.
bram-yields = Hm. Good arm. Dug this up. Yours.
bram-gloats = Told you. Stone waits.
# Lyra is a proud, bored cat.
lyra-greets = You may watch me play with my stars. You may not have them.
lyra-yields = I had finished with them anyway.
lyra-gloats = Do come again, when I want another nap.
# Orrin is an exact, courteous clockwork automaton.
orrin-greets = The sky closes at midnight. You are eleven shots late.
orrin-yields = An error in my tables. How delightful. The sky is yours.
orrin-gloats = Precisely as calculated. Good night.

## The end of a run

end-won = The skies are yours
end-lost-shots = The supply has run out
end-lost-room = The sky has closed in
end-boards = { $count } of { $all } boards
end-best-shot = Best shot
end-best-shot-orbs = { $count ->
    [one] { $count } orb at once
   *[other] { $count } orbs at once
}
end-unlocked = Unlocked
end-grade-opened = Grade { $grade } is open
end-next-unlock = Next to unlock
end-code = Code { $code }
end-code-copied = The code is on the clipboard. A friend who enters it gets the same run.
end-again = Again
end-change-keeper = Keepers
playback-next-board = Next board

## The collection of charms

collection-title = Collection
collection-found = { $count } of { $all } charms found
collection-locked = Locked
collection-not-found = Not found yet
collection-may-be-offered = It may be offered in any run.
deed-banks = { $count ->
    [one] Bank { $count } shot into a match in one run.
   *[other] Bank { $count } shots into matches in one run.
}
deed-ricochets = { $count ->
    [one] Make { $count } match off a mirror in one run.
   *[other] Make { $count } matches off mirrors in one run.
}
deed-swings = { $count ->
    [one] Swing a cluster into a match { $count } time in one run.
   *[other] Swing a cluster into a match { $count } times in one run.
}
deed-chains = { $count ->
    [one] Set off one nova with another, { $count } time in one run.
   *[other] Set off one nova with another, { $count } times in one run.
}
deed-foils = { $count ->
    [one] Clear a rival's marks before they act, { $count } time in one run.
   *[other] Clear a rival's marks before they act, { $count } times in one run.
}
deed-rival = Beat { $name }.
deed-biggest-drop = { $count ->
    [one] Drop { $count } orb at once in a run.
   *[other] Drop { $count } orbs at once in a run.
}
deed-biggest-shot = { $count ->
    [one] Clear { $count } orb with one shot in a run.
   *[other] Clear { $count } orbs with one shot in a run.
}
deed-longest-run = { $count ->
    [one] Pop something with { $count } shot in a row, on one board of a run.
   *[other] Pop something with { $count } shots in a row, on one board of a run.
}

## Faults in a pack that adds to the Expedition. $field and the words in `code` stay in English.

expedition-fault-too-many = there are too many in `{ $field }`: the most is { $most }
expedition-fault-keeper = the keeper { $id }: { $cause }
expedition-fault-id = each keeper needs an `id` of its own
part-fault-field = a part needs `radius: 20`, free landing, and a field 720 high and 160, 240, 280 or 560 wide
part-fault-large = a part has at most { $orbs } orbs, { $fittings } anchors and { $fittings } mirrors
part-fault-low = a part lies above y = { $y }, unless it is 560 wide and wholly below that
part-fault-no-star = a part needs a star

## Faults in a run's moves. `pick` and `use` stay in English.

move-needs-number = it needs the number of a choice, as in `pick 2`
move-needs-slot = it needs a slot of the satchel from 1 to 3, as in `use 1`
move-forced = a run fires only the orbs that it is dealt
run-move-unplayable = move { $number }, `{ $word }`, cannot be played: { $cause }
run-move-nothing-to-pick = a board is being played, so there is nothing to pick
run-move-must-pick = the run waits for `pick` with a number from 1 to { $count }
run-move-empty-slot = that slot of the satchel is empty

## The parts that boards are dealt from. A name has room for about 20 letters, and must be the same as in its file.

name-totem = Totem
name-keyhole = Keyhole
name-pagoda = Pagoda
name-honeycomb = Honeycomb
name-citadel = Citadel
name-grapes = Grapes
name-chandelier = Chandelier
name-crown = Crown
name-weeping-willow = Weeping Willow
name-aqueduct = Aqueduct
name-curtain = Curtain
name-rope-ladder = Rope Ladder
name-dewdrops = Dewdrops
name-necklace = Necklace
name-kite = Kite
name-festoon = Festoon
name-powder-store = Powder Store
name-cherry-bomb = Cherry Bomb
name-powder-tower = Powder Tower
name-viaduct = Viaduct
name-bumper-gate = Bumper Gate
name-gutters = Gutters
name-weathervane = Weathervane
# A small shield.
name-buckler = Buckler
name-censer = Censer
name-aisle = Aisle
# An explosive one.
name-mine = Mine
name-sentry-boxes = Sentry Boxes
name-mirror-hall = Mirror Hall
name-treadmill = Treadmill
name-chimney = Chimney
name-candlestick = Candlestick
name-louvres = Louvres
name-terraces = Terraces
name-plumb-bob = Plumb Bob
name-wind-chime = Wind Chime
name-three-bells = Three Bells
# For weighing.
name-scales = Scales
name-anchor = Anchor
# A hanging ornament.
name-mobile = Mobile
name-trapezes = Trapezes
# For weighing.
name-great-balance = Great Balance
name-hanging-gardens = Hanging Gardens
name-two-cogs = Two Cogs
name-water-wheel = Water Wheel
# A clockwork model of the planets.
name-orrery = Orrery
# A spinning firework.
name-catherine-wheel = Catherine Wheel
# The stream that drives a mill.
name-mill-race = Mill Race
name-clockwork = Clockwork
name-cascade = Cascade
name-grand-carousel = Grand Carousel

## The rivals' stages

name-mine-cart = Mine Cart
name-honey-raid = Honey Raid
name-the-quarry = The Quarry
# Of a castle.
name-the-keep = The Keep
name-fishbowl = Fishbowl
name-mouse-on-a-string = Mouse on a String
name-balls-of-yarn = Balls of Yarn
name-cat-s-cradle = Cat's Cradle
name-the-lyre = The Lyre
name-vesper-bell = Vesper Bell
name-night-flight = Night Flight
name-the-roost = The Roost
name-great-bat = Great Bat
name-tin-face = Tin Face
name-sand-engine = Sand Engine
name-cuckoo-clock = Cuckoo Clock
name-the-great-engine = The Great Engine
name-candle-flame = Candle Flame
name-woolly-jumper = Woolly Jumper
name-porch-light = Porch Light
name-great-moth = Great Moth
name-hen-house = Hen House
name-bushy-tail = Bushy Tail
# A fox's.
name-the-den = The Den
name-fox-and-grapes = Fox and Grapes

## Keepers

# The keepers are owls: a tawny owl, a barn owl, a snowy owl and an eared owl. Each has a name and a motto.
name-tawny = Tawny
name-never-straight-when-a-wall-will = Never straight, when a wall will do.
name-barnaby = Barnaby
name-if-it-turns-ride-it = If it turns, ride it.
name-frost = Frost
name-one-line-clean-through = One line, clean through.
name-tuft = Tuft
name-stand-well-back = Stand well back!
