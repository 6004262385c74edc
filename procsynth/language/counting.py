"""Numbers: how many events, and how many individuals."""

from .describing import Draft
from .terms import Term


def count(term: Term, following: list[Term], draft: Draft) -> bool:
    """Applies a number or an amount, and says whether it could."""
    number, mention = term.entry.number, draft.mention
    if not number:
        return False
    if following and following[0].marked("times"):
        following[0].used = True
        draft.set_count(f"{term.text} {following[0].text}", number)
        return True
    if term.marked("repeat"):
        draft.set_count(term.text, number)
        return True
    counted = next((other for other in following if other in mention.terms and other.can_sound), None)
    if counted is None:
        return False
    # In "three dog barks" the dog is singular, so it is the barks that are counted.
    singular = mention.sense is not None and not mention.sense.plural
    plural_verb = mention.verb is not None and "s" in mention.verb.entry.verbs.values()
    names_events = (
        singular and mention.verb is not None and counted.after is mention.verb and plural_verb == (number > 1)
    )
    if counted is mention.verb or names_events:
        draft.set_count(term.text, number)
    elif term.marked("amount") and draft.is_a_mass:
        draft.readings.append((term.text, "as it is already"))
    else:
        draft.set_individuals(term.text, number)
    return True


def count_one(following: list[Term], draft: Draft) -> None:
    """ "A knock" is one knock, but "a knocking" and "a hiss sound" are any number."""
    verb = draft.mention.verb
    head = next((term for term in following if not term.entry.traits and term.entry.degree is None), None)
    if verb is None or head is not verb or (verb.after and verb.after.can_sound):
        return
    if draft.has_events and set(verb.entry.verbs.values()) == {"base"} and not verb.text.lower().endswith("ing"):
        draft.set_count(f"a {verb.text}", 1)
