"""Prompts, each with the AudioSet labels that count as right."""

import difflib
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ..errors import ProcsynthError
from ..prompt_lists.reading import read_prompts

_SETS = Path(__file__).parent / "sets"
_WITH_BACKGROUND = re.compile(r"(.+) with (.+) in the background\W*", re.IGNORECASE)


@dataclass(frozen=True)
class Case:
    prompt: str
    labels: tuple[str, ...]
    group: str = ""
    background: tuple[str, ...] = ()
    recording: str = ""  # the stem of the file with a real clip for this very prompt


def find_set(name_or_file: str) -> Path:
    built_in = {path.stem: path for path in sorted(_SETS.glob("*.tsv"))}
    path = built_in.get(name_or_file, Path(name_or_file))
    if not path.is_file():
        raise ProcsynthError(f"{name_or_file} is neither a file nor one of the sets {', '.join(built_in)}")
    return path


def read_set(path: Path, known: Sequence[str]) -> list[Case]:
    """A table with the columns `prompt`, `labels` (separated by |) and, if wanted, `group` and `background`."""
    rows = read_prompts(path)
    labels, groups, backgrounds = (_column(path, heading) for heading in ("labels", "group", "background"))
    if not labels:
        raise ProcsynthError(f"{path}: no column is headed labels; it gives the right AudioSet labels, separated by |")
    cases = []
    for row in rows:
        try:
            if row.error or not row.prompt:
                raise ProcsynthError(row.error or "no prompt")
            in_front = read_labels(labels.get(row.line, ""), known)
            behind = read_labels(backgrounds[row.line], known) if backgrounds.get(row.line) else ()
            cases.append(Case(row.prompt, in_front, groups.get(row.line, ""), behind))
        except ProcsynthError as error:
            raise ProcsynthError(f"{path}, {row.place}: {error}") from error
    return cases


def _column(path: Path, heading: str) -> dict[int, str]:
    """Its cell on each line. The table has been read once already, so only the heading can be at fault."""
    try:
        return {row.line: row.prompt for row in read_prompts(path, heading)}
    except ProcsynthError:
        return {}


def read_labels(text: str, known: Sequence[str]) -> tuple[str, ...]:
    spelling = {label.casefold(): label for label in known}
    names = [name.strip() for name in text.split("|") if name.strip()]
    if not names:
        raise ProcsynthError("no labels")
    for name in names:
        if (folded := name.casefold()) not in spelling:
            near = [label for label in spelling if folded in label] or difflib.get_close_matches(folded, spelling)
            advice = f"; the nearest: {' | '.join(spelling[label] for label in near[:5])}" if near else ""
            raise ProcsynthError(f"the model has no label {name!r}{advice}")
    return tuple(dict.fromkeys(spelling[name.casefold()] for name in names))


def read_scenes(captions: Path) -> list[Case]:
    """The challenge's development prompts, from the organisers' file."""
    entries = tomllib.loads((_SETS / "scenes.toml").read_text(encoding="utf-8"))
    cases = []
    for row in read_prompts(captions):
        parts = _WITH_BACKGROUND.fullmatch(row.prompt)
        front = parts and _entry(parts[1], entries["foreground"])
        back = parts and _entry(parts[2], entries["background"])
        if not front or not back:
            raise ProcsynthError(
                f"{captions}, {row.place}: no labels are known for {row.prompt!r}; "
                "for prompts of your own, use procsynth evaluate recognition"
            )
        labels, background = tuple(entries["foreground"][front]), tuple(entries["background"][back])
        cases.append(Case(row.prompt, labels, back, background, Path(row.file).stem))
    return cases


def _entry(text: str, entries: Mapping[str, object]) -> str | None:
    words = set(text.casefold().split())
    fitting = [key for key in entries if words.issuperset(key.split())]
    return fitting[0] if len(fitting) == 1 else None
