"""What asset lists mean by words that name no one sound, as grammars/cues.toml has it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from ..data import grammar
from ..library.declarations import Recipe
from ..library.registry import Library
from .clauses import Clause
from .genres import Genre
from .inflection import noun_forms, verb_forms
from .mention import Mention
from .terms import Term

_LONGEST_LABEL = 6  # terms


@dataclass(frozen=True)
class _Convention:
    source: str
    recipe: Recipe
    words: frozenset[str]
    beside: frozenset[str] = frozenset()


class Conventions:
    def __init__(self, library: Library) -> None:
        table = grammar("cues")
        self._library, self._invented = library, tuple(table["invented"])
        self._pairs = [self._read(meant, *pair) for meant, pairs in table["pairs"].items() for pair in pairs]
        self._signals = _forms(table["signals"])
        self._instead, self._otherwise = (
            [self._read(meant, words) for meant, words in table[name].items()] for name in ("instead", "otherwise")
        )

    def is_invented(self, recipe: Recipe) -> bool:
        return recipe.source in self._invented or (recipe.category or "").startswith(self._invented)

    def is_a_creature(self, source: str) -> bool:
        usual = self._library.usual(source)
        return usual is not None and usual.action == "idle" and self.is_invented(usual)

    def amended(self, mentions: list[Mention], terms: list[Term], clauses: list[Clause]) -> list[Mention]:
        """The mentions, with a convention in place of those that only guessed at the same words."""
        for convention, word, *beside in self._fitting(terms):
            guesses = [mention for mention in mentions if not {word, *beside}.isdisjoint(mention.terms)]
            if all(_is_a_guess(mention) for mention in guesses) and not _clause_of(word, clauses).negated:
                for term in (term for guess in guesses for term in guess.terms):
                    term.used = False
                others = [mention for mention in mentions if mention not in guesses]
                meant = _mention(convention, word, beside, clauses)
                return sorted([*others, meant], key=lambda mention: mention.position)
        heading = clauses[0] if clauses and clauses[0].is_heading else None
        if heading and not any(mention.clause is heading for mention in mentions):  # "Damage: a sharp, low sound"
            return [*self.last_resort(heading.terms, clauses), *mentions]
        return mentions

    def is_a_signal(self, term: Term | None) -> bool:
        return term is not None and term.text.lower() in self._signals

    def is_only_a_signal(self, mention: Mention) -> bool:
        return len(mention.terms) == 1 and self.is_a_signal(mention.first) and not self.is_invented(mention.recipe)

    def without_strays(self, mentions: list[Mention], genre: Genre) -> list[Mention]:
        """In a sentence or an archive's title, a "curse" or a "Silver Ghost" is seldom a game's."""
        strays = [mention for mention in mentions if self.is_invented(mention.recipe) and _is_stray(mention, genre)]
        for term in (term for stray in strays for term in stray.terms):
            term.used = False
        return [mention for mention in mentions if mention not in strays]

    def last_resort(
        self, terms: list[Term], clauses: list[Clause], instead_of: Sequence[Mention] = ()
    ) -> list[Mention]:
        """What the sound is for counts only where nothing else does. Of a "purchase chime", the event says more."""
        free = [term for term in terms if not any(term in signal.terms for signal in instead_of)]
        for word, sense in ((term, sense) for term in free for sense in term.entry.nouns if not instead_of):
            usual, clause = self._library.usual(sense.source), _clause_of(word, clauses)
            if usual and self.is_a_creature(sense.source) and not (word.aside or clause.negated):
                word.used = True
                return [Mention(clause, sense.source, usual, 0, noun=word, sense=sense, by_convention=True)]
        for word in sorted(free, key=lambda term: (term.aside, -term.position)):
            convention = next((one for one in self._otherwise if word.text.lower() in one.words), None)
            if convention and not _clause_of(word, clauses).negated:
                return [_mention(convention, word, [signal.first for signal in instead_of], clauses)]
        return []

    def _fitting(self, terms: list[Term]) -> Iterator[tuple[_Convention, Term] | tuple[_Convention, Term, Term]]:
        written = {term.entry.quantity.kind if term.entry.quantity else term.text.lower(): term for term in terms}
        for pair in self._pairs:
            if not (pair.words.isdisjoint(written) or pair.beside.isdisjoint(written)):
                word, beside = (next(t for w, t in written.items() if w in some) for some in (pair.words, pair.beside))
                if word is not beside:
                    yield pair, word, beside
        if len(terms) > _LONGEST_LABEL:
            return
        bare = {
            text: term
            for text, term in written.items()
            if not (term.before and term.before.marked("one")) and not (term.after and term.after.marked("particle"))
        }
        yield from ((one, bare[text]) for one in self._instead for text in sorted(one.words & bare.keys()))

    def _read(self, meant: str, words: list[str], beside: Iterable[str] = ()) -> _Convention:
        source, action = meant.split(": ")
        return _Convention(source, self._library.find(source, action), _forms(words), _forms(beside))


def is_a_label(terms: list[Term]) -> bool:
    """As a row of an asset list is: a few bare words, or any that speak of a game."""
    if any(term.entry.quantity and term.entry.quantity.kind == "date" for term in terms):
        return False
    is_headed = any(term.text == ":" for term in terms[:4]) and terms[-1].text != "."
    if is_headed or any(term.marked("use") for term in terms):
        return True
    is_a_sentence = any(term.marked("is", "pronoun", "agent") for term in terms)
    opens_one = bool(terms) and terms[0].marked("one", "filler")
    is_a_sentence |= opens_one and any("s" in term.entry.verbs.values() for term in terms)
    opening = list(takewhile(lambda term: not term.marked("pause"), terms))
    is_remarked_on = bool(opening) and not any(term.text.istitle() for term in terms[1:])  # "soft blip (plays often)"
    return (
        0 < len(opening if is_remarked_on else terms) <= _LONGEST_LABEL and terms[-1].text != "." and not is_a_sentence
    )


def _forms(words: Iterable[str]) -> frozenset[str]:
    groups = grammar("cues")["groups"]
    members = (member for word in words for member in (groups[word.lower()] if word.isupper() else [word]))
    return frozenset(form for word in members for form in verb_forms(word) | noun_forms(word))


def _is_stray(mention: Mention, genre: Genre) -> bool:
    words = [word for term in mention.terms if not term.marked("agent") for word in term.text.split()]
    if len(words) > 1 or mention.subject_of:
        return False
    if genre == "title":
        return mention.first.before is not None or mention.last.after is not None
    is_a_creature = mention.noun is not None and mention.recipe.action == "idle"
    is_said = mention.clause.has_a_verb or mention.clause.marked("agent") or mention.clause.link == "with"
    return is_said and not (is_a_creature or mention.recipe.ambience)


def _is_a_guess(mention: Mention) -> bool:
    """Two words that agree on a recipe are better evidence than a convention."""
    return mention.substitute or sum(len(term.text.split()) for term in mention.terms if _names(mention, term)) < 2


def _names(mention: Mention, term: Term) -> bool:
    is_vague = term is mention.verb and mention.recipe.verbs.keys().isdisjoint(term.entry.verbs)
    is_vague &= mention.recipe.names.keys().isdisjoint(term.entry.verbs)
    is_context = not term.entry.context.isdisjoint(mention.recipe.context)
    return is_context or (term in (mention.noun, mention.verb) and not is_vague)


def _clause_of(word: Term, clauses: list[Clause]) -> Clause:
    return next((clause for clause in clauses if word in clause.terms), clauses[0] if clauses else Clause(None))


def _mention(convention: _Convention, word: Term, beside: list[Term], clauses: list[Clause]) -> Mention:
    beside = [term for term in beside if not term.entry.quantity]  # which is yet to be applied
    for term in (word, *beside):
        term.used = True
    clause = _clause_of(word, clauses)
    return Mention(clause, convention.source, convention.recipe, 0, verb=word, also=beside, by_convention=True)
