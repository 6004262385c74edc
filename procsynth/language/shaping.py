"""Changes and paths as the curves of a layer."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from ..dsp import Span
from ..library.parameters import Range
from ..limits import DURATION_S, LAYER_NUMBERS, SHORTEST_WINDOW_S
from ..scene import Keyframes
from ..scene.curves import Changing, as_keyframes, is_curve, typical
from .cues import Asked, Cue
from .describing import Draft

_WHOLE: Span = (0.0, 1.0)
_LAST_FIFTH: Span = (0.8, 1.0)
_ADD_UP = ("gain_db", "pitch_semitones")
_OF_THE_RECIPE = ("effort", "speed")
_ROTOR_SEMITONES = 5.0  # how far a machine's pitch follows a change of speed
_PASSING_EDGE, _FAR_OFF_DB = 0.25, -30.0  # of its time, and how far down that leaves it
_FINEST = 20  # pieces of an evenly spaced curve


def shape(draft: Draft, changes: list[Asked], window_s: Span | None) -> None:
    """With a window the curves are keyframes. Without, they are spread over whatever time the layer gets."""
    points: defaultdict[str, list[Keyframes]] = defaultdict(list)
    for asked, (start, end) in zip(changes, _spans(changes, window_s), strict=True):
        if _is_done_otherwise(draft, asked, alone=len(changes) == 1, timed=window_s is not None):
            continue
        curves = _curves(draft, asked)
        start = min(start, DURATION_S[1] - SHORTEST_WINDOW_S)
        for name, values in curves.items():
            points[name].append(as_keyframes(values, (start, min(max(end, start + SHORTEST_WINDOW_S), DURATION_S[1]))))
        asked.term.used = bool(curves) or not asked.change.takes_s
        if asked.term.used:
            draft.readings.append((asked.term.text, _told(asked, list(curves), start, end, window_s is not None)))
    if "pitch_semitones" in points:  # a stated frequency overrules "high" and "low", but a change starts from it
        draft.fields["pitch_semitones"] = draft.layer().pitch_semitones
        draft.stated.clear()
    for name, pieces in points.items():
        curve = _joined(draft, name, pieces, window_s or _WHOLE)
        target = draft.params if name in _OF_THE_RECIPE else draft.fields
        target[name] = curve if window_s else _evenly(curve)  # type: ignore[assignment]


def ease_passing(cue: Cue) -> None:
    """What passes has not gone when its step ends, nor just come when it starts. An edge at a stated time stays."""
    draft, (stretch, *others) = cue.draft, cue.stretches
    motion = draft.fields.get("motion") or (draft.mention.recipe.motion and "pass")
    gain_db = draft.fields.get("gain_db", 0.0)
    if others or is_curve(gain_db) or not (draft.is_steady and stretch.end_s <= DURATION_S[1]):
        return
    edge_s = _PASSING_EDGE * (stretch.end_s - stretch.start_s)
    levels_db: dict[float, float] = {}
    if motion in ("pass", "approach") and not cue.times:
        levels_db |= {stretch.start_s: gain_db + _FAR_OFF_DB, stretch.start_s + edge_s: gain_db}
    if motion in ("pass", "recede") and not cue.has_a_stated_end:
        levels_db |= {stretch.end_s - edge_s: gain_db, stretch.end_s: gain_db + _FAR_OFF_DB}
    if levels_db and edge_s >= SHORTEST_WINDOW_S:
        draft.fields["gain_db"] = Keyframes({round(at_s, 4): level for at_s, level in levels_db.items()})


def _spans(changes: list[Asked], window_s: Span | None) -> list[Span]:
    """Changes to the same thing that would each take all the time, as "builds and dies down", share it in order."""
    from_s, to_s = window_s or _WHOLE
    spans = []
    for asked in changes:
        change = asked.change
        start, end = change.part
        rivals = [a for a in changes if a.span_s is None and not a.change.curves.keys().isdisjoint(change.curves)]
        if asked in rivals and len(rivals) > 1 and any(np.ptp(rival.change.part) > 0.5 for rival in rivals):
            start, end = rivals.index(asked) / len(rivals), (rivals.index(asked) + 1) / len(rivals)
        elif asked.times and change.ends:  # only "at the end" is left to be read here
            start, end = _LAST_FIFTH
        elif change.begins or (change.ends and not change.is_a_stop):
            length = min((end - start) * change.slowness, 1.0)
            length = min(length, change.takes_s * change.slowness / (to_s - from_s)) if window_s else length
            start, end = (0.0, length) if change.begins else (1 - length, 1.0)
        spans.append(asked.span_s or (from_s + start * (to_s - from_s), from_s + end * (to_s - from_s)))
    return spans


def _is_done_otherwise(draft: Draft, asked: Asked, *, alone: bool, timed: bool) -> bool:
    """By a field that needs no curve: a motion, a glide, or a share of the time."""
    change, words = asked.change, asked.term.text
    travels = draft.mention.recipe.motion is not None or (draft.is_in("vehicles") and not draft.has_events)
    if change.moves and (not change.curves or (travels and alone and not (asked.span_s or asked.times))):
        draft.set(words, motion=change.moves)
    elif change.is_a_stop and not timed:
        draft.set(words, share=_LAST_FIFTH[0] if asked.times else change.part[0])
    elif "pitch_semitones" in change.curves and alone and not asked.span_s:
        traits = {"glide_semitones": float(change.curves["pitch_semitones"][-1])}
        draft.modify(replace(asked.term, entry=replace(asked.term.entry, traits={**traits})), words, 1)
    else:
        return False
    asked.term.used = True
    return True


def _curves(draft: Draft, asked: Asked) -> dict[str, tuple[float, ...]]:
    """Those that this sound can follow."""
    parameters = draft.mention.recipe.parameters
    curves = {name: tuple(map(float, values)) for name, values in asked.change.curves.items()}
    if "tempo" in curves and not draft.has_events:
        tempo = curves.pop("tempo")
        if not draft.is_steady:
            return {}
        if "speed" not in parameters and (draft.is_in("machines") or draft.is_in("vehicles")):
            curves["pitch_semitones"] = (0.0, float(np.sign(tempo[-1] - tempo[0])) * _ROTOR_SEMITONES)
        elif "speed" not in parameters:
            curves["effort"] = curves["speed"]  # faster wind or water is stronger
    elif "tempo" in curves:
        del curves["speed"]
    for name in _OF_THE_RECIPE:
        domain = parameters[name].domain if name in parameters else None
        if not (isinstance(domain, Range) and all(map(domain.allows, curves.get(name, ())))):
            curves.pop(name, None)
    if "effort" in curves:
        curves.pop("gain_db", None)  # the level follows the effort by itself
    return curves


def _joined(draft: Draft, name: str, pieces: list[Keyframes], window: Span) -> Keyframes:
    """Along with what other words have set: a "quiet" sound fades from its own level."""
    if name in _ADD_UP:
        own = as_keyframes(draft.fields.get(name, 0.0), window)
        times = sorted({time for piece in (*pieces, *[own] * (len(own) > 1)) for time in piece})
        values = sum(piece.at(times) for piece in pieces)
        values = values - (np.max(values) if name == "gain_db" else 0.0) + own.at(times)
    else:
        merged = dict(sorted(point for piece in pieces for point in piece.items()))
        usual = {"tempo": 1.0, "distance_m": draft.mention.recipe.usual_m}
        times = list(merged)
        values = np.array(list(merged.values())) * (
            typical(draft.fields.get(name, usual[name])) if name in usual else 1
        )
    values = np.clip(values, *LAYER_NUMBERS.get(name, (0.0, 1.0)))
    return Keyframes({round(time, 4): round(float(value), 2) for time, value in zip(times, values, strict=True)})


def _evenly(curve: Keyframes) -> Changing:
    """With the fewest points that lose no corner."""
    fitting = (n for n in range(1, _FINEST) if all(abs(time * n - round(time * n)) < 1e-3 for time in curve))
    return tuple(round(float(value), 2) for value in curve.at(np.linspace(0, 1, next(fitting, _FINEST) + 1)))


def _told(asked: Asked, names: list[str], start: float, end: float, in_seconds: bool) -> str:
    name = asked.change.name
    if not names:
        return f"{name} at {round(start, 3):g} s"
    if in_seconds:
        when = f"from {round(start, 3):g} to {round(end, 3):g} s"
    else:
        when = "all through its time" if (start, end) == _WHOLE else f"from {start:.0%} to {end:.0%} of its time"
    return f"{name} {when} ({', '.join(names)})"
