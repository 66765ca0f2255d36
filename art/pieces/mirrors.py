"""Mirrors and bumpers. They share a sky-blue silver, so that they are seen to do the same thing."""

import numpy as np

from pieces.cell import BEARING, R, within
from raster import Array, Stops, bell, grid, mix, over, ramp, rgba, shrink, smooth
from relief import SCALE

CHROME: Stops = [(0, "#14243C"), (0.3, "#4C78A8"), (0.6, "#A8D4F4"), (0.85, "#E8F8FF"), (1, "#FFFFFF")]
# From the spine to a face, in px. Both faces are alike, since a mirror may lie at any angle.
SILVERING: Stops = [(0, "#5484BC"), (6, "#84B8E8"), (13, "#D4F0FF"), (18, "#FFFFFF"), (25, "#FFFFFF"), (31, "#78B0E4")]
BANDS: Stops = [(13.8, "#28E0FC"), (14.2, "#FFFFFF")]


def _bar() -> tuple[Array, Array, Array]:
    """In px: how far a sample is into an end cap, how far from the spine, and the bar's coverage."""
    x, y = grid(256, 64, SCALE)
    into_cap = np.maximum(np.abs(x - 128) - 96, 0)
    away = np.hypot(into_cap, y - 32)
    return into_cap, away, within(away, 31)


def mirror(trim: Stops) -> Array:
    """A silvered bar with a ferrule of `trim` at each end."""
    into_cap, away, bar = _bar()
    ferrule = ramp(0.92 - 0.5 * (away / 31) ** 3 - 0.55 * smooth(9, 4, into_cap), trim)
    return shrink(over(rgba(ramp(away, SILVERING), bar), rgba(ferrule, bar * (into_cap > 5))), 256, 64)


def flat_mirror() -> Array:
    _, away, bar = _bar()
    return shrink(rgba(ramp(away, BANDS), bar), 256, 64)


def bumper(trim: Stops) -> Array:
    """A cone of spun silver, in a polished collar with a fillet of `trim`."""
    collar = ramp(1 - 0.7 * np.abs((R - 83) / 16) ** 2.5 - 0.35 * np.sin(2 * BEARING + 1.57) ** 8, CHROME)
    cone = ramp(
        0.64 + 0.28 * np.cos(6 * BEARING - 1.57) + 0.12 * np.cos(BEARING + 0.8) + 0.02 * np.sin(R * 1.3), CHROME
    )
    cone = mix(cone, "#FFFFFF", bell(R, 13))
    fillet = ramp(0.8 - 0.7 * ((R - 66) / 3.5) ** 2, trim)
    color = mix(mix(cone, collar, R > 66), fillet, within(np.abs(R - 66), 3.5))
    return shrink(rgba(color, within(R, 98)), 128, 128)


def flat_bumper() -> Array:
    """The bar's two end caps, joined."""
    return shrink(rgba(ramp(R * 31 / 98, BANDS), within(R, 98)), 128, 128)
