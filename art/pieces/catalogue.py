"""Which painter makes which piece in each skin, and the files that they go to."""

from collections.abc import Callable
from functools import partial

import numpy as np

import glass
import sheet
from pieces import KINDS, anchors, flat, mirrors, novas, prisms, rocks, stars
from pieces.cell import SAMPLES
from raster import Array, over, shrink
from relief import BRASS, WOOD

# Takes the final size in px, by which it may simplify.
Painter = Callable[[int], Array]
RULES_PAGE_PX = 64
# Every third 8-bit value: the steps do not show, and the sheets, which the program embeds, pack smaller.
LEVELS = 85


def _anchors(materials: anchors.Materials) -> dict[str, Painter]:
    return {
        "pin": partial(anchors.pin, materials),
        "wheel": partial(anchors.wheel, materials, clockwise=True),
        "wheel-left": partial(anchors.wheel, materials, clockwise=False),
        "pivot": partial(anchors.pivot, materials),
    }


SKINS: dict[str, dict[str, Painter]] = {
    "observatory": {
        "star": stars.gilded,
        "stone": rocks.meteorite,
        "prism": prisms.crystal,
        "nova": novas.collapsing,
        **_anchors(anchors.INSTRUMENT),
    },
    "orchard": {
        "star": stars.sliced,
        "stone": rocks.fieldstone,
        "prism": prisms.candied,
        "nova": novas.cherry_bomb,
        **_anchors(anchors.MILL),
    },
    "contrast": {
        "star": stars.flat,
        "stone": flat.stone,
        "prism": flat.prism,
        "nova": flat.nova,
        "pin": flat.pin,
        "wheel": partial(flat.wheel, clockwise=True),
        "wheel-left": partial(flat.wheel, clockwise=False),
        "pivot": flat.pivot,
    },
}


def _sheet(skin: str) -> Array:
    picture = sheet.build(lambda kind, _samples, size: SKINS[skin][kind](size), KINDS)
    return np.asarray(np.round(picture * LEVELS) / LEVELS)


def _illustration(kind: str) -> Array:
    picture = SKINS["observatory"][kind](RULES_PAGE_PX)
    if kind == "star":
        picture = over(glass.orb("red", SAMPLES, RULES_PAGE_PX), picture)
    return shrink(picture, RULES_PAGE_PX, RULES_PAGE_PX)


def pictures() -> dict[str, Callable[[], Array]]:
    return {
        **{f"assets/skins/{skin}/pieces.png": partial(_sheet, skin) for skin in SKINS},
        "assets/skins/observatory/mirror.png": partial(mirrors.mirror, BRASS),
        "assets/skins/observatory/bumper.png": partial(mirrors.bumper, BRASS),
        "assets/skins/orchard/mirror.png": partial(mirrors.mirror, WOOD),
        "assets/skins/orchard/bumper.png": partial(mirrors.bumper, WOOD),
        "assets/skins/contrast/mirror.png": mirrors.flat_mirror,
        "assets/skins/contrast/bumper.png": mirrors.flat_bumper,
        **{f"docs/images/pieces/{kind}.png": partial(_illustration, kind) for kind in KINDS},
        "docs/images/pieces/mirror.png": partial(mirrors.mirror, BRASS),
        "docs/images/pieces/bumper.png": lambda: shrink(mirrors.bumper(BRASS), RULES_PAGE_PX, RULES_PAGE_PX),
    }
