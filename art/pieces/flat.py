"""The High Contrast skin's pieces. Anchors are black and white, and none wears the orbs' double ring."""

import vector
from contrast import INK
from palette import FLAT
from pieces import outlines, prisms
from pieces.cell import draw
from raster import Array

WHITE, GREY = "#FFFFFF", "#808086"


def _fill(data: str, color: str, edge: str = "none", width: float = 0) -> str:
    return vector.path(data, f'fill="{color}" stroke="{edge}" stroke-width="{width}"')


def _disc(radius: float, color: str) -> str:
    return _fill(vector.circle(0, 0, radius), color)


def stone(size: int) -> Array:
    outline = outlines.polygon((0.95 * x, 0.95 * y) for x, y in outlines.boulder())
    pits = ((-34, -26, 23), (38, 30, 20), (32, -44, 13), (-28, 44, 14))
    body = _fill(outline, GREY, "#B4B4BA", 7 if size >= 32 else 0)
    return draw(body + "".join(_fill(vector.circle(*pit), "#26262C") for pit in pits))


def prism(size: int) -> Array:
    hues = (FLAT[name] for name in ("red", "yellow", "green", "teal", "blue", "purple"))
    body = _fill(outlines.polygon(outlines.corners(95, 6)), INK, WHITE, 8)
    for wedge, hue in zip(prisms.wedges(88), hues, strict=True):
        body += _fill(wedge, hue, INK, 6 if size >= 32 else 0)
    return draw(body + _fill(outlines.polygon(outlines.corners(28, 6)), WHITE, INK, 6 if size >= 32 else 0))


def nova(size: int) -> Array:
    """A bomb, since a flat burst alone would pass for a gear."""
    body = _fill(vector.circle(-4, 6, 86), INK, FLAT["orange"], 14)
    core = outlines.burst(66, 27, 16) if size >= 32 else vector.circle(0, 0, 36)
    body += f'<g transform="translate(-4 6)">{_fill(core, FLAT["yellow"])}{_disc(20, WHITE)}</g>'
    spark = outlines.burst(35, 17, 12)
    return draw(f'{body}<g transform="translate(64 -64)">{_fill(spark, INK, INK, 12)}{_fill(spark, WHITE)}</g>')


def pin(size: int) -> Array:
    body = _fill(outlines.flange(98, 84), WHITE) + _disc(70, INK)
    body += _fill(outlines.polygon(outlines.corners(54, 6, 30)), WHITE)
    if size >= 32:
        body += "".join(_fill(vector.circle(x, y, 6.5), INK) for x, y in outlines.corners(84, 4, 45))
    return draw(body + vector.stroke("M-22 22L22-22", 13 if size >= 32 else 18, INK))


def wheel(size: int, clockwise: bool) -> Array:
    ink = WHITE if clockwise else INK
    body = _fill(outlines.gear(99, 82), WHITE) + (_disc(73 if size >= 32 else 76, INK) if clockwise else "")
    return draw(body + _fill(outlines.arrows(clockwise, size), ink, ink, 2) + (_disc(9, ink) if size >= 32 else ""))


def pivot(size: int) -> Array:
    body = (
        _disc(98, WHITE) + _disc(78, INK) + _fill(outlines.sweep(), "#585860") + _fill(outlines.pendulum(size), WHITE)
    )
    if size >= 32:
        body += "".join(_fill(vector.circle(x, y, 5.5), INK) for x, y in outlines.corners(88, 12, 15))
        body += _fill(outlines.sway(), WHITE, WHITE, 1) + _fill(vector.circle(*outlines.AXLE, 6.5), INK)
    return draw(body)
