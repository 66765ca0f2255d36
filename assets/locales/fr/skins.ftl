# Machine-made from the English file of this name.

name-observatory = Observatoire
name-orchard = Verger
name-pixel = Pixel
name-high-contrast = Contraste élevé
name-the-orbfall-project = Le projet Orbfall
skins-title = Thèmes
skins-advice = Toute image de billes fait un thème. Ouvrez-en une, ou déposez-la sur cette fenêtre.
skins-in-use = Actif
skins-layout = Les billes : { $layout }.
skins-warning = Attention : { $warning }.
skins-swap-advice = Pour en échanger deux, glissez l’une sur l’autre, ou appuyez sur les deux.
skins-swap-with = Échanger { $color } avec laquelle ?
skins-orb-built-in = d’origine
skins-orb-recoloured = recolorée
skins-orb-frames = { $count ->
    [one] { $count } image
   *[other] { $count } images
}
skins-initial-red = R
skins-initial-yellow = J
skins-initial-green = Ve
skins-initial-blue = Bu
skins-initial-teal = T
skins-initial-purple = Vi
skins-initial-white = Bc
skins-initial-orange = O
skin-notice-new = Nouveau thème : { $remark }. La page Thèmes montre la couleur de chaque bille.
skin-notice-fault = { $fault }. Le thème reste inchangé.
skin-notice-faults = { $count ->
    [one] { $fault } (et { $count } autre). Le thème reste inchangé.
   *[other] { $fault } (et { $count } autres). Le thème reste inchangé.
}
skin-of-pack-missing = Ce pack est prévu pour le thème « { $name } », qui n’est pas installé.
skin-photograph-title = L’utiliser comme fond ?
skin-photograph-detail = Aucun sprite trouvé dans { $name }. L’image peut servir de fond à une copie de votre thème actuel.
skin-photograph-use = Utiliser
skin-photograph-made = Le nouveau thème est dans Thèmes.
skin-photograph-failed = Impossible de créer le thème : { $cause }
skin-layout-mips = une planche mip en { $sizes } px
skin-layout-strip = une bande de cases de { $side } px, mises à l’échelle en { $sizes } px
skin-layout-by-colours = { $layout }, avec tri par couleur
skin-layout-described = description dans { $file }
skin-layout-tagged = description par les étiquettes
skin-layout-stated = définition dans skin.ron
skin-layout-found = { $count ->
    [one] { $digits } sprite repéré à sa forme
   *[other] { $digits } sprites repérés à leur forme
}
skin-layout-files = { $count ->
    [one] { $count } fichier, avec un sprite
   *[other] { $count } fichiers, avec un sprite chacun
}
skin-warning-alike = { $one } et { $other } se ressemblent
skin-warning-order = les billes ne semblent pas dans l’ordre rouge, jaune, vert, bleu, turquoise, violet, blanc, orange
skin-warning-roomy = les billes ne remplissent que { $percent } % de leur case et ne sembleront pas se toucher
skin-warning-description-unused = { $file } n’a pas servi : { $cause }
skin-warning-frames-cut = seules les { $count } premières images d’une animation sont affichées
skin-warning-shapes-unused = { $count ->
    [one] { $digits } forme de taille ou d’aspect différent n’a pas servi
   *[other] { $digits } formes de taille ou d’aspect différent n’ont pas servi
}
skin-warning-sprites-unused = { $count ->
    [one] { $digits } sprite n’a pas servi : chaque couleur n’en prend qu’un
   *[other] { $digits } sprites n’ont pas servi : chaque couleur n’en prend qu’un
}
skin-cannot-decode = impossible de décoder le thème
skin-too-many-files = un thème compte au plus { $count } fichiers
skin-file-damaged = le fichier est endommagé
skin-file-not-built-in = il n’est pas intégré au jeu
skin-folder-empty = Fichier introuvable, et aucune image dans le dossier
skin-path-leaves = ce chemin sort du dossier du thème
skin-bad-colour = `{ $text }` n’est pas une couleur comme #FF8800
skin-bad-world = `{ $text }` n’est pas un monde : ils vont de voyage-1 à voyage-7 et de classic-1 à classic-5
skin-bad-order = un ordre cite une fois chacune des huit couleurs
skin-sprite-without-file = le sprite { $name } n’a pas de `file`
skin-font-damaged = la police est endommagée, ou n’est ni TrueType ni OpenType
skin-image-damaged = l’image est endommagée, incomplète, ou n’est pas un fichier PNG, BMP, JPEG, GIF, WebP ou Aseprite ({ $cause })
skin-image-no-frames = elle ne contient aucune image
skin-image-not-parsed = impossible de l’analyser
skin-image-too-large = l’image fait { $width } x { $height } : la limite est de 8 192 px par côté
skin-image-is-svg = c’est un dessin SVG : exportez-le en PNG et utilisez ce fichier
skin-animation-too-large = l’animation est trop grande : les limites sont de 256 images et de 8 192 x 8 192 px en tout
skin-too-many-frames = il y a trop d’images : ensemble, elles peuvent couvrir au plus 8 192 x 8 192 px
skin-too-many-sprites = l’image a plus de 1 024 sprites
skin-rectangle-outside = le rectangle { $rectangle } sort de l’image de { $width } x { $height }
skin-not-in-cells = l’image fait { $width } x { $height }, et n’est ni une planche mip ni une bande de sept ou huit cases carrées
skin-no-sprite = aucun sprite trouvé dans cette image de { $width } x { $height } : { $cause }
skin-no-sprite-photograph = elle n’a pas de transparence, et ses quatre coins ne sont pas de la même couleur
skin-no-sprite-empty = elle est vide ou unie
skin-no-sprite-shapes = aucune de ses formes n’est ronde ou carrée
skin-sound-cut-short = le son est tronqué
skin-sound-no-rate = le son n’a pas de fréquence d’échantillonnage
skin-sound-damaged = le son est endommagé, incomplet, ou n’est pas en Ogg Vorbis, WAV, MP3 ou FLAC
skin-sound-empty = le son est vide ou endommagé
skin-sound-too-long = le son est trop long : un effet est limité à 10 secondes
skin-music-empty = la musique est vide ou endommagée
bundle-installed-skins = { $count ->
    [one] { $count } thème installé.
   *[other] { $count } thèmes installés.
}
bundle-installed-packs = { $count ->
    [one] { $count } pack de niveaux installé.
   *[other] { $count } packs de niveaux installés.
}
bundle-installed-both = { $skins ->
    [one] { $skins } thème
   *[other] { $skins } thèmes
} et { $packs ->
    [one] { $packs } pack
   *[other] { $packs } packs
} de niveaux installés.
bundle-installed-already = Ce lot est déjà installé.
bundle-not-installed = { $fault }. Rien n’a été installé.
bundle-not-made = Impossible de créer le lot : { $fault }.
bundle-ready = Prêt à partager
bundle-ready-detail = Envoyez ce fichier à quiconque a Orbfall : { $path }
bundle-contents = Fichiers contenus : { $count }
bundle-entry-fault = { $entry } : { $cause }
bundle-not-a-zip = ce n’est pas un zip, ou il est endommagé ({ $cause })
bundle-too-many = il y a trop d’entrées : un lot est limité à 2 000
bundle-too-large = c’est trop gros : un lot est limité à 256 Mio une fois décompressé
bundle-same-names = deux de ses entrées portent le même nom
bundle-name-twice = deux entrées portent ce nom
bundle-path-leaves = ce chemin sort du dossier du lot
bundle-holds-link = un lot ne peut pas contenir de lien
bundle-holds-nothing = il ne contient ni thème ni pack de niveaux
bundle-cannot-install = impossible de le placer dans { $folder } : { $cause }
bundle-second-skin = un lot ne contient qu’un thème, et celui-ci est le second
bundle-wrong-kind = ce n’est ni un thème ni un pack de niveaux
bundle-bad-name = ce nom ne peut pas être extrait sur tous les systèmes
bundle-metadata-stuck = impossible de retirer les métadonnées de ce fichier ; réenregistrez-le avec un autre programme
skin-image-tilemap = le calque « { $layer } » est une tilemap, donc illisible : convertissez-le en calque ordinaire ou exportez un PNG
skin-warning-no-orb = { $name } n’est pas une bille et a été ignoré
skin-warning-faint = { $name } est vide ou trop pâle et a été ignoré
skin-warning-file-unused = { $name } n’est pas utilisé
skin-warning-doubt = cette supposition est peut-être fausse, car { $why }
skin-doubt-left-out = la majeure partie de l’image n’a pas pu être découpée en sprites
skin-doubt-too-many = il y a plus de sprites que de couleurs
skin-no-orb-in-folder = aucune de ses images ne contient de bille
skin-manifest-is-txt = le fichier s’appelle skin.ron.txt. Renommez-le en skin.ron
skin-gone = Le thème « { $name } » n’est plus là : celui du jeu est rétabli.
bundle-names-not-unicode = les noms de ce zip ne sont pas en Unicode. Refaites-le avec Partager, 7-Zip ou un outil plus récent
bundle-files-unused = Sans usage : { $files }.
