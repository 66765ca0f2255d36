# Machine-made from the English file of this name.

dialog-press-key = Drücke die Taste dafür. Esc bricht ab.
dialog-press-button = Drücke die Pad-Taste dafür.
dialog-use-escape = Esc nehmen
typing-letters =
    1 2 3 4 5 6 7 8 9 0 ß|ẞ
    q w e r t z u i o p ü
    a s d f g h j k l ö ä
    y x c v b n m . : ' -
typing-more =
    à á â ã å ą æ ç ć č ď
    ð è é ê ë ę ě ğ ì í î
    ï ı ł ñ ń ò ó ô õ ø œ
    ř ś š ş ť þ ù ú û ů ý
    ź ż ž „ “ ¿ ¡ § € £
typing-letters-tab = abc
typing-more-tab = àéñ
typing-letters-label = Buchstaben
typing-more-label = Weitere Buchstaben
typing-latin-label = Lateinische Buchstaben
typing-signs-label = Ziffern und Zeichen
typing-left = Cursor links
typing-right = Cursor rechts
typing-shift = Umsch.
typing-space = Leer
typing-erase = Löschen
