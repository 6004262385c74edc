"""Pipeline component: tokens into terms, the longest known words and phrases."""

from collections import defaultdict
from dataclasses import dataclass, field

from spacy.matcher import PhraseMatcher
from spacy.tokens import Doc, Span, Token
from spacy.util import filter_spans
from spacy.vocab import Vocab

from .lexicon import Entry, Lexicon
from .quantities import joined as joined_number
from .spelling import correction

_LONGEST_COMPOUND = 3  # words before the head
_LONGEST_LIKELY_NAME = 6  # letters; a longer word is seldom one slip from another by chance
_MULTIPLIERS = (12, 100, 1_000, 1_000_000)
_UNKNOWN = Entry()


@dataclass(eq=False)
class Term:
    text: str  # as typed
    position: int
    entry: Entry
    governor: str | None = None  # the kind of preposition whose phrase it is in
    used: bool = False
    aside: bool = False  # it says what the sound is for, and belongs to no clause
    stands_alone: bool = False  # its phrase only describes: "gunshot, dry"
    corrected: str | None = None  # the word that a typo was read as
    before: "Term | None" = field(default=None, repr=False)  # its neighbours within its clause
    after: "Term | None" = field(default=None, repr=False)

    def marked(self, *markers: str) -> bool:
        return not self.entry.markers.isdisjoint(markers)

    @property
    def can_sound(self) -> bool:
        return bool(self.entry.nouns or self.entry.verbs)

    @property
    def is_unknown(self) -> bool:
        return self.entry == _UNKNOWN

    @property
    def is_only_context(self) -> bool:
        """Whether it means something only beside certain sounds: the "error" of a buzzer."""
        return bool(self.entry.context) and self.entry == Entry(context=self.entry.context)

    @property
    def is_odd(self) -> bool:
        """Whether it is unknown, or is known only beside a source that is not there: a "blade" with no fan."""
        is_a_part = all(marker == "part" or marker.startswith("of ") for marker in self.entry.markers)
        return (
            not self.used and is_a_part and self.entry == Entry(context=self.entry.context, markers=self.entry.markers)
        )

    @property
    def is_inflected(self) -> bool:
        """Whether it could be a verb of a sentence."""
        return any(form != "base" for form in self.entry.verbs.values())

    @property
    def is_plural(self) -> bool:
        return any(s.plural for s in self.entry.nouns) or "s" in self.entry.verbs.values() or self.marked("plural")


class TermFinder:
    def __init__(self, vocab: Vocab, lexicon: Lexicon) -> None:
        self.lexicon = lexicon
        self.phrases = PhraseMatcher(vocab, attr="NORM")
        self.phrase_words = {word for text in lexicon.entries if " " in text for word in text.split()}
        # By their first word. A prompt needs a few of the thousands, and making all their patterns delays the start.
        self._waiting: defaultdict[str, list[str]] = defaultdict(list)
        for text in lexicon.entries:
            if " " in text:
                self._waiting[text.split()[0]].append(text)

    def __call__(self, doc: Doc) -> Doc:
        self._correct_typos(doc)
        phrases = {span.start: span for span in self._phrases(doc)}
        terms: list[Term] = []
        index = 0
        while index < len(doc):
            span = phrases.get(index) or doc[index : index + 1]
            index = span.end
            quantity = doc.user_data["quantities"].get(span.start) if len(span) == 1 else None
            entry = Entry(quantity=quantity) if quantity else self._look_up(span)
            if entry:
                mistyped = any(token.norm_ != token.lower_ for token in span)
                terms.append(Term(span.text, span.start, entry, corrected=_normal(span) if mistyped else None))
        doc.user_data["terms"] = self._with_compounds(_with_whole_numbers(terms))
        return doc

    def _correct_typos(self, doc: Doc) -> None:
        for token in doc:
            known = token.lower_ in self.lexicon.entries or token.lower_ in self.phrase_words
            meant = None if known or _is_a_name(token) else correction(token.lower_, self.lexicon.entries)
            token.norm_ = meant or token.lower_

    def _phrases(self, doc: Doc) -> list[Span]:
        for token in doc:
            if texts := self._waiting.pop(token.norm_, None):
                self.phrases.add("phrase", [_pattern(doc.vocab, text) for text in texts])
        found = [doc[start:end] for _, start, end in self.phrases(doc)]
        return filter_spans(span for span in found if not self._is_out_of_context(span, found))

    def _is_out_of_context(self, phrase: Span, found: list[Span]) -> bool:
        """The "broken glass" that steps may be on is, with no steps, just glass."""
        entries, doc = self.lexicon.entries, phrase.doc
        own, head = entries[_normal(phrase)], entries.get(phrase[-1].norm_, _UNKNOWN)
        hides_a_sound = "name" in head.markers or any(not sense.nearest for sense in head.nouns)
        if not (own.context and hides_a_sound) or own != Entry(context=own.context):
            return False
        spans = (*found, *(doc[index : index + 1] for index in range(len(doc))))
        apart = (_normal(span) for span in spans if span.end <= phrase.start or span.start >= phrase.end)
        others = [entries[text] for text in apart if text in entries]
        meant = [recipe for entry in others for verb in entry.verbs for recipe in self.lexicon.by_verb.get(verb, ())]
        meant += [r for e in others for sense in e.nouns for r in self.lexicon.library.actions(sense.source).values()]
        return all(own.context.isdisjoint(recipe.context) for recipe in meant)

    def _look_up(self, span: Span) -> Entry | None:
        """An empty entry for an unknown word, and none for spaces and stray punctuation."""
        written = _normal(span)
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
            joined.append(Term(text, terms[index].position, entry) if entry else terms[index])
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
        if index + 1 == len(terms) or not terms[index + 1].entry.nouns or terms[index].marked("ambiguous", "music"):
            return None
        for sense in terms[index].entry.nouns:
            for kind in self.lexicon.library.lineage(sense.source):
                entry = self.lexicon.entries.get(f"{kind.name} {terms[index + 1].text.lower()}")
                if entry and entry.nouns and not sense.plural:
                    return entry, index + 2
        return None


def _is_a_name(token: Token) -> bool:
    """ "Cambs" are no cabs, and "Westland Wessex" is no wetland."""
    if not token.is_title:
        return False
    beside = (other for other in token.doc[max(token.i - 1, 0) : token.i + 2] if other != token)
    return any(other.is_title for other in beside) or (token.i > 0 and len(token) <= _LONGEST_LIKELY_NAME)


def _normal(span: Span) -> str:
    return " ".join(token.norm_ for token in span)


def _pattern(vocab: Vocab, text: str) -> Doc:
    pattern = Doc(vocab, words=text.split())
    for token in pattern:  # spaCy's own norms differ from the lower case for a few words
        token.norm_ = token.text
    return pattern


def _with_whole_numbers(terms: list[Term]) -> list[Term]:
    """Joins "twenty five" and "two hundred", but not "two three"."""
    joined: list[Term] = []
    for term in terms:
        first = (joined[-1].entry.number or 0) if joined and joined[-1].marked("number") else 0
        second = (term.entry.number or 0) if term.marked("number") and term.text.isalpha() else 0
        if not (first and second and (second in _MULTIPLIERS or (first >= 20 > second and first % 10 == 0))):
            joined.append(term)
            continue
        earlier, entry = joined.pop(), Entry(number=int(joined_number(first, second)), markers={"number"})
        joined.append(Term(f"{earlier.text} {term.text}", earlier.position, entry))
    return joined
