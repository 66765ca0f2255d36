"""The skies, which here are water, and the cover."""

from functools import cache

import numpy as np

import noise
from charms.parts import at
from charms.shapes import disc, fill, oval, ribbon
from deep_sea import creatures, fittings
from palette import NAMES
from raster import Array, Stops, bell, blur, grid, light, mix, over, ramp, resize_plane, shrink, smooth
from vector import Point, circle, mask, path, polar, stroke, through

WIDTH, HEIGHT = 1280, 800
Random = np.random.Generator


def _mask(body: str) -> Array:
    return mask(body, WIDTH, HEIGHT)


def _water(stops: Stops, sun: float, seed: int) -> Array:
    x, y = grid(WIDTH, HEIGHT)
    angle = np.arctan2(x - 420, y + 360)
    rays = np.interp(angle, np.linspace(-1.3, 1.3, 512), noise.line(seed, 512, 22, 2))
    shafts = (0.35 + smooth(-0.6, 1.8, rays)) * bell(angle - 0.1, 0.8) * np.exp(-y / 260)
    return light(ramp(y / HEIGHT, stops), "#48D0D0", sun * shafts)


def _floor(seed: int, level: float, sides: float, rough: float = 14) -> list[Point]:
    """The sea bed, which climbs by `sides` at the window's edges."""
    bumps = noise.line(seed, 161, 40, 1.6)
    return [(8 * i, level - sides * abs(i / 80 - 1) ** 2.6 + rough * bumps[i]) for i in range(161)]


def _ground(floor: list[Point]) -> str:
    return path(through([*floor, (WIDTH, HEIGHT), (0, HEIGHT)]))


def _kelp(random: Random, foot: Point, height: float) -> str:
    phase = random.uniform(0, 6)
    spine = [(foot[0] + 0.5 * i * np.sin(phase + i / 5), foot[1] + 16 - height * i / 40) for i in range(41)]
    return path(ribbon(spine, (5, 16, 19, 13, 1)))


def _coral(random: Random, foot: Point, length: float, angle: float = 0, forks: int = 4) -> str:
    tip = polar(*foot, length, angle)
    x, y = polar(*foot, length / 2, angle * 1.5)
    branch = stroke(f"{through([foot])}Q{x:.1f} {y:.1f} {tip[0]:.1f} {tip[1]:.1f}", 4 + 2.2 * forks)
    for side in (-1, 1) if forks else ():
        turn = 0.7 * angle + side * random.uniform(16, 36)
        branch += _coral(random, tip, length * random.uniform(0.62, 0.88), turn, forks - 1)
    return branch


def _shoal(random: Random, x: float, y: float, count: int) -> str:
    fish = path("M12 0Q2-8-8-1L-14-5V5L-8 1Q2 8 12 0Z")
    places = random.normal(0, (70, 26), (count, 2))
    return "".join(at(fish, x + dx, y + dy - 0.3 * dx, -16, random.uniform(0.5, 1.1)) for dx, dy in places)


def _specks(random: Random, count: int, largest: float) -> str:
    return "".join(disc(*spot) for spot in random.uniform((0, 0, 0.5), (WIDTH, HEIGHT, largest), (count, 3)))


def _bubbles(random: Random, *columns: float) -> str:
    rings = [(x + random.normal(0, 14), y, random.uniform(2, 8)) for x in columns for y in random.uniform(60, 620, 11)]
    return stroke("".join(circle(*ring) for ring in rings), 1.2)


def _glowing(picture: Array, shape: Array, color: str, strength: float) -> Array:
    return light(picture, color, strength * (shape + 1.4 * blur(shape, 14)))


@cache
def open_water() -> Array:
    random = np.random.default_rng(1)
    picture = _water([(0, "#083C60"), (0.5, "#06244A"), (1, "#04142C")], 0.3, 1)
    whale = "M-130 0C-130-44-40-44 30-20Q90 0 116-22L112-48Q132-40 134-24Q150-26 162-14Q144-6 128-8C90 40 20 44-20 40"
    whale += "Q-10 62 8 72Q-34 68-50 38Q-130 34-130 0Z"
    picture = mix(picture, "#041A38", 0.7 * blur(_mask(at(path(whale), 1060, 230, 8, 1.1)), 1.5))
    for seed, level, color, tall in ((2, 700, "#052040", 300), (3, 780, "#020C1C", 440)):
        floor = _floor(seed, level, 70)
        weeds = "".join(_kelp(random, foot, random.uniform(0.4, 1) * tall) for foot in floor[2:32:4] + floor[132::4])
        picture = mix(picture, color, _mask(_ground(floor) + weeds))
    return light(
        picture,
        "#80E0F0",
        0.2 * _mask(_bubbles(random, 250, 1190) + _shoal(random, 170, 250, 22) + _specks(random, 160, 1.4)),
    )


@cache
def reef() -> Array:
    random = np.random.default_rng(2)
    picture = _water([(0, "#085060"), (0.5, "#063448"), (1, "#062034")], 0.36, 4)
    far, near = _floor(5, 690, 170), _floor(6, 775, 120)
    weeds = "".join(_kelp(random, foot, random.uniform(140, 340)) for foot in far[1:36:5] + far[126::5])
    picture = mix(picture, "#05283A", _mask(_ground(far) + weeds))
    for color, places in (("#50386C", (4, 27, 138, 157)), ("#984858", (13, 38, 148)), ("#A06C44", (22, 48, 114, 129))):
        corals = _mask("".join(_coral(random, (near[i][0], near[i][1] + 12), 16 + abs(i - 80) * 0.62) for i in places))
        picture = mix(mix(picture, color, corals), "#062034", corals * smooth(440, 860, grid(WIDTH, HEIGHT)[1]))
    picture = mix(picture, "#03121E", _mask(_ground(near)))
    picture = mix(picture, "#D8B458", 0.5 * _mask(_shoal(random, 1100, 220, 30) + _shoal(random, 170, 170, 12)))
    return light(picture, "#A0F0F0", 0.2 * _mask(_bubbles(random, 290, 1000) + _specks(random, 140, 1.4)))


def trench() -> Array:
    random = np.random.default_rng(3)
    picture = _water([(0, "#0C1C48"), (0.5, "#0A1030"), (1, "#1C1034")], 0.14, 7)
    x, y = grid(WIDTH, HEIGHT)
    picture = light(picture, "#C04060", 0.3 * bell(np.hypot((x - 640) / 2, y - 840), 190))
    for seed, level, sides, color in ((8, 770, 760, "#090E2A"), (9, 800, 520, "#060920"), (10, 840, 300, "#030512")):
        rock = _mask(_ground(_floor(seed, level, sides, 20)))
        picture = light(mix(picture, color, rock), "#3060C0", 0.22 * rock * (1 - blur(rock, 5)))
    jelly = fill("M-30 0C-32-44 32-44 30 0Q0 10-30 0Z", "#000", 0.5) + stroke("M-30 0C-32-44 32-44 30 0", 1.5)
    jelly += fill(oval(0, -12, 13, 9), "#000", 0.5)
    jelly += "".join(stroke(f"M{x} 5q-7 16 0 30t0 30t0 {30 - abs(x)}", 1.4, opacity=0.6) for x in range(-20, 21, 10))
    for color, places in (
        ("#40C8F0", ((170, 230, 12, 1.3), (1010, 130, -10, 0.6), (1180, 480, -6, 0.7))),
        ("#E060D0", ((1130, 260, -14, 1.1), (270, 460, 8, 0.65))),
    ):
        shapes = "".join(at(jelly, *place) for place in places) + _specks(random, 70, 1.8)
        picture = _glowing(picture, _mask(shapes), color, 0.6)
    return picture


def cover() -> Array:
    picture = np.dstack([resize_plane(reef()[:, 107:1173, channel], 480, 360) for channel in range(3)])
    picture = light(picture, "#20A0B0", 0.15)
    layers = [(shrink(fittings.logo(), 448, 140), 16, 30)]
    for index, name in enumerate(NAMES):
        layers.append((creatures.orb(name, 78), 52 + 86 * (index % 4) + 42 * (index // 4), 176 + 76 * (index // 4)))
    for layer, left, top in layers:
        place = picture[top : top + layer.shape[0], left : left + layer.shape[1]]
        place[:] = over(place, layer)
    return picture
