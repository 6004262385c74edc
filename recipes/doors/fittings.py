"""Knockers, cat flaps and turnstiles."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Effort, Size, Spaced, Take, recipe, vary

from ._leaf import NEAR_M, Leaf


@recipe(
    "door knocker",
    "knock",
    nouns=["knocker"],
    verbs=["rap", "bang", "tap", "hit", "strike", "clank"],
    rhythm=Bouts(rate_hz=(2.4, 4), events=(2, 4), rest_s=(0.8, 1.5), jitter=0.06),
    places=("corridor", "room", "yard"),
    distance_m=NEAR_M,
    category="DOORKnck",
)
def knock(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A brass ring falls on its plate and bounces once, and the whole door sounds."""
    door = Leaf(take, "room door", "wood", take.between(0.6, 1))
    brass = dsp.body(take, "metal", "shell", length_m=blend(size, 0.07, 0.14), thickness_m=0.005, damping=0.8, count=7)
    while True:
        speeds = blend(effort, 0.4, 2.5) * take.between(0.7, 1) * np.array([1, 0.2])
        at_s = [0, take.between(0.02, 0.04)]
        yield dsp.mix(door.hit(0.00095, speeds, at_s=at_s), 0.28 * dsp.hit(take, brass, speeds, by="rod", at_s=at_s))


@recipe(
    "cat flap",
    "swing",
    nouns={"pet door": {}, "dog door": {"size": 0.9}, "cat door": {}, "mail slot": {"size": 0.0}},
    verbs=["flap", "open", "close", "clatter", "rattle", "bang"],
    rhythm=Spaced(gap_s=(0.8, 1.6)),
    places=("kitchen", "corridor"),
    distance_m=NEAR_M,
    category="DOORSwng",
)
def swing(take: Take, *, size: Size = vary(0.2, 0.6)) -> Iterator[Audio]:
    """It is pushed off its magnet, and swings through the frame, ticking ever more lightly, until it is caught."""
    flap = dsp.body(take, "plastic", "plate", length_m=blend(size, 0.14, 0.3), damping=1)
    frame = dsp.Contact(0.0004, chatter_s=0.02, noise_db=-3, sharp=True)
    half_swing_s = blend(size, 0.22, 0.4)
    while True:
        let_go_s, swings = take.between(0.3, 0.7), take.integer(2, 4)
        passes = [(let_go_s + half_swing_s * number, 0.6**number) for number in range(swings)]
        caught_s = let_go_s + half_swing_s * swings
        knocks = [(0.0, 0.6), *passes, (caught_s, 0.8), (caught_s + 0.04, 0.3), (caught_s + 0.065, 0.12)]
        times_s, speeds = np.transpose(knocks)
        yield dsp.hit(take, flap, speeds, by=frame, at_s=times_s)


@recipe(
    "turnstile",
    "click",
    verbs=["turn", "clank", "rotate", "spin", "open", "rattle"],
    rhythm=Spaced(gap_s=(0.5, 1.3)),
    places=("workshop", "corridor", "street"),
    distance_m=(1.5, 5),
    category="DOORRevl",
)
def turn(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A bolt lets go, a pawl runs over its ratchet, and the steel arms clank into the next stop."""
    pawl = dsp.body(take, "metal", "bar", length_m=0.07, thickness_m=0.0012, damping=1, count=8)
    cabinet = dsp.body(take, "metal", "box", length_m=blend(size, 0.47, 0.94), damping=1, count=70)
    while True:
        turn_s = take.around(blend(effort, 1.0, 0.55))
        teeth_s = 0.15 + dsp.cycle_times(take, turn_s, [5, 16, 18, 9], jitter=0.04)
        ratchet = dsp.hit(take, pawl, take.rng.uniform(0.2, 0.35, len(teeth_s)), by="catch", at_s=teeth_s)
        bolt = dsp.hit(take, cabinet + pawl, 0.5, by="rod")
        yield dsp.mix(bolt, ratchet, dsp.hit(take, cabinet + pawl, by="mallet", at_s=0.15 + turn_s))
