"""What each medal shows, in SVG about its centre. The enamel reaches to a radius of 51."""

from dataclasses import dataclass

from vector import circle, path, polar, star, stroke, through, ticks
from voyage.keeper.part import feather

Orb = tuple[float, float, float, str]

BLUE, TEAL, GREEN, PLUM, WINE, NAVY = "#2048C0", "#087888", "#147C48", "#642CA8", "#A81838", "#1C2C78"
RUBY, AQUA, AMBER = "#FF3848", "#30D8F8", "#FF9420"


@dataclass(frozen=True)
class Emblem:
    enamel: str
    gold: str
    # Under the gold.
    silver: str = ""
    # Over the gold: where, how large and what colour.
    orbs: tuple[Orb, ...] = ()
    engraving: str = ""


def _turned(body: str, degrees: float, x: float = 0, y: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({degrees})">{body}</g>'


def _mirrored(body: str) -> str:
    return f'{body}<g transform="scale(-1 1)">{body}</g>'


def _blast(x: float) -> str:
    """A ring of fire, which doubles as a link."""
    return path(star(x, 0, 33, 21, 9, 90 if x > 0 else -90) + circle(x, 0, 13), 'fill-rule="evenodd"')


def _laurel() -> str:
    leaves = "".join(
        path(feather(root, polar(*root, 18, bearing - 90 + splay), 4.4, 0, 1))
        for bearing in (158, 130, 102, 74)
        for root in [polar(0, 0, 35, bearing)]
        for splay in (18, -42)
    )
    return _mirrored(leaves + stroke(through(polar(0, 0, 35, a) for a in range(70, 196, 5)), 3.6))


_ARROW = path("M0-12L12 9H-12Z")
_TELESCOPE = path("M-4 43V22H-6V0H-8.500V-28H-11V-43H11V-28H8.500V0H6V22H4V43Z")
_JOINTS = stroke("M-9-28H9M-7 0H7M-5 22H5", 2)

EMBLEMS = {
    "bank": Emblem(
        BLUE,
        stroke("M-18 27L19 1L-10-20", 9) + _turned(_ARROW, -54, -15, -24),
        path("M25-33H37V33H25Z"),
        ((-20, 27, 12, RUBY),),
    ),
    "ricochet": Emblem(
        TEAL,
        stroke("M-12 36L20 19L-20 0L19-18L2-30", 7.5) + _turned(_ARROW, -56, -4, -33),
        _mirrored(path("M26-31L37-25V25L26 31Z")),
    ),
    "drop": Emblem(
        NAVY,
        stroke("M-22-32V-21M0-41V-25M22-32V-21", 7),
        orbs=((-16, 1, 16, AMBER), (16, 1, 16, AQUA), (0, 28, 16, RUBY)),
    ),
    "swing": Emblem(
        PLUM,
        stroke("M-4-33L15 10", 7) + path(circle(-4, -33, 9) + circle(18, 16, 18)),
        stroke("M-35 10Q-26 27-7 31M-25-1Q-19 11-9 14", 6),
        engraving=stroke(circle(18, 16, 10) + circle(-4, -33, 2), 2),
    ),
    "run": Emblem(
        GREEN,
        path(star(-29, 23, 14, 9, 8) + star(-8, 12, 20, 13, 8, 20) + star(17, -16, 27, 17, 8, 10)),
        orbs=((-29, 23, 6, AMBER), (-8, 12, 10, AQUA), (17, -16, 13, RUBY)),
    ),
    "chain": Emblem(WINE, _turned(_blast(17), 45), _turned(_blast(-17), 45)),
    "stars": Emblem(BLUE, path(star(0, -20, 26, 12, 5) + star(-22, 17, 22, 10, 5, -10) + star(22, 17, 22, 10, 5, 10))),
    "riddle": Emblem(PLUM, path("M-9 4A21 21 0 1 1 9 4L19 36H-19Z")),
    "daily": Emblem(
        "#C03C18",
        path("M-23 13A23 23 0 0 1 23 13Z") + stroke(ticks(0, 11, 30, 41, (-72, -36, 0, 36, 72)), 7),
        stroke("M-37 21H37M-19 33H19", 6.5),
    ),
    "voyage": Emblem(
        NAVY,
        path(star(0, 0, 49, 14, 4)),
        path(star(0, 0, 36, 13, 4, 45)) + stroke(circle(0, 0, 28), 3),
        ((0, 0, 7, RUBY),),
    ),
    "classic": Emblem(
        WINE,
        path("M-34-29H34V29H-34ZM-24-19H24V19H-24Z", 'fill-rule="evenodd"')
        + _mirrored(path(circle(30, -25, 7.5) + circle(30, 25, 7.5)))
        + path(circle(0, -29, 7)),
        path("M-25 20V12L-10-8L2 8L10 1L25 16V20Z" + circle(12, -9, 5)),
    ),
    "endless": Emblem(TEAL, stroke("M0 0C13-25 38-21 38 0C38 21 13 25 0 0C-13-25-38-21-38 0C-38 21-13 25 0 0Z", 11)),
    "versus": Emblem(
        WINE,
        _turned(_TELESCOPE, 43),
        _turned(_TELESCOPE, -43),
        engraving=_turned(_JOINTS, 43) + _turned(stroke("M-9-28H9M-5 22H5", 2), -43),
    ),
    "spare": Emblem(GREEN, _laurel(), orbs=((0, -5, 21, AQUA),)),
}
