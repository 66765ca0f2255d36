"""Light an emblem's parts and mount them in a setting."""

import numpy as np

import vector
from charms.parts import DARK, GOLD, Emblem, Part, placed
from charms.settings import Setting
from raster import Array, bell, blur, depth, grid, light, mix, over, rgb, rgba, shift, shrink, smooth
from relief import BRASS, SCALE, bevel, surface

SIZE = 192
UNITS = 128
SAMPLES = UNITS * SCALE
VIEW = f"{-UNITS / 2} {-UNITS / 2} {UNITS} {UNITS}"
X, Y = (plane - UNITS / 2 for plane in grid(UNITS, UNITS, SCALE))
RIM = 6.8
# A dark line round every part keeps it apart from its neighbours at 32 px.
KEYLINE, WIRE = 1.1, 1.9


def _draw(body: str) -> Array:
    return vector.draw(body, UNITS, UNITS, SCALE, VIEW)


def _grown(mask: Array, units: float) -> Array:
    reach = units * SCALE
    return np.asarray(np.maximum(mask, np.clip(blur(reach + 1 - depth(1 - mask, int(reach) + 3), 0.8), 0, 1)))


def _slope(mask: Array) -> Array:
    """From -1 at the part's upper left to 1 at its lower right."""
    along = 0.5 * X + Y
    low, high = along[mask > 0.5].min(), along[mask > 0.5].max()
    return np.asarray(np.clip(2 * (along - low) / (high - low) - 1, -1, 1))


def _dome(mask: Array, width: float) -> Array:
    """Wide bevels are smoothed, or they would crease along the middle of a shape."""
    return blur(bevel(mask, width), 0.3 + 0.4 * width)


def _glazed(color: Array, mask: Array, width: float) -> Array:
    dy, dx = np.gradient(_dome(mask, width) * SCALE)
    lit = (0.6 * dx + 0.8 * dy) / np.sqrt(1 + dx * dx + dy * dy)
    shade = lit - 0.22 * _slope(mask)
    # Shadows deepen in hue rather than turning grey.
    color = mix(color, color**1.7 * rgb("#8078B0"), -1.05 * shade)
    return rgba(mix(color, "#FFFFF4", 0.22 * np.maximum(shade, 0) + 0.5 * smooth(0.5, 0.68, lit)), mask)


def _laid(base: Array, face: Array) -> Array:
    edge = _grown(face[..., 3], KEYLINE)
    shadow = np.clip(blur(shift(edge, 0.6 * SCALE, 1.6 * SCALE), 1.3 * SCALE), 0, 1)
    shaded = rgba(base[..., :3] * (1 - 0.5 * shadow[..., None]), base[..., 3])
    return over(shaded, rgba(DARK, 0.85 * edge), face)


def _add(base: Array, part: Part) -> Array:
    drawn = _draw(part.shape)
    mask = drawn[..., 3]
    if part.material is None:
        # Flat colour has no body of its own, so it stops where the jewel does.
        return rgba(over(base[..., :3], drawn), base[..., 3])
    marks = [_draw(part.marks)] if part.marks else []
    if isinstance(part.material, str):
        face = _glazed(over(rgba(part.material, mask)[..., :3], *marks), mask, part.bevel)
    else:
        metal = surface(mask, _dome(mask, part.bevel), part.material, -0.1 * _slope(mask))
        face = rgba(over(metal[..., :3], *marks), mask)
    if part.wired:
        wire = _grown(mask, WIRE)
        face = over(surface(wire, bevel(wire, 1.6), GOLD), rgba(DARK, 0.5 * _grown(mask, 0.3)), face)
    return _laid(base, face)


def _mount(setting: Setting) -> Array:
    mask = _draw(setting.outline)[..., 3]
    inward = blur(depth(np.pad(mask, 1), 20 * SCALE)[1:-1, 1:-1], 2.2) / SCALE
    across = np.clip(inward / RIM * 2 - 1, -1, 1)
    rim = surface(mask, 2.3 * (1 - across**2), BRASS, 0.05 - (X + Y) / 900)
    rays = 0.05 * np.tanh(3 * np.cos(16 * np.arctan2(Y, X))) * smooth(6, 36, np.hypot(X, Y))
    shade = (0.5 + 0.52 * bell(np.hypot(X + 8, Y + 14), 52) + rays) * (0.5 + 0.5 * smooth(RIM - 1, RIM + 8, inward))
    ground = light(rgb(setting.enamel) * shade[..., None], setting.enamel, 0.9 * bell(inward - RIM - 2.6, 0.6))
    return over(rim, rgba(ground, np.clip((inward - RIM) * SCALE + 0.5, 0, 1)))


def loose(emblem: Emblem) -> Array:
    """An emblem with no setting, `SAMPLES` across."""
    picture = np.zeros((SAMPLES, SAMPLES, 4), np.float32)
    for part in emblem:
        picture = _add(picture, part)
    return picture


def jewel(setting: Setting, emblem: Emblem) -> Array:
    picture = _mount(setting)
    for part in placed(emblem, 0, setting.drop, 0, setting.scale):
        picture = _add(picture, part)
    return shrink(picture, SIZE, SIZE)
