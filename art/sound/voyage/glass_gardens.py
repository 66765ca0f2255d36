"""The Glass Gardens: a glass harmonica and a harp in B Aeolian, in 9/8 at 59 dotted crotchets a minute."""

from voyage.notation import Part, Piece, Sheet, moved
from voyage.voices import bass, celesta, glass_harmonica, harp

CHORDS = {
    "Bm": "B2 F#3 B3 D4 F#4 B4",
    "G": "G2 D3 B3 D4 A4 B4",
    "Em7": "E2 E3 B3 D4 G4 B4",
    "F#m7": "F#2 F#3 A3 C#4 E4 A4",
    "D": "D2 D3 A3 E4 F#4 A4",
    "A": "A2 E3 A3 C#4 E4 B4",
}
BARS = (
    # The motif leaps and curls back like a tendril; the answer does so from lower down.
    ("Bm", "F#5:3 D6:4 C#6:1 B5:1"),
    ("G", "A5:3 B5:6"),
    ("Em7", "E5:3 B5:4 A5:1 G5:1"),
    ("F#m7", "F#5:7 -:2"),
    ("Bm", "F#5:3 D6:4 C#6:1 B5:1"),
    ("G", "E6:3 D6:3 B5:3"),
    ("F#m7", "A5:3 F#5:2 E5:1 F#5:2 A5:1"),
    ("Bm", "B5:7 -:2"),
    # In the relative major, a quicker, lilting figure.
    ("D", "A5:2 F#5:1 A5:2 D6:1 F#6:3"),
    ("A", "E6:2 C#6:1 A5:5 -:1"),
    ("G", "G5:2 D5:1 G5:2 B5:1 D6:3"),
    ("D", "A5:2 F#5:1 D5:5 -:1"),
    ("Em7", "E5:2 G5:1 B5:2 D6:1 E6:3"),
    ("F#m7", "C#6:3 A5:4 -:2"),
    # The return lingers on its last phrase.
    ("Bm", "F#5:3 D6:4 C#6:1 B5:1"),
    ("G", "A5:3 B5:3 D6:3"),
    ("Em7", "E6:3 B5:4 A5:1 G5:1"),
    ("D", "F#5:6 A5:3"),
    ("F#m7", "E5:3 F#5:3 C#5:3"),
    ("Bm", "B4:7 -:2"),
)
SHEET = Sheet(9, CHORDS, BARS)
ARCH = tuple(enumerate((0, 1, 2, 3, 4, 5, 4, 3, 2)))
WAVES = tuple(enumerate((0, 2, 3, 1, 3, 4, 2, 4, 5)))
ARPEGGIOS = SHEET.figure(ARCH, 3, (*range(8), *range(14, 20))) + SHEET.figure(WAVES, 3, range(8, 14))
DEW = SHEET.figure(((6, 2), (6.5, 3), (7, 4), (7.5, 5)), 1, (3, 7, 11, 13, 19))

PIECE = Piece(
    scale="B C# D E F# G A",
    beat=0.34,
    metre=SHEET.metre,
    bars=len(BARS),
    parts=(
        Part(glass_harmonica, SHEET.tune(), 0.62, 0.15),
        Part(harp, ARPEGGIOS, 0.62, -0.3),
        Part(celesta, moved(DEW, octaves=2), 0.15, 0.55),
        Part(bass, SHEET.held(0), 0.25, dry=True),
    ),
    hall=(3.8, 0.17),
)
