"""A worker's part: one clip into bytes. It reads and writes nothing in the output folder."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ..export.audio import audio_bytes
from ..export.labels import audacity_labels, labels_of
from ..export.plot import check_plotting, plot_png
from ..export.scene_file import scene_text
from .fingerprints import digest
from .plans import Item, Order
from .receipts import Receipt

if TYPE_CHECKING:
    from ..clip import Clip


class Made(NamedTuple):
    receipt: Receipt
    files: dict[str, bytes]  # by path in the output folder


def failed(item: Item, cause: str) -> Made:
    return Made(Receipt(item.key, error=cause), {})


def check_worker(order: Order) -> None:
    from .bench import bench

    with bench.using(order.kit):
        if "plot" in order.include:
            check_plotting()


def make(order: Order, item: Item) -> Made:
    """A fault of the row is in its receipt. A fault of the worker is raised."""
    # The caller names this function, but need not wait for spaCy and Numba.
    from ..language import understand
    from ..library.importing import cause_of
    from ..rendering import render_scene
    from .bench import bench

    if item.row.error:
        return failed(item, item.row.error)
    with bench.using(order.kit):
        try:
            scene = understand(item.row.prompt, strict=order.strict)
            return _delivered(
                order, item, render_scene(replace(scene, settings=replace(order.settings, seed=item.seed)))
            )
        except Exception as error:
            return failed(item, cause_of(error))


def _delivered(order: Order, item: Item, clip: "Clip") -> Made:
    paths, labels, files = order.paths(item.name), labels_of(clip) if "labels" in order.include else [], {}
    for name, stem in clip.stems.items() if "stems" in order.include else ():
        path = f"stems/{item.name}/{name}.{order.format}"
        files[path] = audio_bytes(stem, clip.scene, order.format, order.bits)
    if "labels" in paths:
        files[paths["labels"]] = audacity_labels(labels)
    if "scenes" in paths:
        files[paths["scenes"]] = scene_text(clip.scene).encode()
    if "plot" in paths:
        files[paths["plot"]] = plot_png(clip)
    # Last, so that a clip in audio/ always has the rest beside it.
    files[paths["audio"]] = audio_bytes(clip.audio, clip.scene, order.format, order.bits)
    receipt = Receipt(
        item.key,
        files={path: digest(content) for path, content in files.items()},
        sounds=[f"{layer.source} {layer.action}" for layer in clip.scene.layers],
        unknown=list(clip.scene.unknown),
        warnings=list(clip.warnings),
        labels=labels,
        caption=clip.caption if "captions" in order.include else "",
    )
    return Made(receipt, files)
