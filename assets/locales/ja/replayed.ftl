# Machine-made from the English file of this name.

daily-title = デイリー
door-daily = 新しい遠征とパズル
door-together = 対戦・勝ち抜き・協力
day-place = ボード{ $board }/{ $count }
day-lesson = 空は1つ。ボードも候補も全員同じです。できるだけ弾を残しましょう。
day-won = この日の空を制覇！
daily-tries = 挑戦{ $count }回
daily-best-try = 自己ベスト
daily-on-to-run = デイリー遠征へ
daily-on-to-riddle = パズルへ
daily-new-to-you = 初登場
riddle-monday = まずは肩ならし
riddle-tuesday = ちょっと難しく
riddle-wednesday = ギミックを撃つ
riddle-thursday = お守り1つ
riddle-friday = 4手先を読む
riddle-saturday = 今週の最難問
riddle-sunday = とっておき

stage-number = フェーズ{ $stage }
stage-next-in = 次のフェーズまであと{ $count }発
hud-stage-in = フェーズ{ $stage }まで
hud-best-yet = 自己ベスト
stage-brings = 追加：{ $things }
stage-more-colors = 色が1つ増える
stage-quicker = 列が速くなる
stage-no-charm = 選ばない
scores-earlier-endless = エンドレス（フェーズなし）
speech-machine = フィールドに{ $piece }が登場しました。
fault-feed = 追加される予定の列を生成できません
