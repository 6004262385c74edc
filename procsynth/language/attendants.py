"""Words that repeat or complete a mention, and so are no sound of their own."""

from . import syntax
from .lexicon import NounSense
from .mention import Mention
from .senses import Senses
from .terms import Term


def attendants(senses: Senses, mention: Mention) -> list[Term]:
    own = mention.terms
    tests = (_completes, _says_the_same, _is_doer, _is_the_same_thing)
    free = [term for term in mention.clause.terms if not term.used and term not in own and not syntax.is_setting(term)]
    return [term for term in free if any(test(senses, mention, term) for test in tests)]


def doer_of(senses: Senses, mention: Mention) -> NounSense | None:
    doers = (sense for term in mention.also for sense in term.entry.nouns if _is_doer(senses, mention, term))
    return next((sense for sense in doers if senses.is_in(sense.source, "agents")), None)


def _completes(senses: Senses, mention: Mention, term: Term) -> bool:
    """The engine of "a bus engine", the open of "slides open", and the clack of "the clack of typing"."""
    if term.before and term.before in mention.terms and term.before.entry.nouns and term.marked("part"):
        return True
    if mention.noun and term is syntax.part_before(mention.noun):
        return True
    if term.marked("part") and term.before and term.before.text.lower() in ("the", "its") and mention.sense:
        return True
    if term.before and term.before is mention.verb and term.marked("particle"):
        return True
    if not (term.after and term.after.marked("of") and mention.terms[0].governor == "of"):
        return False
    return any(senses.is_in(s.recipe.source, "things") for s in senses.for_anything(term)) and not term.entry.nouns


def _says_the_same(senses: Senses, mention: Mention, term: Term) -> bool:
    """The sizzles of "food fries sizzles", or a vague word such as the noise of "a banging noise"."""
    if term.marked("idle"):
        later = [other for other in mention.clause.terms if other.position > term.position and not other.used]
        has_object = any(other.entry.nouns and not other.governor for other in later if other not in mention.terms)
        return not (term.entry.nouns or term.entry.traits or has_object)
    if term.entry.nouns and not syntax.acts_as_verb(term) and term.after is not mention.noun:
        return False
    if term.entry.nouns and mention.verb is None and mention.noun and mention.noun.governor == "within":
        return False  # the chimes of "chimes in the wind"
    meanings = [meaning for meaning in senses.for_source(mention.source, term) if mention.sense or not meaning.vague]
    aside = term.governor is not None and term.governor != "of" and not syntax.is_gerund(term)  # "blows in gusts"
    return any(meaning.recipe is mention.recipe or aside for meaning in meanings)


def _is_doer(senses: Senses, mention: Mention, term: Term) -> bool:
    verb = mention.verb
    if verb is None or term.position > verb.position or senses.is_in(mention.source, "agents"):
        return False
    between = (other for other in mention.clause.terms if term.position < other.position < verb.position)
    is_agent = any(senses.is_in(sense.source, "agents") for sense in term.entry.nouns)
    return is_agent and not any(syntax.acts_as_verb(other) and not other.used for other in between)


def _is_the_same_thing(senses: Senses, mention: Mention, term: Term) -> bool:
    """The adult of "an adult male", the men of "a crowd of men", and the stream that water runs down."""
    for sense in term.entry.nouns:
        related = senses.is_kind_of(mention.source, sense.source) or senses.is_kind_of(sense.source, mention.source)
        beside = term.after in mention.terms or (term.before in mention.terms and not syntax.acts_as_verb(term))
        if related and not senses.is_in(sense.source, "things") and (beside or term.governor):
            return not (term.governor == "toward" and senses.is_in(sense.source, "agents") and mention.verb is None)
        if (
            senses.is_in(mention.source, "gatherings")
            and senses.is_in(sense.source, "agents")
            and term.governor == "of"
        ):
            return True
    return False
