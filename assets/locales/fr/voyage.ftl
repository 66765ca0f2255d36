# Machine-made from the English file of this name.

menu-more = Plus
menu-logbook = Registre
door-expedition = Jamais la même route
door-voyage = Sept mondes à éclairer

count-moons = { $count ->
    [one] { $count } lune sur { $all }
   *[other] { $count } lunes sur { $all }
}
lesson-moons-text = Gagnez dans le par pour trois lunes, et avec le minimum de tirs connu pour une couronne. Il n’y a pas de chrono, et fermer la fenêtre ne fait rien perdre.
records-voyage-moons = Lunes du Voyage
records-classic-moons = Lunes en Classique
records-crowns = Couronnes
ending-all-moons = Les { $all } lunes sont à vous. Merci d’avoir joué.
ending-some-moons = { $left ->
    [one] Vous avez { $earned } lunes, et { $left } vous attend encore là-haut. Merci d’avoir joué.
   *[other] Vous avez { $earned } lunes, et { $left } vous attendent encore là-haut. Merci d’avoir joué.
}
best-win = Record : { $win }
crown = Couronne
crown-in = { $count ->
    [one] Une couronne en { $count } tir
   *[other] Une couronne en { $count } tirs
}
crown-matched = Une couronne ! On ne connaît pas plus court.
crown-beaten = { $count ->
    [one] Vous battez le record connu, de { $count } tir !
   *[other] Vous battez le record connu, de { $count } tirs !
}

win-feats = Prouesses
win-count = ({ $count })
lesson-feats = Rusez
lesson-feats-text = Bandes, bascules, chaînes et belles chutes multiplient tous les points d’un tir. Dans un niveau, le moins de tirs l’emporte, puis le score.

settings-bold-symbols = Symboles de couleur nets
settings-lamp = Voyant de couleur

constellation-key = La Clé
cabinet-wants = { $count ->
    [one] Encore { $count } lune pour l’ouvrir
   *[other] Encore { $count } lunes pour l’ouvrir
}

story-1-opens = Quelqu’un a mis mes étoiles sous verre. On y va ?
story-1-ends = Le voilà qui monte ! J’avais oublié qu’il avait une queue. Emportez ceci, si jamais vous partez en Expédition.
story-2-opens = La pierre n’éclate pas. Les novas, si, par bonheur.
story-2-ends = Elle devait rentrer il y a onze ans. Je ne ferai aucune remarque. Elle a perdu ceci en passant.
story-3-opens = Marchez doucement. Ici, tout ne tient qu’à un clou.
story-3-ends = Elle ne s’ouvre que la nuit, comme moi. J’ai trouvé ceci entre les racines.
story-4-opens = Ce beau hibou, c’est moi. Visez à côté.
story-4-ends = Tant de miroirs, et elle vole encore vers la lune. Elle vous a laissé quelque chose.
story-5-opens = Tout finit par revenir. Il suffit d’attendre.
story-5-ends = Écoutez : tout le ciel fait tic-tac. Et tenez, une pièce en trop. Il en reste toujours une.
story-6-opens = Pesez chaque tir. Le ciel n’y manquera pas.
story-6-ends = Enfin l’équilibre, à une plume près. La mienne, d’ailleurs. Vous avez bien mérité ceci.
story-7-opens = Mes propres énigmes. Je n’ai jamais résolu la dernière.
story-7-ends = C’est donc ainsi qu’on fait. Gardez la clé. Je n’ai plus rien à enfermer.
passage-gift = Débloqué pour l’Expédition

name-the-cabinet = Le Cabinet
name-odd-earrings = Boucles dépareillées
name-a-fired-nova-bursts-a-prism = Une nova tirée explose, un prisme vaut toutes les couleurs, et une pierre reste.
name-jewelled-egg = Œuf d’orfèvre
name-charms-bend-the-rules-this-one = Les talismans changent les règles. Celui-ci traverse la pierre jusqu’au prochain vide.
name-homing-doves = Pigeons voyageurs
name-serpent = Serpent
name-leyden-jar = Bouteille de Leyde
name-seahorses = Hippocampes
name-a-fired-prism-pops-each-colour = Un prisme tiré fait éclater chaque couleur qu’il touche.
name-skeleton-key = Passe-partout
name-beanstalk = Haricot magique
name-peacock = Paon
name-pinocchio = Pinocchio
name-metronome = Métronome
name-a-nova-that-swings-into-any = Une nova qui bascule sur n’importe quelle bille se déclenche.
name-airship = Dirigeable
