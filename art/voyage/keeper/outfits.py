"""What the keeper wears: something round the neck, and a hat in the head's own coordinates."""

from collections.abc import Callable
from dataclasses import dataclass

from vector import circle, polar, star, stroke
from voyage.keeper.part import Part, feather, fill, moved, oval
from voyage.keeper.poses import Pose

CRIMSON, WOOL, GILT, VELVET = "#DC3840", "#F8F0E4", "#FFCE5C", "#3C5CD0"
STRAW, LEAF = "#F6D276", "#48A84C"
COLLAR = "M-60 134Q0 154 60 134C70 140 70 154 62 161Q0 192-62 161C-70 154-70 140-60 134Z"


def nothing(_: Pose) -> list[Part]:
    return []


@dataclass(frozen=True)
class Outfit:
    neckwear: Callable[[Pose], list[Part]]
    hat: Callable[[Pose], list[Part]]
    # Behind the whole owl, between its trunk and its wings, and over its face.
    back: Callable[[Pose], list[Part]] = nothing
    front: Callable[[Pose], list[Part]] = nothing
    visor: Callable[[Pose], list[Part]] = nothing


def _scarf(pose: Pose) -> list[Part]:
    knit = "".join(stroke(f"M{x} 130q{x / 6} 20 0 50", 1.3, "#600C24", 0.3) for x in range(-66, 67, 5))
    fold = stroke("M-64 149Q-10 178 50 156", 2.4, "#600C24", 0.45)
    stripes = "".join(stroke(f"M-20 {y}q20 4 40 0", 5, WOOL) for y in (29, 40))
    ribs = "".join(stroke(f"M{x * 0.7} 0L{x} 52", 1.2, "#600C24", 0.3) for x in range(-12, 13, 4))
    end = [
        Part("".join(feather((x, 44), (x * 1.2, 62), 2.5) for x in (-10, -5, 0, 5, 10)), WOOL, 1.5, shadow=0.3),
        Part("M-9 0H9Q14 24 14 50Q0 54-14 50Q-13 24-9 0Z", CRIMSON, 5, stripes, ribs),
    ]
    return [
        *moved(end, f"translate(36 164) rotate({-22 - 1.4 * pose.flutter}) scale(.8)"),
        *moved(end, f"translate(30 166) rotate({2 - pose.flutter})"),
        Part(COLLAR, CRIMSON, 7, texture=knit + fold),
        Part(oval(32, 167, 13, 12), CRIMSON, 6, texture=knit),
    ]


def _perched(parts: list[Part], pose: Pose) -> list[Part]:
    """A hat sits back when its wearer looks up, and jumps with a cheer."""
    return moved(parts, f"translate({3 * pose.turn} {-51 - 4 * pose.lift - 0.1 * max(pose.flutter, 0)})")


def _nightcap(pose: Pose) -> list[Part]:
    stars = "".join(
        fill(star(x, y, r, r * 0.42, 4), GILT)
        for x, y, r in ((-13, -17, 6.5), (6, -28, 4.5), (12, -14, 4), (27, -31, 3))
    )
    charm = Part(star(0, 9, 12, 6, 5), GILT, 3, finish="brass", transform=f"translate(47 -26) rotate({-pose.flutter})")
    hat = [
        Part("M-31-3C-28-27-10-42 14-41C32-40 44-35 49-25Q36-29 25-23Q31-13 31-3Z", VELVET, 8, stars),
        Part("M-33-8Q0-17 33-8Q38-2 33 4Q0-4-33 4Q-38-2-33-8Z", WOOL, 4),
        charm,
    ]
    return _perched(moved(hat, "rotate(-5)"), pose)


def kerchief(pose: Pose, color: str = LEAF) -> list[Part]:
    dots = "".join(
        fill(circle(x + row % 2 * 8, 150 + 11 * row, 2.5), "#FFF8E0") for row in range(6) for x in range(-72, 72, 16)
    )
    ends = [Part(feather((0, 0), tip, 8, 3, 1), color, 4) for tip in ((30, -8), (22, 22))]
    return [
        Part("M-50 158H50Q30 190-2 207Q-32 190-50 158Z", color, 7, dots),
        *moved(ends, f"translate(62 153) rotate({-pose.flutter})"),
        Part("M-60 134Q0 154 60 134C68 140 68 150 62 156Q0 184-62 156C-68 150-68 140-60 134Z", color, 6, dots),
    ]


def _straw_hat(pose: Pose) -> list[Part]:
    weave = "".join(
        f'<path d="{oval(0, -6, r, r * 0.25)}" fill="none" stroke="#9C6420" stroke-width="1.6" '
        'stroke-dasharray="4 3" opacity=".5"/>'
        for r in range(40, 100, 9)
    )
    courses = "".join(
        f'<path d="M-44 {y}Q0 {y + 9} 44 {y}" fill="none" stroke="#9C6420" stroke-width="1.4" '
        'stroke-dasharray="4 3" opacity=".5"/>'
        for y in range(-44, -8, 4)
    )
    petals = "".join(feather((27, -14), polar(27, -14, 14, angle), 3.6) for angle in range(0, 360, 45))
    hat = [
        Part(
            "M-90 8C-84-12-44-20 0-20C44-20 84-12 90 8C84 18 50 7 0 7C-50 7-84 18-90 8Z",
            STRAW,
            5,
            texture=weave,
            shadow=0.7,
        ),
        Part("M-40-7C-41-30-28-39 0-39C28-39 41-30 40-7Q0 1-40-7Z", STRAW, 9, texture=courses),
        Part("M-40-18Q0-10 40-18L41-7Q0 2-41-7Z", CRIMSON, 3, shadow=0.3),
        Part(feather((30, -14), (56, -27), 6, -2, 1), LEAF, 3),
        Part(petals, "#FFFFFF", 2),
        Part(circle(27, -14, 4.6), "#FFB818", 2),
    ]
    return _perched(hat, pose)


ASTRONOMER = Outfit(_scarf, _nightcap)
GARDENER = Outfit(kerchief, _straw_hat)
