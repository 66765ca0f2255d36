# Machine-made from the English file of this name.

speech-action-previous-shot = Tir précédent
speech-action-next-shot = Tir suivant
speech-action-read-out = Lire
speech-unavailable = indisponible
speech-star = étoile, { $color }
speech-ceiling = plafond
speech-would-be-spent = se perd
speech-pops = en éclate { $count }
speech-blasts = en souffle { $count }
speech-drops = en fait tomber { $count }
speech-frees = { $count ->
    [one] libère { $count } étoile
   *[other] libère { $count } étoiles
}
speech-pairs = forme une paire
speech-wins = gagne
speech-loses = perd
speech-turns = fait tourner une grappe
speech-bounces = { $count ->
    [one] { $count } rebond
   *[other] { $count } rebonds
}
speech-off-a-mirror = sur un miroir
speech-aim-left = { $degrees } à gauche
speech-aim-right = { $degrees } à droite
speech-aim-up = tout droit
speech-no-shot-left = Pas d’autre tir à gauche.
speech-no-shot-right = Pas d’autre tir à droite.
speech-stuck = rien d’éclaté
speech-spent = tir perdu
speech-popped = { $count ->
    [one] { $count } éclatée
   *[other] { $count } éclatées
}
speech-blasted = { $count ->
    [one] { $count } soufflée
   *[other] { $count } soufflées
}
speech-dropped = { $count ->
    [one] { $count } tombée
   *[other] { $count } tombées
}
speech-freed = { $count ->
    [one] { $count } étoile libérée
   *[other] { $count } étoiles libérées
}
speech-go = Partez !
speech-keys = { $previous } et { $next } passent d’un tir à l’autre, et { $read } lit le plateau.
speech-swapped = Billes échangées.
speech-undone = Tir défait.
speech-hint = Le canon suit l’indice.
speech-hint-swap = Le canon suit l’indice. Changez d’abord de bille.
speech-lowered = { $count ->
    [one] Les billes ont descendu { $count } rangée.
   *[other] Les billes ont descendu { $count } rangées.
}
speech-arrived = { $count ->
    [one] { $count } bille arrivée.
   *[other] { $count } billes arrivées.
}
speech-round-won = Manche gagnée.
speech-round-lost = Manche perdue.
speech-round-drawn = Manche nulle.
speech-queue = Chargée : { $loaded }. Suivante : { $next }.
speech-last-orb = Chargée : { $loaded }. C’est la dernière bille.
speech-goal-orbs = { $count ->
    [one] { $count } bille à éliminer.
   *[other] { $count } billes à éliminer.
}
speech-goal-stars = { $count ->
    [one] { $count } étoile à libérer.
   *[other] { $count } étoiles à libérer.
}
speech-shots-left = { $count ->
    [one] { $count } tir restant.
   *[other] { $count } tirs restants.
}
speech-ceiling-in = { $count ->
    [one] Le plafond descend dans { $count } tir.
   *[other] Le plafond descend dans { $count } tirs.
}
speech-row-in = { $count ->
    [one] Nouvelle rangée dans { $count } tir.
   *[other] Nouvelle rangée dans { $count } tirs.
}
speech-room = { $count ->
    [one] { $count } rangée libre avant la ligne.
   *[other] { $count } rangées libres avant la ligne.
}
speech-at-the-line = Danger : aucune rangée libre avant la ligne.
speech-lowest = Billes du bas, de gauche à droite : { $orbs }.
speech-gap = vide
speech-run = { $what } sur { $count }
speech-and-more = et d’autres
