# Machine-made from the English file of this name.

joining-title = Ensemble
joining-voyage = Voyage coop
joining-endless = Infini coop
joining-versus-about = De deux à quatre, en deux manches gagnantes. Les gros coups envoient des billes à un rival.
joining-voyage-about = Deux canons sur un plateau, à travers les niveaux du Voyage.
joining-endless-about = Deux canons sur un plateau, tant que vous tenez bon.
joining-start = Jouer
joining-network = En réseau
joining-host = Créer
joining-join = Rejoindre
joining-sit = Prenez place
joining-sit-click = Cliquez ici
joining-sit-pad = { $button } sur une manette
joining-full = Toutes les places sont prises
joining-free = Place libre
joining-add-computer = Ajouter une IA
joining-leave = Partir
joining-remove = Retirer
joining-you = Vous
joining-hands-all = Clavier, souris, manette
joining-hands-left = Touches de gauche
joining-hands-right = Touches de droite
joining-hands-mouse = Souris
joining-hands-pad = Manette { $number }
joining-unplugged = Débranchée
joining-aim = Viser
joining-novice = Novice
joining-adept = Adepte
joining-master = Maître
joining-computer-of = Joueur { $number } : IA
joining-handicap-of = Joueur { $number } : handicap
joining-leave-of = Joueur { $number } : partir
joining-remove-of = Joueur { $number } : retirer
joining-add-computer-of = Joueur { $number } : ajouter une IA
joining-no-handicap = Sans handicap
joining-handicap-effect = { $shots ->
    [one] Une rangée après { $shots } tir. Subit { $percent } % de chaque attaque.
   *[other] Une rangée tous les { $shots } tirs. Subit { $percent } % de chaque attaque.
}
action-target = Cibler
action-split-target = Joueur gauche : cibler
prompt-middle-click = Clic milieu
joining-pad-unplugged = Manette débranchée : { $name }.
joining-nameless-pad-unplugged = La manette a été débranchée.
joining-pad-needed = La manette du joueur { $number } est débranchée. Branchez-en une, n’importe laquelle.
joining-pad-needed-keys = La manette du joueur { $number } est débranchée. En attendant, ses touches sont { $keys }.
joining-pad-needed-mouse = La manette du joueur { $number } est débranchée. En attendant, la souris la remplace.
