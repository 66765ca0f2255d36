"""The seven figures, fitted to the stars in src/ui/screens/voyage/constellations.rs."""

from functools import partial

import numpy as np

from raster import Array, bell, smooth
from voyage.figures.curves import ARCH, T, arc, beside, curve, even, loop, mirror, points, span, turn
from voyage.figures.ornament import (
    boss,
    cloud,
    crescent,
    face,
    flames,
    glory,
    graticule,
    leaf,
    ribbon,
    ring,
    scroll,
    sparkle,
    sprig,
    tassel,
    turned,
)
from voyage.figures.plate import CLEAR, COOL, GOLD, SILVER, WARM, Plate, Wash

AMBER, AZURE = "#E09A38", "#4884EC"


def kite() -> Array:
    plate = Plate("#F08850", AZURE)
    graticule(plate, -70 - 60j, 1)
    for gust in (
        "0 44, 10 38 18 46 28 44, 37 42 36 32 30 33, 25 34 27 40 31 38",
        "2 51, 10 45 18 49 25 50, 33 51 33 60 27 60, 22 60 22 54 27 55",
    ):
        for step in range(3):
            plate.flick(beside(curve(gust), (step - 1) * 1.6 * (1 - T)), 0.3, SILVER, 0.8)
    cloud(plate, 17 + 22j, 17)
    plate.flick(curve("67 32, 76 58 56 66 62 76, 66 82 76 78 72 73, 66 68 58 84 62 96"), 0.36)
    cloud(plate, 85 + 79j, 15)
    cloud(plate, 66 + 93j, 20)
    ribbon(plate, curve("46 9, 38 1 32 14 24 6, 20 2 15 3 11 6"), 1.3, 3, WARM, GOLD)
    ribbon(plate, curve("89 53, 98 56 90 64 96 67, 99 69 100 71 99 74"), 1.3, 3, WARM, GOLD)
    tail = curve("44 52, 42 60 48 69 40 73, 33 76 24 64 19 71, 14 78 33 84 27 91, 22 97 12 89 6 94, 3 96 2 98 0 98")
    ribbon(plate, tail, 1.6, 7, WARM, GOLD)
    for at, tilt, size in ((40 + 73j, 55, 9), (19 + 71j, 35, 8.5), (27 + 91j, 40, 8), (6 + 94j, 55, 6.5)):
        for side in (1, -1):
            way = side * size * turn(tilt)
            left, right = span(at, at + way * turn(-27), -0.12), span(at, at + way * turn(27), 0.12)
            plate.shape(np.concatenate([left, span(left[-1], right[-1], 0.15), right[::-1]]), COOL, 0.34, SILVER)
            plate.hatch(left, right, 7, lambda across, along: (0.4 + 0.3 * np.cos(12 * across)) * ARCH**0.3, SILVER)
        plate.ball(at, 1.5)

    centre, corners = 67.7 + 30j, points("46 9, 93 6, 89 53, 44 52")
    for index, (start, end) in enumerate(zip(corners, np.roll(corners, -1))):
        edge = span(start, end, -0.055)
        hem = centre + 0.85 * (edge - centre)
        plate.shape(np.append(edge, centre), (0, 0.5), 0.55)
        for half, part in enumerate((hem[:61], hem[60:])):
            wash, ink = ((WARM, GOLD), (COOL, SILVER))[half]
            plate.shape(np.append(part, centre), wash, 0.3)
            left, right = span(part[0], centre), span(part[-1], centre)
            for share in np.arange(0.03, 0.75, 0.042):
                width = 0.05 + 0.42 * bell(T - 0.8 * half - 0.1, 0.5) * (1 - share) * (1 - 0.12 * index)
                plate.cut(span(np.interp(share, T, left), np.interp(share, T, right), -0.04), width, ink, 0.85)
        for step, at in enumerate(even((edge + hem) / 2, 19)[1:-1]):
            sparkle(plate, at, 0.7 if step % 2 else 1.6)
    for corner in corners:
        plate.rod(span(centre, corner + 0.07 * (corner - centre)), 0.75)
        plate.ball(corner + 0.09 * (corner - centre), 1.3)
    flames(plate, centre, 7.5, 14.5, 8)
    face(plate, centre, 7.8, 20)
    return plate.proof()


def comet() -> Array:
    plate = Plate("#F0A040", "#5890F0")
    graticule(plate, 170 - 50j, 2)
    head, random = 70 + 68j, np.random.default_rng(4)
    low, high = curve("60 86, 40 70 18 48 0 30"), curve("88 58, 72 40 52 20 30 0")

    def strand(share: float, length: float) -> Array:
        whole = low + (high - low) * share - (17 + 19j) * np.sin(np.pi * share) * T
        return np.asarray(np.interp(T * length, T, whole))

    for share in np.linspace(0, 1, 46):
        spine = beside(strand(share, random.uniform(0.85, 1)), 5 * (0.5 - share) * -ARCH)
        plate.flick(spine, 0.24, SILVER, 0.7)
        plate.tint(loop(beside(spine, 2.5 * ARCH), beside(spine, -2.5 * ARCH)), COOL, 0.25)
    for count, length, wash, ink in ((8, 1, COOL, SILVER), (7, 0.8, WARM, GOLD), (6, 0.52, WARM, GOLD)):
        for share in (np.arange(count) + 0.5) / count:
            phase = random.uniform(0, 1.4) + 4 * length
            spine = beside(
                strand(share, length * random.uniform(0.86, 1)), 2.3 * np.sin(13 * length * T + phase) * T**0.5
            )
            half = 3.1 * np.abs(np.sin(np.pi * (0.2 + 0.8 * T))) ** 1.3
            left, right = beside(spine, half), beside(spine, -half)
            plate.shape(loop(left, right), wash, 0.26, ink)
            sheen = 0.3 + 0.24 * np.sin(13 * length * T + phase + 1)
            plate.hatch(left, right, 6, partial(_scaled, sheen), ink)
    for at in points("14 56, 24 68, 36 80, 55 9, 68 20, 84 32"):
        sparkle(plate, at, random.uniform(1.8, 3.2))
    glory(plate, head, 17, 36, 96)
    leaf(plate, span(head, 94 + 97j), 3, WARM, GOLD)
    flames(plate, head, 15.5, 30, 12)
    plate.shape(arc(head, 17), WARM)
    plate.beads(arc(head, 16), 56, 0.36)
    face(plate, head, 15, -14)
    return plate.proof()


def _scaled(sheen: Array, across: float, along: Array) -> Array:
    return sheen * (1.5 - across)


def _petal(plate: Plate, left: Array, right: Array, count: int, wash: Wash) -> None:
    def flamed(across: float, along: Array) -> Array:
        edge = abs(2 * across - 1)
        flame = smooth(0.12, -0.2, along - 0.72 + 0.75 * edge**0.7 + 0.09 * np.sin(44 * edge))
        return np.asarray(0.1 + 0.55 * flame + 0.45 * smooth(0.6, 1, edge) * along)

    plate.shape(loop(left, right), wash, 0.5)
    plate.hatch(left, right, count, flamed)


def tulip() -> Array:
    plate = Plate("#F4588C", "#38B8B0")
    graticule(plate, 50 + 210j, 3)
    glory(plate, 50 + 28j, 22, 44, 88, SILVER)
    for side in (np.asarray, mirror):
        stalk = side(curve("48 92, 40 70 30 58 19 50, 10 44 8 34 14 30"))
        plate.line(stalk, 0.4, SILVER)
        for at, tilt in ((62, 115), (80, 125), (98, 130), (119, 40)):
            way = side(np.array([50 + 7 * turn(tilt)]))[0] - 50
            top = stalk[at] + 0.3 * way
            plate.line(span(stalk[at], top), 0.25, SILVER)
            for spread in (-24, 24, 0):
                leaf(plate, span(top, top + 0.8 * way * turn(spread), spread / 150), 1.2)
    plate.rod(curve("50 50, 48 62 52 72 50 82, 49.5 88 50 93 50 98"), 1.3 + 0.4 * T, COOL, SILVER)
    for side in (np.asarray, mirror):
        outer, inner = (
            side(curve("50 97, 28 98 16 86 13 74, 12 68 8 64 2 67")),
            side(curve("50 97, 44 80 32 76 22 68, 15 61 7 60 2 67")),
        )
        plate.shape(loop(outer, inner), COOL, 0.45, SILVER)
        plate.hatch(outer, inner, 19, lambda across, along: 0.08 + 0.55 * (2 * across % 1) ** 2 * ARCH**0.5, SILVER)
        plate.flick((outer + inner) / 2, 0.6)
        leaf(plate, side(curve("50 94, 47 80 42 70 35 60")), 2.6)
        _petal(plate, side(curve("50 50, 28 42 30 16 39 3")), side(curve("50 50, 62 32 54 12 39 3")), 20, (0.6, 0))
    _petal(plate, curve("50 50, 32 36 38 12 50 0"), curve("50 50, 68 36 62 12 50 0"), 22, (0.7, 0))
    for side in (np.asarray, mirror):
        outer = side(curve("50 52, 34 54 26 44 26 32, 26 22 29 14 23 6"))
        _petal(plate, outer, side(curve("50 52, 54 44 52 34 47 26, 42 16 34 8 23 6")), 24, WARM)
    front = curve("50 52.5, 38 51 34 40 38 31, 41 24 47 23 50 17")
    _petal(plate, front, mirror(front), 28, WARM)
    for at in points("24 80, 79 76, 74 86"):
        plate.ball(at, 1.3, CLEAR, SILVER)
    scroll(plate, 50 + 97j, 33 + 100j, -1.3, 0.5)
    scroll(plate, 50 + 97j, 67 + 100j, 1.3, 0.5)
    return plate.proof()


def _wing(plate: Plate, root: complex, edge: Array, cells: int, bow: float) -> None:
    scallop = np.abs(np.sin(np.pi * cells * T))
    rim = root + (edge - root) * (1 + 0.03 * scallop)
    plate.shape(np.concatenate([span(root, rim[0], bow), rim, span(root, rim[-1], -bow / 2)[::-1]]), WARM, 0.55)

    def at(reach: Array) -> Array:
        return np.asarray(root + (edge - root) * (reach + 4j * bow * (1 - 1.5 * T) * reach * (1 - reach)))

    band, inner = at(0.84 + 0.035 * scallop), at(0.4 + 0.03 * scallop)
    plate.tint(np.concatenate([span(root, edge[0], bow)[:100], band, span(root, edge[-1], -bow / 2)[100::-1]]), COOL)
    for index, share in enumerate(np.linspace(0, 1, 8 * cells + 1)):
        ray = span(root, np.interp(share, T, edge), bow * (1 - 1.5 * share))
        if index % 8 == 0:
            plate.cut(ray, 0.42 - 0.2 * T)
        else:
            plate.cut(ray[:103], (0.44 * bell(T - 0.8, 0.17) + 0.2 * bell(T - 0.44, 0.1))[:103], SILVER, 0.85)
            plate.cut(ray[111:], 0.3, GOLD, 0.7)
    for line, width in ((band, 0.55), (inner, 0.45), (at(0.36 + 0.03 * scallop), 0.22)):
        plate.line(line, width)
    for share in (np.arange(cells) + 0.5) / cells:
        plate.dot(np.interp(share, T, at(0.91 + 0 * T)), 0.7, SILVER)


def moth() -> Array:
    plate = Plate(AMBER, "#7878F0")
    graticule(plate, 50 - 120j, 4)
    for side, sign in ((np.asarray, 1), (mirror, -1)):
        hind, fore = (
            curve("22 52, 12 58 6 70 11 78, 15 85 22 95 31 94, 39 93 45 84 48 74"),
            curve("15 5, 8 10 3 24 5 33, 7 44 16 53 27 55"),
        )
        _wing(plate, 50 - sign * 2 + 46j, side(hind), 8, 0.03 * sign)
        _wing(plate, 50 - sign * 2 + 42j, side(fore), 7, 0.1 * sign)
        for eye, radius in ((50 - sign * 26 + 30j, 6.2), (50 - sign * 20 + 71j, 5.4)):
            plate.shape(arc(eye, radius), WARM, 0.45)
            plate.beads(arc(eye, radius - 0.85), 24, 0.28)
            plate.shape(arc(eye, radius - 1.7), CLEAR)
            crescent(plate, eye, radius - 2.3, 90 - sign * 100)
            sparkle(plate, eye + sign * 0.9, 1.6)
        feeler = side(curve("49 29, 48 20 44 12 36 7"))
        plate.line(feeler, 0.36)
        for at in range(16, 116, 6):
            for way in (1, -1):
                plate.flick(span(feeler[at], beside(feeler, way * 3 * ARCH**0.8)[min(at + 12, 119)]), 0.3)
    spine, girth = span(50 + 44j, 50 + 79j), 4.4 * np.sin(np.pi * (0.22 + 0.77 * T)) ** 0.6
    plate.rod(spine, girth)
    for at in range(22, 115, 13):
        plate.line(span(spine[at] - girth[at], spine[at] + girth[at], 0.16), 0.9, "#000")
        plate.flick(span(spine[at] - girth[at], spine[at] + girth[at], 0.22), 0.5)
    plate.rod(span(50 + 31j, 50 + 49j), 5 * ARCH**0.5)
    for row in range(5, -1, -1):
        for across in np.linspace(-1, 1, 9):
            top = 50 + 32j + 2.4j * row + across * (2.6 + 1.8 * np.sin(row / 1.7))
            leaf(plate, span(top, top + 4j + 1.6 * across, 0.1 * across), 0.55, WARM, GOLD)
    plate.ball(50 + 30.5j, 2.8)
    for x in (47.6, 52.4):
        plate.ball(x + 29.8j, 1.2, COOL, SILVER)
    crescent(plate, 50 + 5j, 4.5, -90, GOLD)
    return plate.proof()


def wheel() -> Array:
    plate, hub = Plate(AMBER, "#38A0D0"), 50 + 50j
    glory(plate, hub, 45, 56, 96, SILVER)
    glory(plate, hub, 8, 24, 48, SILVER)
    for index in range(8):
        ray = turn(45 * index)
        for side in (1, -1):
            scroll(plate, hub + 23 * ray * turn(22.5), hub + 31.5 * ray * turn(22.5 + 10 * side), 1.35 * side, 0.45)
        turned(plate, hub + 44 * ray, hub + 54 * ray, np.array([1.5, 0.9, 1, 1.9, 1.7, 0.2]), (0.28,))
    plate.shape(loop(arc(hub, 44), arc(hub, 36)), COOL, 0)
    for index in range(8):
        ray = turn(45 * index)
        turned(
            plate, hub + 7 * ray, hub + 37 * ray, np.array([1, 1.2, 2.2, 1.2, 1, 1.1, 2.3, 1.7, 1, 1.3]), (0.12, 0.9)
        )
    ring(plate, hub, 22.2, 1.4)
    ring(plate, hub, 44.3, 1.4)
    ring(plate, hub, 36, 0.8)
    for degrees in np.arange(0, 360, 2.5):
        plate.line(hub + turn(degrees) * np.array([41.8, 43]), 0.22, SILVER)
    for index in range(8):
        ray = turn(45 * index - 67.5)
        limb, at = arc(0, 2.4, -90, 90), hub + 39.4 * ray
        phase = np.cos(np.pi * (index % 4 + 0.5) / 4) * (1 if index < 4 else -1)
        plate.shape(arc(at, 2.4), CLEAR, 0.24, SILVER)
        plate.fill(at + (1 if index < 4 else -1) * loop(limb, phase * limb.real + 1j * limb.imag), SILVER, 0.9)
        for offset, size in ((-14, 1.1), (-8.5, 1.8), (8.5, 1.8), (14, 1.1)):
            sparkle(plate, hub + 39.4 * ray * turn(offset), size)
        boss(plate, hub + 44 * turn(45 * index), 5)
    for at in points("50 72, 32 37, 68 37"):
        boss(plate, at, 4)
    flames(plate, hub, 7, 15, 8)
    plate.shape(arc(hub, 7), COOL)
    ring(plate, hub, 7, 1)
    boss(plate, hub, 5.6)
    return plate.proof()


def scales() -> Array:
    plate = Plate("#ECA840", "#6090F8")
    graticule(plate, 30 + 220j, 6)
    glory(plate, 50 + 7j, 4, 16, 48)
    for side in (np.asarray, mirror):
        sprig(plate, side(curve("40 95, 28 97 16 93 9 82")), 6, 7.5)
        ribbon(plate, side(curve("50 37, 40 36 44 48 38 52, 32 57 42 64 37 72")), 1.6, 4)
    for sign in (1, -1):
        scroll(plate, 50 + sign * 2 + 72j, 50 + sign * 14 + 87j, -1.4 * sign, 0.9)
    turned(plate, 50 + 76j, 50 + 92j, np.array([2.2, 2.2, 3, 4.6, 8, 14]), ())
    for y, reach in ((92.3, 16), (94.8, 20)):
        plate.rod(span(50 - reach + y * 1j, 50 + reach + y * 1j), 1.35 * ARCH**0.1)
    column = np.array([1.4, 1.5, 2.6, 1.6, 1.8, 2, 2.2, 1.8, 2.4, 4.4, 3.8, 1.8, 2.2])
    turned(plate, 50 + 28j, 50 + 77j, column, (0.25, 0.49, 0.58, 0.92, 1))
    turned(plate, 50 + 8j, 50 + 28j, np.array([0.3, 0.8, 2, 1, 1, 1.4]), (0.65,))
    for hook, pan in ((18 + 32j, 17.5 + 64j), (82 + 23j, 82.5 + 56j)):
        plate.line(pan + arc(0, 12).real + 0.17j * arc(0, 12).imag, 0.35)
        if pan.real < 50:
            glory(plate, pan - 7j, 8, 17, 48)
            flames(plate, pan - 7j, 5.6, 11, 8)
            face(plate, pan - 7j, 5.8, -8)
        else:
            glory(plate, pan - 7j, 8.5, 17, 48, SILVER)
            crescent(plate, pan - 6.5j, 7.5, -25)
            sparkle(plate, pan + 2 - 8j, 3, SILVER)
        lip, bowl = span(pan - 12, pan + 12, 0.08), span(pan - 12, pan + 12).real + 1j * (pan.imag + 8.5 * ARCH**0.55)
        plate.shape(loop(lip, bowl), WARM, 0.45)
        plate.hatch(
            lip, bowl, 8, lambda across, along: 0.1 + 0.6 * bell(along - 0.3, 0.22) + 0.3 * bell(along - 0.9, 0.08)
        )
        plate.rod(lip, 0.6)
        tassel(plate, pan + 8.6j, 7j)
        for offset in (-11.6, 11.6):
            for index, link in enumerate(even(span(hook, pan + offset), 25)):
                way = (pan + offset - hook) / 36
                plate.line(link + way * (arc(0, 1).real + (0.12j if index % 2 else 0.58j) * arc(0, 1).imag), 0.25)
        sign = np.sign(hook.real - 50)
        scroll(plate, 50 + 27j + 0.7 * (hook - 50 - 28j), 50 + sign * (7.5 - 1j) + 20j, 1.4 * sign, 0.7)
        plate.rod(span(50 + 28j, hook, -0.03 * sign), 2.2 - 1.4 * T + 0.6 * bell(T - 0.75, 0.06))
        scroll(plate, hook, hook + sign * 5 - 4j, -1.3 * sign, 0.55)
        boss(plate, hook, 3.2)
    plate.shape(arc(50 + 28j, 5), COOL)
    boss(plate, 50 + 28j, 4.6)
    flames(plate, 50 + 6j, 2.6, 7, 4)
    plate.ball(50 + 6j, 2.6)
    return plate.proof()


def key() -> Array:
    plate, bow = Plate("#E8A438", "#9070F0"), 21.5 + 46j
    graticule(plate, 190 + 190j, 7)
    ribbon(plate, curve("24 22, 30 4 44 4 54 9, 66 15 72 2 82 9, 88 13 86 22 97 22"), 2.4, 5)
    ribbon(plate, curve("24 70, 22 88 36 94 46 87, 56 80 58 96 70 92, 75 90 78 90 82 92"), 2.4, 4)
    tassel(plate, 81 + 91.5j, 9 + 4j)
    oval = bow + 15.5 * arc(0, 1).real + 24.5j * arc(0, 1).imag
    plate.shape(oval, (0, 0.8))
    glory(plate, bow, 7, 15, 48, SILVER)
    for sign in (1, -1):
        for side in (1, -1):
            scroll(plate, bow + 23j * sign, bow + 6.5 * side + 13j * sign, -1.35 * side * sign, 0.6)
        scroll(plate, 44 + 46j + 2j * sign, 40.5 + 46j + 17j * sign, 1.35 * sign, 0.75)
        scroll(plate, 20 + 46j + 26j * sign, 4 + 46j + 22j * sign, 1.3 * sign, 0.65)
    ring(plate, bow, 25, 2, 0.65)
    plate.shape(arc(bow, 7.5), CLEAR)
    plate.beads(arc(bow, 8.4), 36, 0.3)
    crescent(plate, bow, 6.2, -20)
    sparkle(plate, bow + 1.8 - 0.7j, 3.2)

    bit = points(
        "74 47, 95 47, 95 56, 90 56, 90 60, 95 60, 95 79, 88 79, 88 73, 84 73, 84 77, 80 77, 80 71, 74 71, 74 62, 78 62, 78 57, 74 57"
    )
    plate.shape(bit, WARM, 0.55)
    for x in np.arange(74.7, 95, 0.8):
        walls = sorted(a.imag for a, b in zip(bit, np.roll(bit, -1)) if (a.real < x) != (b.real < x))
        for top, bottom in zip(walls[::2], walls[1::2]):
            spine = span(complex(x, top + 0.8), complex(x, bottom - 0.8))
            plate.cut(spine, 0.08 + 0.4 * bell(np.sin((x + 0.6 * spine.imag) / 7), 0.5), GOLD, 0.85)
    plate.shape(arc(84.3 + 63j, 4.4), COOL)
    sparkle(plate, 84.3 + 63j, 4, SILVER)
    for sign in (1, -1):
        tip = 56 + 46j + 24j * sign
        for side in (1, -1):
            scroll(plate, tip - 12j * sign, tip + 5.5 * side - 3j * sign, -1.3 * side * sign, 0.55)
        turned(plate, 56 + 46j, tip, np.array([2, 1.4, 2.6, 1.6, 1, 1.1, 1]), (0.2, 0.55))
        leaf(plate, span(tip - 4j * sign, tip + 6j * sign), 2.3, WARM, GOLD)
    shaft = np.array([3.6, 2.2, 4.2, 2.6, 2.4, 2.4, 3.2, 2.8, 2.5, 2.4, 2.4, 2.4, 2.4, 2.2])
    turned(plate, 38 + 46j, 97 + 46j, shaft, (0.06, 0.4, 0.56, 0.6, 0.97))
    plate.ball(99 + 46j, 2.2)
    for at in points("24 72, 7 60, 7 32, 24 20, 38 46, 56 46"):
        boss(plate, at, 4.8)
    glory(plate, 80 + 29j, 1.5, 8, 24, SILVER)
    sparkle(plate, 80 + 29j, 4)
    return plate.proof()


FIGURES = (kite, comet, tulip, moth, wheel, scales, key)
