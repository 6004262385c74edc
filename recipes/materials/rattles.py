"""Loose things knocking about."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import Body, blend
from procsynth.library import Audio, Continuous, Effort, Material, Size, Spaced, Speed, Steady, Take, recipe, vary

from ._floors import SURFACES
from ._things import LIMP, Shape, jingle, knocked_about, make, scattered


def _jostled(take: Take, thing: Body, duration_s: float, times_s: Audio, speeds_m_s: Audio) -> Audio:
    """Many light touches, each of which chatters. RMS 1."""
    touch = dsp.Contact(0.22 * thing.contact_s, chatter_s=0.015, noise_db=3, sharp=True)
    return dsp.level(dsp.fit(take, knocked_about(take, thing, times_s, speeds_m_s, touch), duration_s))


@recipe(
    "object",
    "rattle",
    verbs=["vibrate", "jiggle", "jingle", "jangle", "judder"],
    names=["rattle"],
    rhythm=Continuous(),
    category="OBJMisc",
)
def rattle(
    take: Take,
    *,
    material: Material = vary("metal", "plastic", "wood"),
    shape: Shape = vary("hollow", "flat", "slender"),
    size: Size = vary(0.35, 0.65),
    effort: Effort = vary(0.4, 0.8),
    speed: Speed = vary(0.3, 0.8),
) -> Audio:
    """Something loose is jolted to and fro, and chatters at each end of its play."""
    thing, length_s = make(take, material, shape, size, damping=0.85), take.duration_s
    jolting = dsp.swell(take, length_s, rate_hz=take.between(2, 4), depth_db=blend(effort, 8, 3.5))
    if shape == "linked":
        return jingle(take, thing, length_s, blend(speed, 25, 80) * jolting, jolting)
    swings_s = dsp.cycle_times(take, length_s, blend(speed, 7, 22), jitter=0.2)
    rebounds = np.array([1, 0.45, 0.2])
    times_s = (swings_s[:, None] + np.cumsum(take.rng.uniform(0.006, 0.02, (len(swings_s), 3)), axis=1) - 0.006).ravel()
    speeds = np.outer(dsp.value_at(jolting, swings_s, length_s), rebounds).ravel() * take.rng.uniform(
        0.3, 1, len(times_s)
    )
    mate = make(take, material, "flat", size + 0.2, damping=0.9)  # what it knocks against
    return _jostled(take, thing + mate, length_s, times_s, speeds)


@recipe(
    "object",
    "shake",
    names=["shaking"],
    context=["content"],
    rhythm=Steady(rate_hz=(4.5, 7), jitter=0.05),
    distance_m=(0.4, 1.5),
    category="OBJMisc",
)
def shake(
    take: Take,
    *,
    material: Material = vary("plastic", "metal", "cardboard"),
    shape: Shape = "hollow",
    size: Size = vary(0.3, 0.5),
    effort: Effort = vary(0.4, 0.8),
) -> Iterator[Audio]:
    """What is in it, or its own folds or links, is thrown against one end and then the other."""
    thing = make(take, material, shape, size, damping=0.8)
    pieces_hz, throw_s = take.between(150, 900), 0.2
    while True:
        for push in (1.0, take.between(0.4, 0.8)):
            arriving = dsp.curve(take, throw_s, [0.1, 1, 0.25, 0.06, 0], at=[0, 0.15, 0.35, 0.6, 1])
            if shape == "linked":
                sound = jingle(take, thing, throw_s, 400 * arriving, arriving)
            elif shape == "flimsy" and material in LIMP:
                sound = dsp.crackle(take, throw_s, 3000 * arriving, hz=thing.substance.crackle_hz, strength=arriving)
            else:
                times_s = np.append(
                    0.03, dsp.random_times(take, throw_s, blend(effort, 0.5, 1.5) * pieces_hz * arriving)
                )
                speeds = dsp.value_at(arriving, times_s, throw_s) * take.rng.uniform(0.2, 1, len(times_s))
                sound = _jostled(take, thing, throw_s, times_s, speeds)
            yield push * dsp.fade(take, sound, in_s=0.002, out_s=0.05)


@recipe(
    "object",
    "clatter",
    verbs=[
        "rummage",
        "fiddle",
        "handle",
        "jostle",
        "stack",
        "move",
        "move around",
        "arrange",
    ],
    names=["clatter", "clutter"],
    context=[*SURFACES, "hard surface"],
    rhythm=Spaced(gap_s=(0.0, 0.35)),
    category="OBJMisc",
)
def clatter(
    take: Take,
    *,
    material: Material = vary("wood", "metal", "plastic"),
    shape: Shape = vary("slender", "flat", "hollow"),
    size: Size = vary(0.45, 0.65),
    effort: Effort = vary(0.4, 0.8),
) -> Iterator[Audio]:
    """Several things of a kind tumble against one another in flurries."""
    heap = [make(take, material, shape, size + take.between(-0.14, 0.06), damping=0.68) for _ in range(5)]
    hits = [dsp.hit(take, thing) for thing in heap for _ in range(2)]
    while True:
        flurry_s = take.between(0.25, 0.9)
        rate_hz = blend(effort, 12, 45) * np.array([1, 1.3, 0.7, 0.4])
        times_s = np.append(0, dsp.random_times(take, flurry_s, rate_hz, clumping=0.4))
        yield scattered(take, hits, times_s, dsp.db(take.rng.normal(0, 5, len(times_s)) - 10 * times_s / flurry_s))
