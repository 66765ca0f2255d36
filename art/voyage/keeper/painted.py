"""Paint a pile of parts as soft, rounded things under the lamp that lights the orbs."""

import numpy as np

import vector
from raster import Array, Stops, blur, light, mix, over, ramp, rgb, rgba, shift, shrink, smooth
from relief import GOLD, bevel, surface
from voyage.keeper.part import CELL, VIEW, Part

SCALE = 2
# What a colour is multiplied by: shadows lean to violet, so that they do not turn muddy.
SHADES: Stops = [(-0.5, "#583C5C"), (0.1, "#9C7884"), (0.5, "#DCC8C0"), (0.8, "#FFFCF6")]
SHADOW = rgb("#44203C")
MOONLIGHT = "#8CB8FF"


def _colors(part: Part) -> Array:
    body = (
        f'<clipPath id="c"><path d="{part.outline}"/></clipPath><g transform="{part.transform}"><g clip-path="url(#c)">'
        f'<rect x="-200" y="-200" width="500" height="500" fill="{part.color}"/>{part.texture}{part.marks}</g></g>'
    )
    return vector.draw(body, CELL, CELL, SCALE, VIEW)


def _lit(part: Part, flat: Array) -> Array:
    mask = flat[..., 3]
    if part.finish == "brass":
        return surface(mask, bevel(mask, part.puff, SCALE), GOLD, -0.1, SCALE)
    reach = part.puff * SCALE
    dy, dx = np.gradient(1.75 * reach * blur(mask, reach) + 0.2 * reach * blur(mask, reach / 4))
    facing = 0.45 * dx + 0.58 * dy + 0.68 * np.sqrt(np.clip(1 - dx * dx - dy * dy, 0, 1))
    color = light(flat[..., :3] * ramp(facing, SHADES), "#FFD8A0", 0.24 * smooth(0.7, 1, facing))
    if part.finish == "glossy":
        color = mix(color, "#FFFFFF", 0.65 * smooth(0.9, 1, facing))
    return rgba(color, mask)


def _lay(picture: Array, part: Part) -> None:
    flat = _colors(part)
    rows, columns = np.nonzero(flat[..., 3])
    margin = 14 * SCALE
    box = np.s_[
        max(rows.min() - margin, 0) : rows.max() + margin, max(columns.min() - margin, 0) : columns.max() + margin
    ]
    under, top = picture[box], flat[box]
    if part.finish != "ink":
        fall = min(0.5 * part.puff, 4) * SCALE
        cast = 0.9 * blur(shift(top[..., 3], 0.3 * fall, fall), fall) + 0.6 * blur(top[..., 3], SCALE)
        under[..., :3] = mix(under[..., :3], under[..., :3] * SHADOW, part.shadow * cast)
        top = _lit(part, top)
    picture[box] = over(under, top)


def paint(parts: list[Part]) -> Array:
    picture = np.zeros((CELL * SCALE, CELL * SCALE, 4), np.float32)
    for part in parts:
        _lay(picture, part)
    mask = picture[..., 3]
    right, left = (1 - np.clip(blur(shift(mask, side * 3 * SCALE, SCALE), 1.6 * SCALE), 0, 1) for side in (-1, 1))
    color = light(light(picture[..., :3], MOONLIGHT, 0.95 * right**1.5), "#FFC880", 0.5 * left**2)
    edge = rgba("#180C18", 0.85 * smooth(0.04, 0.3, blur(mask, SCALE)))
    return shrink(over(edge, rgba(color, mask)), CELL, CELL)
