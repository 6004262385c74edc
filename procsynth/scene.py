"""What is to be heard, as plain, immutable data. Edit it with `dataclasses.replace`."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Literal, TypeAlias

from .errors import ProcsynthError

Role: TypeAlias = Literal["foreground", "background"]
Motion: TypeAlias = Literal["pass", "approach", "recede"]
Value: TypeAlias = float | str
Points: TypeAlias = tuple[float, ...]  # a curve: values spread evenly over the layer's time


def _plain(value: Any) -> Any:
    """NumPy's numbers as Python's, and lists as tuples, so that a scene can be hashed and saved."""
    value = value.tolist() if hasattr(value, "tolist") else value
    return tuple(map(_plain, value)) if isinstance(value, list | tuple) else value


def _make_plain(record: Any) -> None:
    for entry in fields(record):
        object.__setattr__(record, entry.name, _plain(getattr(record, entry.name)))


class _Params(Mapping[str, Value | Points]):
    """A read-only dictionary that, unlike `MappingProxyType`, can be hashed and pickled."""

    def __init__(self, values: Mapping[str, Value | Points]) -> None:
        if not isinstance(values, Mapping):
            raise ProcsynthError(f"params must pair names with values, not be {values!r}")
        self._values = {name: _plain(value) for name, value in values.items()}

    def __getitem__(self, name: str) -> Value | Points:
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
    params: Mapping[str, Value | Points] = field(default_factory=dict)
    _: KW_ONLY
    count: int | None = None  # events by each individual
    individuals: int = 1
    step: int | None = None  # the steps of a scene follow one another; None lasts through them all
    wait_s: float = 0.0  # before it may enter; never more than a fifth of its time
    share: float = 1.0  # how much of its time it uses before it stops
    tempo: float = 1.0  # multiplies the rate of events
    rests: float = 1.0  # multiplies the pauses between bouts; 0 never pauses
    gain_db: float | Points = 0.0
    pitch_semitones: float = 0.0
    muffling: float = 0.0  # 0 in the open, 1 behind a thick wall
    loudspeaker: float = 0.0  # 0 live, 1 through a small loudspeaker
    distance_m: float | None = None
    motion: Motion | None = None
    place: str | None = None
    start_s: float | None = None  # these two override the step
    end_s: float | None = None
    times_s: tuple[float, ...] | None = None  # when each event starts, in place of the rhythm
    pan: float | Points | None = None  # in stereo, from -1 at the left to 1 at the right
    variant: int = 1  # another number gives another take of this layer alone
    length_s: float | None = None  # how long it lasts, if the clip has room; the other steps share what is left
    lag_s: float | None = None  # ties it to the layer before: it sounds this long after each event of that one
    brightness: float = 0.0  # -1 dark, 1 bright
    weight: float = 0.0  # -1 thin, 1 deep
    harshness: float = 0.0  # -1 warm, 1 harsh
    attack: float = 0.0  # -1 soft, 1 punchy
    sustain: float = 0.0  # -1 short, 1 long
    metallic: float = 0.0  # these three run from 0 to 1
    rust: float = 0.0
    wetness: float = 0.0
    glide_semitones: float = 0.0  # how far its pitch rises or falls as it sounds
    reverb: float = 0.0  # -1 dry, 0 as its place gives, 1 far more

    def __post_init__(self) -> None:
        _make_plain(self)
        object.__setattr__(self, "params", _Params(self.params))


@dataclass(frozen=True)
class Settings:
    """Which take of a scene to render, and in what form. `procsynth.render` explains the fields."""

    seed: int = 0
    duration_s: float = 4.0
    sample_rate: int = 32_000
    loop: bool = False
    dry: bool = False
    stereo: bool = False
    lufs: float | None = None

    def __post_init__(self) -> None:
        _make_plain(self)


@dataclass(frozen=True)
class Reading:
    """How some words of the prompt were understood."""

    words: str
    meaning: str
    layer: int | None = None  # an index into Scene.layers


@dataclass(frozen=True)
class Scene:
    """The layers of a clip, and how they came from its prompt. Scenes that sound the same are equal."""

    layers: tuple[Layer, ...]
    prompt: str = ""  # its words are part of the seed
    unknown: tuple[str, ...] = field(default=(), compare=False)  # the words that could not be used, in order
    readings: tuple[Reading, ...] = field(default=(), compare=False)
    warnings: tuple[str, ...] = field(default=(), compare=False)  # how the layers differ from the prompt
    settings: Settings = Settings()

    def __post_init__(self) -> None:
        if isinstance(self.layers, str) or not isinstance(self.layers, Iterable):
            found = type(self.layers).__name__
            raise ProcsynthError(f"a scene takes a list of layers, as in Scene([Layer(...)]), not a {found}")
        if not isinstance(self.settings, Settings):
            raise ProcsynthError(f"a scene's settings must be Settings(...), not a {type(self.settings).__name__}")
        object.__setattr__(self, "layers", tuple(_told_apart(self.layers)))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the layers, prompt and settings as TOML."""
        from .export.files import write_whole
        from .export.scene_file import scene_text

        write_whole(Path(path), scene_text(self).encode())

    @staticmethod
    def load(path: str | os.PathLike[str]) -> "Scene":
        """Reads a scene file. It is data, and runs no code."""
        from .export.scene_file import read_scene

        return read_scene(Path(path))


def with_settings(scene: Scene, **given: Any) -> Scene:
    """The scene with those of the settings that are not None."""
    changes = {name: value for name, value in given.items() if value is not None}
    return replace(scene, settings=replace(scene.settings, **changes))


def _told_apart(layers: Iterable[Layer]) -> Iterator[Layer]:
    """A repeated sound gets the next free variant, and keeps it when the first is edited or removed."""
    taken = []
    for layer in layers:
        if not isinstance(layer, Layer):
            raise ProcsynthError(f"a scene holds Layer objects, not {layer!r}")
        while (layer.source, layer.action, layer.variant) in taken and isinstance(layer.variant, int):
            layer = replace(layer, variant=layer.variant + 1)
        taken.append((layer.source, layer.action, layer.variant))
        yield layer
