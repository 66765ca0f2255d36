# Machine-made from the English file of this name.
#
# Glossary. The player is "du".
# orb Kugel; shot Schuss; pop platzen; drop fallen, Absturz; blast sprengen; ceiling Decke; field Feld; cluster Traube
# level das Level; pack Paket; bundle Bundle; Voyage Reise; par Par; riddle Rätsel; skin der Skin; replay Replay; pad Pad
# save Spielstand; match Match; queue Vorrat; hint Tipp; host Host; Free and Grid landing Frei, Raster
# colours rot, gelb, grün, blau, türkis, lila, weiß, orange
# star Stern; stone Stein; prism Prisma; nova Nova; pin Bolzen; wheel Rad; pivot Gelenk; mirror Spiegel; bumper Bumper; anchor Anker

language-name = Deutsch
language-name-in-english = German
back = Zurück
cancel = Abbrechen
close = Schließen
ok = OK
quit = Beenden
delete = Löschen
rename = Umbenennen
share = Teilen
show-folder = Ordner zeigen
open-file = Öffnen…
on = An
off = Aus
percent = { $number } %
place-of = { $place } von { $count }
step-less = { $label }: weniger
step-more = { $label }: mehr
count-shots = { $count ->
    [one] { $count } Schuss
   *[other] { $count } Schüsse
}
count-orbs = { $count ->
    [one] { $count } Kugel
   *[other] { $count } Kugeln
}
count-levels = { $count ->
    [one] { $count } Level
   *[other] { $count } Level
}
color-red = rot
color-yellow = gelb
color-green = grün
color-blue = blau
color-teal = türkis
color-purple = lila
color-white = weiß
color-orange = orange
piece-star = Stern
piece-stone = Stein
piece-prism = Prisma
piece-nova = Nova
piece-pin = Bolzen
piece-wheel = Rad
piece-pivot = Gelenk
piece-mirror = Spiegel
dialog-full = Höchstens { $most } Zeichen sind möglich.
