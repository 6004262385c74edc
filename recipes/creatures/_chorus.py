"""Callers in a surrounding, who were calling before the clip began."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.library import Audio, Beat, Take


def throughout(take: Take, calls: Iterator[Beat | Audio], level_db: float) -> Audio:
    """One individual's calls from end to end of the take. Calls that keep no time are about a second apart."""
    placed, start_s = [], -take.between(0, 0.3)
    while start_s < take.duration_s:
        call = next(calls)
        beat = call if isinstance(call, Beat) else Beat(call, take.seconds(call) + take.between(0.4, 1.4))
        placed.append((start_s, beat.audio))
        start_s += beat.next_s
    return dsp.level(dsp.scatter(take, take.duration_s, placed), level_db)
