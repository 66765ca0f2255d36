"""The Orchard skin's eight fruits."""

from collections.abc import Callable

import numpy as np

import noise
import vector
from palette import FRUIT
from raster import Array, Value, bell, blur, mix, over, ramp, rgba, shift, smooth, unit_grid

VIEW = "-100 -100 200 200"


def _inside(r: Array) -> Array:
    return np.asarray(np.clip((1 - r) * len(r) / 2 + 0.5, 0, 1))


def _speckle(x: Array, y: Array, size: float) -> Array:
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    return noise.sample(noise.fractal(4, 256, 256, size, 4), 190 * x / (1 + z), 190 * y / (1 + z))


def _ball(name: str, x: Array, y: Array, marks: Value = 0, gloss: Value = 0) -> Array:
    """A waxy sphere over the unit disc; `marks` shifts its tone and `gloss` roughens its highlight."""
    deep, body, bright = FRUIT[name]
    r = np.hypot(x, y)
    z = np.sqrt(np.clip(1 - r * r, 0, 1))
    tone = 0.14 + 0.56 * np.maximum(-0.38 * x - 0.48 * y + 0.79 * z, 0) + marks
    tone += 0.34 * bell(r - 0.88, 0.09) * smooth(0.3, 0.9, 0.55 * x + 0.83 * y) - 0.16 * smooth(0.93, 1, r)
    color = ramp(tone, [(0, deep), (0.5, body), (1, bright)])
    spot = np.hypot((x - y - 0.02) / 0.38, (x + y + 0.88) / 0.2)
    color = mix(color, "#FFFFFF", 0.78 * smooth(1.05, 0.6, spot + gloss) + 0.2 * bell(spot, 2))
    return rgba(color, _inside(r))


def _garnish(picture: Array, body: str) -> Array:
    samples = len(picture)
    top = vector.draw(body, samples, samples, view=VIEW)
    shadow = blur(shift(top[..., 3], samples / 90, samples / 45), samples / 80)
    return over(rgba(picture[..., :3] * (1 - 0.45 * shadow[..., None]), picture[..., 3]), top)


def _leaf(x: float, y: float, turn: float, scale: float) -> str:
    return (
        f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">'
        '<path d="M0 0C10-22 42-22 60 0C42 20 12 20 0 0Z" fill="#2C8428" stroke="#164814" stroke-width="2"/>'
        '<path d="M2-1C12-20 41-20 57-1Z" fill="#6CC440"/>'
        f"{vector.stroke('M2 0H52M16 0l9-9M29 0l8-8M18 0l8 8M31 0l7 7', 1.4, '#C4EC84', 0.8)}</g>"
    )


def _apple(x: Array, y: Array) -> Array:
    angle = np.arctan2(x, -y)
    swell = (
        1 - 0.15 * bell(angle, 0.3) - 0.06 * bell(np.abs(angle) - np.pi, 0.22) - 0.04 * bell(np.abs(angle) - 2.2, 0.5)
    )
    streaks = 0.03 * noise.sample(noise.line(2, 256, 14, 2)[None], np.arctan2(x, y + 0.62) * 40, y * 0)
    dimple = -0.5 * bell(np.hypot(x / 0.26, (y + 0.64 + x * x) / 0.09), 1)
    picture = _ball("red", x / swell, y / swell, streaks + dimple)
    return _garnish(
        picture,
        _leaf(3, -72, -8, 0.9)
        + vector.stroke("M0-63Q-1-82-10-93", 8, "#4C2810")
        + vector.stroke("M-1-66Q-2-82-11-93", 2.5, "#A06C38"),
    )


def _lemon(x: Array, y: Array) -> Array:
    off_axis = np.arccos(np.clip(np.abs(x - y) * 0.7071 / np.hypot(x, y), 0, 1))
    swell = 0.92 + 0.1 * bell(off_axis, 0.7) + 0.12 * bell(off_axis, 0.15) * smooth(0.6, 1, np.hypot(x, y))
    pores = _speckle(x * 0.85, y * 0.85, 9)
    return _ball("yellow", x / swell, y / swell, 0.018 * pores + 0.04, 0.12 * pores)


def _watermelon(x: Array, y: Array) -> Array:
    u, v = x * 0.94 + y * 0.34, y * 0.94 - x * 0.34
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    stripes = np.sin(np.arctan2(u, z * 0.88 + v * 0.47) * 9 + 0.42 * _speckle(x, y, 24))
    picture = _ball("green", x, y, 0.06 - 0.36 * smooth(0.05, 0.45, stripes))
    return _garnish(picture, vector.stroke("M30-82q2-14 14-11q8 4 15-1", 6, "#7C6428"))


def _blueberry(x: Array, y: Array) -> Array:
    picture = _ball(
        "blue", x, y, 0.018 * _speckle(x, y, 40) + 0.14 * bell(np.hypot(x - 0.2, (y + 0.16) * 1.15) - 0.42, 0.09)
    )
    # Round lobes, since a pointed crown would pass for a trapped star.
    lobes = vector.through(vector.polar(0, 0, 26 + 6 * abs(np.cos(np.radians(a * 3.5))), a) for a in range(0, 360, 3))
    crown = vector.path(lobes + "Z", 'fill="#14207C" stroke="#84A8FF" stroke-width="5"')
    crown += vector.path(vector.circle(0, 1, 13), 'fill="#080C3C"') + vector.path(
        vector.circle(0, 1, 4), 'fill="#4864C8"'
    )
    return _garnish(picture, f'<g transform="translate(20 -16) scale(1 .87)">{crown}</g>')


def _gooseberry(x: Array, y: Array) -> Array:
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    u, v = x * 0.98 + y * 0.2, (y * 0.98 - x * 0.2) * 0.68 + z * 0.73
    veins = bell(np.sin(np.arctan2(u, v) * 7) * np.hypot(u, v) + 0.03 * _speckle(x, y, 40), 0.3)
    flesh = 0.2 * bell(np.hypot(x - 0.25, y - 0.4), 0.5) + 0.16 * smooth(1.7, 2.6, _speckle(x, y, 12)) - 0.1
    flesh -= 0.4 * bell(np.hypot(u, v), 0.2)
    picture = _ball("teal", x, y, 0.2 * veins + flesh)
    return _garnish(picture, _leaf(16, -72, 22, 0.8) + vector.stroke("M15-70Q14-84 4-93", 7, "#5C4820"))


def _grapes(x: Array, y: Array) -> Array:
    picture = rgba(FRUIT["purple"][0], _inside(np.hypot(x, y) / 0.8))
    places = [vector.polar(0, 0, 0.67, a) for a in (20, 340, 60, 300, 100, 260, 140, 220, 180)]
    for cx, cy in places + [vector.polar(0, 0, 0.31, a) for a in (0, 240, 120)]:
        shadow = 1 - 0.55 * smooth(0.44, 0.28, np.hypot(x - cx - 0.02, y - cy - 0.03))
        picture = over(
            rgba(picture[..., :3] * shadow[..., None], picture[..., 3]),
            _ball("purple", (x - cx) / 0.33, (y - cy) / 0.33, 0.04),
        )
    return _garnish(picture, _leaf(0, -78, 4, 0.7) + vector.stroke("M0-74Q-2-88-9-94", 7, "#6C4420"))


def _dragon_fruit(x: Array, y: Array) -> Array:
    r = np.hypot(x, y)
    flesh = _ball("white", x, y, 0.12 + 0.02 * _speckle(x, y, 20))
    rind = ramp(r + 0.025 * (x + y), [(0.86, "#FFC0DC"), (0.93, "#F05C9C"), (1.03, "#9C1858")])
    picture = rgba(mix(flesh[..., :3], rind, smooth(0.86, 0.91, r)), flesh[..., 3])
    random = np.random.default_rng(3)
    seeds = "".join(
        f'<ellipse transform="rotate({i * 137.5 + random.uniform(-9, 9)}) translate({12.2 * (i + 0.6) ** 0.5}) rotate({random.uniform(-35, 35)})" rx="4.4" ry="2.5" fill="#281C2C"/>'
        for i in range(38)
    )
    return over(picture, vector.draw(seeds, len(x), len(x), view=VIEW))


def _orange(x: Array, y: Array) -> Array:
    pores = _speckle(x, y, 8)
    picture = _ball("orange", x, y, 0.026 * pores - 0.22 * bell(np.hypot(x - 0.2, (y + 0.6) * 1.4), 0.2), 0.2 * pores)
    calyx = vector.path(vector.circle(20, -60, 7), 'fill="#4C8424" stroke="#2C5014" stroke-width="2"')
    return _garnish(picture, _leaf(20, -60, 32, 0.85) + calyx)


FRUITS: dict[str, Callable[[Array, Array], Array]] = {
    "red": _apple,
    "yellow": _lemon,
    "green": _watermelon,
    "blue": _blueberry,
    "teal": _gooseberry,
    "purple": _grapes,
    "white": _dragon_fruit,
    "orange": _orange,
}


def orb(name: str, samples: int, size: int) -> Array:
    x, y = unit_grid(samples)
    # At 8 px the markings only muddy the colour.
    return FRUITS[name](x, y) if size >= 16 else _ball(name, x, y)
