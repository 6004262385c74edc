"""How a sound spends its time. A pair of numbers is a range to draw from, and each individual favours a part of it."""

import itertools
import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from numbers import Real
from typing import TypeAlias

from ..dsp import Audio, Span, Take
from ..errors import ProcsynthError

# Given how long an event lasts, the time from its start to the start of the next.
Pace: TypeAlias = Callable[[float], float]

_HABIT_WIDTH = 0.4  # the share of a range that one individual mostly uses
_OUT_OF_HABIT = 0.3  # how often it uses all of the range


def check_span(name: str, span: object, *, least: float = 1e-6) -> None:
    pair = isinstance(span, tuple | list) and len(span) == 2 and all(isinstance(end, Real) for end in span)
    if not (pair and all(least <= end < math.inf for end in span)):  # type: ignore[attr-defined]
        raise ProcsynthError(f"{name} must be a pair of positive numbers, low and high, not {span!r}")


def _habit(take: Take) -> Callable[[float, float], float]:
    """Draws from a range as one individual does, who keeps mostly to one part of it."""
    usual = take.between(0, 1)

    def draw(low: float, high: float) -> float:
        share = take.between(0, 1)
        return low + (high - low) * (share if take.chance(_OUT_OF_HABIT) else usual + _HABIT_WIDTH * (share - usual))

    return draw


@dataclass(frozen=True)
class Continuous:
    """A texture with no beginning: the recipe returns audio that fills `take.duration_s`."""


@dataclass(frozen=True)
class Once:
    """One action with a course of its own: the recipe returns audio no longer than `take.duration_s`.

    Args:
        under_way: Whether it is already sounding when its time begins, as a fan is that gets switched off.
            Otherwise it has a beginning, which comes after a short wait.

    Example:
        >>> switched_off = Once(under_way=True)
    """

    under_way: bool = False


@dataclass(frozen=True)
class Steady:
    """Events at an even rate, which may overlap: steps, ticks, hammer blows.

    `jitter` is the share by which intervals differ. `pattern` repeats, and stretches them in turn.
    """

    rate_hz: Span
    jitter: float = 0.04
    pattern: tuple[float, ...] = (1.0,)

    def __post_init__(self) -> None:
        check_span("rate_hz", self.rate_hz)

    def pace(self, take: Take, tempo: float, rests: float) -> Pace:
        period_s = 1 / (take.between(*self.rate_hz) * tempo)
        stretches = itertools.cycle(self.pattern)
        return lambda _: take.around(period_s * next(stretches), self.jitter) * max(rests, 1)


@dataclass(frozen=True)
class Bouts:
    """A few `events` at a rate, then a rest: barks, knocks, coughs.

    `jitter` is the share by which intervals differ, within a bout and from one bout to the next.
    """

    rate_hz: Span
    events: tuple[int, int] = (2, 4)
    rest_s: Span = (0.4, 1.2)
    jitter: float = 0.12

    def __post_init__(self) -> None:
        check_span("rate_hz", self.rate_hz)
        check_span("events", self.events)
        check_span("rest_s", self.rest_s, least=0)

    def pace(self, take: Take, tempo: float, rests: float) -> Pace:
        period_s = 1 / (take.between(*self.rate_hz) * tempo)
        (fewest, most), count_of, rest_of = self.events, _habit(take), _habit(take)

        def periods_and_rests_s() -> Iterator[tuple[float, float]]:
            while True:
                count = max(1, round(min(int(count_of(fewest, most + 1)), most) / max(rests, 1)))
                # Each bout has a pace of its own, and more often flags than quickens.
                own_s, flagging = take.around(period_s, 0.6 * self.jitter), self.jitter * take.between(-1, 2.5)
                for number in range(1, count + 1):
                    rest_s = rest_of(*self.rest_s) * rests / tempo if number == count else 0.0
                    yield take.around(own_s, 0.7 * self.jitter) * math.exp(flagging * (number / count - 0.5)), rest_s

        timings = periods_and_rests_s()

        def interval_s(length_s: float) -> float:
            next_s, rest_s = next(timings)
            return max(next_s, 0.8 * length_s) + rest_s

        return interval_s


@dataclass(frozen=True)
class Spaced:
    """Each event ends, and the next starts after a gap: cries, breaths, honks."""

    gap_s: Span

    def __post_init__(self) -> None:
        check_span("gap_s", self.gap_s, least=0)

    def pace(self, take: Take, tempo: float, rests: float) -> Pace:
        gap_of = _habit(take)
        return lambda length_s: length_s + gap_of(*self.gap_s) * max(rests, 0.3) / tempo


@dataclass(frozen=True)
class SelfTimed:
    """Events whose timing belongs to the individual, as an alarm's does: the recipe yields only `Beat`s.

    Example:
        >>> from procsynth import dsp
        >>> def pip(take):  # declared with rhythm=SelfTimed()
        ...     period_s = take.between(0.3, 1.0)
        ...     while True:
        ...         yield Beat(dsp.tone(take, 0.1, 2000), period_s)
        >>> 0.3 <= next(pip(Take())).next_s <= 1.0
        True
    """


Series: TypeAlias = Steady | Bouts | Spaced | SelfTimed  # the rhythms of recipes that yield events
Rhythm: TypeAlias = Continuous | Once | Series


@dataclass(frozen=True, eq=False)
class Beat:
    """An event with its own timing: the next starts `next_s` after this one's start, whatever the rhythm."""

    audio: Audio
    next_s: float


@dataclass(frozen=True)
class PassBy:
    """Makes a recipe move past the listener. Its `distance_m` is then the closest distance."""

    speed_m_s: Span
    height_m: float = 0.5  # the higher the source, the more its ground echo ripples the spectrum

    def __post_init__(self) -> None:
        check_span("speed_m_s", self.speed_m_s)
