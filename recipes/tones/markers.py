"""Plain tones that mark, count or cover something."""

import itertools
from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Once, Range, SelfTimed, Speed, Take, recipe, vary

Pitch = Annotated[float, Range(100, 3500, "its frequency", unit="Hz")]
_FILM_FRAME_S = 1 / 24


def _pip(take: Take, length_s: float, hz: float) -> Audio:
    return dsp.fade(take, dsp.tone(take, length_s, hz), in_s=0.002, out_s=0.002)


@recipe(
    "censor",
    "bleep",
    verbs=["beep"],
    names=["censor beep", "censor bleep", "censor tone", "swear bleep", "censored beep", "profanity bleep"],
    rhythm=Once(),
    places=["direct"],
    category="BEEP",
)
def censor(take: Take, *, pitch_hz: Pitch = 1000, speed: Speed = vary(0.3, 0.7)) -> Audio:
    """A bare sine for as long as a word."""
    return _pip(take, min(blend(speed, 1.2, 0.2), take.duration_s), pitch_hz)


@recipe(
    "sync pop",
    "beep",
    names=["sync pop", "sync beep", "two pop", "2 pop", "leader beep"],
    rhythm=Once(),
    places=["direct"],
    category="TEST",
)
def sync_pop(take: Take, *, pitch_hz: Pitch = 1000) -> Audio:
    """A sine for one frame of film, by which sound and picture are lined up."""
    return _pip(take, _FILM_FRAME_S, pitch_hz)


@recipe(
    "time signal",
    "beep",
    nouns=["time pips", "radio pips", "hour pips"],
    verbs=["pip"],
    rhythm=SelfTimed(),
    places=["direct"],
    category="BEEPTimer",
)
def time_signal(take: Take, *, pitch_hz: Pitch = 1000) -> Iterator[Beat]:
    """Five short pips a second apart, and a long one on the hour."""
    for length_s in itertools.cycle((0.1, 0.1, 0.1, 0.1, 0.1, 0.5)):
        yield Beat(_pip(take, length_s, pitch_hz), 1.0)


@recipe(
    "click track",
    "tick",
    nouns=["digital metronome", "electronic metronome"],
    verbs=["click", "beep"],
    rhythm=SelfTimed(),
    places=["direct"],
    category="BEEP",
)
def click_track(
    take: Take,
    *,
    speed: Speed = 0.5,
    beats: Annotated[float, Range(1, 8, "how many there are in a bar")] = 4,
    pitch_hz: Pitch = vary(700, 1300),
) -> Iterator[Beat]:
    """Dead even pips, 120 a minute at the middle speed, with a higher one to start each bar."""
    length_s = take.between(0.03, 0.07)
    for beat in itertools.cycle(range(round(beats))):
        pip = dsp.tone(take, length_s, pitch_hz * (1 if beat else 1.5)) * dsp.decay(take, length_s)
        yield Beat(pip * (0.6 if beat else 1), 60 / blend(speed, 60, 240))
