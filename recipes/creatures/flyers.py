"""Insects that are heard by their wingbeats."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Take, recipe, source, vary

_PLACES = ("room", "yard", "field")
_VERBS = ["fly", "hum", "drone", "hover", "fly around", "zoom", "swarm"]

source("insect", is_a="fly", nouns=["bug"], usual="buzz", settings={"size": vary(0.1, 1.0)})
source("wasp", is_a="bee", nouns={"hornet": {"size": 1.0}, "yellowjacket": {}}, settings={"size": vary(0.6, 0.8)})


def _wingbeats(take: Take, length_s: float, beat_hz: Audio, *, edge_hz: float, darting_hz: float) -> Audio:
    """Wings that flip twice a beat. As the insect turns, the listener hears the two flips in new measure."""
    flips_s = dsp.cycle_times(take, length_s, beat_hz, jitter=0.006)
    period_s = 1 / dsp.value_at(beat_hz, flips_s, length_s)
    slow = Take(seed=int(take.noise_rng().integers(2**32)), sample_rate=500)
    facing, phase = (dsp.value_at(dsp.wander(slow, length_s, rate_hz=darting_hz), flips_s, length_s) for _ in range(2))
    strength = dsp.db(take.noise_rng().normal(0, 0.6, len(flips_s)))
    times_s = np.append(flips_s, flips_s + period_s * (0.42 + 0.05 * phase))
    flips = dsp.impulses(take, length_s, times_s, np.append(strength, strength * 0.7 * np.tanh(facing)))
    lift = dsp.level(dsp.bandpass(take, flips, 1.7 * float(beat_hz.mean()), q=0.7))
    rasp = dsp.level(dsp.bandpass(take, flips, edge_hz * dsp.swell(slow, length_s, rate_hz=darting_hz, depth_db=2)))
    wake = dsp.band(take, length_s, 1.5 * edge_hz, q=0.5) * np.abs(lift)
    return lift + 0.35 * rasp + 0.05 * wake


def _flight(take: Take, beat_hz: float, *, edge_hz: float, darting_hz: float, agility_st: float) -> Audio:
    """A wandering path near the listener, on which every swerve bends the pitch."""
    length_s = take.duration_s
    swerves = dsp.wander(take, length_s, rate_hz=darting_hz)
    bend_st = agility_st * (swerves + dsp.wander(take, length_s, rate_hz=6 * darting_hz, depth=0.3))
    wings = _wingbeats(take, length_s, beat_hz * dsp.semitones(bend_st), edge_hz=edge_hz, darting_hz=darting_hz)
    nearness = dsp.db(dsp.wander(take, length_s, rate_hz=0.6 * darting_hz, depth=4.5) + 1.5 * swerves)
    # The echo from the nearest surface sweeps through the harmonics as the path changes.
    echo_s = 0.002 * dsp.swell(take, length_s, rate_hz=0.5 * darting_hz, depth_db=3)
    return dsp.pipe(take, wings * nearness, delay_s=echo_s, feedback=0.35, damping_hz=6000)


@recipe(
    "fly",
    "buzz",
    nouns={"housefly": {}, "house fly": {}, "bluebottle": {"size": 0.9}, "horsefly": {"size": 1.0}},
    verbs=_VERBS[1:],
    context=["wing"],
    rhythm=Continuous(),
    places=_PLACES,
    distance_m=(0.15, 0.5),
)
def fly(take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """A rasping buzz in sharp zigzags, which stops for a moment whenever the fly lands."""
    beat_hz = take.around(blend(size, 230, 140), 0.06)
    buzz = _flight(take, beat_hz, edge_hz=take.between(1500, 2800), darting_hz=blend(effort, 2, 5), agility_st=0.8)
    flights, start_s = [], 0.0
    while start_s < take.duration_s:
        flight_s = take.between(0.8, 3.5)
        flights.append((start_s, dsp.envelope(take, flight_s, attack_s=0.02, release_s=0.04)))
        start_s += flight_s + take.between(0.04, 0.3)
    return buzz * dsp.scatter(take, take.duration_s, flights)


@recipe(
    "bee",
    "buzz",
    nouns={"honeybee": {"size": 0.25}, "honey bee": {"size": 0.25}, "bumblebee": {"size": 0.9}},
    verbs=_VERBS,
    context=["flower", "wing"],
    rhythm=Continuous(),
    places=("yard", "field"),
    distance_m=(0.15, 0.5),
)
def bee(take: Take, *, size: Size = vary(0.1, 0.6), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """A round, steady drone that drifts from flower to flower."""
    beat_hz = take.around(blend(size, 260, 120), 0.05)
    return _flight(take, beat_hz, edge_hz=take.between(1000, 1800), darting_hz=blend(effort, 1.2, 3), agility_st=0.55)


@recipe(
    "mosquito",
    "buzz",
    nouns={"gnat": {"size": 0.1}, "midge": {"size": 0.0}},
    verbs=[*_VERBS, "whine"],
    context=["ear", "wing"],
    rhythm=Continuous(),
    places=("room", "studio", "yard"),
    distance_m=(0.05, 0.2),
)
def mosquito(take: Take, *, size: Size = vary(0.3, 0.9), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """A thin whine that wavers as it closes in on an ear."""
    beat_hz = take.around(blend(size, 680, 380), 0.05)
    return _flight(take, beat_hz, edge_hz=take.between(2000, 3200), darting_hz=blend(effort, 2, 4), agility_st=0.65)


@recipe(
    "swarm",
    "buzz",
    nouns=["hive", "beehive", "bee hive", "swarm of bees", "apiary"],
    verbs=["hum", "drone"],
    context=["bee"],
    rhythm=Continuous(),
    places=("yard", "field"),
    distance_m=(0.5, 1.5),
    ambience=True,
)
def swarm(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Hundreds of bees blur into bands of hum, and a few pass close enough to be heard alone."""
    beat_hz = take.around(blend(effort, 215, 265), 0.04)
    bands = [dsp.level(dsp.band(take, take.duration_s, n * beat_hz, q=9), -5.0 * n) for n in range(1, 6)]
    near = [_flight(take, take.around(beat_hz, 0.08), edge_hz=1500, darting_hz=2, agility_st=0.6) for _ in range(3)]
    return dsp.level(dsp.lowpass(take, dsp.mix(*bands), 2500), -2) + dsp.level(dsp.mix(*near))
