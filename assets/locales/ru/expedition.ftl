# Machine-made from the English file of this name.

menu-expedition = Экспедиция
outfit-about = Шесть небес, один запас выстрелов. Выбирайте поля, собирайте талисманы и одолейте шестерых соперников.
outfit-set-out = В путь
outfit-new-run = Новый поход
outfit-grade = Ранг
outfit-first-grade = Без усложнений.
outfit-earlier-grades = И все усложнения прежних рангов.
outfit-next-grade = Победа откроет следующий ранг.
outfit-farthest = Рекорд: { $count } из { $all } полей
outfit-won = Этот ранг пройден
outfit-packs = Добавки из наборов
outfit-packs-about = { $packs }. Поход с добавками идёт в отдельный зачёт и не имеет кода.
outfit-code = Ввести код
outfit-code-title = Код похода
code-unreadable = Код — это шесть латинских букв и цифр, например 0K7M2X.
hardship-fewer-shots = { $count ->
    [one] На старте на { $count } выстрел меньше.
    [few] На старте на { $count } выстрела меньше.
    [many] На старте на { $count } выстрелов меньше.
   *[other] На старте на { $count } выстрела меньше.
}
hardship-less-back = { $count ->
    [one] Каждая победа даёт на { $count } выстрел меньше.
    [few] Каждая победа даёт на { $count } выстрела меньше.
    [many] Каждая победа даёт на { $count } выстрелов меньше.
   *[other] Каждая победа даёт на { $count } выстрела меньше.
}
hardship-harder-boards = Поля сложнее.
hardship-more-colors = На полях на один цвет больше.
hardship-ceiling = { $count ->
    [one] Потолок опускается раз в { $count } выстрел.
    [few] Потолок опускается раз в { $count } выстрела.
    [many] Потолок опускается раз в { $count } выстрелов.
   *[other] Потолок опускается раз в { $count } выстрела.
}
hardship-quicker-rivals = Соперники ходят раньше.
hardship-fewer-boards = Самое лёгкое поле не предлагается.
hardship-fewer-charms = На выбор на один талисман меньше.

run-title = Экспедиция: { $sky } · { $keeper }
run-grade = Ранг { $grade }
run-with-packs = с наборами
run-place = Небо { $sky } · Поле { $board }
run-sky = Небо { $sky } из { $count }
run-stage = Этап { $stage } из { $count }
run-shots-left = { $count ->
    [one] Ещё { $count } выстрел
    [few] Ещё { $count } выстрела
    [many] Ещё { $count } выстрелов
   *[other] Ещё { $count } выстрела
}
run-most-shots = / { $count }
run-satchel = Сумка
run-satchel-holds = Сумка: { $orbs }
run-satchel-key = { $key } — зарядить шар из сумки.
run-reward = За победу
run-last-shot = Последний выстрел!
run-lesson-supply = Спасите все звёзды. Выстрелов должно хватить на весь поход; каждая победа вернёт несколько.
run-lesson-charms = Талисман светится, если выстрел его разбудит. Так и цельтесь: это бережёт выстрелы.
run-lesson-satchel = Зарядите шар из сумки, когда один выстрел может многое решить. Шар можно убрать обратно.
run-lesson-boards = Чем сложнее поле, тем больше уйдёт выстрелов и тем выше награда.
run-lesson-choose-charm = Талисман остаётся на весь поход. Ищите те, что просыпаются от одинаковых выстрелов.

choose-board = Выберите поле
choose-charm = Выберите талисман
choose-give-up = Мест нет. Что отдать за талисман «{ $charm }»?
choose-face = В бой: { $name }
choose-won = { $count ->
    [one] { $name } — победа за { $count } выстрел: { $reward }
    [few] { $name } — победа за { $count } выстрела: { $reward }
    [many] { $name } — победа за { $count } выстрелов: { $reward }
   *[other] { $name } — победа за { $count } выстрела: { $reward }
}
choice-replace = Отдать: { $held }, взять: { $new }
choice-decline = { $count ->
    [one] Не брать: +{ $count } выстрел
    [few] Не брать: +{ $count } выстрела
    [many] Не брать: +{ $count } выстрелов
   *[other] Не брать: +{ $count } выстрела
}
offer-gentle = Лёгкое
offer-fair = Среднее
offer-hard = Сложное
offer-stars = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
    [many] { $count } звёзд
   *[other] { $count } звезды
}
offer-stages = { $count ->
    [one] { $count } этап
    [few] { $count } этапа
    [many] { $count } этапов
   *[other] { $count } этапа
}
offer-ceiling = { $count ->
    [one] Спуск раз в { $count } выстрел
    [few] Спуск раз в { $count } выстрела
    [many] Спуск раз в { $count } выстрелов
   *[other] Спуск раз в { $count } выстрела
}
offer-shots = { $count ->
    [one] +{ $count } выстрел
    [few] +{ $count } выстрела
    [many] +{ $count } выстрелов
   *[other] +{ $count } выстрела
}
offer-shots-a-stage = { $count ->
    [one] +{ $count } выстрел за этап
    [few] +{ $count } выстрела за этап
    [many] +{ $count } выстрелов за этап
   *[other] +{ $count } выстрела за этап
}
prize-charm = Талисман
prize-orb = Сумка: { $piece }

trick-dusts = { $count ->
    [one] Раз в { $count } выстрел Пип перекрашивает пыльцой отмеченные шары. Уберите их раньше.
    [few] Раз в { $count } выстрела Пип перекрашивает пыльцой отмеченные шары. Уберите их раньше.
    [many] Раз в { $count } выстрелов Пип перекрашивает пыльцой отмеченные шары. Уберите их раньше.
   *[other] Раз в { $count } выстрела Пип перекрашивает пыльцой отмеченные шары. Уберите их раньше.
}
trick-flings = { $count ->
    [one] Раз в { $count } выстрел Ниб швыряет вверх новые шары по отмеченным дорожкам.
    [few] Раз в { $count } выстрела Ниб швыряет вверх новые шары по отмеченным дорожкам.
    [many] Раз в { $count } выстрелов Ниб швыряет вверх новые шары по отмеченным дорожкам.
   *[other] Раз в { $count } выстрела Ниб швыряет вверх новые шары по отмеченным дорожкам.
}
trick-steals = { $count ->
    [one] Раз в { $count } выстрел Вега утаскивает отмеченную звезду повыше. Спасите её раньше.
    [few] Раз в { $count } выстрела Вега утаскивает отмеченную звезду повыше. Спасите её раньше.
    [many] Раз в { $count } выстрелов Вега утаскивает отмеченную звезду повыше. Спасите её раньше.
   *[other] Раз в { $count } выстрела Вега утаскивает отмеченную звезду повыше. Спасите её раньше.
}
trick-petrifies = { $count ->
    [one] Раз в { $count } выстрел Брам обращает отмеченные шары в камень, а прежние снова становятся стеклом.
    [few] Раз в { $count } выстрела Брам обращает отмеченные шары в камень, а прежние снова становятся стеклом.
    [many] Раз в { $count } выстрелов Брам обращает отмеченные шары в камень, а прежние снова становятся стеклом.
   *[other] Раз в { $count } выстрела Брам обращает отмеченные шары в камень, а прежние снова становятся стеклом.
}
trick-wraps = { $count ->
    [one] Раз в { $count } выстрел Лира обматывает звезду новыми шарами. Спасите её раньше.
    [few] Раз в { $count } выстрела Лира обматывает звезду новыми шарами. Спасите её раньше.
    [many] Раз в { $count } выстрелов Лира обматывает звезду новыми шарами. Спасите её раньше.
   *[other] Раз в { $count } выстрела Лира обматывает звезду новыми шарами. Спасите её раньше.
}
trick-winds = { $count ->
    [one] Раз в { $count } выстрел Оррин опускает потолок на ряд, а колёса поворачиваются вчетверо дальше.
    [few] Раз в { $count } выстрела Оррин опускает потолок на ряд, а колёса поворачиваются вчетверо дальше.
    [many] Раз в { $count } выстрелов Оррин опускает потолок на ряд, а колёса поворачиваются вчетверо дальше.
   *[other] Раз в { $count } выстрела Оррин опускает потолок на ряд, а колёса поворачиваются вчетверо дальше.
}
trick-foiled = Сорвано!
trick-acts-in = { $count ->
    [one] { $name } ходит через { $count } выстрел.
    [few] { $name } ходит через { $count } выстрела.
    [many] { $name } ходит через { $count } выстрелов.
   *[other] { $name } ходит через { $count } выстрела.
}
trick-played = { $name } делает ход.
trick-marks-at = Первая метка: { $bearing }.
pip-greets = Ой! Какие огонёчки. Я их только чуть-чуть потрогаю…
pip-yields = Как было красиво. Вот, возьмите… Это нашлось в абажуре.
pip-gloats = Ой, мамочки. Это из-за меня?
nib-greets = Ловите! И этот! И вот этот! Вы же ловите, да?
nib-yields = Ещё, ещё! Нет? Тогда держите. А то я это сейчас кину.
nib-gloats = Победа! А во что мы играли?
vega-greets = Какая славная звезда. Будет жаль, если она куда-нибудь денется.
vega-yields = Ловко. Вот вам из моих запасов. Чьё было — не спрашивайте.
vega-gloats = Что-то потеряли?
bram-greets = Стекло бьётся. Камень ждёт.
bram-yields = Хм. Рука крепкая. Вот. Из норы. Берите.
bram-gloats = Сказано же. Камень ждёт.
lyra-greets = Можете посмотреть, как я играю со своими звёздами. Брать — не можете.
lyra-yields = Они мне всё равно наскучили.
lyra-gloats = Заходите ещё, когда мне снова захочется вздремнуть.
orrin-greets = Небо закрывается в полночь. Вы опоздали на одиннадцать выстрелов.
orrin-yields = Ошибка в моих таблицах. Какая прелесть. Небо ваше.
orrin-gloats = В точности по расчёту. Доброй ночи.

end-won = Небеса ваши
end-lost-shots = Запас иссяк
end-lost-room = Небо сомкнулось
end-boards = { $count } из { $all } полей
end-best-shot = Лучший выстрел
end-best-shot-orbs = { $count ->
    [one] { $count } шар разом
    [few] { $count } шара разом
    [many] { $count } шаров разом
   *[other] { $count } шара разом
}
end-unlocked = Открыто
end-grade-opened = Открыт ранг { $grade }
end-next-unlock = На очереди
end-code = Код { $code }
end-code-copied = Код в буфере обмена. Кто его введёт, получит тот же поход.
end-again = Ещё раз
end-change-keeper = Смотрители
playback-next-board = След. поле

collection-title = Коллекция
collection-found = Найдено талисманов: { $count } из { $all }
collection-locked = Закрыто
collection-not-found = Ещё не найден
collection-may-be-offered = Может попасться в любом походе.
deed-banks = { $count ->
    [one] Лопните шары выстрелом от борта { $count } раз за поход.
    [few] Лопните шары выстрелом от борта { $count } раза за поход.
    [many] Лопните шары выстрелом от борта { $count } раз за поход.
   *[other] Лопните шары выстрелом от борта { $count } раза за поход.
}
deed-ricochets = { $count ->
    [one] Лопните шары рикошетом от зеркала { $count } раз за поход.
    [few] Лопните шары рикошетом от зеркала { $count } раза за поход.
    [many] Лопните шары рикошетом от зеркала { $count } раз за поход.
   *[other] Лопните шары рикошетом от зеркала { $count } раза за поход.
}
deed-swings = { $count ->
    [one] Лопните шары махом грозди { $count } раз за поход.
    [few] Лопните шары махом грозди { $count } раза за поход.
    [many] Лопните шары махом грозди { $count } раз за поход.
   *[other] Лопните шары махом грозди { $count } раза за поход.
}
deed-chains = { $count ->
    [one] Взорвите одну нову другой { $count } раз за поход.
    [few] Взорвите одну нову другой { $count } раза за поход.
    [many] Взорвите одну нову другой { $count } раз за поход.
   *[other] Взорвите одну нову другой { $count } раза за поход.
}
deed-foils = { $count ->
    [one] Уберите отмеченные шары до хода соперника { $count } раз за поход.
    [few] Уберите отмеченные шары до хода соперника { $count } раза за поход.
    [many] Уберите отмеченные шары до хода соперника { $count } раз за поход.
   *[other] Уберите отмеченные шары до хода соперника { $count } раза за поход.
}
deed-rival = Выиграйте бой: { $name }.
deed-biggest-drop = { $count ->
    [one] Сбросьте в походе { $count } шар разом.
    [few] Сбросьте в походе { $count } шара разом.
    [many] Сбросьте в походе { $count } шаров разом.
   *[other] Сбросьте в походе { $count } шара разом.
}
deed-biggest-shot = { $count ->
    [one] Уберите в походе { $count } шар одним выстрелом.
    [few] Уберите в походе { $count } шара одним выстрелом.
    [many] Уберите в походе { $count } шаров одним выстрелом.
   *[other] Уберите в походе { $count } шара одним выстрелом.
}
deed-longest-run = { $count ->
    [one] Лопайте шары { $count } выстрел подряд на одном поле похода.
    [few] Лопайте шары { $count } выстрела подряд на одном поле похода.
    [many] Лопайте шары { $count } выстрелов подряд на одном поле похода.
   *[other] Лопайте шары { $count } выстрела подряд на одном поле похода.
}

expedition-fault-too-many = в `{ $field }` слишком много записей: предел — { $most }
expedition-fault-keeper = смотритель { $id }: { $cause }
expedition-fault-id = каждому смотрителю нужен свой `id`
part-fault-field = фрагменту нужны `radius: 20`, посадка «Свободно» и поле высотой 720 и шириной 160, 240, 280 или 560
part-fault-large = пределы для фрагмента: шаров — { $orbs }, опор — { $fittings }, зеркал — { $fittings }
part-fault-low = фрагмент должен лежать выше y = { $y } либо иметь ширину 560 и целиком лежать ниже
part-fault-no-star = фрагменту нужна звезда

move-needs-number = нужен номер варианта, например `pick 2`
move-needs-slot = нужна ячейка сумки от 1 до 3, например `use 1`
move-forced = в походе стреляют только выданными шарами
run-move-unplayable = нельзя сыграть ход { $number }, `{ $word }`: { $cause }
run-move-nothing-to-pick = на поле идёт игра, поэтому выбирать нечего
run-move-must-pick = поход ждёт `pick` с числом от 1 до { $count }
run-move-empty-slot = эта ячейка сумки пуста

name-totem = Тотем
name-keyhole = Замочная скважина
name-pagoda = Пагода
name-honeycomb = Соты
name-citadel = Цитадель
name-grapes = Виноград
name-chandelier = Люстра
name-crown = Корона
name-weeping-willow = Плакучая ива
name-aqueduct = Акведук
name-curtain = Занавес
name-rope-ladder = Верёвочная лестница
name-dewdrops = Росинки
name-necklace = Ожерелье
name-kite = Воздушный змей
name-festoon = Гирлянда
name-powder-store = Пороховой склад
name-cherry-bomb = Вишнёвая бомба
name-powder-tower = Пороховая башня
name-viaduct = Виадук
name-bumper-gate = Врата бамперов
name-gutters = Водостоки
name-weathervane = Флюгер
name-buckler = Малый щит
name-censer = Кадило
name-aisle = Проход
name-mine = Мина
name-sentry-boxes = Будки часовых
name-mirror-hall = Комната зеркал
name-treadmill = Беличье колесо
name-chimney = Дымоход
name-candlestick = Подсвечник
name-louvres = Жалюзи
name-terraces = Террасы
name-plumb-bob = Отвес
name-wind-chime = Музыка ветра
name-three-bells = Три колокола
name-scales = Весы
name-anchor = Якорь
name-mobile = Мобиль
name-trapezes = Трапеции
name-great-balance = Большие весы
name-hanging-gardens = Висячие сады
name-two-cogs = Две шестерёнки
name-water-wheel = Водяное колесо
name-orrery = Планетарий
name-catherine-wheel = Огненное колесо
name-mill-race = Мельничный ручей
name-clockwork = Часовой механизм
name-cascade = Каскад
name-grand-carousel = Большая карусель

name-mine-cart = Вагонетка
name-honey-raid = Набег за мёдом
name-the-quarry = Каменоломня
name-the-keep = Донжон
name-fishbowl = Аквариум
name-mouse-on-a-string = Мышка на нитке
name-balls-of-yarn = Клубки пряжи
name-cat-s-cradle = Кошкина колыбель
name-the-lyre = Струны лиры
name-vesper-bell = Звон к вечерне
name-night-flight = Ночной полёт
name-the-roost = Ночлег
name-great-bat = Большой нетопырь
name-tin-face = Жестяное лицо
name-sand-engine = Песочная машина
name-cuckoo-clock = Часы с кукушкой
name-the-great-engine = Великая машина
name-candle-flame = Пламя свечи
name-woolly-jumper = Шерстяной свитер
name-porch-light = Фонарь на крыльце
name-great-moth = Большой мотылёк
name-hen-house = Курятник
name-bushy-tail = Пушистый хвост
name-the-den = Лисья нора
name-fox-and-grapes = Лиса и виноград

name-tawny = Неясыть
name-never-straight-when-a-wall-will = Зачем прямо, если есть борт?
name-barnaby = Барнаби
name-if-it-turns-ride-it = Крутится — катайся.
name-frost = Иней
name-one-line-clean-through = Одна прямая — и насквозь.
name-tuft = Ушастик
name-stand-well-back = Поберегись!
