"""A rendered scene."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .export.wav import write_wav
from .scene import Role, Scene


@dataclass(frozen=True)
class Event:
    """When one individual made one sound, before the place's reverberation."""

    role: Role
    source: str
    action: str
    start_s: float
    end_s: float
    layer: int  # an index into Scene.layers
    individual: int


@dataclass(frozen=True, eq=False)
class Clip:
    """Mono float32 audio, with the stems that add up to it and its events in order of time."""

    audio: NDArray[np.float32] = field(repr=False)
    sample_rate: int
    scene: Scene
    stems: Mapping[str, NDArray[np.float32]] = field(repr=False)
    events: tuple[Event, ...]
    warnings: tuple[str, ...]  # the scene's, and any that came up in rendering

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes a 32-bit float WAV, and any folders on the way to it."""
        write_wav(Path(path), self.audio, self.sample_rate)
