"""The files of one clip: its audio, and the extras that describe it."""

from collections.abc import Callable, Iterator, Mapping

from ..rendered import Rendered
from ..scene import scene_text
from .audio import FileForm, audio_bytes
from .labels import audacity_labels, labels_of
from .plot import plot_png

EXTRAS = ("stems", "labels", "captions", "scenes", "plot")


def clip_files(
    clip: Rendered, form: FileForm, names: Mapping[str, str], warn: Callable[[str], object]
) -> Iterator[tuple[str, bytes]]:
    """`names` has the name for "audio" and for each extra that is wanted. That for "stems" is a folder's."""
    for stem in clip.stems if "stems" in names else ():
        yield f"{names['stems']}/{stem}.{form.kind}", audio_bytes(clip, form, stem)
    if "labels" in names:
        yield names["labels"], audacity_labels(labels_of(clip))
    if "scenes" in names:
        yield names["scenes"], scene_text(clip.scene).encode()
    if "plot" in names:
        yield names["plot"], plot_png(clip)
    yield names["audio"], audio_bytes(clip, form, warn=warn)  # last, so that it has the rest beside it
