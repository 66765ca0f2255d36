"""First Light: a music box in D Lydian, in 4/4 at 88 crotchets a minute."""

from voyage.notation import Part, Piece, Sheet
from voyage.voices import bass, celesta, music_box, strings

CHORDS = {
    "D": "D2 A3 D4 F#4",
    "E/D": "D2 B3 E4 G#4",
    "E": "E2 B3 E4 G#4",
    "F#m7": "F#2 A3 C#4 E4",
    "Asus": "A2 A3 D4 E4",
    "Bm7": "B2 A3 D4 F#4",
}
BARS = (
    # The motif, twice, and an answer that comes down from above.
    ("D", "D5:.5 E5:.5 A5:1 F#5:1.5 A5:.5"),
    ("E/D", "B5:1.5 G#5:.5 E5:2"),
    ("D", "D5:.5 E5:.5 A5:1 F#5:1 D6:1"),
    ("E/D", "B5:3 -:1"),
    ("F#m7", "C#6:.5 B5:.5 A5:1 E6:1.5 C#6:.5"),
    ("Bm7", "D6:1.5 B5:.5 F#5:2"),
    ("E/D", "E5:.5 F#5:.5 B5:1 G#5:1 B5:1"),
    ("D", "A5:3 -:1"),
    # Long falling steps in the minor, then a climb into the light.
    ("Bm7", "F#6:2 E6:1 D6:1"),
    ("F#m7", "C#6:1 A5:3"),
    ("Bm7", "D6:2 B5:1 F#5:1"),
    ("F#m7", "A5:1 E5:3"),
    ("D", "F#5:1 A5:1 D6:1 E6:1"),
    ("Bm7", "F#6:2 D6:1 B5:1"),
    ("E", "E6:1.5 B5:.5 G#5:1 B5:1"),
    ("Asus", "A5:1 E5:2 -:1"),
    # The return reaches higher and closes on the tonic.
    ("D", "D5:.5 E5:.5 A5:1 F#5:1.5 A5:.5"),
    ("E/D", "B5:1 G#5:.5 B5:.5 E6:2"),
    ("D", "D6:.5 E6:.5 A6:1 F#6:1 D6:1"),
    ("E/D", "E6:2 B5:2"),
    ("F#m7", "C#6:.5 B5:.5 A5:1 E6:1.5 C#6:.5"),
    ("Bm7", "D6:1.5 B5:.5 F#5:1 A5:1"),
    ("Asus", "B5:1 A5:1 E5:1.5 F#5:.5"),
    ("D", "D5:3 -:1"),
)
ANSWERS = {
    3: "-:2 E6:.5 G#6:.5 E6:1",
    7: "-:1.5 D6:.5 E6:.5 F#6:1.5",
    9: "-:2 E6:1 C#6:1",
    11: "-:2 C#6:1 A5:1",
    23: "-:1 A5:.5 D6:.5 F#6:2",
}
SHEET = Sheet(4, CHORDS, BARS)
WALKING = ((0, 1), (1, 2), (2, 3), (3, 2))
RUNNING = ((0, 1), (0.5, 2), (1, 3), (1.5, 2), (2, 1), (2.5, 2), (3, 3), (3.5, 2))
ACCOMPANIMENT = (
    SHEET.figure(WALKING, 0.5, range(8)) + SHEET.figure(RUNNING, 0.5, range(8, 23)) + SHEET.held(1, 3, bars=[23])
)

PIECE = Piece(
    scale="D E F# G# A B C#",
    beat=0.68,
    metre=SHEET.metre,
    bars=len(BARS),
    parts=(
        Part(music_box, SHEET.tune(), 1, -0.1),
        Part(celesta, SHEET.line(ANSWERS), 0.3, 0.5),
        Part(music_box, ACCOMPANIMENT, 0.36, 0.25),
        Part(bass, SHEET.held(0), 0.42, dry=True),
        Part(strings, SHEET.held(1, 3), 0.07, -0.4, dry=True),
        Part(strings, SHEET.held(2), 0.07, 0.4, dry=True),
    ),
    hall=(3, 0.17),
)
