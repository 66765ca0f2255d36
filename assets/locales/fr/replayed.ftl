# Machine-made from the English file of this name.

daily-title = Chaque jour
door-daily = Route et énigme neuves
door-together = Matchs, échelle, coop
day-place = Plateau { $board } sur { $count }
day-lesson = Un seul ciel, avec les mêmes plateaux et offres pour tous. Gardez un maximum de tirs.
day-won = Le ciel du jour est à vous
daily-tries = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}
daily-best-try = Votre meilleur essai
daily-on-to-run = Vers l’Expédition du jour
daily-on-to-riddle = Vers l’énigme
daily-new-to-you = À découvrir
riddle-monday = Début facile
riddle-tuesday = Plus corsé
riddle-wednesday = Pièces à tirer
riddle-thursday = Un talisman
riddle-friday = En quatre tirs
riddle-saturday = La plus dure
riddle-sunday = Un bijou
stage-number = Étape { $stage }
stage-next-in = { $count ->
    [one] Étape suivante dans { $count } tir
   *[other] Étape suivante dans { $count } tirs
}
hud-stage-in = Étape { $stage } dans
hud-best-yet = Record battu
stage-brings = Nouveau : { $things }
stage-more-colors = Une couleur de plus
stage-quicker = Rangées plus rapides
stage-no-charm = Aucun
scores-earlier-endless = Infini sans étapes
speech-machine = Nouveau sur le plateau : { $piece }.
fault-feed = les rangées prévues ne peuvent pas être distribuées
