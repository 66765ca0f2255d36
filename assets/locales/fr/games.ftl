# Machine-made from the English file of this name.

game-title = { $name } ({ $place })
game-place-voyage = Niveau { $world }-{ $level }
game-place-classic = { $world } { $level }
game-place-riddle = Énigme du { $date }
game-place-test = Essai
game-place-replay = Replay
game-daily = Défi du { $date }
game-kind-voyage = Voyage : { $title }
game-kind-classic = Classique : { $title }
game-kind-computer = Contre { $rivals }
game-kind-friends = Versus à { $players }
game-score = Score { $score }
game-round = Manche { $round }, { $wins }
game-won = gagné
game-lost = perdu
game-first-tip = Trois d’une couleur éclatent
rival-pip = Pip
rival-nib = Nib
rival-vega = Vega
rival-bram = Bram
rival-lyra = Lyra
rival-orrin = Orrin

player-unnamed = Joueur
