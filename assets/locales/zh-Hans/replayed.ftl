# Machine-made from the English file of this name.

daily-title = 每日挑战
door-daily = 新远征与新谜题
door-together = 对战、天梯、合作
day-place = 盘面{ $board }/{ $count }
day-lesson = 只有一重天，所有人的盘面和选项都相同。尽量省下发数。
day-won = 今日的天空归你了
daily-tries = 尝试{ $count }次
daily-best-try = 你的最佳尝试
daily-on-to-run = 前往每日远征
daily-on-to-riddle = 前往谜题
daily-new-to-you = 初次见面
riddle-monday = 轻松起步
riddle-tuesday = 更进一步
riddle-wednesday = 发射机关
riddle-thursday = 一个护符
riddle-friday = 算准四发
riddle-saturday = 本周最难
riddle-sunday = 压轴好戏

stage-number = 阶段{ $stage }
stage-next-in = { $count }发后进入下一阶段
hud-stage-in = 距阶段{ $stage }
hud-best-yet = 个人新高
stage-brings = 新增：{ $things }
stage-more-colors = 多一种颜色
stage-quicker = 新行更快
stage-no-charm = 都不要
scores-earlier-endless = 无尽（无阶段）
speech-machine = 场上新出现：{ $piece }。
fault-feed = 无法生成预定要加入的行
