"""The files that this package bakes, and how large each may be. The mod's text files are not baked."""

from collections.abc import Callable
from functools import partial

from deep_sea import creatures, fittings, sounds, waters
from raster import Array
from sound.dsp import Signal
from voyage.packing import save_indexed, save_photo

FOLDER = "examples/deep-sea"
PICTURES: dict[str, tuple[Callable[[], Array], int]] = {
    "cover.jpg": (waters.cover, 40_000),
    "worlds/reef.jpg": (waters.reef, 80_000),
    "worlds/trench.jpg": (waters.trench, 60_000),
    "worlds/manta.png": (fittings.manta, 35_000),
    "worlds/angler.png": (fittings.angler, 35_000),
    "skin/orbs.png": (creatures.orbs, 90_000),
    "skin/keeper.png": (creatures.keeper, 80_000),
    "skin/background.jpg": (waters.open_water, 60_000),
    "skin/cannon.png": (fittings.cannon, 20_000),
    "skin/mount.png": (fittings.mount, 20_000),
    "skin/ceiling.jpg": (fittings.ceiling, 45_000),
    "skin/frame.png": (fittings.frame, 10_000),
    "skin/logo.png": (fittings.logo, 75_000),
    "skin/pearl.png": (fittings.pearl, 10_000),
    "skin/pearl-empty.png": (partial(fittings.bubble, "#082838", "#5890A4", 0.35), 10_000),
    "skin/bubble.png": (partial(fittings.bubble, "#0A5470", "#90F4F0", 0.95), 10_000),
    "skin/bubble-dark.png": (partial(fittings.bubble, "#081C2C", "#385C70", 0.9), 10_000),
    "skin/clam.png": (fittings.lock, 5_000),
    "skin/urchin.png": (fittings.urchin, 20_000),
}
SOUNDS: dict[str, Callable[[], Signal]] = {
    **{f"skin/pop-{number}.ogg": partial(sounds.pop, note) for number, note in enumerate(("A4", "B4", "D5"), 1)},
    "skin/fire.ogg": sounds.fire,
    "skin/reef.ogg": sounds.reef,
    "worlds/trench.ogg": sounds.trench,
}


def _save_picture(paint: Callable[[], Array], budget: int, name: str) -> None:
    (save_photo if name.endswith(".jpg") else save_indexed)(name, paint(), budget)


def _save_sound(render: Callable[[], Signal], name: str) -> None:
    sounds.save(name, render())


def jobs() -> dict[str, Callable[[str], None]]:
    return {
        **{f"{FOLDER}/{name}": partial(_save_picture, *picture) for name, picture in PICTURES.items()},
        **{f"{FOLDER}/{name}": partial(_save_sound, render) for name, render in SOUNDS.items()},
    }
