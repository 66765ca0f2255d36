"""The six heads, each a pile of parts from back to front."""

from collections.abc import Callable

from rivals.features import Eyes, Mood, gaze, mouth
from rivals.shapes import INK, blush, both, drawn, fluff, fur, nose
from vector import circle, polar, star, stroke, through, ticks
from voyage.keeper.part import Part, feather, fill, moved, oval, paired

CREAM = "#FFF8E8"
MUZZLE = "M0-12V0M-25 2Q-11 16 0 0Q11 16 25 2"


def _ears(ear: list[Part], x: float, y: float, droop: float) -> list[Part]:
    """A drooping ear folds back too, which keeps it inside the cell."""
    return paired(moved(ear, f"translate({x} {y}) rotate({droop}) scale({1 - max(droop, 0) / 170:.3f})"))


def _line(data: str) -> list[Part]:
    return [drawn(stroke(data, 6, INK))]


def pip(mood: Mood) -> list[Part]:
    upper, lower = "M-24-20C-4-72 40-98 64-88C76-50 68 8 0 30Z", "M-10 10C40 0 72 26 64 66C52 96 4 80-14 40Z"
    spot = fill(circle(42, -56, 15), "#FFF0A0") + fill(circle(42, -56, 8), "#8050A0")
    wings = [
        Part(lower, "#F078A8", 8, stroke(lower, 13, "#FFE8A0")),
        Part(
            upper, "#FF98C0", 8, stroke("M0 10L60-16M0 0L26-56", 2.5, "#D05890") + stroke(upper, 13, "#FFE8A0") + spot
        ),
    ]
    barbs = "".join(
        feather((4 + 3 * i, -20 - 9 * i), (4 + 4 * i + s, -34 - 9 * i), 5) for i in range(5) for s in (-18, 20)
    )
    plume = [
        Part(barbs + feather((14, -50), (23, -80), 6), "#FFD870", 3),
        drawn(stroke("M0 6Q2-30 19-66", 4, "#B87030")),
    ]
    return [
        *_ears(wings, 49, 22, 0.4 * mood.droop),
        *_ears(plume, 22, -44, 8 + 0.9 * mood.droop),
        Part(fluff(68, 74, 42, 13, 13), "#FFD0E4", 7, texture=fur("#C0A090")),
        Part(fluff(18, 83, 75, 22, 7), "#FFF2C8", 20, blush(58, 52), fur("#D0A060", 0.2), shadow=0.7),
        Part("".join(feather((0, -38), tip, 9) for tip in ((-22, -68), (0, -78), (22, -68))), "#FFB0D0", 5, shadow=0.3),
        *gaze(Eyes(39, 14, 1.04, "#9858C8", "#A05858", slant=-0.2, brow_width=4.5), mood),
        *mouth(mood, 57, 0.8, _line("M-18 4Q0 23 18 4")),
    ]


def nib(mood: Mood) -> list[Part]:
    inside = fill("M-10 10C-18-30 10-62 42-74C50-40 42-4 14 20Z", "#FF90B0")
    ribs = stroke("M2-8Q18-14 32-6M6-26Q22-32 38-24M16-44Q28-50 40-43", 3.5, "#D05888")
    ear = "M-28 14C-36-40 4-80 56-94Q64-70 62-52L49-44L61-36C58-6 44 22 14 36Z"
    wing = "M50 70Q92 56 112 24Q128 56 120 98Q104 88 94 114Q78 98 58 114Z"
    skull = both("M0,-56C44,-56 74,-34 80,2L95,8L84,20L94,36L82,42L86,62L72,66C62,98 30,112 0,112Z")
    locks = "".join(
        feather((x, -30), tip, 12, bend, 1)
        for x, tip, bend in ((-14, (-34, -80), 6), (-2, (-2, -104), -9), (10, (34, -90), -8))
    )
    nostrils = fill(oval(-7, 51, 3.5, 5) + oval(7, 51, 3.5, 5), "#802050")
    snout = fill(oval(0, 76, 54, 38), "#F4DCFF")
    fangs = drawn(f'<path d="M-25 8L-17 28L-9 11M11 10L20 24L26 4" fill="#FFF" stroke="{INK}" stroke-width="3"/>')
    return [
        *paired(
            [
                Part(
                    wing,
                    "#9060E0",
                    4,
                    stroke("M112 30L120 96M112 30L94 112M112 30L60 108", 4, "#E0C8FF"),
                    transform="scale(.945)",
                )
            ]
        ),
        *_ears([Part(ear, "#C098FF", 8, inside + ribs)], 45, -24, 0.65 * mood.droop),
        Part(skull, "#D0ACFF", 19, snout + blush(62, 54), fur("#6038A8", 0.24)),
        Part(locks, "#8858D8", 5, texture=fur("#402080")),
        *gaze(Eyes(39, 12, 1.02, "#FFB820", "#48207C", slant=0.14, pupil_width=0.75), mood),
        *mouth(mood, 68, 0.98, [fangs, *_line("M-36 0Q0 24 38-4")], fangs=True),
        Part(both("M0,27C6,38 20,42 19,52C18,61 6,61 0,61Z"), "#FF88B0", 3.5, nostrils, finish="glossy"),
    ]


def vega(mood: Mood) -> list[Part]:
    inside = fill("M-12 12Q-4-32 28-58Q40-22 26 20Z", "#FFE4CC") + fill("M0 18L2-8L10 0L18-28L23-6L28 24Z", "#C06858")
    tip = fill("M-10-60L14-50L20-62L32-48L60-40V-100H0Z", "#A04838")
    ear = Part("M-32 8Q-16-56 38-86Q62-30 38 32Z", "#FF8430", 8, inside + tip)
    skull = both("M0,-60C46,-60 76,-40 86,-4Q96,18 120,30L103,40L116,56Q98,62 88,62L92,76C56,82 36,120 0,120Z")
    bib = fill(both("M0,52C14,52 16,40 36,38Q74,40 96,14L130,30L130,130L0,130Z"), CREAM)
    blaze = fill(star(0, -34, 19, 6, 4), CREAM)
    return [
        *_ears([ear], 51, -32, mood.droop),
        Part(skull, "#FF8C34", 18, bib + blaze, fur("#B04010")),
        *gaze(Eyes(42, 10, 0.98, "#38D0C0", "#702818", lid=-11, slant=0.16), mood),
        *mouth(mood, 72, 0.9, _line("M0-12V3M-20 6Q8 12 29-5"), fangs=True),
        nose(53, 1.05, "#38203C"),
    ]


def bram(mood: Mood) -> list[Part]:
    ear = Part(circle(10, -18, 28), "#F4F0F0", 7, fill(circle(8, -14, 18), "#585070"))
    skull = both("M0,-94C52,-94 88,-66 100,-18Q106,8 120,30L111,34L122,58L109,60L113,82L98,82C80,110 40,118 0,118Z")
    stripes = both("M20,-98C24,-60 8,-10 20,30Q44,44 66,58C100,46 88,-20 62,-90Z")
    jowls = both("M130,10L104,30L106,44L92,56L94,68L72,84L50,124L130,124Z")
    tusks = stroke(both("M14,6L28,9L23,-8Z"), 5, INK) + fill(both("M14,6L28,9L23,-8Z"), "#FFFFFF")
    lip = [*_line("M-34 12Q0 0 34 12"), drawn(tusks)]
    return [
        *_ears([ear], 72, -62, 1.6 * mood.droop),
        Part(skull, "#FAF6F4", 20, fill(stripes, "#4C4660") + fill(jowls, "#ACA8C4"), fur("#8880A0")),
        *gaze(Eyes(48, -2, 0.9, "#D88830", "#D4D0E8", lid=-6, slant=-0.05, shut=CREAM, brow_width=9), mood),
        Part(oval(0, 68, 54, 42), "#FFF4E4", 11, shadow=0.35),
        *mouth(mood, 71, 1, lip),
        nose(42, 1.65, "#38283C"),
    ]


def lyra(mood: Mood) -> list[Part]:
    inside = fill("M-12 10Q-4-26 20-44Q32-16 24 18Z", "#FFB8D4") + stroke("M-4 10L10-12M6 14L20-4", 4, "#FFFFFF")
    ear = [
        Part(feather((22, -50), (36, -88), 7.5, -4, 1), "#B0A0FF", 2.5),
        Part("M-30 6Q-14-44 26-66Q50-24 36 30Z", "#A8DCFF", 8, inside + stroke("M10-58L26-66L38-44", 14, "#6060C8")),
    ]
    locks = (((118, 56), 17), ((106, 92), 18), ((74, 118), 17))
    ruff = [Part(feather((54, 24), tip, width, -9, 1), "#F0F8FF", 6, texture=fur("#7090D0")) for tip, width in locks]
    skull = both("M0,-60C52,-60 88,-34 91,14C92,62 46,106 0,108Z")
    bars = both("M96,34L64,44L92,46ZM88,56L62,56L80,68ZM14,-62L17,-42L28,-62Z")
    coat = fill(both("M0,40C14,40 48,52 46,80L30,112L0,112Z"), "#FFFFFF") + fill(bars, "#5868C8")
    moon = "M-6-57A17 17 0 1 0 17-34A14.5 14.5 0 0 1-6-57Z"
    return [
        *_ears(ear, 54, -31, 1.1 * mood.droop),
        *paired(ruff),
        Part(skull, "#A8DCFF", 19, coat, fur("#5078C8", 0.14)),
        drawn(stroke(both("M0,-28Q44,-32 68,-46"), 3.5, "#E8A828")),
        Part(moon, "#FFD040", 3, finish="brass", transform="translate(0 6)"),
        *gaze(Eyes(41, 15, 0.98, "#A8E030", "#4048A0", -18, 0.3, 0.42, lashes=True, brow_width=4), mood),
        drawn(stroke(both("M40,64Q58,60 76,64M40,73Q54,72 66,78"), 2.2, "#485098", 0.6)),
        *mouth(mood, 68, 0.84, _line(MUZZLE), fangs=True),
        nose(52, 0.75, "#FF80A8"),
    ]


def _brass(outline: str, puff: float = 4) -> Part:
    return Part(outline, "#FFD040", puff, finish="brass", shadow=0.8)


def orrin(mood: Mood) -> list[Part]:
    cog = through(polar(0, 0, 36 if i % 4 < 2 else 27, 9 * i) for i in range(40)) + "Z"
    key = _brass("M-6 10V-14C-46 6-46-52-6-32H6C46-52 46 6 6-14V10Z")
    holes = drawn(fill(circle(-22, -23, 6) + circle(22, -23, 6), "#402410"))
    seams = stroke("M-100-42Q0-62 100-42M0-52V-90", 3, "#804C14") + stroke("M-100-39Q0-59 100-39", 2, "#FFF4C0")
    dial = (
        "M0-30C30-42 82-42 82 4C82 36 60 44 54 56C52 88 50 104 0 104S-52 88-54 56C-60 44-82 36-82 4C-82-42-30-42 0-30Z"
    )
    rivets = "".join(circle(s * x, y, 5) for s in (1, -1) for x, y in ((18, -64), (48, -59), (76, 54), (66, 80)))
    glint = stroke("M71 10A32 32 0 0 1 54 33", 3.5, "#FFFFFF")
    crack = stroke("M62-24L50-8L58 2L48 16", 2.5, "#FFFFFF") if mood is Mood.BEATEN else ""
    ring = circle(40, 4, 46) + "M4 4a36 36 0 1 1 72 0a36 36 0 1 1-72 0Z"
    chain = "".join(circle(x, y, 4.5) for x, y in ((78, 36), (85, 46), (90, 57), (97, 65), (105, 61), (109, 52)))
    grille = Part("M-30 2H30V20H-30Z", "#FFF8E0", 2, stroke("M-30 2H30V20H-30ZM-15 2V20M0 2V20M15 2V20", 5, INK))
    skull = both("M0,-82C60,-82 96,-52 96,4C96,50 88,116 40,116L0,116Z")
    return [
        *moved([key, holes], f"translate(0 -82) rotate({mood.droop})"),
        *paired(moved([_brass(cog)], f"translate(87 14) rotate({mood.droop})")),
        Part(skull, "#F4B838", 15, seams, finish="glossy"),
        _brass(rivets, 3),
        Part(dial, "#FFF0C8", 5, stroke(dial, 7, "#905818"), shadow=0.6),
        Part(ring, "#2850B8", 2.5, stroke(ticks(40, 4, 39, 42, range(0, 360, 30)), 2.4, "#FFE070"), shadow=0.9),
        drawn(fill(circle(40, 4, 36), "#B0ECFF")),
        *gaze(Eyes(40, 5, 0.96, "#20C0FF", "#583828", lid=-19, pupil_width=0.8, brow_width=6.5), mood),
        drawn(glint + crack),
        _brass(chain, 3),
        Part("M-5 22H5L10 48H-10Z", "#E08840", 3, finish="glossy"),
        *mouth(mood, 63, 0.92, [grille]),
    ]


HEADS: dict[str, Callable[[Mood], list[Part]]] = {head.__name__: head for head in (pip, nib, vega, bram, lyra, orrin)}
