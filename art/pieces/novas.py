"""Novas: a dark shell that the fire inside has begun to split."""

import numpy as np

import vector
from pieces import outlines
from pieces.cell import BEARING, R, X, Y, draw, mottle, shape, within
from raster import Array, Stops, bell, blur, light, mix, over, ramp, rgba, smooth
from relief import SCALE

FIRE: Stops = [(0, "#500418"), (0.25, "#D81830"), (0.5, "#FF7810"), (0.75, "#FFD848"), (1, "#FFFFFF")]


def _cracks(x: float, y: float, reach: float, count: int, width: float, seed: int) -> Array:
    """Jagged splits that run out from a point and narrow as they go."""
    random = np.random.default_rng(seed)
    body = ""
    for i in range(count):
        bearing = i * 360 / count
        bends = [0, *(side * random.uniform(3, 10) for side in (1, -1, 0.6, -0.4)), 0]
        points = [vector.polar(x, y, reach * step / 5, bearing + bend) for step, bend in enumerate(bends)]
        body += "".join(vector.stroke(vector.through(points[j : j + 2]), width * (1 - 0.17 * j)) for j in range(5))
    return draw(body)[..., 3]


def _shell(x: Array, y: Array, stops: Stops) -> Array:
    """A glossy dark sphere over the unit disc."""
    r = np.hypot(x, y)
    color = ramp(0.2 + 0.35 * bell(np.hypot(x + 0.35, y + 0.45), 0.6) + 0.6 * smooth(0.8, 1, r) ** 2, stops)
    return mix(color, "#FFFFFF", 0.7 * smooth(1.05, 0.6, np.hypot((x - y) / 0.3, (x + y + 1.02) / 0.13)))


def _ignite(shell: Array, fire: Array, heat: Array) -> Array:
    glow = light(shell, "#FF3010", 1.5 * np.maximum(blur(fire, 6 * SCALE), 0))
    return mix(glow, ramp(heat + 0.35 * (blur(fire, 1.6 * SCALE) - 0.7), FIRE), fire)


def collapsing(size: int) -> Array:
    if size < 32:
        # Spikes would pass for a gear or a star here, so the core is a ball of light.
        shell = ramp(R, [(40, "#C02020"), (58, "#30081C"), (76, "#30081C"), (92, "#FF5020")])
        fire = np.maximum(within(R, 36), _cracks(0, 0, 92, 7, 15, 2))
        return rgba(mix(shell, ramp(1.4 - R / 85, FIRE), fire), within(R, 97))
    flares = 0.95 - (R - 82) / 21 + 0.3 * np.cos(8 * BEARING) + 0.1 * mottle(15, 22, 3)
    corona = rgba(ramp(0.75 * flares, FIRE), smooth(0, 0.45, flares) * smooth(100, 94, R))
    shell = _shell(X / 85, Y / 85, [(0, "#06020C"), (0.5, "#2C0C34"), (1, "#A82038")])
    fire = np.maximum(shape(outlines.burst(42, 21, 16)), _cracks(0, 0, 88, 8, 12, 2))
    color = light(_ignite(shell, fire, 1.2 - R / 120), "#FFE0A0", 2 * bell(R, 26))
    return over(corona, rgba(color, within(R, 85)))


def cherry_bomb(size: int) -> Array:
    x, y = X + 5, Y - 9
    r = np.hypot(x, y)
    shell = _shell(x / 89, y / 89, [(0, "#14040C"), (0.5, "#4C1028"), (0.9, "#E06068")])
    core = np.roll(
        shape(outlines.burst(36, 17, 14) if size >= 32 else vector.circle(0, 0, 26)), (9 * SCALE, -5 * SCALE), (0, 1)
    )
    fire = np.maximum(core, _cracks(-5, 9, 80, 7, 11 if size >= 32 else 14, 5))
    cherry = rgba(_ignite(shell, fire, 1.1 - r / 105 + 0.03 * mottle(12, 30)), within(r, 89))
    fuse = vector.stroke("M26-62Q30-86 56-74", 13, "#2C1808") + vector.stroke("M26-62Q30-86 56-74", 8, "#C8A060")
    away = np.hypot(X - 62, Y + 64)
    sparks = draw(vector.path(outlines.burst(35, 14, 12), 'transform="translate(62 -64) rotate(12)"'))[..., 3]
    flame = rgba(ramp(1.25 - away / 42, FIRE), sparks)
    return over(cherry, draw(fuse), rgba("#FF7020", 0.7 * smooth(35, 8, away)), flame)
