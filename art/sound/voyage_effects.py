"""The mono effects of rewards and of the owl. Their notes are from D major pentatonic, like the pops'."""

from collections.abc import Callable

import numpy as np

import reverb
from dsp import Signal, clock, fade, mix, noise, oscillate, pitch
from instruments import CELESTA, Modes, strike
from piece_effects import rush

# Octaves and fifths only, and none high, so that these stay in tune and mild when played faster.
CHIME: Modes = ((1, 1, 1), (1.003, 0.25, 1), (2, 0.55, 0.7), (3, 0.25, 0.45), (4, 0.12, 0.3))
COIN: Modes = ((1, 1, 1), (2, 0.5, 0.8), (2.012, 0.3, 0.7), (3, 0.14, 0.3))


def medal() -> Signal:
    """Tonic, fifth and octave: with no third, it suits any step that it is moved to."""
    run = ((0.0, "D5", 0.75, 0.25), (0.07, "A5", 0.8, 0.3), (0.14, "D6", 1.0, 0.65))
    events = [(at, level * strike(CHIME, pitch(note), ring)) for at, note, level, ring in run]
    return reverb.once(mix(0.8, events), 0.6, 0.12, seed=500)[: len(clock(0.6))]


def tally() -> Signal:
    return strike(COIN, pitch("D6"), 0.14, 0.0005)


def closing() -> Signal:
    """An open fifth that slides up an octave while its flutter slows."""
    t = clock(1)
    slide = 2 ** (np.sin(np.pi / 2 * np.minimum(t / 0.7, 1)) ** 2)
    tone = np.zeros_like(t)
    for note, level in (("D3", 0.5), ("D4", 1.0), ("A4", 0.6), ("D5", 0.2)):
        tone += level * oscillate(pitch(note) * slide)
    flutter = 0.85 + 0.15 * oscillate(15 - 11 * t)
    swell = fade((tone * flutter + 0.16 * rush(1, 400, 2200, seed=510)) * (0.06 + t**1.5), 0.004, 0.16)
    # The small bell marks the moment at which time begins to slow.
    return reverb.once(mix(1.1, [(0, swell), (0, 0.16 * strike(CELESTA, pitch("D5"), 0.4))]), 0.8, 0.12, seed=520)


def hoot(note: str, seconds: float, bends: tuple[float, ...], quaver: float, seed: int) -> Signal:
    """A hollow, breathy tone. `bends` are evenly spaced in time; they and `quaver` are in semitones."""
    t = clock(seconds)
    shake = oscillate(np.full_like(t, 17))
    bend = np.interp(t, np.linspace(0, seconds, len(bends)), bends) + quaver * shake
    glide = pitch(note) * 2 ** (bend / 12)
    tone = oscillate(glide) + 0.1 * oscillate(2 * glide) + 0.025 * oscillate(3 * glide)
    breath = 0.05 * noise(seconds, 0.8 * pitch(note), 2.2 * pitch(note), seed)
    return fade((tone + breath) * (1 - np.exp(-t / 0.022)) * (1 + 0.4 * quaver * shake), 0.001, 0.55 * seconds)


def cheer() -> Signal:
    """A short hoot, then a longer one a third higher."""
    first = 0.8 * hoot("D5", 0.14, (-2.5, 0, 0, 0, -1), 0, seed=530)
    second = hoot("F#5", 0.28, (-2.5, 0, 0, 0, 0, 0.3, 1), 0.08, seed=531)
    return reverb.once(mix(0.62, [(0, first), (0.19, second)]), 0.5, 0.07, seed=540)


def fret() -> Signal:
    """One lower hoot that trembles and sags from B to A."""
    sag = hoot("B4", 0.36, (-1, 0, 0, -0.6, -2, -2, -2.6), 0.4, seed=550)
    return reverb.once(mix(0.46, [(0, sag)]), 0.5, 0.07, seed=560)


# Peaks in dBFS. Tallies overlap, and a held tone is louder than a strike with the same peak.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "medal": (medal, -14),
    "tally": (tally, -17),
    "closing": (closing, -16),
    "cheer": (cheer, -20),
    "fret": (fret, -21),
}
