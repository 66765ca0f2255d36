# Machine-made from the English file of this name.

charm-text = { $moment }：{ $effects }。
charm-text-if = { $moment }，若{ $conditions }：{ $effects }。
charm-and = { $first }且{ $second }
charm-then = { $first }，然后{ $second }
charm-every = 需先充能，每{ $count }发此类射击生效一次。

charm-when-hits = 撞击时
charm-when-lands = 落定时
charm-when-pops = 消除后
charm-when-falls = 彩珠掉落时
charm-when-turns = 转轮或支点转动后
charm-when-settles = 本发结束时

charm-if-bounces = { $count ->
    [1] 反弹过
   *[other] 至少反弹过{ $count }次
}
charm-if-straight = 未反弹
charm-if-off-mirror = 经镜子反弹
charm-if-color = 发射时为{ $color }
charm-if-meets-ceiling = 击中顶板
charm-if-meets-floor = 弹回底部
charm-if-meets-stone = 击中石头
charm-if-meets-anchor = 击中钉子、转轮或支点
charm-if-meets-star = 击中星星
charm-if-meets-own-color = 击中同色
charm-if-meets-other-color = 击中异色
charm-if-touches = { $count ->
    [1] 紧贴彩珠
   *[other] 紧贴至少{ $count }颗彩珠
}
charm-if-among = { $count ->
    [1] 紧贴有色彩珠
   *[other] 紧贴至少{ $count }种颜色
}
charm-if-at-wall = 紧贴墙壁
charm-if-popped = { $count ->
    [1] 有彩珠消除
   *[other] 消除至少{ $count }颗
}
charm-if-dropped = { $count ->
    [1] 有彩珠掉落
   *[other] 掉落至少{ $count }颗
}
charm-if-missed = 没有消除或掉落
charm-if-turned = 珠串转动至少{ $degrees }°
charm-if-rode = 本发随珠串转动

charm-a-prism = 棱镜
charm-a-nova = 新星
charm-a-stone = 石头

charm-pierces = { $count ->
    [1] 击穿一颗彩珠
   *[other] 击穿至多{ $count }颗彩珠
}
charm-rebounds = 弹开
charm-tunnels = 穿行到后方空位
charm-becomes = 变为{ $piece }
charm-blends = 变为所击中的颜色
charm-trades = 与击中的彩珠互换位置
charm-paints = { $reach ->
    [1] 将相邻彩珠染成自身颜色
   *[other] 将{ $reach }颗距离内的彩珠染成自身颜色
}
charm-twins = 向另一侧射出一颗分身（无护符效果）
charm-splits = 向左右{ $degrees }°各加射一颗（无护符效果）
charm-spins = 使所落的转轮或支点旋转{ $degrees }°
charm-blasts = { $reach ->
    [1] 炸掉相邻彩珠
   *[other] 炸掉{ $reach }颗距离内的一切
}
charm-sweeps = 清除同一行左右各{ $reach }颗
charm-cracks = { $count ->
    [1] 击碎一块紧贴的石头
   *[other] 击碎至多{ $count }块紧贴的石头
}
charm-unpins = { $reach ->
    [1] 击碎相邻的钉子、转轮和支点
   *[other] 击碎{ $reach }颗距离内的钉子、转轮和支点
}
charm-bursts = 震碎消除处周围的彩珠
charm-spreads = { $reach ->
    [1] 震碎消除处相邻的同色彩珠
   *[other] 震碎{ $reach }颗距离内的同色彩珠
}
charm-leaves = 在消除处留下{ $piece }
charm-strikes = { $count ->
    [1] 一颗掉落的彩珠砸碎下方彩珠
   *[other] 至多{ $count }颗掉落的彩珠砸碎下方彩珠
}
charm-returns = { $count ->
    [1] 一颗掉落的彩珠飞回凑成消除
   *[other] 至多{ $count }颗掉落的彩珠飞回凑成消除
}
charm-rams = 珠串撞碎所碰之物
charm-loads = 下一颗变为{ $piece }
charm-shots-given = 剩余发数加{ $count }
charm-shots-taken = 剩余发数减{ $count }

charm-fault = 护符 `{ $id }`：{ $cause }
charm-fault-no-id = 其 `id` 须含字母或数字
charm-fault-same-id = 前面已有护符使用此 `id`
charm-fault-too-long = 其 `{ $field }` 过长：上限为{ $most }个字符
charm-fault-no-effects = 它没有任何作用：`then` 需要一个效果
charm-fault-too-many-words = `if` 和 `then` 各最多容纳{ $most }个词
charm-fault-every-twice = `Every` 出现了两次
charm-fault-moment = `{ $word }` 不能在 `{ $moment }` 时生效，只能用于：{ $moments }
charm-warning-never = `{ $word }` 在 `{ $moment }` 时永不成立，因此护符永远不会生效
charm-fault-count = 此处须为{ $least }到{ $most }的整数
charm-fault-reach = 范围须为彩珠半径的0到{ $most }倍
read-unknown-charm = 没有这个护符：{ $cause }
read-only-charms = 关卡包中有护符，却没有可使用它们的关卡
read-too-many-charms = 关卡包中的护符过多：上限为{ $most }
read-needs-version-3 = 要在此使用 `{ $word }`，请在关卡包开头写上 `version: 3`
fault-too-many-charms = 关卡中的护符过多：上限为{ $most }

charms-title = 护符
charms-about = 每个护符每发生效一次，按此顺序。当前瞄准能触发的护符会亮起。
charms-charging = 再有{ $count }发此类射击即可充满。
charms-charged = 已充满。

speech-charms = 护符：{ $charms }。
speech-charms-key = 按{ $key }朗读其效果。
speech-wakes = 触发{ $charms }
speech-woke = 触发了{ $charms }

editor-choose-charms = 选择护符
editor-charms-given = 本关已有{ $count }个，最多{ $most }个。
editor-charm-order = 生效顺序
editor-raise-charm = 将{ $name }前移
editor-remove-charm = 移除{ $name }
editor-own-charms = 可在关卡包文件中编写自己的护符，保存后即显示在这里。
editor-reloaded = 文件已更改，已重新读取。
editor-add-to-queue = 加入队列：{ $piece }
editor-shorten-queue = 移除队列的最后一颗彩珠

name-rainbow-bank = 彩虹反弹
name-double-bank = 双重反弹
name-wet-paint = 油漆未干
name-glass-cutter = 玻璃刀
name-trick-shot = 花式一击
name-echo = 回声
name-shock-wave = 冲击波
name-ivy = 常春藤
name-scythe = 镰刀
name-powder-horn = 火药筒
name-needle = 银针
name-harpoon = 鱼叉
name-chameleon = 变色龙
name-changeling = 偷梁换柱
name-gemini = 双子
name-trident = 三叉戟
name-mole = 鼹鼠
name-high-note = 高音
name-keystone = 拱心石
name-cuckoo = 布谷鸟
name-peacemaker = 和事佬
name-wedge = 楔子
name-second-wind = 重整旗鼓
name-green-brush = 绿画笔
name-ember = 余烬
name-blue-arrow = 蓝羽箭
name-sunbeam = 阳光
name-lightning = 闪电
name-firecracker = 爆竹
name-fossil = 化石
name-dewdrop = 露珠
name-thunderhead = 雷云
name-chisel = 凿子
name-ghost = 幽灵
name-flint = 燧石
name-tremor = 地颤
name-skipping-stone = 打水漂
name-burning-glass = 聚光镜
name-quicksilver = 水银
name-silver-lining = 一线曙光
name-trampoline = 蹦床
name-crank = 曲柄
name-stowaway = 偷渡客
name-dynamo = 发电机
name-crowbar = 撬棍
name-hailstorm = 冰雹
name-swallows = 归燕
name-chain-reaction = 连锁反应
name-windfall = 意外之财
name-meteor = 陨石
name-landslide = 山崩
name-sledgehammer = 大锤
name-gorgon = 蛇发女妖
charm-chains = 能凑成消除的掉落彩珠会飞去补位，随之掉落的彩珠也是如此
charms-everyone = 所有人
