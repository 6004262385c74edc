"""Sounds that take a word from a neighbour."""

import itertools

from .mention import Mention
from .senses import Senses, VerbSense


def share_across_lists(senses: Senses, mentions: list[Mention]) -> None:
    for item, last in reversed(list(itertools.pairwise(mentions))):
        if last.clause is not item.clause and last.clause.link == "and" and last.verb and last.noun:
            _share_verb(senses, item, last)
            _share_source(senses, item, last)


def give_parts_to_wholes(senses: Senses, mentions: list[Mention]) -> None:
    """In "a train passes and a horn blows" it is the train's horn, and so is its engine."""
    for whole, part in itertools.pairwise(mentions):
        if part.noun and part.noun.marked("part") and part.verb and senses.is_in(whole.source, "vehicles"):
            meanings = (meaning for meaning in senses.for_source(whole.source, part.verb) if not meaning.vague)
            is_its = not (part.clause.marked("one") or part.clause.marked("other") or whole.clause.negated)
            if is_its and (best := min(meanings, key=lambda meaning: meaning.penalty, default=None)):
                part.source, part.sense, part.recipe, part.subject_of = whole.source, whole.sense, best.recipe, whole
        own = senses.library.actions(whole.source).get(part.recipe.action)
        guessed_whole, _, name = part.source.rpartition(" ")  # a bare "horn" was taken for a car horn
        bare = guessed_whole and part.noun and name in part.noun.entry.context
        if bare and own and name in senses.lexicon.contexts[own] and whole.sense and not whole.clause.negated:
            part.source, part.sense, part.recipe, part.subject_of = whole.source, whole.sense, own, whole


def give_verbs_to_topics(senses: Senses, mentions: list[Mention]) -> None:
    """In "Horse and cart, walking" the horse walks, and in "Lorry: diesel, tickover" the lorry idles."""
    named = (m for m in mentions if m.sense and m.source != "engine" and not senses.is_in(m.source, "things"))
    topics = [m for m in named if not m.clause.negated and (m.verb is None or senses.is_in(m.source, "vehicles"))]
    topics += [m for m in mentions if senses.is_in(m.source, "gatherings") and m.verb and m.verb.marked("name")]
    for mention in filter(_lacks_a_subject, mentions):
        for topic in topics:
            if meaning := _as_done_by(senses, topic, mention):
                mention.source, mention.sense, mention.subject_of = topic.source, topic.sense, topic.subject_of or topic
                mention.recipe, mention.settings, mention.doubtful = meaning.recipe, meaning.settings, False
                break


def _lacks_a_subject(mention: Mention) -> bool:
    clause = mention.clause
    if not mention.verb or mention.doer or clause.marked("background") or clause.link in ("with", "while", "over"):
        return False
    if mention.source == "engine":
        return not any(map(clause.marked, ("one", "other", "distant")))
    return not (mention.sense or clause.marked("is"))


def _as_done_by(senses: Senses, topic: Mention, mention: Mention) -> VerbSense | None:
    assert mention.verb
    if topic is mention or (topic.position > mention.position and not topic.clause.after_pause):
        return None
    if senses.is_in(topic.source, "gatherings") and topic.verb:  # "applause, a big roar" is no lion
        meanings = senses.for_source(topic.source, mention.verb) if senses.is_in(mention.source, "animals") else ()
        return next((meaning for meaning in meanings if not meaning.vague), None)
    own = senses.library.actions(topic.source).get(mention.recipe.action)
    if own and senses.is_kind_of(topic.source, mention.source):
        return VerbSense(own, mention.settings if own is mention.recipe else {}, 0)
    meanings = (m for m in senses.for_source(topic.source, mention.verb) if not m.vague and m.penalty < 1)
    best = min(meanings, key=lambda meaning: meaning.penalty, default=None)
    return best if best and (best.recipe.action == mention.recipe.action or topic.position < mention.position) else None


def _share_verb(senses: Senses, item: Mention, last: Mention) -> None:
    """In "a man and a woman laugh" the man laughs too."""
    if item.verb is None and last.verb:
        best = min(senses.for_source(item.source, last.verb), key=lambda sense: sense.penalty, default=None)
        if best:
            item.recipe, item.settings, item.verb, item.doubtful = best.recipe, best.settings, last.verb, False


def _share_source(senses: Senses, item: Mention, last: Mention) -> None:
    """In "the humming and rattling of an engine" the engine hums too."""
    if item.sense is None and item.doer is None and item.verb and last.noun and last.noun.governor in ("of", "toward"):
        best = min(senses.for_source(last.source, item.verb), key=lambda sense: sense.penalty, default=None)
        if best:
            item.source, item.sense, item.recipe, item.settings = last.source, last.sense, best.recipe, best.settings
            item.subject_of, item.doubtful = last, False
