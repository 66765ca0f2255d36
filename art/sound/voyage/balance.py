"""The Balance: a horn in D major, in 6/8 at 50 dotted crotchets a minute. It brings back First Light's motif."""

from voyage.notation import Part, Piece, Sheet, moved
from voyage.voices import bass, harp, horn, music_box, strings

CHORDS = {
    "D": "D2 D3 A3 F#4",
    "D/F#": "F#2 D3 A3 D4",
    "G": "G2 D3 B3 D4",
    "Em7": "E2 G3 B3 D4",
    "F#m7": "F#2 F#3 C#4 E4",
    "A": "A2 E3 A3 C#4",
    "Asus": "A2 E3 A3 D4",
    "Bm7": "B2 F#3 A3 D4",
}
BARS = (
    # The theme tips down in one bar and up in the next.
    ("D", "A4:3 F#4:2 D4:1"),
    ("G", "G4:2 A4:1 B4:3"),
    ("D/F#", "D5:3 A4:2 F#4:1"),
    ("Asus", "E4:5 -:1"),
    ("Bm7", "B4:3 F#4:2 D4:1"),
    ("G", "G4:2 B4:1 D5:3"),
    ("Em7", "E5:2 D5:1 B4:2 G4:1"),
    ("A", "A4:5 -:1"),
    # In the minor, the horn feels for the old motif and the music box prompts it.
    ("Bm7", "B4:.5 C#5:.5 F#5:2 D5:3"),
    ("F#m7", "C#5:5 -:1"),
    ("G", "G4:.5 A4:.5 D5:2 B4:3"),
    ("D/F#", "A4:5 -:1"),
    ("Em7", "G4:2 B4:1 E5:3"),
    ("Bm7", "F#5:2 D5:1 B4:3"),
    ("G", "D5:3 B4:2 G4:1"),
    ("Asus", "E4:5 -:1"),
    # First Light's tune on both instruments, its raised fourth come to rest.
    ("D", "D4:1 E4:1 A4:1 F#4:2 A4:1"),
    ("Em7", "B4:2 G4:1 E4:3"),
    ("D/F#", "D4:1 E4:1 A4:1 F#4:2 D5:1"),
    ("G", "B4:5 -:1"),
    ("F#m7", "C#5:1 B4:1 A4:1 E5:2 C#5:1"),
    ("Bm7", "D5:2 B4:1 F#4:3"),
    ("Asus", "B4:2 A4:1 E4:2 F#4:1"),
    ("D", "D4:5 -:1"),
    # The music box has the last word.
    ("G", "-:6"),
    ("D/F#", "-:6"),
    ("Em7", "G4:3 B4:3"),
    ("Asus", "E4:5 -:1"),
)
PROMPTS = {
    9: "-:2 F#5:.5 A5:.5 E6:1 C#6:2",
    11: "-:2 D5:.5 E5:.5 A5:1 F#5:2",
    24: "D6:1 E6:1 A6:1 D6:2 B5:1",
    25: "D5:1 E5:1 A5:1 F#5:3",
    27: "-:3 A5:1 D6:1 E6:1",
}
SHEET = Sheet(6, CHORDS, BARS)
SWAY = ((0, 0), (1, 1), (2, 2), (3, 3), (4, 2), (5, 1))
ROCKING = SHEET.figure(SWAY, 2)

PIECE = Piece(
    scale="D E F# G A B C#",
    beat=0.4,
    metre=SHEET.metre,
    bars=len(BARS),
    parts=(
        Part(horn, SHEET.tune(), 0.5, -0.1),
        Part(music_box, SHEET.line(PROMPTS) + moved(SHEET.tune(range(16, 24)), octaves=1), 0.75, 0.3),
        # The harp leans to one side for a bar, and then to the other.
        Part(harp, [note for note in ROCKING if note.start % 12 < 6], 0.46, -0.45),
        Part(harp, [note for note in ROCKING if note.start % 12 >= 6], 0.46, 0.45),
        Part(bass, SHEET.held(0), 0.3, dry=True),
        Part(strings, SHEET.held(1, 3), 0.09, -0.5, dry=True),
        Part(strings, SHEET.held(2), 0.09, 0.5, dry=True),
    ),
    hall=(3.4, 0.2),
)
