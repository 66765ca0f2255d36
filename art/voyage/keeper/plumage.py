"""The owl's colours and the small feathers that cover it."""

import numpy as np

from voyage.keeper.part import feather, fill

TAWNY = "#C07C40"
RUSSET = "#9A552C"
UMBER = "#62301C"
BUFF = "#EDBB78"
CREAM = "#FFF0D2"
HORN = "#FFA826"
INK = "#1C0E14"


def down(cx: float, cy: float, inner: float, outer: float, count: int, color: str, opacity: float) -> str:
    """Wisps that lie away from a point."""
    random = np.random.default_rng(count)
    wisps = ""
    for _ in range(count):
        angle, reach = random.uniform(0, 2 * np.pi), np.sqrt(random.uniform(inner**2, outer**2))
        root, tip = ((cx + r * np.sin(angle), cy + r * np.cos(angle)) for r in (reach, reach + random.uniform(7, 14)))
        wisps += fill(feather(root, tip, random.uniform(0.8, 1.8), random.uniform(-1, 1), 1), color, opacity)
    return wisps


def scallops(top: float, rows: int, pitch: float, shade: str, sheen: str, opacity: float) -> str:
    """Rows of overlapping feather tips, which curve around the body."""
    tips = ""
    for row in range(rows):
        for column in range(-5, 6):
            angle = (column + row % 2 / 2) * pitch / 70
            x, y = 70 * np.sin(angle), top + row * pitch * 0.66 + 14 * (np.cos(angle) - 1)
            half = pitch / 2 * max(np.cos(angle), 0.1)
            for drop, color in ((-2.5, sheen), (0, shade)):
                crescent = (
                    f"M{x - half:.1f} {y + drop:.1f}q{half:.1f} 17 {2 * half:.1f} 0q{-half:.1f} 10 {-2 * half:.1f} 0"
                )
                tips += fill(crescent, color, opacity)
    return tips
