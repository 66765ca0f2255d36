# Machine-made from the English file of this name.
#
# Glossary. The player is "ty", in forms that show no gender.
# orb kula; shot strzał; pop zbić, pękać; drop strącić, spadać; blast wysadzić; ceiling sufit; field plansza; cluster grono
# level poziom; pack pakiet; bundle paczka; Voyage Wyprawa; par norma; riddle zagadka; skin skórka; replay powtórka; pad pad
# save zapis; match mecz; queue kolejka; hint podpowiedź (Rada on a button); host gospodarz; Free and Grid landing Wolne, Siatka
# colours czerwony, żółty, zielony, niebieski, turkusowy, fioletowy, biały, pomarańczowy
# star gwiazda; stone kamień; prism pryzmat; nova supernowa; pin kołek; wheel koło; pivot oś; mirror lustro; bumper odbijak; anchor kotwica

language-name = Polski
language-name-in-english = Polish
back = Wróć
cancel = Anuluj
close = Zamknij
ok = OK
quit = Wyjdź
delete = Usuń
rename = Nazwij
share = Wyślij
show-folder = Pokaż folder
open-file = Otwórz…
on = Wł.
off = Wył.
percent = { $number }%
place-of = { $place } z { $count }
step-less = { $label }: mniej
step-more = { $label }: więcej
count-shots = { $count ->
    [one] { $count } strzał
    [few] { $count } strzały
    [many] { $count } strzałów
   *[other] { $count } strzałów
}
count-orbs = { $count ->
    [one] { $count } kula
    [few] { $count } kule
    [many] { $count } kul
   *[other] { $count } kul
}
count-levels = { $count ->
    [one] { $count } poziom
    [few] { $count } poziomy
    [many] { $count } poziomów
   *[other] { $count } poziomów
}
color-red = czerwony
color-yellow = żółty
color-green = zielony
color-blue = niebieski
color-teal = turkusowy
color-purple = fioletowy
color-white = biały
color-orange = pomarańczowy
piece-star = gwiazda
piece-stone = kamień
piece-prism = pryzmat
piece-nova = supernowa
piece-pin = kołek
piece-wheel = koło
piece-pivot = oś
piece-mirror = lustro
dialog-full = Limit znaków to { $most }.
