# Machine-made from the English file of this name.

editor-tool-paint = Poser
editor-tool-mirror = Miroir
editor-tool-erase = Gomme
editor-tool-move = Bouger
editor-tool-line = Ligne
editor-tool-arc = Arc
editor-tool-select = Choisir
editor-turn = Pivoter
editor-copy = Copier
editor-flip = Inverser
editor-undo = Défaire
editor-redo = Refaire
editor-twin = Symétrie
editor-place-grid = Grille
editor-place-neighbour = Contact
editor-place-free = Libre
editor-place = Placer : { $way }
editor-placement = Placement
editor-test-play = Tester
editor-solution = Solution
editor-save = Sauver
editor-level = Niveau
editor-pack = Pack
editor-level-settings = Options du niveau
editor-palette = Billes et pièces
editor-chosen = Choisi
editor-star = étoile ({ $color })
editor-wheel-clockwise = roue horaire
editor-wheel-anticlockwise = roue antihoraire
editor-unsaved = Non sauvé
editor-imported = Importé
editor-new-pack = Nouveau pack
editor-suggested-par = par conseillé { $par }
editor-try-par = par { $par } ?
editor-read-in-part = Niveau { $level } lu en partie seulement, { $error }
editor-no-orbs = Posez des billes
editor-no-colors = Posez une bille colorée
editor-unplayable = Injouable
editor-searching = Recherche en cours…
editor-no-solution = Solution introuvable
editor-winnable = { $count ->
    [one] Gagnable en { $count } tir
   *[other] Gagnable en { $count } tirs
}
editor-marked-outside = { $count } hors plateau
editor-marked-need-free-landing = { $count ->
    [one] { $count } exige la pose Libre
   *[other] { $count } exigent la pose Libre
}
editor-marked-past-anchors = { $count } au-delà des 64 ancres
editor-marked-long-queue = { $count } file trop longue
editor-marked-queue-and-limit = { $count } file avec limite
editor-marked-bare = { $count ->
    [one] { $count } ne tient rien
   *[other] { $count } ne tiennent rien
}
editor-marked-too-low = { $count ->
    [one] { $count } trop basse
   *[other] { $count } trop basses
}
editor-marked-floating = { $count } dans le vide
editor-marked-overlapping = { $count ->
    [one] { $count } superposée
   *[other] { $count } superposées
}
editor-key-paints = { $key } pose
editor-key-erases = { $key } gomme
editor-key-sets-the-bend = { $key } fixe la courbe
editor-key-selects = { $key } sélectionne
editor-key-puts-down = { $key } dépose
editor-key-picks-up = { $key } saisit
editor-key-sets-a-corner = { $key } fixe un coin
editor-key-ends-it = { $key } termine
editor-key-begins-one = { $key } commence
editor-keys-color = { $keys } couleur
editor-key-leaves-field = { $key } vers les boutons
editor-help-paint = Cliquez ou glissez pour poser. Clic droit pour gommer.
editor-help-erase = Cliquez ou glissez pour gommer.
editor-help-move = Faites glisser une bille, un miroir ou son extrémité.
editor-help-mirror = Glissez pour un miroir, cliquez pour un bumper.
editor-help-line = Glissez pour tracer une ligne de billes.
editor-help-bend = Bougez pour courber l’arc, puis cliquez.
editor-help-arc = Glissez d’un bout à l’autre de l’arc.
editor-help-selection = Glissez, choisissez une couleur, ou Pivoter, Copier, Inverser.
editor-help-select = Tracez un cadre autour des billes et des miroirs.
editor-help-keyboard = Cliquez sur le plateau, ou faites { $key } sur un outil pour avoir un curseur.
editor-help-pad = Faites { $key } sur un outil pour avoir un curseur.
editor-done = OK
editor-name = Nom
editor-level-name = Nom du niveau
editor-tip = Astuce
editor-ask-tip = Une astuce pour ce niveau
editor-no-tip = Aucune
editor-field = Plateau
editor-width = Largeur
editor-height = Hauteur
editor-radius = Rayon
editor-shots = Tirs
editor-shot-limit = Tirs max.
editor-no-shot-limit = Aucun
editor-queue = File
editor-no-queue = Hasard
editor-ask-queue-pieces = Les billes dans l’ordre, comme R G B R. Un prisme s’écrit ?, une nova N et une pierre X.
editor-lost-after = Il faut gagner au plus tard au tir { $count }.
editor-unlimited-shots = Les tirs sont illimités.
editor-rules = Règles
editor-landing = Pose
editor-landing-free = Libre
editor-landing-grid = Grille
editor-ceiling-pace = Plafond
editor-ceiling-still = Fixe
editor-ceiling-stays = Le plafond reste en place.
editor-ceiling-every-shot = Il descend après chaque tir.
editor-ceiling-every = { $count ->
    [one] Il descend après { $count } tir.
   *[other] Il descend tous les { $count } tirs.
}
editor-seed = Graine
editor-par = Par
editor-par-auto = Auto
editor-use-suggested-par = Prendre le par conseillé, { $par }
editor-remove-marked = Retirer ce qui est marqué
editor-pack-name = Nom du pack
editor-levels = Niveaux
editor-add = Ajouter
editor-move-earlier = Avancer
editor-move-later = Reculer
editor-from-picture = Niveau d’après une image…
editor-file = Fichier
editor-open = Ouvrir
editor-save-copy = Copier dans mes niveaux
editor-save-writes = Sauver écrit dans { $path }
editor-page = Page
editor-listed-level = { $number }. { $name }
editor-listed-standing = { $verdict }. { $detail }
editor-listed-par = Par { $par }
editor-being-checked = Vérification…
editor-casual-wins = le bot amateur gagne à { $percent } %
editor-unsaved-work = Travail non sauvé
editor-my-levels = Mes niveaux
editor-no-packs = Les packs que vous sauvez figurent ici.
editor-offer = Ceci n’a pas été sauvé la dernière fois.
editor-not-now = Plus tard
editor-offer-kept = Vous le retrouverez dans Pack › Ouvrir.
editor-draft-unread = { $error }. Le fichier reste tel quel.
editor-restore = Restaurer
editor-discard = Jeter
editor-ask-discard = Jeter ce travail ?
editor-ask-discard-detail = Il sera perdu pour de bon.
editor-reminder = L’éditeur contient du travail non sauvé de la dernière fois.
editor-other-work = Il reste du travail non sauvé dans Pack › Ouvrir.
editor-work-kept = Votre travail non sauvé est gardé dans Pack › Ouvrir.
editor-ask-lose = Perdre le travail non sauvé ?
editor-ask-lose-detail = Impossible d’en garder un brouillon : { $cause }.
editor-lose = Le perdre
editor-draft-overfull = il n’a aucun niveau, ou trop de niveaux, de billes ou de miroirs pour un pack
editor-draft-in-use = il est ouvert dans une autre instance d’Orbfall
editor-saved = Sauvé sous { $path }.
editor-saved-unwon = Sauvé sous { $path }. Aucune solution n’a été trouvée pour ce niveau.
editor-saved-searching = Sauvé sous { $path }. Le solveur cherche encore une solution pour ce niveau.
editor-draft-only = Gardé en brouillon seulement. Niveau { $level } : { $cause }.
editor-not-saved = Non sauvé. Niveau { $level } : { $cause }.
editor-ask-replace = Remplacer le fichier ?
editor-ask-replace-detail = Ce fichier a été modifié ailleurs depuis son ouverture. Sauver écrasera ces changements.
editor-replace = Remplacer
editor-save-failed = Impossible de sauver { $error }. Votre travail est toujours là.
editor-pack-too-large = le pack est trop gros : la limite est de { $limit } Mio
editor-read-only = le fichier est en lecture seule
editor-cannot-play = Pas encore jouable : { $cause }.
editor-not-a-number = Aucun changement : « { $typed } » n’est pas un nombre valable pour « { $setting } ».
editor-queue-too-long = { $count ->
    [one] Aucun changement : une file contient au plus { $count } bille.
   *[other] Aucun changement : une file contient au plus { $count } billes.
}
editor-not-changed = Aucun changement : { $cause }.
editor-nothing-selected = rien n’est sélectionné
editor-no-room-to-turn = la place manque pour pivoter
editor-no-room-to-flip = la place manque pour inverser
editor-no-room-to-copy = la place manque pour une copie
editor-copy-too-many = une copie dépasserait le nombre de billes ou de miroirs permis
editor-picture-pack-full = Aucun niveau tiré de l’image : le pack est plein.
editor-picture-failed = Aucun niveau tiré de { $error }.
editor-picture-transparent = l’image est entièrement transparente
editor-picture-too-thin = rien dans l’image n’est assez épais pour remplir une bille
