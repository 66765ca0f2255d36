"""Signal primitives. Times are in seconds, frequencies in hertz."""

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
TAU = 2 * np.pi
SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(note: str) -> float:
    """Equal-tempered frequency of a name such as F#5."""
    midi = SEMITONES[note[0]] + note.count("#") + 12 * (int(note[-1]) + 1)
    return 440 * 2 ** ((midi - 69) / 12)


def gain(level_db: float) -> float:
    return 10 ** (level_db / 20)


def decibels(amplitude: float) -> float:
    return 20 * float(np.log10(max(amplitude, 1e-12)))


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def peak(signal: Signal) -> float:
    return float(np.abs(signal).max())


def normalise(signal: Signal, peak_db: float) -> Signal:
    return signal * (gain(peak_db) / peak(signal))


def fade(signal: Signal, attack: float, release: float) -> Signal:
    """Raised-cosine ends, so a mono signal starts and stops at zero."""
    rise, fall = frames(attack), frames(release)
    out = signal.copy()
    out[:rise] *= np.sin(np.linspace(0, np.pi / 2, rise)) ** 2
    out[len(out) - fall :] *= np.cos(np.linspace(0, np.pi / 2, fall)) ** 2
    return out


def oscillate(frequency: Signal) -> Signal:
    """A sine that follows one frequency per frame."""
    return np.sin(TAU * np.cumsum(frequency) / RATE)


def band(length: int, low: float, high: float) -> Signal:
    """Band-pass gains, 24 dB per octave, for the rfft of `length` frames."""
    hertz = np.fft.rfftfreq(length, 1 / RATE)
    rise = (hertz / low) ** 4
    return np.asarray(rise / (1 + rise) / (1 + (hertz / high) ** 4), np.float64)


def noise(seconds: float, low: float, high: float, seed: int) -> Signal:
    """Band-limited noise with an RMS of one."""
    length = frames(seconds)
    white = np.random.default_rng(seed).standard_normal(length)
    out = np.fft.irfft(np.fft.rfft(white) * band(length, low, high), length)
    return out / float(out.std())


def mix(seconds: float, events: list[tuple[float, Signal]]) -> Signal:
    """Sum mono (start, sound) events, each of which must fit in `seconds`."""
    out = np.zeros(frames(seconds))
    for start, sound in events:
        at = frames(start)
        out[at : at + len(sound)] += sound
    return out
