"""Write baked files, at paths relative to the repository."""

from pathlib import Path

import numpy as np
from PIL import Image

from raster import Array

ROOT = Path(__file__).resolve().parent.parent
BLEED_PX = 12
# In 8-bit steps; it keeps dark gradients from banding.
GRAIN = 1.1


def target(name: str) -> Path:
    file = ROOT / name
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def to_image(picture: Array) -> Image.Image:
    return Image.fromarray(np.round(np.clip(picture, 0, 1) * 255).astype(np.uint8))


def bleed(picture: Array) -> Array:
    """Spread edge colours into clear pixels, so that bilinear sampling has no dark fringe."""
    known = picture[..., 3:] >= 0.5 / 255
    color = picture[..., :3] * known
    for _ in range(BLEED_PX):
        padded = np.pad(np.dstack([color, known]), ((1, 1), (1, 1), (0, 0)))
        near = padded[:-2, 1:-1] + padded[2:, 1:-1] + padded[1:-1, :-2] + padded[1:-1, 2:]
        color = np.where(known, color, near[..., :3] / np.maximum(near[..., 3:], 1))
        known = known | (near[..., 3:] > 0)
    return np.dstack([np.where(known, color, color[known[..., 0]].mean(0)), picture[..., 3]])


def save_png(name: str, picture: Array) -> None:
    to_image(bleed(picture) if picture.shape[2] == 4 else picture).save(target(name), compress_level=9)


def save_jpeg(name: str, picture: Array) -> None:
    dither = np.random.default_rng(0).standard_normal((*picture.shape[:2], 1), np.float32) * GRAIN / 255
    if np.ptp(picture, (0, 1)).any():
        picture = picture + dither
    to_image(picture).save(target(name), quality=92, subsampling=0, optimize=True)
