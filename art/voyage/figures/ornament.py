"""What the figures share: foliage, ribbons, clouds, the sun and the moon."""

import numpy as np

from raster import Array, bell, smooth
from voyage.figures.curves import ARCH, STEPS, T, arc, beside, curve, even, heading, loop, span, turn, volute
from voyage.figures.plate import CLEAR, COOL, GOLD, SILVER, WARM, Plate, Wash

# The right half of a sleeping face of radius 10, with the width of each line.
FEATURES = (
    ("7 -2.6, 5 -4.9 1.4 -4.6 1.1 -1.6, 1 -.4 1.2 .8 1.5 1.6", 0.34),
    ("2 -1.2, 3.2 .3 5.2 .3 6.5 -1.3", 0.5),
    ("2.1 -1.7, 3.2 -2.9 5.2 -2.9 6.3 -1.7", 0.17),
    ("1.4 1.4, 2.4 2.4 1.4 2.9 .9 2.6, .6 2.9 0 3.1 -.5 2.9", 0.3),
    ("3.1 4.4, 2.2 5.3 1.2 4.9 .6 5, 0 5.3 -.4 5.2 -.8 5", 0.36),
    ("2.6 4.9, 1.5 4.6 .9 3.6 -.1 4.4", 0.24),
    ("2.4 5.2, 1.6 6.5 .4 6.7 -1 6.4", 0.28),
    ("1.4 7.9, .8 7.4 0 7.4 -.6 7.5", 0.18),
)


def sparkle(plate: Plate, centre: complex, radius: float, ink: str = GOLD, rays: int = 4) -> None:
    steps = np.arange(4 * rays)
    reach = np.tile([1, 0.17, 0.45, 0.17], rays)
    plate.fill(centre + radius * reach * -1j * np.exp(0.5j * np.pi * steps / rays), ink, 0.9)


def graticule(plate: Plate, pole: complex, seed: int) -> None:
    """The atlas's circles and meridians, and its lesser stars."""
    away, bearing = abs(50 + 50j - pole), float(np.angle(50 + 50j - pole, deg=True))
    for offset in (-32, 0, 1.6, 32):
        reach = np.degrees(np.sqrt(58**2 - offset**2) / away)
        plate.flick(arc(pole, away + offset, bearing - reach, bearing + reach), 0.22, SILVER, 0.45)
    for step in range(-20, 21):
        ray = turn(bearing + np.degrees(2.5 * step / away))
        plate.line(pole + ray * (away + np.array([0, 1.6])), 0.2, SILVER, 0.35)
        if step in (-12, 0, 12):
            reach = np.sqrt(58**2 - (2.5 * step) ** 2)
            plate.flick(span(pole + ray * (away - reach), pole + ray * (away + reach)), 0.2, SILVER, 0.4)
    for x, y, size in np.random.default_rng(seed).random((36, 3)):
        sparkle(plate, 100 * complex(x, y), 0.6 + 1.3 * size**3, SILVER)


def glory(plate: Plate, centre: complex, inner: float, outer: float, count: int, ink: str = GOLD) -> None:
    for index in range(count):
        ray, reach = turn(360 * index / count), (1, 0.62, 0.8, 0.62)[index % 4]
        spine = span(centre + inner * ray, centre + (inner + (outer - inner) * reach) * ray)
        plate.cut(spine, 0.32 * (1 - T), ink, 0.75)


def leaf(plate: Plate, spine: Array, width: float, wash: Wash = COOL, ink: str = SILVER) -> None:
    half = width * np.abs(np.sin(np.pi * T**1.15))
    left, right = beside(spine, half), beside(spine, -half)
    plate.shape(loop(left, right), wash, 0.24, ink)
    plate.hatch(left, spine, max(1, round(width * 1.4)), lambda across, along: 0.5, ink)


def sprig(plate: Plate, spine: Array, pairs: int, size: float) -> None:
    plate.line(spine, 0.35)
    ahead = heading(spine)
    for index, at in enumerate(np.linspace(8, STEPS - 1, 2 * pairs).astype(int)):
        side = 0 if at == STEPS - 1 else (-1) ** index
        tip = spine[at] + size * (1 - 0.3 * T[at]) * ahead[at] * turn(40 * side)
        leaf(plate, span(spine[at], tip, -0.08 * side), size * 0.17)
        if index % 3 == 1:
            plate.dot(spine[at] + 0.3 * size * ahead[at] * turn(-60 * side), 0.55)


def scroll(plate: Plate, start: complex, end: complex, coil: float, width: float = 0.8) -> None:
    spine, side, size = volute(start, end, coil), np.sign(coil), abs(end - start)
    for at in (52, 36, 20):
        tip = spine[at] + 0.42 * size * heading(spine)[at] * turn(-24 * side)
        leaf(plate, span(spine[at], tip, 0.16 * side), 0.065 * size)
    plate.rod(spine, width * (0.25 + 0.75 * np.sin(np.pi * T**0.7)))
    plate.dot(end, 0.9 * width)


def ribbon(plate: Plate, spine: Array, width: float, twists: float, wash: Wash = COOL, ink: str = SILVER) -> None:
    half = width * np.sin(np.pi * twists * T + 0.3) * smooth(1.02, 0.85, T)
    slant = heading(spine) * turn(65)
    left, right = spine + slant * half, spine - slant * half
    plate.shape(loop(left, right), wash, 0.28, ink)
    sheen = 0.3 + 0.3 * np.sin(2 * np.pi * twists * T)
    plate.hatch(left, right, max(2, round(2.2 * width)), lambda across, along: sheen, ink)


def tassel(plate: Plate, top: complex, fall: complex) -> None:
    left, right = span(top, top + fall * (1 + 0.22j), 0.08), span(top, top + fall * (1 - 0.22j), -0.08)
    plate.tint(loop(left, right), WARM)
    for share in np.linspace(0, 1, 6):
        plate.flick(left + (right - left) * share, 0.36)
    plate.ball(top + 0.12 * fall, 0.13 * abs(fall))


def cloud(plate: Plate, centre: complex, size: float) -> None:
    for offset, radius in (
        (-0.05 - 0.27j, 0.36),
        (0.42 - 0.1j, 0.27),
        (-0.5 - 0.06j, 0.26),
        (0.8, 0.17),
        (-0.86, 0.15),
    ):
        at, reach = centre + size * offset, size * radius
        lobes = 1 + 0.09 * np.abs(np.sin(5 * np.pi * T + radius * 40))
        plate.fill(arc(at, reach * lobes), "#000")
        plate.tint(arc(at, reach * lobes), (0, 0.45))
        plate.flick(arc(at, reach * lobes, 130, 400), 0.5, SILVER)
        plate.flick(arc(at, reach * (0.85 - 0.72 * T), 150, 780), 0.3, SILVER, 0.85)
        for inset in np.arange(0.5, 0.95, 0.8 / reach):
            plate.flick(arc(at, reach * inset, 185, 290), 0.22, SILVER, 0.7)
    for row in range(5):
        at, reach = centre + size * (0.15j + 0.14 * (-1) ** row) + 0.9j * row, size * (1.2 - 0.2 * row)
        plate.flick(span(at - reach, at + reach, 0.015), 0.3, SILVER, 0.8)


def flames(plate: Plate, centre: complex, inner: float, outer: float, count: int) -> None:
    for wavy in (False, True):
        for index in range(count):
            ray = turn(360 * (index + 0.5 * wavy) / count)
            sway = 0.1j * wavy * (outer - inner) * np.sin(2.4 * np.pi * T)
            spine = centre + ray * (inner * 0.95 + (outer - inner) * T * (1.05 - 0.12 * wavy) + sway)
            half = 1j * ray * 2.1 * inner / count * (1 - T)
            plate.shape(loop(spine + half, spine - half), WARM, 0.24)
            plate.hatch(spine + half, spine, max(1, round(3 * inner / count)), lambda across, along: 0.6)


def face(plate: Plate, centre: complex, radius: float, tilt: float = 0) -> None:
    plate.shape(arc(centre, radius), (0.8, 0), 0.45)
    for inset in np.arange(0.7, 0.28 * radius, 0.7):
        spread = 150 - 380 * inset / radius
        plate.flick(arc(centre, radius - inset, 225 - spread, 225 + spread), 0.44 - inset / radius, GOLD, 0.85)
    scale, weight = radius / 10 * turn(tilt), 0.45 + radius / 16
    for side in (1, -1):
        for text, width in FEATURES:
            line = curve(text)
            plate.flick(centre + scale * (side * line.real + 1j * line.imag), width * weight)
        for row in range(3 if radius > 10 else 0):
            cheek = arc(side * 5.2 + 1.9j, 0.7 + 0.55 * row, 20, 160)
            plate.flick(centre + scale * cheek, 0.2, GOLD, 0.7)
        for lash in even(curve(FEATURES[1][0]), 7)[1:-1] if radius > 10 else ():
            line = span(lash, lash + 0.8j + 0.16 * (lash.real - 3.6))
            plate.cut(centre + scale * (side * line.real + 1j * line.imag), 0.25 * (1 - T))


def crescent(plate: Plate, centre: complex, radius: float, tilt: float, ink: str = SILVER) -> None:
    outer = arc(0, radius, 55, 305)
    inner = arc(0.42 * radius, 0.833 * radius, 79.5, 280.5)
    outer, inner = centre + outer * turn(tilt), centre + inner * turn(tilt)
    plate.shape(loop(outer, inner), COOL if ink == SILVER else WARM, 0.28, ink)
    plate.hatch(outer, inner, max(2, round(0.8 * radius)), lambda across, along: 0.8 - 0.6 * across, ink)


def ring(plate: Plate, centre: complex, radius: float, width: float, squash: float = 1) -> None:
    around = arc(0, radius)
    spine = centre + around.real * squash + 1j * around.imag
    for share in np.linspace(-1, 1, max(3, round(2.8 * width))):
        if share == -1:
            plate.fill(loop(beside(spine, width), beside(spine, -width)), "#000")
            plate.tint(loop(beside(spine, width), beside(spine, -width)), WARM)
        lit = bell(share - 0.6 * np.cos(2 * np.pi * T - np.pi / 4), 0.6)
        plate.cut(beside(spine, share * width), 0.34 if abs(share) == 1 else 0.06 + 0.5 * lit)


def boss(plate: Plate, centre: complex, radius: float) -> None:
    """A rosette, in which the game sets a star."""
    for index in range(8):
        leaf(plate, span(centre, centre + radius * turn(45 * index)), 0.28 * radius, WARM, GOLD)
    plate.shape(arc(centre, 0.42 * radius), CLEAR)


def turned(plate: Plate, start: complex, end: complex, profile: Array, beads: tuple[float, ...]) -> None:
    """A piece from the lathe, with collars at these shares of its length."""
    spine = span(start, end)
    radius = np.interp(T, np.linspace(0, 1, len(profile)), profile)
    radius = np.convolve(np.pad(radius, 6, "edge"), np.hanning(13) / np.hanning(13).sum(), "valid")
    plate.rod(spine, radius)
    for share in beads:
        at, across = np.interp(share, T, spine), 1j * heading(spine)[0] * (np.interp(share, T, radius) + 1)
        plate.rod(span(at - across, at + across), 0.75 * ARCH**0.3)
