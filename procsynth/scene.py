"""What is to be heard, as plain, immutable data. Edit it with `dataclasses.replace`."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

Role: TypeAlias = Literal["foreground", "background"]
Motion: TypeAlias = Literal["pass", "approach", "recede"]
Value: TypeAlias = float | str


class _Params(Mapping[str, Value]):
    """A read-only dictionary that, unlike `MappingProxyType`, can be hashed and pickled."""

    def __init__(self, values: Mapping[str, Value]) -> None:
        self._values = dict(values)

    def __getitem__(self, name: str) -> Value:
        return self._values[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self._values.items()))

    def __repr__(self) -> str:
        return repr(self._values)


@dataclass(frozen=True)
class Layer:
    """One source doing one thing. Whatever is None, or missing from `params`, is left to the seed."""

    source: str
    action: str
    role: Role = "foreground"
    params: Mapping[str, Value] = field(default_factory=dict)
    count: int | None = None  # events by each individual
    individuals: int = 1
    step: int | None = None  # the steps of a scene follow one another; None lasts through them all
    share: float = 1.0  # how much of its time it uses before it stops
    tempo: float = 1.0  # multiplies the rate of events
    rests: float = 1.0  # multiplies the pauses between bouts; 0 never pauses
    gain_db: float = 0.0
    pitch_semitones: float = 0.0
    muffling: float = 0.0  # 0 in the open, 1 behind a thick wall
    loudspeaker: float = 0.0  # 0 live, 1 through a small loudspeaker
    distance_m: float | None = None
    motion: Motion | None = None
    place: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "params", _Params(self.params))


@dataclass(frozen=True)
class Reading:
    """How some words of the prompt were understood."""

    words: str
    meaning: str
    layer: int | None = None  # an index into Scene.layers


@dataclass(frozen=True)
class Scene:
    """The layers of a clip, and how they came from its prompt."""

    layers: tuple[Layer, ...]
    prompt: str = ""
    unknown: tuple[str, ...] = ()  # the words that could not be used, in order
    readings: tuple[Reading, ...] = ()
    warnings: tuple[str, ...] = ()  # every way in which the layers differ from the prompt

    def __post_init__(self) -> None:
        object.__setattr__(self, "layers", tuple(self.layers))
