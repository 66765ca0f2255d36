# Machine-made from the English file of this name.

game-title = { $name } ({ $place })
game-place-voyage = Nivel { $world }-{ $level }
game-place-classic = { $world } { $level }
game-place-riddle = Enigma del { $date }
game-place-test = Prueba
game-place-replay = Repetición
game-daily = Reto del { $date }
game-kind-voyage = Travesía: { $title }
game-kind-classic = Clásico: { $title }
game-kind-computer = Contra { $rivals }
game-kind-friends = Versus para { $players }
game-score = Puntos: { $score }
game-round = Ronda { $round }, { $wins }
game-won = victoria
game-lost = derrota
game-first-tip = Tres de un color estallan
rival-pip = Pip
rival-nib = Nib
rival-vega = Vega
rival-bram = Bram
rival-lyra = Lyra
rival-orrin = Orrin

player-unnamed = Jugador
