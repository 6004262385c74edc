"""Pipeline component: mentions and the words around them into a scene."""

from dataclasses import replace

from spacy.tokens import Doc

from ..data import grammar
from ..scene import Layer, Reading, Scene
from . import syntax
from .clauses import Clause
from .counting import count, count_one, measure
from .delivery import Delivery
from .describing import Draft
from .leftovers import ONLY_A_NAME, STRUCTURE, account_for_leftovers
from .lexicon import Lexicon
from .mention import Mention
from .placing import put_in_or_out, share_place
from .senses import Senses
from .terms import Term
from .timeline import Timeline

_SAYS_NOTHING = {"date": "a date", "label": ONLY_A_NAME}


class Assembler:
    def __init__(self, senses: Senses) -> None:
        self.senses = senses

    def __call__(self, doc: Doc) -> Doc:
        doc.user_data["scene"] = _Assembly(self.senses, doc).scene()
        return doc


class _Assembly:
    def __init__(self, senses: Senses, doc: Doc) -> None:
        self.senses, self.lexicon = senses, senses.lexicon
        self.terms: list[Term] = doc.user_data["terms"]
        self.clauses: list[Clause] = doc.user_data["clauses"]
        self.drafts = [self._draft(mention) for mention in doc.user_data["mentions"]]
        self.notes: list[Reading] = doc.user_data["notes"]
        self.warnings: list[str] = []
        self.places: list[Term] = []
        self.sides: list[tuple[Term, list[Draft]]] = []  # "interior" and "exterior"
        self.delivery = Delivery(self.notes, self.warnings)
        self.timeline = Timeline(doc, self.delivery)

    def scene(self) -> Scene:
        described = [draft for draft in self.drafts if not draft.mention.clause.negated][:1]
        for clause in self.clauses:
            own = [draft for draft in self.drafts if draft.mention.clause is clause]
            if clause.negated:
                self._leave_out(clause, own)
            elif self._leave_out_music(clause, own):
                described = []
            else:
                # A clause with no sound of its own goes on about the last one: "... and fades away".
                described = [draft for draft in own if draft in self.drafts] or described[-1:]
                self._describe(clause, [draft for draft in described if draft in self.drafts])
        share_place(self.drafts, self.places)
        for term, drafts in self.sides:
            for draft in self.drafts if len(self.sides) == 1 and not self.timeline.is_a_story else drafts:
                put_in_or_out(draft, term)
        self.notes += account_for_leftovers(self.terms, self.drafts, bool(self.places))
        return self._finished(self.timeline.laid_out(self.drafts))

    def _draft(self, mention: Mention) -> Draft:
        draft = Draft(mention, self.senses)
        label = f"{mention.source} {mention.recipe.action}"
        guessed = " (the likeliest source)" if not mention.sense else "" if mention.verb else " (its usual sound)"
        draft.readings.append((mention.words, label + guessed))
        if mention.substitute:
            draft.warnings.append(f"there is no recipe for {mention.words!r}; rendered {label} instead")
        elif unknown := _unknown_partners(mention):
            words = " ".join(term.text for term in sorted((*unknown, *mention.terms), key=lambda term: term.position))
            draft.warnings.append(f"there is no recipe for {words!r}; rendered {label} instead")
        if mention.recipe.label in grammar("synonyms")["murmurs"] or (mention.verb and mention.verb.marked("speech")):
            draft.warnings.append("speech is rendered as a murmur with no words")
        if mention.sense:
            noun = mention.noun.text if mention.noun else mention.sense.lemma
            draft.preset(noun, mention.sense.settings)
            if mention.sense.nearest:
                draft.readings.append((noun, f"taken as {mention.sense.nearest}, the nearest known thing"))
            if mention.sense.only_alike:
                draft.warnings.append(f"there is no recipe for {noun!r}; rendered {label} instead")
        if mention.verb:
            draft.preset(mention.verb.text, mention.settings)
        context = self.lexicon.contexts[mention.recipe]
        for term in mention.also:
            for word in sorted(term.entry.context & context.keys()):
                draft.preset(term.text, context[word])
        draft.note_plural()
        if mention.lag_s is not None:
            draft.readings.append((mention.words, "a part of the sound before, in time with it"))
        return draft

    def _describe(self, clause: Clause, drafts: list[Draft]) -> None:
        for index, term in enumerate(clause.terms):
            following, owner = clause.terms[index + 1 :], _owner(term, drafts)
            if term.used and not (owner and _also_modifies(term, owner)):
                continue
            if term.entry.quantity:
                self._take_quantity(term, owner)
            elif owner and term.marked("change"):
                self.timeline.take_change(term, self._leader(owner), clause)
            elif term.marked("delivery"):
                self.delivery.take_form(term)
            elif term.marked("interior", "exterior") and not _is_preposition(term, following):
                self.sides.append((term, drafts))
                term.used = True
            elif clause.is_note and any(other.is_unknown for other in (term.before, term.after) if other):
                pass  # "(long-range model)" does not ask for a long sound
            elif term.entry.place and not (owner and term.entry.traits and _modify(term, owner)):
                self.places.append(term)
                for draft in drafts:
                    draft.set(term.text, place=term.entry.place)
                term.used = True
            elif owner and term.entry.number is not None:
                term.used = count(term, self._counted(term, owner, clause))
            elif owner and term.entry.traits and not (term.entry.place or _is_preposition(term, following)):
                for draft in self._described_by(term, owner):
                    _modify(term, draft)
            elif owner and term.marked("one"):
                count_one(following, owner)
            elif owner and term.entry.degree is not None and not (term.after and term.after.entry.traits):
                term.used = owner.modify(_as_effort(term), term.text, 1)
            if (
                owner
                and not term.used
                and (words := term.entry.context & self.lexicon.contexts[owner.mention.recipe].keys())
            ):
                owner.preset(term.text, self.lexicon.contexts[owner.mention.recipe][min(words)])
                term.used = True
            term.used |= term.marked(*STRUCTURE)

    def _described_by(self, term: Term, owner: Draft) -> list[Draft]:
        """A word in a phrase of its own describes a whole event, and the room is the same for all."""
        if not term.stands_alone:
            return [owner]
        if "reverb" in term.entry.traits:
            return self.drafts
        return self.drafts[self.drafts.index(self._leader(owner)) : self.drafts.index(owner) + 1]

    def _counted(self, term: Term, owner: Draft, clause: Clause) -> Draft:
        """A "single shot" at the end of a cue is about its main sound."""
        if term.marked("multiple") and owner.mention.clause is not clause:
            return self.drafts[0]
        return self._leader(owner) if term.stands_alone else owner

    def _leader(self, draft: Draft) -> Draft:
        up_to_it = self.drafts[: self.drafts.index(draft) + 1]
        return next((earlier for earlier in reversed(up_to_it) if earlier.mention.lag_s is None), draft)

    def _take_quantity(self, term: Term, owner: Draft | None) -> None:
        assert term.entry.quantity
        kind = term.entry.quantity.kind
        if kind == "length":
            self.delivery.take_length(term, owner and self._leader(owner))
        elif owner and measure(term, self._leader(owner)):
            term.used = True
        elif kind in _SAYS_NOTHING:
            self.notes.append(Reading(term.text, _SAYS_NOTHING[kind]))
            term.used = True

    def _leave_out(self, clause: Clause, drafts: list[Draft]) -> None:
        self.notes.append(Reading(" ".join(term.text for term in clause.terms), "left out, as asked"))
        self.drafts = [draft for draft in self.drafts if draft not in drafts]
        for term in clause.terms:
            term.used = True
            for draft in self.drafts:
                draft.go_without(term)

    def _leave_out_music(self, clause: Clause, drafts: list[Draft]) -> bool:
        """Says whether the clause was nothing but music."""
        # "Drums beat" is music, though a woodpecker drums.
        lone_verbs = [d.mention.verb for d in drafts if d.mention.noun is None and d.mention.subject_of is None]
        music = [term for term in clause.terms if term.marked("music") and (not term.used or term in lone_verbs)]
        if not music:
            return False
        # The singer, or the player, makes no other sound.
        players = [draft for draft in drafts if _only_plays(draft.mention)]
        self.drafts = [draft for draft in self.drafts if draft not in players]
        only_music = len(players) == len(drafts)
        left_out = clause.terms if only_music else music
        words = " ".join(term.text for term in left_out)
        self.notes.append(Reading(words, "music, left out"))
        self.warnings.append(f"music is left out: {words!r}")
        for term in left_out:
            term.used = True
        return only_music

    def _finished(self, drafts: list[Draft]) -> Scene:
        settings = self.delivery.settings
        layers = [draft.layer() for draft in drafts]
        readings = [Reading(*reading, index) for index, draft in enumerate(drafts) for reading in draft.readings]
        if not layers and self.places:
            layers.append(replace(stand_in_layer(self.lexicon), place=self.places[0].entry.place))
            readings.append(Reading(self.places[0].text, "the sound of the empty place", 0))
        for term in self.terms:
            if term.corrected and term.used:
                self.notes.append(Reading(term.text, f"read as {term.corrected!r}"))
                self.warnings.append(f"read {term.text!r} as {term.corrected!r}")
        warnings = dict.fromkeys((*self.warnings, *(warning for draft in drafts for warning in draft.warnings)))
        terms = sorted((*self.terms, *(stated.term for stated in self.timeline.times)), key=lambda term: term.position)
        unknown = tuple(word for term in terms if not term.used for word in term.text.split())
        return Scene(tuple(layers), "", unknown, (*readings, *self.notes), tuple(warnings), settings)


def stand_in_layer(lexicon: Lexicon) -> Layer:
    source = grammar("sentences")["stand_in"]
    return Layer(source, next(iter(lexicon.library.actions(source))), role="background")


def _unknown_partners(mention: Mention) -> list[Term]:
    """The unknown subject of a known verb, or the unknown verb of a known subject."""
    if mention.verb and not mention.sense:
        return syntax.unknown_subject(mention.clause, mention.verb)
    later = [term for term in mention.clause.terms if term.position > mention.position and not term.stands_alone]
    verbs = [term for term in later if term.is_unknown and not term.governor and term.text.endswith(("ing", "ed", "s"))]
    return [] if mention.verb else verbs[:1]


def _only_plays(mention: Mention) -> bool:
    """Whether a mention in a clause about music is just the player, or the blowing of "a flute is blown"."""
    verb = mention.verb
    if verb is None or verb.marked("idle", "music"):
        return True
    if not mention.sense and syntax.is_gerund(verb) and verb.after and verb.after.marked("music"):
        return True  # "thumping music"
    before = verb.before  # "drums beat", but a "musical beep" is still a beep
    played = before is not None and before.marked("music") and not before.text.endswith(("al", "ic"))
    return mention.noun is None and (played or mention.recipe.names.keys().isdisjoint(verb.entry.verbs))


def _owner(term: Term, drafts: list[Draft]) -> Draft | None:
    """The nearest mention; a modifier leans to the one after it."""

    def distance(draft: Draft) -> float:
        return min(abs(other.position - 0.4 - term.position) for other in draft.mention.terms)

    return min(drafts, key=distance, default=None)


def _modify(term: Term, draft: Draft) -> bool:
    grader = term.before if term.before and term.before.entry.degree else None
    words = f"{grader.text} {term.text}" if grader else term.text
    applied = draft.modify(term, words, (grader.entry.degree if grader else None) or 1)
    term.used |= applied
    if grader:
        grader.used = applied
    return applied


def _also_modifies(term: Term, owner: Draft) -> bool:
    """A spent word may still describe: the wood that a saw cuts, or the passing of "a siren passes"."""
    mention = owner.mention
    if term is mention.noun:
        return "gain_db" in term.entry.traits
    if term is mention.verb and term.marked("repeat"):
        return True
    if (
        term is mention.verb
        and "reverb" in term.entry.traits
        and mention.recipe.verbs.keys().isdisjoint(term.entry.verbs)
    ):
        return True  # "footsteps echo"
    if term is mention.verb:
        return (
            "motion" in term.entry.traits
            and not mention.recipe.motion
            and mention.recipe.verbs.keys().isdisjoint(term.entry.verbs)
        )
    if term.entry.traits and term.before and term.before.entry.degree:
        return term in mention.also  # "very heavy rain"
    told = any(words == term.text for words, _ in owner.readings[1:])
    return term in mention.also and bool(term.entry.traits) and not told


def _is_preposition(term: Term, following: list[Term]) -> bool:
    """ "Near a river" says where, and "is near" says how far."""
    names_a_thing = any(other.entry.nouns or other.entry.place for other in following[:3] if not other.stands_alone)
    return term.marked("toward", "within") and term.after is not None and names_a_thing


def _as_effort(term: Term) -> Term:
    """With no adjective to grade, "slightly" grades the action."""
    effort = min(1.0, 0.55 * (term.entry.degree or 1))
    return Term(term.text, term.position, replace(term.entry, traits={"effort": effort}))
