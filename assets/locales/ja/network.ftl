# Machine-made from the English file of this name.

network-host-title = ホスト中
network-host-about = ほかの人は「参加」からあなたの名前を選ぶか、アドレスを入力します：
network-firewall = 誰も入れないときは、ファイアウォールでUDPポート{ $port }を許可してください。
network-port = ポート…
network-port-question = どのポートかアドレスでホストしますか？
network-start = 開始
network-open-seat = 空席
network-add-computer = CPUを追加
network-change = 変更
network-remove = 外す
network-admit = 参加できる人
network-admit-local = LAN内のみ
network-admit-anyone = 誰でも
network-admit-anyone-about = このコンピューターに接続できる人は、インターネットからでも参加でき、プレイヤーの名前を見られます。
network-caller-is-outside = LANの外（{ $address }）から参加しようとした人がいます。許可するには「誰でも」を選びます。
network-caller-other-version = 別バージョンのOrbfallの人が参加しようとしました。全員同じバージョンが必要です。

network-role-you = あなた
network-role-host = ホスト
network-role-guest = ゲスト
network-role-computer = CPU
network-handicap = ハンデ
network-handicap-much-easier = かなり有利
network-handicap-easier = 有利
network-handicap-even = 互角
network-handicap-harder = 不利
network-handicap-much-harder = かなり不利

network-join-title = 対戦に参加
network-looking = 対戦を探しています…
network-looking-about = 同じネットワークの誰かが「ホスト」を選ぶと、ここに表示されます。
network-cannot-look = ここでは対戦を検索できません。
network-cannot-look-about = ホストの画面に出ているアドレスを入力してください。
network-type-address = アドレス入力
network-address-question = ホストのアドレス
network-found-players = { $count }/{ $seats }人が参加中
network-found-full = 満員
network-found-other-version = 別バージョンのOrbfall

network-guest-title = 参加中
network-calling = { $host }に接続中…
network-waiting-for-host = { $name }が対戦を始めるのを待っています。

network-bad-address = 「{ $typed }」というアドレスは見つかりません。192.168.1.20:47613のように入力してください。
network-bad-port = { $typed }はポートではありません。ポートは1～65535の数です。
network-only-a-port = { $typed }はポートだけです。192.168.1.20:{ $typed }のように、前にホストのアドレスをつけてください。
network-port-in-use = ポート{ $port }はすでに使われています。
network-unusable = { $address }を使えません：{ $cause }。
network-nobody-there = { $address }から応答がありません。アドレスと、ホストのファイアウォールがUDPポート{ $port }を通すかを確認してください。
network-host-other-version = ホストのOrbfallは別バージョンです。同じバージョンが必要です。
network-refused-full = その対戦は満員です。
network-refused-started = その対戦はもう始まっています。
network-refused-removed = その対戦の席から外されました。
network-host-left = ホストが対戦を中止しました。
network-host-silent = ホストとの接続が切れました。
network-cancelled = 対戦は中止されました。

network-player-left = { $name }が退出しました。
network-player-silent = { $name }との接続が切れました。
network-peer-left = 相手が退出しました。
network-peer-silent = 相手との接続が切れました。
network-peers-silent = ほかのプレイヤーとの接続が切れました。
network-desync = 同期がずれたため、対戦を中止しました。

lobby-waiting = ロビーを待っています
lobby-waiting-about = 設定が届くとゲームが始まります。
lobby-unreachable = { $address }のロビーに接続できません：{ $cause }
lobby-left = 設定が届く前にロビーが切断しました。
lobby-too-long = ロビーの設定を読めません：行が{ $size } KiBを超えています。
lobby-unreadable = ロビーの設定を読めません：{ $cause }。
lobby-host-and-join = ロビーがホストと参加の両方を指示しました。
lobby-bad-players = ロビーが{ $players }人を指定しましたが、対戦は2～4人用です。
lobby-not-a-game = ロビーのファイルはステージでもセーブデータでもありません。
