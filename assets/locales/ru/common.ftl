# Machine-made from the English file of this name.

# Glossary: orb шар, shot выстрел, pop лопнуть, blast взорвать, drop сбросить (обвал), ceiling потолок, field поле,
# level уровень, Voyage Странствие, par норма, riddle загадка, skin скин, replay повтор, pad геймпад, pack набор,
# bundle пакет, queue очередь, anchor опора, cluster гроздь, match матч, round раунд, host хост.
# Colours: красный, жёлтый, зелёный, синий, бирюзовый, фиолетовый, белый, оранжевый.
# Pieces: star звезда, stone камень, prism призма, nova нова, pin гвоздь, wheel колесо, pivot шарнир, mirror зеркало,
# bumper бампер.

language-name = Русский
language-name-in-english = Russian

back = Назад
cancel = Отмена
close = Закрыть
ok = ОК
quit = Выход
delete = Удалить
rename = Имя…
share = Отправить
show-folder = Открыть папку
open-file = Открыть…

on = Вкл.
off = Выкл.
percent = { $number }%
place-of = { $place } из { $count }
step-less = { $label }: меньше
step-more = { $label }: больше

count-shots = { $count ->
    [one] { $count } выстрел
    [few] { $count } выстрела
    [many] { $count } выстрелов
   *[other] { $count } выстрела
}
count-orbs = { $count ->
    [one] { $count } шар
    [few] { $count } шара
    [many] { $count } шаров
   *[other] { $count } шара
}
count-levels = { $count ->
    [one] { $count } уровень
    [few] { $count } уровня
    [many] { $count } уровней
   *[other] { $count } уровня
}

color-red = красный
color-yellow = жёлтый
color-green = зелёный
color-blue = синий
color-teal = бирюзовый
color-purple = фиолетовый
color-white = белый
color-orange = оранжевый
piece-star = звезда
piece-stone = камень
piece-prism = призма
piece-nova = нова
piece-pin = гвоздь
piece-wheel = колесо
piece-pivot = шарнир
piece-mirror = зеркало
dialog-full = Предел знаков — { $most }.
