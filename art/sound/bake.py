"""Synthesise, encode and check the observatory skin's sounds.

Run `python3 art/sound/bake.py`; it needs numpy and vorbis-tools.
"""

import shutil
from pathlib import Path

import checks
import effects
import music
import vorbis

SKIN = Path(__file__).resolve().parents[2] / "assets" / "skins" / "observatory"


def main() -> None:
    if not (shutil.which("oggenc") and shutil.which("oggdec")):
        raise SystemExit("oggenc and oggdec are needed: install vorbis-tools")
    SKIN.mkdir(parents=True, exist_ok=True)
    for name in effects.EFFECTS:
        sound, path = effects.render(name), SKIN / f"{name}.ogg"
        vorbis.encode(sound, path, quality=7)
        print(checks.effect(path, len(sound)))
    loop, path = music.render(), SKIN / "music.ogg"
    vorbis.encode(loop, path, quality=4)
    print(checks.music(path, len(loop)))


if __name__ == "__main__":
    main()
