# Machine-made from the English file of this name.

charm-text = { $moment }: { $effects }.
charm-text-if = { $moment }, falls { $conditions }: { $effects }.
charm-and = { $first } und { $second }
charm-then = { $first } und { $second }
charm-every = Lädt sich erst auf und wirkt bei jedem { $count }. solchen Schuss.

charm-when-hits = Beim Aufprall
charm-when-lands = Beim Landen
charm-when-pops = Nach dem Platzen
charm-when-falls = Wenn Kugeln fallen
charm-when-turns = Nach Rad- oder Gelenkdrehung
charm-when-settles = Am Ende des Schusses

charm-if-bounces = { $count ->
    [one] abgeprallt
   *[other] mindestens { $count }-mal abgeprallt
}
charm-if-straight = nicht abgeprallt
charm-if-off-mirror = am Spiegel abgeprallt
charm-if-color = { $color } abgeschossen
charm-if-meets-ceiling = die Decke getroffen
charm-if-meets-floor = zum Boden zurückgekehrt
charm-if-meets-stone = einen Stein getroffen
charm-if-meets-anchor = Bolzen, Rad oder Gelenk getroffen
charm-if-meets-star = einen Stern getroffen
charm-if-meets-own-color = die eigene Farbe getroffen
charm-if-meets-other-color = eine andere Farbe getroffen
charm-if-touches = { $count ->
    [one] in Kontakt mit einer Kugel
   *[other] in Kontakt mit mindestens { $count } Kugeln
}
charm-if-among = { $count ->
    [one] in Kontakt mit einer Farbe
   *[other] in Kontakt mit mindestens { $count } Farben
}
charm-if-at-wall = in Kontakt mit einer Wand
charm-if-popped = { $count ->
    [one] etwas geplatzt
   *[other] mindestens { $count } geplatzt
}
charm-if-dropped = { $count ->
    [one] etwas gefallen
   *[other] mindestens { $count } gefallen
}
charm-if-missed = nichts geplatzt oder gefallen
charm-if-turned = eine Traube um mindestens { $degrees }° gedreht
charm-if-rode = mitgefahren

charm-a-prism = ein Prisma
charm-a-nova = eine Nova
charm-a-stone = einen Stein
charm-pierces = { $count ->
    [one] durchschlägt eine Kugel
   *[other] durchschlägt bis zu { $count } Kugeln
}
charm-rebounds = prallt zurück
charm-tunnels = schlüpft zum freien Platz dahinter durch
charm-becomes = verwandelt sich in { $piece }
charm-blends = nimmt die getroffene Farbe an
charm-trades = tauscht den Platz mit der getroffenen Kugel
charm-paints = { $reach ->
    [one] gibt den Nachbarkugeln seine Farbe
   *[other] verteilt seine Farbe im Umkreis von { $reach } Kugeln
}
charm-twins = schießt einen Zwilling ohne Talismane zur anderen Seite
charm-splits = schießt zwei weitere Kugeln ohne Talismane { $degrees }° nach links und rechts
charm-spins = dreht ein getroffenes Rad oder Gelenk um { $degrees }°
charm-blasts = { $reach ->
    [one] sprengt die Nachbarkugeln
   *[other] sprengt alles im Umkreis von { $reach } Kugeln
}
charm-sweeps = { $reach ->
    [one] räumt die Reihe je eine Kugel weit nach links und rechts
   *[other] räumt die Reihe je { $reach } Kugeln weit nach links und rechts
}
charm-cracks = { $count ->
    [one] zerbricht einen berührten Stein
   *[other] zerbricht bis zu { $count } berührte Steine
}
charm-unpins = { $reach ->
    [one] zerbricht benachbarte Bolzen, Räder und Gelenke
   *[other] zerbricht Bolzen, Räder und Gelenke im Umkreis von { $reach } Kugeln
}
charm-bursts = zerbricht die Kugeln rings um die geplatzten
charm-spreads = { $reach ->
    [one] zerbricht gleichfarbige Kugeln neben den geplatzten
   *[other] zerbricht alles Gleichfarbige im Umkreis von { $reach } Kugeln
}
charm-leaves = hinterlässt { $piece } in der Lücke
charm-strikes = { $count ->
    [one] lässt eine fallende Kugel die darunter zerschlagen
   *[other] lässt bis zu { $count } fallende Kugeln je eine darunter zerschlagen
}
charm-returns = { $count ->
    [one] lässt eine gefallene Kugel zurückfliegen und passende zum Platzen bringen
   *[other] lässt bis zu { $count } gefallene Kugeln zurückfliegen und passende zum Platzen bringen
}
charm-rams = lässt die Traube alles im Weg zerschlagen
charm-loads = verwandelt die nächste Kugel in { $piece }
charm-shots-given = { $count ->
    [one] bringt einen Extraschuss
   *[other] bringt { $count } Extraschüsse
}
charm-shots-taken = { $count ->
    [one] kostet einen weiteren Schuss
   *[other] kostet { $count } weitere Schüsse
}

charm-fault = Talisman `{ $id }`: { $cause }
charm-fault-no-id = seine `id` braucht einen Buchstaben oder eine Ziffer
charm-fault-same-id = ein früherer Talisman hat schon diese `id`
charm-fault-too-long = `{ $field }` ist zu lang: Das Limit ist { $most } Zeichen
charm-fault-no-effects = er tut nichts: `then` braucht eine Wirkung
charm-fault-too-many-words = `if` und `then` fassen je höchstens { $most } Wörter
charm-fault-every-twice = er hat `Every` zweimal
charm-fault-moment = `{ $word }` kann nicht bei `{ $moment }` wirken, nur bei: { $moments }
charm-warning-never = `{ $word }` gilt bei `{ $moment }` nie, also wirkt der Talisman nie
charm-fault-count = hier muss eine ganze Zahl von { $least } bis { $most } stehen
charm-fault-reach = eine Reichweite liegt zwischen 0 und { $most } Kugelradien
read-unknown-charm = diesen Talisman gibt es nicht: { $cause }
read-only-charms = das Paket hat Talismane, aber kein Level, um sie zu spielen
read-too-many-charms = das Paket hat zu viele Talismane: Das Limit ist { $most }
read-needs-version-3 = schreibe für `{ $word }` an dieser Stelle `version: 3` an den Anfang des Pakets
fault-too-many-charms = das Level hat zu viele Talismane: Das Limit ist { $most }

charms-title = Talismane
charms-about = Jeder wirkt einmal pro Schuss, in dieser Reihenfolge. Er leuchtet, wenn dein Schuss ihn wecken würde.
charms-charging = { $count ->
    [one] Noch ein solcher Schuss lädt ihn auf.
   *[other] Noch { $count } solche Schüsse laden ihn auf.
}
charms-charged = Aufgeladen.
speech-charms = Talismane: { $charms }.
speech-charms-key = { $key } sagt, was sie tun.
speech-wakes = weckt { $charms }
speech-woke = { $charms } geweckt

editor-choose-charms = Talismane wählen
editor-charms-given = Dieses Level hat { $count } von höchstens { $most }.
editor-charm-order = Reihenfolge
editor-raise-charm = { $name } nach vorn schieben
editor-remove-charm = { $name } entfernen
editor-own-charms = Schreibe eigene in die Datei des Pakets. Sie erscheinen hier, sobald du sie speicherst.
editor-reloaded = Die Datei hat sich geändert und wurde neu gelesen.
editor-add-to-queue = Zum Vorrat hinzufügen: { $piece }
editor-shorten-queue = Letzte Kugel des Vorrats entfernen

name-rainbow-bank = Regenbogenbande
name-double-bank = Doppelbande
name-wet-paint = Frisch gestrichen
name-glass-cutter = Glasschneider
name-trick-shot = Kunstschuss
name-echo = Echo
name-shock-wave = Schockwelle
name-ivy = Efeu
name-scythe = Sense
name-powder-horn = Pulverhorn
name-needle = Nadel
name-harpoon = Harpune
name-chameleon = Chamäleon
name-changeling = Wechselbalg
name-gemini = Zwillinge
name-trident = Dreizack
name-mole = Maulwurf
name-high-note = Hohes C
name-keystone = Schlussstein
name-cuckoo = Kuckuck
name-peacemaker = Friedensstifter
name-wedge = Keil
name-second-wind = Zweite Luft
name-green-brush = Grüner Pinsel
name-ember = Glut
name-blue-arrow = Blauer Pfeil
name-sunbeam = Sonnenstrahl
name-lightning = Blitz
name-firecracker = Knallfrosch
name-fossil = Fossil
name-dewdrop = Tautropfen
name-thunderhead = Gewitterwolke
name-chisel = Meißel
name-ghost = Gespenst
name-flint = Feuerstein
name-tremor = Beben
name-skipping-stone = Hüpfstein
name-burning-glass = Brennglas
name-quicksilver = Quecksilber
name-silver-lining = Silberstreif
name-trampoline = Trampolin
name-crank = Kurbel
name-stowaway = Blinder Passagier
name-dynamo = Dynamo
name-crowbar = Brecheisen
name-hailstorm = Hagelsturm
name-swallows = Schwalben
name-chain-reaction = Kettenreaktion
name-windfall = Fallobst
name-meteor = Meteor
name-landslide = Erdrutsch
name-sledgehammer = Vorschlaghammer
name-gorgon = Gorgone
charm-chains = jede gefallene Kugel, die eine Gruppe vollenden kann, fliegt dorthin, ebenso alle, die dann fallen
charms-everyone = Für alle
