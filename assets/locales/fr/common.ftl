# Machine-made from the English file of this name.
#
# Glossary. The player is "vous".
# orb bille; shot tir; pop éclater; drop tomber, chute; blast souffler; ceiling plafond; field plateau; cluster grappe
# level niveau; pack pack; bundle lot; Voyage Voyage; par par; riddle énigme; skin thème; replay replay; pad manette
# save sauvegarde; game partie; match match; round manche; queue file; hint indice; host hôte; Free and Grid landing pose Libre, Grille
# colours rouge, jaune, vert, bleu, turquoise, violet, blanc, orange
# star étoile; stone pierre; prism prisme; nova nova; pin clou; wheel roue; pivot pivot; mirror miroir; bumper bumper; anchor ancre

language-name = Français
language-name-in-english = French
back = Retour
cancel = Annuler
close = Fermer
ok = OK
quit = Quitter
delete = Effacer
rename = Renommer
share = Partager
show-folder = Voir le dossier
open-file = Ouvrir…
on = Oui
off = Non
percent = { $number } %
place-of = { $place } sur { $count }
step-less = { $label } : moins
step-more = { $label } : plus
count-shots = { $count ->
    [one] { $count } tir
   *[other] { $count } tirs
}
count-orbs = { $count ->
    [one] { $count } bille
   *[other] { $count } billes
}
count-levels = { $count ->
    [one] { $count } niveau
   *[other] { $count } niveaux
}
color-red = rouge
color-yellow = jaune
color-green = vert
color-blue = bleu
color-teal = turquoise
color-purple = violet
color-white = blanc
color-orange = orange
piece-star = étoile
piece-stone = pierre
piece-prism = prisme
piece-nova = nova
piece-pin = clou
piece-wheel = roue
piece-pivot = pivot
piece-mirror = miroir
dialog-full = { $most } caractères au plus.
