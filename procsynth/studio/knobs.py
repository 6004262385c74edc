"""What can be tuned in a layer: its recipe's parameters, and where it stands."""

from dataclasses import dataclass, replace
from typing import cast, get_type_hints

from ..data import grammar
from ..library.loading import library
from ..library.parameters import Choice, Range, Setting, Varying
from ..scene import Layer, Value

_GAIN_DB = (-40.0, 20.0)
_DISTANCE_M, _CLOSE_UP_M = (0.1, 10.0), (0.01, 4.0)


@dataclass(frozen=True)
class Knob:
    name: str
    domain: Range | Choice
    setting: Setting
    of_recipe: bool = True  # otherwise it is a field of the layer
    whole: bool = False  # declared as an int

    def typed(self, value: Value) -> Value:
        if isinstance(self.domain, Choice):
            return value
        return round(float(value)) if self.whole else float(value)

    def set_in(self, layer: Layer, value: Value) -> Layer:
        change: dict = {"params": {**layer.params, self.name: value}} if self.of_recipe else {self.name: value}
        return replace(layer, **change)


def knobs_of(layer: Layer) -> list[Knob]:
    recipe = library().find(layer.source, layer.action)
    # Neither a prompt nor a slider makes a curve.
    settings = cast(dict[str, Setting], {**library().defaults(layer.source, recipe), **layer.params})
    gain_db = cast(float, layer.gain_db)
    types = get_type_hints(recipe.perform)
    knobs = [Knob(name, p.domain, settings[name], whole=types[name] is int) for name, p in recipe.parameters.items()]
    usual_m = tuple(metres * (2 if layer.role == "background" else 1) for metres in recipe.distance_m)
    asked_m = layer.distance_m or usual_m[0]
    gain = Range(min(_GAIN_DB[0], gain_db), max(_GAIN_DB[1], gain_db), "level in the mix", "dB")
    nearest_m, farthest_m = _CLOSE_UP_M if min(asked_m, usual_m[0]) < _DISTANCE_M[0] else _DISTANCE_M
    distance = Range(nearest_m, max(farthest_m, 4 * usual_m[1], asked_m), "from the microphone", "m")
    place = Choice(tuple(grammar("places")), "where it is heard")
    return [
        *knobs,
        Knob("gain_db", gain, gain_db, of_recipe=False),
        Knob("distance_m", distance, layer.distance_m or Varying(usual_m), of_recipe=False),
        Knob("place", place, layer.place or Varying(library().places(layer.source, recipe)), of_recipe=False),
    ]


def described(setting: Setting) -> str:
    values = dict.fromkeys(setting.values if isinstance(setting, Varying) else (setting,))
    if all(isinstance(value, str) for value in values):
        return ", ".join(map(str, values))
    return "\N{EN DASH}\N{WORD JOINER}".join(f"{value:g}" for value in values)
