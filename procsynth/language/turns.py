"""Sounds that take turns."""

import math
from dataclasses import replace

from ..limits import DURATION_S
from ..scene import Settings
from .cues import Cue, Stretch, is_endless, need_s
from .describing import Draft
from .terms import Term

_MOST_IN_TURN = 6  # individuals; a larger group stays one layer, and the words are reported
_ROUNDS = 2  # in a clip of no stated length
_LONGEST_TURN_S = 2.0  # of a sound with no end of its own
_BETWEEN_TURNS_S = 0.15


def take_turns(drafts: list[Draft], turns: Term) -> list[Draft]:
    """Gives each sound in front a step of its own. The individuals of a lone group become layers for that."""
    in_front = [d for d in drafts if d.fields.get("role") != "background" and d.mention.lag_s is None]
    if len(in_front) == 1 and 1 < in_front[0].fields.get("individuals", 1) <= _MOST_IN_TURN:
        group, index = in_front[0], drafts.index(in_front[0])
        others = range(group.fields.pop("individuals") - 1)
        in_front += [replace(group, fields=dict(group.fields), readings=group.readings[:1]) for _ in others]
        drafts = [*drafts[:index], *in_front, *drafts[index + 1 :]]
    turns.used = len(in_front) > 1
    if turns.used and not any("step" in draft.fields for draft in drafts):
        for step, draft in enumerate(in_front):
            draft.set(turns.text, step=step)
    return drafts


def go_round(cues: list[Cue], clip_s: float | None) -> float:
    """Each has its turn, and then the first again, for as long as the clip lasts. Gives its duration."""
    in_turn = [cue for cue in cues if "step" in cue.draft.fields]
    turns_s = [_turn_s(cue.draft) + _BETWEEN_TURNS_S for cue in in_turn]
    clip_s = clip_s or min(max(round(_ROUNDS * sum(turns_s), 1), float(Settings.duration_s)), DURATION_S[1])
    rounds = max(round(clip_s / sum(turns_s)), 1)
    scale, start_s = clip_s / (rounds * sum(turns_s)), 0.0
    for cue, turn_s in list(zip(in_turn, turns_s, strict=True)) * rounds:
        cue.stretches.append(Stretch(start_s, start_s + scale * (turn_s - _BETWEEN_TURNS_S)))
        start_s += scale * turn_s
    for cue in cues:
        cue.stretches = cue.stretches or [Stretch(0.0, math.inf)]
    return clip_s


def _turn_s(draft: Draft) -> float:
    return min(need_s(draft), _LONGEST_TURN_S) if is_endless(draft) else need_s(draft)
