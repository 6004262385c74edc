"""A list of prompts into a folder of clips and a manifest. See docs/batch.md."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, get_args

from ..errors import ProcsynthError, ProcsynthWarning, advise
from ..limits import MOST_VARIATIONS, check_number, check_request
from ..scene import Scene, Settings, with_settings
from .reports import BatchReport
from .rows import Row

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

    Clips that are already right are kept, and those of an earlier list or other options are removed. A bad row
    does not stop the rest: it is counted in the report, and one `ProcsynthWarning` says so.

    Args:
        prompts: The prompts, or file names with their prompts, or the path of a prompt list.
        column: The heading or key of the prompts in that list.
        recipes: Folders of recipes for this batch, over any that the program has loaded or defined.
        strict: Make an unknown word, or no known sound, a row's error.
        variations: Takes of each prompt, with seeds counting up from `seed`.
        format, bits: "wav", "flac" or "ogg", and the bits as in `Clip.save`.
        include: Any of "stems", "labels", "captions", "scenes" and "plot".
        force: Overwrite files that procsynth did not write.
        shard: (2, 8) renders the second of eight shares.
        jobs: Worker processes; by default, all usable cores on a long list. With `executor`, its number of workers.
        executor: Runs the work instead. Its workers need the same procsynth, but none of the caller's files.
        progress: Called with the number of clips done and their total.
        settings: `seed`, `duration_s`, `sample_rate`, `loop`, `dry`, `stereo` and `lufs`, as in `render`.
    """
    # Imported here, so that reading a prompt list does not wait for NumPy.
    from .kits import Kit
    from .plans import Order, Plan
    from .running import run

    _check_counts(variations, shard, jobs)
    folder = Path(folder)
    extras: Any = tuple(sorted({include} if isinstance(include, str) else set(include)))
    try:
        kit = Kit.of(map(Path, [recipes] if isinstance(recipes, str | os.PathLike) else recipes))
        order = Order(_settings(settings), format, bits, extras, bool(strict), kit)
        plan = Plan(_rows(prompts, column, folder), order, variations)
        report = run(
            plan, folder, shard=shard, force=force, jobs=jobs, executor=executor, progress=progress or (lambda *_: None)
        )
    except OSError as error:
        raise ProcsynthError(f"cannot use {error.filename2 or error.filename or folder}: {error.strerror}") from error
    for count, kind, messages in (
        (report.failed, "failed", report.errors),
        (report.warned, "differ from their prompts", report.warnings),
    ):
        if count:
            warnings.warn(f"{count} of the clips {kind}, first {messages[0]}", ProcsynthWarning, stacklevel=2)
    return report


def _check_counts(variations: int, shard: tuple[int, int], jobs: int | None) -> None:
    check_number("the number of variations", variations, 1, MOST_VARIATIONS, whole=True)
    if not (isinstance(shard, tuple | list) and len(shard) == 2):
        raise ProcsynthError(f"a shard is its number and the number of shards, such as (2, 8), not {shard!r}")
    check_number("the number of shards", shard[1], 1, _MOST_SHARDS, whole=True)
    check_number("the shard", shard[0], 1, shard[1], whole=True)
    if jobs is not None:
        check_number("the number of jobs", jobs, 1, _MOST_JOBS, whole=True)


def _settings(given: Mapping[str, Any]) -> Settings:
    """In one spelling, so that 4 and 4.0 are the same batch."""
    from .plans import Extra

    known = asdict(Settings())
    for name in given.keys() - known.keys():
        advice = f"; write include={[name]}" if name in get_args(Extra) else advise(name, known)
        raise ProcsynthError(f"render_batch has no setting {name!r}{advice}")
    settings = with_settings(Scene(()), **given).settings
    check_request(settings)
    return replace(settings, duration_s=float(settings.duration_s), lufs=settings.lufs and float(settings.lufs))


def _rows(prompts: Any, column: str | None, folder: Path) -> list[Row]:
    from .reading import given_rows, read_prompts
    from .tables import TABLES

    if not isinstance(prompts, str | os.PathLike):
        return given_rows(prompts)
    if any(Path(prompts).resolve() == (folder / name).resolve() for name in TABLES):
        raise ProcsynthError(f"the batch would overwrite its own list, {prompts}; choose another output folder")
    return read_prompts(Path(prompts), column)
