"""The pieces in the order of their worlds, and their baking."""

from pathlib import Path

from voyage import (
    balance,
    cabinet,
    ember_belt,
    first_light,
    glass_gardens,
    hall_of_mirrors,
    joint,
    limits,
    orrery,
    perform,
)

FOLDER = Path(__file__).resolve().parents[3] / "assets" / "voyage"
SCORES = (
    first_light.PIECE,
    ember_belt.PIECE,
    glass_gardens.PIECE,
    hall_of_mirrors.PIECE,
    orrery.PIECE,
    balance.PIECE,
    cabinet.PIECE,
)
NAMES = {f"voyage-{world}": world for world in range(1, len(SCORES) + 1)}
QUALITY = 1  # most of the pieces outgrow their size limit at 2


def bake(world: int) -> str:
    FOLDER.mkdir(parents=True, exist_ok=True)
    piece, path = SCORES[world - 1], FOLDER / f"{world}.ogg"
    loop = perform.render(piece)
    joint.encode(loop, path, QUALITY)
    return limits.check(path, piece, len(loop))
