"""Inputs for the benchmarks, of a usual size and of ten times that. They are dealt afresh from a seed."""

import json
import math
import random
import shutil
import struct
import subprocess
import zlib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
COLORS = ["e12028", "fadc1e", "28b93c", "2350e6", "19c8cd", "af32d7", "eeeeee", "ff870a"]
NAMES = {"R": "red", "Y": "yellow", "G": "green", "B": "blue", "W": "white"}


def level(dice: random.Random, name: str, orbs: int, has_wheels: bool) -> str:
    """Rows of patchy colours. With wheels, a fifth of the orbs ride on those, under the rows."""
    wheels = max(1, orbs // 35) if has_wheels else 0
    in_rows = orbs - 7 * wheels
    columns = round(1.5 * math.sqrt(orbs))
    rows: list[str] = []
    while in_rows > 0:
        row = dice.choice("RYGBW")
        while len(row) < min(in_rows, columns - len(rows) % 2):
            row += row[-1] if dice.random() < 0.45 else dice.choice("RYGBW")
        rows.append(row.ljust(columns - len(rows) % 2, "."))
        in_rows -= len(row)
    width, abreast = 32 * columns, columns // 4
    spokes = [(32 * math.cos(turn * math.pi / 3), 32 * math.sin(turn * math.pi / 3)) for turn in range(6)]
    placed = []
    for wheel in range(wheels):
        x, y = (wheel % abreast + 0.5) * width / min(wheels, abreast), 28 * len(rows) + 90 + 125 * (wheel // abreast)
        placed.append(f'({x:.2f}, {y}, "wheel")')
        placed += [f'({x + dx:.3f}, {y + dy:.3f}, "{NAMES[dice.choice("RYGBW")]}")' for dx, dy in spokes]
    height = 28 * len(rows) + 125 * math.ceil(wheels / abreast) + max(300, width // 3)
    field = f"field: ({width}, {height}), radius: 16"
    return f'(name: "{name}", {field}, rows: {json.dumps(rows)}, orbs: [{", ".join(placed)}])'


def pack(dice: random.Random, levels: int, orbs: int, has_wheels: bool = False) -> str:
    each = (level(dice, f"Level {dice.getrandbits(24)}", orbs, has_wheels) for _ in range(levels))
    return f'(version: 2, name: "Pack {dice.getrandbits(24)}", levels: [\n' + ",\n".join(each) + "])"


def sheet(cell: int, frames: int) -> bytes:
    """A PNG with a row of eight orbs for each frame."""

    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    lines = []
    for y in range(cell):
        half = round(math.sqrt(max(0.0, (cell / 2 - 1) ** 2 - (y + 0.5 - cell / 2) ** 2)))
        gap = bytes(4) * (cell // 2 - half)
        lines.append(b"\0" + b"".join(gap + bytes.fromhex(color + "ff") * 2 * half + gap for color in COLORS))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 8 * cell, frames * cell, 8, 6, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(b"".join(lines) * frames)) + chunk(b"IEND", b"")


def data_folder(folder: Path, dice: random.Random, scale: int) -> None:
    """At a scale of 1, that of a player after a month."""
    for name in ["saves", "replays", "levels", "skins"]:
        (folder / name).mkdir(parents=True)
    figures = "{Games: 1, Wins: 1, Seconds: 95, Shots: 14, Popped: 31, Dropped: 22, Feats(Bank): 2}"
    games = "".join(f"{dice.getrandbits(64)}: {figures},\n" for _ in range(500 * scale))
    (folder / "profile.ron").write_text(f"(version: 3, progress: {{}}, games: {{\n{games}}})")
    for name, pattern in [("saves", "formats/*.OrbfallSaved"), ("replays", "campaign/*/*.OrbfallReplay")]:
        samples = sorted((ROOT / "tests").glob(pattern))
        for number in range(30 * scale):
            sample = dice.choice(samples)
            shutil.copy(sample, folder / name / f"{number + 1:03}{sample.suffix}")
    for number in range(10 * scale):
        (folder / f"levels/{number}.ron").write_text(pack(dice, 20, 60))
    for number in range(5 * scale):
        (folder / f"skins/{number}.png").write_bytes(sheet(64 + 2 * number, 4))
    for number in range(3 * scale):
        copy = shutil.copytree(ROOT / "examples/deep-sea", folder / f"mods/sea-{number}") / "mod.ron"
        copy.write_text(copy.read_text().replace('id: "deep-sea"', f'id: "sea-{number}"'))


def make(folder: Path, program: str, scale: int, seed: int) -> None:
    dice = random.Random(seed + scale)
    data_folder(folder / "data", dice, scale)
    (folder / "plain.ron").write_text(pack(dice, 1, 60 * scale))
    (folder / "wheels.ron").write_text(pack(dice, 20, 60 * scale, has_wheels=True))
    (folder / "many.ron").write_text(pack(dice, 20 * scale, 60))
    (folder / "sheet.png").write_bytes(sheet(2 * round(64 * math.sqrt(scale)), 8))
    (folder / "shots").write_text(str(20 * scale))
    solving = ["solve", str(folder / "plain.ron"), "--replays", str(folder)]
    subprocess.run([program, *solving], check=True, stdout=subprocess.DEVNULL)
