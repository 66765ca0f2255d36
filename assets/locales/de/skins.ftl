# Machine-made from the English file of this name.

name-observatory = Sternwarte
name-orchard = Obstgarten
name-pixel = Pixel
name-high-contrast = Hoher Kontrast
name-the-orbfall-project = Das Orbfall-Projekt
skins-title = Skins
skins-advice = Jedes Bild mit ein paar Kugeln ist ein Skin. Öffne eins oder ziehe es in dieses Fenster.
skins-in-use = Aktiv
skins-layout = Die Kugeln: { $layout }.
skins-warning = Achtung: { $warning }.
skins-swap-advice = Zum Tauschen ziehe eine auf die andere oder drücke beide.
skins-swap-with = Womit tauschen: { $color }?
skins-orb-built-in = Standard
skins-orb-recoloured = umgefärbt
skins-orb-frames = { $count ->
    [one] { $count } Bild
   *[other] { $count } Bilder
}
skins-initial-red = R
skins-initial-yellow = Ge
skins-initial-green = Gr
skins-initial-blue = B
skins-initial-teal = T
skins-initial-purple = L
skins-initial-white = W
skins-initial-orange = O
skin-notice-new = Neuer Skin: { $remark }. Unter „Skins“ siehst du, welche Kugel welche ist.
skin-notice-fault = { $fault }. Der Skin bleibt unverändert.
skin-notice-faults = { $count ->
    [one] { $fault } (und { $count } weiterer). Der Skin bleibt unverändert.
   *[other] { $fault } (und { $count } weitere). Der Skin bleibt unverändert.
}
skin-of-pack-missing = Dieses Paket ist für den Skin „{ $name }“ gedacht, der nicht installiert ist.
skin-photograph-title = Als Hintergrund nehmen?
skin-photograph-detail = In { $name } wurde kein Sprite gefunden. Das Bild kann Hintergrund einer Kopie deines jetzigen Skins werden.
skin-photograph-use = Nehmen
skin-photograph-made = Der neue Skin steht unter „Skins“.
skin-photograph-failed = Der Skin ließ sich nicht erstellen: { $cause }
skin-layout-mips = ein Mip-Sheet mit { $sizes } px
skin-layout-strip = ein Streifen aus Zellen zu { $side } px, skaliert auf { $sizes } px
skin-layout-by-colours = { $layout }, nach Farben zugeordnet
skin-layout-described = beschrieben durch { $file }
skin-layout-tagged = beschrieben durch Tags
skin-layout-stated = angegeben in skin.ron
skin-layout-found = { $count ->
    [one] { $digits } Sprite an der Form erkannt
   *[other] { $digits } Sprites an der Form erkannt
}
skin-layout-files = { $count ->
    [one] { $count } Datei mit einem Sprite
   *[other] { $count } Dateien mit je einem Sprite
}
skin-warning-alike = { $one } und { $other } sehen sich ähnlich
skin-warning-order = die Reihenfolge der Kugeln ist wohl nicht rot, gelb, grün, blau, türkis, lila, weiß, orange
skin-warning-roomy = die Kugeln füllen nur { $percent } % ihrer Zellen und scheinen sich daher nicht zu berühren
skin-warning-description-unused = { $file } wurde nicht verwendet: { $cause }
skin-warning-frames-cut = nur die ersten { $count } Bilder einer Animation werden gezeigt
skin-warning-shapes-unused = { $count ->
    [one] { $digits } Form anderer Größe oder Gestalt blieb ungenutzt
   *[other] { $digits } Formen anderer Größe oder Gestalt blieben ungenutzt
}
skin-warning-sprites-unused = { $count ->
    [one] { $digits } Sprite blieb ungenutzt: Jede Farbe braucht nur eins
   *[other] { $digits } Sprites blieben ungenutzt: Jede Farbe braucht nur eins
}
skin-cannot-decode = der Skin lässt sich nicht dekodieren
skin-too-many-files = ein Skin darf höchstens { $count } Dateien haben
skin-file-damaged = die Datei ist beschädigt
skin-file-not-built-in = sie gehört nicht zum Spiel
skin-folder-empty = Datei nicht gefunden, und im Ordner liegen keine Bilder
skin-path-leaves = dieser Pfad führt aus dem Ordner des Skins hinaus
skin-bad-colour = `{ $text }` ist keine Farbe wie #FF8800
skin-bad-world = `{ $text }` ist keine Welt: Es gibt voyage-1 bis voyage-7 und classic-1 bis classic-5
skin-bad-order = eine Reihenfolge nennt jede der acht Farben einmal
skin-sprite-without-file = das Sprite { $name } hat kein `file`
skin-font-damaged = die Schrift ist beschädigt oder weder TrueType noch OpenType
skin-image-damaged = das Bild ist beschädigt, unvollständig oder keine PNG-, BMP-, JPEG-, GIF-, WebP- oder Aseprite-Datei ({ $cause })
skin-image-no-frames = es hat keine Einzelbilder
skin-image-not-parsed = es lässt sich nicht auswerten
skin-image-too-large = das Bild misst { $width } x { $height }: Das Limit ist 8.192 px je Seite
skin-image-is-svg = das ist eine SVG-Zeichnung: Exportiere sie als PNG und nimm diese Datei
skin-animation-too-large = die Animation ist zu groß: Die Limits sind 256 Bilder und insgesamt 8.192 x 8.192 px
skin-too-many-frames = es sind zu viele Einzelbilder: Zusammen dürfen sie höchstens 8.192 x 8.192 px bedecken
skin-too-many-sprites = das Bild hat mehr als 1.024 Sprites
skin-rectangle-outside = das Rechteck { $rectangle } liegt nicht im Bild von { $width } x { $height }
skin-not-in-cells = das Bild misst { $width } x { $height } und ist weder ein Mip-Sheet noch ein Streifen aus sieben oder acht quadratischen Zellen
skin-no-sprite = in diesem Bild von { $width } x { $height } wurde kein Sprite gefunden: { $cause }
skin-no-sprite-photograph = es hat keine Transparenz, und seine vier Ecken sind nicht gleichfarbig
skin-no-sprite-empty = es ist leer oder einfarbig
skin-no-sprite-shapes = keine seiner Formen ist rund oder quadratisch
skin-sound-cut-short = der Klang ist unvollständig
skin-sound-no-rate = der Klang hat keine Abtastrate
skin-sound-damaged = der Klang ist beschädigt, unvollständig oder weder Ogg Vorbis, WAV, MP3 noch FLAC
skin-sound-empty = der Klang ist leer oder beschädigt
skin-sound-too-long = der Klang ist zu lang: Das Limit für einen Effekt ist 10 Sekunden
skin-music-empty = die Musik ist leer oder beschädigt
bundle-installed-skins = { $count ->
    [one] { $count } Skin installiert.
   *[other] { $count } Skins installiert.
}
bundle-installed-packs = { $count ->
    [one] { $count } Levelpaket installiert.
   *[other] { $count } Levelpakete installiert.
}
bundle-installed-both = { $skins ->
    [one] { $skins } Skin
   *[other] { $skins } Skins
} und { $packs ->
    [one] { $packs } Levelpaket
   *[other] { $packs } Levelpakete
} installiert.
bundle-installed-already = Dieses Bundle ist schon installiert.
bundle-not-installed = { $fault }. Nichts wurde installiert.
bundle-not-made = Das Bundle ließ sich nicht erstellen: { $fault }.
bundle-ready = Bereit zum Teilen
bundle-ready-detail = Schicke diese Datei an alle, die Orbfall haben: { $path }
bundle-contents = Enthaltene Dateien: { $count }
bundle-entry-fault = { $entry }: { $cause }
bundle-not-a-zip = das ist keine ZIP-Datei, oder sie ist beschädigt ({ $cause })
bundle-too-many = es sind zu viele Einträge: Das Limit für ein Bundle ist 2.000
bundle-too-large = es ist zu groß: Das Limit für ein Bundle ist 256 MiB entpackt
bundle-same-names = zwei seiner Einträge haben denselben Namen
bundle-name-twice = zwei Einträge haben diesen Namen
bundle-path-leaves = dieser Pfad führt aus dem Ordner des Bundles hinaus
bundle-holds-link = ein Bundle darf keinen Link enthalten
bundle-holds-nothing = es enthält weder Skin noch Levelpaket
bundle-cannot-install = es lässt sich nicht in { $folder } ablegen: { $cause }
bundle-second-skin = ein Bundle enthält nur einen Skin, und dies ist der zweite
bundle-wrong-kind = das ist weder Skin noch Levelpaket
bundle-bad-name = dieser Name lässt sich nicht auf jedem System entpacken
bundle-metadata-stuck = die Metadaten lassen sich aus dieser Datei nicht entfernen; speichere sie mit einem anderen Programm neu
skin-image-tilemap = die Ebene „{ $layer }“ ist eine Tilemap und nicht lesbar: Wandle sie in eine normale Ebene um oder exportiere ein PNG
skin-warning-no-orb = { $name } ist keine Kugel und wurde übergangen
skin-warning-faint = { $name } ist leer oder zu blass und wurde übergangen
skin-warning-file-unused = { $name } wird nicht verwendet
skin-warning-doubt = diese Vermutung kann falsch sein, denn { $why }
skin-doubt-left-out = der Großteil des Bildes ließ sich nicht in Sprites zerlegen
skin-doubt-too-many = es gibt mehr Sprites als Farben
skin-no-orb-in-folder = keines seiner Bilder enthält eine Kugel
skin-manifest-is-txt = die Datei heißt skin.ron.txt. Benenne sie in skin.ron um
skin-gone = Der Skin „{ $name }“ ist nicht mehr da, daher gilt wieder der des Spiels.
bundle-names-not-unicode = die Namen in diesem Zip sind kein Unicode. Packe es neu mit „Teilen“, 7-Zip oder einem neueren Programm
bundle-files-unused = Nicht verwendet: { $files }.
