"""Audio that takes memory and time only where it sounds."""

import math
import mmap
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..dsp.take import Samples

Rows: TypeAlias = NDArray[np.float32]  # one for each channel
Passage: TypeAlias = tuple[int, int]  # its first sample, and the one after its last

_LONG_SILENCE = 2**15  # samples; a shorter pause is part of its passage
_INAUDIBLE = 1e-6  # of the peak
_LARGE = 2**20  # samples


class Stem:
    """Rows of zeros, of which only the passages are ever touched. The system gives the rest no memory."""

    def __init__(self, channels: int, length: int) -> None:
        self.channels, self.length = channels, length
        self._rows: Rows | None = untouched((channels, length))
        self._passages: list[Passage] = []
        self._packed: list[tuple[int, Rows]] = []

    @property
    def rows(self) -> Rows:
        if self._rows is None:
            rows = untouched((self.channels, self.length))
            for first, part in self.parts():
                rows[:, first : first + part.shape[1]] = part
            self._rows, self._packed = rows, []
        return self._rows

    @property
    def is_packed(self) -> bool:
        return self._rows is None

    def pack(self) -> None:
        """A long stem that is mostly silent keeps its passages alone, until its `rows` are asked for again.

        Hundreds of untouched rows cost no memory, but more addresses than some systems will promise.
        """
        if not self.is_packed and self.length >= _LARGE and self.sounding() < self.length / 2:
            self._packed, self._rows = [(first, rows.copy()) for first, rows in self.parts()], None

    @classmethod
    def of(cls, rows: Samples) -> "Stem":
        """Of audio that was worked on whole."""
        stem, firsts = cls(*rows.shape), range(0, rows.shape[1], _LONG_SILENCE)
        peaks = [peak_of(rows[:, first : first + _LONG_SILENCE]) for first in firsts]
        for first, peak in zip(firsts, peaks, strict=True):
            if peak > _INAUDIBLE * max(peaks):
                stem.add(first, rows[:, first : first + _LONG_SILENCE])
        return stem

    @property
    def passages(self) -> list[Passage]:
        """In order of time."""
        if len(self._passages) > 1:
            self._passages = joined(self._passages)
        return list(self._passages)

    def parts(self) -> Iterator[tuple[int, Rows]]:
        """Each passage's first sample and its rows, which may be changed in place."""
        if self.is_packed:
            return iter(self._packed)
        return ((first, self.rows[:, first:end]) for first, end in self.passages)

    def blocks(self) -> Iterator[tuple[int, Rows]]:
        """As `parts`, in lengths for which a gain in double precision is small."""
        for first, rows in self.parts():
            yield from ((first + at, rows[:, at : at + _LARGE]) for at in range(0, rows.shape[1], _LARGE))

    def between(self, first: int, end: int) -> Rows:
        """A copy, with silence past the stem's end."""
        piece = Stem(self.channels, end - first)
        for start, rows in self.parts():
            if start < end and first < start + rows.shape[1]:
                piece.add(start - first, rows)
        return piece.rows

    def claim(self, first: int, end: int) -> Rows:
        """The rows between two samples, as far as the stem reaches, to be written to."""
        first, end = max(first, 0), max(min(end, self.length), 0)
        if first < end:
            self._passages.append((first, end))
        return self.rows[:, first:end]

    def add(self, first: int, audio: Samples) -> None:
        """What falls outside the stem is left out."""
        silent = not self._passages
        place = self.claim(first, first + audio.shape[-1])
        audio = audio[..., max(-first, 0) :][..., : place.shape[1]]
        if silent:
            place[:] = audio
        else:
            place += audio.astype(np.float32, copy=False)

    def scale(self, gain: float) -> None:
        for _, rows in self.parts():
            rows *= np.float32(gain)

    def peak(self) -> float:
        return max((peak_of(rows) for _, rows in self.parts()), default=0.0)

    def power(self) -> float:
        """The mean square over its whole length."""
        return sum(float(np.einsum("ij,ij->", rows, rows)) for _, rows in self.parts()) / (self.channels * self.length)

    def sounding(self) -> int:
        """The samples of one row that lie in its passages."""
        return sum(end - first for first, end in self.passages)

    def channels_last(self) -> NDArray[np.float32]:
        """Of the shape (samples,), or (samples, 2) in stereo."""
        if self.channels == 1 and not self.is_packed:
            return self.rows[0]
        audio = untouched((self.length, self.channels))
        for first, rows in self.parts():
            for channel, row in enumerate(rows):
                audio[first : first + len(row), channel] = row
        return audio if self.channels > 1 else audio[:, 0]


class Unpacking(Mapping[str, NDArray[np.float32]]):
    """Stems by name, of which a packed one is laid out in an array of the clip's length each time it is asked for."""

    def __init__(self, stems: dict[str, Stem | NDArray[np.float32]]) -> None:
        self._stems = stems

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        stem = self._stems[name]
        return stem.channels_last() if isinstance(stem, Stem) else stem

    def sounding_part(self, name: str) -> tuple[int, NDArray[np.float32]]:
        """A sample before which it is silent, and its audio from there to its last passage's end."""
        stem = self._stems[name]
        if not isinstance(stem, Stem):
            return 0, stem
        passages = stem.passages or [(0, 1)]
        rows = stem.between(passages[0][0], passages[-1][1])
        return passages[0][0], rows[0] if stem.channels == 1 else rows.T

    def __iter__(self) -> Iterator[str]:
        return iter(self._stems)

    def __len__(self) -> int:
        return len(self._stems)


def delivered(stems: dict[str, Stem]) -> Mapping[str, NDArray[np.float32]]:
    """It empties `stems`, so that each is freed as it is copied."""
    if not any(stem.is_packed for stem in stems.values()):
        return {name: stems.pop(name).channels_last() for name in list(stems)}
    popped = ((name, stems.pop(name)) for name in list(stems))
    return Unpacking({name: stem if stem.is_packed else stem.channels_last() for name, stem in popped})


def summed(stems: Iterable[Stem]) -> Stem:
    first, *others = stems
    total = Stem(first.channels, first.length)
    for stem in (first, *others):
        for start, rows in stem.parts():
            total.add(start, rows)
    return total


def joined(passages: Iterable[Passage]) -> list[Passage]:
    """In order, with those that overlap or lie close made one."""
    apart: list[Passage] = []
    for first, end in sorted(passages):
        if apart and first < apart[-1][1] + _LONG_SILENCE:
            apart[-1] = apart[-1][0], max(end, apart[-1][1])
        else:
            apart.append((first, end))
    return apart


def peak_of(audio: Samples) -> float:
    return float(max(audio.max(), -audio.min()))


def untouched(shape: tuple[int, ...]) -> NDArray[np.float32]:
    """Zeros that get their memory as they are written. NumPy's own would get it 2 MB at a time, or all at once."""
    if math.prod(shape) < _LARGE:
        return np.zeros(shape, np.float32)
    return np.frombuffer(mmap.mmap(-1, 4 * math.prod(shape), access=mmap.ACCESS_COPY), np.float32).reshape(shape)
