"""The spaCy pipeline: tokens and quantities, then terms, asides, clauses, binding, evidence and assembly."""

import re
import threading
from dataclasses import replace
from functools import lru_cache

import spacy
from spacy.language import Language

from ..errors import ProcsynthError
from ..library.loading import library
from ..limits import MOST_CHARACTERS
from ..scene import Reading, Scene
from .asides import find_asides
from .assembly import Assembler, stand_in_layer
from .binding import Binder
from .clauses import find_clauses
from .evidence import Weigher
from .lexicon import Lexicon
from .senses import Senses
from .terms import TermFinder
from .tokenizing import Tokenizer

_lock = threading.Lock()  # a spaCy vocabulary is not safe to grow from two threads


def understand(prompt: str, *, strict: bool = False) -> Scene:
    _check(prompt)
    with _lock:
        scene: Scene = _pipeline(library().revision)(prompt).user_data["scene"]
    unused = [f"could not use: {', '.join(scene.unknown)}"] if scene.unknown else []
    if strict and (unused or not scene.layers):
        raise ProcsynthError("; ".join(([] if scene.layers else ["no known sound in the prompt"]) + unused))
    scene = replace(scene, prompt=prompt, warnings=(*unused, *scene.warnings))
    if scene.layers:
        return scene
    understood = scene.readings or len(scene.unknown) < len(re.findall(r"\w+", prompt))
    fallback = stand_in(prompt, "no known sound in the prompt" if understood else "no word was understood")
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
    for component in ("terms", "asides", "clauses", "binding", "evidence", "assembly"):
        nlp.add_pipe(f"procsynth_{component}", name=component)
    return nlp


@Language.factory("procsynth_terms")
def _terms(nlp: Language, name: str) -> TermFinder:
    return TermFinder(nlp.vocab, _lexicon(library().revision))


@Language.factory("procsynth_binding")
def _binding(nlp: Language, name: str) -> Binder:
    return Binder(_senses(library().revision))


@Language.factory("procsynth_evidence")
def _evidence(nlp: Language, name: str) -> Weigher:
    return Weigher(_senses(library().revision))


@Language.factory("procsynth_assembly")
def _assembly(nlp: Language, name: str) -> Assembler:
    return Assembler(_senses(library().revision))


Language.component("procsynth_asides", func=find_asides)
Language.component("procsynth_clauses", func=find_clauses)
