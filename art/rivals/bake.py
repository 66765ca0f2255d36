"""Lay each head's moods in a row."""

from collections.abc import Callable

import numpy as np
from PIL import Image

from raster import Array, mix, rgb, rgba, shrink
from rivals.features import Mood, signs
from rivals.heads import HEADS
from rivals.painted import paint
from voyage.packing import save_indexed

CELL = 256
# The side of the square about the head that becomes a cell, in design px.
FRAME = 264
STRIP_BYTES = 130_000


def _tilted(picture: Array, degrees: float) -> Array:
    def turned(plane: Array) -> Array:
        return np.asarray(Image.fromarray(plane).rotate(-degrees, Image.Resampling.BICUBIC)).clip(0, 1)

    alpha = turned(picture[..., 3])
    color = np.dstack([turned(picture[..., channel] * picture[..., 3]) for channel in range(3)])
    return rgba(color / np.maximum(alpha, 1e-6)[..., None], alpha)


def _cell(rival: str, mood: Mood) -> Array:
    picture = _tilted(paint([*HEADS[rival](mood), *signs(mood)]), mood.tilt)
    if mood is Mood.BEATEN:
        color = picture[..., :3]
        picture = rgba(mix(color, color.mean(2, keepdims=True) * rgb("#C8CCE8"), 0.25), picture[..., 3])
    edge = (len(picture) - FRAME) // 2
    return shrink(picture[edge:-edge, edge:-edge], CELL, CELL)


def jobs() -> dict[str, Callable[[str], None]]:
    rivals = {f"assets/ui/rivals/{rival}.png": rival for rival in HEADS}

    def save(name: str) -> None:
        save_indexed(name, np.hstack([_cell(rivals[name], mood) for mood in Mood]), STRIP_BYTES)

    return dict.fromkeys(rivals, save)
