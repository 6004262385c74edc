"""How the sounds of a prompt stand to each other: who is behind, what comes first, what is said twice."""

import itertools

from ..library.rhythms import Continuous, Once
from .describing import Draft
from .terms import Term
from .turns import take_turns

_OF_THE_BODY = ("size", "age", "material")
_MOST_UNHURRIED_EVENTS = 3
_OF_THE_SUBJECT = ("individuals", "distance_m", "place", "muffling")


def arranged(drafts: list[Draft], turns: Term | None) -> list[Draft]:
    _share_subjects(drafts)
    _assign_roles(drafts)
    _assign_steps(drafts)
    drafts = _without_repeats(drafts)
    _order_whole_actions(drafts)
    if turns:
        drafts = take_turns(drafts, turns)
    _mix_as_an_engineer(drafts)
    _tie_parts(drafts)
    return drafts


def _tie_parts(drafts: list[Draft]) -> None:
    """A part keeps time with the event before it, and shares its step and its role."""
    for leader, part in itertools.pairwise(drafts):
        if part.mention.lag_s is not None:
            for name in ("step", "role", "lateness", "count", "individuals", "share"):
                part.fields.pop(name, None)
            part.fields |= {name: leader.fields[name] for name in ("step", "role") if name in leader.fields}
            part.set(part.mention.words, lag_s=part.mention.lag_s)


def _share_subjects(drafts: list[Draft]) -> None:
    """In "a small dog barks and growls" the growl is small too."""
    by_mention = {draft.mention: draft for draft in drafts}
    for draft in drafts:
        origin = by_mention.get(draft.mention.subject_of) if draft.mention.subject_of else None
        if origin is None or origin.mention.sense is not draft.mention.sense:
            continue
        body = {name: origin.params[name] for name in _OF_THE_BODY if name in origin.params.keys() - draft.stated}
        draft.preset("the same subject", body)
        for name in _OF_THE_SUBJECT:
            if name in origin.fields and not (name == "individuals" and draft.is_a_mass):
                draft.fields.setdefault(name, origin.fields[name])


def _assign_roles(drafts: list[Draft]) -> None:
    for index, draft in enumerate(drafts):
        mention, clause = draft.mention, draft.mention.clause
        marker = next((term for term in clause.terms if term.marked("background")), None)
        placed = mention.noun is not None and mention.noun.governor in ("within", "toward")
        bare = not (mention.noun and mention.verb)
        surrounds = mention.recipe.ambience and (
            (placed and len(drafts) > 1) or (index and clause.link == "with" and bare)
        )
        if clause.marked("foreground"):
            continue
        if marker:
            draft.set(marker.text, role="background")
        elif surrounds or (index and clause.link == "over") or (len(drafts) > 1 and clause.marked("distant")):
            draft.set(mention.terms[0].text, role="background")
    pairs = list(itertools.pairwise(drafts))
    for earlier, later in pairs:  # "over metal and glass clinking"
        listed = earlier.mention.verb in (None, later.mention.verb) or later.mention.subject_of is earlier.mention
        listed |= earlier.mention.noun is None and later.mention.noun is None
        if _is_behind(earlier) and earlier is not drafts[0] and later.mention.clause.link == "and" and listed:
            later.fields["role"] = "background"
    for earlier, later in reversed(pairs):  # "with birds and traffic in the background"
        if _is_behind(later) and later.mention.clause.marked("background") and later.mention.clause.link == "and":
            shares = earlier.mention.verb in (None, later.mention.verb) or later.mention.subject_of is earlier.mention
            opens_list = earlier.mention.clause.link in ("with", "while")
            if (shares or opens_list) and (earlier is not drafts[0] or earlier.mention.verb is later.mention.verb):
                earlier.fields["role"] = "background"


def _is_behind(draft: Draft) -> bool:
    return draft.fields.get("role") == "background"


def _assign_steps(drafts: list[Draft]) -> None:
    """A background lasts through every step, unless it is a step by itself or is said to come next."""
    drafts = [draft for draft in drafts if draft.mention.lag_s is None]
    led = {draft.mention.clause.step for draft in drafts if not _is_behind(draft)}
    steps = sorted({draft.mention.clause.step for draft in drafts})
    for draft in drafts:
        step = draft.mention.clause.step
        throughout = step in led and (step == steps[0] or draft.mention.clause.link in ("with", "while", "over", "and"))
        if len(steps) > 1 and not (_is_behind(draft) and throughout):
            draft.fields["step"] = steps.index(step)


def _order_whole_actions(drafts: list[Draft]) -> None:
    """A door that "opens and closes" does one and then the other, while the rest of the scene goes on."""
    for first in drafts:
        step = first.fields.get("step")
        same = (d for d in drafts if d.mention.source == first.mention.source and d.fields.get("step") == step)
        subject = first.mention.subject_of or first.mention
        chain = [draft for draft in same if draft is not first and draft.mention.subject_of is subject]
        whole = any(isinstance(draft.mention.recipe.rhythm, Once) for draft in (first, *chain))
        stepped = [draft for draft in drafts if "step" in draft.fields]
        if not (chain and whole) or first.is_alive or (stepped and step is None):
            continue
        for later in stepped:
            later.fields["step"] += len(chain) * (later.fields["step"] > step)
        for offset, draft in enumerate(sorted((first, *chain), key=lambda draft: draft.mention.position)):
            draft.fields["step"] = (step or 0) + offset


def _mix_as_an_engineer(drafts: list[Draft]) -> None:
    """A background makes room for the foreground, whose events may enter late. A surrounding is there at once."""
    behind = [draft for draft in drafts if _is_behind(draft)]
    for draft in behind if len(behind) < len(drafts) else ():
        draft.fields["ducking"] = 1.0
    if all("step" in draft.fields for draft in behind):
        return
    for draft in drafts:
        recipe = draft.mention.recipe
        under_way = (
            recipe.ambience or recipe.rhythm == Once(under_way=True) or recipe.motion or "motion" in draft.fields
        )
        hurried = draft.fields.get("rests") == 0 or (draft.fields.get("count") or 1) > _MOST_UNHURRIED_EVENTS
        if not (_is_behind(draft) or under_way or hurried or "step" in draft.fields):
            draft.fields["lateness"] = 1.0


def _without_repeats(drafts: list[Draft]) -> list[Draft]:
    """ "Birds chirp and tweet" is one sound said twice; "a man talks and a man talks" is two."""
    kept: list[Draft] = []
    for draft in drafts:
        same = next((other for other in kept if _repeats(draft, other)), None)
        if same:
            same.take_in(draft)
        else:
            kept.append(draft)
    return kept


def _only_runs(draft: Draft) -> bool:
    """In "an engine revs as it runs", running adds nothing."""
    verb = draft.mention.verb
    if verb is None or not isinstance(draft.mention.recipe.rhythm, Continuous):
        return False
    return verb.marked("running")


def _repeats(draft: Draft, earlier: Draft) -> bool:
    mention, first = draft.mention, earlier.mention
    if draft.fields.get("step") not in (None, earlier.fields.get("step")):
        return False
    if _is_behind(draft) and not _is_behind(earlier) and not mention.recipe.ambience:
        return False
    if mention.recipe is not first.recipe:
        return mention.noun is None and mention.source == first.source and _only_runs(draft)
    if mention is first.subject_of:
        return True
    if mention.noun is None and (mention.source == first.source or mention.sense is None):
        return not (mention.clause.marked("other") or ("count" in draft.fields and "count" in earlier.fields))
    introduced = mention.clause.marked("other") or any(t.marked("one", "number") for t in mention.clause.terms)
    again = mention.clause.marked("again") and not mention.clause.marked("other")
    return mention.source == first.source and (mention.recipe.ambience or again or not (introduced or draft.stated))
