"""Thunder, and storms that have it."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Range, Spaced, Take, recipe, vary

from .rain import rain as rainfall
from .wind import blow

Nearness = Annotated[float, Range(0, 1, "from a flash on the horizon to a strike overhead")]
Share = Annotated[float, Range(0, 1, "from none of it to its usual level")]
_CRACKS_FROM = 0.55  # the nearness, about a kilometre, within which the air leaves the shocks their edges


@recipe(
    "thunder",
    "rumble",
    nouns={"lightning": {"nearness": 0.95}, "thunderbolt": {"nearness": 1.0}},
    verbs={
        **{verb: {} for verb in ("roll", "roar", "boom", "peal")},
        **{verb: {"nearness": 0.9} for verb in ("clap", "crack", "crash", "strike", "clash")},
        "grumble": {"nearness": 0.15},
    },
    names={"thunder": {}, "thunderclap": {"nearness": 0.9}},
    context=["bolt", "sky"],
    rhythm=Spaced(gap_s=(1.0, 6.0)),
    places=("valley", "valley", "forest", "street"),
    distance_m=(15, 40),
    category="THUN",
)
def rumble(take: Take, *, nearness: Nearness = vary(0.1, 0.82)) -> Iterator[Audio]:
    """Shock waves from each kink of a lightning channel, the farthest arriving last and dullest."""
    while True:
        yield _peal(take, min(take.between(5, 8), max(1.3 * take.duration_s, 0.5)), nearness)


def _peal(take: Take, length_s: float, nearness: float) -> Audio:
    claps = _claps(take, length_s, nearness)
    tearing = claps * dsp.swell(take, length_s, rate_hz=5, depth_db=2)
    shocks = dsp.crackle(
        take, length_s, 8 + 35 * claps, hz=(90, 9000), t60_s=take.between(0.45, 0.85), strength=tearing, spread_db=7
    )
    # Air and ground take the treble from the later, longer paths.
    top_hz = blend(nearness, 320, 1200) * (0.35 + 0.65 * claps) * dsp.curve(take, length_s, [1, 0.65, 0.5])
    cracks = dsp.lowpass(take, dsp.lowpass(take, shocks, top_hz, q=0.5), 2.5 * top_hz)
    cracks = dsp.lowpass(take, cracks, blend(nearness, 1400, 3000), q=0.9)
    peak_hz = take.between(90, 190)  # higher from a channel that carried less energy
    roll = dsp.noise(
        take, length_s, {25: -10, peak_hz: 0, 3 * peak_hz: -12, 1200: -27, blend(nearness, 2000, 5000): -48}
    )
    roll *= dsp.lag(take, claps, rise_s=0.06, fall_s=0.7) * dsp.swell(take, length_s, rate_hz=3, depth_db=2)
    whole = dsp.level(cracks, blend(nearness, 2, 8)) + dsp.level(roll, take.between(-11, -2))
    if nearness > _CRACKS_FROM:
        closeness = (nearness - _CRACKS_FROM) / (1 - _CRACKS_FROM)
        whole += dsp.fit(take, dsp.level(_crack(take, closeness), blend(closeness, -8, 6)), length_s)
    return dsp.fade(take, whole, in_s=0.002, out_s=0.3 * length_s)


def _crack(take: Take, closeness: float) -> Audio:
    """The nearest branches tear the air, then each return stroke lands with its treble still on it."""
    length_s, tearing_s = 2.5, take.between(0.05, 0.35)
    tearing = dsp.shape(dsp.crackle(take, tearing_s, 350, hz=(700, 9000), t60_s=0.02, clumping=0.3), [0.1, 0.3, 0.7])
    strokes, start_s = [(0.0, tearing)], tearing_s
    for order in range(take.integer(2, 4)):
        dying = dsp.decay(take, 2.0, t60_s=take.between(2.4, 5), attack_s=0.02)
        kinks = dsp.crackle(take, 2.0, 25 + 100 * dying, hz=(120, 12_000), t60_s=0.35, strength=dying, spread_db=5)
        strokes.append((start_s, dsp.peak(dsp.fade(take, kinks, in_s=0, out_s=0.8), 16 - order * take.between(1, 5))))
        start_s += take.between(0.06, 0.35)
    top_hz = blend(closeness, 2200, 7000) * np.array([1, 0.8, 0.4, 0.2, 0.12])
    crack = dsp.scatter(take, length_s, strokes)
    return dsp.fade(
        take, dsp.lowpass(take, crack + 5 * dsp.lowpass(take, crack, 500), top_hz, q=0.5), in_s=0, out_s=0.6
    )


def _claps(take: Take, length_s: float, nearness: float) -> Audio:
    """Each stretch of the channel that lies square to the listener arrives all at once."""
    slow = Take(sample_rate=500)
    starts_s = [0.0, *(length_s * take.between(0.04, 0.65) for _ in range(take.integer(3, 6)))]
    claps = []
    for start_s in starts_s:
        attack_s = take.around(blend(nearness, 0.7, 0.04), 0.4)
        clap = dsp.decay(slow, length_s, t60_s=take.between(3, 9), attack_s=attack_s)
        claps.append((start_s, clap * take.between(0.4, 1) * np.exp(-2 * nearness * start_s / length_s)))
    return dsp.curve(take, length_s, dsp.peak(dsp.scatter(slow, length_s, claps)))


@recipe(
    "storm",
    "rage",
    nouns={"thunderstorm": {}, "thunder storm": {}, "tempest": {"effort": 0.95}},
    verbs=["rumble", "roar", "roll", "blow", "brew"],
    names=["stormy", "storming"],
    context=["weather"],
    rhythm=Continuous(),
    places=("field", "yard"),
    ambience=True,
    category="STORM",
)
def storm(
    take: Take, *, effort: Effort = vary(0.5, 0.85), thunder: Share = 1.0, rain: Share = 1.0, wind: Share = 1.0
) -> Audio:
    """Driving rain and gusts, with thunder every few seconds."""
    peals, start_s = [], take.between(0, 0.2) * min(take.duration_s, 4)
    while start_s < take.duration_s:
        peals.append((start_s, dsp.level(_peal(take, take.between(4, 6), effort * take.between(0.4, 1)), 11)))
        start_s += take.between(6, 16)
    downpour = dsp.level(rainfall(take, surface="ground", effort=effort, runoff=0.5), -3)
    gusts = dsp.level(blow(take, kind="open", effort=effort), blend(wind, -37, -7))  # air is never quite still
    return rain * downpour + gusts + thunder * dsp.scatter(take, take.duration_s, peals)
