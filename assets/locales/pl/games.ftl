# Machine-made from the English file of this name.

game-title = { $name } ({ $place })
game-place-voyage = Poziom { $world }-{ $level }
game-place-classic = { $world } { $level }
game-place-riddle = Zagadka { $date }
game-place-test = Test
game-place-replay = Powtórka
game-daily = Gra dnia { $date }
game-kind-voyage = Wyprawa: { $title }
game-kind-classic = Klasyka: { $title }
game-kind-computer = Pojedynek: { $rivals }
game-kind-friends = Pojedynek dla { $players }
game-score = Wynik { $score }
game-round = Runda { $round }, { $wins }
game-won = wygrana
game-lost = przegrana
game-first-tip = Trzy w jednym kolorze pękają
rival-pip = Pip
rival-nib = Nib
rival-vega = Vega
rival-bram = Bram
rival-lyra = Lyra
rival-orrin = Orrin

player-unnamed = Gracz
