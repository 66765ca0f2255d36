# Dialogs that ask for a key, a button or a line of text.

## Changing a control. The dialog's title is the action, such as "Aim left".

dialog-press-key = Press the key for it. Esc cancels.
dialog-press-button = Press the pad button for it.
# A button that gives the action to the Esc key, since pressing that key cancels.
dialog-use-escape = Use Esc

## The keyboard on the screen. Do not translate its rows: lay out your language's own keyboard.
##
## Each line is a row, from left to right in every language. Put a space between keys. There is room for 5 rows of 12
## keys, and no key may come twice on a page. A row cannot start with . [ or *, and no key can be a curly bracket.
##
## Write small letters: Shift gives their capitals. Where Shift should give something else, write both with a bar
## between them, as in あ|ア or ㅂ|ㅃ. Hangul letters (ㄱ, ㅏ) join into syllables as they are typed, and the keys ゛ and ゜
## voice the kana before them.
##
## The game adds a page of digits and ASCII signs, and a page of a to z if your first page lacks any of those.

# The page that the keyboard opens on.
typing-letters =
    1 2 3 4 5 6 7 8 9 0
    q w e r t y u i o p
    a s d f g h j k l -
    z x c v b n m . : '
# A second page, for rarer letters, small kana, your own punctuation or the letters of foreign names.
typing-more =
    à á â ã ä å ą æ ç ć č
    ď ð è é ê ë ę ě ğ ì í
    î ï ı ł ñ ń ò ó ô õ ö
    ø œ ř ś š ş ß ť þ ù ú
    û ü ů ý ź ż ž ¿ ¡ € £

# The tabs of those two pages: a sample of up to three narrow letters, or two wide ones.
typing-letters-tab = abc
typing-more-tab = àéñ

# What a screen reader calls the tabs.
typing-letters-label = Letters
typing-more-label = More letters
typing-latin-label = Latin letters
typing-signs-label = Digits and signs

# What a screen reader calls the arrows that move the text cursor.
typing-left = Cursor left
typing-right = Cursor right

# Keys, with room for about seven letters. Erase takes away the letter before the cursor.
typing-shift = Shift
typing-space = Space
typing-erase = Erase
