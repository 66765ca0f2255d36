# Machine-made from the English file of this name.

charm-text = { $moment }: { $effects }.
charm-text-if = { $moment }, jeśli { $conditions }: { $effects }.
charm-and = { $first } i { $second }
charm-then = { $first }, a potem { $second }
charm-every = Najpierw się ładuje i działa przy co { $count }. takim strzale.

charm-when-hits = Przy uderzeniu
charm-when-lands = Przy lądowaniu
charm-when-pops = Po zbiciu kul
charm-when-falls = Gdy kule spadają
charm-when-turns = Po obrocie koła lub osi
charm-when-settles = Na koniec strzału

charm-if-bounces = { $count ->
    [one] się odbiła
    [few] odbiła się co najmniej { $count } razy
    [many] odbiła się co najmniej { $count } razy
   *[other] odbiła się co najmniej { $count } razy
}
charm-if-straight = się nie odbiła
charm-if-off-mirror = odbiła się od lustra
charm-if-color = miała przy strzale kolor { $color }
charm-if-meets-ceiling = trafiła w sufit
charm-if-meets-floor = wróciła na dół
charm-if-meets-stone = trafiła w kamień
charm-if-meets-anchor = trafiła w kołek, koło lub oś
charm-if-meets-star = trafiła w gwiazdę
charm-if-meets-own-color = trafiła w swój kolor
charm-if-meets-other-color = trafiła w inny kolor
charm-if-touches = { $count ->
    [one] dotyka kuli
    [few] dotyka co najmniej { $count } kul
    [many] dotyka co najmniej { $count } kul
   *[other] dotyka co najmniej { $count } kuli
}
charm-if-among = { $count ->
    [one] dotyka koloru
    [few] dotyka co najmniej { $count } kolorów
    [many] dotyka co najmniej { $count } kolorów
   *[other] dotyka co najmniej { $count } koloru
}
charm-if-at-wall = dotyka ściany
charm-if-popped = { $count ->
    [one] coś zbito
    [few] zbito co najmniej { $count } kule
    [many] zbito co najmniej { $count } kul
   *[other] zbito co najmniej { $count } kuli
}
charm-if-dropped = { $count ->
    [one] coś strącono
    [few] strącono co najmniej { $count } kule
    [many] strącono co najmniej { $count } kul
   *[other] strącono co najmniej { $count } kuli
}
charm-if-missed = nic nie zbito ani nie strącono
charm-if-turned = grono obróciło się o co najmniej { $degrees }°
charm-if-rode = jechała z gronem

charm-a-prism = pryzmat
charm-a-nova = supernową
charm-a-stone = kamień
charm-pierces = { $count ->
    [one] przebija jedną kulę
    [few] przebija do { $count } kul
    [many] przebija do { $count } kul
   *[other] przebija do { $count } kuli
}
charm-rebounds = odbija się
charm-tunnels = przenika na wolne miejsce dalej
charm-becomes = zmienia się w { $piece }
charm-blends = przyjmuje trafiony kolor
charm-trades = zamienia się miejscami z trafioną kulą
charm-paints = { $reach ->
    [one] maluje sąsiednie kule na swój kolor
    [few] maluje na swój kolor w promieniu { $reach } kul
    [many] maluje na swój kolor w promieniu { $reach } kul
   *[other] maluje na swój kolor w promieniu { $reach } kuli
}
charm-twins = bliźniacza kula leci w drugą stronę, bez talizmanów
charm-splits = lecą jeszcze dwie, po { $degrees }° w obie strony, bez talizmanów
charm-spins = obraca o { $degrees }° koło lub oś, gdzie wyląduje
charm-blasts = { $reach ->
    [one] wysadza sąsiednie kule
    [few] wysadza wszystko w promieniu { $reach } kul
    [many] wysadza wszystko w promieniu { $reach } kul
   *[other] wysadza wszystko w promieniu { $reach } kuli
}
charm-sweeps = { $reach ->
    [one] czyści swój rząd, po jednej kuli z obu stron
    [few] czyści swój rząd, po { $reach } kule z obu stron
    [many] czyści swój rząd, po { $reach } kul z obu stron
   *[other] czyści swój rząd, po { $reach } kuli z obu stron
}
charm-cracks = { $count ->
    [one] kruszy przyległy kamień
    [few] kruszy do { $count } przyległych kamieni
    [many] kruszy do { $count } przyległych kamieni
   *[other] kruszy do { $count } przyległego kamienia
}
charm-unpins = { $reach ->
    [one] niszczy sąsiednie kołki, koła i osie
    [few] niszczy kołki, koła i osie w promieniu { $reach } kul
    [many] niszczy kołki, koła i osie w promieniu { $reach } kul
   *[other] niszczy kołki, koła i osie w promieniu { $reach } kuli
}
charm-bursts = niszczy kule wokół zbitej grupy
charm-spreads = { $reach ->
    [one] niszczy kule tego samego koloru obok zbitej grupy
    [few] niszczy kule tego samego koloru w promieniu { $reach } kul
    [many] niszczy kule tego samego koloru w promieniu { $reach } kul
   *[other] niszczy kule tego samego koloru w promieniu { $reach } kuli
}
charm-leaves = zostawia w luce { $piece }
charm-strikes = { $count ->
    [one] spadająca kula niszczy kulę pod sobą
    [few] do { $count } spadających kul niszczy kulę pod sobą
    [many] do { $count } spadających kul niszczy kulę pod sobą
   *[other] do { $count } spadającej kuli niszczy kulę pod sobą
}
charm-returns = { $count ->
    [one] strącona kula wraca, by zbić swój kolor
    [few] do { $count } strąconych kul wraca, by zbić swój kolor
    [many] do { $count } strąconych kul wraca, by zbić swój kolor
   *[other] do { $count } strąconej kuli wraca, by zbić swój kolor
}
charm-rams = grono niszczy to, na co wpadnie
charm-loads = następna kula zmienia się w { $piece }
charm-shots-given = { $count ->
    [one] zyskujesz strzał
    [few] zyskujesz { $count } strzały
    [many] zyskujesz { $count } strzałów
   *[other] zyskujesz { $count } strzału
}
charm-shots-taken = { $count ->
    [one] tracisz strzał
    [few] tracisz { $count } strzały
    [many] tracisz { $count } strzałów
   *[other] tracisz { $count } strzału
}

charm-fault = talizman `{ $id }`: { $cause }
charm-fault-no-id = jego `id` musi zawierać literę lub cyfrę
charm-fault-same-id = wcześniejszy talizman ma już to `id`
charm-fault-too-long = pole `{ $field }` jest za długie: limit liter to { $most }
charm-fault-no-effects = nic nie robi: `then` wymaga efektu
charm-fault-too-many-words = limit słów w `if` i w `then` to po { $most }
charm-fault-every-twice = ma `Every` dwa razy
charm-fault-moment = `{ $word }` nie może działać przy `{ $moment }`, tylko przy: { $moments }
charm-warning-never = `{ $word }` nigdy nie zachodzi przy `{ $moment }`, więc talizman nigdy nie zadziała
charm-fault-count = potrzebna jest liczba całkowita od { $least } do { $most }
charm-fault-reach = zasięg wynosi od 0 do { $most } promieni kuli
read-unknown-charm = nie ma takiego talizmanu: { $cause }
read-only-charms = pakiet ma talizmany, ale nie ma poziomu, by ich użyć
read-too-many-charms = pakiet ma za dużo talizmanów: limit to { $most }
read-needs-version-3 = aby użyć tu `{ $word }`, wpisz `version: 3` na początku pakietu
fault-too-many-charms = poziom ma za dużo talizmanów: limit to { $most }

charms-title = Talizmany
charms-about = Każdy działa raz na strzał, w tej kolejności. Świeci, gdy celujesz tak, że go obudzisz.
charms-charging = { $count ->
    [one] Naładuje go jeszcze jeden taki strzał.
    [few] Naładują go jeszcze { $count } takie strzały.
    [many] Naładuje go jeszcze { $count } takich strzałów.
   *[other] Naładuje go jeszcze { $count } takiego strzału.
}
charms-charged = Naładowany.
speech-charms = Talizmany: { $charms }.
speech-charms-key = { $key } mówi, co robią.
speech-wakes = budzi: { $charms }
speech-woke = obudzono: { $charms }

editor-choose-charms = Wybierz talizmany
editor-charms-given = Ten poziom ma { $count } z najwyżej { $most }.
editor-charm-order = Kolejność działania
editor-raise-charm = Przesuń wcześniej: { $name }
editor-remove-charm = Usuń: { $name }
editor-own-charms = Własne wpisz w pliku pakietu. Pojawią się tu, gdy go zapiszesz.
editor-reloaded = Plik się zmienił i został wczytany ponownie.
editor-add-to-queue = Dodaj do kolejki: { $piece }
editor-shorten-queue = Usuń ostatnią kulę z kolejki

name-rainbow-bank = Tęczowa banda
name-double-bank = Podwójna banda
name-wet-paint = Świeża farba
name-glass-cutter = Nóż do szkła
name-trick-shot = Popisowy strzał
name-echo = Echo
name-shock-wave = Fala uderzeniowa
name-ivy = Bluszcz
name-scythe = Kosa
name-powder-horn = Róg z prochem
name-needle = Igła
name-harpoon = Harpun
name-chameleon = Kameleon
name-changeling = Podrzutek
name-gemini = Bliźnięta
name-trident = Trójząb
name-mole = Kret
name-high-note = Wysokie C
name-keystone = Zwornik
name-cuckoo = Kukułka
name-peacemaker = Rozjemca
name-wedge = Klin
name-second-wind = Drugi oddech
name-green-brush = Zielony pędzel
name-ember = Żar
name-blue-arrow = Niebieska strzała
name-sunbeam = Promień słońca
name-lightning = Błyskawica
name-firecracker = Petarda
name-fossil = Skamielina
name-dewdrop = Kropla rosy
name-thunderhead = Chmura burzowa
name-chisel = Dłuto
name-ghost = Duch
name-flint = Krzemień
name-tremor = Wstrząs
name-skipping-stone = Kaczka na wodzie
name-burning-glass = Soczewka
name-quicksilver = Żywe srebro
name-silver-lining = Promyk nadziei
name-trampoline = Trampolina
name-crank = Korba
name-stowaway = Pasażer na gapę
name-dynamo = Dynamo
name-crowbar = Łom
name-hailstorm = Gradobicie
name-swallows = Jaskółki
name-chain-reaction = Reakcja łańcuchowa
name-windfall = Manna z nieba
name-meteor = Meteor
name-landslide = Osuwisko
name-sledgehammer = Młot
name-gorgon = Gorgona
charm-chains = każda strącona kula, która może dopełnić grupę, leci do niej, podobnie jak te, które wtedy spadną
charms-everyone = Dla wszystkich
