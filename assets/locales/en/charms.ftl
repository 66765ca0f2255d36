# Charms change what a shot does. The game explains each by putting these parts together, so every part must fit with
# every other: "On landing, if it bounced: it becomes a prism." In all of them "it" is the shot, a fired orb.

## The sentence

charm-text = { $moment }: { $effects }.
charm-text-if = { $moment }, if { $conditions }: { $effects }.
# Between two conditions, which must both hold.
charm-and = { $first } and { $second }
# Between two effects, which come in this order.
charm-then = { $first }, then { $second }
# A sentence of its own, after the other. $count is 2 to 9. It is no chance: the charm counts.
charm-every = { $count ->
    [2] Acts every second time.
    [3] Acts every third time.
   *[other] Acts every { $count }th time.
}

## Moments, which open the sentence

# The shot has come to an orb, the ceiling or the floor, and may yet fly on.
charm-when-hits = On impact
charm-when-lands = On landing
# Three or more of a colour have popped.
charm-when-pops = After a match
charm-when-falls = When orbs fall
# A wheel or a pivot has turned the orbs that hang on it.
charm-when-turns = After a wheel or pivot turns
charm-when-settles = As the shot ends

## Conditions, which follow "if". Each count means "at least".

charm-if-bounces = { $count ->
    [one] it bounced
    [2] it bounced twice or more
   *[other] it bounced { $count } times or more
}
charm-if-straight = it did not bounce
charm-if-off-mirror = it bounced off a mirror
# $color is one of the color- messages.
charm-if-color = it was fired { $color }
charm-if-meets-ceiling = it hit the ceiling
charm-if-meets-floor = it came back to the floor
charm-if-meets-stone = it hit a stone
charm-if-meets-anchor = it hit a pin, wheel or pivot
charm-if-meets-star = it hit a star
charm-if-meets-own-color = it hit its own colour
charm-if-meets-other-color = it hit another colour
charm-if-touches = { $count ->
    [one] it touches an orb
   *[other] it touches { $count } or more orbs
}
charm-if-among = { $count ->
    [one] it touches a colour
   *[other] it touches { $count } or more colours
}
charm-if-at-wall = it touches a wall
charm-if-popped = { $count ->
    [one] any orb popped
   *[other] { $count } or more popped
}
charm-if-dropped = { $count ->
    [one] any orb fell
   *[other] { $count } or more fell
}
charm-if-missed = nothing popped or fell
charm-if-turned = a cluster turned { $degrees }° or more
# The shot hung on a cluster that turned, and was carried round.
charm-if-rode = it rode along

## Effects. $reach is a distance in orbs, such as 1, 1.5 or 2.

# For $piece, in charm-becomes, charm-leaves and charm-loads. Put these in the case that those three need.
charm-a-prism = a prism
charm-a-nova = a nova
charm-a-stone = a stone

charm-pierces = { $count ->
    [one] it breaks through one orb
   *[other] it breaks through up to { $count } orbs
}
charm-rebounds = it rebounds
charm-tunnels = it slips through to the space beyond
charm-becomes = it becomes { $piece }
charm-blends = it takes the colour that it hit
charm-trades = it trades places with the orb that it hit
charm-paints = { $reach ->
    [one] it paints the orbs next to it its own colour
   *[other] it paints its own colour { $reach } orbs out
}
# At the mirrored angle.
charm-twins = a twin is fired to the other side, without charms
charm-splits = two more are fired, { $degrees }° to either side, without charms
charm-spins = a wheel or pivot that it lands on spins { $degrees }°
charm-blasts = { $reach ->
    [one] it blasts the orbs next to it
   *[other] it blasts everything { $reach } orbs out
}
charm-sweeps = { $reach ->
    [one] it clears its row, one orb to each side
   *[other] it clears its row, { $reach } orbs to each side
}
charm-cracks = { $count ->
    [one] a touching stone breaks
   *[other] up to { $count } touching stones break
}
charm-unpins = { $reach ->
    [one] pins, wheels and pivots next to it break
   *[other] pins, wheels and pivots up to { $reach } orbs away break
}
charm-bursts = the orbs around the match break
charm-spreads = { $reach ->
    [one] orbs of the same colour next to the match break
   *[other] orbs of the same colour up to { $reach } orbs away break
}
charm-leaves = the match leaves { $piece } behind
charm-strikes = { $count ->
    [one] a falling orb breaks the orb below it
   *[other] up to { $count } falling orbs break the orb below
}
charm-returns = { $count ->
    [one] a fallen orb flies back to make a match
   *[other] up to { $count } fallen orbs fly back to make matches
}
charm-rams = the cluster breaks what it runs into
charm-loads = the next orb becomes { $piece }
charm-shots-given = { $count ->
    [one] you gain a shot
   *[other] you gain { $count } shots
}
charm-shots-taken = { $count ->
    [one] you lose a shot
   *[other] you lose { $count } shots
}

## Mistakes in a file of charms. Words in backquotes, and $word, $moment, $moments and $field, are as the file has them.

charm-fault = charm `{ $id }`: { $cause }
charm-fault-no-id = its `id` needs a letter or a digit
charm-fault-same-id = an earlier charm has this `id`
charm-fault-too-long = its `{ $field }` is too long: the limit is { $most } letters
charm-fault-no-effects = it does nothing: `then` needs an effect
charm-fault-too-many-words = `if` and `then` each hold at most { $most } words
charm-fault-every-twice = it has `Every` twice
charm-fault-moment = `{ $word }` cannot act at `{ $moment }`, only at: { $moments }
charm-warning-never = `{ $word }` never holds at `{ $moment }`, so the charm never acts
charm-fault-count = this needs a whole number from { $least } to { $most }
charm-fault-reach = a reach is from 0 to { $most } orb radii
read-unknown-charm = no such charm: { $cause }
read-only-charms = the pack has charms, but no level to play them in
read-too-many-charms = the pack has too many charms: the limit is { $most }
read-needs-version-3 = for `{ $word }` here, say `version: 3` at the top of the pack
fault-too-many-charms = the level has too many charms: the limit is { $most }

## In the window

# A heading, a button, and the name of the key that shows them.
charms-title = Charms
charms-about = Each acts once a shot, in this order. One lights up when your aim would wake it.
charms-charging = { $count ->
    [one] One more such shot charges it.
   *[other] { $count } more such shots charge it.
}
charms-charged = Charged.

# For a screen reader. $charms is a list of names.
speech-charms = Charms: { $charms }.
speech-charms-key = { $key } says what they do.
# These two stand in a list: "red, wakes Echo, pops 4" before a shot, and "woke Echo, popped 4" after it.
speech-wakes = wakes { $charms }
speech-woke = woke { $charms }

## In the editor

editor-choose-charms = Choose charms
editor-charms-given = This level has { $count } of at most { $most }.
# A heading over the level's charms.
editor-charm-order = Order of acting
editor-raise-charm = Move { $name } earlier
editor-remove-charm = Remove { $name }
editor-own-charms = Write your own in the pack's file. They appear here as you save it.
editor-reloaded = The file has changed, and was read again.
# $piece is a colour or a piece.
editor-add-to-queue = Add to the queue: { $piece }
editor-shorten-queue = Remove the queue's last orb

## The names of the game's own charms. Each is a lucky trinket: keep it short and vivid. `orbfall charms` says what each does.

name-rainbow-bank = Rainbow bank
name-double-bank = Double bank
name-wet-paint = Wet paint
name-glass-cutter = Glass cutter
name-trick-shot = Trick shot
name-echo = Echo
name-shock-wave = Shock wave
name-ivy = Ivy
name-scythe = Scythe
name-powder-horn = Powder horn
name-needle = Needle
name-harpoon = Harpoon
name-chameleon = Chameleon
name-changeling = Changeling
name-gemini = Gemini
name-trident = Trident
name-mole = Mole
name-high-note = High note
name-keystone = Keystone
name-cuckoo = Cuckoo
name-peacemaker = Peacemaker
name-wedge = Wedge
name-second-wind = Second wind
name-green-brush = Green brush
name-ember = Ember
name-blue-arrow = Blue arrow
name-sunbeam = Sunbeam
name-lightning = Lightning
name-firecracker = Firecracker
name-fossil = Fossil
name-dewdrop = Dewdrop
name-thunderhead = Thunderhead
name-chisel = Chisel
name-ghost = Ghost
name-flint = Flint
name-tremor = Tremor
name-skipping-stone = Skipping stone
name-burning-glass = Burning glass
name-quicksilver = Quicksilver
name-silver-lining = Silver lining
name-trampoline = Trampoline
name-crank = Crank
name-stowaway = Stowaway
name-dynamo = Dynamo
name-crowbar = Crowbar
name-hailstorm = Hailstorm
name-swallows = Swallows
name-chain-reaction = Chain reaction
name-windfall = Windfall
name-meteor = Meteor
name-landslide = Landslide
name-sledgehammer = Sledgehammer
name-gorgon = Gorgon
charm-chains = each fallen orb that can complete a match flies to it, and so do those that then fall
charms-everyone = Everyone
