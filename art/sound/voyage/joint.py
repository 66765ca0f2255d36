"""Encodes a loop so that its joint does not click.

The codec's errors at a file's two ends are unrelated, and at a low bit rate their difference can be heard. It changes
with the frame at which the loop is cut, so several cuts are tried.
"""

from pathlib import Path

import numpy as np

import vorbis
from dsp import Signal, frames, gain, peak
from music import LEAD_IN

MAX_KINK = gain(-57)
CUTS = range(0, frames(0.8 * LEAD_IN), 83)
BLOCK = 1024  # frames between the codec's long blocks


def kink(sound: Signal) -> float:
    """The third difference across the joint, in which a click stands out from the notes."""
    return peak(np.diff(np.concatenate([sound[-3:], sound[:3]]), 3, axis=0))


def attempt(sound: Signal, path: Path, quality: int) -> float:
    vorbis.encode(sound, path, quality)
    return kink(vorbis.decode(path, 2))


def ends(loop: Signal, cut: int) -> Signal:
    """A short stand-in for the loop as cut there, with its end at the same place in a block."""
    head, tail = np.arange(16 * BLOCK), np.arange(-64 * BLOCK - len(loop) % BLOCK, 0)
    return loop[np.concatenate([head, tail]) + cut]


def encode(loop: Signal, path: Path, quality: int) -> None:
    for cut in sorted(CUTS, key=lambda cut: attempt(ends(loop, cut), path, quality)):
        if attempt(np.roll(loop, -cut, axis=0), path, quality) <= MAX_KINK:
            return
    raise SystemExit(f"{path.name} clicks at every cut")
