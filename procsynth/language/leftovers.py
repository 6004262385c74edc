"""Known words that add no layer and set nothing, each with the reason that `explain` gives. The rest are reported."""

from ..scene import Reading
from .describing import Draft
from .terms import Term

# Words that have done their work once the clause is understood.
STRUCTURE = (
    "one", "of", "within", "toward", "filler", "is", "relative", "aspect", "particle", "idle", "background",
    "foreground", "pronoun", "other",
)  # fmt: skip
ONLY_A_NAME = "a number that only names"


def account_for_leftovers(terms: list[Term], drafts: list[Draft], has_a_place: bool) -> list[Reading]:
    scene = _Present(terms, drafts, has_a_place)
    notes = []
    for term in terms:
        if not term.used and (reason := scene.reason_for(term)):
            notes.append(Reading(term.text, reason))
            term.used = True
    return notes


class _Present:
    """What the scene holds already."""

    def __init__(self, terms: list[Term], drafts: list[Draft], has_a_place: bool) -> None:
        self.terms, self.drafts = terms, drafts
        self.sources = {kind.name for draft in drafts for kind in draft.senses.library.lineage(draft.mention.source)}
        self.has_surroundings = has_a_place or any(draft.is_steady for draft in drafts)
        self.has_people = any(term.marked("agent") for term in terms)

    def reason_for(self, term: Term) -> str | None:
        if term.marked("agent") or any(sense.source in self.sources for sense in term.entry.nouns):
            return "makes no further sound"
        if whole := self._whole_of(term):
            return f"belongs to the {whole}, and makes no further sound"
        if any(_is_a_word_for(term, draft) for draft in self.drafts):
            return "says the same sound again"
        if term.marked("silent", "soundless", "unnamed") or (term.marked("color") and _is_of_a_thing(term)):
            return "says nothing about the sound"
        if term.marked("surroundings") and self.has_surroundings:
            return "the surroundings that are named"
        if term.marked("quality") and (described := _described_by(term)):
            return f"goes with {described.text!r}"
        if term.marked("quality") and (listed := self._quality_before(term)):
            return f"goes with {listed.text!r}"
        if term.marked("anywhere") and term.before and term.before.marked(*STRUCTURE, "silent"):
            return "says nothing about the sound"
        return ONLY_A_NAME if _only_names(term) else None

    def _quality_before(self, term: Term) -> Term | None:
        """The speed of "at an irregular speed and intensity"."""
        index = self.terms.index(term)
        earlier = self.terms[index - 2] if index > 1 and self.terms[index - 1].entry.link == "and" else None
        return earlier if earlier and earlier.used and earlier.marked("quality") and not term.after else None

    def _whole_of(self, term: Term) -> str | None:
        """The wheels of a train that passes, and the hand that washes."""
        for draft in self.drafts:
            belongs = draft.senses.belongs_to(term, draft.mention.source)
            if belongs or not term.entry.context.isdisjoint(draft.mention.recipe.context):
                return draft.mention.source
        return "person" if self.drafts and self.has_people and term.marked("of agents") else None


def _is_a_word_for(term: Term, draft: Draft) -> bool:
    """The buzz of "a machine runs with a rattling buzz". One that would set something is still to be reported."""
    words = {**draft.mention.recipe.verbs, **draft.mention.recipe.names}
    return any(words.get(verb) == {} for verb in term.entry.verbs) and not (term.entry.nouns or term.entry.traits)


def _described_by(quality: Term) -> Term | None:
    """The steady of "a steady pace and volume", and the fading of "fades in volume"."""
    term = quality.before
    while term and (term.marked("quality", "of") or term.text.lower() == "in"):
        term = term.before
    is_steady = term is not None and term.text.lower() == "same"
    return term if term and term.used and (is_steady or not term.marked(*STRUCTURE)) else None


def _is_of_a_thing(color: Term) -> bool:
    """A brown dog sounds like any other, but brown noise does not."""
    return color.after is not None and not (color.after.entry.verbs and not color.after.entry.nouns)


def _only_names(term: Term) -> bool:
    """The 3 of "stream 3", and the one of "a slower one"."""
    if not term.marked("number") or (term.after and term.after.is_plural):
        return False
    if term.text.lower() == "one":
        return not (term.after and (term.after.can_sound or term.after.is_unknown) and not term.after.is_inflected)
    follows_a_name = term.before is not None and (term.before.is_unknown or bool(term.before.entry.nouns))
    return term.text.isdecimal() and (follows_a_name or not term.after)
