# Matches over the network. The host is the player who opens a match, and the guests are those who join it.

## The host's screen

network-host-title = Hosting
# Over a list of this computer's network addresses. "Join" is the button on the Together screen.
network-host-about = Others choose Join, and pick your name or type an address:
network-firewall = If nobody gets in, let UDP port { $port } through your firewall.
# A short button. It asks for the number of the network port.
network-port = Port…
network-port-question = Host on which port or address?
# A short button that starts the match.
network-start = Start
# A place in the match that nobody has taken.
network-open-seat = Open seat
# A button that gives a seat to a computer player.
network-add-computer = Add computer
# A short button that gives a computer player's seat to another computer player.
network-change = Change
# A short button that takes a player out of their seat.
network-remove = Remove
# A short label, beside one of the next two, which are short too.
network-admit = Who can join
network-admit-local = Local network
network-admit-anyone = Anyone
# A warning, shown while Anyone is chosen.
network-admit-anyone-about = Anyone who can reach this computer can join and see the players' names, from the internet too.
# $address is a network address. "Anyone" is network-admit-anyone.
network-caller-is-outside = Someone at { $address } tried to join from outside your local network. To let them in, choose Anyone.
network-caller-other-version = Someone with another version of Orbfall tried to join. Everyone needs the same one.

## A player's seat. Each of these is a word or two, under or beside their name.

network-role-you = You
network-role-host = Host
network-role-guest = Guest
network-role-computer = Computer
network-handicap = Handicap
# How hard the match is made for this player.
network-handicap-much-easier = Much easier
network-handicap-easier = Easier
network-handicap-even = Even
network-handicap-harder = Harder
network-handicap-much-harder = Much harder

## The list of matches

network-join-title = Join a match
network-looking = Looking for matches…
# "Host" is the button on the Together screen.
network-looking-about = A match shows here when someone on this network chooses Host.
network-cannot-look = Matches cannot be looked for here.
network-cannot-look-about = Type the address that the host's screen shows.
# A button. The address is a network address.
network-type-address = Type an address
network-address-question = The host's address
# Each of these four is under a host's name. $seats is from 2 to 4.
network-found-players = { $count } of { $seats } seats taken
network-found-full = Full
network-found-other-version = Another version of Orbfall

## A guest's screen

network-guest-title = Joining
# $host is a player's name or a network address.
network-calling = Calling { $host }…
network-waiting-for-host = Waiting for { $name } to start the match.

## Why a match cannot start. $typed is what the player typed.

network-bad-address = “{ $typed }” is not an address that can be found. An address is like 192.168.1.20:47613.
network-bad-port = { $typed } is not a port. A port is a number from 1 to 65535.
network-only-a-port = { $typed } is only a port. Type the host's address before it, like 192.168.1.20:{ $typed }.
network-port-in-use = Port { $port } is already in use.
# $cause is in the system's own words.
network-unusable = Cannot use { $address }: { $cause }.
network-nobody-there = Nobody answered at { $address }. Check the address, and that the host’s firewall lets UDP port { $port } in.
network-host-other-version = The host has another version of Orbfall. You both need the same one.
network-refused-full = That match is full.
network-refused-started = That match has already started.
network-refused-removed = You no longer have a seat in that match.
network-host-left = The host has called off the match.
network-host-silent = The connection to the host was lost.
network-cancelled = The match was cancelled.

## During a match

# These two are shown while the others play on.
network-player-left = { $name } left the match.
network-player-silent = The connection to { $name } was lost.
# These end the match.
network-peer-left = The other player left the match.
network-peer-silent = The connection to the other player was lost.
network-peers-silent = The connection to the other players was lost.
network-desync = The games no longer agree, so the match has been stopped.

## A lobby is another program, which starts the game and tells it what to play

lobby-waiting = Waiting for the lobby
lobby-waiting-about = The game begins when its settings arrive.
# $cause is in the system's own words.
lobby-unreachable = Cannot reach the lobby at { $address }: { $cause }
lobby-left = The lobby left before it sent the game's settings.
lobby-too-long = The lobby's settings cannot be read: the line is longer than { $size } KiB.
# $cause is in English.
lobby-unreadable = The lobby's settings cannot be read: { $cause }.
lobby-host-and-join = The lobby asked the game both to host and to join.
lobby-bad-players = The lobby set the number of players to { $players }, but a match is for 2 to 4.
lobby-not-a-game = The lobby's file is not a level or a save.
