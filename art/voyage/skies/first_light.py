"""First Light: the last of the dusk, and a dome on a peak above a sea of cloud."""

import numpy as np

import land
import sky
from raster import Array, bell, blur, light, mix, ramp, smooth
from sky import X, Y
from voyage.skies import terrain
from voyage.skies.finish import bloom, calm
from voyage.skies.terrain import ACROSS, AHEAD, FOCAL

HORIZON, SUN = 770, 1720
DOME_X, DOME_Y, DOME_AHEAD = 270, 640, 1700
CLOUD_LEVEL = -250
# The px of each summit, how far away it is, and how steep.
PEAKS = (
    (DOME_X, DOME_Y - 130, DOME_AHEAD, 1.3),
    (40, 670, 2000, 1.0),
    (500, 830, 1750, 0.85),
    (20, 880, 1150, 0.8),
    (1880, 715, 2700, 0.72),
    (1560, 790, 3900, 0.6),
    (1330, 775, 7000, 0.5),
    (700, 770, 6000, 0.55),
)


def _dusk() -> Array:
    west = bell(X - SUN, 760)
    above = np.maximum(HORIZON - Y, 0) / (170 + 330 * west)
    cold = ramp(above, [(0, "#5C4870"), (0.35, "#2C386C"), (1.2, "#102450"), (3.8, "#050C26")])
    warm = ramp(
        above,
        [(0, "#F8783C"), (0.09, "#F8AC58"), (0.24, "#C8B488"), (0.46, "#508C94"), (0.85, "#184870"), (1.7, "#061434")],
    )
    picture = sky.stars(mix(cold, warm, west), 11, 3600, smooth(0.7, 2.4, above), 6)
    wisps = smooth(0.5, 2.2, sky.clouds(12, 70, 2.0, 11, 3)) * bell(Y - 630, 95)
    picture = mix(picture, ramp(west, [(0, "#584878"), (0.6, "#B05868"), (1, "#F8845C")]), 0.85 * wisps)
    u, v, z, disc = sky.globe(1650, 380, 44)
    picture = light(picture, "#90B0D0", 0.07 * disc + 0.08 * sky.near(1670, 400, 110))
    picture = mix(picture, "#FFF0D0", disc * smooth(0, 0.2, 0.52 * u + 0.52 * v - 0.62 * z))
    sky.flare(picture, 1775, 478, 4.5, "#FFF0D8")
    return picture


def _landscape(picture: Array, haze: Array) -> Array:
    rock = np.full(ACROSS.shape, -2000, np.float32)
    warp = terrain.ground_noise(19, 200)
    for x, y, ahead, steep in PEAKS:
        dx, dz = ACROSS - (x - 960) * ahead / FOCAL, AHEAD - ahead
        spurs = np.abs(np.sin(3.5 * np.arctan2(dx, -dz) + x + 0.7 * warp))
        away = np.hypot(dx, dz) * (0.84 + 0.3 * spurs)
        rock = np.maximum(rock, (HORIZON - y) * ahead / FOCAL - steep * away)
    for octave in range(6):
        rock += 30 * 0.52**octave * (0.8 - np.abs(terrain.ground_noise(20 + octave, 300 / 2.1**octave)))
    summit = np.hypot(ACROSS - (DOME_X - 960) * DOME_AHEAD / FOCAL, AHEAD - DOME_AHEAD)
    rock = np.where(summit < 320, np.minimum(rock, (HORIZON - DOME_Y - 4) * DOME_AHEAD / FOCAL), rock)
    billows = np.sum([15 * 0.48**i * np.abs(terrain.ground_noise(30 + i, 420 / 2.2**i)) for i in range(4)], 0)
    cloud = CLOUD_LEVEL - 20 + billows
    west = bell(ACROSS * FOCAL / AHEAD + 960 - SUN, 700)

    right, away = terrain.slopes(rock)
    facing = (-0.85 * right + 0.28 - 0.2 * away) / np.sqrt(1 + right**2 + away**2)
    stone = ramp(facing, [(-0.6, "#060A20"), (0.1, "#101A3C"), (0.42, "#282C58"), (0.72, "#74506C"), (1, "#DC8C70")])
    right, away = terrain.slopes(blur(cloud, 2.5, 5))
    glow = (0.3 + billows / 85 - 0.75 * away - 0.25 * right) * (0.62 + 0.42 * west)
    vapour = ramp(glow, [(0, "#0C1638"), (0.3, "#202C5C"), (0.55, "#54487C"), (0.8, "#B87080"), (1.05, "#F8B080")])
    color = mix(vapour, stone, smooth(-5, 65, rock - cloud))
    color = mix(color, haze, 1 - np.exp(-((AHEAD / 9500) ** 1.3)))
    return terrain.project(picture, HORIZON - 8, np.maximum(rock, cloud), color)


def paint() -> Array:
    dusk = _dusk()
    # Drawn in a mirror, so that the dome faces the dusk.
    picture = _landscape(
        land.observatory(dusk[:, ::-1], sky.W - DOME_X - 18, DOME_Y - 4, 0.76)[:, ::-1], dusk[HORIZON - 4]
    )
    return calm(bloom(picture, 0.25), 1.3)
