"""The observatory's background and the five worlds."""

import numpy as np

import chart
import land
import noise
import sky
from raster import Array, bell, blur, light, mix, ramp, smooth
from sky import H, W, X, Y, clouds, near

# Engraving fades towards the middle, where the field and the menus are.
SIDES = 0.3 + 0.7 * smooth(250, 620, np.abs(X - W / 2))


def observatory() -> Array:
    picture = sky.gradient([(0, "#040820"), (0.45, "#091440"), (0.72, "#142A64"), (0.9, "#34508C")])
    picture, density = sky.milky_way(picture, 11, 760, 130, 0.5)
    picture = light(picture, "#D08058", 0.3 * near(330, 900, 620, 4))
    picture = sky.stars(picture, 1, 22000, density)
    lines = chart.dial(960, 700, 800) + chart.graticule(960, 700, 800) + chart.armillary(50, 90, 250, 24)
    picture = sky.inscribe(picture, lines, 0.46 * SIDES * smooth(900, 500, Y))
    picture = chart.asterisms(
        picture, [[(1560, 110), (1650, 160), (1745, 120), (1830, 205), (1790, 310), (1690, 270), (1650, 160)]], 0.25
    )
    picture = land.ridge(picture, land.skyline(4, 930, 110, 30), "#14224E", "#263C74", "#4A62A4")
    picture = land.ridge(picture, land.skyline(7, 1000, 70, 18), "#0C163A", "#16244E")
    picture = land.observatory(picture, 1660, 925, 1.4)
    hill = land.skyline(9, 1062, 50, 5) - 84 * bell(X[0] - 1700, 330)
    picture = land.ridge(picture, hill, "#050918", "#03060F")
    return land.pines(picture, 2, hill + 90 * bell(X[0] - 1660, 170), 80, 190, "#040714")


def moonrise() -> Array:
    picture = sky.gradient([(0, "#070C2C"), (0.5, "#141E54"), (0.8, "#34387C"), (1, "#5C4C88")])
    picture = sky.moon(sky.stars(picture, 2, 4500, smooth(1000, 200, Y)), 250, 790, 205)
    lit = 0.22 + 0.75 * near(250, 790, 620) + 0.25 * near(1750, 600, 500)
    cover = 0.85 * near(1720, 430, 460, 4) + 0.75 * near(200, 300, 480, 6) + 0.9 * near(1600, 720, 600, 5) - 0.05
    picture = sky.cloud_bank(picture, 21, cover, "#1C245C", "#B0B0DC", lit)
    picture = land.ridge(
        picture, land.skyline(12, 960, 20, 24) - 130 * bell(X[0] - 1740, 260), "#181E50", "#34387C", "#6068A8"
    )
    picture = sky.cloud_bank(picture, 25, 1.25 * smooth(780, 1050, Y), "#20265E", "#E0D0D0", lit)
    hill = land.skyline(3, 1075, 60, 7)
    return land.pines(land.ridge(picture, hill, "#080A24", "#050718"), 5, hill, 60, 170, "#070920")


def constellations() -> Array:
    picture = sky.gradient([(0, "#03122A"), (0.6, "#072648"), (1, "#10486C")])
    picture = light(picture, "#1C68A0", 0.1 * np.exp(0.45 * clouds(31, 600, 1.6)) * SIDES)
    picture = sky.stars(picture, 3, 6000, flares=0)
    picture = sky.inscribe(
        picture, chart.dial(960, 540, 1010) + chart.graticule(960, 540, 1010) + chart.dial(960, 540, 450), 0.36 * SIDES
    )
    picture = chart.figures(
        picture,
        [
            (chart.SWAN, 255, 290, 1.08),
            (chart.WHALE, 1680, 730, 1.0),
            (chart.SHIP, 250, 720, 0.9),
            (chart.LYRE, 1680, 290, 1.0),
        ],
    )
    picture = land.ridge(picture, land.skyline(15, 1030, 50, 16), "#06203A", "#0A3050")
    return land.ridge(picture, land.skyline(16, 1075, 44, 8, 1.5), "#020C1A", "#020812")


def _curtain(picture: Array, seed: int, left: float, right: float, strength: float) -> Array:
    """Light rises from a folded hem, so it piles up where the hem doubles back."""
    count = 24000
    t = np.linspace(0, 1, count)
    xs = (t * 1.3 - 0.15) * W + 150 * np.sin(t * 27 + seed) + 14 * np.sin(t * 71 + 2 * seed)
    ys = left + (right - left) * t + 62 * np.cos(t * 27 + seed) + 70 * np.sin(t * 8 + seed)
    rays = np.exp(0.3 * noise.line(seed, count, 260, 1.0) + 0.2 * noise.line(seed + 1, count, 5000, 3))
    # Thinning the turns keeps them from burning out.
    rays *= np.minimum(np.abs(np.gradient(xs)) * count / W + 0.12, 1.3)
    hem = np.histogram2d(ys, xs, (H, W), ((0, H), (0, W)), weights=rays)[0] * W / count
    spectrum = np.fft.rfft(blur(hem.astype(np.float32), 2.2, 7)[::-1], 2 * H, 0)
    rise = np.arange(H)
    for color, profile in (
        ("#20F090", 1.5 * np.exp(-rise / 60)),
        ("#1090B0", 0.4 * bell(rise - 120, 100)),
        ("#8030C0", 0.26 * bell(rise - 250, 120)),
    ):
        glow = np.fft.irfft(spectrum * np.fft.rfft(profile, 2 * H)[:, None], axis=0)[:H][::-1].astype(np.float32)
        glow = noise.sample(glow, np.clip(X + (X - W / 2) * (H - Y - 500) * 0.00016, 0, W - 1), Y - 0.5)
        picture = light(
            picture, color, strength * (0.4 + 0.6 * SIDES) * (1.2 * np.tanh(0.8 * glow) + 0.4 * blur(glow, 45))
        )
    return picture


def aurora() -> Array:
    picture = sky.stars(sky.gradient([(0, "#020818"), (0.45, "#04182C"), (0.76, "#0A3C48")]), 4, flares=8)
    picture = _curtain(_curtain(picture, 3, 330, 560, 0.62), 8, 640, 300, 0.4)
    picture = land.ridge(picture, land.skyline(22, 780, 100, 26), "#061C2C", "#0A303C", "#3C8490")
    bank = land.skyline(23, 822, 26, 4)
    picture = land.pines(land.ridge(picture, bank, "#020C14", "#020C14"), 6, bank, 170, 105, "#020C14")
    return land.lake(picture, 826, "#03121E")


def chandeliers() -> Array:
    picture = sky.gradient([(0, "#0E0620"), (0.6, "#1A0828"), (1, "#2C0C2C")])
    gas, wisps, dust = clouds(41, 520, 1.7, swirl=34), clouds(42, 420, 2.0, swirl=48), clouds(43, 380, 1.8, swirl=6)
    cores = near(200, 600, 340, 0.85) + near(1730, 660, 340, 0.85) + 0.24 * near(960, 520, 800, 2)
    glow = cores * np.exp(0.2 * gas) * (0.92 + 0.26 * bell(wisps, 0.5))
    picture = light(
        picture,
        ramp(
            glow,
            [(0, "#000000"), (0.25, "#1C0830"), (0.6, "#681050"), (1.0, "#BC384C"), (1.5, "#FF9C40"), (2.2, "#FFD890")],
        ),
        0.74,
    )
    picture = sky.stars(picture, 5, 9000, 0.35 + cores, 10)
    veil = dust * 0.36 + 1.9 * smooth(560, 1150, Y) - 0.35
    rim = np.clip(blur(veil, 3) - np.roll(blur(veil, 3), 8, 0), 0, 1)
    picture = mix(picture, "#12061A", 0.86 * smooth(0.25, 1.0, veil))
    picture = light(picture, "#FF8850", (0.16 * bell(veil - 0.4, 0.16) + 0.7 * rim * bell(veil - 0.7, 0.5)) * cores)
    # Strings of stars hang like the drops of a chandelier.
    threads = ""
    for cx, drop in ((250, 330), (1680, 400)):
        for step in range(-4, 5):
            x, y = cx + step * 44, drop - 40 * abs(step) + 34 * (step % 2)
            threads += f'<rect x="{x - 0.6}" width="1.2" height="{y}"/>'
            for bead in range(3):
                sky.flare(picture, x, y - bead * 38, (4.2, 2.0, 1.4)[bead], "#FFD8A0")
    picture = sky.inscribe(picture, threads, 0.3 * smooth(-80, 300, Y), "#FFD8A0")
    return land.ridge(picture, land.skyline(35, 1055, 70, 18), "#0A0412", "#06020C")


def _galaxy(picture: Array, cx: float, cy: float, radius: float, tilt: float, squash: float) -> tuple[Array, Array]:
    dx, dy = (X - cx) / radius, (Y - cy) / radius
    cos, sin = float(np.cos(tilt)), float(np.sin(tilt))
    u, v = dx * cos + dy * sin, (dy * cos - dx * sin) / squash
    r = np.hypot(u, v)
    wind = 2.9 * np.log(r + 0.05)
    wound = np.arctan2(v, u) - 0.45 * wind
    gas, dust = (
        noise.sample(clouds(seed, 130, 1.45), 520 * r * np.cos(wound), 520 * r * np.sin(wound)) for seed in (51, 52)
    )
    phase = 2 * (np.arctan2(v, u) - wind) + 0.25 * gas
    disc = np.exp(-r * 1.7) * smooth(1.45, 0.7, r)
    arms = disc * (0.2 + (0.5 + 0.5 * np.cos(phase)) ** 2) * np.exp(0.22 * gas)
    clear = 1 - 0.75 * smooth(0.45, 1.3, 0.75 * np.cos(phase - 1.15) + 0.3 * dust) * smooth(0.04, 0.2, r)
    picture = light(
        picture, ramp(r, [(0.1, "#D888E0"), (0.4, "#8850F0"), (1, "#4850F8")]), (1.4 * arms + 0.3 * disc) * clear
    )
    picture = light(picture, "#FF70C0", 1.1 * arms * smooth(1.2, 2.8, gas))
    picture = light(picture, "#FFC890", 1.5 * np.exp(-np.hypot(u, v * 0.8) / 0.075) * clear)
    return picture, arms


def _ringed_planet(picture: Array, cx: float, cy: float, radius: float) -> Array:
    u, v, z, disc = sky.globe(cx, cy, radius)
    along, up = u * 0.94 + v * 0.34, v * 0.94 - u * 0.34
    belts = noise.sample(noise.line(5, 256, 40, 1.5)[None], (up - 0.25 * z) * 70, Y * 0)
    day = smooth(-0.15, 1, 0.8 * u - 0.35 * v + 0.42 * z)
    picture = mix(picture, ramp(day * (0.8 + 0.07 * belts), [(0, "#0A0620"), (0.45, "#4C348C"), (1, "#D0A4D8")]), disc)
    orbit = np.hypot(along, up / 0.26)
    rings = smooth(1.3, 1.36, orbit) * smooth(2.12, 2.06, orbit) * (1 - 0.9 * bell(orbit - 1.8, 0.04))
    rings *= (0.6 + 0.08 * np.sin(orbit * 34)) * np.where(up > 0, 1, 1 - disc)
    return mix(picture, ramp(along, [(-1.6, "#2C2058"), (1.4, "#C0A0D8")]), rings)


def spiral_arm() -> Array:
    picture = sky.gradient([(0, "#06041A"), (0.6, "#0E0830"), (1, "#1C1048")])
    picture = light(picture, "#5030B0", 0.12 * np.exp(0.45 * clouds(55, 500, 1.6)) * bell(Y - 800 + X * 0.25, 380))
    picture, arms = _galaxy(picture, 1660, 660, 620, -0.55, 0.52)
    picture, _ = _galaxy(picture, 250, 220, 120, 0.5, 0.36)
    picture = _ringed_planet(sky.stars(picture, 6, 50000, 0.07 + 2.6 * arms), 250, 720, 104)
    return land.ridge(picture, land.skyline(44, 1050, 50, 17), "#08051C", "#050312")


WORLDS = (moonrise, constellations, aurora, chandeliers, spiral_arm)
