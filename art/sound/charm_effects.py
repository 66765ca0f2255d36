"""The mono effect of a charm acting."""

from collections.abc import Callable

import numpy as np

import reverb
from dsp import Signal, clock, fade, mix, oscillate, pitch

SECONDS = 0.34


def charm() -> Signal:
    """A rubbed glass that trills between tonic and fifth under a rising wisp.

    It swells and flutters where its neighbours are struck. With no third it suits any step that it is moved to, and
    its partials end at 3.6 kHz, so they do not alias two octaves higher.
    """
    t = clock(SECONDS)
    trill = 0.5 + 0.5 * oscillate(26 - 24 * t)
    tone = np.zeros_like(t)
    for note, level, share in (("D5", 0.55, 1.0), ("A5", 0.8, 1 - trill), ("D6", 0.9, trill)):
        scoop = pitch(note) * (1 - 0.11 * np.exp(-t / 0.012))
        tone += level * share * (oscillate(scoop) + 0.3 * oscillate(1.006 * scoop))
    for note, at, level in (("A6", 0.07, 0.3), ("D7", 0.13, 0.24), ("A7", 0.19, 0.14)):
        tone += level * oscillate(np.full_like(t, pitch(note))) * np.exp(-(((t - at) / 0.035) ** 2))
    swell = (1 - 0.65 * np.exp(-t / 0.025)) * np.exp(-t / 0.15)
    return reverb.once(mix(SECONDS, [(0, fade(tone * swell, 0.002, 0.12))]), 0.5, 0.14, seed=600)


# The peak in dBFS. It sounds over pops, and a held tone is louder than a strike with the same peak.
EFFECTS: dict[str, tuple[Callable[[], Signal], float]] = {"charm": (charm, -16)}
