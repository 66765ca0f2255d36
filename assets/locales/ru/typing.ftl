# Machine-made from the English file of this name.

dialog-press-key = Нажмите нужную клавишу. Esc — отмена.
dialog-press-button = Нажмите нужную кнопку геймпада.
dialog-use-escape = Взять Esc

typing-letters =
    1 2 3 4 5 6 7 8 9 0 -
    й ц у к е н г ш щ з х ъ
    ф ы в а п р о л д ж э
    я ч с м и т ь б ю ё .
typing-more =
    і ї є ґ ў ә ғ қ
    ң ө ұ ү һ ј љ њ
    ђ ћ џ « » — № …
typing-letters-tab = абв
typing-more-tab = іїў
typing-letters-label = Буквы
typing-more-label = Другие буквы
typing-latin-label = Латиница
typing-signs-label = Цифры и знаки
typing-left = Курсор влево
typing-right = Курсор вправо
typing-shift = Shift
typing-space = Пробел
typing-erase = Стереть
