"""Pipeline component: which source does what, clause by clause."""

from dataclasses import replace

from spacy.tokens import Doc

from ..errors import ProcsynthError
from ..library.rhythms import Continuous
from ..limits import MOST_LAYERS
from .coordination import give_parts_to_wholes, give_verbs_to_topics, share_across_lists
from .mention import Mention
from .references import Antecedents, completes_topic, later_topic, prefer_actions
from .search import Search
from .senses import Senses

_SUBJECTS_IN_MIND = 3


class Binder:
    def __init__(self, senses: Senses) -> None:
        self.senses = senses

    def __call__(self, doc: Doc) -> Doc:
        mentions: list[Mention] = []
        prefer_actions(self.senses, doc.user_data["terms"])
        antecedents, topic = Antecedents(self.senses), later_topic(self.senses, doc.user_data["clauses"])
        for clause in doc.user_data["clauses"]:
            earlier = [m for m in mentions[-_SUBJECTS_IN_MIND:] if not (m.clause.negated or m.clause.is_note)]
            antecedents.lend_senses(clause)
            found = Search(self.senses, clause, earlier or ([topic] if topic else [])).run()
            antecedents.note(clause, found, mentions)
            for mention in found:
                mention.doubtful |= clause.is_note
                if not (earlier and completes_topic(self.senses, earlier[-1], mention)):
                    mentions.append(mention)
            if len(mentions) > MOST_LAYERS:
                raise ProcsynthError(f"the prompt names more than {MOST_LAYERS} sounds")
        share_across_lists(self.senses, mentions)
        give_parts_to_wholes(self.senses, mentions)
        give_verbs_to_topics(self.senses, mentions)
        for mention in mentions:
            self._set_going(mention)
        if any(term.marked("loop") for term in doc.user_data["terms"]):
            for mention in mentions:
                self._keep_going(mention)
        if any(term.marked("interior") for term in doc.user_data["terms"]):
            for mention in mentions:
                self._hear_from_inside(mention)
        doc.user_data["mentions"] = mentions
        return doc

    def _set_going(self, mention: Mention) -> None:
        """A car that "rumbles past" does not stand idling."""
        passing = self.senses.library.actions(mention.source).get("pass")
        following = mention.verb.after if mention.verb else None
        if passing and following and mention.recipe.action == "idle" and following.entry.traits.get("motion") == "pass":
            mention.recipe, mention.settings = passing, {}

    def _keep_going(self, mention: Mention) -> None:
        """A "portal loop" is its hum, and not its opening over and over."""
        if mention.verb is None and self.senses.conventions.is_invented(mention.recipe):
            actions = self.senses.library.actions(mention.source).values()
            steady = (one for one in (mention.recipe, *actions) if isinstance(one.rhythm, Continuous))
            mention.recipe = next(steady, mention.recipe)

    def _hear_from_inside(self, mention: Mention) -> None:
        """A train does not pass those who ride in it."""
        ride = self.senses.ride_in(mention.source)
        if ride and mention.recipe is self.senses.library.usual(mention.source):
            mention.source, mention.recipe, mention.settings = ride.source, ride, {}
            mention.sense = mention.sense and replace(mention.sense, plural=False)
