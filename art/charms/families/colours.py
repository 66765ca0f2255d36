"""Charms for one colour each. Their setting is grey, so that the colour is the emblem's alone."""

from charms.motifs import glow
from charms.parts import (
    BLUE,
    DARK,
    GREEN,
    ICE,
    IVORY,
    LIME,
    ORANGE,
    RED,
    YELLOW,
    Emblem,
    enamel,
    gold,
    inlay,
    placed,
    silver,
)
from charms.shapes import box, disc, fill, line, mirrored, wash
from vector import path, star, stroke


def _green_brush() -> Emblem:
    bristles = (
        "M-19 8H19V34a4.5 4.5 0 0 1-9 0a3 3 0 0 0-6 0V48a5.5 5.5 0 0 1-11 0V38a2.5 2.5 0 0 0-5 0a3.5 3.5 0 0 1-7 0Z"
    )
    tuft = wash((0, 12), (0, 24), IVORY, LIME, GREEN) + line("M-12 10V20M-4 10V24M4 10V20M12 10V24", 1.2, 0.3)
    handle = "M-23-8C-23-20-6-16-6-26C-12-46-8-52 0-52C8-52 12-46 6-26C6-16 23-20 23-8Z"
    return [
        glow(0, 6, 52, GREEN, 0.6),
        inlay(path(handle), GREEN, 4, disc(0, -43, 3, DARK)),
        enamel(f'<g transform="scale(1.3 1)">{path(bristles)}</g>', GREEN, 4, tuft),
        gold(box(-27, -9, 27, 7, 3), 4, line("M-26-1H26", 1.4, 0.35)),
    ]


def _ember() -> Emblem:
    flame = (
        "M2-50C4-30 22-26 22-8C27-11 29-16 29-22C46 6 32 42 0 42C-32 42-42 10-26-16C-24-10-21-7-18-6C-22-26-10-40 2-50Z"
    )
    heart = fill("M0-18C4-4 20 4 20 20C20 42-20 42-20 20C-20 14-17 10-14 6L-9 12C-10 0-6-10 0-18Z", ORANGE)
    return [
        glow(0, 6, 52, RED, 0.6),
        inlay(path(flame), RED, 6, heart + fill("M0 8C14 22 12 36 0 36C-12 36-12 22 0 8Z", YELLOW)),
    ]


def _blue_arrow() -> Emblem:
    vanes = mirrored(path("M2 12L18 24V48L2 36Z"))
    return [
        glow(0, 0, 50, BLUE, 0.6),
        *placed(
            [
                inlay(vanes, BLUE, 3, mirrored(stroke("M2 24L18 36", 2.5, ICE))),
                silver(box(-4, -24, 4, 44, 3)),
                inlay(path("M0-54L25-8L0-17L-25-8Z"), BLUE, 3, fill("M0-54L-25-8L0-17Z", "#78C0FF")),
            ],
            0,
            0,
            45,
        ),
    ]


def _sunbeam() -> Emblem:
    rays = path(star(0, 0, 41, 22, 12)) + path("M-56 0L0-14L56 0L0 14Z")
    face = mirrored(stroke("M5-4Q9-8 13-4", 2.4, "#A05000")) + stroke("M-9 7Q0 15 9 7", 2.4, "#A05000")
    return [glow(0, 0, 54, YELLOW, 0.6), gold(rays), enamel(disc(0, 0, 23), YELLOW, 9, face)]


EMBLEMS = {
    "green-brush": _green_brush(),
    "ember": _ember(),
    "blue-arrow": _blue_arrow(),
    "sunbeam": _sunbeam(),
}
