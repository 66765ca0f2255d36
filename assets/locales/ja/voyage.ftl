# Machine-made from the English file of this name.

menu-more = その他
menu-logbook = 日誌
door-expedition = 毎回ちがう遠征へ
door-voyage = 7つのワールドに光を

count-moons = 月 { $count }/{ $all }
lesson-moons-text = パー以内でクリアすると月が3つ、知られている最少の弾数なら王冠がもらえます。時間制限はなく、ウィンドウを閉じても何も失われません。
records-voyage-moons = 星の旅の月
records-classic-moons = クラシックの月
records-crowns = 王冠
ending-all-moons = { $all }個の月をすべて集めました。遊んでくれてありがとう。
ending-some-moons = 集めた月は{ $earned }個。あと{ $left }個がどこかで待っています。遊んでくれてありがとう。
best-win = ベスト：{ $win }
crown = 王冠
crown-in = { $count }発で王冠
crown-matched = 王冠獲得！これより少ない弾数の記録はありません。
crown-beaten = これまでの最少記録、{ $count }発を破りました！

win-feats = ワザ
win-count = （{ $count }）
lesson-feats = ワザを決めよう
lesson-feats-text = バンクショット、スイング、連鎖、大量落下で、そのショットの得点すべてに倍率がかかります。ステージの順位は弾数の少なさ、次にスコアで決まります。

settings-bold-symbols = 色の記号を強調
settings-lamp = 色ランプ

constellation-key = かぎ座
cabinet-wants = 月があと{ $count }個で開放

story-1-opens = 誰かがわしの星をガラスに詰めおった。では、行こうかね。
story-1-ends = そら、揚がった！しっぽがあるのを忘れておったよ。いつか遠征に出るなら、これを持っておいき。
story-2-opens = 石ははじけん。さいわい、ノヴァははじける。
story-2-ends = 十一年前に戻るはずだったんだがね。まあ、言わずにおこう。通りがけに、これを落としていったよ。
story-3-opens = そっとお歩き。ここでは何もかもピン一本が頼りでね。
story-3-ends = 夜にしか開かんのだよ、わしの目と同じでね。根もとでこれを見つけたよ。
story-4-opens = あの男前のフクロウはわしだ。よけて狙っておくれ。
story-4-ends = これだけ鏡があっても、やはり月へ飛んでいくんだねえ。おまえさんに置きみやげがあるよ。
story-5-opens = 何でもまた巡ってくる。待つことだよ。
story-5-ends = お聞き、空じゅうがチクタクいっておる。おや、部品がひとつ余った。いつもひとつ余るんだ。
story-6-opens = 一発ずつ、よく量ることだ。空はきっちり量るからね。
story-6-ends = やっと釣り合った、羽根一枚の狂いもない。ちなみに、わしの羽根だがね。これはごほうびだよ。
story-7-opens = わしの作ったパズルだ。最後のは解けたためしがない。
story-7-ends = なるほど、そう解くのかい。鍵は持っておいき。しまっておくものは、もう何もないからね。
passage-gift = 遠征用に開放

name-the-cabinet = 驚異の部屋
name-odd-earrings = ふぞろいの耳飾り
name-a-fired-nova-bursts-a-prism = 撃ったノヴァは爆発し、プリズムはどの色にも合い、石はその場に残る。
name-jewelled-egg = 宝石の卵
name-charms-bend-the-rules-this-one = お守りはルールを曲げる。これは石をすり抜けて、次のすき間まで届くよ。
name-homing-doves = 伝書バト
name-serpent = 大蛇
name-leyden-jar = ライデン瓶
name-seahorses = タツノオトシゴ
name-a-fired-prism-pops-each-colour = 撃ったプリズムは、触れた色をすべて消す。
name-skeleton-key = 万能の鍵
name-beanstalk = 豆の木
name-peacock = クジャク
name-pinocchio = ピノキオ
name-metronome = メトロノーム
name-a-nova-that-swings-into-any = 揺れたノヴァは、どのオーブにぶつかっても爆発する。
name-airship = 飛行船
