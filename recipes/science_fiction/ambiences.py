"""Aboard a spaceship, and outside it."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Effort, Size, Take, play, recipe, vary

from ._fields import Field
from ._parts import ENERGETIC, air, clunk, futuristic, shaped, whine

_SHIPS = ("spaceship", "starship", "space ship", "spacecraft", "space station")


def _aboard(take: Take, size: float) -> Audio:
    """Engines felt through the deck, and air from the vents. RMS 1."""
    seconds = take.duration_s
    deck = dsp.noise(take, seconds, {25: -3, blend(size, 130, 55): 0, 400: -20, 2000: -42})
    engines = Field.drawn(take, blend(size, 95, 45)).hum(take, seconds, top_hz=take.between(220, 600))
    vents = dsp.emphasise(
        take, dsp.noise(take, seconds, {150: 0, 1200: -8, 8000: -30}), take.between(400, 1100), gain_db=7, q=5
    )
    panels = whine(take, seconds, take.between(700, 2400))
    bed = deck * dsp.swell(take, seconds, rate_hz=0.4, depth_db=1) + take.between(0.7, 1.8) * engines
    return dsp.level(bed + dsp.level(vents, take.between(-24, -15)) + dsp.level(panels, take.between(-36, -26)))


@recipe(
    "spaceship bridge",
    "hum",
    nouns=[f"{ship} {room}" for ship in _SHIPS for room in ("bridge", "cockpit", "control room", "bridge room tone")]
    + [*futuristic("lab", "laboratory", "control room", "cockpit", "bridge", "ambience"), "command deck"]
    + [f"bridge of a {ship}" for ship in _SHIPS],
    verbs=["bleep", "beep"],
    context=(*ENERGETIC, "console", "computer", "console bleep", "room tone"),
    rhythm=Continuous(),
    places=["direct"],
    ambience=True,
    category="AMBSci",
)
def bridge(take: Take, *, size: Size = vary(0.4, 0.8), effort: Effort = vary(0.3, 0.7)) -> Audio:
    """Engines through the deck, air from the vents, and consoles that speak up here and there."""
    seconds, stations = take.duration_s, []
    for _ in range(3):
        for time_s in dsp.random_times(take, seconds, blend(effort, 0.12, 0.8)):
            phrase = play(take, 1.0, "ship console", "bleep", one_event=True)
            stations.append((time_s - 0.3, dsp.peak(phrase, take.between(-13, -1))))
    return _aboard(take, size) + dsp.lowpass(take, dsp.scatter(take, seconds, stations), 5000)


@recipe(
    "spaceship interior",
    "hum",
    nouns=[f"{ship} {room}" for ship in _SHIPS for room in ("interior", "corridor", "ambience", "room tone", "cabin")]
    + [
        "space station",
        "moon base",
        "space base",
        "inside a spaceship",
        *futuristic("corridor", "interior", "room tone"),
    ],
    verbs=["drone", "rumble", "creak"],
    context=(*ENERGETIC, "hull", "room tone", "abandoned", "derelict"),
    rhythm=Continuous(),
    places=["direct"],
    ambience=True,
    category="AMBTech",
)
def interior(take: Take, *, size: Size = vary(0.4, 0.9)) -> Audio:
    """Engines through the deck, air from the vents, and the hull knocking far away."""
    seconds = take.duration_s
    knocks = (
        (time_s, dsp.reverberate(take, dsp.peak(clunk(take, take.between(0.8, 2), ring=2), 2), 1.5, wet_db=6))
        for time_s in dsp.random_times(take, seconds, 0.2)
    )
    return _aboard(take, size) + dsp.lowpass(take, dsp.scatter(take, seconds, knocks), 1200)


@recipe(
    "outer space",
    "hum",
    nouns=["deep space", "space ambience", "space atmosphere", "nebula", "black hole", "alien planet", "alien world"],
    verbs=["drone", "rumble"],
    context=(*ENERGETIC, "cosmic", "void"),
    rhythm=Continuous(),
    places=["direct"],
    ambience=True,
    category="AMBSci",
)
def outer_space(take: Take, *, size: Size = vary(0.35, 0.85)) -> Audio:
    """A bottomless hum, a hollow wind that drifts in pitch, and whistlers falling through the radio noise."""
    seconds, field = take.duration_s, Field.drawn(take, blend(size, 90, 38))
    drift_hz = dsp.unsteady(take, seconds, take.around(blend(size, 700, 250), 0.2), rate_hz=0.2, depth_st=3)
    hollow = dsp.bands(take, air(take, seconds, 1.5 * drift_hz), [drift_hz, 1.5 * drift_hz, 2.24 * drift_hz], q=35)
    whistlers = (
        (
            time_s - 1,
            shaped(
                take, air(take, 2.0, take.between(2500, 6000) / np.linspace(1, 2.6, 32) ** 2, q=60), [0, 1, 0.4, 0], -12
            ),
        )
        for time_s in dsp.random_times(take, seconds, 0.25)
    )
    depths = field.hum(take, seconds, top_hz=3 * field.hz) + 0.5 * air(take, seconds, field.hz)
    wind = dsp.level(hollow, take.between(-12, -3)) * dsp.swell(take, seconds, rate_hz=0.3, depth_db=3)
    return depths + wind + dsp.scatter(take, seconds, whistlers)
