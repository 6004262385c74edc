"""A sound with all that the prompt says about its time, and the stretches in which it comes to sound."""

from dataclasses import dataclass, field

from ..library.lengths import needed_s
from ..library.rhythms import Once
from .changes import Change
from .clauses import IN_ORDER, Clause
from .describing import Draft
from .stories import is_a_state, says
from .terms import Term
from .times import Time


@dataclass(eq=False)
class Asked:
    """A change to one sound."""

    term: Term
    change: Change
    draft: Draft
    clause: Clause
    times: list[Time] = field(default_factory=list)
    is_a_step: bool = False  # it has a turn of its own, as "The rain stops." has in a story
    span_s: tuple[float, float] | None = None  # once it is laid out; without one it takes its usual part


@dataclass
class Stretch:
    start_s: float
    end_s: float
    rings_on: bool = False  # the end is only where its events are expected to be over


@dataclass(eq=False)
class Cue:
    draft: Draft
    parts: list[Draft] = field(default_factory=list)  # which are tied to it
    times: list[Time] = field(default_factory=list)
    changes: list[Asked] = field(default_factory=list)
    until: Draft | None = None  # it lasts until that one starts
    goes_on: bool = False  # until it is stopped, or the clip ends
    repeats: int | None = None  # the count of "five times, every 2 seconds"
    stretches: list[Stretch] = field(default_factory=list)

    @property
    def clause(self) -> Clause:
        return self.draft.mention.clause

    @property
    def drafts(self) -> list[Draft]:
        """All that the words for it were read as."""
        return [self.draft, *self.draft.taken_in, *self.parts]

    def said(self, *senses: str) -> list[Time]:
        return [time for time in self.times if time.sense in senses]

    @property
    def has_a_stated_end(self) -> bool:
        has_a_span = any(end_s for time in self.times for _, end_s in time.spans_s)
        return has_a_span or bool(self.said("until", "last")) or "length_s" in self.draft.fields

    @property
    def is_a_surrounding(self) -> bool:
        return self.draft.mention.recipe.ambience or self.draft.fields.get("role") == "background"

    @property
    def is_said_to_begin(self) -> bool:
        return says(self.clause, "beginning") or any(asked.change.begins for asked in self.changes)

    @property
    def is_the_setting(self) -> bool:
        """Whether a story has it from its first moment."""
        is_there = self.is_a_surrounding or (is_a_state(self.clause) and self.clause.step == 0)
        return is_there and is_endless(self.draft) and not (self.is_said_to_begin or self.clause.link in IN_ORDER)

    @property
    def could_go_on(self) -> bool:
        """A surrounding does, and so does a machine, or what "is ticking" or "starts to bark"."""
        draft = self.draft
        if not is_endless(draft) or draft.mention.recipe.motion or "motion" in draft.fields:
            return False
        is_a_machine = draft.is_steady and draft.is_in("machines")
        is_said_to = is_a_state(self.clause) or self.is_said_to_begin or draft.fields.get("rests") == 0
        return (
            self.is_a_surrounding
            or is_a_machine
            or is_said_to
            or any(time.sense == "from" or time.of_the_clip for time in self.times)
        )


def is_endless(draft: Draft) -> bool:
    """Whether it would fill any time that it was given."""
    is_whole = isinstance(draft.mention.recipe.rhythm, Once)
    return not (is_whole or "count" in draft.fields or "length_s" in draft.fields)


def need_s(draft: Draft) -> float:
    """What "briefly" happens takes only its share of that."""
    stated_s, share = draft.fields.get("length_s"), draft.fields.get("share", 1.0) if is_endless(draft) else 1.0
    return float(stated_s or share * needed_s(draft.senses.library, draft.layer()))
