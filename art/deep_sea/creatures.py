"""The eight orbs and the keeper. Each is drawn in a square of 128 units about the origin."""

from functools import cache

import numpy as np

from charms.jewel import UNITS, VIEW, loose
from charms.parts import DARK, Emblem, at, enamel, placed
from charms.shapes import disc, eye, fill, line, mirrored, oval, soft, spiral, taper
from palette import NAMES
from raster import Array, over, shrink
from relief import SCALE
from vector import circle, draw, path, polar, star, stroke, through, ticks
from voyage.keeper.poses import POSES, Pose

CELL, KEEPER_CELL = 128, 192
# A body, and the place and radius of each eye.
Creature = tuple[Emblem, list[tuple[float, float, float]]]


def flat(body: str) -> Array:
    return draw(body, UNITS, UNITS, SCALE, VIEW)


def _smile(x: float, y: float, half: float = 9) -> str:
    return line(f"M{x - half} {y}q{half} {half} {2 * half} 0", 3.2, 0.85)


def _crab() -> Creature:
    legs = stroke("M36 14Q54 14 57 26M32 28Q46 30 47 41M22 38Q33 44 31 53M36 0Q50-8 42-24", 9)
    claw = soft("M36-16C12-18 6-44 20-56L31-36L37-50C58-42 56-18 36-16Z", 2)
    shell = enamel(path(oval(0, 15, 46, 38)), "#E01428", 13, _smile(0, 27))
    return [enamel(mirrored(legs), "#B80C20", 4), shell, enamel(mirrored(claw), "#EC2030", 7)], _pair(16, 6, 10)


def _puffer() -> Creature:
    spots = "".join(disc(*polar(0, 0, 37, angle), 3.4, "#D8A000") for angle in range(-50, 51, 25))
    marks = fill(oval(0, 46, 46, 28), "#FFF890") + spots + disc(0, 16, 7, "#E08800") + disc(0, 16, 3.8, DARK)
    parts = [enamel(soft(star(0, 0, 61, 45, 14), 1), "#FFD814", 3), enamel(disc(0, 0, 50), "#FFE61C", 14, marks)]
    return parts, _pair(21, -5, 11)


def _turtle() -> Creature:
    plates = through(polar(0, -14, 19, angle) for angle in range(30, 391, 60)) + ticks(
        0, -14, 19, 60, range(30, 360, 60)
    )
    flippers = mirrored(taper((30, 12), (54, 16), (48, 36), 22, 24, 6))
    return [
        enamel(flippers, "#38B860", 6),
        enamel(path(oval(0, -11, 56, 49)), "#109048", 14, stroke(plates, 4, "#04502C")),
        enamel(path(oval(0, 34, 31, 26)), "#48C46C", 10, _smile(0, 44, 7)),
    ], _pair(14, 29, 8.5)


def _whale() -> Creature:
    tail = soft("M28 10Q40-10 33-27Q12-32 12-53Q28-53 37-42Q44-48 55-42Q58-30 48-24Q68 14 40 40Z", 1)
    marks = fill("M-62 26Q-20 44 22 24Q34 40 30 62H-62Z", "#80B4FF") + line("M-62 26Q-20 44 22 24", 3, 0.8)
    return [
        enamel(stroke("M-20-34Q-20-54-33-48M-20-34Q-19-58-7-53", 6), "#80B4FF", 3),
        enamel(tail + path(oval(-6, 11, 54, 48)), "#1848F0", 13, marks),
    ], [(-34, 5, 10), (4, 5, 10)]


def _jelly() -> Creature:
    arms = "".join(
        stroke(f"M{x} 14q-8 10 0 {drop / 2}t0 {drop / 2}", 12) for x, drop in ((-34, 28), (-12, 40), (12, 40), (34, 28))
    )
    bell = path("M-58 6C-62-82 62-82 58 6q0 17-19 13q-10 10-20 2q-19 10-38 0q-10 8-20-2Q-58 23-58 6Z")
    spots = disc(-26, -38, 6, "#B0FCFF") + disc(-9, -46, 4, "#B0FCFF")
    return [enamel(arms, "#10C0DC", 5), enamel(bell, "#14DCF0", 14, spots + _smile(0, 4, 8))], _pair(22, -11, 10)


def _octopus() -> Creature:
    arms = mirrored(stroke("M24 10Q40 36 52 18M18 20Q24 50 39 42M7 24Q6 52 15 53", 15))
    spots = disc(24, -40, 6, "#E080F0") + disc(34, -27, 4, "#E080F0") + disc(10, -48, 3.5, "#E080F0")
    head = enamel(path(oval(0, -15, 49, 45)), "#B434CC", 14, spots + _smile(0, 12, 7))
    return [enamel(arms, "#A028BC", 6), head], _pair(19, -5, 11)


def scallop(color: str, rib: str) -> Emblem:
    lobes = "".join(disc(*polar(0, 2, 47, angle), 14) for angle in range(-90, 91, 30))
    ribs = "".join(through([(0, 54), polar(0, 2, 58, angle)]) for angle in range(-75, 76, 30))
    fan = lobes + path("M-57 12A54 54 0 1 1 57 12Q34 42 0 57Q-34 42-57 12Z")
    return [enamel(soft("M-28 34H28L24 54H-24Z", 3), color, 4), enamel(fan, color, 7, stroke(ribs, 3, rib))]


def _nautilus() -> Creature:
    stripes = "".join(
        taper(polar(2, -2, 62, a), polar(2, -2, 44, a + 12), polar(2, -2, 30, a), 13, 8, 1) for a in range(-80, 170, 30)
    )
    marks = f'<g fill="#D85400">{stripes}</g>' + stroke(through(spiral(6, -2, 46, 4, -120, 700)), 4, "#882C00")
    return [
        enamel(disc(3, -2, 57), "#FF8410", 13, marks),
        enamel(stroke("M-30 26L-54 20M-30 30L-48 37M-24 34L-34 49M-16 36L-17 55", 9) + disc(-22, 24, 22), "#FFA838", 7),
    ], [(-23, 22, 11)]


def _pair(x: float, y: float, radius: float) -> list[tuple[float, float, float]]:
    return [(-x, y, radius), (x, y, radius)]


def _eye(x: float, y: float, radius: float, shut: bool, look: tuple[float, float] = (0, 0)) -> str:
    if shut:
        return line(f"M{x - radius * 0.85} {y}q{radius * 0.85} {radius} {radius * 1.7} 0", 3.6, 0.9)
    white = path(circle(x, y, radius), f'fill="#FFF" stroke="{DARK}" stroke-width="1.6"')
    return white + eye(x + look[0] * radius * 0.36, y + look[1] * radius * 0.36, radius * 0.62)


CREATURES: dict[str, Creature] = {
    "red": _crab(),
    "yellow": _puffer(),
    "green": _turtle(),
    "blue": _whale(),
    "teal": _jelly(),
    "purple": _octopus(),
    "white": (scallop("#FFFCF8", "#C8BCCC"), []),
    "orange": _nautilus(),
}


@cache
def _body(name: str) -> Array:
    return loose(CREATURES[name][0])


def orb(name: str, size: int = CELL, shut: bool = False) -> Array:
    eyes = "".join(_eye(x, y, radius, shut) for x, y, radius in CREATURES[name][1])
    return shrink(over(_body(name), flat(eyes)), size, size)


def orbs() -> Array:
    """A column for each colour, with open eyes above and shut eyes below."""
    return np.vstack([np.hstack([orb(name, shut=shut) for name in NAMES]) for shut in (False, True)])


def _face(pose: Pose) -> str:
    grin = fill("M-25 25Q0 33 25 25Q18 47 0 47T-25 25Z", "#38102C") + fill(oval(0, 43, 10, 4), "#F87890")
    mouth = {
        "watch": line("M-25 29Q0 45 25 29", 3, 0.9) + mirrored(fill("M10 35L13 26L18 33Z", "#FFF")),
        "fret": line("M-18 38q4.5-6 9 0t9 0t9 0t9 0", 3, 0.9) + mirrored(line("M8-10L26-4", 3, 0.9)),
        "cheer": grin + mirrored(fill("M10 28L14 35L18 27Z", "#FFF")),
        "sad": line("M-18 41Q0 28 18 41", 3, 0.9) + fill("M27 18q9 13 0 14q-9-1 0-14Z", "#B0F0FF"),
    }[pose.mood]
    if pose.mood == "cheer":
        return mouth + mirrored(line("M7 13Q17-2 27 13", 4, 0.9))
    return mouth + "".join(_eye(x, 10, 13, pose.mood == "sad", (pose.turn, -pose.lift)) for x in (-17, 17))


def _angler(pose: Pose) -> Array:
    raised = {"folded": 15, "cheeks": -25, "out": -20, "up": -50, "limp": 55}[pose.wings]
    fin = at(soft("M0-4L21-12Q27 0 21 12L0 4Z", 2), 35, 22, raised)
    x, y = polar(0, -16, 32, 24 * pose.turn + 0.8 * pose.droop)
    freckles = "".join(disc(*polar(0, 20, 34, angle), 1.8, "#90F0E8") for angle in range(-40, 41, 16))
    parts = [
        enamel(mirrored(fin) + stroke(f"M0-14Q-10-34 {x} {y}", 4.5), "#F88C78", 3),
        enamel(path(oval(0, 20, 44, 39)), "#2C94AC", 13, fill(oval(0, 56, 38, 26), "#90DCD8") + freckles),
        enamel(disc(x, y, 8), "#A8A070" if pose.mood == "sad" else "#FFF080", 5),
    ]
    place = (0, 2 + pose.sink / 4, pose.tilt, 0.94)
    halo = "".join(fill(circle(x, y, r), "#FFE860", 0.08) for r in range(9, 16)) * (pose.mood != "sad")
    face = at(_face(pose), 3 * pose.turn)
    picture = over(flat(at(halo, *place)), loose(placed(parts, *place)), flat(at(face, *place)))
    return shrink(picture, KEEPER_CELL, KEEPER_CELL)


def keeper() -> Array:
    return np.hstack([_angler(pose) for pose in POSES])
