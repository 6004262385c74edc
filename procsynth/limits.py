"""What can be asked for. Anything else is refused before work starts."""

from numbers import Integral, Real
from typing import get_args

from .data import grammar
from .errors import ProcsynthError, advise
from .scene import Layer, Motion, Role, Scene, Settings

DURATION_S = (0.1, 600.0)
SAMPLE_RATE = (8_000, 192_000)
LUFS = (-60.0, -5.0)
MOST_CHARACTERS = 2_000
MOST_LAYERS = 32
MOST_INDIVIDUALS = 24
MOST_EVENTS = 1_000  # in one count
MOST_VARIATIONS = 1_000
SHORTEST_WINDOW_S = 0.01

LAYER_NUMBERS = {
    "wait_s": (0.0, 120.0),
    "share": (0.05, 1.0),
    "tempo": (0.1, 10.0),
    "rests": (0.0, 10.0),
    "gain_db": (-80.0, 40.0),
    "pitch_semitones": (-12.0, 12.0),
    "loudspeaker": (0.0, 1.0),
    "muffling": (0.0, 1.0),
    "distance_m": (0.01, 50_000.0),
    "start_s": (0.0, DURATION_S[1]),
    "end_s": (SHORTEST_WINDOW_S, DURATION_S[1]),
    "times_s": (0.0, DURATION_S[1]),
    "pan": (-1.0, 1.0),
    "individuals": (1, MOST_INDIVIDUALS),
    "count": (1, MOST_EVENTS),
    "step": (0, MOST_LAYERS),
    "variant": (0, 1_000_000),
    "length_s": (SHORTEST_WINDOW_S, DURATION_S[1]),
    "lag_s": (0.0, 10.0),
    **dict.fromkeys(("brightness", "weight", "harshness", "attack", "sustain", "reverb"), (-1.0, 1.0)),
    **dict.fromkeys(("metallic", "rust", "wetness"), (0.0, 1.0)),
    "glide_semitones": (-24.0, 24.0),
}
_TAKE_LISTS = ("gain_db", "pan", "times_s")


def check_number(name: str, value: object, low: float, high: float, *, whole: bool = False) -> None:
    if isinstance(value, bool) or not (isinstance(value, Integral if whole else Real) and low <= value <= high):  # type: ignore[operator]
        kind = "a whole number" if whole else "a number"
        raise ProcsynthError(f"{name} must be {kind} from {low:,.10g} to {high:,.10g}, not {value!r}")


def check_request(settings: Settings) -> None:
    if not isinstance(settings.seed, Integral):
        raise ProcsynthError(f"the seed must be a whole number, not {settings.seed!r}")
    check_number("the duration in seconds", settings.duration_s, *DURATION_S)
    check_number("the sample rate", settings.sample_rate, *SAMPLE_RATE, whole=True)
    if settings.lufs is not None:
        check_number("the loudness in LUFS", settings.lufs, *LUFS)
    for name in ("loop", "dry", "stereo"):
        if getattr(settings, name) not in (True, False):
            raise ProcsynthError(f"{name} must be true or false, not {getattr(settings, name)!r}")


def check_scene(scene: Scene) -> None:
    """All that can be checked without the recipes."""
    check_request(scene.settings)
    if not isinstance(scene.prompt, str):
        raise ProcsynthError(f"the prompt must be text, not {scene.prompt!r}")
    check_number("the number of layers", len(scene.layers), 1, MOST_LAYERS, whole=True)
    for number, layer in enumerate(scene.layers, 1):
        label = f"layer {number} ({layer.source} {layer.action})"
        _check_words(layer, label)
        _check_numbers(layer, label)
        _check_times(layer, label)
    if scene.layers[0].lag_s is not None:
        raise ProcsynthError("layer 1 has a lag_s, but there is no layer before it to follow")


def _check_words(layer: Layer, label: str) -> None:
    if not (isinstance(layer.source, str) and isinstance(layer.action, str)):
        raise ProcsynthError(f"{label}: source and action must be text")
    for name, allowed in (("role", get_args(Role)), ("motion", get_args(Motion)), ("place", list(grammar("places")))):
        value = getattr(layer, name)
        if value not in allowed and (value is not None or name == "role"):
            raise ProcsynthError(f"{label}: no {name} is called {value!r}{advise(value, allowed)}")


def _check_numbers(layer: Layer, label: str) -> None:
    for name, (low, high) in LAYER_NUMBERS.items():
        value = getattr(layer, name)
        if value is None and getattr(Layer, name) is None:
            continue
        for number in value if name in _TAKE_LISTS and value and isinstance(value, tuple) else (value,):
            check_number(f"{label}: {name}", number, low, high, whole=isinstance(low, int))


def _check_times(layer: Layer, label: str) -> None:
    if layer.end_s is not None and layer.end_s < (layer.start_s or 0) + SHORTEST_WINDOW_S:
        raise ProcsynthError(f"{label}: end_s must come after start_s")
    if layer.lag_s is not None and (layer.start_s, layer.end_s, layer.times_s) != (None, None, None):
        raise ProcsynthError(f"{label}: lag_s ties it to the layer before, so it can have no times of its own")
    if layer.times_s is None:
        return
    if not isinstance(layer.times_s, tuple) or len(layer.times_s) > MOST_EVENTS:
        raise ProcsynthError(f"{label}: times_s must be a list of up to {MOST_EVENTS:,} times, such as [0.5, 1.2]")
    if layer.count not in (None, len(layer.times_s)):
        raise ProcsynthError(f"{label}: count is {layer.count}, but times_s has {len(layer.times_s)}; remove count")
