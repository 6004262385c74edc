"""A rendered scene."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from .errors import ProcsynthError
from .export import labels, plot
from .export.audio import audio_bytes, format_of
from .export.files import write_whole
from .export.player import player_html
from .scene import Role, Scene

if TYPE_CHECKING:
    from matplotlib.figure import Figure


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
    """Float32 audio, with the stems that add up to it and its events in order of time.

    The shape is (samples,), or (samples, 2) in stereo. The methods that write make any folders on the way.
    """

    audio: NDArray[np.float32] = field(repr=False)
    sample_rate: int
    scene: Scene  # with the settings of this take, so that it renders to the same samples
    stems: Mapping[str, NDArray[np.float32]] = field(repr=False)
    events: tuple[Event, ...]
    warnings: tuple[str, ...]  # the scene's, and any that came up in rendering

    @property
    def caption(self) -> str:
        """What was rendered, in plain English. Parsing it gives the same sources and actions."""
        from .language.captioning import caption

        counts = [sum(event.layer == index for event in self.events) for index in range(len(self.scene.layers))]
        return caption(self.scene, counts)

    def save(self, path: str | os.PathLike[str], bits: int | None = None) -> None:
        """Writes .wav (16, 24, or by default 32-bit float), .flac (16, or by default 24) or .ogg."""
        write_whole(Path(path), audio_bytes(self.audio, self.scene, format_of(Path(path)), bits))

    def save_stems(self, folder: str | os.PathLike[str], format: str = "wav", bits: int | None = None) -> None:
        """Writes a file for each stem."""
        for name, stem in self.stems.items():
            write_whole(Path(folder, f"{name}.{format}"), audio_bytes(stem, self.scene, format, bits))

    def save_labels(self, path: str | os.PathLike[str], audio_name: str | None = None) -> None:
        """Writes the events as .tsv (DCASE), .json or .txt (Audacity).

        The first two name the audio file: `audio_name`, or by default this name with .wav.
        """
        path, mine = Path(path), labels.labels_of(self)
        named = {audio_name or f"{path.stem}.wav": mine}
        forms = {
            ".tsv": labels.dcase_tsv(named),
            ".json": labels.labels_json(named),
            ".txt": labels.audacity_labels(mine),
        }
        if path.suffix.lower() not in forms:
            raise ProcsynthError(f"cannot write {path}: the name must end in .tsv, .json or .txt")
        write_whole(path, forms[path.suffix.lower()])

    def plot(self, path: str | os.PathLike[str] | None = None) -> "Figure":
        """The waveform, spectrogram and events, also written to a .png if one is named. Needs the plot extra."""
        if path is not None:
            if Path(path).suffix.lower() != ".png":
                raise ProcsynthError(f"cannot write {path}: the name must end in .png")
            write_whole(Path(path), plot.plot_png(self))
        return plot.figure(self)

    def _repr_html_(self) -> str:
        return player_html(self)
