"""Charms for shots off a mirror."""

from charms.motifs import CLOUD, glow, orb
from charms.parts import BLUE, ICE, ORANGE, PINK, WHITE, YELLOW, Emblem, at, enamel, gold, ink, inlay, placed, silver
from charms.shapes import arc, box, disc, fading, fill, mirrored, oval, soft, taper, twinkle, wash
from vector import circle, path, star, stroke


def _looking_glass() -> Emblem:
    frame = path(oval(0, -15, 34, 34)) + path("M-9 14H9L4 26L7 44H-7L-4 26Z") + disc(0, 45, 7) + disc(0, -49, 6)
    shine = stroke("M-22-8L10-42", 9, "#FFFFFF") + stroke("M-12 4L20-30", 4, "#FFFFFF")
    return placed(
        [
            gold(frame + mirrored(disc(34, -15, 5) + disc(11, 16, 5)), 4),
            enamel(path(oval(0, -15, 26, 26)), ICE, 2, wash((-16, -36), (16, 6), ICE, "#88A8F8", PINK) + shine),
        ],
        0,
        -2,
    )


def _burning_glass() -> Emblem:
    flame = "M0-22C2-12 14-8 14 4A14 14 0 0 1-14 4C-14-2-11-6-8-9L-5-4C-6-12-4-17 0-22Z"
    return [
        ink(fading("M-30-4L14-26L22 38Z", (-8, -14), (22, 38), "#FFF080A0", "#FFF8C0")),
        enamel(stroke("M-24 8L-38 36", 10), "#C84830", 5),
        gold(stroke(circle(-10, -19, 24), 7) + stroke("M-21 3L-25 10", 11), 4),
        enamel(disc(-10, -19, 20), ICE, 8, stroke(arc(-10, -19, 13, -90, -10), 4, "#FFFFFF")),
        *placed([enamel(path(flame), ORANGE, 4, fill("M0-4C10 6 8 15 0 15C-8 15-8 6 0-4Z", YELLOW))], 24, 24, 0, 1.25),
    ]


def _quicksilver() -> Emblem:
    flask = "M-9-38H9V-14L33 30Q37 42 24 42H-24Q-37 42-33 30L-9-14Z"
    wing = path("M12-10C20-28 34-34 50-36Q48-26 40-23L46-22Q42-13 33-12L38-9Q30 0 18 0Z")
    return [
        gold(mirrored(wing)),
        enamel(path(flask), "#58B8C0", 3, stroke("M-4-32V-14L-12 2", 2.5, WHITE)),
        silver(path("M-17 8Q-8 2 0 8T18 9L29 31Q32 38 23 38H-23Q-32 38-29 31Z") + disc(2, -5, 5), 10),
        gold(box(-12, -44, 12, -35, 4), 4),
    ]


def _silver_lining() -> Emblem:
    return [
        glow(8, -16, 46, WHITE, 0.5),
        gold(path(star(10, -16, 33, 21, 12)), 3),
        enamel(disc(10, -16, 18), YELLOW, 8),
        silver(at(soft(CLOUD, 3), 0, 19, 0, 1.04), 4),
        enamel(at(path(CLOUD), 0, 19, 0, 0.84), "#7C90C8", 8),
        ink(twinkle(-27, 0, 13)),
    ]


def _trampoline() -> Emblem:
    bounce = taper((-38, -22), (-14, -20), (-4, 21), 1, 6, 7) + taper((-4, 21), (0, -4), (12, -16), 7, 7, 7)
    return [
        silver(mirrored(stroke("M35 24V42H20V32", 5.5))),
        inlay(path(oval(0, 19, 44, 16)), BLUE, 4),
        enamel(path(oval(0, 18, 32, 9)), "#283060", 2),
        enamel(bounce, WHITE, 3),
        orb(15, -24, 18, ORANGE),
    ]


EMBLEMS = {
    "looking-glass": _looking_glass(),
    "burning-glass": _burning_glass(),
    "quicksilver": _quicksilver(),
    "silver-lining": _silver_lining(),
    "trampoline": _trampoline(),
}
