"""Prompt lists in JSON and JSON Lines."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ..errors import ProcsynthError
from .records import Item, document_items, record_list
from .rows import PromptList, Row, Unit, check_length, tidy
from .tables import Request

_VISIBLE = re.compile(r"[^\s\ufeff]")


def looks_like_json(text: str) -> bool:
    """Unlike "[dog barking]", which is how subtitles name a sound."""
    return bool(re.match(r'\s*(\{\s*"|\[\s*["{])', text))


def json_list(text: str, request: Request) -> PromptList:
    items = [Item(line, "", value) for line, value in _values(text)]
    unit: Unit = "line"
    unused: list[str] = []
    try:
        if len(items) == 1 and (found := document_items(items[0].value, request.column)) is not None:
            (items, unused), unit = found, "item"
    except RecursionError:
        raise ProcsynthError("the JSON is nested too deeply to be a prompt list") from None
    return record_list(items, unused, unit, request, _bare_row)


def _bare_row(item: Item, unit: Unit) -> Row:
    number, name, value = item
    if not isinstance(value, str | None):
        return Row(number, json.dumps(value)[:200], tidy(name), "a prompt must be text, in quotes", unit)
    check_length(value or "", f"{unit} {number}")
    return Row(number, tidy(value or ""), tidy(name), unit=unit)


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
