"""Many voices at the cost of a few."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from procsynth import dsp
from procsynth.dsp import Gesture, Throat, utter
from procsynth.library import Audio, Take

from ._speech import Manner, speech

_FAR_RATE = 16_000  # little of a far voice arrives above half of this
_TALKING_AT_ONCE = 1.25  # among the neighbours, on average
_RINGING = 0.6  # the width of the formants, against the usual: firmly shut folds damp them less
_CHEST_HZ = 170  # a raised voice carries in its first formant, and little below this


def far_take(take: Take) -> Take:
    """A take at the low sample rate that far voices need."""
    seed, sample_rate = int(take.noise_rng().integers(2**63)), min(_FAR_RATE, take.sample_rate)
    return Take(seed=seed, duration_s=take.duration_s, sample_rate=sample_rate)


def brought_to(take: Take, far: Take, audio: Audio) -> Audio:
    """Audio of the `far` take, at the rate of `take`."""
    # The lift makes up for what resizing dulls, and the low-pass removes its images.
    lifted = dsp.emphasise(far, audio, 5000, gain_db=7, q=0.9)
    return dsp.lowpass(take, dsp.curve(take, take.duration_s, lifted), 6500, q=0.9)


def talker(take: Take, voice: str, effort: float, *, pause_s: dsp.Span = (0.1, 0.5)) -> Audio:
    """Someone met in the middle of a conversation. RMS 1."""
    manner = _manner(take, effort, pause_s)
    spoken = utter(take, stranger(take, voice), speech(take, take.duration_s, manner))
    return dsp.level(np.roll(spoken, int(take.between(0, len(spoken)))))


def _conversation(take: Take, voices: list[str], effort: float, duration_s: float) -> Audio:
    """People who take turns at a short phrase, until all have spoken and the time is up."""
    people = [
        (stranger(take, voice), replace(_manner(take, effort, (0.05, 0.2)), syllables=(4, 9))) for voice in voices
    ]
    turns: list[Audio] = []
    while len(turns) < len(people) or duration_s > 0:
        throat, manner = people[len(turns)] if len(turns) < len(people) else take.choose(*people)
        turns.append(dsp.level(utter(take, throat, speech(take, 1.0, manner), softness=_RINGING), take.between(-3, 0)))
        duration_s -= take.seconds(turns[-1])
    return dsp.join(*turns)


def _manner(take: Take, effort: float, pause_s: dsp.Span) -> Manner:
    return Manner(take.between(5.3, 7.4), min(take.around(effort, 0.15), 1), take.between(3.5, 8), pause_s)


def caller(take: Take, voice: str, call: Callable[[Throat], Gesture], *, pause_s: dsp.Span) -> Audio:
    """Someone who calls again and again, for at least the take's duration. RMS 1."""
    throat, calls = stranger(take, voice), Gesture()
    while calls.duration_s < take.duration_s:
        calls.then(take.between(*pause_s), call(throat))
    return dsp.level(utter(take, throat, calls, waver_st=0.4))


def stranger(take: Take, voice: str) -> Throat:
    """One of a crowd, of any age but the oldest."""
    return Throat.of_person(take, voice, take.between(0.1, 0.75))


def hubbub(far: Take, *, people: int, effort: float, rt60_s: float, near_db: float, voices: list[str]) -> Audio:
    """A few talkers close by, `near_db` above the murmur of the rest. RMS 1."""
    talk = _conversation(far, voices, effort, _TALKING_AT_ONCE * far.duration_s)
    echoing = dsp.throng(far, [talk], people, rt60_s=rt60_s)
    # Half of them are in plain sight, so their syllables arrive unblurred.
    murmur = dsp.level(echoing + dsp.level(dsp.throng(far, [talk], max(people // 2, 1), spread_db=10), 3))
    # Folded over, not copied: near voices are plain enough for a repeated phrase to be noticed.
    starts_s = np.arange(-far.between(0, far.seconds(talk)) - far.seconds(talk), far.duration_s, far.duration_s)
    neighbours = dsp.scatter(far, far.duration_s, ((start_s, talk) for start_s in starts_s))
    everyone = murmur + dsp.level(neighbours, near_db)
    return dsp.level(dsp.highpass(far, everyone, _CHEST_HZ))
