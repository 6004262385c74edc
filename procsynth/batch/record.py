"""The record in an output folder: which files procsynth wrote there, from what, and who is writing now."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ..errors import ProcsynthError
from ..export.ownership import RECORD, digest, is_inside
from .clip_names import name_key

INDEX, RECEIPTS = f"{RECORD}/index.json", f"{RECORD}/clips"
_VERSION = 2  # format 1 lacks a receipt's last three fields


@dataclass(frozen=True)
class Receipt:
    """What became of one clip. It is written before the clip's files and moved away after them."""

    key: str  # a digest of all that the audio depends on
    files: dict[str, str] = field(default_factory=dict)  # a digest of each, by its path in the folder
    sounds: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    error: str = ""
    labels: list[Any] = field(default_factory=list)
    caption: str = ""
    settings: dict[str, Any] = field(default_factory=dict)  # as rendered, with the clip's length and category
    samples: str = ""  # their digest
    fails_strict: bool = False

    def encoded(self) -> bytes:
        return json.dumps({name: value for name, value in asdict(self).items() if value}).encode()


def receipt_name(clip_name: str) -> str:
    return f"{RECEIPTS}/{digest(name_key(clip_name).encode())}.json"


def read_receipt(path: Path) -> Receipt:
    """An empty one if it is missing or spoilt, as a power cut can leave it."""
    try:
        receipt = Receipt(**json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return Receipt("")
    return receipt if all(map(is_inside, receipt.files)) else Receipt("")


def encoded_index(tables: dict[str, str]) -> bytes:
    return json.dumps({"version": _VERSION, "files": tables}).encode()


def read_index(folder: Path) -> dict[str, str]:
    """The digests of the files that cover the whole batch, such as the manifest."""
    try:
        index = json.loads((folder / INDEX).read_bytes())
    except (FileNotFoundError, ValueError):
        return {}
    if index.get("version") not in range(1, _VERSION + 1):
        raise ProcsynthError(
            f"{folder / RECORD} has format {index.get('version')}, and this procsynth reads up to {_VERSION}; "
            "upgrade it, or choose another output folder"
        )
    return {name: expected for name, expected in index["files"].items() if is_inside(name)}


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
