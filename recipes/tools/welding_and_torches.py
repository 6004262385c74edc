"""Welding with an arc, and heating with a gas torch."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Spaced, Take, recipe, vary


@recipe(
    "welder",
    "weld",
    nouns=["arc welder", "welding torch", "welding machine"],
    verbs=["crackle", "spark", "buzz", "sizzle"],
    names=["welding"],
    context=["metal", "steel", "pipe", "spark", "arc"],
    rhythm=Spaced(gap_s=(0.2, 0.7)),
    places=("workshop", "garage"),
    category="TOOLPowr",
)
def weld(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """The wire shorts and the arc relights about a hundred times a second, spitting over the transformer's hum."""
    mains_hz, shorts_hz = take.choose(50, 60), take.around(blend(effort, 60, 140))
    while True:
        length_s = take.between(0.8, 3.2)
        steadiness = dsp.swell(take, length_s, rate_hz=7, depth_db=2.5)
        shorts = dsp.pulses(take, length_s, shorts_hz * steadiness**0.5, jitter=0.3, shimmer_db=4)
        arc = dsp.lag(take, abs(shorts), rise_s=0.00005, fall_s=0.002) * dsp.band(take, length_s, 4000, q=0.35)
        spatter = dsp.crackle(take, length_s, 40, hz=(900, 13_000), clumping=0.7)
        hum = dsp.tone(take, length_s, 2 * mains_hz, harmonics_db=[0, -5, -4, -11, -13, -18])
        pops = dsp.level(dsp.bandpass(take, shorts, 1500, q=0.4), -3)
        bead = (dsp.level(arc) + pops) * steadiness + dsp.level(spatter, -7) + dsp.level(hum, -17)
        yield dsp.fade(take, bead, in_s=0.004, out_s=0.03)


@recipe(
    "blowtorch",
    "burn",
    nouns={
        **{name: {} for name in ("blow torch", "blowlamp", "gas torch", "propane torch", "cutting torch")},
        **{name: {"size": 0.7} for name in ("burner", "gas burner")},
        **{name: {"size": 1.0} for name in ("flamethrower", "balloon burner", "hot air balloon")},
    },
    verbs=["hiss", "roar", "fire", "light", "ignite", "heat"],
    context=["gas", "flame", "burner"],
    rhythm=Continuous(),
    places=("workshop", "garage", "yard"),
    distance_m=(0.7, 3),
    category="FIREGas",
)
def burn(take: Take, *, size: Size = vary(0.15, 0.5), effort: Effort = vary(0.4, 0.9)) -> Audio:
    """Gas hisses from a jet, catches at the striker's click, and roars in the burner's tube."""
    length_s, roar_hz = take.duration_s, take.around(blend(size, 1100, 160), 0.15)
    lit_s = take.between(0.03, 0.12) * min(length_s, 4)
    jet = dsp.noise(take, length_s, {800: -22, blend(size, 8000, 3500): 0, 14_000: -5})
    flame = dsp.noise(take, length_s, {0.1 * roar_hz: -8, roar_hz: 0, 8 * roar_hz: -20})
    flame = dsp.pipe(take, flame, delay_s=blend(size, 0.0005, 0.002), feedback=-0.35)[: len(jet)]
    flame *= dsp.swell(take, length_s, rate_hz=30, depth_db=blend(size, 0.8, 2.5))
    flame *= np.clip((dsp.time(take, length_s) - lit_s) / 0.03, 0, 1)
    catching = dsp.scatter(take, length_s, [(lit_s, 6 * dsp.burst(take, 0.2, (60, roar_hz), attack_s=0.008))])
    # The tube's mouth turns in the hand, and the roar deepens as the flame spreads over the work.
    aim = dsp.swell(take, length_s, rate_hz=1.2, depth_db=2.5)
    burning = jet * take.between(0.8, 2.2) + dsp.level(flame * aim, blend(effort, -8, -1) + blend(size, 0, 12))
    valve = dsp.curve(take, length_s, [0.15, 0.4, 1, 1], at=[0, lit_s / length_s, 2.5 * lit_s / length_s, 1])
    striker = dsp.scatter(take, length_s, [(lit_s - 0.015, 8 * dsp.burst(take, 0.02, (1500, 9000)))])
    return dsp.fade(take, burning * valve + 0.6 * catching + striker, in_s=0.02)
