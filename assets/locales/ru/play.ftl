# Machine-made from the English file of this name.

hud-par = Норма { $par }
hud-with-help = С помощью
hud-score = Счёт
hud-new-row-in = До ряда
hud-ceiling-in = До спуска
hud-shots-left = В запасе
hud-shots = Выстрелы
hud-stars-freed = Спасено звёзд
hud-left = Запас
hud-shots-and-par = Выстр./норма
hud-fraction = { $count }/{ $all }
hud-no-orb = пусто
hud-points-gained = +{ $points }
hud-spent = Мимо

feat-bank = От борта
feat-ricochet = Рикошет
feat-big-drop = Обвал
feat-swing = Мах
feat-chain = Цепочка
feat-run = Три подряд

plate-player = Игрок { $number }
plate-pressure = { $label } { $shots }
plate-incoming = { $count ->
    [one] на подходе { $count } шар
    [few] на подходе { $count } шара
    [many] на подходе { $count } шаров
   *[other] на подходе { $count } шара
}
play-draw = Ничья
play-round-won = Раунд выигран
play-round-lost = Раунд проигран
play-round = Раунд { $round }

play-edit = Правка
play-swap-first = Смените шар
pause-resume = Дальше
pause-restart = Заново
pause-menu = Меню
pause-leave = Выйти
pause-still-on = Игра идёт
pause-no-pause = В сетевом матче паузы нет
pause-title = Пауза
pause-play-time = Время игры { $time }
play-map = Карта
play-days = Дни
play-replay = Повтор
play-scores = Рекорды
play-skip = Пропуск
play-show-the-way = Решение

loss-game-over = Игра окончена
loss-out-of-shots = Нет выстрелов
loss-out-of-room = Нет места
loss-past-the-line = Шар зашёл за красную черту.
loss-last-orb = Это был последний шар.
loss-try-again = Ещё раз
loss-few-stars-left = { $count ->
    [one] Ещё всего { $count } звезда из { $all }!
    [few] Ещё всего { $count } звезды из { $all }!
    [many] Ещё всего { $count } звёзд из { $all }!
   *[other] Ещё всего { $count } звезды из { $all }!
}
loss-stars-left = { $count ->
    [one] Ещё { $count } звезда из { $all }.
    [few] Ещё { $count } звезды из { $all }.
    [many] Ещё { $count } звёзд из { $all }.
   *[other] Ещё { $count } звезды из { $all }.
}
loss-few-orbs-left = { $count ->
    [one] Ещё всего { $count } шар из { $all }!
    [few] Ещё всего { $count } шара из { $all }!
    [many] Ещё всего { $count } шаров из { $all }!
   *[other] Ещё всего { $count } шара из { $all }!
}
loss-orbs-left = { $count ->
    [one] Ещё { $count } шар из { $all }.
    [few] Ещё { $count } шара из { $all }.
    [many] Ещё { $count } шаров из { $all }.
   *[other] Ещё { $count } шара из { $all }.
}

win-last-level = Небо чисто!
win-solved = Решено!
win-cleared = Пройдено!
win-play-again = Ещё раз
win-next-level = Дальше
win-times = ×{ $count }
win-par = норма { $par }

result-back-to-editing = В редактор
result-high-score = Новый рекорд!
result-with-help = С отменой или намёком — не для таблицы рекордов
result-you-win = Вы победили!
result-rematch = Реванш
result-rival-left = Остальные вышли
result-waiting = Ждём остальных…
result-place = { $place }-е место в таблице рекордов
result-bronze = Бронзовая медаль: { $name }
result-silver = Серебряная медаль: { $name }
result-gold = Золотая медаль: { $name }
result-winner = Побеждает { $name }
