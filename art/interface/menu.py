"""The icons of the main menu, which show at 22 px."""

from collections.abc import Callable, Iterable

import numpy as np

import glass
from charms.jewel import SAMPLES, UNITS, loose
from charms.parts import AQUA, DARK, IVORY, RED, Emblem, enamel, gold, placed, silver
from charms.shapes import box, disc, fill, flipped, line, mirrored, pierced, soft, twinkle
from raster import Array, over, shrink
from relief import SCALE
from vector import circle, path, polar, stroke, through

SIZE = 128
# A colour, a place and a radius.
Orb = tuple[str, float, float, float]


def _icon(parts: Emblem, orbs: Iterable[Orb] = ()) -> Array:
    picture = loose(parts)
    for name, x, y, radius in orbs:
        across = round(2 * radius * SCALE)
        left, top = (round((at - radius + UNITS / 2) * SCALE) for at in (x, y))
        layer = np.zeros((SAMPLES, SAMPLES, 4), np.float32)
        layer[top : top + across, left : left + across] = glass.plain(name, across, 48)
        picture = over(picture, loose([enamel(disc(x, y, radius), DARK, 1)]), layer)
    return shrink(picture, SIZE, SIZE)


def levels() -> Array:
    frame = [
        enamel(box(-52, -48, 52, 48), "#78C8FF", 1),
        gold(pierced("M-58-54H58V54H-58ZM-46-42V42H46V-42Z"), 5),
        *(gold(disc(x, y, 9), 5) for x in (-52, 52) for y in (-48, 48)),
    ]
    flower = [("red", *polar(0, 0, 26.5, angle), 13.2) for angle in range(30, 360, 60)]
    return _icon(frame, [*flower, ("yellow", 0, 0, 13.2)])


def endless() -> Array:
    lobe = ((15, -16), (35, -25), (56, -20), (66, 0), (56, 20), (35, 25), (15, 16))
    places = [(side, complex(side * x, y) * 1j**-0.45) for side in (-1, 1) for x, y in lobe]
    orbs = [("teal" if side < 0 else "yellow", at.real * 0.93, at.imag * 0.93, 11) for side, at in places]
    return _icon([], [*orbs, ("white", 0, 0, 11.5)])


def logbook() -> Array:
    book = [
        enamel(box(-42, -44, 45, 52, 8), "#801828", 3),
        enamel(box(-36, 30, 43, 47, 4), IVORY, 2, line("M-30 39H42M-30 43H42", 1, 0.35)),
        enamel(soft("M10 36H26V60L18 53L10 60Z", 1), AQUA, 2),
        enamel(box(-43, -56, 46, 35, 7), "#D83040", 5, fill("M-44-58H-28V38H-44Z", "#801828", 0.75)),
        *(gold(box(-46, y, -27, y + 8), 2) for y in (-42, 14)),
        gold(soft("M28-55H45V-38ZM28 34H45V17Z", 2)),
        gold(stroke(circle(9, -10, 19), 4), 2),
        gold(twinkle(9, -10, 33) + disc(9, -10, 9), 4),
    ]
    return _icon(placed(book, 0, -1, -7, 0.97))


def how_to_play() -> Array:
    hook = "M-27-27C-27-60 30-60 30-26C30-6 1-8 1 12"
    return _icon([gold(stroke(hook, 23), 5), enamel(stroke(hook, 11), AQUA, 4)], [("teal", 1, 45, 16)])


def editor() -> Array:
    leg, point = soft("M4-34L15-38L41 30L31 34Z", 2), soft("M31 32L40 28L45 59Z", 1)
    dividers = [
        silver(stroke("M-36-6Q0 12 36-6", 7)),
        silver(point + flipped(point)),
        gold(mirrored(leg), 4),
        gold(box(-5, -62, 5, -44)),
        gold(disc(0, -35, 17), 5),
        enamel(disc(0, -35, 8.5), RED, 5),
    ]
    return _icon(dividers, [("teal", 0, 38, 22)])


def skins() -> Array:
    board = "M2-53C38-53 60-30 60-4C60 20 40 18 28 20C14 23 26 36 20 46C14 56-8 56-24 50C-48 41-60 22-60 0C-60-30-34-53 2-53Z"
    ivory = enamel(pierced(board + circle(-2, 33, 12)), IVORY, 4)
    parts = [gold(pierced(board + circle(-2, 30, 9)), 5), *placed([ivory], scale=0.9)]
    dabs = (("blue", -34, 13, 13.5), ("green", -28, -19, 13.5), ("red", 3, -31, 13.5), ("purple", 33, -12, 13.5))
    return _icon(parts, dabs)


def mods() -> Array:
    piece = (
        "M-50-28H-19Q-13-28-17-34A14 14 0 1 1 1-34Q-3-28 3-28H32V1Q32 7 38 3A14 14 0 1 1 38 21Q32 17 32 23V54"
        "H-50V23Q-50 19-46 21A10.5 10.5 0 1 0-46 3Q-50 5-50 1Z"
    )
    parts = [gold(soft(piece, 2), 5), enamel(disc(1, 15, 24.5), "#2050C8", 2)]
    return _icon(placed(parts, -5, 2), [("red", -4, 17, 20)])


def settings() -> Array:
    corners = ((-0.3, 44), (-0.17, 58), (0.17, 58), (0.3, 44))
    cog = through(polar(0, 0, r, (i + step) * 45) for i in range(8) for step, r in corners) + "Z"
    return _icon(
        [
            gold(pierced(cog + circle(0, 0, 20)) + stroke(cog, 4), 5),
            enamel(pierced(circle(0, 0, 32) + circle(0, 0, 18)), "#2878F0", 4),
            gold(stroke(circle(0, 0, 18), 5), 2),
        ]
    )


def leave() -> Array:
    leaf = "M-36-18Q-34-44 4-44V62L-36 51Z"
    return _icon(
        [
            gold(soft("M-46 52V-14A46 45 0 0 1 46-14V52Z"), 5),
            enamel(path("M-35 52V-14A35 34 0 0 1 35-14V52Z"), "#2050C8", 1, twinkle(20, -6, 14, "#FFFFFF")),
            gold(box(-55, 47, 55, 57, 3), 3),
            enamel(soft(leaf, 1), "#E04838", 4, line("M-23-36V54M-10-42V58", 1.6, 0.4)),
            *(gold(stroke(hinge, 5), 2) for hinge in ("M-36-12L-20-14", "M-36 34L-20 37")),
            gold(disc(-5, 13, 5.5)),
        ]
    )


def more() -> Array:
    bar = [gold(box(-62, -30, 62, 30, 30), 5), enamel(box(-56, -22, 56, 22, 22), "#101C58", 1)]
    return _icon(bar, [(name, 36 * (i - 1), 0, 16.5) for i, name in enumerate(("red", "yellow", "teal"))])


ICONS: dict[str, Callable[[], Array]] = {
    "levels": levels,
    "endless": endless,
    "logbook": logbook,
    "how-to-play": how_to_play,
    "editor": editor,
    "skins": skins,
    "mods": mods,
    "settings": settings,
    "quit": leave,
    "more": more,
}
