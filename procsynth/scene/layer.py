"""One source doing one thing, and the values that it may have."""

import itertools
from collections.abc import Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Literal, TypeAlias, get_args

from ..data import grammar
from ..errors import ProcsynthError, advise
from ..limits import LAYER_NUMBERS, MOST_EVENTS, MOST_NAME_CHARACTERS, SHORTEST_WINDOW_S, check_number
from .curves import Changing, values_of
from .keyframes import Keyframes
from .plain_values import Params, Points, Value, make_plain, plain_curve

Role: TypeAlias = Literal["foreground", "background"]
Motion: TypeAlias = Literal["pass", "approach", "recede"]

CHANGING_FIELDS = ("gain_db", "pan", "pitch_semitones", "distance_m", "muffling", "tempo")


@dataclass(frozen=True)
class Layer:
    """One source doing one thing. Whatever is None, or missing from `params`, is left to the seed."""

    source: str
    action: str
    role: Role = "foreground"
    params: Mapping[str, Value | Points | Keyframes] = field(default_factory=dict)
    _: KW_ONLY
    count: int | None = None  # events by each individual
    individuals: int = 1
    step: int | None = None  # the steps of a scene follow one another; None lasts through them all
    wait_s: float = 0.0  # before it may enter; never more than a fifth of its time
    lateness: float = 0.0  # how late it may enter and how early it may stop, as the seed draws: 1 is up to 1.8 s
    ducking: float = 0.0  # how far a background makes room for the foreground, from 0 to 1
    share: float = 1.0  # how much of its time it uses before it stops
    tempo: Changing = 1.0  # multiplies the rate of events
    rests: float = 1.0  # multiplies the pauses between bouts; 0 never pauses
    gain_db: Changing = 0.0
    pitch_semitones: Changing = 0.0
    muffling: Changing = 0.0  # 0 in the open, 1 behind a thick wall
    loudspeaker: float = 0.0  # 0 live, 1 through a small loudspeaker
    distance_m: Changing | None = None
    motion: Motion | None = None
    place: str | None = None
    start_s: float | None = None  # these two override the step
    end_s: float | None = None
    times_s: tuple[float, ...] | None = None  # when each event starts, in place of the rhythm
    pan: Changing | None = None  # in stereo, from -1 at the left to 1 at the right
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
    name: str | None = None  # of its stem and events; its samples then depend on no other layer
    spans_s: tuple[tuple[float, float], ...] | None = None  # it starts on each, fills it, and is silent between them
    over_background_db: float | None = None  # its level over the background, in place of that of its role
    true_level: bool = False  # its stated parameters make it as much louder or quieter as they would in life

    def __post_init__(self) -> None:
        make_plain(self)
        object.__setattr__(self, "params", Params(self.params))
        for name in CHANGING_FIELDS:
            if type(value := getattr(self, name)) is not float and value is not None:
                object.__setattr__(self, name, plain_curve(name, value))


def label_of(layer: Layer) -> str:
    """For a message."""
    sound = f"{layer.source} {layer.action}"
    return sound if layer.name is None else f"{layer.name!r} ({sound})"


def keyframes_of(layer: Layer) -> Iterator[Keyframes]:
    values = (*(getattr(layer, name) for name in CHANGING_FIELDS), *layer.params.values())
    return (value for value in values if type(value) is Keyframes)


def check_layer(layer: Layer, number: int) -> None:
    label = f"layer {number} ({layer.source} {layer.action})" if layer.name is None else f"layer {label_of(layer)}"
    _check_words(layer, label)
    _check_numbers(layer, label)
    _check_times(layer, label)
    if layer.spans_s is not None:
        _check_spans(layer, label)


def _check_words(layer: Layer, label: str) -> None:
    if not (isinstance(layer.source, str) and isinstance(layer.action, str)):
        raise ProcsynthError(f"{label}: source and action must be text")
    if layer.name is not None and not (
        isinstance(layer.name, str) and layer.name.strip() and len(layer.name) <= MOST_NAME_CHARACTERS
    ):
        raise ProcsynthError(f"{label}: name must be text of 1 to {MOST_NAME_CHARACTERS} characters")
    if layer.true_level not in (True, False):
        raise ProcsynthError(f"{label}: true_level must be true or false, not {layer.true_level!r}")
    for name, allowed in (("role", get_args(Role)), ("motion", get_args(Motion)), ("place", list(grammar("places")))):
        value = getattr(layer, name)
        if value not in allowed and (value is not None or name == "role"):
            raise ProcsynthError(f"{label}: no {name} is called {value!r}{advise(value, allowed)}")


def _check_numbers(layer: Layer, label: str) -> None:
    for name, (low, high) in LAYER_NUMBERS.items():
        value = getattr(layer, name)
        if value is None and getattr(Layer, name) is None:
            continue
        listed = type(value) is not float and (name in CHANGING_FIELDS or name == "times_s")
        for number in (values_of(value) if listed else ()) or (value,):
            check_number(f"{label}: {name}", number, low, high, whole=isinstance(low, int))
    if layer.over_background_db is not None and layer.role == "background":
        raise ProcsynthError(f"{label}: over_background_db is for a foreground; give a background a gain_db")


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


def _check_spans(layer: Layer, label: str) -> None:
    spans_s = layer.spans_s
    paired = isinstance(spans_s, tuple) and all(isinstance(span, tuple) and len(span) == 2 for span in spans_s)
    if not (spans_s and paired and len(spans_s) <= MOST_EVENTS):
        raise ProcsynthError(
            f"{label}: spans_s must be a list of up to {MOST_EVENTS:,} starts and ends, such as [[0.5, 2], [4, 5]]"
        )
    for name in ("start_s", "end_s", "times_s", "length_s", "lag_s"):
        if getattr(layer, name) is not None:
            raise ProcsynthError(f"{label}: spans_s says when it sounds, so it can have no {name}")
    for start_s, end_s in spans_s:
        for time_s in (start_s, end_s):
            check_number(f"{label}: each time in spans_s", time_s, *LAYER_NUMBERS["start_s"])
        if round(end_s - start_s, 6) < SHORTEST_WINDOW_S:
            raise ProcsynthError(f"{label}: the span from {start_s:g} to {end_s:g} s must end after it starts")
    for (_, end_s), (start_s, _) in itertools.pairwise(sorted(spans_s)):
        if start_s < end_s:
            raise ProcsynthError(f"{label}: two spans overlap at {start_s:g} s; join them, or use two layers")
