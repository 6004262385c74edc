"""Prints what programs and stored files can rely on, for tests/test_released_surface.py.

At a release: python scripts/record_surface.py > tests/stored/surface_VERSION.json
"""

import dataclasses
import importlib
import inspect
import json
from collections.abc import Callable, Iterator, Mapping
from typing import Any

import typer

from procsynth.cli import app
from procsynth.data import grammar
from procsynth.library import Range
from procsynth.library.loading import library

STABLE_MODULES = ("procsynth", "procsynth.library", "procsynth.dsp")
_OPERATORS = ("__add__", "_repr_html_")


def surface() -> dict[str, dict[str, Any]]:
    sounds = library()
    return {
        "python": {
            name: arguments
            for module in map(importlib.import_module, STABLE_MODULES)
            for public in module.__all__
            for name, arguments in _members(f"{module.__name__}.{public}", getattr(module, public))
        },
        "commands": dict(_commands("procsynth", typer.main.get_command(app))),
        "recipes": {
            recipe.label: {name: _domain(parameter.domain) for name, parameter in recipe.parameters.items()}
            for recipe in sounds
        },
        # Each action with the source whose recipe performs it.
        "sources": {
            source: {action: recipe.source for action, recipe in sounds.actions(source).items()}
            for source in sounds.sources
        },
        "places": dict.fromkeys(grammar("places")),
    }


def _members(name: str, value: object) -> Iterator[tuple[str, dict[str, list[str]] | None]]:
    """The name, then its keys, fields and methods. Whatever can be called comes with its arguments."""
    is_class = inspect.isclass(value) and value.__module__.startswith("procsynth") and not issubclass(value, Exception)
    if is_class or inspect.isfunction(value):
        yield name, _arguments(value)  # type: ignore[arg-type]
    else:
        yield name, None
    if isinstance(value, Mapping):
        yield from ((f"{name}[{key!r}]", None) for key in value)
    if is_class:
        fields = [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
        for member in dict.fromkeys((*fields, *dir(value))):
            if not member.startswith("_") or member in _OPERATORS:
                yield from _members(f"{name}.{member}", None if member in fields else getattr(value, member))


def _arguments(function: Callable[..., object]) -> dict[str, list[str]]:
    """Each with its kind and, if it has one, its default."""
    return {
        name: [argument.kind.name.lower(), *([repr(argument.default)] * (argument.default is not argument.empty))]
        for name, argument in inspect.signature(function).parameters.items()
    }


def _commands(name: str, command: Any) -> Iterator[tuple[str, dict[str, str]]]:
    """Each spelling of each option, and each positional argument by its place."""
    positional = [one for one in command.params if one.param_type_name == "argument"]
    ways = {f"argument {place}": one for place, one in enumerate(positional, 1)}
    for one in command.params:
        ways |= dict.fromkeys(() if one in positional else (*one.opts, *one.secondary_opts), one)
    yield name, {way: _use(one) for way, one in ways.items()}
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {word}", subcommand)


def _use(option: Any) -> str:
    kind = "flag" if getattr(option, "is_flag", False) else "values" if option.multiple or option.nargs < 0 else "value"
    return f"required {kind}" if option.required else kind


def _domain(domain: Any) -> dict[str, Any]:
    if isinstance(domain, Range):
        return {"low": domain.low, "high": domain.high} | {
            name: getattr(domain, name) for name in ("unit", "follows") if getattr(domain, name)
        }
    return {"options": list(domain.options)}


def _one_entry_a_line(sections: Mapping[str, Mapping[str, Any]]) -> str:
    parts = []
    for section, entries in sections.items():
        lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(entry)}" for name, entry in sorted(entries.items()))
        parts.append(f' "{section}": {{\n{lines}\n }}')
    return "{\n" + ",\n".join(parts) + "\n}"


if __name__ == "__main__":
    print(_one_entry_a_line(surface()))
