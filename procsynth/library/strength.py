"""How a sound's level follows its parameters. A recipe's own overall level means nothing, so these laws supply it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..scene import Layer
from ..scene.curves import as_keyframes
from .declarations import Recipe
from .parameters import Range, Varying
from .registry import Library

# From the bottom of a parameter's range to its top.
_RISE_DB = {
    "effort": 20.0,  # a blow or a flow that is ten times as fast
    "throttle": 12.0,  # an engine from coasting to full load
    "load": 12.0,
    "speed": 10.0,  # three times the pace
    "size": 8.0,  # a surface that is two and a half times as long
    "activity": 7.0,  # five times as many sources
}
_ENGINE_DB_A_DECADE = 30.0  # the sound power of an engine goes with about the cube of its speed


def level_db(recipe: Recipe, values: Mapping[str, Any]) -> Any:
    """Against no particular level, for numbers or for arrays of them."""
    total: Any = 0.0
    for name, value in values.items():
        if not isinstance(domain := recipe.parameters[name].domain, Range):
            continue
        if domain.unit == "rpm":
            total = total + _ENGINE_DB_A_DECADE * np.log10(np.maximum(value, 1))
        elif name in _RISE_DB and domain.high > domain.low:
            total = total + _RISE_DB[name] * (value - domain.low) / (domain.high - domain.low)
    return total


def over_usual_db(library: Library, layer: Layer, window_s: tuple[float, float]) -> float:
    """How much louder its stated parameters make it, at their strongest, than those in the middle of its defaults."""
    recipe = library.find(layer.source, layer.action)
    curves = {name: as_keyframes(v, window_s) for name, v in layer.params.items() if not isinstance(v, str)}
    times_s = np.clip([*window_s, *(time_s for curve in curves.values() for time_s in curve)], *window_s)
    defaults = {name: value for name, value in library.defaults(layer.source, recipe).items() if name in curves}
    usual = {name: np.mean(value.values) if isinstance(value, Varying) else value for name, value in defaults.items()}  # type: ignore[arg-type]
    stated_db = level_db(recipe, {name: curve.at(times_s) for name, curve in curves.items()})
    return float(np.max(stated_db) - level_db(recipe, usual))
