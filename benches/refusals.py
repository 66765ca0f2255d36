"""Times the refusal of input past each limit, and the loading of input just within it, under a 1 GiB memory cap."""

import struct
import subprocess
import sys
import time
import zlib
from pathlib import Path
from tempfile import TemporaryDirectory

GAME = sys.argv[1]
MIB = 2**20
SAVE = (Path(__file__).parent.parent / "tests/formats/save-1.OrbfallSaved").read_bytes()
DEEP = b"[" * 2**19 + b"]" * 2**19


def png_header(side: int) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 6, 0, 0, 0)) + chunk(b"IDAT")


def save_with(tag: bytes, payload: bytes) -> bytes:
    """The first chunk of a tag is the one that is read."""
    start = SAVE.index(b"VERS")
    chunks = SAVE[start : start + 12] + tag + struct.pack("<I", len(payload)) + payload + SAVE[start + 12 : -12]
    return SAVE[:start] + chunks + b"CSUM" + struct.pack("<II", 4, zlib.crc32(chunks))


def native(orbs: int, levels: int = 1) -> bytes:
    return b"(version: 1, levels: [" + (b'(name: "", orbs: [' + b'(32, 32, "red"),' * orbs + b"]),") * levels + b"])"


CASES = [
    ("a level file of 4 MiB and a byte", "check", "a.txt", b" " * (4 * MIB + 1)),
    ("2,001 grid levels", "check", "a.txt", b"1 1 1 1 1 1 1 1\n\n" * 2001),
    ("4 MiB of native levels", "check", "a.ron", native(1, 110_000)),
    ("5,001 listed orbs", "check", "a.txt", b"ORB 32 32 0;" * 5001),
    ("4 MiB of orbs in one native level", "check", "a.ron", native(260_000)),
    ("4 MiB of levels of 5,000 orbs in one spot", "check", "a.ron", native(5000, 52)),
    ("a pack nested 500,000 deep", "check", "a.ron", b"(version: 1, levels: " + DEEP + b")"),
    ("a pack of 4 million brackets", "check", "a.ron", b"(" * (4 * MIB)),
    ("a replay of 4 MiB and a byte", "replay", "a.OrbfallReplay", b" " * (4 * MIB + 1)),
    ("a replay nested 500,000 deep", "replay", "a.OrbfallReplay", b"(version: 1, level: (other: " + DEEP + b"))"),
    ("a save of 16 MiB and a byte", "inspect", "a.OrbfallSaved", SAVE.ljust(16 * MIB + 1)),
    ("a save nested 500,000 deep", "inspect", "a.OrbfallSaved", save_with(b"LEVL", b"(other: " + DEEP + b")")),
    ("a save of 16 million brackets", "inspect", "a.OrbfallSaved", save_with(b"LEVL", b"(other: " + b"(" * 16_000_000)),
    ("an image of 32 MiB and a byte", "skin check", "a.png", png_header(8).ljust(32 * MIB + 1)),
    ("an image 8,193 px a side", "skin check", "a.png", png_header(8193)),
    ("a skin nested 500,000 deep", "skin check", "skin.ron", b"(colors: " + DEEP + b")"),
]

with TemporaryDirectory() as folder:
    for name, command, file, contents in CASES:
        Path(folder, file).write_bytes(contents)
        words = ["prlimit", f"--as={1024 * MIB}", Path(GAME).absolute(), *command.split(), file]
        start = time.monotonic()
        done = subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False, timeout=60)
        print(f"{name}: status {done.returncode} in {time.monotonic() - start:.2f} s. {done.stderr[:110].strip()}")
