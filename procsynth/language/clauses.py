"""Pipeline component: terms into clauses, each with its step in time."""

import itertools
from dataclasses import dataclass, field, replace

from spacy.tokens import Doc

from ..limits import MOST_LAYERS
from .terms import Term

_LONGEST_CLAUSE = 24  # terms; binding compares them all, so this keeps the time linear in the prompt
_PREPOSITIONS = ("of", "within", "toward")
# Where links stand side by side (", and then"), the one that says most counts.
_LINKS_BY_WEIGHT = ("and", "while", "with", "over", "not", "before", "after", "then")


@dataclass(eq=False)
class Clause:
    link: str | None  # how it joins the clause before
    terms: list[Term] = field(default_factory=list)
    step: int = 0
    negated: bool = False
    names_next: bool = False  # its link is a preposition, as "followed by" is, so a noun phrase follows

    def marked(self, marker: str) -> bool:
        return any(term.marked(marker) for term in self.terms)


def find_clauses(doc: Doc) -> Doc:
    clauses = [piece for clause in _merged(_split(doc.user_data["terms"])) for piece in _bounded(clause)]
    _number_steps(clauses)
    for clause in clauses:
        _note_governors(clause)
        for term, following in itertools.pairwise(clause.terms):
            clause.negated |= term.marked("stop") and "ing" in following.entry.verbs.values()  # "stops barking"
            term.after, following.before = following, term
    doc.user_data["clauses"] = clauses
    return doc


def _split(terms: list[Term]) -> list[Clause]:
    clauses = [Clause(None)]
    for index, term in enumerate(terms):
        link = "not" if term.marked("not") else term.entry.link
        if link is None:
            clauses[-1].terms.append(term)
            continue
        term.used = True
        if link == "and" and _joins_adverbs(terms[max(index - 2, 0) : index + 2]):
            continue
        current = clauses[-1]
        if link == "not" and _denies_what_came_before(term, current):
            current.negated = True
        elif current.terms:
            # A denial runs on through a list: "without thunder or wind", but not "no birds, just rain".
            runs_on = current.negated and link == "and" and _is_listed(term, terms[index + 1 : index + 3])
            clauses.append(Clause(link, negated=link == "not" or runs_on))
        else:
            current.link = max(current.link or "and", link, key=_LINKS_BY_WEIGHT.index)
            current.negated |= link == "not"
        clauses[-1].names_next = term.text.lower().endswith((" by", " with", " to"))
    return [clause for clause in clauses if clause.terms]


def _joins_adverbs(around: list[Term]) -> bool:
    """The "and" of "a man is slowly and steadily snoring" starts no clause, for the verb is still to come."""
    if len(around) < 4 or around[0].entry.verbs:
        return False
    return all(term.text.lower().endswith("ly") and not term.can_sound for term in (around[1], around[3]))


def _denies_what_came_before(term: Term, clause: Clause) -> bool:
    """In "the dog is not barking" the subject is denied too."""
    return term.text.lower() in ("not", "n't", "never") and bool(clause.terms) and clause.terms[-1].marked("filler")


def _is_listed(link: Term, following: list[Term]) -> bool:
    if link.text.lower() == "or":
        return True
    bare = bool(following) and following[0].can_sound and (len(following) == 1 or bool(following[1].entry.link))
    return bare and link.text.lower() in ("and", ",")


def _merged(clauses: list[Clause]) -> list[Clause]:
    """A clause that only describes joins its neighbour: "a large, angry dog", "footsteps, gravel, slow"."""
    merged: list[Clause] = []
    waiting: Clause | None = None
    for index, clause in enumerate(clauses):
        if waiting and not clause.negated:
            link = waiting.link and max(waiting.link, clause.link or "and", key=_LINKS_BY_WEIGHT.index)
            clause = replace(waiting, link=link, terms=waiting.terms + clause.terms)
        elif waiting:
            merged.append(waiting)
        waiting = None
        if clause.negated or not _only_describes(clause):
            merged.append(clause)
        elif index + 1 < len(clauses) and (not merged or _leads_on(clause, clauses[index + 1])):
            waiting = clause
        elif affirmed := [earlier for earlier in merged[-MOST_LAYERS:] if not earlier.negated]:
            affirmed[-1].terms += clause.terms
        else:
            merged.append(clause)
    return merged


def _bounded(clause: Clause) -> list[Clause]:
    starts = range(0, len(clause.terms), _LONGEST_CLAUSE)
    pieces = [clause.terms[start : start + _LONGEST_CLAUSE] for start in starts]
    return [replace(clause, link="and" if n else clause.link, terms=terms) for n, terms in enumerate(pieces)]


def _only_describes(clause: Clause) -> bool:
    def describes(term: Term) -> bool:
        traits = term.entry.traits
        return not term.can_sound or (clause.link == "and" and "ground" in traits)

    knows_some = any(term.entry.traits or term.entry.markers or term.entry.place for term in clause.terms)
    return knows_some and all(map(describes, clause.terms)) and not clause.marked("music")


def _leads_on(clause: Clause, following: Clause) -> bool:
    opens_phrase = clause.terms[0].marked("one", "filler", "number") or clause.link != "and"
    return (opens_phrase and following.link == "and") or all(term.marked("filler") for term in clause.terms)


def _number_steps(clauses: list[Clause]) -> None:
    groups: list[list[Clause]] = []
    order: list[int] = []
    opens_with = clauses[0].link if clauses and clauses[0].link in ("before", "after") else None
    for clause in clauses:
        link = clause.link
        if opens_with and len(groups) == 1:  # "After A, B" is "A before B"
            link = "before" if opens_with == "after" else "after"
        if groups and link not in ("then", "before", "after"):
            groups[-1].append(clause)
            continue
        order.insert(order.index(len(groups) - 1) if groups and link == "after" else len(order), len(groups))
        groups.append([clause])
    for step, group in enumerate(order):
        for clause in groups[group]:
            clause.step = step


def _note_governors(clause: Clause) -> None:
    """A preposition governs up to the end of the noun phrase after it."""
    governor, after_noun = None, False
    for term in clause.terms:
        kind = next((marker for marker in _PREPOSITIONS if term.marked(marker)), None)
        if kind:
            governor, after_noun = kind, False
            continue
        if after_noun and not (term.entry.nouns or term.entry.place or "ground" in term.entry.traits):
            governor = None
        term.governor = governor
        after_noun = bool(term.entry.nouns or term.entry.place)
