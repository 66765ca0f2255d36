"""The cannon, the masonry round the field, and the small effects."""

import numpy as np

from pixel.canvas import blank, mirrored, offsets, outlined, oval, sprite, stamp
from raster import Array

BARREL = """
    .YYYYYyyyyyuu.
    YYwYyyyyyyuuux
    yyYyyyyuuuuxxx
    .dddddddddddd.
    ..sSeSssMMMm..
    ..sSeSsysMMm..
    ..sSeSyYyMMm..
    ..sSeSsysMMm..
    .MsSeSssMMMmm.
    .yYwYyyyyuuux.
    .uyyyuuuuuxxx.
    .MssSssMMMmmm.
    MsSSeSsssMMMmm
    MsSSeSsssMMMmm
    MsSSeSsssMMMmm"""
CARTWHEEL = """
    ...sss...
    .ssOOoss.
    .sO.o.xs.
    sO..o..xM
    sOooyooxM
    so..o..xM
    .sx.o.xM.
    .sMxxxMM.
    ...MMM..."""
CORNER = "kkkkkk kYYYuk kYwruk kYrqxk kuuxxk kkkkkk"


def cannon() -> Array:
    picture = blank(48, 48)
    stamp(picture, BARREL, 17, 1)
    x, y = offsets(picture, 24, 24)
    ring = oval(picture, 24, 24, 10.6)
    for letter, limit in (("x", 99), ("u", 9), ("y", 0), ("Y", -11)):
        picture[ring & (x + y < limit)] = letter
    picture[oval(picture, 24, 24, 8.6)] = "k"
    picture[oval(picture, 24, 24, 7.1)] = "N"
    return outlined(picture)


def mount() -> Array:
    half = blank(24, 24)
    for x, y in ((12, 5), (8, 9), (4, 13)):
        half[y : y + 4, x:] = sprite("O x x d")
        half[y + 1, x + 1] = "y"
    half[17:20, 2:] = sprite("o x d")
    wheel = blank(11, 11)
    wheel[oval(wheel, 5.5, 5.5, 4)] = "k"
    stamp(wheel, CARTWHEEL, 1, 1)
    stamp(half, outlined(wheel), 3, 12)
    return outlined(mirrored(half))


def frame() -> Array:
    """The game stretches each side from its middle, so only the corners have detail."""
    picture = blank(24, 24)
    for inset, letter in enumerate("kSssMk"):
        picture[inset : 24 - inset, inset : 24 - inset] = letter
    picture[6:18, 6:18] = "."
    for x in (0, 18):
        for y in (0, 18):
            stamp(picture, CORNER, x, y)
    return picture


def ceiling() -> Array:
    """A wall of bricks on a beam. Its pixels match the orbs' in a field twelve orbs wide."""
    picture = blank(192, 288, "n")
    random = np.random.default_rng(3)
    for row in range(36):
        for x in range(-8 * (row % 2), 192, 16):
            body, edge = ("mM", "mM", "mM", "Ms")[random.integers(4)]
            brick = blank(15, 7, body)
            brick[0, :-1] = brick[:-1, 0] = edge
            brick[-1, 1:] = "N"
            if random.random() < 0.3:
                stamp(brick, "N... .NN. ...N", int(random.integers(2, 10)), 2)
            if random.random() < 0.12:
                stamp(brick, "fgggff hffhfh .h..h.", int(random.integers(0, 9)), 0)
            stamp(picture, brick, x, row * 8 + 2)
    picture[-6:] = sprite("k O x x d k")
    for x in range(6, 192, 16):
        stamp(picture, "eSSs SwsM SssM sMMM", x, 283)
    return picture


def spark() -> Array:
    return sprite("....w.... ....w.... ....w.... ...www... wwww.wwww ...www... ....w.... ....w.... ....w....")


def shard() -> Array:
    return sprite("...w.. ..ww.. ..www. .wwww. .www.. .w....")


def guide() -> Array:
    return sprite(".ww. wwww wwww .ww.")


def danger() -> Array:
    return sprite("RRRRRRRRRR rrrrrkkkkk rrrrkkkkkr rrrkkkkkrr qqqqqqqqqq")
