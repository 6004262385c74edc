"""Worker processes on this machine, each on pipes of its own.

The standard pools share one pipe, so one death fails every task and can hang the rest. Their workers also run the
caller's script again, and outlive a caller that is killed.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

Result = TypeVar("Result")

# Each worker has a core, so threads inside it would only compete with the other workers.
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class WorkerDied(Exception):
    pass


class Processes(Executor):
    """Starts a process when there is work for it, and another when it dies."""

    def __init__(self, count: int) -> None:
        self._threads = ThreadPoolExecutor(count)
        self._workers: dict[int, subprocess.Popen[bytes]] = {}  # by the thread that waits on it
        self._lock = threading.Lock()
        self._stopped = False

    def submit(self, function: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        return self._threads.submit(self._call, pickle.dumps((function, args, kwargs)))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Drops whatever is unfinished. Workers write no files, so nothing is left half done."""
        with self._lock:
            self._stopped = True
            for worker in self._workers.values():
                worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers.values():
            _close(worker)

    def _call(self, call: bytes) -> Any:
        worker = self._worker()
        assert worker.stdin and worker.stdout
        try:
            pickle.dump(call, worker.stdin)
            worker.stdin.flush()
            result, error = pickle.load(worker.stdout)
        except Exception:  # whatever cut the reply short, the pipe is of no more use
            status = _close(worker)
            raise WorkerDied(f"signal {-status}" if status < 0 else f"exit status {status}") from None
        if error:
            raise error
        return result

    def _worker(self) -> subprocess.Popen[bytes]:
        thread = threading.get_ident()
        with self._lock:
            if self._stopped:
                raise WorkerDied("stopped")
            if thread not in self._workers or self._workers[thread].returncode is not None:
                self._workers[thread] = subprocess.Popen(
                    [sys.executable, "-c", _START, *map(str, sys.path)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env=os.environ | _ONE_THREAD,
                    start_new_session=True,  # Ctrl-C is for the caller alone
                )
            return self._workers[thread]


def _close(worker: subprocess.Popen[bytes]) -> int:
    with suppress(OSError), worker:  # closing flushes a call that a dead worker cannot take
        pass
    return worker.wait()


def serve() -> None:
    """A worker's whole life."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows has no sessions
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a recipe may print
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        try:
            function, args, kwargs = pickle.loads(calls.get())
            reply: tuple[Any, Exception | None] = function(*args, **kwargs), None
        except Exception as error:
            reply = None, error
        try:
            pickle.dump(reply, replies)
            replies.flush()
        except BrokenPipeError:
            os._exit(0)
        del reply


def _listen(calls: queue.SimpleQueue[bytes]) -> None:
    """The pipe closes however the caller ends, and that ends the worker even in mid-clip."""
    try:
        with os.fdopen(os.dup(0), "rb") as pipe:
            while True:
                calls.put(pickle.load(pipe))
    finally:
        os._exit(0)
