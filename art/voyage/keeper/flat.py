"""Paint a pile of parts in flat colours and bold lines."""

import vector
from raster import Array, shrink
from voyage.keeper.outfits import CRIMSON, VELVET
from voyage.keeper.part import CELL, VIEW, Part, fill
from voyage.keeper.plumage import CREAM, INK, RUSSET, TAWNY, UMBER

BOLD = {
    TAWNY: "#E08A28",
    RUSSET: "#C06818",
    UMBER: "#000000",
    INK: "#000000",
    CREAM: "#FFFFFF",
    CRIMSON: "#EF0420",
    VELVET: "#0E4CFF",
}


def _part(index: int, part: Part) -> str:
    line = vector.stroke(part.outline, 7 if part.puff > 3 else 5) if part.lined else ""
    return (
        f'<clipPath id="c{index}"><path d="{part.outline}"/></clipPath><g transform="{part.transform}">'
        f'{line}{fill(part.outline, part.color)}<g clip-path="url(#c{index})">{part.marks}</g></g>'
    )


def paint(parts: list[Part]) -> Array:
    body = "".join(
        f'<g transform="{part.transform}">{vector.stroke(part.outline, width, color)}</g>'
        for width, color in ((17, "#FFFFFF"), (9, "#000000"))
        for part in parts
    )
    body += "".join(_part(index, part) for index, part in enumerate(parts))
    for soft, bold in BOLD.items():
        body = body.replace(soft, bold)
    # Shrunk to leave room in the cell for the white line around it.
    body = f'<g transform="translate(0 8) scale(.938)">{body}</g>'
    return shrink(vector.draw(body, CELL, CELL, 2, VIEW), CELL, CELL)
