# Machine-made from the English file of this name.

action-aim-left = Celuj w lewo
action-aim-right = Celuj w prawo
action-fine-aim = Precyzja
action-fire = Strzał
action-swap = Zamień
action-pause = Pauza
action-undo = Cofnij
action-hint = Rada
action-retry = Od nowa
action-centre-tilt = Zeruj przechył
action-full-screen = Pełny ekran
action-split-aim-left = Lewy gracz: w lewo
action-split-aim-right = Lewy gracz: w prawo
action-split-fire = Lewy gracz: strzał
action-split-swap = Lewy gracz: zamień
action-menu-up = Menu: góra
action-menu-down = Menu: dół
action-menu-left = Menu: lewo
action-menu-right = Menu: prawo
action-confirm = Zatwierdź
action-aim = Celuj
key-space = Spacja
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
pad-home = Home
pad-other = Przycisk { $number }
pad-cross = Krzyżyk
pad-circle = Kółko
pad-square = Kwadrat
pad-triangle = Trójkąt
pad-d-pad = Krzyżak { $arrow }
prompt-click = Klik
prompt-right-click = Prawy klik
prompt-mouse = Mysz
prompt-left-stick = Lewa gałka
controls-keyboard = Klawiatura
controls-gamepad = Pad
controls-reset-question = Zresetować sterowanie?
controls-reset-detail = Wszystkie klawisze i przyciski wrócą do domyślnych.
controls-reset = Resetuj
controls-title = Sterowanie
controls-reset-all = Domyślne
controls-clash = Także: { $action }
controls-pad-of = { $action }: pad
controls-keyboard-of = { $action }: klawiatura
menu-voyage = Wyprawa
menu-classic = Klasyka
menu-daily = Gra dnia
menu-endless = Bez końca
menu-versus = Pojedynek
menu-saves = Zapisane gry
menu-records = Osiągnięcia
menu-high-scores = Rekordy
menu-replays = Powtórki
menu-editor = Edytor
menu-skins = Skórki
menu-settings = Opcje
menu-how-to-play = Jak grać
menu-continue = Kontynuuj
menu-play = Graj
menu-try-again = Jeszcze raz: { $title }
constellation-kite = Latawiec
constellation-comet = Kometa
constellation-tulip = Tulipan
constellation-moth = Ćma
constellation-wheel = Koło
constellation-scales = Waga
map-stars = { $all ->
    [one] { $count } z { $all } gwiazdy
    [few] { $count } z { $all } gwiazd
    [many] { $count } z { $all } gwiazd
   *[other] { $count } z { $all } gwiazd
}
map-world = Świat { $number }
map-ending = Finał
map-how-to-open = Wygraj jeden z dwóch poprzednich poziomów, by otworzyć ten.
map-locked = Zamknięty
map-level = { $number }. { $name }
map-riddle = Zagadka
map-best-with-help = Rekord { $points }, z pomocą
ending-title = Niebo znów jest całe
ending-go-on = Dalej
ending-last-word = Opiekun zamyka dziennik. Gwiazdy uwięzione w szkle wróciły na swoje miejsca, a nad kopułą wisi sześć nowych gwiazdozbiorów. „Zostań jeszcze chwilę” – mówi opiekun. „Noc jest taka pogodna”.
ending-all-stars = Masz wszystkie gwiazdy: { $all }. Dziękujemy za grę!
ending-some-stars = { $left ->
    [one] Twoje gwiazdy: { $earned }. Gdzieś tam czeka jeszcze { $left }. Dziękujemy za grę!
    [few] Twoje gwiazdy: { $earned }. Gdzieś tam czekają jeszcze { $left }. Dziękujemy za grę!
    [many] Twoje gwiazdy: { $earned }. Gdzieś tam czeka jeszcze { $left }. Dziękujemy za grę!
   *[other] Twoje gwiazdy: { $earned }. Gdzieś tam czeka jeszcze { $left }. Dziękujemy za grę!
}
daily-board = Plansza
daily-with-help = z pomocą
daily-streak = { $count ->
    [one] Seria: { $count } dzień
    [few] Seria: { $count } dni
    [many] Seria: { $count } dni
   *[other] Seria: { $count } dni
}
daily-result = { $game }: { $stars } { $outcome }
daily-no-result = { $game }: jeszcze nie
daily-not-copied = Nie udało się skopiować wyniku: { $cause }.
daily-copied = Wynik skopiowany. Wklej go, gdzie chcesz.
daily-board-about = Oczyść planszę
daily-riddle-about = Tylko kilka kul
daily-today = Dziś
daily-month = Miesiąc
daily-copy = Kopiuj wynik
daily-best-streak = rekord { $count }
daily-won = wygrane: { $count } z 2
medal-bronze = Brąz
medal-silver = Srebro
medal-gold = Złoto
medal-voyage = Podróżnik
medal-voyage-counts = Wygrane poziomy Wyprawy
medal-stars = Perfekcjonista
medal-stars-counts = Poziomy Wyprawy w normie, bez pomocy
medal-classic = Kolekcjoner
medal-classic-counts = Wygrane poziomy Klasyki
medal-bank = Herszt bandy
medal-bank-counts = Strzały od bandy
medal-ricochet = Sztukmistrz
medal-ricochet-counts = Rykoszety od lustra
medal-drop = Lawina
medal-drop-counts = Kule strącone naraz
medal-swing = Akrobata
medal-swing-counts = Wahnięcia w swój kolor lub supernową
medal-chain = Pirotechnik
medal-chain-counts = Łańcuchy supernowych
medal-run = Jak burza
medal-run-counts = Zbicia z rzędu
medal-spare = Sknera
medal-spare-counts = Niewykorzystane strzały
medal-riddle = Sfinks
medal-riddle-counts = Rozwiązane zagadki dnia
medal-daily = Ranny ptaszek
medal-daily-counts = Wygrane dni z rzędu
medal-endless = Nocna straż
medal-endless-counts = Strzały w jednej grze Bez końca
medal-versus = Szermierz
medal-versus-counts = Wygrane z komputerem
records-medals = Medale · { $count } z { $all }
records-stars = { $count } z { $all }
records-voyage-stars = Gwiazdy Wyprawy
records-classic-stars = Gwiazdy Klasyki
records-play-time = Czas gry
records-games-finished = Ukończone gry
records-games-won = Wygrane gry
records-shots-fired = Oddane strzały
records-orbs-popped = Zbite kule
records-orbs-dropped = Strącone kule
records-stars-freed = Uwolnione gwiazdy
records-in-all = Łącznie
records-progress = { $count } / { $goal }
lesson-match-three = Połącz trzy
lesson-match-three-text = Strzel tak, by zetknęły się trzy kule jednego koloru, a pękną. Strzały odbijają się od ścian.
lesson-cut-them-loose = Odetnij je
lesson-cut-them-loose-text = Wszystko, co na nich wisiało, spada i daje dużo więcej punktów.
lesson-mind-the-line = Uważaj na linię
lesson-mind-the-line-text = Uwolnij wszystkie gwiazdy, a gdy ich nie ma, usuń wszystkie kolory. Kula pod czerwoną linią oznacza przegraną.
lesson-make-par = Wyrób normę
lesson-make-par-text = Zmieść się w normie, by zdobyć trzy gwiazdy. Nie ma zegara, a zamykając okno, niczego nie tracisz.
lesson-star = Zbij ją, wysadź lub strąć, by ją uwolnić.
lesson-stone = Do niczego nie pasuje, ale można go strącić lub wysadzić.
lesson-prism = Przyjmuje kolor każdej zbijanej grupy, która go dotyka.
lesson-nova = Traf ją lub zbij kulę obok, a wysadzi wszystko w promieniu dwóch kul.
lesson-pin = Trzyma kule tak jak sufit.
lesson-wheel = Po każdym strzale obraca swoje grono zgodnie ze strzałkami.
lesson-pivot = Jej grono waha się, aż zawiśnie w równowadze. Kula, która wpadnie na swój kolor, pęka.
lesson-mirror = Odbija strzały. Ten, który wróci na dół, przepada.
lesson-pieces = Elementy
scores-earlier-levels = Dawne poziomy, wg wyniku
scores-earlier-dailies = Dawne gry dnia, wg wyniku
scores-this-level = Ten poziom
scores-table = Tabela
scores-none = Brak wyników. Liczą się gry bez cofania i podpowiedzi.
scores-new-table = Nowa
loading-failed = Nie można uruchomić
loading-failed-detail = Nie można odczytać grafiki gry. Zainstaluj Orbfall ponownie; twoje zapisy są bezpieczne.
settings-play = Gra
settings-name = Nazwa gracza
settings-your-name = Twoje imię
settings-change = Zmień
settings-aim-speed = Tempo działa
settings-aim-guide = Celownik
settings-sound = Dźwięk
settings-music = Muzyka
settings-effects = Efekty
settings-display = Obraz
settings-skin = Skórka
settings-symbols = Symbole kolorów
settings-reduced-motion = Mniej ruchu
settings-text-size = Rozmiar tekstu
settings-rumble = Wibracje
settings-light-bar = Podświetlenie
settings-tilt = Celuj przechyłem
settings-tilt-rotation = Pad obrócony o
settings-centre-tilt = Uznaj obecny przechył za środek
settings-tilt-needs = Przechył wymaga pada z czujnikiem ruchu.
settings-pad-locked = System blokuje podświetlenie i przechył tego pada. Zainstaluj dołączoną regułę udev 60-orbfall-pads.rules i podłącz pad ponownie.
settings-guide-full = Pełny
settings-guide-short = Krótki
settings-degrees = { $degrees }°
map-legend = * z pomocą
map-own-levels = Twoje poziomy
map-classic-world = Klasyka, świat { $number } z { $count }
map-previous-button = ◀ Świat
map-previous = Poprzedni świat
map-next-button = Świat ▶
map-next = Następny świat
map-author = Autor: { $name }
map-licence = Licencja: { $name }
map-broken-level = Zawiera błąd
list-page = Strona
list-gone-for-good = „{ $name }” zniknie na zawsze.
saves-saved = Zapisano jako „{ $name }”.
saves-name = Nazwij ten zapis
saves-rename = Zmień nazwę zapisu
saves-delete = Usunąć ten zapis?
saves-unfinished = Nieukończone gry
saves-own = Twoje zapisy
saves-none = Na razie pusto. Bieżąca gra zapisuje się sama, a gdy porzucisz ją dla innej, trafi tutaj.
saves-save = Zapisz tę grę
replays-won = { $count ->
    [one] Wygrana w { $count } strzale
    [few] Wygrana w { $count } strzałach
    [many] Wygrana w { $count } strzałach
   *[other] Wygrana w { $count } strzałach
}
replays-lost = { $count ->
    [one] Przegrana po { $count } strzale
    [few] Przegrana po { $count } strzałach
    [many] Przegrana po { $count } strzałach
   *[other] Przegrana po { $count } strzałach
}
replays-stopped = { $count ->
    [one] Przerwana po { $count } strzale
    [few] Przerwana po { $count } strzałach
    [many] Przerwana po { $count } strzałach
   *[other] Przerwana po { $count } strzałach
}
replays-score = wynik { $points }
replays-unplayable = Nie da się odtworzyć.
replays-rename = Zmień nazwę powtórki
replays-delete = Usunąć tę powtórkę?
replays-none = Każda ukończona gra zostawia tu powtórkę.
playback-again = Znowu
playback-play = Start
playback-rewind = Cofnij
playback-step = Krok
playback-speed = Tempo
playback-times = { $speed }×
closing-which-folder = W którym folderze zapisać?
closing-unsaved = Nie wszystko zapisano
closing-try-again = Ponów
closing-elsewhere = Inny folder
closing-anyway = Wyjdź bez zapisu
closing-saved = Zapisano
closing-saved-in = Dane są w { $folder }. Upuść zapis stamtąd na okno, by grać dalej.
closing-not-saved-in = Nie udało się zapisać w { $folder }: { $cause }.

credits-title = Twórcy
credits-own = Kod, poziomy, grafika i dźwięk należą do projektu Orbfall, na licencji MIT lub Apache 2.0. Tłumaczenia są maszynowe.
credits-built-with = Zbudowano z
credits-more = Na kolejnych stronach są licencje wszystkiego, co zawiera gra.
