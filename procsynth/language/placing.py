"""Where the sounds of a prompt are heard."""

from ..data import grammar
from .describing import Draft
from .terms import Term

_THROUGH_THE_BODY = 0.25  # how much a vehicle muffles itself for those inside


def share_place(drafts: list[Draft], places: list[Term]) -> None:
    """One place, wherever it is named, is the place of the whole scene."""
    if len({term.entry.place for term in places}) == 1:
        for draft in drafts:
            if "place" not in draft.fields:
                draft.set(places[0].text, place=places[0].entry.place)


def put_in_or_out(draft: Draft, term: Term) -> None:
    """The first of its usual places that is indoors, or outdoors. A place that the prompt names says more."""
    if "place" in draft.fields:
        return
    indoors, mention = term.marked("interior"), draft.mention
    if indoors and draft.is_in("vehicles"):
        draft.set(term.text, place="car", muffling=max(draft.fields.get("muffling", 0), _THROUGH_THE_BODY))
        return
    usual = draft.senses.library.places(mention.source, mention.recipe)
    fitting = (place for place in usual if ("size_m" in grammar("places")[place]) == indoors)
    draft.set(term.text, place=next(fitting, "room" if indoors else "yard"))
