"""Callers in a surrounding, who were calling before the clip began."""

from procsynth import dsp
from procsynth.library import Audio, Take, play

_HEAD_START_S = 2.4  # the longest that `play` waits for its first event


def under_way(take: Take, level_db: float, source: str, action: str, **params: float | str) -> Audio:
    """One individual's calls from end to end of the take."""
    calls = play(take, _HEAD_START_S + take.duration_s, source, action, one_event=False, **params)
    return dsp.level(calls, level_db)[-take.samples(take.duration_s) :]
