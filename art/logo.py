"""The wordmark and the application icon."""

import numpy as np

import glass
import sheet
import vector
from raster import Array, bell, blur, depth, grid, light, over, ramp, rgba, shift, shrink, smooth
from relief import BRASS, SCALE, clip, stack, surface, tube

# Roman capitals 140 units tall with the baseline at y = 140, and the advance to the next letter.
STEM = "M0 0H40V4H38V136H54V140H0V136Q15 136 15 122V18Q15 4 0 4Z"
FOOT = "M36 122H38Q38 136 54 136V140H36Z"
EL = [STEM, FOOT, "M36 0H54V4Q38 4 38 18H36Z", "M36 132H66Q92 132 101 102H105L101 140H36Z"]
LETTERS: list[tuple[list[str], float]] = [
    (
        [
            STEM,
            FOOT,
            "M36 0H60C92 0 108 14 108 36C108 62 86 76 56 76H36V68H50C74 68 84 56 84 37C84 18 74 8 52 8H36Z",
            "M50 72L74 68L104 114Q118 136 134 136V140H112Q98 140 88 126Z",
        ],
        138,
    ),
    (
        [
            STEM,
            "M36 0H60C88 0 102 12 102 32C102 54 84 68 56 70H36V62H52C72 62 79 50 79 34C79 16 70 8 52 8H36Z",
            "M36 62H58C92 62 112 76 112 100C112 126 92 140 60 140H36V120H38Q38 132 56 132C78 132 87 120 87 101C87 80 76 70 52 70H36Z",
        ],
        125,
    ),
    ([STEM, FOOT, "M36 0H102L104 34H100Q94 8 70 8H36Z", "M36 66H64Q78 66 80 50H84V90H80Q78 74 64 74H36Z"], 91),
    (
        [
            "M64-4H73L123 120Q129 136 142 136V140H86V136Q103 136 98 122L58 22Z",
            "M64-4L68 18L28 120Q22 136 42 136V140H-4V136Q11 136 18 118Z",
            "M37 88H92V96H34Z",
        ],
        148,
    ),
    (EL, 114),
    (EL, 105),
]


def _orbit(x: Array, y: Array, radius: float, thickness: float) -> tuple[Array, Array]:
    """A tilted brass hoop about the origin: all of it, and the half that passes in front."""
    u, v = x * 0.97 - y * 0.242, y * 0.97 + x * 0.242
    ellipse = np.hypot(u, v / 0.3)
    slope = np.hypot(*np.gradient(ellipse)) * SCALE
    hoop = tube((ellipse - radius) / np.maximum(slope, 0.5), thickness, BRASS, 0.14)
    return hoop, clip(hoop, smooth(-2, 2, v))


def _planet(width: int, height: int, cx: int, cy: int, radius: int, hoop: float, thickness: float) -> Array:
    x, y = grid(width, height, SCALE)
    ball = np.zeros((*x.shape, 4), np.float32)
    ball[(cy - radius) * SCALE : (cy + radius) * SCALE, (cx - radius) * SCALE : (cx + radius) * SCALE] = glass.plain(
        "blue", 2 * radius * SCALE, 256
    )
    back, front = _orbit(x - cx, y - cy, hoop, thickness)
    bezel = tube(np.hypot(x - cx, y - cy) - radius - 1, thickness * 1.25, BRASS, 0.1)
    return over(back, stack(ball, bezel), front)


def wordmark() -> Array:
    x, y = grid(1024, 320, SCALE)
    body, pen = "", 0.0
    for parts, advance in LETTERS:
        body += f'<g transform="translate({pen} 0)">{"".join(map(vector.path, parts))}</g>'
        pen += advance
    letters = vector.mask(
        f'<g transform="translate(259 84) scale(1.01 1.08)" stroke="#000" stroke-width="1.6">{body}</g>',
        1024,
        320,
        SCALE,
    )
    rules = (
        "M276 268L594 266V270ZM974 268L656 266V270Z"
        + vector.star(625, 268, 19, 5, 4)
        + vector.star(625, 268, 11, 4, 4, 45)
    )
    shape = np.maximum(letters, vector.mask(vector.path(rules), 1024, 320, SCALE))
    height = blur(depth(shape, 14 * SCALE), 1.8) / SCALE * 0.6
    sheen = np.interp(y, [80, 150, 175, 240, 260], [0.2, 0.12, 0.02, 0.1, 0.2])
    picture = over(_planet(1024, 320, 160, 160, 88, 122, 3.6), surface(shape, height, BRASS, sheen))
    dx, dy = np.abs(x - 691), np.abs(y - 81)
    glint = bell(np.minimum(dx, dy), 1) * bell(dx + dy, 15) + 0.8 * bell(np.hypot(dx, dy), 4.4)
    picture = over(picture, rgba("#FFF8E0", np.clip(glint, 0, 1)))
    picture = shrink(picture, 1024, 320)
    alpha = picture[..., 3]
    x, y = grid(1024, 320)
    halo = rgba("#3870FF", 0.5 * smooth(144, 60, np.hypot(x - 160, y - 160)))
    shadow = rgba("#02040E", np.clip(0.75 * blur(shift(alpha, 0, 4), 4), 0, 1))
    return over(halo, shadow, rgba("#2A1808", np.clip(2.5 * blur(alpha, 0.9), 0, 1)), picture)


def icon(size: int) -> Array:
    if size <= 24:
        # The hoop turns to noise this small, and the orb needs every pixel.
        r = np.hypot(*(axis - 32 for axis in grid(64, 64, SCALE)))
        return over(sheet.cell(glass.plain, "blue", size), shrink(tube(r - 28, 4, BRASS, 0.2), size, size))
    x, y = grid(256, 256, SCALE)
    edge = (np.abs(x - 128) ** 5 + np.abs(y - 128) ** 5) ** 0.2
    night = light(ramp(y, [(0, "#070E30"), (256, "#14245C")]), "#2858FF", 0.7 * bell(np.hypot(x - 128, y - 128), 105))
    stars = vector.star(46, 48, 15, 3.4, 4) + vector.star(212, 210, 12, 2.8, 4)
    tile = over(
        rgba(night, smooth(126, 125.4, edge)), rgba("#FFE8A8", vector.mask(vector.path(stars), 256, 256, SCALE))
    )
    return shrink(over(tile, _planet(256, 256, 128, 128, 84, 116, 5.5)), size, size)
