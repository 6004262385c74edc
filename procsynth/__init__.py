"""Sound scenes from text prompts, by rules and physics alone."""

import importlib
from typing import TYPE_CHECKING, Any

from .errors import ProcsynthError, ProcsynthWarning
from .scene import Keyframes, Layer, Scene, Settings
from .version import __version__ as __version__

if TYPE_CHECKING:
    from .api import parse, render, synthesize
    from .batch import BatchReport, render_batch
    from .clip import Clip, Event
    from .library.loading import load_recipes

__all__ = [
    "BatchReport",
    "Clip",
    "Event",
    "Keyframes",
    "Layer",
    "ProcsynthError",
    "ProcsynthWarning",
    "Scene",
    "Settings",
    "load_recipes",
    "parse",
    "render",
    "render_batch",
    "synthesize",
]

# Imported on first use, so that `procsynth --help` does not wait for spaCy and Numba.
_HOMES = {
    "parse": "api",
    "render": "api",
    "synthesize": "api",
    "render_batch": "batch",
    "BatchReport": "batch",
    "Clip": "clip",
    "Event": "clip",
    "load_recipes": "library.loading",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'procsynth' has no attribute {name!r}")
    return getattr(importlib.import_module(f".{_HOMES[name]}", __name__), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
