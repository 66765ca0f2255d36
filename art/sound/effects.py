"""The mono effects, all tuned to D major."""

from collections.abc import Callable

import numpy as np

import reverb
from dsp import (
    RATE,
    Signal,
    clock,
    fade,
    frames,
    mix,
    noise,
    normalise,
    oscillate,
    pitch,
)
from instruments import BASS, BRASS, CELESTA, GLASS, MUSIC_BOX, pad, strike


def puff(seconds: float, low: float, high: float, seed: int) -> Signal:
    decay = np.exp(-6 * clock(seconds) / seconds)
    return fade(noise(seconds, low, high, seed) * decay, 0.0005, seconds / 4)


def thump(note: str, seconds: float) -> Signal:
    t = clock(seconds)
    glide = pitch(note) * (1 + 1.2 * np.exp(-t / 0.018))
    # The octave carries the thump on speakers with no bass.
    body = oscillate(glide) + 0.35 * oscillate(2 * glide)
    return fade(body * np.exp(-6 * t / seconds), 0.002, seconds / 4)


def fire() -> Signal:
    air = 0.2 * puff(0.22, 500, 2400, seed=1)
    barrel = 0.22 * strike(BRASS, pitch("D4"), 0.24)
    return mix(0.24, [(0, thump("D3", 0.2)), (0, air), (0, barrel)])


def bounce() -> Signal:
    orb = strike(GLASS, pitch("A6"), 0.05, 0.0005)
    wall = 0.4 * strike(BRASS, pitch("A5"), 0.14)
    return mix(0.14, [(0, orb), (0, wall), (0, 0.15 * puff(0.012, 2000, 6000, 2))])


def land() -> Signal:
    return mix(
        0.22,
        [
            (0, strike(GLASS, pitch("D6"), 0.16, 0.0005)),
            (0, 0.35 * strike(BASS, pitch("D4"), 0.06)),
            (0, 0.15 * puff(0.01, 1500, 6000, seed=3)),
            (0.019, 0.45 * strike(GLASS, pitch("A6"), 0.2, 0.0005)),
        ],
    )


def pop() -> Signal:
    """D5 with harmonic partials only, so a pentatonic run stays consonant.

    The partials end at 2.4 kHz, so they do not alias two octaves higher.
    """
    t = clock(0.4)
    bubble = pitch("D5") * (1 - 0.4 * np.exp(-t / 0.005))
    out = oscillate(bubble) * (0.6 * np.exp(-t / 0.018) + 0.4 * np.exp(-t / 0.09))
    for ratio, level, decay in ((2, 0.2, 0.06), (3, 0.1, 0.03), (4, 0.07, 0.018)):
        out += level * oscillate(ratio * bubble) * np.exp(-t / decay)
    skin = 0.07 * puff(0.015, 700, 1800, seed=4)
    return mix(0.4, [(0, fade(out, 0.002, 0.12)), (0, skin)])


def drop() -> Signal:
    rng = np.random.default_rng(5)
    notes = ("B6", "F#6", "A6", "E6", "F#6", "D6", "B5", "D6", "A5", "F#5", "E5", "D5")
    events: list[tuple[float, Signal]] = []
    start = 0.0
    for index, note in enumerate(notes):
        level = 0.93**index * rng.uniform(0.7, 1)
        clink = level * strike(GLASS, pitch(note), 0.14 + 0.016 * index, 0.0007)
        rebound = start + rng.uniform(0.06, 0.1)
        events += [(start, clink), (rebound, 0.25 * clink)]
        start += rng.uniform(0.03, 0.065)
    return reverb.once(mix(1.1, events), 0.7, 0.12, seed=50)


def swap() -> Signal:
    slide = 0.06 * fade(noise(0.1, 1200, 3500, seed=6), 0.04, 0.06)
    first = 0.8 * strike(GLASS, pitch("A5"), 0.08)
    second = strike(GLASS, pitch("E6"), 0.11)
    return mix(0.18, [(0, first), (0, slide), (0.06, second)])


def ceiling() -> Signal:
    """The pawl lifts, the shutter slides over its rack, then it seats."""
    slide = 0.13 * fade(noise(0.3, 90, 600, seed=7), 0.06, 0.05)
    events = [(0, 0.5 * strike(BRASS, pitch("A3"), 0.2)), (0.0, slide)]
    for tooth, start in enumerate((0, 0.08, 0.145, 0.2, 0.245)):
        events.append((start, 0.14 * puff(0.03, 700, 3000, seed=70 + tooth)))
        events.append((start, 0.14 * strike(BRASS, pitch("A4"), 0.06)))
    events += [
        (0.29, thump("D2", 0.5)),
        (0.29, 0.6 * strike(BRASS, pitch("D3"), 0.6)),
        (0.29, 0.25 * strike(BRASS, pitch("D4"), 0.4)),
        (0.29, 0.2 * puff(0.09, 200, 1800, seed=8)),
    ]
    return reverb.once(mix(0.95, events), 0.7, 0.08, seed=80)


def danger() -> Signal:
    """Two tolls of G and C#: the key's one tritone stands out from the music."""
    low = strike(CELESTA, pitch("G4"), 0.65, 0.008)
    high = strike(CELESTA, pitch("C#5"), 0.65, 0.008)
    toll = low + 0.8 * high
    return reverb.once(mix(1, [(0, 0.85 * toll), (0.26, toll)]), 0.8, 0.08, seed=90)


def win() -> Signal:
    rng = np.random.default_rng(10)
    run = ((0, "D5"), (0.11, "F#5"), (0.22, "A5"), (0.33, "B5"), (0.55, "A5"))
    events = [(at, 0.8 * strike(CELESTA, pitch(n), 1.1)) for at, n in run]
    events.append((0.66, 0.7 * strike(CELESTA, pitch("E6"), 0.7)))
    for index, note in enumerate(("D5", "A5", "D6", "F#6")):
        events.append((0.86 + 0.02 * index, 0.6 * strike(CELESTA, pitch(note), 1.8)))
    for at, note in ((1.2, "A6"), (1.36, "D7")):
        events.append((at, 0.2 * strike(MUSIC_BOX, pitch(note), 1.3)))
    for note in ("D3", "A3", "F#4"):
        events.append((0.4, 0.16 * pad(pitch(note), 2, 0.9, rng)))
    return reverb.once(mix(2.8, events), 1.8, 0.14, seed=100)


def loss() -> Signal:
    """A sigh that settles on the major chord, to console and not to scold."""
    rng = np.random.default_rng(11)
    line = ((0, "B4", 1.0), (0.26, "A4", 0.9), (0.52, "E4", 0.9), (0.84, "F#4", 1.15))
    events = [(at, strike(CELESTA, pitch(n), ring, 0.006)) for at, n, ring in line]
    events.append((0, 0.4 * strike(BASS, pitch("G3"), 1.2, 0.01)))
    for note in ("D3", "A3", "D4"):
        events.append((0.6, 0.13 * pad(pitch(note), 1.3, 0.6, rng)))
    return reverb.once(mix(2, events), 1.4, 0.12, seed=110)


def tick() -> Signal:
    return strike(GLASS, pitch("D6"), 0.04, 0.0007)


def confirm() -> Signal:
    first = 0.75 * strike(CELESTA, pitch("A5"), 0.2)
    return mix(0.45, [(0, first), (0.07, strike(CELESTA, pitch("D6"), 0.37))])


# Peaks in dBFS. Frequent sounds sit lower, and pop leaves room to be stacked.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {
    "fire": (fire, -13),
    "bounce": (bounce, -17),
    "land": (land, -14),
    "pop": (pop, -14),
    "drop": (drop, -13),
    "swap": (swap, -19),
    "ceiling": (ceiling, -10),
    "danger": (danger, -13),
    "win": (win, -10),
    "loss": (loss, -13),
    "tick": (tick, -24),
    "confirm": (confirm, -17),
}
SILENT_TAIL = 0.012  # s; lets the codec's ringing die before the file ends


def render(voice: Callable[[], Signal], peak_db: float) -> Signal:
    sound = voice()
    sound = fade(sound, 0.0003, 0.15 * len(sound) / RATE)
    # Subtracting a window, not a constant, removes DC and keeps both ends at zero.
    window = np.hanning(len(sound))
    sound -= window * (sound.sum() / window.sum())
    return normalise(np.pad(sound, (0, frames(SILENT_TAIL))), peak_db)
