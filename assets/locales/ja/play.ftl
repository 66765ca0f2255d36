# Machine-made from the English file of this name.

hud-par = パー{ $par }
hud-with-help = 補助あり
hud-score = スコア
hud-new-row-in = 次の列まで
hud-ceiling-in = 天井降下まで
hud-shots-left = 残り弾数
hud-shots = ショット
hud-stars-freed = 助けた星
hud-left = 残り
hud-shots-and-par = 弾数/パー
hud-fraction = { $count }/{ $all }
hud-no-orb = なし
hud-points-gained = +{ $points }
hud-spent = ロスト

feat-bank = バンクショット
feat-ricochet = 跳弾
feat-big-drop = 大量落下
feat-swing = スイング
feat-chain = 連鎖
feat-run = 3連続

plate-player = { $number }P
plate-pressure = { $label } { $shots }
plate-incoming = オーブ{ $count }個が接近中
play-draw = 引き分け
play-round-won = ラウンド勝利
play-round-lost = ラウンド敗北
play-round = ラウンド{ $round }

play-edit = 編集
play-swap-first = 先に交換
pause-resume = 再開
pause-restart = 最初から
pause-menu = メニュー
pause-leave = 退出
pause-still-on = 対戦中
pause-no-pause = ネット対戦は一時停止しません
pause-title = ポーズ中
pause-play-time = プレイ時間 { $time }
play-map = マップ
play-days = 日付
play-replay = リプレイ
play-scores = スコア
play-skip = スキップ
play-show-the-way = お手本を見る

loss-game-over = ゲームオーバー
loss-out-of-shots = 弾切れ
loss-out-of-room = ラインオーバー
loss-past-the-line = オーブが赤いラインを越えました。
loss-last-orb = 最後のオーブでした。
loss-try-again = リトライ
loss-few-stars-left = 星は{ $all }個中、あとたった{ $count }個！
loss-stars-left = 星は{ $all }個中、あと{ $count }個。
loss-few-orbs-left = オーブは{ $all }個中、あとたった{ $count }個！
loss-orbs-left = オーブは{ $all }個中、あと{ $count }個。

win-last-level = 空が晴れわたった！
win-solved = 解けた！
win-cleared = クリア！
win-play-again = もう一度
win-next-level = 次へ
win-times = ×{ $count }
win-par = パー{ $par }

result-back-to-editing = 編集に戻る
result-high-score = ハイスコア更新！
result-with-help = 「戻す」かヒントを使ったため、ハイスコア対象外
result-you-win = あなたの勝ち！
result-rematch = 再戦
result-rival-left = ほかの人は退出しました
result-waiting = ほかの人を待っています…
result-place = ハイスコア{ $place }位
result-bronze = 銅メダル：{ $name }
result-silver = 銀メダル：{ $name }
result-gold = 金メダル：{ $name }
result-winner = { $name }の勝ち
