# The names and tips of the game's own worlds and levels. Each English text must be the same as in its level's file.
# A name has room for about 20 letters, and a tip for 120. A name that several levels share is here once.

## Voyage, world 1

# The world's name. Dawn, and the first use of a new telescope.
name-first-light = First Light
# One who lights street lamps.
name-lamplighter = Lamplighter
name-three-of-a-colour-pop-what = Three of a colour pop. What hangs from them falls, freeing stars.
name-evening-bell = Evening Bell
name-pop-the-red-rope-the-bell = Pop the red rope. The bell swings on its pivot into its own colour.
name-swap-your-two-orbs-to-fire = Swap your two orbs to fire the one you need.
name-paper-lantern = Paper Lantern
name-bounce-a-shot-off-a-wall = Bounce a shot off a wall to reach the cords behind the lantern.
name-lantern-gate = Lantern Gate
name-a-riddle-these-orbs-are-all = A riddle: these orbs are all you get. Plan where each one goes.
# A string of little flags.
name-bunting = Bunting
name-snagged-kite = Snagged Kite
name-free-the-kite-a-wheel-turns = Free the kite. A wheel turns everything on it after each shot.
name-emperor-moth = Emperor Moth
name-loose-threads = Loose Threads
name-terrace-chimes = Terrace Chimes
name-the-ceiling-comes-down-every-second = The ceiling comes down every second shot. Keep orbs above the line.
name-telescope = Telescope
name-clouded-moon = Clouded Moon
# Of the observatory.
name-the-dome = The Dome

## Voyage, world 2

# The world's name. A belt of glowing asteroids.
name-the-ember-belt = The Ember Belt
# The level brings in stones, which only hang and fall.
name-dead-weight = Dead Weight
name-stones-never-match-pop-what-holds = Stones never match. Pop what holds them and they fall.
name-first-spark = First Spark
name-touch-a-nova-and-it-blasts = Touch a nova and it blasts everything near it, even stone.
# The cord that sets off a charge.
name-long-fuse = Long Fuse
# Pyrite, and so a tempting mistake.
name-fool-s-gold = Fool's Gold
name-geode = Geode
name-comet = Comet
name-eruption = Eruption
# The order not to shoot yet.
name-hold-fire = Hold Fire
name-mine-shaft = Mine Shaft
# A forge's falling hammer. The ceiling comes down.
name-drop-hammer = Drop Hammer
name-the-ceiling-comes-down-after-every = The ceiling comes down after every fourth shot.
name-powder-keg = Powder Keg
name-worldbreaker = Worldbreaker

## Voyage, world 3

# The world's name.
name-the-glass-gardens = The Glass Gardens
name-first-blooms = First Blooms
name-pins-hold-orbs-in-mid-air = Pins hold orbs in mid-air. Pop the petals and the stems will fall.
name-morning-dew = Morning Dew
name-a-prism-counts-as-any-colour = A prism counts as any colour. Hit the glass with whatever you have.
name-wreath = Wreath
# Advice: leave the rose until last.
name-rose-last = Rose Last
name-dragonfly = Dragonfly
name-treetop-nest = Treetop Nest
name-trellis = Trellis
name-glass-vines = Glass Vines
# A spider that spins a round web, and a pun on the game's orbs.
name-orb-weaver = Orb Weaver
name-seed-pods = Seed Pods
# A glass dome over a plant.
name-bell-jar = Bell Jar
name-the-hanging-garden = The Hanging Garden

## Voyage, world 4

# The world's name.
name-the-hall-of-mirrors = The Hall of Mirrors
# An old word for a mirror.
name-looking-glass = Looking Glass
name-mirrors-turn-your-shot-a-shot = Mirrors turn your shot. A shot that comes back down is spent.
name-pinball = Pinball
name-a-bumper-is-a-round-mirror = A bumper is a round mirror. Graze it to bend your shot.
name-periscope = Periscope
name-twin-lanterns = Twin Lanterns
# A rainbow by moonlight.
name-moonbow = Moonbow
name-lighthouse = Lighthouse
# Small moons that keep a planet's ring in shape.
name-shepherd-moons = Shepherd Moons
# Of a telescope.
name-eyepiece = Eyepiece
name-kaleidoscope = Kaleidoscope
name-skylight = Skylight
# A slant, and the foul in pinball.
name-tilt = Tilt
name-hall-of-mirrors = Hall of Mirrors

## Voyage, world 5

# The world's name. A clockwork model of the planets.
name-the-orrery = The Orrery
name-windmill = Windmill
name-a-wheel-turns-everything-on-it = A wheel turns everything on it after each shot.
# Gears mesh when their teeth engage.
name-first-mesh = First Mesh
name-orbs-that-turn-into-their-own = Orbs that turn into their own colour pop. Wheels turn either way.
# A Ferris wheel.
name-big-wheel = Big Wheel
# A small lift for dishes.
name-dumbwaiter = Dumbwaiter
name-padlock = Padlock
name-five-planets = Five Planets
name-midnight = Midnight
# The part of a clock that ticks.
name-escapement = Escapement
name-millpond = Millpond
# A row of gears that drive one another.
name-gear-train = Gear Train
# The tool, as in "a spanner in the works".
name-spanner = Spanner
name-grand-orrery = Grand Orrery

## Voyage, world 6

# The world's name. A pair of scales, and equilibrium.
name-the-balance = The Balance
# A weight on a string.
name-plumb-line = Plumb Line
name-cut-the-red-tie-orbs-on = Cut the red tie. Orbs on a pivot swing until they hang in balance.
name-the-gong = The Gong
name-free-the-mallet-an-orb-that = Free the mallet. An orb that swings into its own colour pops.
# An honest weighing.
name-fair-measure = Fair Measure
name-counterweight = Counterweight
name-drawbridge = Drawbridge
# A lullaby.
name-cradle-song = Cradle Song
name-wrecking-ball = Wrecking Ball
name-dominoes = Dominoes
name-trapeze = Trapeze
name-stopped-clock = Stopped Clock
name-trebuchet = Trebuchet
name-equinox = Equinox

## Classic, world 1

# The world's name.
name-moonrise = Moonrise
name-take-aim = Take Aim
name-cherries = Cherries
# A change of mind: the level teaches swapping orbs.
name-second-thoughts = Second Thoughts
# Shots bounce off the wall. The idiom also means eccentric.
name-off-the-wall = Off the Wall
# The ceiling comes down. A lowering sky is also a threatening one.
name-lowering-sky = Lowering Sky
# Armour of linked rings.
name-chain-mail = Chain Mail
name-evening-star = Evening Star
name-crescent = Crescent
name-slanting-rain = Slanting Rain
# The orbs make a heart.
name-sweetheart = Sweetheart
name-harvest-moon = Harvest Moon
# A pattern of diamonds.
name-harlequin = Harlequin
name-daisy-chain = Daisy Chain
name-rainbow-s-end = Rainbow's End
name-icicles = Icicles
name-ebb-tide = Ebb Tide
# Stripes in the shape of a V.
name-chevrons = Chevrons
name-patchwork = Patchwork
name-moon-gate = Moon Gate

## Classic, world 2

# The world's name.
name-constellations = Constellations
name-tulips = Tulips
name-ice-cream = Ice Cream
name-the-penguin = The Penguin
name-the-crab = The Crab
name-hot-air-balloon = Hot-Air Balloon
name-the-snail = The Snail
name-goldfish = Goldfish
name-jellyfish = Jellyfish
name-sailboat = Sailboat
name-toadstool = Toadstool
name-the-whale = The Whale
name-the-crown = The Crown
name-ladybird = Ladybird
name-rocket = Rocket
name-honeybee = Honeybee
name-the-rabbit = The Rabbit
name-butterfly = Butterfly
name-the-frog = The Frog
name-the-owl = The Owl
name-the-fox = The Fox

## Classic, world 3

# The world's name.
name-aurora = Aurora
# A zigzag road.
name-switchback = Switchback
name-two-bells = Two Bells
# The shot must go behind the orbs.
name-round-the-back = Round the Back
name-the-cradle = The Cradle
name-pendulum = Pendulum
name-green-curtain = Green Curtain
name-the-staircase = The Staircase
name-hourglass = Hourglass
name-fir-tree = Fir Tree
name-ribbon-fold = Ribbon Fold
name-arrowhead = Arrowhead
name-polar-night = Polar Night
# The toy.
name-the-kite = The Kite
# As in a playground.
name-the-swing = The Swing
name-spinning-top = Spinning Top
name-the-chimney = The Chimney
name-moon-halo = Moon Halo
# Two chimney shafts.
name-twin-flues = Twin Flues
name-ricochet = Ricochet
name-snow-shelf = Snow Shelf

## Classic, world 4

# The world's name.
name-chandeliers = Chandeliers
name-grapevine = Grapevine
name-candelabra = Candelabra
# Strings of pearls that hang in curves.
name-pearl-swags = Pearl Swags
name-snowflake = Snowflake
name-bell-tower = Bell Tower
name-stained-glass = Stained Glass
name-birdcage = Birdcage
# The lamp in an entrance hall.
name-hall-light = Hall Light
# A hanging ornament.
name-the-mobile = The Mobile
name-crystal-rain = Crystal Rain
name-the-anchor = The Anchor
name-wind-chimes = Wind Chimes
name-dreamcatcher = Dreamcatcher
name-wedding-cake = Wedding Cake
name-wagon-wheel = Wagon Wheel
# For weighing.
name-the-scales = The Scales
name-opera-house = Opera House
name-three-lanterns = Three Lanterns
name-the-ballroom = The Ballroom
name-glass-orchard = Glass Orchard

## Classic, world 5

# The world's name. Of a galaxy.
name-spiral-arm = Spiral Arm
# The curled shoots of ferns.
name-fiddleheads = Fiddleheads
name-milky-way = Milky Way
name-ringed-planet = Ringed Planet
name-binary-star = Binary Star
name-solar-flares = Solar Flares
name-chain-of-worlds = Chain of Worlds
name-sunflower = Sunflower
name-ripples = Ripples
# The toy windmill, and a galaxy.
name-pinwheel = Pinwheel
name-atom = Atom
name-the-great-coil = The Great Coil
name-double-helix = Double Helix
# The round window of a cathedral.
name-rose-window = Rose Window
name-moon-phases = Moon Phases
# Of a magnet.
name-field-lines = Field Lines
name-whirlpool = Whirlpool
# The curve ∞.
name-lemniscate = Lemniscate
name-eclipse = Eclipse

## Daily riddles

# The cord that sets off a charge.
name-slow-fuse = Slow Fuse
name-belfry = Belfry
name-carousel = Carousel
name-prism-bridge = Prism Bridge
name-fountain = Fountain
# Weighing scales that tip to one side.
name-tipping-scales = Tipping Scales
name-stone-shield = Stone Shield
# The pointer of a clock.
name-clock-hand = Clock Hand
name-firecrackers = Firecrackers
name-linchpin = Linchpin
name-safecracker = Safecracker
name-turnstile = Turnstile
name-two-birds = Two Birds
name-striker = Striker
name-stepping-stone = Stepping Stone
name-last-straw = Last Straw
name-door-knocker = Door Knocker
name-tinderbox = Tinderbox
name-sunroof = Sunroof
name-last-stop = Last Stop
name-both-hands = Both Hands
name-turn-turtle = Turn Turtle
name-handshake = Handshake
name-swing-door = Swing Door
name-hand-over = Hand-over
name-round-trip = Round Trip
name-either-rope = Either Rope
name-closed-circuit = Closed Circuit
name-cargo-hook = Cargo Hook
name-splice = Splice
name-last-nail = Last Nail
name-rendezvous = Rendezvous
name-slip-knot = Slip Knot
name-wind-it-up = Wind It Up
name-ballast = Ballast
name-salvage = Salvage
name-long-reach = Long Reach
name-right-of-way = Right of Way
name-timber = Timber

## Boards that are dealt

# The game that goes on until it is lost.
name-endless = Endless
# A match.
name-versus = Versus
