"""What a source is and what a recipe is."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from ..dsp import Audio, Span
from ..errors import ProcsynthError
from ..scene import Value
from .parameters import Parameter, Setting
from .rhythms import Beat, PassBy, Rhythm

# Words as an author lists them: bare, or each with the parameters that it sets.
Words: TypeAlias = Iterable[str] | Mapping[str, Mapping[str, Value]]
Presets: TypeAlias = dict[str, Mapping[str, Value]]
Performance: TypeAlias = Audio | Iterator[Audio | Beat]


def presets(words: Words) -> Presets:
    if isinstance(words, Mapping):
        return {_as_in_a_prompt(word): dict(settings) for word, settings in words.items()}
    return {_as_in_a_prompt(word): {} for word in ([words] if isinstance(words, str) else words)}


def _as_in_a_prompt(word: str) -> str:
    if not (isinstance(word, str) and re.fullmatch(r"[^\W_][\w' -]*", word.strip())):
        raise ProcsynthError(f"{word!r} cannot be a word of a prompt; use letters, digits and spaces")
    return " ".join(re.split(r"[ _-]+", word.strip().lower()))


@dataclass
class Source:
    """A thing that makes sounds. It can do whatever the source that it `is_a` can."""

    name: str
    nouns: Presets = field(default_factory=dict)
    is_a: str | None = None
    usual: str | None = None
    settings: dict[str, Setting] = field(default_factory=dict)
    places: tuple[str, ...] = ()
    category: str | None = None


@dataclass(frozen=True, eq=False)
class Recipe:
    """One source's way of making one sound. `recipe` documents the fields."""

    source: str
    action: str
    perform: Callable[..., Performance]
    parameters: Mapping[str, Parameter]
    rhythm: Rhythm
    verbs: Presets
    names: Presets
    context: Presets
    places: tuple[str, ...]
    distance_m: Span
    motion: PassBy | None
    ambience: bool
    category: str | None = None

    @property
    def label(self) -> str:
        return f"{self.source} {self.action}"

    @property
    def usual_m(self) -> float:
        return math.sqrt(math.prod(self.distance_m))

    @property
    def summary(self) -> str:
        return (self.perform.__doc__ or "").strip().partition("\n")[0]

    @property
    def origin(self) -> str:
        """The file that declares it."""
        return self.perform.__code__.co_filename


Declaration: TypeAlias = Source | Recipe
