# Machine-made from the English file of this name.

dialog-press-key = Pulsa la tecla que quieras. Esc cancela.
dialog-press-button = Pulsa el botón del mando que quieras.
dialog-use-escape = Usar Esc
typing-letters =
    1 2 3 4 5 6 7 8 9 0
    q w e r t y u i o p
    a s d f g h j k l ñ
    z x c v b n m . : -
    á é í ó ú ü ¿ ¡ , '
typing-more =
    à â ã ä å ą æ ç ć č
    ď ð è ê ë ę ě ğ ì î
    ï ı ł ń ò ô õ ö ø œ
    ř ś š ş ß ť þ ù û ů
    ý ź ż ž « » € £
typing-letters-tab = abc
typing-more-tab = àçö
typing-letters-label = Letras
typing-more-label = Más letras
typing-latin-label = Letras latinas
typing-signs-label = Cifras y signos
typing-left = Cursor a la izquierda
typing-right = Cursor a la derecha
typing-shift = Mayús
typing-space = Espacio
typing-erase = Borrar
