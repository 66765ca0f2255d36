#!/usr/bin/env python3
"""Time every subcommand on a usual input and on one ten times the size, and list them from the slowest.

Usage: benches/commands.py PROGRAM [SEED]
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import inputs


def commands(folder: Path, program: str, scale: int) -> list[tuple[str, list[object]]]:
    """In an order in which each finds what it needs."""
    data, new, made = folder / "data", folder / "new", folder / "made"
    plain, wheels, many = (folder / f"{name}.ron" for name in ["plain", "wheels", "many"])
    shots = " ".join(str(step * 37 % 140 - 70) for step in range(20 * scale))

    def moves_of(*words: str) -> str:
        games = json.loads(subprocess.check_output([program, *words, "--bot", "casual", "--json"]))["games"]
        return str(max((game["moves"] for game in games), key=len))

    mod = shutil.copytree(inputs.ROOT / "examples/deep-sea", folder / "mod")
    shutil.copy(many, mod / "levels")
    made.mkdir()
    return [
        ("--version", []),
        ("check, a pack", [many]),
        ("check, a mod", [mod, "--data-dir", new]),
        ("charms", []),
        ("charms, rated", [mod / "levels/2-trench.ron", "--rate", "--games", 2 * scale]),
        ("simulate", [wheels, "--shots", shots]),
        ("solve, plain", [plain]),
        ("solve, wheels", [wheels, "--level", 1]),
        ("solve, steadily", [plain, "--steady"]),
        ("solve, a pack", [many]),
        ("hint, plain", [plain]),
        ("hint, wheels", [wheels]),
        ("rate, plain", [plain]),
        ("rate, wheels", [wheels, "--level", 1]),
        ("rate, casual", [wheels, "--level", 1, "--bot", "casual"]),
        ("expedition, moves", ["--moves", moves_of("expedition")]),
        ("expedition, bot", ["--bot", "casual", "--games", 10 * scale]),
        ("expedition, deal", ["--deal", 20 * scale]),
        ("endless, moves", ["--shots", moves_of("endless")]),
        ("endless, bot", ["--bot", "casual", "--games", 2 * scale]),
        ("duel", ["pip", "orrin", "--games", 2 * scale]),
        ("replay", [folder / "01.OrbfallReplay"]),
        ("inspect", [data / "saves/001.OrbfallSaved", "--thumbnail", made / "save.png", "--size", 100 * scale]),
        ("saves", ["--data-dir", data]),
        ("progress", ["--data-dir", data]),
        ("export", ["--output", made / "all.zip", "--data-dir", data]),
        ("import", [made / "all.zip", "--data-dir", new]),
        ("import, again", [made / "all.zip", "--data-dir", new]),
        ("skin new", [made / "skin"]),
        ("skin check", [folder / "sheet.png", "--data-dir", data]),
        ("language new", [made / "eo"]),
        ("language check", [inputs.ROOT / "assets/locales/de"]),
        ("bundle", [folder / "sheet.png", many, "--output", made / "bundle.zip", "--data-dir", data]),
        ("install", [made / "bundle.zip", "--data-dir", data]),
        ("install, a mod", [mod, "--data-dir", data]),
        ("mods", ["--data-dir", data]),
        ("uninstall", ["deep-sea", "--data-dir", data]),
        ("register", []),
        ("unregister", []),
    ]


def seconds_of(program: str, scale: int, seed: int) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home:
        inputs.make(Path(home), program, scale, seed)
        env, times = {"PATH": os.environ["PATH"], "HOME": home}, {}
        for name, arguments in commands(Path(home), program, scale):
            words, start = [program, *name.partition(",")[0].split(), *map(str, arguments)], time.perf_counter()
            done = subprocess.run(words, env=env, capture_output=True, text=True, check=False)
            times[name] = time.perf_counter() - start
            if done.returncode:
                sys.exit(f"{name} has failed: {done.stderr}")
        return times


def main() -> None:
    program, seed = str(Path(sys.argv[1]).resolve()), int(sys.argv[2]) if sys.argv[2:] else 2027
    usual, large = (seconds_of(program, scale, seed) for scale in [1, 10])
    print(f"{'Seconds':20} {'usual':>8} {'x 10':>8}")
    for name in sorted(large, key=lambda name: -large[name]):
        print(f"{name:20} {usual[name]:8.3f} {large[name]:8.3f}")


if __name__ == "__main__":
    main()
