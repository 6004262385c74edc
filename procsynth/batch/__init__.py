"""A list of prompts into a folder of clips and a manifest. See docs/batch.md."""

import os
import warnings
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import loky  # type: ignore[import-untyped]

from ..errors import ProcsynthError, ProcsynthWarning, advise
from ..export.clip_files import EXTRAS
from ..export.description import Credits
from ..export.ownership import Changes, some_of
from ..limits import check_number
from ..paths import as_path, file_errors
from ..prompt_lists.reading import prompt_list
from ..scene import Settings
from . import clip_task
from .manifest import MANIFEST, TABLES
from .output_folder import OutputFolder
from .plan import SETTINGS, Item, Plan
from .recipe_packs import RecipePack
from .report import BatchReport, Tally, identical_clips
from .scene_rows import with_its_scene
from .workers import Workers, local_executor, steady_cause

__all__ = ["BatchReport", "render_batch"]

_MOST_JOBS = 4_096
_MOST_SHARDS = 1_000_000
_SECONDS_WORTH_A_PROCESS = 160  # of audio; starting one takes about as long as rendering them
_WORKERS_OF_AN_EXECUTOR = 64  # it does not say how many it has


def render_batch(
    prompts: str | os.PathLike[str] | Iterable[Any] | Mapping[str, Any],
    folder: str | os.PathLike[str],
    *,
    column: str | None = None,
    recipes: str | os.PathLike[str] | Iterable[str | os.PathLike[str]] = (),
    strict: bool = False,
    variations: int = 1,
    format: str = "wav",
    bits: int | None = None,
    broadcast: bool = False,
    ucs_names: bool = False,
    creator: str = Credits.creator,
    project: str = Credits.project,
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
        prompts: The prompts, or file names with their prompts, a DataFrame, or the path of a prompt list. A `Scene`
            or the path of a scene file can stand for a prompt, and a folder of such files for the list.
        column: The heading or key of the prompts in that list.
        recipes: Folders of recipes for this batch, over any that the program has loaded or defined.
        strict: Make an unknown word, or no known sound, a row's error.
        variations: Takes of each prompt, with seeds counting up from `seed`, or of one individual if a one-shot.
        format, bits: "wav", "flac" or "ogg", and the bits as in `Clip.save`.
        broadcast, creator, project: As in `Clip.save`.
        ucs_names: Name the clips CatID_Name_Creator_Project, as the Universal Category System does.
        include: Any of "stems", "labels", "captions", "scenes" and "plot".
        force: Set aside files in the way that procsynth did not write.
        shard: (2, 8) renders the second of eight shares.
        jobs: Worker processes; by default, all usable cores on a long list. With `executor`, its number of workers.
        executor: Runs the work instead. Its workers need the same procsynth, but none of the caller's files.
        progress: Called with the number of clips done and their total.
        settings: `seed`, `duration_s`, `sample_rate`, `loop`, `one_shot`, `lufs` and the others of `render`.
    """
    folder, extras = as_path(folder, "the output folder"), _several(include)
    _check_workers(shard, jobs, executor, progress)
    for name in settings.keys() - SETTINGS:
        advice = f"; write include={[name]}" if name in EXTRAS else advise(name, SETTINGS)
        raise ProcsynthError(f"render_batch has no setting {name!r}{advice}")
    for extra in (extra for extra in extras if extra not in EXTRAS):
        raise ProcsynthError(f"a batch cannot include {extra!r}{advise(extra, EXTRAS)}")
    if not isinstance(column, str | None):
        raise ProcsynthError(f"the column must be a heading, as text, not {column!r}")
    beside = Path()
    if isinstance(prompts, str | os.PathLike):
        path = as_path(prompts, "the prompt list")
        beside = path if os.path.isdir(path) else path.parent
        if any(os.path.realpath(path) == os.path.realpath(folder / name) for name in (*TABLES, "scenes")):
            raise ProcsynthError(f"the batch would overwrite its own list, {prompts}; choose another output folder")
    defaults = {"variations": variations, "format": format, "bits": bits, "strict": strict}
    defaults |= {"broadcast": broadcast, "ucs_names": ucs_names, "creator": creator, "project": project}
    with file_errors("use"), Changes(folder) as changes:
        pack, listing = RecipePack.of(_several(recipes)), prompt_list(prompts, column)
        defaults |= settings | dict.fromkeys(extras, True)
        rows = [with_its_scene(row, beside) for row in listing.rows]
        plan = Plan(rows, defaults, pack.key, partial(clip_task.cat_id_of, pack))
        with closing(OutputFolder(changes, plan, shard, force=force)) as output:
            tally = _fill(output, plan, pack, shard, jobs, executor, progress or (lambda *_: None))
            manifest = folder / MANIFEST if output.finish() else None
        identical = identical_clips(output.entries() if manifest else ())
    edited = f"edited files are among those set aside: {some_of(output.edited)}" if output.edited else ""
    report = tally.report(manifest, (*listing.notices, identical, edited, output.notice), changes)
    for count, kind, messages in (
        (report.failed, "failed", report.errors),
        (report.warned, "differ from their prompts", report.warnings),
    ):
        if count:
            warnings.warn(f"{count} of the clips {kind}, first {messages[0]}", ProcsynthWarning, stacklevel=2)
    return report


def _fill(
    output: OutputFolder,
    plan: Plan,
    pack: RecipePack,
    shard: tuple[int, int],
    jobs: int | None,
    executor: Executor | None,
    progress: Callable[[int, int], object],
) -> Tally:
    """Renders what the folder lacks. Whatever can be refused is refused before the folder changes."""
    output.check_tables()
    tally, missing, missing_s = Tally(), set(), 0.0
    for item in islice(plan, shard[0] - 1, None, shard[1]):  # in turn, so that a sorted list gives even shares
        if receipt := output.finished(item):
            tally.add(item, receipt, kept=True)
        else:
            missing.add(item.index)
            missing_s += item.options.settings.get("duration_s", _own_duration_s(item))
    total = tally.count + len(missing)
    with ExitStack() as cleanup:
        if executor is None:
            # Unlike os.cpu_count, loky's heeds a container's quota and a scheduler's affinity.
            jobs = jobs or min(1 + int(missing_s // _SECONDS_WORTH_A_PROCESS), loky.cpu_count())
            executor = cleanup.enter_context(local_executor(jobs := max(1, min(jobs, len(missing)))))
        self_test = partial(clip_task.check_worker, pack, plan.options)
        workers = Workers(executor, jobs or _WORKERS_OF_AN_EXECUTOR, self_test)
        if missing:
            workers.check()
        output.open()
        progress(tally.count, total)
        items = (item for item in plan if item.index in missing)
        results = workers.results(partial(clip_task.make, pack), items, output.scratch)
        for item, made in cleanup.enter_context(closing(results)):
            if isinstance(made, BaseException):
                made = clip_task.failed(item, f"its worker failed on it twice: {steady_cause(made)}")
            output.put(item, made)
            tally.add(item, made.receipt, kept=False)
            progress(tally.count, total)
    return tally


def _own_duration_s(item: Item) -> float:
    return (item.row.scene.settings if item.row.scene else Settings).duration_s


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
