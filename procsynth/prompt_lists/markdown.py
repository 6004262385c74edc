"""Prompt lists in Markdown, where prose and notes stand round the prompts."""

import itertools
import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from .headings import Match, best_match, name_rank, no_prompt_heading, prompt_match, setting_of
from .lines import AUDIO_FILE, is_comment, item_row, line_list, plain, unmarked
from .markdown_blocks import Block, Kind, blocks_and_tables
from .notices import lines_notice
from .records import Item, has_prompt, record_list
from .rows import PromptList, Row
from .tables import Request, Table, table_list

_FIELD = re.compile(r"([^:]{1,40}):(?: (.*))?")
_NOTES = re.compile(
    r"(?i)\W*(notes|(\w+ )?(tips|instructions)|usage|how to .*|credits|licen[cs]e|(table of )?contents"
    r"|.*negative prompt.*)\W*"
)
_FILE_IN_HEADING = re.compile(rf"`([^`\s]+)`|({AUDIO_FILE})|^([^\W_]+(?:[_-][^\W_]+)+)$")


def markdown_list(text: str, request: Request) -> PromptList:
    """The prompts are in one kind of place. The notice names what stands elsewhere."""
    blocks, tables = blocks_and_tables(text)
    blocks = [block._replace(kind="other") if _NOTES.fullmatch(block.title) else block for block in blocks]
    blocks = list(_with_labelled_prompts(blocks, request.column))
    records = [item for block in blocks if block.kind == "json" for item in _records(block, request.column)]
    counts = Counter(block.kind for block in blocks)
    kind = _kind_of_prompts(blocks, counts)
    matches = [best_match(table.headings, request.column) for table in tables]
    chosen = [table for table, match in zip(tables, matches, strict=True) if match in (Match.EXACT, Match.WORDED)]
    described = [table for table, match in zip(tables, matches, strict=True) if match is Match.DESCRIPTION]
    if not chosen and len(records) > 1:
        kind, counts["json"] = "json", len(records)
    if not chosen and (kind in ("item", "prose") or _size(described) >= counts[kind]):
        chosen = described
    if not chosen and kind not in ("labelled", "json") and (request.column or _size(tables) > counts[kind]):
        raise no_prompt_heading([cell for table in tables for cell in table.headings], request.column)
    left = [
        Row(table.entries[0].line, " | ".join(table.headings))
        for table in tables
        if table.entries and not any(table is other for other in chosen)
    ]
    used: set[int] = set()
    if chosen:
        found = table_list(chosen, request)
    elif kind == "prose":
        prose = {block.line: block.text for block in blocks if block.kind == "prose"}
        found, used = (
            line_list("\n".join(prose.get(line, "") for line in range(1, max(prose, default=0) + 1))),
            {*prose},
        )
    else:
        items = records if kind == "json" else _items(blocks, kind, request.column, used)
        used |= {item.number for item in items}
        found = record_list(items, (), "line", request, lambda item, _: Row(item.number, item.value, item.name))
    left += [Row(block.line, plain(block.text)) for block in blocks if block.line not in used]
    notice = lines_notice("text not read as prompts", sorted(left, key=lambda row: row.line))
    return replace(found, notices=(*found.notices, notice)) if notice else found


def _size(tables: list[Table]) -> int:
    return sum(len(table.entries) for table in tables)


def _kind_of_prompts(blocks: list[Block], counts: Counter[Kind]) -> Kind:
    """A single quotation or block of code beside other text is a note."""
    if counts["labelled"] > 1 or counts["labelled"] > counts["item"]:
        return "labelled"
    kinds: list[Kind] = ["item", "code", "quote"]
    most = max(kinds, key=lambda kind: sum(len(block.text) for block in blocks if block.kind == kind))
    return most if counts[most] > (most != "item" and counts["prose"] > 0) else "prose"


def _fields(block: Block) -> list[tuple[str, str]]:
    """From "**File:** a.wav | **Length:** 2 s"."""
    parts = re.split(r" [|·] ", plain(unmarked(block.line, block.text)))
    return [(field[1], field[2] or "") for part in parts if (field := _FIELD.fullmatch(part))]


def _with_labelled_prompts(blocks: list[Block], column: str | None) -> Iterator[Block]:
    """What follows "Prompt:", on its line or in the next block."""
    fields = [_FIELD.fullmatch(plain(block.text)) if block.kind != "code" else None for block in blocks]
    # "Text: a soft ping" in a list is itself a prompt.
    labels = [field[1] if field and (column or re.search(r"(?i)prompt|desc", field[1])) else "" for field in fields]
    matches = [prompt_match(re.sub(r"[\s\d]+$", "", label), column) for label in labels]
    best = min((match for match in matches if match is not None), default=None)
    label_section = None
    for block, field, match in zip(blocks, fields, matches, strict=True):
        if field and match is not None and (match is best or match is not Match.DESCRIPTION):
            label_section = None if field[2] else block.section
            if field[2]:
                yield block._replace(kind="labelled", text=field[2])
        else:
            is_labelled = label_section == block.section and block.kind not in ("item", "parent")
            yield block._replace(kind="labelled") if is_labelled else block
            label_section = None


def _items(blocks: list[Block], kind: Kind, column: str | None, used: set[int]) -> list[Item]:
    """Each prompt with the settings written beside it, whose lines are added to `used`."""
    items = []
    for _, grouped in itertools.groupby(blocks, key=lambda block: block.section):
        section = list(grouped)
        prompts = [block for block in section if block.kind == kind and not is_comment(block.text)]
        cells: dict[int, dict[str, str]] = {block.line: {} for block in prompts}
        for block, owner, fields in _settings_beside(section, prompts):
            cells[owner.line].update(fields)
            used.add(block.line)
        for block in prompts:
            row = item_row(block.line, block.text, is_markdown=kind != "code")
            name = row.file or (_file_in(block.title) if len(prompts) == 1 and kind != "item" else "")
            if row.prompt:
                own = cells[block.line]
                items.append(Item(block.line, name, {**own, column or "prompt": row.prompt} if own else row.prompt))
    return items


def _records(block: Block, column: str | None) -> list[Item]:
    """The objects with a prompt in a block of JSON. One that is not valid is named with the other text."""
    try:
        value = json.loads(block.text)
    except (ValueError, RecursionError):
        return []
    members = value if isinstance(value, list) else [value]
    return [Item(block.line, "", member) for member in members if has_prompt(member, column)]


def _settings_beside(section: list[Block], prompts: list[Block]) -> Iterator[tuple[Block, Block, dict[str, str]]]:
    """Lines such as "Length: 2 s". They go with the prompt below if the section's first stands above its prompt."""
    if not prompts:
        return
    passed, lead = 0, None
    for block in section:
        if passed < len(prompts) and block is prompts[passed]:
            passed += 1
        elif block.kind != "code" and (prompts[0].kind != "item" or (passed and block.kind == "detail")):
            fields = {
                label: cell for label, cell in _fields(block) if setting_of(label) or name_rank(label) is not None
            }
            if fields:
                lead = passed == 0 if lead is None else lead
                yield block, prompts[min(passed, len(prompts) - 1) if lead else passed - 1], fields


def _file_in(title: str) -> str:
    found = _FILE_IN_HEADING.search(unmarked(0, title))
    return found[found.lastindex or 0] if found else ""
