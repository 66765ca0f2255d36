"""The observatory's cannon and its mount."""

import numpy as np

import noise
import vector
from raster import Array, Stops, bell, grid, ramp, rgba, shrink, smooth
from relief import BRASS, ENAMEL, SCALE, clip, engrave, plate, stack, tube


def section(
    x: Array, y: Array, top: float, bottom: float, radii: tuple[float, float], material: Stops, texture: Array
) -> Array:
    """A turned piece of barrel with eased ends; `radii` are at its top and bottom."""
    radius = radii[0] + (radii[1] - radii[0]) * (y - top) / (bottom - top)
    end = np.clip(1 - np.minimum(y - top, bottom - y) / 2.5, 0, 1)
    radius = np.maximum(radius - 2.5 * (1 - np.sqrt(1 - end**2)), 1)
    return clip(tube(x, radius, material, texture), (y > top) & (y < bottom))


def cannon() -> Array:
    x, y = grid(384, 384, SCALE)
    x = x - 192
    r, angle = np.hypot(x, y - 192), np.arctan2(x, 192 - y)
    turned = 0.016 * noise.fractal(1, 384 * SCALE, 384 * SCALE, 5, 1, 60)
    knurl = 0.17 * np.sin(np.arcsin(np.clip(x / 49, -1, 1)) * 40)
    lens_r = np.hypot(x / 47, (y - 17) / 13)
    lens = rgba(
        ramp(bell(x + 14, 26) * (0.3 + 0.7 * lens_r), [(0, "#2458C0"), (0.5, "#70C8FF"), (1, "#FFFFFF")]),
        smooth(1, 0.97, lens_r),
    )
    inlay = vector.star(192, 76, 15, 3.6, 4) + vector.star(192, 76, 9, 3, 4, 45)
    inlay += "".join(vector.star(192 + side * 25, 76, 5.5, 1.6, 4) for side in (-1, 1))
    barrel = stack(
        lens,
        section(x, y, 100, 140, (43, 42), BRASS, turned),
        section(x, y, 48, 102, (48, 44), ENAMEL, turned),
        plate(vector.mask(vector.path(inlay), 384, 384, SCALE), 2, BRASS, 0.2),
        section(x, y, 95, 101, (48, 48), BRASS, turned),
        section(x, y, 101, 110, (47, 47), BRASS, knurl),
        section(x, y, 50, 57, (51, 51), BRASS, turned),
        section(x, y, 20, 46, (53, 52), BRASS, turned),
        section(x, y, 43, 50, (54, 54), BRASS, turned),
        section(x, y, 14, 23, (56, 56), BRASS, turned + 0.05),
    )
    socket = rgba(ramp(r, [(0, "#16285C"), (48, "#0A1230"), (65, "#02040E")]), smooth(70, 69, r))
    ring = engrave(
        tube(r - 71, 7.5, BRASS, 0.04 * np.cos(2 * angle + 1.4)),
        vector.mask(vector.stroke(vector.ticks(192, 192, 74, 78, range(0, 360, 6)), 1), 384, 384, SCALE),
        0.45,
    )
    studs = np.min(
        [np.hypot(x - px, y - py) for px, py in (vector.polar(0, 192, 71, a) for a in range(45, 360, 90))], 0
    )
    return shrink(stack(barrel, socket, ring, tube(studs, 6.5, BRASS), tube(studs, 3.8, ENAMEL, 0.25)), 384, 384)


def mount() -> Array:
    """The dial is centred on the floor, since a circle about the pivot would hide behind the cradle."""
    x, y = grid(384, 192, SCALE)
    r = np.hypot(x - 192, y - 160)
    bearing = np.degrees(np.arctan2(x - 192, 96 - y))
    sheen = 0.13 * np.cos(np.radians(bearing) * 4 + 2.4) + 0.012 * np.sin(r * 5)

    def shape(body: str) -> Array:
        return vector.mask(body, 384, 192, SCALE)

    # The ticks radiate from the pivot, so that the barrel lines up with them.
    scale = shape(vector.stroke(vector.ticks(192, 96, 60, 200, range(-115, 116, 5)), 1.3)) * (r > 142)
    scale = np.maximum(
        scale, shape(vector.stroke(vector.ticks(192, 96, 60, 200, range(-105, 106, 15)), 2.2)) * (r > 134)
    )
    stars = "".join(
        vector.star(192 + side * dx, sy, s, s * 0.28, 4)
        for side in (-1, 1)
        for dx, sy, s in ((101, 124, 12), (95, 96, 5), (82, 141, 4.5), (117, 143, 4))
    )
    dial = stack(
        rgba(ramp(r / 130 + sheen, [(0.4, "#060C24"), (1.2, "#182C68")]), smooth(135, 134, r)),
        plate(shape(vector.path(stars)), 2, BRASS, 0.15),
        engrave(plate(smooth(12.3, 11.7, np.abs(r - 141)), 1.5, BRASS, sheen + 0.05), scale * (r < 152)),
        tube(r - 154, 3.2, BRASS),
        tube(r - 129, 2.2, BRASS),
    )
    bolts = np.hypot(np.abs(np.abs(x - 192) - 130) - 36, y - 166)
    whole = stack(
        clip(dial, y < 158),
        plate(shape('<rect x="26" y="151" width="332" height="10" rx="4"/>'), 4, BRASS, 0.08 * np.cos(x / 34)),
        plate(
            shape('<rect x="12" y="158" width="360" height="17" rx="5"/>'), 5, BRASS, 0.1 * np.cos(x / 40 + 1) - 0.04
        ),
        tube(bolts, 3.6, BRASS),
    )
    return shrink(whole, 384, 192)
