"""Cues such as "the rain stops", which make no sound but give an earlier cue its end."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from ..limits import SHORTEST_WINDOW_S
from ..scene import Scene
from .cues import Cue

# Only in capitals is a bare "out" the theatre's word, unlike that in "a man walks out".
_ENDS = re.compile(
    r"(.+?),? (?:stops?|ends?|ceases?|cuts? (?:out|off)|(?-i:OUT)|(fades?(?: out| away| down)?|dies? (?:away|out)))\.?",
    re.IGNORECASE,
)
USUAL_FADE_S = 3.0


def with_endings(cues: Iterable[Cue], parse: Callable[[Cue], Scene], latest_s: float) -> list[Cue]:
    """In order of time, with each such cue taken into the latest one of the same sound that has no end."""

    def sounds(cue: Cue) -> set[tuple[str, str]]:
        return {(layer.source, layer.action) for layer in parse(cue).layers}

    kept: list[Cue] = []
    for cue in sorted(cues, key=lambda cue: cue.start_s):
        ending = _ENDS.fullmatch(cue.words)
        # "A car stops" is a sound of its own.
        if ending and (meant := sounds(replace(cue, words=ending[1]))) == sounds(cue):
            earlier = (at for at in reversed(range(len(kept))) if _is_open(kept[at], cue.start_s))
            if (at := next((at for at in earlier if sounds(kept[at]) == meant), None)) is not None:
                kept[at] = _faded(kept[at], cue, latest_s) if ending[2] else replace(kept[at], end_s=cue.start_s)
                continue
        kept.append(cue)
    return kept


def _is_open(cue: Cue, at_s: float) -> bool:
    return cue.end_s in (None, math.inf) and cue.start_s < at_s - SHORTEST_WINDOW_S


def _faded(cue: Cue, fade: Cue, latest_s: float) -> Cue:
    end_s = fade.end_s or min(fade.start_s + USUAL_FADE_S, latest_s)
    return replace(cue, end_s=end_s, fades_from_s=fade.start_s)
