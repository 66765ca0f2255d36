"""The Glass Gardens: beds of crystal under an ice halo."""

from itertools import pairwise

import numpy as np

import noise
import sky
import vector
from raster import Array, bell, light, mix, over, ramp, smooth
from sky import H, W, X, Y
from vector import Point
from voyage.skies.finish import bloom, calm

HALO_Y, HALO_RADIUS = 470, 660
# Shadow, body and light.
GREEN, VIOLET = ("#03181E", "#065C4C", "#78F0C0"), ("#100A2C", "#3C208C", "#C898FF")


def _crystal(name: str, foot: Point, length: float, lean: float, shades: tuple[str, str, str], seed: int) -> str:
    """A six-sided column: three faces, three facets at the point, and planes of light caught inside."""
    random = np.random.default_rng(seed)
    dark, body, bright = shades
    half = length * random.uniform(0.06, 0.09) + 4
    tip = (random.uniform(-2, 2), -length)
    xs = (-half, -half * random.uniform(0.3, 0.6), half * random.uniform(0.2, 0.55), half)
    shoulders = [(x, -length + half * (1.5 + 0.55 * (abs(x) < half) + random.uniform(0, 0.3))) for x in xs]
    lights = (0.08, 0.4, 0.85) if foot[0] < W / 2 else (0.85, 0.4, 0.08)
    outline = vector.through([(xs[0] * 0.7, 0), shoulders[0], tip, shoulders[3], (xs[3] * 0.7, 0)]) + "Z"
    svg = (
        f'<linearGradient id="{name}" x2="0" y2="1"><stop stop-color="{bright}"/><stop offset=".22" stop-color="{body}"/>'
        f'<stop offset=".62" stop-color="{body}" stop-opacity=".45"/><stop offset="1" stop-color="{dark}"/></linearGradient>'
        f'<clipPath id="{name}c"><path d="{outline}"/></clipPath><path d="{outline}" fill="{dark}" opacity=".86"/>'
    )
    for (a, b), lit in zip(pairwise(shoulders), lights):
        face = vector.through([(a[0] * 0.7, 0), a, b, (b[0] * 0.7, 0)])
        facet = vector.through([a, tip, b])
        svg += vector.path(face, f'fill="url(#{name})" opacity="{0.08 + 0.85 * lit}"')
        svg += vector.path(facet, f'fill="{body}" opacity=".7"') + vector.path(
            facet, f'fill="{bright}" opacity="{0.8 * lit}"'
        )
        svg += vector.path(face + facet, f'fill="none" stroke="url(#{name})" stroke-width="1.3" opacity=".8"')
    for index in range(7):
        y = -length * random.uniform(0.2, 0.85)
        plane = vector.through(
            [(-half, y), (half, y + half * random.uniform(-3, 3)), (random.uniform(-half, half), y + 3 * half)]
        )
        tint = (GREEN, VIOLET)[index % 2][2]
        svg += vector.path(plane, f'fill="{tint}" opacity="{-0.17 * y / length:.3f}" clip-path="url(#{name}c)"')
    return f'<g transform="translate({foot[0]:.1f} {foot[1]:.1f}) rotate({lean:.1f})">{svg}</g>'


def _bed(picture: Array, seed: int, clusters: list[tuple[float, float, float]], opacity: float) -> Array:
    random = np.random.default_rng(seed)
    svg, tips = "", []
    for cluster, (x, y, size) in enumerate(clusters):
        for index, fan in enumerate((0, -0.35, 0.4, -0.7, 0.75, 1.05, -1.1, 0.18, -0.45)):
            length = size * (1 - 0.52 * abs(fan)) * random.uniform(0.78, 1) * (0.45 if index > 6 else 1)
            lean = 42 * fan + random.normal(0, 4)
            foot = (x + fan * size * 0.13, y)
            shades = (GREEN, VIOLET)[(cluster + (index % 4 == 2)) % 2]
            svg += _crystal(f"g{cluster}-{index}", foot, length, lean, shades, int(random.integers(9999)))
            if length > 330 and index < 3:
                tips.append((vector.polar(*foot, length - 3, lean), shades[2]))
    picture = over(picture, vector.draw(f'<g opacity="{opacity}">{svg}</g>', W, H))
    for (x, y), color in tips if opacity == 1 else []:
        sky.flare(picture, x, y, 4, color)
    return picture


def _halo(picture: Array) -> Array:
    r, bearing = np.hypot(X - W / 2, Y - HALO_Y), np.arctan2(Y - HALO_Y, X - W / 2)
    rays = noise.sample(noise.fractal(31, 2048, 64, 50, 1.5), bearing * 1024 / np.pi, r / 300)
    out = r - HALO_RADIUS
    spectrum = ramp(
        out,
        [
            (-26, "#000000"),
            (-6, "#8C40C0"),
            (6, "#A0C8C8"),
            (18, "#30C890"),
            (50, "#146064"),
            (130, "#302470"),
            (330, "#000000"),
        ],
    )
    picture = light(
        picture, spectrum, (0.26 + 0.55 * bell(Y - HALO_Y, 200)) * np.exp(0.2 * rays * smooth(-10, 80, out))
    )
    picture = light(picture, "#B0F0E0", bell(Y - HALO_Y, 7) * 0.25 * smooth(-120, 20, out))
    for side in (-1, 1):
        x = W / 2 + side * (HALO_RADIUS + 6)
        picture = light(picture, "#C8FFE8", 0.7 * sky.near(x, HALO_Y, 24, 0.45))
        sky.flare(picture, x, HALO_Y, 7, "#E8FFF4")
    return picture


def paint() -> Array:
    picture = _halo(sky.stars(sky.gradient([(0, "#050818"), (0.6, "#071222"), (1, "#0A1C2C")]), 32, 2800, flares=6))
    mist = bell(Y - H, 250) * np.exp(0.2 * sky.clouds(33, 240, 2.0, 4))
    tint = ramp(X, [(0, "#18B884"), (W / 2, "#20508C"), (W, "#8040E0")])
    picture = light(picture, tint, 0.36 * mist)
    far = [(x, 1040.0, 90 + 0.3 * abs(x - W / 2)) for x in np.linspace(40, W - 40, 12)]
    picture = light(_bed(picture, 34, far, 0.3), tint, 0.2 * mist * smooth(880, 1040, Y))
    near: list[tuple[float, float, float]] = [
        (120, 1110, 680),
        (1810, 1110, 740),
        (1530, 1110, 340),
        (410, 1110, 370),
        (1290, 1100, 150),
        (650, 1100, 160),
    ]
    picture = mix(_bed(picture, 35, near, 1), "#040A18", 0.75 * smooth(960, 1100, Y))
    return calm(bloom(picture, 0.9, 26), 1.6)
