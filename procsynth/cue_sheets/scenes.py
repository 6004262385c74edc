"""A sheet's cues into one scene, in which each cue's layers are named for it."""

import math
from collections.abc import Callable, Container, Sequence
from dataclasses import replace
from functools import cache

from ..errors import ProcsynthError
from ..language import understand
from ..library.lengths import clip_s
from ..library.loading import library
from ..limits import DURATION_S, MOST_NAME_CHARACTERS, SHORTEST_WINDOW_S
from ..scene import Layer, Reading, Scene, with_settings
from .cues import Cue, CueSheet, about, fault
from .endings import USUAL_FADE_S, with_endings
from .placing import placed

_ROOM_FOR_A_SUFFIX = 36  # characters of a name


def scene_of(sheet: CueSheet, *, strict: bool, duration_s: float | None) -> Scene:
    """`duration_s` comes before the length that the sheet states. Without either, the clip holds all the cues."""
    duration_s = sheet.duration_s if duration_s is None else duration_s
    for cue in sheet.cues:
        _check_times(cue, duration_s)
    understood = cache(understand)

    def parse(cue: Cue, strict: bool = strict) -> Scene:
        length_s = cue.end_s and max(round(cue.end_s - cue.start_s, 6), DURATION_S[0])
        try:
            return understood(cue.words, strict=strict, duration_s=None if length_s == math.inf else length_s)
        except ProcsynthError as error:
            raise fault(cue, str(error)) from error

    cues = with_endings(sheet.cues, lambda cue: parse(cue, False), duration_s or DURATION_S[1])
    if duration_s is None and any(cue.end_s == math.inf for cue in cues):
        duration_s = _needed_s(cues, parse)
    cues = [replace(cue, end_s=duration_s) if cue.end_s == math.inf else cue for cue in cues]
    scene = _scene(cues, parse, duration_s or DURATION_S[1])
    return with_settings(replace(scene, warnings=(*sheet.notices, *scene.warnings)), duration_s=duration_s)


def _needed_s(cues: Sequence[Cue], parse: Callable[[Cue], Scene]) -> float:
    """Where the clip ends, for the cues that last until then."""
    unended = [replace(cue, end_s=None, fades_from_s=None) if cue.end_s == math.inf else cue for cue in cues]
    fades_s = (cue.fades_from_s + USUAL_FADE_S for cue in cues if cue.fades_from_s and cue.end_s == math.inf)
    return min(max([clip_s(library(), _scene(unended, parse, DURATION_S[1]).layers), *fades_s]), DURATION_S[1])


def _scene(cues: Sequence[Cue], parse: Callable[[Cue], Scene], latest_s: float) -> Scene:
    layers, readings, unknown, warnings = list[Layer](), list[Reading](), list[str](), list[str]()
    names, stereo = set[str](), False
    for cue in cues:
        parsed = parse(cue)
        unknown += parsed.unknown
        if not any(reading.words and reading.layer is not None for reading in parsed.readings):
            warnings.append(about(cue, "no known sound, so the cue was left out"))
            continue
        warnings += (about(cue, warning) for warning in parsed.warnings)
        readings += (replace(one, layer=one.layer + len(layers)) for one in parsed.readings if one.layer is not None)
        stereo |= parsed.settings.stereo
        name = _name_of(cue, names)
        for number, layer in enumerate(placed(cue, parsed, latest_s)):
            names.add(own := _free(f"{name} ({layer.source[:18]})", names) if number else name)
            layers.append(replace(layer, name=own))
    if not layers:
        raise ProcsynthError("no cue names a known sound")
    return with_settings(Scene(tuple(layers), "", tuple(unknown), tuple(readings), tuple(warnings)), stereo=stereo)


def _check_times(cue: Cue, duration_s: float | None) -> None:
    latest_s = duration_s or DURATION_S[1]
    limit = f"the end of the clip at {latest_s:g} s" if duration_s else f"the {latest_s:g} s that a clip can last"
    if cue.start_s > latest_s - SHORTEST_WINDOW_S:
        raise fault(cue, f"it starts at {cue.start_s:g} s, which is not before {limit}")
    if cue.end_s is not None and latest_s + 1e-6 < cue.end_s < math.inf:
        raise fault(cue, f"it ends at {cue.end_s:g} s, past {limit}")
    if cue.end_s is not None and round(cue.end_s - cue.start_s, 6) < SHORTEST_WINDOW_S:
        raise fault(cue, f"it must last {SHORTEST_WINDOW_S:g} s or more, or have no end")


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
