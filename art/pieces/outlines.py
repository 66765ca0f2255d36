"""The outlines that every skin shares, so that a piece learnt in one skin is known in the others."""

from collections.abc import Iterable

from vector import Point, circle, polar, through

# One tooth to each 30 degree step, so that a wheel's outline is the same whenever it rests.
TEETH = 12
# Where the pendulum on a pivot's face hangs from, and where it has swung to.
AXLE = (0, -48)
BOB = polar(*AXLE, 62, 157)


def polygon(points: Iterable[Point]) -> str:
    return through(points) + "Z"


def corners(radius: float, count: int, turn: float = 0) -> list[Point]:
    return [polar(0, 0, radius, turn + i * 360 / count) for i in range(count)]


def gear(tip: float, root: float) -> str:
    tooth = ((root, -15), (root, -8.5), (tip, -5), (tip, 5), (root, 8.5))
    return polygon(polar(0, 0, radius, i * 360 / TEETH + angle) for i in range(TEETH) for radius, angle in tooth)


def flange(radius: float, flat: float) -> str:
    """A disc with four flats, `flat` units from its centre."""
    return polygon((max(-flat, min(flat, x)), max(-flat, min(flat, y))) for x, y in corners(radius, 120))


def _arrow(radius: float, start: float, neck: float, width: float, head: float, length: float) -> list[Point]:
    """A clockwise arrow that tapers to its tail, between two bearings. `head` is half its head's width."""
    steps = [i / 24 for i in range(25)]
    outer, inner = (
        [polar(0, 0, radius + side * width / 2 * (0.4 + 0.6 * t), start + (neck - start) * t) for t in steps]
        for side in (1, -1)
    )
    x, y = polar(0, 0, radius, neck)
    barbs = [polar(x, y, head, neck + 8), polar(x, y, length, neck + 102), polar(x, y, head, neck + 188)]
    return [*outer, *barbs, *reversed(inner)]


def arrows(clockwise: bool, size: int) -> str:
    """Two arrows that chase each other, or one where two would blur together."""
    if size >= 32:
        paths = [_arrow(43, turn - 112, turn - 6, 19, 23, 39) for turn in (0, 180)]
    else:
        paths = [_arrow(36, -205, -10, 22, 36, 54)]
    return "".join(polygon((x if clockwise else -x, y) for x, y in points) for points in paths)


def pendulum(size: int) -> str:
    """A rod and its bob, caught in mid-swing."""
    rod, bob = (4, 20) if size >= 32 else (7.5, 27)
    x, y = BOB
    sides = [polar(*AXLE, rod, 67), polar(*AXLE, rod, 247), polar(x, y, rod, 247), polar(x, y, rod, 67)]
    return polygon(sides) + circle(*AXLE, 15) + circle(x, y, bob)


def sway() -> str:
    """An arc under the bob, with an arrowhead at each end."""
    half = [(96, a) for a in range(0, 18, 2)] + [(88, 16), (97, 29), (112, 17)] + [(104, a) for a in range(16, -1, -2)]
    return "".join(polygon(polar(*AXLE, radius, 180 + side * angle) for radius, angle in half) for side in (-1, 1))


def sweep() -> str:
    """The fan through which the pendulum swings."""
    return polygon([AXLE, *(polar(*AXLE, 84, angle) for angle in range(144, 217, 4))])


def burst(outer: float, inner: float, rays: int) -> str:
    """Long and short rays in turn: too many and too ragged to be taken for a star."""
    reach = (outer, inner, inner + 0.62 * (outer - inner), inner)
    return polygon(polar(0, 0, reach[i % 4], i * 180 / rays) for i in range(2 * rays))


def boulder() -> list[Point]:
    reach = ((4, 92), (31, 100), (70, 93), (101, 100), (139, 98), (163, 90), (196, 100), (238, 96), (268, 100))
    return [polar(0, 0, radius, angle) for angle, radius in (*reach, (296, 90), (326, 100))]
