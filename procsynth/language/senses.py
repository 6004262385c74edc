"""Which recipes a word could mean."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..data import grammar
from ..library.declarations import Recipe
from ..scene import Value
from .conventions import Conventions
from .lexicon import Lexicon
from .terms import Term

# What each kind of indirect match costs.
_SYNONYM, _VAGUE_VERB, _OTHER_VERB, _INHERITED = 1.0, 2.5, 0.15, 0.2
_DIRECTIONS = ("down", "around", "along", "about", "over")


@dataclass(frozen=True)
class VerbSense:
    recipe: Recipe
    settings: Mapping[str, Value]
    penalty: float
    named: bool = False  # the word is one of the recipe's own names
    central: bool = False  # the word is the recipe's action, or a name
    vague: bool = False  # the word only says that the source makes its usual sound


class Senses:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.library = lexicon, lexicon.library
        self.conventions = Conventions(self.library)
        self._synonyms: dict[str, list[str]] = grammar("synonyms")["verbs"]
        self._classes: dict[str, list[str]] = grammar("sentences")["classes"]
        self._verbs: dict[str, dict[str, list[Recipe]]] = {}
        self._meanings: dict[tuple[str, ...], list[VerbSense]] = {}
        self._kinds = {name: {kind.name for kind in self.library.lineage(name)} for name in self.library.sources}
        self._members = {
            group: {name for name, kinds in self._kinds.items() if not kinds.isdisjoint(members)}
            for group, members in self._classes.items()
        }

    def is_kind_of(self, source: str, other: str) -> bool:
        return other in self._kinds[source]

    def is_in(self, source: str, group: str) -> bool:
        """Whether it belongs to one of the classes of grammars/sentences.toml."""
        return source in self._members[group]

    def is_living(self, source: str) -> bool:
        return any(self.is_in(source, group) for group in ("agents", "gatherings", "animals", "vague"))

    def is_general(self, source: str) -> bool:
        """Whether it says no more than "something" or "someone"."""
        return source in self._classes["general"]

    def belongs_to(self, term: Term, source: str) -> bool:
        """Whether the word names a part of that source, or where it always is."""
        return any(
            term.marked(f"of {group}") and self.is_in(source, group) for group in grammar("sentences")["belongs"]
        )

    def ride_in(self, source: str) -> Recipe | None:
        """What is heard from inside a vehicle that is under way."""
        interiors = grammar("sentences")["interiors"]
        inside = next((interiors[kind.name] for kind in self.library.lineage(source) if kind.name in interiors), None)
        return self.library.usual(inside) if inside else None

    def for_source(self, source: str, verb: Term) -> Iterator[VerbSense]:
        """What the source can do that the verb could mean."""
        readings = list(self._readings(verb))
        if verb.marked("name") and self.conventions.is_a_creature(source):  # a goblin's "attack cry" is no person's
            readings += [(lemma.split()[0], _SYNONYM) for lemma in verb.entry.verbs if " " in lemma]
        for word, penalty in readings:
            for recipe in self._verbs_of(source).get(word, ()):
                yield _sense(recipe, word, penalty + _INHERITED * (recipe.source != source))
        fits = verb.marked("voicing") or (verb.marked("usual") and not self.is_in(source, "agents"))
        usual = self.library.usual(source) if fits else None
        if usual and verb.marked("running") and self.is_in(source, "animals"):  # a horse that moves does not neigh
            usual = self.library.actions(source).get("walk", usual)
        if usual:
            yield VerbSense(usual, {}, _VAGUE_VERB, vague=True)

    def for_anything(self, verb: Term) -> list[VerbSense]:
        lemmas = tuple(verb.entry.verbs)
        if lemmas not in self._meanings:
            self._meanings[lemmas] = [
                _sense(recipe, word, penalty)
                for word, penalty in self._readings(verb)
                for recipe in self.lexicon.by_verb.get(word, ())
            ]
        return self._meanings[lemmas]

    def context(self, terms: list[Term], recipe: Recipe, *but: Term | None) -> list[Term]:
        """The unspent terms that belong to the recipe's sound."""
        words = self.lexicon.contexts[recipe].keys()
        return [t for t in terms if t.entry.context and not (t.used or t in but or words.isdisjoint(t.entry.context))]

    def _readings(self, verb: Term) -> Iterator[tuple[str, float]]:
        for lemma in verb.entry.verbs:
            yield lemma, 0.0
            head, _, direction = lemma.partition(" ")
            if direction in _DIRECTIONS or direction.startswith("in "):  # what "screams in pain" screams
                yield head, _SYNONYM
            for rank, synonym in enumerate(self._synonyms.get(lemma, ())):
                yield synonym, _SYNONYM + 0.3 * rank

    def _verbs_of(self, source: str) -> dict[str, list[Recipe]]:
        if source not in self._verbs:
            found = self._verbs[source] = {}
            for recipe in self.library.actions(source).values():
                for word in {**recipe.verbs, **recipe.names}:
                    found.setdefault(word, []).append(recipe)
        return self._verbs[source]


def _sense(recipe: Recipe, word: str, penalty: float) -> VerbSense:
    settings = {**recipe.verbs.get(word, {}), **recipe.names.get(word, {})}
    named = word in recipe.names
    return VerbSense(
        recipe, settings, penalty + _OTHER_VERB * (word != recipe.action), named, named or word == recipe.action
    )
