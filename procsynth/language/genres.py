"""Which kind of prompt it is. A cue is about one sound, where a caption or a title may name any number."""

from itertools import pairwise
from typing import Literal, TypeAlias

from .clauses import Clause
from .mention import Mention
from .terms import Term

Genre: TypeAlias = Literal["caption", "cue", "title"]

_LONGEST_EVENT_S = 3.0
_OPENING_TERMS = 6
_ONE_SHOT = ("one shot", "oneshot")
_TIMBRES = ("brightness", "weight", "harshness", "attack", "sustain", "reverb")


def genre_of(terms: list[Term], clauses: list[Clause], mentions: list[Mention]) -> Genre:
    return "title" if _is_a_title(terms, clauses) else "cue" if _is_a_cue(terms, clauses, mentions) else "caption"


def _is_a_cue(terms: list[Term], clauses: list[Clause], mentions: list[Mention]) -> bool:
    """One sound and words about it, as a designer writes, and not a sentence or a list of sounds."""
    if any(term.marked("is", "surroundings") for term in terms[:_OPENING_TERMS]):
        return False
    denies_music = any(clause.negated and clause.marked("music") for clause in clauses)
    return denies_music or any(map(_is_a_designers, terms)) or _is_jargon(terms) or _names_an_event(terms, mentions)


def _is_a_title(terms: list[Term], clauses: list[Clause]) -> bool:
    """It has proper names, a date or notes in brackets; or it is no sentence, yet ends in a full stop."""
    states_a_length = any(term.entry.quantity and term.entry.quantity.kind == "length" for term in terms)
    if (
        states_a_length
        or any(term.marked("use", "delivery") for term in terms)
        or any(c.negated and c.marked("music") for c in clauses)
    ):
        return False
    is_named = any(t.is_unknown and t.text.istitle() and before.text not in ".!?" for before, t in pairwise(terms))
    is_named |= sum(term.text.istitle() for term in terms[:3]) == 3
    is_dated = any(term.entry.quantity and term.entry.quantity.kind == "date" for term in terms)
    has_notes = any(clause.is_note for clause in clauses)
    is_a_sentence = any(term.marked("one", "is") or term.text.lower() == "the" for term in terms)
    is_a_string = bool(terms) and terms[-1].text == "."
    is_a_string &= sum(term.marked("pause") for term in terms) > 1 or not any(term.is_inflected for term in terms)
    return (
        has_notes
        or is_named
        or is_dated
        or (is_a_string and not is_a_sentence and not any(map(_is_a_designers, terms)))
    )


def _is_a_designers(term: Term) -> bool:
    quantity = term.entry.quantity
    is_short = quantity is not None and quantity.kind == "length" and quantity.value <= _LONGEST_EVENT_S
    describes = term.stands_alone and not term.entry.traits.keys().isdisjoint(_TIMBRES)
    return is_short or term.aside or describes or term.marked("loop") or term.text.lower() in _ONE_SHOT


def _is_jargon(terms: list[Term]) -> bool:
    """A string of phrases or bare words, several of which are about no known sound."""
    if not terms or terms[-1].text == "." or any(term.marked("is") for term in terms):
        return False
    commas, odd_words = sum(term.text == "," for term in terms), sum(term.is_odd for term in terms)
    if terms[0].marked("one", "filler"):
        return commas > 1 and odd_words > 2
    return odd_words > (1 if commas > 1 else 2)


def _names_an_event(terms: list[Term], mentions: list[Mention]) -> bool:
    """As "menu swoosh" does: a sound's name, among unknown words."""
    first = next((mention.verb for mention in mentions if mention.verb), None)
    if first is None or (first.before and first.before.is_plural):  # "men speak"
        return False
    is_a_noun = not first.is_inflected and first.marked("name")
    opens_a_sentence = any(term.marked("one", "filler", "is") or term.is_inflected for term in terms[:3])
    return is_a_noun and not opens_a_sentence and any(term.is_unknown for term in terms)
