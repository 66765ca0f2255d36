"""Put the keeper together, and lay its poses in a row."""

import numpy as np

from raster import Array
from voyage.keeper import body, flat, head, painted
from voyage.keeper.outfits import ASTRONOMER, GARDENER, Outfit
from voyage.keeper.part import Part, moved
from voyage.keeper.poses import POSES, Pose

SKINS = {
    "observatory": (ASTRONOMER, painted.paint),
    "orchard": (GARDENER, painted.paint),
    "contrast": (ASTRONOMER, flat.paint),
}


def _owl(outfit: Outfit, pose: Pose) -> list[Part]:
    neck = f"translate({5 * pose.turn} {105 + pose.sink}) rotate({pose.tilt} 0 20) scale(.96)"
    above = moved([*head.skull(pose), *outfit.hat(pose), *head.face(pose)], neck)
    neckwear = moved(outfit.neckwear(pose), f"translate(0 {2 + 0.6 * pose.sink})")
    if pose.wings == "cheeks":
        return [*body.trunk(), *neckwear, *above, *body.wings(pose)]
    if pose.mood == "cheer":
        return [*body.wings(pose), *body.trunk(), *neckwear, *above]
    return [*body.trunk(), *body.wings(pose), *neckwear, *above]


def strip(skin: str) -> Array:
    outfit, paint = SKINS[skin]
    return np.hstack([paint(_owl(outfit, pose)) for pose in POSES])
