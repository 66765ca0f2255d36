"""The copper plate: lines that swell with the light, in two inks, over two washes."""

from collections.abc import Callable

import numpy as np

import noise
import vector
from raster import Array, Value, bell, blur, over, resize_plane, rgba, smooth, unit_grid
from voyage.figures.curves import ARCH, T, arc, beside, even, loop

SIZE = 640
VIEW = "-10 -10 120 120"
# The inks are channels of one drawing, and the washes of another.
GOLD, SILVER = "#F00", "#0F0"
Wash = tuple[float, float]
CLEAR: Wash = (0, 0)
WARM: Wash = (1, 0)
COOL: Wash = (0, 1)
# The share of the paper that lines cover, from the place across a surface and the place along it.
Tone = Callable[[float, Array], Value]
# Few levels of ink keep the file small.
INK_LEVELS, WASH_LEVELS = 4, 14


def _data(spine: Array) -> str:
    return vector.through(zip(spine.real, spine.imag))


def _stepped(wash: Array) -> Array:
    """The steps are finest where the wash is faintest, so that its glow has no edge."""
    return np.asarray((np.round(np.maximum(wash - 0.008, 0) ** 0.7 * WASH_LEVELS) / WASH_LEVELS) ** (1 / 0.7))


def rounded(across: float, along: Array) -> Value:
    return 0.04 + 0.62 * bell(across - 0.27, 0.24) + 0.2 * bell(across - 0.95, 0.12)


class Plate:
    def __init__(self, warm: str, cool: str) -> None:
        self.colors = warm, cool
        self.lines: list[str] = []
        self.washes: list[str] = []

    def line(self, spine: Array, width: float = 0.3, ink: str = GOLD, strength: float = 1) -> None:
        self.lines.append(vector.stroke(_data(spine), width, ink, strength))

    def fill(self, outline: Array, ink: str = GOLD, strength: float = 1) -> None:
        self.lines.append(vector.path(_data(outline), f'fill="{ink}" opacity="{strength}"'))

    def cut(self, spine: Array, width: Value, ink: str = GOLD, strength: float = 1) -> None:
        """A line whose width changes along it."""
        half = np.maximum(width, 0) / 2
        self.fill(loop(beside(spine, half), beside(spine, -half)), ink, strength)

    def flick(self, spine: Array, width: float = 0.4, ink: str = GOLD, strength: float = 1) -> None:
        self.cut(spine, width * ARCH**0.7, ink, strength)

    def dot(self, centre: complex, radius: float, ink: str = GOLD, strength: float = 1) -> None:
        self.fill(arc(centre, radius)[::5], ink, strength)

    def tint(self, outline: Array, wash: Wash, strength: float = 1) -> None:
        color = f"rgb({wash[0]:.0%},{wash[1]:.0%},100%)"
        self.washes.append(vector.path(_data(outline), f'fill="{color}" opacity="{strength}"'))

    def shape(self, outline: Array, wash: Wash, width: float = 0.36, ink: str = GOLD) -> None:
        """It hides whatever was drawn there before."""
        self.fill(outline, "#000")
        self.tint(outline, wash)
        self.line(np.append(outline, outline[0]), width, ink)

    def hatch(self, left: Array, right: Array, count: int, tone: Tone, ink: str = GOLD) -> None:
        """Lines that run with two edges."""
        gap = np.minimum(np.abs(right - left) / count, 1.1)
        for across in (np.arange(count) + 0.5) / count:
            self.cut(left + (right - left) * across, gap * tone(across, T), ink, 0.85)

    def rod(self, spine: Array, radius: Value, wash: Wash = WARM, ink: str = GOLD) -> None:
        left, right = beside(spine, radius), beside(spine, -radius)
        if ((right - left).mean() * (1 - 1j)).real < 0:
            left, right = right, left
        self.shape(loop(left, right), wash, 0.3, ink)
        self.hatch(left, right, max(2, round(np.max(radius) * 2.5)), rounded, ink)

    def ball(self, centre: complex, radius: float, wash: Wash = WARM, ink: str = GOLD) -> None:
        self.shape(arc(centre, radius), wash, 0.3, ink)
        count = max(3, round(radius * 2.6))
        for height in (np.arange(count) + 0.5) / count * 2 - 1:
            reach = np.sqrt(1 - height**2)
            at = (-reach * np.cos(np.pi * T) + 1j * (height + 0.2 * reach**2 * ARCH)) * np.exp(-0.5j)
            self.cut(centre + radius * at, 0.55 * bell(np.abs(at + 0.35 + 0.4j), 0.8), ink, 0.9)

    def beads(self, spine: Array, count: int, radius: float, ink: str = GOLD) -> None:
        for centre in even(spine, count):
            self.dot(centre, radius, ink)

    def _planes(self, parts: list[str]) -> list[Array]:
        body = '<rect x="-10" y="-10" width="120" height="120"/>' + "".join(parts)
        drawing = vector.draw(body, SIZE, SIZE, 2, VIEW)
        return [resize_plane(drawing[..., channel], SIZE, SIZE).clip(0, 1) for channel in range(3)]

    def proof(self) -> Array:
        """The picture, in fewer than 256 colours."""
        x, y = unit_grid(SIZE)
        fade = smooth(0.98, 0.8, (x**8 + y**8) ** (1 / 8))
        gold, silver, _ = (plane * fade for plane in self._planes(self.lines))
        warm, cool, _ = self._planes(self.washes)
        pooling = 0.5 + 1.15 * blur(gold + silver, 7) + 0.05 * noise.fractal(3, SIZE, SIZE, 120, 2.6)
        warm, cool = (
            np.clip(fade * (0.8 * wash * pooling + 0.3 * blur(wash, 15) + 0.35 * blur(ink, 6)), 0, 1)
            for wash, ink in ((warm, gold), (cool, silver))
        )
        ink = np.round(np.clip(gold + silver, 0, 1) ** 0.9 * INK_LEVELS) / INK_LEVELS
        coarse = np.round(2 * np.maximum(warm, cool)) / 2
        warm, cool = (
            np.where(ink > 0, np.where(ink > 0.7, 0, coarse * leads), _stepped(wash))
            for wash, leads in ((warm, warm >= cool), (cool, cool > warm))
        )
        total = warm + cool
        wash = over(rgba(self.colors[0], np.ones_like(ink)), rgba(self.colors[1], cool / np.maximum(total, 1e-6)))
        return over(
            rgba(wash[..., :3], np.minimum(0.4 * total, 0.46)),
            rgba("#FFE6A8", 0.9 * ink * (gold >= silver)),
            rgba("#CFE4FF", 0.9 * ink * (gold < silver)),
        )
