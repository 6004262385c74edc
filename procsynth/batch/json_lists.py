"""Prompt lists in JSON and JSON Lines."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, Literal

from ..errors import ProcsynthError
from .rows import FILE_HEADINGS, Row, check_length, heading, only_prompt_heading, tidy

_VISIBLE = re.compile(r"[^\s\ufeff]")


def looks_like_json(text: str) -> bool:
    """Unlike "[dog barking]", which is how subtitles name a sound."""
    return bool(re.match(r'\s*(\{\s*"|\[\s*["{])', text))


def json_rows(text: str, names: tuple[str, ...]) -> list[Row]:
    entries = [(line, "", value) for line, value in _values(text)]
    unit: Literal["line", "item"] = "line"
    if len(entries) == 1 and (items := _items(entries[0][2], names)) is not None:
        entries, unit = [(number, *item) for number, item in enumerate(items, 1)], "item"
    keys = {heading(key) for _, _, value in entries if isinstance(value, dict) for key in value}
    has_text = any(isinstance(value, str) for _, _, value in entries)
    found = [name for name in names if name in keys]
    prompt_key = only_prompt_heading(found, names) if found or (keys and not has_text) else ""
    return [_row(number, unit, name, value, prompt_key) for number, name, value in entries]


def _values(text: str) -> Iterator[tuple[int, Any]]:
    """Each value at the top level, with the line on which it starts."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False)
    line, start, end = 1, 0, 0
    while visible := _VISIBLE.search(text, end):
        line += text.count("\n", start, visible.start())
        start = visible.start()
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise ProcsynthError(f"line {error.lineno}, column {error.colno}: not valid JSON: {error.msg}") from error
        except (ValueError, RecursionError) as error:
            raise ProcsynthError(f"line {line}: {error}") from error
        yield line, value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        ((key, _),) = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key[:80]!r} comes twice in one object, so a prompt could be lost")
    return members


def _items(document: Any, names: tuple[str, ...]) -> list[tuple[str, Any]] | None:
    """The name and value of each entry, or None if the document is itself one entry."""
    if isinstance(document, list):
        return [("", value) for value in document]
    if not isinstance(document, dict):
        return None
    if any(heading(key) in names and isinstance(value, str) for key, value in document.items()):
        return None
    arrays = {heading(key): value for key, value in document.items() if isinstance(value, list)}
    if not arrays:
        return list(document.items())
    chosen = [key for key in arrays if key in names] or list(arrays)
    prompts = arrays[only_prompt_heading(chosen[:5], names)]
    files = next((arrays[key] for key in FILE_HEADINGS if key in arrays), [""] * len(prompts))
    if len(files) != len(prompts):
        raise ProcsynthError(f"there are {len(files)} file names for {len(prompts)} prompts")
    return [(_name(file), prompt) for file, prompt in zip(files, prompts, strict=True)]


def _row(number: int, unit: Literal["line", "item"], name: str, value: Any, prompt_key: str) -> Row:
    if isinstance(value, dict):
        fields = {heading(key): field for key, field in value.items()}
        name = next((_name(fields[key]) for key in FILE_HEADINGS if key in fields), name)
        value = fields.get(prompt_key)
    if not isinstance(value, str | None):
        return Row(number, json.dumps(value)[:200], tidy(name), "a prompt must be text, in quotes", unit)
    check_length(value or "", f"{unit} {number}")
    return Row(number, tidy(value or ""), tidy(name), unit=unit)


def _name(value: Any) -> str:
    return "" if value is None else str(value)
