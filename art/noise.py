"""Seeded fractal noise, with zero mean and unit deviation."""

import numpy as np

from raster import Array


def fractal(seed: int, width: int, height: int, size: float, falloff: float = 1.7, stretch: float = 1) -> Array:
    """Tiling noise with features up to `size` px, drawn out sideways by `stretch`."""
    white = np.random.default_rng(seed).standard_normal((height, width), np.float32)
    frequency = np.hypot(np.fft.rfftfreq(width) * stretch, np.fft.fftfreq(height)[:, None])
    gain = ((1 + (frequency * size) ** 2) ** (-falloff / 2)).astype(np.float32)
    plane = np.fft.irfft2(np.fft.rfft2(white) * gain, (height, width))
    return np.asarray((plane - plane.mean()) / plane.std())


def line(seed: int, length: int, size: float, falloff: float = 1.2) -> Array:
    return np.asarray(fractal(seed, length, 1, size, falloff)[0])


def sample(plane: Array, x: Array, y: Array) -> Array:
    """Bilinear look-up that wraps around."""
    height, width = plane.shape
    left, top = np.floor(x).astype(np.int32), np.floor(y).astype(np.int32)
    u, v = (x - left).astype(np.float32), (y - top).astype(np.float32)
    upper, lower = (
        plane[row % height, left % width] * (1 - u) + plane[row % height, (left + 1) % width] * u
        for row in (top, top + 1)
    )
    return np.asarray(upper * (1 - v) + lower * v)
