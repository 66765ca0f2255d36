#!/usr/bin/env python3
"""Measure the Skins and Mods pages with many animated skins, installing many packs, and editing a very large pack.

Usage: benches/mods.py PROGRAM
"""

import struct
import subprocess
import sys
import time
import zipfile
from pathlib import Path

from stage import Program, Stage, open_stage, until

COLORS = ["000000", "e12028", "fadc1e", "28b93c", "2350e6", "19c8cd", "af32d7", "eeeeee", "ff870a"]
CELL = 256
FRAMES = 64


def packed(pixels: bytes) -> bytes:
    """GIF's LZW, for a palette of 16."""
    table = {bytes([index]): index for index in range(16)}
    word, codes, bits, length, width = b"", bytearray(), 16, 5, 5
    for index in range(len(pixels) + 1):
        longer = word + pixels[index : index + 1]
        if longer in table and longer != word:
            word = longer
            continue
        bits, length = bits | table[word] << length, length + width
        if len(table) + 2 < 4096:
            table[longer] = len(table) + 2
            width = min(12, max(width, (len(table) + 1).bit_length()))
        codes += (bits & (1 << length // 8 * 8) - 1).to_bytes(length // 8, "little")
        word, bits, length = longer[-1:], bits >> length // 8 * 8, length % 8
    codes += (bits | 17 << length).to_bytes(3, "little")
    blocks = (codes[start : start + 255] for start in range(0, len(codes), 255))
    return b"\4" + b"".join(bytes([len(block)]) + block for block in blocks) + b"\0"


def animated_strip() -> bytes:
    """Eight orbs that swell and shrink."""

    def frame(radius: int) -> bytes:
        halves = (int(max(0, radius**2 - (y - CELL // 2) ** 2) ** 0.5) for y in range(CELL))
        cells = ((bytes([color]) * 2 * half).center(CELL, b"\0") for half in halves for color in range(1, 9))
        place = b"," + struct.pack("<HHHHB", 0, 0, 8 * CELL, CELL, 0)
        return b"!\xf9\4\x09\5\0\0\0" + place + packed(b"".join(cells))

    header = b"GIF89a" + struct.pack("<HHBBB", 8 * CELL, CELL, 0xF3, 0, 0)
    palette = bytes.fromhex("".join(COLORS)).ljust(48, b"\0")
    return header + palette + (frame(120) + frame(110)) * (FRAMES // 2) + b";"


def peak_mib(game: Program) -> float:
    lines = Path(f"/proc/{game.pid}/status").read_text().splitlines()
    return int(next(line for line in lines if line.startswith("VmHWM")).split()[1]) / 1024


def press(game: Program, *keys: str) -> None:
    for key in keys:
        game.keys(key)
        time.sleep(0.5)


def pages(stage: Stage, program: str) -> None:
    data, sheet = stage.home / "pages", animated_strip()
    (data / "skins").mkdir(parents=True)
    for number in range(100):
        (data / f"skins/{number:03}.gif").write_bytes(sheet)
    for name, tabs in [("Skins", 5), ("Mods", 6)]:
        with stage.program(program, "--data-dir", data, "--window", "1100x700") as game:
            press(game, "shift+Tab", "Return", *["Tab"] * tabs)
            time.sleep(8)
            before = game.memory_mib()
            Path(f"/proc/{game.pid}/clear_refs").write_text("5")
            seconds = game.seconds_to_settle(lambda: game.keys("Return"))
            print(
                f"{name}, with 100 animated skins of {len(sheet) / 2**20:.1f} MiB: every preview is there in"
                f" {seconds:.2f} s, with at most {peak_mib(game) - before:.0f} MiB more"
            )


def timed(*words: object) -> float:
    start = time.perf_counter()
    subprocess.run([str(word) for word in words], check=True, capture_output=True)
    return time.perf_counter() - start


def installing(home: Path, program: str) -> None:
    for kind, pattern in [("different names", "{0}/{0}.ron"), ("one name", "{0}/pack.ron")]:
        for count in [200, 2000]:
            bundle = home / f"{kind} {count}.zip"
            with zipfile.ZipFile(bundle, "w") as archive:
                for number in range(count):
                    level = f'(name: "{number}", orbs: [(32, 32, "red")])'
                    archive.writestr(pattern.format(number), f"(version: 3, levels: [{level}])")
            seconds = timed(program, "install", bundle, "--data-dir", bundle.with_suffix(""))
            print(f"Installing {count} packs of {kind}: {seconds:.2f} s")


def editing(stage: Stage, program: str) -> None:
    data, pack = stage.home / "editing", stage.home / "large.ron"
    rows = ",".join(f'"{"RYGB"[row % 4] * (100 - row % 2)}"' for row in range(49))
    levels = (f'(name:"{number}",field:(1600,2000),radius:8,rows:[{rows}])' for number in range(770))
    pack.write_text(f"(version:3,levels:[{','.join(levels)}])")
    before = pack.read_bytes()
    with stage.program(program, "edit", pack, "--data-dir", data) as game:
        time.sleep(3)
        stage.tool("xdotool", "mousemove", "--window", game.window, 400, 400, "sleep", 0.5, "click", 1)
        draft = until(lambda: next(data.glob("drafts/[!.]*.ron"), None)).stat().st_size
        game.keys("ctrl+s")
        until(lambda: pack.read_bytes() != before, pause=0.1)
    sizes = [f"{size / 2**20:.1f} MiB" for size in [len(before), draft, pack.stat().st_size]]
    print("One orb painted in a pack of {}: a draft of {}, and a saved pack of {}".format(*sizes))


def main() -> None:
    program = str(Path(sys.argv[1]).resolve())
    with open_stage() as stage:
        installing(stage.home, program)
        pages(stage, program)
        editing(stage, program)


if __name__ == "__main__":
    main()
