# Machine-made from the English file of this name.

charm-text = { $moment }：{ $effects }。
charm-text-if = { $moment }（{ $conditions }）：{ $effects }。
charm-and = { $first }、かつ{ $second }
charm-then = { $first }。続いて{ $second }
charm-every = チャージ式で、該当するショット{ $count }発ごとに発動。

charm-when-hits = 衝突時
charm-when-lands = 着地時
charm-when-pops = 消去後
charm-when-falls = オーブ落下時
charm-when-turns = 歯車・支点の回転後
charm-when-settles = ショット終了時

charm-if-bounces = { $count ->
    [1] 反射あり
   *[other] { $count }回以上反射
}
charm-if-straight = 反射なし
charm-if-off-mirror = 鏡で反射
charm-if-color = { $color }で発射
charm-if-meets-ceiling = 天井に命中
charm-if-meets-floor = 下まで戻った場合
charm-if-meets-stone = 石に命中
charm-if-meets-anchor = ピン・歯車・支点に命中
charm-if-meets-star = 星に命中
charm-if-meets-own-color = 同じ色に命中
charm-if-meets-other-color = 別の色に命中
charm-if-touches = { $count ->
    [1] オーブに接触
   *[other] { $count }個以上に接触
}
charm-if-among = { $count ->
    [1] 色つきオーブに接触
   *[other] { $count }色以上に接触
}
charm-if-at-wall = 壁に接触
charm-if-popped = { $count }個以上消去
charm-if-dropped = { $count }個以上落下
charm-if-missed = 消去も落下もなし
charm-if-turned = かたまりが{ $degrees }°以上回転
charm-if-rode = ショットも一緒に回転

charm-a-prism = プリズム
charm-a-nova = ノヴァ
charm-a-stone = 石

charm-pierces = { $count ->
    [1] オーブを1個貫く
   *[other] オーブを最大{ $count }個貫く
}
charm-rebounds = 跳ね返る
charm-tunnels = 奥の空きまですり抜ける
charm-becomes = { $piece }になる
charm-blends = 当たった色に変わる
charm-trades = 当たったオーブと入れ替わる
charm-paints = { $reach ->
    [1] 隣のオーブを自分の色に塗る
   *[other] 周囲{ $reach }個分を自分の色に塗る
}
charm-twins = 反対側へ分身を撃つ（お守り効果なし）
charm-splits = 左右{ $degrees }°へもう2発撃つ（お守り効果なし）
charm-spins = 着地先の歯車・支点を{ $degrees }°回す
charm-blasts = { $reach ->
    [1] 隣のオーブを爆破する
   *[other] 周囲{ $reach }個分を爆破する
}
charm-sweeps = 同じ段を左右{ $reach }個分なぎ払う
charm-cracks = { $count ->
    [1] 接する石を1個砕く
   *[other] 接する石を最大{ $count }個砕く
}
charm-unpins = { $reach ->
    [1] 隣のピン・歯車・支点を壊す
   *[other] 周囲{ $reach }個分のピン・歯車・支点を壊す
}
charm-bursts = 消えた場所のまわりのオーブを壊す
charm-spreads = { $reach ->
    [1] 消えた場所の隣の同色オーブを壊す
   *[other] 周囲{ $reach }個分の同色オーブを壊す
}
charm-leaves = 消えた跡に{ $piece }を残す
charm-strikes = { $count ->
    [1] 落ちるオーブ1個が真下のオーブを壊す
   *[other] 落ちるオーブ最大{ $count }個が真下のオーブを壊す
}
charm-returns = { $count ->
    [1] 落ちたオーブ1個が舞い戻って色をそろえる
   *[other] 落ちたオーブ最大{ $count }個が舞い戻って色をそろえる
}
charm-rams = かたまりがぶつかった相手を壊す
charm-loads = 次のオーブが{ $piece }になる
charm-shots-given = 残りショットが{ $count }発増える
charm-shots-taken = 残りショットが{ $count }発減る

charm-fault = お守り`{ $id }`：{ $cause }
charm-fault-no-id = `id`には文字か数字が必要です
charm-fault-same-id = 同じ`id`のお守りがすでにあります
charm-fault-too-long = `{ $field }`が長すぎます（上限{ $most }文字）
charm-fault-no-effects = 何も起こりません。`then`に効果が必要です
charm-fault-too-many-words = `if`と`then`に書けるのはそれぞれ最大{ $most }語です
charm-fault-every-twice = `Every`が2回あります
charm-fault-moment = `{ $word }`は`{ $moment }`では使えません。使えるタイミング：{ $moments }
charm-warning-never = `{ $word }`は`{ $moment }`では成立しないため、このお守りは発動しません
charm-fault-count = ここには{ $least }～{ $most }の整数が必要です
charm-fault-reach = 範囲はオーブ半径の0～{ $most }倍です
read-unknown-charm = そのお守りはありません：{ $cause }
read-only-charms = パックにお守りはありますが、使うステージがありません
read-too-many-charms = パックのお守りが多すぎます（上限{ $most }）
read-needs-version-3 = ここで`{ $word }`を使うにはパックの先頭に`version: 3`と書いてください
fault-too-many-charms = お守りが多すぎます（上限{ $most }）

charms-title = お守り
charms-about = それぞれ1発につき1回、この順に発動します。今の狙いで発動するものは光ります。
charms-charging = 該当するショットあと{ $count }発でチャージ完了。
charms-charged = チャージ完了。

speech-charms = お守り：{ $charms }。
speech-charms-key = { $key }で効果を読み上げます。
speech-wakes = { $charms }が発動する
speech-woke = { $charms }が発動

editor-choose-charms = お守りを選ぶ
editor-charms-given = このステージには{ $count }個あります（上限{ $most }）。
editor-charm-order = 発動順
editor-raise-charm = { $name }を前へ
editor-remove-charm = { $name }を外す
editor-own-charms = パックのファイルに自作のお守りを書けます。保存するとここに表示されます。
editor-reloaded = ファイルが変更されたため、読み込み直しました。
editor-add-to-queue = 配球に追加：{ $piece }
editor-shorten-queue = 配球の最後のオーブを削除

name-rainbow-bank = 虹のバンク
name-double-bank = ダブルバンク
name-wet-paint = ペンキ塗りたて
name-glass-cutter = ガラス切り
name-trick-shot = 曲撃ち
name-echo = こだま
name-shock-wave = 衝撃波
name-ivy = ツタ
name-scythe = 大鎌
name-powder-horn = 火薬筒
name-needle = 縫い針
name-harpoon = もり
name-chameleon = カメレオン
name-changeling = 取り替え子
name-gemini = ふたご座
name-trident = 三叉の矛
name-mole = モグラ
name-high-note = ハイトーン
name-keystone = かなめ石
name-cuckoo = カッコウ
name-peacemaker = 仲裁人
name-wedge = くさび
name-second-wind = 再起
name-green-brush = 緑の絵筆
name-ember = 残り火
name-blue-arrow = 青い矢
name-sunbeam = 日ざし
name-lightning = 稲妻
name-firecracker = 爆竹
name-fossil = 化石
name-dewdrop = 露のしずく
name-thunderhead = 雷雲
name-chisel = たがね
name-ghost = おばけ
name-flint = 火打ち石
name-tremor = 地鳴り
name-skipping-stone = 水切り石
name-burning-glass = 集光レンズ
name-quicksilver = 水銀
name-silver-lining = 希望の光
name-trampoline = トランポリン
name-crank = クランク
name-stowaway = 密航者
name-dynamo = ダイナモ
name-crowbar = バール
name-hailstorm = ひょうの嵐
name-swallows = ツバメ
name-chain-reaction = 連鎖反応
name-windfall = 棚ぼた
name-meteor = 隕石
name-landslide = 地すべり
name-sledgehammer = 大槌
name-gorgon = ゴルゴン
charm-chains = 落ちたオーブが色のそろう場所へ飛び、それで落ちたオーブも同じように飛ぶ
charms-everyone = 全員
