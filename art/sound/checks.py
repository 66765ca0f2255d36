"""Limits on the decoded files, since encoding moves peaks and edges."""

from pathlib import Path

import numpy as np

from dsp import RATE, Signal, decibels, frames, gain, peak
from vorbis import decode

MAX_MUSIC_BYTES = 900_000


def require(path: Path, limits: dict[str, bool]) -> None:
    missed = [limit for limit, met in limits.items() if not met]
    if missed:
        raise SystemExit(f"{path.name} must have: {', '.join(missed)}")


def summary(path: Path, sound: Signal) -> str:
    return (
        f"{path.name:12} {len(sound) / RATE:6.2f} s"
        f" {decibels(peak(sound)):6.1f} dBFS {path.stat().st_size:7} B"
    )


def effect(path: Path, length: int) -> str:
    sound = decode(path, 1)
    require(
        path,
        {
            "its exact length": len(sound) == length,
            "a peak of at most -9 dBFS": peak(sound) <= gain(-9),
            "an onset within 3 ms": peak(sound[: frames(0.003)]) > peak(sound) / 20,
            "a silent end": peak(sound[-16:]) < gain(-80),
            "no DC offset": abs(float(sound.mean())) < gain(-70),
        },
    )
    return summary(path, sound)


def music(path: Path, length: int) -> str:
    sound = decode(path, 2)
    seam = peak(sound[0] - sound[-1])
    # Steps beside the joint are the fair yardstick: louder bars would hide a click.
    near = np.concatenate([sound[-frames(0.1) :], sound[: frames(0.1)]])
    usual = float(np.percentile(np.abs(np.diff(near, axis=0)), 95))
    require(
        path,
        {
            "its exact length": len(sound) == length,
            "a peak of at most -12 dBFS": peak(sound) <= gain(-12),
            "a size under 900 kB": path.stat().st_size < MAX_MUSIC_BYTES,
            "an ordinary step at the joint": seam <= usual,
        },
    )
    return f"{summary(path, sound)}  seam {seam:.5f}, nearby steps {usual:.5f} (p95)"
