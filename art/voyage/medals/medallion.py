"""Strike a medal."""

import numpy as np

import vector
from raster import Array, Stops, bell, grid, light, mix, ramp, rgb, rgba, shrink, smooth
from relief import BRASS, SCALE, bevel, engrave, stack, surface, tube
from voyage.medals.emblems import EMBLEMS, Orb

SIZE = 128
X, Y = (plane - SIZE / 2 for plane in grid(SIZE, SIZE, SCALE))
R, BEARING = np.hypot(X, Y), np.arctan2(Y, X)
# Paler than the rim, so that the emblem is what shows at a small size.
GILT: Stops = [(0, "#5C3008"), (0.25, "#C08420"), (0.52, "#FFD460"), (0.75, "#FFECA0"), (1, "#FFFFF0")]
SILVER: Stops = [(0, "#283450"), (0.25, "#7C90B4"), (0.52, "#D4E2F4"), (0.9, "#FFFFFF")]


def _mask(body: str) -> Array:
    return vector.mask(body, SIZE, SIZE, SCALE, f"{-SIZE / 2} {-SIZE / 2} {SIZE} {SIZE}")


def _within(r: Array, radius: float) -> Array:
    return np.asarray(np.clip((radius - r) * SCALE + 0.5, 0, 1))


def _enamel(color: str) -> Array:
    """Translucent, over an engine-turned ground."""
    turned = 0.07 * np.cos(30 * BEARING) * smooth(8, 40, R)
    shade = (0.5 + 0.5 * bell(np.hypot(X + 12, Y + 16), 48) + turned) * (1 - 0.55 * smooth(42, 53, R))
    gloss = smooth(49, 46, R) * smooth(54, 58, np.hypot(X - 12, Y - 16))
    return rgba(light(rgb(color) * shade[..., None], "#FFFFFF", 0.13 * gloss), _within(R, 56))


def _raised(body: str, metal: Stops) -> Array:
    mask = _mask(body)
    return surface(mask, bevel(mask, 3.2), metal, -(X + Y) / 600)


def _orb(orb: Orb) -> Array:
    cx, cy, radius, color = orb
    u, v = (X - cx) / radius, (Y - cy) / radius
    r = np.hypot(u, v)
    body = ramp(
        0.36 + 0.42 * bell(np.hypot(u - 0.25, v - 0.5), 0.55) + 0.4 * smooth(0.8, 1, r),
        [(0, "#080418"), (0.48, color), (1.1, "#FFFFFF")],
    )
    return rgba(mix(body, "#FFFFFF", smooth(0.3, 0.14, np.hypot(u + 0.34, v + 0.42))), _within(r * radius, radius))


def medal(name: str) -> Array:
    emblem = EMBLEMS[name]
    milling = surface(_within(R, 63), 2.2 * smooth(64, 59, R) + 0.45 * np.cos(48 * BEARING), BRASS, -0.06)
    parts = [_enamel(emblem.enamel), tube(R - 55, 3.8, BRASS, 0.04)]
    parts += [_raised(body, metal) for body, metal in ((emblem.silver, SILVER), (emblem.gold, GILT)) if body]
    picture = engrave(stack(milling, *parts), _mask(emblem.engraving), 0.6)
    return shrink(stack(picture, *map(_orb, emblem.orbs)), SIZE, SIZE)
