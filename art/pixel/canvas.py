"""Pictures as grids of letters, each of which names a colour of the one palette."""

import numpy as np
from PIL import Image, ImageDraw

from output import target
from raster import Array, grid

CLEAR = "."
# Orbs whose hues colour-blind players confuse differ in lightness or in warmth instead.
PALETTE = {
    letter: code
    for letters, codes in (
        ("knNmM", "#0A0818 #10122C #191D42 #272E5E #3C477E"),
        ("sSew", "#6C78A0 #A6B6CE #F6F8F6 #FFFFFF"),
        ("zqrR", "#5C1230 #A2162A #D8261C #FF8484"),
        ("duyY", "#603018 #D8A018 #FFE038 #FFF8B0"),
        ("hfgG", "#123E3A #1C8044 #4CBA68 #A4EC70"),
        ("abB", "#2038B0 #3468F4 #88B4FF"),
        ("ctT", "#149AB4 #32D8EA #B8FFF4"),
        ("jvpP", "#401868 #7828A8 #B450E4 #ECA4FF"),
        ("xoO", "#B85414 #FF8C20 #FFC478"),
    )
    for letter, code in zip(letters, codes.split(), strict=True)
}
# Outline, shade, body and light, in sheet order.
RAMPS = {
    "red": "zqrR",
    "yellow": "duyY",
    "green": "hfgG",
    "blue": "mabB",
    "teal": "hctT",
    "purple": "jvpP",
    "white": "MSew",
    "orange": "dxoO",
}


def blank(width: int, height: int, letter: str = CLEAR) -> Array:
    return np.full((height, width), letter)


def sprite(rows: str) -> Array:
    """White space separates the rows."""
    return np.array([list(row) for row in rows.split()])


def mirrored(left: Array) -> Array:
    return np.hstack([left, left[:, ::-1]])


def stamp(picture: Array, top: Array | str, x: int, y: int) -> None:
    """Paint in place, with the top left corner at `x`, `y`. Whatever overhangs is lost."""
    for (row, column), letter in np.ndenumerate(sprite(top) if isinstance(top, str) else top):
        if letter != CLEAR and 0 <= y + row < picture.shape[0] and 0 <= x + column < picture.shape[1]:
            picture[y + row, x + column] = letter


def offsets(picture: Array, cx: float, cy: float) -> tuple[Array, Array]:
    """From a point to the middle of each pixel."""
    x, y = grid(picture.shape[1], picture.shape[0])
    return x - cx, y - cy


def oval(picture: Array, cx: float, cy: float, rx: float, ry: float | None = None) -> Array:
    x, y = offsets(picture, cx, cy)
    return np.asarray(np.hypot(x / rx, y / (ry or rx)) <= 1)


def polygon(picture: Array, *corners: tuple[int, int]) -> Array:
    image = Image.new("1", (picture.shape[1], picture.shape[0]))
    ImageDraw.Draw(image).polygon(corners, fill=1)
    return np.asarray(image)


def rim(mask: Array) -> Array:
    """The mask's own outermost pixels."""
    padded = np.pad(mask, 1)
    return np.asarray(mask & ~(padded[:-2, 1:-1] & padded[2:, 1:-1] & padded[1:-1, :-2] & padded[1:-1, 2:]))


def outlined(picture: Array, letter: str = "k") -> Array:
    around = rim(np.pad(picture == CLEAR, 1, constant_values=True))[1:-1, 1:-1]
    return np.where(around, letter, picture)


def save(name: str, picture: Array) -> None:
    letters = [CLEAR, *PALETTE]
    image = Image.fromarray(np.vectorize(letters.index)(picture).astype(np.uint8))
    image.putpalette(bytes.fromhex("FFFFFF" + "".join(code[1:] for code in PALETTE.values())))
    image.save(target(name), optimize=True, transparency=0)
