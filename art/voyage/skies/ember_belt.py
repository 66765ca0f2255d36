"""The Ember Belt: a river of rocks, lit by a distant nova."""

import numpy as np

import noise
import sky
from raster import Array, bell, blur, grid, light, mix, ramp, smooth
from sky import H, W, X, Y
from voyage.skies.finish import bloom, calm

NOVA_X, NOVA_Y = 1640, 400
CRUST_PX = 768
# The near rocks: where, and how large.
BOULDERS = (
    (450, 800, 52),
    (95, 390, 44),
    (330, 270, 24),
    (1490, 930, 62),
    (215, 640, 128),
    (1810, 905, 150),
    (40, 1010, 170),
)


def _belt(x: Array) -> Array:
    return np.asarray(985 - 0.00036 * (x - 1080) ** 2)


def _crust() -> Array:
    random = np.random.default_rng(3)
    x, y = grid(CRUST_PX, CRUST_PX)
    ground = 4.5 * noise.fractal(4, CRUST_PX, CRUST_PX, 200, 2.15)
    for cx, cy, size in zip(*random.uniform(0, CRUST_PX, (2, 130)), 6 + 44 * random.random(130) ** 4):
        r = np.hypot(x - cx, y - cy) / size
        ground += size * (0.07 * bell(r - 1, 0.22) - 0.26 * smooth(1.05, 0.3, r))
    return ground


def _rock(picture: Array, crust: Array, cx: float, cy: float, size: float, random: np.random.Generator) -> None:
    reach = size * 1.6 + 3
    box = np.s_[max(int(cy - reach), 0) : max(int(cy + reach), 0), max(int(cx - reach), 0) : max(int(cx + reach), 0)]
    u, v = (X[box] - cx) / size, (Y[box] - cy) / size
    if min(u.shape) < 2:
        return
    bearing = np.arctan2(v, u)
    lumps = sum(
        0.24 / n**1.35 * np.cos(n * bearing + random.uniform(0, 7)) * random.uniform(0.5, 1.5) for n in range(2, 14)
    )
    r = np.hypot(u, v)
    r = r / (1 + lumps * smooth(0, 1, r))
    z = np.sqrt(np.clip(1 - r * r, 0, 1))
    zoom = min(size * 2, 250) / (1 + 0.5 * z)
    left, top = random.uniform(255, CRUST_PX - 255, 2)
    bumps = noise.sample(crust, left + u * zoom, top + v * zoom) * size / min(size * 2, 250)
    dy, dx = np.gradient(size * z + 1.3 * bumps * np.sqrt(z))
    length = np.sqrt(1 + dx * dx + dy * dy)
    towards = np.arctan2(NOVA_Y - cy, NOVA_X - cx)
    facing = (-dx * np.cos(towards) - dy * np.sin(towards) - 0.08) / length
    color = ramp(
        facing,
        [(-1, "#161830"), (-0.4, "#0A0812"), (0, "#1A0C12"), (0.35, "#5C2018"), (0.7, "#BC5424"), (1, "#FFB060")],
    )
    picture[box] = mix(picture[box], color, np.clip((1 - r) * size + 0.5, 0, 1) * min(0.4 + size / 22, 1))


def _nova(picture: Array) -> Array:
    r, bearing = np.hypot(X - NOVA_X, Y - NOVA_Y), np.arctan2(Y - NOVA_Y, X - NOVA_X)
    rays = noise.sample(noise.fractal(7, 1024, 256, 40, 1.6), bearing * 512 / np.pi, r / 14)
    smoke = sky.clouds(8, 190, 1.75, swirl=10)
    threads = bell(sky.clouds(9, 90, 1.9, swirl=8), 0.4)
    shell = bell(r - 200 + 13 * smoke + 7 * rays, 42) * (0.45 + 0.55 * threads)
    picture = light(picture, "#C02414", 0.85 * np.exp(-r / 330 + 0.22 * smoke))
    picture = light(picture, "#FF5418", 0.6 * shell + 1.5 * np.exp(-r / 85 + 0.2 * rays))
    picture = light(picture, "#FFD8A0", 5 * np.exp(-r / 19) + 0.6 * bell(Y - NOVA_Y, 2.5) * np.exp(-r / 150))
    sky.flare(picture, NOVA_X, NOVA_Y, 11, "#FFE8C8")
    return picture


def paint() -> Array:
    picture = sky.stars(sky.gradient([(0, "#06060F"), (1, "#120810")]), 21, 3200, flares=5)
    dust = bell(Y - _belt(X), 125) * np.exp(0.3 * sky.clouds(22, 260, 1.7, 2.5, 12))
    picture = _nova(light(picture, "#D8481C", dust * (0.2 + 0.3 * sky.near(W, 700, 800))))
    random = np.random.default_rng(23)
    sparks = (random.random((H, W)) < 0.0016 * dust) * random.random((H, W)) ** 3
    picture = light(picture, "#FF8830", blur(9 * sparks, 0.9))
    crust = _crust()
    for size in np.sort(2 + 30 * random.random(520) ** 9):
        x = random.uniform(0, W)
        spread = 40 + 0.06 * abs(x - W / 2)
        _rock(picture, crust, x, float(_belt(np.array(x))) + random.normal(0, spread), size, random)
    for cx, cy, size in BOULDERS:
        _rock(picture, crust, cx, cy, size, random)
    return calm(bloom(picture, 0.4), 1.6)
