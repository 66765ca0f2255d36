# Machine-made from the English file of this name.

editor-tool-paint = Кисть
editor-tool-mirror = Зерк.
editor-tool-erase = Ластик
editor-tool-move = Сдвиг
editor-tool-line = Линия
editor-tool-arc = Дуга
editor-tool-select = Выбор
editor-turn = Вращ.
editor-copy = Копия
editor-flip = Отраз.
editor-undo = Назад
editor-redo = Вперёд

editor-twin = Пара
editor-place-grid = Сетка
editor-place-neighbour = Рядом
editor-place-free = Свободно
editor-place = Ставить: { $way }
editor-placement = Размещение
editor-test-play = Проба
editor-solution = Решение
editor-save = Сохранить
editor-level = Уровень
editor-pack = Набор
editor-level-settings = Настройки уровня

editor-palette = Шары и элементы
editor-chosen = Выбрано
editor-star = звезда ({ $color })
editor-wheel-clockwise = колесо по часовой
editor-wheel-anticlockwise = колесо против часовой

editor-unsaved = Не сохранён
editor-imported = Импорт
editor-new-pack = Новый набор
editor-suggested-par = советуем норму { $par }
editor-try-par = норма { $par }?
editor-read-in-part = Уровень { $level } прочитан не полностью, { $error }

editor-no-orbs = Нарисуйте шары
editor-no-colors = Нужен цветной шар
editor-unplayable = Играть нельзя
editor-searching = Ищем решение…
editor-no-solution = Решение не найдено
editor-winnable = { $count ->
    [one] Победа за { $count } выстрел
    [few] Победа за { $count } выстрела
    [many] Победа за { $count } выстрелов
   *[other] Победа за { $count } выстрела
}

editor-marked-outside = вне поля: { $count }
editor-marked-need-free-landing = нужна свободная посадка: { $count }
editor-marked-past-anchors = сверх 64 опор: { $count }
editor-marked-long-queue = длинная очередь: { $count }
editor-marked-queue-and-limit = очередь с лимитом: { $count }
editor-marked-bare = без груза: { $count }
editor-marked-too-low = слишком низко: { $count }
editor-marked-floating = в воздухе: { $count }
editor-marked-overlapping = внахлёст: { $count }

editor-key-paints = { $key } — рисовать
editor-key-erases = { $key } — стереть
editor-key-sets-the-bend = { $key } — задать изгиб
editor-key-selects = { $key } — выбрать
editor-key-puts-down = { $key } — положить
editor-key-picks-up = { $key } — взять
editor-key-sets-a-corner = { $key } — задать угол
editor-key-ends-it = { $key } — закончить
editor-key-begins-one = { $key } — начать
editor-keys-color = { $keys } — цвет
editor-key-leaves-field = { $key } — к кнопкам
editor-help-paint = Щёлкните или тяните, чтобы рисовать. Правая кнопка стирает.
editor-help-erase = Щёлкните или тяните, чтобы стереть.
editor-help-move = Тяните шар, зеркало или конец зеркала.
editor-help-mirror = Тяните — будет зеркало. Щёлкните — бампер.
editor-help-line = Тяните, чтобы провести линию из шаров.
editor-help-bend = Изогните дугу движением и щёлкните.
editor-help-arc = Тяните от одного конца дуги к другому.
editor-help-selection = Тяните, красьте, вращайте, копируйте или отражайте.
editor-help-select = Обведите рамкой шары и зеркала.
editor-help-keyboard = Щёлкните по полю или нажмите { $key } на инструменте — появится курсор.
editor-help-pad = Нажмите { $key } на инструменте — появится курсор.

editor-done = Готово
editor-name = Название
editor-level-name = Название уровня
editor-tip = Совет
editor-ask-tip = Совет игроку
editor-no-tip = Нет
editor-field = Поле
editor-width = Ширина
editor-height = Высота
editor-radius = Радиус шара
editor-shots = Выстрелы
editor-shot-limit = Лимит
editor-no-shot-limit = Нет
editor-queue = Очередь
editor-no-queue = Случайно
editor-ask-queue-pieces = Шары по порядку, например R G B R. Призма — ?, нова — N, камень — X.
editor-lost-after = Победить нужно не позже выстрела № { $count }.
editor-unlimited-shots = Число выстрелов не ограничено.
editor-rules = Правила
editor-landing = Посадка
editor-landing-free = Свободно
editor-landing-grid = Сетка
editor-ceiling-pace = Темп потолка
editor-ceiling-still = Стоит
editor-ceiling-stays = Потолок остаётся на месте.
editor-ceiling-every-shot = Он опускается после каждого выстрела.
editor-ceiling-every = { $count ->
    [one] Он опускается раз в { $count } выстрел.
    [few] Он опускается раз в { $count } выстрела.
    [many] Он опускается раз в { $count } выстрелов.
   *[other] Он опускается раз в { $count } выстрела.
}
editor-seed = Зерно
editor-par = Норма
editor-par-auto = Авто
editor-use-suggested-par = Взять норму из совета: { $par }
editor-remove-marked = Убрать отмеченное

editor-pack-name = Имя набора
editor-levels = Уровни
editor-add = Добавить
editor-move-earlier = Выше
editor-move-later = Ниже
editor-from-picture = Уровень из картинки…
editor-file = Файл
editor-open = Открыть
editor-save-copy = Копия в «Мои уровни»
editor-save-writes = Сохраняется в { $path }
editor-page = Страница
editor-listed-level = { $number }. { $name }
editor-listed-standing = { $verdict }. { $detail }
editor-listed-par = Норма { $par }
editor-being-checked = Проверяется…
editor-casual-wins = побед у простого бота: { $percent }%

editor-unsaved-work = Черновики
editor-my-levels = Мои уровни
editor-no-packs = Здесь появятся сохранённые вами наборы.
editor-offer = В прошлый раз это не было сохранено.
editor-not-now = Не сейчас
editor-offer-kept = Черновик лежит в «Набор › Открыть».
editor-draft-unread = { $error }. Файл оставлен как есть.
editor-restore = Вернуть
editor-discard = Удалить
editor-ask-discard = Удалить эту работу?
editor-ask-discard-detail = Вернуть её будет нельзя.
editor-reminder = В редакторе уровней осталась несохранённая работа.
editor-other-work = В «Набор › Открыть» есть и другие черновики.
editor-work-kept = Несохранённая работа лежит в «Набор › Открыть».
editor-ask-lose = Бросить несохранённую работу?
editor-ask-lose-detail = Не удаётся сохранить черновик: { $cause }.
editor-lose = Бросить
editor-draft-overfull = в нём нет уровней либо больше уровней, шаров или зеркал, чем допустимо в наборе
editor-draft-in-use = он открыт в другой копии Orbfall

editor-saved = Сохранено в { $path }.
editor-saved-unwon = Сохранено в { $path }. Способ пройти этот уровень не найден.
editor-saved-searching = Сохранено в { $path }. Решатель пока не нашёл, как пройти этот уровень.
editor-draft-only = Сохранён только черновик. Уровень { $level }: { $cause }.
editor-not-saved = Не сохранено. Уровень { $level }: { $cause }.
editor-ask-replace = Заменить файл?
editor-ask-replace-detail = После открытия файл изменила другая программа. При сохранении эти изменения пропадут.
editor-replace = Заменить
editor-save-failed = Не удалось сохранить { $error }. Ваша работа на месте.
editor-pack-too-large = набор слишком велик: предел — { $limit } МиБ
editor-read-only = файл доступен только для чтения

editor-cannot-play = Играть пока нельзя: { $cause }.
editor-not-a-number = Не изменено: «{ $typed }» — неподходящее число для параметра «{ $setting }».
editor-queue-too-long = { $count ->
    [one] Не изменено: очередь вмещает максимум { $count } шар.
    [few] Не изменено: очередь вмещает максимум { $count } шара.
    [many] Не изменено: очередь вмещает максимум { $count } шаров.
   *[other] Не изменено: очередь вмещает максимум { $count } шара.
}
editor-not-changed = Не изменено: { $cause }.
editor-nothing-selected = ничего не выбрано
editor-no-room-to-turn = нет места для поворота
editor-no-room-to-flip = нет места для отражения
editor-no-room-to-copy = нет свободного места для копии
editor-copy-too-many = с копией шаров или зеркал станет больше, чем допустимо

editor-picture-pack-full = Уровень из картинки не создан: набор полон.
editor-picture-failed = Не удалось создать уровень из { $error }.
editor-picture-transparent = картинка полностью прозрачна
editor-picture-too-thin = на картинке всё слишком тонкое, чтобы заполнить шар
