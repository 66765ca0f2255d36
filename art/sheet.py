"""The mip sheet layout."""

from collections.abc import Callable

import numpy as np

from palette import NAMES
from raster import Array, shrink

# Cell size to the y of its row, in px.
ROWS = {256: 0, 128: 256, 64: 384, 32: 448, 16: 480, 8: 496}

# Takes a colour or a piece, the samples across and the final size in px, by which it may simplify.
Painter = Callable[[str, int, int], Array]


def cell(paint: Painter, name: str, size: int) -> Array:
    return shrink(paint(name, max(2 * size, 128), size), size, size)


def build(paint: Painter, names: tuple[str, ...] = NAMES) -> Array:
    sheet = np.zeros((504, 2048, 4), np.float32)
    for size, top in ROWS.items():
        for column, name in enumerate(names):
            sheet[top : top + size, column * size : (column + 1) * size] = cell(paint, name, size)
    return sheet
