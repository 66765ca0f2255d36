"""The Ember Belt: a marimba over a low pulse in E Dorian, in 5/4 (three and two) at 109 crotchets a minute."""

from voyage.notation import Part, Piece, Sheet, moved
from voyage.voices import bass, marimba, strings

CHORDS = {
    "Em7": "E2 G3 B3 D4",
    "A/E": "E2 E3 A3 C#4",
    "A": "A2 E3 A3 C#4",
    "G": "G2 G3 B3 D4",
    "D": "D2 F#3 A3 D4",
    "D/F#": "F#2 F#3 A3 D4",
    "Bm7": "B2 F#3 A3 D4",
}
BARS = (
    # The motif rocks upwards and ends on the mode's bright sixth; the answer sinks home.
    ("Em7", "E4:1 B4:.5 B4:1 A4:.5 B4:1 D5:1"),
    ("A/E", "C#5:1.5 A4:3.5"),
    ("Em7", "E4:1 B4:.5 B4:1 A4:.5 B4:1 E5:1"),
    ("D", "D5:1.5 A4:3.5"),
    ("G", "B4:1 D5:.5 D5:1 B4:.5 A4:1 G4:1"),
    ("A", "A4:1.5 C#5:1.5 E5:1 C#5:1"),
    ("Bm7", "B4:1 A4:.5 F#4:1.5 D4:1 F#4:1"),
    ("Em7", "E4:4 -:1"),
    # High rolled notes glow over the major chords.
    ("G", "D5:3 E5:1 G5:1"),
    ("D/F#", "F#5:3 D5:2"),
    ("Em7", "B4:3 D5:1 E5:1"),
    ("Bm7", "D5:3 B4:2"),
    ("G", "D5:3 E5:1 G5:1"),
    ("D", "A5:3 F#5:1 D5:1"),
    ("A", "E5:3 C#5:1 A4:1"),
    ("Bm7", "B4:3 A4:1 F#4:1"),
    # The return, with its rests filled in.
    ("Em7", "E4:1 B4:.5 B4:1 A4:.5 B4:1 D5:1"),
    ("A/E", "C#5:1.5 A4:1.5 B4:.5 C#5:.5 A4:1"),
    ("Em7", "E4:1 B4:.5 B4:1 A4:.5 B4:1 E5:1"),
    ("D", "F#5:1.5 D5:1.5 E5:.5 F#5:.5 A5:1"),
    ("G", "G5:1 E5:.5 D5:1 B4:.5 D5:1 B4:1"),
    ("A", "A4:1.5 C#5:1.5 E5:1 C#5:1"),
    ("Bm7", "B4:1 A4:.5 F#4:1.5 D4:1 F#4:1"),
    ("Em7", "E4:4 -:1"),
)
SHEET = Sheet(5, CHORDS, BARS)
OUTER = (*range(8), *range(16, 24))
OFFBEATS = ((0.5, 1), (2, 2), (3.5, 1), (4.5, 3))
RIPPLE = ((0.5, 1), (1, 2), (1.5, 3), (2.5, 2), (3, 1), (3.5, 2), (4.5, 3))
SPARKS = SHEET.figure(((2.5, 1), (3, 2), (4, 3)), 1, (1, 3, 7, 23))

PIECE = Piece(
    scale="E F# G A B C# D",
    beat=0.55,
    metre=SHEET.metre,
    bars=len(BARS),
    parts=(
        Part(marimba, SHEET.tune(), 1, -0.1),
        Part(marimba, SHEET.figure(OFFBEATS, 1, OUTER) + SHEET.figure(RIPPLE, 1, range(8, 16)), 0.36, 0.35),
        Part(marimba, moved(SPARKS, octaves=2), 0.2, 0.55),
        Part(bass, SHEET.figure(((0, 0), (1.5, 0), (3, 0), (4, 0)), 1.3), 0.5, dry=True),
        Part(strings, SHEET.held(1, 3), 0.075, -0.4, dry=True),
        Part(strings, SHEET.held(2), 0.075, 0.4, dry=True),
    ),
    hall=(2.2, 0.15),
)
