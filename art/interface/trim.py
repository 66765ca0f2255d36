"""What is laid over panels and buttons, and the moons and the crown that a win earns."""

import numpy as np

import vector
from raster import Array, Stops, bell, blur, grid, over, rgba, shrink, smooth
from relief import BRASS, GOLD, SCALE, STEEL, bevel, plate, stack, surface, tube

PANEL, BADGE = 320, 128
PEARL: Stops = [(0, "#38487C"), (0.35, "#8CA8E0"), (0.62, "#D8E8FF"), (0.95, "#FFFFFF")]
# Each is a place and a radius.
CRATERS = ((-32, 6, 8), (-12, 34, 6), (16, 42, 4), (-34, -20, 4))


def panel() -> Array:
    """Its corners keep their shape, and the rest is stretched."""
    x, y = grid(PANEL, PANEL, SCALE)
    across, down = np.minimum(x, PANEL - x), np.minimum(y, PANEL - y)
    glaze = rgba("#3C58C8", 0.1 * smooth(PANEL, 0, y) ** 2 + 0.07 * smooth(60, 0, np.minimum(across, down)))
    rule = rgba("#C89C50", 0.4 * bell(np.minimum(across, down) - 13, 1.3) * smooth(84, 100, np.maximum(across, down)))
    arm = "M30 13H74C90 13 92 30 80 30C73 30 72 22 78 21"
    scroll = vector.stroke(arm, 5.5) + f'<g transform="matrix(0 1 1 0 0 0)">{vector.stroke(arm, 5.5)}</g>'
    corner = scroll + vector.stroke("M13 44Q40 40 44 13", 4) + vector.path(vector.star(19, 19, 19, 7, 4, 45))
    flips = (f"matrix({a} 0 0 {d} {PANEL * (a < 0)} {PANEL * (d < 0)})" for a in (1, -1) for d in (1, -1))
    corners = vector.mask("".join(f'<g transform="{flip}">{corner}</g>' for flip in flips), PANEL, PANEL, SCALE)
    return shrink(over(glaze, rule, plate(corners, 3, BRASS, 0.04)), PANEL, PANEL)


def button() -> Array:
    """Lacquer: a gloss on the upper half, and shade at the foot."""
    x, y = (plane / 64 for plane in grid(64, 64))
    gloss = (0.1 * smooth(0.6, 0, y) + 0.14 * bell(y, 0.04)) * (0.45 + 0.55 * bell(x - 0.5, 0.42))
    return over(rgba("#00020C", 0.55 * smooth(0.45, 1.05, y)), rgba("#7C9CFF", gloss))


def _crescent() -> tuple[Array, Array, Array]:
    x, y = (plane - BADGE / 2 for plane in grid(BADGE, BADGE, SCALE))
    return x, y, smooth(59.3, 58.7, np.hypot(x - 3, y + 1)) * smooth(43.7, 44.3, np.hypot(x - 33, y + 22))


def moon() -> Array:
    x, y, mask = _crescent()
    bowls = sum(smooth(radius + 1.5, radius - 1.5, np.hypot(x - cx, y - cy)) for cx, cy, radius in CRATERS)
    face = surface(mask, bevel(mask, 13) - 0.9 * bowls, PEARL, 0.1 - 0.1 * bowls)
    return shrink(over(rgba("#141C40", smooth(0.05, 0.3, blur(mask, 3))), face), BADGE, BADGE)


def moon_empty() -> Array:
    _, _, mask = _crescent()
    hollow = rgba("#060A1C", smooth(0.93, 0.99, blur(mask, 8)))
    return shrink(over(plate(mask, 4, STEEL, 0.42), hollow), BADGE, BADGE)


def crown() -> Array:
    def shape(body: str) -> Array:
        return vector.mask(body, BADGE, BADGE, SCALE)

    x, y = grid(BADGE, BADGE, SCALE)
    points = shape(vector.path("M22 96L11 42Q32 66 42 64Q56 56 64 24Q72 56 86 64Q96 66 117 42L106 96Z"))
    band = shape('<rect x="18" y="90" width="92" height="20" rx="8"/>')
    pearls = [tube(np.hypot(x - cx, y - cy), 9, GOLD, 0.15) for cx, cy in ((12, 38), (64, 20), (116, 38))]
    jewel = tube(np.hypot(x - 64, y - 74), 10, [(0, "#400410"), (0.5, "#E82038"), (1.1, "#FFE0E0")])
    whole = stack(plate(points, 7, GOLD, 0.12), plate(band, 6, GOLD, 0.05), jewel, *pearls)
    return shrink(over(rgba("#402000", smooth(0.05, 0.3, blur(whole[..., 3], 4))), whole), BADGE, BADGE)
