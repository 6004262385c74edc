"""Bringing a worker's library to what a kit holds."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from ..errors import ProcsynthError
from ..library.declarations import Declaration
from ..library.loading import declare, forget_own_recipes, library, load_recipes, own_declarations
from .fingerprints import code_fingerprint

if TYPE_CHECKING:
    from .kits import Kit


class _Bench:
    """Which kit this process renders with. Threads share one library, so another kit waits until it is idle."""

    def __init__(self) -> None:
        self._idle = threading.Condition()
        self._users = 0
        self._loaded: tuple[str, int] | None = None  # the kit's key and the library's revision
        self._copies = ExitStack()
        self._displaced: dict[Path | None, list[Declaration]] | None = None

    @contextmanager
    def using(self, kit: "Kit") -> Iterator[None]:
        if kit.code != code_fingerprint():
            raise ProcsynthError(f"a worker has procsynth {code_fingerprint()}, not {kit.code}; install the same one")
        with self._idle:
            self._idle.wait_for(lambda: not self._users or self._loaded == (kit.key, library().revision))
            if self._loaded != (kit.key, library().revision):
                self._load(kit)
                self._loaded = kit.key, library().revision
            self._users += 1
        try:
            yield
        finally:
            with self._idle:
                self._users -= 1
                self._idle.notify_all()

    def callers_own(self) -> dict[Path | None, list[Declaration]]:
        """Workers read a folder as it is now, so the caller takes up any edits too."""
        with self._idle:
            if self._displaced is not None:
                return self._displaced
            if any(own := own_declarations()):
                for owner in own:  # each moves to the end, so the order stays
                    load_recipes(owner) if owner else declare()
            return own_declarations()

    def clear(self) -> None:
        """Gives the caller its own recipes back, if threads of its process were the workers."""
        with self._idle:
            self._idle.wait_for(lambda: not self._users)
            if self._displaced is not None:
                displaced, self._displaced, self._loaded = self._displaced, None, None
                _declare_afresh(displaced)
                self._copies.close()

    def _load(self, kit: "Kit") -> None:
        if self._displaced is None and (kit.parts or own_declarations()):
            self._displaced = own_declarations()
        self._loaded = None
        forget_own_recipes()
        self._copies.close()
        for part in kit.parts:
            part.load(self._copies)


bench = _Bench()


def _declare_afresh(own: dict[Path | None, list[Declaration]]) -> None:
    forget_own_recipes()
    for owner, declarations in own.items():
        load_recipes(owner) if owner else declare(*declarations)
