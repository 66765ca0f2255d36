"""The glyphs of the feats: flat and bright in a dark outline, so that they show at 20 px on any sky."""

import vector
from charms.parts import DARK
from charms.shapes import arrowhead, box, disc, fill, oval, soft, taper
from raster import Array, blur, depth, light, mix, over, rgba, shift, shrink, smooth
from relief import SCALE
from vector import path, star, stroke

SIZE = 96
OUTLINE, KEYLINE = 5, 2.4
WHITE, YELLOW, ORANGE, RED = "#FFFFFF", "#FFE440", "#FF9420", "#FF4C58"
AQUA, GREEN, PINK = "#48E4FF", "#68F060", "#FF80E0"
MORTAR = "M22-25H41M22-8H41M22 8H41M22 25H41M31-25V-8M31 8V25"

# Shapes and their colours, the lowest first.
Glyph = list[tuple[str, str]]


def _orb(x: float, y: float, radius: float, color: str) -> tuple[str, str]:
    gleam = fill(oval(x - radius * 0.3, y - radius * 0.38, radius * 0.3, radius * 0.24), WHITE)
    return disc(x, y, radius, "currentColor") + gleam, color


def _flat(shape: str, color: str) -> tuple[str, str]:
    return shape.replace("#000", "currentColor"), color


GLYPHS: dict[str, Glyph] = {
    "bank": [
        _flat(box(21, -42, 42, 42) + stroke(MORTAR, 2.6, "#802808"), ORANGE),
        _flat(stroke("M-24 28L13 1L-15-21", 10) + arrowhead(-20, -24, -53, 18), YELLOW),
        _orb(-27, 28, 14, WHITE),
    ],
    "ricochet": [
        _flat(box(-41, 21, 41, 40, 5) + stroke("M-20 35l8-9M-7 35l8-9M18 35l8-9", 4.5, WHITE), AQUA),
        _flat(stroke("M-35-33L-3 11L21-20", 12) + arrowhead(23, -23, 38, 19), PINK),
    ],
    "bigdrop": [
        _flat(stroke("M-26-38V-26M26-39V-35M1-34V-8", 6), WHITE),
        _orb(-26, 3, 16, AQUA),
        _orb(26, -6, 16, GREEN),
        _orb(2, 24, 18, YELLOW),
    ],
    "swing": [
        _flat(taper((-41, 8), (-22, 42), (14, 32), 3, 11, 14), AQUA),
        _flat(stroke("M-6-34L21 14", 7) + box(-26, -42, 14, -31, 4), WHITE),
        _orb(22, 17, 20, ORANGE),
    ],
    "chain": [
        _flat(soft(star(-18, 18, 25, 13, 7, 10), 1) + path(star(-18, 18, 12, 6, 7, 10), f'fill="{YELLOW}"'), RED),
        _flat(soft(star(13, -13, 29, 15, 8, 0), 1) + path(star(13, -13, 15, 8, 8, 0), f'fill="{RED}"'), YELLOW),
    ],
    "run": [_orb(-27, 27, 14.5, GREEN), _orb(-4, 4, 16.5, GREEN), _orb(23, -23, 19, GREEN)],
}


def _grown(mask: Array, width: float) -> Array:
    reach = width * SCALE
    return smooth(reach + 1, reach - 1, blur(depth(1 - mask, int(reach) + 4), 1))


def paint(name: str) -> Array:
    # The margin keeps an outline from wrapping round the picture's edge.
    side, margin = SIZE + 16, 8 * SCALE
    view = f"{-side / 2} {-side / 2} {side} {side}"
    layers = [
        vector.draw(f'<g fill="{color}" color="{color}">{shape}</g>', side, side, SCALE, view)
        for shape, color in GLYPHS[name]
    ]
    picture = rgba(DARK, _grown(over(*layers)[..., 3], OUTLINE))
    for layer in layers:
        color, mask = layer[..., :3], layer[..., 3]
        color = mix(color, 0.82 * color**1.6, 0.8 * (1 - shift(mask, -SCALE, -3 * SCALE)))
        color = light(color, WHITE, 0.7 * (1 - shift(mask, SCALE, 2 * SCALE)))
        picture = over(picture, rgba(DARK, _grown(mask, KEYLINE)), rgba(color, mask))
    return shrink(picture[margin:-margin, margin:-margin], SIZE, SIZE)
