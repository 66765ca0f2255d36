#!/usr/bin/env python3
"""Measure how late sound is through PulseAudio, whether it drops out under load, and how soon a late server is found.

Usage: benches/sound_delay.py PROGRAM
"""

import os
import re
import statistics
import sys
import time
from contextlib import ExitStack

from stage import Program, Stage, open_stage, until

SERVER = ["pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-native-protocol-unix", "-L", "module-null-sink"]
SECONDS = 30

# The music is never silent for a millisecond, so that much silence in a recording is a dropout.
GAP = re.compile(b"[^\0]\0{176,}")


def delay_ms(stage: Stage) -> float:
    """What waits in the stream and in the device, as the server tells it."""
    listed = stage.tool("pactl", "list", "sink-inputs").decode()
    return sum(int(usec) for usec in re.findall(r"(?:Buffer|Sink) Latency: (\d+) usec", listed)) / 1000


def listen(stage: Stage, game: Program, name: str) -> None:
    recording, delays, end = stage.home / "recording", [], time.monotonic() + SECONDS
    with stage.process("parec", "-d", "null.monitor", "--format=s16le", "--latency-msec=500", "--raw", recording):
        while time.monotonic() < end:
            game.keys("space", "sleep", "0.5", "key", "u")
            delays.append(delay_ms(stage))
    gaps = len(GAP.findall(recording.read_bytes()))
    spread = f"{min(delays):.0f} to {max(delays):.0f} ms late, median {statistics.median(delays):.0f}"
    print(f"{name}: {spread}, with {gaps} dropouts in {SECONDS} s of play", flush=True)


def main() -> None:
    with open_stage() as stage, ExitStack() as running:
        level = stage.home / "level.ron"
        rows = ", ".join(f'"{"B" * (row == 0)}{"R" * (16 - row % 2 - (row == 0))}"' for row in range(8))
        level.write_text(f'(version: 1, levels: [(name: "Block", radius: 16, seed: 2, rows: [{rows}])])')
        game = running.enter_context(stage.program(sys.argv[1], level, "--window", "1280x720"))
        time.sleep(5)
        running.enter_context(stage.process(*SERVER))
        started = time.monotonic()
        until(lambda: delay_ms(stage), pause=0.1)
        print(f"A sound server that starts 5 s after the game is found in {time.monotonic() - started:.1f} s")
        time.sleep(3)
        listen(stage, game, "Alone")
        for _ in range(os.cpu_count() or 1):
            running.enter_context(stage.process("sh", "-c", "while :; do :; done"))
        listen(stage, game, "With another program busy on every core")


if __name__ == "__main__":
    main()
