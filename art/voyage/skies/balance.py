"""The Balance: a galaxy's golden core on one side, weighed against a ringed planet on the other."""

import numpy as np

import noise
import sky
from raster import Array, bell, light, mix, ramp, smooth
from sky import X, Y
from voyage.skies.finish import bloom, calm

CORE_X, CORE_Y = 270, 520
PLANET_X, PLANET_Y, RADIUS = 1660, 700, 215
# The sine of the angle at which the rings are seen.
OPENING = 0.27
# Towards the core, in the frame of the rings.
SUN = (-0.78, -0.52, 0.35)


def _turned(cx: float, cy: float, degrees: float) -> tuple[Array, Array]:
    cos, sin = float(np.cos(np.radians(degrees))), float(np.sin(np.radians(degrees)))
    return (X - cx) * cos + (Y - cy) * sin, (Y - cy) * cos - (X - cx) * sin


def _galaxy(picture: Array) -> Array:
    along, across = _turned(CORE_X, CORE_Y, 52)
    r, bearing = np.hypot(along, across / 0.33), np.arctan2(across / 0.33, along)
    wound = bearing + 3.4 * np.log(r + 40)
    grain = sky.clouds(61, 90, 1.45)
    streaks = noise.sample(
        noise.fractal(62, 1024, 1024, 90, 1.6),
        512 + 0.55 * r * np.cos(wound - 2 * np.log(r + 40)),
        512 + 0.55 * r * np.sin(wound - 2 * np.log(r + 40)),
    )
    arms = 0.5 + 0.5 * np.cos(2 * wound + 0.35 * streaks)
    disc = np.exp(-((r / 560) ** 2)) * (0.35 + 0.65 * arms) * np.exp(0.14 * grain)
    picture = light(picture, "#2C2C9C", 0.35 * np.exp(-np.hypot(along, across * 1.6) / 430))
    picture = light(
        picture, ramp(r, [(120, "#FFB020"), (320, "#F0A028"), (480, "#7868C0"), (700, "#3848D0")]), 1.25 * disc
    )
    picture = sky.stars(picture, 63, 42_000, disc * arms, 0)
    bulge = np.hypot(along, across * 1.8)
    picture = light(picture, "#FFB850", 1.7 * np.exp(-bulge / 85))
    lanes = smooth(-0.4, 2.0, np.cos(2 * wound + 1.9) + 0.55 * streaks + 0.25 * grain)
    dust = lanes * smooth(60, 190, r) * smooth(800, 380, r) * (0.6 + 0.6 * smooth(-60, 60, across))
    picture = picture * np.exp(-dust[..., None] * np.array([0.95, 1.25, 0.9]))
    return light(picture, "#FFF0D0", 3.2 * np.exp(-bulge / 24))


def _stream(picture: Array) -> Array:
    """A tail of stars that hangs between the two."""
    across = Y - 1010 + 0.00075 * (X - 1080) ** 2
    threads = noise.sample(sky.clouds(69, 70, 1.7, 9), X, across + 500)
    glow = bell(across + 10 * threads, 48) * np.exp(0.35 * threads) * smooth(380, 700, X) * smooth(1800, 1300, X)
    return sky.stars(light(picture, "#E8A040", 0.24 * glow), 70, 30_000, glow, 0)


def _ring_density(r: Array) -> Array:
    grooves = np.interp(r, np.linspace(1.2, 2.3, 300), noise.line(64, 300, 30, 0.9))
    gaps = (1 - 0.92 * bell(r - 1.86, 0.03)) * (1 - 0.7 * bell(r - 2.08, 0.01))
    return np.asarray(np.clip(smooth(1.25, 1.55, r) * smooth(2.19, 2.16, r) * gaps * (0.74 + 0.14 * grooves), 0, 1))


def _planet(picture: Array) -> Array:
    u, v = (plane / RADIUS for plane in _turned(PLANET_X, PLANET_Y, -24))
    r = np.hypot(u, v)
    z = np.sqrt(np.clip(1 - r * r, 0, 1))
    cosine = (1 - OPENING**2) ** 0.5
    sx, sy, sz = SUN
    latitude = v * cosine - z * OPENING
    storms = noise.sample(noise.fractal(65, 512, 512, 40, 2.2, 3), 256 + 220 * u / (1 + 0.5 * z), 256 + 250 * latitude)
    bands = np.interp(latitude + 0.009 * storms, np.linspace(-1, 1, 200), noise.line(66, 200, 22, 1.3))
    ground = ramp(bands, [(-2, "#585098"), (-0.6, "#A87C58"), (0.5, "#DCB068"), (2, "#F8E4B0")])
    reach = -latitude / (sy * cosine - sz * OPENING)
    shade = _ring_density(np.sqrt((u + reach * sx) ** 2 + (v + reach * sy) ** 2 + (z + reach * sz) ** 2)) * (reach > 0)
    day = smooth(-0.15, 1, sx * u + sy * v + sz * z) * (1 - 0.75 * shade)
    globe = light(mix(0.1 * ground * np.array([0.4, 0.5, 1.9]), ground, 0.92 * day), "#4858E0", 0.4 * (1 - z) ** 3)
    picture = light(picture, "#4850D0", 0.3 * np.exp(-np.maximum(r - 1, 0) * 9))
    picture = mix(picture, globe, np.clip((1 - r) * RADIUS / 1.5 + 0.5, 0, 1))

    orbit, depth = np.hypot(u, v / OPENING), v / OPENING * cosine
    sunward = sx * u + sy * v + sz * depth
    eclipse = smooth(1.04, 0.94, orbit**2 - sunward**2) * (sunward < 0)
    ring = mix(
        ramp(orbit, [(1.3, "#50488C"), (1.6, "#C8A060"), (1.8, "#E8C880"), (2.2, "#8078A8")]), "#0C0C2C", 0.9 * eclipse
    )
    return mix(picture, ring, 0.9 * _ring_density(orbit) * np.where(v > 0, 1, smooth(0.996, 1.004, r)))


def paint() -> Array:
    picture = sky.gradient([(0, "#05051A"), (1, "#0A0A30")])
    picture = light(
        picture, "#242C98", 0.2 * sky.near(1750, 800, 750) * np.exp(0.35 * sky.clouds(67, 380, 1.7, swirl=18))
    )
    return calm(bloom(_planet(_stream(_galaxy(sky.stars(picture, 71, 5000, flares=10)))), 0.25), 2.2)
