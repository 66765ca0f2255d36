"""Plays a piece on a circular tape, so every tail wraps round."""

from functools import cache

import numpy as np

import reverb
from dsp import Signal, frames, gain, peak
from music import record
from voyage.notation import Part, Piece
from voyage.voices import OVERLAP, strings

RMS_DB = -28.2  # that of the observatory's own music
PEAK_DB = -12.6  # leaves room for the codec's overshoot
PHRASE = (0.9, 0.96, 1.0, 0.9)  # each four bars swell towards the third


def play(tape: Signal, piece: Piece, part: Part, rng: np.random.Generator) -> None:
    voice = cache(part.voice)
    early = OVERLAP / 2 if part.voice is strings else 0
    for note in part.notes:
        start = note.start * piece.beat - early + rng.normal(0, piece.looseness)
        touch = note.touch * PHRASE[int(note.start // piece.metre) % len(PHRASE)] * rng.uniform(0.92, 1)
        record(tape, start, part.level * touch * voice(note.hertz, note.length * piece.beat), part.pan)


def render(piece: Piece) -> Signal:
    rng = np.random.default_rng(7)
    wet, dry = np.zeros((2, frames(piece.bars * piece.metre * piece.beat), 2))
    for part in piece.parts:
        play(dry if part.dry else wet, piece, part, rng)
    for side in (0, 1):
        wet[:, side] = reverb.looped(wet[:, side], *piece.hall, seed=700 + 10 * side)
    out = wet + dry
    out -= out.mean(axis=0)
    return out * min(gain(RMS_DB) / float(out.std()), gain(PEAK_DB) / peak(out))
