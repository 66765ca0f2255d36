# Machine-made from the English file of this name.

joining-title = みんなで
joining-voyage = 協力 星の旅
joining-endless = 協力エンドレス
joining-versus-about = 2～4人で2ラウンド先取。たくさん消したり落としたりすると、相手にオーブを送れます。
joining-voyage-about = 1つのフィールドに2つの砲台。星の旅のステージを進みます。
joining-endless-about = 1つのフィールドに2つの砲台。ふたりでどこまで粘れるかな？
joining-start = 開始
joining-network = ネットワーク
joining-host = ホスト
joining-join = 参加

joining-sit = エントリー
joining-sit-click = ここをクリック
joining-sit-pad = パッドの{ $button }
joining-full = 満員です

joining-free = 空席
joining-add-computer = CPUを追加
joining-leave = 抜ける
joining-remove = 外す
joining-you = あなた
joining-hands-all = キー/マウス/パッド
joining-hands-left = 左側のキー
joining-hands-right = 右側のキー
joining-hands-mouse = マウス
joining-hands-pad = パッド{ $number }
joining-unplugged = 未接続
joining-aim = 狙う
joining-novice = 初級
joining-adept = 中級
joining-master = 上級
joining-computer-of = プレイヤー{ $number }：CPU
joining-handicap-of = プレイヤー{ $number }：ハンデ
joining-leave-of = プレイヤー{ $number }：抜ける
joining-remove-of = プレイヤー{ $number }：外す
joining-add-computer-of = プレイヤー{ $number }：CPUを追加

joining-no-handicap = ハンデなし
joining-handicap-effect = { $shots }発ごとに新しい列。攻撃の{ $percent }%を受けます。

action-target = 標的
action-split-target = 左の人：標的
prompt-middle-click = 中クリック

joining-pad-unplugged = { $name }の接続が切れました。
joining-nameless-pad-unplugged = パッドの接続が切れました。
joining-pad-needed = プレイヤー{ $number }のパッドが外れています。どれかパッドをつないでください。
joining-pad-needed-keys = プレイヤー{ $number }のパッドが外れています。戻るまでは{ $keys }キーで操作します。
joining-pad-needed-mouse = プレイヤー{ $number }のパッドが外れています。戻るまではマウスで操作します。
