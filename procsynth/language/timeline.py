"""What a prompt says about time, applied to its sounds. A prompt that says nothing of it passes through unchanged."""

from spacy.tokens import Doc

from ..data import grammar
from ..limits import DURATION_S
from ..scene import Reading
from ..scene.settings import stated_duration_s
from .arranging import arranged
from .attaching import Attacher
from .changes import Change
from .clauses import Clause
from .cues import Asked, Cue
from .delivery import Delivery
from .describing import Draft
from .pacing import pace_steps
from .reach import Stated
from .scheduling import schedule
from .shaping import ease_passing, shape
from .spanning import set_times, with_repeats_joined
from .staging import put_behind, running_before, steps_of
from .terms import Term
from .turns import go_round

OUTSIDE = "outside the clip, and left out"


class Timeline:
    def __init__(self, doc: Doc, delivery: Delivery) -> None:
        self.terms: list[Term] = doc.user_data["terms"]
        self.times: list[Stated] = doc.user_data["times"]
        self.is_a_story: bool = doc.user_data["is_a_story"]
        self.given_s: float | None = doc.user_data["duration_s"]
        self.changes: dict[Term, Change] = doc.user_data["changes"]
        self.delivery, self.attacher = delivery, Attacher(self.times, is_a_story=self.is_a_story)
        for term, change in self.changes.items():
            for manner in change.manners if not term.used else ():  # "slowly fades" is not slow, unless a recipe fades
                manner.used = True

    def take_change(self, term: Term, draft: Draft, clause: Clause) -> None:
        self.attacher.asked.append(Asked(term, self.changes[term], draft, clause))

    def laid_out(self, drafts: list[Draft]) -> list[Draft]:
        turns = next((term for term in self.terms if term.marked("turns") and not term.used), None)
        drafts = arranged(self.attacher.without_references(drafts), turns)
        self.delivery.take_words(drafts, self.terms)
        cues = self.attacher.cues_of(drafts)
        lost = (stated.time for stated in self.times if not stated.term.used and stated.time.sense != "over")
        self.delivery.warnings += [f"no known sound goes with {time.text!r}" for time in lost]
        goes_round = bool(turns and turns.used and turns.text.lower() in grammar("time")["stories"]["by_turns"])
        goes_round &= not (self.is_a_story or self.times)
        if goes_round or self._needs_the_clock(cues):
            return self._on_the_clock(drafts, cues, goes_round=goes_round)
        self._in_any_clip(drafts, cues)
        return drafts

    def _needs_the_clock(self, cues: list[Cue]) -> bool:
        """A story does if more than one thing happens in it."""
        if any(cue.times or cue.until or any(map(_has_a_moment, cue.changes)) for cue in cues):
            return True
        steps = {cue.draft.fields.get("step") for cue in cues if not cue.is_the_setting}
        return self.is_a_story and (len(steps) > 1 or any(cue.is_said_to_begin for cue in cues[1:]))

    def _in_any_clip(self, drafts: list[Draft], cues: list[Cue]) -> None:
        """With steps and even curves, which fit whatever duration the scene is given later."""
        if self.is_a_story:
            put_behind(cues)
            for draft in drafts:
                draft.fields.pop("step", None)
        if self.delivery.lengths:
            self.delivery.set_lengths(drafts, self.terms)
        if not (self.delivery.settings.one_shot or any("length_s" in draft.fields for draft in drafts)):
            clip_s = self.given_s or stated_duration_s(self.delivery.settings)
            if (paced_s := pace_steps(drafts, clip_s)) and not clip_s:
                self.delivery.set_duration(None, paced_s)
        for cue in cues:
            shape(cue.draft, cue.changes, None)

    def _on_the_clock(self, drafts: list[Draft], cues: list[Cue], *, goes_round: bool) -> list[Draft]:
        length = self.delivery.share_out_lengths(drafts)
        stated_s = length.entry.quantity.value if length and length.entry.quantity else None
        clip_s = self.given_s or (stated_s and min(max(stated_s, DURATION_S[0]), DURATION_S[1]))
        for running, stop in running_before(cues):
            drafts.insert(drafts.index(stop), running)
            cues.insert(0, Cue(running, until=stop))
        if goes_round:
            clip_s = go_round(cues, clip_s)
        else:
            put_behind(cues)
            in_seconds = any(stated.term.used and stated.time.sense != "share" for stated in self.times)
            may_grow = in_seconds or self.is_a_story or bool(self.delivery.lengths)
            clip_s = schedule(steps_of(cues, is_a_story=self.is_a_story), clip_s, may_grow=may_grow)
        if not self.given_s:
            self.delivery.set_duration(length, clip_s)
        sounding = [draft for cue in with_repeats_joined(cues) for draft in self._finished(cue, clip_s)]
        return [draft for draft in drafts if draft in sounding]

    def _finished(self, cue: Cue, clip_s: float) -> list[Draft]:
        """Its layers, or none if it lies outside the clip."""
        window_s = set_times(cue, clip_s)
        if window_s is None:
            self.delivery.warnings += cue.draft.warnings[-1:]
            self.delivery.notes.append(Reading(cue.draft.mention.words, OUTSIDE))
            return []
        shape(cue.draft, cue.changes, window_s)
        ease_passing(cue)
        for asked in cue.changes:
            if asked.span_s and asked.span_s[0] > clip_s:
                cue.draft.warnings.append(f"{asked.term.text!r} is not heard, as the clip ends at {clip_s:g} s")
        for part in cue.parts:
            part.fields.pop("step", None)
        return [cue.draft, *cue.parts]


def _has_a_moment(asked: Asked) -> bool:
    """A fade "at the end" is where it would be anyway."""
    usual = 1.0 if asked.change.ends else 0.0 if asked.change.begins else None
    return asked.is_a_step or any(time.sense != "share" or time.value != usual for time in asked.times)
