"""Frost: a round snowy owl, and a calm marksman."""

from collections.abc import Iterable

from vector import Point, circle, star, stroke
from voyage.keeper.head import Breed, Eyes
from voyage.keeper.outfits import Outfit, nothing
from voyage.keeper.part import Part, feather, fill, moved, paired
from voyage.keeper.plumage import Plumage
from voyage.keeper.poses import Pose

SNOW, SOOT, ICE, DEEP_ICE, PALE_ICE = "#F2F8FF", "#48506C", "#58B8F4", "#2C74C8", "#C4ECFF"


def _flecks(places: Iterable[Point], size: float) -> str:
    return "".join(
        fill(f"M{x - size} {y}q{size} 3 {2 * size} 0q{-size} {2 * size} {-2 * size} 0", SOOT) for x, y in places
    )


def _cap(pose: Pose) -> list[Part]:
    barbs = "".join(stroke(f"M{22 + 9 * i} {-19 - 4.6 * i}l7-9m-7 9l13 3", 1, DEEP_ICE, 0.4) for i in range(7))
    vane = fill(circle(94, -44, 21), DEEP_ICE) + barbs + stroke("M12-6Q44-40 92-43", 1.6, SOOT, 0.7)
    plume = Part(feather((12, -6), (94, -43), 11, -9, 0.9), "#FFFFFF", 3, vane)
    cap = [
        Part("M-52 2C-36-14-12-34 10-41Q17-42 21-35Q38-16 44 4Z", ICE, 8, stroke("M12-38Q-2-22-6-6", 2, DEEP_ICE, 0.5)),
        *moved(
            [plume], f"rotate({7 - 0.9 * min(pose.tilt, 0) + 0.4 * max(pose.droop, 0) + 0.25 * pose.flutter} 12 -6)"
        ),
        Part(
            "M-70 9Q-20-2 12-12Q34-19 47-17Q55-4 51 10Q0 2-70 9Z",
            DEEP_ICE,
            4,
            stroke("M-70 9Q-20-2 12-12Q34-19 47-17", 5, PALE_ICE),
        ),
    ]
    return moved(cap, f"translate({5 * pose.turn - 2} {-50 - 7 * pose.lift}) rotate(-3)")


def _cape(pose: Pose) -> list[Part]:
    x, y = 106 + 0.3 * pose.flutter, 238 - 0.9 * pose.flutter
    hem = (
        f"M{x} {y}Q{x - 10} {y + 10} {x - 26} {y + 5}Q60 250 0 244Q-60 250 {26 - x} {y + 5}Q{10 - x} {y + 10} {-x} {y}"
    )
    folds = "".join(
        stroke(f"M{side * 66} 160Q{side * 86} 200 {side * (x - 18)} {y + 6}", 9, DEEP_ICE, 0.6) for side in (1, -1)
    )
    return [
        Part(
            f"{hem}Q-92 205-84 172Q-76 138 0 134Q76 138 84 172Q92 205 {x} {y}Z",
            ICE,
            8,
            folds + stroke(hem, 9, PALE_ICE),
        )
    ]


def _mantle(pose: Pose) -> list[Part]:
    # Raised wings throw it back off the shoulders.
    x, y = (84, 178) if pose.wings in ("folded", "limp") else (70, 160)
    hem = f"M{x} {y}Q{x - 42} {y + 14} 0 164"
    half = Part(f"{hem}V140L56 130Q{x - 6} 146 {x} {y}Z", ICE, 6, stroke(hem, 8, PALE_ICE))
    return [
        *paired([half]),
        Part(circle(0, 171, 11.5), "#E0ECFF", 3, finish="glossy"),
        Part(circle(0, 171, 8.5), DEEP_ICE, 2, fill(star(0, 171, 8, 2.6, 6), "#FFFFFF")),
    ]


BREED = Breed(
    Plumage(
        SNOW,
        "#E4ECFA",
        "#A0B0D0",
        "#FFFFFF",
        "#FFFFFF",
        SOOT,
        SOOT,
        "#585C78",
        "#E4ECFA",
        _flecks(
            ((-30, 198), (-10, 195), (11, 195), (31, 198), (-21, 211), (0, 210), (21, 211), (-10, 224), (11, 224)), 5
        ),
    ),
    Eyes("#FFDC28", ("#D88C08", "#F8B410", "#FFF490"), size=0.9, liner=3, lid=(-16, -14), lid_color="#FFFFFF"),
    skull="M0-60C46-60 77-34 77 5C77 40 44 57 0 57C-44 57-77 40-77 5C-77-34-46-60 0-60Z",
    flecks=_flecks(
        ((side * x, y) for side in (1, -1) for x, y in ((54, -34), (64, -22), (71, -8), (70, 9), (64, 26), (51, 40))),
        3.6,
    ),
    tufts=(),
    mask_color="#FFFFFF",
    brow_color="#8894B8",
    brow_width=2.8,
    brow=((-12, -33), (17, -30), -4),
)
OUTFIT = Outfit(_mantle, nothing, back=_cape, visor=_cap)
