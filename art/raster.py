"""Image arithmetic. Pictures are float arrays of sRGB in 0..1 with straight alpha."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]
Value = Array | float
Stops = list[tuple[float, str]]


def rgb(code: str) -> Array:
    return np.array(list(bytes.fromhex(code[1:])), np.float32) / 255


def grid(width: int, height: int, scale: int = 1) -> tuple[Array, Array]:
    """Sample centres in design pixels, at `scale` samples to the pixel."""
    xs, ys = ((np.arange(n * scale, dtype=np.float32) + 0.5) / scale for n in (width, height))
    x, y = np.meshgrid(xs, ys)
    return x, y


def unit_grid(size: int) -> tuple[Array, Array]:
    """Sample centres from -1 to 1, with y pointing down."""
    x, y = grid(size, size)
    return x * 2 / size - 1, y * 2 / size - 1


def smooth(start: Value, end: Value, value: Value) -> Array:
    t = np.clip((value - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def bell(value: Value, width: Value) -> Array:
    return np.asarray(np.exp(-np.minimum(np.square(value / width), 60)))


def ramp(value: Array, stops: Stops) -> Array:
    positions = [position for position, _ in stops]
    colors = np.array([rgb(code) for _, code in stops])
    return np.stack([np.interp(value, positions, c) for c in colors.T], -1).astype(np.float32)


def _color(color: Array | str) -> Array:
    return rgb(color) if isinstance(color, str) else color


def mix(base: Array, color: Array | str, amount: Value) -> Array:
    return np.asarray(base + (_color(color) - base) * np.clip(amount, 0, 1)[..., None])


def light(base: Array, color: Array | str, amount: Value) -> Array:
    """Add light that saturates softly instead of clipping."""
    return np.asarray(1 - (1 - base) * np.exp(-_color(color) * np.asarray(amount)[..., None]))


def rgba(color: Array | str, alpha: Array) -> Array:
    return np.dstack([np.broadcast_to(_color(color), (*alpha.shape, 3)), alpha]).astype(np.float32)


def over(base: Array, *layers: Array) -> Array:
    for top in layers:
        if base.shape[2] == 3:
            base = mix(base, top[..., :3], top[..., 3])
        else:
            alpha = top[..., 3] + base[..., 3] * (1 - top[..., 3])
            base = rgba(mix(base[..., :3], top[..., :3], top[..., 3] / np.maximum(alpha, 1e-6)), alpha)
    return base


def blur(plane: Array, sigma: float, sigma_y: float | None = None) -> Array:
    """Gaussian blur of one channel; sigmas are in samples."""
    sigma_y = sigma if sigma_y is None else sigma_y
    pad = int(3 * max(sigma, sigma_y)) + 1
    height, width = plane.shape
    # Multiples of 64 keep the transform off slow prime lengths.
    padded = np.pad(plane, [(pad, pad + -(n + 2 * pad) % 64) for n in plane.shape], "edge")
    fy, fx = np.fft.fftfreq(padded.shape[0])[:, None], np.fft.rfftfreq(padded.shape[1])
    kernel = np.exp(-2 * np.pi**2 * ((fx * sigma) ** 2 + (fy * sigma_y) ** 2)).astype(np.float32)
    return np.fft.irfft2(np.fft.rfft2(padded) * kernel)[pad : pad + height, pad : pad + width]


def shift(plane: Array, dx: float, dy: float) -> Array:
    pad = int(max(abs(dx), abs(dy))) + 1
    return np.roll(np.pad(plane, pad), (round(dy), round(dx)), (0, 1))[pad:-pad, pad:-pad]


def depth(mask: Array, reach: int) -> Array:
    """Euclidean distance from each sample in the mask to its edge, up to `reach` samples."""
    squared = np.where(mask > 0.5, reach**2, 0).astype(np.float32)
    for axis in (0, 1):
        source = squared.copy()
        for step in range(-reach, reach + 1):
            np.minimum(squared, np.roll(source, step, axis) + step * step, out=squared)
    return np.asarray(np.sqrt(squared))


def resize_plane(plane: Array, width: int, height: int, how: Image.Resampling = Image.Resampling.BICUBIC) -> Array:
    return np.asarray(Image.fromarray(plane.astype(np.float32)).resize((width, height), how))


def shrink(picture: Array, width: int, height: int) -> Array:
    """Resample premultiplied, so that hidden colour does not leak into edges."""
    how = Image.Resampling.HAMMING
    alpha = resize_plane(picture[..., 3], width, height, how)
    planes = [resize_plane(picture[..., c] * picture[..., 3], width, height, how) for c in range(3)]
    return np.asarray(np.clip(rgba(np.dstack(planes) / np.maximum(alpha, 1e-6)[..., None], alpha), 0, 1))
