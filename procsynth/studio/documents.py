"""A scene as the page holds it: the content of a scene file, as JSON."""

import json
import tomllib
from typing import Any, TypeAlias

import tomli_w

from ..errors import ProcsynthError
from ..scene import Scene, check_scene, scene_text
from ..scene.settings import stated_duration_s
from ..scene.toml_form import FORMAT, from_toml

Table: TypeAlias = dict[str, Any]


def document_of(scene: Scene) -> Table:
    content = tomllib.loads(scene_text(scene))
    settings = content["settings"]
    settings["seed"] = str(scene.settings.seed)  # JavaScript would round a long one
    if stated_duration_s(scene.settings) is None:
        settings.pop("duration_s", None)
    layers = [{"params": {}} | layer for layer in content["layers"]]
    return {"prompt": content["prompt"], "settings": settings, "layers": layers}


def scene_of(document: Table) -> Scene:
    settings = document["settings"] | {"seed": int(document["settings"]["seed"])}
    return _read(tomli_w.dumps(document | {"format": FORMAT, "settings": settings}))


def document_in(text: str, file_name: str) -> Table:
    """That of a scene file."""
    try:
        document = document_of(_read(text))
        json.dumps(document, allow_nan=False)  # TOML also has dates and nan, which no parameter takes
    except (ProcsynthError, ValueError, TypeError, RecursionError) as error:
        raise ProcsynthError(f"{file_name} cannot be opened as a scene: {error}") from error
    return document


def _read(text: str) -> Scene:
    layers, prompt, settings = from_toml(text)
    check_scene(scene := Scene(layers, prompt, settings=settings))
    return scene
