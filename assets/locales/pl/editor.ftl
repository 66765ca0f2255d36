# Machine-made from the English file of this name.

editor-tool-paint = Maluj
editor-tool-mirror = Lustro
editor-tool-erase = Gumka
editor-tool-move = Rusz
editor-tool-line = Linia
editor-tool-arc = Łuk
editor-tool-select = Wybór
editor-turn = Obróć
editor-copy = Kopiuj
editor-flip = Odbij
editor-undo = Cofnij
editor-redo = Ponów
editor-twin = Symetria
editor-place-grid = Siatka
editor-place-neighbour = Obok
editor-place-free = Wolne
editor-place = Stawianie: { $way }
editor-placement = Stawianie
editor-test-play = Testuj
editor-solution = Pokaz
editor-save = Zapisz
editor-level = Poziom
editor-pack = Pakiet
editor-level-settings = Opcje poziomu
editor-palette = Kule i elementy
editor-chosen = Wybrano
editor-star = gwiazda ({ $color })
editor-wheel-clockwise = koło w prawo
editor-wheel-anticlockwise = koło w lewo
editor-unsaved = Niezapisany
editor-imported = Z importu
editor-new-pack = Nowy pakiet
editor-suggested-par = zalecana norma { $par }
editor-try-par = norma { $par }?
editor-read-in-part = Poziom { $level } wczytano tylko w części, { $error }
editor-no-orbs = Namaluj kilka kul
editor-no-colors = Namaluj kolorową kulę
editor-unplayable = Nie da się zagrać
editor-searching = Szukam rozwiązania…
editor-no-solution = Brak rozwiązania
editor-winnable = { $count ->
    [one] Wygrana w { $count } strzale
    [few] Wygrana w { $count } strzałach
    [many] Wygrana w { $count } strzałach
   *[other] Wygrana w { $count } strzałach
}
editor-marked-outside = { $count } poza planszą
editor-marked-need-free-landing = { $count ->
    [one] { $count } wymaga lądowania „Wolne”
    [few] { $count } wymagają lądowania „Wolne”
    [many] { $count } wymaga lądowania „Wolne”
   *[other] { $count } wymaga lądowania „Wolne”
}
editor-marked-past-anchors = { $count } ponad limit 64 kotwic
editor-marked-long-queue = { $count } za długa kolejka
editor-marked-queue-and-limit = { $count } kolejka z limitem
editor-marked-bare = { $count ->
    [one] { $count } nic nie trzyma
    [few] { $count } nic nie trzymają
    [many] { $count } nic nie trzyma
   *[other] { $count } nic nie trzyma
}
editor-marked-too-low = { $count } za nisko
editor-marked-floating = { $count } w powietrzu
editor-marked-overlapping = { $count ->
    [one] { $count } nachodzi na inne
    [few] { $count } nachodzą na inne
    [many] { $count } nachodzi na inne
   *[other] { $count } nachodzi na inne
}
editor-key-paints = { $key } maluje
editor-key-erases = { $key } ściera
editor-key-sets-the-bend = { $key } ustala wygięcie
editor-key-selects = { $key } zaznacza
editor-key-puts-down = { $key } odkłada
editor-key-picks-up = { $key } podnosi
editor-key-sets-a-corner = { $key } ustala róg
editor-key-ends-it = { $key } kończy
editor-key-begins-one = { $key } zaczyna
editor-keys-color = { $keys } kolor
editor-key-leaves-field = { $key } do przycisków
editor-help-paint = Klikaj lub przeciągaj, by malować. Prawy przycisk ściera.
editor-help-erase = Klikaj lub przeciągaj, by ścierać.
editor-help-move = Przeciągnij kulę, lustro lub jego koniec.
editor-help-mirror = Przeciągnij, by dodać lustro. Kliknięcie stawia odbijak.
editor-help-line = Przeciągnij, by narysować linię z kul.
editor-help-bend = Wygnij łuk ruchem, potem kliknij.
editor-help-arc = Przeciągnij od jednego końca łuku do drugiego.
editor-help-selection = Przeciągnij, wybierz kolor albo Obróć, Kopiuj, Odbij.
editor-help-select = Obejmij ramką kule i lustra.
editor-help-keyboard = Kliknij planszę lub naciśnij { $key } na narzędziu, by mieć kursor.
editor-help-pad = Naciśnij { $key } na narzędziu, by mieć kursor.
editor-done = Gotowe
editor-name = Nazwa
editor-level-name = Nazwa poziomu
editor-tip = Porada
editor-ask-tip = Porada dla gracza
editor-no-tip = Brak
editor-field = Plansza
editor-width = Szerokość
editor-height = Wysokość
editor-radius = Promień kuli
editor-shots = Strzały
editor-shot-limit = Limit
editor-no-shot-limit = Brak
editor-queue = Kolejka
editor-no-queue = Losowa
editor-ask-queue-pieces = Kule po kolei, np. R G B R. Pryzmat to ?, supernowa N, a kamień X.
editor-lost-after = Trzeba wygrać najpóźniej strzałem nr { $count }.
editor-unlimited-shots = Nie ma limitu strzałów.
editor-rules = Zasady
editor-landing = Lądowanie
editor-landing-free = Wolne
editor-landing-grid = Siatka
editor-ceiling-pace = Tempo sufitu
editor-ceiling-still = Stoi
editor-ceiling-stays = Sufit pozostaje na miejscu.
editor-ceiling-every-shot = Opada po każdym strzale.
editor-ceiling-every = { $count ->
    [one] Opada co { $count } strzał.
    [few] Opada co { $count } strzały.
    [many] Opada co { $count } strzałów.
   *[other] Opada co { $count } strzałów.
}
editor-seed = Ziarno
editor-par = Norma
editor-par-auto = Auto
editor-use-suggested-par = Użyj zalecanej normy: { $par }
editor-remove-marked = Usuń oznaczone
editor-pack-name = Nazwa pakietu
editor-levels = Poziomy
editor-add = Dodaj
editor-move-earlier = Wcześniej
editor-move-later = Później
editor-from-picture = Poziom z obrazka…
editor-file = Plik
editor-open = Otwórz
editor-save-copy = Zapisz kopię w moich poziomach
editor-save-writes = Zapis trafi do { $path }
editor-page = Strona
editor-listed-level = { $number }. { $name }
editor-listed-standing = { $verdict }. { $detail }
editor-listed-par = Norma { $par }
editor-being-checked = Sprawdzanie…
editor-casual-wins = bot amator wygrywa { $percent }%
editor-unsaved-work = Niezapisana praca
editor-my-levels = Moje poziomy
editor-no-packs = Tu pojawią się zapisane pakiety.
editor-offer = Ostatnio tego nie zapisano.
editor-not-now = Nie teraz
editor-offer-kept = Znajdziesz to w Pakiet › Otwórz.
editor-draft-unread = { $error }. Plik pozostaje bez zmian.
editor-restore = Przywróć
editor-discard = Odrzuć
editor-ask-discard = Odrzucić tę pracę?
editor-ask-discard-detail = Nie da się jej odzyskać.
editor-reminder = W edytorze poziomów czeka niezapisana praca.
editor-other-work = W Pakiet › Otwórz jest też inna niezapisana praca.
editor-work-kept = Niezapisaną pracę znajdziesz w Pakiet › Otwórz.
editor-ask-lose = Porzucić niezapisaną pracę?
editor-ask-lose-detail = Nie można zachować szkicu: { $cause }.
editor-lose = Porzuć
editor-draft-overfull = nie ma poziomów albo ma więcej poziomów, kul lub luster, niż mieści pakiet
editor-draft-in-use = jest otwarty w innej kopii Orbfall
editor-saved = Zapisano jako { $path }.
editor-saved-unwon = Zapisano jako { $path }. Nie znaleziono rozwiązania tego poziomu.
editor-saved-searching = Zapisano jako { $path }. Szukanie rozwiązania tego poziomu jeszcze trwa.
editor-draft-only = Zachowano tylko szkic. Poziom { $level }: { $cause }.
editor-not-saved = Nie zapisano. Poziom { $level }: { $cause }.
editor-ask-replace = Zastąpić plik?
editor-ask-replace-detail = Od otwarcia coś innego zmieniło ten plik. Zapis zastąpi te zmiany.
editor-replace = Zastąp
editor-save-failed = Nie udało się zapisać { $error }. Twoja praca nadal tu jest.
editor-pack-too-large = pakiet jest za duży: limit to { $limit } MiB
editor-read-only = plik jest tylko do odczytu
editor-cannot-play = Jeszcze nie da się zagrać: { $cause }.
editor-not-a-number = Bez zmian: „{ $typed }” to nie jest liczba dozwolona w opcji „{ $setting }”.
editor-queue-too-long = { $count ->
    [one] Bez zmian: kolejka mieści najwyżej { $count } kulę.
    [few] Bez zmian: kolejka mieści najwyżej { $count } kule.
    [many] Bez zmian: kolejka mieści najwyżej { $count } kul.
   *[other] Bez zmian: kolejka mieści najwyżej { $count } kul.
}
editor-not-changed = Bez zmian: { $cause }.
editor-nothing-selected = nic nie zaznaczono
editor-no-room-to-turn = brak miejsca na obrót
editor-no-room-to-flip = brak miejsca na odbicie
editor-no-room-to-copy = brak wolnego miejsca na kopię
editor-copy-too-many = z kopią poziom miałby za dużo kul lub luster
editor-picture-pack-full = Nie utworzono poziomu z obrazka: pakiet jest pełny.
editor-picture-failed = Nie utworzono poziomu z { $error }.
editor-picture-transparent = obrazek jest całkiem przezroczysty
editor-picture-too-thin = nic na obrazku nie jest dość grube, by wypełnić kulę
