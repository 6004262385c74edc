"""Taking turns in an output folder: shards of one batch may overlap, and nothing else may."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from filelock import FileLock, Timeout

from ..errors import ProcsynthError
from ..export.ownership import RECORD


def turn(folder: Path) -> FileLock | nullcontext[None]:
    """Held while a run changes what all shards share. A folder with no record has nothing to share."""
    return FileLock(folder / RECORD / "lock") if (folder / RECORD).is_dir() else nullcontext()


def live_runs(folder: Path) -> list[Path]:
    """During a `turn`: the runs' scratch folders, whose locks the system drops however they end."""
    alive = []
    for scratch in (folder / RECORD / "running").glob("*-*-*"):
        try:
            with FileLock(scratch / "lock", timeout=0):
                pass
            shutil.rmtree(scratch)
        except Timeout:
            alive.append(scratch)
    return alive


@contextmanager
def no_batch_running(folder: Path) -> Iterator[None]:
    with turn(folder):
        if live_runs(folder):
            raise ProcsynthError(f"a batch is writing into {folder}; wait for it, or stop it")
        yield
