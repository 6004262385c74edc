"""A list of prompts into a folder of clips and a manifest. See docs/batch.md."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from typing import Any

from ..errors import ProcsynthError, ProcsynthWarning, advise
from ..limits import check_number
from ..paths import as_path, file_errors
from .reports import BatchReport

__all__ = ["BatchReport", "render_batch"]

_MOST_JOBS = 4_096
_MOST_SHARDS = 1_000_000


def render_batch(
    prompts: str | os.PathLike[str] | Iterable[str] | Mapping[str, str],
    folder: str | os.PathLike[str],
    *,
    column: str | None = None,
    recipes: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] = (),
    strict: bool = False,
    variations: int = 1,
    format: str = "wav",
    bits: int | None = None,
    include: Iterable[str] = (),
    force: bool = False,
    shard: tuple[int, int] = (1, 1),
    jobs: int | None = None,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
    **settings: Any,
) -> BatchReport:
    """Brings `folder` to a clip for each prompt, in audio/, and a manifest.csv.

    Clips that are already right are kept, and those of an earlier list or other options are set aside. A bad row
    does not stop the rest: it is counted in the report, and one `ProcsynthWarning` says so. A row's own settings
    come before the ones given here, and these before what its prompt states.

    Args:
        prompts: The prompts, or file names with their prompts, a DataFrame, or the path of a prompt list.
        column: The heading or key of the prompts in that list.
        recipes: Folders of recipes for this batch, over any that the program has loaded or defined.
        strict: Make an unknown word, or no known sound, a row's error.
        variations: Takes of each prompt, with seeds counting up from `seed`.
        format, bits: "wav", "flac" or "ogg", and the bits as in `Clip.save`.
        include: Any of "stems", "labels", "captions", "scenes" and "plot".
        force: Set aside files in the way that procsynth did not write.
        shard: (2, 8) renders the second of eight shares.
        jobs: Worker processes; by default, all usable cores on a long list. With `executor`, its number of workers.
        executor: Runs the work instead. Its workers need the same procsynth, but none of the caller's files.
        progress: Called with the number of clips done and their total.
        settings: `seed`, `duration_s`, `sample_rate`, `loop`, `dry`, `stereo` and `lufs`, as in `render`.
    """
    # Imported here, so that reading a prompt list does not wait for NumPy.
    from ..export.clip_files import EXTRAS
    from .plans import SETTINGS, Plan
    from .reading import prompt_list
    from .recipe_packs import RecipePack
    from .running import run
    from .tables import TABLES

    folder, extras = as_path(folder, "the output folder"), _several(include)
    _check_workers(shard, jobs, executor, progress)
    for name in settings.keys() - SETTINGS:
        advice = f"; write include={[name]}" if name in EXTRAS else advise(name, SETTINGS)
        raise ProcsynthError(f"render_batch has no setting {name!r}{advice}")
    for extra in (extra for extra in extras if extra not in EXTRAS):
        raise ProcsynthError(f"a batch cannot include {extra!r}{advise(extra, EXTRAS)}")
    if not isinstance(column, str | None):
        raise ProcsynthError(f"the column must be a heading, as text, not {column!r}")
    if isinstance(prompts, str | os.PathLike):
        listed = os.path.realpath(as_path(prompts, "the prompt list"))
        if any(listed == os.path.realpath(folder / name) for name in TABLES):
            raise ProcsynthError(f"the batch would overwrite its own list, {prompts}; choose another output folder")
    defaults = {"variations": variations, "format": format, "bits": bits, "strict": strict}
    with file_errors("use"):
        pack, listing = RecipePack.of(_several(recipes)), prompt_list(prompts, column)
        plan = Plan(listing.rows, settings | defaults | dict.fromkeys(extras, True), pack.key)
        show = progress or (lambda *_: None)
        report = run(
            plan, pack, folder, listing.notices, shard=shard, force=force, jobs=jobs, executor=executor, progress=show
        )
    for count, kind, messages in (
        (report.failed, "failed", report.errors),
        (report.warned, "differ from their prompts", report.warnings),
    ):
        if count:
            warnings.warn(f"{count} of the clips {kind}, first {messages[0]}", ProcsynthWarning, stacklevel=2)
    return report


def _several(given: Any) -> list[Any]:
    if given is None:
        return []
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str | bytes) else [given]


def _check_workers(shard: Any, jobs: object, executor: object, progress: object) -> None:
    if not (isinstance(shard, tuple | list) and len(shard) == 2):
        raise ProcsynthError(f"a shard is its number and the number of shards, such as (2, 8), not {shard!r}")
    check_number("the number of shards", shard[1], 1, _MOST_SHARDS, whole=True)
    check_number("the shard", shard[0], 1, shard[1], whole=True)
    if jobs is not None:
        check_number("the number of jobs", jobs, 1, _MOST_JOBS, whole=True)
    if executor is not None and not hasattr(executor, "submit"):
        raise ProcsynthError(f"the executor must be one of concurrent.futures, not {executor!r}")
    if progress and not callable(progress):
        raise ProcsynthError(f"progress must be a function of the clips done and their total, not {progress!r}")
