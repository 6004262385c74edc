"""Scenes as TOML. docs/scenes.md describes the format."""

import hashlib
import json
import tomllib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import MISSING, asdict, fields
from pathlib import Path
from typing import Any

import tomli_w

from ..errors import ProcsynthError, advise
from ..files import read_text
from .curves import is_curve
from .keyframes import Keyframes
from .layer import Layer, keyframes_of
from .settings import Settings, lasts_as_needed, stated_duration_s, stated_seed

FORMAT = 2
# What format 1 holds. A scene that needs no more is written in it, so that the first release can open it too.
_FIRST_SETTINGS = frozenset(("seed", "duration_s", "sample_rate", "loop", "dry", "stereo", "lufs"))
_FIRST_FIELDS = frozenset((
    "source", "action", "role", "count", "individuals", "step", "wait_s", "share", "tempo", "rests", "gain_db",
    "pitch_semitones", "muffling", "loudspeaker", "distance_m", "motion", "place", "start_s", "end_s", "times_s",
    "pan", "variant",
))  # fmt: skip
_FIRST_LISTS = ("gain_db", "pan", "times_s")
_FIRST_MOST_LAYERS = 32


def to_toml(layers: Sequence[Layer], prompt: str, settings: Settings) -> str:
    stated = _stated(settings)
    if open_ended := lasts_as_needed(layers, settings):
        stated.pop("duration_s", None)
    plain = stated.keys() <= _FIRST_SETTINGS and len(layers) <= _FIRST_MOST_LAYERS and not open_ended
    head = {
        "format": 1 if plain and all(map(_fits_first_format, layers)) else FORMAT,
        "prompt": prompt.encode(errors="replace").decode(),
        "settings": stated,
    }
    body = tomli_w.dumps(head) + "".join(map(_layer_text, layers))
    return _first_line(body) + body


def is_unedited(path: Path) -> bool:
    """Whether a scene file is just as procsynth wrote it."""
    try:
        first, _, body = read_text(path).partition("\n")
    except ProcsynthError:
        return False
    return f"{first}\n" == _first_line(body)


def from_toml(text: str) -> tuple[tuple[Layer, ...], str, Settings]:
    """The layers, prompt and settings, with their values unchecked."""
    content = tomllib.loads(text)
    version = content.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise ProcsynthError(f"it has format {version}, and this procsynth reads up to {FORMAT}; upgrade procsynth")
    _table(content, ("format", "prompt", "settings", "layers"), "the file")
    if version not in range(1, FORMAT + 1):
        raise ProcsynthError(f"a scene file starts with the line: format = {FORMAT}")
    if not isinstance(content.get("layers"), list):
        raise ProcsynthError("each layer starts with the line [[layers]], in double brackets")
    settings = _table(content.get("settings", {}), [entry.name for entry in fields(Settings)], "[settings]")
    layers = tuple(_layer(table, f"layer {number}") for number, table in enumerate(content["layers"], 1))
    return layers, content.get("prompt", ""), Settings(**settings)


def _stated(settings: Settings) -> dict[str, Any]:
    """Without those that play no part in this clip."""
    values = asdict(settings) | {"seed": stated_seed(settings)}
    if settings.one_shot:
        values["duration_s"] = stated_duration_s(settings)
    else:
        del values["one_shot"], values["variation"]
    return {name: value for name, value in values.items() if value is not None}


def _first_line(body: str) -> str:
    return f"# A procsynth scene, free to edit. {hashlib.sha256(body.encode()).hexdigest()[:8]}\n"


def _stated_fields(layer: Layer) -> dict[str, Any]:
    """Only what differs from the defaults, with the role always, and without the recipe's parameters."""
    values = {entry.name: getattr(layer, entry.name) for entry in fields(layer) if entry.name != "params"}
    return {name: value for name, value in values.items() if name == "role" or value != getattr(Layer, name, MISSING)}


def _fits_first_format(layer: Layer) -> bool:
    return not any(keyframes_of(layer)) and all(
        name in _FIRST_FIELDS and (name in _FIRST_LISTS or not is_curve(value))
        for name, value in _stated_fields(layer).items()
    )


def _layer_text(layer: Layer) -> str:
    params = f"\n[layers.params]\n{_lines(layer.params)}" if layer.params else ""
    return f"\n[[layers]]\n{_lines(_stated_fields(layer))}{params}"


def _lines(values: Mapping[str, Any]) -> str:
    return "".join(_line(name, value) for name, value in values.items())


def _line(name: str, value: Any) -> str:
    """Pairs stay on one line, where tomli-w would give each number its own."""
    if isinstance(value, Keyframes) or name == "spans_s":
        pairs = list(value.items()) if isinstance(value, Keyframes) else value
        return tomli_w.dumps({name: []}).replace("[]\n", f"{json.dumps(pairs)}\n")
    return tomli_w.dumps({name: value.encode(errors="replace").decode() if isinstance(value, str) else value})


def _layer(table: object, owner: str) -> Layer:
    hint = " (a recipe's parameters go under [layers.params])"
    values = _table(table, [entry.name for entry in fields(Layer)], owner, hint)
    for name in ("source", "action"):
        if name not in values:
            raise ProcsynthError(f"{owner} needs the key {name!r}")
    try:
        return Layer(**values)
    except ProcsynthError as error:
        raise ProcsynthError(f"{owner}: {error}") from error


def _table(table: object, keys: Collection[str], owner: str, hint: str = "") -> Mapping[str, Any]:
    if not isinstance(table, dict):
        raise ProcsynthError(f"{owner} must be a table of keys and values, not {table!r}")
    for key in table:
        if key not in keys:
            raise ProcsynthError(f"{owner} has no key {key!r}{hint}{advise(key, keys)}")
    return table
