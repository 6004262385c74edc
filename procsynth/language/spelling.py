"""Obvious typos: one slip away from a known word, and no English word themselves."""

import string
from collections.abc import Iterator, Mapping
from functools import cache

from ..data import GRAMMARS, grammar
from .lexicon import Entry

SHORTEST, LONGEST = 4, 20  # shorter words have too many neighbours


def correction(word: str, entries: Mapping[str, Entry]) -> str | None:
    if not (SHORTEST <= len(word) <= LONGEST and word.isascii() and word.isalpha()) or word in _english_words():
        return None
    near = sorted({slip for slip in entries.keys() & slips(word) if is_worth_correcting_to(slip, entries)})
    # Forms of one word ("barks", "barked") are no ambiguity, but two words are.
    families = {min(entries[w].verbs or [sense.lemma for sense in entries[w].nouns] or [w]) for w in near}
    return near[0] if len(families) == 1 else None


def is_worth_correcting_to(word: str, entries: Mapping[str, Entry]) -> bool:
    entry = entries.get(word)
    if entry is None or len(word) < SHORTEST:
        return False
    own_noun = any(not sense.nearest for sense in entry.nouns)
    return bool(own_noun or entry.verbs or entry.traits or entry.place or entry.link or "background" in entry.markers)


def slips(word: str) -> Iterator[str]:
    """A letter dropped, swapped, added or changed. People rarely miss the first."""
    for cut in range(1, len(word) + 1):
        start, end = word[:cut], word[cut:]
        yield start + end[1:]
        yield start + end[1:2] + end[:1] + end[2:]
        for letter in string.ascii_lowercase:
            yield start + letter + end
            yield start + letter + end[1:]


@cache
def _english_words() -> frozenset[str]:
    """Only those that are one slip from a known word: "baking" is not "barking" mistyped."""
    jargon = (word for words in grammar("cues")["otherwise"].values() for word in words)
    return frozenset((*(GRAMMARS / "wordnet" / "lookalikes.txt").read_text(encoding="utf-8").split(), *jargon))
