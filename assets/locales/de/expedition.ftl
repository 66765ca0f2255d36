# Machine-made from the English file of this name.

menu-expedition = Expedition
outfit-about = Sechs Himmel, ein Vorrat an Schüssen. Wähle deine Felder, sammle Talismane und besiege sechs Rivalen.
outfit-set-out = Aufbrechen
outfit-new-run = Neue Tour
outfit-grade = Stufe
outfit-first-grade = Keine Erschwernisse.
outfit-earlier-grades = Dazu alles aus den Stufen davor.
outfit-next-grade = Ein Sieg öffnet die nächste Stufe.
outfit-farthest = Rekord: { $count } von { $all } Feldern
outfit-won = Auf dieser Stufe gewonnen
outfit-packs = Extras aus Paketen
outfit-packs-about = { $packs }. Eine Tour damit wird getrennt gewertet und hat keinen Code.
outfit-code = Code eingeben
outfit-code-title = Code einer Tour
code-unreadable = Ein Code hat sechs Buchstaben und Ziffern, etwa 0K7M2X.
hardship-fewer-shots = { $count ->
    [one] Du startest mit { $count } Schuss weniger.
   *[other] Du startest mit { $count } Schüssen weniger.
}
hardship-less-back = { $count ->
    [one] Jeder Sieg bringt { $count } Schuss weniger.
   *[other] Jeder Sieg bringt { $count } Schüsse weniger.
}
hardship-harder-boards = Die Felder sind schwerer.
hardship-more-colors = Die Felder haben eine Farbe mehr.
hardship-ceiling = { $count ->
    [one] Die Decke sinkt nach { $count } Schuss.
   *[other] Die Decke sinkt alle { $count } Schüsse.
}
hardship-quicker-rivals = Die Rivalen handeln früher.
hardship-fewer-boards = Das leichteste Feld steht nicht zur Wahl.
hardship-fewer-charms = Ein Talisman weniger steht zur Wahl.

run-title = Expedition: { $sky } · { $keeper }
run-grade = Stufe { $grade }
run-with-packs = mit Paketen
run-place = Himmel { $sky } · Feld { $board }
run-sky = Himmel { $sky } von { $count }
run-stage = Phase { $stage } von { $count }
run-shots-left = { $count ->
    [one] Noch { $count } Schuss
   *[other] Noch { $count } Schüsse
}
run-most-shots = / { $count }
run-satchel = Tasche
run-satchel-holds = Tasche: { $orbs }
run-satchel-key = { $key } lädt aus der Tasche.
run-reward = Bei Sieg
run-last-shot = Letzter Schuss!
run-lesson-supply = Befreie alle Sterne. Die Schüsse müssen für die ganze Tour reichen; jeder Sieg bringt ein paar zurück.
run-lesson-charms = Ein Talisman leuchtet, wenn dein Schuss ihn wecken würde. Ziele so: Das spart Schüsse.
run-lesson-satchel = Lade eine Kugel aus der Tasche, wenn ein Schuss viel bewirken kann. Du kannst sie zurücklegen.
run-lesson-boards = Ein schwereres Feld kostet mehr Schüsse und bringt mehr ein.
run-lesson-choose-charm = Ein Talisman bleibt für die ganze Tour. Suche solche, die derselbe Schuss weckt.

choose-board = Wähle das nächste Feld
choose-charm = Wähle einen Talisman
choose-give-up = Kein Platz frei. Welchen Talisman soll „{ $charm }“ ersetzen?
choose-face = Gegen { $name }
choose-won = { $count ->
    [one] { $name } mit { $count } Schuss gewonnen: { $reward }
   *[other] { $name } mit { $count } Schüssen gewonnen: { $reward }
}
choice-replace = „{ $held }“ gegen „{ $new }“ tauschen
choice-decline = { $count ->
    [one] Keiner: +{ $count } Schuss
   *[other] Keiner: +{ $count } Schüsse
}
offer-gentle = Leicht
offer-fair = Knifflig
offer-hard = Schwer
offer-stars = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
}
offer-stages = { $count ->
    [one] { $count } Phase
   *[other] { $count } Phasen
}
offer-ceiling = { $count ->
    [one] Decke sinkt: { $count } Schuss
   *[other] Decke sinkt: { $count } Schüsse
}
offer-shots = { $count ->
    [one] +{ $count } Schuss
   *[other] +{ $count } Schüsse
}
offer-shots-a-stage = { $count ->
    [one] +{ $count } Schuss je Phase
   *[other] +{ $count } Schüsse je Phase
}
prize-charm = Ein Talisman
prize-orb = Tasche: { $piece }

trick-dusts = { $count ->
    [one] Nach { $count } Schuss pudert Pip die markierten Kugeln in eine andere Farbe. Räume sie vorher ab.
   *[other] Alle { $count } Schüsse pudert Pip die markierten Kugeln in eine andere Farbe. Räume sie vorher ab.
}
trick-flings = { $count ->
    [one] Nach { $count } Schuss schleudert Nib neue Kugeln die markierten Bahnen hinauf.
   *[other] Alle { $count } Schüsse schleudert Nib neue Kugeln die markierten Bahnen hinauf.
}
trick-steals = { $count ->
    [one] Nach { $count } Schuss trägt Vega den markierten Stern weiter nach oben. Befreie ihn vorher.
   *[other] Alle { $count } Schüsse trägt Vega den markierten Stern weiter nach oben. Befreie ihn vorher.
}
trick-petrifies = { $count ->
    [one] Nach { $count } Schuss versteinert Bram die markierten Kugeln, und die vorigen werden wieder zu Glas.
   *[other] Alle { $count } Schüsse versteinert Bram die markierten Kugeln, und die vorigen werden wieder zu Glas.
}
trick-wraps = { $count ->
    [one] Nach { $count } Schuss wickelt Lyra mehr Kugeln um einen Stern. Befreie ihn vorher.
   *[other] Alle { $count } Schüsse wickelt Lyra mehr Kugeln um einen Stern. Befreie ihn vorher.
}
trick-winds = { $count ->
    [one] Nach { $count } Schuss kurbelt Orrin die Decke eine Reihe tiefer, und die Räder drehen sich viermal so weit.
   *[other] Alle { $count } Schüsse kurbelt Orrin die Decke eine Reihe tiefer, und die Räder drehen sich viermal so weit.
}
trick-foiled = Vereitelt!
trick-acts-in = { $count ->
    [one] { $name } handelt nach { $count } Schuss.
   *[other] { $name } handelt nach { $count } Schüssen.
}
trick-played = { $name } hat gehandelt.
trick-marks-at = Erste Markierung: { $bearing }.
pip-greets = Oh! So schöne Lichter. Ich will sie nur ein ganz klein wenig anfassen…
pip-yields = Ach, war das schön. Hier, für dich. Es lag in einem Lampenschirm.
pip-gloats = Oje. War ich das etwa?
nib-greets = Fang! Und die! Und die auch! Du fängst doch, oder?
nib-yields = Noch mal, noch mal! Nicht? Dann nimm das. Wollte ich eh gerade werfen.
nib-gloats = Gewonnen! Was haben wir gespielt?
vega-greets = Was für ein feiner Stern. Wäre doch schade, wenn er plötzlich woanders wäre.
vega-yields = Ertappt. Nimm eins von meinen. Frag nicht, wem es gehört hat.
vega-gloats = Vermisst du etwas?
bram-greets = Glas bricht. Stein wartet.
bram-yields = Hm. Guter Arm. Hab das ausgebuddelt. Deins.
bram-gloats = Sag ich doch. Stein wartet.
lyra-greets = Du darfst zusehen, wie ich mit meinen Sternen spiele. Haben darfst du sie nicht.
lyra-yields = Sie haben mich ohnehin gelangweilt.
lyra-gloats = Komm ruhig wieder, wenn ich das nächste Mal einschlafen möchte.
orrin-greets = Der Himmel schließt um Mitternacht. Du kommst elf Schüsse zu spät.
orrin-yields = Ein Fehler in meinen Tabellen. Wie reizend. Der Himmel gehört dir.
orrin-gloats = Exakt wie berechnet. Angenehme Nachtruhe.

end-won = Die Himmel sind dein
end-lost-shots = Der Vorrat ist leer
end-lost-room = Der Himmel wurde zu eng
end-boards = { $count } von { $all } Feldern
end-best-shot = Bester Schuss
end-best-shot-orbs = { $count ->
    [one] { $count } Kugel auf einmal
   *[other] { $count } Kugeln auf einmal
}
end-unlocked = Freigeschaltet
end-grade-opened = Stufe { $grade } ist offen
end-next-unlock = Als Nächstes
end-code = Code { $code }
end-code-copied = Der Code ist in der Zwischenablage. Wer ihn eingibt, bekommt dieselbe Tour.
end-again = Noch mal
end-change-keeper = Hüter
playback-next-board = Nächstes Feld

collection-title = Sammlung
collection-found = { $count } von { $all } Talismanen gefunden
collection-locked = Gesperrt
collection-not-found = Noch nicht gefunden
collection-may-be-offered = Er kann auf jeder Tour angeboten werden.
deed-banks = Erziele auf einer Tour { $count } Treffer über Bande.
deed-ricochets = { $count ->
    [one] Erziele auf einer Tour { $count } Treffer über einen Spiegel.
   *[other] Erziele auf einer Tour { $count } Treffer über Spiegel.
}
deed-swings = Schwinge auf einer Tour { $count }-mal eine Traube in einen Treffer.
deed-chains = Zünde auf einer Tour { $count }-mal eine Nova mit einer anderen.
deed-foils = Räume auf einer Tour { $count }-mal das Markierte ab, bevor ein Rivale handelt.
deed-rival = Besiege { $name }.
deed-biggest-drop = { $count ->
    [one] Lass auf einer Tour { $count } Kugel auf einmal fallen.
   *[other] Lass auf einer Tour { $count } Kugeln auf einmal fallen.
}
deed-biggest-shot = { $count ->
    [one] Räume auf einer Tour { $count } Kugel mit einem Schuss ab.
   *[other] Räume auf einer Tour { $count } Kugeln mit einem Schuss ab.
}
deed-longest-run = { $count ->
    [one] Lass auf einem Feld einer Tour mit { $count } Schuss in Folge etwas platzen.
   *[other] Lass auf einem Feld einer Tour mit { $count } Schüssen in Folge etwas platzen.
}

expedition-fault-too-many = in `{ $field }` stehen zu viele: Das Limit ist { $most }
expedition-fault-keeper = Hüter { $id }: { $cause }
expedition-fault-id = jeder Hüter braucht eine eigene `id`
part-fault-field = ein Baustein braucht `radius: 20`, die Landung „Frei“ (Free) und ein Feld, das 720 hoch und 160, 240, 280 oder 560 breit ist
part-fault-large = ein Baustein hat höchstens { $orbs } Kugeln, { $fittings } Anker und { $fittings } Spiegel
part-fault-low = ein Baustein muss oberhalb von y = { $y } liegen, außer er ist 560 breit und liegt ganz darunter
part-fault-no-star = ein Baustein braucht einen Stern

move-needs-number = es fehlt die Nummer einer Auswahl, wie in `pick 2`
move-needs-slot = es fehlt ein Fach der Tasche von 1 bis 3, wie in `use 1`
move-forced = auf einer Tour werden nur die ausgeteilten Kugeln geschossen
run-move-unplayable = Zug { $number }, `{ $word }`, ist nicht spielbar: { $cause }
run-move-nothing-to-pick = es wird gerade ein Feld gespielt, also gibt es nichts zu wählen
run-move-must-pick = die Tour wartet auf `pick` mit einer Zahl von 1 bis { $count }
run-move-empty-slot = dieses Fach der Tasche ist leer

name-totem = Totem
name-keyhole = Schlüsselloch
name-pagoda = Pagode
name-honeycomb = Wabe
name-citadel = Zitadelle
name-grapes = Weintrauben
name-chandelier = Kronleuchter
name-crown = Krone
name-weeping-willow = Trauerweide
name-aqueduct = Aquädukt
name-curtain = Vorhang
name-rope-ladder = Strickleiter
name-dewdrops = Tauperlen
name-necklace = Halskette
name-kite = Drachen
name-festoon = Girlande
name-powder-store = Pulverkammer
name-cherry-bomb = Knallkirsche
name-powder-tower = Pulverturm
name-viaduct = Viadukt
name-bumper-gate = Bumper-Tor
name-gutters = Dachrinnen
name-weathervane = Wetterfahne
name-buckler = Faustschild
name-censer = Weihrauchfass
name-aisle = Mittelgang
name-mine = Sprengmine
name-sentry-boxes = Wachhäuschen
name-mirror-hall = Spiegelkabinett
name-treadmill = Tretmühle
name-chimney = Schornstein
name-candlestick = Kerzenhalter
name-louvres = Lamellen
name-terraces = Terrassen
name-plumb-bob = Senklot
name-wind-chime = Windspiel
name-three-bells = Drei Glocken
name-scales = Waage
name-anchor = Anker
name-mobile = Mobile
name-trapezes = Trapeze
name-great-balance = Große Waage
name-hanging-gardens = Hängende Gärten
name-two-cogs = Zwei Zahnräder
name-water-wheel = Wasserrad
name-orrery = Planetenuhr
name-catherine-wheel = Feuerrad
name-mill-race = Mühlbach
name-clockwork = Uhrwerk
name-cascade = Kaskade
name-grand-carousel = Großes Karussell

name-mine-cart = Lore
name-honey-raid = Honigraub
name-the-quarry = Der Steinbruch
name-the-keep = Der Bergfried
name-fishbowl = Goldfischglas
name-mouse-on-a-string = Maus am Faden
name-balls-of-yarn = Wollknäuel
name-cat-s-cradle = Fadenspiel
name-the-lyre = Die Leier
name-vesper-bell = Vesperglocke
name-night-flight = Nachtflug
name-the-roost = Der Schlafplatz
name-great-bat = Große Fledermaus
name-tin-face = Blechgesicht
name-sand-engine = Sandmaschine
name-cuckoo-clock = Kuckucksuhr
name-the-great-engine = Die große Maschine
name-candle-flame = Kerzenflamme
name-woolly-jumper = Wollpullover
name-porch-light = Verandalicht
name-great-moth = Großer Falter
name-hen-house = Hühnerstall
name-bushy-tail = Buschiger Schweif
name-the-den = Der Fuchsbau
name-fox-and-grapes = Fuchs und Trauben

name-tawny = Kauz
name-never-straight-when-a-wall-will = Nie geradeaus, wenn es über Bande geht.
name-barnaby = Barnabas
name-if-it-turns-ride-it = Was sich dreht, nimmt dich mit.
name-frost = Frost
name-one-line-clean-through = Eine Linie, glatt hindurch.
name-tuft = Puschel
name-stand-well-back = Alle in Deckung!
