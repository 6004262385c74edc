"""What is to be heard, as plain, immutable data. Edit it with `dataclasses.replace`."""

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from ..errors import ProcsynthError
from ..files import read_text, write_whole
from ..limits import MOST_SCENE_LAYERS, check_number
from ..paths import as_path
from .keyframes import Keyframes
from .layer import Layer, Motion, Role, check_layer
from .plain_values import Points, Value
from .settings import Settings, check_request, displaced_by
from .toml_form import from_toml, to_toml

__all__ = [
    "Keyframes",
    "Layer",
    "Motion",
    "Points",
    "Reading",
    "Role",
    "Scene",
    "Settings",
    "Value",
    "check_request",
    "check_scene",
    "later_take",
    "scene_text",
    "with_settings",
]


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
    settings: Settings = Settings()  # noqa: RUF009 (it is frozen)

    def __post_init__(self) -> None:
        if isinstance(self.layers, str) or not isinstance(self.layers, Iterable):
            found = type(self.layers).__name__
            raise ProcsynthError(f"a scene takes a list of layers, as in Scene([Layer(...)]), not a {found}")
        if not isinstance(self.settings, Settings):
            raise ProcsynthError(f"a scene's settings must be Settings(...), not a {type(self.settings).__name__}")
        object.__setattr__(self, "layers", tuple(_told_apart(self.layers)))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the layers, prompt and settings as TOML."""
        write_whole(as_path(path), scene_text(self).encode())

    @staticmethod
    def load(path: str | os.PathLike[str]) -> "Scene":
        """Reads a scene file. It is data, and runs no code."""
        text = read_text(path := as_path(path))
        try:
            layers, prompt, settings = from_toml(text)
            check_scene(scene := Scene(layers, prompt, settings=settings))
        except (ProcsynthError, ValueError, RecursionError) as error:
            raise ProcsynthError(f"{path}: {error}") from error
        return scene


def scene_text(scene: Scene) -> str:
    check_scene(scene)
    return to_toml(scene.layers, scene.prompt, scene.settings)


def check_scene(scene: Scene) -> None:
    """All that can be checked without the recipes."""
    check_request(scene.settings)
    if not isinstance(scene.prompt, str):
        raise ProcsynthError(f"the prompt must be text, not {scene.prompt!r}")
    check_number("the number of layers", len(scene.layers), 1, MOST_SCENE_LAYERS, whole=True)
    for number, layer in enumerate(scene.layers, 1):
        check_layer(layer, number)
    for name, uses in Counter(layer.name for layer in scene.layers if layer.name is not None).items():
        if uses > 1:
            raise ProcsynthError(f"{uses} layers are called {name!r}; give each a name of its own")
    if scene.layers[0].lag_s is not None:
        raise ProcsynthError("layer 1 has a lag_s, but there is no layer before it to follow")


def with_settings(scene: Scene, **given: Any) -> Scene:
    """The scene with those of the settings that are not None."""
    changes = {name: value for name, value in given.items() if value is not None}
    return replace(scene, settings=replace(scene.settings, **displaced_by(changes) | changes))


def later_take(scene: Scene, by: int) -> Scene:
    """A one-shot's takes are variations by one individual, and any other clip's have seeds that count up."""
    counted = "variation" if scene.settings.one_shot else "seed"
    return with_settings(scene, **{counted: getattr(scene.settings, counted) + by})


def _told_apart(layers: Iterable[Layer]) -> Iterator[Layer]:
    """A repeated sound gets the next free variant, and keeps it when the first is edited or removed.

    A name tells its layer apart already.
    """
    taken: dict[str, set[int]] = {}
    for layer in layers:
        if not isinstance(layer, Layer):
            raise ProcsynthError(f"a scene holds Layer objects, not {layer!r}")
        if layer.name is None and isinstance(variant := layer.variant, int):
            variants = taken.setdefault(repr((layer.source, layer.action)), set())
            while variant in variants:
                variant += 1
            variants.add(variant)
            layer = layer if variant == layer.variant else replace(layer, variant=variant)
        yield layer
