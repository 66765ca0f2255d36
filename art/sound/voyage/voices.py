"""The voyage's instruments. Each takes a frequency and the note's written length in seconds."""

import numpy as np

from dsp import TAU, Signal, clock, fade, mix, oscillate
from effects import puff
from instruments import BASS, CELESTA, Modes, pad, strike

# The skin's music box, with its highest mode softened now that it carries a tune.
COMB: Modes = ((1, 1, 1), (2, 0.13, 0.6), (3, 0.06, 0.3), (6.27, 0.05, 0.08))
# A marimba's bars are carved until the second mode lies two octaves up.
MARIMBA: Modes = ((1, 1, 1), (2, 0.06, 0.5), (4, 0.3, 0.25), (9.9, 0.04, 0.07))
HARP: Modes = ((1, 1, 1), (2, 0.45, 0.6), (3, 0.22, 0.4), (4, 0.1, 0.25), (5, 0.05, 0.16), (6, 0.025, 0.1))
PLUCK: Modes = ((1, 0.75, 1), (2, 0.42, 0.65), (3, 0.24, 0.45), (4, 0.08, 0.3), (5, 0.03, 0.2), (6, 0.015, 0.12))
WOOD: Modes = ((1, 1, 1), (1.58, 0.6, 0.6), (2.4, 0.35, 0.4))
OVERLAP = 0.7  # s; the crossfade between two held chords


def music_box(hertz: float, seconds: float) -> Signal:
    return strike(COMB, hertz, 1.9 + 0.8 * seconds, 0.002)


def celesta(hertz: float, seconds: float) -> Signal:
    return strike(CELESTA, hertz, 1.4 + seconds, 0.004)


def bass(hertz: float, seconds: float) -> Signal:
    return strike(BASS, hertz, 1.8 * seconds, 0.02)


def harp(hertz: float, seconds: float) -> Signal:
    return strike(HARP, hertz, 1.5 + seconds, 0.004)


def pluck(hertz: float, seconds: float) -> Signal:
    return strike(PLUCK, hertz, 0.75 + 1.7 * seconds, 0.003)


def tick(hertz: float, seconds: float) -> Signal:
    return mix(seconds, [(0, strike(WOOD, hertz, 0.05, 0.0007)), (0, 0.25 * puff(0.012, 900, 3000, seed=600))])


def marimba(hertz: float, seconds: float) -> Signal:
    """A note of more than a second is held by a soft roll."""
    events = [(0.0, strike(MARIMBA, hertz, 1.4, 0.003))]
    if seconds > 1.2:
        for at in np.arange(0.14, seconds - 0.3, 0.11):
            # Strokes a whole number of cycles apart add to the bar's ringing and never cancel it.
            events.append((round(at * hertz) / hertz, 0.26 * (1 - at / seconds) * strike(MARIMBA, hertz, 1, 0.008)))
    return mix(seconds + 1.4, events)


def sustained(hertz: float, t: Signal, partials: tuple[float, ...], vibrato: float) -> Signal:
    """Harmonics of the given levels, with a vibrato (a share of the frequency) that grows in."""
    frequency = hertz * (1 + vibrato * np.minimum(t / 0.9, 1) * np.sin(TAU * 4.8 * t))
    out = np.zeros_like(t)
    for n, level in enumerate(partials, 1):
        out += level * oscillate(n * frequency) * (1 - np.exp(-t / (0.02 * n)))
    return out


def glass_harmonica(hertz: float, seconds: float) -> Signal:
    """A rubbed bowl: slow to speak, wavering as it turns, and ringing on when the finger lifts."""
    t = clock(seconds + 0.9)
    turning = 1 + 0.14 * np.sin(TAU * 3.1 * t)
    ring = np.exp(-np.maximum(t - seconds, 0) / 0.18 - t / 3)
    return fade(sustained(hertz, t, (1, 0.13, 0.06, 0.012), 0) * turning * ring, 0.11, 0.3)


def horn(hertz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.14)
    breath = 0.75 + 0.25 * np.sin(np.pi * t / t[-1])
    return fade(sustained(hertz, t, (1, 0.55, 0.28, 0.13, 0.05, 0.02), 0.003) * breath, 0.06, 0.22)


def strings(hertz: float, seconds: float) -> Signal:
    return pad(hertz, seconds + OVERLAP, OVERLAP, np.random.default_rng(round(hertz)))
