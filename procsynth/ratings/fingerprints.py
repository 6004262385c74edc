"""Ties each rating to the audio that was heard."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from ..paths import file_errors
from .disguise import read_clip
from .store import Rating, folded
from .systems import Item


def fingerprint(path: Path) -> str:
    """Of the samples, so that tags and the kind of file do not count."""
    with file_errors("read", path):
        status = path.stat()
    return _of_samples(path.resolve(), status.st_mtime_ns, status.st_size)


@cache
def _of_samples(path: Path, *_version: int) -> str:
    samples, sample_rate = read_clip(path)
    digest = hashlib.sha256(f"{sample_rate} ".encode() + samples.astype("<f8").tobytes())
    return f"x{digest.hexdigest()[:16]}"  # the letter keeps a spreadsheet from seeing a number


def tied(ratings: Sequence[Rating], items: Sequence[Item]) -> Iterator[Rating]:
    """Each with whether its clip has been replaced. One that names no audio is taken to be of today's."""
    clips = {
        (folded(name), folded(item.prompt), item.take): path for item in items for name, path in item.clips.items()
    }
    for rating in ratings:
        if path := clips.get(rating.clip):
            current = fingerprint(path)
            heard = rating.fingerprint or current
            rating = replace(rating, fingerprint=heard, replaced=heard != current)
        yield rating
