## The Mods page

mods-title = Mods
mods-none = Rien n’est encore installé.
mods-advice = Pour installer un mod ou sa version suivante, ouvrez son zip ou déposez-le sur cette fenêtre.
mods-new = Nouveau mod
mods-ask-name = Comment s’appelle le mod ?
mods-translation = Traduction
mods-words = Textes
mods-charms = Talismans
mods-skins = { $count ->
    [one] { $count } thème
   *[other] { $count } thèmes
}
mods-findings = À corriger
mods-use-skin = Utiliser son thème
mods-edit = Éditer
mods-remove = Retirer
mods-ask-remove = Le retirer ?
mods-ask-remove-detail = « { $name } » ira dans le dossier « removed ». Votre progression est conservée.
mods-removed = Il est maintenant dans { $path }

## Making a mod

mods-name = Nom
mods-release = Version
mods-author = Auteur
mods-licence = Licence
mods-about = Description
mods-cover = Couverture…
mods-add = Ajouter { $name }
mods-new-skin = Nouveau thème
mods-variant = Variante de { $name }
mods-packs = Packs de niveaux
mods-new-pack = Nouveau pack
mods-ask-pack-name = Comment s’appelle le pack ?
mods-make-campaign = En faire une campagne
mods-opening = Prologue
mods-locks = Verrous
mods-done = OK
mod-not-changed = Rien n’a été modifié : { $cause }.
mod-cannot-change = ce fichier ne peut pas être modifié ici : modifiez-le dans un éditeur de texte
editor-study = S’inspirer du Voyage

## Installing

mod-installed = { $name } est installé.
mod-updated = Mis à jour vers { $name }. Votre progression est conservée.
bundle-installed-words = Ses traductions sont installées.
mod-bad-id = « { $id } » ne peut pas être un id. Utilisez jusqu’à { $most } minuscules, chiffres, - et _, comme dans "deep-sea"
mod-no-name = un mod doit avoir un nom
mod-long-text = le texte qui commence par « { $start } » a plus de { $most } caractères
mod-file-is-txt = ce fichier doit s’appeler mod.ron. Retirez le .txt de son nom
mod-file-unused = ce fichier n’est pas utilisé
mod-message-missing = il n’y a pas de message { $id } dans locales/en
mod-second = un lot ne contient qu’un mod, et celui-ci est le second
mod-goes-alone = un mod doit être seul dans son lot. Mettez les autres éléments dans son dossier
mod-folder-unreadable = un de ses fichiers est illisible, ou il dépasse les limites d’un lot : 2 000 fichiers et 256 Mio
skin-base-missing = il nomme le thème « { $name } », qui n’est ni à côté de lui ni installé
skin-base-circle = ses bases tournent en rond ou passent par plus de { $most } thèmes
skin-too-many-takes = le son { $name } a plus de { $most } fichiers

## Campaigns

campaign-title = Campagne
campaign-coop-about = Deux canons sur un plateau, à travers les niveaux de la campagne d’un mod.
campaign-world-opened = { $name } s’ouvre !
campaign-world-won = Toutes les étoiles de ce monde brillent.
campaign-world-count = une campagne demande de 1 à { $most } mondes, et chacun est un pack
campaign-world-fault = le monde { $pack } : { $cause }
campaign-pack-misplaced = ce doit être un pack qu’aucun autre monde n’utilise, à trois dossiers de profondeur au plus
campaign-too-many-levels = un monde a au plus { $most } niveaux
campaign-stars = il lui faut une étoile par niveau ({ $count }), avec x et y de 0 à 100
campaign-lines = ses lignes relient les étoiles de 0 à { $last }, et il y a au plus { $most } lignes
campaign-moons-last = il suit un monde qui a « moons », il lui faut donc aussi ce champ
campaign-too-many-moons = { $most ->
    [one] il ne peut pas s’ouvrir, car les mondes précédents donnent { $most } lune
   *[other] il ne peut pas s’ouvrir, car les mondes précédents donnent { $most } lunes
}

## Mixing skins

mix-title = Mélange
mix-is-on = Mélange ✓
mix-orbs = Billes
mix-scenery = Décor
mix-interface = Interface
mix-sounds = Sons
mix-music = Musique
mix-about = Chaque partie peut venir d’un autre thème. Partager les envoie toutes, avec leurs crédits.
mix-reset = Un seul thème

## The showroom

showroom-title = Vitrine
showroom-field = Plateau
showroom-play-all = Jouer tous les sons
showroom-music = Musique et ciel

## Saying which sprite of a sheet is which orb

pointing-title = Désigner les sprites
pointing-why = Le jeu a un doute sur cette planche : { $why }.
pointing-advice = Cliquez sur un sprite ou tracez un rectangle autour. Appuyez ensuite sur la bille ou la pièce qu’il représente.
pointing-chosen = { $count ->
    [one] { $count } sprite est choisi. Appuyez sur ce qu’il représente, ou cliquez sur d’autres pour ses images.
   *[other] { $count } images sont choisies. Appuyez sur ce qu’elles représentent.
}
pointing-sprite = Sprite
pointing-columns = Colonnes
pointing-rows = Rangées
pointing-zoom = Zoom
pointing-picture = Image
pointing-save = Sauver
pointing-clear = Tout effacer
pointing-saved = La disposition est sauvée dans skin.ron.
