"""Insects that are heard by their wingbeats."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Take, recipe, source, vary

_PLACES = ("room", "yard", "field")
_VERBS = ["fly", "hum", "drone", "hover", "fly around", "zoom", "swarm"]

source("insect", is_a="fly", nouns=["bug", "flying insect"], usual="buzz", settings={"size": vary(0.1, 1.0)})
source("wasp", is_a="bee", nouns={"hornet": {"size": 1.0}, "yellowjacket": {}}, settings={"size": vary(0.6, 0.8)})


def _flight(take: Take, beat_hz: float, *, edge_hz: float, darting_hz: float, agility_st: float) -> Audio:
    """Wings that flip twice a beat, on a wandering path where every swerve bends the pitch."""
    length_s, rng = take.duration_s, take.noise_rng()
    slow = Take(seed=int(rng.integers(2**32)), sample_rate=500)
    swerves = dsp.wander(slow, length_s, rate_hz=darting_hz)
    bend_st = agility_st * (swerves + dsp.wander(slow, length_s, rate_hz=7 * darting_hz, depth=0.9))
    beats_s = dsp.cycle_times(take, length_s, beat_hz * dsp.semitones(bend_st), jitter=0.006)

    def drift(rate_hz: float) -> Audio:
        return dsp.value_at(dsp.wander(slow, length_s, rate_hz=rate_hz), beats_s, length_s)

    strength = dsp.db(4 * drift(0.6 * darting_hz) + 3 * drift(4 * darting_hz) + rng.normal(0, 0.6, len(beats_s)))
    # As the insect turns, the two flips of a beat are heard in new measure.
    flips_s = np.stack([beats_s, beats_s + (0.42 + 0.06 * drift(2 * darting_hz)) / beat_hz])
    heights = strength * np.stack([np.ones(len(beats_s)), 0.7 * np.tanh(drift(2 * darting_hz))])
    flips = dsp.impulses(take, length_s, flips_s.ravel(), heights.ravel())
    # Echoes from things nearby shift with the path, so each harmonic swells and fades on its own.
    for _ in range(4):
        detour_s = take.between(0.003, 0.012) + 0.0008 * drift(darting_hz)
        flips += dsp.impulses(take, length_s, (flips_s + detour_s).ravel(), 0.5 * heights.ravel())
    hum = dsp.highpass(take, dsp.lowpass(take, dsp.lowpass(take, flips, edge_hz), 1.3 * edge_hz), 0.9 * beat_hz)
    rasp = dsp.highpass(take, flips, 2 * edge_hz) * dsp.swell(take, length_s, rate_hz=3 * darting_hz, depth_db=5)
    wake = dsp.band(take, length_s, edge_hz, q=0.4) * np.abs(hum)
    # So faint a sound is always heard against the air around it.
    air = dsp.noise(take, length_s, {50: 0, 1000: -18, 10_000: -32})
    return dsp.level(air, -14) + dsp.level(hum) + dsp.level(rasp, -20) + dsp.level(wake, -22)


@recipe(
    "fly",
    "buzz",
    nouns={"housefly": {}, "house fly": {}, "bluebottle": {"size": 0.9}, "horsefly": {"size": 1.0}},
    verbs=_VERBS,
    names=["buzz"],
    context=["wing"],
    rhythm=Continuous(),
    places=_PLACES,
    distance_m=(0.15, 0.5),
    category="ANMLInsc",
)
def fly(take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """A rasping buzz in sharp zigzags, which stops for a moment whenever the fly lands."""
    beat_hz = take.around(blend(size, 230, 140), 0.06)
    buzz = _flight(take, beat_hz, edge_hz=take.between(1200, 2000), darting_hz=blend(effort, 2, 5), agility_st=0.6)
    flights, start_s = [], 0.0
    while start_s < take.duration_s:
        flight_s = take.between(0.4, 3)
        flights.append((start_s, dsp.envelope(take, flight_s, attack_s=0.02, release_s=0.04)))
        start_s += flight_s + take.between(0.05, 0.6)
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
    category="ANMLInsc",
)
def bee(take: Take, *, size: Size = vary(0.1, 0.6), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """A round, steady drone that drifts from flower to flower."""
    beat_hz = take.around(blend(size, 260, 120), 0.05)
    return _flight(take, beat_hz, edge_hz=take.between(1000, 1800), darting_hz=blend(effort, 1.6, 3.4), agility_st=0.55)


@recipe(
    "mosquito",
    "buzz",
    nouns={"gnat": {"size": 0.1}, "midge": {"size": 0.0}},
    verbs=[*_VERBS, "whine"],
    context=["ear", "wing"],
    rhythm=Continuous(),
    places=("room", "studio", "yard"),
    distance_m=(0.05, 0.2),
    category="ANMLInsc",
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
    category="ANMLInsc",
)
def swarm(take: Take, *, effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Hundreds of bees blur into bands of hum, and a few pass close enough to be heard alone."""
    beat_hz = take.around(blend(effort, 215, 265), 0.04)
    bands = [dsp.level(dsp.band(take, take.duration_s, n * beat_hz, q=9), -5.0 * n) for n in range(1, 6)]
    near = [_flight(take, take.around(beat_hz, 0.08), edge_hz=1500, darting_hz=2, agility_st=0.6) for _ in range(3)]
    return dsp.level(dsp.lowpass(take, dsp.mix(*bands), 2500), -2) + dsp.level(dsp.mix(*near))
