"""A recipe's parameters: unit, range, meaning and default, declared once in its signature."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import Annotated, Any, TypeAlias, get_args, get_type_hints

from ..dsp import MATERIALS, Take
from ..errors import ProcsynthError, suggest
from ..scene import Keyframes, Points, Value
from ..scene.curves import is_curve, values_of


@dataclass(frozen=True)
class Range:
    """Declares a number: `Annotated[float, Range(600, 9000, "engine speed", unit="rpm")]`.

    A scene may give any number a curve. With `follows`, the recipe gets it as an array to stretch over its take.
    Without, it always gets one number, and is run again as the curve moves.
    """

    low: float
    high: float
    meaning: str
    unit: str = ""
    follows: bool = False

    def allows(self, value: object) -> bool:
        if value and is_curve(value):
            return all(isinstance(point, Real) and self.allows(point) for point in values_of(value))
        return isinstance(value, Real) and not isinstance(value, bool) and self.low <= float(value) <= self.high

    def __str__(self) -> str:
        return f"{self.low:g} to {self.high:g} {self.unit}".strip()


@dataclass(frozen=True)
class Choice:
    """Declares one of several words. A prompt that uses one of them sets the parameter."""

    options: tuple[str, ...]
    meaning: str

    def allows(self, value: object) -> bool:
        return value in self.options

    def __str__(self) -> str:
        return ", ".join(self.options)


@dataclass(frozen=True)
class Varying:
    values: tuple[Value, ...]

    def draw(self, take: Take) -> Value:
        if isinstance(self.values[0], str):
            return take.choose(*self.values)
        return take.between(float(self.values[0]), float(self.values[1]))


Setting: TypeAlias = Value | Varying


def vary(*values: Value) -> Any:
    """A default that each individual draws anew: `vary(0.2, 0.8)` or `vary("brook", "river")`."""
    if not values or not (all(isinstance(value, str) for value in values) or len(values) == 2):
        raise ProcsynthError(f"vary() takes two numbers or some words, not {values}")
    return Varying(values)


@dataclass(frozen=True)
class Parameter:
    name: str
    domain: Range | Choice
    default: Setting

    def check(self, setting: Setting | Points | Keyframes, owner: str) -> None:
        for value in setting.values if isinstance(setting, Varying) else (setting,):
            if self.domain.allows(value):
                continue
            if is_curve(value) and isinstance(self.domain, Choice):
                raise ProcsynthError(f"{owner}: {self.name} cannot follow a curve; give it one value")
            near = suggest(value, self.domain.options) if isinstance(self.domain, Choice) else ""
            raise ProcsynthError(f"{owner}: {self.name} is {value!r}, but can be {self.domain}{near}")


def parameters_of(function: Callable[..., object], owner: str) -> dict[str, Parameter]:
    """Every argument after the take."""
    hints = get_type_hints(function, include_extras=True)
    found = {}
    for name, argument in list(inspect.signature(function).parameters.items())[1:]:
        domains = [extra for extra in get_args(hints.get(name)) if isinstance(extra, Range | Choice)]
        if not domains or argument.default is inspect.Parameter.empty:
            raise ProcsynthError(f"{owner}: {name} needs a default, and a Range or Choice in its annotation")
        found[name] = Parameter(name, domains[0], argument.default)
        found[name].check(argument.default, owner)
    return found


GROUNDS = ("wood", "concrete", "gravel", "snow", "leaves", "mud", "stairs", "grass", "carpet", "metal")

# The shared adjectives in grammars/modifiers.toml move parameters that have these names.
Size = Annotated[float, Range(0, 1, "from the smallest of its kind to the largest")]
Age = Annotated[float, Range(0, 1, "from newborn or brand new to very old")]
Effort = Annotated[float, Range(0, 1, "from the gentlest to the most forceful")]
Speed = Annotated[float, Range(0, 1, "from the slowest to the fastest")]
Material = Annotated[str, Choice(tuple(MATERIALS), "what it is made of")]
Ground = Annotated[str, Choice(GROUNDS, "what it moves on")]
