"""Write a skin's skin.ron."""

from collections.abc import Sequence

from output import target
from palette import NAMES

PICTURES = ("orbs.png", "background.jpg", "cannon.png", "mount.png", "frame.png", "ceiling.png")
PIECE_PICTURES = ("pieces.png", "mirror.png", "bumper.png", "keeper.png")
SOUNDS = ("fire", "bounce", "land", "pop", "drop", "swap", "ceiling", "danger", "win", "loss", "tick", "confirm")
PIECE_SOUNDS = ("star", "blast", "prism", "stone", "release", "wheel", "swing", "glint", "spent")
VOYAGE_SOUNDS = ("medal", "tally", "closing", "cheer", "fret")
CHARM_SOUNDS = ("charm",)


def write(file: str, name: str, colors: dict[str, str], audio: bool = False, more: Sequence[str] = ()) -> None:
    lines = [f"version: {3 if audio else 2},", f'name: "{name}",']
    lines += [f'{picture.split(".")[0]}: "{picture}",' for picture in PICTURES + PIECE_PICTURES]
    lines += ["colors: {", *(f'    {color}: "{colors[color]}",' for color in NAMES), "},"]
    if audio:
        sounds = SOUNDS + PIECE_SOUNDS + VOYAGE_SOUNDS + CHARM_SOUNDS
        lines += ["sounds: {", *(f'    {sound}: "{sound}.ogg",' for sound in sounds), "},", 'music: "music.ogg",']
    lines += more
    target(file).write_text("(\n" + "".join(f"    {line}\n" for line in lines) + ")\n")
