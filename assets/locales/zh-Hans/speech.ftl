# Machine-made from the English file of this name.

speech-action-previous-shot = 上一个落点
speech-action-next-shot = 下一个落点
speech-action-read-out = 朗读

speech-unavailable = 不可用

speech-star = { $color }星星
speech-ceiling = 顶板
speech-would-be-spent = 不会落定
speech-pops = 消除{ $count }颗
speech-blasts = 炸掉{ $count }颗
speech-drops = 掉落{ $count }颗
speech-frees = 解救{ $count }颗星星
speech-pairs = 凑成一对
speech-wins = 获胜
speech-loses = 失败
speech-turns = 转动珠串
speech-bounces = 反弹{ $count }次
speech-off-a-mirror = 经镜子反弹

speech-aim-left = 向左{ $degrees }度
speech-aim-right = 向右{ $degrees }度
speech-aim-up = 正上方
speech-no-shot-left = 左边没有其他落点了。
speech-no-shot-right = 右边没有其他落点了。

speech-stuck = 没有消除
speech-spent = 没有落定
speech-popped = 消除了{ $count }颗
speech-blasted = 炸掉了{ $count }颗
speech-dropped = 掉落了{ $count }颗
speech-freed = 解救了{ $count }颗星星

speech-go = 开始！
speech-keys = { $previous }和{ $next }切换落点，{ $read }朗读盘面。
speech-swapped = 已交换。
speech-undone = 已撤销一发。
speech-hint = 炮台已对准提示位置。
speech-hint-swap = 炮台已对准提示位置。请先交换。
speech-lowered = 彩珠下降了{ $count }行。
speech-arrived = 来了{ $count }颗彩珠。
speech-round-won = 本局获胜。
speech-round-lost = 本局失利。
speech-round-drawn = 本局打平。

speech-queue = 当前：{ $loaded }。下一颗：{ $next }。
speech-last-orb = 当前：{ $loaded }。这是最后一颗。
speech-goal-orbs = 还需清除{ $count }颗彩珠。
speech-goal-stars = 还需解救{ $count }颗星星。
speech-shots-left = 剩余{ $count }发。
speech-ceiling-in = { $count }发后顶板下降。
speech-row-in = { $count }发后出现新行。
speech-room = 红线上方还有{ $count }个空行。
speech-at-the-line = 危险：红线上方没有空行了。
speech-lowest = 最低处的彩珠，从左到右：{ $orbs }。
speech-gap = 空隙
speech-run = { $what }宽{ $count }格
speech-and-more = 等等
