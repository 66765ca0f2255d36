# Machine-made from the English file of this name.

game-title = { $name } ({ $place })
game-place-voyage = Уровень { $world }-{ $level }
game-place-classic = { $world } { $level }
game-place-riddle = Загадка { $date }
game-place-test = Проба
game-place-replay = Повтор
game-daily = Игра дня { $date }
game-kind-voyage = Странствие: { $title }
game-kind-classic = Классика: { $title }
game-kind-computer = Против: { $rivals }
game-kind-friends = Битва, игроков: { $players }
game-score = Счёт { $score }
game-round = Раунд { $round }, { $wins }
game-won = победа
game-lost = поражение
game-first-tip = Три шара одного цвета лопаются

rival-pip = Пип
rival-nib = Ниб
rival-vega = Вега
rival-bram = Брам
rival-lyra = Лира
rival-orrin = Оррин

player-unnamed = Игрок
