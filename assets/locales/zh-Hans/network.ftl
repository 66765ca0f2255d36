# Machine-made from the English file of this name.

network-host-title = 创建对战
network-host-about = 其他人选择“加入”，再选你的名字或输入地址：
network-firewall = 如果没人能加入，请在防火墙中放行 UDP 端口 { $port }。
network-port = 端口…
network-port-question = 使用哪个端口或地址？
network-start = 开始
network-open-seat = 空位
network-add-computer = 添加电脑
network-change = 更换
network-remove = 移除
network-admit = 谁能加入
network-admit-local = 仅局域网
network-admit-anyone = 任何人
network-admit-anyone-about = 任何能连接到这台电脑的人都可以加入并看到玩家的名字，包括来自互联网的人。
network-caller-is-outside = 有人从局域网之外（{ $address }）尝试加入。要允许加入，请选择“任何人”。
network-caller-other-version = 有人用其他版本的 Orbfall 尝试加入。所有人的版本必须相同。

network-role-you = 你
network-role-host = 房主
network-role-guest = 访客
network-role-computer = 电脑
network-handicap = 让步
network-handicap-much-easier = 轻松得多
network-handicap-easier = 较轻松
network-handicap-even = 均等
network-handicap-harder = 较困难
network-handicap-much-harder = 困难得多

network-join-title = 加入对战
network-looking = 正在寻找对战…
network-looking-about = 同一网络中有人选择“创建”后，对战就会显示在这里。
network-cannot-look = 此处无法搜索对战。
network-cannot-look-about = 请输入房主屏幕上显示的地址。
network-type-address = 输入地址
network-address-question = 房主的地址
network-found-players = 已有{ $count }/{ $seats }人
network-found-full = 已满
network-found-other-version = 其他版本的 Orbfall

network-guest-title = 正在加入
network-calling = 正在连接 { $host }…
network-waiting-for-host = 等待{ $name }开始对战。

network-bad-address = 找不到地址“{ $typed }”。地址形如 192.168.1.20:47613。
network-bad-port = { $typed } 不是端口。端口是1到65535的数字。
network-only-a-port = { $typed } 只是端口。请在前面加上房主的地址，如 192.168.1.20:{ $typed }。
network-port-in-use = 端口 { $port } 已被占用。
network-unusable = 无法使用 { $address }：{ $cause }。
network-nobody-there = { $address } 没有应答。请检查地址，并确认房主的防火墙放行 UDP 端口 { $port }。
network-host-other-version = 房主的 Orbfall 版本不同。双方版本必须相同。
network-refused-full = 该对战已满员。
network-refused-started = 该对战已经开始。
network-refused-removed = 你已不在该对战中。
network-host-left = 房主取消了对战。
network-host-silent = 与房主的连接已断开。
network-cancelled = 对战已取消。

network-player-left = { $name }离开了对战。
network-player-silent = 与{ $name }的连接已断开。
network-peer-left = 对方离开了对战。
network-peer-silent = 与对方的连接已断开。
network-peers-silent = 与其他玩家的连接已断开。
network-desync = 游戏不再同步，对战已中止。

lobby-waiting = 等待大厅
lobby-waiting-about = 收到设置后游戏即开始。
lobby-unreachable = 无法连接位于 { $address } 的大厅：{ $cause }
lobby-left = 大厅在发送游戏设置前断开了。
lobby-too-long = 无法读取大厅的设置：该行超过 { $size } KiB。
lobby-unreadable = 无法读取大厅的设置：{ $cause }。
lobby-host-and-join = 大厅要求游戏同时创建和加入对战。
lobby-bad-players = 大厅将人数设为{ $players }，但对战只限2到4人。
lobby-not-a-game = 大厅的文件既不是关卡也不是存档。
