# Machine-made from the English file of this name.

plate-rounds = { $count ->
    [one] { $count } Runde gewonnen
   *[other] { $count } Runden gewonnen
}
plate-target = greift { $name } an
fight-blocked = { $count } geblockt
fight-out = Raus
fight-left = Weg
fight-get-ready = Mach dich bereit
style-pip = Lässt sich Zeit und meint es nicht böse
style-nib = Schießt erst und zielt dann
style-vega = Bleibt ruhig und schlägt stets zurück
style-bram = Langsam, wirft gern viel auf die Spitze
style-lyra = Flink, jagt das leerste Feld
style-orrin = Präzise, gibt Schwachen den Rest
