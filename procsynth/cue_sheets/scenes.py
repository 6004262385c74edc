"""A sheet's cues into one scene, in which each cue's layers are named for it."""

import math
import re
from collections.abc import Container
from dataclasses import replace

from ..errors import ProcsynthError
from ..language import understand
from ..limits import DURATION_S, MOST_NAME_CHARACTERS, SHORTEST_WINDOW_S
from ..scene import Keyframes, Layer, Reading, Scene, with_settings
from ..scene.curves import as_keyframes
from .cues import Cue, CueSheet, about, fault
from .placing import SILENT_DB, placed

_STOPS = re.compile(
    r"(.+?),? (?:stops?|ends?|ceases?|cuts? (?:out|off)|out|(fades?(?: out| away| down)?|dies? (?:away|out)))\.?",
    re.IGNORECASE,
)
_USUAL_FADE_S = 3.0
_FADED_DB = -40.0  # as good as gone, and no earlier than the fade's end
_ROOM_FOR_A_SUFFIX = 30  # characters of a name


def scene_of(sheet: CueSheet, *, strict: bool, duration_s: float | None) -> Scene:
    """`duration_s` comes before the length that the sheet states. Without either, the clip holds all the cues."""
    duration_s = sheet.duration_s if duration_s is None else duration_s
    layers, readings, unknown, warnings = list[Layer](), list[Reading](), list[str](), list(sheet.notices)
    names, stereo = set[str](), False
    for cue in sheet.cues:
        _check_times(cue, duration_s)
    for cue in sorted(sheet.cues, key=lambda cue: cue.start_s):
        if (ended := _ended_by(cue, layers, duration_s or DURATION_S[1])) is not None:
            readings.append(Reading(cue.words, "its end", ended))
            continue
        parsed = _parsed(cue, strict)
        unknown += parsed.unknown
        if not any(reading.words and reading.layer is not None for reading in parsed.readings):
            warnings.append(about(cue, "no known sound, so the cue was left out"))
            continue
        warnings += (about(cue, warning) for warning in parsed.warnings)
        readings += (replace(r, layer=r.layer + len(layers)) for r in parsed.readings if r.layer is not None)
        stereo |= parsed.settings.stereo
        names.add(name := _name_of(cue, names))
        for number, layer in enumerate(placed(cue, parsed, duration_s or DURATION_S[1])):
            own = _free(f"{name} ({layer.source[:20]})", names) if number else name
            names.add(own)
            layers.append(replace(layer, name=own))
    if not layers:
        raise ProcsynthError("no cue names a known sound")
    scene = Scene(tuple(layers), "", tuple(unknown), tuple(readings), tuple(warnings))
    return with_settings(scene, duration_s=duration_s, stereo=stereo)


def _check_times(cue: Cue, duration_s: float | None) -> None:
    latest_s = duration_s or DURATION_S[1]
    limit = f"the end of the clip at {latest_s:g} s" if duration_s else f"the {latest_s:g} s that a clip can last"
    if cue.start_s > latest_s - SHORTEST_WINDOW_S:
        raise fault(cue, f"it starts at {cue.start_s:g} s, which is not before {limit}")
    if cue.end_s is not None and latest_s + 1e-6 < cue.end_s < math.inf:
        raise fault(cue, f"it ends at {cue.end_s:g} s, past {limit}")
    if cue.end_s is not None and round(cue.end_s - cue.start_s, 6) < SHORTEST_WINDOW_S:
        raise fault(cue, f"it must last {SHORTEST_WINDOW_S:g} s or more, or have no end")


def _parsed(cue: Cue, strict: bool) -> Scene:
    length_s = None if cue.end_s in (None, math.inf) else max(round((cue.end_s or 0) - cue.start_s, 6), DURATION_S[0])
    try:
        return understand(cue.words, strict=strict, duration_s=length_s)
    except ProcsynthError as error:
        raise fault(cue, str(error)) from error


def _ended_by(cue: Cue, layers: list[Layer], latest_s: float) -> int | None:
    """For a cue such as "rain stops", ends the rain that is going on, and gives that layer's index."""
    if not (stops := _STOPS.fullmatch(cue.words)):
        return None
    meant = {(layer.source, layer.action) for layer in _parsed(replace(cue, words=stops[1]), False).layers}
    for index, layer in reversed(list(enumerate(layers))):
        has_begun = layer.start_s is not None and layer.start_s < cue.start_s - SHORTEST_WINDOW_S
        if has_begun and meant == {(layer.source, layer.action)} and not (layer.count or layer.end_s or layer.times_s):
            end_s = cue.start_s
            if stops[2]:
                end_s = min(cue.end_s if cue.end_s and cue.end_s < math.inf else end_s + _USUAL_FADE_S, latest_s)
                layer = replace(layer, gain_db=_faded(layer, cue.start_s, end_s))
            layers[index] = replace(layer, start_s=None, spans_s=((layer.start_s or 0.0, end_s),))
            return index
    return None


def _faded(layer: Layer, from_s: float, to_s: float) -> Keyframes:
    levels_db = as_keyframes(layer.gain_db, (layer.start_s or 0.0, from_s))
    before, last_db = {at_s: db for at_s, db in levels_db.items() if at_s < from_s}, float(levels_db.at(from_s))
    return Keyframes(before | {from_s: last_db, to_s: max(last_db + _FADED_DB, SILENT_DB)})


def _name_of(cue: Cue, taken: Container[str]) -> str:
    """A name picks the take. The time tells two doors apart, as their order would not once a third is put first."""
    minutes, seconds = divmod(round(cue.start_s, 3), 60)
    time = f"{minutes:.0f}:{seconds:06.3f}".rstrip("0").rstrip(".")
    name = (cue.name or f"{time} {cue.words}")[: MOST_NAME_CHARACTERS - _ROOM_FOR_A_SUFFIX].strip()
    return _free(f"{name} {time}" if cue.name and name in taken else name, taken)


def _free(name: str, taken: Container[str]) -> str:
    number, free = 1, name
    while free in taken:
        free = f"{name} {(number := number + 1)}"
    return free
