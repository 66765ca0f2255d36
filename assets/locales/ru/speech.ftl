# Machine-made from the English file of this name.

speech-action-previous-shot = Пред. выстрел
speech-action-next-shot = След. выстрел
speech-action-read-out = Прочитать

speech-unavailable = недоступно

speech-star = звезда, { $color }
speech-ceiling = потолок
speech-would-be-spent = уйдёт мимо
speech-pops = лопнет { $count }
speech-blasts = взорвёт { $count }
speech-drops = сбросит { $count }
speech-frees = { $count ->
    [one] спасёт { $count } звезду
    [few] спасёт { $count } звезды
    [many] спасёт { $count } звёзд
   *[other] спасёт { $count } звезды
}
speech-pairs = составит пару
speech-wins = победа
speech-loses = поражение
speech-turns = повернёт гроздь
speech-bounces = { $count ->
    [one] { $count } отскок
    [few] { $count } отскока
    [many] { $count } отскоков
   *[other] { $count } отскока
}
speech-off-a-mirror = от зеркала

speech-aim-left = { $degrees } влево
speech-aim-right = { $degrees } вправо
speech-aim-up = прямо вверх
speech-no-shot-left = Левее других выстрелов нет.
speech-no-shot-right = Правее других выстрелов нет.

speech-stuck = ничего не лопнуло
speech-spent = мимо
speech-popped = лопнуло { $count }
speech-blasted = взорвано { $count }
speech-dropped = сброшено { $count }
speech-freed = { $count ->
    [one] спасена { $count } звезда
    [few] спасены { $count } звезды
    [many] спасено { $count } звёзд
   *[other] спасены { $count } звезды
}

speech-go = Старт!
speech-keys = { $previous } и { $next } перебирают выстрелы, { $read } читает поле.
speech-swapped = Шар сменён.
speech-undone = Выстрел отменён.
speech-hint = Пушка наведена по намёку.
speech-hint-swap = Пушка наведена по намёку. Сначала смените шар.
speech-lowered = { $count ->
    [one] Шары опустились на { $count } ряд.
    [few] Шары опустились на { $count } ряда.
    [many] Шары опустились на { $count } рядов.
   *[other] Шары опустились на { $count } ряда.
}
speech-arrived = { $count ->
    [one] Прибыл { $count } шар.
    [few] Прибыло { $count } шара.
    [many] Прибыло { $count } шаров.
   *[other] Прибыло { $count } шара.
}
speech-round-won = Раунд выигран.
speech-round-lost = Раунд проигран.
speech-round-drawn = Ничья в раунде.

speech-queue = Заряжен: { $loaded }. Следующий: { $next }.
speech-last-orb = Заряжен: { $loaded }. Это последний шар.
speech-goal-orbs = { $count ->
    [one] Осталось убрать { $count } шар.
    [few] Осталось убрать { $count } шара.
    [many] Осталось убрать { $count } шаров.
   *[other] Осталось убрать { $count } шара.
}
speech-goal-stars = { $count ->
    [one] Осталось спасти { $count } звезду.
    [few] Осталось спасти { $count } звезды.
    [many] Осталось спасти { $count } звёзд.
   *[other] Осталось спасти { $count } звезды.
}
speech-shots-left = { $count ->
    [one] В запасе { $count } выстрел.
    [few] В запасе { $count } выстрела.
    [many] В запасе { $count } выстрелов.
   *[other] В запасе { $count } выстрела.
}
speech-ceiling-in = { $count ->
    [one] Потолок опустится через { $count } выстрел.
    [few] Потолок опустится через { $count } выстрела.
    [many] Потолок опустится через { $count } выстрелов.
   *[other] Потолок опустится через { $count } выстрела.
}
speech-row-in = { $count ->
    [one] Новый ряд через { $count } выстрел.
    [few] Новый ряд через { $count } выстрела.
    [many] Новый ряд через { $count } выстрелов.
   *[other] Новый ряд через { $count } выстрела.
}
speech-room = { $count ->
    [one] Над чертой { $count } свободный ряд.
    [few] Над чертой { $count } свободных ряда.
    [many] Над чертой { $count } свободных рядов.
   *[other] Над чертой { $count } свободных ряда.
}
speech-at-the-line = Опасно: над чертой нет свободных рядов.
speech-lowest = Нижние шары слева направо: { $orbs }.
speech-gap = пусто
speech-run = { $what }, ширина { $count }
speech-and-more = и так далее
