"""Hands clapping, alone and in a crowd."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Speed, Steady, Take, recipe, source, vary

_CLAPPING = Steady(rate_hz=(2.8, 4.6), jitter=0.07)
_HAND_SHAPES = 8

source("hands", usual="clap", places=("room", "kitchen"))


def _clap(take: Take, cavity_hz: float, force: float) -> Audio:
    """Air bursts from between the palms, and the pocket that they trap rings."""
    jet = dsp.burst(take, take.between(0.003, 0.008), (200, blend(force, 6000, 13_000)), attack_s=0.0002)
    fingers = dsp.peak(dsp.burst(take, 0.004, (900, 9000)), take.between(-20, -9))
    air = dsp.fit(take, dsp.mix(jet, dsp.after(take, take.between(0.0005, 0.004), fingers)), 0.03)
    pocket = dsp.peak(dsp.bandpass(take, air, take.around(cavity_hz, 0.18), q=take.between(2, 3.5)))
    return dsp.peak(pocket + dsp.peak(air, -6))


@recipe(
    "person",
    "clap",
    verbs=["applaud"],
    names=["clap", "handclap", "hand clap"],
    context=["hand"],
    rhythm=_CLAPPING,
    places=("room", "room", "kitchen", "yard"),
    distance_m=(0.6, 1.6),
)
@recipe("hands", "clap", rhythm=_CLAPPING, distance_m=(0.6, 1.6))
def clap(take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.45, 0.85)) -> Iterator[Audio]:
    """One pair of hands, flat or cupped."""
    cavity_hz = take.around(blend(size, 1500, 850), 0.15)
    while True:
        yield dsp.peak(_clap(take, cavity_hz, effort), take.between(-5, 0))


@recipe(
    "crowd",
    "applaud",
    verbs=["clap"],
    names=["applause", "ovation", "applaud", "round of applause"],
    context=["hand"],
    rhythm=Continuous(),
    places=("hall", "hall", "hall", "workshop"),
    distance_m=(2.5, 6),
)
def applaud(
    take: Take, *, size: Size = vary(0.4, 0.95), effort: Effort = vary(0.4, 0.8), speed: Speed = vary(0.4, 0.6)
) -> Audio:
    """Many people, each with their own hands, pace and distance."""
    duration_s, people = take.duration_s, round(blend(size, 8, 240))
    rng = take.noise_rng()
    crowd = dsp.silence(take, duration_s)
    # People whose hands are cupped alike share one pocket's resonance.
    for group in range(_HAND_SHAPES):
        times_s, gains = [], []
        for person in range(group, people, _HAND_SHAPES):
            period_s = 1 / take.around(blend(speed, 2.6, 6.2), 0.16)
            gaps_s = period_s * np.exp(rng.normal(0, 0.07, int(1.3 * duration_s / period_s) + 3))
            times_s.append(np.cumsum(gaps_s) - take.between(1, 2) * period_s)
            # Seats spread over an area, so few are near and many are far.
            gains.append((1.5 + person) ** -0.5 * dsp.db(rng.normal(0, 2.5, len(gaps_s))))
        starts_s, heights = np.concatenate(times_s), np.concatenate(gains)
        within = (starts_s >= 0) & (starts_s < duration_s)
        blows = np.abs(dsp.impulses(take, duration_s, starts_s[within], heights[within]))
        jets = dsp.lag(take, blows, rise_s=0.0002, fall_s=take.between(0.001, 0.002)) * dsp.white(take, duration_s)
        pocket_hz = take.around(blend(group * 3 % _HAND_SHAPES / (_HAND_SHAPES - 1), 2500, 750), 0.1)
        crowd += dsp.bandpass(take, jets, pocket_hz, q=take.between(2.5, 4)) + 0.18 * jets
    # Palms are soft, and the bodies in between shade the treble further.
    treble_db = blend(effort, -9, -4)
    shaded = dsp.equalise(take, crowd, {60: -8, 200: 0, 2700: 0, 4000: treble_db, 14_000: treble_db - 12})
    return shaded * dsp.swell(take, duration_s, rate_hz=0.4, depth_db=1.0)
