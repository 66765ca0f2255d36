# Machine-made from the English file of this name.

daily-title = Jeden Tag
door-daily = Neue Tour und Rätsel
door-together = Matches, Leiter, Koop
day-place = Feld { $board } von { $count }
day-lesson = Ein Himmel, mit denselben Feldern und Angeboten für alle. Spare so viele Schüsse wie möglich.
day-won = Der Tageshimmel ist dein
daily-tries = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}
daily-best-try = Dein bester Versuch
daily-on-to-run = Zur Tagesexpedition
daily-on-to-riddle = Zum Rätsel
daily-new-to-you = Neu für dich
riddle-monday = Sanfter Start
riddle-tuesday = Kniffliger
riddle-wednesday = Teile schießen
riddle-thursday = Ein Talisman
riddle-friday = Vier Schuss tief
riddle-saturday = Das schwerste
riddle-sunday = Schaustück
stage-number = Phase { $stage }
stage-next-in = { $count ->
    [one] Nächste Phase in { $count } Schuss
   *[other] Nächste Phase in { $count } Schüssen
}
hud-stage-in = Phase { $stage } in
hud-best-yet = Neuer Rekord
stage-brings = Neu: { $things }
stage-more-colors = Eine Farbe mehr
stage-quicker = Schnellere Reihen
stage-no-charm = Keinen
scores-earlier-endless = Endlos ohne Phasen
speech-machine = Neu auf dem Feld: { $piece }.
fault-feed = die vorgesehenen Reihen lassen sich nicht austeilen
