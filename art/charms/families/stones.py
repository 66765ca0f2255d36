"""Charms for boards with stone in the way."""

from charms.motifs import burst, glow
from charms.parts import (
    AQUA,
    BLUE,
    DARK,
    ICE,
    STONE,
    WHITE,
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
from charms.shapes import box, disc, fill, line, mirrored, oval, soft, taper, twinkle, wash
from vector import path, polar, stroke


def _chisel() -> Emblem:
    edge = fill("M-14-52H14V-38H-14Z", "#FFFFFF") + fill("M2-38H14V8H2Z", "#304070", 0.25) + line("M-14-38H14", 1.2)
    chisel = [
        silver(path("M-12-48H12L9-10L4-3V8H-4V-3L-9-10Z"), 2, edge),
        enamel(soft("M-6 10H6L8 42H-8Z"), AQUA, 5),
        gold(box(-9, 3, 9, 11) + box(-11, 41, 11, 48)),
    ]
    mallet = [
        enamel(box(-5, -30, 5, 48, 4), "#F0B060", 4),
        enamel(box(-23, -45, 23, -19, 5), "#F8C880", 7),
        gold(mirrored(box(13, -46, 18, -18)), 2),
    ]
    return [*placed(mallet, 1, 2, -44), *placed(chisel, 2, 0, 44)]


def _ghost() -> Emblem:
    sheet = (
        "M0-44C20-44 28-28 28-12Q36-10 44-16Q44 2 30 8Q30 26 36 38Q24 44 17 34Q8 50-1 36Q-12 48-18 34Q-26 42-35 38"
        "Q-29 24-30 8Q-44 2-44-16Q-36-10-28-12C-28-28-20-44 0-44Z"
    )
    face = mirrored(fill(oval(11, -17, 5.5, 8), DARK) + disc(10, -20, 1.8, WHITE)) + fill(oval(0, 3, 5, 7), DARK)
    return placed([inlay(path(sheet), WHITE, 10, wash((0, 0), (0, 46), WHITE, "#A8E0FF") + face)], scale=0.93)


def _flint() -> Emblem:
    facets = (
        fill("M0-46L-17-22L-4-14L-27 4L-4 10L-22 30L0 40L4 14L-2-2L4-20Z", "#FFFFFF", 0.6)
        + fill("M4-20L18-20L27 6L4 14L10 0ZM4 14L22 30L0 40Z", DARK, 0.35)
        + line("M0-46L4-20L-2-2L4 14L0 40", 1.2, 0.4)
    )
    blade = soft("M0-44L11-32L17-19L23-8L26 8L22 28L0 38L-22 28L-26 6L-22-8L-17-21L-9-33Z", 1)
    return [
        glow(20, -14, 40, YELLOW),
        *placed([enamel(blade, "#90A8D8", 2, facets)], -13, 4, -16),
        burst(20, -14, 28, 7),
        ink(twinkle(30, 24, 10, YELLOW)),
    ]


def _tremor() -> Emblem:
    left = "M-5-38L-26-32L-36-8L-33 24L-16 36L-4 36L-10 18L1 4L-12-12Z"
    right = "M3-38L22-34L36-12L34 20L20 36L4 36L-2 18L9 4L-4-12Z"
    facets = fill("M-40-8L-26-36H24L34-16L16-20L-20-14Z", WHITE, 0.4) + fill(
        "M-40 20L-18 22L20 20L38 4V40H-40Z", DARK, 0.25
    )
    return [
        glow(0, 0, 40, YELLOW, 1),
        enamel(at(soft(left, 1), -4, 0, -5) + at(soft(right, 1), 4, 0, 5), STONE, 3, facets),
        gold(mirrored(stroke("M45-17L50-8L45 0L50 8L45 17", 4)), 2),
    ]


def _skipping_stone() -> Emblem:
    water = "M-42 18Q-31 28-21 18Q-10 28 0 18Q10 28 21 18Q31 28 42 18L26 45H-26Z"
    splash = "".join(
        taper(polar(-22, 22, 6, a), polar(-22, 22, 14, a), polar(-22, 22, 21, a), 1, 6)
        + disc(*polar(-22, 22, 21, a), 3)
        for a in (-52, -14)
    )
    pebble = soft("M-26 0L-16-11L10-13L27-4L24 7L4 13L-19 10Z", 2)
    top = fill("M-30 0L-16-15L12-16L30-5L8 3L-14 4Z", WHITE, 0.6)
    return [
        enamel(splash, ICE, 3),
        enamel(path(water), AQUA, 4, wash((0, 18), (0, 46), AQUA, BLUE) + stroke("M-18 34H-4M6 37H16", 2.5, WHITE)),
        enamel(disc(-12, 12, 3) + disc(-5, 3, 4), WHITE, 3),
        *placed([enamel(pebble, "#A8B4CC", 3, top)], 7, -21, -14, 1.08),
    ]


EMBLEMS = {
    "chisel": _chisel(),
    "ghost": _ghost(),
    "flint": _flint(),
    "tremor": _tremor(),
    "skipping-stone": _skipping_stone(),
}
