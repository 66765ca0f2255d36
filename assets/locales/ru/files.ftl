# Machine-made from the English file of this name.

file-fault = { $path }: { $cause }
file-too-large = файл слишком велик: предел — { $most } МиБ
file-is-a-save = это сохранение, а не уровень
file-is-a-replay = это повтор, а не уровень
file-is-a-picture = это картинка ({ $format }), а не уровень
file-is-a-sound = это звук ({ $format }), а не уровень
file-is-a-video = это видео ({ $format }), а не уровень
file-is-something-else = это файл другого типа ({ $format }), а не уровень
file-no-such-level = { $count ->
    [one] уровня { $number } нет: в файле { $digits } уровень
    [few] уровня { $number } нет: в файле { $digits } уровня
    [many] уровня { $number } нет: в файле { $digits } уровней
   *[other] уровня { $number } нет: в файле { $digits } уровня
}

system-not-found = Нет такого файла или папки
system-permission-denied = Отказано в доступе
system-already-exists = Файл существует
system-disk-full = На устройстве не осталось места
system-quota-exceeded = Превышена дисковая квота
system-read-only = Файловая система только для чтения
system-is-a-folder = Это папка
system-not-a-folder = Это не папка
system-file-too-large = Файл слишком велик

text-at-line = строка { $line }: { $cause }
text-bad-encoding = это не текст в UTF-8 и не UTF-16 с меткой порядка байтов
text-unknown-word = `{ $word }` здесь неизвестно: может быть, `{ $nearest }`?
text-unknown-choice = `{ $word }` здесь неизвестно: может быть, `{ $nearest }`? Варианты: { $choices }
text-nested-too-deeply = слишком глубокая вложенность скобок
text-version-too-new = это версия { $version }: нужна более новая Orbfall
text-no-such-version = версии { $version } не существует

read-no-levels = в наборе нет уровней, а значит, и шаров
read-too-many-levels = в наборе слишком много уровней: предел — { $most }
read-pack-needs-version-2 = набор задаёт `{ $field }`: укажите `version: 2` в начале набора
read-level-needs-version-2 = уровень задаёт `{ $field }`: укажите `version: 2` в начале набора
read-piece-needs-version-2 = цвета { $word } нет: для элементов укажите `version: 2` в начале набора
read-empty-queue = очередь пуста: уберите её
read-bad-mirror = `{ $text }` — не зеркало: (x1, y1, x2, y2)
read-row-length = { $wanted ->
    [one] в этом ряду должна быть { $wanted } ячейка, а не { $found }
    [few] в этом ряду должно быть { $wanted } ячейки, а не { $found }
    [many] в этом ряду должно быть { $wanted } ячеек, а не { $found }
   *[other] в этом ряду должно быть { $wanted } ячейки, а не { $found }
}
read-stray-star = знак * ставится после буквы цвета, например R*
read-unknown-color = цвета { $word } нет: используйте числа от 0 до 7 либо red, yellow, green, blue, teal, purple, white или orange
read-unknown-piece = нет ни цвета, ни элемента { $word }: используйте red, yellow, green, blue, teal, purple, white или orange, один из них со словом star либо stone, prism, nova, pin, wheel, wheel-left или pivot
read-unknown-queue-piece = нет ни цвета, ни элемента { $word } для выстрела: используйте R Y G B T P W O, ? для призмы, N для новы или X для камня
read-unknown-color-letter = цвета { $letter } нет: используйте R Y G B T P W O или . для пустой ячейки
read-unknown-piece-letter = нет ни цвета, ни элемента { $letter }: используйте R Y G B T P W O, одну из этих букв со знаком *, X ? N + @ & V или . для пустой ячейки
read-unknown-cell = цвета { $word } нет: ячейка — это `-` или число от 0 до 7
read-not-an-entry = не удаётся прочитать `{ $word }`: запись имеет вид `ORB x y colour;`
read-too-many-fields = в `{ $entry }` слишком много полей: запись имеет вид `ORB x y colour;`, а дроби пишутся с точкой, не с запятой
read-too-few-fields = в `{ $entry }` не хватает полей: запись имеет вид `ORB x y colour;`
read-not-a-number = не удаётся прочитать `{ $word }` как число

fault-orb-at = шар в точке ({ $x }; { $y })
fault-left-wheel-at = левое колесо в точке ({ $x }; { $y })
fault-piece-at = { $piece } в точке ({ $x }; { $y })
fault-outside = { $thing } находится вне поля { $width } × { $height }
fault-too-low = { $thing } заходит за опасную черту, y = { $y }
fault-anchor-on-grid = { $thing } — опора, а ей нужна посадка «Свободно», не «Сетка»
fault-floating = { $thing } ни на чём не держится
fault-bare-anchor = { $thing } ничего не держит
fault-overlapping = { $thing } и { $other } перекрываются
fault-no-orbs = на уровне нет шаров
fault-no-colors = на уровне нет цветных шаров, а нужен хотя бы один
fault-too-many-orbs = на уровне слишком много шаров: предел — { $most }
fault-too-many-anchors = на уровне слишком много опор: предел — { $most }
fault-too-many-mirrors = на уровне слишком много зеркал: предел — { $most }
fault-mirror-outside = конец зеркала { $number } находится вне поля { $width } × { $height }
fault-mirror-on-grid = зеркалу нужна посадка «Свободно», не «Сетка»
fault-long-queue = в очереди слишком много шаров: предел — { $most }
fault-queue-and-limit = нельзя задать сразу queue и shot_limit: длина очереди и есть лимит
fault-radius = радиус { $radius } вне диапазона от 1 до 512
fault-field-size = размер поля { $width } × { $height }: при таком радиусе каждая сторона должна быть от { $least } до { $most }

warning-line = строка { $line }
warning-lines = строки { $list } и { $last }
warning-many-lines = строки { $list } и ещё { $more }
warning-floating = { $lines }: шары ни на чём не держатся и упадут после первого выстрела
warning-bare-anchors = { $lines }: опоры ничего не держат и исчезнут, если в них не попадёт первый выстрел
warning-overlapping = { $lines }: шары перекрываются больше чем на четверть радиуса

replay-shot-differs = выстрел { $shot } расходится с записанной игрой
replay-other-score = игра кончается после выстрела { $shot } не с тем счётом, что записан
rules-unknown = игра шла по правилам версии { $version }, которых эта Orbfall не знает: возможно, нужна более новая
rules-lack-pieces = на уровне есть элементы, которых нет в правилах версии { $version }
move-unplayable = нельзя сыграть `{ $word }`: { $cause }
move-unreadable = ход записывается как 12.5, -30:red или swap
move-out-of-reach = угол { $degrees } вне диапазона от -80 до 80 градусов

save-fault-not-a-save = это не сохранение
save-fault-cut-short = сохранение обрывается
save-fault-header = заголовок сохранения повреждён
save-fault-other-game = это сохранение другой игры
save-fault-named-game = это сохранение другой игры: { $game }
save-fault-too-new = сохранение версии { $version }: нужна более новая Orbfall
save-fault-no-such-version = такой версии нет
save-fault-checksum = сохранение повреждено: неверная контрольная сумма
save-fault-missing-chunk = сохранение повреждено: нет блока { $tag }
save-fault-bad-chunk = сохранение повреждено: блок { $tag } не читается ({ $cause })
save-fault-impossible = в сохранении невозможная игра: { $detail }
save-fault-no-thumbnail = в сохранении нет миниатюры
save-fault-thumbnail = миниатюра повреждена: { $detail }

unsaved-game = Не удалось сохранить игру
unsaved-slot = Не удалось записать сохранение
unsaved-replay = Не удалось сохранить повтор
unsaved-progress = Не удалось сохранить прогресс
unsaved-settings = Не удалось сохранить настройки
unsaved-draft = Не удалось сохранить черновик уровня
failed-to-list = Не удалось прочитать список
failed-to-rename-save = Не удалось переименовать сохранение
failed-to-delete-save = Не удалось удалить сохранение
failed-to-rename-replay = Не удалось переименовать повтор
failed-to-delete-replay = Не удалось удалить повтор

store-failure = { $failure }: { $cause }.
store-will-try-again = { $failure } Orbfall повторит попытку.
store-own-fault = сбой в Orbfall
store-past-limit = превышен предел в { $most } МиБ
store-no-home = нет домашней папки для хранения игр: укажите папку через --data-dir
store-already-running = Orbfall уже работает с этой папкой данных. Эта копия хранит свою игру в разделе «Сохранения».
store-default-settings = settings.ron: { $cause }. Действуют настройки по умолчанию.
store-settings-kept = Нечитаемый файл настроек сохранён как { $kept }.
store-sentence = { $words }.
store-set-aside = { $name }: { $cause }. Файл отложен под именем { $kept }
store-cannot-set-aside = { $name }: { $cause }. Отложить файл не удаётся: { $error }
store-left-alone = { $name }: { $cause }. Файл оставлен как есть
store-backup-used = Взята последняя исправная копия

open-no-such-level = уровня { $number } нет: в кампании их { $count }
open-useless-folder = в этой папке нет ни skin.ron, ни картинок, ни наборов уровней
open-no-packs = в этой папке нет наборов уровней
open-leave-title = Покинуть матч?
open-leave-detail = Если открыть { $name }, матч закончится и для другого игрока.
open-leave-yes = Выйти и открыть
open-stop-title = Прервать ожидание?
open-stop-detail = Если открыть { $name }, ожидание будет отменено.
open-stop-yes = Прервать и открыть
dialog-title = Открыть в Orbfall
dialog-absent = В этой среде нет окна выбора файлов: установите xdg-desktop-portal или zenity. Можно также запустить «orbfall ФАЙЛ» или перетащить файл в окно (кроме Wayland).
folder-shown = Папка: { $path }
folder-not-shown = Не удалось показать папку { $path }

reload-restarted = Файл уровня изменился, и уровень начат заново.
reload-failed = { $fault }. Уровень не изменён.
way-not-found = Решатель тоже не знает, как пройти этот уровень.
give-up-title = Бросить эту игру?
give-up-detail = Её место займёт новая, и вернуть её будет нельзя.
give-up-yes = Сдаться
text-backslash = между папками пишите /, а не обратную косую черту
text-needs-braces = здесь нужны фигурные скобки, например { $example }
warning-long-tip = { $lines }: видно только начало совета, предел знаков — { $most }

crash-title = Игра Orbfall неожиданно закрылась
crash-about = Отчёт лежит в папке данных: { $file }. В нём нет ничего личного, и ничего не было отправлено.
