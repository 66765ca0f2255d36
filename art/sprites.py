"""Badges, and the white effect sprites that the game tints."""

import numpy as np

import vector
from raster import Array, bell, blur, depth, grid, over, rgba, shrink, smooth, unit_grid
from relief import BRASS, GOLD, SCALE, plate, stack, surface

WHITE = "#FFFFFF"


def _star(outline: float) -> Array:
    return vector.mask(
        vector.path(vector.star(64, 69, 57, 27, 5), f'stroke="#000" stroke-width="{outline}"'), 128, 128, SCALE
    )


def star() -> Array:
    x, y = grid(128, 128, SCALE)
    face = _star(0)
    facets = surface(face, blur(depth(face, 30 * SCALE), 1.5) / SCALE * 0.55, GOLD, 0.12 - (y - 64) / 500)
    return shrink(over(rgba("#502800", _star(12)), plate(_star(9), 4, GOLD, 0.06), facets), 128, 128)


def lock() -> Array:
    def shape(body: str) -> Array:
        return vector.mask(body, 128, 128, SCALE)

    _, y = grid(128, 128, SCALE)
    shackle = plate(shape(vector.stroke("M39 62V38A25 25 0 0 1 89 38V62", 14)), 7, BRASS)
    body = plate(shape('<rect x="18" y="54" width="92" height="68" rx="13"/>'), 8, BRASS, 0.14 - (y - 70) / 240)
    keyhole = shape(vector.path(vector.circle(64, 80, 10)) + vector.path("M60 82H68L71 107H57Z"))
    return shrink(over(stack(shackle, body), rgba("#140C08", keyhole)), 64, 64)


def glow() -> Array:
    r = np.hypot(*unit_grid(128))
    return rgba(WHITE, bell(r, 0.48) * smooth(0.99, 0.6, r))


def ring() -> Array:
    r = np.hypot(*unit_grid(128))
    return rgba(WHITE, np.maximum(bell(r - 0.91, 0.04), 0.25 * smooth(0.62, 0.92, r) ** 2) * smooth(0.99, 0.93, r))


def spark() -> Array:
    x, y = unit_grid(256)
    rays = smooth(1, 0.72, np.sqrt(np.abs(x)) + np.sqrt(np.abs(y)))
    return shrink(rgba(WHITE, np.clip(rays + 0.5 * bell(np.hypot(x, y), 0.32), 0, 1)), 64, 64)


def shard() -> Array:
    return rgba(
        WHITE,
        vector.mask(
            vector.path("M20 1L23 17L12 31L9 14Z", 'opacity=".65"') + vector.path("M20 1L16 16L12 31L9 14Z"), 32, 32
        ),
    )


def dot() -> Array:
    return rgba(WHITE, np.clip((1 - np.hypot(*unit_grid(32))) * 16 - 0.3, 0, 1))
