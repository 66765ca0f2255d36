# Machine-made from the English file of this name.

play-thinking = Réflexion…
play-stop-searching = Recherche… Stop
hint-no-win = L’indice ne trouve aucun moyen de gagner à partir d’ici.
hint-undo = { $count ->
    [one] L’indice ne trouve aucun moyen de gagner à partir d’ici. Défaites { $count } tir, et il y en aura un.
   *[other] L’indice ne trouve aucun moyen de gagner à partir d’ici. Défaites { $count } tirs, et il y en aura un.
}

loss-more-orbs-left = { $count ->
    [one] Encore { $count } bille.
   *[other] Encore { $count } billes.
}

store-other-game-shelved = La sauvegarde automatique contenait une partie venue d’ailleurs. Elle est gardée dans Sauvegardes : { $game }

settings-your-data = Vos données
settings-your-data-about = Exporter réunit votre progression, vos parties, niveaux, thèmes et options dans un fichier. Importer ajoute un tel fichier à ce qui est ici, sans rien remplacer.
export = Exporter
import = Importer
import-button = Importer…
export-working = Exportation…
export-ready = Votre export est prêt
export-ready-detail = Le fichier est { $path }. Importez-le sur l’autre ordinateur.
export-failed = Impossible d’exporter. { $fault }
export-too-large = la limite de { $files } fichiers ou de { $most } Mio est dépassée
import-nothing-there = ce n’est ni un export ni un dossier de données d’Orbfall
import-ask = Importer ces données ?
import-ask-detail = La progression, les parties, les niveaux et les thèmes de { $name } s’ajouteront aux vôtres. Rien ne sera remplacé ici.
import-working = Importation…
import-failed = Impossible d’importer. { $fault }
import-progress = La progression a été fusionnée.
import-settings = Les options ont été reprises.
import-files = { $count ->
    [one] { $count } fichier a été ajouté.
   *[other] { $count } fichiers ont été ajoutés.
}
import-nothing-new = Tout était déjà là.
