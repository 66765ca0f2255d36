# Machine-made from the English file of this name.

menu-expedition = Expédition
outfit-about = Six ciels, une seule réserve de tirs. Choisissez vos plateaux, trouvez des talismans et battez six rivaux.
outfit-set-out = En route
outfit-new-run = Nouveau départ
outfit-grade = Rang
outfit-first-grade = Aucun handicap.
outfit-earlier-grades = S’y ajoutent les handicaps des rangs précédents.
outfit-next-grade = Une victoire ouvre le rang suivant.
outfit-farthest = Record : { $count }/{ $all } plateaux
outfit-won = Victoire à ce rang
outfit-packs = Ajouts des packs
outfit-packs-about = { $packs }. Avec ces ajouts, l’expédition est classée à part et n’a pas de code.
outfit-code = Saisir un code
outfit-code-title = Code d’expédition
code-unreadable = Un code compte six lettres et chiffres, comme 0K7M2X.
hardship-fewer-shots = { $count ->
    [one] Vous partez avec { $count } tir de moins.
   *[other] Vous partez avec { $count } tirs de moins.
}
hardship-less-back = { $count ->
    [one] Chaque victoire rend { $count } tir de moins.
   *[other] Chaque victoire rend { $count } tirs de moins.
}
hardship-harder-boards = Les plateaux sont plus durs.
hardship-more-colors = Les plateaux ont une couleur de plus.
hardship-ceiling = { $count ->
    [one] Le plafond descend après { $count } tir.
   *[other] Le plafond descend tous les { $count } tirs.
}
hardship-quicker-rivals = Les rivaux agissent plus tôt.
hardship-fewer-boards = Le plateau le plus facile n’est pas proposé.
hardship-fewer-charms = Un talisman de moins est proposé.

run-title = Expédition : { $sky } · { $keeper }
run-grade = Rang { $grade }
run-with-packs = avec packs
run-place = Ciel { $sky } · Plateau { $board }
run-sky = Ciel { $sky } sur { $count }
run-stage = Étape { $stage } sur { $count }
run-shots-left = { $count ->
    [one] { $count } tir restant
   *[other] { $count } tirs restants
}
run-most-shots = / { $count }
run-satchel = Besace
run-satchel-holds = Besace : { $orbs }
run-satchel-key = { $key } charge une bille de la besace.
run-reward = À gagner
run-last-shot = Dernier tir !
run-lesson-supply = Libérez toutes les étoiles. Ces tirs doivent durer toute l’expédition ; chaque victoire en rend un peu.
run-lesson-charms = Un talisman s’allume quand le tir visé l’éveillerait. Profitez-en : cela épargne des tirs.
run-lesson-satchel = Chargez une bille de la besace quand un tir peut faire beaucoup. Vous pouvez l’y remettre.
run-lesson-boards = Un plateau plus dur coûte plus de tirs, et rapporte plus.
run-lesson-choose-charm = Un talisman reste toute l’expédition. Cherchez ceux qu’un même type de tir éveille.

choose-board = Choisissez un plateau
choose-charm = Choisissez un talisman
choose-give-up = Plus de place. Quel talisman céder pour « { $charm } » ?
choose-face = Affronter { $name }
choose-won = { $count ->
    [one] { $name }, victoire en { $count } tir : { $reward }
   *[other] { $name }, victoire en { $count } tirs : { $reward }
}
choice-replace = Céder « { $held } » pour « { $new } »
choice-decline = { $count ->
    [one] Aucun : +{ $count } tir
   *[other] Aucun : +{ $count } tirs
}
offer-gentle = Facile
offer-fair = Corsé
offer-hard = Difficile
offer-stars = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
offer-stages = { $count ->
    [one] { $count } étape
   *[other] { $count } étapes
}
offer-ceiling = { $count ->
    [one] Descente : { $count } tir
   *[other] Descente : { $count } tirs
}
offer-shots = { $count ->
    [one] +{ $count } tir
   *[other] +{ $count } tirs
}
offer-shots-a-stage = { $count ->
    [one] +{ $count } tir par étape
   *[other] +{ $count } tirs par étape
}
prize-charm = Un talisman
prize-orb = Besace : { $piece }

trick-dusts = { $count ->
    [one] Après { $count } tir, Pip poudre les billes marquées d’une autre couleur. Éliminez-les avant.
   *[other] Tous les { $count } tirs, Pip poudre les billes marquées d’une autre couleur. Éliminez-les avant.
}
trick-flings = { $count ->
    [one] Après { $count } tir, Nib lance d’autres billes dans les couloirs marqués.
   *[other] Tous les { $count } tirs, Nib lance d’autres billes dans les couloirs marqués.
}
trick-steals = { $count ->
    [one] Après { $count } tir, Vega emporte l’étoile marquée plus haut. Libérez-la avant.
   *[other] Tous les { $count } tirs, Vega emporte l’étoile marquée plus haut. Libérez-la avant.
}
trick-petrifies = { $count ->
    [one] Après { $count } tir, Bram pétrifie les billes marquées, et les précédentes redeviennent du verre.
   *[other] Tous les { $count } tirs, Bram pétrifie les billes marquées, et les précédentes redeviennent du verre.
}
trick-wraps = { $count ->
    [one] Après { $count } tir, Lyra enroule d’autres billes autour d’une étoile. Libérez-la avant.
   *[other] Tous les { $count } tirs, Lyra enroule d’autres billes autour d’une étoile. Libérez-la avant.
}
trick-winds = { $count ->
    [one] Après { $count } tir, Orrin abaisse le plafond d’une rangée, et les roues tournent quatre fois plus.
   *[other] Tous les { $count } tirs, Orrin abaisse le plafond d’une rangée, et les roues tournent quatre fois plus.
}
trick-foiled = Déjoué !
trick-acts-in = { $count ->
    [one] { $name } agit dans { $count } tir.
   *[other] { $name } agit dans { $count } tirs.
}
trick-played = { $name } a agi.
trick-marks-at = Première marque : { $bearing }.
pip-greets = Oh ! Les jolies lumières. Je voudrais juste les effleurer un peu…
pip-yields = C’était si joli. Tenez, j’ai trouvé ça dans un abat-jour.
pip-gloats = Oh là là. C’est moi qui ai fait ça ?
nib-greets = Attrapez ! Et celle-là ! Et celle-là ! Vous attrapez, hein ?
nib-yields = Encore, encore ! Non ? Bon, prenez ça. J’allais le lancer.
nib-gloats = J’ai gagné ! On jouait à quoi ?
vega-greets = Quelle belle étoile. Ce serait dommage qu’elle vienne à s’égarer.
vega-yields = Bien joué. Prenez l’un des miens. Ne demandez pas à qui il était.
vega-gloats = Vous cherchez quelque chose ?
bram-greets = Le verre casse. La pierre attend.
bram-yields = Hum. Bon bras. Déterré ça. Pour vous.
bram-gloats = L’avais dit. La pierre attend.
lyra-greets = Je vous autorise à me regarder jouer avec mes étoiles. Pas à les prendre.
lyra-yields = De toute façon, elles ne m’amusaient plus.
lyra-gloats = Revenez donc, quand j’aurai envie d’une autre sieste.
orrin-greets = Le ciel ferme à minuit. Vous avez onze tirs de retard.
orrin-yields = Une erreur dans mes tables. Voilà qui est exquis. Le ciel est à vous.
orrin-gloats = Exactement selon mes calculs. Bonne nuit.

end-won = Les ciels sont à vous
end-lost-shots = La réserve est vide
end-lost-room = Le ciel s’est refermé
end-boards = { $count }/{ $all } plateaux
end-best-shot = Meilleur tir
end-best-shot-orbs = { $count ->
    [one] { $count } bille d’un coup
   *[other] { $count } billes d’un coup
}
end-unlocked = Débloqué
end-grade-opened = Rang { $grade } ouvert
end-next-unlock = À débloquer
end-code = Code { $code }
end-code-copied = Le code est dans le presse-papiers. Quiconque le saisit joue la même expédition.
end-again = Rejouer
end-change-keeper = Gardiens
playback-next-board = Plateau suivant

collection-title = Collection
collection-found = Talismans trouvés : { $count } sur { $all }
collection-locked = Verrouillé
collection-not-found = Pas encore trouvé
collection-may-be-offered = Il peut être proposé dans toute expédition.
deed-banks = { $count ->
    [one] Réussissez { $count } éclatement par la bande en une expédition.
   *[other] Réussissez { $count } éclatements par la bande en une expédition.
}
deed-ricochets = { $count ->
    [one] Réussissez { $count } éclatement par ricochet sur un miroir en une expédition.
   *[other] Réussissez { $count } éclatements par ricochet sur un miroir en une expédition.
}
deed-swings = Faites basculer une grappe sur sa couleur { $count } fois en une expédition.
deed-chains = Déclenchez une nova avec une autre { $count } fois en une expédition.
deed-foils = Éliminez les marques d’un rival avant qu’il agisse, { $count } fois en une expédition.
deed-rival = Battez { $name }.
deed-biggest-drop = { $count ->
    [one] Faites tomber { $count } bille d’un coup en expédition.
   *[other] Faites tomber { $count } billes d’un coup en expédition.
}
deed-biggest-shot = { $count ->
    [one] Éliminez { $count } bille d’un seul tir en expédition.
   *[other] Éliminez { $count } billes d’un seul tir en expédition.
}
deed-longest-run = { $count ->
    [one] Faites éclater des billes { $count } tir d’affilée, sur un même plateau d’expédition.
   *[other] Faites éclater des billes { $count } tirs d’affilée, sur un même plateau d’expédition.
}

expedition-fault-too-many = il y en a trop dans `{ $field }` : la limite est de { $most }
expedition-fault-keeper = gardien { $id } : { $cause }
expedition-fault-id = chaque gardien doit avoir son propre `id`
part-fault-field = un module exige `radius: 20`, la pose Libre (Free) et un plateau de 720 de haut sur 160, 240, 280 ou 560 de large
part-fault-large = un module a au plus { $orbs } billes, { $fittings } ancres et { $fittings } miroirs
part-fault-low = un module doit tenir au-dessus de y = { $y }, sauf s’il fait 560 de large et se trouve entièrement en dessous
part-fault-no-star = un module doit contenir une étoile

move-needs-number = il faut le numéro d’un choix, comme dans `pick 2`
move-needs-slot = il faut une case de la besace, de 1 à 3, comme dans `use 1`
move-forced = en expédition, on ne tire que les billes distribuées
run-move-unplayable = impossible de jouer le coup { $number }, `{ $word }` : { $cause }
run-move-nothing-to-pick = un plateau est en cours, il n’y a donc rien à choisir
run-move-must-pick = l’expédition attend `pick` suivi d’un nombre de 1 à { $count }
run-move-empty-slot = cette case de la besace est vide

name-totem = Totem
name-keyhole = Trou de serrure
name-pagoda = Pagode
name-honeycomb = Rayon de miel
name-citadel = Citadelle
name-grapes = Raisins
name-chandelier = Lustre
name-crown = Couronne
name-weeping-willow = Saule pleureur
name-aqueduct = Aqueduc
name-curtain = Rideau
name-rope-ladder = Échelle de corde
name-dewdrops = Perles de rosée
name-necklace = Collier
name-kite = Cerf-volant
name-festoon = Guirlande
name-powder-store = Dépôt de poudre
name-cherry-bomb = Cerise explosive
name-powder-tower = Tour aux poudres
name-viaduct = Viaduc
name-bumper-gate = Porte à bumpers
name-gutters = Gouttières
name-weathervane = Girouette
name-buckler = Rondache
name-censer = Encensoir
name-aisle = Allée
name-mine = Mine
name-sentry-boxes = Guérites
name-mirror-hall = Palais des glaces
name-treadmill = Roue d’écureuil
name-chimney = Cheminée
name-candlestick = Bougeoir
name-louvres = Persiennes
name-terraces = Terrasses
name-plumb-bob = Fil à plomb
name-wind-chime = Carillon
name-three-bells = Trois cloches
name-scales = Balance
name-anchor = Ancre
name-mobile = Mobile
name-trapezes = Trapèzes
name-great-balance = Grande balance
name-hanging-gardens = Jardins suspendus
name-two-cogs = Deux pignons
name-water-wheel = Roue à aubes
name-orrery = Planétaire
name-catherine-wheel = Soleil d’artifice
name-mill-race = Bief du moulin
name-clockwork = Horlogerie
name-cascade = Cascade
name-grand-carousel = Grand carrousel

name-mine-cart = Wagonnet
name-honey-raid = Razzia sur le miel
name-the-quarry = La Carrière
name-the-keep = Le Donjon
name-fishbowl = Bocal à poissons
name-mouse-on-a-string = Souris sur un fil
name-balls-of-yarn = Pelotes de laine
name-cat-s-cradle = Jeu de ficelle
name-the-lyre = La Lyre
name-vesper-bell = Cloche des vêpres
name-night-flight = Vol de nuit
name-the-roost = Le Perchoir
name-great-bat = Grande chauve-souris
name-tin-face = Face de fer-blanc
name-sand-engine = Machine à sable
name-cuckoo-clock = Pendule à coucou
name-the-great-engine = La Grande Machine
name-candle-flame = Flamme de bougie
name-woolly-jumper = Pull en laine
name-porch-light = Lampe du perron
name-great-moth = Grande phalène
name-hen-house = Poulailler
name-bushy-tail = Queue en panache
name-the-den = Le Terrier
name-fox-and-grapes = Renard et raisins

name-tawny = Hulotte
name-never-straight-when-a-wall-will = Jamais tout droit, tant qu’il y a un mur.
name-barnaby = Barnabé
name-if-it-turns-ride-it = Si ça tourne, en selle.
name-frost = Givre
name-one-line-clean-through = Un seul trait, de part en part.
name-tuft = Aigrette
name-stand-well-back = Écartez-vous !
