# Machine-made from the English file of this name.

hud-par = Par { $par }
hud-with-help = Avec aide
hud-score = Score
hud-new-row-in = Rangée dans
hud-ceiling-in = Plafond
hud-shots-left = Tirs restants
hud-shots = Tirs
hud-stars-freed = Étoiles
hud-left = Reste
hud-shots-and-par = Tirs/par
hud-fraction = { $count }/{ $all }
hud-no-orb = vide
hud-points-gained = +{ $points }
hud-spent = Perdu
feat-bank = Par la bande
feat-ricochet = Ricochet
feat-big-drop = Belle chute
feat-swing = Bascule
feat-chain = Chaîne
feat-run = Triplé
plate-player = Joueur { $number }
plate-pressure = { $label } { $shots }
plate-incoming = { $count ->
    [one] { $count } bille arrive
   *[other] { $count } billes arrivent
}
play-draw = Égalité
play-round-won = Manche gagnée
play-round-lost = Manche perdue
play-round = Manche { $round }
play-edit = Éditer
play-swap-first = Changez avant
pause-resume = Reprendre
pause-restart = Rejouer
pause-menu = Menu
pause-leave = Partir
pause-still-on = Ça continue
pause-no-pause = Pas de pause dans un match en réseau
pause-title = Pause
pause-play-time = Temps de jeu { $time }
play-map = Carte
play-days = Jours
play-replay = Revoir
play-scores = Scores
play-skip = Passer
play-show-the-way = Solution
loss-game-over = Partie finie
loss-out-of-shots = Plus de tirs
loss-out-of-room = Plus de place
loss-past-the-line = Une bille a franchi la ligne rouge.
loss-last-orb = C’était la dernière bille.
loss-try-again = Réessayer
loss-few-stars-left = { $count ->
    [one] Plus que { $count } étoile sur { $all } !
   *[other] Plus que { $count } étoiles sur { $all } !
}
loss-stars-left = { $count ->
    [one] Encore { $count } étoile sur { $all }.
   *[other] Encore { $count } étoiles sur { $all }.
}
loss-few-orbs-left = { $count ->
    [one] Plus que { $count } bille sur { $all } !
   *[other] Plus que { $count } billes sur { $all } !
}
loss-orbs-left = { $count ->
    [one] Encore { $count } bille sur { $all }.
   *[other] Encore { $count } billes sur { $all }.
}
win-last-level = Le ciel est dégagé !
win-solved = Résolu !
win-cleared = Réussi !
win-play-again = Rejouer
win-next-level = Suivant
win-times = ×{ $count }
win-par = par { $par }
result-back-to-editing = Retour à l’éditeur
result-high-score = Nouveau record !
result-with-help = Tir défait ou indice : hors classement
result-you-win = Victoire !
result-rematch = Revanche
result-rival-left = Les autres sont partis
result-waiting = En attente des autres…
result-place = Numéro { $place } au classement
result-bronze = Médaille de bronze : { $name }
result-silver = Médaille d’argent : { $name }
result-gold = Médaille d’or : { $name }
result-winner = { $name } gagne
