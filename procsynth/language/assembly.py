"""Pipeline component: mentions and the words around them into a scene."""

from dataclasses import replace

from spacy.tokens import Doc

from ..data import grammar
from ..scene import Layer, Reading, Scene
from .binding import Mention
from .clauses import Clause
from .describing import Draft
from .lexicon import Lexicon
from .terms import Term

# Words that have done their work once the clause is understood.
_STRUCTURE = ("one", "of", "within", "toward", "filler", "aspect", "particle", "usual", "background", "foreground")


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
        for clause in self.clauses:
            self._read(clause, [draft for draft in self.drafts if draft.mention.clause is clause])
        self.drafts = [draft for draft in self.drafts if not draft.mention.clause.negated]
        self._share_subjects()
        self._share_place()
        self._assign_roles()
        self._assign_steps()
        return self._finished()

    def _draft(self, mention: Mention) -> Draft:
        draft = Draft(mention, self.lexicon.library)
        words = " ".join(term.text for term in sorted(mention.terms, key=lambda term: term.position))
        label = f"{mention.source} {mention.recipe.action}"
        guessed = "" if mention.verb else " (its usual sound)"
        guessed = guessed if mention.sense else " (the likeliest source)"
        draft.readings.append((words, label + guessed))
        if mention.substitute:
            draft.warnings.append(f"there is no recipe for {words!r}; rendered {label} instead")
        if mention.verb and mention.verb.marked("speech"):
            draft.warnings.append("speech is rendered as a murmur with no words")
        if mention.verb:
            draft.preset(mention.verb.text, mention.settings)
        if mention.sense:
            draft.preset(mention.noun.text if mention.noun else mention.sense.lemma, mention.sense.settings)
        context = self.lexicon.contexts[mention.recipe]
        for term in mention.also:
            for word in sorted(term.entry.context & context.keys()):
                draft.preset(term.text, context[word])
        draft.note_plural()
        return draft

    def _read(self, clause: Clause, drafts: list[Draft]) -> None:
        if clause.negated:
            self._leave_out(clause)
            return
        if clause.marked("music") and self._leave_out_music(clause, drafts):
            return
        for index, term in enumerate(clause.terms):
            before = clause.terms[index - 1] if index else None
            following = clause.terms[index + 1 :]
            owner = _owner(term, drafts)
            if term.used and not (owner and _also_modifies(term, owner)):
                continue
            if term.entry.place and not (owner and "ground" in term.entry.traits):
                self.places.append(term)
                for draft in drafts:
                    draft.set(term.text, place=term.entry.place)
                term.used = True
            elif owner and term.entry.number is not None:
                term.used = _count(term, following, owner)
            elif owner and term.entry.traits and not _is_preposition(term, following):
                graded = before is not None and before.entry.degree is not None
                words = f"{before.text} {term.text}" if before and graded else term.text
                applied = owner.modify(term, words, before.entry.degree or 1 if before else 1)
                term.used |= applied
                if before and graded:
                    before.used = applied
            elif owner and term.marked("one"):
                _count_one(following, owner)
            elif owner and term.entry.degree is not None and not (following and following[0].entry.traits):
                term.used = owner.modify(_as_effort(term), term.text, 1)
            term.used |= term.marked(*_STRUCTURE)

    def _leave_out(self, clause: Clause) -> None:
        words = " ".join(term.text for term in clause.terms)
        self.notes.append(Reading(words, "left out, as asked"))
        for term in clause.terms:
            term.used = True

    def _leave_out_music(self, clause: Clause, drafts: list[Draft]) -> bool:
        """Says whether the clause was nothing but music."""
        music = [term for term in clause.terms if term.marked("music") and not term.used]
        if not music:
            return False
        words = " ".join(term.text for term in music)
        self.notes.append(Reading(words, "music, left out"))
        self.warnings.append(f"music is left out: {words!r}")
        # The singer, or the player, makes no other sound.
        idle = [d for d in drafts if d.mention.verb is None or d.mention.verb.marked("usual") or d.mention.substitute]
        self.drafts = [draft for draft in self.drafts if draft not in idle]
        only_music = len(idle) == len(drafts)
        for term in clause.terms if only_music else music:
            term.used = True
        return only_music

    def _share_subjects(self) -> None:
        """In "a small dog barks and growls" the growl is small too."""
        by_mention = {draft.mention: draft for draft in self.drafts}
        for draft in self.drafts:
            origin = by_mention.get(draft.mention.subject_of) if draft.mention.subject_of else None
            if origin:
                body = {name: value for name, value in origin.params.items() if name in ("size", "age", "material")}
                draft.preset("the same subject", {n: v for n, v in body.items() if n not in draft.stated})
                for name in ("individuals", "distance_m", "place", "muffling"):
                    if name in origin.fields:
                        draft.fields.setdefault(name, origin.fields[name])

    def _share_place(self) -> None:
        """One place, wherever it is named, is the place of the whole scene."""
        if len({term.entry.place for term in self.places}) == 1:
            for draft in self.drafts:
                if "place" not in draft.fields:
                    draft.set(self.places[0].text, place=self.places[0].entry.place)

    def _assign_roles(self) -> None:
        for index, draft in reversed(list(enumerate(self.drafts))):
            mention, clause = draft.mention, draft.mention.clause
            marker = next((term for term in clause.terms if term.marked("background")), None)
            following = self.drafts[index + 1] if index + 1 < len(self.drafts) else None
            surrounds = clause.link == "with" or (mention.noun is not None and mention.noun.governor is not None)
            if clause.marked("foreground"):
                continue
            if marker:
                draft.set(marker.text, role="background")
                continue
            behind = clause.link == "over" or (mention.recipe.ambience and surrounds)
            if index and (behind or (following and _listed_with(draft, following))):
                draft.set(mention.terms[0].text, role="background")

    def _assign_steps(self) -> None:
        ordered = [draft for draft in self.drafts if draft.fields.get("role") != "background"]
        steps = sorted({draft.mention.clause.step for draft in ordered})
        if len(steps) < 2:  # "a dog barks, then traffic in the background" is in order all the same
            ordered = self.drafts
            steps = sorted({draft.mention.clause.step for draft in ordered})
        if len(steps) > 1:
            for draft in ordered:
                draft.fields["step"] = steps.index(draft.mention.clause.step)

    def _finished(self) -> Scene:
        layers: list[Layer] = []
        readings = []
        for draft in self.drafts:
            layer = draft.layer()
            # "Birds chirp and tweet" is one sound said twice; "a man talks and a man talks" is two.
            repeated = draft.mention.noun is None and layer in layers
            if not repeated:
                layers.append(layer)
            index = layers.index(layer) if repeated else len(layers) - 1
            readings += [Reading(words, meaning, index) for words, meaning in draft.readings]
            self.warnings += draft.warnings
        unknown = tuple(word for term in self.terms if not term.used for word in term.text.split())
        if not layers and self.places:
            layers.append(replace(stand_in_layer(self.lexicon), place=self.places[0].entry.place))
            readings.append(Reading(self.places[0].text, "the sound of the empty place", 0))
        return Scene(tuple(layers), "", unknown, (*readings, *self.notes), tuple(dict.fromkeys(self.warnings)))


def stand_in_layer(lexicon: Lexicon) -> Layer:
    source = grammar("sentences")["sources"]["stand_in"]
    return Layer(source, next(iter(lexicon.library.actions(source))), role="background")


def _owner(term: Term, drafts: list[Draft]) -> Draft | None:
    """The nearest mention; a modifier leans to the one after it."""

    def distance(draft: Draft) -> float:
        return min(abs(other.position - 0.4 - term.position) for other in draft.mention.terms)

    return min(drafts, key=distance, default=None)


def _also_modifies(term: Term, owner: Draft) -> bool:
    """A context word that sets nothing may still be an adjective: the wood that a saw cuts."""
    told = any(words == term.text for words, _ in owner.readings[1:])
    return term in owner.mention.also and bool(term.entry.traits) and not term.entry.verbs and not told


def _is_preposition(term: Term, following: list[Term]) -> bool:
    """ "Near a river" says where, and "is near" says how far."""
    return term.marked("toward") and any(other.entry.nouns for other in following[:3])


def _count(term: Term, following: list[Term], draft: Draft) -> bool:
    number, mention = term.entry.number, draft.mention
    if not number:
        return False
    if following and following[0].marked("times"):
        following[0].used = True
        draft.set_count(f"{term.text} {following[0].text}", number)
        return True
    if term.marked("repeat"):
        draft.set_count(term.text, number)
        return True
    counted = next((other for other in following if other in (mention.noun, mention.verb)), None)
    if counted is None:
        return False
    # In "three dog barks" the dog is singular, so it is the barks that are counted.
    singular = mention.sense is not None and not mention.sense.plural
    names_event = mention.verb is not None and "s" in mention.verb.entry.verbs.values() and number > 1
    if counted is mention.verb or (singular and names_event):
        draft.set_count(term.text, number)
    else:
        draft.set_individuals(term.text, number)
    return True


def _count_one(following: list[Term], draft: Draft) -> None:
    """ "A knock" is one knock, but "a knocking" is any number."""
    verb = draft.mention.verb
    head = next((term for term in following if not term.entry.traits and term.entry.degree is None), None)
    if verb and head is verb and draft.has_events and set(verb.entry.verbs.values()) == {"base"}:
        draft.set_count(f"a {verb.text}", 1)


def _as_effort(term: Term) -> Term:
    """With no adjective to grade, "slightly" grades the action."""
    effort = min(1.0, 0.55 * (term.entry.degree or 1))
    return Term(term.text, term.position, replace(term.entry, traits={"effort": effort}))


def _listed_with(draft: Draft, following: Draft) -> bool:
    """In "with birds and traffic in the background", both are."""
    shares_verb = draft.mention.verb is None or draft.mention.verb is following.mention.verb
    in_list = shares_verb or draft.mention.clause.link in ("with", "while")
    return in_list and following.mention.clause.link == "and" and following.fields.get("role") == "background"
