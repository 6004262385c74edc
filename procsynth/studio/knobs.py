"""What can be tuned in a layer: its recipe's parameters, its place in the mix, its timbre and its times."""

import math
from typing import NamedTuple, get_args, get_type_hints

from ..data import grammar
from ..library.declarations import Recipe
from ..library.loading import library
from ..library.parameters import Choice, Range, Setting, Varying
from ..library.rhythms import Continuous
from ..limits import LAYER_NUMBERS
from ..scene import Layer, Motion, Role
from ..scene.layer import CHANGING_FIELDS
from .documents import Table


class _Field(NamedTuple):
    label: str
    meaning: str
    unit: str = ""
    slider: tuple[float, float] | None = None  # where the field's whole range would be too coarse


_MIX = {
    "gain_db": _Field("gain", "level in the mix", "dB", (-40, 20)),
    "pan": _Field("pan", "from left to right"),
    "pitch_semitones": _Field("pitch", "as on a faster tape", "semitones"),
    "distance_m": _Field("distance", "from the microphone", "m"),
    "muffling": _Field("muffling", "as behind a wall"),
    "loudspeaker": _Field("loudspeaker", "played through a small one"),
}
_TIMBRE = {
    "brightness": _Field("brightness", "from dark to bright"),
    "weight": _Field("weight", "from thin to deep"),
    "harshness": _Field("harshness", "from warm to harsh"),
    "attack": _Field("attack", "from soft to punchy"),
    "sustain": _Field("sustain", "from short to long"),
    "metallic": _Field("metallic", "it shakes a sheet of metal"),
    "rust": _Field("rust", "a corroded joint grinds"),
    "wetness": _Field("wetness", "a film of water squelches"),
    "retro": _Field("retro", "an old console plays it"),
    "glide_semitones": _Field("glide", "from falling to rising", "semitones"),
    "reverb": _Field("reverb", "from dry to far more than its place gives"),
}
_TIMING = {
    "start_s": _Field("start", "when it enters", "s"),
    "end_s": _Field("end", "when it stops", "s"),
    "count": _Field("count", "events by each individual", slider=(1, 20)),
    "individuals": _Field("individuals", "how many of them there are"),
    "tempo": _Field("tempo", "multiplies the rate of events", slider=(0.2, 4)),
}
_DISTANCE_M, _CLOSE_UP_M = (0.1, 10.0), (0.01, 4.0)


def knobs_of(layer: Table, recipe: Recipe) -> list[Table]:
    """They depend on the layer's source and role alone."""
    types, defaults = get_type_hints(recipe.perform), library().defaults(layer["source"], recipe)
    knobs = [
        _knob("Sound", name, name, parameter.domain, defaults[name], whole=types[name] is int)
        for name, parameter in recipe.parameters.items()
    ]
    sized = {"distance_m": _distance(layer, recipe)}
    knobs += [_of_field("Mix", name, field) | sized.get(name, {}) for name, field in _MIX.items()]
    places = Varying(library().places(layer["source"], recipe))
    knobs += [
        _knob("Mix", "place", "place", Choice(tuple(grammar("places")), "where it is heard"), places),
        _knob("Mix", "motion", "motion", Choice(get_args(Motion), "past the listener"), None),
        _knob("Mix", "role", "role", Choice(get_args(Role), "a background lies lower"), "foreground"),
    ]
    knobs += [_of_field("Timbre", name, field) for name, field in _TIMBRE.items()]
    knobs += [_of_field("Timing", name, field) for name, field in _TIMING.items()]
    return knobs


def _knob(
    group: str, name: str, label: str, domain: Range | Choice, usual: Setting | None, whole: bool = False
) -> Table:
    """`usual` has the values that it takes until it is set: one, the ends of a range, or some choices."""
    values = usual.values if isinstance(usual, Varying) else () if usual is None else (usual,)
    knob: Table = {"group": group, "name": name, "of_recipe": group == "Sound", "label": label}
    knob |= {"meaning": domain.meaning, "usual": list(dict.fromkeys(values))}
    if isinstance(domain, Choice):
        return knob | {"options": domain.options}
    low, high = (end if math.isfinite(end) else None for end in (domain.low, domain.high))
    slider = (low, high) if 0 < domain.high - domain.low < math.inf else None  # a slider needs two ends
    knob |= {"unit": domain.unit, "low": low, "high": high, "slider": slider, "whole": whole}
    return knob | {"curves": domain.allows((domain.low, domain.high))}


def _of_field(group: str, name: str, field: _Field) -> Table:
    low, high = LAYER_NUMBERS[name]
    domain = Range(low, high, field.meaning, field.unit)
    knob = _knob(group, name, field.label, domain, getattr(Layer, name), whole=isinstance(low, int))
    return knob | {
        "slider": None if field.unit == "s" else field.slider or (low, high),
        "curves": name in CHANGING_FIELDS,
    }


def _distance(layer: Table, recipe: Recipe) -> Table:
    """A slider that suits the source, be it a watch or thunder."""
    usual_m = [metres * (2 if layer["role"] == "background" else 1) for metres in recipe.distance_m]
    nearest_m, farthest_m = _CLOSE_UP_M if usual_m[0] < _DISTANCE_M[0] else _DISTANCE_M
    farthest_m = min(max(farthest_m, 4 * usual_m[1]), LAYER_NUMBERS["distance_m"][1])
    return {"usual": list(dict.fromkeys(usual_m)), "slider": (nearest_m, farthest_m)}


def idle_fields(layer: Table, recipe: Recipe, settings: Table) -> Table:
    """The fields that cannot do what they show, each with the reason."""
    reasons = {}
    if not settings.get("stereo"):
        reasons["pan"] = "Heard only in stereo."
    if settings.get("dry"):
        reasons |= dict.fromkeys(("place", "reverb"), "A dry clip has no place and no reverberation.")
    if any(name in settings for name in ("lufs", "momentary_lufs", "peak_db")):
        reasons["gain_db"] = "The whole mix is brought to the level under Download, so this sets only the balance."
    if isinstance(recipe.rhythm, Continuous):
        reasons["tempo"] = "A texture has no events to hurry."
    if "times_s" in layer:
        reasons |= dict.fromkeys(("count", "tempo"), "Its events have stated times.")
    if "spans_s" in layer or "lag_s" in layer:
        cause = "It has stated spans" if "spans_s" in layer else "It follows the layer before it"
        reasons |= dict.fromkeys(("start_s", "end_s"), f"{cause}; drag it in the timeline.")
    return reasons
