"""How a piece is written down. Times are in beats, of whatever note value the piece counts."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from dsp import Signal, pitch

# A frequency and a written length in seconds give a mono sound.
Voice = Callable[[float, float], Signal]


@dataclass(frozen=True)
class Note:
    start: float
    length: float
    hertz: float
    touch: float = 1


@dataclass(frozen=True)
class Part:
    voice: Voice
    notes: Sequence[Note]
    level: float
    pan: float = 0
    dry: bool = False


@dataclass(frozen=True)
class Piece:
    scale: str
    beat: float  # s
    metre: int  # beats a bar
    bars: int
    parts: Sequence[Part]  # the lead comes first
    hall: tuple[float, float]  # the reverb's decay in seconds, and its level
    looseness: float = 0.004  # s; the spread of the players' timing


@dataclass(frozen=True)
class Sheet:
    """A lead sheet. A bar is a chord's name, then the tune as note:beats, where "-" is a rest."""

    metre: int
    chords: dict[str, str]  # the bass note, then the voices from low to high
    bars: Sequence[tuple[str, str]]

    def line(self, texts: dict[int, str]) -> list[Note]:
        """The notes of whole bars, keyed by bar from zero."""
        notes = []
        for bar, text in texts.items():
            beat = 0.0
            for token in text.split():
                name, length = token.split(":")
                if name != "-":
                    notes.append(Note(bar * self.metre + beat, float(length), pitch(name), 0.88 if beat else 1))
                beat += float(length)
            if beat != self.metre:
                raise ValueError(f"{text!r} does not fill a bar")
        return notes

    def tune(self, bars: Iterable[int] | None = None) -> list[Note]:
        return self.line({bar: self.bars[bar][1] for bar in self.chosen(bars)})

    def figure(
        self, steps: Sequence[tuple[float, int]], length: float, bars: Iterable[int] | None = None
    ) -> list[Note]:
        """The same (beat, index into the chord) steps on each bar's chord. Index 0 is the bass."""
        notes = []
        for bar in self.chosen(bars):
            chord = self.chords[self.bars[bar][0]].split()
            for beat, index in steps:
                notes.append(Note(bar * self.metre + beat, length, pitch(chord[index]), 0.8 if beat else 1))
        return notes

    def held(self, *indices: int, bars: Iterable[int] | None = None) -> list[Note]:
        return self.figure([(0, index) for index in indices], self.metre, bars)

    def chosen(self, bars: Iterable[int] | None) -> Iterable[int]:
        return range(len(self.bars)) if bars is None else bars


def moved(notes: Iterable[Note], beats: float = 0, octaves: int = 0) -> list[Note]:
    return [replace(note, start=note.start + beats, hertz=note.hertz * 2.0**octaves) for note in notes]


def mirrored(notes: Iterable[Note], axis: str) -> list[Note]:
    """The exact inversion: each note lies as far below `axis` as it lay above."""
    return [replace(note, hertz=pitch(axis) ** 2 / note.hertz) for note in notes]
