"""Sounds that birds make with no voice."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Effort, Size, Spaced, Steady, Take, recipe, source, vary

source("woodpecker", is_a="bird", usual="peck", places=("forest",))


@recipe(
    "bird",
    "flap",
    verbs={"flutter": {"size": 0.3}, "fly": {}, "take off": {}, "beat": {}, "take flight": {}},
    names=["wingbeat", "wing"],
    context=["wing", "feather"],
    rhythm=Steady(rate_hz=(5, 9)),
    distance_m=(0.7, 2.5),
)
def flap(take: Take, *, size: Size = vary(0.35, 0.75), effort: Effort = vary(0.4, 0.9)) -> Iterator[Beat]:
    """Flurries of wingbeats: a thump of air and a rustle of feathers, and at take-off a clap of the wing tips."""
    beat_s = take.around(blend(size, 0.055, 0.22))
    air_hz = blend(size, 520, 170)
    while True:
        count = take.integer(6, 14)
        for index in range(count):
            spent = index / count
            stroke_s = take.around(beat_s * (0.9 + 0.25 * spent), 0.06)
            push = dsp.curve(take, stroke_s, [0, 0.3, 1, 0.25, 0.05, 0.15, 0], at=[0, 0.15, 0.28, 0.42, 0.6, 0.78, 1])
            air = dsp.noise(take, stroke_s, {0.4 * air_hz: 0, air_hz: 0, 4 * air_hz: -16, 8000: -34}) * push**1.5
            feathers = dsp.crackle(take, stroke_s, 1500, hz=(900, 7000), spread_db=6) * push
            clap = dsp.burst(take, 0.03, (500, 4500)) * (3 * effort * (1 - spent) ** 2 * take.between(0.3, 1))
            beat = dsp.mix(air, 0.3 * feathers, dsp.after(take, 0.22 * stroke_s, clap))
            rest_s = take.between(0.2, 0.7) if index == count - 1 else 0.0
            yield Beat(beat * dsp.db(take.between(-3, 0) - 9 * spent**2), stroke_s + rest_s)


@recipe(
    "woodpecker",
    "peck",
    verbs=["drum", "tap", "hammer", "knock", "drill"],
    context=["tree", "trunk", "wood", "tree trunk"],
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    distance_m=(10, 35),
)
def drum(take: Take, *, size: Size = vary(0.2, 0.8)) -> Iterator[Audio]:
    """A roll of the bill on a dead branch, which quickens as it fades."""
    lowest_hz = take.around(blend(size, 900, 480))
    branch = dsp.dense_modes(take, (lowest_hz, 7 * lowest_hz), t60_s=0.06, count=16, slope_db_octave=-5)
    rate_hz = take.around(blend(size, 22, 15))
    while True:
        count = take.integer(12, 22)
        starts_s = np.cumsum(np.linspace(1.12, 0.85, count)) / rate_hz
        forces = np.linspace(1, 0.3, count)
        blows = (
            (float(at_s), force * dsp.strike(take, branch, contact_s=0.0004))
            for at_s, force in zip(starts_s - starts_s[0], forces, strict=True)
        )
        yield dsp.scatter(take, float(starts_s[-1]) + 0.1, blows)
