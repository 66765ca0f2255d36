"""The Pixel skin's files. Its skin.ron is the worked example for modders."""

from collections.abc import Callable
from functools import partial

from output import target
from pixel import background, fittings, keeper, orbs, pieces
from pixel.canvas import PALETTE, RAMPS, save
from pixel.orbs import CELL, IDLE_FRAMES
from raster import Array

FOLDER = "assets/skins/pixel"
PICTURES: dict[str, Callable[[], Array]] = {
    "orbs": orbs.sheet,
    "pieces": pieces.strip,
    "mirror": pieces.mirror,
    "bumper": pieces.bumper,
    "keeper": keeper.strip,
    "background": background.paint,
    "cannon": fittings.cannon,
    "mount": fittings.mount,
    "frame": fittings.frame,
    "ceiling": fittings.ceiling,
    "spark": fittings.spark,
    "shard": fittings.shard,
    "guide": fittings.guide,
    "danger": fittings.danger,
}
INTERFACE = {
    "night": PALETTE["k"],
    "panel": PALETTE["n"],
    "button": PALETTE["m"],
    "focus": PALETTE["j"],
    "edge": PALETTE["M"],
    "accent": PALETTE["y"],
    "accent_dim": PALETTE["x"],
    "text": PALETTE["w"],
    "text_dim": "#C4CEE4",
    "text_faint": "#929EC0",
    "warning": PALETTE["R"],
}
MANIFEST = """\
// Pixel, a worked example. Copy this folder and paint over it: whatever you delete comes from the built-in skin.
(
    version: 2,
    name: "Pixel",
    author: "The Orbfall project",
    license: "MIT OR Apache-2.0",

    // Enlarge every picture with hard edges.
    pixel_art: true,

    // A built-in face: "serif" or "mono".
    font: "mono",

    // Each frame is (x, y, width, height), in pixels from the top left of its file. `frames` loop at `fps` frames a
    // second, and `pop` is played once as the orb pops. Here each colour has one row of the same picture.
    sprites: {{
{sprites}
    }},

    // A strip of square cells: star, stone, prism, nova, pin, wheel, wheel-left, pivot. The star is drawn over an orb.
    pieces: "pieces.png",

    // A square at each end of the mirror is its cap, and the rest is stretched. A bumper is one orb radius across.
    mirror: "mirror.png",
    bumper: "bumper.png",

    // Nine square cells: looking far left, left, up, right, far right; fretting; cheering, leaping; sad.
    keeper: "keeper.png",

    // Scaled to cover the window, and darkened behind the field.
    background: "background.png",

    // An orb is 16 pixels across, so a cannon of 48 x 48 and a mount of 48 x 24 have pixels of the same size.
    // The cannon points up and turns about its middle, where the loaded orb is drawn.
    cannon: "cannon.png",
    mount: "mount.png",

    // The outer quarter of the frame goes round the field. The orbs hang from the ceiling's lower edge.
    frame: "frame.png",
    ceiling: "ceiling.png",

    // White on transparent, for the game to tint: a spark, a splinter of a popped orb, one dot of the aim guide.
    spark: "spark.png",
    shard: "shard.png",
    guide: "guide.png",

    // One tile in its own colours, repeated along the danger line and drawn a third of an orb high.
    danger: "danger.png",

    // The tints of sparks, the aim guide, the lamp and a pad's light bar.
    colors: {{
{colors}
    }},

    // Menus and panels. Keep text at a contrast of 4.5:1 or better with what lies behind it.
    interface: {{
{interface}
    }},
)
"""


def _sprite(row: int, color: str) -> str:
    cells = [str((column * CELL, row * CELL, CELL, CELL)) for column in range(2 * IDLE_FRAMES)]
    return f"""\
        {color}: (
            file: "orbs.png",
            frames: [{", ".join(cells[:IDLE_FRAMES])}],
            pop: [{", ".join(cells[IDLE_FRAMES:])}],
            fps: 3,
        ),"""


def _entries(colors: dict[str, str]) -> str:
    return "\n".join(f'        {key}: "{code}",' for key, code in colors.items())


def _write_manifest(name: str) -> None:
    text = MANIFEST.format(
        sprites="\n".join(_sprite(row, color) for row, color in enumerate(RAMPS)),
        colors=_entries({color: PALETTE[ramp[2]] for color, ramp in RAMPS.items()}),
        interface=_entries(INTERFACE),
    )
    target(name).write_text(text)


def _save(paint: Callable[[], Array], name: str) -> None:
    save(name, paint())


def jobs() -> dict[str, Callable[[str], None]]:
    pictures = {f"{FOLDER}/{part}.png": partial(_save, paint) for part, paint in PICTURES.items()}
    return {**pictures, f"{FOLDER}/skin.ron": _write_manifest}
