"""What a word's form and neighbours say about its part in the clause, in place of a tagger."""

from dataclasses import replace

from .clauses import Clause
from .terms import Term

# A verb with one of these traits says how a sound moves or ends, unless its source has a recipe for it.
_MANNERS = ("motion", "share", "glide_semitones", "speeding")
_DETERMINERS = ("the", "some", "his", "her", "its", "their", "my", "our", "your")


def is_setting(term: Term) -> bool:
    """The car of "in a car" is where it happens, and the radio of "on the radio" how it arrives."""
    through = term.governor in ("within", "toward") and "loudspeaker" in term.entry.traits
    return through or (term.governor == "within" and term.entry.place is not None)


def acts_as_verb(term: Term) -> bool:
    """A bare form that is also a noun or adjective ("drill", "light") is taken for that."""
    return term.is_inflected or bool(term.entry.verbs and not (term.entry.nouns or term.entry.traits))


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
    if following and following.entry.verbs and is_the_subject(following):
        return True  # "a sausage roll is dropped"
    if following is None or following is verb or not following.entry.nouns or following.marked("part", "pronoun"):
        return False
    plural = bool(term.entry.nouns) and all(sense.plural for sense in term.entry.nouns)
    return not plural and (following.used or not acts_as_verb(following))


def describes_an_unknown(term: Term) -> bool:
    """The dog of "dog leash". An unknown word that ends as a verb or an adverb does is taken for one."""
    following = term.after
    if following and following.text == "'s":  # "bull's eye"
        return following.after is not None and following.after.is_odd
    if following is None or term.is_plural or not following.text.isalpha():
        return False
    if following.is_unknown and following.text.endswith("ed") and following.after:
        return bool(following.after.entry.nouns or following.after.entry.traits) and not following.after.text.endswith(
            "ly"
        )
    is_a_word = following.is_unknown or (following.marked("use") and not following.can_sound)
    return is_a_word and not following.text.lower().endswith(("ing", "ed", "s", "ly"))


def is_an_adjective(verb: Term) -> bool:
    """The broken of "a broken channel"."""
    opens_a_phrase = verb.before is not None and (verb.before.marked("one", "of") or verb.governor is not None)
    has_a_head = verb.after is not None and (verb.after.is_unknown or bool(verb.after.entry.nouns))
    return set(verb.entry.verbs.values()) == {"ed"} and opens_a_phrase and has_a_head


def is_a_noun(verb: Term) -> bool:
    """The waves of "the large waves" and the pants of "their pants", which name no sound as "a thud" does."""
    before = verb.before
    while before and "size" in before.entry.traits:
        before = before.before
    is_counted = before is not None and before.marked("number", "amount") and bool(verb.entry.nouns)
    is_determined = is_counted or (before is not None and before.text.lower() in _DETERMINERS)
    return is_determined and "s" in verb.entry.verbs.values() and not verb.marked("name")


def is_only_intended(verb: Term) -> bool:
    """The strike of "building to strike", but not the bark of "starts to bark"."""
    to = verb.before
    if not (to and to.text.lower() == "to" and to.before) or verb.is_inflected or verb.marked("name"):
        return False
    return not (to.before.marked("aspect", "idle") or to.before.entry.nouns)


def is_object_of_an_unknown(noun: Term) -> bool:
    """The bugs of "a zapper killing bugs"."""
    verb = noun.before
    while verb and (verb.marked("one", "filler") or verb.entry.traits) and not verb.marked("is"):
        verb = verb.before
    return bool(verb and verb.before and verb.is_unknown and verb.text.islower() and verb.text.endswith(("ing", "s")))


def is_the_subject(verb: Term) -> bool:
    """The roll of "a sausage roll is dropped" is a thing, for the clause has its verb."""
    following = verb.after
    if (verb.is_inflected and not verb.is_plural) or not (following and following.marked("is")):
        return False
    while following and following.marked("is", "filler"):
        following = following.after
    is_done_to = following is not None and "ed" in following.entry.verbs.values() and not following.marked("usual")
    return is_done_to and not verb.marked("name")


def unknown_subject(clause: Clause, verb: Term) -> list[Term]:
    """The unknown words that stand before a verb, where no known noun does."""
    before = [term for term in clause.terms if term.position < verb.position and not term.stands_alone]
    if any(term.entry.nouns and not term.entry.traits for term in before):
        return []
    return [term for term in before if term.is_unknown and not term.governor and not term.text.endswith("ly")]


def is_plain(clause: Clause, own: list[Term]) -> bool:
    """Whether these words are all that the clause says, apart from describing them."""
    others = (term for term in clause.terms if term not in own and not term.stands_alone)
    return not any(
        term.is_unknown or (term.can_sound and not (term.entry.traits or term.marked("idle"))) for term in others
    )


def is_bare(clause: Clause, noun: Term) -> bool:
    """As in "a drone" and "two small drones in the distance", but not "a dark drone"."""
    others = (term for term in clause.terms if term is not noun and not term.stands_alone)
    physical = {"size", "distance", "motion"}
    return all(not term.can_sound and not term.is_unknown and term.entry.traits.keys() <= physical for term in others)


def capitalised_around(term: Term) -> list[Term]:
    """The other words of the name that it may be in."""
    found = []
    for side in ("before", "after"):
        other = getattr(term, side)
        while other and other.text[0].isupper():
            found.append(other)
            other = getattr(other, side)
    return found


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
    before = [term for term in clause.terms if term.position < verb.position and not term.marked("pronoun")]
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


def _is_counted(term: Term) -> bool:
    """The place of "from one place to another"."""
    return term.governor is not None and term.before is not None and term.before.marked("number")


def spend_helper_verbs(clause: Clause) -> None:
    """In "starts to bark" and "keeps barking", the first verb is no sound. Nor is the pace of "at a steady pace"."""
    for term in clause.terms:
        if (
            term.marked("quality")
            and term.entry.verbs
            and (term.governor == "within" or term.stands_alone or _is_counted(term))
        ):
            term.entry = replace(term.entry, verbs={})
        if term.marked("aspect") and term.after:
            infinitive = term.after.text.lower() == "to" and term.after.after and term.after.after.entry.verbs
            term.used = bool(infinitive) or is_gerund(term.after) or (is_manner(term.after) and term.marked("filler"))
