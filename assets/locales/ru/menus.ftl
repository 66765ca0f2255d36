# Machine-made from the English file of this name.

action-aim-left = Прицел влево
action-aim-right = Прицел вправо
action-fine-aim = Точный прицел
action-fire = Огонь
action-swap = Смена
action-pause = Пауза
action-undo = Отмена
action-hint = Намёк
action-retry = Заново
action-centre-tilt = Сброс наклона
action-full-screen = Полный экран
action-split-aim-left = Левый игрок: влево
action-split-aim-right = Левый игрок: вправо
action-split-fire = Левый игрок: огонь
action-split-swap = Левый игрок: смена
action-menu-up = Меню: вверх
action-menu-down = Меню: вниз
action-menu-left = Меню: влево
action-menu-right = Меню: вправо
action-confirm = Выбрать
action-aim = Прицел

key-space = Пробел
key-enter = Enter
key-shift = Shift
key-escape = Esc
key-control = Ctrl
key-tab = Tab
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-pageup = Page Up
key-pagedown = Page Down
key-capslock = Caps Lock
pad-home = Домой
pad-other = Кнопка { $number }
pad-cross = Крест
pad-circle = Круг
pad-square = Квадрат
pad-triangle = Треуг.
pad-d-pad = D-pad { $arrow }
prompt-click = Щелчок
prompt-right-click = Правый щелчок
prompt-mouse = Мышь
prompt-left-stick = Левый стик

controls-keyboard = Клавиатура
controls-gamepad = Геймпад
controls-reset-question = Сбросить управление?
controls-reset-detail = Все клавиши и кнопки вернутся к исходным.
controls-reset = Сбросить
controls-title = Управление
controls-reset-all = Сбросить всё
controls-clash = Также: { $action }
controls-pad-of = { $action }: геймпад
controls-keyboard-of = { $action }: клавиатура

menu-voyage = Странствие
menu-classic = Классика
menu-endless = Марафон
menu-versus = Битва
menu-saves = Сохранения
menu-records = Достижения
menu-high-scores = Рекорды
menu-replays = Повторы
menu-editor = Редактор
menu-skins = Скины
menu-settings = Настройки
menu-how-to-play = Как играть
menu-continue = Продолжить
menu-play = Играть
menu-try-again = Ещё раз: { $title }

constellation-kite = Воздушный Змей
constellation-comet = Комета
constellation-tulip = Тюльпан
constellation-moth = Мотылёк
constellation-wheel = Колесо
constellation-scales = Весы
map-world = Мир { $number }
map-ending = Финал
map-how-to-open = Чтобы открыть, пройдите один из двух предыдущих уровней.
map-locked = Закрыто
map-level = { $number }. { $name }
map-riddle = Загадка

ending-title = Небо снова цело
ending-go-on = Дальше
ending-last-word = Смотритель закрывает журнал. Звёзды, пойманные в стекло, вернулись на свои места, и над куполом сияют шесть новых созвездий. «Побудьте ещё немного, — говорит смотритель. — Ночь сегодня такая ясная».

daily-with-help = с помощью
daily-streak = { $count ->
    [one] Серия: { $count } день
    [few] Серия: { $count } дня
    [many] Серия: { $count } дней
   *[other] Серия: { $count } дня
}
daily-result = { $game }: { $moons } { $outcome }
daily-no-result = { $game }: ещё нет
daily-not-copied = Не удалось скопировать результат: { $cause }.
daily-copied = Результат скопирован. Вставьте его куда угодно.
daily-today = Сегодня
daily-month = Месяц
daily-copy = Копировать
daily-best-streak = рекорд { $count }
daily-won = Пройдено { $count } из 2

medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
medal-voyage = Странник
medal-voyage-counts = Пройдено уровней Странствия
medal-stars = Перфекционист
medal-stars-counts = Уровни Странствия в норму, без помощи
medal-classic = Коллекционер
medal-classic-counts = Пройдено уровней Классики
medal-bank = Бортмеханик
medal-bank-counts = Выстрелы от борта
medal-ricochet = Трюкач
medal-ricochet-counts = Рикошеты от зеркал
medal-drop = Лавина
medal-drop-counts = Шары в одном обвале
medal-swing = Акробат
medal-swing-counts = Махи в свой цвет или нову
medal-chain = Пиротехник
medal-chain-counts = Цепочки нов
medal-run = Неудержимый
medal-run-counts = Попадания подряд
medal-spare = Эконом
medal-spare-counts = Сбережённые выстрелы
medal-riddle = Сфинкс
medal-riddle-counts = Решено загадок дня
medal-daily = Жаворонок
medal-daily-counts = Победы в игре дня подряд
medal-endless = Ночной дозор
medal-endless-counts = Выстрелы за один Марафон
medal-versus = Дуэлянт
medal-versus-counts = Победы над компьютером

records-medals = Медали · { $count } из { $all }
records-play-time = Время в игре
records-games-finished = Сыграно игр
records-games-won = Побед
records-shots-fired = Выстрелов
records-orbs-popped = Лопнуло шаров
records-orbs-dropped = Сброшено шаров
records-stars-freed = Спасено звёзд
records-in-all = Всего
records-progress = { $count } / { $goal }

lesson-match-three = Соберите три
lesson-match-three-text = Стреляйте так, чтобы соприкоснулись три шара одного цвета, — они лопнут. Шары отскакивают от стен.
lesson-cut-them-loose = Устройте обвал
lesson-cut-them-loose-text = Всё, что на них висело, падает и даёт куда больше очков.
lesson-mind-the-line = Следите за чертой
lesson-mind-the-line-text = Для победы спасите все звёзды, а если их нет — уберите все цветные шары. Шар ниже красной черты — поражение.
lesson-make-par = Уложитесь в норму
lesson-star = Чтобы спасти её, лопните, взорвите или сбросьте её шар.
lesson-stone = Не лопается, но его можно сбросить или взорвать.
lesson-prism = Принимает цвет любой группы, которая до неё дойдёт.
lesson-nova = Попадите в неё или лопните шар рядом — и она взорвёт всё на два шара вокруг.
lesson-pin = Держит шары так же, как потолок.
lesson-wheel = После каждого выстрела поворачивает свою гроздь по стрелкам.
lesson-pivot = Его гроздь качается, пока не придёт в равновесие. Шары, задевшие свой цвет, лопаются.
lesson-mirror = Отражает выстрелы. Шар, вернувшийся вниз, пропадает.
lesson-pieces = Элементы

scores-earlier-levels = Прежние уровни, по счёту
scores-earlier-dailies = Прежние игры дня, по счёту
scores-this-level = Этот уровень
scores-table = Таблица
scores-none = Рекордов пока нет. В зачёт идут игры без отмен и намёков.
scores-new-table = Новая

loading-failed = Ошибка запуска
loading-failed-detail = Не удаётся прочитать графику игры. Переустановите Orbfall; ваши сохранения целы.

settings-play = Игра
settings-name = Имя игрока
settings-your-name = Ваше имя
settings-change = Изменить
settings-aim-speed = Темп прицела
settings-aim-guide = Траектория
settings-sound = Звук
settings-music = Музыка
settings-effects = Эффекты
settings-display = Экран
settings-skin = Скин
settings-reduced-motion = Меньше анимации
settings-text-size = Размер текста
settings-rumble = Вибрация
settings-light-bar = Подсветка
settings-tilt = Прицел наклоном
settings-tilt-rotation = Поворот геймпада
settings-centre-tilt = Принять этот наклон за центр
settings-tilt-needs = Для наклона нужен геймпад с датчиком движения.
settings-pad-locked = Система не даёт доступа к подсветке и наклону этого геймпада. Установите правило udev 60-orbfall-pads.rules из комплекта Orbfall и подключите геймпад заново.
settings-guide-full = Вся
settings-guide-short = Часть
settings-degrees = { $degrees }°

map-legend = {"*"} с помощью
map-own-levels = Ваши уровни
map-classic-world = Классика, мир { $number } из { $count }
map-previous-button = ◀ Мир
map-previous = Предыдущий мир
map-next-button = Мир ▶
map-next = Следующий мир
map-author = Автор: { $name }
map-licence = Лицензия: { $name }
map-broken-level = Есть ошибка

list-page = Страница
list-gone-for-good = «{ $name }» исчезнет навсегда.
saves-saved = Сохранено как «{ $name }».
saves-name = Имя сохранения
saves-rename = Новое имя сохранения
saves-delete = Удалить сохранение?
saves-unfinished = Неоконченные игры
saves-own = Ваши сохранения
saves-none = Пока пусто. Текущая игра сохраняется всегда, а оставленная ради другой попадает сюда.
saves-save = Сохранить игру
replays-won = { $count ->
    [one] Победа за { $count } выстрел
    [few] Победа за { $count } выстрела
    [many] Победа за { $count } выстрелов
   *[other] Победа за { $count } выстрела
}
replays-lost = { $count ->
    [one] Поражение за { $count } выстрел
    [few] Поражение за { $count } выстрела
    [many] Поражение за { $count } выстрелов
   *[other] Поражение за { $count } выстрела
}
replays-stopped = { $count ->
    [one] Прервано после { $count } выстрела
    [few] Прервано после { $count } выстрелов
    [many] Прервано после { $count } выстрелов
   *[other] Прервано после { $count } выстрелов
}
replays-score = счёт { $points }
replays-unplayable = Воспроизвести нельзя.
replays-rename = Новое имя повтора
replays-delete = Удалить повтор?
replays-none = Каждая законченная игра оставляет здесь повтор.

playback-again = Снова
playback-play = Пуск
playback-rewind = Назад
playback-step = Шаг
playback-speed = Скорость
playback-times = { $speed }×

closing-which-folder = В какую папку сохранить?
closing-unsaved = Сохранено не всё
closing-try-again = Повторить
closing-elsewhere = В другую папку
closing-anyway = Выйти и потерять
closing-saved = Сохранено
closing-saved-in = Всё лежит в { $folder }. Чтобы продолжить, перетащите сохранение оттуда в окно.
closing-not-saved-in = Не удалось сохранить в { $folder }: { $cause }.

credits-title = Авторы
credits-own = Код, уровни, графика и звук созданы проектом Orbfall и доступны по лицензии MIT или Apache 2.0. Переводы машинные.
credits-built-with = Сделано с помощью
credits-more = На следующих страницах — лицензии всего, что входит в игру.
