"""What a world's music must meet, beyond the limits on all music."""

from pathlib import Path

import numpy as np

import checks
from dsp import RATE, decibels, pitch
from vorbis import decode
from voyage.notation import Piece
from voyage.perform import RMS_DB

MAX_BYTES = 450_000
POP_SCALE = "D E F# A B"
TREBLE = 5_000  # Hz


def degree(hertz: float) -> int:
    return round(12 * float(np.log2(hertz / pitch("C4")))) % 12


def degrees(scale: str) -> set[int]:
    return {degree(pitch(f"{name}4")) for name in scale.split()}


def check(path: Path, piece: Piece, length: int) -> str:
    sound = decode(path, 2)
    level = decibels(float(sound.std()))
    power = np.abs(np.fft.rfft(sound.mean(axis=1))) ** 2
    treble = decibels(float(np.sqrt(power[len(sound) * TREBLE // RATE :].sum() / power.sum())))
    played = {degree(note.hertz) for part in piece.parts for note in part.notes}
    checks.require(
        path,
        {
            "a length of 60 to 80 s": 60 <= len(sound) / RATE <= 80,
            "a size under 450 kB": path.stat().st_size < MAX_BYTES,
            "an RMS within 1.5 dB of the skin's music": abs(level - RMS_DB) <= 1.5,
            "at most -35 dB of its power above 5 kHz": treble <= -35,
            "only notes of its scale": played <= degrees(piece.scale),
            "a scale that holds the pops' notes": degrees(POP_SCALE) <= degrees(piece.scale),
        },
    )
    return f"{checks.music(path, length)}  RMS {level:.1f} dBFS, treble {treble:.0f} dB"
