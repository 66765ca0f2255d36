"""Charms for orbs that fall, and charms with a price."""

from charms.motifs import CLOUD, burst, orb, rock
from charms.parts import (
    AQUA,
    BLUE,
    DARK,
    GREEN,
    ICE,
    LIME,
    ORANGE,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    Emblem,
    at,
    enamel,
    gold,
    ink,
    inlay,
    placed,
    silver,
)
from charms.shapes import arc, arrowhead, box, disc, fading, fill, line, mirrored, oval, soft, wash
from vector import path, polar, star, stroke


def _hailstorm() -> Emblem:
    stones = ((-31, 27, 13), (-2, 33, 14), (28, 25, 13))
    ice = "".join(soft(star(x, y, r, r, 3, 15), 0.5) for x, y, r in stones)
    facets = "".join(fill(f"M{x} {y}l-14-4l8-12l14 2Z", WHITE, 0.9) for x, y, _ in stones)
    streaks = "".join(fading(f"M{x - 10} {y}h20l10-32h-16Z", (0, 24), (0, -4), ICE, f"{ICE}20") for x, y, _ in stones)
    return [ink(streaks), enamel(ice, AQUA, 3, facets), inlay(at(path(CLOUD), 0, -16), WHITE, 10)]


def _swallows() -> Emblem:
    half = "M0-29C7-28 9-22 9-16C24-25 44-12 52 14C36 3 22 2 9 8L7 16Q17 30 18 50Q10 34 0 27Z"
    plumage = wash((0, -20), (0, 40), ICE, AQUA, BLUE) + fill(oval(0, 4, 7, 18), WHITE) + fill(oval(0, -15, 7, 6), RED)
    shape = mirrored(path(half)) + path("M-3-27L0-36L3-27Z")
    return [
        *placed([enamel(shape, ICE, 3)], -29, 24, 40, 0.34),
        *placed([inlay(shape, BLUE, 4, plumage + mirrored(disc(4, -23, 1.5, DARK)))], 4, -11, 30, 0.88),
    ]


def _chain_reaction() -> Emblem:
    """Two arrows chase each other round a match: one falls, and one flies back up."""
    arrow = stroke(arc(0, 0, 38, 14, 140), 8) + arrowhead(*polar(0, 0, 38, 146), 241, 13)
    match = [orb(*polar(0, 0, 14.5, turn), 12.5, RED) for turn in (0, 120, 240)]
    return [enamel(arrow, AQUA, 3), gold(at(arrow, turn=180)), burst(0, 0, 31, 9, 20), *match]


def _windfall() -> Emblem:
    apple = mirrored(path("M0-18C14-30 36-22 36 2C36 24 20 44 8 40Q4 38 0 38Z"))
    shine = stroke("M-25 0Q-25-12-15-14", 5, "#FFFFFF", 0.85)
    return [
        enamel(stroke("M-40-40V-24M-28-44V-32M42-22V-10", 4), ICE, 2),
        *placed(
            [
                enamel(stroke("M0-16Q0-30-6-38", 5), WOOD, 2),
                inlay(apple, RED, 16, shine),
                enamel(path("M1-26C4-44 20-46 31-42C26-28 14-22 1-26Z"), LIME, 4, line("M4-28L22-38", 1.2, 0.35)),
            ],
            0,
            4,
            10,
        ),
    ]


def _meteor() -> Emblem:
    fire = "M-9 36C-24 20-32 4-42-16L-28-10L-44-44L-10-28L-14-44C4-32 20-22 34-6C54 22 16 58-9 36Z"
    heart = fill("M-6 30L-26-2L-16 0L-28-28L0-14L-2-24L30-2Z", YELLOW)
    craters = "".join(disc(x, y, r, "#4C3C50") for x, y, r in ((7, 9, 5.5), (22, 20, 4.5), (8, 25, 3.2), (22, 5, 2.6)))
    return [
        inlay(path(fire), ORANGE, 4, wash((20, 20), (-40, -40), YELLOW, ORANGE, RED) + heart),
        enamel(soft("M-6 8L2-3L16-6L29 0L35 14L30 29L16 36L1 32L-7 21Z"), "#94808C", 10, craters),
    ]


def _landslide() -> Emblem:
    slope = "M-44 38V-14L-29-40L-17-18L-12-2L2 14L10 30L20 38Z"
    snow = fill("M-50-50H0L-12-12L-22-18L-28-8L-35-17L-50-6Z", WHITE) + fill(
        "M-29-44L-27-8L-18 12L-14 44H40L0-40Z", DARK, 0.22
    )
    return [
        ink(fading("M-18-30L0-42L46 4V38H10Z", (-10, -36), (30, 30), "#FFD8A000", "#FFD8A0B0")),
        inlay(path(slope), "#E89848", 3, snow),
        *rock(3, -24, 10, 30, "#D0D4E0"),
        *rock(29, -14, 12, -10, "#D0D4E0"),
        *rock(8, -1, 9, 70, "#D0D4E0"),
        *rock(27, 21, 20, 0, "#D0D4E0"),
    ]


def _sledgehammer() -> Emblem:
    hammer = [
        enamel(
            box(-6, -40, 6, 58, 4),
            WOOD,
            5,
            fill("M-8 30H8V60H-8Z", RED) + line("M-8 38L8 35M-8 46L8 43M-8 54L8 51", 1.4),
        ),
        silver(soft("M-32-30L-26-35H26L32-30V-6L26-1H-26L-32-6Z", 1), 5, line("M-22-35V-1M22-35V-1", 1.6, 0.4)),
        gold(soft(star(0, -17, 13, 6, 5), 0.5), 4),
    ]
    return placed(hammer, -1, 1, 42, 1.03)


def _gorgon() -> Emblem:
    bodies = "M12-14C30-18 10-38 24-40M18-4C40-2 28-24 39-24M18 8C34 24 34 2 42 6M16 18C22 24 20 38 32 34"
    heads = ((28, -40, -5), (42, -25, -15), (44, 8, 30), (35, 32, -30))
    snakes = stroke(bodies, 7) + "".join(at(path(oval(0, 0, 7.5, 5.5)), *head) for head in heads)
    pupils = "".join(at(disc(1.5, -1.2, 1.4, DARK), *head) for head in heads)
    face = mirrored(fill("M3 7Q10 0 18 0Q16 12 3 7Z", DARK) + disc(11, 5, 2.8, YELLOW)) + line(
        "M-6 27Q0 23 6 27M-2 17H2", 2.4, 0.8
    )
    return [
        enamel(
            mirrored(snakes) + stroke("M0-14C-10-24 6-30 0-38", 7) + path(oval(0, -41, 5.5, 7.5)),
            GREEN,
            3,
            mirrored(pupils),
        ),
        enamel(path("M0-18C18-18 24-6 23 8C22 24 10 38 0 40C-10 38-22 24-23 8C-24-6-18-18 0-18Z"), "#D8F0C0", 9, face),
        gold(path("M-24-4Q-22-20 0-21Q22-20 24-4Q10-12 0-4Q-10-12-24-4Z")),
    ]


EMBLEMS = {
    "hailstorm": _hailstorm(),
    "swallows": _swallows(),
    "chain-reaction": _chain_reaction(),
    "windfall": _windfall(),
    "meteor": _meteor(),
    "landslide": _landslide(),
    "sledgehammer": _sledgehammer(),
    "gorgon": _gorgon(),
}
