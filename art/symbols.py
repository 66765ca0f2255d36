"""One silhouette for each colour, about 100 units across and centred on the origin."""

from functools import cache

import vector
from raster import Array, over, rgba

SHAPES = {
    "red": "M0 46C-14 32-47 12-47-15C-47-43-12-49 0-23C12-49 47-43 47-15C47 12 14 32 0 46Z",
    "yellow": "".join(f"M-42 {y}c28-30 56 22 84-8v21c-28 30-56-22-84 8Z" for y in (-27, 14)),
    "green": "M0-50L47 32H-47Z",
    "blue": "M8-47A47 47 0 1 0 44 20A39 39 0 0 1 8-47Z",
    "teal": "M-13-46H13V-13H46V13H13V46H-13V13H-46V-13H-13Z",
    "purple": "M0-54L37 0L0 54L-37 0Z",
    "white": vector.circle(0, 0, 44) + vector.circle(0, 0, 26),
    "orange": "M17-54L-35 10H-6L-17 54L35-12H6Z",
}


@cache
def mask(name: str, samples: int, share: float, outline: float = 4) -> Array:
    """Coverage of a symbol that spans `share` of the cell."""
    half = 50 / share
    body = vector.path(SHAPES[name], f'fill-rule="evenodd" stroke="#000" stroke-width="{outline}"')
    return vector.mask(body, samples, samples, view=f"{-half} {-half} {2 * half} {2 * half}")


def overlay(name: str, samples: int, size: int) -> Array:
    share, outline = (0.5, 20) if size >= 32 else (0.56, 27)
    return over(rgba("#080C1C", mask(name, samples, share, outline)), rgba("#FFFFFF", mask(name, samples, share)))
