"""A blossom, a leaf and a seed for the game to tint, and the bramble on the danger line."""

import vector
from raster import Array, rgba
from vector import circle, path, stroke


def _white(shape: str, veins: str) -> Array:
    """The veins are let into the shape's alpha, so that every pixel takes the tint."""
    return rgba("#FFFFFF", vector.mask(shape, 64, 64) * (1 - 0.6 * vector.mask(veins, 64, 64)))


def blossom() -> Array:
    petal = "M32 32C17 20 19 5 28 2L32 6L36 2C45 5 47 20 32 32Z"
    petals = "".join(path(petal, f'transform="rotate({turn} 32 32)"') for turn in range(0, 360, 72))
    heart = stroke(circle(32, 32, 6), 2) + stroke(vector.ticks(32, 32, 8, 15, range(0, 360, 72)), 1.8)
    return _white(petals + path(circle(32, 32, 7)), heart)


def leaf() -> Array:
    blade = path("M38 1C56 20 52 45 29 53C10 40 14 16 38 1Z") + stroke("M29 50Q28 57 25 61", 3.5)
    return _white(blade, stroke("M29 50Q31 28 37 10M30 42L42 33M30 38L22 29M32 30L43 21M33 26L27 19", 2))


def seed() -> Array:
    pip = "M42 2C53 16 56 36 49 50C43 62 28 65 19 58C8 50 10 34 18 23C24 14 33 6 42 2Z"
    return _white(path(pip), stroke("M38 15Q25 32 27 52M42 22Q43 38 37 50", 2.6))


def bramble() -> Array:
    """The cane runs on past both sides of the tile, so that its ends meet."""
    cane = "M-32 16C-22 24-10 24 0 16S22 8 32 16S54 24 64 16S86 8 96 16S118 24 128 16S150 8 160 16"
    thorns = "M9 11L11 1L17 9ZM42 22L49 31L50 22ZM73 11L75 1L81 9ZM106 22L113 31L114 22ZM55 18L55 9L62 15Z"
    leaves = "M28 14Q32 0 48 3Q44 16 28 14ZM88 13Q74 16 74 29Q89 28 88 13ZM98 16Q104 1 119 5Q113 18 98 16Z"
    berry = [(18, 19), (24, 19), (15.5, 23.5), (21, 23), (26, 23.5), (21, 27.5)]
    tile = (
        path(leaves, 'fill="#78AC44" stroke="#203410" stroke-width="1.4"')
        + stroke(cane, 8, "#38140C")
        + path(thorns, 'fill="#FFD0A0" stroke="#38140C"')
        + stroke(cane, 5.4, "#D05838")
        + f'<g transform="translate(0 -1)">{stroke(cane, 1.6, "#F8A070")}</g>'
        + "".join(path(circle(x, y, 3.3), 'fill="#F03048" stroke="#500818"') for x, y in berry)
        + "".join(path(circle(x - 1, y - 1, 0.9), 'fill="#FFD0D0"') for x, y in berry)
    )
    return vector.draw(tile, 128, 32, 2)
