"""How long each of several steps lasts."""

import math
from collections.abc import Sequence

from ..limits import DURATION_S, SHORTEST_WINDOW_S
from ..scene import Settings
from .cues import is_endless, need_s
from .describing import Draft

_LEAST_ENDLESS_S = 1.0  # in which a sound with no end of its own can still be told
_BRISK_S = 2.0  # what it gets within one sentence


def fitted_s(needs_s: Sequence[float], endless: Sequence[bool], room_s: float, *, fill: bool) -> list[float]:
    """Steps with no end of their own are the first to give way, and take what is left if they are to `fill` it."""
    fixed_s = sum(need for need, stretches in zip(needs_s, endless, strict=True) if not stretches)
    loose_s = sum(needs_s) - fixed_s
    if loose_s and (fill or sum(needs_s) > room_s):
        scale = (room_s - fixed_s) / loose_s
        needs_s = [
            max(need * scale, min(need, _LEAST_ENDLESS_S)) if stretches else need
            for need, stretches in zip(needs_s, endless, strict=True)
        ]
    return [need * min(1.0, room_s / (sum(needs_s) or 1)) for need in needs_s]


def pace_steps(drafts: list[Draft], duration_s: float | None) -> float | None:
    """Gives a sentence's steps the time that they need, and says how long the clip is, unless equal shares will do.

    They do for a clip of the usual length or less, and with no stated length for two steps, or more that all fit.
    """
    stepped = [draft for draft in drafts if "step" in draft.fields and "lag_s" not in draft.fields]
    steps = [[d for d in stepped if d.fields["step"] == step] for step in sorted({d.fields["step"] for d in stepped})]
    usual_s, endless = float(Settings.duration_s), [any(map(is_endless, step)) for step in steps]
    if len(steps) < (2 if duration_s else 3) or (duration_s and (duration_s <= usual_s or all(endless))):
        return None
    least_s = (_LEAST_ENDLESS_S if is_endless(draft) else need_s(draft) for step in steps for draft in step)
    if not duration_s and max(least_s) <= usual_s / len(steps):
        return None
    needs_s = [max(map(need_s, step)) for step in steps]
    if not duration_s:
        needs_s = [min(need, _BRISK_S) if loose else need for need, loose in zip(needs_s, endless, strict=True)]
    room_s = duration_s or min(max(round(sum(needs_s), 1), usual_s), DURATION_S[1])
    lengths_s = fitted_s(needs_s, endless, room_s, fill=True)
    for step, length_s, is_loose in zip(steps, lengths_s, endless, strict=True):
        has_the_rest = is_loose or (step is steps[-1] and not any(endless))
        for draft in () if has_the_rest else step:
            draft.set(draft.mention.words, length_s=max(math.floor(round(100 * length_s, 6)) / 100, SHORTEST_WINDOW_S))
    return room_s
