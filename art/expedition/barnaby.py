"""Barnaby: a slim barn owl, who tinkers."""

from expedition.leather import DARK_LEATHER, LEATHER, stitches
from vector import circle, polar, stroke, through
from voyage.keeper.head import Breed, Discs, Eyes
from voyage.keeper.outfits import GILT, Outfit, nothing
from voyage.keeper.part import Part, feather, fill, moved, oval, paired
from voyage.keeper.plumage import Plumage
from voyage.keeper.poses import Pose

GOLDEN, GINGER, WHITE = "#F4BC5C", "#B86C28", "#FFFCF6"


def _heart(discs: Discs, nose: float) -> str:
    (right, right_width), (left, left_width) = discs
    east, west = right + right_width - 3, left - left_width + 3
    return (
        f"M{nose} -22C{nose + 8} -47 {east} -54 {east} -7C{east} 27 {nose + 22} 42 {nose} 57"
        f"C{nose - 22} 42 {west} 27 {west} -7C{west} -54 {nose - 8} -47 {nose} -22Z"
    )


def _cog(radius: float, teeth: int) -> str:
    corners = ((-0.3, 0.76), (-0.17, 1), (0.17, 1), (0.3, 0.76))
    rim = through(polar(0, 0, radius * r, (i + step) * 360 / teeth) for i in range(teeth) for step, r in corners)
    return f"{rim}Z{circle(0, 0, radius * 0.3)}"


def _goggles(pose: Pose) -> list[Part]:
    glint = stroke("M-9 1L1-9", 4, "#FFFFFF", 0.9) + stroke("M-4 6L7-5", 1.8, "#FFFFFF", 0.7)
    lens = [
        Part(oval(0, 3, 22, 21), DARK_LEATHER, 3),
        Part(circle(0, 0, 20.5), GILT, 3.5, finish="brass"),
        Part(circle(0, 0, 14), "#20B0B0", 4, fill(oval(3, 9, 12, 7), "#90F8E0") + glint, shadow=0.9),
    ]
    pair = [Part("M-9-4Q0-9 9-4V3Q0-2-9 3Z", GILT, 2, finish="brass"), *paired(moved(lens, "translate(26 0)"))]
    hop = 0.12 * max(pose.flutter, 0)
    return moved(pair, f"translate({13 * pose.turn} {-63 - 9 * pose.lift - hop}) rotate({-6 + 5 * pose.turn})")


def _strap(pose: Pose) -> list[Part]:
    cowlick = [Part(feather((0, 0), tip, 6, bend, 1), GOLDEN, 3) for tip, bend in (((-13, -33), 5), ((12, -39), -6))]
    band = "M-71-28Q-56-70 0-70Q56-70 71-28L73-15Q50-54 0-54Q-50-54-73-15Z"
    return [*moved(cowlick, f"translate({12 * pose.turn} -58) rotate({pose.droop * 0.6})"), Part(band, DARK_LEATHER, 3)]


def _apron(pose: Pose) -> list[Part]:
    bib = "M-33 163H33Q35 187 56 193Q56 220 42 233Q0 243-42 233Q-56 220-56 193Q-35 187-33 163Z"
    seam = stitches("M-28 168Q-31 191-51 197Q-50 218-39 228Q0 238 39 228Q50 218 51 197Q31 191 28 168")
    spanner = "M-3.5 8V-14C-12-17-12-29-4.5-32V-23H4.5V-32C12-29 12-17 3.5-14V8Z"
    watch = [
        Part("M-1.5 0H1.5V26H-1.5Z", GILT, 1, finish="brass"),
        Part(circle(0, 35, 13), GILT, 3, finish="brass"),
        Part(circle(0, 35, 8.5), WHITE, 2, stroke("M0 29V35L4 38", 1.8, DARK_LEATHER)),
    ]
    return [
        *paired([Part("M22 170L34 138L46 141L33 172Z", DARK_LEATHER, 3)]),
        Part(bib, LEATHER, 8, seam),
        Part(spanner, "#C4D4E8", 2, finish="glossy", transform="translate(-17 205) rotate(-14)"),
        Part("M-35 202H5V215Q5 227-15 227Q-35 227-35 215Z", "#B06C38", 3, stitches("M-32 206H2")),
        *moved(watch, f"translate(26 172) rotate({-4 - 9 * pose.turn - pose.flutter})"),
        *paired([Part(circle(27, 170, 4.5), GILT, 2, finish="brass")]),
    ]


def _wheel(pose: Pose) -> list[Part]:
    turn = 18 * pose.turn + pose.flutter
    return [
        Part(_cog(35, 9), GILT, 3, finish="brass", transform=f"translate(-72 {152 + 0.6 * pose.sink}) rotate({turn})")
    ]


BREED = Breed(
    Plumage(GOLDEN, "#D08C40", GINGER, "#FFE4A8", WHITE, "#8C7C80", WHITE, "#FFB890", "#F0B088", ""),
    Eyes("#4C2418", ("#2C1418", "#30161C", "#D08C48"), size=0.78, liner=1.5, lid_color="#F4DCC0"),
    skull="M0-63C46-63 74-42 74-6C74 32 40 60 0 60C-40 60-74 32-74-6C-74-42-46-63 0-63Z",
    tufts=(),
    mask=_heart,
    mask_color=WHITE,
    ruff=GINGER,
    brow_color="#D09858",
    brow_width=2.6,
    brow=((-9, -28), (14, -26), -3),
    girth=0.88,
)
OUTFIT = Outfit(nothing, _strap, back=_wheel, front=_apron, visor=_goggles)
