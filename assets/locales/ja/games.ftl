# Machine-made from the English file of this name.

game-title = { $name }（{ $place }）
game-place-voyage = ステージ{ $world }-{ $level }
game-place-classic = { $world } { $level }
game-place-riddle = パズル { $date }
game-place-test = テストプレイ
game-place-replay = リプレイ
game-daily = デイリー { $date }
game-kind-voyage = 星の旅：{ $title }
game-kind-classic = クラシック：{ $title }
game-kind-computer = { $rivals }と対戦
game-kind-friends = { $players }人対戦
game-score = スコア { $score }
game-round = ラウンド{ $round }、{ $wins }
game-won = 勝ち
game-lost = 負け
game-first-tip = 同じ色を3つそろえて消そう

rival-pip = ピップ
rival-nib = ニブ
rival-vega = ベガ
rival-bram = ブラム
rival-lyra = ライラ
rival-orrin = オリン

player-unnamed = プレイヤー
