#!/usr/bin/env python3
"""Time what it costs to try a shot, by the processor time of `rate --bot casual`.

Usage: benches/shots.py PROGRAM [EARLIER-PROGRAM]

With a second program, the two take turns, and must give the same results.
"""

import random
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import inputs

# Every release can read its levels.
RELEASE = "d77161f"
TURNING = ["5-orrery", "6-balance"]
STILL = ["1-first-light", "2-ember-belt", "3-glass-gardens", "4-hall-of-mirrors"]
RUNS = 3


def rated(program: str, packs: list[Path], games: int) -> tuple[float, list[bytes]]:
    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before, options = used(), ["--bot", "casual", "--games", str(games), "--json"]
    results = [subprocess.check_output([program, "rate", str(pack), *options]) for pack in packs]
    return used() - before, results


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        paths = {name: Path(home) / f"{name}.ron" for name in [*STILL, *TURNING, "large"]}
        for name in STILL + TURNING:
            stored = f"{RELEASE}:levels/voyage/{name}.ron"
            paths[name].write_bytes(subprocess.check_output(["git", "show", stored], cwd=inputs.ROOT))
        paths["large"].write_text(inputs.pack(random.Random(2027), 2, 600, has_wheels=True))
        for kind, names, games in [
            ("Voyage boards where nothing turns", STILL, 40),
            ("Voyage boards that turn", TURNING, 40),
            ("600 orbs with wheels", ["large"], 2),
        ]:
            packs = [paths[name] for name in names]
            rounds = [[rated(program, packs, games) for program in sys.argv[1:]] for _ in range(RUNS)]
            now, *earlier = (min(runs) for runs in zip(*rounds, strict=True))
            print(f"{kind}: {now[0]:.2f} s", *(f"against {it[0]:.2f} s, {it[0] / now[0]:.2f} x" for it in earlier))
            if any(it[1] != now[1] for it in earlier):
                sys.exit("The results differ.")


if __name__ == "__main__":
    main()
