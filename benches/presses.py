#!/usr/bin/env python3
"""Time each screen's opening and each kind of press, on a usual input and on one ten times the size.

The figure is the slowest of the 40 frames that follow, on the main thread and without drawing. Of several runs the best
counts, since the game's own background work takes turns with that thread on a small machine.
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
from pathlib import Path

import inputs

TEST = "every_kind_of_control_can_be_pressed"


def build() -> str:
    command = ["cargo", "test", "--release", "--locked", "--lib", "--no-run", "--message-format", "json"]
    lines = subprocess.check_output(command, cwd=inputs.ROOT, text=True).splitlines()
    return str(next(built for line in lines if (built := json.loads(line).get("executable"))))


def milliseconds(tests: str, folder: str, runs: int) -> dict[str, float]:
    best: dict[str, float] = {}
    for _ in range(runs):
        env = os.environ | {"ORBFALL_PRESSES": folder, "CARGO_MANIFEST_DIR": str(inputs.ROOT)}
        for line in subprocess.check_output([tests, TEST, "--nocapture"], env=env, text=True).splitlines():
            if line.startswith("{"):
                timed = json.loads(line)
                name = f"{timed['scene']}: {timed['press']}"
                best[name] = min(best.get(name, timed["ms"]), timed["ms"])
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=os.path.abspath)
    parser.add_argument("--tests", help="the library's test program in a release build, if it is built already")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--worst", type=int, default=15, help="how many to list")
    options = parser.parse_args()
    tests = options.tests or build()
    for scale, name in [(1, "Usual"), (10, "Ten times")]:
        with tempfile.TemporaryDirectory() as folder:
            inputs.make(Path(folder), options.program, scale, options.seed)
            times = milliseconds(tests, folder, options.runs)
        print(f"{name}: {len(times)} openings and presses, median {statistics.median(times.values()):.1f} ms")
        for press in sorted(times, key=lambda press: -times[press])[: options.worst]:
            print(f"{times[press]:8.1f} ms  {press}", flush=True)


if __name__ == "__main__":
    main()
