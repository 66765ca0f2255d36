#!/usr/bin/env python3
"""Print how the bots fare on each level of the Voyage, against the band for its job. More than three outside is a failure.

Usage: scripts/bands.py [PROGRAM], which is target/release/orbfall unless it is given.
"""

import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CASUAL_GAMES = 200
RANDOM_GAMES = 1000
SEEDS = 10
MOST_OUTSIDE = 3
CABINET = 7


@dataclass(frozen=True)
class Job:
    name: str
    casual_least: float
    casual_most: float
    random_under: float | None

    def holds(self, casual: float, random: float) -> bool:
        fits = self.casual_least <= casual <= self.casual_most
        return fits and (self.random_under is None or random < self.random_under)


LESSON = Job("lesson", 90, 100, None)
ORDINARY = Job("", 45, 85, 10)
RIDDLE = Job("riddle", 0, 25, 3)
FINALE = Job("finale", 20, 50, 3)
JOBS = {1: LESSON, 2: LESSON, 4: RIDDLE, 8: RIDDLE, 11: RIDDLE, 12: FINALE}


def ask(program: Path, *words: object) -> list[dict[str, Any]]:
    output = subprocess.run([program, *map(str, words), "--json"], check=True, stdout=subprocess.PIPE).stdout
    levels: list[dict[str, Any]] = json.loads(output)["levels"]
    return levels


def win_rates(program: Path, pack: Path, bot: str, games: int) -> list[float]:
    return [100 * level["wins"] / games for level in ask(program, "rate", pack, "--bot", bot, "--games", games)]


def seeds_solved(program: Path, pack: Path, number: int) -> int:
    results = (ask(program, "solve", pack, "--level", number, "--seed", seed)[0] for seed in range(1, SEEDS + 1))
    return sum(level["result"] == "solved" for level in results)


def main() -> int:
    program = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "target/release/orbfall"
    print("| Level | Name | Job | Casual wins | Its band | Random wins | Seeds solved |")
    print("|---|---|---|---|---|---|---|")
    outside = 0
    for world, pack in enumerate(sorted((ROOT / "levels/voyage").glob("*.ron")), 1):
        casuals = win_rates(program, pack, "casual", CASUAL_GAMES)
        randoms = win_rates(program, pack, "random", RANDOM_GAMES)
        for number, (level, casual, random) in enumerate(zip(ask(program, "check", pack), casuals, randoms), 1):
            job = RIDDLE if world == CABINET else JOBS.get(number, ORDINARY)
            solved = None if job is RIDDLE else seeds_solved(program, pack, number)
            is_inside = job.holds(casual, random) and (solved is None or solved >= SEEDS - 1)
            outside += not is_inside
            band = f"{job.casual_least}-{job.casual_most}%{'' if is_inside else ', OUTSIDE'}"
            seeds = "" if solved is None else f"{solved} of {SEEDS}"
            cells = [f"{world}-{number}", level["name"], job.name, f"{casual:.1f}%", band, f"{random:.1f}%", seeds]
            print(f"| {' | '.join(cells)} |", flush=True)
    print(f"\nLevels outside their bands: {outside}.")
    return int(outside > MOST_OUTSIDE)


if __name__ == "__main__":
    sys.exit(main())
