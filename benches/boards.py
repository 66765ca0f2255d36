"""Compares the frame rate of a match of four with that of a match of two, at 1280x800. Takes the game."""

import json
import statistics
import sys
import time

from stage import Stage, open_stage

SHOTS = 12
RUNS = 3

# Buttons of the Together screen.
ADD_COMPUTER = [(780, 590), (1050, 625)]
START = (240, 750)


def frames_a_second(stage: Stage, players: int) -> list[float]:
    """Samples of 250 ms from Mesa's overlay layer, while the person fires once a second against computers."""
    log = stage.home / "frames.csv"
    layer = {
        "VK_INSTANCE_LAYERS": "VK_LAYER_MESA_overlay",
        "VK_LAYER_MESA_OVERLAY_CONFIG": f"no_display,fps,fps_sampling_period=250,output_file={log}",
    }

    def rates() -> list[float]:
        header, *samples = [line.replace(" ", "").split(",") for line in log.read_text().splitlines()]
        return [float(sample[header.index("fps")]) for sample in samples]

    with stage.program(sys.argv[1], "--window", "1280x800", "--data-dir", stage.home / "data", **layer) as game:
        time.sleep(1)
        for key in ["Tab"] * 4 + ["Return"]:
            game.keys(key)
            time.sleep(0.3)
        for x, y in [*ADD_COMPUTER[: players - 2], START]:
            time.sleep(0.5)
            stage.tool("xdotool", "mousemove", "--window", game.window, x, y, "sleep", 0.1, "click", 1)
        time.sleep(3)
        before = len(rates())
        for shot in range(SHOTS):
            x = 100 + shot * 397 % 600
            stage.tool("xdotool", "mousemove", "--window", game.window, x, 60, "key", "space")
            time.sleep(1)
        samples = rates()[before:]
    save = stage.tool(sys.argv[1], "inspect", stage.home / "data/saves/autosave.OrbfallSaved", "--json")
    assert len(json.loads(save)["boards"]) == players, "the keys did not start that match"
    return samples


samples: dict[int, list[float]] = {2: [], 4: []}
for _ in range(RUNS):
    for players, taken in samples.items():
        with open_stage() as opened:
            taken += frames_a_second(opened, players)
two, four = (statistics.median(taken) for taken in samples.values())
print(f"A match at 1280x800: median {two:.0f} frames a second for two, {four:.0f} for four, or {four / two:.2f} x")
