# Machine-made from the English file of this name.

character-yours = あなたのキャラ
character-of = { $number }P：キャラ
character-sends = { $attack }を送る
attack-name-stones = 石
attack-name-pins = ピン
attack-name-strings = 数珠
attack-name-dust = 鱗粉
attack-name-rows = 列
attack-name-orbs = オーブ
attack-stones = 攻撃は、消せない石が数個になって届きます。
attack-pins = 攻撃の先頭はピンで、触れたものを支えます。
attack-strings = 攻撃は{ $count }個ずつの数珠になり、低く垂れ下がります。
attack-dust = 攻撃は下のほうのオーブの色を変え、ペアを崩します。
attack-rows = 攻撃はたまっていき、{ $count }個ごとに新しい列が1つ届きます。
attack-orbs = 攻撃は、ふつうのオーブの雨になって届きます。

terms-characters = キャラ
terms-pieces = ギミック
terms-chains = 連鎖反応
terms-teams = チーム戦
terms-plain = オーブのみ
terms-teams-are = { $first } 対 { $second }
terms-team = チーム{ $team }
terms-characters-about = プレイヤーごとに固有のお守りと攻撃があります。
terms-pieces-about = ボードに歯車か支点があり、新しい列にプリズムやノヴァが混ざります。ボードは全員同じです。
terms-teams-about = 4人で2対2。味方どうしは攻撃せず、ラウンドの勝利も一緒です。

plate-fires-in = 発射まで{ $seconds }秒
plate-seconds = { $seconds }秒
figures-cleared = 消した
figures-sent = 送った
figures-blocked = 相殺
figures-best-shot = 最高の1発
result-winners = { $first }と{ $second }の勝ち
network-room = ルーム{ $number }

ladder-title = 勝ち抜き戦
ladder-about = 1人用：6人のライバルと順に戦います。
game-kind-ladder = 勝ち抜き戦：{ $rival }
ladder-beaten = { $all }人中{ $count }人に勝利
ladder-next = 次：{ $name }
ladder-climbed = { $name }が頂点に立った！

pip-bout-greets = わたしだけの砲台…？だれにも向けないように、気をつけるね。
pip-bout-yields = わあ、じょうず！ずっとそっちに見とれてたの。
pip-bout-gloats = いまのが、勝ち…？とってもきれいだったぁ。
nib-bout-greets = 投げていいうえに、点までつくの？やろう、やろう、やろうっ！
nib-bout-yields = いま狙ったでしょ！それってアリ？
nib-bout-gloats = 速いが勝ち！いつだって速いが勝ちっ！
vega-bout-greets = 何でも送ってちょうだい。わたし、必ず返す主義なの。いつかはね。
vega-bout-yields = この段はあげる。あなたの時計はいただいたから。
vega-bout-gloats = 勝ちはあなたのものだったのよ。だから、いただいたの。
bram-bout-greets = 急がん。石は持ってきた。
bram-bout-yields = ふむ。割れたか。上へ行け。
bram-bout-gloats = 埋まったな。掘って出ろ。また来い。
lyra-bout-greets = この段は日当たりがいいの。わたくし、どきませんわよ。
lyra-bout-yields = ちょうど起きるところでしたの。
lyra-bout-gloats = お帰りは、足もとにお気をつけあそばせ。
orrin-bout-greets = この対戦は計算済みでございます。それでも、なさいますか？
orrin-bout-yields = これが驚きというものですか。最上段はお客様のものでございます。
orrin-bout-gloats = 予測との誤差は1発以内でございます。またの挑戦をお待ちしております。
