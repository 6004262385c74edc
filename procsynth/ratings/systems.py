"""The folders under test, and which of their clips answer the same prompt."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..batch.clip_names import clip_names
from ..errors import ProcsynthError
from ..prompt_lists.reading import read_prompts
from ..prompt_lists.rows import Row, tidy
from .store import folded, from_cell

_AUDIO_SUFFIXES = (".wav", ".flac", ".ogg", ".mp3", ".aif", ".aiff")
_NO_BACKGROUND = re.compile(r"\b(no|none|nothing|without|silence|silent)\b( \w+){0,3} background\b")


@dataclass(frozen=True, eq=False)
class Item:
    """One prompt, with each system's clip for it."""

    prompt: str
    take: int  # from 1, where a list has the prompt more than once
    clips: dict[str, Path]

    @property
    def has_background(self) -> bool:
        """By the challenge's wording, and not by our parser, which is one of the systems under test."""
        words = " ".join(re.findall(r"\w+", self.prompt.casefold()))
        return "background" in words.split() and not _NO_BACKGROUND.search(words)


def match_clips(
    folders: Sequence[Path], prompt_list: Path | None, column: str | None = None
) -> tuple[list[Item], list[str]]:
    """The items that every system has, and warnings about the rest."""
    systems = dict(zip(_names(folders), map(_system_folder, folders), strict=True))
    manifests = {name: _manifest_rows(folder / "manifest.csv") for name, folder in systems.items() if _is_batch(folder)}
    listed = _listed_rows(prompt_list, column) if prompt_list else next(iter(manifests.values()), None)
    if listed is None:
        raise ProcsynthError("no folder has a manifest.csv; give the clips' prompts with --prompts")
    items = {key: Item(row.prompt, key[1], {}) for key, row in _numbered(listed)}
    warnings = []
    for name, folder in systems.items():
        files = _audio_files(folder / "audio" if name in manifests else folder)
        for key, row in _numbered(manifests.get(name, listed)):
            if key in items and _stem(row.file) in files:
                items[key].clips[name] = files[_stem(row.file)]
        missing = [item.prompt for item in items.values() if name not in item.clips]
        if len(missing) == len(items):
            raise ProcsynthError(f"{folder} has no clip for any prompt, such as {listed[0].file} for {missing[0]!r}")
        if missing:
            warnings.append(f"{name} has no clip for {len(missing)} of {len(items)} prompts, such as {missing[0]!r}")
    shared = [item for item in items.values() if len(item.clips) == len(systems)]
    if not shared:
        raise ProcsynthError("no prompt has a clip in every folder")
    return shared, [f"{warning}; they are left out for every system" for warning in warnings]


def _is_batch(folder: Path) -> bool:
    return (folder / "manifest.csv").is_file() and (folder / "audio").is_dir()


def _system_folder(folder: Path) -> Path:
    """A batch's audio/ stands for the batch."""
    if not folder.is_dir():
        raise ProcsynthError(f"{folder} is not a folder")
    whole = folder.resolve()
    return whole.parent if whole.name == "audio" and _is_batch(whole.parent) else folder


def possible_names(folder: Path) -> tuple[str, str]:
    """Its own name, and that with its parent's."""
    path = _system_folder(folder).resolve()
    return tidy(path.name), tidy(f"{path.parent.name}/{path.name}")


def _names(folders: Sequence[Path]) -> list[str]:
    """Each folder's own name, with its parent's where two are alike."""
    options = list(map(possible_names, folders))
    alike = Counter(folded(own) for own, _ in options)
    names = [own if alike[folded(own)] == 1 else with_parent for own, with_parent in options]
    (name, uses), *_ = Counter(map(folded, names)).most_common()
    if uses > 1:
        raise ProcsynthError(f"two folders are called {name}; the ratings need a different name for each")
    return names


def _manifest_rows(path: Path) -> list[Row]:
    rows = [replace(row, prompt=from_cell(row.prompt)) for row in read_prompts(path, "prompt") if row.file]
    if not rows:
        raise ProcsynthError(f"{path} names no clips")
    return rows


def _listed_rows(path: Path, column: str | None) -> list[Row]:
    """A row that names no file has the one that `procsynth batch` would write."""
    rows = read_prompts(path, column)
    for row in rows:
        if row.error or not row.prompt:
            raise ProcsynthError(f"{path}, {row.place}: {row.error or 'there is no prompt to rate a clip against'}")
    return [replace(row, file=row.file or name) for row, name in zip(rows, clip_names(rows), strict=True)]


def _numbered(rows: Sequence[Row]) -> Iterator[tuple[tuple[str, int], Row]]:
    seen: Counter[str] = Counter()
    for row in rows:
        prompt = folded(row.prompt)
        seen[prompt] += 1
        yield (prompt, seen[prompt]), row


def _audio_files(folder: Path) -> dict[str, Path]:
    try:
        paths = sorted(path for path in folder.iterdir() if path.suffix.lower() in _AUDIO_SUFFIXES)
    except OSError as error:
        raise ProcsynthError(f"cannot read {folder}: {error.strerror}") from error
    files: dict[str, Path] = {}
    for path in paths:
        if files.setdefault(_stem(path.name), path) != path:
            raise ProcsynthError(f"{files[_stem(path.name)]} and {path.name} could be the same clip; keep one")
    return files


def _stem(name: str) -> str:
    """What is left of a name when one system writes dog.wav and another Dog.flac."""
    name = folded(re.split(r"[/\\]", name)[-1])
    return name.rpartition(".")[0] if name.endswith(_AUDIO_SUFFIXES) else name
