"""The files that this package bakes."""

from collections.abc import Callable
from functools import partial

from interface import feats, menu, trim
from interface.doors import daily, expedition, versus, voyage
from output import save_png
from raster import Array
from voyage.packing import save_indexed, save_photo

TRIM = {
    "panel": trim.panel,
    "button": trim.button,
    "moon": trim.moon,
    "moon-empty": trim.moon_empty,
    "crown": trim.crown,
}
DOORS = {"expedition": expedition.paint, "voyage": voyage.paint, "daily": daily.paint, "versus": versus.paint}
DOOR_BYTES, MENU_BYTES, FEAT_BYTES = 45_000, 15_000, 8_000


def _pack(paint: Callable[[], Array], budget: int, name: str) -> None:
    (save_photo if name.endswith(".jpg") else save_indexed)(name, paint(), budget)


def _save(paint: Callable[[], Array], name: str) -> None:
    save_png(name, paint())


def jobs() -> dict[str, Callable[[str], None]]:
    return {
        **{f"assets/ui/{name}.png": partial(_save, paint) for name, paint in TRIM.items()},
        **{f"assets/ui/doors/{name}.jpg": partial(_pack, paint, DOOR_BYTES) for name, paint in DOORS.items()},
        **{f"assets/ui/menu/{name}.png": partial(_pack, paint, MENU_BYTES) for name, paint in menu.ICONS.items()},
        **{
            f"assets/ui/feats/{name}.png": partial(_pack, partial(feats.paint, name), FEAT_BYTES)
            for name in feats.GLYPHS
        },
    }
