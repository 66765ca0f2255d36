# Machine-made from the English file of this name.

game-title = { $name } ({ $place })
game-place-voyage = Bölüm { $world }-{ $level }
game-place-classic = { $world } { $level }
game-place-riddle = Bilmece { $date }
game-place-test = Deneme
game-place-replay = Tekrar
game-daily = Günlük { $date }
game-kind-voyage = Yolculuk: { $title }
game-kind-classic = Klasik: { $title }
game-kind-computer = Rakip: { $rivals }
game-kind-friends = { $players } kişilik düello
game-score = Puan { $score }
game-round = Tur { $round }, { $wins }
game-won = kazanıldı
game-lost = kaybedildi
game-first-tip = Aynı renkten üçü patlar
rival-pip = Pip
rival-nib = Nib
rival-vega = Vega
rival-bram = Bram
rival-lyra = Lyra
rival-orrin = Orrin

player-unnamed = Oyuncu
