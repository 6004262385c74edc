"""What a word's form and neighbours say about its part in the clause, in place of a tagger."""

from .clauses import Clause
from .terms import Term

# A verb with one of these traits says how a sound moves or ends, unless its source has a recipe for it.
_MANNERS = ("motion", "share")


def is_setting(term: Term) -> bool:
    """The car of "in a car" is where it happens, and the radio of "on the radio" how it arrives."""
    through = term.governor in ("within", "toward") and "loudspeaker" in term.entry.traits
    return through or (term.governor == "within" and term.entry.place is not None)


def acts_as_verb(term: Term) -> bool:
    """A bare form that is also a noun or adjective ("drill", "light") is taken for that."""
    inflected = any(form != "base" for form in term.entry.verbs.values())
    return inflected or bool(term.entry.verbs and not (term.entry.nouns or term.entry.traits))


def is_manner(term: Term) -> bool:
    return any(trait in term.entry.traits for trait in _MANNERS)


def is_gerund(term: Term) -> bool:
    return "ing" in term.entry.verbs.values()


def is_parallel(verb: Term, other: Term) -> bool:
    """Verbs that share a subject take the same form: "hums and whirs", "humming and whirring"."""
    return is_gerund(verb) == is_gerund(other) or other.marked("running")


def describes_next(term: Term, verb: Term | None = None) -> bool:
    """The car of "car door" only says which door."""
    following = term.after
    if following is None or following is verb or not following.entry.nouns or following.marked("part"):
        return False
    plural = all(sense.plural for sense in term.entry.nouns)
    return not plural and (following.used or not acts_as_verb(following))


def part_before(noun: Term) -> Term | None:
    """The engine of "the engine of an old bus"."""
    term = noun.before if noun.governor == "of" else None
    while term and not term.marked("of"):
        term = term.before
    return term.before if term and term.before and term.before.marked("part") else None


def is_object(clause: Clause, noun: Term) -> bool:
    """Whether a verb comes before it with no other noun between."""
    earlier = [term for term in clause.terms if term.position < noun.position and term.can_sound]
    return bool(earlier and earlier[-1].entry.verbs)


def is_first_sound(clause: Clause, term: Term) -> bool:
    return term is next((other for other in clause.terms if other.can_sound), None)


def has_own_subject(clause: Clause, verb: Term) -> bool:
    before = [term for term in clause.terms if term.position < verb.position]
    named = any((term.entry.nouns and not term.entry.traits) or term.marked("one", "number") for term in before)
    return named or clause.link == "over"


def continues_a_sentence(clause: Clause, verb: Term) -> bool:
    """ "... and growls" plainly keeps its subject; "... followed by growling" only may."""
    if any(term.marked("pronoun") for term in clause.terms):
        return True
    if clause.names_next or clause.link == "with":
        return False
    leading = [term for term in clause.terms if term.position < verb.position]
    return not any(term.entry.traits and not term.text.endswith("ly") for term in leading)


def spend_helper_verbs(clause: Clause) -> None:
    """In "starts to bark" and "keeps barking", the first verb is no sound."""
    for term in clause.terms:
        if term.marked("aspect") and term.after:
            infinitive = term.after.text.lower() == "to" and term.after.after and term.after.after.entry.verbs
            term.used = bool(infinitive) or is_gerund(term.after) or (is_manner(term.after) and term.marked("filler"))
