"""The stretches of a cue as the times of its layer."""

import itertools
import math
from collections.abc import Iterator

from ..dsp import Span
from ..limits import MOST_EVENTS, SHORTEST_WINDOW_S
from .cues import Cue, Stretch

_BLOW_S, _RINGING_S = 1.5, 1.0  # an action this brief rings on, where a longer one fits itself to its time
_LEFT_TO_THE_CLOCK = ("step", "lateness", "length_s", "share")


def with_repeats_joined(cues: list[Cue]) -> list[Cue]:
    """One layer is one individual, so the man who walks again walks in the layer that he had."""
    kept: list[Cue] = []
    for cue in cues:
        for name in _LEFT_TO_THE_CLOCK:
            cue.draft.fields.pop(name, None)
        earlier = next((other for other in reversed(kept) if _is_the_same(other, cue)), None)
        if earlier:
            earlier.stretches = sorted(earlier.stretches + cue.stretches, key=lambda stretch: stretch.start_s)
            earlier.times += cue.times
            cue.draft.fields.clear()
            earlier.draft.take_in(cue.draft)
        else:
            kept.append(cue)
    return kept


def set_times(cue: Cue, clip_s: float) -> Span | None:
    """Gives the time from its first start to its last end, or None if none of it is within the clip."""
    draft, label = cue.draft, cue.draft.mention.words
    words = ", ".join(time.text for time in cue.times) or label
    within = [s for s in cue.stretches if min(s.end_s, clip_s) - s.start_s >= SHORTEST_WINDOW_S][:MOST_EVENTS]
    if lost := [stretch for stretch in cue.stretches if stretch not in within]:
        cause = f"the clip ends at {clip_s:g} s" if lost[0].start_s > clip_s - SHORTEST_WINDOW_S else "it has no time"
        draft.warnings.append(f"{label!r} at {round(lost[0].start_s, 3):g} s is left out, as {cause}")
    if not within:
        return None
    stated_s = [end_s or 0 for time in cue.times for _, end_s in time.spans_s] + [
        t.value for t in cue.said("until") if not t.of_the_clip
    ]
    if any(clip_s + SHORTEST_WINDOW_S < end_s < math.inf for end_s in stated_s) and within[-1].end_s > clip_s:
        draft.warnings.append(f"{label!r} is cut short, as the clip ends at {clip_s:g} s")
    spans_s = tuple(_spans_s(within, clip_s, may_ring=draft.fields.get("count") == 1))
    if draft.has_events and draft.fields.get("count") == 1 and all(stretch.rings_on for stretch in within):
        del draft.fields["count"]
        draft.set(words, times_s=tuple(round(stretch.start_s, 4) for stretch in within))
    elif draft.has_events and len(within) == 1 and within[0].rings_on:  # a span would spread them out to fill it
        draft.set(words, start_s=spans_s[0][0])
    elif within[0].end_s < math.inf or spans_s[0][0] > 0:
        draft.set(words, spans_s=spans_s)
    elif cue.times:
        draft.readings.append((words, "lasts through the clip"))
    return spans_s[0][0], spans_s[-1][1]


def _spans_s(stretches: list[Stretch], clip_s: float, *, may_ring: bool) -> Iterator[Span]:
    """Where two overlap, the later takes over and lasts as long as either."""
    reached_s = 0.0
    for stretch, following in itertools.zip_longest(stretches, stretches[1:]):
        length_s = stretch.end_s - stretch.start_s
        length_s += _RINGING_S * (may_ring and stretch.rings_on and length_s < _BLOW_S)
        reached_s = max(reached_s, stretch.start_s + length_s)
        end_s = min(reached_s, following.start_s if following else clip_s, clip_s)
        if end_s - stretch.start_s >= SHORTEST_WINDOW_S:
            yield round(stretch.start_s, 4), round(end_s, 4)


def _is_the_same(earlier: Cue, cue: Cue) -> bool:
    first, draft = earlier.draft, cue.draft
    is_introduced = cue.clause.marked("other") or (cue.clause.marked("one") and draft.mention.noun is not None)
    if cue.clause is earlier.clause or (is_introduced and not cue.clause.marked("again")):
        return False
    if earlier.changes or cue.changes or earlier.goes_on or cue.goes_on or earlier.parts or cue.parts:
        return False
    said = {name: value for name, value in draft.fields.items() if name != "rests" or not cue.clause.marked("again")}
    says_no_more = draft.params.items() <= first.params.items() and said.items() <= first.fields.items()
    is_alike = (first.mention.source, first.mention.recipe) == (draft.mention.source, draft.mention.recipe)
    return is_alike and says_no_more and first.fields.get("count") == draft.fields.get("count")
