# Machine-made from the English file of this name.

speech-action-previous-shot = Voriger Schuss
speech-action-next-shot = Nächster Schuss
speech-action-read-out = Vorlesen
speech-unavailable = nicht verfügbar
speech-star = Stern, { $color }
speech-ceiling = Decke
speech-would-be-spent = landet nirgends
speech-pops = lässt { $count } platzen
speech-blasts = sprengt { $count }
speech-drops = wirft { $count } ab
speech-frees = { $count ->
    [one] befreit einen Stern
   *[other] befreit { $count } Sterne
}
speech-pairs = bildet ein Paar
speech-wins = gewinnt
speech-loses = verliert
speech-turns = dreht eine Traube
speech-bounces = { $count ->
    [one] ein Abpraller
   *[other] { $count } Abpraller
}
speech-off-a-mirror = über Spiegel
speech-aim-left = { $degrees } links
speech-aim-right = { $degrees } rechts
speech-aim-up = senkrecht
speech-no-shot-left = Kein weiterer Schuss links.
speech-no-shot-right = Kein weiterer Schuss rechts.
speech-stuck = nichts geplatzt
speech-spent = nirgends gelandet
speech-popped = { $count } geplatzt
speech-blasted = { $count } gesprengt
speech-dropped = { $count } gefallen
speech-freed = { $count ->
    [one] ein Stern befreit
   *[other] { $count } Sterne befreit
}
speech-go = Los!
speech-keys = { $previous } und { $next } gehen von Schuss zu Schuss, und { $read } liest das Feld vor.
speech-swapped = Getauscht.
speech-undone = Schuss zurückgenommen.
speech-hint = Die Kanone zielt auf den Tipp.
speech-hint-swap = Die Kanone zielt auf den Tipp. Erst tauschen.
speech-lowered = { $count ->
    [one] Die Kugeln sind eine Reihe gesunken.
   *[other] Die Kugeln sind { $count } Reihen gesunken.
}
speech-arrived = { $count ->
    [one] Eine Kugel angekommen.
   *[other] { $count } Kugeln angekommen.
}
speech-round-won = Runde gewonnen.
speech-round-lost = Runde verloren.
speech-round-drawn = Runde unentschieden.
speech-queue = Geladen: { $loaded }. Danach: { $next }.
speech-last-orb = Geladen: { $loaded }. Das ist die letzte Kugel.
speech-goal-orbs = { $count ->
    [one] Noch eine Kugel.
   *[other] Noch { $count } Kugeln.
}
speech-goal-stars = { $count ->
    [one] Noch ein Stern zu befreien.
   *[other] Noch { $count } Sterne zu befreien.
}
speech-shots-left = { $count ->
    [one] Noch ein Schuss.
   *[other] Noch { $count } Schüsse.
}
speech-ceiling-in = { $count ->
    [one] Die Decke sinkt in einem Schuss.
   *[other] Die Decke sinkt in { $count } Schüssen.
}
speech-row-in = { $count ->
    [one] Neue Reihe in einem Schuss.
   *[other] Neue Reihe in { $count } Schüssen.
}
speech-room = { $count ->
    [one] Eine freie Reihe über der Linie.
   *[other] { $count } freie Reihen über der Linie.
}
speech-at-the-line = Gefahr: keine freie Reihe über der Linie.
speech-lowest = Unterste Kugeln von links nach rechts: { $orbs }.
speech-gap = Lücke
speech-run = { $what } { $count } breit
speech-and-more = und weitere
