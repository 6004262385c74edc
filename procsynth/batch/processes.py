"""Worker processes on this machine: loky's, which need no `__main__` guard in the caller's script."""

import multiprocessing
import os
import pickle
import signal
import tempfile
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import loky  # type: ignore[import-untyped]

from ..errors import ProcsynthError

_ENVIRONMENT = {
    # Each worker has a core, so threads inside it would only compete with the other workers.
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
    "LOKY_MAX_MEMORY_LEAK_SIZE": "1e15",  # spaCy and a long clip are no leak
}


def local_workers(count: int) -> Executor:
    """A daemon, such as a worker of multiprocessing.Pool, may not start processes."""
    return ThreadPoolExecutor(1) if multiprocessing.current_process().daemon else Processes(count)


class Processes(Executor):
    """One death breaks a loky pool, so the next task starts another."""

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


def through_file(folder: Path, work: Callable[[Any], Any], task: Any) -> Path | str:
    """A worker that is killed halfway through a long reply on the pool's pipe would leave the pool waiting for ever."""
    result = work(task)
    try:
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
            pickle.dump(result, file)
    except OSError as error:  # a full disk is no fault of the task
        return error.strerror or str(error)
    return Path(file.name)


def collected(reply: Path | str, folder: Path) -> Any:
    """The result that `through_file` stands for."""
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
