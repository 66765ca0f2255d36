# Machine-made from the English file of this name.

menu-more = Więcej
menu-logbook = Dziennik
door-expedition = Zawsze nowa trasa
door-voyage = Rozświetl 7 światów

count-moons = { $all ->
    [one] { $count } z { $all } księżyca
    [few] { $count } z { $all } księżyców
    [many] { $count } z { $all } księżyców
   *[other] { $count } z { $all } księżyca
}
lesson-moons-text = Wygrana w normie daje trzy księżyce, a w najmniejszej znanej liczbie strzałów – koronę. Nie ma zegara, a zamykając okno, nic nie tracisz.
records-voyage-moons = Księżyce Wyprawy
records-classic-moons = Księżyce Klasyki
records-crowns = Korony
ending-all-moons = Masz wszystkie księżyce: { $all }. Dziękujemy za grę.
ending-some-moons = { $left ->
    [one] Twoje księżyce: { $earned }. Gdzieś tam czeka jeszcze { $left }. Dziękujemy za grę.
    [few] Twoje księżyce: { $earned }. Gdzieś tam czekają jeszcze { $left }. Dziękujemy za grę.
    [many] Twoje księżyce: { $earned }. Gdzieś tam czeka jeszcze { $left }. Dziękujemy za grę.
   *[other] Twoje księżyce: { $earned }. Gdzieś tam czeka jeszcze { $left }. Dziękujemy za grę.
}
best-win = Rekord: { $win }
crown = Korona
crown-in = { $count ->
    [one] Korona za { $count } strzał
    [few] Korona za { $count } strzały
    [many] Korona za { $count } strzałów
   *[other] Korona za { $count } strzału
}
crown-matched = Korona! Nikt nie zna krótszej wygranej.
crown-beaten = { $count ->
    [one] Bijesz najlepszy znany wynik: { $count } strzał!
    [few] Bijesz najlepszy znany wynik: { $count } strzały!
    [many] Bijesz najlepszy znany wynik: { $count } strzałów!
   *[other] Bijesz najlepszy znany wynik: { $count } strzału!
}

win-feats = Wyczyny
win-count = ({ $count })
lesson-feats = Rusz głową
lesson-feats-text = Strzały od bandy, wahnięcia, łańcuchy i lawiny mnożą wszystkie punkty za strzał. Na poziomie liczy się najpierw mniej strzałów, potem wynik.

settings-bold-symbols = Wyraźne symbole kolorów
settings-lamp = Lampka koloru

constellation-key = Klucz
cabinet-wants = { $count ->
    [one] Do otwarcia jeszcze { $count } księżyc
    [few] Do otwarcia jeszcze { $count } księżyce
    [many] Do otwarcia jeszcze { $count } księżyców
   *[other] Do otwarcia jeszcze { $count } księżyca
}

story-1-opens = Ktoś zamknął moje gwiazdy w szkle. Idziemy?
story-1-ends = Leci! Zapomniałem, że ma ogon. Weź to ze sobą, jeśli kiedyś ruszysz na Ekspedycję.
story-2-opens = Kamień nie pęka. Na szczęście supernowe owszem.
story-2-ends = Miała wrócić jedenaście lat temu. Nie będę jej wypominał. To odpadło, gdy przelatywała.
story-3-opens = Stąpaj cicho. Wszystko tu wisi na jednym kołku.
story-3-ends = Otwiera się tylko nocą, jak ja. Znalazłem to wśród korzeni.
story-4-opens = Ta przystojna sowa to ja. Celuj obok.
story-4-ends = Tyle luster, a ona i tak leci do księżyca. Coś ci zostawiła.
story-5-opens = Wszystko kołem się toczy. Wystarczy poczekać.
story-5-ends = Posłuchaj: całe niebo tyka. O, i została jedna część. Zawsze jakaś zostaje.
story-6-opens = Waż każdy strzał. Niebo zrobi to na pewno.
story-6-ends = Wreszcie równowaga, co do piórka. Mojego, tak się składa. To ci się należy.
story-7-opens = Moje własne zagadki. Ostatniej nigdy nie rozwiązałem.
story-7-ends = A więc tak to się robi. Zatrzymaj klucz. Nie mam już czego zamykać.
passage-gift = Odblokowano w Ekspedycji

name-the-cabinet = Gabinet Osobliwości
name-odd-earrings = Kolczyki nie do pary
name-a-fired-nova-bursts-a-prism = Wystrzelona supernowa wybucha, pryzmat pasuje do każdego koloru, a kamień zostaje.
name-jewelled-egg = Jajko z klejnotami
name-charms-bend-the-rules-this-one = Talizmany naginają zasady. Ten przenika przez kamień do najbliższej luki.
name-homing-doves = Gołębie pocztowe
name-serpent = Wąż
name-leyden-jar = Butelka lejdejska
name-seahorses = Koniki morskie
name-a-fired-prism-pops-each-colour = Wystrzelony pryzmat zbija każdy kolor, którego dotknie.
name-skeleton-key = Wytrych
name-beanstalk = Łodyga fasoli
name-peacock = Paw
name-pinocchio = Pinokio
name-metronome = Metronom
name-a-nova-that-swings-into-any = Supernowa, która wahnie się i uderzy w dowolną kulę, wybucha.
name-airship = Sterowiec
