# Machine-made from the English file of this name.

dialog-press-key = 请按下要设置的按键。按 Esc 取消。
dialog-press-button = 请按下要设置的手柄按钮。
dialog-use-escape = 使用 Esc

typing-letters =
    1 2 3 4 5 6 7 8 9 0
    q w e r t y u i o p
    a s d f g h j k l -
    z x c v b n m . : '
typing-more =
    ， 。 、 ？ ！ ： ； · … —
    “ ” ‘ ’ （ ） 《 》 【 】
    ā á ǎ à ē é ě è ī í ǐ ì
    ō ó ǒ ò ū ú ǔ ù ü ¥
typing-letters-tab = abc
typing-more-tab = ，。
typing-letters-label = 字母
typing-more-label = 标点和拼音字母
typing-latin-label = 拉丁字母
typing-signs-label = 数字和符号
typing-left = 光标左移
typing-right = 光标右移
typing-shift = 大写
typing-space = 空格
typing-erase = 删除
