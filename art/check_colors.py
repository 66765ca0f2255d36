"""Print the closest pair of orbs on a baked sheet for each kind of colour vision.

Usage: python3 art/check_colors.py [orbs.png]

An orb's colour is the mean of its 64 px cell in linear light, with its symbol and highlights. The Pixel skin's
sheet has a row for each colour, and the first frame of each counts.
"""

import sys
from itertools import combinations
from pathlib import Path

import numpy as np
from PIL import Image

from output import ROOT
from palette import NAMES
from pixel.orbs import CELL
from raster import Array
from sheet import ROWS

# Machado, Oliveira and Fernandes (2009), severity 1, for linear RGB.
VISION = {
    "normal": [[1, 0, 0], [0, 1, 0], [0, 0, 1.0]],
    "protanopia": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deuteranopia": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]],
    "tritanopia": [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.303900]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])


def linear(srgb: Array) -> Array:
    return np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)


def lab(color: Array) -> Array:
    xyz = TO_XYZ @ color / TO_XYZ.sum(1)
    x, y, z = np.where(xyz > (6 / 29) ** 3, np.cbrt(xyz), xyz * 841 / 108 + 4 / 29)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def cell_of(sheet: Array, number: int) -> Array:
    if len(sheet) == len(NAMES) * CELL:
        return sheet[number * CELL : (number + 1) * CELL, :CELL]
    return sheet[ROWS[64] : ROWS[64] + 64, number * 64 : (number + 1) * 64]


def distances(sheet: Array, vision: str) -> list[tuple[float, str, str]]:
    """The CIE76 distance of every pair, closest first."""
    seen = {}
    for number, name in enumerate(NAMES):
        cell = cell_of(sheet, number).reshape(-1, 4)
        pixels = np.clip(linear(cell[:, :3]) @ np.array(VISION[vision]).T, 0, 1)
        seen[name] = lab(np.average(pixels, 0, cell[:, 3]))
    return sorted((float(np.linalg.norm(seen[a] - seen[b])), a, b) for a, b in combinations(NAMES, 2))


def main() -> None:
    file = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "assets/skins/observatory/orbs.png"
    sheet = np.asarray(Image.open(file).convert("RGBA")) / 255
    for vision in VISION:
        distance, first, second = distances(sheet, vision)[0]
        print(f"{vision:<13} {first + ' / ' + second:<16} CIE76 distance {distance:.1f}")


if __name__ == "__main__":
    main()
