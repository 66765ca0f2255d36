# Machine-made from the English file of this name.

plate-rounds = { $count ->
    [one] { $count } manche gagnée
   *[other] { $count } manches gagnées
}
plate-target = attaque { $name }
fight-blocked = { $count ->
    [one] { $count } parée
   *[other] { $count } parées
}
fight-out = K.-O.
fight-left = Abandon
fight-get-ready = Préparez-vous
style-pip = Prend son temps, sans penser à mal
style-nib = Tire d’abord, vise ensuite
style-vega = Garde son calme et rend tous les coups
style-bram = Va lentement et adore ensevelir le meneur
style-lyra = Rapide, traque le plateau le plus vide
style-orrin = Vise juste et achève les faibles
