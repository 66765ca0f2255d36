# Machine-made from the English file of this name.

menu-expedition = Ekspedycja
outfit-about = Sześć nieb, jeden zapas strzałów. Wybieraj plansze, zbieraj talizmany i pokonaj sześcioro rywali.
outfit-set-out = W drogę
outfit-new-run = Od nowa
outfit-grade = Stopień
outfit-first-grade = Bez utrudnień.
outfit-earlier-grades = Do tego utrudnienia niższych stopni.
outfit-next-grade = Wygrana otwiera kolejny stopień.
outfit-farthest = Rekord: { $count } z { $all } plansz
outfit-won = Stopień zaliczony
outfit-packs = Dodatki z pakietów
outfit-packs-about = { $packs }. Ekspedycja z dodatkami ma osobną tabelę i nie ma kodu.
outfit-code = Wpisz kod
outfit-code-title = Kod ekspedycji
code-unreadable = Kod to sześć liter i cyfr, np. 0K7M2X.
hardship-fewer-shots = { $count ->
    [one] Na starcie masz o { $count } strzał mniej.
    [few] Na starcie masz o { $count } strzały mniej.
    [many] Na starcie masz o { $count } strzałów mniej.
   *[other] Na starcie masz o { $count } strzałów mniej.
}
hardship-less-back = { $count ->
    [one] Każda wygrana daje o { $count } strzał mniej.
    [few] Każda wygrana daje o { $count } strzały mniej.
    [many] Każda wygrana daje o { $count } strzałów mniej.
   *[other] Każda wygrana daje o { $count } strzałów mniej.
}
hardship-harder-boards = Plansze są trudniejsze.
hardship-more-colors = Plansze mają o jeden kolor więcej.
hardship-ceiling = { $count ->
    [one] Sufit opada co { $count } strzał.
    [few] Sufit opada co { $count } strzały.
    [many] Sufit opada co { $count } strzałów.
   *[other] Sufit opada co { $count } strzałów.
}
hardship-quicker-rivals = Rywale działają szybciej.
hardship-fewer-boards = Najłatwiejszej planszy nie ma do wyboru.
hardship-fewer-charms = Do wyboru jest o jeden talizman mniej.

run-title = Ekspedycja: { $sky } · { $keeper }
run-grade = Stopień { $grade }
run-with-packs = z pakietami
run-place = Niebo { $sky } · Plansza { $board }
run-sky = Niebo { $sky } z { $count }
run-stage = Etap { $stage } z { $count }
run-shots-left = { $count ->
    [one] Został { $count } strzał
    [few] Zostały { $count } strzały
    [many] Zostało { $count } strzałów
   *[other] Zostało { $count } strzałów
}
run-most-shots = / { $count }
run-satchel = Sakwa
run-satchel-holds = Sakwa: { $orbs }
run-satchel-key = { $key } ładuje kulę z sakwy.
run-reward = Za wygraną
run-last-shot = Ostatni strzał!
run-lesson-supply = Uwolnij wszystkie gwiazdy. Strzałów musi starczyć na całą ekspedycję, a każda wygrana kilka zwraca.
run-lesson-charms = Talizman świeci, gdy celujesz tak, że go obudzisz. Korzystaj z tego, a oszczędzisz strzały.
run-lesson-satchel = Załaduj kulę z sakwy, gdy jeden strzał może dużo zdziałać. Można ją odłożyć z powrotem.
run-lesson-boards = Trudniejsza plansza kosztuje więcej strzałów, ale też więcej daje.
run-lesson-choose-charm = Talizman zostaje na całą ekspedycję. Szukaj takich, które budzi ten sam rodzaj strzału.

choose-board = Wybierz planszę
choose-charm = Wybierz talizman
choose-give-up = Brak miejsca. Co oddasz za talizman „{ $charm }”?
choose-face = Do boju: { $name }
choose-won = { $count ->
    [one] { $name } – wygrana w { $count } strzale: { $reward }
    [few] { $name } – wygrana w { $count } strzałach: { $reward }
    [many] { $name } – wygrana w { $count } strzałach: { $reward }
   *[other] { $name } – wygrana w { $count } strzałach: { $reward }
}
choice-replace = Oddaj: { $held }, weź: { $new }
choice-decline = { $count ->
    [one] Żaden: +{ $count } strzał
    [few] Żaden: +{ $count } strzały
    [many] Żaden: +{ $count } strzałów
   *[other] Żaden: +{ $count } strzałów
}
offer-gentle = Łatwa
offer-fair = Średnia
offer-hard = Trudna
offer-stars = { $count ->
    [one] { $count } gwiazda
    [few] { $count } gwiazdy
    [many] { $count } gwiazd
   *[other] { $count } gwiazd
}
offer-stages = { $count ->
    [one] { $count } etap
    [few] { $count } etapy
    [many] { $count } etapów
   *[other] { $count } etapów
}
offer-ceiling = { $count ->
    [one] Sufit co { $count } strzał
    [few] Sufit co { $count } strzały
    [many] Sufit co { $count } strzałów
   *[other] Sufit co { $count } strzału
}
offer-shots = { $count ->
    [one] +{ $count } strzał
    [few] +{ $count } strzały
    [many] +{ $count } strzałów
   *[other] +{ $count } strzałów
}
offer-shots-a-stage = { $count ->
    [one] +{ $count } strzał za etap
    [few] +{ $count } strzały za etap
    [many] +{ $count } strzałów za etap
   *[other] +{ $count } strzałów za etap
}
prize-charm = Talizman
prize-orb = Sakwa: { $piece }

trick-dusts = { $count ->
    [one] Co { $count } strzał Pip barwi pyłkiem oznaczone kule na inny kolor. Usuń je wcześniej.
    [few] Co { $count } strzały Pip barwi pyłkiem oznaczone kule na inny kolor. Usuń je wcześniej.
    [many] Co { $count } strzałów Pip barwi pyłkiem oznaczone kule na inny kolor. Usuń je wcześniej.
   *[other] Co { $count } strzałów Pip barwi pyłkiem oznaczone kule na inny kolor. Usuń je wcześniej.
}
trick-flings = { $count ->
    [one] Co { $count } strzał Nib ciska w górę nowe kule po oznaczonych torach.
    [few] Co { $count } strzały Nib ciska w górę nowe kule po oznaczonych torach.
    [many] Co { $count } strzałów Nib ciska w górę nowe kule po oznaczonych torach.
   *[other] Co { $count } strzałów Nib ciska w górę nowe kule po oznaczonych torach.
}
trick-steals = { $count ->
    [one] Co { $count } strzał Vega wynosi oznaczoną gwiazdę wyżej. Uwolnij ją wcześniej.
    [few] Co { $count } strzały Vega wynosi oznaczoną gwiazdę wyżej. Uwolnij ją wcześniej.
    [many] Co { $count } strzałów Vega wynosi oznaczoną gwiazdę wyżej. Uwolnij ją wcześniej.
   *[other] Co { $count } strzałów Vega wynosi oznaczoną gwiazdę wyżej. Uwolnij ją wcześniej.
}
trick-petrifies = { $count ->
    [one] Co { $count } strzał Bram zmienia oznaczone kule w kamień, a poprzednie znów stają się szkłem.
    [few] Co { $count } strzały Bram zmienia oznaczone kule w kamień, a poprzednie znów stają się szkłem.
    [many] Co { $count } strzałów Bram zmienia oznaczone kule w kamień, a poprzednie znów stają się szkłem.
   *[other] Co { $count } strzałów Bram zmienia oznaczone kule w kamień, a poprzednie znów stają się szkłem.
}
trick-wraps = { $count ->
    [one] Co { $count } strzał Lyra owija gwiazdę kolejnymi kulami. Uwolnij ją wcześniej.
    [few] Co { $count } strzały Lyra owija gwiazdę kolejnymi kulami. Uwolnij ją wcześniej.
    [many] Co { $count } strzałów Lyra owija gwiazdę kolejnymi kulami. Uwolnij ją wcześniej.
   *[other] Co { $count } strzałów Lyra owija gwiazdę kolejnymi kulami. Uwolnij ją wcześniej.
}
trick-winds = { $count ->
    [one] Co { $count } strzał Orrin opuszcza sufit o rząd, a koła obracają się cztery razy dalej.
    [few] Co { $count } strzały Orrin opuszcza sufit o rząd, a koła obracają się cztery razy dalej.
    [many] Co { $count } strzałów Orrin opuszcza sufit o rząd, a koła obracają się cztery razy dalej.
   *[other] Co { $count } strzałów Orrin opuszcza sufit o rząd, a koła obracają się cztery razy dalej.
}
trick-foiled = Nic z tego!
trick-acts-in = { $count ->
    [one] { $name } wykona ruch za { $count } strzał.
    [few] { $name } wykona ruch za { $count } strzały.
    [many] { $name } wykona ruch za { $count } strzałów.
   *[other] { $name } wykona ruch za { $count } strzałów.
}
trick-played = { $name } wykonuje ruch.
trick-marks-at = Pierwszy znacznik: { $bearing }.
pip-greets = Och! Jakie śliczne światełka. Ja je tylko troszeczkę musnę…
pip-yields = Ależ to było piękne. Proszę, to dla ciebie. Leżało w abażurze.
pip-gloats = Ojej. To przeze mnie?
nib-greets = Łap! I tę! I jeszcze tę! Łapiesz, no nie?
nib-yields = Jeszcze, jeszcze! Nie? No to masz. I tak miało zaraz polecieć.
nib-gloats = Wygrywam! A w co się bawimy?
vega-greets = Jaka piękna gwiazda. Szkoda by było, gdyby się gdzieś zapodziała.
vega-yields = Tu mnie masz. Weź coś z moich zbiorów. Nie pytaj, czyje to było.
vega-gloats = Czyżby coś ci zginęło?
bram-greets = Szkło pęka. Kamień czeka.
bram-yields = Hm. Dobra ręka. Masz. Wykopane.
bram-gloats = A nie mówię? Kamień czeka.
lyra-greets = Wolno ci patrzeć, jak bawię się moimi gwiazdami. Brać ich nie wolno.
lyra-yields = I tak już mi się znudziły.
lyra-gloats = Wpadnij znów, gdy zechcę się zdrzemnąć.
orrin-greets = Niebo zamykamy o północy. Spóźnienie wynosi jedenaście strzałów.
orrin-yields = Błąd w moich tablicach. Cóż za rozkosz. Niebo należy do ciebie.
orrin-gloats = Dokładnie według obliczeń. Życzę dobrej nocy.

end-won = Niebiosa są twoje
end-lost-shots = Zapas się skończył
end-lost-room = Niebo się zamknęło
end-boards = { $count } z { $all } plansz
end-best-shot = Najlepszy strzał
end-best-shot-orbs = { $count ->
    [one] { $count } kula naraz
    [few] { $count } kule naraz
    [many] { $count } kul naraz
   *[other] { $count } kul naraz
}
end-unlocked = Odblokowano
end-grade-opened = Stopień { $grade } otwarty
end-next-unlock = Do odblokowania
end-code = Kod { $code }
end-code-copied = Kod jest w schowku. Kto go wpisze, zagra w tę samą ekspedycję.
end-again = Jeszcze raz
end-change-keeper = Opiekunowie
playback-next-board = Nast. plansza

collection-title = Kolekcja
collection-found = Znalezione talizmany: { $count } z { $all }
collection-locked = Zablokowany
collection-not-found = Jeszcze nieznany
collection-may-be-offered = Może się trafić w każdej ekspedycji.
deed-banks = { $count ->
    [one] Zbij kule strzałem od bandy { $count } raz w jednej ekspedycji.
    [few] Zbij kule strzałem od bandy { $count } razy w jednej ekspedycji.
    [many] Zbij kule strzałem od bandy { $count } razy w jednej ekspedycji.
   *[other] Zbij kule strzałem od bandy { $count } razy w jednej ekspedycji.
}
deed-ricochets = { $count ->
    [one] Zbij kule rykoszetem od lustra { $count } raz w jednej ekspedycji.
    [few] Zbij kule rykoszetem od lustra { $count } razy w jednej ekspedycji.
    [many] Zbij kule rykoszetem od lustra { $count } razy w jednej ekspedycji.
   *[other] Zbij kule rykoszetem od lustra { $count } razy w jednej ekspedycji.
}
deed-swings = { $count ->
    [one] Zbij kule wahnięciem grona { $count } raz w jednej ekspedycji.
    [few] Zbij kule wahnięciem grona { $count } razy w jednej ekspedycji.
    [many] Zbij kule wahnięciem grona { $count } razy w jednej ekspedycji.
   *[other] Zbij kule wahnięciem grona { $count } razy w jednej ekspedycji.
}
deed-chains = { $count ->
    [one] Odpal jedną supernową drugą { $count } raz w jednej ekspedycji.
    [few] Odpal jedną supernową drugą { $count } razy w jednej ekspedycji.
    [many] Odpal jedną supernową drugą { $count } razy w jednej ekspedycji.
   *[other] Odpal jedną supernową drugą { $count } razy w jednej ekspedycji.
}
deed-foils = { $count ->
    [one] Usuń oznaczone kule przed ruchem rywala { $count } raz w jednej ekspedycji.
    [few] Usuń oznaczone kule przed ruchem rywala { $count } razy w jednej ekspedycji.
    [many] Usuń oznaczone kule przed ruchem rywala { $count } razy w jednej ekspedycji.
   *[other] Usuń oznaczone kule przed ruchem rywala { $count } razy w jednej ekspedycji.
}
deed-rival = Wygraj starcie: { $name }.
deed-biggest-drop = { $count ->
    [one] Strąć naraz { $count } kulę podczas ekspedycji.
    [few] Strąć naraz { $count } kule podczas ekspedycji.
    [many] Strąć naraz { $count } kul podczas ekspedycji.
   *[other] Strąć naraz { $count } kul podczas ekspedycji.
}
deed-biggest-shot = { $count ->
    [one] Usuń { $count } kulę jednym strzałem podczas ekspedycji.
    [few] Usuń { $count } kule jednym strzałem podczas ekspedycji.
    [many] Usuń { $count } kul jednym strzałem podczas ekspedycji.
   *[other] Usuń { $count } kul jednym strzałem podczas ekspedycji.
}
deed-longest-run = { $count ->
    [one] Zbij coś { $count } strzałem z rzędu na jednej planszy ekspedycji.
    [few] Zbij coś { $count } strzałami z rzędu na jednej planszy ekspedycji.
    [many] Zbij coś { $count } strzałami z rzędu na jednej planszy ekspedycji.
   *[other] Zbij coś { $count } strzałami z rzędu na jednej planszy ekspedycji.
}

expedition-fault-too-many = w `{ $field }` jest za dużo wpisów: limit to { $most }
expedition-fault-keeper = opiekun { $id }: { $cause }
expedition-fault-id = każdy opiekun musi mieć własne `id`
part-fault-field = moduł wymaga `radius: 20`, lądowania „Wolne” (Free) i planszy o wysokości 720 oraz szerokości 160, 240, 280 lub 560
part-fault-large = limity modułu: kule – { $orbs }, kotwice – { $fittings }, lustra – { $fittings }
part-fault-low = moduł musi leżeć powyżej y = { $y }, chyba że ma szerokość 560 i cały leży poniżej
part-fault-no-star = moduł musi mieć gwiazdę

move-needs-number = potrzebny jest numer opcji, jak w `pick 2`
move-needs-slot = potrzebny jest numer miejsca w sakwie od 1 do 3, jak w `use 1`
move-forced = w ekspedycji strzela się tylko przydzielonymi kulami
run-move-unplayable = nie można zagrać ruchu { $number }, `{ $word }`: { $cause }
run-move-nothing-to-pick = trwa gra na planszy, więc nie ma czego wybierać
run-move-must-pick = ekspedycja czeka na `pick` z liczbą od 1 do { $count }
run-move-empty-slot = to miejsce w sakwie jest puste

name-totem = Totem
name-keyhole = Dziurka od klucza
name-pagoda = Pagoda
name-honeycomb = Plaster miodu
name-citadel = Cytadela
name-grapes = Winogrona
name-chandelier = Żyrandol
name-crown = Korona
name-weeping-willow = Wierzba płacząca
name-aqueduct = Akwedukt
name-curtain = Kurtyna
name-rope-ladder = Drabinka linowa
name-dewdrops = Krople rosy
name-necklace = Naszyjnik
name-kite = Latawiec
name-festoon = Girlanda
name-powder-store = Prochownia
name-cherry-bomb = Wybuchowa wiśnia
name-powder-tower = Baszta prochowa
name-viaduct = Wiadukt
name-bumper-gate = Brama odbijaków
name-gutters = Rynny
name-weathervane = Kurek na dachu
name-buckler = Puklerz
name-censer = Kadzielnica
name-aisle = Nawa
name-mine = Mina
name-sentry-boxes = Budki strażnicze
name-mirror-hall = Gabinet luster
name-treadmill = Kierat
name-chimney = Komin
name-candlestick = Świecznik
name-louvres = Żaluzje
name-terraces = Tarasy
name-plumb-bob = Pion murarski
name-wind-chime = Dzwonek wietrzny
name-three-bells = Trzy dzwony
name-scales = Waga
name-anchor = Kotwica
name-mobile = Mobil
name-trapezes = Trapezy
name-great-balance = Wielka waga
name-hanging-gardens = Wiszące ogrody
name-two-cogs = Dwa tryby
name-water-wheel = Koło wodne
name-orrery = Planetarium
name-catherine-wheel = Ogniste koło
name-mill-race = Młynówka
name-clockwork = Mechanizm zegara
name-cascade = Kaskada
name-grand-carousel = Wielka karuzela

name-mine-cart = Wagonik
name-honey-raid = Skok na miód
name-the-quarry = Kamieniołom
name-the-keep = Warownia
name-fishbowl = Akwarium
name-mouse-on-a-string = Myszka na sznurku
name-balls-of-yarn = Kłębki włóczki
name-cat-s-cradle = Kocia kołyska
name-the-lyre = Lira
name-vesper-bell = Dzwon na nieszpory
name-night-flight = Nocny lot
name-the-roost = Sypialnia w grocie
name-great-bat = Wielki nietoperz
name-tin-face = Blaszana twarz
name-sand-engine = Machina piaskowa
name-cuckoo-clock = Zegar z kukułką
name-the-great-engine = Wielka machina
name-candle-flame = Płomień świecy
name-woolly-jumper = Wełniany sweter
name-porch-light = Lampa na ganku
name-great-moth = Wielka ćma
name-hen-house = Kurnik
name-bushy-tail = Puszysta kita
name-the-den = Lisia nora
name-fox-and-grapes = Lis i winogrona

name-tawny = Puszczyk
name-never-straight-when-a-wall-will = Po co prosto, skoro jest banda?
name-barnaby = Barnaba
name-if-it-turns-ride-it = Kręci się? Wskakuj.
name-frost = Szron
name-one-line-clean-through = Jedna linia, na wylot.
name-tuft = Pędzelek
name-stand-well-back = Odsunąć się!
