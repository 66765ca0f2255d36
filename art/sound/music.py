"""Performs the score on a circular tape, so every tail wraps round."""

from collections.abc import Iterator

import numpy as np

import reverb
from dsp import Signal, frames, normalise, pitch
from instruments import BASS, CELESTA, MUSIC_BOX, pad, strike
from score import ANSWERS, BAR, BARS, BEAT, CHORDS, FIGURES

PEAK_DB = -13  # leaves a decibel for the codec's overshoot
LEAD_IN = 0.15  # s; puts the joint just before the first strike, not on it
SWELL = 0.8  # s; the crossfade between two chords
SECTION_LEVELS = (0.85, 0.95, 1.0, 0.88)


def record(tape: Signal, start: float, sound: Signal, pan: float) -> None:
    """Add a mono sound at constant power; `pan` is -1 (left) to 1 (right)."""
    angle = (pan + 1) * np.pi / 4
    stereo = np.outer(sound, [np.cos(angle), np.sin(angle)])
    at = frames(start + LEAD_IN) % len(tape)
    fits = min(len(sound), len(tape) - at)
    tape[at : at + fits] += stereo[:fits]
    tape[: len(sound) - fits] += stereo[fits:]


def notes(line: str) -> Iterator[tuple[float, float, float]]:
    """Yield (beat, hertz, length in beats) for one bar."""
    beat = 0.0
    for token in line.split():
        name, length = token.split(":")
        if name != "-":
            yield beat, pitch(name), float(length)
        beat += float(length)
    if beat * BEAT != BAR:
        raise ValueError(f"{line!r} does not fill a bar")


def perform(bells: Signal, bed: Signal, bar: int, rng: np.random.Generator) -> None:
    chord, melody = BARS[bar]
    bass, *voices = (pitch(note) for note in CHORDS[chord].split())
    start = bar * BAR
    # Each four-bar phrase swells towards its third bar.
    level = SECTION_LEVELS[bar // 8] * (0.9, 0.96, 1.0, 0.88)[bar % 4]

    def play(beat: float, sound: Signal, pan: float) -> None:
        # Uneven timing and touch keep the line from sounding mechanical.
        touch = level * rng.uniform(0.9, 1) * (1 if beat == 0 else 0.85)
        record(bells, start + beat * BEAT + rng.normal(0, 0.005), touch * sound, pan)

    for beat, hertz, length in notes(melody):
        play(beat, strike(CELESTA, hertz, 2.2 + 0.8 * length, 0.003), -0.12)
    for beat, hertz, _ in notes(ANSWERS.get(bar, "-:3")):
        play(beat, 0.36 * strike(MUSIC_BOX, hertz, 2.4), 0.5)
    for beat, voice in FIGURES[bar // 8]:
        sound = 0.36 * strike(CELESTA, voices[voice], 2.2, 0.006)
        play(beat, sound, 0.35 * (voice - 1))
    record(bed, start, 0.45 * level * strike(BASS, bass, 5, 0.04), 0)
    for hertz in voices:
        for pan in (-0.7, 0.7):
            sound = 0.065 * level * pad(hertz, BAR + SWELL, SWELL, rng)
            record(bed, start - SWELL / 2, sound, pan)


def cut(loop: Signal) -> Signal:
    """Rotate to the flattest step of the lead-in, leaving room for codec error."""
    steps = np.abs(np.diff(loop[: frames(LEAD_IN / 2)], axis=0)).max(axis=1)
    return np.roll(loop, -(int(steps.argmin()) + 1), axis=0)


def render() -> Signal:
    rng = np.random.default_rng(2)
    bells, bed = np.zeros((2, frames(len(BARS) * BAR), 2))
    for bar in range(len(BARS)):
        perform(bells, bed, bar, rng)
    # Reverb on held tones is a random gain per pitch, so the bed stays dry.
    for side in (0, 1):
        bells[:, side] = reverb.looped(bells[:, side], 3.6, 0.17, seed=200 + 10 * side)
    out = cut(bells + bed)
    return normalise(out - out.mean(axis=0), PEAK_DB)
