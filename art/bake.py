"""Bake every picture that the game and its docs use.

Usage: python3 art/bake.py [prefix ...]

With prefixes, such as assets/worlds, it bakes only the files whose paths start with one.
"""

import sys
from collections.abc import Callable
from functools import partial

import numpy as np

import backdrops
import contrast
import diagram
import fruit
import glass
import housing
import logo
import manifest
import orchard
import palette
import sheet
import sprites
import symbols
import telescope
from charms import bake as charms
from deep_sea import bake as deep_sea
from expedition import bake as expedition
from interface import bake as interface
from orchard_whole import bake as orchard_whole
from output import save_jpeg, save_png, target, to_image
from pieces import catalogue
from pixel import bake as pixel
from raster import Array, resize_plane
from rivals import bake as rivals
from voyage import bake as voyage

OBSERVATORY, CONTRAST, ORCHARD = (f"assets/skins/{name}" for name in ("observatory", "contrast", "orchard"))
ICON_SIZES = (256, 128, 64, 48, 32, 24, 16)


def world(paint: Callable[[], Array]) -> Array:
    picture = paint()
    return np.dstack([resize_plane(picture[..., channel], 1600, 900) for channel in range(3)])


PICTURES: dict[str, Callable[[], Array]] = {
    f"{OBSERVATORY}/orbs.png": partial(sheet.build, glass.orb),
    f"{OBSERVATORY}/background.jpg": backdrops.observatory,
    f"{OBSERVATORY}/cannon.png": telescope.cannon,
    f"{OBSERVATORY}/mount.png": telescope.mount,
    f"{OBSERVATORY}/frame.png": housing.frame,
    f"{OBSERVATORY}/ceiling.png": housing.ceiling,
    f"{CONTRAST}/orbs.png": partial(sheet.build, contrast.orb),
    f"{CONTRAST}/background.jpg": contrast.background,
    f"{CONTRAST}/cannon.png": contrast.cannon,
    f"{CONTRAST}/mount.png": contrast.mount,
    f"{CONTRAST}/frame.png": contrast.frame,
    f"{CONTRAST}/ceiling.png": contrast.ceiling,
    f"{ORCHARD}/orbs.png": partial(sheet.build, fruit.orb),
    f"{ORCHARD}/background.jpg": orchard.background,
    f"{ORCHARD}/cannon.png": orchard.cannon,
    f"{ORCHARD}/mount.png": orchard.mount,
    f"{ORCHARD}/frame.png": orchard.frame,
    f"{ORCHARD}/ceiling.png": orchard.ceiling,
    **catalogue.pictures(),
    **{f"assets/worlds/{number}.jpg": partial(world, paint) for number, paint in enumerate(backdrops.WORLDS, 1)},
    "assets/ui/logo.png": logo.wordmark,
    "assets/ui/icon.png": partial(logo.icon, 256),
    "assets/ui/symbols.png": partial(sheet.build, symbols.overlay),
    "assets/ui/star.png": sprites.star,
    "assets/ui/lock.png": sprites.lock,
    "assets/ui/glow.png": sprites.glow,
    "assets/ui/ring.png": sprites.ring,
    "assets/ui/spark.png": sprites.spark,
    "assets/ui/shard.png": sprites.shard,
    "assets/ui/dot.png": sprites.dot,
}


def bodies(shades: dict[str, tuple[str, str, str]]) -> dict[str, str]:
    return {name: body for name, (_, body, _) in shades.items()}


def save_picture(name: str) -> None:
    (save_jpeg if name.endswith(".jpg") else save_png)(name, PICTURES[name]())


def save_icons(name: str) -> None:
    images = [to_image(logo.icon(size)) for size in ICON_SIZES]
    images[0].save(target(name), sizes=[image.size for image in images], append_images=images[1:])


def save_diagram(name: str) -> None:
    diagram.layouts().save(target(name), optimize=True)


def main() -> None:
    jobs: dict[str, Callable[[str], None]] = {
        **dict.fromkeys(PICTURES, save_picture),
        **voyage.jobs(),
        **charms.jobs(),
        **pixel.jobs(),
        **rivals.jobs(),
        **expedition.jobs(),
        **interface.jobs(),
        **orchard_whole.jobs(),
        **deep_sea.jobs(),
        f"{OBSERVATORY}/skin.ron": partial(manifest.write, name="Observatory", colors=palette.TINTS, audio=True),
        f"{CONTRAST}/skin.ron": partial(manifest.write, name="High Contrast", colors=palette.FLAT),
        f"{ORCHARD}/skin.ron": partial(
            manifest.write, name="Orchard", colors=bodies(palette.FRUIT), more=orchard_whole.FIELDS
        ),
        "assets/ui/icon.ico": save_icons,
        "docs/images/sheet.png": save_diagram,
    }
    for name, save in jobs.items():
        if name.startswith(tuple(sys.argv[1:]) or ""):
            print(name, flush=True)
            save(name)


if __name__ == "__main__":
    main()
