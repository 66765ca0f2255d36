## The Mods page

mods-title = Mods
mods-none = Noch ist nichts installiert.
mods-advice = Um einen Mod oder seine nächste Version zu installieren, öffne sein Zip oder zieh es auf dieses Fenster.
mods-new = Neuer Mod
mods-ask-name = Wie heißt der Mod?
mods-translation = Übersetzung
mods-words = Texte
mods-charms = Talismane
mods-skins = { $count ->
    [one] { $count } Skin
   *[other] { $count } Skins
}
mods-findings = Zu beheben
mods-use-skin = Skin nutzen
mods-edit = Bearbeiten
mods-remove = Entfernen
mods-ask-remove = Entfernen?
mods-ask-remove-detail = „{ $name }“ kommt in den Ordner „removed“. Dein Fortschritt bleibt.
mods-removed = Er liegt jetzt in { $path }

## Making a mod

mods-name = Name
mods-release = Version
mods-author = Autor
mods-licence = Lizenz
mods-about = Beschreibung
mods-cover = Titelbild…
mods-add = Dazu: { $name }
mods-new-skin = Neuer Skin
mods-variant = Variante von { $name }
mods-packs = Levelpakete
mods-new-pack = Neues Paket
mods-ask-pack-name = Wie heißt das Paket?
mods-make-campaign = Zur Kampagne machen
mods-opening = Einleitung
mods-locks = Sperren
mods-done = Fertig
mod-not-changed = Nichts wurde geändert: { $cause }.
mod-cannot-change = diese Datei lässt sich hier nicht ändern, ändere sie also in einem Texteditor
editor-study = Von der Reise lernen

## Installing

mod-installed = { $name } installiert.
mod-updated = Auf { $name } aktualisiert. Dein Fortschritt bleibt.
bundle-installed-words = Die Übersetzungen sind installiert.
mod-bad-id = „{ $id }“ geht nicht als ID. Nimm bis zu { $most } Kleinbuchstaben, Ziffern, - und _, wie in "deep-sea"
mod-no-name = ein Mod braucht einen Namen
mod-long-text = der Text, der mit „{ $start }“ beginnt, hat mehr als { $most } Zeichen
mod-file-is-txt = die Datei muss mod.ron heißen. Entferne das .txt aus ihrem Namen
mod-file-unused = diese Datei wird nicht verwendet
mod-message-missing = in locales/en gibt es keinen Text { $id }
mod-second = ein Bundle enthält nur einen Mod, und dies ist der zweite
mod-goes-alone = ein Mod kommt allein in ein Bundle. Leg die anderen Teile in seinen Ordner
mod-folder-unreadable = eine Datei darin ist nicht lesbar, oder das Limit für ein Bundle von 2.000 Dateien und 256 MiB ist überschritten
skin-base-missing = er nennt den Skin „{ $name }“, der weder daneben liegt noch installiert ist
skin-base-circle = seine Basis-Skins führen im Kreis oder durch mehr als { $most } Skins
skin-too-many-takes = der Ton { $name } hat mehr als { $most } Dateien

## Campaigns

campaign-title = Kampagne
campaign-coop-about = Zwei Kanonen auf einem Feld, quer durch die Level einer Mod-Kampagne.
campaign-world-opened = { $name } ist offen!
campaign-world-won = Alle Sterne dieser Welt leuchten.
campaign-world-count = eine Kampagne braucht 1 bis { $most } Welten, und jede ist ein Paket
campaign-world-fault = die Welt { $pack }: { $cause }
campaign-pack-misplaced = sie muss ein Paket sein, das keine andere Welt hat, höchstens drei Ordner tief
campaign-too-many-levels = eine Welt hat höchstens { $most } Level
campaign-stars = sie braucht einen Stern für jedes ihrer Level ({ $count }), mit x und y von 0 bis 100
campaign-lines = ihre Linien verbinden Sterne von 0 bis { $last }, und es gibt höchstens { $most } Linien
campaign-moons-last = sie folgt auf eine Welt mit „moons“ und braucht dieses Feld daher auch
campaign-too-many-moons = { $most ->
    [one] sie lässt sich nicht öffnen, da die Welten davor { $most } Mond geben
   *[other] sie lässt sich nicht öffnen, da die Welten davor { $most } Monde geben
}

## Mixing skins

mix-title = Mix
mix-is-on = Mix ✓
mix-orbs = Kugeln
mix-scenery = Kulisse
mix-interface = Oberfläche
mix-sounds = Töne
mix-music = Musik
mix-about = Jeder Teil kann aus einem anderen Skin stammen. „Teilen“ sendet alle, samt ihren Mitwirkenden.
mix-reset = Ein Skin

## The showroom

showroom-title = Schauraum
showroom-field = Feld
showroom-play-all = Alle Töne spielen
showroom-music = Musik und Himmel

## Saying which sprite of a sheet is which orb

pointing-title = Sprites zuordnen
pointing-why = Das Spiel ist bei diesem Sheet unsicher: { $why }.
pointing-advice = Klicke auf ein Sprite oder zieh ein Rechteck darum. Drücke dann die Kugel oder das Teil, das es darstellt.
pointing-chosen = { $count ->
    [one] { $count } Sprite ist gewählt. Drücke, was es ist, oder klicke weitere als Bilder an.
   *[other] { $count } Bilder sind gewählt. Drücke, was sie sind.
}
pointing-sprite = Sprite
pointing-columns = Spalten
pointing-rows = Reihen
pointing-zoom = Zoom
pointing-picture = Bild
pointing-save = Speichern
pointing-clear = Alles leeren
pointing-saved = Die Anordnung ist in skin.ron gespeichert.
