# Machine-made from the English file of this name.

dialog-press-key = İstediğin tuşa bas. Esc iptal eder.
dialog-press-button = Kolda istediğin düğmeye bas.
dialog-use-escape = Esc olsun
typing-letters =
    1 2 3 4 5 6 7 8 9 0 -
    q w e r t y u ı|I o p ğ ü
    a s d f g h j k l ş i|İ
    z x c v b n m ö ç . : '
typing-more =
    â î û à á ã ä å ą æ
    ć č ď ð è é ê ë ę ě
    ì í ï ł ñ ń ò ó ô õ
    ø œ ř ś š ß ť þ ù ú
    ů ý ź ż ž ¿ ¡ € £
typing-letters-tab = abc
typing-more-tab = âéñ
typing-letters-label = Harfler
typing-more-label = Diğer harfler
typing-latin-label = Latin harfleri
typing-signs-label = Rakamlar ve işaretler
typing-left = İmleç sola
typing-right = İmleç sağa
typing-shift = Shift
typing-space = Boşluk
typing-erase = Sil
