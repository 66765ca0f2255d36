"""SVG shapes that the emblems have in common."""

import math

from charms.parts import DARK
from vector import Point, circle, path, polar, stroke, through


def fill(data: str, color: str, opacity: float = 1) -> str:
    return path(data, f'fill="{color}" opacity="{opacity}"')


def line(data: str, width: float = 1.8, opacity: float = 0.6) -> str:
    """An engraved line."""
    return stroke(data, width, DARK, opacity)


def disc(x: float, y: float, radius: float, color: str = "#000") -> str:
    return fill(circle(x, y, radius), color)


def oval(x: float, y: float, rx: float, ry: float) -> str:
    return f"M{x - rx} {y}a{rx} {ry} 0 1 0 {2 * rx} 0a{rx} {ry} 0 1 0 {-2 * rx} 0Z"


def box(left: float, top: float, right: float, bottom: float, corner: float = 2) -> str:
    return f'<rect x="{left}" y="{top}" width="{right - left}" height="{bottom - top}" rx="{corner}"/>'


def soft(data: str, corner: float = 2) -> str:
    """A filled outline, grown so that its corners are round."""
    return path(data) + stroke(data, 2 * corner)


def pierced(data: str) -> str:
    return path(data, 'fill-rule="evenodd"')


def flipped(body: str) -> str:
    return f'<g transform="scale(-1 1)">{body}</g>'


def mirrored(body: str) -> str:
    return body + flipped(body)


def arc(x: float, y: float, radius: float, start: float, end: float) -> str:
    return through(polar(x, y, radius, start + (end - start) * i / 48) for i in range(49))


def ribbon(spine: list[Point], widths: tuple[float, ...]) -> str:
    """The outline of a stroke whose `widths` are evenly spaced along it."""
    left, right = [], []
    last = len(spine) - 1
    for index, (x, y) in enumerate(spine):
        (ax, ay), (bx, by) = spine[max(index - 1, 0)], spine[min(index + 1, last)]
        step = index / last * (len(widths) - 1)
        low = min(int(step), len(widths) - 2)
        half = (widths[low] + (widths[low + 1] - widths[low]) * (step - low)) / 2 / math.hypot(bx - ax, by - ay)
        left.append((x - (by - ay) * half, y + (bx - ax) * half))
        right.append((x + (by - ay) * half, y - (bx - ax) * half))
    return through(left + right[::-1]) + "Z"


def taper(start: Point, pull: Point, end: Point, *widths: float) -> str:
    """A stroke of varying width along a quadratic curve."""

    def along(t: float, axis: int) -> float:
        return (1 - t) ** 2 * start[axis] + 2 * t * (1 - t) * pull[axis] + t * t * end[axis]

    return path(ribbon([(along(i / 32, 0), along(i / 32, 1)) for i in range(33)], widths))


def spiral(x: float, y: float, outer: float, inner: float, start: float, sweep: float) -> list[Point]:
    return [polar(x, y, outer * (inner / outer) ** (i / 120), start + sweep * i / 120) for i in range(121)]


def arrowhead(x: float, y: float, turn: float, size: float = 10) -> str:
    return soft(
        through([polar(x, y, size, turn), polar(x, y, size, turn + 112), polar(x, y, size, turn - 112)]) + "Z", 1
    )


def twinkle(x: float, y: float, radius: float, color: str = "#FFFFFF") -> str:
    pinch = radius * 0.13
    tips = "".join(
        "Q{:.2f} {:.2f} {:.2f} {:.2f}".format(*polar(x, y, pinch, a - 45), *polar(x, y, radius, a))
        for a in (90, 180, 270, 360)
    )
    return fill(f"M{x} {y - radius}{tips}Z", color)


def fading(data: str, start: Point, end: Point, *colors: str) -> str:
    """An outline filled with a gradient. Colours may have alpha."""
    name = "fade" + "".join(filter(str.isalnum, f"{start}{end}{colors}"))
    stops = "".join(f'<stop offset="{i / (len(colors) - 1)}" stop-color="{c}"/>' for i, c in enumerate(colors))
    ends = f'x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}"'
    gradient = f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {ends}>{stops}</linearGradient>'
    return gradient + fill(data, f"url(#{name})")


def wash(start: Point, end: Point, *colors: str) -> str:
    """A gradient over the whole of a part."""
    return fading("M-99-99H99V99H-99Z", start, end, *colors)


def eye(x: float, y: float, radius: float) -> str:
    return disc(x, y, radius, DARK) + disc(x - radius * 0.3, y - radius * 0.35, radius * 0.36, "#FFFFFF")
