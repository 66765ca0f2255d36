# Machine-made from the English file of this name.

hud-par = Par { $par }
hud-with-help = Mit Hilfe
hud-score = Punkte
hud-new-row-in = Neue Reihe
hud-ceiling-in = Decke in
hud-shots-left = Schuss übrig
hud-shots = Schüsse
hud-stars-freed = Sterne frei
hud-left = Übrig
hud-shots-and-par = Schüsse/Par
hud-fraction = { $count }/{ $all }
hud-no-orb = leer
hud-points-gained = +{ $points }
hud-spent = Vertan
feat-bank = Über Bande
feat-ricochet = Abpraller
feat-big-drop = Absturz
feat-swing = Schwung
feat-chain = Kette
feat-run = Dreierserie
plate-player = Spieler { $number }
plate-pressure = { $label } { $shots }
plate-incoming = { $count ->
    [one] { $count } Kugel im Anflug
   *[other] { $count } Kugeln im Anflug
}
play-draw = Remis
play-round-won = Runde gewonnen
play-round-lost = Runde verloren
play-round = Runde { $round }
play-edit = Editor
play-swap-first = Erst tauschen
pause-resume = Weiter
pause-restart = Neustart
pause-menu = Menü
pause-leave = Gehen
pause-still-on = Läuft weiter
pause-no-pause = Im Netzwerk gibt es keine Pause
pause-title = Pause
pause-play-time = Spielzeit { $time }
play-map = Karte
play-days = Tage
play-replay = Replay
play-scores = Rekorde
play-skip = Auslassen
play-show-the-way = Lösung zeigen
loss-game-over = Spiel vorbei
loss-out-of-shots = Kein Schuss mehr
loss-out-of-room = Kein Platz mehr
loss-past-the-line = Eine Kugel ist über die rote Linie geraten.
loss-last-orb = Das war die letzte Kugel.
loss-try-again = Noch mal
loss-few-stars-left = { $count ->
    [one] Nur noch { $count } Stern von { $all }!
   *[other] Nur noch { $count } Sterne von { $all }!
}
loss-stars-left = { $count ->
    [one] Noch { $count } Stern von { $all }.
   *[other] Noch { $count } Sterne von { $all }.
}
loss-few-orbs-left = { $count ->
    [one] Nur noch { $count } Kugel von { $all }!
   *[other] Nur noch { $count } Kugeln von { $all }!
}
loss-orbs-left = { $count ->
    [one] Noch { $count } Kugel von { $all }.
   *[other] Noch { $count } Kugeln von { $all }.
}
win-last-level = Der Himmel ist klar!
win-solved = Gelöst!
win-cleared = Geschafft!
win-play-again = Noch mal
win-next-level = Weiter
win-times = ×{ $count }
win-par = Par { $par }
result-back-to-editing = Zum Editor
result-high-score = Neuer Rekord!
result-with-help = Mit Zurück oder Tipp, daher nicht in der Bestenliste
result-you-win = Gewonnen!
result-rematch = Revanche
result-rival-left = Die anderen sind gegangen
result-waiting = Warte auf die anderen…
result-place = Platz { $place } der Bestenliste
result-bronze = Bronzemedaille: { $name }
result-silver = Silbermedaille: { $name }
result-gold = Goldmedaille: { $name }
result-winner = { $name } gewinnt
