"""Star-chart engraving: dials, armillary spheres and invented constellations."""

import sky
from raster import Array
from vector import Point, circle, star, stroke, through, ticks

# Each figure is its engraved outline and the chains of stars that suggest it, about 400 units across.
Figure = tuple[str, list[list[Point]]]

SWAN: Figure = (
    "M150-108L118-122C112-150 66-152 60-112C55-72 104-36 98 6C96 26 74 30 56 16C40-30 10-70-30-96C-70-122-110-150-136-176"
    "Q-140-140-112-116Q-140-122-164-136Q-156-98-118-80Q-142-78-164-86Q-148-52-110-42Q-126-36-146-38Q-126-8-88-2Q-84 18-60 32"
    "C-100 40-140 26-172 6C-160 70-100 112-10 112C70 112 134 86 132 14C130-40 88-76 88-104C90-118 106-112 116-106Z"
    "M56 16C40 62-20 66-60 32M-112-116Q-50-84-4-30M-118-80Q-60-60-14-8M-110-42Q-60-30-20 14M-88-2Q-50 8-20 36"
    "M-130 128q30-12 60 0t60 0t60 0t60 0M-80 146q30-12 60 0t60 0",
    [
        [(150, -108), (84, -130), (116, 10), (50, 88), (-80, 80), (-172, 6)],
        [(50, 88), (10, -20), (-136, -176)],
        [(10, -20), (-146, -38)],
    ],
)
WHALE: Figure = (
    "M-196 10C-196-50-130-72-60-62C20-52 70 6 112-14C130-24 134-44 130-62C100-66 82-92 80-122C100-104 130-112 146-88"
    "C160-112 186-106 204-126C206-92 190-68 162-60C168 30 90 92-10 98C0 120 14 134 30 146C-10 146-44 124-60 96C-130 88-196 66-196 10Z"
    "M-195 22C-160 38-120 38-96 22M-60 96Q-68 76-62 58M-10 98Q-24 78-26 60M-180 48Q-130 66-76 66M-160 66Q-120 80-72 82M-8 76Q80 66 130 14"
    "M-120-74C-120-110-134-134-160-126M-116-74C-114-120-100-144-74-134M-118-100V-150" + circle(-98, 2, 5),
    [
        [(-196, 10), (-110, -62), (10, -34), (140, -10), (146, -88), (80, -122)],
        [(146, -88), (204, -126)],
        [(-196, 10), (-50, 84), (70, 66), (140, -10)],
        [(-50, 84), (30, 146)],
    ],
)
SHIP: Figure = (
    "M-150 50Q0 84 160 36Q130 120 70 130H-90Q-136 106-150 50ZM-138 80Q0 110 144 70M0 66V-170L56-156L0-142"
    "M12-128Q120-60 124 28Q60 26 12 46Q44-40 12-128ZM-12-110Q-70-30-122 32Q-60 28-12 46Q-26-30-12-110Z"
    "M-170 146q28-14 56 0t56 0t56 0t56 0t56 0t56 0",
    [
        [(0, -170), (124, 28), (0, 66), (-122, 32), (0, -170)],
        [(0, 66), (70, 130), (160, 36)],
        [(0, 66), (-90, 130), (-150, 50)],
    ],
)
LYRE: Figure = (
    "M-104-120C-90-160-44-146-52-100C-58-60-92-30-80 24C-70 70-30 84 0 84C30 84 70 70 80 24C92-30 58-60 52-100C44-146 90-160 104-120"
    "C84-136 68-124 74-100C84-60 122-24 108 34C96 86 56 110 26 116L46 144H-46L-26 116C-56 110-96 86-108 34C-122-24-84-60-74-100C-68-124-84-136-104-120Z"
    "M-54-92H54M-30-92V80M-10-92V84M10-92V84M30-92V80",
    [[(-104, -120), (-62, -92), (-94, 30), (0, 116), (94, 30), (62, -92), (104, -120)], [(-62, -92), (62, -92)]],
)


def dial(cx: float, cy: float, radius: float) -> str:
    return (
        stroke(circle(cx, cy, radius), 2.4)
        + stroke(circle(cx, cy, radius + 7) + circle(cx, cy, radius - 26), 1.1)
        + stroke(ticks(cx, cy, radius - 10, radius, range(360) if radius > 500 else range(0, 360, 2)), 1, opacity=0.8)
        + stroke(ticks(cx, cy, radius - 26, radius, range(0, 360, 10)), 1.5)
    )


def graticule(cx: float, cy: float, radius: float) -> str:
    rings = "".join(circle(cx, cy, radius * step / 6) for step in range(1, 6))
    return stroke(rings + ticks(cx, cy, radius / 6, radius - 26, range(0, 360, 15)), 1.1, opacity=0.3)


def armillary(cx: float, cy: float, radius: float, tilt: float) -> str:
    hoops = "".join(
        f'<ellipse rx="{radius - 30 - inset}" ry="{(radius - 30) * squash - inset}" transform="rotate({turn})"/>'
        for squash, turn in ((0.3, 0), (0.34, 26), (0.45, 90))
        for inset in (0, 8)
    )
    axis = stroke(f"M0 {-radius - 44}V{radius + 44}" + circle(0, -radius - 52, 8) + circle(0, 0, 40), 1.6)
    sun = f'<path d="{star(0, 0, 34, 9, 8)}"/>'
    return dial(cx, cy, radius) + (
        f'<g transform="translate({cx} {cy}) rotate({tilt})">'
        f'<g fill="none" stroke="#000" stroke-width="1.4" opacity=".75">{hoops}</g>{axis}{sun}</g>'
    )


def asterisms(picture: Array, chains: list[list[Point]], strength: float) -> Array:
    points = sorted({point for chain in chains for point in chain})
    lines = stroke("".join(through(chain) for chain in chains), 1.4)
    picture = sky.inscribe(picture, lines, strength, "#A8C8FF")
    for index, (x, y) in enumerate(points):
        sky.flare(picture, x, y, 2.2 + index * 7 % 4 * 0.6, "#D0E0FF")
    return picture


def figures(picture: Array, placed: list[tuple[Figure, float, float, float]]) -> Array:
    """Each entry is a figure, its centre and its scale."""
    outlines, chains = "", []
    for (outline, stars), cx, cy, scale in placed:
        outlines += (
            f'<g transform="translate({cx} {cy}) scale({scale})">'
            f'<path d="{outline.split("Z")[0]}Z" opacity=".16"/>{stroke(outline, 2 / scale)}</g>'
        )
        chains += [[(cx + x * scale, cy + y * scale) for x, y in chain] for chain in stars]
    return asterisms(sky.inscribe(picture, outlines, 0.55), chains, 0.36)
