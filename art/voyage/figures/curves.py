"""Curves, as arrays of complex points."""

import numpy as np

from raster import Array, Value

STEPS = 120
T = np.linspace(0, 1, STEPS)
ARCH = np.abs(np.sin(np.pi * T))


def turn(degrees: float) -> complex:
    """Clockwise from the right."""
    return complex(np.exp(1j * np.radians(degrees)))


def even(points: Array, count: int = STEPS) -> Array:
    run = np.concatenate([[0], np.abs(np.diff(points)).cumsum()])
    return np.asarray(np.interp(np.linspace(0, run[-1], count), run, points))


def points(text: str) -> Array:
    return np.array(text.replace(",", " ").split(), float).view(complex)


def curve(text: str) -> Array:
    """A start, and then the three points of each cubic."""
    p, s = points(text), 1 - T
    cubics = (p[i : i + 4] for i in range(0, len(p) - 1, 3))
    return even(np.concatenate([a * s**3 + 3 * b * s * s * T + 3 * c * s * T * T + d * T**3 for a, b, c, d in cubics]))


def span(start: complex, end: complex, bow: float = 0) -> Array:
    return np.asarray(start + (end - start) * (T + 4j * bow * T * (1 - T)))


def arc(centre: complex, radius: Value, start: float = 0, end: float = 360) -> Array:
    return np.asarray(centre + radius * np.exp(1j * np.radians(start + (end - start) * T)))


def heading(spine: Array) -> Array:
    step = np.gradient(spine)
    return np.asarray(step / np.maximum(np.abs(step), 1e-9))


def beside(spine: Array, offset: Value) -> Array:
    return np.asarray(spine + 1j * heading(spine) * offset)


def loop(left: Array, right: Array) -> Array:
    return np.concatenate([left, right[::-1]])


def mirror(spine: Array) -> Array:
    return np.asarray(100 - spine.conj())


def volute(start: complex, end: complex, coil: float) -> Array:
    """A stalk that winds in to `end`, clockwise if `coil` is positive."""
    bends = np.exp(1j * coil * (0.22 * T + 0.78 * T**3.2) * 2 * np.pi).cumsum()
    return np.asarray(start + (bends - bends[0]) / (bends[-1] - bends[0]) * (end - start))
