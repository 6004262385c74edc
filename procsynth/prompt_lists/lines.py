"""Prompt lists with one prompt a line, bare or as the items of a list."""

import re
from functools import cache
from typing import TYPE_CHECKING

from .notices import lines_notice
from .rows import PromptList, Row, check_length, tidy, visible

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

AUDIO_FILE = r"[\w./\\-]+\.(?i:wav|flac|ogg|mp3|aiff?|m4a|webm)"

# "3 dogs bark", "0.5 s click", "2 - 3 knocks" and "-6 dB hum" have no marker.
_MARKER = re.compile(
    r"""\s*(?:
        [-*+>\u2013\u2014](?:\s+|$) | -(?=[^\W\d_]{2}) | [•◦▪▫‣·●○■□➤→\uf0b7]\s*
      | \[[\ xX✓]?\](?:\s+|$) | [☐☑☒✅⬜]\ufe0f?\s+
      | \#?(?P<number>\d{1,7})(?:(?:\.\d+)*[.)](?:\s+|$) | [.)](?=[^\W\d_]) | :\s+ | \t+ | \s[-\u2013\u2014]\s+(?=\D))
      | [(\[]\d{1,3}[)\]]\s+ | \(?[a-zA-Z]\)\s+ | [a-z]\.\s+
    )""",
    re.VERBOSE,
)
_NAMED = re.compile(rf"(?:\**`([^`\s]+)`\**|\**({AUDIO_FILE}|(?<=\*)\w+_\w+)\**)(?::\**\s|\s[-\u2013\u2014=:|]\s)(.+)")
_RULE = re.compile(r"([-=*_~])(?: ?\1){2,}")
_BANNER = re.compile(r"(\*\*|__)[^*_]+\1:?|[-=*]{2,} ?[^-=*].* ?[-=*]{2,}")
_TAG = re.compile(r"<!--|</?(br|b|i|u|em|strong|code|span|sub|sup|kbd|small|a)\b", re.IGNORECASE)
_MOST_ITEMS_UNSEEN = 999  # a larger number at the top of a list is a year
_MOST_HEADING_WORDS = 4
_LONGEST_MARKED_UP = 10_000


@cache
def markdown_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")


def plain(text: str) -> str:
    """Without Markdown's emphasis, code marks and links, or quotation marks round the whole."""
    if re.search(r"[*_`\[<~\\&]", text) and len(text) < _LONGEST_MARKED_UP:
        parts, struck = [], False
        for token in markdown_parser().parseInline(text)[0].children or ():
            struck = token.type == "s_open" or (struck and token.type != "s_close")
            is_gap = token.type.endswith("break") or (token.type == "html_inline" and _TAG.match(token.content))
            parts.append("" if struck else " " if is_gap else token.content)
        text = "".join(parts)
    return re.sub(r'^["“]([^"“”]*)["”],?$', r"\1", tidy(text))


def without_comments(text: str) -> str:
    """HTML comments give way to empty lines, so that the others keep their numbers."""
    return re.sub(
        r"<!--(?:(?!<!--).)*?-->", lambda comment: "\n" * comment[0].count("\n"), visible(text), flags=re.DOTALL
    )


def is_comment(text: str) -> bool:
    """Unlike "#2 pencil on paper"."""
    return bool(re.match(r"\s*(#(?!\d)|//)", text))


def unmarked(line: int, text: str) -> str:
    for _ in range(3):  # "> - [ ] rain"
        marker = _MARKER.match(text)
        if not marker or int(marker["number"] or 0) > max(line, _MOST_ITEMS_UNSEEN):
            break
        text = text[marker.end() :]
    return text


def item_row(line: int, text: str, *, is_markdown: bool = False) -> Row:
    """The prompt after any bullet, number or task box, with the file name that may lead it."""
    rest = unmarked(line, text)
    clean = plain if is_markdown or rest != text else tidy
    rest = re.sub(r" # \D.*", "", tidy(rest))
    if named := _NAMED.fullmatch(rest):
        return Row(line, clean(named[3]), named[1] or named[2])
    return Row(line, clean(rest))


def line_list(text: str) -> PromptList:
    lines = ["", *without_comments(text).split("\n"), ""]  # so that a line's number is its position
    filled = [number for number, line in enumerate(lines) if line.strip()]
    rows: list[Row] = []
    headings: list[Row] = []
    for number, following in zip(filled, [*filled[1:], 0], strict=False):
        line = lines[number]
        check_length(line, f"line {number}")
        if is_comment(line) or _RULE.fullmatch(line.strip()):
            continue
        row = item_row(number, line)
        if row.prompt:
            (headings if following and _is_heading(lines, number, following) else rows).append(row)
    return PromptList(rows, tuple(filter(None, [lines_notice("taken for headings", headings)])))


def _is_heading(lines: list[str], number: int, following: int) -> bool:
    line, below = lines[number], lines[following]
    text, starts_block = line.strip(), not lines[number - 1].strip()
    if _MARKER.match(line):
        return bool(_MARKER.match(below)) and (text.endswith(":") or _indent(below) >= _indent(line) + 2)
    if text.endswith(":"):
        return bool(_MARKER.match(below)) or (starts_block and len(text.split()) <= _MOST_HEADING_WORDS)
    underline = lines[number + 1].strip()
    if starts_block and re.fullmatch(r"={3,}|-{4,}", underline):  # unlike a rule between two prompts
        return underline[0] == "=" or abs(len(underline) - len(text)) <= 2
    return len(text) < _LONGEST_MARKED_UP and bool(_BANNER.fullmatch(text))


def _indent(line: str) -> int:
    """Numbers are often aligned on their right."""
    spaced = line.expandtabs(4)
    return len(spaced) - len(spaced.lstrip().lstrip("0123456789"))
