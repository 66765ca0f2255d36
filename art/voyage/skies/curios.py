"""What stands on the Cabinet's shelves. Each thing is drawn upwards from the middle of its foot."""

from dataclasses import dataclass

import numpy as np

from vector import circle, path, polar, star, stroke, through, ticks

PAINTS = """<defs>
<linearGradient id="round"><stop stop-opacity=".6"/><stop offset=".3" stop-color="#FFE8C0" stop-opacity=".2"/>
<stop offset=".55" stop-opacity=".05"/><stop offset="1" stop-opacity=".75"/></linearGradient>
<radialGradient id="ball" cx=".36" cy=".32" r=".72"><stop stop-color="#FFF4D8" stop-opacity=".5"/>
<stop offset=".4" stop-opacity="0"/><stop offset="1" stop-opacity=".85"/></radialGradient>
<linearGradient id="glass"><stop stop-color="#FFE8C8" stop-opacity=".5"/>
<stop offset=".07" stop-color="#90B8D0" stop-opacity=".1"/><stop offset=".17" stop-color="#FFF" stop-opacity=".3"/>
<stop offset=".25" stop-color="#90B8D0" stop-opacity=".05"/><stop offset=".8" stop-color="#90B8D0" stop-opacity=".04"/>
<stop offset="1" stop-color="#A8C8FF" stop-opacity=".42"/></linearGradient></defs>"""
LEATHERS = ("#8C2C24", "#245C54", "#2C4484", "#9C6830", "#58284C", "#B89C68", "#5C3420")
GILT = "#F0C868"


@dataclass
class Layers:
    """SVG, from the back to the front."""

    paint: str = ""
    brass: str = ""
    engraving: str = ""
    glow: str = ""
    glass: str = ""


def fill(data: str, color: str) -> str:
    return path(data, f'fill="{color}"')


def solid(data: str, color: str, shading: str = "round") -> str:
    return fill(data, color) + fill(data, f"url(#{shading})")


def box(x: float, y: float, width: float, height: float) -> str:
    return f"M{x} {y}h{width}v{height}h{-width}Z"


def hoop(y: float, rx: float, ry: float, tilt: float, width: float) -> str:
    return (
        f'<ellipse transform="translate(0 {y}) rotate({tilt})" rx="{rx}" ry="{ry}" '
        f'fill="none" stroke="#000" stroke-width="{width}"/>'
    )


def foot(reach: float, height: float) -> str:
    neck = f"M{-reach} 0v-6Q-4 -9 -4 {-height * 0.55}V{-height}h8V{-height * 0.55}Q4 -9 {reach} -6v6Z"
    return path(neck) + path(circle(0, -height * 0.6, 7))


def pane(data: str) -> str:
    return fill(data, "url(#glass)") + stroke(data, 1.2, "#D8E4F0", 0.45)


def books(seed: int, count: int) -> Layers:
    random, x, body = np.random.default_rng(seed), -10.5 * count, ""
    for index in range(count):
        width, height = random.uniform(16, 26), random.uniform(96, 142)
        bands = "".join(f"M1.5 {-height * share}h{width - 3}" for share in (0.08, 0.11, 0.55, 0.88, 0.91))
        spine = box(0, -height, width, height)
        lean = 11 * (index == count - 1)
        body += f'<g transform="translate({x + 2 * lean}) rotate({-lean})">'
        body += fill(spine, LEATHERS[(3 * index + seed) % 7]) + stroke(bands, 1.3, GILT, 0.85)
        body += fill(box(3, -0.8 * height, width - 6, 20), "#281414") + fill(
            star(width / 2, -0.33 * height, 5, 1.6, 4), GILT
        )
        body += stroke(f"M5 {7 - 0.8 * height}h{width - 10}m0 6h{10 - width}", 1.2, GILT, 0.7)
        body += fill(spine, "url(#round)") + "</g>"
        x += width + 0.6
    return Layers(body)


def bell_jar(radius: float, height: float, inside: Layers) -> Layers:
    dome = f"M{-radius} -13V{radius - height}a{radius} {radius} 0 0 1 {2 * radius} 0V-13Z"
    gleam = stroke(
        f"M{-0.74 * radius} {0.8 * radius - height}q5 {-0.45 * radius} {0.5 * radius} {-0.58 * radius}", 3, "#FFF", 0.6
    )
    base = solid(box(-radius - 9, -8, 2 * radius + 18, 8), "#70401C")
    rim = path(box(-radius - 4, -14, 2 * radius + 8, 6))
    glass = pane(dome) + pane(circle(0, -height - 8, 8)) + gleam
    return Layers(base + inside.paint, rim + inside.brass, inside.engraving, inside.glow, glass)


def planet() -> Layers:
    ball = solid(circle(0, -88, 23), "#F0B060", "ball")
    rings = "".join(stroke(f"M{-r} 0a{r} {r * 0.26} 0 1 0 {2 * r} 0", 3, "#FFE0A8", 0.9) for r in (33, 39))
    far = stroke("M-36 0a36 9.4 0 1 1 72 0", 6, "#B08858")
    place = '<g transform="translate(0 -88) rotate(-20)">'
    return Layers(brass=foot(18, 62), glow=f"{place}{far}</g>{ball}{place}{rings}</g>")


def crystals() -> Layers:
    body = ""
    for tilt, length, color in ((-30, 58, "#6858D0"), (28, 66, "#7860E0"), (-13, 92, "#38B8B0"), (7, 116, "#58E0C8")):
        body += f'<g transform="translate({tilt * 0.2} -16) rotate({tilt})">'
        body += fill(f"M-6 0L-11 {20 - length}L0 {-length}L11 {20 - length}L6 0Z", color)
        body += fill(f"M2 0L3 {22 - length}L0 {-length}L11 {20 - length}L6 0Z", "#00103870")
        body += fill(f"M-11 {20 - length}L0 {-length}L3 {22 - length}Z", "#FFFFFF80") + "</g>"
    return Layers(glow=body)


def moth() -> Layers:
    wing = fill("M0 0Q-34 4 -26 26Q-18 34 -16 50Q-4 30 0 0Z", "#6888E0") + fill(
        "M0 -4Q-18 -34 -40 -30Q-44 2 0 6Z", "#A0C0F8"
    )
    wing += stroke("M0 0L-38 -27M0 0L-37 -14M0 2L-22 24M0 2L-14 38", 0.8, "#283C88")
    wing += (
        fill(circle(-24, -14, 5), "#203070")
        + fill(circle(-24, -14, 2.6), GILT)
        + stroke("M0 -10q-3 -14 -11 -18", 1.4, GILT)
    )
    body = f'{wing}<g transform="scale(-1 1)">{wing}</g>{stroke("M0 -9V16", 6, "#F0DCA8")}'
    return Layers(brass=stroke("M0 -14V-62", 3), glow=f'<g transform="translate(0 -92) rotate(-8)">{body}</g>')


def armillary() -> Layers:
    hoops = (
        hoop(-112, 66, 66, 0, 8) + hoop(-112, 60, 18, -24, 8) + hoop(-112, 24, 58, -24, 4) + hoop(-112, 76, 11, 0, 5)
    )
    axis = stroke(through([polar(0, -112, 80, -24), polar(0, -112, 76, 156)]), 3.5)
    scale = stroke(ticks(0, -112, 64, 69, range(0, 360, 6)), 1)
    return Layers("", foot(36, 46) + hoops + axis, scale, solid(circle(0, -113, 10), "#FFC050", "ball"))


def globe() -> Layers:
    random = np.random.default_rng(2)
    stars = [polar(0, -150, random.uniform(30, 80), 17 * index + random.uniform(-9, 9)) for index in range(21)]
    chart = "".join(fill(star(x, y, 5, 1.6, 4), GILT) for x, y in stars)
    chart += "".join(stroke(through(stars[i : i + 4]), 1, GILT, 0.7) for i in range(0, 20, 5))
    grid = "".join(hoop(-150, rx, ry, 22, 0.8) for rx, ry in ((30, 90), (64, 90), (90, 26))).replace("#000", "#90B0E0")
    ball = fill(circle(0, -150, 91), "#2858A8") + grid + chart + fill(circle(0, -150, 91), "url(#ball)")
    brass = foot(54, 50) + hoop(-150, 100, 100, 0, 10) + stroke("M-112 -148q112 34 224 0", 9)
    brass += path(circle(*polar(0, -150, 111, 22), 7))
    return Layers(ball, brass, stroke(ticks(0, -150, 98, 104, range(0, 360, 4)), 1))


def hourglass() -> Layers:
    bulbs = "M-22 -10C-36 -52 -3 -56 -3 -68C-3 -80 -36 -84 -22 -126H22C36 -84 3 -80 3 -68C3 -56 36 -52 22 -10Z"
    sand = solid("M-23 -10L-24 -22Q-8 -26 0 -38Q8 -26 24 -22L23 -10ZM-20 -94H20L0 -69Z", "#F0D098")
    posts = "".join(stroke(f"M{x} -8V-128", 4.5) + path(circle(x, -68, 5) + circle(x, -140, 4)) for x in (-33, 33))
    frame = path(box(-40, -10, 80, 10) + box(-40, -136, 80, 10))
    return Layers(sand + stroke("M0 -70V-36", 1.2, "#F0D098"), posts + frame, glass=pane(bulbs))


def flask(color: str, neck: float) -> Layers:
    body = f"M-6 {-neck}V-53A27 27 0 0 0 -12 -2H12A27 27 0 0 0 6 -53V{-neck}Z"
    liquid = solid("M-24 -32A24 24 0 0 0 -11 -4H11A24 24 0 0 0 24 -32Z", color, "ball")
    return Layers(solid(box(-6, -neck - 9, 12, 16), "#B88850"), glow=liquid, glass=pane(body))


def ammonite() -> Layers:
    body = ""
    for step in range(84):
        radius = 34 * 0.968 ** (83 - step)
        ring = circle(*polar(0, -68, radius, 13 * step + 140), 0.52 * radius)
        body += solid(ring, "#F0D0A0" if step % 3 else "#C88C58", "ball")
    return Layers(body, foot(24, 30))


def telescope() -> Layers:
    tube = path(box(-84, -5, 34, 10) + box(-52, -9, 50, 18) + box(52, -16, 30, 32) + box(-6, -15, 9, 30))
    place = '<g transform="translate(0 -112) rotate(-24)">'
    legs = stroke("M0 -100V-58M0 -60Q-30 -50 -38 -3M0 -60Q30 -50 38 -3M0 -60V-3", 6) + path(circle(0, -94, 10))
    lines = stroke("M-50 -9v18M-76 -5v10M58 -16v32M76 -16v32", 1.6)
    return Layers(
        f"{place}{fill(box(0, -13, 54, 26), '#782C20')}{stroke('M2 -6h50', 3, '#D08060', 0.6)}</g>",
        f"{legs}{place}{tube}</g>",
        f"{place}{lines}</g>",
    )


def clock() -> Layers:
    case = solid("M-52 0v-12h7V-92a45 45 0 0 1 90 0V-12h7V0Z", "#84441C") + fill(box(-20, -48, 40, 32), "#180C08")
    dial = fill(circle(0, -92, 33), "#E0CC9C") + stroke(ticks(0, -92, 23, 29, range(0, 360, 30)), 2, "#302018")
    hands = stroke("M-9 -107L0 -92L21 -103", 2.2, "#201410")
    brass = hoop(-92, 35, 35, 0, 6) + stroke("M0 -47L5 -30", 2) + path(circle(5, -28, 7) + circle(0, -143, 7))
    return Layers(case + dial + hands, brass)


def key() -> Layers:
    bow = stroke(circle(0, -112, 10) + circle(-11, -96, 10) + circle(11, -96, 10), 4.5)
    return Layers(brass=bow + stroke("M0 -86V-18M-7 -76H7", 6) + path("M0 -46h20v7h-7v7h7v9H0Z"))


def lamp() -> Layers:
    body = path(
        "M-30 0v-7Q-6 -12 -6 -28Q-34 -36 -30 -54Q-26 -66 -12 -68v-8h24v8Q26 -66 30 -54Q34 -36 6 -28Q6 -12 30 -7V0Z"
    )
    chimney = "M-12 -77C-44 -96 -34 -130 -12 -146V-176H12V-146C34 -130 44 -96 12 -77Z"
    flame = fill(chimney, "#FFC060C0") + fill("M0 -82C-20 -92 -6 -114 0 -136C6 -114 20 -92 0 -82Z", "#FFFCE0")
    return Layers("", body, stroke("M-29 -52H29M-27 -47H27", 1.2), flame, pane(chimney))


def lantern() -> Layers:
    cage = "M-22 -14L-34 -88H34L22 -14Z"
    frame = stroke(f"{cage}M-10 -14L-15 -88M10 -14L15 -88", 3.5) + path(
        "M-42 -86Q-12 -100 -6 -120H6Q12 -100 42 -86ZM-27 -16H27L8 -4L0 10L-8 -4Z"
    )
    chain = "".join(hoop(-128 - 15 * link, 1.5 if link % 2 else 5, 9, 0, 2.6) for link in range(24))
    panes = fill("M-20 -17L-31 -85H-17L-12 -17ZM20 -17L31 -85H17L12 -17ZM-8 -17L-13 -85H13L8 -17Z", "#F8A838")
    return Layers(brass=frame + chain, glow=panes + fill("M0 -26C-14 -36 -5 -54 0 -72C5 -54 14 -36 0 -26Z", "#FFFCE0"))
