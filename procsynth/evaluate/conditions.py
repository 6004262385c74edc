"""What a result was measured on. A results file gets shared, so it holds checksums and no full paths."""

import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any


def rendered_from(prompt_set: Path, prompts: int, seeds: range, recipes: list[Path] | None) -> dict[str, Any]:
    return {
        "set": {"file": prompt_set.name, "prompts": prompts, "sha256": checksum([prompt_set])},
        "seeds": {"first": seeds[0], "last": seeds[-1]},
        **({"recipes": [short_name(folder) for folder in recipes]} if recipes else {}),
    }


def heard_with(model: Path, recordings: list[Path]) -> dict[str, Any]:
    return {
        "model": {"name": "YAMNet", "sha256": checksum([model])},
        **({"recordings": {"files": len(recordings), "sha256": checksum(recordings)}} if recordings else {}),
    }


def short_name(folder: Path) -> str:
    return folder.resolve().name


def checksum(files: Iterable[Path]) -> str:
    """SHA-256 of the files' contents, one after another."""
    digest = hashlib.sha256()
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()
