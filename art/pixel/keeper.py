"""The keeper: a frog in a wizard's hat."""

from typing import NamedTuple

import numpy as np

from pixel.canvas import blank, mirrored, outlined, sprite, stamp
from raster import Array

# The left halves of the head and the body.
HEAD = """
    ..GGGG.....
    .GGgggg....
    GGgggggg...
    Gggggggg...
    GgggggggGGG
    ggggggggggg
    ggggggggggg
    ggggggggggg
    gRRgggggggg
    fgggggggggg
    .fggggggggg
    ..ffggggggg"""
BODY = """
    ..qrrrrr
    ..fqqqrr
    .fggYYYY
    .ggYYYYY
    fggYYYYY
    fggOYYYY
    .fggOOYY
    ..fffOOO"""
HAT = """
    .......pppv...
    ......Pppvvv..
    .....Pppv..yY.
    .....Ppypv.yy.
    ....PpyYyv....
    ....Pppypv....
    ...Pppppvvv...
    ...yyYyyuuu...
    .PPppppppvvvv."""
# Left arms, and where they start.
ARMS = {
    "down": ("..gg .ggf ggf. ggf. GG..", 6, 22),
    "cheek": (".G.G GGGG .gg. .gg. .ggf ..gg", 5, 18),
    "out": ("G.G..... GGG..... .ggg.... ..gggg.. ...fgggg .....ffg", 2, 19),
    "up": ("G.G...... GGG...... .gg...... .gg...... .gg...... .ggg..... ..ggg.... ...gggg.. .....fggg", 1, 15),
}
SMILE = "k........k .kkkkkkkk."
LAUGH = "kkkkkkkkkk .kzzzzzzk. ..kzRRzk.. ...kkkk..."
WHITE = ".wwww. wwwwww wwwwww wwwwww .eeee."
GLAD = "...... ..kk.. .k..k. k....k ......"


class Pose(NamedTuple):
    eye: Array
    mouth: str = SMILE
    arms: str = "down"
    lean: int = 0
    # Of the head alone, and of the whole frog.
    droop: int = 0
    leap: int = 0
    drop: tuple[int, int] | None = None
    # Whether the right eye is the left one flipped.
    paired: bool = False


def _eye(x: int, y: int, pupil: str = "kkw kkk kkk") -> Array:
    eye = sprite(WHITE)
    stamp(eye, pupil, x, y)
    return eye


POSES = (
    Pose(_eye(0, 1), lean=-2),
    Pose(_eye(1, 0), lean=-1),
    Pose(_eye(2, 0), paired=True),
    Pose(_eye(2, 0), lean=1),
    Pose(_eye(3, 1), lean=2),
    Pose(_eye(2, 2, "kk kk"), ".kkkkkkkk. .kwwkwwwk. .kkkkkkkk.", "cheek", droop=1, drop=(28, 9)),
    Pose(sprite(GLAD), LAUGH, "out"),
    Pose(sprite(GLAD), LAUGH, "up", leap=2),
    Pose(
        sprite("....ff ..ffww ffwkkw wwwkkw .eeee."),
        ".......... ..kkkkkk.. .k......k.",
        droop=3,
        drop=(7, 18),
        paired=True,
    ),
)


def _frog(pose: Pose) -> Array:
    picture = blank(32, 32)
    x, y = pose.lean, pose.droop - pose.leap

    def both(part: str, left: int, top: int) -> None:
        half = blank(16, 32)
        stamp(half, part, left, top - pose.leap)
        stamp(picture, outlined(mirrored(half), "h"), 0, 0)

    both(BODY, 8, 22)
    both(*(("..gg .ggf Ggf. G.G.", 8, 29) if pose.leap else ("..gggf GgGgff", 7, 29)))
    if pose.arms != "cheek":
        both(*ARMS[pose.arms])
    stamp(picture, outlined(np.pad(mirrored(sprite(HEAD)), 1, constant_values="."), "h"), 4 + x, 9 + y)
    stamp(picture, outlined(np.pad(sprite(HAT), 1, constant_values="."), "j"), 8 + x, 2 + y)
    stamp(picture, pose.eye, 6 + x, 12 + y)
    stamp(picture, pose.eye[:, ::-1] if pose.paired else pose.eye, 20 + x, 12 + y)
    stamp(picture, pose.mouth, 11 + x, 18 + y)
    if pose.arms == "cheek":
        both(*ARMS[pose.arms])
    if pose.drop:
        stamp(picture, ".T. TTB TBB .B.", *pose.drop)
    return picture


def strip() -> Array:
    return np.hstack([_frog(pose) for pose in POSES])
