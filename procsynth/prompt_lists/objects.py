"""Prompt lists that a program gives: lists, dictionaries, and pandas' DataFrame and Series."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import Any

from ..errors import ProcsynthError
from ..scene import Scene
from .headings import best_match, is_known, name_rank, prompt_index
from .records import Item, column_items, is_missing, record_list
from .rows import PromptList, Row, Unit
from .tables import Request, Table, table_list


def object_list(prompts: Any, request: Request) -> PromptList:
    pandas = sys.modules.get("pandas")  # whoever has a DataFrame has imported it
    if pandas and isinstance(prompts, pandas.DataFrame):
        return table_list([_frame_table(prompts, request.column)], request)
    unused: list[str] = []
    prompts = [prompts] if isinstance(prompts, Scene) else prompts
    if pandas and isinstance(prompts, pandas.Series):
        items = _series_items(prompts)
    elif isinstance(prompts, Mapping):
        items, unused = _mapping_items(prompts, request.column)
    elif isinstance(prompts, Iterable):
        items = [Item(number, "", prompt) for number, prompt in enumerate(prompts, 1)]
    else:
        raise ProcsynthError(f"give a list of prompts or the path of one, not {type(prompts).__name__}")
    return record_list(items, unused, "item", request, _bare_row)


def _bare_row(item: Item, unit: Unit) -> Row:
    number, name, prompt = item
    if isinstance(prompt, Scene):
        return Row(number, str(prompt.prompt), name, unit=unit, scene=prompt)
    if isinstance(prompt, str | PurePath):
        return Row(number, str(prompt), name, unit=unit)
    return Row(number, "", name, f"a prompt must be text, not {type(prompt).__name__}", unit)


def _mapping_items(mapping: Mapping[Any, Any], column: str | None) -> tuple[list[Item], list[str]]:
    arrays = [key for key, value in mapping.items() if isinstance(key, str) and isinstance(value, list | tuple)]
    if best_match(arrays, column) is not None:
        return column_items(mapping, arrays[prompt_index(arrays, column)], column)
    return [Item(number, str(name), prompt) for number, (name, prompt) in enumerate(mapping.items(), 1)], []


def _series_items(series: Any) -> list[Item]:
    is_named = name_rank(str(series.index.name)) is not None
    return [
        Item(number, str(label) if is_named else "", prompt)
        for number, (label, prompt) in enumerate(series.items(), 1)
        if not is_missing(prompt)
    ]


def _frame_table(frame: Any, column: str | None) -> Table:
    if any(name is not None for name in frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    headings = [str(name[-1] if isinstance(name, tuple) else name) for name in frame.columns]
    if len(headings) == 1 and column is None and not is_known(headings[0], None):
        headings = ["prompt"]
    table = Table(headings, unit="item", is_grid=True)
    for number, cells in enumerate(frame.itertuples(index=False, name=None), 1):
        table.add_line(number, [None if is_missing(cell) else cell for cell in cells])
    return table
