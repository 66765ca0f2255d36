"""A slow waltz in D major: 32 bars in the form A, A', B, A''."""

BEAT = 0.8  # s; 75 beats a minute
BAR = 3 * BEAT

# The bass note, then the pad's voices from low to high.
CHORDS = {
    "D": "D2 A3 D4 F#4",
    "D/F#": "F#2 A3 D4 F#4",
    "Em7": "E2 G3 D4 G4",
    "F#m7": "F#2 A3 C#4 E4",
    "Gmaj7": "G2 B3 D4 F#4",
    "G": "G2 B3 D4 G4",
    "Gm6": "G2 A#3 D4 E4",
    "A": "A2 A3 C#4 E4",
    "Asus": "A2 A3 D4 E4",
    "A/C#": "C#3 A3 E4 A4",
    "Bm7": "B2 A3 D4 F#4",
}

# Per bar: the chord, then the melody as note:beats, where "-" is a rest.
BARS = (
    # A: the theme, left open on the dominant.
    ("D", "F#5:1.5 A5:.5 E6:1"),
    ("A/C#", "C#6:2 A5:1"),
    ("Bm7", "F#5:1.5 B5:.5 D6:1"),
    ("Gmaj7", "B5:3"),
    ("D/F#", "A5:1.5 F#5:.5 D6:1"),
    ("Em7", "B5:1.5 G5:.5 E5:1"),
    ("Asus", "D5:1 E5:1 A5:1"),
    ("A", "E5:3"),
    # A': ornamented, reaching higher, and closed on the tonic.
    ("D", "F#5:1 G5:.5 A5:.5 E6:1"),
    ("A/C#", "C#6:1.5 B5:.5 A5:1"),
    ("Bm7", "F#5:1 B5:.5 D6:.5 F#6:1"),
    ("Gmaj7", "E6:1 D6:1 B5:1"),
    ("Em7", "G5:1.5 B5:.5 D6:1"),
    ("A", "C#6:1 A5:1 E5:1"),
    ("D", "F#5:1 D5:2"),
    ("D/F#", "-:2 A5:.5 C#6:.5"),
    # B: the theme's rising figure turned downwards, in a climbing sequence.
    ("Bm7", "D6:1 B5:.5 F#5:1.5"),
    ("F#m7", "A5:2 C#6:1"),
    ("Gmaj7", "E6:1 D6:.5 B5:1.5"),
    ("D/F#", "A5:2 D6:1"),
    ("Em7", "F#6:1 E6:.5 B5:1.5"),
    ("G", "G6:1.5 F#6:.5 D6:1"),
    ("Asus", "E6:2 D6:1"),
    ("A", "C#6:1 A5:1 G5:1"),
    # A'': the return, darkened once by the minor subdominant.
    ("D", "F#5:1.5 A5:.5 E6:1"),
    ("A/C#", "C#6:2 A5:1"),
    ("Bm7", "F#5:1.5 B5:.5 D6:1"),
    ("Gmaj7", "B5:2 D6:1"),
    ("D/F#", "A5:1.5 F#5:.5 D5:1"),
    ("Gm6", "G5:1.5 F#5:.5 E5:1"),
    ("D", "D5:3"),
    ("Asus", "-:3"),
)

# Per eight bars: the accompaniment as (beat, index of a pad voice).
FIGURES = (
    ((1, 1), (2, 2)),
    ((0.5, 0), (1, 1), (1.5, 2), (2, 1)),
    ((0, 0), (0.5, 1), (1, 2), (1.5, 1), (2, 2), (2.5, 1)),
    ((0.5, 0), (1, 1), (2, 2)),
)

# The music box answers where the melody holds; keyed by bar, from zero.
ANSWERS = {
    3: "-:1 F#6:1 D6:1",
    7: "-:1 A6:.5 E6:.5 C#6:1",
    14: "-:2 A6:.5 F#6:.5",
    15: "D6:3",
    17: "-:1 E6:.5 A6:1.5",
    19: "-:1 F#6:.5 A6:1.5",
    25: "-:.5 E6:.5 A6:2",
    27: "-:.5 F#6:.5 B6:2",
    30: "-:1 F#6:.5 A6:.5 D7:1",
    31: "A6:1 E6:2",
}
