"""A rendered scene, with the methods that write it."""

import os
import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .errors import ProcsynthError, ProcsynthWarning
from .export import labels, plot
from .export.audio import FileForm, audio_bytes, format_of
from .export.clip_files import stem_files
from .export.description import Credits
from .export.player import player_html
from .files import write_whole
from .paths import as_path
from .rendered import Event, Rendered

if TYPE_CHECKING:
    from matplotlib.figure import Figure

__all__ = ["Clip", "Event"]


@dataclass(frozen=True, eq=False)
class Clip(Rendered):
    """Float32 `audio` at `sample_rate`, with its `scene`, `stems`, `events`, `warnings`, `caption` and `category`.

    The shape is (samples,), or (samples, 2) in stereo. The methods that write make any folders on the way.
    """

    def save(
        self,
        path: str | os.PathLike[str],
        bits: int | None = None,
        *,
        broadcast: bool = False,
        creator: str = Credits.creator,
        project: str = Credits.project,
    ) -> None:
        """Writes .wav (16, 24, or by default 32-bit float), .flac (16, or by default 24) or .ogg.

        With `broadcast`, the file holds its description, category, `creator` and `project`, and a WAV its events.
        """
        path, told = as_path(path), list[str]()
        form = FileForm(format_of(path), bits, Credits(creator, project) if broadcast else None)
        write_whole(path, audio_bytes(self, form, warn=told.append))
        for message in told:
            warnings.warn(f"{path}: {message}", ProcsynthWarning, stacklevel=2)

    def save_stems(self, folder: str | os.PathLike[str], format: str = "wav", bits: int | None = None) -> None:
        """Writes a file for each stem. That of a named layer holds only its own stretch, and has a time stamp."""
        for name, content in stem_files(self, FileForm(format, bits), "."):
            write_whole(as_path(folder) / name, content)

    def save_reaper(self, path: str | os.PathLike[str], format: str = "wav", bits: int | None = None) -> None:
        """Writes a REAPER project, such as scene.rpp, with its stems beside it in scene.stems/."""
        if (path := as_path(path)).suffix.lower() != ".rpp":
            raise ProcsynthError(f"cannot write {path}: the name must end in .rpp")
        for name, content in stem_files(self, FileForm(format, bits), f"{path.stem}.stems", path.name):
            write_whole(path.parent / name, content)

    def save_labels(self, path: str | os.PathLike[str], audio_name: str | None = None) -> None:
        """Writes the events as .tsv (DCASE), .json or .txt (Audacity).

        The first two name the audio file: `audio_name`, or by default this name with .wav.
        """
        path, mine = as_path(path), labels.labels_of(self)
        named = {str(audio_name or f"{path.stem}.wav"): mine}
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
            if as_path(path).suffix.lower() != ".png":
                raise ProcsynthError(f"cannot write {path}: the name must end in .png")
            write_whole(as_path(path), plot.plot_png(self))
        return plot.figure(self)

    def _repr_html_(self) -> str:
        return player_html(self)
