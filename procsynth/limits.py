"""What can be asked for. Anything else is refused before work starts."""

from numbers import Integral, Real
from typing import get_args

from .errors import ProcsynthError
from .scene import Layer, Motion, Role, Scene

DURATION_S = (0.1, 600.0)
SAMPLE_RATE = (8_000, 192_000)
MOST_CHARACTERS = 2_000
MOST_LAYERS = 32
MOST_INDIVIDUALS = 24
MOST_EVENTS = 1_000  # in one count

_LAYER_NUMBERS = {
    "share": (0.05, 1.0),
    "tempo": (0.1, 10.0),
    "rests": (0.0, 10.0),
    "gain_db": (-80.0, 40.0),
    "pitch_semitones": (-12.0, 12.0),
    "loudspeaker": (0.0, 1.0),
    "muffling": (0.0, 1.0),
}


def check_number(name: str, value: object, low: float, high: float, *, whole: bool = False) -> None:
    if not (isinstance(value, Integral if whole else Real) and low <= float(value) <= high):
        kind = "a whole number" if whole else "a number"
        raise ProcsynthError(f"{name} must be {kind} from {low:,.10g} to {high:,.10g}, not {value!r}")


def check_request(seed: object, duration_s: object, sample_rate: object) -> None:
    if not isinstance(seed, Integral):
        raise ProcsynthError(f"the seed must be a whole number, not {seed!r}")
    check_number("the duration in seconds", duration_s, *DURATION_S)
    check_number("the sample rate", sample_rate, *SAMPLE_RATE, whole=True)


def check_scene(scene: Scene) -> None:
    check_number("the number of layers", len(scene.layers), 1, MOST_LAYERS, whole=True)
    for layer in scene.layers:
        _check_layer(layer, f"{layer.source} {layer.action}")


def _check_layer(layer: Layer, label: str) -> None:
    for name, (low, high) in _LAYER_NUMBERS.items():
        check_number(f"{label}: {name}", getattr(layer, name), low, high)
    check_number(f"{label}: individuals", layer.individuals, 1, MOST_INDIVIDUALS, whole=True)
    if layer.count is not None:
        check_number(f"{label}: count", layer.count, 1, MOST_EVENTS, whole=True)
    if layer.step is not None:
        check_number(f"{label}: step", layer.step, 0, MOST_LAYERS, whole=True)
    if layer.distance_m is not None:
        check_number(f"{label}: distance_m", layer.distance_m, 0.01, 50_000)
    for name, allowed in (("role", get_args(Role)), ("motion", (*get_args(Motion), None))):
        if getattr(layer, name) not in allowed:
            raise ProcsynthError(f"{label}: {name} must be one of {allowed}, not {getattr(layer, name)!r}")
