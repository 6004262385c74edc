"""A worker's part: one clip into bytes. It needs nothing of the output folder."""

from dataclasses import asdict
from functools import partial
from typing import NamedTuple

from ..errors import ProcsynthError
from ..export.clip_files import clip_files
from ..export.labels import labels_of
from ..export.ownership import digest
from ..export.plot import check_plotting
from ..prompt_lists.rows import Row
from ..scene import later_take, with_settings
from ..scene.settings import stated_duration_s
from ..sources import scene_from
from .plan import Item, Options
from .recipe_packs import RecipePack
from .record import Receipt


class Made(NamedTuple):
    receipt: Receipt
    files: dict[str, bytes]  # by path in the output folder


def failed(item: Item, cause: str) -> Made:
    return Made(Receipt(item.key, error=cause), {})


def check_worker(recipes: RecipePack, options: Options) -> None:
    with recipes.in_use():
        if "plot" in options.include:
            check_plotting()


def cat_id_of(recipes: RecipePack, row: Row) -> str | None:
    with recipes.in_use():
        from ..library.categories import category_of
        from ..library.loading import library

        category = category_of(library(), scene_from(row.scene or row.prompt))
    return category.id if category else None


def make(recipes: RecipePack, item: Item) -> Made:
    """A fault of the row is in its receipt. A fault of the worker is raised."""
    with recipes.in_use():
        # Only now: threads that enter a package by different modules at once can find it half imported.
        from ..library.importing import cause_of

        try:
            return failed(item, item.row.error) if item.row.error else _rendered(item, item.options)
        except Exception as error:
            return failed(item, cause_of(error))


def _rendered(item: Item, options: Options) -> Made:
    from ..rendering import render_scene  # the caller need not wait for Numba

    read = partial(scene_from, item.row.scene or item.row.prompt, duration_s=options.settings.get("duration_s"))
    try:  # tried in any case, so that a later --strict knows which clips it can keep
        scene, fails_strict = read(strict=True), False
    except ProcsynthError:
        scene, fails_strict = read(strict=options.strict), True
    clip = render_scene(later_take(with_settings(scene, **options.settings), item.take))
    warnings, settings, category = list(clip.warnings), clip.scene.settings, clip.category
    files = dict(clip_files(clip, options.form, item.paths, warnings.append))
    facts = {"lasts_s": round(len(clip.audio) / clip.sample_rate, 3), "category": category and category.id}
    facts |= {"duration_s": stated_duration_s(settings)} if settings.one_shot else {}
    receipt = Receipt(
        item.key,
        files={path: digest(content) for path, content in files.items()},
        sounds=[f"{layer.source} {layer.action}" for layer in clip.scene.layers],
        unknown=list(clip.scene.unknown),
        warnings=warnings,
        labels=labels_of(clip),
        caption=clip.caption if "captions" in options.include else "",
        settings=asdict(settings) | facts,
        samples=digest(clip.audio.tobytes()),
        fails_strict=fails_strict,
    )
    return Made(receipt, files)
