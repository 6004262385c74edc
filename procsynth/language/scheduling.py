"""Cues onto the clock: a stated time holds, and the steps between such times take what they need."""

import math
from dataclasses import dataclass, field

from ..limits import DURATION_S, MOST_EVENTS
from ..scene import Settings
from .cues import Asked, Cue, Stretch, is_endless, need_s
from .pacing import fitted_s
from .stories import says
from .times import OpenSpan, Time

_PAUSE_S = 0.2  # between one step and the next
_ESTABLISHING_S = 2.0  # a sound that goes on is heard this long before the next step
_BRIEFEST_STEP_S = 0.1
_RINGING_S = 0.5  # left after a last event, or after a stop so that it can be heard
_USUAL_REPEATS = 4  # of "every 2 seconds", if nothing says how many
_PINS = ("at", "from", "share", "last")


@dataclass(eq=False)
class Step:
    cues: list[Cue] = field(default_factory=list)
    changes: list[Asked] = field(default_factory=list)
    in_turn: bool = True  # otherwise a sound with no time of its own lasts through the clip
    takes_over: bool = False  # "then" or "until" joins it to the step before, which so lasts up to it

    @property
    def times(self) -> list[Time]:
        return [time for parts in (self.cues, self.changes) for part in parts for time in part.times]

    @property
    def pause_s(self) -> float | None:
        """Stated as in "two seconds later", unless that is about a repeat."""
        first = (part.times[0] for parts in (self.cues, self.changes) for part in parts if part.times)
        return next((time.value for time in first if time.sense == "later" and not time.is_a_repeat), None)


def schedule(steps: list[Step], duration_s: float | None, *, may_grow: bool) -> float:
    """Fills in the stretches of each cue and the span of each change, and gives the clip's duration."""
    is_bounded = duration_s is not None or not may_grow
    if duration_s is None:
        needed_s = _Schedule(steps, None, is_bounded=False).needed_s if may_grow else 0.0
        duration_s = min(math.ceil(round(10 * max(needed_s, Settings.duration_s), 6)) / 10, DURATION_S[1])
    _Schedule(steps, duration_s, is_bounded=is_bounded)
    return duration_s


class _Schedule:
    """With no `clip_s` it is a trial, which finds how long the clip must be."""

    def __init__(self, steps: list[Step], clip_s: float | None, *, is_bounded: bool) -> None:
        self.clip_s, self.needed_s = clip_s, 0.0
        self.cues = [cue for step in steps for cue in step.cues]
        self.now_s = self.pause_s = 0.0  # where the last step ended, and the wait for the next
        self.counted_from_s = 0.0  # what "later" is later than
        self.running: set[str] = set()  # the engines of the last step, which do not pause before the next
        for cue in self.cues:
            cue.stretches = []
        waiting: list[Step] = []
        for step in steps:
            pin_s = self._pin_s(step)
            if pin_s is None and step.in_turn:
                waiting.append(step)
                continue
            if step.in_turn:
                self._place_in_turn(waiting, pin_s, fill=step.takes_over)
                waiting = []
            self._place(step, pin_s or 0.0, None)
        self._place_in_turn(waiting, clip_s if is_bounded else None, fill=not any(step.times for step in steps))
        for cue in self.cues:
            self._close(cue)

    def _place_in_turn(self, steps: list[Step], until_s: float | None, *, fill: bool) -> None:
        needs_s = [_need_s(step) for step in steps]
        pauses_s = sum(_PAUSE_S if step.pause_s is None else step.pause_s for step in steps[1:])
        pauses_s += (steps[0].pause_s or self.pause_s) if steps else 0.0
        room_s = (until_s or 0.0) - self.now_s - pauses_s
        is_stated = any(step.pause_s is not None for step in steps)
        if room_s < _BRIEFEST_STEP_S * len(steps) and self.now_s == 0 and until_s and not is_stated:
            room_s = until_s / 2  # the pauses alone would fill so short a clip
        lengths_s, endless = needs_s, [any(is_endless(cue.draft) for cue in step.cues) for step in steps]
        # To hurry single events would move what is counted from their starts.
        if room_s >= _BRIEFEST_STEP_S * len(steps) and (any(endless) or not is_stated):
            lengths_s = fitted_s(needs_s, endless, room_s, fill=fill)
        for step, length_s, step_need_s in zip(steps, lengths_s, needs_s, strict=True):
            runs_on = any(cue.draft.mention.source in self.running for cue in step.cues)
            start_s = self.now_s + (0.0 if runs_on else self.pause_s)
            start_s = start_s if step.pause_s is None else self.counted_from_s + step.pause_s
            self._place(step, start_s, None if length_s == step_need_s else length_s)

    def _place(self, step: Step, start_s: float, length_s: float | None) -> None:
        """`length_s` is given where it is not what the step needs."""
        ends_s, counted_from_s = [start_s], start_s
        for cue in step.cues:
            is_free = not (step.in_turn or cue.said(*_PINS, "later"))
            is_there_already = cue.goes_on and not cue.times and cue.is_a_surrounding and cue.is_the_setting
            cue.stretches = self._stretches(cue, 0.0 if is_free or is_there_already else start_s, length_s, is_free)
            last = cue.stretches[-1]
            if math.isinf(last.end_s):
                ends_s.append(last.start_s + (0.0 if is_there_already else length_s or _ESTABLISHING_S))
            elif not is_free:
                ends_s.append(last.end_s)
            is_an_instant = last.rings_on or math.isinf(last.end_s)
            counted_from_s = max(counted_from_s, last.start_s if is_an_instant else last.end_s)
        for asked in step.changes:
            asked.span_s = self._span_of(asked, start_s)
            ends_s.append(counted_from_s := asked.span_s[1])
        if step.in_turn:
            self.now_s = max(ends_s)
            self.pause_s = 0.0 if not self.now_s or any(cue.has_a_stated_end for cue in step.cues) else _PAUSE_S
            drafts = [cue.draft for cue in step.cues if self.now_s and not cue.draft.has_events]
            self.running = {d.mention.source for d in drafts if d.is_in("vehicles") or d.is_in("machines")}
        self.counted_from_s = counted_from_s

    def _stretches(self, cue: Cue, start_s: float, length_s: float | None, is_free: bool) -> list[Stretch]:
        draft = cue.draft
        spans: list[OpenSpan] = []
        for time in cue.times:
            if time.sense in _PINS:
                spans += self._pinned(cue, time)
            elif time.sense == "later" and (spans or time.is_a_repeat):
                spans = spans or [(start_s, None)]
                spans.append(((spans[-1][1] or spans[-1][0]) + time.value, None))
            elif time.sense == "until":
                spans[-1:] = [(spans[-1][0] if spans else start_s, self._until_s(time))]
        spans = spans or [(start_s, None)]
        if every := cue.said("every"):
            return sorted(self._repeated(cue, spans, every[0].value), key=lambda stretch: stretch.start_s)
        stretches = []
        for from_s, to_s in spans:
            if to_s is not None:
                stretches.append(Stretch(from_s, to_s))
            elif "length_s" in draft.fields:
                stretches.append(Stretch(from_s, from_s + draft.fields["length_s"]))
            elif (cue.goes_on or is_free) and len(spans) == 1:
                stretches.append(Stretch(from_s, math.inf))
            elif is_endless(draft):
                stretches.append(Stretch(from_s, from_s + (length_s or need_s(draft))))
            else:
                is_hurried = length_s is not None and length_s < need_s(draft)
                stretches.append(Stretch(from_s, from_s + min(length_s or math.inf, need_s(draft)), not is_hurried))
        return sorted(stretches, key=lambda stretch: stretch.start_s)

    def _repeated(self, cue: Cue, spans: list[OpenSpan], period_s: float) -> list[Stretch]:
        """A length is each repeat's if it is shorter than the period, and otherwise that of them all."""
        length_s = cue.draft.fields.get("length_s", 0.0)
        each_s = length_s if 0 < length_s < period_s else None
        rings_on = not (each_s or cue.draft.is_steady)
        stretches = []
        for from_s, to_s in spans:
            to_s = to_s or (from_s + length_s if length_s and not each_s else math.inf)
            if math.isinf(to_s):
                to_s = (not cue.repeats and self.clip_s) or from_s + period_s * (cue.repeats or _USUAL_REPEATS)
            repeats = min(math.ceil(round((to_s - from_s) / period_s, 6)), cue.repeats or MOST_EVENTS)
            self.needed_s = max(self.needed_s, to_s)
            for at_s in (from_s + number * period_s for number in range(max(repeats, 1))):
                stretches.append(Stretch(at_s, at_s + (each_s or period_s / 2), rings_on))
        return stretches

    def _pin_s(self, step: Step) -> float | None:
        starts_s = [self._pinned(cue, time)[0][0] for cue in step.cues for time in cue.said(*_PINS)]
        for asked in step.changes:
            starts_s += [self._span_of(asked, 0.0)[0] for time in asked.times if time.sense in _PINS]
        return min(starts_s, default=None)

    def _until_s(self, time: Time) -> float | None:
        if not time.of_the_clip:
            return time.value
        return time.value * self.clip_s if self.clip_s else None

    def _pinned(self, cue: Cue, time: Time) -> list[OpenSpan]:
        return self._spans_of(time, need_s(cue.draft) if time.sense == "share" and not cue.goes_on else 0.0)

    def _spans_of(self, time: Time, takes_s: float) -> list[OpenSpan]:
        """What happens "at the end" is over with the clip, and has at most half of it."""
        if time.sense in ("at", "from"):
            return list(time.spans_s)
        is_last = time.sense == "last" or time.value == 1
        takes_s = time.value if time.sense == "last" else takes_s or _ESTABLISHING_S
        if self.clip_s is None:
            self.needed_s = max(self.needed_s, takes_s + _ESTABLISHING_S if is_last else takes_s / (1 - time.value))
            return [(self.now_s if time.value else 0.0, None if time.sense == "share" else self.now_s + takes_s)]
        if time.sense == "last":
            return [(max(self.clip_s - takes_s, 0.0), self.clip_s)]
        return [(self.clip_s - min(takes_s, self.clip_s / 2) if is_last else time.value * self.clip_s, None)]

    def _span_of(self, asked: Asked, start_s: float) -> tuple[float, float]:
        takes_s = _takes_s(asked)
        for time in asked.times:
            if time.sense in _PINS:
                from_s, to_s = self._spans_of(time, takes_s or _RINGING_S)[0]
                if time.sense == "share" and time.value == 1 and takes_s:
                    to_s = self.clip_s
                start_s, takes_s = from_s, takes_s if to_s is None or asked.change.is_a_stop else to_s - from_s
            elif time.sense == "later" and not asked.is_a_step:
                start_s += time.value
            elif time.sense == "until" and (end_s := self._until_s(time) or 0.0) > start_s:
                has_a_start = not asked.change.ends or asked.times[0].sense in _PINS
                return start_s if has_a_start else max(start_s, end_s - takes_s), end_s
        return start_s, start_s + takes_s

    def _close(self, cue: Cue) -> None:
        """Its own changes, and whatever ends it."""
        first, last = cue.stretches[0], cue.stretches[-1]
        for index, asked in enumerate(cue.changes):
            senses = {time.sense for time in asked.times}
            if senses == {"over"} and asked.change.ends:
                end_s = min(last.end_s, self.clip_s or first.start_s + _ESTABLISHING_S + _takes_s(asked))
                asked.span_s = max(end_s - _takes_s(asked), first.start_s), end_s
            elif senses and not asked.is_a_step:
                has_ended = asked.change.begins and any(other.change.ends for other in cue.changes[:index])
                asked.span_s = self._span_of(asked, min(last.end_s, DURATION_S[1]) if has_ended else first.start_s)
            if asked.span_s is None:
                continue
            from_s, to_s = asked.span_s
            self.needed_s = max(self.needed_s, to_s + _RINGING_S * asked.change.is_a_stop)
            if asked.change.begins and from_s >= last.end_s:
                has_an_end = to_s > from_s and not asked.change.curves  # "and again from 5 to 7 s"
                cue.stretches.append(last := Stretch(from_s, to_s if has_an_end else math.inf))
            elif asked.change.begins and not cue.times:
                first.start_s = max(min(from_s, first.end_s - _BRIEFEST_STEP_S), 0.0)
            if asked.change.ends and to_s > first.start_s:
                cue.stretches = [stretch for stretch in cue.stretches if stretch.start_s < to_s]
                last = cue.stretches[-1]
                is_its_end = last.rings_on and not asked.is_a_step  # "a whistle starts at 1 s and ends at 3 s"
                last.end_s, last.rings_on = to_s if is_its_end else min(last.end_s, to_s), False
        for other in self.cues:
            ends_it = other.draft is cue.until or (cue.goes_on and _replaces(other, cue))
            if ends_it and (starts_s := [s.start_s for s in other.stretches if s.start_s > last.start_s]):
                last.end_s = min(last.end_s, starts_s[0])
        if math.isinf(last.end_s):
            self.needed_s = max(self.needed_s, last.start_s + (need_s(cue.draft) if last.start_s else 0.0))
        else:
            self.needed_s = max(self.needed_s, last.end_s + _RINGING_S * last.rings_on)


def _need_s(step: Step) -> float:
    needs_s = [_ESTABLISHING_S if cue.goes_on else need_s(cue.draft) for cue in step.cues]
    return max(*needs_s, *map(_takes_s, step.changes), _BRIEFEST_STEP_S)


def _takes_s(asked: Asked) -> float:
    stated_s = next((time.value for time in asked.times if time.sense == "over"), None)
    return asked.change.takes_s * asked.change.slowness if stated_s is None or asked.change.is_a_stop else stated_s


def _replaces(later: Cue, cue: Cue) -> bool:
    """An engine that idles does so until it revs, or is switched off."""
    is_another = later.clause.marked("one") or later.clause.marked("other") or says(later.clause, "meanwhile")
    is_the_same = later.draft.mention.source == cue.draft.mention.source and not is_another
    return is_the_same and cue.draft.is_steady and not cue.draft.is_alive and not cue.draft.mention.recipe.ambience
