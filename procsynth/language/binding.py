"""Pipeline component: which source does what.

Every way of reading a clause's words as a recipe gets a score. The best is taken, its words are
spent, and the search repeats on the rest. So a word takes its sense from its company.
"""

from collections.abc import Iterator
from dataclasses import replace

from spacy.tokens import Doc

from ..errors import ProcsynthError
from ..library.declarations import Recipe
from ..library.rhythms import Continuous
from ..limits import MOST_LAYERS
from . import syntax
from .absorbing import attendants, doer_of
from .clauses import Clause
from .coordination import give_parts_to_wholes, share_across_lists
from .lexicon import NounSense
from .mention import Mention
from .senses import Senses
from .terms import Term

# From the best evidence to the weakest.
_NOUN_AND_VERB, _SUBJECT_CARRIED_OVER, _NARROWED, _MISFIT, _NAME, _NOUN, _VERB = 13.0, 10.0, 9.8, 7.4, 6.0, 5.0, 3.5
_FOR_CONTEXT, _FOR_WHOLE, _FOR_GENERAL_SOURCE = 1.2, 0.8, 0.6
_AGAINST_AGENT, _AGAINST_DESCRIBING, _AGAINST_OBJECT, _AGAINST_PREPOSITION = 1.0, 4.0, 0.5, 1.5


class Binder:
    def __init__(self, senses: Senses) -> None:
        self.senses = senses

    def __call__(self, doc: Doc) -> Doc:
        mentions: list[Mention] = []
        for clause in doc.user_data["clauses"]:
            previous = mentions[-1] if mentions and not mentions[-1].clause.negated else None
            mentions += _Search(self.senses, clause, previous).run()
            if len(mentions) > MOST_LAYERS:
                raise ProcsynthError(f"the prompt names more than {MOST_LAYERS} sounds")
        share_across_lists(self.senses, mentions)
        give_parts_to_wholes(self.senses, mentions)
        doc.user_data["mentions"] = mentions
        return doc


class _Search:
    def __init__(self, senses: Senses, clause: Clause, previous: Mention | None) -> None:
        self.senses, self.clause, self.previous = senses, clause, previous
        self.found: list[Mention] = []

    def run(self) -> list[Mention]:
        syntax.spend_helper_verbs(self.clause)
        while best := max(self._candidates(), key=lambda mention: mention.score, default=None):
            best.also += self.senses.context(self.clause.terms, best.recipe, *best.terms)
            best.also += attendants(self.senses, best)
            best.doer = best.doer or doer_of(self.senses, best)
            for term in best.terms:
                term.used = True
            self.found.append(best)
        return sorted(self.found, key=lambda mention: mention.position)

    def _candidates(self) -> Iterator[Mention]:
        free = [term for term in self.clause.terms if not term.used and not syntax.is_setting(term)]
        verbs = [term for term in free if term.entry.verbs]
        for noun in free:
            for sense in noun.entry.nouns:
                others = [verb for verb in verbs if verb is not noun]
                for verb in others:
                    yield from self._pairs(noun, sense, verb)
                yield from self._noun_alone(noun, sense, others)
        for verb in verbs:
            if self._may_stand_alone(verb):
                yield from self._verb_alone(verb)
            if syntax.acts_as_verb(verb) or not verb.entry.traits or verb.before is None:
                yield from self._carried_over(verb)

    def _pairs(self, noun: Term, sense: NounSense, verb: Term) -> Iterator[Mention]:
        order = 0.05 * abs(verb.position - noun.position) + _AGAINST_OBJECT * (noun.position > verb.position)
        order += _AGAINST_PREPOSITION * (noun.governor in ("within", "toward"))
        if verb.entry.traits and not syntax.acts_as_verb(verb) and verb.position < noun.position:
            return  # "a light rain", "a low cow"
        for meaning in self.senses.for_source(sense.source, verb):
            score = _NOUN_AND_VERB - meaning.penalty - order + self._fit(meaning.recipe, noun, sense, verb)
            yield Mention(self.clause, sense.source, meaning.recipe, score, noun, sense, verb, meaning.settings)
        if noun.position > verb.position and noun.governor != "of" and verb.after is not noun:
            return
        for narrow in self._narrowed(sense.source, verb):
            score = narrow.score - order + self._fit(narrow.recipe, noun, sense, verb)
            yield replace(narrow, score=score, noun=noun, sense=sense)

    def _narrowed(self, source: str, verb: Term) -> Iterator[Mention]:
        """The verb says which kind: a bird that coos is a pigeon, and an animal that bleats a sheep."""
        for meaning in self.senses.for_anything(verb):
            kind = meaning.recipe.source
            within = self.senses.is_in(source, "vague") or (kind != source and self.senses.is_kind_of(kind, source))
            if within and self.senses.is_in(kind, "animals"):
                score = _NARROWED - meaning.penalty + 1.5 * meaning.named - 1.5 * verb.marked("usual", "voicing")
                yield Mention(self.clause, kind, meaning.recipe, score, verb=verb, settings=meaning.settings)

    def _carried_over(self, verb: Term) -> Iterator[Mention]:
        """In "a dog barks and growls" the dog growls."""
        subject = self.found[0] if self.found else self.previous
        if subject is None or (not self.found and syntax.has_own_subject(self.clause, verb)):
            return
        if verb.marked("idle") and any(map(syntax.is_manner, self.clause.terms)):
            return  # "... and moves away"
        plainly = syntax.continues_a_sentence(self.clause, verb) or bool(self.found)
        origin = subject.subject_of or subject
        for sense in (subject.doer, subject.sense):
            source = sense.source if sense else subject.source
            if sense is None and (subject.sense or self.senses.is_in(source, "general")):
                continue
            stated = (subject.sense or subject.doer) and subject.verb and syntax.is_parallel(subject.verb, verb)
            for meaning in self.senses.for_source(source, verb):
                guessing = meaning.vague or meaning.penalty >= 1
                if (guessing and not (plainly and stated)) or not (plainly or self._owns(source, meaning.recipe, verb)):
                    continue
                if meaning.vague and source == subject.source:  # "bleats and cries out" is still the bleat
                    meaning = replace(meaning, recipe=subject.recipe)
                score = _SUBJECT_CARRIED_OVER - meaning.penalty + self._for_context(meaning.recipe, verb)
                yield Mention(
                    self.clause, source, meaning.recipe, score, None, sense, verb, meaning.settings, subject_of=origin
                )
            if plainly and sense:
                for narrow in self._narrowed(sense.source, verb):
                    yield replace(narrow, score=narrow.score - 2.5, sense=sense, subject_of=origin)
        if plainly and subject.sense and self.senses.is_in(subject.source, "animals") and self._is_only_vocal(verb):
            stand_in = Mention(self.clause, subject.source, subject.recipe, _MISFIT, None, subject.sense, verb)
            yield replace(stand_in, subject_of=origin, substitute=True)

    def _is_only_vocal(self, verb: Term) -> bool:
        """Whether some animal makes this sound with its voice: a bird that squeals is no hinge."""
        sources = [meaning.recipe.source for meaning in self.senses.for_anything(verb) if meaning.central]
        return syntax.acts_as_verb(verb) and any(self.senses.is_in(source, "animals") for source in sources)

    def _owns(self, source: str, recipe: Recipe, verb: Term) -> bool:
        """Whether "followed by <verb>" is still this source: a man's coughing, but not his hissing."""
        alone = max(self._verb_alone(verb), key=lambda mention: mention.score, default=None)
        return alone is None or alone.recipe is recipe or not self.senses.is_in(source, "general")

    def _noun_alone(self, noun: Term, sense: NounSense, verbs: list[Term]) -> Iterator[Mention]:
        usual = self.senses.library.usual(sense.source)
        is_agent = self.senses.is_in(sense.source, "agents")
        if usual is None or syntax.describes_next(noun) or (self.found and is_agent):
            return
        if noun.entry.traits and noun.after and noun.after.can_sound and not syntax.acts_as_verb(noun.after):
            return
        stated = Mention(self.clause, sense.source, usual, 0, noun, sense)
        yield from self._misfits(stated, verbs, is_agent)
        beside_a_sound = bool(self.found) or not syntax.is_first_sound(self.clause, noun)
        dependent = (noun.governor and beside_a_sound) or (self.found and syntax.is_object(self.clause, noun))
        if not usual.ambience and (dependent or (self.found and noun.entry.traits)):
            return
        for recipe in self.senses.library.actions(sense.source).values():
            if recipe is usual or self.senses.context(self.clause.terms, recipe, noun):
                score = _NOUN + self._fit(recipe, noun, sense, None) - 1.5 * (recipe is not usual)
                yield replace(stated, recipe=recipe, score=score, also=[])

    def _misfits(self, stated: Mention, verbs: list[Term], is_agent: bool) -> Iterator[Mention]:
        """A known source with a verb that it has no recipe for: keep whichever says more."""
        noun, sense = stated.noun, stated.sense
        assert noun and sense
        if noun.governor == "of":  # "the roar of a crowd"
            verb = next((v for v in reversed(verbs) if v.position < noun.position), None)
        else:
            verb = next((v for v in verbs if v.position > noun.position and syntax.acts_as_verb(v)), None)
            if verb is None and noun.before in verbs and noun.before and syntax.is_gerund(noun.before):
                verb = noun.before  # "a snarling engine"
            yield from self._handled(stated, verbs) if verb is None and not (is_agent or noun.governor) else ()
        if verb is None or noun.governor in ("within", "toward") or syntax.is_manner(verb) or verb.marked("music"):
            return
        is_thing = self.senses.is_in(sense.source, "things")
        by_verb = max(self._verb_alone(verb, any_sense=is_thing), key=lambda mention: mention.score, default=None)
        score = _MISFIT + self._fit(stated.recipe, noun, sense, verb)
        vocal = self.senses.is_in(sense.source, "animals") and self._is_only_vocal(verb)
        if is_agent:  # people make things sound
            if by_verb:
                yield replace(by_verb, score=max(score, by_verb.score), also=[noun], doer=sense)
        elif by_verb and is_thing:  # a plain thing has something done to it
            expected = self.senses.is_general(sense.source) or self.senses.context([noun], by_verb.recipe)
            yield replace(by_verb, score=score, also=[noun], substitute=not expected)
        elif by_verb and self.senses.is_in(by_verb.source, "things") and not vocal:
            # A running machine that also rattles is two sounds, and the search finds both.
            if not isinstance(stated.recipe.rhythm, Continuous):
                yield replace(by_verb, score=score, also=[noun], substitute=True)
        else:
            yield replace(stated, score=score, verb=verb, also=[], substitute=True)

    def _handled(self, stated: Mention, verbs: list[Term]) -> Iterator[Mention]:
        """In "he turns the faucet" it is the faucet that sounds, whatever else could turn."""
        assert stated.noun and stated.sense
        verb = next((v for v in reversed(verbs) if v.position < stated.noun.position and syntax.acts_as_verb(v)), None)
        if verb and not syntax.is_manner(verb) and not any(m.named for m in self.senses.for_anything(verb)):
            score = _MISFIT + self._fit(stated.recipe, stated.noun, stated.sense, verb)
            yield replace(stated, score=score, verb=verb, also=[], substitute=not verb.marked("idle", "voicing"))

    def _may_stand_alone(self, verb: Term) -> bool:
        others = any(term.can_sound and term is not verb for term in self.clause.terms)
        if verb.entry.traits and not syntax.acts_as_verb(verb):
            return not (others or self.previous)
        if self.found and verb.governor == "within" and not syntax.is_gerund(verb):
            return False  # "speaks in low tones"
        return not (syntax.is_manner(verb) and (self.found or self.previous))

    def _verb_alone(self, verb: Term, *, any_sense: bool = False) -> Iterator[Mention]:
        has_agent, has_subject = self._has_agent(), self._has_subject(verb)
        is_weak = verb.marked("idle", "music", "aspect", "particle")
        for meaning in self.senses.for_anything(verb):
            recipe, for_context = meaning.recipe, self._for_context(meaning.recipe, verb)
            sure = for_context or (meaning.named and meaning.penalty < 1)
            if is_weak and not sure:
                continue
            # With a subject in sight, "draws" is no reason to hear a curtain, nor "it turns" a door handle.
            by_hand = has_agent and not recipe.ambience and (meaning.central or self.senses.is_general(recipe.source))
            likely = meaning.named or by_hand or self.senses.is_in(recipe.source, "things")
            if has_subject and not (any_sense or for_context or likely):
                continue
            score = (_NAME if meaning.named else _VERB) + for_context - 2 * meaning.penalty
            score += _FOR_GENERAL_SOURCE * self.senses.is_in(recipe.source, "general")
            yield Mention(self.clause, recipe.source, recipe, score, verb=verb, settings=meaning.settings)

    def _has_agent(self) -> bool:
        senses = [sense for term in self.clause.terms if not term.marked("pronoun") for sense in term.entry.nouns]
        if not senses and self.previous:
            senses = [sense for sense in (self.previous.doer, self.previous.sense) if sense]
        return any(self.senses.is_in(sense.source, "agents") for sense in senses)

    def _has_subject(self, verb: Term) -> bool:
        if self.found or any(term.entry.nouns and term.position < verb.position for term in self.clause.terms):
            return True
        continues = syntax.continues_a_sentence(self.clause, verb) and not syntax.has_own_subject(self.clause, verb)
        return continues and self.previous is not None and self.previous.sense is not None

    def _for_context(self, recipe: Recipe, *but: Term | None) -> float:
        return _FOR_CONTEXT * len(self.senses.context(self.clause.terms, recipe, *but))

    def _fit(self, recipe: Recipe, noun: Term, sense: NounSense, verb: Term | None) -> float:
        """How well a noun suits being this recipe's source."""
        context = self.senses.context(self.clause.terms, recipe, noun, verb)
        score = _FOR_CONTEXT * len(context) + 0.2 * (sense.lemma == sense.source) + 0.3 * (not sense.plural)
        following = noun.after
        narrower = following and any(
            other.source != sense.source and self.senses.is_kind_of(other.source, sense.source)
            for other in following.entry.nouns
        )
        if syntax.part_before(noun) or (
            following and not narrower and (following.marked("part") or following in context)
        ):
            score += _FOR_WHOLE
        elif syntax.describes_next(noun, verb):
            score -= _AGAINST_DESCRIBING
        return score - _AGAINST_AGENT * self.senses.is_in(sense.source, "agents")
