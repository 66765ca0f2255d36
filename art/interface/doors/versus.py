"""Two keepers' telescopes fire, and the shots cross."""

import numpy as np

import noise
from charms.shapes import fading, ribbon, twinkle
from interface.doors import stage
from interface.doors.stage import X, Y, away, lay, mask, shine, sprite
from palette import TINTS
from raster import Array, Stops, bell, light, mix, over, ramp, smooth
from relief import BRASS, plate, tube
from telescope import section
from vector import path, polar, star, stroke, ticks

PIVOT_X, PIVOT_Y, AIM = 128, 50, 60
CROSSING = (0, PIVOT_Y - PIVOT_X / np.tan(np.radians(AIM)))
MUZZLE, SHOT = 80, 210
AZURE: Stops = [(0, "#021428"), (0.4, "#065890"), (0.7, "#18A8E0"), (1.1, "#D8FFFF")]
SCARLET: Stops = [(0, "#280208"), (0.4, "#A01010"), (0.7, "#F84820"), (1.1, "#FFE8C0")]
# Each is a side, its shot, its enamel and its keeper.
SIDES = ((-1, "teal", AZURE, "frost"), (1, "orange", SCARLET, "tuft"))
HANGING = ("rrpyygggptt", "rppy..gppt.", "bb.......yy")
COLORS = {"r": "red", "p": "purple", "y": "yellow", "g": "green", "t": "teal", "b": "blue"}


def _sky() -> Array:
    glow = away(*CROSSING) - 16 * stage.mist(9, 110)
    picture = ramp(glow, [(0, "#E03890"), (80, "#981470"), (170, "#4C0C58"), (280, "#1C0838")])
    picture = light(picture, "#FF70A0", 0.9 * stage.backdrop("worlds/4.jpg", 420, 180, 750).mean(2) ** 1.3)
    beams = smooth(0, 0.7, np.cos(14 * np.arctan2(X, Y - CROSSING[1])))
    picture = stage.stars(light(picture, "#FF60B0", 0.2 * beams * smooth(230, 20, glow)), 7, 260, smooth(60, 160, glow))
    for seed, level, color in ((4, 132, "#781C70"), (6, 160, "#44104C")):
        picture = light(picture, "#FF6880", 0.5 * bell(Y - level, 26))
        picture = mix(picture, color, smooth(-0.4, 0.4, Y - level - 9 * noise.line(seed, X.shape[1], 300, 1.5)))
    hanging = [
        (COLORS[letter], (column - 5 + row % 2 / 2) * 36, -182 + row * 31, 17.5)
        for row, letters in enumerate(HANGING)
        for column, letter in enumerate(letters)
        if letter in COLORS
    ]
    return stage.orbs(picture, hanging, 0.1)


def _tower(picture: Array, side: int) -> Array:
    x = X - side * 146
    round_ = np.arcsin(np.clip(x / 62, -1, 1))
    course = np.floor((Y - 94) / 17)
    joints = np.maximum(bell((Y - 94) % 17 - 1, 0.9), bell((round_ * 2.4 + course / 2) % 1 - 0.5, 0.03))
    lit = 0.3 + 0.55 * bell(x * side + 48, 34) - 0.25 * joints + 0.035 * stage.mist(3, 14) - (Y - 90) / 420
    stone = ramp(lit, [(0, "#10061E"), (0.4, "#381848"), (0.9, "#B8508C")])
    picture = over(picture, np.dstack([stone, smooth(62.3, 61.7, np.abs(x)) * (Y > 90)]))
    arch = f"M{side * 140 - 9} 158v-24a9 9 0 0 1 18 0v24Z"
    picture = light(picture, "#FF9030", 0.6 * bell(away(side * 140, 142), 24))
    picture = over(
        picture, stage.draw(fading(arch, (0, 124), (0, 158), "#F08828", "#FFE8A0") + stroke(arch, 2, "#200820"))
    )
    return lay(picture, plate(mask(stroke(f"M{side * 78} 90H{side * 220}", 10)), 4, BRASS))


def _telescope(picture: Array, side: int, enamel: Stops, shot: str) -> Array:
    x, y = side * PIVOT_X, PIVOT_Y
    turned = (X - x + 1j * (Y - y)) * 1j ** (side * AIM / 90)
    across, along = turned.real, -turned.imag
    sheen = np.full_like(X, 0.06)
    pieces = (
        (-44, -30, (7, 7), BRASS),
        (-48, -41, (10, 10), BRASS),
        (-32, 24, (12, 16), BRASS),
        (20, 64, (17, 20), enamel),
        (19, 26, (19.5, 19.5), BRASS),
        (59, 76, (22, 23), BRASS),
        (73, MUZZLE, (25.5, 25.5), BRASS),
    )
    picture = lay(picture, sprite(stage.baked("skins/observatory/mount.png"), x, y + 17, 100))
    barrel = (section(across, along, start, end, radii, material, sheen) for start, end, radii, material in pieces)
    picture = lay(picture, *barrel, shadow=0.5)
    picture = lay(
        picture, plate(mask(path(star(*polar(x, y, 43, -side * AIM), 11, 3.4, 4, -side * AIM))), 1.4, BRASS, 0.3)
    )
    return lay(picture, stage.orb(shot, x, y, 14), tube(away(x, y) - 16.5, 3.6, BRASS, 0.08))


def _shot(picture: Array, side: int, name: str) -> Array:
    line = [polar(side * PIVOT_X, PIVOT_Y, reach, -side * AIM) for reach in np.linspace(MUZZLE + 2, SHOT, 40)]
    color = TINTS[name]
    wake = stage.haze(mask(path(ribbon(line, (7, 10, 34)))), 2)
    picture = light(mix(picture, color, 0.9 * wake), color, 1.2 * stage.haze(wake, 7))
    picture = shine(
        picture, mask(path(ribbon(line, (2.5, 1.5, 6))) + stage.scatter(side + 2, line, 60, 10)), color, 0.6
    )
    picture = shine(picture, mask(path(star(*line[1], 15, 4.5, 7, 12 * side))), color, 0.9, 6)
    return over(light(picture, color, 2.6 * bell(away(*line[-1]), 23)), stage.orb(name, *line[-1], 19))


def paint() -> Array:
    picture = _sky()
    for side, shot, enamel, keeper in SIDES:
        picture = _tower(picture, side)
        picture = _telescope(picture, side, enamel, shot)
        picture = lay(picture, sprite(stage.baked(f"ui/keepers/{keeper}.png", 6), side * 146, -3, 84, side * 7))
    for side, shot, _, _ in SIDES:
        picture = _shot(picture, side, shot)
    clash = twinkle(*CROSSING, 30) + stroke(ticks(*CROSSING, 22, 34, (-25, 25, 155, 205)), 1.4)
    return stage.finish(shine(picture, mask(clash), "#FFD8A0", 0.9, 6))
