"""One sound that a clause names."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..library.declarations import Recipe
from ..scene import Value
from .clauses import Clause
from .lexicon import NounSense
from .terms import Term


@dataclass(eq=False)
class Mention:
    clause: Clause
    source: str
    recipe: Recipe
    score: float
    noun: Term | None = None
    sense: NounSense | None = None  # of the noun, or of the subject that it shares
    verb: Term | None = None
    settings: Mapping[str, Value] = field(default_factory=dict)  # from the verb
    also: list[Term] = field(default_factory=list)  # further words that it accounts for
    doer: NounSense | None = None  # the man of "a man slams a door"
    subject_of: "Mention | None" = None  # the mention whose subject it shares
    substitute: bool = False  # no recipe does just what the words say
    doubtful: bool = False  # a guess, worth rendering only if the prompt has nothing better
    by_convention: bool = False  # it is what an asset list means by these words
    lag_s: float | None = None  # it is a part of the sound before, and follows each of its events

    @property
    def terms(self) -> list[Term]:
        return [term for term in (self.noun, self.verb, *self.also) if term]

    @property
    def words(self) -> str:
        return " ".join(term.text for term in sorted(self.terms, key=lambda term: term.position))

    @property
    def first(self) -> Term:
        return min(self.terms, key=lambda term: term.position)

    @property
    def last(self) -> Term:
        return max(self.terms, key=lambda term: term.position)

    @property
    def position(self) -> int:
        return self.first.position

    @property
    def is_apart(self) -> bool:
        """Whether the prompt sets it behind the others."""
        return self.clause.marked("background") or self.clause.marked("distant") or self.clause.link == "over"
