"""The pieces, the mirror and the bumper."""

import numpy as np

from pixel.canvas import mirrored, offsets, oval, rim, sprite, stamp
from pixel.orbs import ball
from raster import Array

# A badge on the orb's shoulder, so that its colour and half of its face show.
STAR = """
    ..........k.....
    .........kwk....
    ........kYYyk...
    .....kkkkYyykkkk
    .....kwYYYyyyyuk
    ......kYyyyyyuk.
    .......kyyyyuk..
    .......kyyuyuk..
    ......kyyukuuuk.
    ......kuuk.kuuk.
    ......kkk...kkk.
    ..w.............
    .wYw............
    ..w.............
    ................
    ................"""
STONE = """
    .....nnnnnn.....
    ...nnSSSSSsnn...
    ..nSSSSssssssn..
    .nSSsssssmsssMn.
    .nSsMMsssmssssn.
    nSssMSssmsssssMn
    nSssssssmmssssMn
    nSssssssSsmssMMn
    nsssssssssSssMMn
    nssmsssssssssMMn
    nsssmmsssMMsMMMn
    .nssSsmssMSsMMn.
    .nMssssssssMMmn.
    ..nMMssMMMMMmn..
    ...nnMMMMmmnn...
    .....nnnnnn....."""
PRISM = """
    .......ww.......
    .....wwRYww.....
    ...wwrrRYyyww...
    .wwrrrrRYyyyyww.
    .wPrrrrRYyyyyGw.
    .wpPPrrwwyyGGgw.
    .wpppPwwwwGgggw.
    .wpppwwwwwwgggw.
    .wpppwwwwwwgggw.
    .wpppvwwwwfgggw.
    .wpvvbbwwttffgw.
    .wvbbbbBTttttfw.
    .wwbbbbBTttttww.
    ...wwbbBTttww...
    .....wwBTww.....
    .......ww......."""
NOVA = """
    .......y
    .o....oy
    ..oo..oY
    ..oYooyY
    ...oYyYw
    ...oyYww
    .ooyYwww
    yyYYwwww"""
PIN = """
    ................
    ..dddddddddddd..
    .dYYYYYYYYYYYud.
    .dYduuuuuuuudxd.
    .dYuuukkkkuuuxd.
    .dYuukweeSkuuxd.
    .dYukweeeMSkuxd.
    .dYukeeeMwSkuxd.
    .dYukeeMwSSkuxd.
    .dYukSMwSSskuxd.
    .dYuukSSSskuuxd.
    .dYuuukkkkuuuxd.
    .dYduuuuuuuudxd.
    .duxxxxxxxxxxxd.
    ..dddddddddddd..
    ................"""
COG = "......dd ..dd..dY .dYYddyy .dYyyyyy ..dyyyyy ..dyyyyy ddyyyyyy dYyyyyyy"
CLOCKWISE = "..####.. .##..#.# ##...### #...#### #....... ##....#. .##..##. ..####.."
PENDULUM = "....yy.... ....yy.... ....ww.... ....ww.... .T..ww..T. TT.YYyy.TT .T.Yyyu.T. ...yyuu... ....uu...."


def _nova() -> Array:
    picture = ball("qzzz")
    quarter = sprite(NOVA)
    stamp(picture, mirrored(np.vstack([quarter, quarter[::-1]])), 0, 0)
    return picture


def _wheel(face: str, arrow: str) -> Array:
    quarter = sprite(COG)
    picture = mirrored(np.vstack([quarter, quarter[::-1]]))
    x, y = offsets(picture, 8, 8)
    picture[(picture == "y") & (y > 0)] = "u"
    picture[np.hypot(x, y) < 5.2] = face
    stamp(picture, CLOCKWISE.replace("#", arrow), 4, 4)
    return picture


def _pivot() -> Array:
    picture = ball("dxuY")
    dial = oval(picture, 8, 8, 6.1)
    picture[dial] = "m"
    picture[rim(dial)] = "n"
    stamp(picture, PENDULUM, 3, 3)
    return picture


def strip() -> Array:
    wheels = _wheel("m", "w"), _wheel("w", "k")[:, ::-1]
    cells = [sprite(STAR), sprite(STONE), sprite(PRISM), _nova(), sprite(PIN), *wheels, _pivot()]
    return np.hstack(cells)


def mirror() -> Array:
    return mirrored(sprite(".YYdwwww YyydTTTT yyudBBBB .uxdssss"))


def bumper() -> Array:
    return sprite("..YYyy.. .YTwTBu. YTwwTBBu YwwTTBBu yTTTBBsx yBBBBssx .uBBssx. ..uuxx..")
