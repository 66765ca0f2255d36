## The Mods page

mods-title = Моды
mods-none = Пока ничего не установлено.
mods-advice = Чтобы установить мод или его новую версию, откройте его zip или перетащите в это окно.
mods-new = Новый мод
mods-ask-name = Как называется мод?
mods-translation = Перевод
mods-words = Тексты
mods-charms = Талисманы
mods-skins = { $count ->
    [one] { $count } скин
    [few] { $count } скина
    [many] { $count } скинов
   *[other] { $count } скина
}
mods-findings = Исправить
mods-use-skin = Взять скин
mods-edit = Правка
mods-remove = Убрать
mods-ask-remove = Убрать?
mods-ask-remove-detail = «{ $name }» переместится в папку «removed». Ваш прогресс сохранится.
mods-removed = Перемещено в { $path }

## Making a mod

mods-name = Название
mods-release = Версия
mods-author = Автор
mods-licence = Лицензия
mods-about = Описание
mods-cover = Обложка…
mods-add = Добавить { $name }
mods-new-skin = Новый скин
mods-variant = Вариант «{ $name }»
mods-packs = Наборы уровней
mods-new-pack = Новый набор
mods-ask-pack-name = Как называется набор?
mods-make-campaign = Сделать кампанией
mods-opening = Вступление
mods-locks = Замки
mods-done = Готово
mod-not-changed = Ничего не изменилось: { $cause }.
mod-cannot-change = этот файл нельзя изменить отсюда, измените его в текстовом редакторе
editor-study = Примеры из Странствия

## Installing

mod-installed = Установлено: { $name }.
mod-updated = Обновлено до { $name }. Ваш прогресс сохранён.
bundle-installed-words = Его переводы установлены.
mod-bad-id = «{ $id }» не годится как id. Нужны строчные латинские буквы, цифры, - и _, не больше { $most }, например "deep-sea"
mod-no-name = моду нужно название
mod-long-text = в тексте, который начинается с «{ $start }», слишком много знаков: предел — { $most }
mod-file-is-txt = файл должен называться mod.ron. Уберите .txt из его имени
mod-file-unused = этот файл не используется
mod-message-missing = в locales/en нет сообщения { $id }
mod-second = в пакете может быть только один мод, а это второй
mod-goes-alone = мод кладут в пакет отдельно. Перенесите остальные части в его папку
mod-folder-unreadable = один из файлов в нём не читается, или превышены пределы пакета: 2000 файлов и 256 МиБ
skin-base-missing = в нём указан скин «{ $name }», которого нет ни рядом, ни среди установленных
skin-base-circle = его основы замыкаются в круг, или скинов в их цепочке больше { $most }
skin-too-many-takes = у звука { $name } слишком много файлов: предел — { $most }

## Campaigns

campaign-title = Кампания
campaign-coop-about = Две пушки на одном поле проходят уровни кампании из мода.
campaign-world-opened = Мир «{ $name }» открыт!
campaign-world-won = Все звёзды этого мира зажжены.
campaign-world-count = миров в кампании должно быть от 1 до { $most }, и каждый из них — набор
campaign-world-fault = мир { $pack }: { $cause }
campaign-pack-misplaced = это должен быть набор, не занятый другим миром, не глубже трёх папок
campaign-too-many-levels = уровней в мире может быть не больше { $most }
campaign-stars = нужно по одной звезде на каждый уровень ({ $count }), с x и y от 0 до 100
campaign-lines = его линии соединяют звёзды от 0 до { $last }, и линий может быть не больше { $most }
campaign-moons-last = он идёт после мира с полем «moons», поэтому это поле нужно и ему
campaign-too-many-moons = его нельзя открыть: лун в предыдущих мирах всего { $most }

## Mixing skins

mix-title = Микс
mix-is-on = Микс ✓
mix-orbs = Шары
mix-scenery = Декорации
mix-interface = Интерфейс
mix-sounds = Звуки
mix-music = Музыка
mix-about = Каждую часть можно взять из другого скина. «Отправить» передаёт их все, с указанием авторов.
mix-reset = Один скин

## The showroom

showroom-title = Витрина
showroom-field = Поле
showroom-play-all = Все звуки подряд
showroom-music = Музыка и небо

## Saying which sprite of a sheet is which orb

pointing-title = Укажите спрайты
pointing-why = Игра не уверена, что поняла этот лист: { $why }.
pointing-advice = Щёлкните по спрайту или обведите его рамкой. Затем нажмите на нужный шар или деталь.
pointing-chosen = { $count ->
    [one] Выбран { $count } спрайт. Укажите, что это, или щёлкните по другим его кадрам.
    [few] Выбрано { $count } кадра. Укажите, что это.
    [many] Выбрано { $count } кадров. Укажите, что это.
   *[other] Выбрано { $count } кадра. Укажите, что это.
}
pointing-sprite = Спрайт
pointing-columns = Столбцы
pointing-rows = Строки
pointing-zoom = Масштаб
pointing-picture = Картинка
pointing-save = Сохранить
pointing-clear = Сбросить всё
pointing-saved = Разметка сохранена в skin.ron.
