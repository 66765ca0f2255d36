#!/usr/bin/env python3
"""Time hints in riddles: along the way to a win, and after random shots, where a hint must find how far to undo.

Usage: benches/hints.py PROGRAM
"""

import json
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

LEVELS = Path(__file__).parent.parent / "levels"
RIDDLES = [4, 8, 11]


def ask(program: str, command: str, pack: Path, level: int, shots: str) -> tuple[Any, float]:
    words = [program, command, str(pack), "--level", str(level), "--shots", shots, "--json"]
    start = time.perf_counter()
    answer = subprocess.run(words, check=True, capture_output=True).stdout
    return json.loads(answer), time.perf_counter() - start


def follow(program: str, pack: Path, level: int) -> tuple[bool, list[float]]:
    """Whether the hints win, and how long each took."""
    shots, times = "", []
    while (status := ask(program, "simulate", pack, level, shots)[0]["status"]) == "playing":
        hint, seconds = ask(program, "hint", pack, level, shots)
        times.append(seconds)
        if hint["verdict"] != "wins":
            break
        shots += " " + hint["shot"]
    return status == "won", times


def spread(times: list[float]) -> str:
    return f"a median of {statistics.median(times):.2f} s and at most {max(times):.2f} s, of {len(times)}"


def main() -> None:
    program, dice = sys.argv[1], random.Random(1)
    voyage = [(pack, level) for pack in sorted((LEVELS / "voyage").glob("*.ron")) for level in RIDDLES]
    banks = sorted((LEVELS / "daily").glob("*.ron"))
    daily = [(bank, level + 1) for bank in banks for level in range(bank.read_text().count("queue:"))]
    for name, riddles in [("Voyage", voyage), ("daily", daily)]:
        games = [follow(program, pack, level) for pack, level in riddles]
        times = [seconds for _, each in games for seconds in each]
        print(f"Hints win {sum(won for won, _ in games)} of {len(games)} {name} riddles, in {spread(times)}")
    hints = [
        ask(program, "hint", pack, level, " ".join(f"{dice.uniform(-40, 40):.1f}" for _ in range(count)))
        for pack, level in voyage
        for count in [1, 2]
    ]
    hopeless = [hint for hint, _ in hints if hint["verdict"] == "none"]
    told = sum(hint["undo"] is not None for hint in hopeless)
    print(f"After one or two random shots: {spread([seconds for _, seconds in hints])}")
    print(f"{len(hopeless)} of those find no win, and {told} of them say how far to undo")


if __name__ == "__main__":
    main()
