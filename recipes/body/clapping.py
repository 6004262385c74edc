"""Hands clapping, alone and in a crowd."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Range, Size, Speed, Steady, Take, recipe, source, vary

_CLAPPING = Steady(rate_hz=(2.8, 5.2), jitter=0.08)
_HAND_SHAPES = 6
_HANDS_M_S = (0.4, 4.0)  # polite, and with all one's might
Cupping = Annotated[float, Range(0, 1, "from flat fingers on a palm to two cupped palms")]

source("hands", usual="clap", places=("room", "kitchen"))


def _clap(take: Take, cavity_hz: float, speed_m_s: float, q: float = 2.5) -> Audio:
    """Air bursts from between the palms, and the pocket that they trap rings. Peaks at the speed."""
    jet = dsp.burst(take, take.between(0.002, 0.006), (200, 8000 * speed_m_s ** (1 / 3)), attack_s=0.0002)
    fingers = dsp.peak(dsp.burst(take, 0.006, (900, 9000)), take.between(-18, -7))
    # Arms, chest and clothes scatter it, and lie a little differently at each clap.
    scattered = dsp.peak(dsp.burst(take, take.between(0.2, 0.3), (400, 7000), attack_s=0.003), take.between(-30, -20))
    air = dsp.mix(jet, dsp.after(take, take.between(0.0005, 0.004), fingers), scattered)
    pocket = dsp.peak(dsp.bandpass(take, air, take.around(cavity_hz, 0.22), q=take.around(q, 0.2)))
    return speed_m_s * dsp.peak(pocket + dsp.peak(air, -6))


@recipe(
    "person",
    "clap",
    verbs=["applaud"],
    names=["clap", "handclap", "hand clap"],
    context=["hand"],
    rhythm=_CLAPPING,
    places=("room", "room", "kitchen", "yard"),
    distance_m=(0.6, 1.6),
    category="FOLYHand",
)
@recipe("hands", "clap", rhythm=_CLAPPING, distance_m=(0.6, 1.6), category="FOLYHand")
def clap(
    take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.45, 0.85), cupping: Cupping = vary(0.0, 1.0)
) -> Iterator[Audio]:
    """One pair of hands, flat or cupped."""
    cavity_hz = blend(size, 1.25, 0.8) * blend(cupping, 2000, 850)
    while True:
        yield _clap(take, cavity_hz, blend(effort, *_HANDS_M_S) * take.between(0.35, 1), blend(cupping, 1.1, 2.3))


@recipe(
    "crowd",
    "applaud",
    verbs=["clap"],
    names=["applause", "ovation", "applaud", "round of applause"],
    context=["hand"],
    rhythm=Continuous(),
    places=("hall", "hall", "hall", "room", "yard"),
    distance_m=(0.7, 1.4),  # to the nearest hands
    category="CRWDApls",
)
def applaud(
    take: Take, *, size: Size = vary(0.05, 0.98), effort: Effort = vary(0.4, 0.8), speed: Speed = vary(0.4, 0.6)
) -> Audio:
    """Many people, each with their own hands, pace and distance."""
    people, pace_hz = round(blend(size, 6, 400)), blend(speed, 2.6, 6.2)
    # Each clap reaches the ear by a way of its own, which one echo for the whole crowd could not give.
    scattered_share, scattering_s = blend(size, 0.15, 4), take.between(0.06, 0.16)
    crowd = dsp.silence(take, take.duration_s)
    # People whose hands are cupped alike share one pocket's resonance.
    for group, cupping in enumerate(take.rng.permutation(np.linspace(0, 1, _HAND_SHAPES))):
        blows = _blows(take, range(group, people, _HAND_SHAPES), pace_hz)
        power = dsp.lag(take, np.abs(blows), rise_s=0.0002, fall_s=take.between(0.0015, 0.003)) ** 2
        power += scattered_share * dsp.lag(take, power, rise_s=scattering_s)
        jets = np.sqrt(power) * dsp.white(take, take.duration_s)
        pocket_hz = take.around(blend(cupping, 2300, 650), 0.1)
        crowd += dsp.bandpass(take, jets, pocket_hz, q=take.between(1.8, 2.6)) + 0.08 * jets
    # Palms are soft, and the bodies in between shade the treble further.
    treble_db = blend(effort, -10, -4)
    shade_db = {60.0: -8, 200: 2, 2500: 0, 3300: treble_db, 8000: treble_db - 6, 15_000: treble_db - 20}
    crowd = dsp.level(dsp.equalise(take, crowd, shade_db))
    crowd *= dsp.swell(take, take.duration_s, rate_hz=0.4, depth_db=0.7)
    return crowd + dsp.mix(*(_neighbour(take, pace_hz, effort) for _ in range(take.integer(1, 3))))


def _neighbour(take: Take, pace_hz: float, effort: float) -> Audio:
    """Someone in the next seats, whose claps stand out from a crowd of RMS 1."""
    cavity_hz, level_db = take.between(800, 2200), take.between(14, 23)
    claps = [dsp.peak(_clap(take, cavity_hz, blend(effort, *_HANDS_M_S))) for _ in range(5)]
    times_s = dsp.cycle_times(take, take.duration_s + 1, take.around(0.8 * pace_hz, 0.2), jitter=0.08)
    times_s -= take.between(0, 1)
    heard = ((at_s, take.choose(*claps) * dsp.db(take.between(level_db - 8, level_db))) for at_s in times_s)
    return dsp.scatter(take, take.duration_s, heard)


def _blows(take: Take, seats: range, pace_hz: float) -> Audio:
    """A click for each clap from these seats. They spread over an area, so few are near and many are far."""
    rng = take.noise_rng()
    periods_s = np.exp(rng.normal(0, 0.16, (len(seats), 1))) / pace_hz
    gaps_s = periods_s * np.exp(rng.normal(0, 0.07, (len(seats), int(1.2 * take.duration_s / periods_s.min()) + 4)))
    times_s = np.cumsum(gaps_s, axis=1) - rng.uniform(1, 2, periods_s.shape) * periods_s
    heights = (4 + np.array(seats)[:, None]) ** -0.5 * dsp.db(rng.normal(0, 2.5, times_s.shape))
    return dsp.impulses(take, take.duration_s, times_s.ravel(), heights.ravel())
