"""Charms that follow a match."""

from charms.motifs import CLOUD, burst, glow
from charms.parts import AQUA, IVORY, ORANGE, RED, WHITE, YELLOW, Emblem, at, enamel, gold, ink, inlay, placed
from charms.shapes import box, fill, line, ribbon, spiral, twinkle, wash
from vector import path, polar, stroke, through


def _lightning() -> Emblem:
    bolt = "M-6-46H24L8-13H31L-16 52L-4 8H-28Z"
    return [
        glow(0, 0, 50, AQUA, 0.55),
        inlay(path(bolt), YELLOW, 5, wash((0, -40), (0, 50), "#FFF8A0", YELLOW, ORANGE)),
    ]


def _firecracker() -> Emblem:
    bands = fill("M-20-14L20-24V-15L-20-5ZM-20 6L20-4V5L-20 15ZM-20 26L20 16V25L-20 35Z", IVORY)
    stick = [
        enamel(stroke("M0-22Q0-34 8-38", 4), IVORY, 2),
        enamel(box(-16, -20, 16, 38), RED, 9, bands),
        gold(box(-18, -25, 18, -17) + box(-18, 33, 18, 41)),
    ]
    return [glow(28, -24, 30, YELLOW), *placed(stick, -7, 6, 36), burst(27, -25, 21)]


def _fossil() -> Emblem:
    def coil(degrees: float) -> float:
        return float(46 * 0.52 ** (degrees / 360))

    ribs = "".join(
        through([polar(0, 0, coil(a + 360), 215 - a), polar(0, 0, coil(a), 209 - a)]) for a in range(18, 800, 22)
    )
    seam = through(spiral(0, 0, coil(360), coil(1300), 215, -940))
    whorl = through(spiral(0, 0, coil(0), coil(360), 215, -360)) + "Z"
    marks = wash((-30, -30), (30, 40), IVORY, "#F0B868") + line(ribs, 1.8, 0.4) + stroke(seam, 2.8, "#60301C")
    return placed([inlay(path(whorl), IVORY, 9, marks)], -4, -8, 0, 1.14)


def _dewdrop() -> Emblem:
    drop = "M0-48C9-28 31-12 31 10A31 31 0 0 1-31 10C-31-12-9-28 0-48Z"
    shine = stroke("M-21 8Q-21-6-11-17", 5, "#FFFFFF") + fill(
        ribbon(spiral(0, 10, 22, 22, 90, 130), (1, 7, 7, 1)), WHITE, 0.9
    )
    return [
        inlay(path(drop), AQUA, 14, wash((0, -30), (0, 40), "#38A8F8", AQUA, "#90F8E8", "#FFD0F0") + shine),
        ink(twinkle(24, -24, 13)),
    ]


def _thunderhead() -> Emblem:
    bolt = path("M-5 0H10L4 14H14L-8 42L-3 22H-12Z")
    return [
        gold(at(bolt, -24, 2, 14, 0.8) + at(bolt, 25, 2, -8, 0.8), 2),
        inlay(at(path(CLOUD), 0, -13, 0, 1.05), "#98A8D0", 10, wash((0, -44), (0, 10), "#E0E8FC", "#6878A8")),
        enamel(at(bolt, 0, -6, 0, 1.35), YELLOW, 3),
    ]


EMBLEMS = {
    "lightning": _lightning(),
    "firecracker": _firecracker(),
    "fossil": _fossil(),
    "dewdrop": _dewdrop(),
    "thunderhead": _thunderhead(),
}
