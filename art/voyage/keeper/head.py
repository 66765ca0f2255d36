"""The owl's head, about its own centre. The features slide over it to make it turn."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from vector import Point, circle, stroke
from voyage.keeper.part import Part, feather, fill, moved, oval
from voyage.keeper.plumage import BUFF, CREAM, INK, RUSSET, TAWNY, UMBER, Plumage, down
from voyage.keeper.poses import Pose

SKULL = (
    "M0-59C42-59 71-38 75-2Q77 10 83 18L76 18Q77 26 81 32L71 30C60 50 34 57 0 57"
    "C-34 57-60 50-71 30L-81 32Q-77 26-76 18L-83 18Q-77 10-75-2C-71-38-42-59 0-59Z"
)
EYE = 25
# The inner circle is wound against the outer, which makes it a hole.
RIM = circle(0, 0, EYE + 4.5) + "M-24 0a24 24 0 1 1 48 0a24 24 0 1 1-48 0Z"


# The x and the half width of the disc about each eye, the right one first.
Discs = list[tuple[float, float]]


def round_mask(discs: Discs, nose: float) -> str:
    return "".join(oval(x, 2, width, 40) for x, width in discs) + oval(nose, 26, 36, 22)


@dataclass(frozen=True)
class Eyes:
    ball: str = "#FFFFFF"
    # The iris's edge, its body and the gleam at its foot.
    iris: tuple[str, str, str] = ("#5A2408", "#E88A14", "#FFD860")
    size: float = 1
    # The width of the dark line round each.
    liner: float = 0
    # How far down a watching eye its lid comes, from -25 to 25: by the beak and by the cheek.
    lid: tuple[float, float] | None = None
    lid_color: str = BUFF
    spectacles: bool = False


@dataclass(frozen=True)
class Breed:
    plumage: Plumage = field(default_factory=Plumage)
    eyes: Eyes = Eyes(spectacles=True)
    skull: str = SKULL
    # SVG on the skull.
    flecks: str = ""
    # The tip, width and colour of each feather of an ear tuft.
    tufts: tuple[tuple[Point, float, str], ...] = (
        ((31, -10), 8, RUSSET),
        ((29, -27), 9, RUSSET),
        ((17, -42), 11, TAWNY),
    )
    mask: Callable[[Discs, float], str] = round_mask
    mask_color: str = CREAM
    # The colour of a border round the mask.
    ruff: str | None = None
    brow_color: str = UMBER
    brow_width: float = 4
    # The root, tip and bend of a watching brow.
    brow: tuple[Point, Point, float] = ((-14, -39), (22, -30), -4)
    grins: bool = False
    # The body's width, where the tawny owl's is 1.
    girth: float = 1


def _tufts(breed: Breed, pose: Pose) -> list[Part]:
    tuft = [
        Part(
            feather((-4, 10), tip, width, 5, 1),
            color,
            4,
            texture=down(-4, 14, 8, 44, 120, breed.plumage.sheen, 0.3),
            shadow=0.3,
        )
        for tip, width, color in breed.tufts
    ]
    return [
        part
        for side in (1, -1)
        for part in moved(tuft, f"translate({side * 50 - 5 * pose.turn} -38) scale({side} 1) rotate({pose.droop})")
    ]


def _lid(inner: float, outer: float, color: str) -> Part:
    reach = EYE + 4
    left, right = (math.sqrt(reach**2 - y**2) for y in (inner, outer))
    lash = f"M{right} {outer}Q0 {(inner + outer) / 2 - 4} {-left} {inner}"
    return Part(f"{lash}A{reach} {reach} 0 0 1 {right} {outer}Z", color, 2, stroke(lash, 7, INK), shadow=0.3)


def _eye(breed: Breed, pose: Pose, side: int) -> list[Part]:
    eyes = breed.eyes
    edge, body, gleam = eyes.iris
    if pose.mood == "cheer":
        return [Part("M-18 7C-15-17 15-17 18 7Q16 11 12 7C7-6-7-6-12 7Q-16 11-18 7Z", INK, finish="ink", lined=False)]
    x, y, iris, pupil = {
        "watch": (9.5 * pose.turn, -10.5 * pose.lift, 17.5, 13),
        "fret": (-3 * side, -2, 10.5, 7.5),
        "sad": (-2 * side, 5, 19, 15),
    }[pose.mood]
    marks = (
        fill(circle(x, y, iris), edge)
        + fill(circle(x, y + 0.6, iris - 1.5), body)
        + stroke(f"M{x - iris * 0.6} {y + iris * 0.55}q{iris * 0.6} {iris * 0.52} {iris * 1.2} 0", 2.6, gleam)
        + fill(circle(x, y - 0.4, pupil), "#100818")
    )
    glints = circle(x - 0.38 * pupil, y - 0.34 * pupil, 0.36 * pupil) + circle(
        x + 0.45 * pupil, y + 0.45 * pupil, 0.15 * pupil
    )
    parts = [
        Part(circle(0, 0, EYE), "#FFFFFF" if pose.mood == "fret" else eyes.ball, 4, marks, shadow=0.2, lined=False),
        Part(glints, "#FFFFFF", finish="ink", lined=False),
    ]
    if pose.mood == "sad":
        lid = Part(
            "M-22-14A26 26 0 0 1 26 4Q0 1-22-14Z",
            eyes.lid_color,
            5,
            stroke("M26 4Q0 1-22-14", 6, breed.plumage.shade),
            lined=False,
        )
        parts += moved([lid], f"scale({side} 1)")
    if pose.mood == "watch" and eyes.lid:
        inner, outer = (y - 4 * pose.lift for y in eyes.lid)
        parts += moved([_lid(inner, outer, eyes.lid_color)], f"scale({side} 1)")
    if eyes.liner:
        parts.insert(0, Part(circle(0, 0, EYE + eyes.liner), INK, finish="ink"))
    return parts if eyes.size == 1 else moved(parts, f"scale({eyes.size})")


def _brow(breed: Breed, pose: Pose) -> Part:
    root, tip, bend = {
        "watch": breed.brow,
        "cheer": ((-14, -40), (22, -31), -5),
        "fret": ((-22, -47), (24, -29), 4),
        "sad": ((-22, -43), (27, -24), 4),
    }[pose.mood]
    return Part(feather(root, tip, breed.brow_width, bend, 0.8), breed.brow_color, 3, shadow=0.25, lined=False)


def _beak(breed: Breed, pose: Pose) -> list[Part]:
    horn = breed.plumage.beak
    upper = Part("M0 6C8 6 12 11 11 16Q8 26 0 33Q-8 26-11 16C-12 11-8 6 0 6Z", horn, 4.5, finish="glossy")
    if pose.mood == "cheer":
        tongue = fill(oval(0, 43, 10, 8), "#FF7080") + stroke("M-16 20C-16 55 16 55 16 20", 5, horn)
        return [
            Part("M-16 20C-16 55 16 55 16 20Z", "#601020", 2, tongue),
            *moved([upper], "translate(0 2) scale(1.2 .8)"),
        ]
    if pose.mood == "fret":
        return [
            Part(oval(0, 32, 8, 10), "#601020", 2, stroke(oval(0, 32, 8, 10), 4, horn)),
            *moved([upper], "scale(1 .9)"),
        ]
    if pose.mood == "watch" and breed.grins:
        grin = "M-19 21Q0 27 19 21C15 47-15 47-19 21Z"
        return [
            Part(grin, "#601020", 2, fill(oval(0, 39, 10, 7), "#FF7080") + stroke(grin, 4, horn)),
            *moved([upper], "translate(0 1) scale(1.1 .92)"),
        ]
    return [upper]


def _drop(x: float, y: float, size: float) -> Part:
    outline = "M0-14C4-6 9-1 9 5A9 9 0 0 1-9 5C-9-1-4-6 0-14Z"
    glint = fill(oval(-3, 3, 2, 3.5), "#FFFFFF")
    return Part(
        outline, "#78D4FF", 3, glint, finish="glossy", shadow=0.3, transform=f"translate({x} {y}) scale({size})"
    )


def skull(breed: Breed, pose: Pose) -> list[Part]:
    plumage = breed.plumage
    x, y = 24 * pose.turn, -12 * pose.lift
    texture = down(x, y + 8, 40, 100, 500, plumage.shade, 0.2) + down(x, y + 8, 44, 100, 260, plumage.sheen, 0.4)
    return [*_tufts(breed, pose), Part(breed.skull, plumage.coat, 20, breed.flecks, texture=texture, shadow=0.6)]


def face(breed: Breed, pose: Pose) -> list[Part]:
    discs, eyes, rims, brows = [], [], [], []
    for side in (1, -1):
        angle = 0.36 * pose.turn + 0.5 * side
        place = f"translate({63 * math.sin(angle):.2f} 0) scale({(math.cos(angle) / math.cos(0.5)) ** 0.6:.3f} 1)"
        discs.append((63 * math.sin(angle), 37 * (math.cos(angle) / math.cos(0.5)) ** 0.9))
        eyes += moved(_eye(breed, pose, side), place)
        rims += moved([Part(RIM, "#FFD040", 2.5, finish="brass", shadow=0.95)], place)
        brows += moved([_brow(breed, pose)], f"{place} scale({side} 1)")
    nose = (discs[0][0] + discs[1][0]) / 2 + 3 * pose.turn
    blush = 0.5 if pose.mood == "cheer" else 0.26
    mask = Part(
        breed.mask(discs, nose),
        breed.mask_color,
        7,
        texture="".join(
            down(x, 0, 24, 36, 110, breed.plumage.coat, 0.16)
            + "".join(fill(oval(x + 0.35 * (x - nose), 32, r, r * 0.55), "#FF6858", blush / 4) for r in range(7, 18, 2))
            for x, width in discs
        ),
        shadow=0.4,
        lined=False,
    )
    bridge = Part("M-8-6Q0-15 8-6L7-1Q0-9-7-1Z", "#FFD040", 2, finish="brass", shadow=0.3, lined=False)
    parts = [mask, *eyes, *brows]
    if breed.ruff:
        parts.insert(
            0,
            Part(mask.outline, breed.ruff, 3, transform=f"translate({nose} 5) scale(1.085 1.11) translate({-nose} -5)"),
        )
    if breed.eyes.spectacles:
        parts += [*moved([bridge], f"translate({nose - 2 * pose.turn} 0)"), *rims]
    parts += moved(_beak(breed, pose), f"translate({nose} 0)")
    if pose.mood == "fret":
        parts.append(_drop(76, -20, 1.25))
    if pose.mood == "sad":
        parts.append(_drop(-45, 34, 1.15))
    return moved(parts, f"translate(0 {6 - 12 * pose.lift})")
