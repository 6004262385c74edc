"""Pipeline component: words that say what a sound is for or what it is like, and so are no sound themselves."""

from collections.abc import Iterator
from dataclasses import replace

from spacy.tokens import Doc

from ..scene import Reading
from .terms import Term

_OPENERS = ("for", "purpose", "use", "style", "in style", "like", "medium", "folder")


def find_asides(doc: Doc) -> Doc:
    """A purpose leaves the prompt. A style or a likeness stays, able to describe but not to sound."""
    terms: list[Term] = doc.user_data["terms"]
    notes: list[Reading] = []
    if any(term.marked(*_OPENERS) or _is_when(term) for term in terms):
        for span in _likenesses(terms):
            notes.append(Reading(_words(span), "what it is like, which adds no sound"))
            for term in span:
                term.used |= term.marked("style")
                _silence(term)
        for span in _purposes(terms):
            notes.append(Reading(_words(span), "what it is for, which adds no sound"))
            for term in span:
                term.used = term.aside = True
    doc.user_data["notes"] = notes
    return doc


def _purposes(terms: list[Term]) -> Iterator[list[Term]]:
    if _opens_with_a_folder(terms):
        yield terms[:1]
    if preamble := _preamble(terms):
        yield preamble
    for phrase in _phrases(terms):
        if (_is_a_use(phrase) or _is_a_trigger(terms, phrase)) and _sounds_outside(terms, phrase):
            yield [term for term in phrase if not term.entry.quantity and not term.marked("delivery")]
    for index, term in enumerate(terms):
        span = _running_on(terms, index) if term.marked("for", "purpose") and not term.aside else []
        is_set_off = index > 0 and terms[index - 1].marked("pause")
        if (
            len(span) > 1
            and (is_set_off or _sounds_outside(terms, span))
            and (term.marked("purpose") or _names_a_use(terms, span))
        ):
            yield [word for word in span if not word.marked("delivery")]
    for term, following in zip(terms, [*terms[1:], None], strict=True):
        has_a_verb = following is not None and (following.marked("is") or "s" in following.entry.verbs.values())
        acts = term.marked("agent") or (term.entry.nouns and has_a_verb)
        if term.marked("use") and not (term.aside or acts) and _sounds_outside(terms, [term]):
            yield [term]


def _opens_with_a_folder(terms: list[Term]) -> bool:
    """The "weapon" of "weapon fire sling" only says where it is filed, but not that of "weapon reload"."""
    folder, *rest = terms
    is_a_key = not any(term.entry.link or term.marked("one", "filler", "is", "within", "toward") for term in rest)
    names_its_own = any(term.entry.nouns and not term.entry.traits for term in rest[1:]) or not folder.entry.nouns
    return folder.marked("folder") and is_a_key and names_its_own and _sounds_outside(terms, [folder])


def _preamble(terms: list[Term]) -> list[Term]:
    """Of "sound played when the door opens" only the door is left."""
    end = next((index + 1 for index, term in enumerate(terms) if term.text.lower().endswith("when")), 0)
    words = [term for term in terms[:end] if not (term.entry.traits or term.entry.quantity)]
    says_nothing = not any(_is_a_sound(term) or term.is_unknown or term.entry.place for term in words)
    is_a_bare_when = end == 1 and _is_when(terms[0])
    return words if says_nothing and not is_a_bare_when else []


def _is_a_trigger(terms: list[Term], phrase: list[Term]) -> bool:
    """The "when" of "Select: light click when choosing cards" says what sets the sound off."""
    earlier = terms[: terms.index(phrase[0])]
    is_labelled = any(term.text == ":" for term in earlier)
    return _is_when(phrase[0]) and is_labelled and not any(term.marked("is", "agent") for term in earlier[-2:])


def _is_when(term: Term) -> bool:
    return term.text.lower() == "when"


def _is_a_use(phrase: list[Term]) -> bool:
    """As "mobile puzzle game" and "when the player dies" are, but not "game over" or "player jumps"."""
    if _is_when(phrase[0]):
        return any(term.marked("use") for term in phrase)
    return phrase[-1].marked("use") and not any(term.marked("name", "for", "purpose", "not") for term in phrase)


def _names_a_use(terms: list[Term], span: list[Term]) -> bool:
    """The "for" of a cue does, but not that of "waits for a train" or "for a few moments"."""
    earlier = terms[: terms.index(span[0])]
    if not earlier or earlier[-1].marked("pause") or any(term.marked("use") for term in span):
        return True
    in_a_sentence = any(term.marked("is") or term.is_inflected for term in earlier)
    return not (in_a_sentence or any(term.marked("times", "moment") for term in span))


def _likenesses(terms: list[Term]) -> Iterator[list[Term]]:
    for index, term in enumerate(terms):
        if term.marked("style") and index:
            phrase = _leading_up(terms, index)
            whole = _sounds_outside(terms, phrase) and not term.text.startswith("-")
            yield phrase if whole else phrase[-2:]
        elif term.marked("in style") or (term.marked("like") and _follows_a_sound(terms, index)):
            term.used = True
            yield _running_on(terms, index)
        elif term.marked("medium") and not _is_playing(terms, index):
            is_a_style = any(later.marked("style") for later in terms[index + 1 : index + 2])
            yield from [] if is_a_style else [[term]]


def _follows_a_sound(terms: list[Term], index: int) -> bool:
    """In "what sounds like rain" the likeness is all there is."""
    before = _leading_up(terms, index)[:-1]
    after_a_pause = index > len(before) and terms[index - len(before) - 1].marked("pause")
    if after_a_pause and not any(term.can_sound for term in before):
        return _sounds_outside(terms[:index], [])
    return any(_is_a_sound(term) and not term.marked("unnamed") for term in before)


def _is_playing(terms: list[Term], index: int) -> bool:
    """As in "on a video" and "a cartoon plays", but not "cartoon boing"."""
    governed = any(term.marked("within", "toward") for term in terms[max(index - 2, 0) : index])
    following = terms[index + 1 : index + 2]
    acts = any(term.marked("is", "background") or (term.is_inflected and term.marked("usual")) for term in following)
    return governed or acts or not _sounds_outside(terms, [terms[index]])


def _phrases(terms: list[Term]) -> Iterator[list[Term]]:
    phrase: list[Term] = []
    for term in terms:
        if phrase and (term.marked("pause") or _is_when(term)):
            yield phrase
            phrase = []
        phrase += [] if term.marked("pause") else [term]
    if phrase:
        yield phrase


def _running_on(terms: list[Term], start: int) -> list[Term]:
    """Up to the next link, unless that is the "when" of "for when it rains" or the "or" of a list."""
    span = [terms[start]]
    for term in terms[start + 1 :]:
        if term.entry.quantity or (term.entry.link and len(span) > 1 and not term.marked("or")) or term.marked("pause"):
            break
        span.append(term)
    return span


def _leading_up(terms: list[Term], end: int) -> list[Term]:
    start = end
    while start and not terms[start - 1].entry.link:
        start -= 1
    return terms[start : end + 1]


def _is_a_sound(term: Term) -> bool:
    return term.can_sound and not (term.aside or term.marked("idle", "filler", "aspect"))


def _sounds_outside(terms: list[Term], span: list[Term]) -> bool:
    return any(_is_a_sound(term) and term not in span for term in terms)


def _silence(term: Term) -> None:
    traits = {name: value for name, value in term.entry.traits.items() if name not in ("loudspeaker", "motion")}
    markers = term.entry.markers - {"name", "agent", "music"}
    term.entry = replace(term.entry, nouns=[], verbs={}, traits=traits, markers=markers, place=None, number=None)


def _words(span: list[Term]) -> str:
    return " ".join(term.text for term in span).replace(" - ", "-")
