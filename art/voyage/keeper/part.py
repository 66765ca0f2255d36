"""What the keeper is made of. x runs from -128 to 128, and y from 0 down to the floor at 256."""

import math
from dataclasses import dataclass, replace
from typing import Literal

from vector import Point

CELL = 256
VIEW = "-128 0 256 256"


@dataclass(frozen=True)
class Part:
    outline: str
    color: str
    # How far in from its edge the part is rounded, in px.
    puff: float = 6
    # SVG, clipped to the outline. Flat art keeps the marks and drops the texture.
    marks: str = ""
    texture: str = ""
    finish: Literal["soft", "glossy", "brass", "ink"] = "soft"
    shadow: float = 0.5
    # Whether flat art draws a line around it.
    lined: bool = True
    transform: str = ""


def moved(parts: list[Part], transform: str) -> list[Part]:
    return [replace(part, transform=f"{transform} {part.transform}") for part in parts]


def paired(parts: list[Part]) -> list[Part]:
    return parts + moved(parts, "scale(-1 1)")


def oval(cx: float, cy: float, rx: float, ry: float) -> str:
    return f"M{cx - rx} {cy}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0Z"


def fill(data: str, color: str, opacity: float = 1) -> str:
    return f'<path d="{data}" fill="{color}" opacity="{opacity}"/>'


def feather(root: Point, tip: Point, width: float, bend: float = 0, point: float = 0) -> str:
    """A vane that bows sideways by `bend` px; `point` runs from a round tip at 0 to a sharp one at 1."""
    length = math.dist(root, tip)
    ux, uy = (tip[0] - root[0]) / length, (tip[1] - root[1]) / length

    def at(along: float, across: float) -> str:
        across = across * width + 4 * bend * along * (1 - along)
        return f"{root[0] + ux * along * length - uy * across:.1f} {root[1] + uy * along * length + ux * across:.1f} "

    neck, flare = 1 - 0.14 * point, 0.75 - 0.4 * point
    return (
        f"M{at(0, 0)}C{at(0, 0.6)}{at(0.3, 1)}{at(0.55, 1)}C{at(0.78, 1)}{at(neck, flare)}{at(1, 0)}"
        f"C{at(neck, -flare)}{at(0.78, -1)}{at(0.55, -1)}C{at(0.3, -1)}{at(0, -0.6)}{at(0, 0)}Z"
    )
