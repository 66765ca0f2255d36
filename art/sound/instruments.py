"""Voices shared by the effects and the music."""

import numpy as np

from dsp import TAU, Signal, clock, fade

# Per mode: frequency ratio, amplitude, share of the fundamental's decay time.
Modes = tuple[tuple[float, float, float], ...]

GLASS: Modes = ((1, 1, 1), (1.004, 0.3, 0.8), (2.32, 0.45, 0.5), (4.25, 0.16, 0.25))
BRASS: Modes = ((1, 1, 1), (1.5, 0.5, 0.8), (2.76, 0.4, 0.55), (4.07, 0.25, 0.35))
CELESTA: Modes = (
    (1, 1, 1),
    (1.002, 0.16, 1.2),
    (2, 0.2, 0.5),
    (3, 0.05, 0.3),
    (4, 0.09, 0.16),
    (5.4, 0.025, 0.05),
)
# 6.27 is the second mode of a tine clamped at one end.
MUSIC_BOX: Modes = ((1, 1, 1), (2, 0.1, 0.6), (3, 0.06, 0.3), (6.27, 0.1, 0.1))
BASS: Modes = ((1, 1, 1), (2, 0.4, 0.7), (3, 0.14, 0.45), (4, 0.04, 0.3))

HIGHEST_MODE = 12_000  # Hz; anything above only adds harshness
PAD_TABLE = 4096  # frames per cycle


def strike(
    modes: Modes, hertz: float, seconds: float, attack: float = 0.0015
) -> Signal:
    """A struck body that has fallen about 50 dB after `seconds`."""
    t = clock(seconds)
    out = np.zeros_like(t)
    for ratio, level, share in modes:
        if hertz * ratio < HIGHEST_MODE:
            decay = np.exp(-5.75 * t / (seconds * share))
            out += level * decay * np.sin(TAU * hertz * ratio * t)
    return fade(out, attack, seconds / 5)


def pad(hertz: float, seconds: float, swell: float, rng: np.random.Generator) -> Signal:
    """A mellow sustained tone, with weak detuned copies for slow movement."""
    cycle = np.arange(PAD_TABLE + 1) / PAD_TABLE
    table = np.zeros(PAD_TABLE + 1)
    for n in range(1, 9):
        table += np.sin(TAU * n * cycle) / n / (1 + (n * hertz / 750) ** 3)
    t = clock(seconds)
    out = np.zeros_like(t)
    for cents, level in ((0, 1.0), (-6, 0.3), (7, 0.3)):
        detuned = hertz * 2 ** ((cents + rng.uniform(-1, 1)) / 1200)
        out += level * np.interp((t * detuned + rng.random()) % 1, cycle, table)
    return fade(out, swell, swell)
