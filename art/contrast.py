"""The High Contrast skin."""

import numpy as np

import symbols
import vector
from housing import moulding
from palette import FLAT
from raster import Array, grid, over, ramp, rgb, rgba, shrink, smooth, unit_grid

INK = "#050508"
OUTLINED = f'fill="#FFF" stroke="{INK}" stroke-width="7"'


def orb(name: str, samples: int, size: int) -> Array:
    r = np.hypot(*unit_grid(samples))

    def disc(color: str, radius: float) -> Array:
        return rgba(color, np.clip((radius - r) * samples / 2 + 0.5, 0, 1))

    dark = name in ("red", "blue")
    # The pale ring keeps the dark colours off the black background.
    picture = over(disc(INK, 1), disc("#FFFFFF", 0.95), disc(INK, 0.89), disc(FLAT[name], 0.83))
    if size < 32:
        picture = over(disc(INK, 1), disc(FLAT[name], 0.92))
    if size < 16:
        return picture
    return over(picture, rgba("#FFFFFF" if dark else INK, symbols.mask(name, samples, 0.54)))


def background() -> Array:
    return np.broadcast_to(rgb("#08080C"), (1080, 1920, 3))


def cannon() -> Array:
    body = vector.path("M146 150V52L192 8L238 52V150Z", OUTLINED)
    body += vector.stroke("M168 68L192 44L216 68M168 98L192 74L216 98", 11, INK)
    body += vector.path(vector.circle(192, 192, 76.5), OUTLINED.replace('"7"', '"5"'))
    body += vector.path(vector.circle(192, 192, 65), f'fill="{INK}"')
    return vector.draw(body, 384, 384)


def mount() -> Array:
    body = vector.path("M48 160A144 144 0 0 1 336 160Z", f'fill="{INK}" stroke="#FFF" stroke-width="8"')
    body += vector.stroke(vector.ticks(192, 160, 118, 142, range(-75, 76, 15)), 5, "#FFF")
    return vector.draw(body + '<rect x="24" y="154" width="336" height="20" rx="4" fill="#FFF"/>', 384, 192)


def frame() -> Array:
    return shrink(moulding([(19.9, INK), (20.1, "#FFFFFF")]), 256, 256)


def ceiling() -> Array:
    x, y = grid(512, 768)
    stripes = ramp(smooth(15.3, 16.7, np.abs((x + y) % 64 - 32)), [(0, "#14141A"), (1, "#40404A")])
    return over(stripes, rgba(INK, y > 746), rgba("#FFFFFF", y > 752))
