"""Tuft: an eagle owl, who makes fireworks."""

from functools import partial

from vector import circle, star, stroke
from voyage.keeper.head import Breed, Eyes
from voyage.keeper.outfits import GILT, WOOL, Outfit, kerchief, nothing
from voyage.keeper.part import Part, feather, fill, moved
from voyage.keeper.plumage import Plumage
from voyage.keeper.poses import Pose

SLATE, CHARCOAL, RUST, AMBER, SCARLET = "#687494", "#343850", "#D86C30", "#F8B470", "#F03038"
STREAKS = "".join(
    fill(feather((x, y), (x * 1.04, y + 15), 2.4, 0, 1), CHARCOAL, 0.9)
    for x, y in ((-39, 190), (-26, 201), (-13, 211), (0, 218), (13, 211), (26, 201), (39, 190), (-28, 219), (28, 219))
)


def _rocket(pose: Pose) -> list[Part]:
    stripes = "".join(stroke(f"M-20 {y}l40-16", 8, SCARLET) for y in (-6, 12, 30))
    rocket = [
        Part("M-10 20H-4V130H-10Z", "#D8A060", 2),
        Part(feather((3, 26), (22, 52), 2.2, 6), WOOL, 1),
        Part("M-14-26H14V30Q0 35-14 30Z", WOOL, 6, stripes),
        Part("M0-58Q14-42 20-23Q0-16-20-23Q-14-42 0-58Z", GILT, 5, finish="brass"),
    ]
    # The fuse goes out when the game is lost.
    if pose.mood != "sad":
        spark = fill(star(24, 54, 10, 4.5, 7, 25), "#FFE860") + fill(circle(24, 54, 3.5), "#FFFFFF")
        rocket.append(Part(star(24, 54, 16, 7, 7), "#FF9820", marks=spark, finish="ink"))
    # Raised wings would hide it, so it hops above them.
    x, y, lean = {"up": (82, 68, 20), "out": (90, 92, 16)}.get(pose.wings, (90, 120 + pose.sink, 20))
    return moved(rocket, f"translate({x} {y}) rotate({lean})")


BREED = Breed(
    Plumage(SLATE, "#485070", CHARCOAL, "#A0ACC8", "#F09850", RUST, AMBER, "#F8D070", "#F8C058", STREAKS),
    Eyes("#FF8410", ("#FF9818", "#FFB028", "#FFE070"), size=0.94, liner=3, lid=(-14, -23), lid_color=AMBER),
    tufts=(((40, -19), 8, SLATE), ((43, -41), 10, RUST), ((29, -54), 12, SLATE)),
    mask_color=AMBER,
    ruff="#984024",
    brow_color="#FFF0DC",
    brow_width=6,
    brow=((-25, -20), (32, -40), -6),
    grins=True,
)
OUTFIT = Outfit(partial(kerchief, color=SCARLET), nothing, back=_rocket)
