# Machine-made from the English file of this name.

character-yours = 你的角色
character-of = 玩家{ $number }：角色
character-sends = 送出{ $attack }
attack-name-stones = 石头
attack-name-pins = 钉子
attack-name-strings = 珠串
attack-name-dust = 鳞粉
attack-name-rows = 整行
attack-name-orbs = 彩珠
attack-stones = 攻击化为几块无法消除的石头。
attack-pins = 攻击由一枚钉子打头，它会挂住碰到的一切。
attack-strings = 攻击每{ $count }颗连成一串，低低垂下。
attack-dust = 攻击会改变低处彩珠的颜色，拆散同色对子。
attack-rows = 攻击会累积，每满{ $count }颗就送去一整行。
attack-orbs = 攻击化为一阵普通彩珠雨。

terms-characters = 角色
terms-pieces = 机关
terms-chains = 连锁反应
terms-teams = 组队
terms-plain = 普通彩珠
terms-teams-are = { $first } 对 { $second }
terms-team = { $team }队
terms-characters-about = 每位玩家都有自己的护符和攻击方式。
terms-pieces-about = 盘面上有转轮或支点，新行会带来棱镜和新星。所有人的盘面相同。
terms-teams-about = 四名玩家，二对二。队友互不攻击，共同赢下一局。

plate-fires-in = { $seconds }秒后发射
plate-seconds = { $seconds }秒
figures-cleared = 消除
figures-sent = 送出
figures-blocked = 抵消
figures-best-shot = 最佳一发
result-winners = { $first }和{ $second }获胜
network-room = 房间{ $number }

ladder-title = 天梯
ladder-about = 单人模式：依次迎战六位对手。
game-kind-ladder = 天梯：{ $rival }
ladder-beaten = 已击败{ $count }/{ $all }
ladder-next = 下一位：{ $name }
ladder-climbed = { $name }登上了天梯之巅！

pip-bout-greets = 我自己的炮台呀？我会尽量不对着别人的。
pip-bout-yields = 呀，真厉害！我一直在看你那边呢。
pip-bout-gloats = 这就是赢了吗？真好看呀。
nib-bout-greets = 能扔东西，还给记分？冲冲冲！
nib-bout-yields = 你瞄准了！还能这样？
nib-bout-gloats = 越快越好！永远越快越好！
vega-bout-greets = 想送什么尽管送。我向来有借有还，早晚的事。
vega-bout-yields = 这一阶归你。你的表归我了。
vega-bout-gloats = 胜利本来是你的，所以我顺走了。
bram-bout-greets = 不急。带了石头。
bram-bout-yields = 嗯。裂了。上去吧。
bram-bout-gloats = 埋了。刨出来。再来。
lyra-bout-greets = 这一阶晒得到太阳。本小姐不挪窝。
lyra-bout-yields = 反正本小姐也正要起身。
lyra-bout-gloats = 下去的时候，当心台阶。
orrin-bout-greets = 此局在下已推算完毕。阁下仍要走个过场吗？
orrin-bout-yields = 原来这便是惊讶的滋味。最高一阶归阁下了。
orrin-bout-gloats = 与在下的预测相差不过一发。恭候阁下再试。
