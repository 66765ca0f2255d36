"""The observatory's frame and shutter."""

import numpy as np

import noise
import vector
from raster import Array, Stops, bell, grid, ramp, rgba, shrink, smooth
from relief import BRASS, ENAMEL, SCALE, STEEL, plate, stack, tube


def moulding(lit: Stops) -> Array:
    """A mitred frame from its section: 0 is the outer edge and 64 the wall, in px."""
    x, y = grid(256, 256, SCALE)
    inset = np.minimum(np.minimum(x, 256 - x), np.minimum(y, 256 - y))
    return rgba(ramp(inset, lit), np.ones_like(x))


def corners(x: Array, y: Array) -> tuple[Array, Array]:
    """Offsets from the middle of the nearest corner square."""
    return np.abs(x - 128) - 96, np.abs(y - 128) - 96


def frame() -> Array:
    x, y = grid(256, 256, SCALE)
    base = moulding(
        [
            (0, "#24160A"),
            (4, "#6E4A18"),
            (10, "#C89C4C"),
            (15, "#F4E0A4"),
            (21, "#BC8C3C"),
            (31, "#74501E"),
            (37, "#3A240C"),
            (39, "#0A1230"),
            (45, "#16285C"),
            (47, "#5A3A12"),
            (53, "#E0C078"),
            (59, "#A0742E"),
            (64, "#553412"),
        ]
    )
    u, v = corners(x, y)
    block = smooth(31.6, 31, (np.abs(u) ** 10 + np.abs(v) ** 10) ** 0.1)
    boss = np.hypot(u, v)
    stars = "".join(vector.star(cx, cy, 18, 5.5, 4) for cx in (32, 224) for cy in (32, 224))
    ornament = plate(vector.mask(vector.path(stars), 256, 256, SCALE), 4, BRASS, 0.2)
    whole = stack(base, plate(block, 8, BRASS, 0.08), tube(boss, 21, ENAMEL), ornament)
    # Shadows must stay out of the edges, which are stretched.
    whole = np.where((np.minimum(u, v) > -31.4)[..., None], whole, base)
    return shrink(whole, 256, 256)


def ceiling() -> Array:
    x, y = grid(512, 768)
    slat = (y + 2) % 31
    tone = np.interp(slat, [0, 1.5, 3, 6, 24, 28, 31], [0.05, 0.85, 0.7, 0.56, 0.38, 0.2, 0])
    tone = tone * (0.72 + 0.42 * bell(x - 190, 190)) + 0.02 * noise.fractal(2, 512, 768, 4, 1, 50)
    base = rgba(ramp(tone, STEEL), np.ones_like(x)).repeat(SCALE, 0).repeat(SCALE, 1)
    x, y = grid(512, 768, SCALE)
    side = np.abs(x - 256)
    straps = plate(smooth(8.3, 7.7, np.abs(side - 190)), 2, STEEL, 0.05)
    rivets = tube(np.hypot(side - 190, (y + 2) % 31 - 15), 2.8, BRASS, -0.1)
    section = np.interp(
        y, [744, 746, 748, 750, 752, 757, 763, 765, 768], [0.3, 1, 0.6, 0.25, 0.82, 0.66, 0.42, 0.66, 0.15]
    )
    bar = rgba(ramp(section * (0.68 + 0.28 * bell(x - 190, 150)), BRASS), y > 744)
    studs = tube(np.hypot(x % 64 - 32, y - 757), 3.2, BRASS)
    return shrink(stack(base, straps, rivets, bar, studs), 512, 768)[..., :3]
