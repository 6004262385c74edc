"""Pipeline component: a layer needs evidence.

After a sound is named, a phrase is more likely to say it again, or to name a part of it, than to add another.
"""

from spacy.tokens import Doc

from ..library.rhythms import Continuous
from ..scene import Reading
from .genres import Genre, genre_of
from .mention import Mention
from .senses import Senses
from .terms import Term

_AFTERMATH_S = 0.35  # what a blast throws up takes this long to start coming down
_AGAIN = "says the same sound again"


class Weigher:
    def __init__(self, senses: Senses) -> None:
        self.senses = senses

    def __call__(self, doc: Doc) -> Doc:
        mentions: list[Mention] = doc.user_data["mentions"]
        asked = [mention for mention in mentions if not mention.clause.negated]
        weighing = _Weighing(self.senses, asked, genre_of(doc.user_data["terms"], doc.user_data["clauses"], asked))
        doc.user_data["mentions"] = [*weighing.layers(), *(m for m in mentions if m.clause.negated)]
        doc.user_data["notes"] += weighing.notes
        return doc


class _Weighing:
    def __init__(self, senses: Senses, mentions: list[Mention], genre: Genre) -> None:
        self.senses, self.mentions = senses, mentions
        self.is_a_cue, self.is_a_title = genre == "cue", genre == "title"
        self.notes: list[Reading] = []

    def layers(self) -> list[Mention]:
        for mention in self.mentions:
            mention.doubtful |= self._is_a_further_object(mention)
            mention.doubtful |= self._may_be_a_figure_of_speech(mention) or self._is_in_a_proper_name(mention)
        head = next((mention for mention in self.mentions if not mention.doubtful), None)
        for mention in self.mentions[self.mentions.index(head) + 1 :] if head and self.is_a_cue else ():
            mention.doubtful |= self._only_colours(head, mention)
        sure = _sure([mention for mention in self.mentions if not self._is_too_far_a_guess(mention)])
        kept: list[Mention] = []
        for index, mention in enumerate(sure):
            if reason := self._reason_against(mention, kept, sure[index + 1 :]):
                self.notes.append(Reading(mention.words, reason))
            else:
                mention.lag_s = self._lag_s(kept[-1], mention) if kept else None
                kept.append(mention)
        in_use = [term for mention in sure for term in mention.terms]
        for mention in (mention for mention in self.mentions if mention not in sure):
            again = any(mention.recipe is other.recipe for other in kept)
            self.notes += [Reading(mention.words, _AGAIN)] * again
            for term in mention.terms:
                term.used = again or term in in_use  # free to describe another sound, or else to be reported
        return kept

    def _may_be_a_figure_of_speech(self, mention: Mention) -> bool:
        """In a cue, a word among unknown ones is seldom meant as a sound of its own: "achievement unlocked alert"."""
        if not self.is_a_cue or (mention.noun and mention.verb and not mention.substitute):
            return False
        if mention.verb and mention.verb.marked("name") and self._is_a_plain_noise(mention):
            return False
        first, last = min(mention.terms, key=_position), max(mention.terms, key=_position)
        return any(term is not None and (term.is_unknown or term.aside) for term in (first.before, last.after))

    def _is_a_further_object(self, mention: Mention) -> bool:
        """The leaves of "flames burn branches and leaves" do not rustle."""
        clause = mention.clause
        if mention.verb or clause.link != "and" or clause.after_pause or len(clause.terms) > 2 or _is_apart(mention):
            return False
        earlier = [other for other in self.mentions if other.position < mention.position]
        if not (earlier and earlier[-1].verb and earlier[-1].noun):
            return False
        last = earlier[-1].clause.terms[-1]
        return bool(last.entry.nouns) and last.position > earlier[-1].verb.position and last is not earlier[-1].noun

    def _is_in_a_proper_name(self, mention: Mention) -> bool:
        """A "Westland Whirlwind" is no storm, and nobody whispers in the "Whispering Gallery"."""
        term, *others = mention.terms
        if others or not term.text.istitle() or " " in term.text or self.senses.is_in(mention.source, "vehicles"):
            return False
        if mention.recipe.ambience and not (mention.sense and mention.sense.nearest):
            return False
        beside = (other for other in (term.before, term.after) if other and other.text.istitle())
        return any(other.is_unknown or other.entry.place for other in beside)

    def _is_too_far_a_guess(self, mention: Mention) -> bool:
        """Among unknown words, "reversed" is no reason to hear a lorry."""
        verb = mention.verb
        if self._is_no_persons(mention):
            return True
        if verb and mention.doubtful and not (mention.sense or mention.doer or verb.marked("name", "speech")):
            if_alone = self.senses.is_in(mention.source, "things") or mention.also
            if not if_alone and (self.is_a_cue or any(term.is_unknown for term in mention.clause.terms)):
                return True
        return self.is_a_title and self._is_too_far_for_a_title(mention)

    def _is_no_persons(self, mention: Mention) -> bool:
        """A lamb that "bleats while walking" has no shoes."""
        verb, index = mention.verb, self.mentions.index(mention)
        if not (verb and index and verb.is_inflected) or mention.sense or mention.doer or verb.is_plural:
            return False
        is_human = self.senses.is_in(mention.source, "agents") and (
            verb.marked("speech") or "ground" in mention.recipe.parameters
        )
        goes_on = verb.before is None and not (mention.clause.after_pause or mention.clause.names_next)
        subject = self.mentions[index - 1]
        is_an_animals = subject.noun is not None and self.senses.is_in(subject.source, "animals")
        return is_human and goes_on and is_an_animals and mention.clause.link == "while"

    def _is_too_far_for_a_title(self, mention: Mention) -> bool:
        """A title is about things that are seldom known here, so its odd words are seldom about known ones."""
        verb = mention.verb
        if verb is None:
            return mention.doubtful and not mention.clause.is_note and mention.recipe.ambience
        if mention.substitute and mention.sense:  # "telephone lifted" does not ring
            return "ed" in verb.entry.verbs.values() and not self.senses.is_in(mention.source, "vehicles")
        if mention.sense or mention.doer or verb.marked("speech"):
            return False
        is_a_machines_run = verb.marked("running") and not verb.is_inflected and not mention.also
        return is_a_machines_run or (not verb.marked("name") and (mention.doubtful or not verb.is_inflected))

    def _only_colours(self, head: Mention, mention: Mention) -> bool:
        """Once a cue has named its sound, another needs plain words: "bolt sliding home" is no nail on a floor."""
        if mention.recipe is head.recipe or _is_apart(mention) or (mention.subject_of is head and head.sense):
            return False
        verb, noun = mention.verb, mention.noun
        if mention.substitute or (noun and noun.marked("ambiguous") and self.senses.is_in(mention.source, "things")):
            return True
        if noun and noun.governor in ("within", "toward") and not head.recipe.ambience:
            return True
        if verb and self._is_a_plain_noise(mention):
            return not verb.marked("name")
        if noun and verb and not noun.marked("ambiguous"):
            return False
        if any(term.is_unknown and not term.stands_alone for term in mention.clause.terms):
            return True
        # With no subject of its own, the slap of a gun is no person's.
        is_out_of_kind = self.senses.is_living(mention.source) and not self.senses.is_living(head.source)
        return is_out_of_kind and not (noun or head.recipe.ambience)

    def _reason_against(self, mention: Mention, kept: list[Mention], later: list[Mention]) -> str | None:
        if later and not mention.verb and mention.clause.is_heading and _has_its_own_source(later[0]):
            return "a heading, which adds no sound"
        if (
            not mention.verb
            and not _is_apart(mention)
            and any(self._is_about(mention, other) for other in (*kept, *later))
        ):
            return "the thing whose sound follows"
        if any(self._says_whose_steps(mention, other) for other in later):
            return _AGAIN
        if later and _only_describes(mention, later[0]):
            return f"says what kind of {later[0].words!r} it is"
        if not kept:
            return None
        if mention.clause.is_alternative and kept[-1].clause is not mention.clause:
            return f"left out, as {kept[-1].words!r} is the first choice"
        again = self._restates(kept[-1], mention) or any(self._is_named_by(earlier, mention) for earlier in kept)
        return _AGAIN if again else None

    def _is_about(self, topic: Mention, later: Mention) -> bool:
        """The train of "Electric train, doors close" does not pass as well."""
        if not (later.verb and topic.noun) or topic.subject_of or later.clause.marked("other") or _is_apart(later):
            return False
        if topic.clause.marked("one") or any("motion" in term.entry.traits for term in topic.clause.terms):
            return later.subject_of is topic and self.senses.is_in(topic.source, "handled")
        if later.subject_of is topic or (later.source == topic.source and not later.clause.marked("one")):
            return not topic.recipe.ambience or later.recipe is topic.recipe
        opens_a_title = topic is self.mentions[0] and later.clause.after_pause
        is_its_own = any(self.senses.is_in(later.source, group) for group in ("fittings", "blasts"))
        return opens_a_title and is_its_own and not (topic.recipe.ambience or self.senses.is_living(topic.source))

    def _says_whose_steps(self, steps: Mention, later: Mention) -> bool:
        """In "footsteps, two men running" the men make them."""
        if steps.sense or steps.verb is None or "footstep" not in steps.verb.entry.verbs or _is_apart(later):
            return False
        is_a_gait = "ground" in later.recipe.parameters and self.senses.is_living(later.source)
        return is_a_gait and later.clause.after_pause and later.clause.step == steps.clause.step

    def _is_named_by(self, earlier: Mention, mention: Mention) -> bool:
        """The card of "card dealt, one card", and the engine of "a van starts, petrol engine"."""
        if mention.clause.marked("other") or _is_apart(mention) or mention.clause.step != earlier.clause.step:
            return False
        if mention.noun and mention.noun.marked("ambiguous") and self.senses.belongs_to(mention.noun, earlier.source):
            return True  # a gun's magazine is no book
        if mention.verb:
            is_unnamed = mention.sense is None or self.senses.is_in(mention.source, "things")
            return self.is_a_cue and is_unnamed and mention.recipe.action == earlier.recipe.action
        named = mention.noun.entry.context if mention.noun and not mention.clause.marked("one") else set()
        is_its_water = mention.source == "water" and self.senses.is_in(earlier.source, "waters")
        goes_on = mention.clause.link == "with" or mention.clause.after_pause
        if (
            goes_on
            and mention.noun
            and mention.noun.marked("of trains")
            and self.senses.is_in(earlier.source, "trains")
        ):
            return not mention.recipe.ambience
        if is_its_water or (goes_on and not named.isdisjoint(earlier.recipe.context) and not mention.recipe.ambience):
            return mention.clause.link in ("with", "and") and earlier.source != "rain"  # "fills it with water"
        wider = mention.noun and mention.noun.marked("kind", "part") and not self.senses.is_in(earlier.source, "agents")
        related = self.senses.is_kind_of(earlier.source, mention.source) or self.senses.is_in(
            earlier.source, "vehicles"
        )
        return mention.clause.after_pause and (mention.source == earlier.source or bool(wider and related))

    def _restates(self, last: Mention, mention: Mention) -> bool:
        """The impact of "punch impact", and the roar of "explosion, deep roar", which is no lion."""
        verb = mention.verb
        if verb is None or not verb.marked("restating"):
            return False
        if self.is_a_cue and not mention.noun and verb.before and verb.before.marked("multiple"):
            return True  # "... Single shot."
        if not self._is_beside(last, mention):
            return False
        if mention.sense and not self.senses.is_general(mention.source):
            return False
        if self.senses.is_living(mention.source):
            return not (self.senses.is_living(last.source) or mention.sense) and not verb.is_plural
        is_a_noun = not (verb.is_inflected or mention.clause.has_a_verb)
        same_subject = mention.clause is last.clause and not mention.noun  # "footsteps hitting the pavement"
        return is_a_noun or same_subject or (self.is_a_cue and not isinstance(last.recipe.rhythm, Continuous))

    def _lag_s(self, leader: Mention, mention: Mention) -> float | None:
        """A plain noise that is named beside an event is a part of it: "a punch with a crack"."""
        if leader.lag_s is None and isinstance(leader.recipe.rhythm, Continuous):
            return None
        if any(term.marked("aftermath") for term in mention.terms):
            return _AFTERMATH_S
        verb = mention.verb
        if verb is None or not self._is_a_plain_noise(mention) or mention.clause.step != leader.clause.step:
            return None
        is_a_noun = not (verb.is_inflected or mention.clause.has_a_verb)
        listed_on = leader.lag_s is not None and mention.clause.link == "and"
        return 0.0 if (is_a_noun or self.is_a_cue) and (listed_on or self._is_beside(leader, mention)) else None

    def _is_a_plain_noise(self, mention: Mention) -> bool:
        """A thud, a hiss or a metal clank, which anything might make."""
        if mention.noun and not mention.noun.marked("unnamed") and "material" not in mention.noun.entry.traits:
            return self.senses.is_in(mention.source, "noises")
        return self.senses.is_in(mention.source, "things") or self.senses.is_in(mention.source, "noises")

    def _is_beside(self, earlier: Mention, mention: Mention) -> bool:
        """In the same phrase, or in one that a comma or "with" adds to it. A cue is all about one event."""
        clause = mention.clause
        joined = clause is earlier.clause or clause.link == "with" or (clause.after_pause and clause.link == "and")
        return (joined or self.is_a_cue) and clause.step == earlier.clause.step and not _is_apart(mention)


def _only_describes(mention: Mention, following: Mention) -> bool:
    """The head decides: a "jump whoosh" is a whoosh, and a "rumbling snore" a snore."""
    head = following.verb
    last = max(mention.terms, key=_position)
    if following.noun and last.after is following.noun and (mention.substitute or not mention.sense):
        return not last.is_plural and (mention.substitute or last.text.istitle())  # "Water Pumping Engine"
    if mention.clause is not following.clause or (mention.noun and mention.verb) or following.noun or head is None:
        return False
    if head.is_inflected or head.marked("restating") or not head.marked("name") or head.governor:
        return False
    before = head.before
    while before and before.is_unknown:
        before = before.before
    return before is (mention.verb or mention.noun) and not (before and before.is_plural)


def _position(term: Term) -> int:
    return term.position


def _has_its_own_source(mention: Mention) -> bool:
    return mention.subject_of is None and mention.clause.link != "with" and not _is_apart(mention)


def _is_apart(mention: Mention) -> bool:
    return mention.clause.marked("background") or mention.clause.marked("distant") or mention.clause.link == "over"


def _sure(mentions: list[Mention]) -> list[Mention]:
    """The best of the doubtful ones counts only where nothing else stands in front."""
    sure = [mention for mention in mentions if not mention.doubtful]
    doubtful = [mention for mention in mentions if mention.doubtful and not (sure and mention.clause.is_note)]
    if sure:
        in_front = [mention for mention in doubtful if mention.position < sure[0].position]
        behind = all(_is_apart(mention) or mention.clause.link == "with" for mention in sure)
        doubtful = in_front if behind else []
    if not doubtful:
        return sure
    best = max(doubtful, key=lambda m: (not m.clause.is_note, bool(m.verb and m.verb.marked("name")), bool(m.verb)))
    return [best, *sure]
