"""The entrants' own file: who they are, the entry's label and the notebook's address."""

import re
import tomllib
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..errors import ProcsynthError
from ..files import read_text

_ENTRY_FIELDS = ("label", "colab_url", "authors")
_AUTHOR_FIELDS = ("firstname", "lastname", "email", "affiliation")
_FORMS = {
    "label": (r"[A-Za-z0-9-]+_[A-Za-z0-9-]+_task7_\d", "look like Lastname_Institute_task7_1, in unaccented letters"),
    "colab_url": (r"https://\S+", "be the notebook's https:// address"),
    "abbreviation": (r".{1,10}", "have at most 10 characters"),
    "email": (r"[^@\s]+@[^@\s]+", "be one e-mail address"),
}


@dataclass(frozen=True)
class Author:
    firstname: str
    lastname: str
    email: str
    affiliation: str
    corresponding: bool

    @property
    def name(self) -> str:
        return f"{self.firstname} {self.lastname}"


@dataclass(frozen=True)
class Entrants:
    label: str
    colab_url: str
    authors: tuple[Author, ...]
    name: str = "procsynth"
    abbreviation: str = "procsynth"


def read_entrants(path: Path) -> Entrants:
    # Text that was pasted from a page keeps its code fences and no-break spaces.
    text = re.sub(r"^```\w*$", "", read_text(path), flags=re.MULTILINE).replace("\xa0", " ")
    try:
        return _entrants(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise ProcsynthError(f'{path} is not TOML: {error}; write lines such as lastname = "Lastname"') from error
    except ProcsynthError as error:
        raise ProcsynthError(f"{path}: {error}") from error


def _entrants(table: dict[str, Any]) -> Entrants:
    people = table.get("authors", [])
    if not isinstance(people, list) or not all(isinstance(person, dict) for person in people):
        raise ProcsynthError("each author must stand under a line [[authors]]")
    # Authors come first: a line of the entry's that was typed below them lands in one, and that is the cause to name.
    authors = [_author(person, number, alone=len(people) == 1) for number, person in enumerate(people, 1)]
    _check_names(table, _ENTRY_FIELDS, ("name", "abbreviation"))
    if (count := sum(author.corresponding for author in authors)) != 1:
        raise ProcsynthError(f"exactly one author needs corresponding = true, not {count}")
    return Entrants(authors=tuple(authors), **{key: _value(table, key) for key in table if key != "authors"})


def _author(table: dict[str, Any], number: int, *, alone: bool) -> Author:
    try:
        _check_names(table, _AUTHOR_FIELDS, ("corresponding",))
        corresponding = table.get("corresponding", alone)
        if not isinstance(corresponding, bool):
            raise ProcsynthError("corresponding must be true or false, without quotes")
        return Author(corresponding=corresponding, **{key: _value(table, key) for key in _AUTHOR_FIELDS})
    except ProcsynthError as error:
        raise ProcsynthError(f"author {number}: {error}") from error


def _check_names(table: Mapping[str, Any], needed: Sequence[str], optional: Sequence[str]) -> None:
    faults = [f"{key} is missing" for key in needed if key not in table]
    if unknown := [key for key in table if key not in (*needed, *optional)]:
        faults.append(f"{', '.join(unknown)} cannot stand here, only {', '.join((*needed, *optional))}")
    if faults:
        raise ProcsynthError("; ".join(faults))


def _value(table: Mapping[str, Any], key: str) -> str:
    if not isinstance(table[key], str):
        raise ProcsynthError(f"{key} must be text in quotes")
    text = unicodedata.normalize("NFC", " ".join(table[key].split()))
    if not text:
        raise ProcsynthError(f"{key} is empty")
    form, advice = _FORMS.get(key, (r"[^\x00-\x1f]+", "have no control characters; write a backslash as two"))
    if not re.fullmatch(form, text):
        raise ProcsynthError(f"{key} must {advice}, not {text!r}")
    return text
