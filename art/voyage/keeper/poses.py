"""The nine poses, in sheet order."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Pose:
    mood: Literal["watch", "fret", "cheer", "sad"]
    wings: Literal["folded", "cheeks", "out", "up", "limp"] = "folded"
    # Where it looks, from -1 to 1: rightwards and upwards.
    turn: float = 0
    lift: float = 0
    # The head's clockwise tilt in degrees, and how far it sinks in px.
    tilt: float = 0
    sink: float = 0
    # In degrees: how far the ear tufts hang, and how far loose cloth flies.
    droop: float = 0
    flutter: float = 0


POSES = (
    Pose("watch", turn=-1, lift=0.25, tilt=5),
    Pose("watch", turn=-0.6, lift=0.8, tilt=8, sink=-1),
    Pose("watch", lift=1, sink=-2),
    Pose("watch", turn=0.6, lift=0.8, tilt=-8, sink=-1),
    Pose("watch", turn=1, lift=0.25, tilt=-5),
    Pose("fret", "cheeks", lift=0.1, sink=5, droop=32),
    Pose("cheer", "out", lift=0.4, tilt=-4, droop=-4, flutter=14),
    Pose("cheer", "up", lift=0.7, tilt=4, sink=-5, droop=-12, flutter=34),
    Pose("sad", "limp", lift=-0.7, tilt=-5, sink=13, droop=72, flutter=-8),
)
