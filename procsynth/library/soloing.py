"""Running a recipe for a one-shot: whole events, and variations on them by one individual."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from .. import dsp
from ..dsp import Audio, Take
from ..dsp.combine import extent, highest
from ..scene import Layer
from ..scene.curves import typical
from ..seeds import derive
from .declarations import Recipe
from .performing import Performer, Sound, is_tuned
from .registry import Library
from .rhythms import Beat, Continuous, Once
from .timbre import Exposure, start_fade_s

TEXTURE_S = 2.0  # the burst that stands for a sound with no end
_USUAL_S, _AMPLE_S = 4.0, 12.0  # the time that an event or an action is given, and given again if that was too little
_DIED_AWAY_DB, _STILL_SOUNDING_DB = -60.0, -30.0
_CLIMAX_DB = 5.0  # a rise through its last third, by which a riser differs from a motor that runs on
_LAST_MOMENT_S = 0.15
_START_S, _EXACT_EDGE_S = 0.01, 0.005
_DYING_SHARE, _LONGEST_DYING_S = 0.3, 1.0  # of a sound that would have gone on
_PAUSE_S = 0.15  # between whole actions
_CLOSEST_EVENTS_S = 0.05

_MOST_SKIPPED = 16  # events of a series; later variations go through them again, over other noise
_NOISES_APART = 2_000  # more than the repeats and sides of one variation
_PITCH_SPREAD_SEMITONES = 0.6  # to either side, as a game engine varies a sound; the thing is 3.5% larger or smaller
_GOLDEN_SHARE = (math.sqrt(5) - 1) / 2  # steps of this size never come back to an earlier pitch
_NUDGE = 0.1  # of the range of each number that a whole action draws


class Soloist(Performer):
    """Variation 1 is the recipe's first event. The others are its later events, or its action done a bit otherwise.

    A signal stays exact: it keeps its frequency, and its level to the end.
    """

    def __init__(
        self,
        library: Library,
        layer: Layer,
        seed: int,
        rate: float,
        body_seed: int,
        side: int,
        variation: int,
    ) -> None:
        recipe = library.find(layer.source, layer.action)
        self.exact, self.earlier = _is_a_signal(recipe), variation - 1
        self.may_drift = bool(self.earlier) and not (self.exact or is_tuned(recipe, layer.params))
        if self.may_drift:
            semitones = _PITCH_SPREAD_SEMITONES * (2 * ((0.5 + self.earlier * _GOLDEN_SHARE) % 1) - 1)
            layer = replace(layer, pitch_semitones=typical(layer.pitch_semitones) + semitones)
        super().__init__(library, layer, seed, rate, body_seed, side + self.earlier * _NOISES_APART)
        self.timing = Take(seed=derive(seed, "timing", variation), sample_rate=rate)

    def in_a_row(self, count: int, time_s: float | None) -> Iterator[Sound]:
        """At their own pace, the first audible at 0. They are drawn closer if they must share `time_s`."""
        start_s, slot_s = 0.0, time_s and time_s / count
        for sound, interval_s in self._whole_events(count, slot_s):
            yield self._moved(sound, start_s - sound.onset_s)
            start_s += min(interval_s, max(slot_s or math.inf, _CLOSEST_EVENTS_S))

    def at(self, times_s: Sequence[float], time_s: float | None) -> Iterator[Sound]:
        """Each audible at its time."""
        for (sound, _), onset_s in zip(self._whole_events(len(times_s), time_s), times_s, strict=True):
            yield self._moved(sound, onset_s - sound.onset_s)

    def _whole_events(self, count: int, time_s: float | None) -> Iterator[tuple[Sound, float]]:
        """Each at time 0, with the interval to the next."""
        rhythm, silent = self.recipe.rhythm, True
        if isinstance(rhythm, Continuous | Once):
            runs = (self._placed(0.0, self._action(time_s, repeat)) for repeat in range(count))
            events = ((sound, sound.end_s - sound.onset_s + _PAUSE_S) for sound in runs)
        elif time_s or count > 1:
            events = (event for event in self._events(rhythm, time_s or _USUAL_S, count))
        else:
            audio, _ = self._unhurried(lambda given_s: next(self._events(rhythm, given_s, 1))[0].audio)
            events = (event for event in [(self._placed(0.0, audio), 0.0)])
        for event in events:
            silent = silent and not highest(event[0].audio)
            yield event
        if silent:
            raise self._fault("its audio is silent")

    def _action(self, time_s: float | None, repeat: int) -> Audio:
        """With a start and an end, if the recipe gives it none."""
        rhythm = self.recipe.rhythm

        def make(given_s: float) -> Audio:
            if not self.timbre:
                return self._whole(given_s, repeat)
            if rhythm == Once():
                return self.timbre.event(self._whole(given_s, repeat), room_s=given_s)
            return self.timbre.texture(lambda duration_s: self._whole(duration_s, repeat), given_s, Exposure())

        if time_s or rhythm != Once():
            given_s = time_s or (TEXTURE_S if isinstance(rhythm, Continuous) else _USUAL_S)
            audio = make(given_s)
        else:
            audio, given_s = self._unhurried(make)
        if self.exact:
            return dsp.fade(self.timing, audio, in_s=_EXACT_EDGE_S, out_s=_EXACT_EDGE_S)
        goes_on = isinstance(rhythm, Continuous) or self._runs_on(audio, given_s)
        out_s = min(_DYING_SHARE * self.timing.seconds(audio), _LONGEST_DYING_S) if goes_on else _EXACT_EDGE_S
        return dsp.fade(
            self.timing, audio, in_s=0 if rhythm == Once() else start_fade_s(self.layer, _START_S), out_s=out_s
        )

    def _unhurried(self, make: Callable[[float], Audio]) -> tuple[Audio, float]:
        """Also gives the time that it had. That is ample for a bell, but not for a motor, which fills any time."""
        audio = make(_USUAL_S)
        if self._end_s(audio, _DIED_AWAY_DB) > _USUAL_S - _LAST_MOMENT_S:
            longer = make(_AMPLE_S)
            if self._end_s(longer, _DIED_AWAY_DB) < 0.9 * _AMPLE_S:
                return longer, _AMPLE_S
        return audio, _USUAL_S

    def _runs_on(self, audio: Audio, given_s: float) -> bool:
        """Whether only the end of its time stopped it."""
        if self._end_s(audio, _STILL_SOUNDING_DB) < given_s - min(_LAST_MOMENT_S, 0.1 * given_s):
            return False
        *_, before, _, _, last = np.array_split(audio, 10)
        return bool(last.std() < before.std() * dsp.db(_CLIMAX_DB))

    def _end_s(self, audio: Audio, within_db: float) -> float:
        return extent(audio, within_db)[1] / self.sample_rate

    def _series(self, duration_s: float) -> Iterator[Audio | Beat]:
        skipped = self.earlier * (self.layer.count or 1) % _MOST_SKIPPED
        return itertools.islice(super()._series(duration_s), skipped, None)

    def _take(self, **arguments: Any) -> Take:
        if self.may_drift and isinstance(self.recipe.rhythm, Once):
            return _Nudged(derive(self.seed, "nudge", self.earlier), **arguments)
        return super()._take(**arguments)


class _Nudged(Take):
    """Makes the same choices as a `Take`, but each number is a little off, as when a hand does a thing again."""

    def __init__(self, nudge_seed: int, **arguments: Any) -> None:
        super().__init__(**arguments)
        self._nudges = np.random.default_rng(nudge_seed)

    def between(self, low: float, high: float) -> float:
        share = super().between(0, 1) + self._nudges.uniform(-_NUDGE, _NUDGE)
        return low + (high - low) * (1 - abs(1 - abs(share)))  # turned back at the ends

    def around(self, value: float, spread: float = 0.1) -> float:
        deviations = self.rng.standard_normal() + 4 * self._nudges.uniform(-_NUDGE, _NUDGE)  # the range is four wide
        return value * math.exp(spread * min(2.0, max(-2.0, deviations)))


def _is_a_signal(recipe: Recipe) -> bool:
    """A test signal, or any sound that is heard in no place and at a frequency that it names, as a time signal is."""
    return recipe.category == "TEST" or (recipe.places == ("direct",) and is_tuned(recipe, recipe.parameters))
