"""Writes the reference in docs/dsp.md from the docstrings of procsynth.dsp: python scripts/build_dsp_reference.py"""

import inspect
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import docstring_parser

from procsynth import dsp

PAGE = Path(__file__).parent.parent / "docs" / "dsp.md"
MARK = "<!-- scripts/build_dsp_reference.py writes the rest of this page from the docstrings. -->"
# The modules that a newcomer needs first. The others follow by name.
_FIRST = ("take", "combine", "curves", "noises", "filters", "spectral", "oscillators", "granular")
_LOOSE_TYPES = ("Curve", "Span")


def documented() -> dict[str, Any]:
    """The public functions and classes."""
    values = {name: getattr(dsp, name) for name in dsp.__all__}
    return {name: value for name, value in values.items() if _module_of(value).startswith(dsp.__name__)}


def parsed(value: Any) -> docstring_parser.Docstring:
    return docstring_parser.parse(inspect.getdoc(value) or "", docstring_parser.DocstringStyle.GOOGLE)


def page() -> str:
    """The page with its introduction as it stands."""
    by_module: dict[str, list[str]] = {f"{dsp.__name__}.{name}": [] for name in _FIRST}
    for name, value in sorted(documented().items(), key=lambda entry: (entry[1].__module__, _line_of(entry[1]))):
        by_module.setdefault(value.__module__, []).append(name)
    titles = {module: module.rpartition(".")[2].replace("_", " ").capitalize() for module in by_module}

    lines = [MARK, "", "| Section | Names |", "|---|---|"]
    for module, names in by_module.items():
        anchor = titles[module].lower().replace(" ", "-")
        lines.append(f"| [{titles[module]}](#{anchor}) | {', '.join(f'`{name}`' for name in names)} |")
    lines += ["", "| Table | Keys |", "|---|---|"]
    for name in dsp.__all__:
        if isinstance(table := getattr(dsp, name), Mapping):
            lines.append(f"| `{name}` | {', '.join(table)} |")
    for module, names in by_module.items():
        lines += ["", f"## {titles[module]}", "", parsed(sys.modules[module]).short_description or ""]
        for name in names:
            lines += _entry(name, getattr(dsp, name))
    return PAGE.read_text(encoding="utf-8").partition(MARK)[0] + "\n".join(lines) + "\n"


def _entry(name: str, value: Any) -> Iterator[str]:
    docstring = parsed(value)
    # A class that explains no argument is made by a function, and not by its user.
    call = _arguments(value) if docstring.params or inspect.isfunction(value) else ""
    yield from ("", f"### `{name}{call}`", "", (docstring.description or "").strip())
    if notes := [*_argument_notes(value, docstring), *_member_notes(value)]:
        yield from ("", *notes)
    for example in docstring.examples:
        yield from ("", "```pycon", example.description or "", "```")


def _argument_notes(value: Any, docstring: docstring_parser.Docstring) -> Iterator[str]:
    arguments = inspect.signature(value).parameters
    for entry in docstring.params:
        names = [name.strip("* ") for name in entry.arg_name.split(",")]
        annotation = arguments[names[0]].annotation if names[0] in arguments else None
        kind = "".join(f" (`{loose}`)" for loose in _LOOSE_TYPES if annotation == getattr(dsp, loose))
        yield f"- {', '.join(f'`{name}`' for name in names)}{kind}: {_one_line(entry.description)}"


def _member_notes(value: Any) -> Iterator[str]:
    for name, member in vars(value).items() if inspect.isclass(value) else ():
        member = getattr(member, "__func__", member)
        if not name.startswith("_") and (inspect.isfunction(member) or isinstance(member, property)):
            docstring, call = parsed(member), "" if isinstance(member, property) else _arguments(member)
            yield f"- `.{name}{call}`: {_one_line(docstring.description)}"
            yield from (f"  {note}" for note in (_argument_notes(member, docstring) if call else ()))


def _arguments(value: Any) -> str:
    """Without annotations, whose text differs from one Python or NumPy to the next."""
    signature = inspect.signature(value)
    bare = [
        one.replace(annotation=one.empty) for name, one in signature.parameters.items() if name not in ("self", "cls")
    ]
    text = str(signature.replace(parameters=bare, return_annotation=signature.empty))
    return re.sub(r"(\.\d{3})\d{6,}", r"\1", text).replace("'", '"')


def _one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def _module_of(value: Any) -> str:
    return value.__module__ if inspect.isfunction(value) or inspect.isclass(value) else ""


def _line_of(value: Any) -> int:
    return inspect.getsourcelines(value)[1]


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
