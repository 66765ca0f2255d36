"""The owl's colours and the small feathers that cover it."""

from dataclasses import dataclass

import numpy as np

from vector import stroke
from voyage.keeper.part import feather, fill

TAWNY = "#C07C40"
RUSSET = "#9A552C"
UMBER = "#62301C"
BUFF = "#EDBB78"
CREAM = "#FFF0D2"
HORN = "#FFA826"
INK = "#1C0E14"
FLECKS = "".join(
    stroke(f"M{x - 5} {y}q5 9 10 0", 3, TAWNY)
    for x, y in ((-28, 196), (-9, 200), (10, 200), (29, 196), (-19, 216), (0, 219), (19, 216))
)


@dataclass(frozen=True)
class Plumage:
    coat: str = TAWNY
    quills: str = RUSSET
    shade: str = UMBER
    sheen: str = BUFF
    breast: str = CREAM
    # On the wings.
    bars: str = BUFF
    spots: str = CREAM
    beak: str = HORN
    toes: str = HORN
    # SVG on the breast.
    flecks: str = FLECKS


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
