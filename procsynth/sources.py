"""Whatever can be rendered, as a scene: a prompt, a cue sheet or a scene file."""

import os
from typing import Any

from . import cue_sheets
from .paths import as_path
from .prompt_lists.rows import SCENE_SUFFIX
from .scene import Scene


def names_a_file(text: str) -> bool:
    return "\n" not in text and text.lower().endswith((SCENE_SUFFIX, *cue_sheets.SUFFIXES))


def scene_from(source: Any, *, strict: bool = False, duration_s: float | None = None) -> Scene:
    """Text is never taken for a file's name, so a program may pass on what its own users type."""
    if isinstance(source, Scene):
        return source
    if isinstance(source, os.PathLike) and (source := as_path(source)).suffix.lower() == SCENE_SUFFIX:
        return Scene.load(source)
    if cue_sheets.is_sheet(source):
        return cue_sheets.sheet_scene(source, strict=strict, duration_s=duration_s)
    from .language import understand  # a scene file does without spaCy

    return understand(source, strict=strict, duration_s=duration_s)
