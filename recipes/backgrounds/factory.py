"""A factory floor."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Take, recipe, vary

_CAM = dsp.Contact(0.0004, noise_db=-14)  # oiled steel on its follower


def _drives(take: Take) -> Audio:
    """Induction motors, each slipping a little behind the mains, and the fans that they turn."""
    length_s, mains_hz = take.duration_s, take.choose(50, 60)
    air = dsp.noise(take, length_s, {50: 0, 200: 0, 900: -5, 3500: -13, 12_000: -28})
    hum = dsp.tone(take, length_s, 2 * mains_hz, harmonics_db=list(take.rng.normal(-6, 5, 6)))
    whines = [dsp.band(take, length_s, 0.48 * mains_hz * take.integer(14, 110), q=250) for _ in range(2)]
    return air + dsp.level(hum, -10) + dsp.level(dsp.mix(*whines), -14)


def _machine(take: Take, cycle_s: float, lowest_hz: float) -> Audio:
    """A cam runs through the same blows and blasts of air on every cycle."""
    length_s = take.duration_s
    starts_s = np.arange(-take.between(1, 2) * cycle_s, length_s, cycle_s)
    events = []
    for order in range(take.integer(3, 5)):
        frame = dsp.dense_modes(
            take, (lowest_hz * take.between(1, 1 + order), 6000), t60_s=0.2, count=30, slope_db_octave=-1
        )
        ring_s, phase_s = take.between(0.12, 0.35), take.between(0, cycle_s)
        if order == 2:
            sounds = [0.45 * dsp.burst(take, 2.5 * ring_s, (1800, 9000), attack_s=0.015) for _ in range(3)]
        else:
            blows = (dsp.hit(take, frame, by=_CAM) for _ in range(3))
            sounds = [dsp.mix(blow, dsp.burst(take, ring_s, (lowest_hz, 3000))) * 0.8**order for blow in blows]
        events += [
            (at_s + phase_s + take.between(0, 0.012), take.between(0.7, 1) * take.choose(*sounds)) for at_s in starts_s
        ]
    return dsp.level(dsp.scatter(take, length_s, events))


@recipe(
    "factory",
    "run",
    nouns=[
        "factory floor",
        "assembly line",
        "production line",
        "machinery",
        "industrial machinery",
        "mill",
        "conveyor belt",
        "manufacturing plant",
        "industrial plant",
        "power station",
        "power plant",
        "machine shop",
    ],
    verbs=["hum", "clatter", "clank", "rumble", "drone"],
    context=["industrial", "machine"],
    rhythm=Continuous(),
    places=("garage", "hall"),
    distance_m=(2.5, 6),
    ambience=True,
    category="AMBInd",
)
def factory(take: Take, *, effort: Effort = vary(0.35, 0.8)) -> Audio:
    """Motors and fans drone under a rattling conveyor, a press and a quicker machine."""
    length_s = take.duration_s
    rollers = dsp.dense_modes(take, (300, 5000), t60_s=0.06, count=20, slope_db_octave=0)
    links = np.abs(dsp.pulses(take, length_s, take.between(7, 16), jitter=0.04, shimmer_db=3))
    chain = dsp.lag(take, links, rise_s=0.0002, fall_s=0.008) * dsp.white(take, length_s)
    conveyor = dsp.colour(take, chain, rollers, amount=0.6)
    press = _machine(take, take.around(blend(effort, 2.2, 1.0), 0.2), 70)
    packer = _machine(take, take.around(blend(effort, 0.7, 0.35), 0.2), 250)
    return _drives(take) + dsp.level(conveyor, -2) + dsp.level(press, blend(effort, -9, -2)) + dsp.level(packer, -8)
