"""A Markdown document as its tables, and the blocks of text outside them."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from .headings import name_rank, setting_of
from .lines import markdown_parser, plain, without_comments
from .rows import check_length
from .tables import Table

# A "parent" is an item that heads other items, and a "detail" is a line such as "Length: 2 s" under an item.
Kind = Literal["item", "parent", "detail", "quote", "code", "prose", "labelled", "json", "other"]

_TABLE_RULE = re.compile(r"^(?=.*\|)(?=.*-)[ \t|:-]+$", re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n\w+:.*?\n---$", re.DOTALL | re.MULTILINE)
_TEXT_FENCES = ("", "text", "txt", "plaintext", "prompt")
_LONGEST_TITLE = 200
_SHORTEST_WRAPPED_LINE = 60
_RAGGED = 15  # characters, since people also wrap by hand


class Block(NamedTuple):
    line: int
    kind: Kind
    text: str
    section: int  # the line of the heading above it
    title: str
    depth: int = 0  # of lists


def has_table(text: str) -> bool:
    return "|" in text and bool(_TABLE_RULE.search(text))


def blocks_and_tables(text: str) -> tuple[list[Block], list[Table]]:
    text = _FRONT_MATTER.sub(lambda matter: "\n" * matter[0].count("\n"), without_comments(text))
    for number, line in enumerate(text.split("\n"), 1):
        check_length(line, f"line {number}")
    blocks: list[Block] = []
    tables: list[Table] = []
    is_open = False  # an empty line does not end a table, but a heading or other text does
    for block in _blocks(text):
        lines = block.text.split("\n")
        if block.kind in ("code", "json"):
            blocks += _code_blocks(block, lines) if block.kind == "code" else [block]
            continue
        outside = []
        for offset, line in enumerate(lines):
            below = lines[offset + 1] if offset + 1 < len(lines) else ""
            if _TABLE_RULE.fullmatch(line):
                continue
            if "|" in line and (_TABLE_RULE.fullmatch(below) or (line.lstrip().startswith("|") and not is_open)):
                tables.append(Table(_cells(line), is_grid=True))
                is_open = True
            elif is_open and "|" in line and (offset or line.lstrip().startswith("|")):
                _add_row(tables[-1], block.line + offset, line)
            else:
                outside.append(block._replace(line=block.line + offset, text=line))
                is_open = False
        if block.kind == "prose":
            blocks += outside
        elif outside:
            blocks.append(outside[0]._replace(text=" ".join(part.text for part in outside)))
    return _with_nesting(blocks), tables


def _blocks(text: str) -> Iterator[Block]:
    within: list[str] = []
    section, title, previous = 0, "", ""
    for token in markdown_parser().parse(text):
        line = token.map[0] + 1 if token.map else 0
        if token.type == "inline" and within[-1] == "heading_open":
            section, title = line, token.content[:_LONGEST_TITLE]
            if "\n" in token.content:  # a rule under a run of lines was not meant to make them a heading
                title = ""
                yield Block(line, "prose", token.content, section, title)
        elif token.type == "inline":
            is_item = previous == "list_item_open"
            kind: Kind = "item" if is_item else "quote" if "blockquote_open" in within else "prose"
            depth = within.count("list_item_open")
            yield Block(line, "other" if kind == "prose" and depth else kind, token.content, section, title, depth)
        elif token.type == "fence":
            language = token.info.strip().lower()
            kind = "json" if language == "json" else "code" if language in _TEXT_FENCES else "other"
            yield Block(line + 1, kind, token.content.rstrip(), section, title)
        elif token.type in ("code_block", "html_block"):
            yield Block(
                line, "prose" if token.type == "code_block" else "other", token.content.rstrip(), section, title
            )
        if token.nesting:
            within = [*within, token.type] if token.nesting > 0 else within[:-1]
        previous = previous if token.type == "paragraph_open" else token.type


def _code_blocks(block: Block, lines: list[str]) -> list[Block]:
    """One prompt that was wrapped, or one on each line."""
    widest = max(map(len, lines))
    # An editor breaks a line when the next word no longer fits.
    are_full = all(len(line) + len(below.partition(" ")[0]) + _RAGGED >= widest for line, below in pairwise(lines))
    runs_on = any(
        line.endswith(",") or (lines[0][:1].isupper() and below[:1].islower()) for line, below in pairwise(lines)
    )
    is_wrapped = widest >= _SHORTEST_WRAPPED_LINE and are_full and runs_on
    if is_wrapped:
        return [block._replace(text=" ".join(lines))]
    return [block._replace(line=block.line + offset, text=line) for offset, line in enumerate(lines) if line.strip()]


def _with_nesting(blocks: list[Block]) -> list[Block]:
    marked = [block._replace(kind="detail") if _is_detail(block) else block for block in blocks if block.text.strip()]
    for index, (block, below) in enumerate(pairwise(marked)):
        if block.kind == below.kind == "item" and below.depth > block.depth:
            marked[index] = block._replace(kind="parent")
    return marked


def _is_detail(block: Block) -> bool:
    label, colon, _ = plain(block.text).partition(": ") if block.kind == "item" and block.depth > 1 else ("", "", "")
    return bool(colon and (setting_of(label) or name_rank(label) is not None or label.lower() in ("note", "notes")))


def _cells(line: str) -> list[str]:
    inner = re.sub(r"^\||(?<!\\)\|$", "", line.strip())
    return [plain(cell.replace("\\|", "|")) for cell in re.split(r"(?<!\\)\|", inner)]


def _add_row(table: Table, number: int, line: str) -> None:
    """Markdown itself drops the cells that have no heading."""
    cells = _cells(line)
    is_long = len(cells) > len(table.headings)
    if len(table.headings) > 1 and re.fullmatch(r"[|\s]*\*\*[^|*]+\*\*[|\s]*", line):
        cells = [f"# {''.join(cells)}"]  # a bold title between the rows
    table.add_line(number, cells, "more cells than the header has; write \\| for a bar in a prompt" if is_long else "")
