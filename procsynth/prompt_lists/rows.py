"""One entry of a prompt list, and the tidying that every form of list shares."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ..errors import ProcsynthError
from ..scene import Scene

Unit = Literal["line", "item", "row"]  # what a row's number counts: an array has no lines

SCENE_SUFFIX = ".toml"
MOST_BYTES = 128 * 2**20
LONGEST_LINE = 1_000_000  # a shorter one that is still too long for a prompt fails alone

_INVISIBLE = re.compile(r"[\0\u200b\ufeff]|\x1b\[[\d;]*m")  # the last is a terminal's colour code


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    prompt: str
    file: str = ""  # the name that the list asks for
    error: str = ""  # why it cannot be rendered
    unit: Unit = "line"
    # The row's own settings, typed but not checked for range, by the names of render_batch's arguments and extras.
    options: Mapping[str, object] = field(default_factory=dict, hash=False)
    sheet: str = ""  # in a workbook with prompts on several
    scene: Scene | None = None  # to be rendered in place of the prompt

    @property
    def place(self) -> str:
        return f"{self.unit} {self.line}" + (f" of {self.sheet!r}" if self.sheet else "")


@dataclass(frozen=True, slots=True)
class PromptList:
    rows: list[Row]
    notices: tuple[str, ...] = ()  # what the list holds that was not used


def visible(text: str) -> str:
    """With plain spaces and no invisible marks, and with its lines and indents."""
    return re.sub(r"[^\S\n\t ]", " ", _INVISIBLE.sub("", text))


def tidy(text: str) -> str:
    """Without the differences that an editor does not show."""
    if text.isascii() and text.isprintable():  # most cells of a long list
        return " ".join(text.split())
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def heading(cell: str) -> str:
    return tidy(cell).casefold()


def check_length(text: str, place: str) -> None:
    if len(text) > LONGEST_LINE:
        raise ProcsynthError(f"{place}: {len(text):,} characters cannot be a prompt; is this the right file?")
