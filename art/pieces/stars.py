"""The star that is laid over an orb. Its middle is open, so that the orb's colour and symbol show."""

import numpy as np

import vector
from contrast import INK
from pieces.cell import R, X, Y, inset, shape, within
from raster import Array, Stops, bell, blur, over, ramp, rgba, smooth
from relief import SCALE, clip, stack, tone, tube

STARLIGHT: Stops = [(0, "#A04C00"), (0.3, "#F09C10"), (0.52, "#FFD43C"), (0.74, "#FFF4A8"), (0.95, "#FFFFFF")]
FLAT_GOLD = "#FFE680"
CARAMBOLA: Stops = [(0, "#B06400"), (0.3, "#F4B41C"), (0.55, "#FFE460"), (0.8, "#FFFAC8"), (1, "#FFFFFF")]


def _layers(size: int, rounding: float) -> tuple[Array, Array]:
    """Coverage of the whole star, and of the bright face inside its dark outline."""
    if size < 32:
        # A slim star leaves more of the colour, since there is no room for an opening.
        path = vector.star(0, 0, 76, 32, 5)
        return shape(path, 15), shape(path, 3)
    ink = 5.5 if size >= 64 else 7.5
    path = vector.star(0, 0, 99.5 - ink - rounding, 49 - rounding, 5)
    return shape(path, ink + rounding), shape(path, rounding)


def _pierce(star: Array, size: int, radius: float, material: Stops, ink: str) -> Array:
    """Cut a round window with a raised rim."""
    if size < 32:
        return star
    rim = tube(R - radius - 5.5, 3.6, material, 0.16)
    return clip(over(stack(star, rim), rgba(ink, within(R, radius + 2.2))), within(radius, R))


def gilded(size: int) -> Array:
    whole, face = _layers(size, 1.5)
    color = ramp(0.72 * tone(0.5 * inset(face, 50)) + (0.31 if size >= 32 else 0.4) - Y / 700, STARLIGHT)
    picture = _pierce(over(rgba("#241004", whole), rgba(color, face)), size, 42, STARLIGHT, "#241004")
    if size < 32:
        return picture
    # The halo stays out of the window, where it would pale the symbol.
    halo = np.clip(1.1 * blur(whole, 5 * SCALE), 0, 1) * smooth(100, 88, R) * smooth(46, 50, R)
    dx, dy = np.abs(X + 30), np.abs(Y + 38)
    glint = np.clip(1.2 * bell(np.minimum(dx, dy), 1.6) * bell(dx + dy, 21) + bell(np.hypot(dx, dy), 6), 0, 1)
    return over(rgba("#FFF0B0", halo), picture, rgba("#FFFFFF", glint * (size >= 64)))


def sliced(size: int) -> Array:
    """A cored slice of star fruit."""
    whole, face = _layers(size, 6)
    puff = blur(np.sqrt(np.maximum(inset(face, 50), 0)), 5) * 2.4
    color = ramp(0.7 * tone(puff) + (0.3 if size >= 32 else 0.45) - Y / 800, CARAMBOLA)
    return _pierce(over(rgba("#301404", whole), rgba(color, face)), size, 36, CARAMBOLA, "#301404")


def flat(size: int) -> Array:
    """Gold, since white would merge with the orbs' rings, and hollow to its tips, to keep their colour."""
    if size < 32:
        whole, face = _layers(size, 0)
        return over(rgba(INK, whole), rgba(FLAT_GOLD, face))
    inward = inset(shape(vector.star(0, 0, 93, 52, 5), 6.5), 30)
    outline = within(0.5, inward) * within(inward, 22.5)
    return over(rgba(INK, outline), rgba(FLAT_GOLD, within(np.abs(inward - 13), 7)))
