# Machine-made from the English file of this name.

hud-par = 标准{ $par }发
hud-with-help = 有辅助
hud-score = 得分
hud-new-row-in = 新行倒数
hud-ceiling-in = 顶板倒数
hud-shots-left = 剩余发数
hud-shots = 发数
hud-stars-freed = 解救星星
hud-left = 剩余
hud-shots-and-par = 发数/标准
hud-fraction = { $count }/{ $all }
hud-no-orb = 空
hud-points-gained = +{ $points }
hud-spent = 作废

feat-bank = 借墙命中
feat-ricochet = 镜面反弹
feat-big-drop = 大掉落
feat-swing = 摆动
feat-chain = 连锁
feat-run = 三连消

plate-player = 玩家{ $number }
plate-pressure = { $label } { $shots }
plate-incoming = { $count }颗彩珠来袭
play-draw = 平局
play-round-won = 本局获胜
play-round-lost = 本局失利
play-round = 第{ $round }局

play-edit = 编辑
play-swap-first = 先交换
pause-resume = 继续
pause-restart = 重来
pause-menu = 菜单
pause-leave = 离开
pause-still-on = 仍在进行
pause-no-pause = 联网对战不会暂停
pause-title = 已暂停
pause-play-time = 游戏时长 { $time }
play-map = 地图
play-days = 日历
play-replay = 回放
play-scores = 排行
play-skip = 跳过
play-show-the-way = 演示解法

loss-game-over = 游戏结束
loss-out-of-shots = 发数用完
loss-out-of-room = 没有空间了
loss-past-the-line = 有彩珠越过了红线。
loss-last-orb = 这是最后一颗彩珠。
loss-try-again = 再试一次
loss-few-stars-left = { $all }颗星星只差{ $count }颗！
loss-stars-left = { $all }颗星星还剩{ $count }颗。
loss-few-orbs-left = { $all }颗彩珠只差{ $count }颗！
loss-orbs-left = { $all }颗彩珠还剩{ $count }颗。

win-last-level = 晴空万里！
win-solved = 解开了！
win-cleared = 过关！
win-play-again = 再玩一次
win-next-level = 下一关
win-times = ×{ $count }
win-par = 标准{ $par }发

result-back-to-editing = 返回编辑
result-high-score = 新纪录！
result-with-help = 用了撤销或提示，不计入排行榜
result-you-win = 你赢了！
result-rematch = 再战
result-rival-left = 其他玩家已离开
result-waiting = 等待其他玩家…
result-place = 排行榜第{ $place }名
result-bronze = 铜牌：{ $name }
result-silver = 银牌：{ $name }
result-gold = 金牌：{ $name }
result-winner = { $name }获胜
