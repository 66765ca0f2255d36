"""A door's canvas. The origin is its centre, and the widest crop keeps y from -77 to 77."""

from collections.abc import Iterable
from functools import cache

import numpy as np
from PIL import Image

import glass
import noise
import vector
from output import ROOT, to_image
from palette import TINTS
from raster import Array, bell, blur, grid, light, mix, over, resize_plane, shift, smooth
from relief import SCALE
from vector import Point

WIDTH, HEIGHT = 400, 380
VIEW = f"{-WIDTH / 2} {-HEIGHT / 2} {WIDTH} {HEIGHT}"
X, Y = (plane - side / 2 for plane, side in zip(grid(WIDTH, HEIGHT, SCALE), (WIDTH, HEIGHT), strict=True))
SAMPLES = (WIDTH * SCALE, HEIGHT * SCALE)


def draw(body: str) -> Array:
    return vector.draw(body, WIDTH, HEIGHT, SCALE, VIEW)


def mask(body: str) -> Array:
    return draw(body)[..., 3]


def away(x: float, y: float) -> Array:
    return np.asarray(np.hypot(X - x, Y - y))


def haze(plane: Array, radius: float) -> Array:
    small = resize_plane(plane, WIDTH, HEIGHT, Image.Resampling.BOX)
    return np.clip(resize_plane(blur(small, radius), *SAMPLES), 0, None)


def mist(seed: int, size: float, stretch: float = 1) -> Array:
    return resize_plane(noise.fractal(seed, WIDTH, HEIGHT, size, 1.9, stretch), *SAMPLES)


def baked(name: str, cell: int | None = None) -> Array:
    """A picture under assets/, or one square cell of a strip."""
    picture = np.asarray(Image.open(ROOT / "assets" / name).convert("RGBA"), np.float32) / 255
    return picture if cell is None else picture[:, cell * len(picture) :][:, : len(picture)]


def backdrop(name: str, left: int, top: int, width: int) -> Array:
    box = (left, top, left + width, top + width * HEIGHT / WIDTH)
    image = Image.open(ROOT / "assets" / name).resize(SAMPLES, Image.Resampling.BICUBIC, box)
    return np.asarray(image, np.float32) / 255


def sprite(picture: Array, x: float, y: float, width: float, turn: float = 0) -> Array:
    """A layer with the picture centred on a point, and turned clockwise."""
    size = (round(width * SCALE), round(width * SCALE * picture.shape[0] / picture.shape[1]))
    image = to_image(picture).resize(size, Image.Resampling.LANCZOS).rotate(-turn, Image.Resampling.BICUBIC, True)
    layer = Image.new("RGBA", SAMPLES)
    left, top = (x + WIDTH / 2) * SCALE - image.width / 2, (y + HEIGHT / 2) * SCALE - image.height / 2
    layer.paste(image, (round(left), round(top)))
    return np.asarray(layer, np.float32) / 255


def lay(picture: Array, *layers: Array, shadow: float = 0.6) -> Array:
    for layer in layers:
        picture = over(mix(picture, "#0A0418", shadow * haze(shift(layer[..., 3], SCALE, 2 * SCALE), 2.2)), layer)
    return picture


def shine(picture: Array, shape: Array, color: str, strength: float = 1, radius: float = 5) -> Array:
    """A white-hot shape in a coloured glow."""
    picture = light(picture, color, strength * (2.2 * haze(shape, radius) + 2.5 * haze(shape, radius / 4)))
    return light(picture, "#FFFFFF", 2 * strength * shape)


@cache
def _glass(name: str) -> Array:
    return glass.orb(name, 192, 64)


def orb(name: str, x: float, y: float, radius: float) -> Array:
    return sprite(_glass(name), x, y, 2 * radius)


def orbs(picture: Array, placed: Iterable[tuple[str, float, float, float]], glow: float = 0.7) -> Array:
    placed = list(placed)
    for name, x, y, radius in placed:
        picture = light(picture, TINTS[name], glow * bell(away(x, y), 1.7 * radius))
    return lay(picture, *(orb(*one) for one in placed), shadow=0.45)


def stars(picture: Array, seed: int, count: int, where: Array) -> Array:
    spots = np.random.default_rng(seed).random((count, 3))
    dots = "".join(vector.circle((x - 0.5) * WIDTH, (y - 0.5) * HEIGHT, 0.35 + 0.8 * r**5) for x, y, r in spots)
    return light(picture, "#FFF4E8", 1.3 * mask(vector.path(dots)) * where)


def scatter(seed: int, spine: list[Point], count: int, spread: float) -> str:
    """Motes along a line."""
    random = np.random.default_rng(seed)
    places = np.array(spine)[random.integers(0, len(spine), count)] + random.normal(0, spread, (count, 2))
    return vector.path("".join(vector.circle(x, y, 0.4 + 0.9 * random.random() ** 3) for x, y in places))


def curve(start: Point, first: Point, second: Point, end: Point) -> list[Point]:
    t = np.linspace(0, 1, 61)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3])
    return [(x, y) for x, y in weights @ np.array([start, first, second, end])]


def finish(picture: Array) -> Array:
    picture = picture * (1 - 0.45 * smooth(150, 300, away(0, 0)))[..., None]
    planes = [resize_plane(picture[..., c], WIDTH, HEIGHT, Image.Resampling.LANCZOS) for c in range(3)]
    return np.dstack(planes)
