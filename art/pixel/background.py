"""A castle and a moon over a pond. The detail keeps to the sides, clear of the field."""

import numpy as np

from pixel.canvas import blank, offsets, oval, polygon, stamp
from raster import Array

WIDTH, HEIGHT, SHORE = 320, 180, 146
BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16
DITHER = np.tile(BAYER, (HEIGHT // 4, WIDTH // 4))
LILY = "....P.P..... ...PwPwP.... .ffpPPPpff.. fffhhhhh.fff .hhhhhh..hh."
PAD = ".ffff.f. fhhhh.hh .hhhhh.."
MOON = (282, 66)


def _sky() -> Array:
    picture = blank(WIDTH, HEIGHT, "k")
    x, y = offsets(picture, *MOON)
    glow = np.arange(HEIGHT)[:, None] / 38 + 1.5 * np.exp(-((np.hypot(x, y) / 36) ** 2))
    for step, letter in enumerate("nNm"):
        picture[glow + 0.22 * DITHER > 0.8 + step * 1.05] = letter
    random = np.random.default_rng(2)
    for column, row in random.integers(0, (WIDTH, 105), (130, 2)):
        picture[row, column] = random.choice(list("MsS" if abs(column - 160) > 60 else "mM"))
    for place in ((12, 44), (62, 20), (58, 62), (252, 38), (308, 30), (28, 12)):
        stamp(picture, "..M.. ..S.. MSwSM ..S.. ..M..", *place)
    moon = oval(picture, *MOON, 13)
    picture[moon] = "S"
    picture[moon & oval(picture, MOON[0] + 2, MOON[1] - 2, 13)] = "e"
    for dx, dy, radius in ((-3, -4, 3), (5, 3, 2.3), (-2, 6, 1.6), (5, -6, 1.2)):
        picture[oval(picture, MOON[0] + dx, MOON[1] + dy, radius)] = "S"
    for left, base in ((256, 82), (292, 94), (-12, 66)):
        cloud = np.zeros(picture.shape, bool)
        for dx, radius in ((3, 4), (10, 7), (19, 9), (28, 6), (35, 3)):
            cloud |= oval(picture, left + dx, base, radius + 2, radius)
        cloud[base:] = False
        picture[cloud] = "s"
        picture[cloud & np.roll(cloud, 1, 0)] = "M"
    return picture


def _tower(picture: Array, left: int, top: int, width: int) -> None:
    right = left + width - 1
    picture[top:130, left : right + 1] = "M"
    picture[top:130, left : left + 2] = "n"
    for y in range(top + 3, 124, 4):
        stamp(picture, "mm", left + 2 + y % 8 // 2, y)
    picture[top:126, right - 1 : right + 1] = "s"
    peak = (left + width // 2, top - width - 3)
    picture[polygon(picture, (left - 2, top), peak, (right + 2, top))] = "j"
    picture[polygon(picture, (right, top), peak, (right + 2, top))] = "v"
    stamp(picture, "sqq. sqqq s... s...", peak[0], peak[1] - 4)
    for y in range(top + 5, 118, 11):
        stamp(picture, ".o. oyo oyo", peak[0] - 2, y)


def _land(picture: Array) -> None:
    x, y = offsets(picture, 0, 0)
    peaks = 126 - 0.7 * np.abs((x + 9) % 46 - 23) + 5 * np.sin(x / 31) + np.sin(x / 2.7)
    picture[y > peaks] = "N"
    picture[110:130, 16:54] = "n"
    for left in range(16, 54, 4):
        picture[108:110, left : left + 2] = "n"
    for tower in ((11, 102, 9), (28, 88, 11), (48, 105, 9)):
        _tower(picture, *tower)
    hill = 143 - 18 * np.exp(-(((x - 32) / 48) ** 4)) - 11 * np.exp(-(((x - 305) / 50) ** 2))
    picture[y > hill] = "h"
    picture[y > hill + 1 + 3 * DITHER] = "n"
    for left, tall in ((2, 14), (68, 12), (77, 9), (252, 12), (263, 17), (297, 20), (308, 28), (318, 22)):
        for row in range(tall):
            reach, level = row // 4 + row % 4 // 2 + (row > 1), int(hill[0, left]) + 2 - tall + row
            stamp(picture, "k" * 2 * reach + "h", left - reach, level)


def _pond(picture: Array) -> None:
    random = np.random.default_rng(6)
    picture[SHORE:] = "n"
    picture[SHORE] = "m"
    for x, y, length in random.integers((0, SHORE + 2, 4), (WIDTH, HEIGHT, 16), (70, 3)):
        picture[y, x : x + length] = "N"
    for y in range(SHORE + 2, HEIGHT - 4, 2):
        x, reach = MOON[0] + random.integers(-4, 5), random.integers(2, 9)
        picture[y, x - reach : x + reach] = "S" if y < 156 else "s" if y < 166 else "M"
    for x, y in ((31, 150), (33, 153), (30, 156), (13, 151), (50, 152)):
        picture[y, x : x + 4] = "d"
    for part, x, y in ((LILY, 44, 165), (PAD, 30, 172), (PAD, 62, 159), (LILY, 250, 169), (PAD, 243, 158)):
        stamp(picture, part, x, y)
    for x, top in ((3, 152), (8, 159), (13, 155), (19, 164), (302, 163), (308, 154), (314, 158)):
        picture[top:, x] = "h"
        stamp(picture, "xd xd dd dd", x, top + 2)
        stamp(picture, "...h ..h. .h.. .h.. h... h...", x + 1, top + 10)
    for x, y in ((24, 140), (66, 150), (250, 141), (300, 144), (56, 137)):
        stamp(picture, ".h. hGh .h.", x, y)


def paint() -> Array:
    picture = _sky()
    _land(picture)
    _pond(picture)
    return picture
