"""Prompt lists made of objects and arrays, whether they come from JSON or from a program."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from numbers import Real
from typing import Any, NamedTuple

from ..errors import ProcsynthError
from .headings import Match, best_match, is_known, name_rank, prompt_index, several_could_hold
from .notices import names_notice
from .rows import PromptList, Row, Unit, heading
from .tables import Entry, Request, Table, table_list


class Item(NamedTuple):
    number: int
    name: str
    value: Any


def record_list(
    items: Sequence[Item], unused: Sequence[str], unit: Unit, request: Request, bare_row: Callable[[Item, Unit], Row]
) -> PromptList:
    """An object's keys are its headings. `bare_row` makes a row of anything else."""
    spellings = {str(key): None for item in items if isinstance(item.value, Mapping) for key in item.value}
    headings = list({heading(key): key for key in reversed(spellings)}.values())[::-1]
    places = {heading(key): index for index, key in enumerate(headings)}
    positions = {key: places[heading(key)] for key in spellings}
    table = Table(headings, unit=unit)
    for item in items:
        if isinstance(item.value, Mapping):
            cells = {positions[str(key)]: cell for key, cell in item.value.items() if not is_missing(cell)}
            table.entries.append(Entry(item.number, cells, item.name))
        else:
            table.entries.append(bare_row(item, unit))
    return table_list([table], request, [names_notice("keys not used", unused)])


def is_missing(cell: object) -> bool:
    """None, NaN, and pandas' own marks for them."""
    return cell is None or (isinstance(cell, Real) and cell != cell) or type(cell).__name__ in ("NAType", "NaTType")


def document_items(document: Any, column: str | None) -> tuple[list[Item], list[str]] | None:
    """The entries and the keys that hold none, or None if the document is itself one entry."""
    if isinstance(document, list):
        return _numbered([("", value) for value in document]), []
    if not isinstance(document, dict) or _is_entry(document, column):
        return None
    arrays = [key for key, value in document.items() if isinstance(value, list)]
    groups = [key for key, value in document.items() if _is_group(value, column)]
    if best_match(arrays, column) is not Match.EXACT and groups:
        used = [key for key, value in document.items() if key in groups or has_prompt(value, column)]
        entries = list(_grouped({key: document[key] for key in used}, "", column))
        return _numbered(entries), [key for key in document if key not in used]
    if not arrays:
        return _numbered(list(document.items())), []
    if best_match(arrays, column) is None and len(arrays) > 1:
        raise several_could_hold(arrays)
    return column_items(document, arrays[prompt_index(arrays, column) if len(arrays) > 1 else 0], column)


def column_items(columns: Mapping[Any, Any], key: str, column: str | None) -> tuple[list[Item], list[str]]:
    """From arrays side by side, of which `key` names the prompts."""
    prompts = columns[key]
    beside = {}
    for other, cells in columns.items():
        if other == key or not isinstance(cells, list | tuple) or best_match([str(other)], column) is not None:
            continue
        if len(cells) == len(prompts):
            beside[other] = cells
        elif name_rank(str(other)) == 0:
            raise ProcsynthError(f"there are {len(cells)} file names for {len(prompts)} prompts")
    entries = []
    for index, prompt in enumerate(prompts):
        others = {other: cells[index] for other, cells in beside.items()}
        own = prompt if isinstance(prompt, Mapping) else {column or "prompt": prompt}
        entries.append(("", {**others, **own} if others else prompt))
    return _numbered(entries), [str(other) for other in columns if other != key and other not in beside]


def _numbered(entries: list[tuple[str, Any]]) -> list[Item]:
    return [Item(number, name, value) for number, (name, value) in enumerate(entries, 1)]


def _prompt_match(value: Any, column: str | None) -> Match | None:
    texts = [key for key, cell in value.items() if isinstance(cell, str)] if isinstance(value, dict) else []
    return best_match(texts, column)


def has_prompt(value: Any, column: str | None) -> bool:
    return _prompt_match(value, column) is not None


def _is_entry(document: dict[str, Any], column: str | None) -> bool:
    """Unlike {"description": "My sounds", "sounds": [...]}, or names with their prompts."""
    match = _prompt_match(document, column)
    is_flat = not any(isinstance(value, list | dict) for value in document.values())
    return match is Match.EXACT or (match is not None and is_flat and sum(is_known(k, column) for k in document) > 1)


def _is_group(value: Any, column: str | None) -> bool:
    """It holds entries at some depth, as "ui" does in {"ui": [{"prompt": "click"}]}."""
    if not isinstance(value, list | dict) or _prompt_match(value, column) in (Match.EXACT, Match.WORDED):
        return False
    members = value.values() if isinstance(value, dict) else value
    return any(has_prompt(member, column) or _is_group(member, column) for member in members)


def _grouped(value: Any, name: str, column: str | None) -> Iterator[tuple[str, Any]]:
    if not _is_group(value, column):
        yield name, value
    elif isinstance(value, list):
        for member in value:
            yield from _grouped(member, "", column)
    else:
        for key, member in value.items():
            if isinstance(member, dict) or _is_group(member, column):
                yield from _grouped(member, key, column)
