# Machine-made from the English file of this name.

joining-title = Zusammen
joining-voyage = Koop-Reise
joining-endless = Koop endlos
joining-versus-about = Für zwei bis vier, zwei Runden zum Sieg. Große Treffer und Abstürze schicken Kugeln zum Gegner.
joining-voyage-about = Zwei Kanonen auf einem Feld, quer durch die Level der Reise.
joining-endless-about = Zwei Kanonen auf einem Feld, solange ihr durchhaltet.
joining-start = Start
joining-network = Im Netzwerk
joining-host = Hosten
joining-join = Beitreten
joining-sit = Nimm Platz
joining-sit-click = Hier klicken
joining-sit-pad = { $button } am Pad
joining-full = Alle Plätze sind besetzt
joining-free = Freier Platz
joining-add-computer = Computer dazu
joining-leave = Gehen
joining-remove = Entfernen
joining-you = Du
joining-hands-all = Tasten, Maus, Pad
joining-hands-left = Linke Tasten
joining-hands-right = Rechte Tasten
joining-hands-mouse = Maus
joining-hands-pad = Pad { $number }
joining-unplugged = Getrennt
joining-aim = Zielen
joining-novice = Neuling
joining-adept = Könner
joining-master = Meister
joining-computer-of = Spieler { $number }: Computer
joining-handicap-of = Spieler { $number }: Handicap
joining-leave-of = Spieler { $number }: gehen
joining-remove-of = Spieler { $number }: entfernen
joining-add-computer-of = Spieler { $number }: Computer hinzufügen
joining-no-handicap = Kein Handicap
joining-handicap-effect = { $shots ->
    [one] Neue Reihe nach { $shots } Schuss. Erhält { $percent } % jedes Angriffs.
   *[other] Neue Reihe alle { $shots } Schüsse. Erhält { $percent } % jedes Angriffs.
}
action-target = Gegner
action-split-target = Spieler links: Gegner
prompt-middle-click = Mittelklick
joining-pad-unplugged = { $name } wurde getrennt.
joining-nameless-pad-unplugged = Das Gamepad wurde getrennt.
joining-pad-needed = Das Pad von Spieler { $number } ist getrennt. Schließe irgendein Pad an.
joining-pad-needed-keys = Das Pad von Spieler { $number } ist getrennt. Bis es wieder da ist, gelten die Tasten { $keys }.
joining-pad-needed-mouse = Das Pad von Spieler { $number } ist getrennt. Bis es wieder da ist, dient die Maus als Ersatz.
