"""Which sound each change and each time belongs to."""

import itertools

from .changes import named
from .cues import Asked, Cue
from .describing import Draft
from .reach import Stated
from .stories import says


class Attacher:
    def __init__(self, times: list[Stated], *, is_a_story: bool) -> None:
        self.times, self.is_a_story = times, is_a_story
        self.asked: list[Asked] = []
        self.until: dict[Draft, Draft] = {}

    def without_references(self, drafts: list[Draft]) -> list[Draft]:
        """ "The rain stops" and "until the door closes" are about a sound that the prompt names elsewhere."""
        kept: list[Draft] = []
        for index, draft in enumerate(drafts):
            clause = draft.mention.clause
            is_new = clause.marked("other") or (clause.marked("one") and draft.mention.noun is not None)
            if is_new or not (
                self._hands_back_changes(draft, kept)
                or self._says_more(draft, kept)
                or self._marks_an_end(draft, kept, drafts[index + 1 :])
            ):
                kept.append(draft)
        return kept

    def cues_of(self, drafts: list[Draft]) -> list[Cue]:
        cues = []
        for index, draft in enumerate(drafts):
            if "lag_s" not in draft.fields:
                parts = itertools.takewhile(lambda other: "lag_s" in other.fields, drafts[index + 1 :])
                changes = [asked for asked in self.asked if asked.draft in (draft, *draft.taken_in)]
                cues.append(Cue(draft, list(parts), changes=changes, until=self.until.get(draft)))
        for stated in self.times:
            stated.term.used = _hand_out(stated, cues)
        return cues

    def _hands_back_changes(self, draft: Draft, earlier: list[Draft]) -> bool:
        own = [asked for asked in self.asked if asked.draft is draft]
        meant = next((other for other in reversed(earlier) if own and _is_meant(own[0], other)), None)
        if meant is None:
            return False
        has_waited = any(_step(other) > _step(meant) for other in earlier[earlier.index(meant) :])
        is_timed = any(asked.term.position in stated.phrase for asked in own for stated in self.times)
        for asked in own:
            asked.draft, asked.is_a_step = meant, has_waited or is_timed
        meant.taken_in.append(draft)
        meant.readings.append((draft.mention.words, "the same sound"))
        return True

    def _says_more(self, draft: Draft, earlier: list[Draft]) -> bool:
        """As in "A sword swings. It rings briefly." """
        mention, clause = draft.mention, draft.mention.clause
        if not (self.is_a_story and earlier and earlier[-1].mention.recipe is mention.recipe):
            return False
        is_vague = mention.verb is None or mention.substitute or mention.verb.marked("usual", "restating")
        is_timed = any(_position(draft) in stated.reach for stated in self.times)
        if is_timed or not (is_vague and clause.marked("pronoun")) or clause.marked("again"):
            return False
        earlier[-1].take_in(draft)
        return True

    def _marks_an_end(self, draft: Draft, earlier: list[Draft], later: list[Draft]) -> bool:
        mention = draft.mention
        if not (earlier and (self.is_a_story or self.times) and says(mention.clause, "until")):
            return False
        meant = next((other for other in (*earlier, *later) if other.mention.recipe is mention.recipe), None)
        if meant is None or any(_position(draft) in stated.reach for stated in self.times):
            return False
        for other in (other for other in earlier if other.mention.clause is earlier[-1].mention.clause):
            self.until[other] = meant
            other.readings.append((f"until {mention.words}", "lasts until that sound starts"))
        return True


def _hand_out(stated: Stated, cues: list[Cue]) -> bool:
    """To a change beside it, or else to the sounds in its reach. Says whether there was one."""
    time = stated.time
    near = [cue for cue in cues if any(_position(draft) in stated.reach for draft in cue.drafts)]
    changes = [(cue, asked) for cue in cues for asked in cue.changes if asked.term.position in stated.phrase]
    before = [(cue, asked) for cue, asked in changes if asked.term.position < stated.term.position]
    for cue, asked in (*reversed(before), *changes):
        if asked.is_a_step or not near or _is_the_time_of(asked, stated):
            if time.sense == "every":
                break
            if asked.change.ends and asked.times and time.is_a_repeat:
                index = cue.changes.index(asked) + 1
                cue.changes.insert(index, Asked(stated.term, named("starts again"), asked.draft, asked.clause, [time]))
            else:
                asked.times.append(time)
            return True
    if time.sense == "over" or not near:
        return False
    own = near[0] if stated.leads else near[-1]
    alike = [cue for cue in near if cue.clause is own.clause or cue.is_a_surrounding == own.is_a_surrounding]
    first_step = min((cue.draft.fields["step"] for cue in alike if "step" in cue.draft.fields), default=None)
    for cue in alike:
        if cue.draft.fields.get("step", first_step) == first_step:  # "at 3 s a door opens and closes"
            cue.times.append(time)
    return True


def _is_the_time_of(asked: Asked, stated: Stated) -> bool:
    """ "Fades out at 5 s" and "at 5 s the rain fades" time the change. "At 5 s a siren wails and fades" does not."""
    if stated.time.sense == "over":
        return True
    if asked.change.is_a_path:
        return False
    if asked.term.position < stated.term.position:
        return True
    is_an_instant = not any(end_s for _, end_s in stated.time.spans_s) and stated.time.sense != "from"
    verb = asked.draft.mention.verb
    is_all_it_does = verb is None or verb.position > asked.term.position
    return is_an_instant and stated.leads and (is_all_it_does or asked.change.begins)


def _is_meant(asked: Asked, earlier: Draft) -> bool:
    """Whether the sound that a change was read with is only the earlier one again."""
    mention, verb = asked.draft.mention, asked.draft.mention.verb
    if verb is None or verb is asked.term:
        is_its_horn = mention.recipe.motion is not None and earlier.has_events
        return earlier.senses.is_kind_of(earlier.mention.source, mention.source) and not is_its_horn
    only_names_it = asked.change.is_a_stop or mention.recipe.ambience or not (mention.noun or mention.subject_of)
    only_names_it |= verb.text.endswith("ing") and not mention.clause.marked("is")
    is_its = mention.sense is None or earlier.senses.is_kind_of(earlier.mention.source, mention.source)
    return mention.recipe is earlier.mention.recipe and is_its and only_names_it


def _position(draft: Draft) -> int:
    """Of its first word in its own clause, as it may borrow a verb or a subject from another."""
    own = [term.position for term in draft.mention.terms if term in draft.mention.clause.terms]
    return min(own, default=draft.mention.position)


def _step(draft: Draft) -> int:
    return draft.mention.clause.step
