"""The Orrery: a clockwork waltz for plucked strings in A Mixolydian, in 3/4 at 133 crotchets a minute."""

from voyage.notation import Part, Piece, Sheet, moved
from voyage.voices import bass, music_box, pluck, strings, tick

CHORDS = {
    "A": "A2 A3 C#4 E4",
    "A/E": "E2 A3 C#4 E4",
    "G": "G2 G3 B3 D4",
    "D": "D2 A3 D4 F#4",
    "D/F#": "F#2 A3 D4 F#4",
    "Em7": "E2 G3 B3 D4",
    "Bm": "B2 B3 D4 F#4",
    "F#m": "F#2 A3 C#4 F#4",
}
# The motif turns like a cog and springs away, and then does so a step lower.
THEME = (
    ("A", "E5:.5 F#5:.5 E5:.5 C#5:.5 E5:1"),
    ("A/E", "A5:2 E5:1"),
    ("G", "D5:.5 E5:.5 D5:.5 B4:.5 D5:1"),
    ("Em7", "G5:2 E5:1"),
    ("D", "F#5:1 A5:1 F#5:1"),
    ("A", "E5:1 C#5:1 A4:1"),
    ("Em7", "B4:1 D5:.5 E5:.5 G5:1"),
    ("A", "E5:3"),
    ("A", "E5:.5 F#5:.5 E5:.5 C#5:.5 E5:1"),
    ("A/E", "A5:2 E5:1"),
    ("G", "G5:.5 A5:.5 G5:.5 D5:.5 G5:1"),
    ("Em7", "B5:2 G5:1"),
    ("D", "A5:1 F#5:1 D5:1"),
    ("G", "B4:1 D5:.5 E5:.5 B4:1"),
    ("A", "A4:3"),
    ("A/E", "-:3"),
)
# Notes of two beats cross the bars of three, as one wheel turns against another.
TRIO = (
    ("Bm", "F#5:2 B5:1"),
    ("Bm", "-:1 D6:2"),
    ("F#m", "C#6:2 A5:1"),
    ("F#m", "-:1 F#5:2"),
    ("G", "D5:2 G5:1"),
    ("G", "-:1 B5:2"),
    ("D", "A5:3"),
    ("D/F#", "-:1 D5:1 E5:1"),
    ("Bm", "F#5:2 B5:1"),
    ("Bm", "-:1 D6:2"),
    ("A", "E6:2 C#6:1"),
    ("D/F#", "-:1 A5:2"),
    ("G", "B5:2 G5:1"),
    ("D", "-:1 F#5:2"),
    ("Em7", "E5:3"),
    ("G", "B4:1 G4:.5 B4:.5 D5:1"),
)
CHIMES = {7: "-:1 A6:1 E6:1", 14: "-:1 C#6:1 E6:1", 15: "A6:3", 22: "-:1 D6:1 F#6:1", 30: "-:1 B5:1 E6:1"}
SHEET = Sheet(3, CHORDS, (*THEME, *TRIO, *THEME))
BARS = range(len(SHEET.bars))
RETURN = BARS[-len(THEME) :]

PIECE = Piece(
    scale="A B C# D E F# G",
    beat=0.45,
    metre=SHEET.metre,
    bars=len(BARS),
    parts=(
        Part(pluck, SHEET.tune(), 1.1, -0.05),
        Part(music_box, SHEET.line(CHIMES) + moved(SHEET.tune(RETURN), octaves=1), 0.2, 0.45),
        Part(pluck, SHEET.figure(((1, 1), (1, 3), (2, 2), (2, 3)), 0.5), 0.33, 0.25),
        Part(bass, SHEET.held(0), 0.42, dry=True),
        Part(strings, SHEET.held(1, 2), 0.09, -0.1, dry=True),
        Part(tick, SHEET.line(dict.fromkeys(BARS, "A5:1 -:2")), 0.2, -0.55, dry=True),
        Part(tick, SHEET.line(dict.fromkeys(BARS, "-:1 E6:1 E6:.5 A6:.5")), 0.2, 0.55, dry=True),
    ),
    hall=(1.9, 0.15),
    looseness=0.001,
)
