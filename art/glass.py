"""The glass orbs."""

import numpy as np

import noise
import symbols
from palette import GLASS, NAMES
from raster import Array, bell, blur, depth, light, mix, ramp, rgba, shift, smooth, unit_grid

# A frosted symbol vanishes in pale glass, so these take a stained one.
STAINED = {"yellow": "#A85C00", "white": "#56648C", "teal": "#04688C"}


def window(x: Array, y: Array, size: int) -> Array:
    """The reflection of a four-paned window, bent by the sphere."""
    z = np.sqrt(np.clip(1 - x * x - y * y, 0, 1))
    across = np.arctan2((x - y) * 0.7071 - 0.04, np.hypot(z, (x + y) * 0.7071))
    up = np.arctan2(-(x + y) * 0.7071, z) - 0.80
    pane = smooth(1.04, 0.94, (np.abs(across / 0.31) ** 4.5 + np.abs(up / 0.19) ** 4.5) ** (1 / 4.5))
    if size >= 64:
        pane = pane * (1 - 0.62 * np.maximum(smooth(0.02, 0.01, np.abs(across)), smooth(0.018, 0.008, np.abs(up))))
    return np.asarray(pane * (0.74 + 0.26 * smooth(-0.2, 0.06, up)))


def _interior(name: str, x: Array, y: Array, size: int) -> Array:
    deep, body, bright = GLASS[name]
    r = np.hypot(x, y)
    toward = (x * 0.5 + y * 0.866) / np.maximum(r, 1e-4)
    # A clear sphere gathers light on the side away from the lamp, and is darkest under the highlight.
    tone = 0.31 + 0.20 * toward * r + 0.25 * bell(np.hypot(x - 0.1, y - 0.2), 0.6)
    tone += 0.42 * bell(np.hypot((x - 0.3) * 0.8, y - 0.6), 0.36)
    tone += 0.22 * bell(r - 0.8, 0.075) * smooth(0.35, 1, toward)
    tone -= (0.33 if size >= 32 else 0.18) * smooth(0.72, 0.94, r)
    if size >= 64:
        twist = 2.6 * (1 - r) + NAMES.index(name)
        u, v = x * np.cos(twist) - y * np.sin(twist), x * np.sin(twist) + y * np.cos(twist)
        wisps = noise.sample(noise.fractal(3, 256, 256, 50, 3, 5), u * 90, v * 90)
        tone += (0.022 * wisps + 0.08 * bell(wisps - 0.5, 0.22)) * smooth(0.92, 0.6, r)
    color = ramp(tone, [(0, deep), (0.48, body), (0.95, bright), (1.5, "#FFFFFF")])
    if name == "white":
        # Opal fire, without which white glass looks like porcelain.
        fire = np.cos((7 * r + 2.5 * x)[..., None] + np.array([0, 2.1, 4.2]))
        color = np.clip(color + 0.022 * fire * smooth(0.25, 0.7, r)[..., None], 0, 1)
    return color


def _etch(color: Array, name: str, y: Array, size: int) -> Array:
    deep, _, bright = GLASS[name]
    unit = len(y) / 100
    shape = symbols.mask(name, len(y), 0.43 if size >= 32 else 0.52)
    soft = blur(shape, 0.7 * unit)
    lower, upper = shift(soft, unit, 1.5 * unit), shift(soft, -unit, -1.5 * unit)
    # The symbol is cut with facets that meet along its spine.
    slope_y, slope_x = np.gradient(blur(depth(shape, int(14 * unit)), 0.45 * unit))
    facet = (0.6 * slope_x + 0.8 * slope_y) * (1 if size >= 64 else 0.3)
    if name in STAINED:
        color = mix(color, "#FFFFFF", 0.7 * lower * (1 - shape))
        color = mix(color, STAINED[name], shape * (0.78 - 0.4 * y + 0.22 * facet))
        return mix(color, deep, 0.75 * shape * (1 - lower))
    color = light(color, bright, 0.55 * blur(shape, 6 * unit))
    color = mix(color, deep, 0.65 * upper * (1 - shape) + 0.22 * smooth(0, 0.4, soft) * (1 - shape))
    color = mix(color, bright, shape * (0.8 + 0.2 * facet))
    return mix(color, "#FFFFFF", shape * (0.44 + 0.3 * y + 0.28 * facet + 0.5 * (1 - upper)))


def plain(name: str, samples: int, size: int) -> Array:
    return orb(name, samples, size, etched=False)


def orb(name: str, samples: int, size: int, etched: bool = True) -> Array:
    bright = GLASS[name][2]
    x, y = unit_grid(samples)
    r = np.hypot(x, y)
    toward = (x * 0.6 + y * 0.8) / np.maximum(r, 1e-4)
    color = _interior(name, x, y, size)
    # At 8 px a symbol only muddies the colour.
    if etched and size >= 16:
        color = _etch(color, name, y, size)
    if size >= 128:
        for bx, by, radius in ((-0.58, 0.3, 0.03), (-0.48, 0.45, 0.018), (0.62, -0.14, 0.022), (0.55, 0.2, 0.013)):
            color = light(color, bright, 0.9 * bell(np.hypot(x - bx, y - by) - radius, 0.007))
    dome = smooth(1.0, 0.96, np.hypot((x + 0.1) / 0.76, (y + 0.36) / 0.55))
    color = mix(color, "#FFFFFF", dome * 0.26 * smooth(0.1, -1, y + 0.3 * x))
    rim = smooth(0.915, 0.975, r) * smooth(1.01, 0.975, r)
    color = mix(color, bright, rim * (0.26 + 0.68 * smooth(0.1, 1, toward) + 0.3 * smooth(-0.5, -1, toward)))
    color = mix(color, "#FFFFFF", 0.5 * rim * smooth(0.75, 1, toward))
    color = light(color, "#FFFFFF", 0.35 * bell(np.hypot(x + 0.48, y + 0.52), 0.3))
    color = mix(color, "#FFFFFF", window(x, y, size))
    color = mix(color, "#FFFFFF", 0.75 * bell(r - 0.8, 0.028) * smooth(0.95, 0.998, toward))
    return rgba(color, np.clip((1 - r) * samples / 2 + 0.5, 0, 1))
