"""Pipeline component: a layer needs evidence.

After a sound is named, a phrase is more likely to say it again, or to name a part of it, than to add another.
"""

from spacy.tokens import Doc

from ..library.rhythms import Continuous
from ..scene import Reading
from .conventions import is_a_label
from .doubts import is_a_plain_noise, worth_rendering
from .genres import Genre, genre_of
from .mention import Mention
from .senses import Senses

_AFTERMATH_S = 0.35  # what a blast throws up takes this long to start coming down
_AGAIN = "says the same sound again"


class Weigher:
    def __init__(self, senses: Senses) -> None:
        self.senses = senses

    def __call__(self, doc: Doc) -> Doc:
        mentions: list[Mention] = doc.user_data["mentions"]
        terms, clauses, conventions = doc.user_data["terms"], doc.user_data["clauses"], self.senses.conventions
        asked = [mention for mention in mentions if not mention.clause.negated]
        genre = genre_of(terms, clauses, asked)
        is_an_asset = genre == "cue" or is_a_label(terms)
        if mentions and (doc.user_data["times"] or doc.user_data["is_a_story"]):  # they are those of one passage
            steps = {mention.clause.step for mention in mentions}
            clauses = [clause for clause in clauses if clause.step in steps]
            terms = [term for term in terms if term.aside or any(term in clause.terms for clause in clauses)]
        asked = conventions.amended(asked, terms, clauses) if is_an_asset else conventions.without_strays(asked, genre)
        weighing = _Weighing(self.senses, asked, genre, is_an_asset)
        layers = weighing.layers()
        if (
            is_an_asset
            and not doc.user_data["is_a_story"]
            and all(conventions.is_only_a_signal(layer) for layer in layers)
        ):
            layers = conventions.last_resort(terms, clauses, instead_of=layers) or layers
        doc.user_data["mentions"] = [*layers, *(m for m in mentions if m.clause.negated)]
        doc.user_data["notes"] += weighing.notes
        return doc


class _Weighing:
    def __init__(self, senses: Senses, mentions: list[Mention], genre: Genre, is_an_asset: bool) -> None:
        self.senses, self.mentions, self.is_an_asset = senses, mentions, is_an_asset
        self.genre, self.is_a_cue = genre, genre == "cue"
        self.notes: list[Reading] = []

    def layers(self) -> list[Mention]:
        sure = worth_rendering(self.senses, self.mentions, self.genre)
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

    def _reason_against(self, mention: Mention, kept: list[Mention], later: list[Mention]) -> str | None:
        if later and not mention.verb and mention.clause.is_heading and _has_its_own_source(later[0]):
            return "a heading, which adds no sound"
        if (
            not mention.verb
            and not mention.is_apart
            and any(self._is_about(mention, other) for other in (*kept, *later))
        ):
            return "the thing whose sound follows"
        if any(self._says_whose_steps(mention, other) for other in later):
            return _AGAIN
        if later and _only_describes(mention, later[0]) and not self._outweighs(mention, later[0]):
            return f"says what kind of {later[0].words!r} it is"
        if not kept:
            return None
        if mention.clause.is_alternative and kept[-1].clause is not mention.clause:
            return f"left out, as {kept[-1].words!r} is the first choice"
        if self._describes_an_asset(kept[-1], mention):
            return f"describes the {kept[-1].words!r}"
        again = self._restates(kept[-1], mention) or any(self._is_named_by(earlier, mention) for earlier in kept)
        return _AGAIN if again else None

    def _describes_an_asset(self, earlier: Mention, mention: Mention) -> bool:
        """A designed sound has its own parts: the sizzle of "plasma bolt hit, sizzling" is no pan."""
        conventions, is_in_its_phrase = self.senses.conventions, mention.clause is earlier.clause
        if not self.is_an_asset or mention.is_apart or mention.clause.step != earlier.clause.step:
            return False
        if is_in_its_phrase and earlier.verb and conventions.is_only_a_signal(mention):
            return True
        if not (earlier.by_convention or conventions.is_invented(earlier.recipe)):
            return False
        if mention.recipe is earlier.recipe:
            return not mention.clause.marked("other")
        if earlier.by_convention and not mention.verb:  # the axe of "pickup axe"
            return is_in_its_phrase or not mention.recipe.ambience
        goes_on = mention.subject_of or (mention.clause.link == "while" and mention.clause.marked("one"))
        return mention.noun is None and not (goes_on and mention.clause.has_a_verb)

    def _outweighs(self, mention: Mention, head: Mention) -> bool:
        """A "coin pickup ping" is a pickup, though a "low health heartbeat" is a heartbeat."""
        says_little = self.senses.conventions.is_a_signal(head.first) or is_a_plain_noise(self.senses, head)
        return says_little and self._describes_an_asset(mention, head)

    def _is_about(self, topic: Mention, later: Mention) -> bool:
        """The train of "Electric train, doors close" does not pass as well."""
        if not (later.verb and topic.noun) or topic.subject_of or later.clause.marked("other") or later.is_apart:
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
        if steps.sense or steps.verb is None or "footstep" not in steps.verb.entry.verbs or later.is_apart:
            return False
        is_a_gait = "ground" in later.recipe.parameters and self.senses.is_living(later.source)
        return is_a_gait and later.clause.after_pause and later.clause.step == steps.clause.step

    def _is_named_by(self, earlier: Mention, mention: Mention) -> bool:
        """The card of "card dealt, one card", and the engine of "a van starts, petrol engine"."""
        if mention.clause.marked("other") or mention.is_apart or mention.clause.step != earlier.clause.step:
            return False
        if mention.noun and mention.noun.marked("ambiguous") and self.senses.belongs_to(mention.noun, earlier.source):
            return True  # a gun's magazine is no book
        if mention.verb and not mention.sense and self._is_beside(earlier, mention):
            its_own = not earlier.recipe.verbs.keys().isdisjoint(mention.verb.entry.verbs)
            if its_own and earlier.sense and not is_a_plain_noise(self.senses, mention):
                return True  # the crackle of an electric arc is no fire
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
        if verb is None or not is_a_plain_noise(self.senses, mention) or mention.clause.step != leader.clause.step:
            return None
        is_a_noun = not (verb.is_inflected or mention.clause.has_a_verb)
        listed_on = leader.lag_s is not None and mention.clause.link == "and"
        return 0.0 if (is_a_noun or self.is_a_cue) and (listed_on or self._is_beside(leader, mention)) else None

    def _is_beside(self, earlier: Mention, mention: Mention) -> bool:
        """In the same phrase, or in one that a comma or "with" adds to it. A cue is all about one event."""
        clause = mention.clause
        joined = clause is earlier.clause or clause.link == "with" or (clause.after_pause and clause.link == "and")
        return (joined or self.is_a_cue) and clause.step == earlier.clause.step and not mention.is_apart


def _only_describes(mention: Mention, following: Mention) -> bool:
    """The head decides: a "jump whoosh" is a whoosh, and a "rumbling snore" a snore."""
    head = following.verb
    last = mention.last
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


def _has_its_own_source(mention: Mention) -> bool:
    return mention.subject_of is None and mention.clause.link != "with" and not mention.is_apart
