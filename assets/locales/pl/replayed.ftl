# Machine-made from the English file of this name.

daily-title = Codziennie
door-daily = Nowa trasa i zagadka
door-together = Mecze, drabina, razem
day-place = Plansza { $board } z { $count }
day-lesson = Jedno niebo, te same plansze i oferty dla wszystkich. Oszczędź jak najwięcej strzałów.
day-won = Niebo dnia jest twoje
daily-tries = { $count ->
    [one] { $count } próba
    [few] { $count } próby
    [many] { $count } prób
   *[other] { $count } prób
}
daily-best-try = Najlepsza próba
daily-on-to-run = Do Ekspedycji dnia
daily-on-to-riddle = Do zagadki
daily-new-to-you = Coś nowego
riddle-monday = Łagodny start
riddle-tuesday = Krok dalej
riddle-wednesday = Strzał elementem
riddle-thursday = Z talizmanem
riddle-friday = Cztery strzały
riddle-saturday = Najtrudniejsza
riddle-sunday = Perełka
stage-number = Etap { $stage }
stage-next-in = { $count ->
    [one] Następny etap za { $count } strzał
    [few] Następny etap za { $count } strzały
    [many] Następny etap za { $count } strzałów
   *[other] Następny etap za { $count } strzałów
}
hud-stage-in = Etap { $stage } za
hud-best-yet = Nowy rekord
stage-brings = Nowość: { $things }
stage-more-colors = Dodatkowy kolor
stage-quicker = Szybsze rzędy
stage-no-charm = Żaden
scores-earlier-endless = Bez końca (bez etapów)
speech-machine = Nowość na planszy: { $piece }.
fault-feed = nie da się rozdać przewidzianych rzędów
