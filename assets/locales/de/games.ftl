# Machine-made from the English file of this name.

game-title = { $name } ({ $place })
game-place-voyage = Level { $world }-{ $level }
game-place-classic = { $world } { $level }
game-place-riddle = Rätsel { $date }
game-place-test = Testspiel
game-place-replay = Replay
game-daily = Tagesspiel { $date }
game-kind-voyage = Reise: { $title }
game-kind-classic = Klassik: { $title }
game-kind-computer = Gegen { $rivals }
game-kind-friends = Versus für { $players }
game-score = Punkte: { $score }
game-round = Runde { $round }, { $wins }
game-won = gewonnen
game-lost = verloren
game-first-tip = Drei einer Farbe platzen
rival-pip = Pip
rival-nib = Nib
rival-vega = Vega
rival-bram = Bram
rival-lyra = Lyra
rival-orrin = Orrin

player-unnamed = Spieler
