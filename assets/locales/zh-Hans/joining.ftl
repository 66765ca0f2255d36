# Machine-made from the English file of this name.

joining-title = 一起玩
joining-voyage = 合作星旅
joining-endless = 合作无尽
joining-versus-about = 2到4人，先赢两局者胜。大量消除或掉落可把彩珠送给对手。
joining-voyage-about = 两门炮台，同一场地，共闯星旅关卡。
joining-endless-about = 两门炮台，同一场地，看你们能撑多久。
joining-start = 开始
joining-network = 联网
joining-host = 创建
joining-join = 加入

joining-sit = 入座
joining-sit-click = 点击此处
joining-sit-pad = 手柄上的{ $button }
joining-full = 座位已满

joining-free = 空位
joining-add-computer = 添加电脑
joining-leave = 离开
joining-remove = 移除
joining-you = 你
joining-hands-all = 键盘、鼠标或手柄
joining-hands-left = 左侧按键
joining-hands-right = 右侧按键
joining-hands-mouse = 鼠标
joining-hands-pad = 手柄{ $number }
joining-unplugged = 已断开
joining-aim = 瞄准
joining-novice = 新手
joining-adept = 高手
joining-master = 大师
joining-computer-of = 玩家{ $number }：电脑
joining-handicap-of = 玩家{ $number }：让步
joining-leave-of = 玩家{ $number }：离开
joining-remove-of = 玩家{ $number }：移除
joining-add-computer-of = 玩家{ $number }：添加电脑

joining-no-handicap = 无让步
joining-handicap-effect = 每{ $shots }发新增一行。承受每次攻击的{ $percent }%。

action-target = 目标
action-split-target = 左侧玩家：目标
prompt-middle-click = 中键

joining-pad-unplugged = { $name } 已断开。
joining-nameless-pad-unplugged = 手柄已断开。
joining-pad-needed = 玩家{ $number }的手柄已断开。请接上任意手柄。
joining-pad-needed-keys = 玩家{ $number }的手柄已断开。恢复前请用按键 { $keys }。
joining-pad-needed-mouse = 玩家{ $number }的手柄已断开。恢复前请用鼠标。
