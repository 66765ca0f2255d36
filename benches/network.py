#!/usr/bin/env python3
"""Four copies of the game, each in its own network namespace, find each other and play matches over a bad network.

Each copy is the whole game without a window, played by a bot. A switch in this script joins the namespaces, delays
every frame and drops some. The copies must name the same winners, and agree on the checksum of every tick.
It needs Linux, `ip` and root, and touches no real network.
"""

import argparse
import fcntl
import json
import os
import random
import select
import struct
import subprocess
import sys
import time
from collections import deque
from contextlib import ExitStack
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any

COPIES = 4
TEST = "four_copies_agree_on_every_checksum"

# From linux/if_tun.h.
TUNSETIFF = 0x400454CA
IFF_TAP = 0x0002
IFF_NO_PI = 0x1000


def ip(*words: str) -> None:
    subprocess.run(["ip", *words], check=True)


class Switch:
    """Passes Ethernet frames between TAP devices, each `delay` seconds late unless it is lost."""

    def __init__(self, taps: list[int], delay: float, loss: float) -> None:
        self.taps, self.delay, self.loss = taps, delay, loss
        self.passed = self.dropped = 0
        self.stopped = Event()
        self.thread = Thread(target=self.run)
        self.thread.start()

    def stop(self) -> None:
        self.stopped.set()
        self.thread.join()

    def run(self) -> None:
        held: deque[tuple[float, int, bytes]] = deque()
        owners: dict[bytes, int] = {}
        while not self.stopped.is_set():
            wait = max(0.0, held[0][0] - time.monotonic()) if held else 0.1
            for tap in select.select(self.taps, [], [], wait)[0]:
                frame = os.read(tap, 65536)
                owners[frame[6:12]] = tap
                for to in [owners[frame[:6]]] if frame[:6] in owners else set(self.taps) - {tap}:
                    if random.random() < self.loss:
                        self.dropped += 1
                    else:
                        held.append((time.monotonic() + self.delay, to, frame))
            while held and held[0][0] <= time.monotonic():
                os.write(*held.popleft()[1:])
                self.passed += 1


def make_namespace(number: int, cleanup: ExitStack) -> tuple[str, int]:
    """Gives its name, and the far end of its one network device."""
    name = f"orbfall{os.getpid()}{number}"
    ip("netns", "add", name)
    cleanup.callback(ip, "netns", "delete", name)
    tap = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tap, TUNSETIFF, struct.pack("16sH22x", name.encode(), IFF_TAP | IFF_NO_PI))
    ip("link", "set", name, "netns", name)
    ip("-n", name, "address", "add", f"192.0.2.{number + 1}/24", "dev", name)
    for device in ("lo", name):
        ip("-n", name, "link", "set", device, "up")
    return name, tap


def build() -> str:
    command = ["cargo", "test", "--locked", "--lib", "--no-run", "--message-format", "json"]
    lines = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    return str(next(built for line in lines if (built := json.loads(line).get("executable"))))


def listen(number: int, copy: subprocess.Popen[str], reports: SimpleQueue[tuple[int, Any]]) -> None:
    """Passes on each line of JSON, and None when the copy has ended."""
    for line in copy.stdout or []:
        if line.startswith("{"):
            reports.put((number, json.loads(line)))
    reports.put((number, None))


def play(program: str, namespaces: list[str], matches: int, cleanup: ExitStack) -> tuple[list[Any], list[list[int]]]:
    """Gives each copy's results, and its checksums by tick."""
    reports: SimpleQueue[tuple[int, Any]] = SimpleQueue()
    for number, namespace in enumerate(namespaces):
        env = os.environ | {"ORBFALL_TRIAL_COPY": str(number), "ORBFALL_TRIAL_MATCHES": str(matches)}
        command = ["ip", "netns", "exec", namespace, program, TEST, "--nocapture"]
        copy = subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        cleanup.callback(copy.wait)
        cleanup.callback(copy.kill)
        Thread(target=listen, args=(number, copy, reports), daemon=True).start()
    results: list[Any] = [[] for _ in namespaces]
    checksums: list[list[int]] = [[] for _ in namespaces]
    while not all(checksums):
        number, report = reports.get()
        if report is None:
            sys.exit(f"Copy {number} ended early.")
        if "checksums" in report:
            checksums[number] = report["checksums"]
        else:
            results[number].append(report)
            if number == 0:
                print(f"Match {report['match']}: seat {report['winner']} wins in {report['rounds']} rounds", flush=True)
    return results, checksums


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=20)
    parser.add_argument("--delay", type=float, default=100, help="in milliseconds, each way")
    parser.add_argument("--loss", type=float, default=5, help="in percent, each way")
    parser.add_argument("--program", type=os.path.abspath, help="the library's test program, if it is built already")
    options = parser.parse_args()
    os.chdir(Path(__file__).resolve().parent.parent)
    os.environ["CARGO_MANIFEST_DIR"] = os.getcwd()
    program, start = options.program or build(), time.monotonic()
    with ExitStack() as cleanup:
        namespaces = [make_namespace(number, cleanup) for number in range(COPIES)]
        switch = Switch([tap for _, tap in namespaces], options.delay / 1000, options.loss / 100)
        cleanup.callback(switch.stop)
        results, checksums = play(program, [name for name, _ in namespaces], options.matches, cleanup)
        ticks = list(zip(*checksums, strict=False))
        differing = [tick for tick, sums in enumerate(ticks) if len(set(sums)) > 1]
        print(f"{len(results[0])} matches in {time.monotonic() - start:.0f} s")
        print(f"{switch.dropped} of {switch.passed + switch.dropped} frames dropped")
        print(f"{len(ticks) - len(differing)} of {len(ticks)} ticks have the same checksum on all {COPIES} copies")
        if differing or any(result != results[0] for result in results):
            sys.exit(f"The copies disagree. Ticks: {differing[:5]}. Results: {results}")


if __name__ == "__main__":
    main()
