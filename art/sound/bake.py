"""Synthesise, encode and check the observatory skin's sounds and the voyage's music.

Run `python3 art/sound/bake.py`; it needs numpy and vorbis-tools.
With names, such as `pop music voyage-3`, it bakes only those.
"""

import shutil
import sys
from pathlib import Path

import charm_effects
import checks
import effects
import music
import piece_effects
import vorbis
import voyage_effects
from voyage import worlds

SKIN = Path(__file__).resolve().parents[2] / "assets" / "skins" / "observatory"


def main() -> None:
    if not (shutil.which("oggenc") and shutil.which("oggdec")):
        raise SystemExit("oggenc and oggdec are needed: install vorbis-tools")
    SKIN.mkdir(parents=True, exist_ok=True)
    voices = effects.EFFECTS | piece_effects.EFFECTS | voyage_effects.EFFECTS | charm_effects.EFFECTS
    names = sys.argv[1:] or [*voices, "music", *worlds.NAMES]
    if unknown := set(names) - {*voices, "music", *worlds.NAMES}:
        raise SystemExit(f"no such sound: {', '.join(sorted(unknown))}")
    for name in (name for name in voices if name in names):
        sound, path = effects.render(*voices[name]), SKIN / f"{name}.ogg"
        vorbis.encode(sound, path, quality=7)
        print(checks.effect(path, len(sound)))
    if "music" in names:
        loop, path = music.render(), SKIN / "music.ogg"
        vorbis.encode(loop, path, quality=4)
        print(checks.music(path, len(loop)))
    for name, world in worlds.NAMES.items():
        if name in names:
            print(worlds.bake(world))


if __name__ == "__main__":
    main()
