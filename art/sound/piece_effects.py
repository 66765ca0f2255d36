"""The pieces' mono effects. Their notes are from D major pentatonic, so they sit on any run of pops."""

from collections.abc import Callable

import numpy as np

import reverb
from dsp import RATE, Signal, clock, fade, mix, noise, oscillate, pitch
from effects import puff, thump
from instruments import BRASS, CELESTA, GLASS, MUSIC_BOX, Modes, strike

# Close, unrelated modes that die at once, so that the ear finds hardly any pitch.
ROCK: Modes = ((1, 1, 1), (1.47, 0.8, 0.7), (2.09, 0.7, 0.55), (2.94, 0.5, 0.4), (4.3, 0.3, 0.3))


def rush(seconds: float, start: float, end: float, seed: int) -> Signal:
    """Noise whose band moves from `start` to `end` hertz."""
    progress = clock(seconds) / seconds
    out = np.zeros_like(progress)
    for index, at in enumerate(np.linspace(0, 1, 6)):
        centre = start * (end / start) ** at
        out += noise(seconds, centre / 1.3, centre * 1.3, seed + index) * np.exp(-(((progress - at) / 0.18) ** 2))
    return out


def star() -> Signal:
    """A leap up to the tonic, an octave above the pops, with a trail of sparks."""
    run = ((0, "A5", 0.6, 0.3), (0.055, "D6", 0.7, 0.35), (0.11, "F#6", 0.75, 0.5), (0.175, "A6", 0.8, 0.6))
    events = [(at, level * strike(CELESTA, pitch(note), ring)) for at, note, level, ring in run]
    events += [(0.25, 0.8 * strike(MUSIC_BOX, pitch("D7"), 0.7)), (0.25, 0.5 * strike(CELESTA, pitch("D6"), 0.7))]
    events += [(at, 0.14 * strike(MUSIC_BOX, pitch(note), 0.3)) for at, note in ((0.37, "A7"), (0.46, "F#7"))]
    return reverb.once(mix(1, events), 0.9, 0.14, seed=300)


def blast() -> Signal:
    """A crack and a boom, then falling glass."""
    rng = np.random.default_rng(31)
    roar = fade(rush(0.8, 1100, 90, seed=310) * np.exp(-clock(0.8) / 0.2), 0.002, 0.2)
    body = mix(1.1, [(0, thump("D2", 0.8)), (0, 0.55 * roar), (0, 0.45 * puff(0.07, 800, 6000, seed=319))])
    # Saturation adds overtones, which carry the boom on speakers with no bass.
    events = [(0.0, np.tanh(1.5 * body))]
    for index, note in enumerate(("A6", "D7", "F#6", "B6", "E6", "A6", "D6")):
        start = 0.1 + 0.065 * index + rng.uniform(0, 0.03)
        events.append((start, 0.13 * 0.85**index * strike(GLASS, pitch(note), 0.2, 0.0007)))
    return reverb.once(mix(1.1, events), 0.9, 0.12, seed=320)


def prism() -> Signal:
    """A quick spray of notes, each beating against a sharp twin."""
    events = []
    for index, note in enumerate(("D6", "F#6", "B6", "E6", "A6", "D7", "B6", "E7", "F#7")):
        twins = strike(CELESTA, pitch(note), 0.45, 0.003) + 0.7 * strike(CELESTA, pitch(note) + 13, 0.45, 0.003)
        events.append((0.022 * index, 0.88**index * twins))
    events.append((0, 0.06 * fade(rush(0.45, 4000, 9000, seed=330), 0.08, 0.33)))
    return reverb.once(mix(0.75, events), 0.7, 0.2, seed=340)


def stone() -> Signal:
    clack = mix(0.08, [(0, strike(ROCK, pitch("A4"), 0.07, 0.0004)), (0, 0.5 * puff(0.018, 600, 3200, seed=350))])
    return mix(0.15, [(0, clack), (0, 0.7 * thump("D3", 0.09)), (0.034, 0.22 * clack)])


def release() -> Signal:
    """A catch trips, and the freed brass rings a fifth lower."""
    return reverb.once(
        mix(
            0.5,
            [
                (0, 0.35 * puff(0.015, 1500, 6000, seed=360)),
                (0, 0.6 * strike(BRASS, pitch("A5"), 0.07, 0.0005)),
                (0.03, 0.07 * fade(rush(0.2, 3200, 1200, seed=361), 0.03, 0.15)),
                (0.075, strike(BRASS, pitch("D5"), 0.4)),
                (0.075, 0.35 * thump("D4", 0.1)),
            ],
        ),
        0.5,
        0.08,
        seed=370,
    )


def wheel() -> Signal:
    """The pawl rides over five teeth and drops into the sixth."""
    events = []
    for tooth, start in enumerate((0, 0.062, 0.114, 0.162, 0.214)):
        events.append((start, 0.3 * puff(0.016, 1200, 5000, seed=380 + tooth)))
        events.append((start, 0.45 * strike(BRASS, pitch("D6" if tooth % 2 else "A5"), 0.045, 0.0005)))
    events += [
        (0.0, 0.04 * fade(noise(0.28, 150, 600, seed=386), 0.04, 0.06)),
        (0.28, 0.3 * puff(0.025, 700, 3500, seed=387)),
        (0.28, 0.6 * strike(BRASS, pitch("D5"), 0.12, 0.0005)),
        (0.28, 0.45 * thump("D3", 0.11)),
    ]
    return mix(0.41, events)


def swing() -> Signal:
    """A bearing sticks and slips ever faster, and then the load sweeps by."""
    t = clock(0.24)
    rate = pitch("D2") * 1.5 ** (t / 0.24) * (1 + 0.05 * noise(0.24, 8, 60, seed=390))
    slips = np.diff(np.floor(np.cumsum(rate) / RATE), prepend=-1) * (1 - t / 0.3)
    creak = fade(np.convolve(slips, strike(BRASS, pitch("D5"), 0.02, 0.0003))[: len(t)], 0.001, 0.07)
    return mix(0.5, [(0, 0.7 * creak), (0.08, 0.3 * fade(rush(0.42, 1100, 330, seed=391), 0.17, 0.24))])


def glint() -> Signal:
    """Higher than a wall's bounce, with a flick upwards that a wall does not have."""
    t = clock(0.24)
    flick = oscillate(pitch("D7") * (1 - 0.25 * np.exp(-t / 0.012))) * np.exp(-t / 0.045)
    return mix(0.24, [(0, fade(flick, 0.0007, 0.06)), (0, 0.45 * strike(GLASS, pitch("A7"), 0.16, 0.0005))])


def spent() -> Signal:
    """A tone that sputters down an octave under a dying hiss."""
    t = clock(0.42)
    glide = pitch("A4") * 2 ** np.exp(-t / 0.09)
    sputter = 0.65 + 0.35 * oscillate(34 - 40 * t)
    tone = (oscillate(glide) + 0.2 * oscillate(2 * glide)) * np.exp(-t / 0.14)
    hiss = 0.4 * rush(0.42, 5500, 1400, seed=400) * np.exp(-t / 0.15)
    return fade((tone + hiss) * sputter, 0.002, 0.14)


# Peaks in dBFS. Star and prism sound over pops, and glint and wheel come with nearly every shot.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "star": (star, -12.5),
    "blast": (blast, -12.5),
    "prism": (prism, -16),
    "stone": (stone, -12),
    "release": (release, -16),
    "wheel": (wheel, -15),
    "swing": (swing, -18),
    "glint": (glint, -19),
    "spent": (spent, -18),
}
