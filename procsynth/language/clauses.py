"""Pipeline component: terms into clauses, each with its step in time."""

import itertools
from dataclasses import dataclass, field, replace

from spacy.tokens import Doc

from ..limits import MOST_LAYERS
from .terms import Term

_LONGEST_CLAUSE = 24  # terms; binding compares them all, so this keeps the time linear in the prompt
IN_ORDER = ("then", "before", "after")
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
    after_pause: bool = False  # only punctuation joins it to the clause before
    is_heading: bool = False  # a colon follows it
    is_alternative: bool = False  # it follows "or"
    is_note: bool = False  # it stands in brackets
    joined_by: frozenset[str] = frozenset()  # the words of its link, in a prompt with times or a story
    opens_step: bool = False  # whatever its link: it has a time of its own, or the story moves on with it
    in_turn: bool = False  # its step follows another, or is followed by one

    @property
    def has_a_verb(self) -> bool:
        """Whether it reads as a sentence, and not as a cue or a title."""
        return any(term.marked("is") or (term.is_inflected and not term.entry.nouns) for term in self.terms)

    def marked(self, marker: str) -> bool:
        return any(term.marked(marker) for term in self.terms)


def find_clauses(doc: Doc) -> Doc:
    phrases = _split([term for term in doc.user_data["terms"] if not term.aside])
    for phrase in phrases:
        for term, following in itertools.pairwise(phrase.terms):
            term.after, following.before = following, term
    clauses = [piece for clause in _with_instruments(_merged(phrases)) for piece in _bounded(clause)]
    number_steps(clauses)
    for clause in clauses:
        _note_governors(clause)
    doc.user_data["clauses"] = clauses
    return doc


def _split(terms: list[Term]) -> list[Clause]:
    clauses = [Clause(None)]
    in_note = False
    for index, term in enumerate(terms):
        link = "not" if term.marked("not") else term.entry.link
        if link is None:
            clauses[-1].terms.append(term)
            continue
        term.used = True
        if link == "and" and _joins_adverbs(terms[max(index - 2, 0) : index + 2]):
            continue
        current = clauses[-1]
        if term.text == ":" and current.terms:
            is_the_first = not any(clause.is_heading or clause.has_a_verb for clause in clauses)
            for clause in clauses if is_the_first else [current]:  # "Sirens & Bells:"
                clause.is_heading = True
        if term.marked("late") and current.terms and all(later.entry.link for later in terms[index + 1 : index + 2]):
            current.link = current.link and "then"
            term.used = bool(current.link)
            continue
        if term.marked("opening", "closing"):  # "(with thunder)" goes on with the sentence
            in_note = term.marked("opening") and not any(t.entry.link for t in terms[index + 1 : index + 2])
        if link == "not" and _denies_what_came_before(term, current):
            current.negated = True
        elif current.terms:
            # A denial runs on through a list: "without thunder or wind", but not "no birds, just rain".
            runs_on = current.negated and link == "and" and _is_listed(term, terms[index + 1 : index + 3])
            clauses.append(Clause(link, negated=link == "not" or runs_on, after_pause=True))
        else:
            current.link = max(current.link or "and", link, key=_LINKS_BY_WEIGHT.index)
            current.negated = (current.negated and not term.marked("closing", "opening")) or link == "not"
        clause = clauses[-1]
        clause.names_next, clause.is_note = term.text.lower().endswith((" by", " with", " to")), in_note
        clause.after_pause &= term.marked("pause")
        clause.is_alternative |= term.marked("or")
    return [clause for clause in clauses if clause.terms]


def _joins_adverbs(around: list[Term]) -> bool:
    """The "and" of "a man is slowly and steadily snoring" starts no clause, for the verb is still to come."""
    if len(around) < 4 or around[0].entry.verbs:
        return False
    return all(term.text.lower().endswith("ly") and not term.can_sound for term in (around[1], around[3]))


def _denies_what_came_before(term: Term, clause: Clause) -> bool:
    """In "the dog is not barking" the subject is denied too, but not in "a dog that is not barking"."""
    if clause.marked("relative") or not (clause.terms and clause.terms[-1].marked("filler", "is")):
        return False
    return term.text.lower() in ("not", "n't", "never")


def _is_listed(link: Term, following: list[Term]) -> bool:
    if link.text.lower() == "or":
        return True
    bare = bool(following) and following[0].can_sound and (len(following) == 1 or bool(following[1].entry.link))
    return bare and link.text.lower() in ("and", ",") and not following[0].entry.traits


def _merged(clauses: list[Clause]) -> list[Clause]:
    """A clause that only describes joins its neighbour: "a large, angry dog", "footsteps, gravel, slow"."""
    merged: list[Clause] = []
    waiting: Clause | None = None
    for index, clause in enumerate(clauses):
        if waiting and not clause.negated:
            link = waiting.link and max(waiting.link, clause.link or "and", key=_LINKS_BY_WEIGHT.index)
            clause = replace(clause, link=link, terms=waiting.terms + clause.terms, after_pause=waiting.after_pause)
            clause.names_next, clause.is_alternative = waiting.names_next, waiting.is_alternative
        elif waiting:
            merged.append(waiting)
        waiting = None
        affirmed = [earlier for earlier in merged[-MOST_LAYERS:] if not earlier.negated]
        last = next((earlier for earlier in reversed(affirmed) if any(t.can_sound for t in earlier.terms)), None)
        if clause.negated or not _only_describes(clause, last):
            merged.append(clause)
            continue
        for term in clause.terms:
            term.stands_alone = not clause.terms[0].marked("one") or index + 1 == len(clauses)
        if index + 1 < len(clauses) and (not merged or _leads_on(clause, clauses[index + 1])):
            waiting = clause
        elif affirmed:
            (last or affirmed[-1]).terms += clause.terms
        else:
            merged.append(clause)
    return merged


def _with_instruments(clauses: list[Clause]) -> list[Clause]:
    """ "A man cuts wood with a saw" and "a man with boots walks" are one clause each."""
    joined: list[Clause] = []
    for clause in clauses:
        if joined and clause.link == "with" and _continues(joined[-1], clause):
            joined[-1].terms += clause.terms
            clause.terms[0].governor = "toward"
        else:
            joined.append(clause)
    return joined


def _continues(earlier: Clause, clause: Clause) -> bool:
    if earlier.negated or clause.negated or clause.marked("background") or clause.marked("distant"):
        return False
    if not earlier.has_a_verb:
        is_a_subject = earlier.terms[0].marked("one", "filler", "agent") and not earlier.marked("name")
        return is_a_subject and (clause.marked("is") or (earlier.marked("agent") and clause.has_a_verb))
    by_hand = earlier.marked("agent") or any("ed" in term.entry.verbs.values() for term in earlier.terms)
    names_a_sound = any(term.marked("name") and not term.entry.nouns for term in clause.terms)
    return by_hand and clause.terms[0].marked("one", "filler") and not (clause.has_a_verb or names_a_sound)


def _bounded(clause: Clause) -> list[Clause]:
    starts = range(0, len(clause.terms), _LONGEST_CLAUSE)
    pieces = [clause.terms[start : start + _LONGEST_CLAUSE] for start in starts]
    return [replace(clause, link="and" if n else clause.link, terms=terms) for n, terms in enumerate(pieces)]


def _only_describes(clause: Clause, last: Clause | None) -> bool:
    """After a comma, "dry" is no verb and "metal" no thing. "Two women" says whose footsteps they are."""
    in_a_list_of_verbs = last is not None and last.after_pause and not any(term.entry.nouns for term in last.terms)
    wants_a_doer = last is not None and clause.after_pause and last.marked("name") and not last.marked("agent")

    def describes(term: Term) -> bool:
        traits = term.entry.traits
        if not term.can_sound or (clause.link == "and" and "ground" in traits) or term.marked("quality"):
            return True
        if term.marked("agent"):
            return wants_a_doer and not clause.marked("background")
        is_an_action = in_a_list_of_verbs and not traits.keys().isdisjoint(("distance", "share", "motion", "speeding"))
        qualities = traits.keys() - {"share", "motion", "speeding", "loudspeaker", "gain_db"}
        return clause.after_pause and bool(qualities) and not (is_an_action and term.entry.verbs)

    sounding = [term for term in clause.terms if term.can_sound]
    if len(sounding) == 1 and sounding[0].marked("quality") and sounding[0].marked("name"):
        return False  # "a high tone"
    if clause.is_note and any(term.is_unknown for term in clause.terms):
        return False  # "(long-range model)" does not ask for a long sound
    knows_some = any(not term.is_unknown for term in clause.terms)
    return knows_some and all(map(describes, clause.terms)) and not clause.marked("music")


def _leads_on(clause: Clause, following: Clause) -> bool:
    if any(term.marked("agent") or term.entry.quantity for term in clause.terms) or following.is_note:
        return False
    opens_phrase = clause.terms[0].marked("one", "filler") or (clause.link != "and" and not clause.after_pause)
    opens_phrase |= clause.terms[0].marked("number") and not clause.terms[0].marked("multiple")
    opens_phrase &= not clause.marked("times")
    return (opens_phrase and following.link == "and") or all(term.marked("filler") for term in clause.terms)


def number_steps(clauses: list[Clause]) -> None:
    groups: list[list[Clause]] = []
    order: list[int] = []
    opens_with = clauses[0].link if clauses and clauses[0].link in ("before", "after") else None
    for clause in clauses:
        link = clause.link
        if opens_with and len(groups) == 1:  # "After A, B" is "A before B"
            link = "before" if opens_with == "after" else "after"
        if groups and link not in IN_ORDER and not clause.opens_step:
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
        if term.before is None:  # a phrase that was joined on; it has a governor if "with" led it
            governor, after_noun = term.governor or (governor if not after_noun else None), False
        if kind:
            governor, after_noun = kind, False
            continue
        if term.marked("is"):
            governor = None
        if after_noun and not (term.entry.nouns or term.entry.place or "ground" in term.entry.traits):
            governor = None
        term.governor = governor
        after_noun = bool(term.entry.nouns or term.entry.place)
