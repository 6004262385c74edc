"""Pipeline component: the phrases that say how a sound changes or where it goes, each as one term."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from spacy.tokens import Doc

from ..data import grammar
from ..scene import Motion
from .inflection import verb_forms
from .lexicon import Entry
from .terms import Term

_LONGEST = 9  # terms of a phrase, with the adverbs in it


@dataclass(frozen=True, eq=False)
class Change:
    """An entry of grammars/time.toml, which explains the fields."""

    name: str
    is_a_path: bool
    curves: Mapping[str, Sequence[float]] = field(default_factory=dict)
    part: Sequence[float] = (0.0, 1.0)
    takes_s: float = 4.0
    begins: bool = False
    ends: bool = False
    moves: Motion | None = None
    only_of: Sequence[str] = ()
    manners: tuple[Term, ...] = ()  # the adverbs with it

    @property
    def slowness(self) -> float:
        return _manners()[self.manners[0].text.lower()] if self.manners else 1.0

    @property
    def is_a_stop(self) -> bool:
        return self.ends and not self.takes_s


def find_changes(doc: Doc) -> Doc:
    """A term that is a whole phrase keeps its other meanings, as a recipe may have it: an engine "speeds up"."""
    terms: list[Term] = doc.user_data["terms"]
    changes: dict[Term, Change] = {}
    kept: list[Term] = []
    index = 0
    while index < len(terms):
        change, end = _longest_at(terms, index, "")
        if not change and index and " " in terms[index - 1].text:  # "flies around" is a term, and "the listener" left
            change, end = _longest_at(terms, index, terms[index - 1].text.lower().rpartition(" ")[2])
            change = change if change and change.is_a_path else None
        words = terms[index:end]
        if change is None or _is_something_else(change, words, kept[-1:], terms[end : end + 1]):
            kept.append(terms[index])
            index += 1
            continue
        manners = tuple(word for word in words if word.text.lower() in _manners())
        term, *others = (word for word in words if word not in manners)
        if others or term.corrected or change.only_of:
            term = Term(" ".join(word.text for word in words), words[0].position, Entry())
            words = [term]
        term.entry = replace(term.entry, markers=term.entry.markers | {"change"})
        changes[term] = replace(change, manners=manners)
        kept += words
        index = end
    doc.user_data |= {"terms": kept, "changes": changes}
    return doc


def _longest_at(terms: list[Term], start: int, words: str) -> tuple[Change | None, int]:
    """An adverb may stand before a change, within it or after it. One beside a path is about the sound."""
    found, end = None, start + 1
    for index in range(start, min(start + _LONGEST, len(terms))):
        text = terms[index].text.lower()
        if text not in _manners():
            words = f"{words} {text}".lstrip()
            if words not in _openings():
                break
        elif words and words not in _by_phrase() and words.endswith(" a"):
            break  # "comes to a slow stop" is left to the recipes, which may have one
        change = _by_phrase().get(words)
        if change and not (change.is_a_path and {text, terms[start].text.lower()} & _manners().keys()):
            found, end = change, index + 1
    return found, end


def _is_something_else(change: Change, words: list[Term], before: list[Term], after: list[Term]) -> bool:
    """As in "builds a house", "a bus stop", "the end" and "ends with a bang"."""
    if change.is_a_path:
        return False
    if change.only_of:
        return not any(sense.source in change.only_of for term in before for sense in term.entry.nouns)
    has_an_object = any(term.marked("one", "of") or term.text.lower() in ("the", "his", "her") for term in after)
    if has_an_object or any(term.marked("not", "or") for term in before):
        return True
    word = words[0].text.lower()
    if len(words) > 1 or " " in word or word.endswith(("s", "ed")):
        return False
    if word.startswith("fad") and not any(term.can_sound and not term.is_inflected for term in after):
        return False
    names_a_thing = words[0].entry.place or any(term.marked("one") or term.text.lower() == "the" for term in before)
    follows_a_plural = any(term.is_plural or term.entry.link or term.text.lower() in ("to", "they") for term in before)
    is_transitive = any(term.is_unknown or term.entry.nouns for term in after) and not change.is_a_stop
    return bool(names_a_thing) or is_transitive or not (follows_a_plural or word.endswith("ing"))


@cache
def _manners() -> dict[str, float]:
    return dict(grammar("time")["manners"])


def named(name: str, table: str = "changes") -> Change:
    entry = grammar("time")[table][name]
    return Change(name, table == "paths", **{key: value for key, value in entry.items() if key != "words"})


@cache
def _by_phrase() -> dict[str, Change]:
    changes: dict[str, Change] = {}
    for table in ("changes", "paths"):
        for name, entry in grammar("time")[table].items():
            change = named(name, table)
            for phrase in itertools.chain.from_iterable(map(_spelt_out, entry["words"])):
                changes |= dict.fromkeys(verb_forms(phrase), change)
    return changes


def _spelt_out(phrase: str) -> Iterator[str]:
    for name, options in grammar("time")["phrases"].items():
        if f"{{{name}}}" in phrase:
            return (phrase.replace(f"{{{name}}}", option) for option in options)
    return iter((phrase,))


@cache
def _openings() -> frozenset[str]:
    phrases = [phrase.split() for phrase in _by_phrase()]
    return frozenset(" ".join(words[:length]) for words in phrases for length in range(1, len(words) + 1))
