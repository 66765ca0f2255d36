# Machine-made from the English file of this name.

dialog-press-key = 割り当てるキーを押してください。Escで中止します。
dialog-press-button = 割り当てるパッドのボタンを押してください。
dialog-use-escape = Escを使う

typing-letters =
    あ|ア か|カ さ|サ た|タ な|ナ は|ハ ま|マ や|ヤ ら|ラ わ|ワ ゃ|ャ
    い|イ き|キ し|シ ち|チ に|ニ ひ|ヒ み|ミ ゆ|ユ り|リ を|ヲ ゅ|ュ
    う|ウ く|ク す|ス つ|ツ ぬ|ヌ ふ|フ む|ム よ|ヨ る|ル ん|ン ょ|ョ
    え|エ け|ケ せ|セ て|テ ね|ネ へ|ヘ め|メ ゛ れ|レ ー っ|ッ
    お|オ こ|コ そ|ソ と|ト の|ノ ほ|ホ も|モ ゜ ろ|ロ 、 。
typing-more =
    ぁ|ァ ぃ|ィ ぅ|ゥ ぇ|ェ ぉ|ォ ゎ|ヮ ゔ|ヴ
    ゐ|ヰ ゑ|ヱ ヶ 々 ・ ～ …
    「 」 『 』 （ ） ！ ？
typing-letters-tab = かな
typing-more-tab = ぁ！
typing-letters-label = かな
typing-more-label = 小さいかなと記号
typing-latin-label = 英字
typing-signs-label = 数字と記号
typing-left = カーソルを左へ
typing-right = カーソルを右へ
typing-shift = シフト
typing-space = 空白
typing-erase = 消す
