"""Charms for wheels and pivots."""

from charms.motifs import chrome, glow, orb
from charms.parts import (
    AQUA,
    BLUE,
    DARK,
    WHITE,
    WOOD,
    YELLOW,
    Emblem,
    at,
    copper,
    enamel,
    gold,
    ink,
    inlay,
    placed,
    silver,
)
from charms.shapes import arc, arrowhead, box, disc, eye, fill, line, mirrored, oval, pierced, ribbon, soft, spiral
from vector import circle, path, star, stroke, ticks


def _crank() -> Emblem:
    teeth = "".join(at(soft("M-7-26L-5-35H5L7-26Z", 1), -7, 15, a) for a in range(0, 360, 45))
    arm = stroke("M-7 15V-34H10", 11) + disc(-7, 15, 12)
    return [
        gold(teeth + disc(-7, 15, 28), 4, line(circle(-7, 15, 20), 2, 0.4)),
        enamel(stroke(arc(-7, 15, 47, 48, 96), 5) + arrowhead(39, 23, 190, 8), WHITE, 2),
        silver(arm, 5, fill("M-11 11h8v8h-8Z", DARK)),
        inlay(box(5, -43, 34, -25, 8), AQUA, 7),
    ]


def _wrecking_ball() -> Emblem:
    chain = [
        silver(stroke(oval(0, -37, 7, 10), 5) + stroke(oval(0, -62, 7, 10), 5), 2),
        silver(stroke("M0-43V-56", 6), 2),
        chrome(0, 0, 28, "#BCC8E4", "#586890"),
    ]
    courses = ((29, 36, -8), (34, 17, 20), (30, -6, 48), (21, -28, -20))
    bricks = "".join(at(box(-11, -6, 11, 6, 1.5), *brick) for brick in courses)
    return [enamel(bricks, "#FFB860", 2), *placed(chain, -11, 20, -4)]


def _carousel() -> Emblem:
    stripes = "".join(fill(f"M0-46L{x} -8h16Z", AQUA) for x in (-40, -8, 24))
    canopy = "M0-44Q14-28 40-20V-16" + "a8 7 0 0 1-16 0" * 5 + "V-20Q-14-28 0-44Z"
    horse = (
        "M-28 6L-20-5L-18-10L-14-6Q-6-4-3 6H14Q24 2 29 18Q22 16 20 11L20 20L27 30L23 33L12 22H-6L-15 22L-17 31L-22 30"
        "L-20 17L-14 14L-16 6L-24 11Z"
    )
    return [
        gold(mirrored(box(31, -16, 36, 38)) + box(-2, -16, 3, 38), 2),
        enamel(
            at(soft(horse, 0.8), 0, 3), WHITE, 4, fill("M-3 8H10V13a6.5 6 0 0 1-13 0Z", AQUA) + disc(-19, 3, 1.4, DARK)
        ),
        inlay(path(canopy), WHITE, 4, stripes),
        gold(box(-43, 37, 43, 46, 4) + disc(0, -46, 5), 4),
    ]


def _stowaway() -> Emblem:
    staves = line("M-12 0Q-16 22-12 46M12 0Q16 22 12 46M0 0V46", 1.6, 0.4)
    eyes = mirrored(fill(oval(11, -11, 8, 9), WHITE)) + eye(-8, -10, 4.6) + eye(14, -10, 4.6)
    return [
        enamel(box(-26, -28, 26, 6, 12), "#282048", 3),
        ink(eyes),
        enamel(path("M-31 0H31Q39 22 29 43Q0 50-29 43Q-39 22-31 0Z"), WOOD, 8, staves),
        silver(stroke("M-33 8Q0 12 33 8M-31 36Q0 41 31 36", 5.5), 2),
        *placed([enamel(box(-32, -5, 32, 5, 3) + box(-6, -12, 6, 0, 3), WOOD, 4)], 0, -29, -9),
    ]


def _pendulum() -> Emblem:
    bob = [gold(box(-4.5, 0, 4.5, 50) + path("M0 26L12 44H-12Z") + disc(0, 62, 25), 5), orb(0, 62, 15, AQUA)]
    trail = "".join(path(ribbon(spiral(0, -42, r, r, 214, -sweep), (1, 11))) for r, sweep in ((80, 38), (62, 34)))
    return [
        enamel(trail, WHITE, 3),
        *placed(bob, -2, -42, -19),
        silver(box(-24, -48, 22, -39, 4) + disc(-2, -40, 9), 4),
    ]


def _dynamo() -> Emblem:
    magnet = "M-37-6V10A37 37 0 0 0 37 10V-6H17V10A17 17 0 0 1-17 10V-6Z"
    turns = line(ticks(0, 10, 14, 42, range(150, 215, 10)), 1.5)
    return [
        glow(0, -22, 36, YELLOW, 0.7),
        enamel(path(magnet), BLUE, 6),
        silver(mirrored(box(16, -18, 38, -3))),
        copper(soft(arc(0, 10, 39, 140, 220) + "L" + arc(0, 10, 16, 220, 140)[1:] + "Z", 1), 5, turns),
        enamel(path("M-4-50H15L5-28H16L-8 12L-2-16H-14Z"), YELLOW, 3),
    ]


def _crowbar() -> Emblem:
    bar = stroke("M0 42V-38Q0-52-13-50L-20-47", 16) + path("M-22-55L-43-45L-29-44L-36-30L-16-40Z")
    tips = fill("M-50-60H-17V0H-50ZM-20 36H30V70H-20Z", "#E8F0FC")
    nut = pierced(star(0, 0, 19, 19, 3) + circle(0, 0, 8))
    return [
        gold(at(nut, -22, 24, 14), 4),
        *placed([inlay(bar + path("M-7 46L6 64L19 56L8 39Z"), BLUE, 5, tips)], 8, 0, -18, 0.82),
    ]


EMBLEMS = {
    "crank": _crank(),
    "wrecking-ball": _wrecking_ball(),
    "carousel": _carousel(),
    "stowaway": _stowaway(),
    "pendulum": _pendulum(),
    "dynamo": _dynamo(),
    "crowbar": _crowbar(),
}
