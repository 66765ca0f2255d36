"""The files that this package bakes, and the lines of Orchard's skin.ron that name them."""

import io
from collections.abc import Callable
from functools import partial

from orchard_whole import effects, worlds
from output import save_png, target, to_image
from raster import Array

FOLDER = "assets/skins/orchard"
WORLD_BYTES = 69_000
EFFECTS = {"spark": effects.blossom, "shard": effects.leaf, "guide": effects.seed, "danger": effects.bramble}
WORLDS = [f"voyage-{number}" for number in range(1, len(worlds.SEASONS) + 1)]
INTERFACE = {
    "night": "#170E08",
    "panel": "#25170D",
    "button": "#452B16",
    "focus": "#2C4618",
    "edge": "#7A5430",
    "accent": "#F2C45C",
    "accent_dim": "#94783A",
    "text": "#FFF6E4",
    "text_dim": "#E0CCA8",
    "text_faint": "#C2AE8A",
    "warning": "#FF9A84",
}
FIELDS = [
    'author: "The Orbfall project",',
    'license: "MIT OR Apache-2.0",',
    'font: "serif",',
    *(f'{part}: "{part}.png",' for part in EFFECTS),
    "interface: {",
    *(f'    {key}: "{code}",' for key, code in INTERFACE.items()),
    "},",
    "worlds: {",
    *(f'    "{world}": (background: "{world}.jpg"),' for world in WORLDS),
    "},",
]


def _save_effect(paint: Callable[[], Array], name: str) -> None:
    save_png(name, paint())


def _save_world(index: int, name: str) -> None:
    """Take the best JPEG quality that fits. Grain would cost more than these flat shapes do."""
    image = to_image(worlds.paint(index))
    for quality in range(94, 60, -1):
        file = io.BytesIO()
        image.save(file, "JPEG", quality=quality, optimize=True)
        if file.tell() <= WORLD_BYTES:
            target(name).write_bytes(file.getvalue())
            return
    raise ValueError(f"{name} does not fit its budget of {WORLD_BYTES} bytes")


def jobs() -> dict[str, Callable[[str], None]]:
    return {
        **{f"{FOLDER}/{part}.png": partial(_save_effect, paint) for part, paint in EFFECTS.items()},
        **{f"{FOLDER}/{world}.jpg": partial(_save_world, index) for index, world in enumerate(WORLDS)},
    }
