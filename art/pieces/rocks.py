"""Stones in relief. They are matt and mid-grey, well below the white orb."""

import numpy as np

import noise
import vector
from pieces import outlines
from pieces.cell import R, X, Y, inset, line, mottle, shape
from raster import Array, Stops, bell, blur, ramp, rgba, shift, smooth
from relief import SCALE

BASALT: Stops = [(0, "#15161A"), (0.3, "#3A3C42"), (0.65, "#6E7076"), (1.1, "#B0B1B4")]
FLINT: Stops = [(0, "#1A1818"), (0.3, "#403E3D"), (0.65, "#74716E"), (1.1, "#B4B0AA")]
# Centre and radius. Small sizes keep the first four.
CRATERS = (
    (-33, -24, 27),
    (37, 32, 22),
    (34, -46, 14),
    (-30, 48, 13),
    (68, -10, 9),
    (-68, 18, 8),
    (2, 8, 7),
    (8, 70, 7),
)


def _matt(mask: Array, height: Array, material: Stops, stain: Array) -> Array:
    dy, dx = np.gradient(height * SCALE)
    length = np.sqrt(1 + dx * dx + dy * dy)
    lamp = np.maximum((0.48 * dx + 0.6 * dy + 0.64) / length, 0)
    # Light from the sky below keeps the shaded side off a dark background.
    bounce = 0.26 * smooth(0.55, 0.95, (-0.6 * dx - 0.8 * dy) / length)
    return rgba(ramp(0.14 + 0.72 * lamp + bounce + stain, material), mask)


def meteorite(size: int) -> Array:
    rough = blur(shape(outlines.polygon(outlines.boulder()), 1), 4 * SCALE) + 0.035 * mottle(3, 22, 3)
    mask = smooth(0.48, 0.52, rough) * smooth(100, 99.4, R)
    edge = blur(inset(mask, 20), 2.5) / 20
    height = 0.62 * np.sqrt(np.maximum(112**2 - R**2, 0)) + 8 * (1 - (1 - edge) ** 2)
    stain = 0.025 * mottle(5, 60) + (0.05 if size >= 32 else 0.14)
    if size >= 32:
        height += 1.1 * mottle(4, 60, 2.7)
    for x, y, radius in CRATERS[: None if size >= 64 else 4]:
        away = np.hypot(X - x, Y - y) / radius + 0.035 * mottle(6, 20, 3)
        height += radius * (0.07 * bell(away - 1.02, 0.2) - 0.36 * blur(np.maximum(1 - away**2, 0), 2))
        stain -= (0.13 if size >= 32 else 0.36) * smooth(1.05, 0.75, away)
    return _matt(mask, height, BASALT, stain)


def fieldstone(size: int) -> Array:
    mask = smooth(0.47, 0.53, blur(shape(outlines.polygon(outlines.boulder())), 3 * SCALE))
    # Each plane is a face that a hammer left: its bearing, its distance out and its slope.
    planes = ((-48, 40, 0.75), (14, 52, 0.9), (78, 46, 0.8), (138, 42, 1.0), (196, 50, 1.1), (252, 54, 0.9))
    faces = [0.1 * X + 0.08 * Y]
    for bearing, start, slope in planes:
        x, y = vector.polar(0, 0, 1, bearing)
        faces.append(slope * (start - X * x - Y * y))
    edge = blur(inset(mask, 9), 2.5) / 9
    height = blur(np.min(faces, 0), 1.3 * SCALE) + 5 * (1 - (1 - edge) ** 2)
    stain = 0.03 * mottle(8, 70) + (0.12 if size >= 32 else 0.24)
    if size >= 32:
        height += 0.7 * mottle(7, 60, 2.6)
        stain += 0.14 * smooth(1.9, 2.5, mottle(9, 7, 4)) - 0.14 * smooth(1.9, 2.5, mottle(10, 7, 4))
    veins = line("M-98-4L-58 6L-30-8L8 14L44 6L96 34M8 14L14 52L-4 96M-30-8L-20-50L-32-90", 2.6 if size >= 32 else 14)
    crack = smooth(
        0.3,
        0.6,
        noise.sample(blur(veins, 2), (X + 100) * SCALE + 5 * mottle(13, 24), (Y + 100) * SCALE + 5 * mottle(14, 24)),
    )
    return _matt(mask, height, FLINT, stain - 0.7 * crack + 0.2 * shift(crack, 6, 5) * (1 - crack))
