"""Eight orbs, each with a face of its own."""

import numpy as np

from pixel.canvas import RAMPS, blank, mirrored, oval, rim, sprite, stamp
from raster import Array

CELL = 16
IDLE_FRAMES = 4
# Each face at rest on the left, and its one mannerism on the right.
FACES = {
    "red": """
        .kk......kk. .kk......kk.
        ..kkk..kkk.. ..kkk..kkk..
        ..wwk..kww.. ..wwk..kww..
        ..wwk..kww.. ..wwk..kww..
        ............ ............
        ....kkkk.... ...kkkkkk...
        ...kwkkwk... ...kwwwwk...
        ............ ............""",
    "yellow": """
        ...k....k... ...k........
        ...k....k... ...k...kkk..
        .oo......oo. .oo......oo.
        ..kkkkkkkk.. ..kkkkkkkk..
        ..kwwwwwwk.. ..kwwwwwwk..
        ...kkrrkk... ...kkrrkk...
        ....kkkk.... ....kkkk....
        ............ ............""",
    "green": """
        ....wwww.... ....wwww....
        ...wwkkww... ...wwwkkw...
        ...wkkwkw... ...wwkkwk...
        ...wkkkkw... ...wwkkkk...
        ...ewkkwe... ...ewwkke...
        ....eeee.... ....eeee....
        ...k....k... ...k....k...
        ....kkkk.... ....kkkk....""",
    "blue": """
        ............ ............
        ............ ............
        .k..k..k..k. .k..k..k..k.
        ..kk....kk.. ..kk....kk..
        .B........B. .B........B.
        .....kk..... .....kk.....
        .....kkT.... ....kRRk....
        ............ .....kk.....""",
    "teal": """
        ............ ............
        kkkkkkkkkkkk kkkkkkkkkkkk
        .kwkk..kwkk. .kkkw..kkkw.
        .kkkk..kkkk. .kkwk..kkwk.
        ..kk....kk.. ..kk....kk..
        ........k... ........k...
        ....kkkk.... ....kkkk....
        ............ ............""",
    "purple": """
        ..www..www.. ..www..www..
        .wwwww.wkkw. .wkkww.wwww.
        .wwkkw.wkkw. .wkkww.kkww.
        .wwkkw..ww.. .wwwww..kk..
        ..www....... ..www.......
        .......kk... .......kk...
        ...kkkkRR... ...kkkkRR...
        .......RR... ............""",
    "white": """
        ............ ............
        ..kkk..kkk.. ..kkk..kkk..
        ..kkk..kkk.. ..ktk..ktk..
        ..kkk..kkk.. ..kkk..kkk..
        .....kk..... .....kk.....
        ............ ............
        ...kkkkkkk.. ...kkkkkkk..
        ....k.k.k... ....k.k.k...""",
    "orange": """
        ............ ............
        ..kw....kw.. ............
        ..kk....kk.. ..kk....kk..
        ..kk....kk.. .k..k..k..k.
        dd..YkkY..dd dd..YkkY..dd
        ...kYYYYk... ...kYYYYk...
        .d..kkkk..d. .d..kkkk..d.
        .....RR..... .....RR.....""",
}
GLINTS = ((".ww ww. w..", 3, 2), (".www ww..", 3, 2), (".www w...", 4, 2), (".ww ww. w..", 3, 2))
STARTLED = ".kk......kk. ...kk..kk... .kk......kk. ............ .....kk..... ....kkkk.... ....kkkk.... .....kk....."
# The top left quarters of a burst as it flies apart. The digits are places in a ramp.
BURSTS = (
    ".......3 ..2...23 .233..2w ..3w323w ...3wwww ...2ww.. .223w... 33www...",
    "......23 .23...2w .3w3...3 ..32.... ........ ........ 22...... 3w3.....",
    ".......2 .2.....3 ..1..... ........ ........ ........ ........ 23......",
)


def ball(ramp: str) -> Array:
    outline, shade, body, light = list(ramp)
    picture = blank(CELL, CELL)
    whole = oval(picture, 8, 8, 8.1)
    picture[whole] = shade
    picture[whole & oval(picture, 7.2, 6.8, 7.1)] = body
    picture[whole & oval(picture, 6.5, 5.5, 6) & ~oval(picture, 8.6, 9, 7)] = light
    picture[rim(whole)] = outline
    return picture


def _idle(color: str, frame: int) -> Array:
    picture = ball(RAMPS[color])
    stamp(picture, *GLINTS[frame])
    if color == "orange":
        stamp(picture, "x.x.x x.x.x ..x..", 7, 1)
    stamp(picture, sprite(FACES[color])[int(frame == IDLE_FRAMES - 1) :: 2], 2, 5)
    return picture


def _pop(ramp: str) -> list[Array]:
    flash = ball(ramp[2] + ramp[3] * 2 + "w")
    stamp(flash, STARTLED, 2, 5)
    quarters = [sprite(burst.translate(str.maketrans("0123", ramp))) for burst in BURSTS]
    return [flash, *(mirrored(np.vstack([quarter, quarter[::-1]])) for quarter in quarters)]


def sheet() -> Array:
    """One row to a colour: its idle frames, then its pop."""
    rows = [[_idle(color, frame) for frame in range(IDLE_FRAMES)] + _pop(ramp) for color, ramp in RAMPS.items()]
    return np.block(rows)
