"""The Orchard skin's woodwork and background."""

import numpy as np

import land
import noise
import sky
import vector
from housing import corners, moulding
from raster import Array, blur, grid, light, mix, ramp, rgba, shrink, smooth
from relief import BRASS, IRON, SCALE, WOOD, clip, engrave, plate, stack, tube
from sky import H, W, X, Y, near
from telescope import section


def _grain(seed: int, width: int, height: int) -> Array:
    """Grain that runs sideways."""
    rings = noise.fractal(seed, width, height, 170, 2.6, 9)
    return np.asarray(0.04 * np.sin(rings * 11) + 0.022 * noise.fractal(seed + 1, width, height, 8, 1, 40))


def cannon() -> Array:
    x, y = grid(384, 384, SCALE)
    x = x - 192
    r, angle = np.hypot(x, y - 192), np.arctan2(x, 192 - y)
    grain = _grain(1, 384 * SCALE, 384 * SCALE).T
    staves = smooth(0.14, 0.04, np.abs(np.cos(np.arcsin(np.clip(x / (46 + y * 0.03), -1, 1)) * 5.5)))
    rivets = np.hypot(np.minimum(np.abs(x), np.abs(np.abs(x) - 31)), np.abs(y - 73) - 27)
    barrel = stack(
        engrave(section(x, y, 16, 150, (46, 50), WOOD, grain), staves),
        section(x, y, 8, 28, (55, 53), WOOD, grain.T + 0.06),
        section(x, y, 39, 53, (50, 50), IRON, grain / 2),
        section(x, y, 93, 107, (52, 52), IRON, grain / 2),
        tube(rivets, 3.2, BRASS),
    )
    socket = rgba(ramp(r, [(0, "#48280F"), (64, "#180A04")]), smooth(70, 69, r))
    return shrink(stack(barrel, socket, tube(r - 71, 7.5, WOOD, 0.12 + 0.17 * np.sin(angle * 30 + r * 0.55))), 384, 384)


def mount() -> Array:
    x, y = grid(384, 192, SCALE)
    r = np.hypot(x - 192, y - 160)
    grain = _grain(3, 384 * SCALE, 192 * SCALE)

    def shape(body: str) -> Array:
        return vector.mask(body, 384, 192, SCALE)

    joints = shape(vector.stroke(vector.ticks(192, 160, 120, 150, range(-60, 61, 30)), 1.4))
    pegs = "".join(vector.path(vector.circle(*vector.polar(192, 160, 135, a), 4)) for a in range(-75, 76, 30))
    wheel = stack(
        plate(shape(vector.stroke(vector.ticks(192, 160, 10, 130, range(-75, 76, 30)), 14)), 6, WOOD, grain - 0.12),
        engrave(plate(smooth(13.3, 12.7, np.abs(r - 135)), 4, WOOD, grain), joints),
        tube(r - 150, 4, IRON),
        plate(shape(pegs), 4, BRASS),
    )
    beam = plate(shape('<rect x="16" y="152" width="352" height="23" rx="6"/>'), 5, WOOD, grain)
    return shrink(
        stack(clip(wheel, y < 160), beam, tube(np.hypot(np.abs(x - 192) - 158, y - 163.5), 4.5, IRON)), 384, 192
    )


def frame() -> Array:
    x, y = grid(256, 256, SCALE)
    base = moulding(
        [
            (0, "#281206"),
            (6, "#8C5224"),
            (13, "#D8A05C"),
            (20, "#B07034"),
            (25, "#8C5224"),
            (29, "#B87838"),
            (38, "#9C5E2A"),
            (42, "#784220"),
            (47, "#A86830"),
            (56, "#804820"),
            (64, "#3C1C0A"),
        ]
    )
    u, v = corners(x, y)
    block = plate(smooth(31.6, 31, np.maximum(np.abs(u), np.abs(v))), 6, IRON)
    whole = stack(base, block, tube(np.hypot(u, v), 14, BRASS))
    return shrink(np.where((np.minimum(u, v) > -31.4)[..., None], whole, base), 256, 256)


def ceiling() -> Array:
    x, y = grid(512, 768)
    plank, across = np.divmod(y + 24, 48)
    grain = noise.sample(_grain(5, 1024, 1536), x + plank * 211, y * 2)
    tone = np.interp(across, [0, 2, 5, 43, 48], [0.05, 0.46, 0.34, 0.27, 0.02]) + 0.035 * np.sin(plank * 2.4)
    tone = np.where(y > 744, np.interp(y, [744, 747, 751, 763, 768], [0.3, 0.95, 0.72, 0.55, 0.15]), tone)
    nails = np.hypot(np.abs(x - 256) - 216, np.where(y > 744, y - 756, across - 24))
    picture = mix(ramp(tone + grain * 0.8, WOOD), "#180E0A", smooth(4.6, 3.4, nails))
    return mix(picture, "#908078", smooth(3, 0.5, nails))


def _trees(picture: Array, seed: int, places: list[tuple[float, float, float]], color: str, lit: str) -> Array:
    """Each place is the foot of a trunk and the tree's height, in px."""
    random = np.random.default_rng(seed)
    wood, leaves, catching, apples = "", "", "", ""
    for x, y, tall in places:
        limbs = "M-9 4Q-3-14-4-30Q-12-44-28-54L-26-57Q-10-49-2-39L0-70H3L4-41Q12-51 28-58L29-55Q14-46 5-31Q4-12 10 4Z"
        wood += vector.path(limbs, f'transform="translate({x} {y}) scale({tall / 100})"')
        clumps = [vector.polar(0, 0, 0.3 * random.random() ** 0.35, a) for a in np.linspace(0, 360, 24)]
        for u, v in clumps:
            cx, cy = x + u * tall * 1.25, y - tall * 0.72 + v * tall * 0.68
            leaves += vector.path(vector.circle(cx, cy, tall * 0.1))
            if tall < 150:
                continue
            for turn in random.uniform(0, 360, 70):
                px, py = vector.polar(cx, cy, tall * random.uniform(0.05, 0.125), turn)
                leaf = vector.path(
                    "M-9 0Q0-8 9 0Q0 8-9 0Z",
                    f'transform="translate({px:.1f} {py:.1f}) rotate({random.uniform(0, 180):.0f})"',
                )
                leaves += leaf
                catching += leaf if turn > 300 or turn < 25 else ""
            apples += vector.path(vector.circle(cx, cy + tall * 0.04, 6.5))
    picture = mix(picture, color, vector.mask(wood + leaves, W, H))
    if not apples:
        return picture
    return mix(mix(picture, lit, 0.6 * vector.mask(catching, W, H)), "#A03820", 0.85 * vector.mask(apples, W, H))


def background() -> Array:
    picture = sky.gradient([(0, "#1A1030"), (0.3, "#381A44"), (0.52, "#682A48"), (0.68, "#A04840"), (0.78, "#C8703C")])
    picture = sky.stars(picture, 9, 1600, smooth(480, 0, Y), 0)
    picture = light(picture, "#FF9838", 0.6 * near(420, 800, 420, 2) + 1.3 * smooth(66, 60, np.hypot(X - 420, Y - 806)))
    cover = 0.85 * near(300, 420, 600, 6) + 0.85 * near(1600, 280, 560, 6) + 0.7 * near(1200, 620, 800, 10) - 0.05
    picture = sky.cloud_bank(picture, 61, cover, "#48204A", "#E88058", 0.25 + 0.55 * near(420, 800, 900))
    picture = land.ridge(picture, land.skyline(2, 815, 10, 20, 2.2), "#642C44", "#8C4440")
    for seed, level, step, tall, color, mist in (
        (5, 890, 58, 40, "#401C34", "#5C2C38"),
        (8, 975, 118, 84, "#281226", "#381A2A"),
    ):
        hill = land.skyline(seed, level, 16, 17, 3.2)
        row = [(float(x), float(hill[x]), tall * (1 + 0.16 * np.sin(x))) for x in range(20, W, step)]
        picture = _trees(land.ridge(picture, hill, color, mist), seed, row, color, color)
    picture = land.ridge(picture, land.skyline(11, 1060, 46, 5, 3), "#140A16", "#0E060E")
    picture = _trees(picture, 4, [(110, 1030, 440), (1770, 1030, 520)], "#140A16", "#4C3022")
    random = np.random.default_rng(5)
    flies = np.zeros((H, W), np.float32)
    flies[random.integers(800, H, 46), random.integers(0, W, 46)] = random.uniform(0.3, 1, 46)
    return light(picture, "#FFD060", 40 * blur(flies, 1.5) + 110 * blur(flies, 7))
