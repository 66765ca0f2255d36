"""Charms for bank shots, and for shots that hug a wall."""

from charms.motifs import CLOUD, burst, glow, orb
from charms.parts import (
    AQUA,
    BLUE,
    GREEN,
    ICE,
    IVORY,
    LIME,
    ORANGE,
    PINK,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    Emblem,
    Part,
    at,
    enamel,
    gold,
    ink,
    inlay,
    placed,
    silver,
)
from charms.shapes import arc, box, disc, fill, line, mirrored, oval, ribbon, soft, spiral, twinkle, wash
from vector import circle, path, stroke


def _rainbow_bank() -> Emblem:
    bands = "".join(
        stroke(f"M{-r} 32V4A{r} {r} 0 0 1 {r} 4V32", 6.4, color)
        for r, color in zip((43, 37, 31, 25, 19), (RED, ORANGE, YELLOW, GREEN, BLUE), strict=True)
    )
    return [
        inlay(path("M-45 30V4A45 45 0 0 1 45 4V30H16V4A16 16 0 0 0-16 4V30Z"), RED, 3, bands),
        enamel(mirrored(at(path(CLOUD), 28, 30, 0, 0.5)), WHITE, 6),
        ink(twinkle(0, 8, 12)),
    ]


def _double_bank() -> Emblem:
    return [
        silver(mirrored(box(38, -36, 48, 36, 3)), 4),
        gold(stroke("M-18 36L31 14L-31-8L2-24", 10), 5),
        orb(-20, 35, 12, RED),
        burst(10, -28, 23),
    ]


def _wet_paint() -> Emblem:
    drips = (
        "M-31-20A31 11 0 0 1 31-20V0a5 5 0 0 1-10 0V-1a4 4 0 0 0-8 0V20a6.5 6.5 0 0 1-13 0V3a4 4 0 0 0-8 0V8"
        "a5.5 5.5 0 0 1-11 0V-3a3 3 0 0 0-6-1a3 3 0 0 1-6-1Z"
    )
    return [
        enamel(path(oval(6, 38, 40, 8)), PINK, 4),
        gold(stroke("M-32-12C-44-56 44-56 32-12", 4.5)),
        silver(path("M-30-20H30V30A30 10 0 0 1-30 30Z"), 7, line("M-30 24A30 10 0 0 0 30 24", 1.6, 0.4)),
        enamel(path(drips), PINK, 4, fill(oval(0, -20, 25, 7), "#D82878") + stroke("M-14-21Q-6-25 4-24", 2, "#FFD0E8")),
    ]


def _glass_cutter() -> Emblem:
    facets = (
        fill("M-30-8L-18-23L-11-8ZM0-23L11-8H-11ZM-30-8H-12L0 28Z", "#FFFFFF", 0.85)
        + fill("M30-8H12L0 28ZM0-23H18L11-8Z", "#2890E0", 0.75)
        + stroke("M-30-8H30M-18-23L-11-8L0-23L11-8L18-23M-11-8L0 28L11-8", 1, "#FFFFFF")
    )
    shine = stroke("M-38 34L-26 16M-29 36L-22 26M24 38L36 20", 3, "#FFFFFF", 0.8)
    return [
        enamel(path("M-45 8L-8 12L-2 22L-10 30L-6 44L-45 40ZM45 8L7 12L9 22L2 30L7 44L45 40Z"), "#70D0F0", 2, shine),
        *placed([inlay(path("M-30-8L-18-23H18L30-8L0 28Z"), ICE, 1, facets)], 0, -16, 0, 1.15),
        ink(twinkle(-22, -36, 12)),
    ]


def _trick_shot() -> Emblem:
    grip = fill("M-9 28H9V70H-9Z", "#D86030") + fill("M-9-64H9V-49H-9Z", AQUA)
    cue = [enamel(soft("M-2.5-55H2.5L5 55H-5Z", 1.5), "#FFD898", 3, grip)]

    def ball(x: float, y: float, color: str) -> Part:
        return enamel(disc(x, y, 17), color, 15, disc(x - 2, y - 2, 6.5, WHITE))

    return [
        *placed(cue, 0, 0, 45),
        *placed(cue, 0, 0, -45),
        ball(0, -17, YELLOW),
        ball(-17, 12, RED),
        ball(17, 12, VIOLET),
    ]


def _echo() -> Emblem:
    body = "M0-32C15-32 18-18 19-6C20 8 24 14 28 20V25H-28V20C-24 14-20 8-19-6C-18-18-15-32 0-32Z"
    return [
        enamel(mirrored(stroke(arc(0, -4, 33, 48, 100), 5) + stroke(arc(0, -4, 44, 48, 112), 5)), ICE, 2),
        gold(disc(0, 33, 8.5) + stroke(circle(0, -34, 6), 4), 4),
        *placed([gold(path(body), 9, line("M-24 16H24", 2, 0.45))], 0, 4),
    ]


def _shock_wave() -> Emblem:
    def front(radius: float, width: float, start: float, end: float) -> str:
        return path(
            ribbon(spiral(-21, 21, radius, radius, start, end - start), (1, width * 0.8, width, width * 0.8, 1))
        )

    return [
        glow(-16, 16, 50, AQUA, 0.6),
        enamel(front(64, 11, -8, 98), AQUA, 4),
        enamel(front(49, 11, -20, 110), ICE, 4),
        enamel(front(34, 10, -36, 126), WHITE, 4),
        burst(-21, 21, 25, 9),
    ]


def _ivy() -> Emblem:
    leaf = mirrored(path("M0-44C6-32 14-26 15-14C24-20 34-20 44-17C40-6 34 2 26 7C31 13 33 20 34 29C20 32 8 29 0 20Z"))
    veins = mirrored(stroke("M0 18V-32M0 16L33-12M0 17L25 24", 2.4, "#F4FFC0"))
    return [
        gold(stroke("M-2 12C-4 34-14 46-30 42C-44 38-42 22-32 22", 5)),
        *placed([inlay(leaf, LIME, 6, wash((0, -40), (0, 30), "#B0F040", "#38B838") + veins)], 3, -3, 14),
    ]


def _scythe() -> Emblem:
    edge = fill("M28-20C4-30-26-18-46 16C-30-24 2-35 30-26Z", "#FFFFFF", 0.9)
    return [
        enamel(stroke("M32-38C30-10 22 16 6 43", 11) + stroke("M23 9L39 18", 8), "#E8A050", 5),
        silver(path("M32-43C-8-56-46-32-47 20C-30-10-4-22 29-15Z"), 5, edge),
        gold(at(box(-8, -16, 8, 16, 3), 31, -29, 8), 4),
        ink(twinkle(-24, 24, 11)),
    ]


def _powder_horn() -> Emblem:
    horn = "M-46-12C-44 30-6 50 22 24C32 14 36 0 35-14L26-15C22 4 8 10-2 4C-9 0-13-8-14-18Z"
    return [
        enamel(stroke("M-26-16C-22-46 10-44 22 6", 4), RED, 2),
        enamel(path(horn), IVORY, 10, wash((0, 10), (36, -8), "#FFF0CC00", "#C07838")),
        gold(stroke("M-43 3Q-28 6-13-5", 5) + stroke("M8 10Q16 16 17 26", 5)),
        gold(at(box(-19, -6, 19, 6, 4), -30, -16, -11) + at(box(-7, -4, 7, 4), 31, -14, 6), 4),
        burst(31, -32, 17),
    ]


EMBLEMS = {
    "rainbow-bank": _rainbow_bank(),
    "double-bank": _double_bank(),
    "wet-paint": _wet_paint(),
    "glass-cutter": _glass_cutter(),
    "trick-shot": _trick_shot(),
    "echo": _echo(),
    "shock-wave": _shock_wave(),
    "ivy": _ivy(),
    "scythe": _scythe(),
    "powder-horn": _powder_horn(),
}
