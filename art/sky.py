"""Things in the sky. Positions and sizes are in px of a 1920 x 1080 canvas."""

import numpy as np

import noise
import vector
from raster import Array, Stops, Value, bell, blur, grid, light, mix, ramp, rgb, smooth

W, H = 1920, 1080
X, Y = grid(W, H)


def clouds(seed: int, size: float, falloff: float = 1.7, stretch: float = 1, swirl: float = 0) -> Array:
    plane = noise.fractal(seed, W, H, size, falloff, stretch)
    if swirl:
        dx, dy = (swirl * noise.fractal(seed + i, W, H, size, 2.6) for i in (100, 200))
        plane = noise.sample(plane, X + dx, Y + dy)
    return plane


def gradient(stops: Stops) -> Array:
    return ramp(Y / H, stops)


def near(cx: float, cy: float, radius: float, squash: float = 1) -> Array:
    return bell(np.hypot(X - cx, (Y - cy) * squash), radius)


def flare(picture: Array, cx: float, cy: float, size: float, color: str) -> None:
    """Paint a bright star with diffraction spikes, in place."""
    reach = size * 14
    box = np.s_[max(int(cy - reach), 0) : max(int(cy + reach), 0), max(int(cx - reach), 0) : max(int(cx + reach), 0)]
    dx, dy = np.abs(X[box] - cx), np.abs(Y[box] - cy)
    r = np.hypot(dx, dy)
    spikes = bell(np.minimum(dx, dy), 0.9) * np.exp(-r / (size * 2.6))
    amount = 4 * bell(r, size * 0.7) + 0.5 * np.exp(-r / (size * 2.2)) + 1.2 * spikes
    picture[box] = light(picture[box], color, amount)


def stars(picture: Array, seed: int, count: int = 5000, density: Value = 1, flares: int = 16) -> Array:
    random = np.random.default_rng(seed)
    for color, sigma, share, power in (
        ("#A8C0FF", 0.65, 1, 0.5),
        ("#FFDCB0", 0.8, 0.1, 1.6),
        ("#D0E0FF", 1.0, 0.05, 3.6),
    ):
        total = int(count * share)
        rows, columns = random.integers(0, H, total), random.integers(0, W, total)
        kept = random.random(total) < np.broadcast_to(density, (H, W))[rows, columns]
        plane = np.zeros((H, W), np.float32)
        plane[rows, columns] = kept * power * (0.25 + 2.6 * random.random(total) ** 4)
        picture = light(picture, color, blur(plane, sigma))
    for index in range(flares):
        # Bright stars keep to the sides, where they cannot pass for part of the field.
        cx = (random.uniform(-0.27, 0.27) % 1) * W
        flare(
            picture, cx, random.uniform(20, H * 0.66), random.uniform(1.6, 3.6), "#B8D0FF" if index % 3 else "#FFD8A0"
        )
    return picture


def milky_way(picture: Array, seed: int, left: float, right: float, strength: float) -> tuple[Array, Array]:
    """The band runs between two heights at the canvas edges. Also returns its star density."""
    across = (Y - left - (right - left) * X / W + 110 * np.sin(X / W * np.pi)) * 0.92
    puffs, dust = clouds(seed, 380, 1.4), clouds(seed + 1, 260, 1.5, swirl=12)
    lane = smooth(0.15, 1.25, bell(across + 22 * dust, 52) * (0.8 + 0.3 * dust))
    band = bell(across, 175) * np.exp(0.28 * puffs) * (1 - 0.8 * lane)
    picture = light(picture, "#3450C0", strength * (0.3 * bell(across, 340) + 0.4 * band))
    picture = light(
        picture, "#E0A0C8", strength * 0.36 * band * bell(across, 105) * (0.4 + smooth(200, 800, np.abs(X - W / 2)))
    )
    return picture, 0.16 + band


def inscribe(picture: Array, body: str, strength: Value, color: str = "#E0B060") -> Array:
    return mix(picture, color, vector.mask(body, W, H) * strength)


def globe(cx: float, cy: float, radius: float) -> tuple[Array, Array, Array, Array]:
    """The normal and the coverage of a sphere."""
    u, v = (X - cx) / radius, (Y - cy) / radius
    r = np.hypot(u, v)
    return u, v, np.sqrt(np.clip(1 - r * r, 0, 1)), np.clip((1 - r) * radius / 1.5 + 0.5, 0, 1)


def moon(picture: Array, cx: float, cy: float, radius: float) -> Array:
    u, v, z, disc = globe(cx, cy, radius)
    away = np.maximum(np.hypot(X - cx, Y - cy) - radius, 0)
    picture = light(picture, "#7890E0", 0.42 * np.exp(-away / 300))
    picture = light(picture, "#FFE4B8", 0.3 * np.exp(-away / 42))
    random = np.random.default_rng(8)
    x, y = grid(512, 512)
    ground = 0.25 * noise.fractal(5, 512, 512, 60, 1.9)
    for px, py, size in zip(*random.uniform(0, 512, (2, 110)), 4 + 26 * random.random(110) ** 4):
        r = np.hypot(x - px, y - py) / size
        ground += size * (0.1 * bell(r - 1, 0.2) - 0.16 * smooth(1, 0.5, r))
    seas = smooth(-0.7, 1.5, noise.fractal(14, 512, 512, 260, 2.0))
    dy, dx = np.gradient(ground)
    face = 0.86 - 0.27 * seas - 0.24 * (dx - dy * 0.5) * (1 - 0.5 * seas) + 0.018 * noise.fractal(6, 512, 512, 60, 1.3)
    tone = noise.sample(face, 256 + 250 * u / (1 + 0.45 * z), 256 + 250 * v / (1 + 0.45 * z))
    tone *= 0.42 + 0.62 * smooth(-0.45, 0.85, 0.62 * u - 0.45 * v + 0.55 * z)
    return mix(picture, ramp(tone, [(0.2, "#585C98"), (0.52, "#A8A4BC"), (0.95, "#FFF0D0")]), disc)


def cloud_bank(picture: Array, seed: int, cover: Array, shade: str, lining: str, lit: Array) -> Array:
    thickness = clouds(seed, 210, 2.0, 3, swirl=3) * 0.3 + cover
    edge = np.clip((np.roll(thickness, -9, 0) - thickness) * 2.2 + 0.9 * smooth(1.05, 0.45, thickness), 0, 1.2)
    color = mix(np.broadcast_to(rgb(shade), picture.shape), lining, blur(edge, 1.5) * lit)
    return mix(picture, color, 0.92 * smooth(0.4, 1.0, thickness))
