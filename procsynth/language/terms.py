"""Pipeline component: tokens into terms, the longest known words and phrases."""

from dataclasses import dataclass

from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc, Span
from spacy.util import filter_spans
from spacy.vocab import Vocab

from .lexicon import Entry, Lexicon

_LONGEST_COMPOUND = 3  # words before the head


@dataclass(eq=False)
class Term:
    text: str  # as typed
    position: int
    entry: Entry
    governor: str | None = None  # the kind of preposition whose phrase it is in
    used: bool = False

    def marked(self, *markers: str) -> bool:
        return not self.entry.markers.isdisjoint(markers)

    @property
    def can_sound(self) -> bool:
        return bool(self.entry.nouns or self.entry.verbs)


class TermFinder:
    def __init__(self, vocab: Vocab, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.phrases = PhraseMatcher(vocab, attr="LOWER")
        self.phrases.add("phrase", [Doc(vocab, words=text.split()) for text in lexicon.entries if " " in text])

    def __call__(self, doc: Doc) -> Doc:
        phrases = {span.start: span for span in self._phrases(doc)}
        terms: list[Term] = []
        index = 0
        while index < len(doc):
            span = phrases.get(index) or doc[index : index + 1]
            index = span.end
            entry = self._look_up(span)
            if entry:
                terms.append(Term(span.text, span.start, entry))
        doc.user_data["terms"] = self._with_compounds(_with_whole_numbers(terms))
        return doc

    def _phrases(self, doc: Doc) -> list[Span]:
        return filter_spans(doc[start:end] for _, start, end in self.phrases(doc))

    def _look_up(self, span: Span) -> Entry | None:
        """An empty entry for an unknown word, and none for spaces and stray punctuation."""
        written = " ".join(token.lower_ for token in span)
        if written in self.lexicon.entries:
            return self.lexicon.entries[written]
        digits = written.replace(",", "")
        if digits.isdecimal():
            return Entry(number=int(digits[:12]), markers={"number"})
        return None if span[0].is_space or span[0].is_punct else Entry()

    def _with_compounds(self, terms: list[Term]) -> list[Term]:
        """Joins nouns that name one thing: "the horn of a car" and "sedan horn" are a car horn."""
        joined: list[Term] = []
        index = 0
        while index < len(terms):
            entry, end = self._inverted(terms, index) or self._of_a_kind(terms, index) or (None, index + 1)
            text = " ".join(term.text for term in terms[index:end])
            joined.append(Term(text, terms[index].position, entry or terms[index].entry))
            index = end
        return joined

    def _inverted(self, terms: list[Term], index: int) -> tuple[Entry, int] | None:
        if not (terms[index].entry.nouns and index + 2 < len(terms) and terms[index + 1].marked("of")):
            return None
        first = index + 2 + terms[index + 2].marked("one", "filler")
        for end in range(min(first + _LONGEST_COMPOUND, len(terms)), first, -1):
            written = " ".join(term.text for term in (*terms[first:end], terms[index])).lower()
            entry = self.lexicon.entries.get(written)
            if entry and entry.nouns:
                return entry, end
        return None

    def _of_a_kind(self, terms: list[Term], index: int) -> tuple[Entry, int] | None:
        if index + 1 == len(terms) or not terms[index + 1].entry.nouns:
            return None
        for sense in terms[index].entry.nouns:
            for kind in self.lexicon.library.lineage(sense.source):
                entry = self.lexicon.entries.get(f"{kind.name} {terms[index + 1].text.lower()}")
                if entry and entry.nouns and not sense.plural:
                    return entry, index + 2
        return None


def _with_whole_numbers(terms: list[Term]) -> list[Term]:
    """Joins "twenty five" and "two hundred"."""
    joined: list[Term] = []
    for term in terms:
        if not (joined and term.marked("number") and joined[-1].marked("number")):
            joined.append(term)
            continue
        earlier = joined.pop()
        first, second = earlier.entry.number or 0, term.entry.number or 0
        value = min(first + second if first >= 20 > second else first * second, 10**12)
        joined.append(Term(f"{earlier.text} {term.text}", earlier.position, Entry(number=value, markers={"number"})))
    return joined
