"""The square on which a piece is painted: 200 units across, centred on the origin, with y pointing down."""

import numpy as np

import noise
import vector
from raster import Array, blur, depth, grid
from relief import SCALE

SAMPLES = 200 * SCALE
VIEW = "-100 -100 200 200"
X, Y = (axis - 100 for axis in grid(200, 200, SCALE))
R = np.hypot(X, Y)
# In radians, clockwise from straight up.
BEARING = np.arctan2(X, -Y)


def draw(body: str) -> Array:
    return vector.draw(body, SAMPLES, SAMPLES, view=VIEW)


def shape(data: str, grow: float = 0) -> Array:
    """Coverage of a path, widened by `grow` units, which also rounds its corners."""
    return draw(vector.path(data, f'stroke="#000" stroke-width="{2 * grow}"'))[..., 3]


def line(data: str, width: float) -> Array:
    return draw(vector.stroke(data, width))[..., 3]


def within(distance: Array | float, limit: Array | float) -> Array:
    return np.asarray(np.clip((limit - distance) * SCALE + 0.5, 0, 1))


def inset(mask: Array, reach: int) -> Array:
    """Each sample's distance inside a mask, in units and up to `reach`. The mask may touch the cell's edge."""
    return blur(depth(np.pad(mask, 1), reach * SCALE)[1:-1, 1:-1], 1.6) / SCALE


def nearest(points: list[vector.Point]) -> Array:
    """Each sample's distance from the nearest of the points."""
    return np.asarray(np.min([np.hypot(X - x, Y - y) for x, y in points], 0))


def mottle(seed: int, size: float, falloff: float = 2.5, stretch: float = 1) -> Array:
    """Noise with features up to `size` units."""
    return noise.fractal(seed, SAMPLES, SAMPLES, size * SCALE, falloff, stretch)
