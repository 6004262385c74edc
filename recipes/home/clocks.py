"""The ticking of clocks and watches."""

import itertools
from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Beat, Choice, Size, Steady, Take, recipe, vary

from ._contacts import clack

Movement = Annotated[str, Choice(("pendulum", "quartz", "clockwork"), "what keeps its time")]


@recipe(
    "clock",
    "tick",
    nouns={
        "wall clock": {},
        "grandfather clock": {"movement": "pendulum", "size": 1.0},
        "watch": {"movement": "clockwork", "size": 0.0},
        "pocket watch": {"movement": "clockwork", "size": 0.1},
        "stopwatch": {"movement": "clockwork", "size": 0.1},
        "kitchen timer": {"movement": "clockwork", "size": 0.5},
    },
    verbs=["tick tock", "ticktock", "tock", "click"],
    names=["tick", "tick tock", "ticktock"],
    context={"second hand": {}, "wind up": {"movement": "clockwork"}},
    rhythm=Steady(rate_hz=(1, 2)),
    places=("room", "studio"),
    distance_m=(0.2, 0.7),
)
def tick(
    take: Take,
    *,
    movement: Movement = vary("pendulum", "pendulum", "quartz", "quartz", "clockwork"),
    size: Size = vary(0.2, 0.8),
) -> Iterator[Beat]:
    """An escapement unlocks, pushes and drops onto each of its two pallets in turn, inside a case."""
    beat_s = {"pendulum": blend(size, 0.33, 1.0), "quartz": 1.0, "clockwork": blend(size, 0.2, 0.33)}[movement]
    lowest_hz = {
        "pendulum": blend(size, 800, 250),
        "quartz": blend(size, 900, 350),
        "clockwork": blend(size, 3500, 1200),
    }
    ring_s = take.around(0.03 if movement == "quartz" else take.choose(0.05, 0.13), 0.25)  # plastic, wood or tin
    case = dsp.dense_modes(take, (lowest_hz[movement], 10_000), t60_s=ring_s, count=44, slope_db_octave=0)
    wheels = dsp.dense_modes(take, (1500, 7000), t60_s=0.12, count=8).scaled(gain_db=-24)
    drop_s = take.between(0.012, 0.03)
    pallets = []
    for pallet_hz in (take.between(2000, 3800), take.between(1100, 2400)):
        hits = [(0, take.between(-16, -6)), (take.around(drop_s, 0.2), 0), (2.2 * drop_s, take.between(-20, -10))]
        sound = dsp.emphasise(
            take,
            clack(take, case + wheels, hits, top_hz=9000, chatter_s=0.012),
            pallet_hz * (2 if movement == "clockwork" else 1),
            gain_db=12,
            q=3,
        )
        # The tooth slides along the pallet before it drops, so the tick swells a little.
        pallets.append(dsp.peak(dsp.fade(take, sound, in_s=2.5 * drop_s), take.between(-10, 0)))
    out_of_beat = 0.0 if movement == "quartz" else take.between(0, 0.07)
    for pallet, side in itertools.cycle(zip(pallets, (1, -1), strict=True)):
        tooth = dsp.after(take, drop_s, dsp.peak(clack(take, case), take.between(-26, -20)))  # no two are cut alike
        yield Beat(dsp.mix(pallet, tooth), take.around(beat_s * (1 + side * out_of_beat), 0.004))
