# Machine-made from the English file of this name.

dialog-press-key = Naciśnij klawisz. Esc anuluje.
dialog-press-button = Naciśnij przycisk pada.
dialog-use-escape = Użyj Esc
typing-letters =
    1 2 3 4 5 6 7 8 9 0
    q w e r t y u i o p
    a s d f g h j k l -
    z x c v b n m . : '
    ą ć ę ł ń ó ś ź ż ,
typing-more =
    à á â ã ä å æ ç č ď
    ð è é ê ë ě ğ ì í î
    ï ı ñ ò ô õ ö ø œ ř
    š ş ß ť þ ù ú û ü ů
    ý ž „ ” ¿ ¡ € £
typing-letters-tab = abc
typing-more-tab = àéñ
typing-letters-label = Litery
typing-more-label = Więcej liter
typing-latin-label = Litery łacińskie
typing-signs-label = Cyfry i znaki
typing-left = Kursor w lewo
typing-right = Kursor w prawo
typing-shift = Shift
typing-space = Spacja
typing-erase = Usuń
