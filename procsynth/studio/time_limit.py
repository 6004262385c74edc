"""Tells the server how long to wait for the user's own code, which may never end."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from numba.core import event


class TimeLimit:
    """Compiling can take a minute and is no recipe's fault, so the clock stands still for it, and starts anew after."""

    def __init__(self, announce: Callable[[float, str], object]) -> None:
        self._announce = announce

    @contextmanager
    def of(self, seconds: float, complaint: str) -> Iterator[None]:
        clock = _Clock(lambda running: self._announce(seconds if running else math.inf, complaint))
        self._announce(seconds, complaint)
        try:
            with event.install_listener("numba:compile", clock):
                yield
        finally:
            self._announce(math.inf, "")


class _Clock(event.Listener):
    def __init__(self, run: Callable[[bool], object]) -> None:
        self._run, self._compiling = run, 0  # a kernel compiles those that it calls

    def on_start(self, _: object) -> None:
        self._compiling += 1
        self._run(False)

    def on_end(self, _: object) -> None:
        self._compiling -= 1
        self._run(not self._compiling)
