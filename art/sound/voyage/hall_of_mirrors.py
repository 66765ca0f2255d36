"""The Hall of Mirrors: a canon led by a celesta, in the pentatonic mode on E, in 2/2 at 60 minims a minute.

That scale is its own mirror image about E. The bars take turns on E, A, B and on D, F#, so a voice that follows two
bars behind fits the leader, upright or inverted.
"""

from voyage.notation import Part, Piece, Sheet, mirrored, moved
from voyage.voices import bass, celesta, harp, strings

CHORDS = {
    "Esus": "E2 E3 B3",
    "Asus": "A2 E3 A3",
    "D": "D2 D3 A3",
    "D/F#": "F#2 D3 A3",
    "Bm": "B2 F#3 B3",
}
BARS = (
    # A canon at the octave. The leader holds while the follower runs.
    ("Esus", "E5:1 B5:1 A5:.5 B5:.5 E6:1"),
    ("D", "D6:1.5 B5:.5 A5:1 F#5:1"),
    ("Esus", "B5:4"),
    ("Bm", "F#5:2 D5:2"),
    ("Asus", "E5:1 A5:1 E5:.5 A5:.5 B5:1"),
    ("D/F#", "A5:1.5 F#5:.5 D5:1 F#5:1"),
    ("Asus", "E5:3 B5:1"),
    ("D", "F#5:2 A5:2"),
    ("Esus", "B5:1 E6:1 B5:.5 A5:.5 B5:1"),
    ("Bm", "D6:2 F#5:2"),
    ("Esus", "E5:4"),
    ("D", "-:4"),
    # A slow line and its reflection at the same moment.
    ("Bm", "F#5:3 E5:1"),
    ("D", "F#5:2 D6:2"),
    ("Asus", "E6:4"),
    ("D/F#", "D6:2 F#5:2"),
    ("Bm", "D6:3 E6:1"),
    ("D", "F#6:2 D6:2"),
    ("Asus", "E6:2 B5:2"),
    ("Bm", "F#5:3 -:1"),
)
CANON, REFLECTION, INVERTED_CANON = range(12), range(12, 20), range(20, 32)
SHEET = Sheet(4, CHORDS, (*BARS, *BARS[: len(CANON)]))
DELAY = 2 * SHEET.metre
LEADER = SHEET.tune()
FOLLOWER = (
    moved(SHEET.tune(CANON[:-2]), DELAY, -1)
    + mirrored(SHEET.tune(REFLECTION), "E5")
    + moved(mirrored(SHEET.tune(INVERTED_CANON[:-2]), "E5"), DELAY)
)

PIECE = Piece(
    scale="E F# A B D",
    beat=0.5,
    metre=SHEET.metre,
    bars=len(SHEET.bars),
    parts=(
        Part(celesta, LEADER, 1, -0.35),
        Part(harp, FOLLOWER, 0.75, 0.4),
        # Two echoes, from opposite walls.
        Part(celesta, moved(LEADER, 0.75), 0.22, 0.7),
        Part(celesta, moved(LEADER, 1.5), 0.09, -0.7),
        Part(bass, SHEET.held(0), 0.42, dry=True),
        Part(strings, SHEET.held(1), 0.09, -0.4, dry=True),
        Part(strings, SHEET.held(2), 0.09, 0.4, dry=True),
    ),
    hall=(4.2, 0.2),
)
