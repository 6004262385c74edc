"""Pipeline component: which source does what.

Every way of reading a clause's words as a recipe gets a score. The best is taken, its words are
spent, and the search repeats on the rest. So a word takes its sense from its company.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from spacy.tokens import Doc

from ..data import grammar
from ..library.declarations import Recipe
from ..library.rhythms import Continuous
from ..scene import Value
from .clauses import Clause
from .lexicon import Lexicon, NounSense
from .terms import Term

# From the best evidence to the weakest.
_NOUN_AND_VERB, _SUBJECT_CARRIED_OVER, _MISFIT, _NAME, _NOUN, _VERB = 12.0, 8.5, 7.0, 6.0, 5.0, 3.5
_FOR_CONTEXT = 1.2
_AGAINST_SYNONYM, _AGAINST_VAGUE_VERB, _AGAINST_AGENT, _AGAINST_DESCRIBING = 1.0, 2.5, 1.0, 4.0
_AGAINST_OBJECT, _AGAINST_PREPOSITION = 0.5, 1.5
_REACH = 12  # terms between a noun and its verb, which keeps the search linear in a long clause


@dataclass(eq=False)
class Mention:
    """One sound that a clause names."""

    clause: Clause
    source: str
    recipe: Recipe
    score: float
    noun: Term | None = None
    sense: NounSense | None = None
    verb: Term | None = None
    settings: Mapping[str, Value] = field(default_factory=dict)  # from the verb
    also: list[Term] = field(default_factory=list)  # further words that it accounts for
    subject_of: "Mention | None" = None  # the mention whose subject it shares
    substitute: bool = False  # no recipe does just what the words say

    @property
    def terms(self) -> list[Term]:
        return [term for term in (self.noun, self.verb, *self.also) if term]


class Binder:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.library = lexicon, lexicon.library
        self.synonyms: dict[str, list[str]] = grammar("synonyms")["verbs"]
        self.agents, self.general = (grammar("sentences")["sources"][key] for key in ("agents", "general"))
        self.verbs_of = {source: self._verbs_of(source) for source in self.library.sources}

    def __call__(self, doc: Doc) -> Doc:
        mentions: list[Mention] = []
        for clause in doc.user_data["clauses"]:
            mentions += self._bind(clause, mentions[-1] if mentions else None)
        doc.user_data["mentions"] = self._with_shared_verbs(mentions)
        return doc

    def is_kind_of(self, source: str, kinds: list[str]) -> bool:
        return any(kind.name in kinds for kind in self.library.lineage(source))

    def _verbs_of(self, source: str) -> dict[str, list[Recipe]]:
        found: dict[str, list[Recipe]] = {}
        for recipe in self.library.actions(source).values():
            for word in {**recipe.verbs, **recipe.names}:
                found.setdefault(word, []).append(recipe)
        return found

    def _bind(self, clause: Clause, previous: Mention | None) -> list[Mention]:
        self._spend_helper_verbs(clause)
        found: list[Mention] = []
        while True:
            subject = next((m for m in found if m.sense), None) or previous
            best = max(self._candidates(clause, subject, bool(found)), key=lambda m: m.score, default=None)
            if best is None:
                return sorted(found, key=lambda mention: min(term.position for term in mention.terms))
            best.also += self._context(clause, best.recipe, best.terms) + self._attendants(best)
            for term in best.terms:
                term.used = True
            found.append(best)

    def _spend_helper_verbs(self, clause: Clause) -> None:
        """In "starts to bark" and "keeps barking", the first verb is no sound."""
        for index, term in enumerate(clause.terms):
            following = [t for t in clause.terms[index + 1 : index + 3] if not t.marked("toward")]
            if term.marked("aspect") and following and following[0].entry.verbs:
                infinitive = following[0] is not clause.terms[index + 1]
                term.used = infinitive or "ing" in following[0].entry.verbs.values()

    def _candidates(self, clause: Clause, subject: Mention | None, has_sound: bool) -> Iterator[Mention]:
        free = [term for term in clause.terms if not term.used and not _is_setting(term)]
        nouns = [term for term in free if term.entry.nouns]
        verbs = [term for term in free if term.entry.verbs]
        for noun in nouns:
            near = [verb for verb in verbs if verb is not noun and abs(verb.position - noun.position) < _REACH]
            for sense in noun.entry.nouns:
                for verb in near:
                    yield from self._pairs(clause, noun, sense, verb)
                yield from self._noun_alone(clause, noun, sense, near, has_sound)
        for verb in verbs:
            if subject and subject.sense and not _has_own_subject(clause, verb, subject):
                yield from self._carried_over(clause, subject, verb)
            yield from self._verb_alone(clause, verb)

    def _recipes_for(self, source: str, verb: Term) -> Iterator[tuple[Recipe, Mapping[str, Value], float]]:
        """What the source can do that the verb could mean, with the verb's settings and a penalty."""
        for lemma in verb.entry.verbs:
            for rank, word in enumerate((lemma, *self.synonyms.get(lemma, ()))):
                for recipe in self.verbs_of[source].get(word, ()):
                    penalty = (_AGAINST_SYNONYM + 0.05 * rank) * bool(rank) + 0.15 * (word != recipe.action)
                    yield recipe, _settings(recipe, word), penalty + 0.2 * (recipe.source != source)
        usual = self.library.usual(source)
        if usual and verb.marked("usual") and not self.is_kind_of(source, self.agents):
            yield usual, {}, _AGAINST_VAGUE_VERB

    def _pairs(self, clause: Clause, noun: Term, sense: NounSense, verb: Term) -> Iterator[Mention]:
        for recipe, settings, penalty in self._recipes_for(sense.source, verb):
            score = _NOUN_AND_VERB - penalty + self._fit(clause, recipe, noun, sense, verb)
            score -= 0.05 * abs(verb.position - noun.position) + _AGAINST_OBJECT * (noun.position > verb.position)
            score -= _AGAINST_PREPOSITION * (noun.governor in ("within", "toward"))
            yield Mention(clause, sense.source, recipe, score, noun, sense, verb, settings)

    def _carried_over(self, clause: Clause, subject: Mention, verb: Term) -> Iterator[Mention]:
        """In "a dog barks and growls" the dog growls."""
        for recipe, settings, penalty in self._recipes_for(subject.source, verb):
            score = _SUBJECT_CARRIED_OVER - penalty + _FOR_CONTEXT * len(self._context(clause, recipe, [verb]))
            origin = subject.subject_of or subject
            yield Mention(clause, subject.source, recipe, score, None, subject.sense, verb, settings, subject_of=origin)

    def _noun_alone(
        self, clause: Clause, noun: Term, sense: NounSense, verbs: list[Term], has_sound: bool
    ) -> Iterator[Mention]:
        usual = self.library.usual(sense.source)
        if usual is None:
            return
        is_agent = self.is_kind_of(sense.source, self.agents)
        beside_a_sound = has_sound or noun is not _first_sounding(clause)
        if _describes_next(clause, noun, None) or (has_sound and is_agent):
            return
        if noun.governor and beside_a_sound and not usual.ambience:
            return
        if has_sound and not usual.ambience and (noun.entry.traits or not _opens_phrase(clause, noun)):
            return
        for recipe in self.library.actions(sense.source).values():
            if recipe is usual or self._context(clause, recipe, [noun]):
                score = _NOUN + self._fit(clause, recipe, noun, sense, None) - 0.5 * (recipe is not usual)
                yield Mention(clause, sense.source, recipe, score, noun, sense)
        verb = next((v for v in verbs if v.position > noun.position and _is_inflected(v)), None)
        if verb and not noun.governor:
            yield from self._misfit(Mention(clause, sense.source, usual, 0, noun, sense, verb), is_agent)

    def _misfit(self, stated: Mention, is_agent: bool) -> Iterator[Mention]:
        """A known source with a verb that it has no recipe for: keep whichever says more."""
        assert stated.verb and stated.noun and stated.sense
        by_verb = max(self._verb_alone(stated.clause, stated.verb), key=lambda m: m.score, default=None)
        score = _MISFIT + self._fit(stated.clause, stated.recipe, stated.noun, stated.sense, stated.verb)
        if by_verb and is_agent:  # people make things sound
            yield replace(by_verb, score=max(score, by_verb.score), also=[stated.noun])
        elif by_verb and self.is_kind_of(by_verb.source, self.general[:1]):
            # A running machine that also rattles is two sounds, and the search finds both.
            if not isinstance(stated.recipe.rhythm, Continuous):
                yield replace(by_verb, score=score, also=[stated.noun], substitute=True)
        elif not stated.verb.marked("music"):
            yield replace(stated, score=score, substitute=True)

    def _verb_alone(self, clause: Clause, verb: Term) -> Iterator[Mention]:
        if _describes_next(clause, verb, None) and verb.entry.traits:
            return
        for lemma in verb.entry.verbs:
            for rank, word in enumerate((lemma, *self.synonyms.get(lemma, ()))):
                for recipe in self.lexicon.by_verb.get(word, ()):
                    named = word in recipe.names
                    context = self._context(clause, recipe, [verb])
                    if not (named or context) and verb.marked("usual", "music", "aspect", "particle"):
                        continue
                    score = (_NAME if named else _VERB) + _FOR_CONTEXT * len(context) - 1.5 * bool(rank)
                    score += 0.4 * (word == recipe.action) + 0.6 * (recipe.source in self.general) - 0.05 * rank
                    yield Mention(clause, recipe.source, recipe, score, verb=verb, settings=_settings(recipe, word))

    def _fit(self, clause: Clause, recipe: Recipe, noun: Term, sense: NounSense, verb: Term | None) -> float:
        context = self._context(clause, recipe, [noun, verb])
        following = _next(clause, noun)
        stands_for_whole = following is not None and (following.marked("part") or following in context)
        score = _FOR_CONTEXT * len(context) + 0.2 * (sense.lemma == sense.source) + 0.3 * (not sense.plural)
        if stands_for_whole:
            score += 0.8
        elif _describes_next(clause, noun, verb):
            score -= _AGAINST_DESCRIBING
        return score - _AGAINST_AGENT * self.is_kind_of(sense.source, self.agents)

    def _context(self, clause: Clause, recipe: Recipe, but: list[Term | None] | list[Term]) -> list[Term]:
        words = self.lexicon.contexts[recipe].keys()
        return [t for t in clause.terms if not t.used and t not in but and not words.isdisjoint(t.entry.context)]

    def _attendants(self, mention: Mention) -> list[Term]:
        """Words that repeat or complete the mention: the part, the doer, a vague or second verb."""
        clause, found = mention.clause, []
        for term in clause.terms:
            if term.used or term in mention.terms:
                continue
            before = _previous(clause, term)
            completes = before in mention.terms and term.marked("part" if before is mention.noun else "particle")
            same_act = any(r is mention.recipe for r, _, _ in self._recipes_for(mention.source, term))
            vague = term.marked("usual") and not term.entry.nouns
            doer = (
                mention.verb is not None
                and any(self.is_kind_of(sense.source, self.agents) for sense in term.entry.nouns)
                and not self.is_kind_of(mention.source, self.agents)
                and term.position < mention.verb.position
                and not any(
                    _is_inflected(t) for t in clause.terms if term.position < t.position < mention.verb.position
                )
            )
            same_thing = (
                any(sense.source == mention.source for sense in term.entry.nouns)
                and _next(clause, term) in mention.terms
            )
            if completes or vague or doer or same_thing or (same_act and not term.entry.nouns):
                found.append(term)
        return found

    def _with_shared_verbs(self, mentions: list[Mention]) -> list[Mention]:
        """In "a man and a woman laugh" the man laughs too."""
        for index in range(len(mentions) - 2, -1, -1):
            bare, following = mentions[index], mentions[index + 1]
            listed = following.clause is not bare.clause and following.clause.link == "and"
            if bare.verb or not (listed and following.verb and following.noun):
                continue
            options = self._recipes_for(bare.source, following.verb)
            best = min(options, key=lambda option: option[2], default=None)
            if best:
                bare.recipe, bare.settings, bare.verb = best[0], best[1], following.verb
        return mentions


def _settings(recipe: Recipe, word: str) -> Mapping[str, Value]:
    return {**recipe.verbs.get(word, {}), **recipe.names.get(word, {})}


def _is_setting(term: Term) -> bool:
    """The car of "in a car" is where it happens."""
    return term.governor == "within" and term.entry.place is not None


def _is_inflected(term: Term) -> bool:
    return any(form != "base" for form in term.entry.verbs.values()) or (
        bool(term.entry.verbs) and not term.entry.nouns
    )


def _next(clause: Clause, term: Term) -> Term | None:
    index = clause.terms.index(term) + 1
    return clause.terms[index] if index < len(clause.terms) else None


def _previous(clause: Clause, term: Term) -> Term | None:
    index = clause.terms.index(term)
    return clause.terms[index - 1] if index else None


def _first_sounding(clause: Clause) -> Term | None:
    return next((term for term in clause.terms if term.can_sound), None)


def _opens_phrase(clause: Clause, noun: Term) -> bool:
    """Whether a noun starts something new, and is not the object of the verb before it."""
    earlier = [term for term in clause.terms if term.position < noun.position and term.can_sound]
    return not earlier or not earlier[-1].entry.verbs


def _describes_next(clause: Clause, term: Term, verb: Term | None) -> bool:
    """The car of "car door" only says which door."""
    following = _next(clause, term)
    if following is None or following is verb or not following.entry.nouns or following.marked("part"):
        return False
    return not any(sense.plural for sense in term.entry.nouns) and (following.used or not _is_inflected(following))


def _has_own_subject(clause: Clause, verb: Term, subject: Mention) -> bool:
    if subject.clause is clause:
        return False
    before = [term for term in clause.terms if term.position < verb.position]
    return any(term.entry.nouns or term.marked("one", "number") for term in before) or clause.link in ("with", "over")
