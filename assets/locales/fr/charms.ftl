# Machine-made from the English file of this name.

charm-text = { $moment } : { $effects }.
charm-text-if = { $moment }, si { $conditions } : { $effects }.
# Every condition must begin with a vowel, to follow “qu’”.
charm-and = { $first } et qu’{ $second }
charm-then = { $first }, puis { $second }
charm-every = Se charge d’abord, et agit sur un tir de ce type sur { $count }.

charm-when-hits = À l’impact
charm-when-lands = En se posant
charm-when-pops = Après un éclatement
charm-when-falls = Quand des billes tombent
charm-when-turns = Quand une roue ou un pivot a tourné
charm-when-settles = À la fin du tir

charm-if-bounces = { $count ->
    [one] elle a rebondi
   *[other] elle a rebondi au moins { $count } fois
}
charm-if-straight = elle n’a pas rebondi
charm-if-off-mirror = elle a ricoché sur un miroir
charm-if-color = elle a été tirée en { $color }
charm-if-meets-ceiling = elle a heurté le plafond
charm-if-meets-floor = elle est revenue au sol
charm-if-meets-stone = elle a heurté une pierre
charm-if-meets-anchor = elle a heurté un clou, une roue ou un pivot
charm-if-meets-star = elle a heurté une étoile
charm-if-meets-own-color = elle a heurté sa couleur
charm-if-meets-other-color = elle a heurté une autre couleur
charm-if-touches = { $count ->
    [one] elle touche une bille
   *[other] elle touche au moins { $count } billes
}
charm-if-among = { $count ->
    [one] elle touche une couleur
   *[other] elle touche au moins { $count } couleurs
}
charm-if-at-wall = elle touche un mur
charm-if-popped = { $count ->
    [one] une bille a éclaté
   *[other] au moins { $count } billes ont éclaté
}
charm-if-dropped = { $count ->
    [one] une bille est tombée
   *[other] au moins { $count } billes sont tombées
}
charm-if-missed = aucune bille n’a éclaté ni chuté
charm-if-turned = une grappe a tourné d’au moins { $degrees }°
charm-if-rode = elle a été entraînée

charm-a-prism = un prisme
charm-a-nova = une nova
charm-a-stone = une pierre
charm-pierces = { $count ->
    [one] elle transperce une bille
   *[other] elle transperce jusqu’à { $count } billes
}
charm-rebounds = elle rebondit
charm-tunnels = elle se faufile jusqu’au vide suivant
charm-becomes = elle devient { $piece }
charm-blends = elle prend la couleur heurtée
charm-trades = elle permute avec la bille heurtée
charm-paints = { $reach ->
    [1] elle peint ses voisines de sa couleur
    [one] elle peint tout de sa couleur à { $reach } bille à la ronde
   *[other] elle peint tout de sa couleur à { $reach } billes à la ronde
}
charm-twins = une jumelle part de l’autre côté, sans talismans
charm-splits = deux autres partent, à { $degrees }° de chaque côté, sans talismans
charm-spins = la roue ou le pivot qui la reçoit tourne de { $degrees }°
charm-blasts = { $reach ->
    [1] elle souffle ses voisines
    [one] elle souffle tout à { $reach } bille à la ronde
   *[other] elle souffle tout à { $reach } billes à la ronde
}
charm-sweeps = { $reach ->
    [one] elle balaie sa rangée sur { $reach } bille de chaque côté
   *[other] elle balaie sa rangée sur { $reach } billes de chaque côté
}
charm-cracks = { $count ->
    [one] une pierre au contact se brise
   *[other] jusqu’à { $count } pierres au contact se brisent
}
charm-unpins = { $reach ->
    [1] les clous, roues et pivots voisins se brisent
    [one] clous, roues et pivots se brisent à { $reach } bille à la ronde
   *[other] clous, roues et pivots se brisent à { $reach } billes à la ronde
}
charm-bursts = les billes autour du groupe éclaté se brisent
charm-spreads = { $reach ->
    [1] les billes de même couleur voisines du groupe éclaté se brisent
    [one] les billes de même couleur se brisent à { $reach } bille à la ronde
   *[other] les billes de même couleur se brisent à { $reach } billes à la ronde
}
charm-leaves = { $piece } apparaît dans le vide laissé
charm-strikes = { $count ->
    [one] une bille qui tombe brise celle du dessous
   *[other] jusqu’à { $count } billes qui tombent brisent celle du dessous
}
charm-returns = { $count ->
    [one] une bille tombée remonte faire éclater sa couleur
   *[other] jusqu’à { $count } billes tombées remontent faire éclater leur couleur
}
charm-rams = la grappe brise ce qu’elle percute
charm-loads = la bille suivante devient { $piece }
charm-shots-given = { $count ->
    [one] vous gagnez un tir
   *[other] vous gagnez { $count } tirs
}
charm-shots-taken = { $count ->
    [one] vous perdez un tir
   *[other] vous perdez { $count } tirs
}

charm-fault = talisman `{ $id }` : { $cause }
charm-fault-no-id = son `id` doit contenir une lettre ou un chiffre
charm-fault-same-id = un talisman précédent a déjà cet `id`
charm-fault-too-long = son `{ $field }` est trop long : la limite est de { $most } lettres
charm-fault-no-effects = il ne fait rien : `then` doit contenir un effet
charm-fault-too-many-words = `if` et `then` contiennent chacun { $most } mots au plus
charm-fault-every-twice = il a deux fois `Every`
charm-fault-moment = `{ $word }` ne peut pas agir à `{ $moment }`, seulement à : { $moments }
charm-warning-never = `{ $word }` n’est jamais vrai à `{ $moment }`, le talisman n’agit donc jamais
charm-fault-count = il faut un nombre entier de { $least } à { $most }
charm-fault-reach = une portée va de 0 à { $most } rayons de bille
read-unknown-charm = ce talisman n’existe pas : { $cause }
read-only-charms = le pack a des talismans, mais aucun niveau où les jouer
read-too-many-charms = le pack a trop de talismans : la limite est de { $most }
read-needs-version-3 = pour utiliser `{ $word }` ici, indiquez `version: 3` en tête du pack
fault-too-many-charms = le niveau a trop de talismans : la limite est de { $most }

charms-title = Talismans
charms-about = Chacun agit une fois par tir, dans cet ordre. Il s’allume quand le tir visé l’éveillerait.
charms-charging = { $count ->
    [one] Encore un tir de ce type pour le charger.
   *[other] Encore { $count } tirs de ce type pour le charger.
}
charms-charged = Chargé.
speech-charms = Talismans : { $charms }.
speech-charms-key = { $key } dit ce qu’ils font.
speech-wakes = éveille { $charms }
speech-woke = a éveillé { $charms }

editor-choose-charms = Choisir les talismans
editor-charms-given = Ce niveau en a { $count } sur { $most } au plus.
editor-charm-order = Ordre d’action
editor-raise-charm = Avancer { $name }
editor-remove-charm = Retirer { $name }
editor-own-charms = Écrivez les vôtres dans le fichier du pack. Ils apparaissent ici dès que vous l’enregistrez.
editor-reloaded = Le fichier a changé et a été relu.
editor-add-to-queue = Ajouter à la file : { $piece }
editor-shorten-queue = Retirer la dernière bille de la file

name-rainbow-bank = Bande arc-en-ciel
name-double-bank = Double bande
name-wet-paint = Peinture fraîche
name-glass-cutter = Coupe-verre
name-trick-shot = Coup de maître
name-echo = Écho
name-shock-wave = Onde de choc
name-ivy = Lierre
name-scythe = Faux
name-powder-horn = Corne à poudre
name-needle = Aiguille
name-harpoon = Harpon
name-chameleon = Caméléon
name-changeling = Passe-passe
name-gemini = Gémeaux
name-trident = Trident
name-mole = Taupe
name-high-note = Contre-ut
name-keystone = Clé de voûte
name-cuckoo = Coucou
name-peacemaker = Pacificateur
name-wedge = Coin de fer
name-second-wind = Second souffle
name-green-brush = Pinceau vert
name-ember = Braise
name-blue-arrow = Flèche bleue
name-sunbeam = Rayon de soleil
name-lightning = Éclair
name-firecracker = Pétard
name-fossil = Fossile
name-dewdrop = Goutte de rosée
name-thunderhead = Nuée d’orage
name-chisel = Burin
name-ghost = Fantôme
name-flint = Silex
name-tremor = Secousse
name-skipping-stone = Ricochet
name-burning-glass = Verre ardent
name-quicksilver = Vif-argent
name-silver-lining = Embellie
name-trampoline = Trampoline
name-crank = Manivelle
name-stowaway = Clandestin
name-dynamo = Dynamo
name-crowbar = Pied-de-biche
name-hailstorm = Grêle
name-swallows = Hirondelles
name-chain-reaction = Réaction en chaîne
name-windfall = Aubaine
name-meteor = Météore
name-landslide = Éboulement
name-sledgehammer = Masse de forge
name-gorgon = Gorgone
charm-chains = chaque bille tombée qui peut compléter un groupe s’y envole, tout comme celles qui tombent ensuite
charms-everyone = Pour tous
