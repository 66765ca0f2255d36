# Machine-made from the English file of this name.

game-title = { $name }（{ $place }）
game-place-voyage = 关卡{ $world }-{ $level }
game-place-classic = { $world } { $level }
game-place-riddle = 谜题 { $date }
game-place-test = 试玩
game-place-replay = 回放
game-daily = 每日挑战 { $date }
game-kind-voyage = 星旅：{ $title }
game-kind-classic = 经典：{ $title }
game-kind-computer = 对战{ $rivals }
game-kind-friends = { $players }人对战
game-score = 得分 { $score }
game-round = 第{ $round }局，{ $wins }
game-won = 胜利
game-lost = 失败
game-first-tip = 三颗同色即可消除

rival-pip = 皮普
rival-nib = 尼布
rival-vega = 薇加
rival-bram = 布拉姆
rival-lyra = 莱拉
rival-orrin = 奥林

player-unnamed = 玩家
