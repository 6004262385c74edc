"""What part each cue plays on a timeline: its step, whether it goes on underneath, and what a moment stands for."""

import itertools
from collections.abc import Iterator
from dataclasses import replace

from ..library.rhythms import Bouts, Once, Spaced
from .clauses import IN_ORDER
from .cues import Cue, is_endless
from .describing import Draft
from .reach import FULL_STOPS
from .scheduling import Step


def steps_of(cues: list[Cue], *, is_a_story: bool) -> list[Step]:
    by_order: dict[tuple[int, int], Step] = {}
    for cue in cues:
        clause, number = cue.clause, cue.draft.fields.get("step")
        # A door that "opens and closes" has two steps within that of its clause.
        numbers = {other.draft.fields.get("step") for other in cues if other.clause.step == clause.step}
        is_chained = len(numbers - {None}) > 1
        takes_over = clause.link in IN_ORDER and not (clause.joined_by & FULL_STOPS or is_chained)
        if not cue.times and (cue.is_the_setting if is_a_story else number is None and cue.is_a_surrounding):
            order, step = (-1, 0), Step(in_turn=False)
        else:
            order, step = (clause.step, number or 0), Step(in_turn=clause.in_turn or is_chained, takes_over=takes_over)
        by_order.setdefault(order, step).cues.append(cue)
        for asked in (asked for asked in cue.changes if asked.is_a_step):
            by_order.setdefault((asked.clause.step, -1), Step(in_turn=asked.clause.in_turn)).changes.append(asked)
    steps = [step for _, step in sorted(by_order.items())]
    for step, following in itertools.zip_longest(steps, steps[1:]):
        for cue in step.cues:
            gives_way = following is not None and following.takes_over and step.in_turn
            _settle(cue, gives_way=gives_way, is_told=is_a_story and step.in_turn)
    return steps


def put_behind(cues: list[Cue]) -> None:
    """A setting goes on underneath whatever happens, and so does a surrounding that begins on the way."""
    behind = [cue for cue in cues if _goes_behind(cue)]
    for cue in behind if len(behind) < len(cues) else ():
        if "role" not in cue.draft.fields:
            cue.draft.set(cue.draft.mention.words, role="background")
            cue.draft.fields["ducking"] = 1.0


def running_before(cues: list[Cue]) -> Iterator[tuple[Draft, Draft]]:
    """A fan that "stops at 5 s" has been running until then. This gives each such running, with its stop."""
    for index, cue in enumerate(list(cues)):
        mention, senses = cue.draft.mention, cue.draft.senses
        is_the_first = all(other.draft.mention.source != mention.source for other in cues[:index])
        is_a_stop = mention.recipe.rhythm == Once(under_way=True) and mention.recipe.action == "stop"
        is_later = any(time.value or (time.spans_s and time.spans_s[0][0]) for time in cue.said("at", "share", "later"))
        if is_a_stop and is_the_first and is_later and (usual := senses.library.usual(mention.source)):
            fields = {name: value for name, value in cue.draft.fields.items() if name != "step"}
            running = Draft(replace(mention, recipe=usual), senses, fields=fields)
            running.readings.append((mention.words, f"{mention.source} {usual.action}, until it stops"))
            running.preset(mention.words, cue.draft.params)
            yield running, cue.draft


def _goes_behind(cue: Cue) -> bool:
    if cue.times or cue.clause.marked("foreground"):
        return False
    if cue.is_a_surrounding:
        return cue.is_the_setting or cue.is_said_to_begin
    return cue.is_the_setting and not cue.draft.is_alive


def _settle(cue: Cue, *, gives_way: bool, is_told: bool) -> None:
    """Whether it goes on, and how many events each of its times stands for."""
    draft, fields, every = cue.draft, cue.draft.fields, cue.said("every")
    spans = [span for time in cue.said("at", "from") for span in time.spans_s]
    repeats = sum(time.is_a_repeat for time in cue.said("later"))
    occasions = max(len(spans) + len(cue.said("share", "last")), 1) + repeats
    has_an_end = cue.has_a_stated_end
    if every:
        cue.repeats = fields.pop("count") if fields.get("count", 1) > 1 else None
    elif 1 < occasions == fields.get("count"):
        del fields["count"]  # "twice, from 1 to 2 and from 4 to 5 s"
    is_ended = cue.until is not None or any(asked.is_a_step or asked.times for asked in cue.changes)
    lasts = (cue.could_go_on and not gives_way) or (is_ended and is_endless(draft))
    cue.goes_on = lasts and occasions == 1 and not every
    if "count" in fields or fields.get("rests", 1) > 1:
        return
    if every:
        is_at_moments = fields.get("length_s", every[0].value) >= every[0].value
    else:
        is_at_moments = bool(cue.times) and not (has_an_end or cue.goes_on or cue.changes or "motion" in fields)
    rhythm = draft.mention.recipe.rhythm
    if is_told and isinstance(rhythm, Spaced) and not (has_an_end or lasts or gives_way or cue.changes):
        is_at_moments |= fields.get("rests", 1) == 1 and "motion" not in fields  # "He sighs." is one sigh
    if (isinstance(rhythm, Once) and (is_at_moments or not has_an_end)) or (
        is_at_moments and draft.has_events and (occasions > 1 or every or isinstance(rhythm, Spaced))
    ):
        fields["count"] = 1
    elif is_at_moments and isinstance(rhythm, Bouts):
        fields["count"] = rhythm.events[0]  # a bark, but the few knocks that make the least of a bout
