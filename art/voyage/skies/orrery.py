"""The Orrery: great brass rings, and the gears that turn them."""

import numpy as np

import sky
import vector
from raster import Array, bell, blur, light, mix, ramp, shift, smooth
from relief import BRASS, bevel, tone
from sky import H, W, X, Y
from vector import circle, polar, stroke, ticks
from voyage.skies.finish import bloom, calm

NIGHT = "#081424"
CENTRE_X, CENTRE_Y = 960, 500
# Where, the radius and the turn of each gear, in layers from the back.
GEARS = (
    ((-30, 210, 250, 0), (1960, 560, 210, 3), (560, 1130, 220, 2), (1330, 1150, 190, 0), (1830, 20, 150, 0)),
    ((110, 950, 290, 4), (1790, 990, 250, 1)),
    ((437, 925, 96, 0), (1500, 935, 84, 9), (110, 950, 84, 0)),
)
# Radius, flattening, tilt, and the planet that rides it: its bearing, radius and colour.
RINGS = (
    (900, 0.5, -13, 71, 40, "#985038"),
    (770, 0.36, 15, -78, 52, "#34788C"),
    (640, 0.96, 0, 112, 27, "#A89878"),
)


def _gear(cx: float, cy: float, radius: float, turn: float) -> tuple[str, str]:
    """The gear's body, and the lines engraved on it."""
    teeth = round(radius / 7)
    profile = ((0, -9), (0.16, 9), (0.44, 9), (0.6, -9))
    rim = vector.through(
        polar(cx, cy, radius + out, turn + (i + t) * 360 / teeth) for i in range(teeth) for t, out in profile
    )
    body = vector.path(f"{rim}Z{circle(cx, cy, radius * 0.8 - 8)}", 'fill-rule="evenodd"')
    spokes = range(int(turn) + 15, 375, 60)
    body += stroke(ticks(cx, cy, radius * 0.15, radius * 0.8, spokes), radius * 0.045 + 5) + stroke(
        circle(cx, cy, radius * 0.15), radius * 0.17
    )
    if radius > 140:
        body += "".join(stroke(circle(*polar(cx, cy, radius * 0.56, a + 30), radius * 0.225), 6) for a in spokes)
    lines = circle(cx, cy, radius - 19) + circle(cx, cy, radius * 0.16)
    if radius > 140:
        lines += ticks(cx, cy, radius - 29, radius - 19, range(0, 360, 3)) + ticks(
            cx, cy, radius - 42, radius - 19, range(0, 360, 15)
        )
    return body, stroke(lines, 1.6)


def _brass(picture: Array, body: str, lines: str, presence: Array) -> Array:
    mask = vector.mask(body, W, H)
    sheen = 0.17 * np.sin((X + 0.7 * Y) / 75) + 0.02 * sky.clouds(51, 60, 1.3) - 0.1
    color = ramp(tone(bevel(mask, 4, 1), 1) + sheen - 0.35 * vector.mask(lines, W, H), BRASS)
    picture = mix(picture, "#02060E", 0.6 * blur(shift(mask, 6, 9), 8) * np.minimum(2 * presence, 1))
    return mix(picture, mix(color, NIGHT, 1 - presence), mask * np.minimum(6 * presence, 1))


def _planet(picture: Array, cx: float, cy: float, radius: float, color: str) -> Array:
    u, v, z, disc = sky.globe(cx, cy, radius)
    facing = -0.55 * u - 0.55 * v + 0.6 * z + 0.07 * sky.clouds(int(radius), 26, 2.2, 4)
    shaded = ramp(facing, [(-0.2, "#060A18"), (0.75, color), (1.35, "#FFF8E8")])
    picture = light(picture, color, 0.3 * sky.near(cx, cy, radius * 1.9))
    return mix(picture, light(shaded, color, 0.5 * (1 - z) ** 3), disc)


def paint() -> Array:
    picture = sky.gradient([(0, "#040A18"), (1, "#081A28")])
    sides = smooth(180, 900, np.abs(X - W / 2))
    picture = light(picture, "#146078", 0.26 * sides * np.exp(0.35 * sky.clouds(52, 400, 1.7, swirl=20)))
    picture = sky.stars(light(picture, "#C07828", 0.22 * bell(Y - H, 300) * sides), 53, 4500, flares=12)
    presence = 0.06 + 0.56 * np.maximum(sides, 0.5 * smooth(880, H, Y))

    def gears(picture: Array, layer: int, strength: float) -> Array:
        bodies, lines = zip(*(_gear(*gear) for gear in GEARS[layer]))
        return _brass(picture, "".join(bodies), "".join(lines), presence * strength)

    picture = gears(picture, 0, 0.36)
    planets = []
    for radius, flat, tilt, bearing, size, color in RINGS[::-1]:
        place = f'<g transform="translate({CENTRE_X} {CENTRE_Y}) rotate({tilt}) scale(1 {flat})">'
        band = stroke(circle(0, 0, radius), 34) + stroke(circle(0, 0, radius + 34), 5)
        scale = ticks(0, 0, radius - 2, radius + 11, range(360)) + ticks(
            0, 0, radius - 12, radius + 11, range(0, 360, 5)
        )
        picture = _brass(
            picture, f"{place}{band}</g>", f"{place}{stroke(scale, 1.8)}</g>", presence * (1.15 - 0.5 * flat)
        )
        x, y = polar(0, 0, radius, bearing)
        at = complex(x, y * flat) * np.exp(1j * np.radians(tilt))
        planets.append((CENTRE_X + at.real, CENTRE_Y + at.imag, size, color))
    for x, y, size, color in planets:
        picture = _planet(picture, x, y, size, color)
    return calm(bloom(gears(gears(picture, 1, 0.7), 2, 1), 0.5), 1)
