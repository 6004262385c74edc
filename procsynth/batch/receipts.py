"""The record in an output folder: which files procsynth wrote there, and from what."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path, PureWindowsPath
from typing import Any

from ..errors import ProcsynthError
from .fingerprints import digest
from .naming import name_key

RECORD = ".procsynth"
_VERSION = 1


@dataclass(frozen=True)
class Receipt:
    """What became of one clip. It is written before the clip's files and removed after them."""

    key: str  # a digest of all that the files depend on
    files: dict[str, str] = field(default_factory=dict)  # a digest of each, by its path in the folder
    sounds: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    error: str = ""
    labels: list[Any] = field(default_factory=list)
    caption: str = ""

    def encoded(self) -> bytes:
        return json.dumps({name: value for name, value in asdict(self).items() if value}).encode()


def receipt_path(folder: Path, name: str) -> Path:
    return folder / RECORD / "clips" / f"{digest(name_key(name).encode())}.json"


def receipt_paths(folder: Path) -> Iterator[Path]:
    return (folder / RECORD / "clips").glob("*.json")


def read_receipt(path: Path) -> Receipt | None:
    try:
        receipt = Receipt(**json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):  # a power cut can leave it empty
        return None
    return receipt if all(map(_is_inside, receipt.files)) else None


def index_path(folder: Path) -> Path:
    return folder / RECORD / "index.json"


def encoded_index(tables: dict[str, str]) -> bytes:
    return json.dumps({"version": _VERSION, "files": tables}).encode()


def read_index(folder: Path) -> dict[str, str]:
    """The digests of the files that cover the whole batch, such as the manifest."""
    try:
        index = json.loads(index_path(folder).read_bytes())
    except (FileNotFoundError, ValueError):
        return {}
    if index.get("version") != _VERSION:
        raise ProcsynthError(
            f"{folder / RECORD} has format {index.get('version')}, and this procsynth reads {_VERSION}; "
            "upgrade it, or choose another output folder"
        )
    return {name: expected for name, expected in index["files"].items() if _is_inside(name)}


def _is_inside(name: str) -> bool:
    """A folder may come from anywhere, and its record decides what is removed."""
    path = PureWindowsPath(name)  # knows both kinds of slash
    return not path.anchor and ".." not in path.parts
