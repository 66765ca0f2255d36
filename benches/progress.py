#!/usr/bin/env python3
"""Time `progress`, `export` and `import` on a well-used data folder, and on one ten times as large.

Usage: benches/progress.py PROGRAM
"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SAMPLES = Path(__file__).parent.parent / "tests/formats"


def fill(folder: Path, games: int, files: int) -> None:
    dice = random.Random(games)
    figures = "{Games: 1, Wins: 1, Seconds: 95, Shots: 14, Popped: 31, Dropped: 22, Feats(Bank): 2}"
    lines = "".join(f"{dice.getrandbits(64)}: {figures},\n" for _ in range(games))
    for name in ["saves", "replays", "levels"]:
        (folder / name).mkdir(parents=True)
    (folder / "profile.ron").write_text(f"(version: 3, progress: {{}}, games: {{\n{lines}}})")
    for number in range(files):
        for name, sample in [
            ("saves", "save-4.OrbfallSaved"),
            ("replays", "replay-2.OrbfallReplay"),
            ("levels", "pack-2.ron"),
        ]:
            spaces = b" " * number
            (folder / name / f"{number}-{sample}").write_bytes((SAMPLES / sample).read_bytes() + spaces)


def seconds(*words: object) -> str:
    start = time.perf_counter()
    subprocess.run([str(word) for word in words], check=True, stdout=subprocess.DEVNULL)
    return f"{time.perf_counter() - start:.2f} s"


def main() -> None:
    program = sys.argv[1]
    for games, files in [(2_000, 100), (20_000, 1_000)]:
        with tempfile.TemporaryDirectory() as home:
            old, new, archive = (Path(home) / name for name in ["old", "new", "all.zip"])
            fill(old, games, files)
            times = [
                "progress " + seconds(program, "progress", "--data-dir", old),
                "export " + seconds(program, "export", "--output", archive, "--data-dir", old),
                "import " + seconds(program, "import", archive, "--data-dir", new),
                "again " + seconds(program, "import", archive, "--data-dir", new),
            ]
            print(f"{games} games and {3 * files} files: {', '.join(times)}")


if __name__ == "__main__":
    main()
