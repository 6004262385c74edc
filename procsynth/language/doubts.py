"""A wrong sound is worse than none: which mentions are only guesses, and which guesses are too far to render."""

from . import syntax
from .genres import Genre
from .mention import Mention
from .senses import Senses


def worth_rendering(senses: Senses, mentions: list[Mention], genre: Genre) -> list[Mention]:
    return _Doubts(senses, mentions, genre).survivors()


def is_a_plain_noise(senses: Senses, mention: Mention) -> bool:
    """A thud, a hiss or a metal clank, which anything might make."""
    if mention.noun and not mention.noun.marked("unnamed") and "material" not in mention.noun.entry.traits:
        return senses.is_in(mention.source, "noises")
    return senses.is_in(mention.source, "things") or senses.is_in(mention.source, "noises")


class _Doubts:
    def __init__(self, senses: Senses, mentions: list[Mention], genre: Genre) -> None:
        self.senses, self.mentions = senses, mentions
        self.is_a_cue, self.is_a_title = genre == "cue", genre == "title"

    def survivors(self) -> list[Mention]:
        for mention in (mention for mention in self.mentions if not mention.by_convention):
            mention.doubtful |= self._is_a_further_object(mention) or self._is_in_a_proper_name(mention)
            mention.doubtful |= self._may_be_a_figure_of_speech(mention)
        near = [mention for mention in self.mentions if mention.by_convention or not self._is_too_far_a_guess(mention)]
        head = next((mention for mention in near if not mention.doubtful), None)
        if head and self.is_a_cue:
            for mention in near[near.index(head) + 1 :]:
                mention.doubtful |= self._only_colours(head, mention)
        return _sure(near)

    def _may_be_a_figure_of_speech(self, mention: Mention) -> bool:
        """In a cue, a word among unknown ones is seldom meant as a sound of its own: "achievement unlocked alert"."""
        if not self.is_a_cue or (mention.noun and mention.verb and not mention.substitute):
            return False
        if mention.verb and mention.verb.marked("name") and is_a_plain_noise(self.senses, mention):
            return False
        beside = (mention.first.before, mention.last.after)
        return any(term is not None and term.is_unknown for term in beside)

    def _is_a_further_object(self, mention: Mention) -> bool:
        """The leaves of "flames burn branches and leaves" do not rustle."""
        clause = mention.clause
        if mention.verb or clause.link != "and" or clause.after_pause or len(clause.terms) > 2 or mention.is_apart:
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
        is_the_head = not (term.after and term.after.text.istitle())
        if mention.recipe.ambience and is_the_head and not (mention.sense and mention.sense.nearest):
            return False
        return any(other.is_unknown or other.entry.place for other in syntax.capitalised_around(term))

    def _is_too_far_a_guess(self, mention: Mention) -> bool:
        """Among unknown words, "reversed" is no reason to hear a lorry."""
        verb = mention.verb
        if self._is_no_persons(mention):
            return True
        if verb and mention.doubtful and not (mention.sense or mention.doer or verb.marked("name", "speech")):
            if_alone = self.senses.is_in(mention.source, "things") or (mention.also and not mention.substitute)
            if not if_alone and (self.is_a_cue or mention.substitute or _is_among_odd_words(mention)):
                return True
        if self.is_a_cue:
            return self._is_too_far_for_a_cue(mention)
        return self.is_a_title and self._is_too_far_for_a_title(mention)

    def _is_vague(self, mention: Mention) -> bool:
        """Whether its verb says no more than that the source is at work."""
        verb = mention.verb
        return verb is not None and verb.marked("usual", "voicing") and not verb.marked("name")

    def _is_too_far_for_a_cue(self, mention: Mention) -> bool:
        """Designers speak in figures: a "digital curtain unveiling", a "chime cascade". A sound must be named."""
        verb, noun = mention.verb, mention.noun
        is_among_unknowns = _is_among_odd_words(mention)
        says_little = any(self.senses.is_in(mention.source, group) for group in ("things", "vague", "agents"))
        is_bare = noun is not None and (verb is None or (self._is_vague(mention) and not mention.substitute))
        if noun and is_bare and (says_little or noun.marked("ambiguous")):
            is_alone = len(self.mentions) == 1 and mention.clause.link is None
            return is_among_unknowns or not (is_alone or (mention.recipe.ambience and not noun.entry.place))
        if verb and verb.marked("name") and not (mention.substitute and mention.sense):
            return is_among_unknowns and verb.marked("ambiguous") and not (noun or mention.also)
        if noun is None:
            is_particular = not (mention.also or self.senses.is_in(mention.source, "things"))
            return (is_among_unknowns or is_particular) and not mention.sense
        if verb and is_among_unknowns and self._is_vague(mention):
            return noun.marked("ambiguous") or noun.position > verb.position or not verb.is_inflected
        if verb and not (mention.substitute or verb.marked("idle")):
            return False
        following = mention.last.after
        is_the_head = verb is None and not (following and (following.is_unknown or following.marked("name", "use")))
        return is_among_unknowns and (noun.marked("ambiguous") or not is_the_head)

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
        verb, is_odd = mention.verb, _is_among_odd_words(mention)
        is_inert = self.senses.is_in(mention.source, "things") or self.senses.is_in(mention.source, "agents")
        if self._is_in_a_proper_name(mention) and (verb or mention.clause.is_note or mention.last.after):
            return True
        if verb and not (mention.sense or mention.doer or verb.marked("speech")) and self._is_an_animals(mention):
            return True
        if verb is None:
            is_an_attribute = mention.last.after is not None and mention.last.after.is_odd
            is_a_surrounding = mention.recipe.ambience and not mention.clause.is_note
            return mention.doubtful and (is_inert or is_an_attribute or is_a_surrounding)
        if self._is_vague(mention) and mention.sense:
            return is_odd and (is_inert or not mention.noun)
        if mention.substitute and mention.sense:  # "telephone lifted" does not ring
            goes_on = any(self.senses.is_in(mention.source, group) for group in ("vehicles", "machines"))
            is_handled = is_odd or mention.doubtful or "ed" in verb.entry.verbs.values()
            is_an_attribute = (
                mention.recipe.ambience and mention.noun is not None and mention.noun.entry.place is not None
            )
            return is_an_attribute or (is_handled and not (goes_on or mention.recipe.ambience))  # "street fighting"
        if mention.sense or mention.doer or verb.marked("speech"):
            return False
        is_a_machines_run = verb.marked("running") and not (
            verb.is_inflected or any(t.marked("name") for t in mention.also)
        )
        return is_a_machines_run or (
            not verb.marked("name")
            and (mention.doubtful or not verb.is_inflected or is_odd or (is_inert and not mention.also))
        )

    def _is_an_animals(self, mention: Mention) -> bool:
        """The breathing of "Leopards, growling & breathing" is no person's."""
        topic, goes_on = self.mentions[0], mention.clause.link == "and" and not mention.clause.after_pause
        is_human = self.senses.is_in(mention.source, "agents")
        return is_human and goes_on and self.senses.is_in(topic.source, "animals") and not mention.is_apart

    def _only_colours(self, head: Mention, mention: Mention) -> bool:
        """Once a cue has named its sound, another needs plain words: "bolt sliding home" is no nail on a floor."""
        if mention.recipe is head.recipe or mention.is_apart or (mention.subject_of is head and head.sense):
            return False
        verb, noun = mention.verb, mention.noun
        if mention.substitute or (noun and noun.marked("ambiguous") and self.senses.is_in(mention.source, "things")):
            return True
        if noun and noun.governor in ("within", "toward") and not head.recipe.ambience:
            return True
        if verb and is_a_plain_noise(self.senses, mention):
            return not verb.marked("name")
        if noun and verb and not noun.marked("ambiguous"):
            return False
        if _is_among_odd_words(mention):
            return True
        # With no subject of its own, the slap of a gun is no person's.
        is_out_of_kind = self.senses.is_living(mention.source) and not self.senses.is_living(head.source)
        return is_out_of_kind and not (noun or head.recipe.ambience)


def _is_among_odd_words(mention: Mention) -> bool:
    return any(term.is_odd and not term.stands_alone for term in mention.clause.terms)


def _sure(mentions: list[Mention]) -> list[Mention]:
    """The best of the doubtful ones counts only where nothing else stands in front."""
    sure = [mention for mention in mentions if not mention.doubtful]
    doubtful = [mention for mention in mentions if mention.doubtful and not (sure and mention.clause.is_note)]
    if sure:
        in_front = [mention for mention in doubtful if mention.position < sure[0].position]
        behind = all(mention.is_apart or mention.clause.link == "with" for mention in sure)
        doubtful = in_front if behind else []
    if not doubtful:
        return sure
    best = max(doubtful, key=lambda m: (not m.clause.is_note, bool(m.verb and m.verb.marked("name")), bool(m.verb)))
    return [best, *sure]
