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


def owl(breed: head.Breed, outfit: Outfit, pose: Pose) -> list[Part]:
    neck = f"translate({5 * pose.turn} {105 + pose.sink}) rotate({pose.tilt} 0 20) scale(.96)"
    above = moved([*head.skull(breed, pose), *outfit.hat(pose), *head.face(breed, pose), *outfit.visor(pose)], neck)
    girth = f"scale({breed.girth} 1)"
    neckwear = moved(outfit.neckwear(pose), f"{girth} translate(0 {2 + 0.6 * pose.sink})")
    trunk = moved([*body.trunk(breed.plumage), *outfit.front(pose)], girth)
    wings = moved(body.wings(breed.plumage, pose), girth)
    if pose.wings == "cheeks":
        return [*outfit.back(pose), *trunk, *neckwear, *above, *wings]
    if pose.mood == "cheer":
        return [*outfit.back(pose), *wings, *trunk, *neckwear, *above]
    return [*outfit.back(pose), *trunk, *wings, *neckwear, *above]


def strip(skin: str) -> Array:
    outfit, paint = SKINS[skin]
    return np.hstack([paint(owl(head.Breed(), outfit, pose)) for pose in POSES])
