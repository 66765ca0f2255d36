"""Convolution with a synthetic dome."""

import numpy as np

from dsp import Signal, clock, fade, frames, noise

PRE_DELAY = 0.018  # s; keeps strikes clear of their reflections
# Low edge (Hz), high edge (Hz), share of the decay time: air absorbs treble first.
BANDS = ((180, 900, 1.0), (900, 3000, 0.75), (3000, 7000, 0.35))


def impulse(decay: float, seed: int) -> Signal:
    """A unit-energy response that falls 60 dB in `decay` seconds."""
    t = clock(decay)
    tail = np.zeros_like(t)
    for index, (low, high, share) in enumerate(BANDS):
        tail += noise(decay, low, high, seed + index) * 1e-3 ** (t / (decay * share))
    tail = np.pad(fade(tail, 0.02, 0.1), (frames(PRE_DELAY), 0))
    return tail / float(np.linalg.norm(tail))


def looped(dry: Signal, decay: float, wet: float, seed: int) -> Signal:
    """Circular reverb: the tail of the end sounds under the beginning."""
    response = np.fft.rfft(impulse(decay, seed), len(dry))
    return dry + wet * np.fft.irfft(np.fft.rfft(dry) * response, len(dry))


def once(dry: Signal, decay: float, wet: float, seed: int) -> Signal:
    """Reverb cut to the length of `dry`; the padding stops the tail wrapping."""
    padded = np.pad(dry, (0, frames(decay + PRE_DELAY)))
    return looped(padded, decay, wet, seed)[: len(dry)]
