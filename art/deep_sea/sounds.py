"""Bubbles, and two short loops. All are mono."""

import subprocess

import numpy as np

from output import target
from sound.dsp import RATE, TAU, Signal, band, clock, fade, frames, mix, noise, normalise, oscillate, pitch


def _bubble(hertz: float, seconds: float) -> Signal:
    """A bubble's note rises as it nears the surface."""
    t = clock(seconds)
    return fade(oscillate(hertz * (1 + 0.9 * t / seconds)) * np.exp(-4.5 * t / seconds), 0.002, seconds / 4)


def pop(note: str) -> Signal:
    hertz = pitch(note)
    return normalise(mix(0.2, [(0, _bubble(hertz, 0.12)), (0.045, 0.35 * _bubble(1.5 * hertz, 0.09))]), -12)


def fire() -> Signal:
    wash = fade(noise(0.25, 250, 1400, 1) * np.exp(-clock(0.25) / 0.06), 0.008, 0.1)
    trail = [(0.06 + 0.04 * i, 0.16 * _bubble(hertz, 0.06)) for i, hertz in enumerate((620, 830, 740))]
    return normalise(mix(0.3, [(0, _bubble(150, 0.18)), (0, 0.14 * wash), *trail]), -11)


def _mallet(note: str, seconds: float) -> Signal:
    t = clock(seconds)
    phase = TAU * pitch(note) * t
    return fade(np.sin(phase + 0.9 * np.exp(-t / 0.12) * np.sin(3 * phase)) * np.exp(-5 * t / seconds), 0.004, 0.2)


def _swell(note: str, seconds: float) -> Signal:
    phase = TAU * pitch(note) * clock(seconds)
    return fade(np.sin(phase) + 0.3 * np.sin(1.004 * phase) + 0.25 * np.sin(2 * phase), seconds / 3, seconds / 2)


def _loop(bars: list[tuple[str, str]], step: float, ring: float) -> Signal:
    """Each bar is a chord and eight steps of tune. What sounds past the end is folded into the beginning."""
    bar = 8 * step
    events = []
    for index, (chord, tune) in enumerate(bars):
        events += [(index * bar, 0.2 * _swell(note, 1.5 * bar)) for note in chord.split()]
        for beat, note in enumerate(tune.split()):
            if note != ".":
                start, tone = index * bar + beat * step, _mallet(note, ring)
                events += [(start, 0.6 * tone), (start + 1.5 * step, 0.16 * tone)]
    length = frames(bar * len(bars))
    dry = np.resize(mix(2 * length / RATE + 1, events), (2, length)).sum(0)
    cave = noise(3, 150, 2200, 2) * np.exp(-clock(3) / 0.5)
    echo = np.fft.rfft(cave / np.linalg.norm(cave), length)
    return normalise(np.fft.irfft(np.fft.rfft(dry) * (1 + 0.25 * echo) * band(length, 40, 4000), length), -13)


def reef() -> Signal:
    bars = [
        ("D3 A3 F#4", "A4 . D5 E5 F#5 . E5 ."),
        ("B2 F#3 D4", "D5 . B4 . . F#4 A4 B4"),
        ("G2 D3 B3", "D5 . . B4 E5 . D5 ."),
        ("A2 E3 C#4", "C#5 . A4 . E4 . . ."),
        ("D3 A3 F#4", "A4 . D5 E5 F#5 . A5 ."),
        ("B2 F#3 D4", "B5 . F#5 . . E5 D5 ."),
        ("G2 D3 B3", "B4 . D5 . G5 . F#5 D5"),
        ("A2 E3 C#4", "E5 . . . C#5 . . ."),
    ]
    return _loop(bars, 0.38, 1.4)


def trench() -> Signal:
    bars = [
        ("B2 F#3 D4", "F#5 . . . . D5 . ."),
        ("G2 D3 B3", "B4 . . . F#4 . . ."),
        ("E2 B2 G3", "E5 . . . . G4 B4 ."),
        ("F#2 C#3 A3", "C#5 . . . . . . ."),
    ]
    return _loop(bars, 0.75, 3.5)


def save(name: str, signal: Signal) -> None:
    raw = ["--raw", "--raw-chan=1", f"--raw-rate={RATE}"]
    # The stream serial is random by default, which would change every bake.
    command = ["oggenc", "--quiet", *raw, "--serial=1", "--quality=2", f"--output={target(name)}", "-"]
    subprocess.run(command, input=np.round(signal * 32_767).astype("<i2").tobytes(), check=True)
