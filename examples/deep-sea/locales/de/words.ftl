# Machine-made from the English file of this name. No native speaker has read it.

mod-deep-sea-about = Tauche in drei Leveln vom sonnigen Riff bis zum Meeresgrund. Ein Beispiel zum Nachbauen.
mod-deep-sea-opening = Hinab mit uns.
mod-deep-sea-ending-title = Der Meeresgrund
mod-deep-sea-ending = Alle versunkenen Sterne steigen wieder auf. Folge ihnen langsam, und denk an deine Ohren.

mod-deep-sea-reef-opening = Sterne fielen ins Meer. Fischen wir sie heraus?
mod-deep-sea-reef-ending = Das Riff leuchtet wieder. Die übrigen sanken tiefer, also bleib nah bei meiner Lampe.
mod-deep-sea-reef-figure = Der Manta
mod-deep-sea-trench-opening = Das ist meine Tante. Schau nicht in ihr Licht.
mod-deep-sea-trench-ending = Sie sagt, sie habe sie nur warm gehalten.
mod-deep-sea-trench-figure = Der Anglerfisch

count-moons = { $all ->
    [one] { $count } von { $all } Perle
   *[other] { $count } von { $all } Perlen
}
lesson-moons-text = Ein Sieg in Par bringt drei Perlen. Es läuft keine Uhr, und beim Schließen des Fensters geht nichts verloren.
ending-all-moons = Alle { $all } Perlen gehören dir. Danke fürs Spielen.
ending-some-moons = { $left ->
    [one] Du hast { $earned } Perlen, und { $left } wartet noch da unten. Danke fürs Spielen.
   *[other] Du hast { $earned } Perlen, und { $left } warten noch da unten. Danke fürs Spielen.
}
cabinet-wants = { $count ->
    [one] Noch { $count } Perle bis zur Öffnung
   *[other] Noch { $count } Perlen bis zur Öffnung
}
records-voyage-moons = Reise-Perlen
records-classic-moons = Klassik-Perlen
