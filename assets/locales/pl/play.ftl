# Machine-made from the English file of this name.

hud-par = Norma { $par }
hud-with-help = Z pomocą
hud-score = Wynik
hud-new-row-in = Nowy rząd za
hud-ceiling-in = Sufit za
hud-shots-left = Zostało
hud-shots = Strzały
hud-stars-freed = Gwiazdy
hud-left = Zapas
hud-shots-and-par = Strzały/norma
hud-fraction = { $count }/{ $all }
hud-no-orb = pusto
hud-points-gained = +{ $points }
hud-spent = Pudło
feat-bank = Od bandy
feat-ricochet = Rykoszet
feat-big-drop = Lawina
feat-swing = Wahnięcie
feat-chain = Łańcuch
feat-run = Trzy z rzędu
plate-player = Gracz { $number }
plate-pressure = { $label } { $shots }
plate-incoming = { $count ->
    [one] Leci { $count } kula
    [few] Lecą { $count } kule
    [many] Leci { $count } kul
   *[other] Leci { $count } kul
}
play-draw = Remis
play-round-won = Runda wygrana
play-round-lost = Runda przegrana
play-round = Runda { $round }
play-edit = Edytuj
play-swap-first = Wpierw zamień
pause-resume = Wznów
pause-restart = Od nowa
pause-menu = Menu
pause-leave = Wyjdź
pause-still-on = Gra trwa
pause-no-pause = Meczu w sieci nie da się wstrzymać
pause-title = Pauza
pause-play-time = Czas gry { $time }
play-map = Mapa
play-days = Dni
play-replay = Powtórka
play-scores = Wyniki
play-skip = Pomiń
play-show-the-way = Pokaż jak
loss-game-over = Koniec gry
loss-out-of-shots = Brak strzałów
loss-out-of-room = Brak miejsca
loss-past-the-line = Kula przekroczyła czerwoną linię.
loss-last-orb = To była ostatnia kula.
loss-try-again = Jeszcze raz
loss-few-stars-left = { $count ->
    [one] Została tylko { $count } gwiazda z { $all }!
    [few] Zostały tylko { $count } gwiazdy z { $all }!
    [many] Zostało tylko { $count } gwiazd z { $all }!
   *[other] Zostało tylko { $count } gwiazd z { $all }!
}
loss-stars-left = { $count ->
    [one] Została { $count } gwiazda z { $all }.
    [few] Zostały { $count } gwiazdy z { $all }.
    [many] Zostało { $count } gwiazd z { $all }.
   *[other] Zostało { $count } gwiazd z { $all }.
}
loss-few-orbs-left = { $count ->
    [one] Została tylko { $count } kula z { $all }!
    [few] Zostały tylko { $count } kule z { $all }!
    [many] Zostało tylko { $count } kul z { $all }!
   *[other] Zostało tylko { $count } kul z { $all }!
}
loss-orbs-left = { $count ->
    [one] Została { $count } kula z { $all }.
    [few] Zostały { $count } kule z { $all }.
    [many] Zostało { $count } kul z { $all }.
   *[other] Zostało { $count } kul z { $all }.
}
win-last-level = Niebo jest czyste!
win-solved = Rozwiązane!
win-cleared = Udało się!
win-play-again = Jeszcze raz
win-next-level = Dalej
win-times = ×{ $count }
win-par = norma { $par }
result-back-to-editing = Wróć do edycji
result-high-score = Nowy rekord!
result-with-help = Z cofaniem lub podpowiedzią, więc poza tabelą rekordów
result-you-win = Wygrywasz!
result-rematch = Rewanż
result-rival-left = Pozostali wyszli
result-waiting = Czekanie na pozostałych…
result-place = Miejsce { $place } w tabeli rekordów
result-bronze = Brązowy medal: { $name }
result-silver = Srebrny medal: { $name }
result-gold = Złoty medal: { $name }
result-winner = Wygrywa { $name }
