# Machine-made from the English file of this name.

game-title = { $name } ({ $place })
game-place-voyage = Fase { $world }-{ $level }
game-place-classic = { $world } { $level }
game-place-riddle = Enigma de { $date }
game-place-test = Teste
game-place-replay = Replay
game-daily = Desafio de { $date }
game-kind-voyage = Jornada: { $title }
game-kind-classic = Clássico: { $title }
game-kind-computer = Contra { $rivals }
game-kind-friends = Versus para { $players }
game-score = Pontos: { $score }
game-round = Rodada { $round }, { $wins }
game-won = vitória
game-lost = derrota
game-first-tip = Três da mesma cor estouram
rival-pip = Pip
rival-nib = Nib
rival-vega = Vega
rival-bram = Bram
rival-lyra = Lyra
rival-orrin = Orrin

player-unnamed = Jogador
