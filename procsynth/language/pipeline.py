"""The spaCy pipeline: a blank English tokenizer, then terms, clauses, binding and assembly."""

import re
import threading
import unicodedata
from dataclasses import replace
from functools import lru_cache

import spacy
from spacy.language import Language

from ..errors import ProcsynthError
from ..library.loading import library
from ..limits import MOST_CHARACTERS
from ..scene import Reading, Scene
from .assembly import Assembler, stand_in_layer
from .binding import Binder
from .clauses import find_clauses
from .lexicon import Lexicon
from .senses import Senses
from .terms import TermFinder

_lock = threading.Lock()  # a spaCy vocabulary is not safe to grow from two threads


def understand(prompt: str, *, strict: bool = False) -> Scene:
    _check(prompt)
    with _lock:
        scene: Scene = _pipeline(library().revision)(_tidied(prompt)).user_data["scene"]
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


def _tidied(prompt: str) -> str:
    """Plain characters, with hyphens as spaces and every comma or stop standing alone."""
    text = unicodedata.normalize("NFKC", prompt.encode(errors="replace").decode())
    text = "".join(" " if unicodedata.category(c) in ("Cc", "Cf", "Pd", "Pc") else c for c in text)
    text = re.sub(r"([;:!?/+&()\[\]]|(?<!\d)[.,]|[.,](?!\d))", r" \1 ", text.replace("\u2019", "'"))
    return " ".join(text.split())


@lru_cache(maxsize=1)
def _lexicon(revision: int) -> Lexicon:
    return Lexicon(library())


@lru_cache(maxsize=1)
def _pipeline(revision: int) -> Language:
    nlp = spacy.blank("en")
    for component in ("terms", "clauses", "binding", "assembly"):
        nlp.add_pipe(f"procsynth_{component}", name=component)
    return nlp


@Language.factory("procsynth_terms")
def _terms(nlp: Language, name: str) -> TermFinder:
    return TermFinder(nlp.vocab, _lexicon(library().revision))


@Language.factory("procsynth_binding")
def _binding(nlp: Language, name: str) -> Binder:
    return Binder(Senses(_lexicon(library().revision)))


@Language.factory("procsynth_assembly")
def _assembly(nlp: Language, name: str) -> Assembler:
    return Assembler(_lexicon(library().revision))


Language.component("procsynth_clauses", func=find_clauses)
