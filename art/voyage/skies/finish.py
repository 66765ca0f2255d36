"""The last steps that every sky takes."""

import numpy as np

from raster import Array, blur, resize_plane, smooth
from sky import H, W, X, Y


def bloom(picture: Array, strength: float, radius: float = 36) -> Array:
    """Let bright parts glow."""
    small = (resize_plane(picture[..., c] ** 3, W // 4, H // 4) for c in range(3))
    glow = np.dstack([resize_plane(blur(plane, radius / 4), W, H) for plane in small])
    return np.asarray(1 - (1 - picture) * np.exp(-strength * glow))


def calm(picture: Array, strength: float) -> Array:
    """Dim the lights in the middle, where the field and the chart are drawn."""
    middle = smooth(720, 200, np.abs(X - W / 2)) * (1 - 0.4 * smooth(800, H, Y))
    return np.asarray(picture / (1 + strength * middle * picture.max(2))[..., None])
