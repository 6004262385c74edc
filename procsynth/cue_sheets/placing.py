"""The layers that a cue's words gave, moved to the cue's time."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Any

from ..library.lengths import needed_s
from ..library.loading import library
from ..library.performing import USUAL_S
from ..library.rhythms import Continuous, Once, SelfTimed, Steady
from ..limits import LAYER_NUMBERS, SHORTEST_WINDOW_S
from ..scene import Keyframes, Layer, Scene
from ..scene.curves import Changing, as_keyframes
from ..scene.layer import CHANGING_FIELDS
from ..scene.settings import stated_duration_s
from .cues import Cue

_SILENT_DB, _LOUDEST_DB = LAYER_NUMBERS["gain_db"]
_FADE_DB = (0.0, -3.0, -8.0, -18.0, -60.0)  # at even steps through a fade, as a hand pulls a fader down
_LONGEST_BEAT_S = 1.1  # events that come faster are heard as one doing: a walk, typing, a clock
_RUN_S = 3.0
_SEVERAL = re.compile(r"(?:[^\Ws]s|[aeiouy]\w*ing)\b", re.IGNORECASE)  # "footsteps" and "walking", unlike "a footstep"


def placed(cue: Cue, parsed: Scene, latest_s: float) -> Iterator[Layer]:
    """Nothing is left that would tie a layer to another cue."""
    length_s = stated_duration_s(parsed.settings) if cue.end_s is None else cue.end_s - cue.start_s
    goes_on = length_s is None and parsed.settings.loop
    layers = list(parsed.layers)
    if (length_s is None and not goes_on) or parsed.settings.one_shot:
        layers = [_once(layer, parsed, index) for index, layer in enumerate(layers)]
    steps_s = _steps_s(layers, length_s)
    for layer in layers:
        if layer.lag_s is None and not _has_own_times(layer):
            layer = _timed(layer, *steps_s.get(layer.step, (0.0, length_s)), goes_on=goes_on)
        layer = _later(layer, cue.start_s, latest_s)
        # With its words read alone, nothing has told a surrounding that it lies under the other cues.
        is_under = library().find(layer.source, layer.action).ambience and "foreground" not in cue.words.lower()
        yield replace(
            layer,
            **dict[str, Any](step=None, wait_s=0.0, lateness=0.0, ducking=0.0, share=1.0),
            role="background" if is_under and layer.over_background_db is None else layer.role,
            pan=layer.pan if cue.pan is None else cue.pan,
            gain_db=_gain_db(layer.gain_db, cue),
        )


def _gain_db(own_db: Changing, cue: Cue) -> Changing:
    def louder(level_db: float, by_db: float = cue.gain_db) -> float:
        return level_db if level_db == _SILENT_DB else min(max(level_db + by_db, _SILENT_DB), _LOUDEST_DB)

    if cue.fades_from_s and cue.end_s:
        own, fade = (
            as_keyframes(own_db, (cue.start_s, cue.end_s)),
            as_keyframes(_FADE_DB, (cue.fades_from_s, cue.end_s)),
        )
        return Keyframes(
            {at_s: louder(float(own.at(at_s)), cue.gain_db + float(fade.at(at_s))) for at_s in {*own, *fade}}
        )
    if isinstance(own_db, Keyframes):
        return Keyframes({at_s: louder(level_db) for at_s, level_db in own_db.items()})
    return tuple(map(louder, own_db)) if isinstance(own_db, tuple) else louder(own_db)


def _is_a_surrounding(layer: Layer) -> bool:
    recipe = library().find(layer.source, layer.action)
    return recipe.ambience or (layer.role == "background" and not isinstance(recipe.rhythm, Once))


def _has_own_times(layer: Layer) -> bool:
    return bool(layer.spans_s or layer.times_s or layer.end_s)


def _once(layer: Layer, parsed: Scene, index: int) -> Layer:
    """With a count of 1, unless one event would be only a piece of what the words ask for."""
    if layer.count or layer.length_s or layer.lag_s is not None or _has_own_times(layer):
        return layer
    rhythm, once = library().find(layer.source, layer.action).rhythm, replace(layer, count=1)
    if isinstance(rhythm, Continuous) or _is_a_surrounding(layer) or layer.motion or layer.rests != 1:
        return layer
    words = next((reading.words for reading in parsed.readings if reading.layer == index), "")
    if isinstance(rhythm, Once) or parsed.settings.one_shot or not _SEVERAL.search(words):
        return once
    if isinstance(rhythm, Steady | SelfTimed):
        beat_s = (needed_s(library(), replace(layer, count=3)) - needed_s(library(), once)) / 2
        return layer if beat_s <= _LONGEST_BEAT_S else once
    # Alone, the word is a plural, as "gunshots" is. After another it is more likely a verb: "a dog barks".
    return once if " " in words else replace(layer, length_s=_RUN_S)


def _steps_s(layers: list[Layer], length_s: float | None) -> dict[int | None, tuple[float, float | None]]:
    """Each step's start and end. They take the time that their sounds need, or share the cue's in that proportion."""
    needs_s: dict[int, float] = {}
    for layer in layers:
        if layer.step is not None and layer.lag_s is None:
            need_s = layer.length_s or needed_s(library(), layer)
            needs_s[layer.step] = max(needs_s.get(layer.step, 0.0), need_s)
    if not needs_s:
        return {}
    scale = length_s / sum(needs_s.values()) if length_s else 1.0
    edges_s = [0.0, *accumulate(scale * need_s for _, need_s in sorted(needs_s.items()))]
    steps_s: dict[int | None, tuple[float, float | None]] = {
        step: (edges_s[index], edges_s[index + 1]) for index, step in enumerate(sorted(needs_s))
    }
    return steps_s if length_s else steps_s | {max(needs_s): (edges_s[-2], None)}  # the last may ring out


def _timed(layer: Layer, start_s: float, end_s: float | None, *, goes_on: bool) -> Layer:
    recipe = library().find(layer.source, layer.action)
    start_s = start_s if layer.start_s is None else layer.start_s
    if layer.length_s:
        end_s = min(start_s + layer.length_s, end_s or math.inf)
    has_an_end = isinstance(recipe.rhythm, Once) or (layer.count and not isinstance(recipe.rhythm, Continuous))
    is_endless = (goes_on or _is_a_surrounding(layer)) and layer.share == 1 and not layer.count
    if end_s is None and (has_an_end or is_endless):
        gain_db = layer.gain_db
        if is_endless and isinstance(gain_db, tuple) and len(set(gain_db[-2:])) == 1:
            gain_db = as_keyframes(gain_db, (start_s, start_s + USUAL_S))  # or a fade in would grow with the clip
        return replace(layer, start_s=start_s, gain_db=gain_db)
    end_s = end_s or start_s + needed_s(library(), layer)
    # An editor's in and out stand round one action, which is not to be done again to fill them.
    count = layer.count or (1 if isinstance(recipe.rhythm, Once) and layer.rests == 1 else None)
    span_s = start_s, start_s + max((end_s - start_s) * layer.share, SHORTEST_WINDOW_S)
    return replace(layer, start_s=None, length_s=None, count=count, spans_s=(span_s,))


def _later(layer: Layer, by_s: float, latest_s: float) -> Layer:
    """What its own words put past the end of the clip is drawn in, so that the cue is still heard."""
    last_start_s = latest_s - SHORTEST_WINDOW_S

    def start(time_s: float) -> float:
        return round(min(time_s + by_s, last_start_s), 6)

    def end(time_s: float) -> float:
        return round(min(time_s + by_s, latest_s), 6)

    times: dict[str, Any] = {name: _moved(getattr(layer, name), by_s) for name in CHANGING_FIELDS}
    if layer.spans_s:
        first, *others = sorted(layer.spans_s)
        kept = [first, *(span for span in others if span[0] + by_s < last_start_s)]
        times["spans_s"] = tuple((start(from_s), end(to_s)) for from_s, to_s in kept)
    elif layer.lag_s is None:
        times["times_s"] = layer.times_s and tuple(map(start, layer.times_s))
        times["start_s"] = None if layer.times_s and layer.start_s is None else start(layer.start_s or 0.0)
        times["end_s"] = layer.end_s and end(layer.end_s)
    return replace(layer, params={name: _moved(value, by_s) for name, value in layer.params.items()}, **times)


def _moved(value: Any, by_s: float) -> Any:
    return value.later(by_s) if isinstance(value, Keyframes) else value
