# Machine-made from the English file of this name.

menu-more = 更多
menu-logbook = 日志
door-expedition = 每次都是新远征
door-voyage = 点亮七个世界

count-moons = 月亮 { $count }/{ $all }
lesson-moons-text = 在标准发数内过关可得三个月亮，以已知最少发数过关可得王冠。没有时间限制，关闭窗口也不会丢失进度。
records-voyage-moons = 星旅月亮
records-classic-moons = 经典月亮
records-crowns = 王冠
ending-all-moons = { $all }个月亮全都归你了。感谢游玩。
ending-some-moons = 你已得到{ $earned }个月亮，还有{ $left }个在等着你。感谢游玩。
best-win = 最佳：{ $win }
crown = 王冠
crown-in = { $count }发过关可得王冠
crown-matched = 获得王冠！已知没有更少发数的解法。
crown-beaten = 你打破了{ $count }发的已知最佳纪录！

win-feats = 妙招
win-count = （{ $count }）
lesson-feats = 巧用妙招
lesson-feats-text = 借墙命中、摆动、连锁和大掉落会让这一发的全部得分成倍增加。关卡排名先比谁的发数少，再比得分。

settings-bold-symbols = 加粗颜色符号
settings-lamp = 颜色指示灯

constellation-key = 钥匙座
cabinet-wants = 再得{ $count }个月亮即可开启

story-1-opens = 有人把我的星星装进了玻璃里。咱们走一趟？
story-1-ends = 飞起来喽！我都忘了它还有条尾巴。哪天你要去远征，就把这个带上吧。
story-2-opens = 石头不会爆。好在新星会。
story-2-ends = 它十一年前就该回来了。这事我就不提了。这是它路过时掉下的。
story-3-opens = 脚步轻些。这里的一切都悬在一根钉子上。
story-3-ends = 它只在夜里才有精神，跟我一样。这是我在花根间找到的。
story-4-opens = 那只英俊的猫头鹰是我。瞄准时绕开他。
story-4-ends = 那么多镜子，它还是一心往月亮上扑。它给你留了样东西。
story-5-opens = 一切都会转回来的。等着就是。
story-5-ends = 听，整片天空都在滴答作响。瞧，多出来一个零件。每回都要多出一个。
story-6-opens = 每一发都掂量掂量。老天可是要过秤的。
story-6-ends = 总算平了，一根羽毛都不差。说来也巧，那根是我的。这是你应得的。
story-7-opens = 都是我自己出的题。最后一道我一直没解开。
story-7-ends = 原来是这么解的。钥匙你留着吧。我再没什么要锁起来的了。
passage-gift = 已在远征中解锁

name-the-cabinet = 珍奇柜
name-odd-earrings = 不成对的耳环
name-a-fired-nova-bursts-a-prism = 射出的新星会爆炸，棱镜能配任何颜色，石头则会留下。
name-jewelled-egg = 宝石彩蛋
name-charms-bend-the-rules-this-one = 护符能改变规则。这一枚能让彩珠穿过石头，到达下一个空位。
name-homing-doves = 归巢信鸽
name-serpent = 长蛇
name-leyden-jar = 莱顿瓶
name-seahorses = 海马
name-a-fired-prism-pops-each-colour = 射出的棱镜会消除它碰到的每种颜色。
name-skeleton-key = 万能钥匙
name-beanstalk = 魔豆藤
name-peacock = 孔雀
name-pinocchio = 匹诺曹
name-metronome = 节拍器
name-a-nova-that-swings-into-any = 新星摆到任何彩珠上都会爆炸。
name-airship = 飞艇
