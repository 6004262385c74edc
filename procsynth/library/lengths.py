"""How much time sounds need, for whoever must lay them out before they are made."""

import math
from collections.abc import Sequence
from functools import lru_cache

from ..dsp.combine import extent
from ..dsp.take import REFERENCE_RATE
from ..limits import DURATION_S
from ..scene import Layer
from ..scene.curves import is_curve, typical
from ..scene.layer import keyframes_of
from .individual import USUAL_S
from .performing import Performer
from .registry import Library
from .rhythms import Bouts, Continuous, Once, Spaced

_GOING_ON_S = 3.0  # enough to tell a sound that has no end of its own: a walk, a drill
_BRIEFEST_S = 0.3
_OVER_BELOW_DB = -30.0  # against its peak; what follows may start in the rest of its ring
_PAUSE_S = 0.25  # between whole actions
_RINGING_S = 0.5  # left to the place after the last sound
_TRIED_SEEDS = (1, 2)


def needed_s(library: Library, layer: Layer) -> float:
    """The time for its `count` of events, or else for one action, one cry or one bout. Its stated times play no part.

    It is the longer of two trial takes, so it is the same for every seed, and a take may be a little longer still.
    """
    params = {name: typical(value) if is_curve(value) else value for name, value in layer.params.items()}
    plain = Layer(
        layer.source,
        layer.action,
        params=params,
        count=layer.count,
        tempo=typical(layer.tempo),
        pitch_semitones=typical(layer.pitch_semitones),
        rests=layer.rests,
        sustain=layer.sustain,
        motion=layer.motion,
    )
    return _needed_s(library, plain)


def clip_s(library: Library, layers: Sequence[Layer]) -> float:
    """A duration of 4 s or more that holds every stated time, the sound that starts at each, and all the steps."""
    ends_s, steps_s = [USUAL_S], dict[int, float]()
    for layer in layers:
        ends_s += [max(curve) for curve in keyframes_of(layer)]
        if layer.spans_s or layer.end_s:
            ends_s.append(layer.end_s or max(end_s for _, end_s in layer.spans_s or ()))
        elif layer.times_s:
            once = Layer(layer.source, layer.action, params=layer.params, count=1)
            ends_s.append(max(layer.times_s) + needed_s(library, once) + _RINGING_S)
        elif layer.start_s is not None:
            ends_s.append(layer.start_s + (layer.length_s or needed_s(library, layer) + _RINGING_S))
        elif layer.step is not None and layer.lag_s is None:
            steps_s[layer.step] = max(steps_s.get(layer.step, 0), layer.length_s or needed_s(library, layer))
        elif layer.length_s:
            ends_s.append(layer.length_s)
    return min(max(*ends_s, sum(steps_s.values())), DURATION_S[1])


@lru_cache(maxsize=1024)
def _needed_s(library: Library, layer: Layer) -> float:
    recipe = library.find(layer.source, layer.action)
    rhythm, count = recipe.rhythm, layer.count
    if (recipe.motion or layer.motion or recipe.ambience) and isinstance(rhythm, Continuous | Once):
        return USUAL_S * (count or 1)
    if isinstance(rhythm, Continuous) or not (count or isinstance(rhythm, Once | Bouts | Spaced)):
        return USUAL_S if layer.motion else _GOING_ON_S * (count or 1)
    count = count or (math.ceil(sum(rhythm.events) / 2) if isinstance(rhythm, Bouts) else 1)
    longest_s = max(_tried_s(Performer(library, layer, seed, REFERENCE_RATE), count) for seed in _TRIED_SEEDS)
    return math.ceil(10 * max(longest_s, _BRIEFEST_S)) / 10


def _tried_s(performer: Performer, count: int) -> float:
    audio = performer.one_event(USUAL_S)
    onset, end = extent(audio, _OVER_BELOW_DB)
    event_s = (end - onset) / performer.sample_rate
    if isinstance(performer.recipe.rhythm, Once):
        return count * event_s + (count - 1) * _PAUSE_S
    return event_s + performer.intervals_s(count - 1)
