"""Print each skin's most alike pair of 16 px cells in greyscale, of the pairs that include a piece.

Usage: python3 art/check_shapes.py [skin folder ...]

A cell is its CIE lightness over black, and the star is tried on every orb. `Grey` is the root mean square difference
of two cells, from 0 to 100. `Shape` leaves brightness and contrast out: it is 100 x (1 - correlation) inside the
orb's circle, so 0 is one pattern and 100 is two unrelated ones.
"""

import sys
from collections.abc import Callable
from itertools import combinations
from pathlib import Path

import numpy as np
from PIL import Image

from check_colors import TO_XYZ, linear
from output import ROOT
from palette import NAMES
from pieces import KINDS
from raster import Array, over, unit_grid
from sheet import ROWS

SIZE = 16
INSIDE = np.hypot(*unit_grid(SIZE)) <= 1


def cells(file: Path, names: tuple[str, ...]) -> dict[str, Array]:
    row = np.asarray(Image.open(file).convert("RGBA"))[ROWS[SIZE] : ROWS[SIZE] + SIZE] / 255
    return {name: row[:, column * SIZE : (column + 1) * SIZE] for column, name in enumerate(names)}


def lightness(cell: Array) -> Array:
    luminance = (linear(cell[..., :3]) @ TO_XYZ[1] * cell[..., 3])[INSIDE]
    return np.asarray(np.where(luminance > (6 / 29) ** 3, 116 * np.cbrt(luminance) - 16, luminance * (29 / 3) ** 3))


def grey(first: Array, second: Array) -> float:
    return float(np.sqrt(np.mean((first - second) ** 2)))


def shape(first: Array, second: Array) -> float:
    return float(100 * (1 - np.corrcoef(first, second)[0, 1]))


def report(skin: Path, measure: Callable[[Array, Array], float]) -> str:
    orbs, pieces = cells(skin / "orbs.png", NAMES), cells(skin / "pieces.png", KINDS)
    star = pieces.pop("star")
    starred = {f"{name} star": over(orb, star) for name, orb in orbs.items()}
    seen = {name: lightness(cell) for name, cell in (orbs | starred | pieces).items()}
    # Two starred orbs are one kind of piece, and two plain ones serve only as a yardstick.
    pairs = [pair for pair in combinations(seen, 2) if not (set(pair) <= set(orbs) or set(pair) <= set(starred))]
    distance, first, second = min((measure(seen[a], seen[b]), a, b) for a, b in pairs)
    yardstick = min(measure(seen[a], seen[b]) for a, b in combinations(orbs, 2))
    pair = f"{first} / {second}"
    return f"{skin.name:<12} {measure.__name__:<6} {pair:<26} {distance:5.1f}   closest plain orbs {yardstick:5.1f}"


def main() -> None:
    with_mip_sheets = [ROOT / "assets/skins" / name for name in ("contrast", "observatory", "orchard")]
    for skin in [Path(name) for name in sys.argv[1:]] or with_mip_sheets:
        for measure in (grey, shape):
            print(report(skin, measure))


if __name__ == "__main__":
    main()
