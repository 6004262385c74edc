"""The sounds of one clause.

Every way of reading its words as a recipe gets a score. The best is taken, its words are spent, and the
search repeats on the rest. So a word takes its sense from its company.
"""

from collections.abc import Iterator
from dataclasses import replace

from ..library.declarations import Recipe
from ..library.rhythms import Continuous
from . import syntax
from .attendants import attendants, doer_of
from .clauses import Clause
from .lexicon import NounSense
from .mention import Mention
from .senses import Senses, VerbSense
from .terms import Term

# From the best evidence to the weakest.
_NOUN_AND_VERB, _SUBJECT_CARRIED_OVER, _NARROWED, _MISFIT, _NAME, _NOUN, _VERB = 13.0, 10.0, 9.8, 7.4, 6.0, 5.0, 3.5
_FOR_CONTEXT, _FOR_WHOLE, _FOR_GENERAL_SOURCE, _FOR_AGREEING = 1.2, 0.8, 0.6, 1.5
_AGAINST_AGENT, _AGAINST_DESCRIBING, _AGAINST_OBJECT, _AGAINST_PREPOSITION = 1.0, 4.0, 0.5, 1.5
_AGAINST_ASIDE, _AGAINST_DOUBT, _AGAINST_EARLIER, _AGAINST_RESTATING = 2.0, 1.0, 0.4, 0.7
_FEW_ENOUGH_TO_TELL_APART = 6


class Search:
    def __init__(self, senses: Senses, clause: Clause, earlier: list[Mention]) -> None:
        self.senses, self.clause, self.earlier = senses, clause, earlier
        self.previous = earlier[-1] if earlier else None
        self.found: list[Mention] = []
        self.context_terms = [term for term in clause.terms if term.entry.context]
        self._context_words = {word for term in self.context_terms for word in term.entry.context}
        self._alone: dict[tuple[Term, bool], list[Mention]] = {}  # holds until the next words are spent

    def run(self) -> list[Mention]:
        syntax.spend_helper_verbs(self.clause)
        while best := max(self._candidates(), key=lambda m: m.score - _AGAINST_DOUBT * m.doubtful, default=None):
            best.also += self.senses.context(self.context_terms, best.recipe, *best.terms)
            best.also += attendants(self.senses, best)
            best.doer = best.doer or doer_of(self.senses, best)
            for term in best.terms:
                term.used = True
            self.found.append(best)
            self._alone.clear()
        return sorted(self.found, key=lambda mention: mention.position)

    def _candidates(self) -> Iterator[Mention]:
        free = [term for term in self.clause.terms if term.can_sound and not (term.used or syntax.is_setting(term))]
        verbs = [term for term in free if term.entry.verbs and not syntax.is_the_subject(term)]
        for noun in free:
            others = [verb for verb in verbs if verb is not noun]
            for rank, sense in enumerate(noun.entry.nouns):
                for verb in others:
                    for pair in self._pairs(noun, sense, verb):
                        pair.score -= _AGAINST_EARLIER * rank * noun.marked("pronoun")
                        yield pair
                if not noun.marked("pronoun") or noun.marked("agent"):
                    yield from self._noun_alone(noun, sense, others)
        for verb in verbs:
            if self._may_stand_alone(verb):
                yield from self._verb_alone(verb)
            if not verb.stands_alone and (syntax.acts_as_verb(verb) or not verb.entry.traits or verb.before is None):
                for rank, subject in enumerate(self.found[:1] or reversed(self.earlier)):
                    yield from self._carried_over(verb, subject, rank)

    def _pairs(self, noun: Term, sense: NounSense, verb: Term) -> Iterator[Mention]:
        order = 0.05 * abs(verb.position - noun.position) + _AGAINST_OBJECT * (noun.position > verb.position)
        order += _AGAINST_PREPOSITION * (noun.governor in ("within", "toward"))
        order += _AGAINST_ASIDE * (verb.stands_alone or noun.stands_alone)
        is_transitive = verb.marked("running") and verb.after is not None and verb.after.marked("of waters")
        order += _AGAINST_ASIDE * (is_transitive and noun.marked("agent"))  # whoever "runs water" stands still
        if verb.entry.traits and not syntax.acts_as_verb(verb) and verb.position < noun.position:
            return  # "a light rain", "a low cow"
        if noun.governor and noun.entry.traits and noun.after and "ground" in noun.after.entry.traits:
            return  # "falls on a stone floor"
        if noun.marked("ambiguous") and noun.marked("mechanical") and verb.position < noun.position:
            return  # "a rumbling drone" has no rotors
        if verb.stands_alone and ("distance" not in verb.entry.traits and not verb.is_inflected):
            return  # "hair dryer, dry"
        for meaning in self.senses.for_source(sense.source, verb):
            if not (meaning.vague and self._says_more_alone(verb, noun)):
                score = _NOUN_AND_VERB - meaning.penalty - order + self._fit(meaning.recipe, noun, sense, verb)
                yield Mention(self.clause, sense.source, meaning.recipe, score, noun, sense, verb, meaning.settings)
        if noun.position > verb.position and noun.governor != "of" and verb.after is not noun:
            return
        for narrow in self._narrowed(sense.source, verb):
            score = narrow.score - order + self._fit(narrow.recipe, noun, sense, verb)
            yield replace(narrow, score=score, noun=noun, sense=sense)

    def _says_more_alone(self, verb: Term, noun: Term) -> bool:
        """In "running on grass" the grass does not run, nor the water in "as it goes"."""
        if noun.marked("pronoun") and not noun.marked("agent"):
            return True
        if (noun.marked("unnamed") and noun.governor) or (noun.marked("ambiguous") and self._is_a_thing(noun)):
            return True  # a "Geiger counter" that operates is no table
        if syntax.describes_an_unknown(noun) and not (verb.after is noun and syntax.is_gerund(verb)):
            return True  # in "blanket manufacture operating" no blanket operates
        if noun.marked("agent") and verb.before and verb.before is not noun:  # "makes a cranking sound"
            return verb.before.is_unknown or syntax.is_gerund(verb.before)
        if noun.governor == "within" and verb.entry.nouns and verb.position < noun.position:
            return True  # in "chimes in the wind" the wind does not chime
        underfoot = "ground" in noun.entry.traits or noun.governor == "within"
        return underfoot and verb.marked("name") and (noun.position > verb.position or not verb.is_inflected)

    def _is_a_thing(self, noun: Term) -> bool:
        return all(self.senses.is_in(sense.source, "things") for sense in noun.entry.nouns)

    def _narrowed(self, source: str, verb: Term) -> Iterator[Mention]:
        """The verb says which kind: a bird that coos is a pigeon, and an animal that bleats a sheep."""
        for meaning in self.senses.for_anything(verb):
            kind = meaning.recipe.source
            within = self.senses.is_in(source, "vague") or (kind != source and self.senses.is_kind_of(kind, source))
            is_telling = meaning.central or not self.senses.is_in(source, "vague")  # what gurgles need be no camel
            if within and is_telling and self.senses.is_in(kind, "animals"):
                score = _NARROWED - meaning.penalty + 1.5 * meaning.named - 1.5 * verb.marked("usual", "voicing")
                yield Mention(self.clause, kind, meaning.recipe, score, verb=verb, settings=meaning.settings)

    def _carried_over(self, verb: Term, subject: Mention, rank: int) -> Iterator[Mention]:
        """In "a dog barks and growls" the dog growls. `rank` counts the subjects that were named since."""
        if not self.found and syntax.has_own_subject(self.clause, verb):
            return
        if verb.marked("idle") and any(map(syntax.is_manner, self.clause.terms)):
            return  # "... and moves away"
        plainly = syntax.continues_a_sentence(self.clause, verb) or bool(self.found)
        origin = subject.subject_of or subject
        for sense in (subject.doer, subject.sense):
            source = sense.source if sense else subject.source
            if sense is None and (subject.sense or self.senses.is_in(source, "general")):
                continue
            parallel = subject.verb is None or syntax.is_parallel(subject.verb, verb)
            stated = (subject.sense or subject.doer) and parallel and (subject.verb or self.clause.after_pause)
            for meaning in self.senses.for_source(source, verb):
                guessing = meaning.vague or meaning.penalty >= 1
                if (guessing and not (plainly and stated)) or not (plainly or self._owns(source, meaning.recipe, verb)):
                    continue
                if rank and (guessing or not (plainly and stated) or self._is_anyones(verb, meaning)):
                    continue
                if meaning.vague and source == subject.source:  # "bleats and cries out" is still the bleat
                    meaning = replace(meaning, recipe=subject.recipe)
                score = _SUBJECT_CARRIED_OVER - meaning.penalty - 2.7 * bool(rank) - _AGAINST_EARLIER * rank
                score += self._for_context(meaning.recipe, verb)
                yield Mention(
                    self.clause, source, meaning.recipe, score, None, sense, verb, meaning.settings, subject_of=origin
                )
            if plainly and sense and not rank:
                for narrow in self._narrowed(sense.source, verb):
                    yield replace(narrow, score=narrow.score - 2.5, sense=sense, subject_of=origin)
        is_an_animal = subject.sense and self.senses.is_in(subject.source, "animals")
        if plainly and is_an_animal and not rank and self._is_only_vocal(verb):
            stand_in = Mention(self.clause, subject.source, subject.recipe, _MISFIT, None, subject.sense, verb)
            yield replace(stand_in, subject_of=origin, substitute=True)

    def _is_anyones(self, verb: Term, meaning: VerbSense) -> bool:
        """A word that names another sound by itself does not reach back past a nearer subject."""
        return verb.marked("name") and not meaning.central

    def _is_only_vocal(self, verb: Term) -> bool:
        """Whether some animal makes this sound with its voice: a bird that squeals is no hinge."""
        recipes = [meaning.recipe for meaning in self.senses.for_anything(verb) if meaning.central]
        calls = (recipe for recipe in recipes if "ground" not in recipe.parameters)
        return syntax.acts_as_verb(verb) and any(self.senses.is_in(recipe.source, "animals") for recipe in calls)

    def _owns(self, source: str, recipe: Recipe, verb: Term) -> bool:
        """Whether "followed by <verb>" is still this source: a man's coughing, but not his hissing."""
        alone = max(self._verb_alone(verb), key=lambda mention: mention.score, default=None)
        return alone is None or alone.recipe is recipe or not self.senses.is_in(source, "general")

    def _noun_alone(self, noun: Term, sense: NounSense, verbs: list[Term]) -> Iterator[Mention]:
        usual = self.senses.library.usual(sense.source)
        is_agent = self.senses.is_in(sense.source, "agents")
        if usual is None or syntax.describes_next(noun) or (self.found and is_agent) or noun.stands_alone:
            return
        if noun.entry.traits and noun.after and noun.after.can_sound and not syntax.acts_as_verb(noun.after):
            return
        stated = Mention(self.clause, sense.source, usual, 0, noun, sense)
        ride = self.senses.ride_in(sense.source) if noun.governor == "within" else None
        if ride and (self.clause.marked("agent") or any(self.senses.is_living(m.source) for m in self.found)):
            yield replace(stated, source=ride.source, recipe=ride, score=_NOUN)  # "people talk on a train"
            return
        yield from self._misfits(stated, verbs, is_agent)
        moves = any("motion" in term.entry.traits and term.position > noun.position for term in self.clause.terms)
        if (
            self.senses.is_living(sense.source)
            and moves
            and not noun.governor
            and (walk := self.senses.library.actions(sense.source).get("walk"))
        ):
            yield replace(stated, recipe=walk, score=_NOUN + 1, also=[])  # "two women approach"
        doubtful = self._doubt_in_noun(noun, sense, usual)
        if doubtful is None:
            return
        for recipe in self.senses.library.actions(sense.source).values():
            if recipe is usual or self.senses.context(self.context_terms, recipe, noun):
                score = _NOUN + self._fit(recipe, noun, sense, None) - 1.5 * (recipe is not usual)
                score += 1.5 * (noun.marked("ambiguous") and not (doubtful or self._names_a_plain_noise(noun)))
                yield replace(stated, recipe=recipe, score=score, also=[], doubtful=doubtful)

    def _names_a_plain_noise(self, term: Term) -> bool:
        return any(m.named and self.senses.is_in(m.recipe.source, "things") for m in self.senses.for_anything(term))

    def _doubt_in_noun(self, noun: Term, sense: NounSense, usual: Recipe) -> bool | None:
        """Whether it is doubtful that a noun with no verb asks for its usual sound. None if it does not."""
        plain = syntax.is_plain(self.clause, [noun, *self.senses.context(self.context_terms, usual, noun)])
        beside_a_sound = bool(self.found) or not syntax.is_first_sound(self.clause, noun)
        is_object = bool(self.found) and syntax.is_object(self.clause, noun) and not noun.governor
        if self.senses.is_in(sense.source, "animals") and any(term.marked("soundless") for term in self.clause.terms):
            return None  # "a cat is sleeping"
        if noun.marked("ambiguous") and not (noun.is_plural and (plain or (usual.ambience and not noun.governor))):
            if (noun.governor and self.previous) or (noun.before and noun.before.entry.nouns and noun.after):
                return None
            return False if syntax.is_bare(self.clause, noun) else True if plain else None
        if syntax.is_object_of_an_unknown(noun) or (
            noun.after and noun.after.marked("use") and not noun.after.can_sound
        ):
            return None
        if usual.ambience:
            if syntax.describes_an_unknown(noun):
                return None if noun.marked("gone through") else True
            if is_object and any(m.verb and (m.noun or m.verb.is_inflected) for m in self.found):
                return None  # "leaves the station"
            return None if noun.governor and beside_a_sound and noun.marked("gone through") else False
        if is_object or (noun.governor and beside_a_sound) or (self.found and noun.entry.traits):
            return None
        if self.senses.is_in(sense.source, "agents"):
            if (
                not plain
                or noun.marked("pronoun", "use")
                or noun.governor
                or any(t.entry.verbs for t in self.clause.terms)
            ):
                return None
            return not (self.clause.marked("background") or self.clause.link in ("with", "over"))
        if syntax.describes_an_unknown(noun):
            return True if isinstance(usual.rhythm, Continuous) else None
        if self.senses.is_in(sense.source, "things"):
            return True if plain and not noun.governor and self.clause.link is None else None
        if noun.governor in ("within", "toward"):
            return True
        return not (plain or isinstance(usual.rhythm, Continuous) or not self.senses.is_in(sense.source, "handled"))

    def _misfits(self, stated: Mention, verbs: list[Term], is_agent: bool) -> Iterator[Mention]:
        """A known source with a verb that it has no recipe for: keep whichever says more."""
        noun, sense = stated.noun, stated.sense
        assert noun and sense
        verbs = [verb for verb in verbs if not verb.stands_alone]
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
        if is_agent:  # people make things sound
            if by_verb:
                yield replace(by_verb, score=max(score, by_verb.score), also=[noun], doer=sense)
        elif by_verb and not is_thing and self._is_worked_on(noun, by_verb):
            yield replace(by_verb, score=score, also=[noun], doubtful=False)
        elif by_verb and (is_thing or noun.marked("ambiguous")):  # a plain thing has something done to it
            expected = self.senses.is_general(sense.source) or self.senses.context([noun], by_verb.recipe)
            describes = not by_verb.recipe.parameters.keys().isdisjoint(noun.entry.traits)
            doubtful = not (expected or describes or verb.marked("name") or self.senses.is_in(by_verb.source, "things"))
            doubtful |= by_verb.doubtful
            yield replace(by_verb, score=score, also=[noun], substitute=not (expected or describes), doubtful=doubtful)
        elif by_verb and self._keeps_the_sound_word(stated, by_verb):
            # A running machine that also rattles is two sounds, and the search finds both.
            runs_on = isinstance(stated.recipe.rhythm, Continuous) and "ed" not in verb.entry.verbs.values()
            if not (runs_on and self.senses.is_in(by_verb.source, "things")):
                yield replace(by_verb, score=score, also=[noun], substitute=True)
        elif not (noun.marked("ambiguous") or is_thing):
            doubtful = self.senses.is_in(sense.source, "handled") and not verb.marked("name")
            yield replace(stated, score=score, verb=verb, also=[], substitute=True, doubtful=doubtful)

    def _is_worked_on(self, noun: Term, by_verb: Mention) -> bool:
        """Food that is chopped is what the knife cuts, though food alone would fry."""
        return self.senses.is_in(by_verb.source, "handled") and bool(self.senses.context([noun], by_verb.recipe))

    def _keeps_the_sound_word(self, stated: Mention, by_verb: Mention) -> bool:
        """A car explosion is an explosion, but an engine that coughs is no person, and a quacking cow no duck."""
        verb = by_verb.verb
        assert verb
        if self.senses.is_in(stated.source, "animals"):
            return not (by_verb.doubtful or self._is_only_vocal(verb) or verb.marked("usual", "speech", "restating"))
        if self.senses.is_in(by_verb.source, "things"):
            return not by_verb.doubtful
        figurative = self.senses.is_living(by_verb.source) and "ground" not in by_verb.recipe.parameters
        ambient = by_verb.recipe.ambience or (stated.recipe.ambience and verb.is_inflected)
        return verb.marked("name") and not (figurative or ambient)

    def _handled(self, stated: Mention, verbs: list[Term]) -> Iterator[Mention]:
        """In "he turns the faucet" it is the faucet that sounds, whatever else could turn."""
        assert stated.noun and stated.sense
        verb = next((v for v in reversed(verbs) if v.position < stated.noun.position and syntax.acts_as_verb(v)), None)
        unlikely = stated.noun.marked("ambiguous") or self.senses.is_in(stated.source, "things")
        unlikely |= stated.noun.before is verb and self.senses.conventions.is_a_signal(stated.noun)  # "purchase chime"
        if verb is None or syntax.is_manner(verb) or verb.marked("name") or unlikely:
            return
        if not any(self._is_worked_on(stated.noun, by_verb) for by_verb in self._verb_alone(verb)):
            score = _MISFIT + self._fit(stated.recipe, stated.noun, stated.sense, verb)
            yield replace(stated, score=score, verb=verb, also=[], substitute=not verb.marked("idle", "voicing"))

    def _may_stand_alone(self, verb: Term) -> bool:
        others = any(term.can_sound and term is not verb for term in self.clause.terms)
        if verb.stands_alone or (verb.entry.traits and not syntax.acts_as_verb(verb)):
            return not (others or self.previous)
        if self.found and verb.governor == "within" and not syntax.is_gerund(verb):
            return False  # "speaks in low tones"
        if (
            syntax.is_an_adjective(verb)
            or syntax.is_a_noun(verb)
            or (syntax.is_only_intended(verb) and not self._has_agent())
        ):
            return False
        may_be_a_noun = verb.marked("ambiguous") and not verb.is_inflected
        if may_be_a_noun and (syntax.describes_an_unknown(verb) or syntax.describes_next(verb)):
            return False  # "market stall"
        return not (syntax.is_manner(verb) and (self.found or self.previous))

    def _verb_alone(self, verb: Term, *, any_sense: bool = False) -> list[Mention]:
        if (verb, any_sense) not in self._alone:
            self._alone[verb, any_sense] = list(self._readings_alone(verb, any_sense))
        return self._alone[verb, any_sense]

    def _readings_alone(self, verb: Term, any_sense: bool) -> Iterator[Mention]:
        has_agent, has_subject = self._has_agent(), self._has_subject(verb)
        unknown_subject = bool(syntax.unknown_subject(self.clause, verb))
        strange = unknown_subject or any(
            t is not None and t.is_unknown and not t.text.endswith("ly") for t in (verb.before, verb.after)
        )
        after_a_sound = bool(self.found) or (self.previous is not None and self.clause.after_pause)
        is_weak = verb.marked("idle", "music", "aspect", "particle")
        names_a_person = any(term.marked("agent") and term.position < verb.position for term in self.clause.terms)
        has_material = any("material" in term.entry.traits for term in self.clause.terms)
        has_a_cause = verb.before is not None and verb.before.is_only_context
        is_of_a_thing = verb.marked("mechanical") and (strange or has_subject or has_material or has_a_cause)
        is_told = verb.is_inflected or has_subject or has_agent
        for meaning in self.senses.for_anything(verb):
            recipe = meaning.recipe
            for_context = self._for_context(recipe, verb) if meaning.named or not recipe.ambience else 0.0
            sure = bool(for_context or (meaning.named and meaning.penalty < 1))
            general, of_things = self.senses.is_general(recipe.source), self.senses.is_in(recipe.source, "things")
            if is_weak and not sure:
                continue
            if not (sure or general or meaning.named or meaning.central or self.senses.is_in(recipe.source, "plain")):
                continue
            if is_told and not meaning.named and self.senses.conventions.is_invented(recipe):
                agrees = verb.before is not None and self.senses.context([verb.before], recipe)
                if not agrees:
                    continue  # a light that flickers is no hologram
            if names_a_person and self.senses.is_in(recipe.source, "animals") and not meaning.named:
                continue  # whoever hammers wood is no woodpecker
            if is_of_a_thing and self.senses.is_living(recipe.source) and not for_context:
                continue  # an "error buzz" is no fly
            # With a subject in sight, "draws" is no reason to hear a curtain, nor "it turns" a door handle.
            by_hand = has_agent and (general or (meaning.central and self.senses.is_in(recipe.source, "handled")))
            if (has_subject or unknown_subject) and not (any_sense or sure or meaning.named or by_hand or of_things):
                continue
            is_an_action = meaning.central or meaning.named or has_agent or verb.is_inflected
            doubtful = not (sure or (general and is_an_action) or (meaning.named and not has_subject))
            if (doubtful or verb.marked("ambiguous")) and not (for_context or any_sense or has_agent) and strange:
                continue  # "warp dash acceleration", "the enemy dies"
            doubtful |= verb.marked("ambiguous") and not (verb.is_inflected or for_context) and after_a_sound
            score = (_NAME if meaning.named else _VERB) + for_context - 2 * meaning.penalty
            score += _FOR_GENERAL_SOURCE * self.senses.is_in(recipe.source, "general")
            score += _FOR_AGREEING * bool(has_a_cause and verb.before and self.senses.context([verb.before], recipe))
            score -= _AGAINST_AGENT * (self.senses.is_living(recipe.source) and not (meaning.named or has_agent))
            score -= _AGAINST_RESTATING * (verb.marked("restating") and not verb.is_inflected)
            yield Mention(
                self.clause, recipe.source, recipe, score, verb=verb, settings=meaning.settings, doubtful=doubtful
            )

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
        if self.senses.lexicon.contexts[recipe].keys().isdisjoint(self._context_words):
            return 0.0
        return _FOR_CONTEXT * len(self.senses.context(self.context_terms, recipe, *but))

    def _fit(self, recipe: Recipe, noun: Term, sense: NounSense, verb: Term | None) -> float:
        """How well a noun suits being this recipe's source."""
        context = self.senses.context(self.context_terms, recipe, noun, verb)
        score = _FOR_CONTEXT * len(context) + 0.2 * (sense.lemma == sense.source) + 0.3 * (not sense.plural)
        if sense.plural and noun.before and noun.before.marked("number"):  # "two people" are no crowd
            score += _FOR_AGREEING * ((noun.before.entry.number or 0) <= _FEW_ENOUGH_TO_TELL_APART)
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
