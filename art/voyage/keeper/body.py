"""The owl below the neck."""

from vector import Point, stroke
from voyage.keeper.part import Part, feather, fill, paired
from voyage.keeper.plumage import Plumage, down, scallops
from voyage.keeper.poses import Pose

# For each way to hold a wing: its root, how far its feathers bow, and their tips, the leading one first.
WINGS: dict[str, tuple[Point, float, list[Point]]] = {
    "folded": ((54, 148), -11, [(81, 210), (74, 224), (63, 231)]),
    "limp": ((56, 166), -8, [(90, 238), (80, 249), (67, 246)]),
    "cheeks": ((58, 206), 11, [(31, 142), (45, 131), (61, 129), (74, 138)]),
    "out": ((46, 176), 7, [(117, 112), (123, 135), (121, 159), (109, 180), (91, 193)]),
    "up": ((48, 170), 15, [(101, 48), (117, 68), (121, 96), (116, 125), (102, 150)]),
}


def trunk(plumage: Plumage) -> list[Part]:
    toes = [
        Part(feather((27 + 3 * i, 236), (28 + 14 * i, 255.5), 7, -3 * i), plumage.toes, 3.5, finish="glossy")
        for i in (-1, 1, 0)
    ]
    return [
        Part(
            "M0 116C46 116 72 150 72 190C72 228 44 247 0 247C-44 247-72 228-72 190C-72 150-46 116 0 116Z",
            plumage.coat,
            24,
            texture=scallops(160, 9, 15, plumage.shade, plumage.sheen, 0.4),
        ),
        Part(
            "M0 140C32 140 51 165 51 195C51 208 47 218 41 225L40 220Q36 232 25 237L25 232Q18 241 8 242L6 238L0 244"
            "L-6 238L-8 242Q-18 241-25 232L-25 237Q-36 232-40 220L-41 225C-47 218-51 208-51 195C-51 165-32 140 0 140Z",
            plumage.breast,
            20,
            marks=plumage.flecks,
            texture=down(0, 120, 40, 120, 700, plumage.sheen, 0.22),
            shadow=0.2,
            lined=False,
        ),
        *paired(toes),
    ]


def wings(plumage: Plumage, pose: Pose) -> list[Part]:
    root, bend, tips = WINGS[pose.wings]

    def towards(tip: Point, share: float) -> Point:
        """A point on a feather's bowed shaft."""
        dx, dy = tip[0] - root[0], tip[1] - root[1]
        bow = 4 * bend * share * (1 - share) / (dx * dx + dy * dy) ** 0.5
        return root[0] + dx * share - dy * bow, root[1] + dy * share + dx * bow

    parts = []
    for tip in tips[::-1] if bend > 0 else tips:
        bars = "".join(
            stroke(
                f"M{root[0] - r} {root[1]}a{r} {r} 0 1 0 {2 * r} 0a{r} {r} 0 1 0 {-2 * r} 0",
                width,
                plumage.bars,
                opacity,
            )
            for share, width, opacity in ((0.76, 4, 0.55), (0.98, 13, 0.9))
            for r in [share * abs(complex(*tip) - complex(*root))]
        )
        parts.append(Part(feather(root, tip, 12, bend, 0.25), plumage.quills, 5, texture=bars, shadow=0.35))
    coverts = [towards(tip, 0.62) for tip in tips]
    spots = "".join(fill(feather(towards(tip, 0.42), towards(tip, 0.53), 2.4), plumage.spots, 0.85) for tip in tips)
    outline = "".join(feather(root, tip, 12, bend * 0.45) for tip in coverts)
    parts.append(
        Part(outline, plumage.coat, 8, texture=down(*root, 0, 70, 260, plumage.shade, 0.14) + spots, shadow=0.4)
    )
    return paired(parts)
