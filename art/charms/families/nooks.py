"""Charms for shots that nestle among other orbs."""

from charms.motifs import burst, glow
from charms.parts import AQUA, BLUE, LIME, ORANGE, RED, WHITE, YELLOW, Emblem, at, enamel, gold, inlay, placed, silver
from charms.shapes import arc, box, eye, fill, line, mirrored, oval, soft
from vector import path, stroke


def _keystone() -> Emblem:
    def block(start: float, end: float) -> str:
        return path(arc(0, 12, 42, start, end) + "L" + arc(0, 12, 19, end, start)[1:] + "Z")

    return [
        enamel(mirrored(block(18, 53) + block(57, 90) + box(18, 14.5, 43, 32, 1)), "#E0E4F0", 3),
        gold(soft("M-19-46H19L9-2H-9Z", 1), 5),
        inlay(path("M0-39L8-28L0-15L-8-28Z"), AQUA, 4),
        burst(0, 27, 16),
    ]


def _cuckoo() -> Emblem:
    bird = "M-22 2L-10 2C-8-2-6-3-4-4C-4-22 20-22 20-5C20 9 12 18-2 18C-12 18-20 12-22 2Z"
    face = eye(11, -7, 3.4) + fill("M-12 6Q0 1 9 7Q1 19-12 6Z", BLUE)
    return [
        gold(mirrored(stroke("M11 26V36", 3) + path(oval(11, 41, 5.5, 8))), 4),
        enamel(path("M0-44L31-18V29H-31V-18Z"), "#FFDCA0", 4, fill("M-22 24V-4A22 22 0 0 1 22-4V24Z", "#381830")),
        inlay(soft("M0-50L39-22L34-15L0-39L-34-15L-39-22Z", 1), RED, 3),
        gold(box(-35, 23, 35, 30)),
        enamel(path("M12-8L33-10L19-1L30 6L12 4Z"), YELLOW, 2),
        enamel(at(path(bird), -4, 4), AQUA, 7, at(face, -4, 4)),
    ]


def _peacemaker() -> Emblem:
    dove = (
        "M36-12L27-4C26 18 10 28-10 26L-26 42Q-40 34-44 18L-20 12"
        "Q-34 4-33-4L-28-4Q-40-14-38-22L-32-20Q-40-32-35-42C-18-34-2-26 4-10C8-26 26-26 30-16Z"
    )
    leaf = path("M0 0Q-7-8 0-18Q7-8 0 0Z")
    return [
        enamel(path("M-10-16C-12-30-6-40 2-48C10-36 12-24 8-10Z"), "#C8D8F8"),
        enamel(
            stroke("M35-12Q42 2 36 18", 2.5)
            + at(leaf, 36, 14, 190)
            + at(leaf, 39, 2, 140, 0.9)
            + at(leaf, 37, -8, 50, 0.9),
            LIME,
            2,
        ),
        inlay(
            path(dove),
            WHITE,
            7,
            eye(21, -13, 2.6) + fill("M29-18L40-12L27-5Z", ORANGE) + line("M-28-4L-12 2M-32-20L-12-8", 1.5, 0.25),
        ),
    ]


def _wedge() -> Emblem:
    half = soft("M0 0V-18L5-26L3-34L7-46H27V0Z", 1.5)
    grain = line("M11-38V-8M19-42V-18M19-11V-4", 1.6, 0.3)
    log = enamel(mirrored(at(half, 3, 36, 24)), "#F0B060", 4, mirrored(at(grain, 3, 36, 24)))
    return [
        glow(0, 14, 30, YELLOW, 1),
        *placed([log], 0, -5, 0, 0.92),
        silver(soft("M-21-37H21L0 20Z", 1), 3, fill("M0-38H24L0 24Z", "#304070", 0.3)),
        inlay(box(-22, -44, 22, -35, 3), AQUA, 4),
    ]


def _second_wind() -> Emblem:
    return [
        enamel(stroke("M-38-12H2C22-12 22-38 4-38C-5-38-9-31-8-27", 9), WHITE, 4),
        enamel(stroke("M-34 18H-2C16 18 16 41 1 41C-5 41-9 37-9 33", 9), AQUA, 4),
        gold(stroke("M-46 3H30C50 3 50-21 35-21C30-21 28-18 27-15", 9), 4),
    ]


EMBLEMS = {
    "keystone": _keystone(),
    "cuckoo": _cuckoo(),
    "peacemaker": _peacemaker(),
    "wedge": _wedge(),
    "second-wind": _second_wind(),
}
