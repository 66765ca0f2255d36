"""Prisms: six-sided, with every hue, and with light and dark facets in turn so that they read in grey."""

import numpy as np

import vector
from pieces.cell import BEARING, R, X, Y, draw, inset, line, mottle, shape
from pieces.outlines import corners, polygon
from raster import Array, bell, blur, light, mix, over, ramp, rgba, smooth
from relief import SCALE, tone

# Clockwise from the top. Dark and light hues take turns.
HUES = ("#E80C24", "#FFE020", "#089040", "#50F0FF", "#1434E8", "#F890FF")
SPECTRUM = ("#FF2038", "#FF8410", "#FFE420", "#30D058", "#18DCF0", "#2858FF", "#B838F0", "#FF2038")


def wedges(radius: float) -> list[str]:
    rim = corners(radius, 6)
    return [polygon([(0, 0), rim[i], rim[(i + 1) % 6]]) for i in range(6)]


def _sparkle(color: Array, x: float, y: float, reach: float) -> Array:
    dx, dy = np.abs(X - x), np.abs(Y - y)
    return mix(
        color, "#FFFFFF", bell(np.minimum(dx, dy), 1.5) * bell(dx + dy, reach) + bell(np.hypot(dx, dy), reach / 4)
    )


def _segments(radius: float) -> Array:
    painted = (
        vector.path(wedge, f'fill="{hue}" stroke="{hue}"') for wedge, hue in zip(wedges(radius), HUES, strict=True)
    )
    return draw("".join(painted))[..., :3]


def crystal(size: int) -> Array:
    outline = polygon(corners(97, 6))
    body = shape(outline, 2.8)
    if size < 32:
        color = mix(_segments(110), "#FFFFFF", 0.85 * shape(polygon(corners(24, 6))) + 0.7 * line(outline, 9))
        return rgba(color, body)
    rim, middles, table = corners(100, 6), corners(86.6, 6, 30), corners(54, 6)
    # Each facet, with the bearing that gives its hue and how much lighter it is than that hue.
    facets: list[tuple[list[vector.Point], float, float]] = []
    for i, lit in enumerate((0.0, -0.1, -0.2, -0.12, 0.04, 0.16)):
        after = (i + 1) % 6
        facets += [
            ([rim[i], middles[i], table[i]], 60 * i + 10, lit - 0.2),
            ([middles[i], table[after], table[i]], 60 * i + 30, lit + 0.26),
            ([middles[i], rim[after], table[after]], 60 * i + 50, lit),
            ([(0, 0), table[i], table[after]], 60 * i + 150, 0.62 if i % 2 else 0.12),
        ]
    stops = [(360 * i / 7, hue) for i, hue in enumerate(SPECTRUM)]
    color = ramp(np.degrees(BEARING) % 360, stops)
    for points, bearing, lift in facets:
        x, y = np.mean(points, 0)
        across = ((X - x) * 0.6 + (Y - y) * 0.8) / 40
        hue = ramp((bearing + 16 * across) % 360, stops)
        level = lift + 0.2 * across
        color = mix(color, mix(mix(hue, "#FFFFFF", level), "#140838", -level), shape(polygon(points), 0.2))
    edges = line("".join(polygon(points) for points, _, _ in facets), 1.5 if size >= 64 else 2.4)
    color = mix(color, "#FFFFFF", 0.62 * edges + 0.16 * blur(edges, 3 * SCALE))
    color = light(color, "#FFFFFF", 1.6 * bell(R, 17))
    color = mix(color, "#FFFFFF", line(polygon(corners(98, 6)), 4) * (0.65 - (X + Y) / 420))
    return rgba(_sparkle(_sparkle(color, *table[5], 27), *table[2], 15), body)


def candied(size: int) -> Array:
    """A slice of citrus, cut to a hexagon, with a different fruit in each segment."""
    body = shape(polygon(corners(93, 6)), 6.5)
    chamfer = 0.6 * inset(body, 9)
    pith = rgba(ramp(tone(chamfer), [(0.1, "#B07838"), (0.4, "#F4D8A0"), (0.6, "#FFF6E0"), (0.9, "#FFFFFF")]), body)
    cuts = line(vector.ticks(0, 0, 0, 100, range(0, 360, 60)), 6 if size >= 32 else 5)
    flesh = smooth(0.55, 0.65, blur(shape(polygon(corners(88, 6))) * (1 - cuts), 2 * SCALE))
    color = _segments(110)
    if size >= 32:
        shine = tone(0.5 * inset(flesh, 12)) - 0.57
        pulp = np.sin(BEARING * 42 + 1.5 * mottle(11, 26, 4)) * smooth(14, 50, R) * (size >= 64)
        shine += 0.06 * pulp + 0.2 * smooth(70, 10, R)
        color = mix(mix(color, "#FFFFFF", 1.1 * shine), "#300820", -0.9 * shine)
        color = _sparkle(color, -38, -42, 24)
    return over(pith, rgba(color, flesh))
