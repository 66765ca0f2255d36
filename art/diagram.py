"""The picture of the sheet layouts on the modding page."""

from PIL import Image, ImageDraw, ImageFont

import glass
import sheet
from output import to_image
from palette import NAMES

LEFT = 84
ZOOM = 1.5
TEXT, BRASS, FAINT = "#DCE4F8", "#E8C070", "#8898C0"


def layouts() -> Image.Image:
    image = Image.new("RGB", (960, 560), "#0C142E")
    pen = ImageDraw.Draw(image)

    def label(x: float, y: float, text: str, color: str = TEXT, anchor: str = "lm", size: int = 15) -> None:
        pen.text((x, y), text, color, ImageFont.load_default(size), anchor)

    def row(top: int, size: int) -> None:
        for column, name in enumerate(NAMES):
            left = LEFT + column * size
            orb = to_image(sheet.cell(glass.orb, name, size))
            if name == NAMES[-1]:
                orb.putalpha(orb.getchannel("A").point([level * 3 // 4 for level in range(256)]))
            pen.rectangle((left, top, left + size, top + size), outline="#34446E")
            image.paste(orb, (left, top), orb)

    def heading(top: int, title: str, note: str) -> None:
        label(LEFT, top - 66, title, BRASS, size=22)
        label(LEFT, top - 42, note, FAINT)
        pen.rectangle((LEFT, top, LEFT + 672, top + 96), "#000000")
        for column, name in enumerate(NAMES):
            label(LEFT + column * 96 + 48, top - 13, name, anchor="mm")
        label(LEFT + 720, top + 110, "optional", FAINT, "mm")

    top = 96
    heading(top, "Mip sheet", "The classic sheet is 448 x 120 px. An eighth column makes it 512 px wide.")
    pen.rectangle((LEFT, top, LEFT + 448 * ZOOM, top + 120 * ZOOM), "#000000")
    for size, y in ((64, 0), (32, 64), (16, 96), (8, 112)):
        line = top + int(y * ZOOM)
        row(line, int(size * ZOOM))
        pen.line((LEFT - 9, line, LEFT, line), BRASS)
        label(LEFT - 13, line, f"y = {y}", anchor="rm")
        label(
            LEFT + max(8 * size * ZOOM, 192) + 10,
            line + size * ZOOM / 2 - (size == 8),
            f"{size} px",
            size=15 if size > 8 else 12,
        )
    pen.rectangle((LEFT - 1, top - 1, LEFT + 448 * ZOOM, top + 120 * ZOOM + 1), outline=BRASS)
    label(LEFT + 336, top + 198, "448 px", BRASS, "mm")

    top = 416
    heading(top, "Strip", "One row of seven or eight square cells of any size. The smaller sizes are generated.")
    row(top, 96)
    pen.rectangle((LEFT - 1, top - 1, LEFT + 672, top + 97), outline=BRASS)
    label(LEFT + 778, top + 48, "any size")
    return image
