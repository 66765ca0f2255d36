"""Outlines and textures for a head, which is centred on the origin and reaches about 125 px each way."""

import math
import random
import re

from vector import polar, stroke, through
from voyage.keeper.part import Part, fill, oval

INK = "#22102C"


def both(half: str) -> str:
    """A path and its mirror image. Its points must be absolute, and written as x,y."""
    return half + re.sub(r"(-?[\d.]+),", lambda x: f"{-float(x[1])},", half)


def ink(outline: str, color: str, marks: str = "") -> Part:
    return Part(outline, color, marks=marks, finish="ink")


def drawn(svg: str) -> Part:
    """Unlit strokes, which need no outline."""
    return ink("M-150-150H150V150H-150Z", "none", svg)


def fluff(cy: float, rx: float, ry: float, tufts: int, depth: float) -> str:
    """An oval whose edge is a row of soft locks."""

    def at(step: float, out: float) -> str:
        angle = math.tau * step / tufts
        return f"{(rx + out) * math.sin(angle):.1f} {cy - (ry + out) * math.cos(angle):.1f} "

    return f"M{at(0, 0)}" + "".join(f"C{at(i + 0.1, depth)}{at(i + 0.9, depth)}{at(i + 1, 0)}" for i in range(tufts))


def fur(dark: str, strength: float = 0.2) -> str:
    """Short hairs that lie away from the nose."""
    chance = random.Random(1)

    def hairs() -> str:
        roots = [(125 * math.sqrt(chance.uniform(0.06, 1)), chance.uniform(0, 360)) for _ in range(170)]
        return "".join(through([polar(0, 30, r, a), polar(0, 30, r + 12, a + chance.uniform(-2, 2))]) for r, a in roots)

    return stroke(hairs(), 2.2, dark, strength) + stroke(hairs(), 2.2, "#FFFFFF", strength)


def blush(x: float, y: float, color: str = "#FF5C78") -> str:
    return "".join(fill(oval(side * x, y, r, 0.62 * r), color, 0.11) for side in (1, -1) for r in range(9, 24, 3))


def nose(y: float, size: float, color: str) -> Part:
    outline = both("M0,-9C10,-9 17,-8 16,-2C15,4 6,11 0,11Z")
    glint = fill(oval(-4, -4, 6, 2.4), "#FFFFFF", 0.7)
    return Part(outline, color, 4, glint, finish="glossy", shadow=0.4, transform=f"translate(0 {y}) scale({size})")
