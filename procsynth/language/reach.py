"""Pipeline component: which words each time is about. The times then leave, and the rest reads as it would alone."""

import itertools
from dataclasses import dataclass, field, replace

from spacy.tokens import Doc

from .lexicon import Entry
from .terms import Term
from .times import Time

FULL_STOPS = frozenset(".!?")
_STOPS = FULL_STOPS | {";"}
_ADDS_NOTHING = ("filler", "is", "aspect", "pronoun", "repeat", "number", "times", "again")


@dataclass(eq=False)
class Stated:
    """A time, and the positions of the words that it is about."""

    term: Term
    time: Time
    reach: range
    phrase: range  # the part of them that it stands in
    leads: bool


@dataclass(eq=False)
class _Phrase:
    links: list[Term] = field(default_factory=list)  # before it
    words: list[Term] = field(default_factory=list)
    times: list[Term] = field(default_factory=list)

    def joined_by(self, *texts: str) -> bool:
        return any(link.text.lower() in texts for link in self.links)

    @property
    def in_order(self) -> bool:
        return any(link.entry.link in ("then", "before", "after") for link in self.links)

    @property
    def is_only_a_time(self) -> bool:
        return bool(self.times) and all(word.marked(*_ADDS_NOTHING) for word in self.words)


def take_out_times(doc: Doc) -> Doc:
    doc.user_data["times"] = []
    if not any(isinstance(quantity, Time) for quantity in doc.user_data["quantities"].values()):
        return doc
    phrases = _phrases(doc.user_data["terms"])
    _fill_in_sounds(phrases)
    phrases = _gathered(phrases)
    for index, phrase in enumerate(phrases):
        for term in phrase.times:
            assert isinstance(term.entry.quantity, Time)
            leads = bool(phrase.words) and term.position < phrase.words[0].position
            reach = _positions(
                _after(phrases, index, term.entry.quantity) if leads else _before(phrases, index, term.entry.quantity)
            )
            doc.user_data["times"].append(Stated(term, term.entry.quantity, reach, _positions([phrase]), leads))
    doc.user_data["terms"] = [term for phrase in phrases for term in (*phrase.links, *phrase.words)]
    return doc


def has_a_finite_verb(words: list[Term]) -> bool:
    """Whether they read as a sentence: "a dog barks" and "keys jangle" do, and "a barking dog" does not."""
    for before, word in itertools.pairwise(words):
        forms = set(word.entry.verbs.values())
        has_a_subject = bool(before.entry.nouns) or before.marked("pronoun", "unnamed") or before.text.endswith("ly")
        has_a_subject |= before.marked("name") and before.is_plural  # "footsteps come closer"
        agrees = "s" in forms or ("base" in forms and (before.is_plural or before.text.lower() == "they"))
        is_past = "ed" in forms and words[0].marked("one", "filler", "pronoun", "unnamed")
        acts = word.marked("change", "aspect", "soundless") and not word.text.endswith("ing")
        if word.marked("is") or (has_a_subject and (agrees or is_past or acts)):
            return True
    return False


def _positions(phrases: list[_Phrase]) -> range:
    positions = [word.position for phrase in phrases for word in phrase.words]
    return range(min(positions), max(positions) + 1) if positions else range(0)


def _phrases(terms: list[Term]) -> list[_Phrase]:
    phrases = [_Phrase()]
    for term in terms:
        phrase = phrases[-1]
        if term.entry.link:
            if phrase.words or phrase.times:
                phrases.append(_Phrase())
            phrases[-1].links.append(term)
        elif isinstance(term.entry.quantity, Time):
            if _opens_the_next(phrase, term, terms):
                phrases.append(_Phrase([_semicolon(term)]))
            phrases[-1].times.append(term)
        else:
            if _is_closed(phrase, term, terms):
                phrases.append(_Phrase([_semicolon(term)]))
            phrases[-1].words.append(term)
    return phrases


def _opens_the_next(phrase: _Phrase, time: Term, terms: list[Term]) -> bool:
    """As the second time does in "0:12 glass put down 0:15 door closes"."""
    led = bool(phrase.times and phrase.words) and phrase.times[0].position < phrase.words[0].position
    return led and any(term.can_sound for term in _rest_of_phrase(time, terms))


def _is_closed(phrase: _Phrase, word: Term, terms: list[Term]) -> bool:
    """As it is before the cat in "dog barking at 1-2 s cat meowing at 3-4 s"."""
    if not (phrase.times and phrase.words and phrase.times[-1].position > phrase.words[-1].position):
        return False
    rest = [word, *_rest_of_phrase(word, terms)]
    return any(term.entry.nouns for term in rest) and any(isinstance(term.entry.quantity, Time) for term in rest)


def _rest_of_phrase(term: Term, terms: list[Term]) -> list[Term]:
    return list(itertools.takewhile(lambda later: not later.entry.link, terms[terms.index(term) + 1 :]))


def _semicolon(beside: Term) -> Term:
    return Term(";", beside.position, Entry(link="and", markers={"pause"}))


def _fill_in_sounds(phrases: list[_Phrase]) -> None:
    """In "a dog barks twice at 1 s and three times at 4 s" the second phrase gets the sound's words too."""
    for index, (earlier, phrase) in enumerate(itertools.pairwise(phrases), 1):
        tells = [word for word in phrase.words if word.entry.traits or word.entry.number]
        is_bare = all(word in tells or word.marked(*_ADDS_NOTHING, "one") for word in phrase.words)
        is_bare &= not any(
            word.is_inflected or word.marked("name") or "material" in word.entry.traits for word in tells
        )
        if not (earlier.times and phrase.times and tells and is_bare) or any(w.marked("change") for w in tells):
            continue
        sound = [word for word in earlier.words if word.can_sound and not word.marked("change")]
        first = phrase.words[0].position
        for term in (term for later in phrases[index:] for term in (*later.links, *later.words, *later.times)):
            term.position += len(sound) * (term.position >= first)
        phrase.words[:0] = [replace(word, position=first + offset) for offset, word in enumerate(sound)]


def _gathered(phrases: list[_Phrase]) -> list[_Phrase]:
    """A time that stands by itself joins the phrase after it, or else is one more for the phrase before."""
    kept: list[_Phrase] = []
    for phrase, following in itertools.zip_longest(phrases, phrases[1:]):
        if not phrase.is_only_a_time:
            kept.append(phrase)
        elif following and (following.words or following.times) and _leads_on(phrase, following, kept):
            is_a_pause = [link.marked("pause") and not link.marked("opening") for link in following.links]
            following.links[:] = phrase.links + [
                link for link, p in zip(following.links, is_a_pause, strict=True) if not p
            ]
            following.times[:0] = phrase.times
            following.words[:0] = phrase.words
        elif kept:
            # In "rain, in the background, from 1 to 4 s" it is the rain's.
            about = (other for other in reversed(kept) if other.times or not _only_describes(other))
            next(about, kept[-1]).times += phrase.times
        else:
            kept.append(phrase)
    return kept


def _only_describes(phrase: _Phrase) -> bool:
    return all(
        word.marked(*_ADDS_NOTHING, "background") or (word.entry.traits and not word.entry.nouns)
        for word in phrase.words
    ) and not any(word.marked("change") for word in phrase.words)


def _leads_on(phrase: _Phrase, following: _Phrase, earlier: list[_Phrase]) -> bool:
    if not earlier:
        return True
    time = phrase.times[0]
    assert isinstance(time.entry.quantity, Time)
    if time.entry.quantity.is_a_repeat or any(word.marked("again", "pronoun") for word in phrase.words):
        return False
    if phrase.joined_by(*_STOPS):
        return not following.joined_by(*_STOPS) or phrase.joined_by(*FULL_STOPS)
    if time.entry.quantity.sense == "later" and (phrase.in_order or following.in_order):
        return True
    only_a_comma = all(link.text in ",:" for link in following.links)
    is_set_off = phrase.in_order or (phrase.joined_by(",") and (phrase.joined_by("and") or bool(earlier[-1].times)))
    return only_a_comma and is_set_off and not following.times and not _only_describes(following)


def _after(phrases: list[_Phrase], index: int, time: Time) -> list[_Phrase]:
    """A time that comes first holds to the end of its sentence, or until something happens next."""
    ends = (*_STOPS, "while") if time.sense == "share" else _STOPS
    later = itertools.takewhile(lambda p: not (p.times or p.in_order or p.joined_by(*ends)), phrases[index + 1 :])
    return [phrases[index], *later]


def _before(phrases: list[_Phrase], index: int, time: Time) -> list[_Phrase]:
    """A time that comes last holds for a whole list: "crying and sobbing at 3 s"."""
    listed = [phrases[index]]
    words = phrases[index].words
    has_an_article = bool(words) and words[0].marked("one")
    if any(word.marked("change") for word in words) or (has_an_article and time.sense == "share"):
        return listed
    for earlier in reversed(phrases[:index]):
        if earlier.times or not _is_listed_with(earlier, listed, is_a_span=any(end_s for _, end_s in time.spans_s)):
            break
        is_a_subject = bool(earlier.words) and earlier.words[0].marked("one") and listed[0].joined_by("and")
        if has_an_article and has_a_finite_verb(words) and not is_a_subject:
            break  # "footsteps and a dog barks at 3 s"
        listed.insert(0, earlier)
    return listed


def _is_listed_with(earlier: _Phrase, listed: list[_Phrase], *, is_a_span: bool) -> bool:
    phrase, words = listed[0], listed[0].words
    has_no_subject = bool(words) and words[0].is_inflected and not words[0].entry.nouns
    if has_a_finite_verb(earlier.words) and not (has_no_subject and is_a_span):  # "barks and growls from 1 to 3 s"
        return False
    if phrase.joined_by("with"):  # "an engine with a low hum runs"
        return bool(words) and "s" in words[-1].entry.verbs.values() and not has_a_finite_verb(words)
    names_a_thing = any(word.entry.nouns and not word.entry.traits for other in listed for word in other.words)
    if names_a_thing and phrase.joined_by(",") and not any(other.joined_by("and", "or", "&") for other in listed):
        return False  # "wind, thunder at 2 s"
    return all(link.entry.link == "and" for link in phrase.links) and not phrase.joined_by(";")
