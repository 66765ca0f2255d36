# Machine-made from the English file of this name.

joining-title = Вместе
joining-voyage = В путь вдвоём
joining-endless = Марафон вдвоём
joining-versus-about = От двух до четырёх игроков, до двух побед. Большие группы и обвалы шлют шары сопернику.
joining-voyage-about = Две пушки на одном поле, по уровням Странствия.
joining-endless-about = Две пушки на одном поле, пока вы оба держитесь.
joining-start = Старт
joining-network = По сети
joining-host = Создать
joining-join = Войти

joining-sit = Займите место
joining-sit-click = Щёлкните здесь
joining-sit-pad = { $button } на геймпаде
joining-full = Все места заняты

joining-free = Свободно
joining-add-computer = Добавить бота
joining-leave = Выйти
joining-remove = Убрать
joining-you = Вы
joining-hands-all = Клавиши, мышь, геймпад
joining-hands-left = Клавиши слева
joining-hands-right = Клавиши справа
joining-hands-mouse = Мышь
joining-hands-pad = Геймпад { $number }
joining-unplugged = Отключён
joining-aim = Прицел
joining-novice = Новичок
joining-adept = Знаток
joining-master = Мастер
joining-computer-of = Игрок { $number }: компьютер
joining-handicap-of = Игрок { $number }: фора
joining-leave-of = Игрок { $number }: выйти
joining-remove-of = Игрок { $number }: убрать
joining-add-computer-of = Игрок { $number }: добавить бота

joining-no-handicap = Без форы
joining-handicap-effect = { $shots ->
    [one] Новый ряд раз в { $shots } выстрел. Получает { $percent }% каждой атаки.
    [few] Новый ряд раз в { $shots } выстрела. Получает { $percent }% каждой атаки.
    [many] Новый ряд раз в { $shots } выстрелов. Получает { $percent }% каждой атаки.
   *[other] Новый ряд раз в { $shots } выстрела. Получает { $percent }% каждой атаки.
}

action-target = Цель
action-split-target = Левый игрок: цель
prompt-middle-click = Щелчок колесом

joining-pad-unplugged = Геймпад { $name } отключён.
joining-nameless-pad-unplugged = Геймпад отключён.
joining-pad-needed = Геймпад игрока { $number } отключён. Подключите любой.
joining-pad-needed-keys = Геймпад игрока { $number } отключён. Пока его нет, работают клавиши { $keys }.
joining-pad-needed-mouse = Геймпад игрока { $number } отключён. Пока его нет, работает мышь.
