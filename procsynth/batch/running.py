"""One run of a batch, from what its folder already holds to the manifest."""

import re
from collections.abc import Callable, Generator, Iterable, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

import loky  # type: ignore[import-untyped]

from ..errors import ProcsynthError
from ..export.ownership import Changes, some_of
from ..scene import Settings
from .dispatching import check_workers, dispatch
from .folders import OutputFolder
from .plans import Item, Plan
from .processes import Processes, collected, local_workers, through_file
from .recipe_packs import RecipePack
from .reports import BatchReport, Tally, identical_clips
from .tables import MANIFEST
from .worker import Made, check_worker, failed, make

_SECONDS_WORTH_A_PROCESS = 160  # of audio; starting one takes about as long as rendering them
_WORKERS_OF_AN_EXECUTOR = 64  # it does not say how many it has


def run(
    plan: Plan,
    recipes: RecipePack,
    path: Path,
    notices: Sequence[str],
    *,
    shard: tuple[int, int],
    force: bool,
    jobs: int | None,
    executor: Executor | None,
    progress: Callable[[int, int], object],
) -> BatchReport:
    """Whatever can be refused is refused before the folder changes."""
    with Changes(path) as changes, ExitStack() as cleanup:
        folder, tally = cleanup.enter_context(closing(OutputFolder(changes, plan, shard, force=force))), Tally()
        folder.check_tables()
        missing, missing_s = set(), 0.0
        for item in islice(plan, shard[0] - 1, None, shard[1]):  # in turn, so that a sorted list gives even shares
            if receipt := folder.finished(item):
                tally.add(item, receipt, kept=True)
            else:
                missing.add(item.index)
                missing_s += item.options.settings.get("duration_s", Settings.duration_s)
        if executor is None:
            # Unlike os.cpu_count, loky's heeds a container's quota and a scheduler's affinity.
            jobs = jobs or min(1 + int(missing_s // _SECONDS_WORTH_A_PROCESS), loky.cpu_count())
            executor = cleanup.enter_context(local_workers(jobs := max(1, min(jobs, len(missing)))))
        check, total = partial(check_worker, recipes, plan.options), tally.count + len(missing)
        if missing:
            check_workers(executor, check)
        folder.open()
        progress(tally.count, total)
        items = (item for item in plan if item.index in missing)
        clips = _made(executor, partial(make, recipes), items, check, jobs or _WORKERS_OF_AN_EXECUTOR, folder.scratch)
        for item, made in cleanup.enter_context(closing(clips)):
            folder.put(item, made)
            tally.add(item, made.receipt, kept=False)
            progress(tally.count, total)
        manifest = path / MANIFEST if folder.finish() else None
    edited = f"edited files are among those set aside: {some_of(folder.edited)}" if folder.edited else ""
    return tally.report(manifest, (*notices, identical_clips(folder.entries() if manifest else ()), edited), changes)


def _made(
    executor: Executor,
    work: Callable[[Item], Any],
    items: Iterable[Item],
    check: Callable[[], None],
    jobs: int,
    scratch: Path,
) -> Generator[tuple[Item, Made], None, None]:
    if is_local := isinstance(executor, Processes):
        work = partial(through_file, scratch, work)
    with closing(dispatch(executor, work, items, in_flight=2 * jobs, check_worker=check)) as results:
        for item, result in results:
            if isinstance(result, BaseException):
                yield item, failed(item, f"its worker failed on it twice: {_cause(result)}")
            else:
                yield item, collected(result, scratch) if is_local else result


def _cause(error: BaseException) -> str:
    """Executors' messages hold addresses and times, which the manifest must not."""
    exit_code = isinstance(error, loky.BrokenProcessPool) and re.search(r"\w+\(-?\d+\)", str(error))
    return exit_code[0] if exit_code else str(error) if isinstance(error, ProcsynthError) else type(error).__name__
