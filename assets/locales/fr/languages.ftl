# Machine-made from the English file of this name.

language-title = Langue
language-system = Celle du système
language-machine-made = Les traductions sont automatiques. Pour en corriger une ou ajouter la vôtre, placez un dossier de fichiers Fluent dans le dossier locales du jeu.
language-unknown = Il n’y a pas de traduction pour « { $tag } » : le jeu est donc en anglais.
language-no-font = Aucune police installée n’a les lettres de cette langue : { $language }. Installez-en une, comme Noto Sans, puis choisissez à nouveau la langue.
translation-mistake = { $file } : ligne { $line } : { $cause }
translation-unreadable = { $file } : { $cause }
translation-more = { $count ->
    [one] { $first } (et { $count } autre)
   *[other] { $first } (et { $count } autres)
}
translation-file-count = { $folder } : une traduction est un dossier de 1 à { $most } fichiers .ftl
translation-syntax = ce n’est pas du Fluent ({ $cause })
translation-encoding = ce n’est ni du texte UTF-8, ni de l’UTF-16 avec BOM
translation-too-deep = les accolades sont trop imbriquées
translation-long-message = ce message est trop long
translation-long-number = ce nombre est trop long
translation-unknown-message = le jeu n’a pas de message { $id }
translation-twice = { $id } figure déjà dans ce fichier
translation-unknown-variable = { $id } n’a pas de variable ${ $name }
translation-unknown-reference = il n’y a ni message ni terme { $name } ; une variable commence par $
translation-function = il n’y a pas de fonction { $name } ; le jeu formate lui-même nombres et dates
