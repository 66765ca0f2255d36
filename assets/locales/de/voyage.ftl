# Machine-made from the English file of this name.

menu-more = Mehr
menu-logbook = Logbuch
door-expedition = Immer eine neue Tour
door-voyage = Erhelle sieben Welten

count-moons = { $all ->
    [one] { $count } von { $all } Mond
   *[other] { $count } von { $all } Monden
}
lesson-moons-text = Ein Sieg in Par bringt drei Monde, einer mit den wenigsten bekannten Schüssen eine Krone. Es läuft keine Uhr, und beim Schließen des Fensters geht nichts verloren.
records-voyage-moons = Reise-Monde
records-classic-moons = Klassik-Monde
records-crowns = Kronen
ending-all-moons = Alle { $all } Monde gehören dir. Danke fürs Spielen.
ending-some-moons = { $left ->
    [one] Du hast { $earned } Monde, und { $left } wartet noch da draußen. Danke fürs Spielen.
   *[other] Du hast { $earned } Monde, und { $left } warten noch da draußen. Danke fürs Spielen.
}
best-win = Rekord: { $win }
crown = Krone
crown-in = { $count ->
    [one] Eine Krone für { $count } Schuss
   *[other] Eine Krone für { $count } Schüsse
}
crown-matched = Eine Krone! Kein kürzerer Sieg ist bekannt.
crown-beaten = { $count ->
    [one] Du hast die Bestmarke von { $count } Schuss unterboten!
   *[other] Du hast die Bestmarke von { $count } Schüssen unterboten!
}

win-feats = Kunststücke
win-count = ({ $count })
lesson-feats = Sei raffiniert
lesson-feats-text = Bandenschüsse, Schwünge, Ketten und Abstürze vervielfachen alle Punkte eines Schusses. Im Level zählen erst die wenigsten Schüsse, dann die Punkte.

settings-bold-symbols = Kräftigere Farbsymbole
settings-lamp = Farblampe

constellation-key = Der Schlüssel
cabinet-wants = { $count ->
    [one] Noch { $count } Mond bis zur Öffnung
   *[other] Noch { $count } Monde bis zur Öffnung
}

story-1-opens = Jemand hat meine Sterne in Glas gesteckt. Wollen wir?
story-1-ends = Da steigt er! Ich hatte vergessen, dass er einen Schwanz hat. Nimm das mit, falls du je auf Expedition gehst.
story-2-opens = Stein platzt nicht. Novas zum Glück schon.
story-2-ends = Er sollte vor elf Jahren zurück sein. Ich werde es nicht erwähnen. Das hier fiel im Vorbeiflug ab.
story-3-opens = Tritt leise auf. Hier hängt alles an einem Bolzen.
story-3-ends = Sie öffnet sich nur nachts, wie ich. Das hier lag zwischen den Wurzeln.
story-4-opens = Die stattliche Eule da bin ich. Ziel bitte daneben.
story-4-ends = So viele Spiegel, und er fliegt trotzdem zum Mond. Er hat dir etwas dagelassen.
story-5-opens = Alles kehrt einmal wieder. Wart es ab.
story-5-ends = Hör nur: Der ganze Himmel tickt. Und sieh an, ein Teil ist übrig. Eins bleibt immer übrig.
story-6-opens = Wäge jeden Schuss ab. Der Himmel tut es bestimmt.
story-6-ends = Endlich im Gleichgewicht, auf die Feder genau. Meine, übrigens. Das hier hast du dir verdient.
story-7-opens = Meine eigenen Rätsel. Das letzte habe ich nie gelöst.
story-7-ends = So geht das also. Behalte den Schlüssel. Ich habe nichts mehr wegzuschließen.
passage-gift = Für die Expedition freigeschaltet

name-the-cabinet = Das Kabinett
name-odd-earrings = Ungleiche Ohrringe
name-a-fired-nova-bursts-a-prism = Eine geschossene Nova explodiert, ein Prisma passt zu jeder Farbe, und ein Stein bleibt.
name-jewelled-egg = Juwelenei
name-charms-bend-the-rules-this-one = Talismane beugen die Regeln. Dieser schlüpft durch Stein bis zur nächsten Lücke.
name-homing-doves = Brieftauben
name-serpent = Schlange
name-leyden-jar = Leidener Flasche
name-seahorses = Seepferdchen
name-a-fired-prism-pops-each-colour = Ein geschossenes Prisma lässt jede Farbe platzen, die es berührt.
name-skeleton-key = Dietrich
name-beanstalk = Bohnenranke
name-peacock = Pfau
name-pinocchio = Pinocchio
name-metronome = Metronom
name-a-nova-that-swings-into-any = Eine Nova, die gegen irgendeine Kugel schwingt, zündet.
name-airship = Luftschiff
