"""Whatever can be rendered, as a scene: a prompt, a cue sheet or a scene file."""

import os
from contextlib import suppress
from dataclasses import replace
from typing import Any

from . import cue_sheets
from .errors import ProcsynthError
from .paths import as_path
from .prompt_lists.rows import SCENE_SUFFIX
from .scene import Scene


def names_a_file(text: str) -> bool:
    return "\n" not in text and text.lower().endswith((SCENE_SUFFIX, *cue_sheets.SUFFIXES))


def scene_from(source: Any, *, strict: bool = False, duration_s: float | None = None) -> Scene:
    """Text is never taken for a file's name, so a program may pass on what its own users type."""
    if isinstance(source, Scene):
        return fitted(source, duration_s)
    if isinstance(source, os.PathLike) and (source := as_path(source)).suffix.lower() == SCENE_SUFFIX:
        return fitted(Scene.load(source), duration_s)
    if cue_sheets.is_sheet(source):
        return cue_sheets.sheet_scene(source, strict=strict, duration_s=duration_s)
    from .language import understand  # a scene file does without spaCy

    return understand(source, strict=strict, duration_s=duration_s)


def fitted(scene: Scene, duration_s: float | None) -> Scene:
    """A timeline that is as its prompt gave it is laid out anew in another duration. An edited one stays."""
    is_timed = any(layer.spans_s or layer.times_s or layer.start_s is not None for layer in scene.layers)
    if is_timed and scene.prompt and duration_s not in (None, scene.settings.duration_s):
        from .language import understand

        with suppress(ProcsynthError):  # a scene's prompt may be any text, and rendering checks the duration
            if understand(scene.prompt).layers == scene.layers:
                anew = understand(scene.prompt, duration_s=duration_s)
                warnings = tuple(dict.fromkeys((*scene.warnings, *anew.warnings)))
                return replace(anew, settings=scene.settings, warnings=warnings)
    return scene
