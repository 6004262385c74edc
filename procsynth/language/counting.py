"""Numbers: how many events, how many individuals, how far and how large."""

import math

from ..data import grammar
from ..limits import LAYER_NUMBERS
from .describing import Draft
from .terms import Term

_BORES_MM = (4.5, 20.0)  # of the smallest and the largest gun that one person carries
_OLD_BEFORE = 1990
_STRIKING = ("chime", "toll", "ring")
_A_LOT = 0.75  # the effort of "a lot of rain"


def count(term: Term, draft: Draft) -> bool:
    """Applies a number or an amount, and says whether it could."""
    number, mention = term.entry.number, draft.mention
    if not number:
        return False
    if term.marked("multiple") and term.before and term.before.marked("number") and term.before.used:
        return True  # "three single clicks"
    phrase = _phrase_after(term)
    times = next((other for other in phrase[:3] if other.marked("times")), None)
    if times and not any(other.can_sound for other in phrase[: phrase.index(times)]):
        for other in phrase[: phrase.index(times) + 1]:
            other.used |= other is times or other.entry.number is not None
        draft.set_count(f"{term.text} {times.text}", number)
        return True
    if term.marked("repeat") or (term.marked("multiple") and all(_adds_no_sound(t, draft) for t in phrase)):
        draft.set_count(term.text, number)
        return True
    counted = next((other for other in phrase if other in mention.terms and other.can_sound), None)
    between = phrase[: phrase.index(counted)] if counted else []
    is_anothers = any(
        other.can_sound and not (other.used or other.entry.traits or other.after is counted) for other in between
    )
    is_anothers |= any(other.marked("agent") and other not in mention.terms for other in between)
    if counted is None or is_anothers or _is_a_model(term):
        return False
    is_a_participle = counted is mention.verb and counted.is_inflected and not counted.is_plural
    if is_a_participle and mention.subject_of is None and mention.noun and mention.noun.position < term.position:
        draft.set_individuals(term.text, number)  # "terriers, two barking"
        return True
    if number > 1 and not (term.marked("multiple") or any(other.is_plural for other in phrase)):
        return _take_as_much(term, counted, draft)
    # In "three dog barks" the dog is singular, so it is the barks that are counted.
    singular = mention.noun is not None and not mention.noun.is_plural
    names_events = singular and mention.verb is not None and counted.after is mention.verb
    names_events &= not (mention.verb and mention.verb.is_inflected and not mention.verb.is_plural)  # "one man snoring"
    agrees = term.marked("multiple") or (mention.verb is not None and mention.verb.is_plural == (number > 1))
    if counted is mention.verb or (names_events and agrees) or (counted.marked("name") and draft.is_in("noises")):
        draft.set_count(term.text, number)
    elif draft.is_a_mass and (term.marked("amount") or draft.is_in("gatherings")):
        draft.readings.append((term.text, "as it is already"))
    else:
        draft.set_individuals(term.text, number)
    return True


def _adds_no_sound(term: Term, draft: Draft) -> bool:
    """The shot of "a cannon fires. Single shot." has been taken for the same sound."""
    return not term.can_sound or (term.used and term.marked("restating") and term not in draft.mention.terms)


def _phrase_after(term: Term) -> list[Term]:
    """The words that a number stands with, up to the next preposition or verb of the sentence."""
    phrase: list[Term] = []
    other = term.after
    while other and not (other.marked("within", "toward", "is") or (other.marked("of") and phrase)):
        phrase.append(other)
        other = other.after
    return phrase


def _is_a_model(term: Term) -> bool:
    """The 737 of "Boeing 737 engines", and the 4 of "Renault 4 starts"."""
    before = term.before
    if not (before and term.text[0].isdigit()):
        return False
    named = before.text[0].isupper() and (before.is_unknown or bool(before.entry.nouns)) and not before.is_inflected
    return named or bool(before.entry.nouns and not before.entry.verbs and not before.is_plural)


def _take_as_much(term: Term, counted: Term, draft: Draft) -> bool:
    """What is not plural cannot be counted: "a lot of static" is more of it, and "2 door" is no number of doors."""
    if not term.marked("amount"):
        return False
    if counted is draft.mention.verb and draft.has_events and not counted.entry.nouns:
        draft.set_count(term.text, term.entry.number or 1)
    elif draft.is_in("animals") and not draft.is_a_mass:  # "a flock of sheep"
        draft.set_individuals(term.text, term.entry.number or 1)
    else:
        draft.scale(term.text, "effort", _A_LOT)
    return True


def count_one(following: list[Term], draft: Draft) -> None:
    """ "A knock" is one knock, but "a knocking" and "a hiss sound" are any number."""
    verb = draft.mention.verb
    head = next((term for term in following if not term.entry.traits and term.entry.degree is None), None)
    if verb is None or head is not verb or (verb.after and verb.after.can_sound):
        return
    if draft.has_events and set(verb.entry.verbs.values()) == {"base"} and not verb.text.lower().endswith("ing"):
        draft.set_count(f"a {verb.text}", 1)


def measure(term: Term, draft: Draft) -> bool:
    """Applies a number that has a unit, and says whether it could."""
    quantity = term.entry.quantity
    if quantity is None or not quantity.value:
        return False
    kind, value = quantity.kind, quantity.value
    if kind == "times" or (kind == "hour" and value <= 12 and draft.mention.recipe.action in _STRIKING):
        draft.set_count(term.text, max(1, round(value)))
    elif kind in ("pitch", "notes"):
        return draft.take_tuning(term.text, kind, value)
    elif kind == "distance":
        nearest_m, farthest_m = LAYER_NUMBERS["distance_m"]
        draft.set(term.text, distance_m=round(min(max(value, nearest_m), farthest_m), 2))
    elif kind == "bore" and draft.is_in("guns") and "size" in draft.mention.recipe.parameters:
        size = math.log(value / _BORES_MM[0], _BORES_MM[1] / _BORES_MM[0])
        draft.preset(term.text, {"size": round(min(max(size, 0), 1), 2)})
    elif kind == "date" and value < _OLD_BEFORE and not (term.stands_alone or draft.is_alive):
        old = grammar("modifiers")["age"][-1]["to"]
        draft.preset(term.text, {"age": old, **draft.mention.recipe.context.get("old", {})})
    else:
        return False
    return True
