"""The spaCy pipeline: tokens, with times and quantities kept whole, and then each of `_COMPONENTS`."""

import re
import threading
from dataclasses import replace
from functools import lru_cache

import spacy
from spacy.language import Language

from ..errors import ProcsynthError
from ..library.loading import library
from ..limits import DURATION_S, MOST_CHARACTERS, check_number
from ..scene import Reading, Scene
from .asides import find_asides
from .assembly import Assembler, stand_in_layer
from .binding import Binder
from .changes import find_changes
from .clauses import find_clauses
from .lexicon import Lexicon
from .reach import take_out_times
from .senses import Senses
from .stories import PassageWeigher, find_story
from .terms import TermFinder
from .timeline import OUTSIDE
from .tokenizing import Tokenizer

_COMPONENTS = ("terms", "changes", "times", "asides", "clauses", "stories", "binding", "evidence", "assembly")
_lock = threading.Lock()  # a spaCy vocabulary is not safe to grow from two threads


def understand(prompt: str, *, strict: bool = False, duration_s: float | None = None) -> Scene:
    """Times and stories are laid out in `duration_s`, if that is known already."""
    _check(prompt)
    if duration_s is not None:
        check_number("the duration in seconds", duration_s, *DURATION_S)
    with _lock:
        nlp = _pipeline(library().revision)
        doc = nlp.make_doc(prompt)
        doc.user_data["duration_s"] = duration_s and float(duration_s)
        scene: Scene = nlp(doc).user_data["scene"]
    unused = [f"could not use: {', '.join(scene.unknown)}"] if scene.unknown else []
    is_late = any(reading.meaning == OUTSIDE for reading in scene.readings)
    no_sound = "no sound falls within the clip" if is_late else "no known sound in the prompt"
    if strict and (unused or not scene.layers):
        raise ProcsynthError("; ".join(([] if scene.layers else [no_sound]) + unused))
    scene = replace(scene, prompt=prompt, warnings=(*unused, *scene.warnings))
    if scene.layers:
        return scene
    understood = scene.readings or len(scene.unknown) < len(re.findall(r"\w+", prompt))
    fallback = stand_in(prompt, no_sound if understood else "no word was understood")
    return replace(
        fallback,
        unknown=scene.unknown,
        readings=scene.readings + fallback.readings,
        warnings=scene.warnings + fallback.warnings,
        settings=scene.settings,
    )


def stand_in(prompt: str, cause: str) -> Scene:
    """The scene for a prompt that gives none."""
    layer = stand_in_layer(_lexicon(library().revision))
    reading = Reading("", f"{layer.source}, for want of a known sound", 0)
    return Scene((layer,), prompt, (), (reading,), (f"{cause}; rendered {layer.source} instead",))


def _check(prompt: object) -> None:
    if not isinstance(prompt, str):
        raise ProcsynthError(f"a prompt must be text, not {type(prompt).__name__}")
    if len(prompt) > MOST_CHARACTERS:
        raise ProcsynthError(f"the prompt has {len(prompt):,} characters; the most is {MOST_CHARACTERS:,}")
    if not prompt.strip():
        raise ProcsynthError("the prompt is empty")


@lru_cache(maxsize=1)
def _lexicon(revision: int) -> Lexicon:
    return Lexicon(library())


@lru_cache(maxsize=1)
def _senses(revision: int) -> Senses:
    return Senses(_lexicon(revision))


@lru_cache(maxsize=1)
def _pipeline(revision: int) -> Language:
    nlp = spacy.blank("en")
    nlp.tokenizer = Tokenizer(nlp)
    for component in _COMPONENTS:
        nlp.add_pipe(f"procsynth_{component}", name=component)
    return nlp


@Language.factory("procsynth_terms")
def _terms(nlp: Language, name: str) -> TermFinder:
    return TermFinder(nlp.vocab, _lexicon(library().revision))


@Language.factory("procsynth_binding")
def _binding(nlp: Language, name: str) -> Binder:
    return Binder(_senses(library().revision))


@Language.factory("procsynth_evidence")
def _evidence(nlp: Language, name: str) -> PassageWeigher:
    return PassageWeigher(_senses(library().revision))


@Language.factory("procsynth_assembly")
def _assembly(nlp: Language, name: str) -> Assembler:
    return Assembler(_senses(library().revision))


Language.component("procsynth_asides", func=find_asides)
Language.component("procsynth_clauses", func=find_clauses)
Language.component("procsynth_changes", func=find_changes)
Language.component("procsynth_times", func=take_out_times)
Language.component("procsynth_stories", func=find_story)
