"""Making any recipe follow curves, though it takes one value for each parameter.

One seed gives one individual whatever its parameters are, so the recipe is run again at each new value.
"""

import itertools
import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias, cast

import numpy as np

from .. import dsp
from ..dsp import Audio, Take
from ..dsp.combine import extent, rms
from ..dsp.effects.glide import played
from ..dsp.spectral import crossfade
from ..scene import Keyframes
from .declarations import Recipe
from .parameters import Range
from .rhythms import Beat, Continuous
from .shifts import semitones_between
from .strength import level_db

Curves: TypeAlias = Mapping[str, Keyframes]
Values: TypeAlias = dict[str, float]
MakeWhole: TypeAlias = Callable[[Values, float, int], Audio]  # for a duration, and over the noise of a repeat

POINTS_HZ = 50
_EVENT_STEP, _PIECE_STEP = 1 / 32, 1 / 8  # of a parameter's range, between two runs
_CYCLE = 8  # events; a series that is started again keeps its place among so many, as left and right feet need
_SHORTEST_PIECE_S = 0.25
_MOST_TEXTURE_PIECES, _MOST_ACTION_PIECES = 200, 12
_OVERLAP_S = 0.16
_TAKE_S = 12.0  # holds a texture's slow course, such as a wave or a gust
_BRIEF_S = 1.5  # an action that is over so soon is an event, and reads its curves once
_OVER_BELOW_DB = -30.0
_MOMENT_S = 0.1  # over which the ear sums a sound
_SEMITONES_IN_A_RANGE, _SHIFT_SEMITONES = 30.0, (2.0, 12.0)  # how far a pitch is sought between two pieces


def values_at(curves: Curves, seconds: Any) -> dict[str, Any]:
    return {name: curve.at(seconds) if np.ndim(seconds) else float(curve.at(seconds)) for name, curve in curves.items()}


def seconds_of(duration_s: float) -> Audio:
    """Close enough together for a curve to be read at them."""
    return np.linspace(0, duration_s, round(duration_s * POINTS_HZ) + 2)


class ChangingSeries:
    """The events of one individual, each made with the values that the curves have at its time."""

    def __init__(
        self, take: Take, recipe: Recipe, curves: Curves, start: Callable[[Values, int], Iterator[Audio | Beat]]
    ) -> None:
        """`start` runs the recipe with some values, over the noise of a repeat."""
        self.take, self.recipe, self.curves, self._start = take, recipe, curves, start
        self._values: Values = {}
        self._events: Iterator[Audio | Beat] = iter(())
        self._strength, self._numbers = 1.0, itertools.count()

    def event_at(self, time_s: float) -> Audio | Beat:
        values, number = values_at(self.curves, time_s), next(self._numbers)
        if not self._values or _change(self.recipe, self._values, values) > _EVENT_STEP:
            events = self._start(values, number // _CYCLE)
            first = next(events)
            self._strength = _loudest_moment(self.take, _audio_of(first)) or self._strength
            self._values, self._events = (
                values,
                itertools.islice(itertools.chain([first], events), number % _CYCLE, None),
            )
        event = next(self._events)
        audio = _audio_of(event) * (dsp.db(float(level_db(self.recipe, values))) / self._strength)
        return replace(event, audio=audio) if isinstance(event, Beat) else audio


@dataclass
class _Piece:
    """Its values are exact from `from_s` to `to_s`, and it is heard from `start_s` to `end_s`."""

    values: Values
    from_s: float
    to_s: float
    start_s: float = 0.0
    end_s: float = 0.0


def morphed(take: Take, recipe: Recipe, curves: Curves, make: MakeWhole, duration_s: float) -> Audio:
    """A texture or a whole action, joined from pieces of runs at several values."""
    if isinstance(recipe.rhythm, Continuous):
        pieces = _pieces(recipe, curves, duration_s, _MOST_TEXTURE_PIECES)
        audio = _joined(take, pieces, _gliding(take, recipe, curves, pieces, make), duration_s)
    else:
        audio = _action(take, recipe, curves, make, duration_s)
    levels_db = level_db(recipe, values_at(curves, seconds_of(take.seconds(audio))))
    return dsp.shape(audio, dsp.db(levels_db)) if np.ndim(levels_db) else audio


def _action(take: Take, recipe: Recipe, curves: Curves, make: MakeWhole, duration_s: float) -> Audio:
    """Each piece is cut from a run of the whole action, which so keeps its course."""

    def run(values: Values) -> Audio:
        audio = make(values, duration_s, 0)
        return audio / (_loudest_moment(take, audio) or 1.0)

    first = run(values_at(curves, 0.0))
    if extent(first, _OVER_BELOW_DB)[1] < take.samples(_BRIEF_S):
        return first
    pieces = _pieces(recipe, curves, duration_s, _MOST_ACTION_PIECES)
    parts = (run(piece.values)[round(piece.start_s * take.sample_rate) :] for piece in pieces)
    return _joined(take, pieces, parts, duration_s)


def _gliding(take: Take, recipe: Recipe, curves: Curves, pieces: list[_Piece], make: MakeWhole) -> Iterator[Audio]:
    """Each piece is bent to meet the pitch of its neighbours, as a game does with the loops of an engine."""
    usual_s = min(pieces[-1].end_s + 1, _TAKE_S)
    tuned = next((name for name in curves if _domain(recipe, name).unit in ("Hz", "rpm")), None)

    def run(piece: _Piece) -> Audio:
        length_s, held_s = piece.end_s - piece.start_s, piece.to_s - piece.from_s
        audio = make(piece.values, max(usual_s, held_s + 2 * (length_s - held_s)), int(piece.start_s // _TAKE_S))
        return audio / (rms(audio) or 1.0)

    audio, fall = run(pieces[0]), 0.0
    for number, piece in enumerate(pieces):
        earlier, later = pieces[max(number - 1, 0)], pieces[min(number + 1, len(pieces) - 1)]
        following, rise = audio, 0.0
        if later is not piece:
            following = run(later)
            within = np.clip(_SEMITONES_IN_A_RANGE * _change(recipe, piece.values, later.values), *_SHIFT_SEMITONES)
            rise = 0.0 if tuned else semitones_between(take, audio, following, float(within))
        seconds = piece.start_s + seconds_of(piece.end_s - piece.start_s)
        if tuned and piece.values[tuned] > 0:
            speeds = np.clip(curves[tuned].at(seconds) / piece.values[tuned], 1 / 8, 8)
        else:
            knots_s = (
                earlier.to_s if number else piece.from_s,
                piece.from_s,
                piece.to_s,
                max(later.from_s, piece.to_s),
            )
            speeds = dsp.semitones(np.interp(seconds, knots_s, (fall, 0, 0, rise)))
        yield _bent(take, audio, piece, speeds)
        audio, fall = following, -rise


def _bent(take: Take, audio: Audio, piece: _Piece, speeds: Audio) -> Audio:
    """From the same time of its run, so that a slow course goes on from piece to piece."""
    length_s = piece.end_s - piece.start_s
    used = take.samples(length_s * float(speeds.mean()) + 0.01)
    first = round(piece.start_s * take.sample_rate) % max(len(audio) - used, 1)
    part = np.resize(audio[first : first + used], used)
    return part if np.all(speeds == 1) else played(take, part, speeds, length_s)


def _joined(take: Take, pieces: list[_Piece], parts: Iterator[Audio], duration_s: float) -> Audio:
    out, filled = np.zeros(take.samples(duration_s)), 0
    for piece, part in zip(pieces, parts, strict=True):
        first = round(piece.start_s * take.sample_rate)
        here = out[first : take.samples(piece.end_s)]
        part = np.pad(part[: len(here)], (0, max(len(here) - len(part), 0)))
        if (shared := filled - first) > 0:
            part[:shared] = crossfade(here[:shared], part[:shared])
        here[:], filled = part, first + len(here)
    return out


def _pieces(recipe: Recipe, curves: Curves, duration_s: float, most: int) -> list[_Piece]:
    """One at each corner of the curves, and others a step apart between them."""
    shortest_s = max(_SHORTEST_PIECE_S, duration_s / most)
    corners_s = sorted({0.0, duration_s, *(at_s for curve in curves.values() for at_s in curve if at_s < duration_s)})
    wanted = [_Piece(values_at(curves, 0.0), 0.0, 0.0)]
    for start_s, end_s in itertools.pairwise(corners_s):
        change = _change(recipe, values_at(curves, start_s), values_at(curves, end_s))
        if not change:
            wanted[-1].to_s = end_s
        count = min(math.ceil(change / _PIECE_STEP), max(int((end_s - start_s) / shortest_s), 1))
        times_s = np.linspace(start_s, end_s, count + 1)[1:].tolist()
        wanted += [_Piece(values_at(curves, at_s), at_s, at_s) for at_s in times_s]

    pieces = wanted[:1]
    for piece in wanted[1:]:
        if (piece.from_s + piece.to_s - pieces[-1].from_s - pieces[-1].to_s) / 2 >= 0.99 * shortest_s:
            pieces.append(piece)
    for piece, later in itertools.pairwise(pieces):
        join_s = min(max((piece.to_s + later.from_s) / 2, _OVERLAP_S / 2), duration_s - _OVERLAP_S / 2)
        piece.end_s, later.start_s = join_s + _OVERLAP_S / 2, join_s - _OVERLAP_S / 2
    pieces[-1].end_s = duration_s
    return pieces


def _change(recipe: Recipe, old: Values, new: Values) -> float:
    """The largest, as a share of its parameter's range. A frequency counts by its ratio."""

    def change(name: str) -> float:
        domain = _domain(recipe, name)
        if domain.unit in ("Hz", "rpm") and domain.low > 0:
            return abs(math.log2(new[name] / old[name])) / 2  # two octaves stand for the range
        return abs(new[name] - old[name]) / ((domain.high - domain.low) or 1)

    return max(map(change, old))


def _domain(recipe: Recipe, name: str) -> Range:
    return cast(Range, recipe.parameters[name].domain)


def _audio_of(event: Audio | Beat) -> Audio:
    return event.audio if isinstance(event, Beat) else event


def _loudest_moment(take: Take, audio: Audio) -> float:
    """Its RMS."""
    moment = take.samples(_MOMENT_S)
    energy = np.cumsum(np.square(np.pad(audio, moment)))
    return math.sqrt(float((energy[moment:] - energy[:-moment]).max()) / moment)
