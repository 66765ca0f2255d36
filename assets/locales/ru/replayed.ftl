# Machine-made from the English file of this name.

daily-title = Каждый день
door-daily = Новый поход и загадка
door-together = Матчи, лестница, дуэт
day-place = Поле { $board } из { $count }
day-lesson = Одно небо, поля и предложения у всех одни и те же. Берегите каждый выстрел.
day-won = Небо дня — ваше
daily-tries = { $count ->
    [one] { $count } попытка
    [few] { $count } попытки
    [many] { $count } попыток
   *[other] { $count } попытки
}
daily-best-try = Лучшая попытка
daily-on-to-run = К Экспедиции дня
daily-on-to-riddle = К загадке
daily-new-to-you = Новое для вас
riddle-monday = Лёгкий старт
riddle-tuesday = Чуть сложнее
riddle-wednesday = Особые шары
riddle-thursday = Один талисман
riddle-friday = В четыре хода
riddle-saturday = Самая трудная
riddle-sunday = Шедевр

stage-number = Этап { $stage }
stage-next-in = { $count ->
    [one] Новый этап через { $count } выстрел
    [few] Новый этап через { $count } выстрела
    [many] Новый этап через { $count } выстрелов
   *[other] Новый этап через { $count } выстрела
}
hud-stage-in = До этапа { $stage }
hud-best-yet = Ваш рекорд
stage-brings = Новое: { $things }
stage-more-colors = Ещё один цвет
stage-quicker = Ряды чаще
stage-no-charm = Не брать
scores-earlier-endless = Марафон без этапов
speech-machine = Новое на поле: { $piece }.
fault-feed = заданные для него ряды невозможно выдать
