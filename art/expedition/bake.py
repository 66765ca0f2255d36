"""The files that this package bakes, and how large each may be."""

from collections.abc import Callable
from functools import partial

import numpy as np

from expedition import barnaby, frost, icons, tuft
from output import save_png
from raster import Array
from voyage.keeper.painted import paint
from voyage.keeper.poses import POSES
from voyage.keeper.strip import owl
from voyage.packing import save_indexed

KEEPER_BYTES, ICON_BYTES = 150_000, 15_000
KEEPERS = {
    "barnaby": (barnaby.BREED, barnaby.OUTFIT),
    "frost": (frost.BREED, frost.OUTFIT),
    "tuft": (tuft.BREED, tuft.OUTFIT),
}
ICONS = {"shots": icons.shots, "satchel": icons.satchel, "charm": icons.charm}


def _save_keeper(keeper: str, name: str) -> None:
    save_indexed(name, np.hstack([paint(owl(*KEEPERS[keeper], pose)) for pose in POSES]), KEEPER_BYTES)


def _save_icon(icon: Callable[[], Array], name: str) -> None:
    save_indexed(name, icon(), ICON_BYTES)


def jobs() -> dict[str, Callable[[str], None]]:
    return {
        **{f"assets/ui/keepers/{keeper}.png": partial(_save_keeper, keeper) for keeper in KEEPERS},
        **{f"assets/ui/expedition/{name}.png": partial(_save_icon, icon) for name, icon in ICONS.items()},
        # A palette would band the fade.
        "assets/ui/expedition/rays.png": lambda name: save_png(name, icons.rays()),
    }
