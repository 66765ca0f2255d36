# Machine-made from the English file of this name.

plate-rounds = { $count }ラウンド勝利
plate-target = { $name }を攻撃
fight-blocked = 相殺 { $count }
fight-out = 脱落
fight-left = 退出
fight-get-ready = よーい

style-pip = のんびり屋で、悪気はない
style-nib = まず撃って、あとで狙う
style-vega = 堅実で、必ずやり返す
style-bram = 遅いが、首位への大量落下が好き
style-lyra = 素早く、きれいな盤面を狙う
style-orrin = 正確で、弱った相手にとどめ
