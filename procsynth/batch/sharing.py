"""Taking turns in an output folder: shards of one batch may overlap, and nothing else may."""

import shutil
from pathlib import Path

from filelock import FileLock, Timeout

from ..errors import ProcsynthError
from .receipts import RECORD


def turn(folder: Path) -> FileLock:
    """Held while a run changes what all shards share."""
    return FileLock(folder / RECORD / "lock")


class Presence:
    """One run's scratch folder, and a lock in it that the system drops however the run ends.

    Use its methods only during a `turn`.
    """

    def __init__(self, folder: Path, plan_key: str, shard: tuple[int, int]) -> None:
        self._folder = folder
        self._batch = f"{plan_key}-{shard[1]}"
        self.scratch = folder / RECORD / "running" / f"{self._batch}-{shard[0]}"
        self._lock = FileLock(self.scratch / "lock")

    @property
    def is_here(self) -> bool:
        return self._lock.is_locked

    def enter(self) -> None:
        for other in self.others():
            if other == self.scratch or other.name.rpartition("-")[0] != self._batch:
                raise ProcsynthError(
                    f"another batch is writing into {self._folder}; only different shards with the same list and "
                    "options can run there at once"
                )
        self.scratch.mkdir(parents=True)
        self._lock.acquire()

    def leave(self) -> None:
        self._lock.release()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def others(self) -> list[Path]:
        """The scratch folders of the other live runs. Those of dead runs are cleared away."""
        alive = []
        for scratch in self.scratch.parent.glob("*-*-*"):
            if scratch == self.scratch and self.is_here:
                continue
            try:
                with FileLock(scratch / "lock", timeout=0):
                    pass
            except Timeout:
                alive.append(scratch)
            else:
                shutil.rmtree(scratch)
        return alive
