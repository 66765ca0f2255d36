"""Pins, wheels and pivots in relief: one family of machinery, in a skin's own materials."""

from dataclasses import dataclass

import numpy as np

from pieces import outlines
from pieces.cell import BEARING, R, X, Y, inset, line, mottle, nearest, shape, within
from raster import Array, Stops, bell, blur, over, ramp, rgba, smooth
from relief import BRASS, ENAMEL, IRON, SCALE, WOOD, bevel, engrave, plate, stack, surface, tube

SILVER: Stops = [(0, "#10141E"), (0.3, "#4C586C"), (0.55, "#A4B0C4"), (0.78, "#E4ECF8"), (1, "#FFFFFF")]
IVORY: Stops = [(0, "#6C5430"), (0.35, "#D4BC88"), (0.6, "#FCF0D0"), (0.9, "#FFFFFF")]
LEAF_PAINT: Stops = [(0, "#040C08"), (0.45, "#12301E"), (0.75, "#245034"), (1.15, "#88B890")]


@dataclass(frozen=True)
class Materials:
    body: Stops
    face: Stops
    fitting: Stops
    edge: str
    wooden: bool


INSTRUMENT = Materials(BRASS, ENAMEL, BRASS, "#1C1008", wooden=False)
MILL = Materials(WOOD, LEAF_PAINT, IRON, "#1C0C04", wooden=True)


def _finish(materials: Materials, size: int) -> Array:
    """Grain or the sheen of turned metal; neither favours a side, since wheels are rotated."""
    if materials.wooden:
        grain = 0.05 * np.sin(mottle(1, 70, 3, 9) * 9) + 0.02 * mottle(2, 4, 2, 30)
        return np.asarray(0.17 + grain * (size >= 32))
    return np.asarray(0.07 + 0.12 * np.cos(4 * BEARING + 2.6) + 0.012 * np.sin(R * 2.2) * (size >= 128))


def _overhead(mask: Array, width: float, material: Stops, finish: Array | float) -> Array:
    """A plate lit from straight above, which looks the same at any rotation."""
    slope = np.hypot(*np.gradient(bevel(mask, width) * SCALE))
    return rgba(ramp(0.57 + 0.26 * bell(slope - 0.4, 0.25) - 0.3 * smooth(0.6, 1.2, slope) + finish, material), mask)


def _dial(radius: float, material: Stops, level: float) -> Array:
    return rgba(ramp(level - 0.34 * smooth(0.55 * radius, radius, R) ** 2, material), within(R, radius))


def _lay(base: Array, part: Array) -> Array:
    """Lay a part on, with a shadow that falls evenly all round."""
    shade = 1 - 0.6 * np.clip(blur(part[..., 3], 2 * SCALE), 0, 1)
    return over(rgba(base[..., :3] * shade[..., None], base[..., 3]), part)


def pin(materials: Materials, size: int) -> Array:
    outline = outlines.flange(98, 83)
    base = over(
        rgba(materials.edge, shape(outline, 1.5)), plate(shape(outline), 7, materials.body, _finish(materials, size))
    )
    nut = shape(outlines.polygon(outlines.corners(56, 6, 30)), 2)
    chamfer = 0.55 * inset(nut, 12)
    head = surface(nut, chamfer, SILVER, 0.08 - (X + Y) / 520 + 0.05 * np.cos(2 * BEARING + 1.4))
    slot = line("M-24 24L24-24", 11 if size >= 32 else 17)
    picture = stack(base, _dial(69, materials.face, 0.62), tube(R - 69, 3, materials.fitting, 0.1))
    if size >= 32:
        picture = stack(picture, tube(nearest(outlines.corners(84, 4, 45)), 7, SILVER))
    return stack(picture, engrave(head, slot, 0.88))


def wheel(materials: Materials, size: int, clockwise: bool) -> Array:
    """The two wheels also trade light for dark, since a mirror image alone is slow to tell apart."""
    teeth = outlines.gear(97, 82)
    body = _overhead(shape(teeth, 0.8), 4.5, materials.body, _finish(materials, size))
    radius = 72 if size >= 32 else 76
    face = _dial(radius, materials.face, 0.68) if clockwise else _dial(radius, IVORY, 0.7)
    arrows = shape(outlines.arrows(clockwise, size), 1)
    paint = _overhead(arrows, 3, IVORY, 0.12) if clockwise else _overhead(arrows, 3, materials.face, -0.08)
    picture = over(rgba(materials.edge, shape(teeth, 2.4)), body, face)
    if size < 32:
        return over(picture, paint)
    picture = _lay(picture, _overhead(within(np.abs(R - 72), 2.2), 2, materials.fitting, 0.1))
    picture = _lay(picture, paint) if clockwise else over(picture, paint)
    return _lay(picture, _overhead(within(R, 10), 6, materials.body, 0.08))


def pivot(materials: Materials, size: int) -> Array:
    ring = plate(within(R, 98), 6, materials.body, _finish(materials, size))
    picture = over(rgba(materials.edge, within(R, 99.8)), ring)
    picture = stack(picture, _dial(76, materials.face, 0.66), tube(R - 76, 2.6, materials.fitting, 0.1))
    axle = np.hypot(X - outlines.AXLE[0], Y - outlines.AXLE[1])
    picture = over(picture, rgba(ramp(0.8 + axle / 520, materials.face), shape(outlines.sweep())))
    gleam = np.hypot(X - outlines.BOB[0] + 6, Y - outlines.BOB[1] + 7)
    pendulum = shape(outlines.pendulum(size))
    bob = rgba(
        ramp(0.95 - gleam / (42 if size >= 32 else 90), IVORY), pendulum * smooth(22, 19, nearest([outlines.BOB]))
    )
    weight = over(plate(pendulum, 4, IVORY, 0.06), bob)
    if size < 32:
        return over(picture, weight)
    balls = nearest(outlines.corners(87, 12, 15))
    shine = nearest([(x - 2, y - 2.4) for x, y in outlines.corners(87, 12, 15)])
    bearings = rgba(ramp(1.05 - shine / 11, SILVER), within(balls, 6.4))
    picture = stack(engrave(picture, within(np.abs(R - 87), 3.5), 0.6), bearings)
    sway = plate(shape(outlines.sway(), 0.6), 2, IVORY, 0.02)
    return stack(picture, sway, weight, tube(axle, 7.5, materials.fitting, -0.05))
