"""The eyes, brows, mouth and signs that show a mood on any head."""

import math
from dataclasses import dataclass
from enum import Enum

from rivals.shapes import INK, both, drawn, ink
from vector import circle, star, stroke, through
from voyage.keeper.part import Part, feather, fill, moved, oval


class Mood(Enum):
    """In the order of a strip's cells. The values are the degrees by which the head tilts and the ears droop."""

    CALM = (0, 0)
    SLY = (-4, 2)
    STRUCK = (5, 10)
    WORRIED = (0, 17)
    BEATEN = (-7, 34)
    JOYFUL = (3, 0)

    def __init__(self, tilt: int, droop: int) -> None:
        self.tilt, self.droop = tilt, droop


@dataclass(frozen=True)
class Eyes:
    x: float
    y: float
    size: float
    iris: str
    brow: str
    # At rest: the upper lid's height in px from the eye's centre, and how steeply it falls towards the nose.
    lid: float = -40
    slant: float = 0
    pupil_width: float = 1
    lashes: bool = False
    shut: str = INK
    brow_width: float = 5.5


def _open(eyes: Eyes, mood: Mood, side: int) -> list[Part]:
    lid, slant, x, y, iris = {
        Mood.CALM: (eyes.lid, eyes.slant, -3, 1, 20),
        Mood.SLY: (-5 - 3 * side, 0.3, -9 * side, 4, 18),
        Mood.STRUCK: (-50, 0, -2, 0, 9),
        Mood.WORRIED: (-25, -0.42, -4, 0, 13),
    }[mood]
    rim = [(27 * math.cos(i * math.tau / 48), 30 * math.sin(i * math.tau / 48)) for i in range(49)]
    edge = [(u, max(v, lid - slant * u + 0.005 * u * u)) for u, v in rim]
    opening, top = through(edge) + "Z", through(edge[24:])
    ball = (
        fill(circle(x, y, iris + 1.5), INK)
        + fill(circle(x, y + 0.5, iris - 0.5), eyes.iris)
        + fill(oval(x, y + 0.62 * iris, 0.62 * iris, 0.3 * iris), "#FFFFFF", 0.45)
        + fill(oval(x, y - 1, 0.66 * iris * eyes.pupil_width, 0.7 * iris), "#100818")
        + stroke(top, 15, "#403070", 0.25)
    )
    high = max(y - 0.36 * iris, lid + 10)
    glints = circle(x - 0.36 * iris * side, high, 0.27 * iris) + circle(x + 0.4 * iris * side, y + 0.36 * iris, 2.2)
    u, v = edge[45]
    lash = fill(f"M{u - 10} {v - 6}Q{u + 6} {v - 2} {u + 19} {v - 13}Q{u + 15} {v + 7} {u} {v + 12}Z", INK)
    return [
        ink(opening, "#FFFDF6", ball + fill(glints, "#FFFFFF")),
        drawn(stroke(opening, 3.5, INK) + stroke(top, 6.5, INK) + (lash if eyes.lashes else "")),
    ]


def _eye(eyes: Eyes, mood: Mood, side: int) -> list[Part]:
    """The nose is towards negative x."""
    if mood is Mood.JOYFUL:
        return [drawn(stroke("M-22 9C-16-21 16-21 22 9", 11, eyes.shut))]
    if mood is Mood.BEATEN:
        return [drawn(stroke("M-17-15L17 19M17-15L-17 19", 11, eyes.shut))]
    if mood is Mood.STRUCK and side < 0:
        return [drawn(stroke("M19-17L-19 4L21 16", 11, eyes.shut))]
    return _open(eyes, mood, side)


def _brow(eyes: Eyes, mood: Mood, side: int) -> Part:
    rest = max(eyes.lid, -28) - 16
    inner, outer, bend = {
        Mood.CALM: (rest + 18 * eyes.slant, rest + 3 - 22 * eyes.slant, -4),
        Mood.SLY: (-34, -43, -9) if side > 0 else (-13, -33, -1),
        Mood.STRUCK: (-50, -42, -7) if side > 0 else (-18, -38, 2),
        Mood.WORRIED: (-54, -30, 4),
        Mood.BEATEN: (-42, -26, 3),
        Mood.JOYFUL: (-38, -32, -7),
    }[mood]
    return Part(feather((-22, inner), (26, outer), eyes.brow_width, bend, 0.7), eyes.brow, 2.5, shadow=0.3)


def gaze(eyes: Eyes, mood: Mood) -> list[Part]:
    return [
        part
        for side in (1, -1)
        for part in moved(
            [*_eye(eyes, mood, side), _brow(eyes, mood, side)],
            f"scale({side} 1) translate({eyes.x} {eyes.y}) scale({eyes.size})",
        )
    ]


def _gape(outline: str, inside: str) -> list[Part]:
    return [ink(outline, "#5C1030", inside), drawn(stroke(outline, 5, INK))]


def _teeth(outline: str, gaps: str) -> list[Part]:
    return _gape(outline, fill(outline, "#FFFDF6") + stroke(gaps, 2.4, "#705878"))


def mouth(mood: Mood, y: float, size: float, rest: list[Part], fangs: bool = False) -> list[Part]:
    """`rest` is the head's own calm mouth."""
    points = fill(both("M10,-8L26,-8L18,17Z"), "#FFFDF6") if fangs else ""
    lolling = "M2 7Q15 5 26 13C32 42 0 44 2 7Z"
    shapes = {
        Mood.CALM: rest,
        Mood.SLY: _teeth(
            "M-30 4Q10 10 43-13C40 26-6 36-30 4Z",
            "M-22 8L-12 20L-3 7L8 22L16 3L28 14L33-6" if fangs else "M-10 0V30M7 0V30M24-6V30",
        ),
        Mood.STRUCK: _gape(
            "M-25 6C-22-9 20-10 25 2L30 27Q30 38 16 35Q0 31-16 37Q-31 40-29 27Z",
            fill(oval(0, 36, 20, 14), "#FF7088") + (points or fill("M-30-10H30V6H-30Z", "#FFFDF6")),
        ),
        Mood.WORRIED: _teeth(
            "M-30 7Q0-5 30 7C40 14 35 30 24 26Q0 18-24 26C-35 30-40 14-30 7Z", "M-16 0V30M0 0V30M16 0V30"
        ),
        Mood.BEATEN: [
            Part(lolling, "#FF7894", 4, stroke("M14 10L15 24", 2.5, "#B03058") + stroke(lolling, 5, INK)),
            drawn(stroke("M-29 18Q0-5 30 15", 7.5, INK)),
        ],
        Mood.JOYFUL: _gape("M-37-5Q0 6 37-5C36 52-36 52-37-5Z", fill(oval(0, 34, 21, 15), "#FF7088") + points),
    }
    return moved(shapes[mood], f"translate(0 {y}) scale({size})")


def signs(mood: Mood) -> list[Part]:
    """What hangs in the air about the head."""
    if mood is Mood.STRUCK:
        core = fill(star(-80, -56, 24, 12, 7, 10), "#FFF4A0")
        return [Part(star(-80, -56, 42, 22, 7, 10), "#FF4C30", 2, core)]
    if mood is Mood.WORRIED:
        glint = fill(oval(-3, 3, 2, 3.5), "#FFFFFF")
        drop = Part("M0-15C4-6 9-1 9 5A9 9 0 0 1-9 5C-9-1-4-6 0-15Z", "#50C8FF", 5, glint, finish="glossy", shadow=0.9)
        return moved([drop], "translate(88 -30) scale(2.4)") + moved([drop], "translate(-92 22) scale(1.5)")
    if mood is Mood.BEATEN:
        pad = fill("M-10-12H10V12H-10Z", "#E09C78")
        plaster = Part("M-22-11H22a11 11 0 0 1 0 22H-22a11 11 0 0 1 0-22Z", "#FFE0BC", 2.5, pad, shadow=0.8)
        return moved([plaster], "translate(14 -52) rotate(-20)")
    if mood is Mood.JOYFUL:
        places = ((-101, -22, 24), (102, -34, 19), (92, 92, 21))
        return [Part(star(x, y, r, 0.38 * r, 4), "#FFF078", 1.5, shadow=0.7) for x, y, r in places]
    return []
