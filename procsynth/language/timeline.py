"""What a prompt says about time, applied to its sounds. A prompt that says nothing of it passes through unchanged."""

import itertools

from spacy.tokens import Doc

from ..data import grammar
from ..limits import DURATION_S
from ..scene import Reading
from ..scene.settings import stated_duration_s
from .arranging import arranged
from .changes import Change, named
from .clauses import Clause
from .cues import Asked, Cue
from .delivery import Delivery
from .describing import Draft
from .pacing import pace_steps
from .reach import Stated
from .scheduling import schedule
from .shaping import shape
from .spanning import set_times, with_repeats_joined
from .staging import put_behind, running_before, steps_of
from .stories import says
from .terms import Term
from .turns import go_round


class Timeline:
    def __init__(self, doc: Doc, delivery: Delivery) -> None:
        self.terms: list[Term] = doc.user_data["terms"]
        self.times: list[Stated] = doc.user_data["times"]
        self.is_a_story: bool = doc.user_data["is_a_story"]
        self.given_s: float | None = doc.user_data["duration_s"]
        self.changes: dict[Term, Change] = doc.user_data["changes"]
        self.delivery = delivery
        self.asked: list[Asked] = []
        self.until: dict[Draft, Draft] = {}
        for term, change in self.changes.items():
            for manner in change.manners if not term.used else ():  # "slowly fades" is not slow, unless a recipe fades
                manner.used = True

    def take_change(self, term: Term, draft: Draft, clause: Clause) -> None:
        self.asked.append(Asked(term, self.changes[term], draft, clause))

    def laid_out(self, drafts: list[Draft]) -> list[Draft]:
        turns = next((term for term in self.terms if term.marked("turns") and not term.used), None)
        drafts = [draft for draft in drafts if not self._only_refers(draft, drafts)]
        drafts = arranged(drafts, turns)
        self.delivery.take_words(drafts, self.terms)
        cues = [self._cue(draft, drafts) for draft in drafts if "lag_s" not in draft.fields]
        for stated in self.times:
            self._hand_out(stated, cues)
        goes_round = bool(turns and turns.used and turns.text.lower() in grammar("time")["stories"]["by_turns"])
        goes_round &= not (self.is_a_story or self.times)
        if self._needs_the_clock(cues) or goes_round:
            return self._on_the_clock(drafts, cues, turns if goes_round else None)
        if self.delivery.lengths:
            self.delivery.set_lengths(drafts, self.terms)
        if not (self.delivery.settings.one_shot or any("length_s" in draft.fields for draft in drafts)):
            clip_s = self.given_s or stated_duration_s(self.delivery.settings)
            if (paced_s := pace_steps(drafts, clip_s)) and not clip_s:
                self.delivery.set_duration(None, paced_s)
        for cue in cues:
            shape(cue.draft, cue.changes, None)
        return drafts

    def _only_refers(self, draft: Draft, drafts: list[Draft]) -> bool:
        """ "The rain stops" and "until the door closes" are about a sound that the prompt names elsewhere."""
        mention, index = draft.mention, drafts.index(draft)
        clause = mention.clause
        if clause.marked("other") or (clause.marked("one") and mention.noun):
            return False
        own = [asked for asked in self.asked if asked.draft is draft]
        if own and (meant := next((d for d in reversed(drafts[:index]) if _is_meant(own[0], d)), None)):
            meant = next((asked.draft for asked in self.asked if asked.clause is meant.mention.clause), meant)
            between = drafts[drafts.index(meant) + 1 : index]
            has_waited = any(other.mention.clause.step > meant.mention.clause.step for other in between)
            is_timed = any(asked.term.position in stated.phrase for asked in own for stated in self.times)
            for asked in own:
                asked.draft, asked.is_a_step = meant, has_waited or is_timed
            self.delivery.lengths[:] = [(t, meant if d is draft else d) for t, d in self.delivery.lengths]
            meant.readings.append((mention.words, "the same sound"))
            return True
        says_more = mention.verb is None or mention.substitute or mention.verb.marked("usual", "restating")
        is_timed = any(_position(draft) in stated.reach for stated in self.times)
        is_it = clause.marked("pronoun") and not (own or is_timed or clause.marked("again"))
        if self.is_a_story and says_more and is_it and index and drafts[index - 1].mention.recipe is mention.recipe:
            drafts[index - 1].take_in(draft)  # "A sword swings. It rings briefly."
            return True
        same = (d for d in drafts if d is not draft and d.mention.recipe is mention.recipe)
        if (self.is_a_story or self.times) and says(clause, "until") and (meant := next(same, None)):
            earlier = [other for other in drafts[:index] if other.mention.clause is drafts[index - 1].mention.clause]
            self.until |= dict.fromkeys(earlier, meant)
            for other in earlier:
                other.readings.append((f"until {mention.words}", "lasts until that sound starts"))
            return bool(earlier)
        return False

    def _cue(self, draft: Draft, drafts: list[Draft]) -> Cue:
        changes = [asked for asked in self.asked if asked.draft is draft or asked.draft in draft.taken_in]
        parts = itertools.takewhile(lambda other: "lag_s" in other.fields, drafts[drafts.index(draft) + 1 :])
        return Cue(draft, parts=list(parts), changes=changes, until=self.until.get(draft))

    def _hand_out(self, stated: Stated, cues: list[Cue]) -> None:
        """To a change in its reach, or else to the sounds there."""
        time = stated.time
        near = [cue for cue in cues if any(_position(draft) in stated.reach for draft in cue.drafts)]
        changes = [asked for cue in cues for asked in cue.changes if asked.term.position in stated.phrase]
        before = [asked for asked in changes if asked.term.position < stated.term.position]
        if asked := next((a for a in (*reversed(before), *changes) if _is_the_time_of(a, stated, near)), None):
            if asked.change.ends and asked.times and time.is_a_repeat:
                cue = next(cue for cue in cues if asked in cue.changes)
                index = cue.changes.index(asked) + 1
                cue.changes.insert(index, asked := Asked(stated.term, named("starts again"), asked.draft, asked.clause))
            asked.times.append(time)
        elif time.sense == "over":
            return
        elif near:
            own = near[0] if stated.leads else near[-1]
            alike = [cue for cue in near if cue.clause is own.clause or cue.is_a_surrounding == own.is_a_surrounding]
            first_step = min((cue.draft.fields["step"] for cue in alike if "step" in cue.draft.fields), default=None)
            for cue in alike:  # a door that "opens and closes at 3 s" starts on the first then
                cue.times += [time] * (cue.draft.fields.get("step", first_step) == first_step)
        else:
            self.delivery.warnings.append(f"no known sound goes with {time.text!r}")
            return
        stated.term.used = True

    def _needs_the_clock(self, cues: list[Cue]) -> bool:
        """A story does if more than one thing happens in it. A fade "at the end" is where it would be anyway."""
        if any(cue.times or cue.until or any(map(_has_a_moment, cue.changes)) for cue in cues):
            return True
        if not self.is_a_story:
            return False
        happenings = [cue for cue in cues if not cue.is_the_setting]
        if len({cue.draft.fields.get("step") for cue in happenings}) > 1 or any(c.is_said_to_begin for c in cues[1:]):
            return True
        for cue in cues:
            cue.draft.fields.pop("step", None)
        put_behind(cues)
        return False

    def _on_the_clock(self, drafts: list[Draft], cues: list[Cue], turns: Term | None) -> list[Draft]:
        length = self.delivery.share_out_lengths(drafts)
        stated_s = length.entry.quantity.value if length and length.entry.quantity else None
        clip_s = self.given_s or (stated_s and min(max(stated_s, DURATION_S[0]), DURATION_S[1]))
        for running in running_before(cues):
            assert running.until
            drafts.insert(drafts.index(running.until), running.draft)
            cues.insert(0, running)
        if turns:
            clip_s = go_round(cues, clip_s)
        else:
            put_behind(cues)
            in_seconds = any(stated.term.used and stated.time.sense != "share" for stated in self.times)
            may_grow = in_seconds or self.is_a_story or bool(self.delivery.lengths)
            clip_s = schedule(steps_of(cues, is_a_story=self.is_a_story), clip_s, may_grow=may_grow)
        if not self.given_s:
            self.delivery.set_duration(length, clip_s)
        sounding = []
        for cue in with_repeats_joined(cues):
            if window_s := set_times(cue, clip_s):
                shape(cue.draft, cue.changes, window_s)
                sounding += [cue.draft, *cue.parts]
            else:
                self.delivery.warnings += cue.draft.warnings[-1:]
                self.delivery.notes.append(Reading(cue.draft.mention.words, "outside the clip, and left out"))
        for draft in sounding:
            draft.fields.pop("step", None)
        return [draft for draft in drafts if draft in sounding]


def _position(draft: Draft) -> int:
    """Of its first word in its own clause, as it may borrow a verb or a subject from another."""
    own = [term.position for term in draft.mention.terms if term in draft.mention.clause.terms]
    return min(own, default=draft.mention.position)


def _is_meant(asked: Asked, earlier: Draft) -> bool:
    """Whether the sound that a change was read with is only the earlier one again."""
    mention, verb = asked.draft.mention, asked.draft.mention.verb
    if verb is None or verb.marked("change"):
        is_its_horn = mention.recipe.motion is not None and earlier.has_events
        return earlier.senses.is_kind_of(earlier.mention.source, mention.source) and not is_its_horn
    only_names_it = asked.change.is_a_stop or mention.recipe.ambience or not (mention.noun or mention.subject_of)
    only_names_it |= verb.text.endswith("ing") and not mention.clause.marked("is")
    return mention.recipe is earlier.mention.recipe and only_names_it


def _is_the_time_of(asked: Asked, stated: Stated, near: list[Cue]) -> bool:
    """ "Fades out at 5 s" and "at 5 s the rain fades" time the change. "At 5 s a siren wails and fades" does not."""
    if stated.time.sense == "over" or not near:
        return stated.time.sense != "every"
    if asked.change.is_a_path or stated.time.sense == "every":
        return False
    if asked.term.position < stated.term.position:
        return True
    is_an_instant = not any(end_s for _, end_s in stated.time.spans_s) and stated.time.sense != "from"
    verb = asked.draft.mention.verb
    is_all_it_does = verb is None or verb.position > asked.term.position
    return is_an_instant and stated.leads and (is_all_it_does or asked.change.begins)


def _has_a_moment(asked: Asked) -> bool:
    usual = 1.0 if asked.change.ends else 0.0 if asked.change.begins else None
    return asked.is_a_step or any(time.sense != "share" or time.value != usual for time in asked.times)
