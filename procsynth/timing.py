"""When each layer of a scene sounds."""

from collections.abc import Sequence

import numpy as np

from .dsp import Span, Take
from .errors import ProcsynthError
from .limits import SHORTEST_WINDOW_S
from .scene import Layer

_LONGEST_WAIT = 0.2  # of a layer's time
_LEAST_STEP_S = 0.5  # left to a step of no stated length
# The share of a sound engineer's foregrounds that have entered by each time, in a clip of 4 s.
_ENTERED_BY_S = {0.25: 0.0, 0.5: 0.4, 0.9: 1.2, 1.0: 1.8}
_USUAL_CLIP_S = 4.0


def entry_s(take: Take, lateness: float) -> float:
    return lateness and lateness * float(np.interp(take.between(0, 1), [*_ENTERED_BY_S], [*_ENTERED_BY_S.values()]))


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
    steps = sorted({layer.step for layer in layers if layer.step is not None})
    stated_s = [max(layer.length_s or 0 for layer in layers if layer.step == step) for step in steps]
    if not any(stated_s):
        edges_s = [duration_s * (edge / max(len(steps), 1)) for edge in range(len(steps) + 1)]
    else:
        rest_s = max((duration_s - sum(stated_s)) / max(stated_s.count(0), 1), _LEAST_STEP_S)
        ends_s = np.cumsum([0, *(length_s or rest_s for length_s in stated_s)])
        edges_s = np.minimum(ends_s * min(1, duration_s / ends_s[-1]), duration_s).tolist()
    return {step: (edges_s[index], edges_s[index + 1]) for index, step in enumerate(steps)}


def _window_s(layer: Layer, late_s: float, steps_s: dict[int, Span], duration_s: float) -> Span:
    start_s, end_s = 0.0, duration_s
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
    outside_s = [time_s for time_s in asked_s if not start_s <= time_s <= end_s - SHORTEST_WINDOW_S]
    if outside_s:
        raise ProcsynthError(
            f"{layer.source} {layer.action} is to sound at {outside_s[0]:g} s, "
            f"but its time is from {min(start_s, end_s):g} to {end_s:g} s; change that or the duration"
        )
    return start_s, end_s


def tied_times_s(blows_s: Sequence[float], lag_s: float, window_s: Span) -> tuple[float, ...]:
    """When a tied layer sounds. If the clip ends too soon for any, it sounds once with its leader."""
    start_s, latest_s = window_s[0], window_s[1] - SHORTEST_WINDOW_S
    times_s = [max(start_s, blow_s + lag_s) for blow_s in blows_s if blow_s + lag_s <= latest_s]
    return tuple(times_s or [max(start_s, min(blows_s[0], latest_s))])
