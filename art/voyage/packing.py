"""Write pictures within a budget of bytes, because the program embeds them."""

import io

import numpy as np
from PIL import Image

from output import target, to_image
from raster import Array, blur

# One more entry is kept for clear pixels.
COLORS = 255
TRAINING_PIXELS = 40_000
# In 8-bit steps.
GRAIN = 0.9


def _nearest(pixels: Array, palette: Array) -> Array:
    lengths = (palette**2).sum(1)
    chunks = np.array_split(pixels, len(pixels) // 8192 + 1)
    return np.concatenate([(lengths - 2 * chunk @ palette.T).argmin(1) for chunk in chunks])


def _palette(pixels: Array) -> Array:
    """k-means++, which unlike a median cut keeps the few pixels of a highlight."""
    random = np.random.default_rng(0)
    pixels = random.permutation(pixels)[:TRAINING_PIXELS].astype(np.float64)
    palette = np.zeros((COLORS, 4))
    error = np.full(len(pixels), 4.0)
    for index in range(COLORS):
        palette[index] = random.choice(pixels, p=error / error.sum())
        error = np.minimum(error, ((pixels - palette[index]) ** 2).sum(1) + 1e-12)
    for _ in range(12):
        owners = _nearest(pixels, palette)
        for index in np.unique(owners):
            palette[index] = pixels[owners == index].mean(0)
    return palette


def _write(name: str, data: bytes, budget: int) -> None:
    if len(data) > budget:
        raise ValueError(f"{name} takes {len(data)} bytes, over its budget of {budget}")
    target(name).write_bytes(data)


def save_indexed(name: str, picture: Array, budget: int) -> None:
    picture = np.clip(picture, 0, 1)
    alpha = picture[..., 3]
    seen = alpha > 0.02
    # Weighting alpha keeps solid pixels from sharing an entry with the edge.
    pixels = np.dstack([picture[..., :3] * alpha[..., None], 2 * alpha])[seen]
    palette = _palette(pixels)
    indices = np.zeros(alpha.shape, np.uint8)
    indices[seen] = _nearest(pixels, palette) + 1
    opacity = palette[:, 3:] / 2
    entries = np.hstack([palette[:, :3] / opacity, np.where(opacity > 0.97, 1, opacity)])
    # Clear pixels take the edge's mean colour, so that bilinear sampling has no fringe.
    clear = [*picture[seen & (alpha < 0.9)][:, :3].mean(0), 0]
    image = Image.fromarray(indices)
    image.putpalette(np.round(np.clip(np.vstack([clear, entries]), 0, 1) * 255).astype(np.uint8).tobytes(), "RGBA")
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    _write(name, file.getvalue(), budget)


def save_exact(name: str, picture: Array, budget: int) -> None:
    """For a picture that has no more colours than a palette holds."""
    colors, indices = np.unique(np.asarray(to_image(picture)).view("<u4").ravel(), return_inverse=True)
    if len(colors) > COLORS + 1:
        raise ValueError(f"{name} has {len(colors)} colours")
    image = Image.fromarray(indices.reshape(picture.shape[:2]).astype(np.uint8))
    image.putpalette(colors.tobytes(), "RGBA")
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    _write(name, file.getvalue(), budget)


def save_photo(name: str, picture: Array, budget: int) -> None:
    """Take the best JPEG quality that fits."""
    grain = blur(np.random.default_rng(0).standard_normal(picture.shape[:2], np.float32), 0.6)
    image = to_image(picture + (grain / grain.std())[..., None] * GRAIN / 255)
    for quality in range(95, 70, -1):
        file = io.BytesIO()
        image.save(file, "JPEG", quality=quality, subsampling=0, optimize=True)
        if file.tell() <= budget:
            break
    _write(name, file.getvalue(), budget)
