"""Sounds that birds make with no voice."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, glide
from procsynth.library import Audio, Beat, Effort, SelfTimed, Size, Spaced, Take, recipe, source, vary

source("woodpecker", is_a="bird", usual="peck", places=("forest",))


@recipe(
    "bird",
    "flap",
    verbs={"flutter": {"size": 0.3}, "fly": {}, "take off": {}, "beat": {}, "take flight": {}},
    names=["wingbeat", "wing"],
    context=["wing", "feather"],
    rhythm=SelfTimed(),
    distance_m=(0.7, 2.5),
    category="WINGBird",
)
def flap(take: Take, *, size: Size = vary(0.35, 0.75), effort: Effort = vary(0.4, 0.9)) -> Iterator[Beat]:
    """Flurries of wingbeats: a thump of air and a rustle of feathers, and at take-off a clap of the wing tips."""
    beat_s = take.around(blend(size, 0.07, 0.26))
    air_hz = blend(size, 520, 170)

    def wing(stroke_s: float) -> Audio:
        """The feathers spread differently on every stroke."""
        push = glide([0, 0.45, 1, 0.45, 0.2, take.between(0.1, 0.5), 0], ease=0.2)
        air = dsp.band(take, stroke_s, take.around(air_hz, 0.3) * (0.5 + push), q=1.5)
        swish = dsp.band(take, stroke_s, take.around(2500, 0.3) * (0.6 + 0.6 * push), q=1.2)
        quills = dsp.crackle(take, stroke_s, 250 * push, hz=(1200, 8000))
        return dsp.shape(air + take.around(0.25, 0.4) * swish + 0.3 * quills, push**2)

    while True:
        count = take.integer(4, 10)
        for index in range(count):
            # Through a flurry the beats slow, the claps soon stop, and the level peaks early.
            spent = index / count
            stroke_s = take.around(beat_s * (0.9 + 0.25 * spent), 0.12)
            wings = dsp.mix(wing(stroke_s), dsp.after(take, take.between(0, 0.2) * stroke_s, wing(stroke_s)))
            clap = dsp.burst(take, 0.03, (700, 4500)) * (2 * effort * (1 - spent) ** 4 * take.between(0, 1))
            beat = dsp.mix(wings, dsp.after(take, 0.25 * stroke_s, clap))
            beat = dsp.highpass(take, dsp.lowpass(take, beat, 3200, q=0.5), air_hz)  # feathers are soft and leaky
            ruffle = dsp.crackle(take, 1.6 * stroke_s, 300, hz=(900, 6000), t60_s=0.03, spread_db=5)
            beat = dsp.mix(beat, dsp.shape(ruffle, [0, 0.15, 0.1, 0]))
            rest_s = take.between(0.3, 0.9) if index == count - 1 else 0.0
            yield Beat(beat * dsp.db(take.between(-5, 0) - 40 * (spent - 0.3) ** 2), stroke_s + rest_s)


@recipe(
    "woodpecker",
    "peck",
    verbs=["drum", "tap", "hammer", "knock", "drill"],
    context=["tree", "trunk", "wood", "tree trunk"],
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    distance_m=(10, 35),
    category="BIRDMisc",
)
def drum(take: Take, *, size: Size = vary(0.2, 0.8)) -> Iterator[Audio]:
    """A roll of the bill on a dead branch, which quickens as it fades."""
    lowest_hz = take.around(blend(size, 900, 480))
    branch = dsp.dense_modes(take, (lowest_hz, 7 * lowest_hz), t60_s=0.03, count=30, slope_db_octave=-5)
    bill, rate_hz = dsp.Contact(0.00035, noise_db=-6, sharp=True), take.around(blend(size, 22, 15))
    while True:
        count = take.integer(12, 22)
        starts_s = np.cumsum(np.linspace(1.12, 0.85, count)) / rate_hz
        yield dsp.hit(take, branch, np.linspace(1, 0.3, count), by=bill, at_s=starts_s - starts_s[0])
