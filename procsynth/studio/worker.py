"""A process that does the studio's jobs one at a time, and is killed if one never ends or is no longer wanted."""

import math
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any

from ..errors import ProcsynthError
from .watching import RecipeFolders

_LOOK_EVERY_S = 0.1
_GRACE_S = 3.0  # a new worker takes seconds to start, so a job that was abandoned may first try to finish


class Worker:
    """Its process sends pairs: ("ready", None), ("limit", (seconds, complaint)), ("done", answer), ("failed", why)."""

    def __init__(self, folders: RecipeFolders) -> None:
        self._folders = folders
        self._turn = threading.Lock()
        self._running: tuple[BaseProcess, Connection] | None = None
        self._is_ready = False

    def start(self) -> Connection:
        if self._running and not self._running[0].is_alive():
            self.stop()
        if self._running is None:
            context = multiprocessing.get_context("spawn")  # a fork of a server with threads can deadlock
            ours, theirs = context.Pipe()
            process = context.Process(target=_work, args=(theirs, self._folders), daemon=True)
            process.start()
            theirs.close()
            self._running, self._is_ready = (process, ours), False
        return self._running[1]

    def stop(self) -> None:
        if self._running:
            (process, pipe), self._running = self._running, None
            process.kill()
            process.join()
            pipe.close()

    def run(self, job: str, arguments: dict[str, Any], abandoned: threading.Event) -> Any:
        """Calls a method of `Jobs`, and waits for its answer."""
        with self._turn:
            try:
                pipe = self.start()
                while not (self._is_ready or abandoned.is_set()):
                    self._is_ready = pipe.poll(_LOOK_EVERY_S) and pipe.recv()[0] == "ready"
                if abandoned.is_set():
                    raise ProcsynthError("cancelled")
                pipe.send((job, arguments))
                return self._answer(pipe, abandoned)
            except (EOFError, OSError) as error:
                self.stop()
                raise ProcsynthError("the process that renders has crashed, or ran out of memory") from error

    def _answer(self, pipe: Connection, abandoned: threading.Event) -> Any:
        overdue_at, complaint, unwanted_at = math.inf, "", math.inf
        while (now := time.monotonic()) < min(overdue_at, unwanted_at):
            if abandoned.is_set():
                unwanted_at = min(unwanted_at, now + _GRACE_S)
            if pipe.poll(_LOOK_EVERY_S):
                kind, content = pipe.recv()
                if kind == "done":
                    return content
                if kind == "failed":
                    raise ProcsynthError(content)
                overdue_at, complaint = time.monotonic() + content[0], content[1]
        self.stop()
        self.start()  # to be warm when the cause has been mended
        raise ProcsynthError("cancelled" if abandoned.is_set() else complaint)


def _work(pipe: Connection, folders: RecipeFolders) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then stops us
    threading.Thread(target=_end_with_server, daemon=True).start()
    from .jobs import Jobs
    from .time_limit import TimeLimit

    jobs = Jobs(folders, TimeLimit(lambda *limit: pipe.send(("limit", limit))))
    with suppress(EOFError, ConnectionError):
        pipe.send(("ready", None))
        while True:
            job, arguments = pipe.recv()
            pipe.send(_outcome(getattr(jobs, job), arguments))


def _outcome(job: Callable[..., Any], arguments: dict[str, Any]) -> tuple[str, Any]:
    try:
        return "done", job(**arguments)
    except ProcsynthError as error:
        return "failed", str(error)
    except (Exception, SystemExit) as error:  # such as a full disk, or a recipe that calls exit()
        return "failed", f"{type(error).__name__}: {error}"


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
