"""The settings. Each family has its own outline as well as its own colour, and none is round like an orb or a medal."""

from dataclasses import dataclass

from charms.shapes import disc, soft
from vector import polar, star, through


@dataclass(frozen=True)
class Setting:
    # SVG that reaches at most 63 units from the centre along each axis.
    outline: str
    enamel: str
    # Where the emblem's centre goes, and its scale.
    drop: float = 0
    scale: float = 1


def _polygon(sides: int, radius: float, turn: float, corner: float) -> str:
    return soft(through(polar(0, 0, radius, turn + 360 * i / sides) for i in range(sides)) + "Z", corner)


TABLE = Setting(
    soft("M-44-57H44A13 13 0 0 0 57-44V44A13 13 0 0 0 44 57H-44A13 13 0 0 0-57 44V-44A13 13 0 0 0-44-57Z"), "#067480"
)
SHIELD = Setting(soft("M0-61Q26-52 55-54V2C55 34 28 51 0 61C-28 51-55 34-55 2V-54Q-26-52 0-61Z"), "#1C44BC", -2, 1.03)
QUATREFOIL = Setting("".join(disc(*polar(0, 0, 28, a), 35) for a in range(0, 360, 90)), "#9C1868", 0, 0.96)
LOZENGE = Setting(soft("M0-61Q42-42 61 0Q42 42 0 61Q-42 42-61 0Q-42-42 0-61Z"), "#38344C", 0, 0.95)
STAR = Setting(soft(star(0, 0, 61, 49, 8), 2), "#5C26B0", 0, 0.98)
HEXAGON = Setting(_polygon(6, 59.5, 30, 3.5), "#803410")
ARCH = Setting(soft("M-53 59V-4C-53-36-26-52 0-61C26-52 53-36 53-4V59Z"), "#0E743C", 3)
FAN = Setting(soft("M-39-58H39L61 38Q0 84-61 38Z"), "#981226", 1)
BANNER = Setting(soft("M-56-58H56V61L28 48L0 61L-28 48L-56 61Z"), "#384C88", -4)
PLAIN = Setting(_polygon(8, 62, 22.5, 3), "#182040")
