"""Turn height fields into lit brass, enamel and wood."""

import numpy as np

from raster import Array, Stops, Value, bell, blur, depth, over, ramp, rgba, shift

# Samples to the design pixel.
SCALE = 3

BRASS: Stops = [
    (0, "#1C1008"),
    (0.22, "#553412"),
    (0.45, "#9E6E26"),
    (0.66, "#D8A84A"),
    (0.84, "#F6DC8E"),
    (1.05, "#FFFCE8"),
]
GOLD: Stops = [(0, "#5A2400"), (0.25, "#B86408"), (0.5, "#F4AC1C"), (0.72, "#FFDC54"), (1.05, "#FFFEE8")]
ENAMEL: Stops = [(0, "#030616"), (0.45, "#0E1C4C"), (0.75, "#1E3880"), (0.95, "#5878C0"), (1.15, "#C0D4FF")]
STEEL: Stops = [(0, "#050812"), (0.5, "#18233E"), (0.8, "#34476E"), (1.1, "#7C92BC")]
WOOD: Stops = [(0, "#200E06"), (0.3, "#5C3014"), (0.6, "#A0622C"), (0.85, "#D09450"), (1.2, "#F4CE90")]
IRON: Stops = [(0, "#0E0C10"), (0.5, "#3C363C"), (0.85, "#847878"), (1.1, "#E8D8C8")]


def tone(height: Array, scale: float = SCALE) -> Array:
    """Brightness of a polished surface under a lamp at the upper left; heights are in design px."""
    dy, dx = np.gradient(height * scale)
    length = np.sqrt(1 + dx * dx + dy * dy)
    nx, ny = -dx / length, -dy / length
    lit = -0.66 * nx - 0.75 * ny
    # The dark band and the bounce light beyond it are what tell metal from plastic.
    shine = 0.36 * bell(lit - 0.33, 0.17) - 0.2 * bell(lit + 0.26, 0.2) + 0.24 * bell(lit + 0.6, 0.13)
    return np.asarray(0.33 + 0.24 / length + 0.27 * lit + shine)


def surface(mask: Array, height: Array, material: Stops, texture: Value = 0, scale: float = SCALE) -> Array:
    return rgba(ramp(tone(height, scale) + texture, material), mask)


def bevel(mask: Array, width: float, scale: float = SCALE) -> Array:
    """A height field that rounds the mask's edge over `width` px."""
    reach = max(round(width * scale), 1)
    return blur(width * 0.65 * (1 - (1 - depth(mask, reach) / reach) ** 2), 1.4)


def plate(mask: Array, width: float, material: Stops, texture: Value = 0) -> Array:
    return surface(mask, bevel(mask, width), material, texture)


def tube(offset: Array, radius: Value, material: Stops, texture: Value = 0) -> Array:
    """A round section, given each sample's distance from its spine: a rod, a ring or a stud."""
    height = np.sqrt(np.maximum(radius**2 - offset**2, 0))
    return surface(np.clip((radius - np.abs(offset)) * SCALE + 0.5, 0, 1), height, material, texture)


def stack(base: Array, *parts: Array) -> Array:
    """Lay parts on one another, each shading what is under it."""
    for part in parts:
        shadow = np.clip(blur(shift(part[..., 3], 0, SCALE), 1.5 * SCALE), 0, 1)
        base = over(rgba(base[..., :3] * (1 - 0.8 * shadow[..., None]), base[..., 3]), part)
    return base


def engrave(base: Array, lines: Array, strength: float = 0.8) -> Array:
    shade = 1 - strength * lines + 0.25 * shift(lines, 2, 2) * (1 - lines)
    return rgba(np.clip(base[..., :3] * shade[..., None], 0, 1), base[..., 3])


def clip(part: Array, mask: Array) -> Array:
    return rgba(part[..., :3], part[..., 3] * mask)
