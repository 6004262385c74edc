"""The files of one clip: its audio, and the extras that describe it."""

from collections.abc import Callable, Iterator, Mapping

from ..rendered import Rendered
from ..scene import scene_text
from .audio import FileForm, audio_bytes
from .labels import audacity_labels, labels_of
from .plot import plot_png
from .reaper import reaper_project
from .stem_parts import stem_part

EXTRAS = ("stems", "labels", "captions", "scenes", "plot")


def clip_files(
    clip: Rendered, form: FileForm, names: Mapping[str, str], warn: Callable[[str], object]
) -> Iterator[tuple[str, bytes]]:
    """`names` has the name for "audio" and for each extra that is wanted. That for "stems" is a folder's."""
    if "stems" in names:
        yield from stem_files(clip, form, names["stems"], names.get("reaper"))
    if "labels" in names:
        yield names["labels"], audacity_labels(labels_of(clip))
    if "scenes" in names:
        yield names["scenes"], scene_text(clip.scene).encode()
    if "plot" in names:
        yield names["plot"], plot_png(clip)
    yield names["audio"], audio_bytes(clip, form, warn=warn)  # last, so that it has the rest beside it


def stem_files(clip: Rendered, form: FileForm, folder: str, project: str | None = None) -> Iterator[tuple[str, bytes]]:
    """One at a time, and then the REAPER `project`, which lies beside their folder."""
    frames = {}
    for stem in clip.stems:
        frames[stem] = (part := stem_part(clip, stem)).frames
        yield f"{folder}/{stem}.{form.kind}", audio_bytes(clip, form, part)
    if project:
        yield project, reaper_project(clip, frames, folder, form.kind)
