"""The files of one clip: its audio, and the extras that describe it."""

from collections.abc import Iterator, Mapping

from ..rendered import Rendered
from ..scene import scene_text
from .audio import audio_bytes
from .labels import audacity_labels, labels_of
from .plot import plot_png

EXTRAS = ("stems", "labels", "captions", "scenes", "plot")


def clip_files(clip: Rendered, kind: str, bits: int | None, names: Mapping[str, str]) -> Iterator[tuple[str, bytes]]:
    """`names` has the name for "audio" and for each extra that is wanted. That for "stems" is a folder's."""
    for name, stem in clip.stems.items() if "stems" in names else ():
        yield f"{names['stems']}/{name}.{kind}", audio_bytes(stem, clip.scene, kind, bits)
    if "labels" in names:
        yield names["labels"], audacity_labels(labels_of(clip))
    if "scenes" in names:
        yield names["scenes"], scene_text(clip.scene).encode()
    if "plot" in names:
        yield names["plot"], plot_png(clip)
    yield names["audio"], audio_bytes(clip.audio, clip.scene, kind, bits)  # last, so that it has the rest beside it
