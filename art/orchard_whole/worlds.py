"""The orchard round the year. What is bright or busy keeps to the sides, clear of the field."""

import math
from typing import NamedTuple

import numpy as np

import vector
from raster import Array, bell, grid, light, mix, over, ramp, rgb, smooth
from vector import circle, path, stroke

WIDTH, HEIGHT = 1280, 720
Random = np.random.Generator


class Season(NamedTuple):
    # From the top down to the horizon.
    sky: tuple[str, str, str]
    # The sun or the moon: x, y, radius and colour.
    lamp: tuple[int, int, int, str]
    ground: str
    # From shade to light. Winter has none.
    leaves: tuple[str, ...]
    fruit: str | None
    # Petals, leaves, snow or fireflies in the air, and their colour.
    drift: tuple[str, str]
    prop: str
    night: bool = False


LEAF = "M-7 0Q0-7 7 0Q0 7-7 0Z"
DRIFTS = {"petal": "M-4 0Q1-5 4 0Q1 5-4 0Z", "leaf": LEAF, "mote": circle(0, 0, 2.2), "rain": "M0 0h1.3l-7 30h-1.3Z"}
BARK = "#22140F"
# Each stands on its origin.
PROPS = {
    "hive": path("M-34-12H34V-5H27V6H20V-5H-20V6H-27V-5H-34Z", 'fill="#4C301C"')
    + "".join(
        stroke(f"M{-w} {-19 - 10 * i}H{w}", 12, color)
        for i, (w, color) in enumerate(zip((23, 23, 20, 14, 4), ("#9C7030", "#B48438") * 3, strict=False))
    )
    + path("M-7-12v-7a7 7 0 0 1 14 0v7Z", f'fill="{BARK}"'),
    "ladder": stroke("M-30 0L34-210M2 4L58-206", 6, "#8C6438")
    + stroke(
        "".join(f"M{-30 + 64 * t:.0f} {-210 * t:.0f}l{32 - 8 * t:.0f} 4" for t in np.arange(0.1, 1, 0.13)), 4, "#74502C"
    ),
    "basket": "".join(
        path(circle(x, y, 10), 'fill="#C43828" stroke="#601410"')
        for x, y in ((-9, -52), (10, -53), (-26, -41), (-8, -39), (9, -40), (26, -41), (54, -4), (-58, 0))
    )
    + path("M-38-36H38L29 4H-29Z", 'fill="#8C602C"')
    + stroke("M-34-22H34M-31-9H31M-19-34L-15 3M0-34V3M19-34L15 3", 2, "#543418")
    + stroke("M-39-36H39", 6, "#B08040"),
    "pumpkins": "".join(
        f'<g transform="{place}" fill="#B85818" stroke="#642808" stroke-width="2">{stroke("M0-42q0-10 7-13", 6, "#4C5420")}'
        '<ellipse cy="-20" rx="33" ry="24"/><ellipse cy="-20" rx="21" ry="24"/><ellipse cy="-20" rx="8" ry="24"/></g>'
        for place in ("translate(-10)", "translate(40 9) scale(.6)")
    ),
    "lantern": stroke("M20 4V-110H-14V-98", 6, "#4C301C")
    + path("M-25-88H-3L-6-60H-22Z", f'fill="#FFD078" stroke="{BARK}" stroke-width="3"')
    + path("M-30-87L-14-101L2-87Z", f'fill="{BARK}"'),
    "snowman": path(circle(0, -22, 29) + circle(0, -64, 20), 'fill="#B4C4E0"')
    + stroke("M-24-38L-52-58M24-38L50-52M-19-80H19", 4, BARK)
    + path("M-12-80v-20h24v20Z" + circle(-8, -69, 2.3) + circle(5, -69, 2.3), f'fill="{BARK}"')
    + stroke("M-16-48Q0-42 16-48L19-28", 7, "#A83038")
    + path("M-2-65L-22-59L-2-58Z", 'fill="#E08028"'),
}
# fmt: off
SEASONS = (
    Season(("#1C2044", "#54406C", "#D8907C"), (315, 478, 34, "#FFD8A8"), "#1C2C24",
           ("#58304C", "#985878", "#D494AC"), None, ("petal", "#F0B8C8"), "hive"),
    Season(("#14242C", "#2C484C", "#749488"), (1010, 190, 0, "#78948C"), "#10281C",
           ("#102C20", "#1E4C30", "#3C7444"), "#98BC4C", ("rain", "#6C8C90"), "ladder"),
    Season(("#080C24", "#101C44", "#28486C"), (1090, 190, 30, "#DCE8F8"), "#08161A",
           ("#081A1E", "#102E2E", "#20504A"), "#7850A8", ("mote", "#E8F078"), "lantern", night=True),
    Season(("#142C44", "#4C5C58", "#D8A850"), (985, 455, 40, "#FFE8A0"), "#242810",
           ("#1C2C14", "#3C5020", "#748030"), "#D84028", ("mote", "#E0C070"), "basket"),
    Season(("#20122C", "#582438", "#C85C30"), (290, 490, 48, "#FFA858"), "#24120E",
           ("#4C1A12", "#8C3818", "#C87024"), None, ("leaf", "#D07828"), "pumpkins"),
    Season(("#0C1230", "#1E2C58", "#586898"), (205, 200, 26, "#E8ECFF"), "#44547C",
           (), None, ("mote", "#D8E0F4"), "snowman", night=True),
)
# fmt: on


def _blend(first: str, second: str, share: float) -> str:
    return "#" + bytes(np.round(255 * (rgb(first) * (1 - share) + rgb(second) * share)).astype(np.uint8)).hex()


def _at(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.1f} {y:.1f}) scale({scale:.3f}) rotate({turn:.0f})">{body}</g>'


def _boughs(random: Random, x: float, y: float, turn: float, length: float, forks: int) -> str:
    """Bare, with snow on whatever leans."""
    end = vector.polar(x, y, length, turn)
    bend = vector.polar(x, y, length / 2, turn + random.uniform(-16, 16))
    curve, width = f"M{x:.0f} {y:.0f}Q{bend[0]:.0f} {bend[1]:.0f} {end[0]:.0f} {end[1]:.0f}", 1.7 * 1.55**forks
    body = _at(stroke(curve, width, "#A8B8D8"), 0, -2.5) if abs(turn) > 20 else ""
    for side in (-1, 1) if forks else ():
        body += _boughs(random, *end, 0.9 * turn + side * random.uniform(18, 36), length * 0.74, forks - 1)
    return body + stroke(curve, width, BARK)


def _tree(random: Random, season: Season) -> str:
    """About 400 px tall, standing on its origin."""
    bare = not season.leaves
    limbs = "M0-112Q-50-150-72-240M0-112Q8-170-2-240M0-112Q48-146 76-240"
    body = "".join(_boughs(random, 0, -112, turn, 80, 4) for turn in (-42, 2, 42)) if bare else stroke(limbs, 14, BARK)
    body += path("M-36 6Q-14-8-15-60L-13-122H13L14-60Q14-8 38 6Z", f'fill="{BARK}"')
    if bare:
        return body
    clumps = [
        vector.polar(0, 0, reach, turn + random.uniform(-9, 9))
        for reach, count in ((1, 12), (0.55, 7), (0.1, 2))
        for turn in np.linspace(0, 360, count, endpoint=False)
    ]
    places = sorted(((u * 135, -285 + v * 80) for u, v in clumps), key=lambda place: -place[1])
    for x, y in places:
        for tone, (color, radius) in enumerate(zip(season.leaves, (44, 33, 15), strict=True)):
            cx, cy = x - 4 * tone, y - 9 * tone
            clump = path(circle(cx, cy, radius - 2 * tone**2))
            for turn in np.linspace(0, 360, radius // 2 + 3, endpoint=False):
                place = vector.polar(cx, cy, radius * random.uniform(0.7, 1.05), turn)
                clump += _at(path(LEAF), *place, 1.4, turn + random.uniform(50, 130))
            body += f'<g fill="{color}">{clump}</g>'
    if season.fruit:
        fruit = path(circle(0, 0, 8), f'fill="{season.fruit}"') + path(
            circle(-2.5, -3, 2.2), 'fill="#FFF" opacity=".4"'
        )
        body += "".join(_at(fruit, x + random.uniform(-16, 16), y + random.uniform(10, 30)) for x, y in places)
    return body


def _cottage(color: str, roof: str) -> str:
    return (
        path("M-34 14V-26H34V14ZM14-40V-62H23V-40Z", f'fill="{color}"')
        + path("M-42-24L-24-50H24L42-24Z", f'fill="{roof}"')
        + path("M-23-17h10v11h-10ZM12-17h10v11h-10Z", 'fill="#F0B860"')
    )


def _land(random: Random, season: Season) -> str:
    body = ""
    for level, haze, size in ((500, 0.55, 0.0), (548, 0.32, 0.45), (604, 0.14, 0.85), (676, 0, 0.0)):
        color, phase = _blend(season.ground, season.sky[2], haze * 0.7), random.uniform(0, 6)
        tops = [level + 13 * math.sin(x / 190 + phase) + 5 * math.sin(x / 83 + 2 * phase) for x in range(WIDTH + 1)]
        body += path(vector.through(list(enumerate(tops))[::8]) + f"V{HEIGHT}H0Z", f'fill="{color}"')
        if not size:
            continue
        crown = _blend(color, season.leaves[1] if season.leaves else "#8898C0", 0.5)
        shape = circle(-17, -38, 16) + circle(17, -39, 16) + circle(0, -50, 20) + circle(0, -36, 15)
        tree = stroke("M0 4V-30", 6, _blend(color, BARK, 0.5)) + path(shape, f'fill="{crown}"')
        for x in range(20, WIDTH, round(125 * size)):
            body += _at(tree, x + random.uniform(-7, 7), tops[x] + 5, size * random.uniform(0.85, 1.15))
        if size > 0.5:
            x = 1065
            roof = "#54281E" if season.leaves else "#A8B8D8"
            body += _at(_cottage(_blend(color, BARK, 0.6), roof), x, tops[x] + 8)
    pickets = "".join(f"M{x} 704v-48l6-9l6 9v48Z" for x in (*range(4, 290, 26), *range(992, WIDTH, 26)))
    rails = "M0 666H284v5H0ZM986 666H1280v5H986ZM0 688H284v5H0ZM986 688H1280v5H986Z"
    wood = f'fill="{_blend(season.ground, "#806040" if season.leaves else BARK, 0.45)}"'
    body += path(rails, wood) + path(pickets, wood)
    for x, scale in ((60, 1.12), (1232, 1.02)):
        body += _at(_tree(random, season), x, 714, scale * random.uniform(0.93, 1.05))
    lean = season.prop == "ladder"
    return body + _at(PROPS[season.prop], 1160 if lean else 190, 708)


def _air(random: Random, season: Season) -> str:
    kind, color = season.drift
    fireflies = season.prop == "lantern"
    body = ""
    for _ in range(44 if kind != "rain" and season.leaves else 130):
        x, y = random.uniform(-400, 400) % WIDTH, random.uniform(430 if fireflies else 150, HEIGHT)
        mote = path(DRIFTS[kind]) + (path(circle(0, 0, 7), 'opacity=".18"') if fireflies else "")
        body += _at(mote, x, y, random.uniform(0.6, 1.2), 0 if kind == "rain" else random.uniform(0, 360))
    return f'<g fill="{color}" opacity=".75">{body}</g>'


def _heavens(random: Random, season: Season) -> str:
    cx, cy, radius, color = season.lamp
    body = path(circle(cx, cy, radius), f'fill="{color}"') if radius else ""
    if season.night:
        for dx, dy, size in ((-0.3, -0.25, 0.26), (0.35, 0.15, 0.18), (-0.1, 0.5, 0.13)):
            body += path(circle(cx + dx * radius, cy + dy * radius, size * radius), 'fill="#8898C0" opacity=".3"')
        for x, y, size in random.uniform((0, 0, 0.6), (WIDTH, 400, 1.5), (110, 3)):
            body += path(circle(x, y, size), 'fill="#D0DCF8" opacity=".55"')
        return body
    cloud = path("M-130 0Q-110-16-78-12Q-62-40-24-30Q6-56 42-28Q76-34 88-12Q120-14 140 0Q0 9-130 0Z")
    places = ((150, 130), (350, 235), (930, 110), (1130, 200), (950, 330))
    clouds = "".join(
        _at(cloud, x + random.uniform(-70, 70), y + random.uniform(-40, 40), random.uniform(0.7, 1.3))
        for x, y in places
    )
    return body + f'<g fill="{season.sky[2]}" opacity=".17">{clouds}</g>'


def paint(index: int) -> Array:
    season, random = SEASONS[index], np.random.default_rng(index)
    x, y = grid(WIDTH, HEIGHT)
    cx, cy, _, color = season.lamp
    picture = ramp(y, list(zip((0.0, 290.0, 520.0), season.sky, strict=True)))
    picture = light(picture, color, 0.55 * np.exp(-np.hypot(x - cx, y - cy) / 110))
    scene = _heavens(random, season) + _land(random, season) + _air(random, season)
    picture = over(picture, vector.draw(scene, WIDTH, HEIGHT))
    if season.prop == "lantern":
        picture = light(picture, "#FFA840", 0.5 * bell(np.hypot(x - 176, y - 634), 60))
    return mix(picture, _blend(season.sky[0], "#000000", 0.4), 0.5 * smooth(480, 120, np.abs(x - WIDTH / 2)))
