"""One source doing one thing, and the values that it may have."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, TypeAlias, get_args

from ..data import grammar
from ..errors import ProcsynthError, advise
from ..limits import LAYER_NUMBERS, MOST_EVENTS, SHORTEST_WINDOW_S, check_number
from .plain_values import Params, Points, Value, make_plain

Role: TypeAlias = Literal["foreground", "background"]
Motion: TypeAlias = Literal["pass", "approach", "recede"]

_TAKE_LISTS = ("gain_db", "pan", "times_s")


@dataclass(frozen=True)
class Layer:
    """One source doing one thing. Whatever is None, or missing from `params`, is left to the seed."""

    source: str
    action: str
    role: Role = "foreground"
    params: Mapping[str, Value | Points] = field(default_factory=dict)
    _: KW_ONLY
    count: int | None = None  # events by each individual
    individuals: int = 1
    step: int | None = None  # the steps of a scene follow one another; None lasts through them all
    wait_s: float = 0.0  # before it may enter; never more than a fifth of its time
    lateness: float = 0.0  # how late it may enter, at a moment that the seed draws: 1 is up to 1.8 s
    ducking: float = 0.0  # how far a background makes room for the foreground, from 0 to 1
    share: float = 1.0  # how much of its time it uses before it stops
    tempo: float = 1.0  # multiplies the rate of events
    rests: float = 1.0  # multiplies the pauses between bouts; 0 never pauses
    gain_db: float | Points = 0.0
    pitch_semitones: float = 0.0
    muffling: float = 0.0  # 0 in the open, 1 behind a thick wall
    loudspeaker: float = 0.0  # 0 live, 1 through a small loudspeaker
    distance_m: float | None = None
    motion: Motion | None = None
    place: str | None = None
    start_s: float | None = None  # these two override the step
    end_s: float | None = None
    times_s: tuple[float, ...] | None = None  # when each event starts, in place of the rhythm
    pan: float | Points | None = None  # in stereo, from -1 at the left to 1 at the right
    variant: int = 1  # another number gives another take of this layer alone
    length_s: float | None = None  # how long it lasts, if the clip has room; the other steps share what is left
    lag_s: float | None = None  # ties it to the layer before: it sounds this long after each event of that one
    brightness: float = 0.0  # -1 dark, 1 bright
    weight: float = 0.0  # -1 thin, 1 deep
    harshness: float = 0.0  # -1 warm, 1 harsh
    attack: float = 0.0  # -1 soft, 1 punchy
    sustain: float = 0.0  # -1 short, 1 long
    metallic: float = 0.0  # these three run from 0 to 1
    rust: float = 0.0
    wetness: float = 0.0
    glide_semitones: float = 0.0  # how far its pitch rises or falls as it sounds
    reverb: float = 0.0  # -1 dry, 0 as its place gives, 1 far more
    retro: float = 0.0  # 0.4 as on a 16-bit console, 1 as on an 8-bit one

    def __post_init__(self) -> None:
        make_plain(self)
        object.__setattr__(self, "params", Params(self.params))


def check_layer(layer: Layer, number: int) -> None:
    label = f"layer {number} ({layer.source} {layer.action})"
    _check_words(layer, label)
    _check_numbers(layer, label)
    _check_times(layer, label)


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
