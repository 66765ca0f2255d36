"""Things that appear in several emblems."""

from charms.parts import DARK, ORANGE, STONE, YELLOW, Emblem, Part, at, enamel, ink, placed
from charms.shapes import disc, fill, oval, soft
from vector import circle, path, star

CLOUD = "M-28 18A15 15 0 0 1-31-11A17 17 0 0 1-12-21A21 21 0 0 1 25-12A15 15 0 0 1 29 18Z"


def glow(x: float, y: float, radius: float, color: str, opacity: float = 0.8) -> Part:
    stops = "".join(
        f'<stop offset="{offset}" stop-color="{color}" stop-opacity="{share}"/>'
        for offset, share in ((0.25, 1), (0.6, 0.4), (1, 0))
    )
    return ink(f'<radialGradient id="g">{stops}</radialGradient>' + fill(circle(x, y, radius), "url(#g)", opacity))


def orb(x: float, y: float, radius: float, color: str) -> Part:
    caustic = fill(oval(x + radius * 0.18, y + radius * 0.45, radius * 0.55, radius * 0.34), "#FFFFFF", 0.3)
    highlight = disc(x - radius * 0.34, y - radius * 0.4, radius * 0.22, "#FFFFFF")
    return enamel(disc(x, y, radius), color, radius, caustic + highlight)


def chrome(x: float, y: float, radius: float, sky: str, ground: str) -> Part:
    """A polished ball, which mirrors a horizon."""
    horizon = fill("M-22-2Q0 9 22-2V22H-22Z", ground) + fill(oval(2, 16, 13, 6), sky, 0.7)
    highlight = at(fill(oval(0, 0, 6.5, 4), "#FFFFFF"), -7, -10, -35)
    return enamel(disc(x, y, radius), sky, radius, at(horizon + highlight, x, y, 0, radius / 20))


def burst(x: float, y: float, radius: float, points: int = 8, turn: float = 0) -> Part:
    core = fill(star(x, y, radius * 0.72, radius * 0.38, points, turn), YELLOW) + disc(x, y, radius * 0.27, "#FFFFFF")
    return enamel(path(star(x, y, radius, radius * 0.54, points, turn)), ORANGE, 1.5, core)


def rock(x: float, y: float, radius: float, turn: float = 0, color: str = STONE) -> Emblem:
    facets = (
        fill("M-22-6L-10-20L9-21L6-7L-8 1Z", "#FFFFFF", 0.4)
        + fill("M6-7L9-21L24-8L22 14L11 8Z", DARK, 0.2)
        + fill("M11 8L22 14L6 23L-16 19L-7 11Z", DARK, 0.38)
    )
    body = enamel(soft("M-19-5L-9-17L8-18L19-7L18 10L5 18L-13 15Z", 1.5), color, 2, facets)
    return placed([body], x, y, turn, radius / 20)
