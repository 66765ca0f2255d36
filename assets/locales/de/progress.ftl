# Machine-made from the English file of this name.

play-thinking = Überlege…
play-stop-searching = Suche… Stopp
hint-no-win = Der Tipp findet von hier aus keinen Weg zum Sieg.
hint-undo = { $count ->
    [one] Der Tipp findet von hier aus keinen Weg zum Sieg. Nimm { $count } Schuss zurück, dann gibt es einen.
   *[other] Der Tipp findet von hier aus keinen Weg zum Sieg. Nimm { $count } Schüsse zurück, dann gibt es einen.
}

loss-more-orbs-left = { $count ->
    [one] Noch { $count } Kugel.
   *[other] Noch { $count } Kugeln.
}

store-other-game-shelved = Im automatischen Spielstand lag ein Spiel von anderswo. Du findest es unter „Spielstände“: { $game }

settings-your-data = Deine Daten
settings-your-data-about = Der Export packt deinen Fortschritt, deine Spiele, Level, Skins und Optionen in eine Datei. Der Import fügt eine solche Datei dem Vorhandenen hinzu und ersetzt nichts.
export = Export
import = Importieren
import-button = Import…
export-working = Exportiere…
export-ready = Dein Export ist fertig
export-ready-detail = Die Datei ist { $path }. Importiere sie auf dem anderen Computer.
export-failed = Der Export ist fehlgeschlagen. { $fault }
export-too-large = das Limit von { $files } Dateien oder { $most } MiB ist überschritten
import-nothing-there = das ist weder ein Export noch ein Datenordner von Orbfall
import-ask = Diese Daten importieren?
import-ask-detail = Fortschritt, Spiele, Level und Skins aus { $name } kommen zu deinen hinzu. Hier wird nichts ersetzt.
import-working = Importiere…
import-failed = Der Import ist fehlgeschlagen. { $fault }
import-progress = Der Fortschritt wurde zusammengeführt.
import-settings = Die Optionen wurden übernommen.
import-files = { $count ->
    [one] { $count } Datei wurde hinzugefügt.
   *[other] { $count } Dateien wurden hinzugefügt.
}
import-nothing-new = Alles war schon vorhanden.
