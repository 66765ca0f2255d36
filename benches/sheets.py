#!/usr/bin/env python3
"""Time how long the largest sheets take to read, from the file to every size of every orb.

Usage: benches/sheets.py PROGRAM
"""

import math
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

SIDE = 8192
CELL = 1024
COLORS = ["e12028", "fadc1e", "28b93c", "2350e6", "19c8cd", "af32d7", "eeeeee", "ff870a"]


def chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def sheet(height: int, background: bytes) -> bytes:
    """Rows of eight touching orbs."""
    lines = []
    for y in range(CELL):
        half = round(math.sqrt((CELL / 2) ** 2 - (y + 0.5 - CELL / 2) ** 2))
        gap = background * (CELL // 2 - half)
        lines.append(b"\0" + b"".join(gap + bytes.fromhex(color + "ff") * 2 * half + gap for color in COLORS))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", SIDE, height, 8, 6, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(b"".join(lines) * (height // CELL), 1))
    return b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND", b"")


def seconds_to_read(program: str, path: Path) -> float:
    start = time.perf_counter()
    subprocess.run([program, "skin", "check", path], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "sheet.png"
        for name, height, background in [
            ("A strip", CELL, bytes(4)),
            ("64 sprites", SIDE, bytes(4)),
            ("64 sprites on magenta", SIDE, b"\xff\0\xff\xff"),
        ]:
            path.write_bytes(sheet(height, background))
            seconds = statistics.median(seconds_to_read(sys.argv[1], path) for _ in range(3))
            print(f"{name}, {SIDE} x {height}: {seconds:.2f} s")


if __name__ == "__main__":
    main()
