"""The Cabinet: the keeper's study, with shelves of curiosities in lamplight on each side of the open dome."""

import numpy as np

import sky
import vector
from raster import Array, bell, blur, light, mix, over, ramp, rgb, rgba, shift, smooth
from relief import BRASS, WOOD, bevel, tone
from sky import H, W, X, Y
from vector import circle, path, stroke, ticks
from voyage.skies import curios
from voyage.skies.curios import bell_jar, books, box, flask
from voyage.skies.finish import bloom, calm

# From the nearer side of the picture.
INSET = np.minimum(X, W - X)
CASE_WIDTH, DESK = 392, 1000
SHELVES = (262, 494, 726)
# Each side of the dome's opening is an arc about a point on the far side.
ARC_X, ARC_Y, ARC_RADIUS = 1800, 800, 1300
LAMPS = ((322, 890), (1478, 330))
THINGS = (
    (92, 262, 1, books(1, 7)),
    (272, 262, 0.95, bell_jar(52, 158, curios.moth())),
    (100, 494, 1, curios.armillary()),
    (226, 494, 1, flask("#E85878", 96)),
    (306, 494, 1, curios.hourglass()),
    (74, 726, 1, curios.ammonite()),
    (196, 726, 1.08, bell_jar(46, 156, curios.crystals())),
    (304, 726, 1, books(5, 3)),
    (128, DESK, 0.92, curios.globe()),
    (322, DESK, 1.05, curios.lamp()),
    (1640, 262, 1, curios.clock()),
    (1806, 262, 1, books(3, 8)),
    (1646, 494, 1.1, bell_jar(50, 152, curios.planet())),
    (1760, 494, 0.9, flask("#48D098", 110)),
    (1850, 494, 1.05, curios.ammonite()),
    (1636, 726, 1, books(9, 5)),
    (1786, 726, 1.1, bell_jar(42, 150, curios.key())),
    (1880, 726, 1, flask("#A868F0", 84)),
    (1830, DESK, 1.2, books(4, 5)),
    (1652, DESK, -1.3, curios.telescope()),
    (1478, 384, 1, curios.lantern()),
)


def _layer(name: str) -> Array:
    placed = (
        f'<g transform="translate({x} {y}) scale({size} {abs(size)})">{getattr(thing, name)}</g>'
        for x, y, size, thing in THINGS
    )
    return vector.draw(curios.PAINTS + "".join(placed), W, H)


def _both_sides(body: str) -> Array:
    return vector.mask(f'{body}<g transform="translate({W}) scale(-1 1)">{body}</g>', W, H)


def _lay(room: Array, mask: Array, color: Array, reach: float) -> Array:
    """Set something in the room, with its shadow."""
    shadow = np.clip(blur(shift(mask, 0.5 * reach, reach), 0.8 * reach), 0, 1)
    return over(rgba(room[..., :3] * (1 - 0.75 * shadow[..., None]), room[..., 3]), rgba(color, mask))


def _brass(mask: Array, lines: Array) -> Array:
    return ramp(tone(bevel(mask, 5, 1), 1) + 0.1 * np.sin((X + 0.5 * Y) / 17) - 0.35 * lines, BRASS)


def _dome() -> Array:
    radius, bearing = np.hypot(ARC_X - INSET, Y - ARC_Y), np.degrees(np.arctan2(ARC_Y - Y, ARC_X - INSET))
    seams = np.maximum(bell(bearing % 5 - 2.5, 0.09), bell((radius - ARC_RADIUS) % 90 - 45, 2))
    sheets = ramp(0.5 + 0.07 * sky.clouds(74, 120, 1.6) - 0.5 * seams, [(0, "#040810"), (1, "#305878")])
    room = rgba(sheets, smooth(-1, 1, radius - ARC_RADIUS))
    rib = _both_sides(stroke(circle(ARC_X, ARC_Y, ARC_RADIUS), 22) + stroke(circle(ARC_X, ARC_Y, ARC_RADIUS + 24), 5))
    scale = ticks(ARC_X, ARC_Y, ARC_RADIUS - 6, ARC_RADIUS + 2, np.arange(250, 315, 0.5))
    scale += ticks(ARC_X, ARC_Y, ARC_RADIUS - 6, ARC_RADIUS + 8, np.arange(250, 315, 2.5))
    room = _lay(room, rib, 0.8 * _brass(rib, _both_sides(stroke(scale, 1.6))), 5)
    balusters = "".join(
        path(f"M{x - 9} {DESK}v-8q-9 -20 5 -48v-12h8v12q14 28 5 48v8Z") for x in range(420, W // 2 + 1, 45)
    )
    rail = _both_sides(balusters + path(box(400, DESK - 78, 570, 11)))
    return _lay(room, rail, 0.55 * _brass(rail, 0 * rail), 4)


def _furnish(room: Array) -> Array:
    upright, level = sky.clouds(75, 30, 1.4, 0.06), sky.clouds(76, 30, 1.4, 16)
    paper = "".join(
        path(vector.star(x + y % 68 // 2, y, 6, 1.8, 4)) for x in range(0, CASE_WIDTH, 34) for y in range(0, H, 34)
    )
    boards = mix(ramp(upright, [(-4, "#102030"), (4, "#203C4C")]), "#A08040", 0.3 * _both_sides(paper))
    room = _lay(room, smooth(1, -1, INSET - CASE_WIDTH + 10), boards, 10)
    arches = "".join(
        path(f"M0 {top}H370v62q-8 -34 -46 -40q-8 -12 -26 -12H72q-18 0 -26 12Q8 {top + 28} 0 {top + 62}Z")
        for top in (40, *(y + 18 for y in SHELVES))
    )
    planks = "".join(path(box(-10, y, CASE_WIDTH, 18)) for y in SHELVES)
    flutes = _both_sides(stroke("M371 70V970M379 70V970M387 70V970", 2.4))
    cornice = "".join(path(box(-10, y, CASE_WIDTH + 52 - 0.8 * y, 15)) for y in (-4, 12, 28))
    desk = path(box(-10, DESK, W, 22))
    for body, grain, base, reach in (
        (arches, level, 0.2, 14),
        (planks, level, 0.02, 8),
        (path(box(362, 0, 34, H)), upright - 7 * flutes, 0.1, 6),
        (cornice, level, 0.08, 8),
        (path(box(-10, DESK, W, 99)), level, 0.36, 2),
        ("".join(path(box(x, DESK + 36, 200, 60)) for x in range(20, 900, 240)), level, 0.28, 3),
        (desk, level, 0.06, 10),
    ):
        mask = _both_sides(body)
        room = _lay(room, mask, ramp(tone(bevel(mask, 4, 1), 1) + 0.04 * grain - base, WOOD), reach)
    studs = "".join(path(vector.star(379, y + 9, 15, 7, 4) + box(162, y + 4, 46, 10)) for y in SHELVES)
    mask = _both_sides(studs + "".join(path(circle(x, DESK + 58, 8)) for x in range(120, 900, 240)))
    return _lay(room, mask, _brass(mask, 0 * mask), 3)


def paint() -> Array:
    night = sky.gradient([(0, "#030718"), (0.6, "#060F2A"), (0.92, "#0A1838")])
    night, density = sky.milky_way(night, 77, 1100, -100, 0.16)
    night = sky.stars(night, 78, 9000, density, 0)
    for x, y, size in ((640, 330, 2.2), (1340, 640, 2.6), (590, 720, 1.7)):
        sky.flare(night, x, y, size, "#B8D0FF")

    painted, brass, glow = _layer("paint"), _layer("brass")[..., 3], _layer("glow")
    room = _lay(_furnish(_dome()), painted[..., 3], painted[..., :3], 11)
    room = _lay(room, brass, 1.1 * _brass(brass, _layer("engraving")[..., 3]), 6)
    reaches = [np.hypot(X - x, Y - y) for x, y in LAMPS]
    lamplight = sum(1.05 / (1 + (reach / 270) ** 2) for reach in reaches)
    lamplight = lamplight + 0.4 * sky.near(230, 380, 300) + 0.45 * sky.near(1660, 850, 260)
    lamplight *= (0.12 + 0.88 * smooth(720, 400, INSET)) * (0.6 + 0.4 * smooth(0, 200, INSET))
    halo = np.dstack([blur(glow[..., c] * glow[..., 3], 38) for c in range(3)])
    lit = lamplight[..., None] * rgb("#FFD8A0") + 0.9 * rgb("#242C50") + 1.4 * halo
    # A lamp's own brass lies in its shade.
    lit *= (1 - 0.5 * brass * bell(np.minimum(*reaches), 130))[..., None]
    picture = mix(night, np.clip(room[..., :3] * lit, 0, 1), room[..., 3])
    picture = over(picture + 0.45 * halo * (1 - picture), glow)
    glass = _layer("glass")
    picture = mix(picture, glass[..., :3], glass[..., 3] * np.clip(0.45 + 0.6 * lamplight, 0, 1))
    picture = calm(np.clip(picture, 0, 1), 1)
    for reach in reaches:
        picture = light(picture, "#FF9030", 0.7 * np.exp(-reach / 55) + 0.12 * bell(reach, 200))
        picture = light(picture, "#FFE0A0", 2 * bell(reach, 20))
    return bloom(picture, 0.5)
