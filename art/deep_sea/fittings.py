"""What stands round the field, and the interface's pictures."""

import numpy as np

import noise
from charms.jewel import loose
from charms.parts import Emblem, at, copper, enamel, gold, placed
from charms.shapes import box, disc, line, mirrored, oval, soft
from deep_sea.creatures import orb, scallop
from raster import Array, Stops, bell, blur, grid, light, mix, over, ramp, rgba, shift, shrink, smooth, unit_grid
from relief import bevel, surface
from vector import circle, mask, path, polar, star, stroke, ticks

ROPE: Stops = [(0, "#140E0A"), (0.45, "#6C5434"), (0.8, "#B89C68"), (1.1, "#E8D8A8")]
NACRE: Stops = [(0, "#08506C"), (0.3, "#20A8C0"), (0.55, "#98ECE8"), (0.75, "#F0FCF8"), (1, "#FFFFFF")]
# Strokes 130 units tall, and the advance to the next letter.
LETTERS = {
    "D": ("M0 0V130H16C104 130 104 0 16 0Z", 134),
    "E": ("M66 0H0V130H66M0 63Q14 52 28 63T54 63", 118),
    "P": ("M0 130V0H28C88 0 88 76 28 76H0", 122),
    "S": ("M68 10C30-16-8 8 4 38C14 62 62 62 72 90C82 126 34 142 0 118", 126),
    "A": ("M0 130L44 0L88 130M14 94H74", 88),
    " ": ("", 44),
}


def _icon(parts: Emblem, size: int = 128) -> Array:
    return shrink(loose(parts), size, size)


def pearl(size: int = 128) -> Array:
    x, y = (plane / 0.9 for plane in unit_grid(2 * size))
    r = np.hypot(x, y)
    color = ramp(np.hypot(x + 0.25, y + 0.3), [(0, "#FFFFFF"), (0.5, "#F4E8EC"), (1, "#B8A8CC"), (1.4, "#8088B0")])
    color = mix(color, "#A8F4EC", 0.8 * bell(r - 0.88, 0.12) * smooth(0, 0.9, 0.5 * x + y))
    color = mix(color, "#FFC8D8", 0.5 * bell(np.hypot(x - 0.35, y + 0.1), 0.35))
    color = mix(color, "#FFFFFF", 1.4 * bell(np.hypot(x + 0.35, y + 0.42), 0.18))
    return shrink(rgba(color, smooth(1, 0.98, r)), size, size)


def bubble(water: str, rim: str, opacity: float) -> Array:
    x, y = (plane / 0.9 for plane in unit_grid(256))
    r = np.hypot(x, y)
    shine = smooth(0.72, 1, r) + 0.9 * bell(r - 0.72, 0.05) * smooth(0.88, 0.97, -(x + y) / (1.414 * r))
    color = mix(rgba(water, r)[..., :3], rim, shine)
    return shrink(rgba(color, np.clip(opacity + shine, 0, 1) * smooth(1, 0.98, r)), 128, 128)


def lock() -> Array:
    """A clam that is shut."""
    lips = line("M-58 8l14 8l15-12l14 13l15-13l15 13l14-13l15 12l14-8", 6, 0.9)
    ribs = line("M-12-40L-34-4M0-42V-8M12-40L34-4M-24 26L-18 42M0 24V46M24 26L18 42", 3, 0.35)
    return _icon([enamel(path(oval(0, 4, 58, 44)) + box(-22, -50, 22, -20, 8), "#A8C4D4", 12, lips + ribs)], 64)


def urchin() -> Array:
    dots = "".join(disc(*polar(0, 0, r, a), r / 8, "#FFD0F0") for a in range(0, 360, 45) for r in (11, 20))
    return _icon(
        [
            gold(disc(0, 0, 61), 4),
            enamel(disc(0, 0, 54), "#0C4864", 2),
            enamel(soft(star(0, 0, 50, 22, 16), 0.8), "#F088D8", 2),
            enamel(disc(0, 0, 27), "#B038B8", 10, dots),
        ],
        192,
    )


def cannon() -> Array:
    """A diver's porthole with a barrel. The loaded orb covers the middle 43 units."""
    return _icon(
        [
            copper(path("M-15-20L-13-46Q-13-54-19-58H19Q13-54 13-46L15-20Z"), 9),
            enamel(box(-16, -45, 16, -36, 3), "#18B8B0", 3),
            gold(box(-21, -62, 21, -55, 3.5), 3),
            gold(disc(0, 0, 30), 4, "".join(disc(*polar(0, 0, 26.3, a), 1.6, "#703C10") for a in range(0, 360, 30))),
            enamel(disc(0, 0, 22.5), "#062838", 1),
        ],
        320,
    )


def mount() -> Array:
    coral = mirrored(stroke("M48 26Q54 8 50-8M51 12Q59 8 59-1M46 22Q42 10 43 2", 4.5))
    rocks = soft("M-60 28Q-54 18-40 22Q-28 15-14 21Q2 16 16 21Q32 15 42 22Q56 18 60 28Z", 1.5)
    shell = placed(scallop("#E898A0", "#A85470"), 0, -1, 0, 0.5)[1:]
    return _icon([enamel(coral, "#F06858", 2), *shell, enamel(rocks, "#2C5868", 4)], 320)[80:240]


def _rope(along: Array, across: Array) -> Array:
    """`across` runs from -1 to 1, and the strands repeat at each whole number of `along`."""
    round_ = np.sqrt(np.clip(1 - across**2, 0, 1))
    strand = np.abs(np.sin(np.pi * (along + 0.6 * across))) ** 0.6
    return rgba(ramp(round_ * (0.25 + 0.7 * strand) - 0.18 * across, ROPE), smooth(0, 0.3, round_))


def frame() -> Array:
    """Rope, with three strands to each side's middle half, and a pearl at each corner."""
    x, y = grid(128, 128)
    side = _rope(x * 3 / 64, (np.where(y < 64, y, y - 96) - 16) / 15.5)
    side[..., 3] *= np.abs(x - 64) < 48
    picture = over(side, side.transpose(1, 0, 2))
    corner = over(_icon([gold(disc(0, 0, 62), 8)], 32), np.pad(pearl(24), ((4, 4), (4, 4), (0, 0))))
    for top in (0, 96):
        for left in (0, 96):
            place = picture[top : top + 32, left : left + 32]
            place[:] = over(place, corner)
    return picture


def ceiling() -> Array:
    """The planks of a wreck, with a rope along the lowest."""
    x, y = grid(512, 768)
    plank = np.interp((y + 16) % 49, [0, 2, 5, 44, 49], [0, 0.75, 0.55, 0.4, 0.05])
    tone = plank + 0.05 * noise.fractal(3, 512, 768, 6, 1.2, 30)
    tone -= 0.4 * bell((x + 170 * ((y + 16) // 49)) % 384 - 90, 1.5)
    wood = ramp(tone, [(0, "#030C12"), (0.5, "#1C3C40"), (1, "#4C7C70")])
    return over(wood, _rope(x / 11, (y - 759) / 9))


def logo() -> Array:
    width, height, left, strokes = 1024, 320, 86.0, ""
    for index, letter in enumerate("DEEP SEA"):
        data, advance = LETTERS[letter]
        strokes += at(stroke(data, 36), left, 112 + 9 * np.sin(index * 1.05), 2.5 * np.cos(index * 1.05))
        left += advance
    for x, y, radius in ((530, 74, 15), (562, 40, 10), (536, 20, 6), (958, 96, 13), (984, 58, 8)):
        strokes += stroke(circle(x, y, radius), radius / 2.6)
    shape = mask(strokes, width, height)
    letters = surface(shape, blur(bevel(shape, 15, 1), 1.5), NACRE, (190 - grid(width, height)[1]) / 520, 1)
    edge = smooth(0.04, 0.14, blur(shape, 3.5))
    picture = over(rgba("#021420", 0.7 * np.clip(blur(shift(edge, 0, 7), 4), 0, 1)), rgba("#04304C", edge), letters)
    crab = np.zeros_like(picture)
    crab[14:110, 236:332] = orb("red", 96)
    return over(picture, crab)


def _engraved(body: Array, lines: Array) -> Array:
    """A figure for the chart. Each is drawn 120 units across, so the middle 100 are those of a world's `stars`."""
    inner = body * (0.14 + 0.6 * (1 - blur(body, 12)))
    return rgba(light(rgba("#58D8E0", body)[..., :3], "#FFFFFF", 2 * lines), np.clip(inner + lines, 0, 1))


def manta() -> Array:
    wing = "M0-28H5Q5-38 9-38Q12-34 11-26C22-24 38-16 50 4C34-2 18 8 8 22Q8 28 2 27L0 54"
    veins = "M9-20Q28-16 42-2M9-13Q22-10 33-1M9-6Q17-4 25 2M8 1Q13 3 18 7M6-24Q9 0 3 22" + circle(8.5, -27, 0.8)
    view = "-60 -52 120 120"
    lines = mask(mirrored(stroke(wing, 0.7) + stroke(veins, 0.4, opacity=0.75)), 512, 512, view=view)
    body = mask(mirrored(path(wing)), 512, 512, view=view)
    return _engraved(body, lines)


def angler() -> Array:
    outline = (
        "M22 52C28 28 64 26 80 52L98 40Q93 58 98 76L80 66C68 92 26 92 14 68"
        "L20 70L21 62L26 72L29 64L33 73Q46 72 46 62L40 58L37 65L34 56L29 61L27 53L23 58Z"
    )
    detail = "M48 34C46 6 22 2 16 20M56 46Q62 58 55 72M62 60L73 56Q75 63 71 69ZM83 55L93 49M83 59H92M83 63L93 68"
    detail += circle(41, 46, 4) + circle(40, 46, 1.5) + circle(14, 26, 6) + ticks(14, 26, 9, 13, range(60, 360, 30))
    view = "-10 -10 120 120"
    lines = mask(stroke(outline, 0.7) + stroke(detail, 0.45, opacity=0.8), 512, 512, view=view)
    return _engraved(mask(path(outline), 512, 512, view=view), lines)
