"""Build and rasterise SVG fragments."""

import io
import math
import subprocess
from collections.abc import Iterable

import numpy as np
from PIL import Image

from raster import Array

Point = tuple[float, float]


def draw(body: str, width: int, height: int, scale: float = 1, view: str | None = None) -> Array:
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{round(width * scale)}" height="{round(height * scale)}" '
        f'viewBox="{view or f"0 0 {width} {height}"}" stroke-linejoin="round" stroke-linecap="round">{body}</svg>'
    )
    png = subprocess.run(["rsvg-convert"], input=document.encode(), stdout=subprocess.PIPE, check=True).stdout
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"), np.float32) / 255


def mask(body: str, width: int, height: int, scale: float = 1, view: str | None = None) -> Array:
    return draw(body, width, height, scale, view)[..., 3]


def polar(cx: float, cy: float, radius: float, degrees: float) -> Point:
    """Degrees run clockwise from straight up."""
    return cx + radius * math.sin(math.radians(degrees)), cy - radius * math.cos(math.radians(degrees))


def through(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def path(data: str, style: str = "") -> str:
    return f'<path d="{data}" {style}/>'


def stroke(data: str, width: float, color: str = "#000", opacity: float = 1) -> str:
    return path(data, f'fill="none" stroke="{color}" stroke-width="{width}" opacity="{opacity}"')


def circle(cx: float, cy: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{cx - radius} {cy}{arc} {2 * radius} 0{arc} {-2 * radius} 0Z"


def star(cx: float, cy: float, outer: float, inner: float, points: int, turn: float = 0) -> str:
    return through(polar(cx, cy, inner if i % 2 else outer, turn + i * 180 / points) for i in range(2 * points)) + "Z"


def ticks(cx: float, cy: float, inner: float, outer: float, angles: Iterable[float]) -> str:
    return "".join(through([polar(cx, cy, inner, a), polar(cx, cy, outer, a)]) for a in angles)
