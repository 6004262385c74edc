"""What is named once and meant again: by a pronoun, or as the topic of a title."""

from dataclasses import replace

from . import syntax
from .clauses import Clause
from .lexicon import NounSense
from .mention import Mention
from .senses import Senses
from .terms import Term

_IN_MIND = 3  # how many of the last things a pronoun may mean
_NEVER_MEANS = {"he": "woman", "she": "man"}


class Antecedents:
    """The things and people named so far, the latest first."""

    def __init__(self, senses: Senses) -> None:
        self.senses = senses
        self.named: list[NounSense] = []

    def lend_senses(self, clause: Clause) -> None:
        for term in clause.terms:
            if term.marked("pronoun") and (meant := self._meant_by(term.text.lower())):
                term.entry = replace(term.entry, nouns=meant)
            elif term.entry.nouns and not (clause.marked("one") or clause.marked("other")):
                # After "church bells", "the bells" are those.
                heads = {sense.lemma for sense in term.entry.nouns} | {term.text.lower()}
                same = (s for s in self.named if " " in s.lemma and s.lemma.rpartition(" ")[2] in heads)
                if not (term.before and term.before.entry.nouns) and (earlier := next(same, None)):
                    term.entry = replace(term.entry, nouns=[earlier])

    def note(self, clause: Clause, found: list[Mention], earlier: list[Mention]) -> None:
        for mention in found:
            if mention.noun and mention.noun.marked("pronoun") and mention.sense in self.named:
                mention.also, mention.noun = [*mention.also, mention.noun], None
                mention.subject_of = next((m for m in reversed(earlier) if m.sense is mention.sense), None)
        chosen = {mention.noun: mention.sense for mention in found}
        for term in clause.terms:
            is_noun = term.entry.nouns and not any(term is mention.verb for mention in found)
            if is_noun and not (clause.negated or term.marked("pronoun")):
                self.named = [chosen.get(term) or term.entry.nouns[0], *self.named[: 2 * _IN_MIND]]

    def _meant_by(self, pronoun: str) -> list[NounSense]:
        people = [sense for sense in self.named if self.senses.is_in(sense.source, "agents")]
        if pronoun in _NEVER_MEANS:
            people = [sense for sense in people if sense.source != _NEVER_MEANS[pronoun]]
            meant = (people or [sense for sense in self.named if self.senses.is_in(sense.source, "animals")])[:1]
            return [sense for sense in meant if not self.senses.is_general(sense.source)]  # "he" says more
        if pronoun == "it":
            return [sense for sense in self.named if sense not in people or sense.source == "baby"][:_IN_MIND]
        return [sense for sense in self.named if sense.plural][:_IN_MIND]


def prefer_actions(senses: Senses, terms: list[Term]) -> None:
    """Where an aircraft is named, "taxi" is what it does."""
    vehicles = {s.source for term in terms if not term.entry.verbs for s in term.entry.nouns}
    for term in terms:
        if not (term.entry.verbs and any(senses.is_in(sense.source, "vehicles") for sense in term.entry.nouns)):
            continue
        meanings = (
            m for source in vehicles if senses.is_in(source, "vehicles") for m in senses.for_source(source, term)
        )
        if any(not meaning.vague for meaning in meanings) and not (term.before and term.before.marked("one", "filler")):
            term.entry = replace(term.entry, nouns=[])


def later_topic(senses: Senses, clauses: list[Clause]) -> Mention | None:
    """The van of "Exterior, start and stop. (Bedford van.)", for the verbs before it to belong to."""
    sounding = [clause for clause in clauses if any(term.can_sound for term in clause.terms) and not clause.negated]
    if len(sounding) < 2 or any(term.entry.nouns and not term.governor for term in sounding[0].terms):
        return None
    for clause in sounding[1:]:
        if not clause.after_pause or clause.has_a_verb:
            continue
        for noun in (term for term in clause.terms if not (term.governor or syntax.describes_next(term))):
            for sense in noun.entry.nouns:
                meanings = (m for verb in sounding[0].terms for m in senses.for_source(sense.source, verb))
                exact = next((meaning for meaning in meanings if not meaning.vague), None)
                if exact and not (senses.is_in(sense.source, "things") or senses.is_in(sense.source, "agents")):
                    return Mention(clause, sense.source, exact.recipe, 0, noun, sense)
    return None


def completes_topic(senses: Senses, topic: Mention, mention: Mention) -> bool:
    """In "Window: sash, opened" each phrase says more of one sound. If this one does, the topic takes it in."""
    if topic.verb or not topic.noun or topic.clause.negated or mention.clause.negated:
        return False
    comes_and_goes = mention.clause.link == "and" and mention.subject_of is topic and mention.recipe.motion
    goes_on = mention.clause.after_pause or comes_and_goes  # "a car approaches and passes"
    if not goes_on or mention.clause is topic.clause or mention.clause.marked("background"):
        return False
    if mention.subject_of is topic:
        topic.source, topic.recipe, topic.settings = mention.source, mention.recipe, mention.settings
    elif mention.noun and _names_it_again(senses, topic, mention):
        if senses.is_kind_of(mention.source, topic.source):
            topic.source, topic.sense, topic.noun, topic.also = mention.source, mention.sense, mention.noun, topic.terms
            topic.recipe, topic.settings = mention.recipe, mention.settings
        elif mention.verb:
            return False
    else:
        return False
    topic.verb, topic.substitute = mention.verb, mention.substitute
    topic.doubtful &= mention.doubtful and not mention.clause.is_note
    topic.also += [term for term in mention.terms if term not in topic.terms]
    return True


def _names_it_again(senses: Senses, topic: Mention, mention: Mention) -> bool:
    """A car and then a truck are two, unless the first is a heading."""
    if mention.source == topic.source:
        return True
    if senses.is_kind_of(mention.source, topic.source):
        return topic.clause.is_heading or mention.clause.is_note
    return senses.is_kind_of(topic.source, mention.source) and bool(
        mention.noun and mention.noun.marked("kind", "part")
    )
