"""Orb colours, in sheet order."""

NAMES = ("red", "yellow", "green", "blue", "teal", "purple", "white", "orange")

# Shadow, body and caustic. Hues that colour-blind players confuse differ in lightness instead.
GLASS = {
    "red": ("#3F010D", "#D9071D", "#FF4322"),
    "yellow": ("#B08200", "#FFE80B", "#FEFF86"),
    "green": ("#03361E", "#0C9A58", "#70F090"),
    "blue": ("#000061", "#0424E7", "#2080FF"),
    "teal": ("#006686", "#02D9F2", "#94FFF9"),
    "purple": ("#37005A", "#A125BF", "#F180E9"),
    "white": ("#7C7E8C", "#FAF8F6", "#FFFFFF"),
    "orange": ("#862600", "#FA7801", "#FFC43C"),
}

# Particles and the aim guide are thin, so they need more light than the glass itself.
TINTS = {
    "red": "#FF3040",
    "yellow": "#FFE830",
    "green": "#24C870",
    "blue": "#3068FF",
    "teal": "#20E0F4",
    "purple": "#C850E8",
    "white": "#F8F8FF",
    "orange": "#FF8818",
}

FLAT = {
    "red": "#EF0420",
    "yellow": "#FFE70D",
    "green": "#19AC6B",
    "blue": "#0E4CFF",
    "teal": "#28E0FC",
    "purple": "#C52DDC",
    "white": "#FFFFFF",
    "orange": "#FF8406",
}

# The blueberry is lighter than the grapes, since the red-blind see both as blue.
FRUIT = {
    "red": ("#4C0412", "#D61026", "#FF7054"),
    "yellow": ("#B87800", "#FFDE20", "#FFFAA0"),
    "green": ("#0A4820", "#40BC58", "#B8F8A0"),
    "blue": ("#101C78", "#2C64F4", "#90BCFF"),
    "teal": ("#045868", "#1CC8CC", "#B0FFF0"),
    "purple": ("#2C0640", "#9428B0", "#E890F0"),
    "white": ("#B0A4B4", "#F8F4F0", "#FFFFFF"),
    "orange": ("#902800", "#FF8008", "#FFC850"),
}
