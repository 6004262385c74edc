"""Laying the events of one individual out in time."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from .. import dsp
from ..dsp import Audio
from ..dsp.combine import extent, highest
from ..scene import Layer
from ..scene.curves import typical
from ..seeds import derive
from .declarations import Recipe
from .individual import USUAL_S, Individual
from .registry import Library
from .rhythms import Beat, Bouts, Continuous, Once, SelfTimed, Series, Spaced, Steady
from .timbre import Exposure, Timbre, has_timbre, start_fade_s, without_timbre

_AUDIBLE_WITHIN_DB = 40.0  # an event lasts while it is this close to its own peak
_HEARD_WITHIN_DB = 30.0  # an event that has a stated time starts from where it is this close to its peak
_UNDER_WAY_DB = 15.0  # under its peak
_TEXTURE_HEARD_DB, _OPENING_S = -26.0, 4.0  # the same for a texture, against the peak of its opening
_LEAST_OF_AN_EVENT = 0.8  # that a voice gets through before it starts the next, however hurried
_ON_TIME_S = 0.002
CLOSEST_EVENTS_S = 0.05  # nearer than this, events are no longer heard as separate
SHORTEST_RUN_S = 0.25  # the least time in which a whole action is worth starting
_LONGEST_WAIT_S = 4.0  # a long clip starts as promptly as one of this length
_EDGE_FADE_S = 0.003
_BREATHER_S = 0.3  # a pause up to this long belongs to a run of events, and the remainder is a rest
_SAMPLE_S = 2.0  # enough of a sound to find its register
_ENOUGH_FOR_A_RATE = 12  # events
_ALL_OF_IT = Exposure()


@dataclass(frozen=True, eq=False)
class Sound:
    """One dry event. Its audio may run on past its window, and is audible from `onset_s` to `end_s`."""

    start_s: float
    audio: Audio
    onset_s: float
    end_s: float


class Performer(Individual):
    """Gives its sounds their timbre and their times."""

    def __init__(
        self, library: Library, layer: Layer, seed: int, sample_rate: float, body_seed: int | None = None, side: int = 0
    ) -> None:
        super().__init__(library, layer, seed, sample_rate, body_seed, side)
        # A cue sounds the same however much of the clip follows it.
        self.longest_s = USUAL_S if layer.name and not (layer.end_s or layer.length_s) else math.inf
        if has_timbre(layer):
            sample = Performer(library, without_timbre(layer), seed, sample_rate, body_seed)._sample()
            self.timbre = Timbre(layer, sample, sample_rate, derive(seed, side), body_seed or seed)
            if not is_tuned(self.recipe, layer.params):
                self.speed_up *= float(dsp.semitones(self.timbre.semitones))

    def perform(self, window_s: float, *, latest_start: float) -> list[Sound]:
        """The events in a window. The first starts within the share `latest_start` of it."""
        return list(self.one_by_one(window_s, latest_start=latest_start))

    def one_by_one(self, window_s: float, *, latest_start: float, exposure: Exposure = _ALL_OF_IT) -> Iterator[Sound]:
        """As `perform`, for a caller that need not keep them all: ten minutes of bells overlap many times over."""
        silent = True
        for sound in self._sounds(window_s, latest_start, exposure):
            silent = silent and not highest(sound.audio)
            yield sound
        if silent:
            raise self._fault("its audio is silent")

    def one_event(self, duration_s: float) -> Audio:
        """The first event, whole. An action or a texture has `duration_s` for it."""
        rhythm = self.recipe.rhythm
        if isinstance(rhythm, Continuous | Once):
            sound = self._run(0.0, duration_s, 0)
        else:
            sound, _ = next(self._events(rhythm, duration_s, 1))
        if not highest(sound.audio):
            raise self._fault("its audio is silent")
        return sound.audio

    def intervals_s(self, count: int) -> float:
        """The time from the start of a series until `count` more events have started."""
        rhythm = self.recipe.rhythm
        if not count or isinstance(rhythm, Continuous | Once):
            return 0.0
        tried = min(count, _ENOUGH_FOR_A_RATE)
        return sum(interval_s for _, interval_s in self._events(rhythm, USUAL_S, tried)) * count / tried

    def _sample(self) -> Audio:
        rhythm = self.recipe.rhythm
        if isinstance(rhythm, Continuous | Once):
            return self._whole(_SAMPLE_S)
        return next(self._events(rhythm, _SAMPLE_S))[0].audio

    def _sounds(self, window_s: float, latest_start: float, exposure: Exposure) -> Iterable[Sound]:
        on_time = self.layer.start_s is not None and not latest_start and exposure == _ALL_OF_IT
        if fills_its_time(self.recipe, self.layer):
            make = self._promptly if on_time else self._whole
            if not self.timbre:
                audio = make(window_s)
                filled = len(audio) == self.timing.samples(window_s)
                return [Sound(0.0, audio, 0.0, window_s if filled else self.timing.seconds(audio))]
            end_s = self.timbre.texture_s(window_s, exposure) - exposure.from_s
            return [Sound(0.0, self.timbre.texture(make, window_s, exposure), 0.0, end_s)]
        if self.layer.times_s:
            return self._at_times(self.layer.times_s, window_s)
        sounds = self._in_rhythm(window_s, latest_start)
        return self._from_the_first(sounds) if on_time else sounds

    def _from_the_first(self, sounds: Iterable[Sound]) -> Iterator[Sound]:
        """All moved so that the first is audible at 0."""
        by_s = 0.0
        for number, sound in enumerate(sounds):
            if number:
                yield self._moved(sound, by_s)
            else:
                yield (first := self._from_onset(sound))
                by_s = first.end_s - sound.end_s

    def _in_rhythm(self, window_s: float, latest_start: float) -> Iterable[Sound]:
        rhythm = self.recipe.rhythm
        lead_s = self.timing.between(0.2, 1) * latest_start * min(window_s, _LONGEST_WAIT_S)
        if isinstance(rhythm, Continuous | Once):
            return self._runs(window_s, lead_s)
        if self.layer.count is None:
            return self._free_events(rhythm, window_s, lead_s)
        return self._counted_events(rhythm, window_s, lead_s, self.layer.count)

    def _at_times(self, times_s: Sequence[float], window_s: float) -> list[Sound]:
        """Each event becomes audible at its time. A whole action has until the next."""
        rhythm = self.recipe.rhythm
        if isinstance(rhythm, Continuous | Once):
            slots_s = np.clip(np.diff([*times_s, window_s]), SHORTEST_RUN_S, self.longest_s)
            sounds = [self._run(0.0, float(slot_s), repeat, times_s[repeat]) for repeat, slot_s in enumerate(slots_s)]
        else:
            events = self._events(
                rhythm, min(window_s, self.longest_s), len(times_s), lambda number, _: times_s[number]
            )
            sounds = [sound for sound, _ in events]
        if self.layer.lag_s is None:  # a part that is tied to an event keeps its run-up
            sounds = [self._from_onset(sound) for sound in sounds]
        return [self._moved(sound, time_s - sound.onset_s) for sound, time_s in zip(sounds, times_s, strict=True)]

    def _run(self, start_s: float, length_s: float, repeat: int, at_s: float | None = None) -> Sound:
        """It reads its curves from `at_s`, if that is not its start."""
        make = partial(self._whole, repeat=repeat, at_s=start_s if at_s is None else at_s)
        if self.recipe.rhythm == Once():
            audio = self.timbre.event(make(length_s), room_s=length_s) if self.timbre else make(length_s)
        else:
            audio = self.timbre.texture(make, length_s, _ALL_OF_IT) if self.timbre else make(length_s)
            audio = dsp.fade(self.timing, audio, in_s=start_fade_s(self.layer, 0.04), out_s=0.1)
        return self._placed(start_s, audio)

    def _runs(self, window_s: float, lead_s: float) -> list[Sound]:
        """Whole actions, each in an equal share of the window."""
        if self.layer.count or self.layer.rests in (0, 1):
            window_s = min(window_s, self.longest_s * (self.layer.count or 1))
        wanted = self.layer.count or (1 if self.layer.rests in (0, 1) else max(2, round(window_s / 1.8)))
        count = max(1, min(wanted, int(window_s / SHORTEST_RUN_S)))
        if self.recipe.motion and count == 1:
            lead_s = 0.0
        slot_s = (window_s - lead_s) / count
        sounds = []
        for repeat in range(count):
            length_s = slot_s * (self.timing.between(0.6, 0.8) if wanted > 1 else 1)
            sounds.append(self._run(lead_s + repeat * slot_s, length_s, repeat))
        return sounds

    def _free_events(self, rhythm: Series, window_s: float, start_s: float) -> Iterator[Sound]:
        first_s = start_s
        events = self._events(rhythm, min(window_s, self.longest_s), when=lambda _, elapsed_s: first_s + elapsed_s)
        for number, (sound, interval_s) in enumerate(events):
            # An event that would hardly begin is left out, unless it is the only one.
            if number and start_s + sound.onset_s + min(0.5 * sound.end_s, 0.15) > window_s:
                break
            yield self._moved(sound, start_s)
            start_s += interval_s
            if start_s >= window_s:
                break

    def _counted_events(self, rhythm: Series, window_s: float, lead_s: float, count: int) -> list[Sound]:
        """Exactly `count` events, drawn closer if need be; fewer only if they could not be told apart."""
        count = max(1, min(count, int(window_s / CLOSEST_EVENTS_S) - 1))

        def when(number: int, elapsed_s: float) -> float:
            return min(lead_s + elapsed_s, window_s * (number + 0.5) / count)

        events = list(self._events(rhythm, min(window_s / count, self.longest_s), count, when))
        intervals_s = np.array([interval_s for _, interval_s in events[:-1]])
        last = events[-1][0]
        room_s = window_s - min(last.end_s, window_s / count)
        lead_s = min(lead_s, max(room_s - intervals_s.sum(), 0.0))
        crowded = intervals_s.sum() > room_s
        if crowded:
            intervals_s = np.full(len(intervals_s), room_s / len(intervals_s))
        sounds = []
        for (sound, interval_s), start_s in zip(events, np.append(0, np.cumsum(intervals_s)), strict=True):
            slot_s = float(intervals_s[0]) if crowded else interval_s
            if crowded and sound.end_s > slot_s and not isinstance(rhythm, Steady | SelfTimed):
                # One throat or horn cannot overlap itself, so the event is cut short.
                kept = sound.audio[self.timing.samples(sound.onset_s) :][: self.timing.samples(0.85 * slot_s)]
                sound = self._placed(0.0, dsp.fade(self.timing, kept, in_s=0.002, out_s=0.25 * slot_s))
            sounds.append(self._moved(sound, lead_s + float(start_s)))
        return sounds

    def _events(
        self,
        rhythm: Series,
        duration_s: float,
        count: int | None = None,
        when: Callable[[int, float], float] = lambda _, elapsed_s: elapsed_s,
    ) -> Iterator[tuple[Sound, float]]:
        """Each event at time 0, with the interval to the next. Without a `count` they never end.

        `when` gives the time at which an event reads the curves, from its number and the sum of the intervals so far.
        """
        tempo = 1.0 if self.tempo else typical(self.layer.tempo)
        pace = None if isinstance(rhythm, SelfTimed) else rhythm.pace(self.timing, tempo, self.layer.rests)
        own_tempo = 1.0 if "speed" in self.values else tempo
        event_at = self._event_maker(duration_s)
        elapsed_s = 0.0
        for number in itertools.islice(itertools.count(), count):
            event = event_at(at_s := when(number, elapsed_s))
            audio = event.audio if isinstance(event, Beat) else event
            sound = self._placed(0.0, self._bent(audio, at_s) if self.pitch else audio)
            if isinstance(event, Beat):
                if not (isinstance(event.next_s, int | float) and np.isfinite(event.next_s)):
                    raise self._fault(f"a Beat's next_s must be a number of seconds, not {event.next_s!r}")
                interval_s = event.next_s / own_tempo / self.speed_up * max(self.layer.rests, 1)
                if self.layer.rests < 1 and isinstance(rhythm, Bouts | Spaced):
                    interval_s -= max(interval_s - sound.end_s - _BREATHER_S, 0) * (1 - self.layer.rests)
            elif pace:
                interval_s = pace(sound.end_s)
            else:
                raise self._fault("with the rhythm SelfTimed it must yield Beat(audio, next_s)")
            if self.tempo and not (isinstance(event, Beat) and "speed" in self.curves):
                busy_s = min(sound.end_s, interval_s) if isinstance(rhythm, Bouts | Spaced) else 0.0
                interval_s = max(interval_s / float(self.tempo.at(at_s)), _LEAST_OF_AN_EVENT * busy_s)
            if self.timbre:
                interval_s += self.timbre.delay_s(min(sound.end_s, interval_s))
                place = None if count == 1 else number / (count - 1) if count else elapsed_s / duration_s
                sound = self._placed(0.0, self.timbre.event(self.timbre.coloured(sound.audio), place_in_run=place))
            elapsed_s += max(interval_s, 0.005)
            yield sound, max(interval_s, 0.005)

    def _promptly(self, duration_s: float, repeat: int = 0, at_s: float = 0.0) -> Audio:
        """As `_whole`, without any pause in which the texture happens to begin."""

        def pause(audio: Audio) -> int:
            return extent(audio[: self.timing.samples(_OPENING_S)], _TEXTURE_HEARD_DB)[0]

        audio = self._whole(duration_s, repeat, at_s)
        if (pause_s := pause(audio) / self.sample_rate) < _ON_TIME_S and highest(audio):
            return audio
        if isinstance(self.recipe.rhythm, Continuous):
            audio = self._whole(duration_s + _OPENING_S, repeat, at_s - pause_s)
        return audio[pause(audio) :][: self.timing.samples(duration_s)]

    def _placed(self, start_s: float, audio: Audio) -> Sound:
        onset, end = extent(audio, -_AUDIBLE_WITHIN_DB)
        audio = dsp.fade(self.timing, audio, in_s=0, out_s=_EDGE_FADE_S)
        return Sound(start_s, audio, start_s + onset / self.sample_rate, start_s + end / self.sample_rate)

    def _from_onset(self, sound: Sound) -> Sound:
        """Audible at 0, and without the faint run-up that came before."""
        if not highest(sound.audio):
            return self._moved(sound, -sound.start_s)
        first, under_way = (extent(sound.audio, -within_db)[0] for within_db in (_HEARD_WITHIN_DB, _UNDER_WAY_DB))
        audio = sound.audio[first:]
        if first and (rise_s := (under_way - first) / self.sample_rate) > _ON_TIME_S:  # the cut would click in a swell
            audio = dsp.fade(self.timing, audio, in_s=min(rise_s / 2, _ON_TIME_S), out_s=0)
        return Sound(0.0, audio, 0.0, sound.end_s - sound.start_s - first / self.sample_rate)

    @staticmethod
    def _moved(sound: Sound, by_s: float) -> Sound:
        return Sound(sound.start_s + by_s, sound.audio, sound.onset_s + by_s, sound.end_s + by_s)


def is_tuned(recipe: Recipe, stated: Iterable[str]) -> bool:
    """Whether these parameters hold a frequency, which no timbre may then move."""
    return any(getattr(recipe.parameters[name].domain, "unit", "") in ("Hz", "rpm") for name in stated)


def fills_its_time(recipe: Recipe, layer: Layer) -> bool:
    """Whether the layer is one unbroken sound that is under way from the first."""
    unbroken = (layer.count or 1) == 1 and layer.rests <= 1 and not layer.times_s
    return recipe.rhythm in (Continuous(), Once(under_way=True)) and unbroken
