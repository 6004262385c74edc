"""Pipeline component: mentions and the words around them into a scene."""

from dataclasses import replace

from spacy.tokens import Doc

from ..data import grammar
from ..scene import Layer, Reading, Scene
from .arranging import arranged
from .clauses import Clause
from .counting import count, count_one
from .describing import Draft
from .lexicon import Lexicon
from .mention import Mention
from .terms import Term

# Words that have done their work once the clause is understood.
_STRUCTURE = (
    "one", "of", "within", "toward", "filler", "aspect", "particle", "idle", "background", "foreground", "pronoun",
    "other", "silent",
)  # fmt: skip


class Assembler:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def __call__(self, doc: Doc) -> Doc:
        doc.user_data["scene"] = _Assembly(self.lexicon, doc).scene()
        return doc


class _Assembly:
    def __init__(self, lexicon: Lexicon, doc: Doc) -> None:
        self.lexicon = lexicon
        self.terms: list[Term] = doc.user_data["terms"]
        self.clauses: list[Clause] = doc.user_data["clauses"]
        self.drafts = [self._draft(mention) for mention in doc.user_data["mentions"]]
        self.notes: list[Reading] = []
        self.warnings: list[str] = []
        self.places: list[Term] = []

    def scene(self) -> Scene:
        described: list[Draft] = []
        for clause in self.clauses:
            own = [draft for draft in self.drafts if draft.mention.clause is clause]
            if clause.negated:
                self._leave_out(clause, own)
            elif self._leave_out_music(clause, own):
                described = []
            else:
                # A clause with no sound of its own goes on about the last one: "... and fades away".
                described = [draft for draft in own if draft in self.drafts] or described[-1:]
                self._describe(clause, described)
        self._share_place()
        self._resolve_references()
        return self._finished(arranged(self.drafts))

    def _draft(self, mention: Mention) -> Draft:
        draft = Draft(mention, self.lexicon.library)
        words = " ".join(term.text for term in sorted(mention.terms, key=lambda term: term.position))
        label = f"{mention.source} {mention.recipe.action}"
        guessed = " (the likeliest source)" if not mention.sense else "" if mention.verb else " (its usual sound)"
        draft.readings.append((words, label + guessed))
        if mention.substitute:
            draft.warnings.append(f"there is no recipe for {words!r}; rendered {label} instead")
        if mention.recipe.label in grammar("synonyms")["murmurs"] or (mention.verb and mention.verb.marked("speech")):
            draft.warnings.append("speech is rendered as a murmur with no words")
        if mention.sense:
            noun = mention.noun.text if mention.noun else mention.sense.lemma
            draft.preset(noun, mention.sense.settings)
            if mention.sense.nearest:
                draft.readings.append((noun, f"taken as {mention.sense.nearest}, the nearest known thing"))
        if mention.verb:
            draft.preset(mention.verb.text, mention.settings)
        context = self.lexicon.contexts[mention.recipe]
        for term in mention.also:
            for word in sorted(term.entry.context & context.keys()):
                draft.preset(term.text, context[word])
        draft.note_plural()
        return draft

    def _describe(self, clause: Clause, drafts: list[Draft]) -> None:
        for index, term in enumerate(clause.terms):
            following, owner = clause.terms[index + 1 :], _owner(term, drafts)
            if term.used and not (owner and _also_modifies(term, owner)):
                continue
            if term.entry.place and not (owner and term.entry.traits and _modify(term, owner)):
                self.places.append(term)
                for draft in drafts:
                    draft.set(term.text, place=term.entry.place)
                term.used = True
            elif owner and term.entry.number is not None:
                term.used = count(term, following, owner)
            elif owner and term.entry.traits and not (term.entry.place or _is_preposition(term, following)):
                _modify(term, owner)
            elif owner and term.marked("one"):
                count_one(following, owner)
            elif owner and term.entry.degree is not None and not (following and following[0].entry.traits):
                term.used = owner.modify(_as_effort(term), term.text, 1)
            elif owner and not term.entry.context.isdisjoint(context := self.lexicon.contexts[owner.mention.recipe]):
                owner.preset(term.text, context[min(term.entry.context & context.keys())])
                term.used = True
            term.used |= term.marked(*_STRUCTURE)

    def _leave_out(self, clause: Clause, drafts: list[Draft]) -> None:
        self.notes.append(Reading(" ".join(term.text for term in clause.terms), "left out, as asked"))
        self.drafts = [draft for draft in self.drafts if draft not in drafts]
        for term in clause.terms:
            term.used = True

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

    def _share_place(self) -> None:
        """One place, wherever it is named, is the place of the whole scene."""
        if len({term.entry.place for term in self.places}) == 1:
            for draft in self.drafts:
                if "place" not in draft.fields:
                    draft.set(self.places[0].text, place=self.places[0].entry.place)

    def _resolve_references(self) -> None:
        """A noun that names a source in the scene again, or someone who only listens, adds no sound."""
        library = self.lexicon.library
        present = {kind.name for draft in self.drafts for kind in library.lineage(draft.mention.source)}
        agents = set(grammar("sentences")["classes"]["agents"])
        for term in self.terms:
            for sense in term.entry.nouns if not term.used else ():
                listens = term.governor == "toward" and any(k.name in agents for k in library.lineage(sense.source))
                if sense.source in present or listens:
                    self.notes.append(Reading(term.text, "makes no further sound"))
                    term.used = True
                    break

    def _finished(self, drafts: list[Draft]) -> Scene:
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
        unknown = tuple(word for term in self.terms if not term.used for word in term.text.split())
        return Scene(tuple(layers), "", unknown, (*readings, *self.notes), tuple(warnings))


def stand_in_layer(lexicon: Lexicon) -> Layer:
    source = grammar("sentences")["stand_in"]
    return Layer(source, next(iter(lexicon.library.actions(source))), role="background")


def _only_plays(mention: Mention) -> bool:
    """Whether a mention in a clause about music is just the player, or the blowing of "a flute is blown"."""
    verb = mention.verb
    if verb is None or verb.marked("idle", "music"):
        return True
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
    if term is mention.verb:
        return (
            "motion" in term.entry.traits
            and not mention.recipe.motion
            and mention.recipe.verbs.keys().isdisjoint(term.entry.verbs)
        )
    told = any(words == term.text for words, _ in owner.readings[1:])
    return term in mention.also and bool(term.entry.traits) and not told


def _is_preposition(term: Term, following: list[Term]) -> bool:
    """ "Near a river" says where, and "is near" says how far."""
    return term.marked("toward") and any(other.entry.nouns for other in following[:3])


def _as_effort(term: Term) -> Term:
    """With no adjective to grade, "slightly" grades the action."""
    effort = min(1.0, 0.55 * (term.entry.degree or 1))
    return Term(term.text, term.position, replace(term.entry, traits={"effort": effort}))
