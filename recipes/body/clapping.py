"""Hands clapping, alone and in a crowd."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Speed, Steady, Take, recipe, source, vary

_CLAPPING = Steady(rate_hz=(2.8, 4.6), jitter=0.07)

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
    places=("hall", "hall", "workshop"),
    distance_m=(6, 14),
)
def applaud(
    take: Take, *, size: Size = vary(0.55, 0.95), effort: Effort = vary(0.4, 0.8), speed: Speed = vary(0.4, 0.6)
) -> Audio:
    """Many people, each with their own hands, pace and distance."""
    duration_s, people = take.duration_s, round(blend(size, 8, 160))

    def claps() -> Iterator[tuple[float, Audio]]:
        for person in range(people):
            cavity_hz = take.around(1400, 0.35)
            hands = [_clap(take, cavity_hz, effort) for _ in range(4 if person < 8 else 1)]
            # Seats spread over an area, so few are near and many are far.
            nearness = (4 + person) ** -0.5
            period_s = 1 / take.around(blend(speed, 2.6, 6.2), 0.16)
            start_s = -take.between(0, period_s)
            while start_s < duration_s:
                yield start_s, take.choose(*hands) * (nearness * take.around(1, 0.3))
                start_s += take.around(period_s, 0.07)

    return dsp.scatter(take, duration_s, claps()) * dsp.swell(take, duration_s, rate_hz=0.4, depth_db=1.2)
