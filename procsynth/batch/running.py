"""One run of a batch, from what its folder already holds to the manifest."""

import sys
from array import array
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from ..errors import ProcsynthError
from .dispatching import check_workers, dispatch
from .folders import OutputFolder
from .making import Made, check_worker, failed, make
from .plans import Item, Plan
from .processes import Processes, WorkerDied
from .reports import BatchReport, Tally
from .tables import MANIFEST

_SECONDS_WORTH_A_PROCESS = 160  # of audio; starting one takes about as long as rendering them
_WORKERS_OF_AN_EXECUTOR = 64  # it does not say how many it has


def run(
    plan: Plan,
    path: Path,
    *,
    shard: tuple[int, int],
    force: bool,
    jobs: int | None,
    executor: Executor | None,
    progress: Callable[[int, int], object],
) -> BatchReport:
    """Whatever can be refused is refused before the folder changes."""
    folder, share, tally = OutputFolder(path, plan, shard, force=force), plan.shard(*shard), Tally()
    folder.check_tables()
    missing = array("q")
    for item in map(plan.__getitem__, share):
        if receipt := folder.finished(item):
            tally.add(item, receipt, kept=True)
        else:
            missing.append(item.index)

    with ExitStack() as cleanup:
        cleanup.callback(_take_back_own_recipes)
        if executor is None:
            jobs = max(1, min(jobs or _default_jobs(plan, missing), len(missing)))
            executor = cleanup.enter_context(Processes(jobs))
        if missing:
            check_workers(executor, partial(check_worker, plan.order), jobs or 1)
        cleanup.callback(folder.close)
        removed = folder.open()
        progress(tally.count, len(share))
        for item, made in cleanup.enter_context(closing(_made(plan, missing, executor, jobs))):
            folder.put(item, made)
            tally.add(item, made.receipt, kept=False)
            progress(tally.count, len(share))
        return tally.report(removed, path / MANIFEST if folder.finish() else None)


def _made(
    plan: Plan, indices: Sequence[int], executor: Executor, jobs: int | None
) -> Generator[tuple[Item, Made], None, None]:
    items, in_flight = map(plan.__getitem__, indices), 2 * (jobs or _WORKERS_OF_AN_EXECUTOR)
    check = partial(check_worker, plan.order)
    for item, result in dispatch(executor, partial(make, plan.order), items, in_flight=in_flight, check_worker=check):
        if isinstance(result, BaseException):
            # Other executors' messages hold addresses and times, which the manifest must not.
            cause = result if isinstance(result, WorkerDied | ProcsynthError) else type(result).__name__
            result = failed(item, f"its worker failed on it twice: {cause}")
        yield item, result


def _default_jobs(plan: Plan, missing: Sequence[int]) -> int:
    worthwhile = 1 + int(len(missing) * plan.order.settings.duration_s // _SECONDS_WORTH_A_PROCESS)
    if worthwhile == 1:
        return 1
    # Unlike os.cpu_count, it heeds a container's quota and a scheduler's affinity.
    from loky import cpu_count  # type: ignore[import-untyped]

    return min(worthwhile, int(cpu_count()))


def _take_back_own_recipes() -> None:
    if bench := sys.modules.get(f"{__package__}.bench"):  # imported only where a worker has run
        bench.bench.clear()
