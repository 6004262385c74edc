"""Finding and reading the real recordings that a user points to."""

import csv
import re
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy.signal import resample_poly

from ..errors import ProcsynthError
from ..export.ownership import SET_ASIDE
from .clip_format import SAMPLE_RATE, SAMPLES

SOUND_SUFFIXES = (".wav", ".flac", ".ogg", ".mp3", ".aif", ".aiff")
_ESC50_FOLD = "4"
_ESC50_NAME = re.compile(r"\d-(?P<recording>\d+)-[A-Z](-\d+)?")


def by_group(folder: Path, groups: Collection[str]) -> dict[str, list[Path]]:
    """From ESC-50 as it is published, or from a subfolder for each group."""
    index = folder / "meta" / "esc50.csv"
    if index.is_file():
        found = _esc50(index)
    else:
        found = {place.name: _sound_files(place) for place in folder.iterdir() if place.is_dir()}
    wanted = {group: found[group] for group in groups if found.get(group)}
    if not wanted:
        raise ProcsynthError(f"{folder} is not ESC-50, and has no subfolder of sounds named after a group of the set")
    return wanted


def _esc50(index: Path) -> dict[str, list[Path]]:
    found = defaultdict(list)
    with index.open(encoding="utf-8", errors="replace", newline="") as file:
        rows = csv.DictReader(file)
        if not {"filename", "fold", "category"} <= set(rows.fieldnames or ()):
            raise ProcsynthError(f"{index} lacks ESC-50's columns filename, fold and category")
        for row in rows:
            if row["fold"] == _ESC50_FOLD:
                found[row["category"]].append(index.parent.parent / "audio" / row["filename"])
    return {category: sorted(files) for category, files in found.items()}


def by_name(folder: Path, stems: Collection[str]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for file in _sound_files(folder):
        if file.stem in stems and found.setdefault(file.stem, file) != file:
            raise ProcsynthError(f"both {found[file.stem]} and {file} could be the recording {file.stem}")
    if len(found) < 2:
        raise ProcsynthError(f"{folder} needs at least two sounds that are named as in the captions' file column")
    return found


def _sound_files(folder: Path) -> list[Path]:
    files = (file for file in folder.rglob("[!.]*") if SET_ASIDE not in file.relative_to(folder).parts)
    return sorted(file for file in files if file.suffix.lower() in SOUND_SUFFIXES)


def origin(file: Path) -> str:
    """The same for cuts of one recording."""
    name = _ESC50_NAME.fullmatch(file.stem)
    return name["recording"] if name else str(file)


def read_recording(file: Path) -> NDArray[np.float32]:
    """Its loudest 4 s, in mono at the challenge's sample rate."""
    try:
        channels, rate = soundfile.read(file, dtype="float32", always_2d=True)
    except soundfile.SoundFileError as error:
        raise ProcsynthError(f"cannot read {file} as audio" if file.exists() else f"{file} does not exist") from error
    if not len(channels) or not np.isfinite(channels).all():
        raise ProcsynthError(f"{file} is empty, or has samples that are not finite")
    audio = resample_poly(channels.mean(axis=1), SAMPLE_RATE, rate)
    if len(audio) <= SAMPLES:
        return audio
    energy = np.cumsum(np.square(np.pad(audio, (1, 0)), dtype=np.float64))
    start = int(np.argmax(energy[SAMPLES:] - energy[:-SAMPLES]))
    return audio[start : start + SAMPLES]
