"""Writes nouns.tsv and lookalikes.txt in grammars/wordnet from Princeton's WordNet 3.0.

apt-get install wordnet-base
python scripts/build_wordnet_tables.py [WORDNET_FOLDER]
"""

import re
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from procsynth.data import GRAMMARS, grammar
from procsynth.language.inflection import adjective_forms, noun_forms, verb_forms
from procsynth.language.lexicon import ALIKE, Lexicon, meaning_of
from procsynth.language.spelling import LONGEST, SHORTEST, is_worth_correcting_to, slips
from procsynth.library.loading import library

USAGE_POINTER = ";u"  # marks slang and slurs
# WordNet files its nouns by kind. An animal often lends its name to its meat and its fur.
ANIMAL, PERSON, MEAT_AND_FUR = "05", "18", ("13", "27")


@dataclass(frozen=True)
class Synset:
    words: list[str]
    parents: list[str]
    marked: bool
    kind: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.senses = {row[0].replace("_", " "): row[-int(row[2]) :] for row in self._rows("index.noun")}
        self.synsets = {row[0]: _synset(row) for row in self._rows("data.noun")}
        self.lemmas = {part: {row[0] for row in self._rows(f"index.{part}")} for part in ("verb", "adj", "adv")}
        # How often each word was met as a noun (1) and as anything else in WordNet's tagged texts.
        self.uses: defaultdict[tuple[str, bool], int] = defaultdict(int)
        self.first_sense_uses: defaultdict[str, int] = defaultdict(int)
        for key, number, count in self._rows("cntlist.rev"):
            word, _, sense = key.partition("%")
            self.first_sense_uses[word] += int(count) * (sense.startswith("1") and number == "1")
            self.uses[word, sense.startswith("1")] += int(count)

    def synset_of(self, anchor: str) -> str:
        word, _, number = anchor.rpartition(".")
        return self.senses[word][int(number) - 1]

    def is_mostly_a_noun(self, word: str) -> bool:
        if word in self.lemmas["adj"] or word in self.lemmas["verb"]:
            return self.uses[word, True] > self.uses[word, False]
        return True

    def english(self) -> set[str]:
        words = set(self.lemmas["adv"]) | {row[0] for part in ("noun", "verb") for row in self._rows(f"{part}.exc")}
        words |= {form for noun in self.senses for form in noun_forms(noun)}
        words |= {form for verb in self.lemmas["verb"] for form in verb_forms(verb)}
        return words | {form for word in self.lemmas["adj"] for form in (word, *adjective_forms(word))}

    def _rows(self, name: str) -> list[list[str]]:
        lines = (self.folder / name).read_text(encoding="latin-1").splitlines()
        return [line.split() for line in lines if not line.startswith(" ")]


def _synset(row: list[str]) -> Synset:
    end = row.index("|")
    words = [word.replace("_", " ") for word in row[4 : 4 + 2 * int(row[3], 16) : 2]]
    parents = [row[index + 1] for index in range(end) if row[index] == "@"]
    return Synset(words, parents, USAGE_POINTER in row[:end], row[1])


def nearest_anchor(wordnet: WordNet, synset: str, anchors: dict[str, str]) -> str | None:
    level = [synset]
    while level:
        if found := [anchors[offset] for offset in level if offset in anchors]:
            return found[0]
        level = [parent for offset in level for parent in wordnet.synsets[offset].parents]
    return None


def related_nouns(wordnet: WordNet, lexicon: Lexicon) -> dict[str, list[str]]:
    table = grammar("wordnet/anchors")
    rows = {**table["anchors"], **{ALIKE + thing: listed for thing, listed in table["alike"].items()}}
    anchors = {wordnet.synset_of(anchor): row for row, listed in rows.items() for anchor in listed}
    for thing in (*table["anchors"], *table["alike"]):
        meaning_of(thing, lexicon.entries)
    nouns = defaultdict(list)
    for word in wordnet.senses:
        if not re.fullmatch(r"[a-z]{3,}( [a-z]{3,})?", word) or word in lexicon.entries or word in table["not"]:
            continue
        offsets = likely_senses(wordnet, word)
        synset, things = wordnet.synsets[offsets[0]], [nearest_anchor(wordnet, offset, anchors) for offset in offsets]
        scientific = " " in word and word not in synset.words and synset.words[0].lower() != word
        # WordNet's rare words for people include many insults that it does not mark.
        obscure = synset.kind == PERSON and not wordnet.uses[word, True]
        if not (things[0] and all(things)) or synset.marked or scientific or obscure:
            continue
        if wordnet.is_mostly_a_noun(word) and not _hides_known_words(word, lexicon):
            nouns[things[0]].append(word)
    return nouns


def likely_senses(wordnet: WordNet, word: str) -> list[str]:
    """What a reader may take a word for. A guess needs them all to be known: a zombie is seldom a drink."""
    # Proper names are passed over: the first "wren" is an architect.
    offsets = wordnet.senses[word]
    common = [offset for offset in offsets if word in wordnet.synsets[offset].words] or offsets[:1]
    uses = wordnet.uses[word, True]
    if common[0] == offsets[0] and uses >= 2 and 3 * wordnet.first_sense_uses[word] >= 2 * uses:
        return common[:1]
    alive = [offset for offset in common if wordnet.synsets[offset].kind not in MEAT_AND_FUR]
    return alive if alive and wordnet.synsets[alive[0]].kind == ANIMAL else common


def _hides_known_words(phrase: str, lexicon: Lexicon) -> bool:
    """The longest phrase wins, so "water dog" or "barking frog" would swallow words that have a meaning."""
    first, _, last = phrase.partition(" ")
    return first in lexicon.entries or (last in lexicon.entries and not lexicon.entries[last].nouns)


def lookalikes(wordnet: WordNet, lexicon: Lexicon) -> list[str]:
    targets = [word for word in lexicon.entries if " " not in word and is_worth_correcting_to(word, lexicon.entries)]
    english = {word for word in wordnet.english() if SHORTEST <= len(word) <= LONGEST and word.isalpha()}
    return sorted({slip for word in targets for slip in slips(word) if slip in english} - lexicon.entries.keys())


def main(folder: Path) -> None:
    wordnet, lexicon = WordNet(folder), Lexicon(library(), open_vocabulary=False)
    nouns = related_nouns(wordnet, lexicon)
    rows = ["\t".join((thing, *sorted(nouns[thing]))) for thing in sorted(nouns)]
    (GRAMMARS / "wordnet/nouns.tsv").write_text("\n".join(rows) + "\n", encoding="utf-8")
    (GRAMMARS / "wordnet/lookalikes.txt").write_text("\n".join(lookalikes(wordnet, lexicon)) + "\n", encoding="utf-8")
    print(f"{sum(map(len, nouns.values()))} nouns")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/wordnet"))
