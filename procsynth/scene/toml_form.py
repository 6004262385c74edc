"""Scenes as TOML. docs/scenes.md describes the format."""

import hashlib
import tomllib
from collections.abc import Collection, Iterable, Mapping
from dataclasses import MISSING, asdict, fields
from pathlib import Path
from typing import Any

import tomli_w

from ..errors import ProcsynthError, advise
from ..files import read_text
from .layer import Layer
from .settings import Settings, stated_duration_s

FORMAT = 1


def to_toml(layers: Iterable[Layer], prompt: str, settings: Settings) -> str:
    head = {
        "format": FORMAT,
        "prompt": prompt.encode(errors="replace").decode(),
        "settings": _stated(settings),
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
    if version != FORMAT:
        raise ProcsynthError(f"a scene file starts with the line: format = {FORMAT}")
    if not isinstance(content.get("layers"), list):
        raise ProcsynthError("each layer starts with the line [[layers]], in double brackets")
    settings = _table(content.get("settings", {}), [entry.name for entry in fields(Settings)], "[settings]")
    layers = tuple(_layer(table, f"layer {number}") for number, table in enumerate(content["layers"], 1))
    return layers, content.get("prompt", ""), Settings(**settings)


def _stated(settings: Settings) -> dict[str, Any]:
    """Without those that play no part in this clip."""
    values = asdict(settings)
    if settings.one_shot:
        values["duration_s"] = stated_duration_s(settings)
    else:
        del values["one_shot"], values["variation"]
    return {name: value for name, value in values.items() if value is not None}


def _first_line(body: str) -> str:
    return f"# A procsynth scene, free to edit. {hashlib.sha256(body.encode()).hexdigest()[:8]}\n"


def _layer_text(layer: Layer) -> str:
    """Only what differs from the defaults, with the role always."""
    values = {entry.name: getattr(layer, entry.name) for entry in fields(layer)}
    params = dict(values.pop("params"))
    stated = {name: value for name, value in values.items() if name == "role" or value != getattr(Layer, name, MISSING)}
    return f"\n[[layers]]\n{tomli_w.dumps(stated)}" + (f"\n[layers.params]\n{tomli_w.dumps(params)}" if params else "")


def _layer(table: object, owner: str) -> Layer:
    hint = " (a recipe's parameters go under [layers.params])"
    values = _table(table, [entry.name for entry in fields(Layer)], owner, hint)
    for name in ("source", "action"):
        if name not in values:
            raise ProcsynthError(f"{owner} needs the key {name!r}")
    return Layer(**values)


def _table(table: object, keys: Collection[str], owner: str, hint: str = "") -> Mapping[str, Any]:
    if not isinstance(table, dict):
        raise ProcsynthError(f"{owner} must be a table of keys and values, not {table!r}")
    for key in table:
        if key not in keys:
            raise ProcsynthError(f"{owner} has no key {key!r}{hint}{advise(key, keys)}")
    return table
