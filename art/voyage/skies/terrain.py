"""A landscape seen in perspective. Its arrays have a row for each distance, nearest first, and a column for each px."""

import numpy as np

import noise
from raster import Array, over
from sky import H, W

FOCAL = 1400
# How far each sample lies ahead of the eye and to its right. Near samples are close-set, or ridges would be serrated.
AHEAD = (850 * np.exp(np.cumsum(np.geomspace(0.00035, 0.0026, 3200)))).astype(np.float32)[:, None]
ACROSS = (np.arange(W, dtype=np.float32) - W / 2) * AHEAD / FOCAL


def ground_noise(seed: int, size: float) -> Array:
    """Smooth noise with features about `size` across."""
    return noise.sample(noise.fractal(seed, 512, 512, 64, 4), ACROSS * 32 / size, (AHEAD + 0 * ACROSS) * 32 / size)


def slopes(height: Array) -> tuple[Array, Array]:
    """The rise to the right, and the rise away from the eye."""
    right = np.gradient(height, axis=1) * FOCAL / AHEAD
    return right, np.gradient(height, axis=0) / np.gradient(AHEAD, axis=0) - right * ACROSS / AHEAD


def project(picture: Array, horizon: float, height: Array, color: Array) -> Array:
    """Lay the landscape over a sky; heights are measured from the eye's."""
    skyline = np.maximum.accumulate(height * FOCAL / AHEAD - horizon, 0)
    rows = -np.arange(2 * H) / 2
    layer = np.zeros((H, W, 4), np.float32)
    for column in range(W):
        hit = np.searchsorted(skyline[:, column], rows)
        layer[:, column, :3] = color[np.minimum(hit, len(AHEAD) - 1), column].reshape(H, 2, 3).mean(1)
        layer[:, column, 3] = (hit < len(AHEAD)).reshape(H, 2).mean(1)
    return over(picture, layer)
