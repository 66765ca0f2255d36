"""Write a skin's skin.ron."""

from output import target
from palette import NAMES

PIECES = ("orbs.png", "background.jpg", "cannon.png", "mount.png", "frame.png", "ceiling.png")
SOUNDS = ("fire", "bounce", "land", "pop", "drop", "swap", "ceiling", "danger", "win", "loss", "tick", "confirm")


def write(file: str, name: str, colors: dict[str, str], audio: bool = False) -> None:
    lines = ["version: 1,", f'name: "{name}",']
    lines += [f'{piece.split(".")[0]}: "{piece}",' for piece in PIECES]
    lines += ["colors: {", *(f'    {color}: "{colors[color]}",' for color in NAMES), "},"]
    if audio:
        lines += ["sounds: {", *(f'    {sound}: "{sound}.ogg",' for sound in SOUNDS), "},", 'music: "music.ogg",']
    target(file).write_text("(\n" + "".join(f"    {line}\n" for line in lines) + ")\n")
