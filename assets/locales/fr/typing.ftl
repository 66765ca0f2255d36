# Machine-made from the English file of this name.

dialog-press-key = Appuyez sur la touche voulue. Échap annule.
dialog-press-button = Appuyez sur le bouton voulu de la manette.
dialog-use-escape = Choisir Échap
typing-letters =
    1 2 3 4 5 6 7 8 9 0
    a z e r t y u i o p
    q s d f g h j k l m
    w x c v b n ' - . :
    é è ê ë à â ç î ï ô ù û
typing-more =
    œ æ ü ÿ á ã ä å ą ć č
    ď ð ę ě ğ ì í ı ł ñ ń
    ò ó õ ö ø ř ś š ş ß ť
    þ ú ů ý ź ż ž ¿ ¡
    « » € £
typing-letters-tab = abc
typing-more-tab = œäñ
typing-letters-label = Lettres
typing-more-label = Autres lettres
typing-latin-label = Lettres latines
typing-signs-label = Chiffres et signes
typing-left = Curseur à gauche
typing-right = Curseur à droite
typing-shift = Maj
typing-space = Espace
typing-erase = Effacer
