"""The heart and the gut."""

import itertools
from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Spaced, Speed, Steady, Take, recipe, vary

from ._soft_things import clothing

_CONTACT_M = (0.1, 0.2)


@recipe(
    "heart",
    "beat",
    verbs={"pound": {"effort": 0.9}, "thump": {}, "throb": {}, "pump": {}, "pulse": {}},
    names=["heartbeat", "heart beat"],
    context=["chest", "stethoscope"],
    rhythm=Steady(rate_hz=(0.95, 1.55), jitter=0.025),
    places=("studio",),
    distance_m=_CONTACT_M,
    category="HMNHart",
)
def beat(
    take: Take, *, size: Size = vary(0.4, 0.7), effort: Effort = vary(0.3, 0.7), speed: Speed = 0.5
) -> Iterator[Audio]:
    """Two pairs of valves slap shut in turn, heard through the chest."""
    chest_hz, systole_s = take.around(blend(size, 75, 42), 0.15), take.around(blend(speed, 0.38, 0.22), 0.08)
    # The nearer the valves and the thinner the chest, the sharper they are. The second pair is louder higher up.
    flesh_hz, dub_db = blend(effort, 130, 260) * take.between(0.8, 1.8), take.between(-9, 1)
    ring_s, flow_db, breath_beats = take.between(0.11, 0.22), take.between(-48, -26), take.between(3.5, 5.5)

    def valves(hz: float, ring_s: float, split_s: float) -> Audio:
        closing_s = [0.0, split_s]
        leaflets = dsp.grains(take, ring_s + 0.1, closing_s, hz=[hz, 1.4 * hz], t60_s=ring_s, gain=[1, 0.6], rise=-0.3)
        blood = dsp.burst(take, ring_s, (30, 2.5 * hz), attack_s=0.012)
        return dsp.peak(dsp.lowpass(take, dsp.mix(leaflets, 0.6 * blood), flesh_hz))

    for count in itertools.count(take.integer(0, 4)):
        # Full lungs muffle the heart, and delay one valve of the second pair.
        lungs = 0.5 + 0.5 * np.sin(2 * np.pi * count / breath_beats)
        lub = valves(take.around(chest_hz, 0.05), ring_s, take.between(0.015, 0.03))
        dub = valves(take.around(1.35 * chest_hz, 0.05), 0.67 * ring_s, blend(lungs, 0.012, 0.045))
        flow = dsp.band(take, systole_s, 2 * chest_hz, q=1.5) * dsp.stroke(take, systole_s, peak_at=0.4)
        second = dsp.after(take, take.around(systole_s, 0.02), dsp.peak(dub, dub_db + take.between(-1, 1)))
        yield dsp.mix(lub, second, dsp.level(dsp.lowpass(take, flow, flesh_hz), flow_db)) * dsp.db(-3 * lungs)


@recipe(
    "stomach",
    "rumble",
    nouns=["belly", "tummy", "gut"],
    verbs=["growl", "gurgle", "grumble"],
    context=["hungry"],
    rhythm=Continuous(),
    places=("studio",),
    distance_m=_CONTACT_M,
    category="HMNMisc",
)
def rumble(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.8)) -> Audio:
    """Each squeeze of the gut forces a string of bubbles into a pocket of gas, whose note slides as it fills."""
    duration_s = take.duration_s

    def squeezes() -> Iterator[tuple[float, Audio]]:
        start_s = -take.between(0, 0.15)
        while start_s < duration_s:
            length_s = take.between(0.3, 1.1)
            rate_hz = take.between(20, 110) * dsp.swell(take, length_s, rate_hz=4, depth_db=5)
            times_s, rng = dsp.cycle_times(take, length_s, rate_hz, jitter=0.3), take.noise_rng()
            slide = dsp.semitones(dsp.wander(take, length_s, rate_hz=4, depth=5))
            pocket_hz = take.around(blend(size, 560, 300), 0.35) * dsp.value_at(slide, times_s, length_s)
            hz = pocket_hz * 2 ** rng.normal(0, 0.25, len(times_s))
            gain = dsp.value_at([0.1, 1, 0.7, 0.1], times_s, length_s) * dsp.db(rng.normal(0, 5, len(times_s)))
            string = dsp.grains(take, length_s + 0.2, times_s, hz=hz, t60_s=12 / hz, gain=gain, rise=0.15)
            yield start_s, dsp.peak(string, take.between(-10, 0))
            start_s += length_s * take.around(blend(effort, 1.3, 0.6), 0.3)

    fluid = dsp.bubbles(take, duration_s, 12, radius_mm=(2.5, 14), clumping=0.8)
    muscle = dsp.noise(take, duration_s, {100: 0, 500: -8, 6000: -24}) * dsp.swell(
        take, duration_s, rate_hz=3, depth_db=4
    )
    gut = dsp.level(dsp.scatter(take, duration_s, squeezes())) + 0.25 * fluid + 0.1 * muscle
    return dsp.highpass(take, gut, 110)


@recipe(
    "person",
    "fart",
    verbs=["pass gas", "break wind"],
    names=["fart", "flatulence"],
    rhythm=Spaced(gap_s=(0.4, 1.3)),
    places=("room", "studio"),
    distance_m=(0.4, 1.0),
    category="FARTReal",
)
def fart(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.9)) -> Iterator[Audio]:
    """Gas flaps a soft valve open and shut, and the flaps slow to a splutter as the pressure drops."""
    while True:
        length_s = take.around(blend(effort, 0.4, 1.0), 0.35)
        tension = [take.between(0.7, 1.5), take.between(0.9, 1.2), take.between(0.6, 1.2), take.between(0.25, 0.8)]
        flap_hz = take.around(blend(size, 150, 65), 0.25) * dsp.curve(take, length_s, tension)
        flaps = dsp.stick_slip(take, length_s, flap_hz, irregularity=[0.05, take.between(0.04, 0.15), 0.3], breaks_hz=3)
        gap_hz = take.between(250, 500) * dsp.swell(take, length_s, rate_hz=6, depth_db=2.5)
        puffs = dsp.level(dsp.lowpass(take, flaps, gap_hz, q=2.5))
        wet = dsp.level(dsp.bandpass(take, flaps, 5 * gap_hz, q=1.5), take.between(-14, -5))
        gas = 0.5 * np.abs(puffs) * dsp.band(take, length_s, take.between(700, 1600), q=0.6)
        pressure = dsp.shape(dsp.swell(take, length_s, rate_hz=12, depth_db=4), [0, 1, 0.9, 1, 0.8, 0.7, 0.6, 0.4, 0])
        shifting = dsp.level(clothing(take, length_s + 0.6), -27)
        yield dsp.peak(dsp.mix(dsp.level((puffs + wet + gas) * pressure), shifting), take.between(-4, 0))
