# Machine-made from the English file of this name.

language-title = Sprache
language-system = Wie im System
language-machine-made = Die Übersetzungen sind maschinell erstellt. Um eine zu verbessern oder eine eigene hinzuzufügen, lege einen Ordner mit Fluent-Dateien in den Ordner locales des Spiels.
language-unknown = Für „{ $tag }“ gibt es keine Übersetzung, daher ist das Spiel auf Englisch.
language-no-font = Keine installierte Schrift hat die Zeichen für { $language }. Installiere eine, etwa Noto Sans, und wähle die Sprache erneut.
translation-mistake = { $file }: Zeile { $line }: { $cause }
translation-unreadable = { $file }: { $cause }
translation-more = { $count ->
    [one] { $first } (und { $count } weiterer)
   *[other] { $first } (und { $count } weitere)
}
translation-file-count = { $folder }: Eine Übersetzung ist ein Ordner mit 1 bis { $most } .ftl-Dateien
translation-syntax = das ist kein Fluent ({ $cause })
translation-encoding = das ist weder UTF-8-Text noch UTF-16 mit Byte-Order-Mark
translation-too-deep = Klammern sind zu tief verschachtelt
translation-long-message = diese Nachricht ist zu lang
translation-long-number = diese Zahl ist zu lang
translation-unknown-message = das Spiel hat keine Meldung { $id }
translation-twice = { $id } steht schon in dieser Datei
translation-unknown-variable = { $id } hat keine Variable ${ $name }
translation-unknown-reference = es gibt weder Meldung noch Term namens { $name }; eine Variable beginnt mit $
translation-function = es gibt keine Funktion { $name }; das Spiel formatiert Zahlen und Daten selbst
