"""Charms that change a flight, or what it does to the orb that it hits."""

from charms.motifs import chrome, glow, orb
from charms.parts import (
    AQUA,
    BLUE,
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
    at,
    enamel,
    gold,
    ink,
    inlay,
    placed,
    silver,
)
from charms.shapes import (
    arc,
    arrowhead,
    box,
    disc,
    eye,
    fill,
    flipped,
    line,
    mirrored,
    oval,
    pierced,
    ribbon,
    soft,
    spiral,
    taper,
    twinkle,
    wash,
)
from vector import path, star, stroke, ticks


def _needle() -> Emblem:
    shaft = pierced("M0 58C-4 36-9-14-9-42A9 11 0 0 1 9-42C9-14 4 36 0 58Z" + oval(0, -36, 3.6, 10))
    return [
        enamel(stroke("M22-27C0-46-38-42-36-20C-34 0-2-8 14 4C32 18 20 34 6 36", 6), RED, 3),
        *placed([silver(shaft, 5)], 0, 1, 38),
        enamel(stroke("M22-27C32-20 38-12 38 0", 6), RED, 3),
    ]


def _harpoon() -> Emblem:
    head = "M0-58C12-46 22-30 25-10L10-23L17 4L5-4V10H-5V-4L-17 4L-10-23L-25-10C-22-30-12-46 0-58Z"
    spear = [
        enamel(box(-5.5, 0, 5.5, 58, 3), "#F0B060", 4),
        silver(path(head), 4, fill("M0-58L28-10L18 6L0-4Z", "#304070", 0.25)),
        gold(box(-8, 7, 8, 14)),
    ]
    sea = path("M-44 14Q-32 24-22 12Q-11 26 0 14Q11 26 22 12Q32 24 44 14C38 32 20 44 0 52C-20 44-38 32-44 14Z")
    foam = wash((0, 12), (0, 50), AQUA, BLUE) + stroke("M-22 32Q-14 35-8 31", 2.5, WHITE)
    return [enamel(sea, AQUA, 4, foam), *placed(spear, -4, -5, -35, 0.92)]


def _chameleon() -> Emblem:
    body = path("M-34 8C-38-26-10-38 10-26L14-38C32-34 44-20 46-6C38 2 24 2 16-2C6 10-10 10-22 6Z")
    tail = path(ribbon(spiral(-14, 21, 27, 4, -48, -560), (15, 10, 7, 5, 4)))
    skin = wash((26, -24), (-22, 40), LIME, LIME, YELLOW, ORANGE, PINK)
    stripes = stroke("M-22-24Q-14-16-14-6M-8-30Q0-20-1-10", 3.5, "#18A050", 0.7)
    return [
        gold(stroke("M0 20L40 15", 5.5)),
        enamel(
            body + tail + stroke("M8 0L13 8L10 16M22-2L28 6L27 14", 6),
            LIME,
            6,
            skin + stripes + line("M45-7Q36-4 28-8"),
        ),
        enamel(disc(27, -19, 7.5), YELLOW, 3, eye(28, -19, 4)),
    ]


def _changeling() -> Emblem:
    swoop = taper((-18, -33), (12, -48), (29, -18), 3, 9, 10) + arrowhead(30, -14, 165, 13)
    return [
        gold(swoop, 4),
        silver(at(swoop, 0, -2, 180), 4),
        orb(-20, -16, 18, RED),
        orb(20, 14, 18, LIME),
    ]


def _gemini() -> Emblem:
    twin = soft(star(23, -17, 23, 11, 5, 12), 1)
    trail = taper((22, -12), (18, 22), (0, 46), 20, 11, 1)
    return [
        enamel(mirrored(trail), AQUA, 4, wash((0, 0), (0, 46), ICE, AQUA)),
        gold(flipped(twin), 8),
        silver(twin, 8),
    ]


def _trident() -> Emblem:
    tine = path("M0 21C24 21 36 10 35-17L45-14L31-44L17-14L24-17C24 2 16 9 0 9Z")
    return [
        gold(mirrored(tine) + path("M0-52L14-22L5.5-25V44L0 52L-5.5 44V-25L-14-22Z"), 5),
        inlay(path("M0 3L9 15L0 27L-9 15Z"), AQUA, 4),
    ]


def _pinball() -> Emblem:
    flipper = disc(32, 10, 10) + disc(9, 33, 5) + path("M25 3L39 17L12 37L5 30Z")
    return [
        enamel(stroke(ticks(0, -18, 30, 39, (-95, -62, 62, 95)), 5), YELLOW, 2),
        inlay(mirrored(flipper), RED, 5, mirrored(disc(32, 10, 4, IVORY))),
        chrome(0, -18, 24, "#E0ECFC", "#7084B0"),
    ]


def _mole() -> Emblem:
    head = "M-34 30C-38 0-28-26-4-26C12-26 18-16 38-14L39-5C30 2 18 4 16 12L20 30Z"
    face = fill("M14-20L42-16V0L14 8Q6-6 14-20Z", "#F0D0C8") + eye(5, -10, 3.2) + line("M14-1Q22 2 29-2")
    claws = "".join(taper((x, 14), (x + 1, 23), (x, 32), 7, 6, 1) for x in (-7, 0, 7))
    paw = path(oval(0, 14, 11, 8)) + claws
    helmet = path("M-25 0C-25-26 21-26 21 0Z") + box(-29, -3, 29, 3, 3)
    return [
        enamel(path(head), "#9888A4", 12, face),
        enamel(disc(39, -11, 7), PINK, 6),
        *placed([gold(helmet, 7), inlay(disc(15, -11, 6), WHITE, 4)], -9, -23, -14),
        enamel(path("M-40 28Q-36 18-26 21Q-12 14 0 20Q12 14 26 21Q36 18 40 28Q24 44 0 50Q-24 44-40 28Z"), "#C07030", 6),
        enamel(at(paw, -22, 2, 10) + at(paw, 15, 3, -16), "#FFB4BC", 3),
    ]


def _skylight() -> Emblem:
    panes = "M-40-2A40 40 0 0 1 40-2Z"
    bars = stroke(panes + ticks(0, -2, 15, 40, (-45, 0, 45)) + arc(0, -2, 15, -90, 90), 4.5)
    beams = mirrored(path("M14 0H29L36 22L19 32Z")) + path("M-7 0H7L11 38L0 45L-11 38Z")
    return [
        glow(0, 10, 44, YELLOW, 0.4),
        enamel(beams, YELLOW, 2, wash((0, 4), (0, 44), WHITE, "#FFF088", YELLOW)),
        enamel(path(panes), ICE, 2, wash((0, -42), (0, -4), AQUA, ICE) + disc(0, -2, 15, YELLOW)),
        gold(bars + box(-45, -4, 45, 5, 3)),
    ]


def _high_note() -> Emblem:
    heads = at(path(oval(0, 0, 14, 10.5)), -20, 26, -22) + at(path(oval(0, 0, 14, 10.5)), 18, 18, -22)
    return [gold(heads + soft("M-12 24V-30L30-40V16H26V-24L-8-16V24Z", 1.5), 6), ink(twinkle(-30, -28, 13))]


def _comet() -> Emblem:
    tail = "M-27 4C-14-16 0-30 18-44L12-26L44-44L28-14L44-20C32 2 16 18 0 31Z"
    streak = fill("M-20 8L30-30L-2 25Z", WHITE, 0.9)
    return [
        inlay(path(tail), AQUA, 3, wash((-10, 14), (40, -40), ICE, AQUA, VIOLET) + streak),
        glow(-14, 18, 34, ICE),
        gold(soft(star(-14, 18, 25, 12.5, 5, -24), 1), 9),
    ]


EMBLEMS = {
    "needle": _needle(),
    "harpoon": _harpoon(),
    "chameleon": _chameleon(),
    "changeling": _changeling(),
    "gemini": _gemini(),
    "trident": _trident(),
    "pinball": _pinball(),
    "mole": _mole(),
    "skylight": _skylight(),
    "high-note": _high_note(),
    "comet": _comet(),
}
