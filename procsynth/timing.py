"""When each layer of a scene sounds."""

import itertools
from collections.abc import Sequence

import numpy as np

from .dsp import Span, Take
from .errors import ProcsynthError
from .limits import SHORTEST_WINDOW_S
from .scene import Layer
from .scene.layer import label_of
from .seeds import derive

_LONGEST_WAIT = 0.2  # of a layer's time
_LEAST_STEP_S = 0.5  # left to a step of no stated length
# The share of a sound engineer's foregrounds that have entered by each time, in a clip of 4 s.
_ENTERED_BY_S = {0.25: 0.0, 0.5: 0.4, 0.9: 1.2, 1.0: 1.8}
# The share of their calls and actions that are over by each time before its end. What is steady never stops.
_OVER_BEFORE_S = {0.0: 1.7, 0.25: 1.25, 0.7: 0.0}
_USUAL_CLIP_S = 4.0
_LEAST_STAY_S = 2.0
_SHORTEST_PART_S = 0.05


def entry_s(seed: int, layer: Layer) -> float:
    return _drawn_s(derive(seed, "entry"), _ENTERED_BY_S, layer.lateness)


def leaving_s(seed: int, layer: Layer, window_s: Span) -> float:
    """When a sound that comes and goes is over. It stays to the end if anything is stated about that."""
    start_s, end_s = window_s
    if (layer.count or 1) > 1 or layer.times_s or layer.end_s or layer.length_s or layer.share < 1:
        return end_s
    early_s = _drawn_s(derive(seed, "leaving"), _OVER_BEFORE_S, layer.lateness)
    return min(max(end_s - early_s, start_s + _LEAST_STAY_S), end_s)


def _drawn_s(seed: int, by_share_s: dict[float, float], lateness: float) -> float:
    if not lateness:
        return 0.0
    return lateness * float(np.interp(Take(seed=seed).between(0, 1), [*by_share_s], [*by_share_s.values()]))


def windows_s(layers: Sequence[Layer], entries_s: Sequence[float], duration_s: float) -> list[Span]:
    """A tied layer has the time from the start of its leader's to the end of the clip."""
    steps_s = _steps_s(layers, duration_s)
    windows: list[Span] = []
    for layer, late_s in zip(layers, entries_s, strict=True):
        tied = layer.lag_s is not None and bool(windows)
        windows.append((windows[-1][0], duration_s) if tied else _window_s(layer, late_s, steps_s, duration_s))
    return windows


def _steps_s(layers: Sequence[Layer], duration_s: float) -> dict[int, Span]:
    """A step is as long as its longest stated length, and the others share the rest equally."""
    lengths_s: dict[int, float] = {}
    for layer in layers:
        if layer.step is not None:
            lengths_s[layer.step] = max(lengths_s.get(layer.step, 0), layer.length_s or 0)
    steps = sorted(lengths_s)
    stated_s = [lengths_s[step] for step in steps]
    if not any(stated_s):
        edges_s = [duration_s * (edge / max(len(steps), 1)) for edge in range(len(steps) + 1)]
    else:
        rest_s = max((duration_s - sum(stated_s)) / max(stated_s.count(0), 1), _LEAST_STEP_S)
        ends_s = np.cumsum([0, *(length_s or rest_s for length_s in stated_s)])
        edges_s = np.minimum(ends_s * min(1, duration_s / ends_s[-1]), duration_s).tolist()
    return {step: (edges_s[index], edges_s[index + 1]) for index, step in enumerate(steps)}


def _window_s(layer: Layer, late_s: float, steps_s: dict[int, Span], duration_s: float) -> Span:
    start_s, end_s = 0.0, duration_s
    if layer.spans_s:
        _check_within(layer, [from_s for from_s, _ in layer.spans_s], start_s, end_s)
        return min(layer.spans_s)[0], min(max(layer.spans_s)[1], end_s)
    if layer.step is not None and layer.start_s is None and layer.times_s is None:
        start_s, end_s = steps_s[layer.step]
        start_s = max(0.0, min(start_s, end_s - SHORTEST_WINDOW_S)) if layer.length_s else start_s
    if layer.start_s is not None:
        start_s = layer.start_s
    elif layer.times_s is None:
        spare_s = max(min(layer.end_s or end_s, end_s) - start_s - (layer.length_s or 0), 0.0)
        start_s += min(_LONGEST_WAIT * spare_s, layer.wait_s) + late_s * min(spare_s / _USUAL_CLIP_S, 1)
    if layer.end_s is not None:
        end_s = min(layer.end_s, duration_s)
    elif layer.length_s is not None:
        end_s = min(max(end_s, start_s + SHORTEST_WINDOW_S), start_s + layer.length_s, duration_s)
    elif layer.share < 1:
        end_s = start_s + (end_s - start_s) * layer.share
    asked_s = [*(layer.times_s or ()), *([start_s] if (layer.start_s, layer.end_s) != (None, None) else [])]
    _check_within(layer, asked_s, start_s, end_s)
    return min(layer.times_s) if layer.name and layer.times_s else start_s, end_s


def _check_within(layer: Layer, asked_s: Sequence[float], start_s: float, end_s: float) -> None:
    outside_s = [time_s for time_s in asked_s if not start_s <= time_s <= end_s - SHORTEST_WINDOW_S]
    if outside_s:
        raise ProcsynthError(
            f"{label_of(layer)} is to sound at {outside_s[0]:g} s, "
            f"but its time is from {min(start_s, end_s):g} to {end_s:g} s; change that or the duration"
        )


def tied_times_s(blows_s: Sequence[float], lag_s: float, window_s: Span) -> tuple[float, ...]:
    """When a tied layer sounds. If the clip ends too soon for any, it sounds once with its leader."""
    start_s, latest_s = window_s[0], window_s[1] - SHORTEST_WINDOW_S
    times_s = [max(start_s, blow_s + lag_s) for blow_s in blows_s if blow_s + lag_s <= latest_s]
    return tuple(times_s or [max(start_s, min(blows_s[0], latest_s))])


def tied_spans_s(blows_s: Sequence[float], lag_s: float, spans_s: Sequence[Span]) -> tuple[Span, ...]:
    """When a layer sounds that is tied to one with spans: from each blow until the next, and within those spans."""
    tied_s: list[Span] = []
    for start_s, end_s in sorted(spans_s):
        edges_s = sorted(blow_s + lag_s for blow_s in blows_s if start_s <= blow_s < end_s - lag_s)
        tied_s += [(a, b) for a, b in itertools.pairwise([*edges_s, end_s]) if b - a >= _SHORTEST_PART_S]
    return tuple(tied_s or [min(spans_s)])
