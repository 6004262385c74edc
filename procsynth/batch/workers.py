"""Handing tasks to worker processes or any executor, and telling a bad task from a bad worker."""

import itertools
import multiprocessing
import os
import pickle
import re
import secrets
import signal
import tempfile
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, TypeVar

import loky  # type: ignore[import-untyped]

from ..errors import ProcsynthError

Task = TypeVar("Task")
Result = TypeVar("Result")
_ENVIRONMENT = {
    # Each worker has a core, so threads inside it would only compete with the other workers.
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1e15",  # spaCy and a long clip are no leak
}


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: int
    self_test: Callable[[], object]  # raises on a worker that could do no task at all

    def check(self) -> None:
        error = _outcome(self._submit(self.self_test))
        if isinstance(error, ProcsynthError):
            raise error
        if isinstance(error, BaseException):
            raise ProcsynthError(f"the workers cannot render: {type(error).__name__}: {error}") from error

    def results(
        self, work: Callable[[Task], Result], tasks: Iterable[Task], scratch: Path
    ) -> Generator[tuple[Task, Result | BaseException], None, None]:
        """Each task with its result, as they finish, or with the exception if it failed twice.

        A task that fails is tried again alone, since its worker may have died of another's doing.
        """
        is_local = isinstance(self.executor, Processes)
        call: Any = partial(_through_file, scratch, work) if is_local else work
        waiting, running, suspects = iter(tasks), dict[Future[Any], Task](), list[Task]()
        try:
            while True:
                batch = [] if suspects else itertools.islice(waiting, 2 * self.count - len(running))
                running |= {self._submit(call, task): task for task in batch}
                if alone := bool(suspects and not running):
                    task = suspects.pop()
                    running[self._submit(call, task)] = task
                if not running:
                    return
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    task, result = running.pop(future), _outcome(future)
                    if not isinstance(result, BaseException):
                        yield task, _collected(result, scratch) if is_local else result
                    elif alone:
                        self.check()
                        yield task, result
                    else:
                        suspects.append(task)
        finally:
            for future in running:
                future.cancel()

    def _submit(self, function: Callable[..., Result], *arguments: Any) -> Future[Result]:
        try:
            return self.executor.submit(_attempt, secrets.token_hex(8), function, *arguments)
        except Exception as error:  # a broken pool refuses new work
            failed: Future[Result] = Future()
            failed.set_exception(error)
            return failed


def steady_cause(error: BaseException) -> str:
    """Executors' messages hold addresses and times, which the manifest must not."""
    exit_code = isinstance(error, loky.BrokenProcessPool) and re.search(r"\w+\(-?\d+\)", str(error))
    return exit_code[0] if exit_code else str(error) if isinstance(error, ProcsynthError) else type(error).__name__


def local_executor(count: int) -> Executor:
    """A daemon, such as a worker of multiprocessing.Pool, may not start processes."""
    return ThreadPoolExecutor(1) if multiprocessing.current_process().daemon else Processes(count)


class Processes(Executor):
    """loky's, which need no `__main__` guard. One death breaks its pool, so the next task starts another."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._lifeline = multiprocessing.Pipe(duplex=False)
        self._pool: Any = None

    def submit(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        if self._pool is None:
            self._pool = loky.ProcessPoolExecutor(
                self._count, initializer=_start, initargs=self._lifeline[:1], env=_ENVIRONMENT
            )
        try:
            return self._pool.submit(function, *args, **kwargs)
        except loky.BrokenProcessPool:
            self.shutdown()
            return self.submit(function, *args, **kwargs)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Drops whatever is unfinished."""
        if self._pool is not None:
            self._pool.shutdown(kill_workers=True)
            self._pool = None


def _through_file(folder: Path, work: Callable[[Any], Any], task: Any) -> Path | str:
    """A worker that is killed halfway through a long reply on the pool's pipe would leave the pool waiting for ever."""
    result = work(task)
    try:
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
            pickle.dump(result, file)
    except OSError as error:  # a full disk is no fault of the task
        return error.strerror or str(error)
    return Path(file.name)


def _collected(reply: Path | str, folder: Path) -> Any:
    """The result that `_through_file` stands for."""
    if isinstance(reply, str):
        raise ProcsynthError(f"cannot write in {folder}: {reply}; run it again to finish the rest")
    with reply.open("rb") as file:
        result = pickle.load(file)
    reply.unlink()
    return result


def _start(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the caller alone
    os.dup2(2, 1)  # a recipe may print
    threading.Thread(target=_end_with_caller, args=(lifeline,), daemon=True).start()


def _end_with_caller(lifeline: Connection) -> None:
    """Its other end closes however the caller ends, where loky's workers would outlive a kill."""
    try:
        lifeline.poll(None)
    finally:
        os._exit(0)


def _attempt(token: str, function: Callable[..., Result], *arguments: Any) -> Result:
    """Dask answers a call that it has seen from memory, failure included. The token makes each one new."""
    return function(*arguments)


def _outcome(future: Future[Result]) -> Result | BaseException:
    try:
        return future.exception() or future.result()
    except Exception as error:  # cancelled
        return error
