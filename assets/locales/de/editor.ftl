# Machine-made from the English file of this name.

editor-tool-paint = Malen
editor-tool-mirror = Spiegel
editor-tool-erase = Löschen
editor-tool-move = Ziehen
editor-tool-line = Linie
editor-tool-arc = Bogen
editor-tool-select = Wählen
editor-turn = Drehen
editor-copy = Kopie
editor-flip = Wenden
editor-undo = Zurück
editor-redo = Vor
editor-twin = Zwilling
editor-place-grid = Raster
editor-place-neighbour = Nachbar
editor-place-free = Frei
editor-place = Setzen: { $way }
editor-placement = Platzierung
editor-test-play = Testen
editor-solution = Lösung
editor-save = Speichern
editor-level = Level
editor-pack = Paket
editor-level-settings = Level-Optionen
editor-palette = Kugeln und Teile
editor-chosen = Gewählt
editor-star = Stern ({ $color })
editor-wheel-clockwise = Rad, rechtsherum
editor-wheel-anticlockwise = Rad, linksherum
editor-unsaved = Ungesichert
editor-imported = Importiert
editor-new-pack = Neues Paket
editor-suggested-par = empfohlenes Par { $par }
editor-try-par = Par { $par }?
editor-read-in-part = Level { $level } nur teilweise gelesen, { $error }
editor-no-orbs = Male ein paar Kugeln
editor-no-colors = Male eine Farbkugel
editor-unplayable = Nicht spielbar
editor-searching = Suche Lösung…
editor-no-solution = Keine Lösung gefunden
editor-winnable = { $count ->
    [one] Lösbar in { $count } Schuss
   *[other] Lösbar in { $count } Schüssen
}
editor-marked-outside = { $count } außerhalb
editor-marked-need-free-landing = { $count ->
    [one] { $count } braucht Landung „Frei“
   *[other] { $count } brauchen Landung „Frei“
}
editor-marked-past-anchors = { $count } über dem Limit von 64 Ankern
editor-marked-long-queue = { $count } Vorrat zu lang
editor-marked-queue-and-limit = { $count } Vorrat mit Limit
editor-marked-bare = { $count ->
    [one] { $count } hält nichts
   *[other] { $count } halten nichts
}
editor-marked-too-low = { $count } zu tief
editor-marked-floating = { $count ->
    [one] { $count } schwebt
   *[other] { $count } schweben
}
editor-marked-overlapping = { $count ->
    [one] { $count } überlappt
   *[other] { $count } überlappen
}
editor-key-paints = { $key } malt
editor-key-erases = { $key } löscht
editor-key-sets-the-bend = { $key } setzt die Biegung
editor-key-selects = { $key } wählt
editor-key-puts-down = { $key } legt ab
editor-key-picks-up = { $key } hebt auf
editor-key-sets-a-corner = { $key } setzt eine Ecke
editor-key-ends-it = { $key } beendet
editor-key-begins-one = { $key } beginnt
editor-keys-color = { $keys } Farbe
editor-key-leaves-field = { $key } zu den Knöpfen
editor-help-paint = Klicke oder ziehe zum Malen. Rechtsklick löscht.
editor-help-erase = Klicke oder ziehe zum Löschen.
editor-help-move = Ziehe eine Kugel, einen Spiegel oder sein Ende.
editor-help-mirror = Ziehen ergibt einen Spiegel, Klicken einen Bumper.
editor-help-line = Ziehe eine Linie aus Kugeln.
editor-help-bend = Biege den Bogen und klicke dann.
editor-help-arc = Ziehe von einem Bogenende zum anderen.
editor-help-selection = Ziehe, wähle eine Farbe oder Drehen, Kopie, Wenden.
editor-help-select = Ziehe einen Rahmen um Kugeln und Spiegel.
editor-help-keyboard = Klicke ins Feld oder drücke { $key } auf einem Werkzeug für den Cursor.
editor-help-pad = Drücke { $key } auf einem Werkzeug für den Cursor.
editor-done = Fertig
editor-name = Name
editor-level-name = Levelname
editor-tip = Tipp
editor-ask-tip = Ein Tipp zum Level
editor-no-tip = Keiner
editor-field = Feld
editor-width = Breite
editor-height = Höhe
editor-radius = Kugelradius
editor-shots = Schüsse
editor-shot-limit = Schusslimit
editor-no-shot-limit = Keins
editor-queue = Vorrat
editor-no-queue = Zufall
editor-ask-queue-pieces = Die Kugeln der Reihe nach, z. B. R G B R. Ein Prisma ist ?, eine Nova N, ein Stein X.
editor-lost-after = Ohne Sieg bis Schuss { $count } ist es verloren.
editor-unlimited-shots = Die Schüsse sind unbegrenzt.
editor-rules = Regeln
editor-landing = Landung
editor-landing-free = Frei
editor-landing-grid = Raster
editor-ceiling-pace = Deckentempo
editor-ceiling-still = Fest
editor-ceiling-stays = Die Decke bleibt, wo sie ist.
editor-ceiling-every-shot = Sie sinkt nach jedem Schuss.
editor-ceiling-every = { $count ->
    [one] Sie sinkt nach { $count } Schuss.
   *[other] Sie sinkt alle { $count } Schüsse.
}
editor-seed = Seed
editor-par = Par
editor-par-auto = Auto
editor-use-suggested-par = Empfohlenes Par { $par } nehmen
editor-remove-marked = Markiertes entfernen
editor-pack-name = Paketname
editor-levels = Level
editor-add = Neu
editor-move-earlier = Nach vorn
editor-move-later = Nach hinten
editor-from-picture = Level aus einem Bild…
editor-file = Datei
editor-open = Öffnen
editor-save-copy = Kopie in „Meine Level“
editor-save-writes = Speichern schreibt { $path }
editor-page = Seite
editor-listed-level = { $number }. { $name }
editor-listed-standing = { $verdict }. { $detail }
editor-listed-par = Par { $par }
editor-being-checked = Wird geprüft…
editor-casual-wins = Hobby-Bot gewinnt { $percent } %
editor-unsaved-work = Ungesichertes
editor-my-levels = Meine Level
editor-no-packs = Hier stehen deine gespeicherten Pakete.
editor-offer = Das wurde letztes Mal nicht gespeichert.
editor-not-now = Später
editor-offer-kept = Es bleibt unter Paket › Öffnen.
editor-draft-unread = { $error }. Die Datei bleibt, wie sie ist.
editor-restore = Laden
editor-discard = Verwerfen
editor-ask-discard = Diese Arbeit verwerfen?
editor-ask-discard-detail = Sie lässt sich nicht zurückholen.
editor-reminder = Im Level-Editor liegt noch ungesicherte Arbeit.
editor-other-work = Unter Paket › Öffnen liegt weitere ungesicherte Arbeit.
editor-work-kept = Deine ungesicherte Arbeit bleibt unter Paket › Öffnen.
editor-ask-lose = Ungesichertes verwerfen?
editor-ask-lose-detail = Ein Entwurf lässt sich nicht anlegen: { $cause }.
editor-lose = Verwerfen
editor-draft-overfull = er hat keine Level oder mehr Level, Kugeln oder Spiegel, als ein Paket haben darf
editor-draft-in-use = er ist in einem anderen Orbfall geöffnet
editor-saved = Als { $path } gespeichert.
editor-saved-unwon = Als { $path } gespeichert. Für dieses Level wurde keine Lösung gefunden.
editor-saved-searching = Als { $path } gespeichert. Die Lösungssuche für dieses Level läuft noch.
editor-draft-only = Nur als Entwurf gesichert. Level { $level }: { $cause }.
editor-not-saved = Nicht gespeichert. Level { $level }: { $cause }.
editor-ask-replace = Datei ersetzen?
editor-ask-replace-detail = Die Datei wurde seit dem Öffnen anderswo geändert. Speichern überschreibt diese Änderungen.
editor-replace = Ersetzen
editor-save-failed = Fehler beim Speichern von { $error }. Deine Arbeit ist noch da.
editor-pack-too-large = das Paket ist zu groß: Das Limit ist { $limit } MiB
editor-read-only = die Datei ist schreibgeschützt
editor-cannot-play = Noch nicht spielbar: { $cause }.
editor-not-a-number = Nicht geändert: „{ $typed }“ ist keine gültige Zahl für „{ $setting }“.
editor-queue-too-long = { $count ->
    [one] Nicht geändert: Ein Vorrat fasst höchstens { $count } Kugel.
   *[other] Nicht geändert: Ein Vorrat fasst höchstens { $count } Kugeln.
}
editor-not-changed = Nicht geändert: { $cause }.
editor-nothing-selected = nichts ist ausgewählt
editor-no-room-to-turn = zum Drehen fehlt der Platz
editor-no-room-to-flip = zum Wenden fehlt der Platz
editor-no-room-to-copy = für eine Kopie fehlt freier Platz
editor-copy-too-many = mit der Kopie hätte das Level zu viele Kugeln oder Spiegel
editor-picture-pack-full = Aus dem Bild wurde kein Level: Das Paket ist voll.
editor-picture-failed = Kein Level erstellt aus { $error }.
editor-picture-transparent = das Bild ist völlig transparent
editor-picture-too-thin = nichts im Bild ist dick genug für eine Kugel
