"""The icons, which have no setting behind them so that their outlines show at 24 px."""

import numpy as np

import glass
from charms.jewel import SAMPLES, loose
from charms.parts import enamel, gold, placed
from charms.shapes import box, disc, fill, pierced, soft, twinkle
from expedition.leather import stitches
from raster import Array, bell, rgba, shrink, smooth, unit_grid
from relief import SCALE, stack
from vector import circle, path, polar, stroke, through

SIZE = 128


def shots() -> Array:
    def orb(name: str, left: int, top: int) -> Array:
        across = 64 * SCALE
        layer = np.zeros((SAMPLES, SAMPLES, 4), np.float32)
        layer[top * SCALE :, left * SCALE :][:across, :across] = glass.plain(name, across, 64)
        return layer

    return shrink(stack(orb("yellow", 32, 6), orb("red", 2, 58), orb("teal", 62, 58)), SIZE, SIZE)


def satchel() -> Array:
    tan, hide = "#DC9048", "#A85828"
    parts = [
        enamel(stroke("M-48 8C-63-4-58-34-40-30M48 8C63-4 58-34 40-30", 7), hide, 2),
        enamel(
            soft("M-43-6L-41-40Q-40-54-24-55H24Q40-54 41-40L43-6Z"),
            hide,
            4,
            stitches("M-36-14L-35-39Q-34-48-23-49H23Q34-48 35-39L36-14"),
        ),
        enamel(soft("M-48-4Q-46-20-36-20H36Q46-20 48-4V10H-48Z"), "#401C14", 2),
        enamel(disc(19, -13, 15), "#F8323C", 9, disc(14, -20, 3.5, "#FFFFFF")),
        enamel(
            soft("M-29-32H-7L2-19L-18 8L-38-19Z", 1),
            "#38DCF8",
            3,
            stroke("M-38-19H2M-24-19L-18 6L-12-19L-18-32Z", 1.4, "#FFFFFF", 0.8),
        ),
        enamel(
            soft("M-49-4Q0 8 49-4Q56 22 52 42Q50 57 32 57H-32Q-50 57-52 42Q-56 22-49-4Z"),
            tan,
            9,
            stitches("M-45 12Q-48 28-46 40M45 12Q48 28 46 40Q44 51 31 51H-31Q-44 51-46 40"),
        ),
        enamel(stroke("M-49-3Q0 9 49-3", 8), "#F4B870", 3),
        enamel(soft("M-8 2H8V46L0 53L-8 46Z", 1), "#783818", 2),
        gold(pierced("M-12 13H12Q18 13 18 19V35Q18 41 12 41H-12Q-18 41-18 35V19Q-18 13-12 13ZM-10 20V34H10V20Z")),
        gold(box(-2.5, 16, 2.5, 31), 2),
    ]
    return shrink(loose(parts), SIZE, SIZE)


def charm() -> Array:
    outer, inner = ([polar(0, 0, radius, 22.5 + 45 * i) for i in range(8)] for radius in (37, 21))
    tones = ("#C060F8", "#8428D0", "#A040E8", "#E088FF", "#8C30D8", "#B050F0", "#F0C0FF", "#E098FF")
    facets = "".join(
        fill(through([outer[i], outer[(i + 1) % 8], inner[(i + 1) % 8], inner[i]]) + "Z", tone)
        for i, tone in enumerate(tones)
    )
    pendant = [
        gold(pierced(circle(0, -55, 13) + circle(0, -55, 6))),
        gold(soft(through(polar(0, 0, 47, 22.5 + 45 * i) for i in range(8)) + "Z", 3), 5),
        enamel(path(through(outer) + "Z"), "#CC68FF", 1.5, facets + fill("M-19 4L4-19H-8L-19-8Z", "#FFFFFF", 0.5)),
        *(gold(disc(*polar(0, 0, 37, angle), 5.5)) for angle in range(45, 360, 90)),
    ]
    parts = [*placed(pendant, -7, 10, -10, 0.97), enamel(twinkle(33, -27, 29) + disc(33, -27, 5), "#FFFFFF", 1)]
    return shrink(loose(parts), SIZE, SIZE)


def rays() -> Array:
    x, y = unit_grid(256)
    radius, angle = np.hypot(x, y), np.arctan2(x, y)
    beams = smooth(-0.5, 0.7, np.cos(12 * angle)) * smooth(0, 0.2, radius)
    reach = 0.95 + 0.04 * np.cos(6 * angle)
    core = bell(radius, 0.27)
    return rgba("#FFFFFF", core + (1 - core) * 0.8 * beams * smooth(reach, 0.3, radius))
