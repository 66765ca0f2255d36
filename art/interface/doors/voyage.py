"""The Ship shines over a sea of cloud, and a cluster swings on its pivot."""

import numpy as np

import chart
from charms.parts import at
from charms.shapes import arc, disc, ribbon, twinkle
from interface.doors import stage
from interface.doors.stage import X, Y, away, haze, lay, mask, shine
from raster import Array, bell, light, mix, over, ramp, rgba, smooth
from relief import BRASS, ENAMEL, GOLD, plate, tube
from vector import Point, circle, path, polar, star, stroke, through, ticks

PIVOT, SWING, RADIUS = (38, -50), 48, 18
# Each is a colour, and a place across and down the arm in orbs.
CLUSTER = (
    ("teal", 0, 1.25),
    ("yellow", 0, 2.25),
    ("red", -0.866, 2.75),
    ("green", 0.866, 2.75),
    ("orange", -0.866, 3.75),
    ("purple", 0.866, 3.75),
    ("red", 0, 4.25),
)
SHIP_AT, SHIP_SCALE, SHIP_TURN = (-106, 4), 0.46, -7


def _turned(origin: Point, x: float, y: float, degrees: float) -> Point:
    point = complex(*origin) + complex(x, y) * 1j ** (degrees / 90)
    return point.real, point.imag


def _hung(across: float, down: float, swing: float) -> Point:
    return _turned(PIVOT, 2 * RADIUS * across, 2 * RADIUS * (down - 0.12), -swing)


def _sky() -> Array:
    picture = ramp(Y, [(-190, "#040A40"), (-40, "#081C80"), (65, "#1440BC"), (128, "#5890F0")])
    band = bell(Y + 0.55 * X + 50, 80) * np.exp(0.45 * stage.mist(6, 130))
    picture = stage.stars(light(picture, "#4048E0", 0.24 * band), 3, 420, smooth(120, 20, Y))
    picture = mix(
        picture, "#E8C070", 0.3 * mask(at(chart.dial(0, 0, 420) + chart.graticule(0, 0, 420), 0, 20, 0, 0.46))
    )
    sea = stage.backdrop("voyage/1.jpg", 620, 110, 1020)
    moonlit = ramp(sea.mean(2), [(0.04, "#06104C"), (0.14, "#1C389C"), (0.26, "#5888E8"), (0.46, "#D0DCFF")])
    return mix(picture, moonlit, smooth(88, 124, Y))


def _ship(picture: Array) -> Array:
    outline, chains = chart.SHIP
    hull_and_sails = outline[: outline.rindex("M")]
    picture = light(picture, "#2898FF", 0.5 * haze(mask(at(path(hull_and_sails), *SHIP_AT, SHIP_TURN, SHIP_SCALE)), 1))
    picture = shine(picture, mask(at(stroke(outline, 2.4), *SHIP_AT, SHIP_TURN, SHIP_SCALE)), "#30A0FF", 0.45)
    joined = [[_turned(SHIP_AT, x * SHIP_SCALE, y * SHIP_SCALE, SHIP_TURN) for x, y in chain] for chain in chains]
    joined += [[joined[0][0], (-70, -132), (-6, -150), (52, -122), (128, -146)]]
    picture = shine(picture, mask("".join(stroke(through(chain), 1) for chain in joined)), "#FFA010", 0.8)
    points = sorted({point for chain in joined for point in chain})
    lights = "".join(twinkle(x, y, 7 + 2.5 * (i % 3)) + disc(x, y, 2) for i, (x, y) in enumerate(points))
    return shine(picture, mask(lights), "#FFB020", 1.5, 5)


def _pendulum(picture: Array) -> Array:
    reach, bearing = away(*PIVOT), np.degrees(np.arctan2(X - PIVOT[0], Y - PIVOT[1]))
    wake = smooth(-38, SWING, bearing) * (bearing < SWING)
    picture = light(picture, "#60D0FF", 0.7 * wake**2 * smooth(30, 130, reach) * smooth(162, 158, reach))
    streaks = "".join(
        path(ribbon([polar(*PIVOT, r, 180 + start - (start + SWING) * i / 40) for i in range(41)], (0, 1.5, 4)))
        for r, start in ((68, 16), (98, 16), (130, 12), (160, 8))
    )
    picture = shine(picture, mask(streaks), "#60D8FF", 0.6)
    picture = lay(picture, plate(mask(stroke(through([PIVOT, _hung(0, 3.25, SWING)]), 7)), 3, BRASS, 0.1))
    picture = stage.orbs(picture, [(name, *_hung(x, y, SWING), RADIUS) for name, x, y in CLUSTER], 0.35)
    heart = _hung(0, 3.25, SWING)
    picture = mix(picture, "#0A1048", 0.9 * smooth(24, 14, away(*heart)))
    picture = lay(picture, plate(mask(path(star(*heart, 20, 10, 5, -SWING))), 7, GOLD, 0.12))

    scale = mask(stroke(arc(*PIVOT, 29, -100, 100), 4) + stroke(ticks(*PIVOT, 18, 35, range(-90, 91, 30)), 2.6))
    teeth = mask(path(circle(*PIVOT, 14)))
    picture = lay(
        picture, plate(scale, 2, BRASS, 0.12), over(rgba("#0A1648", teeth), tube(reach - 17, 4.5, BRASS, 0.1))
    )
    picture = lay(picture, tube(reach, 12, ENAMEL, 0.2), tube(reach, 6, BRASS, 0.15))
    glint = polar(*PIVOT, 18, -45)
    return shine(picture, mask(twinkle(*glint, 9) + twinkle(heart[0] - 9, heart[1] - 13, 9)), "#FFE090")


def paint() -> Array:
    return stage.finish(_pendulum(_ship(_sky())))
