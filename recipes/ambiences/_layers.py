"""The two layers of a surrounding: beds that never stop, and things that happen now and then."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Span
from procsynth.library import Audio, Range, Take, play

Activity = Annotated[float, Range(0, 1, "from nearly still to very busy")]

_HEAD_START_S = 2.4  # the longest that `play` waits for its first event
_WORTH_MAKING_S = 0.3  # of a spell that began before the take


@dataclass(frozen=True)
class Doing:
    """Another recipe, for a spell of so many seconds."""

    source: str
    action: str
    spell_s: float
    params: Mapping[str, float | str] = field(default_factory=dict)


class Passing(Doing):
    """One with no start or end of its own, which comes into earshot and goes out of it."""


def ambience_of(*places: str) -> list[str]:
    """Names for places whose bare word more often means something else: a park, a shop, a school."""
    return [f"{place} {word}" for place in places for word in ("ambience", "atmosphere")]


def bed(take: Take, level_db: float, source: str, action: str, **params: float | str) -> Audio:
    """A continuous sound at an RMS level."""
    return dsp.level(play(take, take.duration_s, source, action, one_event=False, **params), level_db)


def throughout(take: Take, level_db: float, source: str, action: str, **params: float | str) -> Audio:
    """As `bed`, for a sound that has a beginning, which is put before the take's."""
    sound = play(take, _HEAD_START_S + take.duration_s, source, action, one_event=False, **params)
    return dsp.level(sound, level_db)[-take.samples(take.duration_s) :]


def still_air(take: Take, level_db: float) -> Audio:
    """What is left when nothing is heard: far-off things, with only their bass."""
    air = dsp.noise(take, take.duration_s, {45: 0, 300: -12, 1500: -25, 9000: -42})
    return dsp.level(air * dsp.swell(take, take.duration_s, rate_hz=0.3, depth_db=1.5), level_db)


def now_and_then(take: Take, every_s: float, peak_db: Span, *doings: Doing, top_hz: float = 9000.0) -> Audio:
    """Spells of the doings, about `every_s` apart. The fainter one is, the further off, and so the duller.

    They begin before the take and run on after it, so that no part of a loop is emptier than the rest.
    """
    spells, start_s = [], take.between(-1, 0) * min(every_s, 2) + take.between(0, max(every_s - 2, 0))
    while start_s < take.duration_s:
        doing, nearness = take.choose(*doings), take.between(0, 1)
        if start_s + doing.spell_s > _WORTH_MAKING_S:
            sound = play(take, doing.spell_s, doing.source, doing.action, one_event=False, **doing.params)
            in_s, out_s = (0.4 * doing.spell_s,) * 2 if isinstance(doing, Passing) else (0.002, 0.2 * doing.spell_s)
            sound = dsp.lowpass(
                take, dsp.fade(take, sound, in_s=in_s, out_s=out_s), top_hz * dsp.blend(nearness, 0.45, 1)
            )
            spells.append((start_s, dsp.peak(sound, peak_db[0] + nearness * (peak_db[1] - peak_db[0]))))
        start_s += every_s * take.between(0.3, 1.7)
    return dsp.scatter(take, take.duration_s, spells)


def announcements(take: Take, every_s: float, peak_db: Span) -> Audio:
    """A voice from far loudspeakers, each of which arrives a little later than the last."""
    voice = now_and_then(take, every_s, peak_db, Doing("megaphone", "announce", 3.5), top_hz=4000)
    others = [(take.between(0.04, 0.1) * order, voice * 0.6**order) for order in (1, 2)]
    return 0.7 * (voice + dsp.scatter(take, take.duration_s, others))
