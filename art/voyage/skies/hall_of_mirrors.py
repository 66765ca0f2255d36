"""The Hall of Mirrors: a procession of moons, and arched mirrors that stand in a still sea."""

import numpy as np

import noise
import sky
import vector
from raster import Array, bell, blur, grid, light, mix, over, ramp, smooth
from sky import H, W, X, Y
from voyage.skies.finish import bloom, calm

HORIZON = 730
# Where, how large, and the sun's angle in degrees from behind the viewer.
MOONS = (
    (1640, 345, 130, 48),
    (1400, 190, 38, 100),
    (1840, 130, 22, 70),
    (250, 290, 84, -112),
    (470, 160, 32, -80),
    (75, 130, 19, -30),
)
# The nearest mirror, as its distance from the middle, its foot and its height; the rest recede from it.
OFFSET, FOOT, HEIGHT = 850, 118, 400


def _face() -> Array:
    random = np.random.default_rng(41)
    x, y = grid(640, 640)
    ground = 0.5 * noise.fractal(42, 640, 640, 60, 1.9)
    for cx, cy, size in zip(*random.uniform(0, 640, (2, 190)), 4 + 30 * random.random(190) ** 5):
        r = np.hypot(x - cx, y - cy) / size
        ground += size * (0.08 * bell(r - 1, 0.22) - 0.16 * smooth(1, 0.5, r))
    seas = smooth(-0.3, 1.2, noise.fractal(43, 640, 640, 260, 1.8))
    return np.asarray(0.92 - 0.24 * seas + 0.3 * np.gradient(ground, axis=1) * (1 - 0.6 * seas))


def _moons(picture: Array) -> Array:
    face = _face()
    for index, (cx, cy, radius, phase) in enumerate(MOONS):
        u, v, z, disc = sky.globe(cx, cy, radius)
        sun = np.radians(phase)
        away = np.maximum(np.hypot(X - cx - 0.2 * radius * np.sin(sun), Y - cy) - radius, 0)
        picture = light(picture, "#A0B8D8", 0.2 * np.exp(-away / radius) * (1 + 0.6 * np.cos(sun)))
        zoom = min(radius * 2.2, 280) / (1 + 0.45 * z)
        tone = noise.sample(face, 320 + index * 9 + u * zoom, 320 + v * zoom * (-1) ** index)
        lit = smooth(-0.08, 0.5, (0.95 * u + 0.3 * v * np.sign(sun)) * np.sin(sun) + z * np.cos(sun))
        color = ramp(tone * (0.13 + 0.87 * lit), [(0, "#101828"), (0.5, "#6C7C94"), (1, "#E4ECF4")])
        picture = mix(picture, color, disc)
    return picture


def _mirror(side: int, scale: float) -> str:
    arch = f"M-58 0V{110 - HEIGHT}Q-58 {36 - HEIGHT} 0 {-HEIGHT}Q58 {36 - HEIGHT} 58 {110 - HEIGHT}V0Z"
    random = np.random.default_rng(int(scale * 100) + side)
    stars = "".join(
        vector.circle(random.uniform(-52, 52), random.uniform(-340, -60), random.uniform(0.4, 1.3)) for _ in range(26)
    )
    # The moon in the glass waxes down the hall.
    waist = 23 * (2.3 * scale - 1.8)
    moon = f"M0-316a23 23 0 0 0 0 46a{abs(waist):.1f} 23 0 0 {int(waist > 0)} 0-46Z"
    glass = (
        f'<clipPath id="arch"><path d="{arch}"/></clipPath><path d="{arch}" fill="url(#glass)"/><g clip-path="url(#arch)">'
        '<path d="M-60-170L60-290V-240L-60-120ZM-60-104L60-224V-212L-60-92Z" fill="#D8E8FF" opacity=".13"/>'
        f'<path d="{stars}{moon}" fill="#E4ECF8" opacity=".85"/></g>'
    )
    frame = (
        f'<g transform="translate(5 0)">{vector.stroke(arch, 10, "#0A101C")}</g>{glass}'
        + vector.stroke(arch, 8, "#38465C")
        + f'<g transform="translate(-1.5 -1)">{vector.stroke(arch, 2.2, "#C4D4E8")}</g>'
        + vector.path(vector.circle(0, -HEIGHT - 10, 7), 'fill="#A8B8D0"')
        + '<path d="M-70-9H72V5H-70Z" fill="#182234"/><path d="M-70-9H72" stroke="#8898B4" stroke-width="1.5"/>'
    )
    return f'<g transform="translate({W / 2 + side * OFFSET * scale} 0) scale({side * scale} {scale})">{frame}</g>'


def _rippled(layer: Array, ripple: Array) -> Array:
    below = np.maximum(Y - HORIZON, 0)
    x, y = np.clip(X + ripple * below * 0.005, 0, W - 1), np.clip(Y + ripple * below * 0.002, 0, H - 1)
    return np.dstack([noise.sample(layer[..., c], x, y) for c in range(layer.shape[2])])


def paint() -> Array:
    picture = sky.gradient([(0, "#050A18"), (0.42, "#0C182E"), (0.61, "#1E304C"), (HORIZON / H, "#506688")])
    picture = _moons(sky.stars(picture, 44, 3000, smooth(HORIZON, 300, Y), 5))
    veil = smooth(0, 2.2, sky.clouds(45, 80, 2.0, 12, 3)) * bell(Y - 570, 90)
    picture = mix(picture, "#8494B0", 0.5 * veil * (0.2 + sky.near(1660, 500, 420) + 0.5 * sky.near(200, 500, 380)))
    below = np.maximum(Y - HORIZON, 0)
    ripple = noise.sample(sky.clouds(46, 9, 2.4, 16), X, 260 * np.log1p(below / 90))
    # Foreshortened, so that the high moons fit in the sea.
    rows = np.clip(HORIZON - below[:, 0] * 1.55, 0, HORIZON - 1).astype(int)
    sea = mix(
        _rippled(np.dstack([blur(picture[rows, :, c], 0.8) for c in range(3)]), ripple), "#08101E", 0.3 + below / 1400
    )
    picture = light(mix(picture, sea, Y > HORIZON), "#B8CCE8", 0.16 * bell(Y - HORIZON, 1.6))
    glass = (
        '<linearGradient id="glass" x2="0" y2="1"><stop stop-color="#101C34"/><stop offset=".55" stop-color="#304464"/>'
        '<stop offset="1" stop-color="#9CB0CC"/></linearGradient>'
    )
    upright, reflected = glass, glass
    for scale in (0.36, 0.44, 0.55, 0.72, 1):
        pair = _mirror(-1, scale) + _mirror(1, scale)
        place = f'opacity="{min(1.9 * scale - 0.42, 1)}" transform="translate(0 {HORIZON + FOOT * scale})'
        upright += f'<g {place}">{pair}</g>'
        reflected += f'<g {place} scale(1 -1)"><g opacity=".5">{pair}</g></g>'
    picture = over(picture, _rippled(vector.draw(reflected, W, H), ripple), vector.draw(upright, W, H))
    return calm(bloom(picture, 0.3), 1.8)
