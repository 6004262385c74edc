"""Running a recipe so that it starts on each of some spans, fills it, and is silent between them."""

import itertools
import statistics
from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from .. import dsp
from ..dsp import Span
from .performing import CLOSEST_EVENTS_S, SHORTEST_RUN_S, Performer, Sound, fills_its_time
from .rhythms import Continuous, Once, SelfTimed, Steady
from .timbre import Exposure, start_fade_s

_Timed = tuple[Sound, float]  # an event that is audible from 0, and the interval to the next

_START_S, _STOP_S = 0.004, 0.06  # the fades of a sound that is switched on or cut off
_PAUSE_S = 0.2  # between whole actions
_BURST_S, _BURST_SHARE = 1.8, 0.7  # of a texture that comes and goes: how often, and for how much of that time
_PAUSE_FACTORS = (0.35, 3.0)  # how far pauses are shortened or drawn out, so that the last event ends with the span
_WORTH_STARTING = 0.6  # the share of an event that must fit
_MOST_UNFILLED = 0.2  # of a span, at its end


class Spanner(Performer):
    def in_spans(self, spans_s: Sequence[Span]) -> Iterator[list[Sound]]:
        """The sounds of each span in turn, with their times counted from its start."""
        rhythm, count, silent = self.recipe.rhythm, self.layer.count, True
        self._due_s = 0.0
        if not isinstance(rhythm, Continuous | Once):
            usual_s = statistics.median(end_s - start_s for start_s, end_s in spans_s) / (count or 1)
            series = self._events(rhythm, usual_s, when=lambda *_: self._due_s)
            events: Iterator[_Timed] = ((self._from_onset(sound), interval_s) for sound, interval_s in series)
        repeats = itertools.count(0, 2)  # the odd ones are the other side's
        for start_s, end_s in spans_s:
            length_s, self._due_s = end_s - start_s, start_s
            if fills_its_time(self.recipe, self.layer):
                sounds = [self._texture(length_s, next(repeats))]
            elif isinstance(rhythm, Continuous | Once):
                sounds = self._actions(length_s, repeats)
            elif count:
                sounds = self._counted(events, length_s, min(count, max(int(length_s / CLOSEST_EVENTS_S), 1)))
            elif isinstance(rhythm, Steady | SelfTimed):
                sounds = self._at_their_rate(events, length_s)
            else:
                sounds = self._fitted(events, length_s)
            silent = silent and not any(sound.audio.any() for sound in sounds)
            yield [self._until(sound, length_s) for sound in sounds]
        if silent:
            raise self._fault("its audio is silent")

    def _texture(self, length_s: float, repeat: int) -> Sound:
        make = partial(self._promptly, repeat=repeat, at_s=self._due_s)
        audio = self.timbre.texture(make, length_s, Exposure()) if self.timbre else make(length_s)
        audio = audio[: self.timing.samples(length_s)]
        audio = dsp.fade(self.timing, audio, in_s=start_fade_s(self.layer, _START_S), out_s=min(_STOP_S, length_s / 4))
        return Sound(0.0, audio, 0.0, min(self.timing.seconds(audio), length_s))

    def _actions(self, length_s: float, repeats: Iterator[int]) -> list[Sound]:
        """One that is over long before the span ends is done again."""
        count = self.layer.count or (max(2, round(length_s / _BURST_S)) if self.layer.rests > 1 else None)
        count = count and max(1, min(count, int(length_s / SHORTEST_RUN_S)))
        slot_s = length_s / count * _BURST_SHARE if count and count > 1 else max(length_s, SHORTEST_RUN_S)
        runs = (self._from_onset(self._run(0.0, slot_s, repeat, self._due_s)) for repeat in repeats)
        events = ((run, run.end_s + _PAUSE_S) for run in runs)
        return self._counted(events, length_s, count) if count else self._fitted(events, length_s)

    def _at_their_rate(self, events: Iterator[_Timed], length_s: float) -> list[Sound]:
        """A clock or an alarm keeps its time, whatever the span."""
        sounds, at_s = list[Sound](), 0.0
        while not sounds or at_s < length_s - CLOSEST_EVENTS_S:
            sound, interval_s = next(events)
            sounds.append(self._moved(sound, at_s))
            at_s, self._due_s = at_s + interval_s, self._due_s + interval_s
        return sounds

    def _counted(self, events: Iterator[_Timed], length_s: float, count: int) -> list[Sound]:
        """Spread out or drawn together, so that the last ends with the span."""
        drawn = []
        for _ in range(count):
            drawn.append(next(events))
            self._due_s += length_s / max(count - 1, 1)
        starts_s = np.cumsum([0.0, *(interval_s for _, interval_s in drawn[:-1])])
        room_s = length_s - min(drawn[-1][0].end_s, length_s / count)
        starts_s = np.linspace(0, room_s, count) if starts_s[-1] > room_s else starts_s * (room_s / (starts_s[-1] or 1))
        sounds = [self._moved(sound, float(at_s)) for (sound, _), at_s in zip(drawn, starts_s, strict=True)]
        if isinstance(self.recipe.rhythm, Steady | SelfTimed | Once):
            return sounds
        # One throat or horn cannot overlap itself.
        return [
            self._until(sound, float(end_s)) for sound, end_s in zip(sounds, [*starts_s[1:], length_s], strict=True)
        ]

    def _fitted(self, events: Iterator[_Timed], length_s: float) -> list[Sound]:
        """As many as there is time for, with their pauses changed so that the last ends with the span."""
        drawn, at_s = [next(events)], 0.0
        while at_s + drawn[-1][0].end_s < length_s - _PAUSE_S:
            at_s, self._due_s = at_s + drawn[-1][1], self._due_s + drawn[-1][1]
            drawn.append(next(events))
        starts_s = _starts_s(drawn, length_s)
        if len(drawn) > 1 and starts_s[-1] + _WORTH_STARTING * drawn[-1][0].end_s > length_s:
            starts_s = _starts_s(drawn[:-1], length_s)
            if length_s - starts_s[-1] - drawn[-2][0].end_s > max(_MOST_UNFILLED * length_s, 2 * _PAUSE_S):
                # Another after all, with hardly a breath before it, and cut short.
                starts_s = _starts_s(drawn, length_s)
                starts_s[-1] = min(starts_s[-1], starts_s[-2] + drawn[-2][0].end_s + _PAUSE_S / 2)
                starts_s = [at_s for at_s in starts_s if at_s < length_s - _PAUSE_S]
        return [self._moved(sound, at_s) for (sound, _), at_s in zip(drawn, starts_s, strict=False)]

    def _until(self, sound: Sound, end_s: float) -> Sound:
        room_s = end_s - sound.start_s
        if len(sound.audio) <= self.timing.samples(room_s):
            return sound
        kept = sound.audio[: self.timing.samples(room_s)]
        kept = dsp.fade(self.timing, kept, in_s=0, out_s=min(_STOP_S, room_s / 4))
        return Sound(sound.start_s, kept, sound.onset_s, min(sound.end_s, end_s))


def _starts_s(events: Sequence[_Timed], length_s: float) -> list[float]:
    busy_s = np.array([min(sound.end_s, interval_s) for sound, interval_s in events[:-1]])
    pauses_s = np.array([interval_s for _, interval_s in events[:-1]]) - busy_s
    factor = (length_s - events[-1][0].end_s - busy_s.sum()) / (pauses_s.sum() or 1)
    return [0.0, *np.cumsum(busy_s + pauses_s * np.clip(factor, *_PAUSE_FACTORS)).tolist()]
