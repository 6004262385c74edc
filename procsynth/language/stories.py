"""Pipeline component: sentences that follow one another, and sounds with times of their own, as steps."""

import itertools

from spacy.tokens import Doc

from ..data import grammar
from .clauses import IN_ORDER, Clause, number_steps
from .evidence import Weigher
from .reach import FULL_STOPS, Stated, has_a_finite_verb
from .terms import Term


def find_story(doc: Doc) -> Doc:
    terms: list[Term] = doc.user_data["terms"]
    clauses: list[Clause] = doc.user_data["clauses"]
    times: list[Stated] = doc.user_data["times"]
    _note_links(clauses, terms)
    sentences = _sentences(clauses)
    told = [sentence for sentence in sentences if len(sentences) > 1 and _is_told(sentence)]
    doc.user_data["is_a_story"] = is_a_story = len(told) > 1 or bool(told and times)
    follows = {clause for clause in clauses if clause.link in IN_ORDER}
    for sentence in sentences if is_a_story else ():
        follows.update(_moving_on(sentence, sentence in told))
    for stated in times:
        first = next((clause for clause in clauses if clause.terms[0].position in stated.reach), None)
        if first and stated.time.sense != "over" and not _may_be_a_part(first):
            first.opens_step, first.after_pause = True, False  # so it is not more about the sound before
            follows.update([first] * (stated.time.sense == "later"))
    for clause in follows if is_a_story else ():
        clause.opens_step |= clause.link not in IN_ORDER
    if is_a_story or times:
        number_steps(clauses)
    in_turn = {clause.step for clause in follows}
    in_turn |= {earlier.step for earlier, clause in itertools.pairwise(clauses) if clause in follows}
    for clause in clauses:
        clause.in_turn = clause.step in in_turn
    return doc


def is_a_state(clause: Clause) -> bool:
    """ "A clock is ticking" and "there is traffic" say how things are, where "a clock ticks" is what happens next."""
    if not clause.marked("is"):
        return False
    is_ongoing = any("ing" in term.entry.verbs.values() for term in clause.terms)
    return is_ongoing or clause.terms[0].text.lower() == "there"


def says(clause: Clause, kind: str) -> bool:
    """Whether it has, or is joined by, one of that kind of the stories' words."""
    words = grammar("time")["stories"][kind]
    return any(text in words for text in (*clause.joined_by, *(term.text.lower() for term in clause.terms)))


class PassageWeigher(Weigher):
    """What has a time or a sentence of its own is no repeat and no part of another sound, so each is weighed alone."""

    def __call__(self, doc: Doc) -> Doc:
        data = doc.user_data
        if not (data["mentions"] and (data["times"] or data["is_a_story"])):
            return super().__call__(doc)
        everything, kept = data["mentions"], []
        for _, mentions in itertools.groupby(everything, key=lambda mention: mention.clause.step):
            data["mentions"] = list(mentions)
            kept += super().__call__(doc).user_data["mentions"]
        data["mentions"] = kept
        return doc


def _may_be_a_part(clause: Clause) -> bool:
    """As in "a punch with a crack at 2 s", where the time is that of both."""
    is_a_noise = clause.terms[0].marked("one") and clause.terms[-1].marked("name")
    return clause.link == "with" and is_a_noise and not any(term.entry.nouns for term in clause.terms[:-1])


def _note_links(clauses: list[Clause], terms: list[Term]) -> None:
    opened_by = {clause.terms[0]: clause for clause in clauses}
    links: list[str] = []
    for term in terms:
        if term in opened_by:
            opened_by[term].joined_by = frozenset(links)
        links = [*links, term.text.lower()] if term.entry.link else []


def _sentences(clauses: list[Clause]) -> list[list[Clause]]:
    sentences: list[list[Clause]] = []
    for clause in clauses:
        if not sentences or clause.joined_by & FULL_STOPS:
            sentences.append([])
        sentences[-1].append(clause)
    return sentences


def _is_told(sentence: list[Clause]) -> bool:
    """A title's "Exterior, close perspective." is not."""
    return any(has_a_finite_verb(clause.terms) and not (clause.is_note or clause.negated) for clause in sentence)


def _moving_on(sentence: list[Clause], is_told: bool) -> list[Clause]:
    """The clauses that happen next: the first, and each further thing that one person does."""
    first = sentence[0]
    describes = first.marked("is") and not any("ed" in term.entry.verbs.values() for term in first.terms)
    is_along = is_a_state(first) or describes or says(first, "meanwhile") or first.marked("background")
    if is_along or first.negated or not (is_told or first.terms[0].marked("one")):
        return []
    is_a_person = any(term.marked("agent") or term.text.lower() in ("he", "she") for term in first.terms[:3])
    further = (clause for clause in sentence[1:] if is_a_person and clause.link == "and")
    return [first, *(clause for clause in further if _opens_with_a_verb(clause))]


def _opens_with_a_verb(clause: Clause) -> bool:
    is_a_verb = not {"s", "ed"}.isdisjoint(clause.terms[0].entry.verbs.values())
    return is_a_verb and not (clause.terms[0].entry.nouns and has_a_finite_verb(clause.terms[:2]))
