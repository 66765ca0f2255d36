# Machine-made from the English file of this name.

speech-action-previous-shot = Poprzedni strzał
speech-action-next-shot = Następny strzał
speech-action-read-out = Odczytaj
speech-unavailable = niedostępne
speech-star = gwiazda, { $color }
speech-ceiling = sufit
speech-would-be-spent = przepada
speech-pops = zbija { $count }
speech-blasts = wysadza { $count }
speech-drops = strąca { $count }
speech-frees = { $count ->
    [one] uwalnia gwiazdę
    [few] uwalnia { $count } gwiazdy
    [many] uwalnia { $count } gwiazd
   *[other] uwalnia { $count } gwiazd
}
speech-pairs = tworzy parę
speech-wins = wygrywa
speech-loses = przegrywa
speech-turns = obraca grono
speech-bounces = { $count ->
    [one] { $count } odbicie
    [few] { $count } odbicia
    [many] { $count } odbić
   *[other] { $count } odbić
}
speech-off-a-mirror = od lustra
speech-aim-left = { $degrees } w lewo
speech-aim-right = { $degrees } w prawo
speech-aim-up = prosto w górę
speech-no-shot-left = Nie ma innego strzału w lewo.
speech-no-shot-right = Nie ma innego strzału w prawo.
speech-stuck = nic nie zbito
speech-spent = strzał przepadł
speech-popped = zbito { $count }
speech-blasted = wysadzono { $count }
speech-dropped = strącono { $count }
speech-freed = { $count ->
    [one] uwolniono gwiazdę
    [few] uwolniono { $count } gwiazdy
    [many] uwolniono { $count } gwiazd
   *[other] uwolniono { $count } gwiazd
}
speech-go = Start!
speech-keys = { $previous } i { $next } przechodzą między strzałami, a { $read } odczytuje planszę.
speech-swapped = Zamieniono.
speech-undone = Cofnięto strzał.
speech-hint = Działo celuje według podpowiedzi.
speech-hint-swap = Działo celuje według podpowiedzi. Najpierw zamień.
speech-lowered = { $count ->
    [one] Kule opadły o { $count } rząd.
    [few] Kule opadły o { $count } rzędy.
    [many] Kule opadły o { $count } rzędów.
   *[other] Kule opadły o { $count } rzędów.
}
speech-arrived = { $count ->
    [one] Doszła { $count } kula.
    [few] Doszły { $count } kule.
    [many] Doszło { $count } kul.
   *[other] Doszło { $count } kul.
}
speech-round-won = Runda wygrana.
speech-round-lost = Runda przegrana.
speech-round-drawn = Remis w rundzie.
speech-queue = W dziale: { $loaded }. Potem: { $next }.
speech-last-orb = W dziale: { $loaded }. To ostatnia kula.
speech-goal-orbs = { $count ->
    [one] { $count } kula do usunięcia.
    [few] { $count } kule do usunięcia.
    [many] { $count } kul do usunięcia.
   *[other] { $count } kul do usunięcia.
}
speech-goal-stars = { $count ->
    [one] { $count } gwiazda do uwolnienia.
    [few] { $count } gwiazdy do uwolnienia.
    [many] { $count } gwiazd do uwolnienia.
   *[other] { $count } gwiazd do uwolnienia.
}
speech-shots-left = { $count ->
    [one] Został { $count } strzał.
    [few] Zostały { $count } strzały.
    [many] Zostało { $count } strzałów.
   *[other] Zostało { $count } strzałów.
}
speech-ceiling-in = { $count ->
    [one] Sufit opadnie za { $count } strzał.
    [few] Sufit opadnie za { $count } strzały.
    [many] Sufit opadnie za { $count } strzałów.
   *[other] Sufit opadnie za { $count } strzałów.
}
speech-row-in = { $count ->
    [one] Nowy rząd za { $count } strzał.
    [few] Nowy rząd za { $count } strzały.
    [many] Nowy rząd za { $count } strzałów.
   *[other] Nowy rząd za { $count } strzałów.
}
speech-room = { $count ->
    [one] { $count } wolny rząd nad linią.
    [few] { $count } wolne rzędy nad linią.
    [many] { $count } wolnych rzędów nad linią.
   *[other] { $count } wolnych rzędów nad linią.
}
speech-at-the-line = Uwaga: brak wolnego rzędu nad linią.
speech-lowest = Najniższe kule od lewej: { $orbs }.
speech-gap = luka
speech-run = { $what } razy { $count }
speech-and-more = i dalsze
