"""The Cabinet: a music box in G Lydian, in 7/8 (two, two and three) at 60 crotchets a minute."""

from voyage.notation import Part, Piece, Sheet, moved
from voyage.voices import bass, celesta, harp, music_box, strings, tick

CHORDS = {
    "Gmaj7": "G2 G3 D4 F#4 B4",
    "A/G": "G2 A3 C#4 E4 A4",
    "F#m7": "F#2 A3 C#4 E4 A4",
    "Bm": "B2 F#3 D4 F#4 B4",
    "Em9": "E2 G3 D4 F#4 B4",
    "D/F#": "F#2 A3 D4 F#4 A4",
    "Asus": "A2 A3 D4 E4 B4",
    "A": "A2 A3 C#4 E4 A4",
}
BARS = (
    # The motif tiptoes up and ends on the raised fourth, as a question does.
    ("Gmaj7", "B5:1 D5:1 F#5:1 G5:1 C#6:3"),
    ("A/G", "-:2 B5:1 A5:1 E5:3"),
    ("Gmaj7", "B5:1 D5:1 F#5:1 G5:1 C#6:2 D6:1"),
    ("F#m7", "E6:2 C#6:2 A5:3"),
    ("Em9", "G5:1 B4:1 D5:1 E5:1 B5:3"),
    ("Bm", "-:2 A5:1 F#5:1 D5:3"),
    ("Em9", "E5:2 G5:2 F#5:1 E5:1 B4:1"),
    ("A", "C#5:2 E5:5"),
    # It is turned over and looked at from below, with pauses for thought.
    ("Bm", "D5:1 B5:1 G5:1 F#5:1 C#5:2 D5:1"),
    ("D/F#", "F#5:4 -:3"),
    ("Em9", "G5:1 E6:1 C#6:1 B5:1 F#5:2 G5:1"),
    ("Gmaj7", "B5:4 -:3"),
    ("Em9", "B5:2 D6:2 F#6:3"),
    ("Asus", "E6:2 D6:2 B5:2 A5:1"),
    # The question is asked once more, and nearly answered.
    ("Gmaj7", "B5:1 D5:1 F#5:1 G5:1 C#6:3"),
    ("A/G", "-:2 D6:1 E6:1 A5:3"),
    ("D/F#", "D6:2 A5:2 F#5:2 D5:1"),
    ("Em9", "E5:2 G5:2 B5:2 F#5:1"),
    ("Gmaj7", "G5:7"),
    ("A/G", "-:4 E5:2 A5:1"),
)
ECHOES = {7: "-:4 A5:1 C#6:1 E6:1", 9: "-:3 A5:1 D6:1 E6:2", 11: "-:3 D6:1 F#6:1 C#6:2", 18: "-:2 D6:1 F#6:1 C#6:3"}
SHEET = Sheet(7, CHORDS, BARS)
OUTER, MIDDLE = (*range(8), *range(14, 20)), range(8, 14)
PINS = SHEET.figure(((0, 1), (2, 2), (4, 3), (5, 4), (6, 2)), 1, OUTER)

PIECE = Piece(
    scale="G A B C# D E F#",
    beat=0.5,
    metre=SHEET.metre,
    bars=len(BARS),
    parts=(
        Part(music_box, SHEET.tune(), 0.9, 0.1),
        Part(music_box, PINS, 0.45, -0.3),
        Part(harp, SHEET.figure(((0, 1), (1, 2), (2, 3), (4, 4), (5, 3), (6, 2)), 2, MIDDLE), 0.38, -0.35),
        Part(celesta, SHEET.line(ECHOES) + moved(SHEET.tune(range(14, 18)), octaves=-1), 0.26, 0.5),
        Part(bass, SHEET.held(0), 0.3, dry=True),
        Part(strings, SHEET.held(1, 2), 0.1, dry=True),
        Part(tick, SHEET.line(dict.fromkeys(OUTER, "-:2 D6:2 A5:3")), 0.07, -0.6, dry=True),
    ),
    hall=(2.4, 0.16),
)
