"""The parts that an emblem is built from, and their materials."""

from dataclasses import dataclass, replace

from raster import Stops

GOLD: Stops = [(0, "#4C2404"), (0.25, "#B0701A"), (0.52, "#F8C448"), (0.75, "#FFE896"), (1, "#FFFFF0")]
SILVER: Stops = [(0, "#202A48"), (0.25, "#6C80A8"), (0.52, "#C8D8F0"), (0.9, "#FFFFFF")]
COPPER: Stops = [(0, "#3C1004"), (0.25, "#A0421A"), (0.52, "#F08C48"), (0.78, "#FFCCA0"), (1, "#FFF8F0")]

RED, ORANGE, YELLOW, LIME, GREEN = "#F8323C", "#FF8A1C", "#FFE03C", "#98E43C", "#2CC860"
AQUA, BLUE, VIOLET, PINK, ICE = "#38DCF8", "#3880FF", "#B458F0", "#FF70B0", "#BCEEFF"
WHITE, IVORY, WOOD, STONE, DARK = "#F8FAFF", "#FFF0CC", "#D08C48", "#AEB4C4", "#140C24"


@dataclass(frozen=True)
class Part:
    shape: str
    # A metal's ramp or an enamel's colour. With neither, the shape lies flat in its own colours.
    material: Stops | str | None = None
    # How far in from its edge the part is rounded.
    bevel: float = 0
    # Coloured SVG on the part's face, cut to its shape.
    marks: str = ""
    # Set in gold wire.
    wired: bool = False


Emblem = list[Part]


def at(body: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{body}</g>'


def placed(parts: Emblem, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1) -> Emblem:
    return [
        replace(p, shape=at(p.shape, x, y, turn, scale), marks=p.marks and at(p.marks, x, y, turn, scale))
        for p in parts
    ]


def gold(shape: str, bevel: float = 3, marks: str = "") -> Part:
    return Part(shape, GOLD, bevel, marks)


def silver(shape: str, bevel: float = 3, marks: str = "") -> Part:
    return Part(shape, SILVER, bevel, marks)


def copper(shape: str, bevel: float = 3, marks: str = "") -> Part:
    return Part(shape, COPPER, bevel, marks)


def enamel(shape: str, color: str, bevel: float = 5, marks: str = "") -> Part:
    return Part(shape, color, bevel, marks)


def inlay(shape: str, color: str, bevel: float = 5, marks: str = "") -> Part:
    return Part(shape, color, bevel, marks, wired=True)


def ink(body: str) -> Part:
    return Part(body)
