"""The files that this package bakes, and how large each may be."""

from collections.abc import Callable
from functools import partial

from charms import settings
from charms.families import banks, colours, falls, flights, matches, mirrors, nooks, stones, swings
from charms.jewel import jewel
from charms.parts import Emblem
from voyage.packing import save_indexed

ICON_BYTES = 20_000
FAMILIES: tuple[tuple[settings.Setting, dict[str, Emblem]], ...] = (
    (settings.TABLE, banks.EMBLEMS),
    (settings.SHIELD, flights.EMBLEMS),
    (settings.QUATREFOIL, nooks.EMBLEMS),
    (settings.LOZENGE, colours.EMBLEMS),
    (settings.STAR, matches.EMBLEMS),
    (settings.HEXAGON, stones.EMBLEMS),
    (settings.ARCH, mirrors.EMBLEMS),
    (settings.FAN, swings.EMBLEMS),
    (settings.BANNER, falls.EMBLEMS),
    # The game writes the initial of a charm that has no icon on this one.
    (settings.PLAIN, {"blank": []}),
)


def _save(setting: settings.Setting, emblem: Emblem, name: str) -> None:
    save_indexed(name, jewel(setting, emblem), ICON_BYTES)


def jobs() -> dict[str, Callable[[str], None]]:
    return {
        f"assets/ui/charms/{name}.png": partial(_save, setting, emblem)
        for setting, emblems in FAMILIES
        for name, emblem in emblems.items()
    }
