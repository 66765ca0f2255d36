# Machine-made from the English file of this name.

charm-text = { $moment }: { $effects }.
charm-text-if = { $moment }, если { $conditions }: { $effects }.
charm-and = { $first } и { $second }
charm-then = { $first }, затем { $second }
charm-every = Сначала заряжается и действует на каждый { $count }-й такой выстрел.

charm-when-hits = При ударе
charm-when-lands = При остановке
charm-when-pops = После совпадения
charm-when-falls = Когда шары падают
charm-when-turns = После поворота колеса или шарнира
charm-when-settles = В конце выстрела

charm-if-bounces = { $count ->
    [1] отскочил
    [one] отскочил минимум { $count } раз
    [few] отскочил минимум { $count } раза
    [many] отскочил минимум { $count } раз
   *[other] отскочил минимум { $count } раза
}
charm-if-straight = летел без отскока
charm-if-off-mirror = отскочил от зеркала
charm-if-color = цвет выстрела — { $color }
charm-if-meets-ceiling = попал в потолок
charm-if-meets-floor = вернулся вниз
charm-if-meets-stone = попал в камень
charm-if-meets-anchor = попал в гвоздь, колесо или шарнир
charm-if-meets-star = попал в звезду
charm-if-meets-own-color = попал в свой цвет
charm-if-meets-other-color = попал в другой цвет
charm-if-touches = { $count ->
    [1] шар касается шара
    [one] шар касается минимум { $count } шара
    [few] шар касается минимум { $count } шаров
    [many] шар касается минимум { $count } шаров
   *[other] шар касается минимум { $count } шара
}
charm-if-among = { $count ->
    [1] шар касается цветного шара
    [one] шар касается минимум { $count } цвета
    [few] шар касается минимум { $count } цветов
    [many] шар касается минимум { $count } цветов
   *[other] шар касается минимум { $count } цвета
}
charm-if-at-wall = шар касается стены
charm-if-popped = { $count ->
    [1] что-то лопнуло
    [one] лопнуло не меньше { $count } шара
    [few] лопнуло не меньше { $count } шаров
    [many] лопнуло не меньше { $count } шаров
   *[other] лопнуло не меньше { $count } шара
}
charm-if-dropped = { $count ->
    [1] что-то упало
    [one] упало не меньше { $count } шара
    [few] упало не меньше { $count } шаров
    [many] упало не меньше { $count } шаров
   *[other] упало не меньше { $count } шара
}
charm-if-missed = ничего не лопнуло и не упало
charm-if-turned = гроздь повернулась хотя бы на { $degrees }°
charm-if-rode = шар прокатился

charm-a-prism = призму
charm-a-nova = нову
charm-a-stone = камень
charm-pierces = { $count ->
    [1] пробивает один шар
    [one] пробивает до { $count } шара
    [few] пробивает до { $count } шаров
    [many] пробивает до { $count } шаров
   *[other] пробивает до { $count } шара
}
charm-rebounds = отскакивает
charm-tunnels = проскальзывает на свободное место дальше
charm-becomes = превращается в { $piece }
charm-blends = принимает цвет задетого шара
charm-trades = меняется местами с задетым шаром
charm-paints = { $reach ->
    [1] красит соседние шары в свой цвет
    [one] красит в свой цвет всё на { $reach } шар вокруг
    [few] красит в свой цвет всё на { $reach } шара вокруг
    [many] красит в свой цвет всё на { $reach } шаров вокруг
   *[other] красит в свой цвет всё на { $reach } шара вокруг
}
charm-twins = в другую сторону летит двойник, без талисманов
charm-splits = летят ещё два, на { $degrees }° в обе стороны, без талисманов
charm-spins = поворачивает на { $degrees }° колесо или шарнир, куда попал
charm-blasts = { $reach ->
    [1] взрывает соседние шары
    [one] взрывает всё на { $reach } шар вокруг
    [few] взрывает всё на { $reach } шара вокруг
    [many] взрывает всё на { $reach } шаров вокруг
   *[other] взрывает всё на { $reach } шара вокруг
}
charm-sweeps = { $reach ->
    [one] сметает свой ряд на { $reach } шар в обе стороны
    [few] сметает свой ряд на { $reach } шара в обе стороны
    [many] сметает свой ряд на { $reach } шаров в обе стороны
   *[other] сметает свой ряд на { $reach } шара в обе стороны
}
charm-cracks = { $count ->
    [1] разбивает прилегающий камень
    [one] разбивает до { $count } прилегающего камня
    [few] разбивает до { $count } прилегающих камней
    [many] разбивает до { $count } прилегающих камней
   *[other] разбивает до { $count } прилегающего камня
}
charm-unpins = { $reach ->
    [1] ломает соседние гвозди, колёса и шарниры
    [one] ломает гвозди, колёса и шарниры на { $reach } шар вокруг
    [few] ломает гвозди, колёса и шарниры на { $reach } шара вокруг
    [many] ломает гвозди, колёса и шарниры на { $reach } шаров вокруг
   *[other] ломает гвозди, колёса и шарниры на { $reach } шара вокруг
}
charm-bursts = разбивает шары вокруг лопнувшей группы
charm-spreads = { $reach ->
    [1] разбивает шары того же цвета рядом с лопнувшими
    [one] разбивает всё того же цвета на { $reach } шар вокруг
    [few] разбивает всё того же цвета на { $reach } шара вокруг
    [many] разбивает всё того же цвета на { $reach } шаров вокруг
   *[other] разбивает всё того же цвета на { $reach } шара вокруг
}
charm-leaves = оставляет на пустом месте { $piece }
charm-strikes = { $count ->
    [1] падающий шар разбивает шар под собой
    [one] до { $count } падающего шара разбивают шар под собой
    [few] до { $count } падающих шаров разбивают шар под собой
    [many] до { $count } падающих шаров разбивают шар под собой
   *[other] до { $count } падающего шара разбивают шар под собой
}
charm-returns = { $count ->
    [1] упавший шар взлетает и лопает свой цвет
    [one] до { $count } упавшего шара взлетают и лопают свой цвет
    [few] до { $count } упавших шаров взлетают и лопают свой цвет
    [many] до { $count } упавших шаров взлетают и лопают свой цвет
   *[other] до { $count } упавшего шара взлетают и лопают свой цвет
}
charm-rams = гроздь разбивает всё на пути
charm-loads = следующий шар превращается в { $piece }
charm-shots-given = { $count ->
    [one] вы получаете { $count } выстрел
    [few] вы получаете { $count } выстрела
    [many] вы получаете { $count } выстрелов
   *[other] вы получаете { $count } выстрела
}
charm-shots-taken = { $count ->
    [one] вы теряете { $count } выстрел
    [few] вы теряете { $count } выстрела
    [many] вы теряете { $count } выстрелов
   *[other] вы теряете { $count } выстрела
}

charm-fault = талисман `{ $id }`: { $cause }
charm-fault-no-id = в его `id` нужна буква или цифра
charm-fault-same-id = такой `id` уже есть у талисмана выше
charm-fault-too-long = поле `{ $field }` слишком длинное: предел числа букв — { $most }
charm-fault-no-effects = он ничего не делает: в `then` нужен эффект
charm-fault-too-many-words = предел числа слов в `if` и в `then` — по { $most }
charm-fault-every-twice = `Every` указано дважды
charm-fault-moment = `{ $word }` не может действовать при `{ $moment }`, только при: { $moments }
charm-warning-never = `{ $word }` никогда не выполняется при `{ $moment }`, поэтому талисман не сработает
charm-fault-count = здесь нужно целое число от { $least } до { $most }
charm-fault-reach = дальность в радиусах шара — от 0 до { $most }
read-unknown-charm = такого талисмана нет: { $cause }
read-only-charms = в наборе есть талисманы, но нет уровня, чтобы с ними играть
read-too-many-charms = в наборе слишком много талисманов: предел — { $most }
read-needs-version-3 = чтобы использовать здесь `{ $word }`, укажите `version: 3` в начале набора
fault-too-many-charms = на уровне слишком много талисманов: предел — { $most }

charms-title = Талисманы
charms-about = Каждый действует раз за выстрел, в этом порядке. Он светится, если выстрел по прицелу его разбудит.
charms-charging = { $count ->
    [one] До заряда ещё { $count } такой выстрел.
    [few] До заряда ещё { $count } таких выстрела.
    [many] До заряда ещё { $count } таких выстрелов.
   *[other] До заряда ещё { $count } такого выстрела.
}
charms-charged = Заряжен.
speech-charms = Талисманы: { $charms }.
speech-charms-key = { $key } — узнать, что они делают.
speech-wakes = разбудит: { $charms }
speech-woke = разбужено: { $charms }

editor-choose-charms = Выбрать талисманы
editor-charms-given = На этом уровне { $count } из { $most } возможных.
editor-charm-order = Порядок действия
editor-raise-charm = Сдвинуть раньше: { $name }
editor-remove-charm = Убрать: { $name }
editor-own-charms = Свои можно описать в файле набора. Они появятся здесь, когда вы его сохраните.
editor-reloaded = Файл изменился и прочитан заново.
editor-add-to-queue = Добавить в очередь: { $piece }
editor-shorten-queue = Убрать последний шар очереди

name-rainbow-bank = Радужный борт
name-double-bank = От двух бортов
name-wet-paint = Свежая краска
name-glass-cutter = Стеклорез
name-trick-shot = Трюковой удар
name-echo = Эхо
name-shock-wave = Ударная волна
name-ivy = Плющ
name-scythe = Коса
name-powder-horn = Пороховница
name-needle = Игла
name-harpoon = Гарпун
name-chameleon = Хамелеон
name-changeling = Подменыш
name-gemini = Близнецы
name-trident = Трезубец
name-mole = Крот
name-high-note = Высокая нота
name-keystone = Замковый камень
name-cuckoo = Кукушка
name-peacemaker = Миротворец
name-wedge = Клин
name-second-wind = Второе дыхание
name-green-brush = Зелёная кисть
name-ember = Уголёк
name-blue-arrow = Синяя стрела
name-sunbeam = Луч солнца
name-lightning = Молния
name-firecracker = Петарда
name-fossil = Окаменелость
name-dewdrop = Росинка
name-thunderhead = Грозовая туча
name-chisel = Зубило
name-ghost = Призрак
name-flint = Кремень
name-tremor = Дрожь земли
name-skipping-stone = Блинчик
name-burning-glass = Жгучая линза
name-quicksilver = Ртуть
name-silver-lining = Луч надежды
name-trampoline = Батут
name-crank = Рукоятка
name-stowaway = Безбилетник
name-dynamo = Динамо
name-crowbar = Лом
name-hailstorm = Град
name-swallows = Ласточки
name-chain-reaction = Цепная реакция
name-windfall = Манна небесная
name-meteor = Метеор
name-landslide = Оползень
name-sledgehammer = Кувалда
name-gorgon = Горгона
charm-chains = каждый упавший шар, который может дополнить группу, летит к ней, как и те, что упадут следом
charms-everyone = Для всех
