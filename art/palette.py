"""Orb colours, in sheet order."""

NAMES = ("red", "yellow", "green", "blue", "teal", "purple", "white", "orange")

# Shadow, body and caustic. Hues that colour-blind players confuse differ in lightness instead.
GLASS = {
    "red": ("#3C0210", "#D00C28", "#FF6A58"),
    "yellow": ("#B07A00", "#FFE01E", "#FFFCA8"),
    "green": ("#03381E", "#12A452", "#96F6A0"),
    "blue": ("#060E5C", "#123CDC", "#48A0FF"),
    "teal": ("#04607C", "#14CCE0", "#B0FFFA"),
    "purple": ("#3C0868", "#B444DC", "#FFB0FF"),
    "white": ("#8088A4", "#EEEEF4", "#FFFFFF"),
    "orange": ("#842400", "#FF7C08", "#FFD058"),
}

FLAT = {
    "red": "#D8101C",
    "yellow": "#FFF01C",
    "green": "#10A868",
    "blue": "#1038E8",
    "teal": "#30E0F0",
    "purple": "#C860F0",
    "white": "#FFFFFF",
    "orange": "#FF9010",
}

FRUIT = {
    "red": ("#500414", "#DC1428", "#FF7858"),
    "yellow": ("#B87800", "#FFDE20", "#FFFAA0"),
    "green": ("#0C4814", "#58BC30", "#C8F478"),
    "blue": ("#0C1460", "#2850DC", "#88B4FF"),
    "teal": ("#045868", "#1CC8CC", "#B0FFF0"),
    "purple": ("#300650", "#A038D0", "#F0A0FF"),
    "white": ("#B0A4B4", "#F8F4F0", "#FFFFFF"),
    "orange": ("#902800", "#FF8008", "#FFC850"),
}
