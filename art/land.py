"""Mountains, trees and buildings along the bottom of a backdrop."""

import numpy as np

import noise
import vector
from raster import Array, bell, light, mix, over, rgb, smooth
from sky import H, W, X, Y, clouds, near


def skyline(seed: int, level: float, rise: float, rough: float, falloff: float = 1.42) -> Array:
    """The y of a ridge in each column; it climbs by `rise` px towards both sides."""
    return np.asarray(level - rise * smooth(120, 860, np.abs(X[0] - W / 2)) + rough * noise.line(seed, W, 520, falloff))


def ridge(picture: Array, top: Array, color: str, mist: str, snow: str | None = None) -> Array:
    below = Y - top
    rock = np.broadcast_to(rgb(color), picture.shape)
    if snow:
        # Slopes that face left catch the light, and the noise breaks them into spurs and gullies.
        slope = -np.gradient(np.convolve(np.pad(top, 22, "edge"), np.hanning(45) / 22, "valid"))
        crags = clouds(int(top[0]), 110, 1.7)
        facing = noise.sample(slope[None], X + below * (0.12 * crags - 0.45), Y * 0) + 0.07 * np.roll(crags, 300, 1)
        rock = mix(rock, snow, smooth(-0.08, 0.3, facing) * smooth(130, -10, below + 16 * crags) * 0.75)
    return mix(picture, mix(rock, mist, smooth(10, 190, below)), np.clip(below / 1.4 + 0.5, 0, 1))


def pines(picture: Array, seed: int, ground: Array, count: int, height: float, color: str) -> Array:
    random = np.random.default_rng(seed)
    trees = []
    for x in (random.normal(0, 0.13, count) % 1) * (W - 1):
        tall = height * random.uniform(0.45, 1) * (0.3 + 0.7 * (abs(x - W / 2) / (W / 2)) ** 2)
        top = ground[int(x)] + 6 - tall
        outline = [(x, top)]
        for side in (1, -1):
            boughs = []
            for t in np.linspace(0.1, 1, 13):
                reach = side * tall * 0.2 * t * random.uniform(0.7, 1.15)
                boughs += [(x + reach, top + tall * t), (x + reach * 0.4, top + tall * (t - 0.008))]
            outline += boughs[::side]
        trees.append(vector.path(vector.through(outline) + "Z"))
    return mix(picture, color, vector.mask("".join(trees), W, H))


def observatory(picture: Array, cx: float, ground: float, scale: float) -> Array:
    """A dome of radius 100 * `scale` px with its slit open."""
    ribs = "".join(
        vector.stroke(f"M0-180A{abs(r)} 100 0 0 {int(r > 0)} {r}-80", 1, "#050A1E", 0.55)
        for r in (-88, -62, -28, 10, 48, 80)
    )
    rail = "M-120-66H120" + "".join(f"M{x}-66v14" for x in range(-120, 121, 10))
    windows = "".join(
        f"M{x - w}-14v-18a{w} {w} 0 0 1 {2 * w} 0v18Z"
        for x, w in ((-76, 4), (-42, 5.5), (0, 6), (42, 5.5), (76, 4), (128, 4), (154, 4))
    )
    body = f"""
    <linearGradient id="dome" x2="1" y2=".35"><stop stop-color="#5A74B8"/><stop offset=".35" stop-color="#243870"/><stop offset="1" stop-color="#0A1230"/></linearGradient>
    <linearGradient id="wall"><stop stop-color="#1E2E5E"/><stop offset=".5" stop-color="#0C1534"/><stop offset="1" stop-color="#070C22"/></linearGradient>
    <linearGradient id="lamp" x2="0" y2="1"><stop stop-color="#5A3414"/><stop offset="1" stop-color="#FFC468"/></linearGradient>
    <g transform="translate({cx} {ground}) scale({scale})">
    <path d="M90-44H166L180-34H174V70H90Z" fill="#080E26"/>
    <path d="M-100-80A100 100 0 0 1 100-80Z" fill="url(#dome)"/>{ribs}
    <path d="M-22-177.500A78 104 0 0 0-74-88H-42A56 104 0 0 1 4-180Z" fill="url(#lamp)" stroke="#B88C48" stroke-width="1.500"/>
    <g transform="translate(-42 -118) rotate(-48)"><path d="M-7 3V-40H-9V-72H-11V-84H11V-72H9V-40H7V11Z" fill="#121A38"/>
    <path d="M9-72H-9M8-40H-8M10-84H-10" stroke="#D8A84A" stroke-width="2.400"/><path d="M6-70V6" stroke="#6C84C0"/></g>
    <path d="M-104-82H104V-74H98V-53H122V-48L98-40V70H-98V-40L-122-48V-53H-98V-74H-104Z" fill="url(#wall)"/>
    {vector.stroke("M-104-82H104", 1.4, "#B88C48", 0.8)}{vector.stroke(rail, 0.9, "#8C6C3C", 0.8)}
    <path d="{windows}" fill="#F0B058"/></g>"""
    picture = over(picture, vector.draw(body, W, H))
    glow = near(cx - 52 * scale, ground - 106 * scale, 46 * scale) + 0.6 * near(
        cx, ground - 24 * scale, 110 * scale, 3.5
    )
    return light(picture, "#FF9838", 0.22 * glow)


def lake(picture: Array, shore: int, tint: str) -> Array:
    below = np.maximum(Y - shore, 0)
    ripple = noise.sample(clouds(77, 9, 2, 14), X, 150 * np.log1p(below / 70))
    row = np.clip(shore - below * 1.9 + ripple * (1 + below * 0.035), 0, shore - 1)
    mirror = np.dstack([noise.sample(picture[..., c], X + ripple * below * 0.03, row) for c in range(3)])
    picture = mix(picture, mix(mirror, tint, 0.22 + below / 900), Y > shore)
    return light(picture, "#58B0B0", 0.16 * bell(Y - shore, 2) + 0.07 * bell(Y - shore, 22))
