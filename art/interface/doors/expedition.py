"""The keeper sets out under the aurora, and a fox watches from behind the mountains."""

import numpy as np

import noise
from charms.shapes import fading, fill, mirrored, oval, ribbon, taper, twinkle
from expedition.icons import satchel
from expedition.leather import DARK_LEATHER, stitches
from interface.doors import stage
from interface.doors.stage import X, Y, away, haze, lay, mask, shine, sprite
from palette import TINTS
from raster import Array, bell, light, mix, over, ramp, rgba, shift, smooth
from vector import path, stroke, through
from voyage.keeper import body, head, painted
from voyage.keeper.outfits import ASTRONOMER
from voyage.keeper.part import Part, moved
from voyage.keeper.poses import Pose

# Each is a name, a place, a width, a turn and the colour of its glow.
CHARMS = (
    ("comet", -92, -134, 40, -8, "#70B8FF"),
    ("ember", -163, -50, 44, -14, "#FF9040"),
    ("lightning", -6, -50, 50, 10, "#E090FF"),
    ("sunbeam", 42, 2, 48, 12, "#FFD860"),
    ("dewdrop", -22, -122, 32, 14, "#70E0FF"),
)
FINDS = ((-150, 150, 16, "purple"), (-118, 160, 11, "teal"), (-42, 142, 9, "orange"))


def _keeper() -> Array:
    breed = head.Breed()
    pose = Pose("watch", turn=0.85, lift=0.45, flutter=-20)
    coat, breast, *toes = body.trunk(breed.plumage)
    raised, folded = body.wings(breed.plumage, Pose("watch", "out")), body.wings(breed.plumage, pose)
    strap = Part(
        "M44 146L56 156Q10 206-52 218L-56 203Q0 190 44 146Z", DARK_LEATHER, 3, stitches("M50 151Q5 198-54 210")
    )
    face = [*head.skull(breed, pose), *ASTRONOMER.hat(pose), *head.face(breed, pose)]
    return painted.paint(
        [
            *raised[: len(raised) // 2],
            coat,
            breast,
            *moved(toes[:3], "translate(22 -6) rotate(-38 27 236)"),
            *toes[3:],
            *folded[len(folded) // 2 :],
            strap,
            *moved(ASTRONOMER.neckwear(Pose("watch", flutter=62)), "scale(-1 1)"),
            *moved(face, "translate(4 105) rotate(-6 0 20) scale(.96)"),
        ]
    )


def _fox(picture: Array) -> Array:
    def placed(shape: str) -> Array:
        return mask(f'<g transform="translate(126 -34) rotate(-5)">{mirrored(shape)}</g>')

    outline = "M-1-38Q14-39 23-34Q36-62 58-76Q68-44 54-14L70 8L58 9L66 24L48 26Q62 60 74 110H-1Z"
    fox = placed(path(outline))
    picture = light(picture, "#50FFB0", 1.1 * haze(fox, 9) * smooth(50, -20, Y))
    picture = mix(picture, ramp(Y, [(-110, "#04141E"), (-10, "#04101C"), (50, "#0A4448")]), 0.96 * fox)
    fur = "M32-32Q41-52 54-63Q58-42 49-22ZM54 10Q30 8 14 18Q8 34 0 34V44Q14 42 24 30Q42 26 54 10Z"
    picture = light(picture, "#208078", 0.35 * haze(placed(path(fur)), 1))
    eyes = placed(path("M11 4Q16-9 41-14Q38 6 11 4Z"))
    picture = light(picture, "#FF6010", 3.2 * haze(eyes, 7))
    picture = mix(picture, ramp(haze(eyes, 2), [(0.4, "#FF8A10"), (1, "#FFF480")]), eyes)
    return mix(picture, "#180408", eyes * placed(path(oval(24, -4, 2.2, 8))))


def _ridge(picture: Array, seed: int, level: float, rough: float, top: str, foot: str) -> Array:
    crest = level + rough * (np.abs(noise.line(seed, X.shape[1], 420, 1.5)) - 1)
    below = Y - crest
    facets = smooth(-0.2, 0.5, noise.sample(noise.fractal(seed, 256, 256, 40, 1.8), X * 1.6 + below, Y * 0.7))
    color = light(ramp(below, [(0, top), (46, foot)]), "#40D8A8", 0.2 * facets * np.exp(-np.abs(below) / 14))
    return mix(picture, light(color, "#80FFD0", 0.5 * bell(below, 1)), smooth(-0.3, 0.3, below))


def _pine(x: float, y: float, height: float) -> str:
    tiers = ((1 - i / 7, 0.05 + 0.032 * i) for i in range(6))
    return "".join(
        path(f"M{x} {y - height * top}l{height * half} {height * 0.3}h{-2 * height * half}Z") for top, half in tiers
    )


def paint() -> Array:
    aurora = 1.25 * stage.backdrop("worlds/3.jpg", 420, 20, 640).clip(0, 0.8)
    hem = Y + 92 + 0.22 * X + 20 * np.sin(X / 44)
    curtain = smooth(7, -5, hem) * np.exp(np.minimum(hem, 0) / 42 + 0.3 * noise.line(7, X.shape[1], 60, 1.3))
    picture = light(aurora, "#14E090", 0.9 * bell(Y - 25, 70) + 0.75 * curtain + 0.08)
    picture = _fox(picture)
    picture = _ridge(picture, 3, 36, 14, "#083C48", "#1C9480")
    picture = _ridge(picture, 8, 68, 9, "#052C38", "#0C6060")
    picture = _ridge(picture, 5, 116, 9, "#03202C", "#063C44")
    road = stage.curve((-20, 150), (270, 122), (20, 84), (104, 60))
    road += stage.curve((106, 59), (150, 48), (112, 44), (128, 33))
    cobbles = "".join(path(oval(x, y, 0.075 * (y - 22), 0.026 * (y - 18))) for x, y in road[1:30:2] + road[30::5])
    picture = light(picture, "#FF9820", 1.1 * haze(mask(path(ribbon(road, (24, 12, 6, 3, 1)))), 3))
    picture = shine(picture, mask(cobbles), "#FFB020", 0.7)
    pines = "".join(_pine(*tree) for tree in ((188, 200, 128), (156, 206, 92), (126, 208, 62), (96, 206, 44)))
    picture = mix(picture, "#02121A", mask(pines))
    crag = "M-210 84Q-150 74-100 80Q-50 80-4 92L-12 104L4 122L-6 138L24 166L30 200H-210Z"
    rock = mask(path(crag))
    picture = over(picture, stage.draw(fading(crag, (0, 78), (0, 170), "#14584C", "#062830", "#020E16")))
    strata = stage.mist(4, 30, 2.5)
    picture = light(
        picture, "#40C890", 0.16 * rock * smooth(0, 0.5, strata - shift(strata, 0, -6)) * smooth(200, 80, Y)
    )
    picture = light(picture, "#B0FFB0", 0.9 * rock * (1 - haze(shift(rock, -3, 6), 1)))
    picture = light(picture, "#E8C040", 0.55 * rock * bell(np.hypot(X + 70, (Y - 90) * 4), 80))
    for x, y, radius, name in FINDS:
        picture = light(picture, TINTS[name], 0.5 * bell(np.hypot(X - x, (Y - y - radius) * 3), 3 * radius))
    picture = stage.orbs(picture, [(name, x, y, radius) for x, y, radius, name in FINDS], 0.5)
    tufts = (
        (-186, 86),
        (-158, 82),
        (-30, 88),
        (-14, 94),
        (-170, 168),
        (-128, 170),
        (-104, 174),
        (-52, 154),
        (-30, 152),
    )
    blades = "".join(
        taper((x + 2 * i, y), (x + 2 * i, y - 8), (x + 5 * i, y - 16 + 3 * abs(i)), 2.6, 0)
        for x, y in tufts
        for i in range(-2, 3)
    )
    picture = lay(picture, rgba("#0C5844", mask(blades)))
    picture = mix(picture, "#02100E", 0.8 * bell(np.hypot(X + 92, (Y - 87) * 6), 48))

    picture = light(picture, "#C8F060", 0.8 * bell(away(-84, 0), 80) * (1 - rock))
    swirl = stage.curve((-130, 44), (-235, -40), (-130, -170), (-40, -128))
    swirl += stage.curve((-38, -127), (10, -100), (-30, -50), (46, 6))
    picture = shine(
        picture, mask(stroke(through(swirl), 1.2, opacity=0.5) + stage.scatter(2, swirl, 130, 6)), "#FFC040"
    )
    picture = lay(picture, sprite(_keeper(), -88, 6, 172, 5), sprite(satchel(), -128, 50, 60, 12))
    for name, x, y, width, turn, color in CHARMS:
        charm = sprite(stage.baked(f"ui/charms/{name}.png"), x, y, width, turn)
        picture = over(light(picture, color, 3.4 * haze(charm[..., 3], 7)), charm)
    glints = ((15, -72, 10), (60, -14, 8), (-180, -70, 8), (-76, -150, 7), (-158, 8, 6), (22, 42, 5))
    sparks = "".join(twinkle(*glint) for glint in glints) + fill(oval(128, 33, 2, 2), "#FFFFFF")
    return stage.finish(shine(picture, mask(sparks), "#FFD870"))
