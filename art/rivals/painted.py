"""Paint a head under the keeper's lamp. The moods share most of their parts, so each part is lit once."""

from functools import lru_cache

import numpy as np

import vector
from raster import Array, blur, light, mix, over, ramp, rgba, shift, smooth
from relief import GOLD, bevel, surface
from voyage.keeper.painted import MOONLIGHT, SHADES, SHADOW
from voyage.keeper.part import Part, fill

CANVAS = 300
VIEW = "-150 -150 300 300"
# Room about a part for its shadow, in px.
MARGIN = 14


def _lit(part: Part, flat: Array) -> Array:
    mask = flat[..., 3]
    if part.finish == "brass":
        return surface(mask, bevel(mask, part.puff, 1), GOLD, -0.05, 1)
    dy, dx = np.gradient(part.puff * (1.75 * blur(mask, part.puff) + 0.2 * blur(mask, part.puff / 4)))
    # The lamp is nearer the viewer than the keeper's, so that a mouth is not lost in the shade of the chin.
    facing = 0.4 * dx + 0.4 * dy + 0.8 * np.sqrt(np.clip(1 - dx * dx - dy * dy, 0, 1))
    color = light(flat[..., :3] * ramp(facing, SHADES), "#FFD8A0", 0.24 * smooth(0.75, 1, facing))
    if part.finish == "glossy":
        color = mix(color, "#FFFFFF", 0.65 * smooth(0.92, 1.02, facing))
    return rgba(color, mask)


@lru_cache(maxsize=128)
def _layer(part: Part) -> tuple[tuple[slice, slice], Array, Array]:
    """Where a part lies, how it looks, and the shadow that it casts."""
    body = (
        f'<clipPath id="c"><path d="{part.outline}"/></clipPath><g transform="{part.transform}"><g clip-path="url(#c)">'
        f"{fill(part.outline, part.color)}{part.marks}{part.texture}</g></g>"
    )
    flat = vector.draw(body, CANVAS, CANVAS, 1, VIEW)
    rows, columns = (slice(max(at.min() - MARGIN, 0), at.max() + MARGIN) for at in np.nonzero(flat[..., 3]))
    flat = flat[rows, columns]
    mask = flat[..., 3]
    if part.finish == "ink":
        return (rows, columns), flat, np.zeros_like(mask)
    fall = min(0.6 * part.puff, 4)
    cast = 0.9 * blur(shift(mask, 0.3 * fall, fall), fall) + 0.8 * blur(mask, 1.5)
    return (rows, columns), _lit(part, flat), part.shadow * cast


def paint(parts: list[Part]) -> Array:
    picture = np.zeros((CANVAS, CANVAS, 4), np.float32)
    for part in parts:
        box, top, cast = _layer(part)
        under = picture[box]
        under[..., :3] = mix(under[..., :3], under[..., :3] * SHADOW, cast)
        picture[box] = over(under, top)
    mask = picture[..., 3]
    right, left = (1 - np.clip(blur(shift(mask, side * 4, 0), 2), 0, 1) for side in (-1, 1))
    color = light(light(picture[..., :3], MOONLIGHT, 1.3 * right**1.5), "#FFC880", 0.5 * left**2)
    return over(rgba("#120A20", 0.9 * smooth(0.03, 0.25, blur(mask, 1.8))), rgba(color, mask))
