# Machine-made from the English file of this name.

name-observatory = Обсерватория
name-orchard = Сад
name-pixel = Пиксели
name-high-contrast = Контрастный
name-the-orbfall-project = Проект Orbfall

skins-title = Скины
skins-advice = Любая картинка с шариками — уже скин. Откройте её или перетащите в это окно.
skins-in-use = Выбран
skins-layout = Шары: { $layout }.
skins-warning = Внимание: { $warning }.
skins-swap-advice = Чтобы поменять два шара, перетащите один на другой или нажмите оба.
skins-swap-with = С каким поменять { $color }?

skins-orb-built-in = встроенный
skins-orb-recoloured = перекрашен
skins-orb-frames = { $count ->
    [one] { $count } кадр
    [few] { $count } кадра
    [many] { $count } кадров
   *[other] { $count } кадра
}

skins-initial-red = К
skins-initial-yellow = Ж
skins-initial-green = З
skins-initial-blue = С
skins-initial-teal = Би
skins-initial-purple = Ф
skins-initial-white = Бе
skins-initial-orange = О

skin-notice-new = Новый скин: { $remark }. Где какой шар, видно в разделе «Скины».
skin-notice-fault = { $fault }. Скин не изменён.
skin-notice-faults = { $fault } (и ещё { $count }). Скин не изменён.
skin-of-pack-missing = Этот набор рассчитан на скин «{ $name }», который не установлен.

skin-photograph-title = Сделать фоном?
skin-photograph-detail = В { $name } не найдено спрайтов. Картинку можно сделать фоном для копии текущего скина.
skin-photograph-use = Сделать
skin-photograph-made = Новый скин — в разделе «Скины».
skin-photograph-failed = Не удалось создать скин: { $cause }

skin-layout-mips = mip-лист с размерами { $sizes } пкс
skin-layout-strip = полоса ячеек по { $side } пкс, в масштабе { $sizes } пкс
skin-layout-by-colours = { $layout }, разобраны по цветам
skin-layout-described = описаны в { $file }
skin-layout-tagged = описаны тегами файла
skin-layout-stated = заданы в skin.ron
skin-layout-found = { $count ->
    [one] по форме найден { $digits } спрайт
    [few] по форме найдено { $digits } спрайта
    [many] по форме найдено { $digits } спрайтов
   *[other] по форме найдено { $digits } спрайта
}
skin-layout-files = { $count ->
    [one] { $count } файл, по спрайту в каждом
    [few] { $count } файла, по спрайту в каждом
    [many] { $count } файлов, по спрайту в каждом
   *[other] { $count } файла, по спрайту в каждом
}

skin-warning-alike = { $one } и { $other } похожи
skin-warning-order = похоже, шары идут не в порядке «красный, жёлтый, зелёный, синий, бирюзовый, фиолетовый, белый, оранжевый»
skin-warning-roomy = шары занимают лишь { $percent }% своих ячеек и на вид не будут соприкасаться
skin-warning-description-unused = файл { $file } не использован: { $cause }
skin-warning-frames-cut = { $count ->
    [one] показано только начало анимации: { $count } кадр
    [few] показано только начало анимации: { $count } кадра
    [many] показано только начало анимации: { $count } кадров
   *[other] показано только начало анимации: { $count } кадра
}
skin-warning-shapes-unused = { $count ->
    [one] не использована { $digits } фигура другого размера или формы
    [few] не использованы { $digits } фигуры другого размера или формы
    [many] не использовано { $digits } фигур другого размера или формы
   *[other] не использованы { $digits } фигуры другого размера или формы
}
skin-warning-sprites-unused = { $count ->
    [one] не использован { $digits } спрайт: каждому цвету нужен один
    [few] не использованы { $digits } спрайта: каждому цвету нужен один
    [many] не использовано { $digits } спрайтов: каждому цвету нужен один
   *[other] не использованы { $digits } спрайта: каждому цвету нужен один
}

skin-cannot-decode = не удаётся декодировать скин
skin-too-many-files = файлов в скине может быть не больше { $count }
skin-file-damaged = файл повреждён
skin-file-not-built-in = он не встроен в игру
skin-folder-empty = Такого файла нет, и картинок рядом тоже
skin-path-leaves = этот путь ведёт за пределы папки скина
skin-bad-colour = `{ $text }` — не цвет вида #FF8800
skin-bad-world = `{ $text }` — не мир: есть миры от voyage-1 до voyage-7 и от classic-1 до classic-5
skin-bad-order = в порядке цветов каждый из восьми называется один раз
skin-sprite-without-file = у спрайта { $name } нет `file`
skin-font-damaged = шрифт повреждён или это не TrueType и не OpenType
skin-image-damaged = изображение повреждено, недописано или это не PNG, BMP, JPEG, GIF, WebP и не Aseprite ({ $cause })
skin-image-no-frames = в нём нет кадров
skin-image-not-parsed = его не удаётся разобрать
skin-image-too-large = размер изображения { $width } × { $height }: предел — 8192 пкс по стороне
skin-image-is-svg = это рисунок SVG: экспортируйте его в PNG и откройте результат
skin-animation-too-large = анимация слишком велика: предел — 256 кадров и 8192 × 8192 пкс в сумме
skin-too-many-frames = слишком много кадров: вместе они могут занимать не больше 8192 × 8192 пкс
skin-too-many-sprites = в изображении больше 1024 спрайтов
skin-rectangle-outside = прямоугольник { $rectangle } выходит за изображение { $width } × { $height }
skin-not-in-cells = изображение { $width } × { $height } — не mip-лист и не полоса из семи или восьми квадратных ячеек
skin-no-sprite = в изображении { $width } × { $height } не найдено спрайтов: { $cause }
skin-no-sprite-photograph = в нём нет прозрачности, а четыре угла разного цвета
skin-no-sprite-empty = оно пустое или одноцветное
skin-no-sprite-shapes = в нём нет ни круглых, ни квадратных фигур
skin-sound-cut-short = звук обрывается
skin-sound-no-rate = у звука нет частоты дискретизации
skin-sound-damaged = звук повреждён, недописан или это не Ogg Vorbis, WAV, MP3 и не FLAC
skin-sound-empty = звук пуст или повреждён
skin-sound-too-long = звук слишком длинный: предел для эффекта — 10 секунд
skin-music-empty = музыка пуста или повреждена

bundle-installed-skins = { $count ->
    [one] Установлен { $count } скин.
    [few] Установлено { $count } скина.
    [many] Установлено { $count } скинов.
   *[other] Установлено { $count } скина.
}
bundle-installed-packs = { $count ->
    [one] Установлен { $count } набор уровней.
    [few] Установлено { $count } набора уровней.
    [many] Установлено { $count } наборов уровней.
   *[other] Установлено { $count } набора уровней.
}
bundle-installed-both = Установлено: { $skins ->
    [one] { $skins } скин
    [few] { $skins } скина
    [many] { $skins } скинов
   *[other] { $skins } скина
} и { $packs ->
    [one] { $packs } набор
    [few] { $packs } набора
    [many] { $packs } наборов
   *[other] { $packs } набора
} уровней.
bundle-installed-already = Этот пакет уже установлен.
bundle-not-installed = { $fault }. Ничего не установлено.
bundle-not-made = Не удалось создать пакет: { $fault }.
bundle-ready = Можно делиться
bundle-ready-detail = Отправьте этот файл любому, у кого есть Orbfall: { $path }
bundle-contents = Файлов внутри: { $count }

bundle-entry-fault = { $entry }: { $cause }
bundle-not-a-zip = это не zip или архив повреждён ({ $cause })
bundle-too-many = слишком много файлов: предел для пакета — 2000
bundle-too-large = он слишком велик: предел для пакета — 256 МиБ после распаковки
bundle-same-names = у двух файлов в нём одинаковые имена
bundle-name-twice = это имя носят два файла
bundle-path-leaves = этот путь ведёт за пределы папки пакета
bundle-holds-link = в пакете не может быть ссылок
bundle-holds-nothing = в нём нет ни скина, ни набора уровней
bundle-cannot-install = не удаётся поместить в { $folder }: { $cause }
bundle-second-skin = в пакете может быть только один скин, а это второй
bundle-wrong-kind = это не скин и не набор уровней
bundle-bad-name = это имя можно распаковать не во всех системах
bundle-metadata-stuck = из этого файла не удаётся удалить метаданные; пересохраните его в другой программе
skin-image-tilemap = слой «{ $layer }» — карта тайлов, её нельзя прочитать: преобразуйте его в обычный слой или экспортируйте PNG
skin-warning-no-orb = { $name } — не шар, пропущено
skin-warning-faint = { $name }: пусто или слишком бледно, пропущено
skin-warning-file-unused = { $name } не используется
skin-warning-doubt = эта догадка может быть неверной, так как { $why }
skin-doubt-left-out = большую часть картинки не удалось разрезать на спрайты
skin-doubt-too-many = спрайтов больше, чем цветов
skin-no-orb-in-folder = ни на одной из его картинок нет шара
skin-manifest-is-txt = файл называется skin.ron.txt. Переименуйте его в skin.ron
skin-gone = Скина «{ $name }» больше нет, поэтому вернулся стандартный.
bundle-names-not-unicode = имена в этом zip не в Юникоде. Упакуйте его заново кнопкой «Отправить», в 7-Zip или в программе поновее
bundle-files-unused = Не использовано: { $files }.
