"""Ogg Vorbis in and out, through oggenc and oggdec from vorbis-tools."""

import subprocess
from pathlib import Path

import numpy as np

from dsp import RATE, Signal

FULL_SCALE = 32_768


def encode(signal: Signal, path: Path, quality: int) -> None:
    channels = 1 if signal.ndim == 1 else signal.shape[1]
    pcm = np.round(signal * FULL_SCALE).astype("<i2").tobytes()
    raw = ["--raw", f"--raw-chan={channels}", f"--raw-rate={RATE}"]
    # The stream serial is random by default, which would change every bake.
    stream = ["--serial=1", f"--quality={quality}", f"--output={path}"]
    subprocess.run(["oggenc", "--quiet", *raw, *stream, "-"], input=pcm, check=True)


def decode(path: Path, channels: int) -> Signal:
    """The file's samples, shaped (frames, channels)."""
    command = ["oggdec", "--quiet", "--raw", "--output", "-", str(path)]
    pcm = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    samples = np.frombuffer(pcm, "<i2").astype(np.float64)
    return samples.reshape(-1, channels) / FULL_SCALE
