"""Every word and phrase that the parser knows, with all that it can mean."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ..data import GRAMMARS, grammar
from ..errors import ProcsynthError
from ..library.declarations import Recipe
from ..library.parameters import Choice
from ..library.registry import Library
from ..scene import Value
from .inflection import Form, adjective_forms, name_forms, noun_forms, verb_forms
from .quantities import Quantity


def _noun_and_verb_forms(word: str) -> dict[str, Form]:
    return verb_forms(word) | noun_forms(word)


ALIKE = "like "  # starts a row of nouns that only resemble the known thing
_INFLECTED = {
    **dict.fromkeys(("aspect", "soundless"), verb_forms),
    "ambiguous": _noun_and_verb_forms,
    **dict.fromkeys(("part", "kind", "use", "unnamed", "quality", "anywhere", "moment"), noun_forms),
}


@dataclass(frozen=True)
class NounSense:
    lemma: str
    source: str
    settings: Mapping[str, Value]
    plural: bool
    nearest: str | None = None  # the known words that it stands for, if it comes from WordNet
    only_alike: bool = False  # it is no kind of that, but sounds more like it than like anything else here


@dataclass
class Entry:
    """The meanings of one written form. Its clause decides between them."""

    nouns: list[NounSense] = field(default_factory=list)
    verbs: dict[str, Form] = field(default_factory=dict)  # by lemma; a sound's name counts as a verb
    context: set[str] = field(default_factory=set)  # lemmas that some recipe lists as its context
    traits: dict[str, Value] = field(default_factory=dict)
    markers: set[str] = field(default_factory=set)
    link: str | None = None
    place: str | None = None
    number: int | None = None
    degree: float | None = None
    quantity: Quantity | None = None


class Lexicon:
    def __init__(self, library: Library, *, open_vocabulary: bool = True) -> None:
        self.library = library
        self._entries: defaultdict[str, Entry] = defaultdict(Entry)
        self.by_verb: defaultdict[str, list[Recipe]] = defaultdict(list)
        self.contexts: dict[Recipe, dict[str, Mapping[str, Value]]] = {}
        self._add_sources()
        self._add_recipes()
        self._add_shared_verbs()
        self._add_modifiers()
        self._add_sentence_words()
        if open_vocabulary:
            self._add_related_nouns()
        self._add_spellings()
        self._mark_agents()
        self.entries = dict(self._entries)

    def _add_sources(self) -> None:
        for source in self.library.sources.values():
            for noun, settings in source.nouns.items():
                for written, form in noun_forms(noun).items():
                    self._entries[written].nouns.append(NounSense(noun, source.name, settings, form == "s"))

    def _add_recipes(self) -> None:
        for recipe in self.library:
            for verb in recipe.verbs:
                self._add_verb(verb, verb_forms(verb))
            for name in recipe.names:
                forms = name_forms(name)
                self._add_verb(name, forms)
                self._mark("name", forms)
            for word in {**recipe.verbs, **recipe.names}:
                self.by_verb[word].append(recipe)
            self.contexts[recipe] = {**dict(_choices(recipe)), **recipe.context}
        for word in {word for context in self.contexts.values() for word in context}:
            for written in verb_forms(word) | noun_forms(word):
                self._entries[written].context.add(word)

    def _add_shared_verbs(self) -> None:
        synonyms = grammar("synonyms")
        for verb in synonyms["verbs"]:
            self._add_verb(verb, verb_forms(verb))
        for marker in ("usual", "voicing", "idle", "speech", "restating", "mechanical"):
            for verb in synonyms[marker]:
                self._add_verb(verb, verb_forms(verb))
                self._mark(marker, verb_forms(verb))
        for word in synonyms["music"]:
            self._mark("music", verb_forms(word) | noun_forms(word))

    def _add_modifiers(self) -> None:
        listed = [
            (word, trait, group["to"])
            for trait, groups in grammar("modifiers").items()
            for group in groups
            for word in group["words"]
        ]
        taken = {word for word, _, _ in listed} | {w for w, e in self._entries.items() if e.nouns or e.verbs}
        for word, trait, value in listed:
            derived = adjective_forms(word) if trait not in ("material", "ground", "motion", "path") else []
            for written in (word, *(form for form in derived if form not in taken)):
                self._entries[written].traits[trait] = value
        for name, place in grammar("places").items():
            for word in place["words"]:
                for written in noun_forms(word):
                    self._entries[written].place = name

    def _add_sentence_words(self) -> None:
        sentences = grammar("sentences")
        for link, words in sentences["links"].items():
            for word in words:
                self._entries[word].link = link
        for marker, words in sentences["markers"].items():
            inflect = _INFLECTED.get(marker)
            for word in words:
                self._mark(marker, inflect(word) if inflect else {word: "base"})
        for group, words in sentences["belongs"].items():
            for word in words:
                self._mark(f"of {group}", noun_forms(word))
        for marker in ("loop", "stereo", "mono"):
            self._mark("delivery", dict.fromkeys(sentences["markers"][marker], "base"))
        for table, marker in (("numbers", "number"), ("repeats", "repeat"), ("amounts", "amount")):
            for word, number in grammar("quantities")[table].items():
                self._entries[word].number = number
                self._entries[word].markers.add(marker)
        for word, degree in sentences["degrees"].items():
            self._entries[word].degree = degree

    def _add_related_nouns(self) -> None:
        """Nouns from WordNet, each as the known thing that it is a kind of. They never shadow a known word."""
        known = dict(self._entries)
        for line in (GRAMMARS / "wordnet" / "nouns.tsv").read_text(encoding="utf-8").splitlines():
            nearest, *nouns = line.split("\t")
            only_alike, nearest = nearest.startswith(ALIKE), nearest.removeprefix(ALIKE)
            source, settings = meaning_of(nearest, known)
            for noun in nouns:
                for written, form in noun_forms(noun).items():
                    if written not in known:
                        sense = NounSense(noun, source, settings, form == "s", nearest, only_alike)
                        self._entries[written].nouns.append(sense)

    def _add_spellings(self) -> None:
        for variant, word in grammar("synonyms")["spellings"].items():
            usual_forms = {form: written for written, form in verb_forms(word).items()}
            for written, form in verb_forms(variant).items():
                if usual_forms[form] in self._entries:
                    self._entries.setdefault(written, self._entries[usual_forms[form]])

    def _mark_agents(self) -> None:
        classes = set(grammar("sentences")["classes"]["agents"])
        agents = {name for name in self.library.sources if any(k.name in classes for k in self.library.lineage(name))}
        for entry in self._entries.values():
            if any(sense.source in agents for sense in entry.nouns):
                entry.markers.add("agent")

    def _add_verb(self, lemma: str, forms: Mapping[str, Form]) -> None:
        for written, form in forms.items():
            self._entries[written].verbs[lemma] = form

    def _mark(self, marker: str, forms: Mapping[str, Form]) -> None:
        for written in forms:
            self._entries[written].markers.add(marker)


def meaning_of(phrase: str, entries: Mapping[str, Entry]) -> tuple[str, dict[str, Value]]:
    """The source and settings of some adjectives and a known noun: "small dog"."""
    first, _, rest = phrase.partition(" ")
    if phrase in entries and entries[phrase].nouns:
        sense = max(entries[phrase].nouns, key=lambda noun: noun.source == phrase)
        return sense.source, dict(sense.settings)
    source, settings = meaning_of(rest, entries) if rest else ("", {})
    if not source or first not in entries:
        raise ProcsynthError(f"{phrase!r} is not a known noun with known adjectives")
    return source, {**settings, **entries[first].traits}


def _choices(recipe: Recipe) -> Iterator[tuple[str, Mapping[str, Value]]]:
    """Each option of a choice is a word for it. Materials and grounds are the modifiers' business."""
    for name, parameter in recipe.parameters.items():
        if isinstance(parameter.domain, Choice) and name not in ("material", "ground"):
            yield from ((option, {name: option}) for option in parameter.domain.options)
