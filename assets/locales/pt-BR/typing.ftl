# Machine-made from the English file of this name.

dialog-press-key = Aperte a tecla desejada. Esc cancela.
dialog-press-button = Aperte o botão desejado no controle.
dialog-use-escape = Usar Esc
typing-letters =
    1 2 3 4 5 6 7 8 9 0
    q w e r t y u i o p
    a s d f g h j k l ç
    z x c v b n m . : -
    á à â ã é ê í ó ô õ ú
typing-more =
    ä å ą æ ć č ď ð è ë
    ę ě ğ ì î ï ı ł ñ ń
    ò ö ø œ ř ś š ş ß ť
    þ ù û ü ů ý ź ż ž
    ¿ ¡ € £ '
typing-letters-tab = abc
typing-more-tab = äèñ
typing-letters-label = Letras
typing-more-label = Mais letras
typing-latin-label = Letras latinas
typing-signs-label = Números e sinais
typing-left = Cursor à esquerda
typing-right = Cursor à direita
typing-shift = Shift
typing-space = Espaço
typing-erase = Apagar
