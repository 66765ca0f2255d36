"""Measures the real window beside Frozen Bubble and XBubble. Takes the game, the bare Bevy window, and any parts to run."""

import array
import json
import os
import shutil
import statistics
import struct
import sys
import time
from contextlib import AbstractContextManager
from functools import partial
from pathlib import Path
from typing import Any

from stage import Program, Stage, open_stage, until

GAME, BARE_BEVY = sys.argv[1:3]
ASSETS = Path(__file__).parent.parent / "assets"
SETTLING_SECONDS = 2.5


def orbfall(stage: Stage, *words: object, size: str = "640x480", **env: str) -> AbstractContextManager[Program]:
    return stage.program(GAME, "--window", size, "--data-dir", stage.home / "data", *words, **env)


def block_level(stage: Stage, columns: int, rows: int, letters: str) -> Path:
    """A solid block, in which a lone blue orb keeps the level from being won by one pop. The seed loads red."""
    lines = [(letters * columns)[: columns - row % 2] for row in range(rows)]
    quoted = ", ".join(f'"{line}"' for line in ["B" + lines[0][1:], *lines[1:]])
    path = stage.home / "level.ron"
    path.write_text(f'(version: 1, levels: [(name: "Block", radius: {256 / columns}, seed: 2, rows: [{quoted}])])')
    return path


def block_with_wheels(stage: Stage) -> Path:
    """The block of 124 red orbs, and under each side a wheel that turns 18 blue ones after every shot."""
    lines = ["B" + "R" * 15] + ["R" * (16 - row % 2) for row in range(1, 8)]
    cells = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if abs(a + b) <= 2]
    wheels = [
        f'({hub + 32 * a + 16 * b}, {345 + 27.71 * b:.2f}, "{"blue" if a or b else "wheel"}")'
        for hub in [100, 412]
        for a, b in cells
    ]
    path = stage.home / "level.ron"
    level = f'name: "Block", radius: 16, seed: 2, rows: {json.dumps(lines)}, orbs: [{", ".join(wheels)}]'
    path.write_text(f"(version: 2, levels: [({level})])")
    return path


def saved_board(stage: Stage) -> dict[str, Any]:
    return json.loads(stage.tool(GAME, "inspect", stage.home / "data/saves/autosave.OrbfallSaved", "--json"))["board"]


def peers(stage: Stage) -> None:
    starts = {
        "Frozen Bubble": lambda: stage.program("frozen-bubble", "--no-fullscreen", "--solo", "--direct"),
        "XBubble": lambda: stage.program("xbubble"),
        "Orbfall": lambda: orbfall(stage, "--level", 30),
        "Orbfall, resumed": lambda: orbfall(stage),
    }
    for name, start in starts.items():
        launches = []
        for _ in range(4):
            with start() as program:
                launches.append(program.launch_seconds)
        with start() as program:
            if name == "XBubble":
                program.keys("Return", "sleep", "1", "key", "Return")
            time.sleep(SETTLING_SECONDS)
            waiting, memory = program.cpu_percent(), program.memory_mib()
            program.minimise()
            launch = statistics.median([*launches, program.launch_seconds])
            print(f"{name}: launch {launch:.2f} s, CPU waiting {waiting:.2f}%,", end=" ")
            print(f"minimised {program.cpu_percent():.2f}%, memory {memory:.0f} MiB")


def pad(stage: Stage) -> None:
    pipe, library = stage.home / "pad", stage.home / "pipe_pad.so"
    stage.tool("cc", "-shared", "-fPIC", "-o", library, Path(__file__).with_name("pipe_pad.c"))
    os.mkfifo(pipe)
    plugged_in = {"LD_PRELOAD": str(library), "SDL_JOYSTICK_DEVICE": str(pipe)}
    with pipe.open("r+b", buffering=0) as events, orbfall(stage, "--level", 30, **plugged_in) as game:
        time.sleep(SETTLING_SECONDS)
        key_event, south_button = 1, 0x130
        for is_down in [1, 0]:
            events.write(struct.pack("llHHi", 0, 0, key_event, south_button, is_down) + bytes(struct.calcsize("llHHi")))
            time.sleep(0.2)
        until(lambda: saved_board(stage)["shots"] == 1)
        time.sleep(2 * SETTLING_SECONDS)
        waiting = game.cpu_percent()
        game.minimise()
        print(f"With a pad that has fired once: CPU waiting {waiting:.2f}%, minimised {game.cpu_percent():.2f}%")


def frames(stage: Stage) -> None:
    log = stage.home / "frames.csv"
    layer = {
        "VK_INSTANCE_LAYERS": "VK_LAYER_MESA_overlay",
        "VK_LAYER_MESA_OVERLAY_CONFIG": f"no_display,fps,fps_sampling_period=250,output_file={log}",
    }

    def rates() -> list[float]:
        header, *samples = [line.split(",") for line in log.read_text().splitlines() or [""]]
        return [float(sample[[name.strip() for name in header].index("fps")]) for sample in samples]

    for size in ["640x480", "1280x720"]:
        with orbfall(stage, block_with_wheels(stage), size=size, **layer) as game:
            time.sleep(SETTLING_SECONDS)
            pops = []
            for _ in range(5):
                before = len(rates())
                game.keys("space")
                time.sleep(2)
                # The first sample holds the sleep before the shot, and the last the sleep after it.
                pops += rates()[before + 1 : -1]
                assert len(saved_board(stage)["orbs"]) == 39, "the block did not pop"
                game.keys("u")
                time.sleep(0.6)
            print(f"A pop of 124 orbs, with 36 turning, at {size}: median {statistics.median(pops):.0f} frames a second, least {min(pops):.0f}")
    with stage.program(BARE_BEVY, **layer):
        time.sleep(11)
        print(f"Bare Bevy at 1280x720: median {statistics.median(rates()[4:]):.0f} frames a second")


def suspend(stage: Stage) -> None:
    autosave = stage.home / "data/saves/autosave.OrbfallSaved"
    for columns, rows, rounds in [(10, 6, 20), (32, 19, 20), (90, 55, 20)]:
        with stage.program(BARE_BEVY) as other, orbfall(stage, block_level(stage, columns, rows, "RYGW")) as game:
            # A stopped program keeps its window, to take the focus, and leaves the cores alone.
            stage.tool("kill", "-STOP", other.pid)
            times = []
            for done in range(rounds):
                game.focus()
                time.sleep(0.25)
                # A game that has not changed is not saved again, so it is resumed and its aim is moved.
                if done:
                    game.keys("Escape")
                time.sleep(SETTLING_SECONDS)
                game.keys(["Left", "Right"][done % 2])
                time.sleep(0.4)
                before, start = autosave.stat().st_mtime_ns, time.monotonic()
                stage.tool("xdotool", "windowfocus", other.window)
                until(lambda: autosave.stat().st_mtime_ns != before, pause=0.001)
                times.append(1000 * (time.monotonic() - start))
            stage.tool("kill", "-CONT", other.pid)
            times.sort()
            print(f"Focus lost to saved, {columns * rows - rows // 2} orbs: median {statistics.median(times):.0f} ms,", end=" ")
            print(f"99th percentile of {rounds}: {times[(99 * rounds - 1) // 100]:.0f} ms")


def sound(stage: Stage) -> None:
    (stage.home / ".asoundrc").write_text("pcm.!default { type pulse }\n")
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-native-protocol-unix", "-L", "module-null-sink"]

    def peak(seconds: float) -> float:
        recording = stage.tool("timeout", seconds, "parec", "-d", "null.monitor", "--format=s16le", "--latency-msec=30")
        samples = array.array("h", recording[: len(recording) // 2 * 2])
        return max(map(abs, samples)) / 32768

    with stage.process(*server):
        until(lambda: stage.tool("pactl", "info"))
        (stage.home / "data").mkdir(exist_ok=True)
        (stage.home / "data/settings.ron").write_text("(music_volume: 100, effects_volume: 100)")
        with orbfall(stage, block_level(stage, 16, 8, "R")) as game:
            time.sleep(SETTLING_SECONDS)
            music = peak(3)
            game.keys("space")
            pop = peak(3)
            game.minimise()
            silence, cpu = peak(2), game.cpu_percent()
            game.focus()
            print(f"Peaks at full volume: music {music:.2f}, a big pop {pop:.2f}, minimised {silence}, resumed {peak(3):.2f}")
            print(f"CPU with a sound device: playing music {game.cpu_percent(3):.2f}%, minimised {cpu:.2f}%")
            stage.tool("pactl", "exit")
            time.sleep(2)
            cpu = game.cpu_percent(3)
            with stage.process(*server):
                time.sleep(6)
                print(f"With the sound server gone: CPU {cpu:.2f}%. Once it is back, the music peaks at {peak(3):.2f}")


def answers(stage: Stage) -> None:
    sheet = stage.home / "sheet.png"
    shutil.copy(ASSETS / "skins/orchard/orbs.png", sheet)
    for level in [30, 100]:
        with orbfall(stage, "--level", level, "--skin", sheet) as game:
            time.sleep(SETTLING_SECONDS)
            print(f"A hint in level {level}: {game.seconds_to_change(lambda: game.keys('h')):.2f} s")
    for pack, level in [("2-ember-belt", 4), ("3-glass-gardens", 12), ("5-orrery", 12), ("6-balance", 4)]:
        with orbfall(stage, ASSETS.parent / f"levels/voyage/{pack}.ron", "--level", level, "--skin", sheet) as game:
            time.sleep(SETTLING_SECONDS)
            print(f"A hint in {pack} {level}: {game.seconds_to_change(lambda: game.keys('h')):.2f} s")
    with orbfall(stage) as game:
        times = []
        for skin in ["contrast", "orchard"] * 5:
            time.sleep(1)
            times.append(game.seconds_to_change(partial(shutil.copy, ASSETS / "skins" / skin / "orbs.png", sheet)))
        print(f"A saved sheet to the picture, while paused: at most {max(times):.2f} s of {len(times)}")


def undo(stage: Stage) -> None:
    block, clicks = block_level(stage, 90, 55, "RYGW"), 0
    for shots in [12, 200]:
        with orbfall(stage, block) as game:
            game.keys("Escape") if clicks else time.sleep(SETTLING_SECONDS)
            while not clicks or saved_board(stage)["shots"] < shots:
                for clicks in range(clicks + 1, clicks + 7):
                    place = ["--window", game.window, 60 + clicks * 37 % 360, 100]
                    stage.tool("xdotool", "mousemove", *place, "click", 1, "sleep", 0.15)
            times = []
            for _ in range(4):
                time.sleep(SETTLING_SECONDS)
                times.append(game.seconds_to_change(lambda: game.keys("u")))
        with orbfall(stage) as game:
            print(f"After {shots} shots on 4,923 orbs: undo at most {max(times):.2f} s, resume {game.launch_seconds:.2f} s")


def lists(stage: Stage) -> None:
    data = stage.home / "data"
    with orbfall(stage, "--level", 30):
        save = until(lambda: next(data.glob("saves/autosave.OrbfallSaved"), None))
    samples = {
        "saves": save,
        "replays": ASSETS.parent / "tests/campaign/5/20.OrbfallReplay",
        "levels": ASSETS.parent / "levels/5-spiral-arm.ron",
    }
    for folder, sample in samples.items():
        (data / folder).mkdir(exist_ok=True)
        for number in range(1, 2001):
            shutil.copy(sample, data / folder / f"{number:04}{sample.suffix}")
    # The keys that lead from the main menu's first button to the one that opens each.
    more = ["shift+Tab", "Return"]
    logbook = [*more, "Tab", "Tab"]
    for name, keys in [("Saved games", logbook), ("Replays", [*logbook, "Return", "Tab"]), ("The level map", more)]:
        save.unlink(missing_ok=True)
        with orbfall(stage) as game:
            for key in keys:
                game.keys(key)
                time.sleep(0.4)
            time.sleep(8)
            before = game.memory_mib()
            opening = game.seconds_to_settle(lambda: game.keys("Return"))
            key = game.seconds_to_settle(lambda: game.keys("Down"))
            print(f"{name} with 2,000 files: {opening:.2f} s to open, {key:.2f} s a key, {game.memory_mib() - before:.0f} MiB more")


def memory(stage: Stage) -> None:
    sheet, block = stage.home / "sheet.png", block_level(stage, 16, 16, "RRYYGGWW")
    shutil.copy(ASSETS / "skins/orchard/orbs.png", sheet)
    with orbfall(stage, block, "--skin", sheet, size="240x320") as game:

        def shoot(_: int) -> None:
            """The block hangs just above the cannon, so a flight is two ticks long. Undo keeps the game going."""
            stage.tool("xdotool", "key", "space", "sleep", 0.06, "key", "u")

        def change_level(done: int) -> None:
            pack = sorted((ASSETS.parent / "levels").glob("*.ron"))[done % 5]
            stage.tool(GAME, pack, "--level", done // 5 % 20 + 1, "--data-dir", stage.home / "data")

        def reload(_: int) -> None:
            shutil.copy(ASSETS / "skins/orchard/orbs.png", sheet)
            time.sleep(0.2)

        time.sleep(SETTLING_SECONDS)
        for name, act, count in [("shots", shoot, 10_000), ("level changes", change_level, 500), ("skin reloads", reload, 200)]:
            readings = []
            for done in range(1, count + 1):
                act(done)
                if done % (count // 5) == 0:
                    readings.append(f"{game.memory_mib():.0f}")
            print(f"MiB after each fifth of {count} {name}: {', '.join(readings)}")


for part in [peers, pad, frames, suspend, answers, undo, sound, lists, memory]:
    if part.__name__ in sys.argv[3:] or len(sys.argv) == 3:
        with open_stage() as opened:
            part(opened)
