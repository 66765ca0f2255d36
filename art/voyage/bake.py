"""The files that this package bakes, and how large each may be."""

from collections.abc import Callable
from functools import partial

from raster import Array
from voyage.figures.drawings import FIGURES
from voyage.keeper.strip import SKINS, strip
from voyage.medals.emblems import EMBLEMS
from voyage.medals.medallion import medal
from voyage.packing import save_exact, save_indexed, save_photo
from voyage.skies import balance, cabinet, ember_belt, first_light, glass_gardens, hall_of_mirrors, orrery

SKIES = (first_light, ember_belt, glass_gardens, hall_of_mirrors, orrery, balance, cabinet)
KEEPER_BYTES, SKY_BYTES, MEDAL_BYTES, FIGURE_BYTES = 300_000, 215_000, 25_000, 70_000


def _save(paint: Callable[[], Array], budget: int, name: str) -> None:
    (save_photo if name.endswith(".jpg") else save_indexed)(name, paint(), budget)


def _save_figure(paint: Callable[[], Array], name: str) -> None:
    save_exact(name, paint(), FIGURE_BYTES)


def jobs() -> dict[str, Callable[[str], None]]:
    return {
        **{f"assets/skins/{skin}/keeper.png": partial(_save, partial(strip, skin), KEEPER_BYTES) for skin in SKINS},
        **{f"assets/voyage/{i}.jpg": partial(_save, sky.paint, SKY_BYTES) for i, sky in enumerate(SKIES, 1)},
        **{f"assets/voyage/{i}.png": partial(_save_figure, paint) for i, paint in enumerate(FIGURES, 1)},
        **{f"assets/ui/medals/{name}.png": partial(_save, partial(medal, name), MEDAL_BYTES) for name in EMBLEMS},
    }
