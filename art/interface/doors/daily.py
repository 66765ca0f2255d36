"""A dial of day and night at sunrise, with orbs in orbit about it."""

import numpy as np

from charms.parts import at
from charms.shapes import disc, fill, mirrored, oval, twinkle
from interface.doors import stage
from interface.doors.stage import X, Y, away, haze, lay, mask, shine
from raster import Array, Stops, bell, light, mix, over, ramp, rgba, shift, smooth
from relief import BRASS, GOLD, clip, engrave, plate, tube
from vector import circle, path, polar, star, stroke, ticks

R = away(0, 0)
BEARING = np.arctan2(X, -Y)
PEARL: Stops = [(0, "#303C80"), (0.35, "#94A8E0"), (0.6, "#E8F0FF"), (0.9, "#FFFFFF")]
ORBIT, TILT = (166, 70), -9
COLORS = ("red", "teal", "purple", "green", "blue")


def _sky() -> Array:
    glow = away(-20, 30) + 10 * stage.mist(2, 150)
    picture = ramp(glow, [(60, "#FFE890"), (125, "#F8A028"), (195, "#D05818"), (290, "#581838")])
    picture = light(picture, "#FFD070", 0.5 * smooth(-0.2, 0.5, np.cos(18 * BEARING)) * smooth(270, 90, R))
    picture = mix(picture, "#781C08", 0.7 * bell(R - 88, 26))
    picture = stage.stars(picture, 5, 200, smooth(170, 260, glow))
    random = np.random.default_rng(4)
    for level, lit, shade in ((104, "#FFD888", "#D86828"), (138, "#FFA858", "#983028"), (176, "#E06840", "#481430")):
        puffs = (
            (x, level - x * x / 1300 + random.uniform(-6, 10), random.uniform(12, 27)) for x in range(-220, 221, 22)
        )
        heaped = "".join(path(oval(x, y + r / 2, r * 1.3, r)) + path(oval(x, y + 70, 40, 60)) for x, y, r in puffs)
        bank = smooth(0.42, 0.58, haze(mask(heaped), 3) + 0.07 * stage.mist(level, 22))
        lining = 1 - haze(shift(bank, 0, 22), 7) + 0.07 * stage.mist(level + 1, 50, 2)
        picture = mix(picture, ramp(lining, [(-0.1, shade), (0.9, lit)]), bank)
    return picture


def _face(picture: Array) -> Array:
    divide = X - 9 * np.sin(Y / 20) + 0.12 * Y - 3
    day = ramp(away(-30, -6), [(16, "#B8F4FF"), (36, "#38A8F0"), (70, "#1458C0")])
    night = ramp(away(34, 4), [(10, "#28389C"), (56, "#080C38")])
    face = mix(day, night, smooth(-0.4, 0.4, divide)) * (1 - 0.55 * smooth(54, 68, R))[..., None]
    picture = lay(over(picture, rgba(face, smooth(68, 67, R))), clip(tube(divide, 1.6, BRASS, 0.15), R < 67))
    sun = (-31, -6)
    rays = plate(mask(path(star(*sun, 33, 18, 12))), 3, GOLD, 0.04)
    head = ramp(away(sun[0] - 6, sun[1] - 7), [(0, "#FFFCC8"), (15, "#FFD838"), (28, "#F08810")])
    picture = lay(picture, rays, rgba(head, smooth(20.3, 19.7, away(*sun))))
    cheeks = mirrored(fill(oval(11.5, 5, 4, 2.8), "#FF6030", 0.55))
    eyes = mirrored(fill(oval(7, -3, 2.3, 3.3), "#5A2400") + disc(6.5, -4.3, 0.9, "#FFFFFF"))
    picture = over(picture, stage.draw(at(cheeks + eyes + stroke("M-6 6Q0 13 6 6", 1.9, "#5A2400"), *sun)))
    crescent = "M-6-29A30 30 0 1 1-16 26Q4 26 8 12L2 7Q0 5 3 3L8-3Q10-20-6-29Z"
    moon = mask(at(path(crescent), 32, -4, 0, 0.94))
    picture = lay(light(picture, "#6088FF", 1.3 * haze(moon, 5)), plate(moon, 6, PEARL, 0.08))
    asleep = stroke("M13-6Q17-1 22-5M10 15Q14 16 17 12", 1.7, "#38448C") + disc(22, 5, 3.4, "#F0B8D8")
    picture = over(picture, stage.draw(at(asleep, 32, -4, 0, 0.94)))
    sparks = "".join(twinkle(*one) for one in ((22, -8, 6), (12, -50, 5), (30, -44, 3), (22, 40, 5), (40, 36, 3)))
    return shine(picture, mask(sparks), "#FFD060", 0.9, 3)


def _dial(picture: Array) -> Array:
    sheen = 0.13 * np.cos(2 * BEARING + 1.6)
    points = mask(path(star(0, 0, 108, 80, 12, 15)) + path(star(0, 0, 128, 60, 4)))
    picture = _face(lay(picture, plate(points, 7, GOLD, 0.08), shadow=0.8))
    hours = stroke(ticks(0, 0, 80, 85, range(0, 360, 5)), 0.9) + stroke(ticks(0, 0, 71, 85, range(15, 360, 30)), 1.8)
    hours += path("".join(star(*polar(0, 0, 75, angle), 4.4, 1.5, 4, angle) for angle in range(0, 360, 30)))
    band = engrave(plate(smooth(10.3, 9.7, np.abs(R - 77)), 1.5, BRASS, sheen + 0.15), mask(hours))
    picture = lay(picture, band, tube(R - 88, 3.4, BRASS, 0.05), tube(R - 67, 2.6, BRASS, 0.08))
    return lay(picture, plate(mask(path("M0-56L9-80L0-75L-9-80Z") + path(circle(0, -82, 6))), 3, GOLD, 0.1))


def paint() -> Array:
    turn = 1j ** (TILT / 90)
    angles = np.radians(np.arange(14) * 360 / 14 + 90 / 7)
    places = (ORBIT[0] * np.cos(angles) + 1j * ORBIT[1] * np.sin(angles)) * turn
    ring = [
        (COLORS[i % len(COLORS)], place.real, place.imag, 16.5 + 3.5 * np.sin(angle))
        for i, (place, angle) in enumerate(zip(places, angles, strict=True))
    ]
    ring.sort(key=lambda one: one[3])
    hoop = plate(mask(at(stroke(oval(0, 0, *ORBIT), 4.4), 0, 0, TILT)), 2, BRASS)
    near = Y * turn.real - X * turn.imag > 0
    # The two farthest orbs would be all but hidden by the dial.
    picture = _dial(stage.orbs(lay(_sky(), hoop), ring[2:7], 0.3))
    picture = stage.orbs(lay(picture, clip(hoop, near & (R < 135))), ring[7:], 0.3)
    return stage.finish(shine(picture, mask(twinkle(-62, -63, 16) + twinkle(84, 26, 9)), "#FFE0A0"))
