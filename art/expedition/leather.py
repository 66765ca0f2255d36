"""What the apron and the satchel are made of."""

from vector import path

LEATHER, DARK_LEATHER = "#92502C", "#5C301C"


def stitches(data: str) -> str:
    return path(data, 'fill="none" stroke="#FFDCA0" stroke-width="1.4" stroke-dasharray="3 4" opacity=".85"')
