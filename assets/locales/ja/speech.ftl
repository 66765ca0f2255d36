# Machine-made from the English file of this name.

speech-action-previous-shot = 前の狙い
speech-action-next-shot = 次の狙い
speech-action-read-out = 読み上げ

speech-unavailable = 使用不可

speech-star = { $color }の星
speech-ceiling = 天井
speech-would-be-spent = 着地しない
speech-pops = { $count }個消える
speech-blasts = { $count }個爆破
speech-drops = { $count }個落ちる
speech-frees = 星{ $count }個救出
speech-pairs = ペアになる
speech-wins = クリア
speech-loses = 失敗
speech-turns = かたまりが回る
speech-bounces = { $count }回反射
speech-off-a-mirror = 鏡で反射

speech-aim-left = 左{ $degrees }度
speech-aim-right = 右{ $degrees }度
speech-aim-up = 真上
speech-no-shot-left = 左にほかの狙いはありません。
speech-no-shot-right = 右にほかの狙いはありません。

speech-stuck = 消えず
speech-spent = 着地せず
speech-popped = { $count }個消去
speech-blasted = { $count }個爆破
speech-dropped = { $count }個落下
speech-freed = 星{ $count }個救出

speech-go = スタート！
speech-keys = { $previous }と{ $next }で狙いを切り替え、{ $read }で盤面を読み上げます。
speech-swapped = 交換しました。
speech-undone = 1手戻しました。
speech-hint = ヒントに照準を合わせました。
speech-hint-swap = ヒントに照準を合わせました。先に交換してください。
speech-lowered = オーブが{ $count }段下がりました。
speech-arrived = オーブが{ $count }個届きました。
speech-round-won = ラウンド勝利。
speech-round-lost = ラウンド敗北。
speech-round-drawn = ラウンドは引き分け。

speech-queue = 装填：{ $loaded }。次：{ $next }。
speech-last-orb = 装填：{ $loaded }。最後のオーブです。
speech-goal-orbs = 残りオーブ{ $count }個。
speech-goal-stars = 残りの星{ $count }個。
speech-shots-left = 残り{ $count }発。
speech-ceiling-in = あと{ $count }発で天井が下がります。
speech-row-in = あと{ $count }発で新しい列が来ます。
speech-room = ラインまで{ $count }段。
speech-at-the-line = 危険：ラインまで空きがありません。
speech-lowest = 最下部のオーブ、左から：{ $orbs }。
speech-gap = 空き
speech-run = { $what }{ $count }個分
speech-and-more = 以下略
