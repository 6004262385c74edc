"""Knockers, cat flaps and turnstiles."""

from collections.abc import Iterator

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
)
def knock(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A brass ring falls on its plate and bounces once, and the whole door sounds."""
    door = Leaf(take, "room door", "wood", take.between(0.6, 1))
    brass = dsp.dense_modes(take, (blend(size, 1800, 800), 9000), t60_s=0.09, count=14, slope_db_octave=-1)

    def blow(level_db: float) -> Audio:
        ring = dsp.peak(dsp.strike(take, brass, contact_s=0.00015), -11)
        return dsp.peak(dsp.mix(door.hit(blend(effort, 0.0013, 0.0007)), ring), level_db)

    while True:
        yield dsp.mix(blow(take.between(-3, 0)), dsp.after(take, take.between(0.02, 0.04), blow(-17)))


@recipe(
    "cat flap",
    "swing",
    nouns={"pet door": {}, "dog door": {"size": 0.9}, "cat door": {}, "mail slot": {"size": 0.0}},
    verbs=["flap", "open", "close", "clatter", "rattle", "bang"],
    rhythm=Spaced(gap_s=(0.8, 1.6)),
    places=("kitchen", "corridor"),
    distance_m=NEAR_M,
)
def swing(take: Take, *, size: Size = vary(0.2, 0.6)) -> Iterator[Audio]:
    """It is pushed off its magnet, and swings through the frame, ticking ever more lightly, until it is caught."""
    flap = dsp.dense_modes(take, (blend(size, 420, 200), 6000), t60_s=0.03, count=60, slope_db_octave=0)
    half_swing_s = blend(size, 0.22, 0.4)
    while True:
        let_go_s, swings = take.between(0.3, 0.7), take.integer(2, 4)
        passes = [(let_go_s + half_swing_s * number, 0.6**number) for number in range(swings)]
        caught_s = let_go_s + half_swing_s * swings
        knocks = [(0.0, 0.6), *passes, (caught_s, 0.8), (caught_s + 0.04, 0.3), (caught_s + 0.065, 0.12)]
        yield dsp.mix(*(dsp.after(take, at_s, gain * dsp.strike(take, flap, click_db=-3)) for at_s, gain in knocks))


@recipe(
    "turnstile",
    "click",
    verbs=["turn", "clank", "rotate", "spin", "open", "rattle"],
    rhythm=Spaced(gap_s=(0.5, 1.3)),
    places=("workshop", "corridor", "street"),
    distance_m=(1.5, 5),
)
def turn(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A bolt lets go, a pawl runs over its ratchet, and the steel arms clank into the next stop."""
    pawl = dsp.dense_modes(take, (1200, 8000), t60_s=0.04, count=16, slope_db_octave=0)
    cabinet = dsp.dense_modes(take, (blend(size, 220, 110), 5000), t60_s=0.09, count=70, slope_db_octave=1)
    while True:
        turn_s = take.around(blend(effort, 1.0, 0.55))
        teeth = dsp.pulses(take, turn_s, [5, 16, 18, 9], jitter=0.04, shimmer_db=2)
        ratchet = dsp.peak(dsp.resonate(take, teeth, pawl), -9)
        bolt, stop = (
            dsp.strike(take, pawl + cabinet, contact_s=contact_s, click_db=-4) for contact_s in (0.0002, 0.0007)
        )
        yield dsp.mix(0.5 * bolt, dsp.after(take, 0.15, ratchet), dsp.after(take, 0.15 + turn_s, stop))
