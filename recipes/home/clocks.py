"""The ticking of clocks and watches."""

import itertools
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Beat, Choice, SelfTimed, Size, Take, recipe, vary

from ._handling import panels


class _Movement(NamedTuple):
    beat_s: Span  # of the smallest and of the largest
    case_m: Span  # likewise
    materials: tuple[str, ...]  # of the case
    pallet_hz: Span  # where the tick is strongest, likewise
    drop_s: Span  # from unlocking to the drop
    chatter_s: float
    spring_db: Span  # a gong or hairspring that rings on
    boom_hz: Span  # of the air in the case and the wall or shelf behind it, from the smallest to the largest


_MOVEMENTS = {
    "pendulum": _Movement(
        (0.3, 1.0), (0.1, 0.45), ("wood",), (3200, 1400), (0.015, 0.04), 0.06, (-68, -48), (700, 140)
    ),
    "quartz": _Movement(
        (1.0, 1.0), (0.04, 0.14), ("plastic",), (3200, 1100), (0.01, 0.03), 0.06, (-78, -64), (900, 300)
    ),
    "clockwork": _Movement(
        (0.2, 0.33), (0.03, 0.11), ("metal", "plastic"), (5000, 1100), (0.008, 0.016), 0.03, (-66, -46), (1300, 350)
    ),
}
Movement = Annotated[str, Choice(tuple(_MOVEMENTS), "what keeps its time")]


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
    rhythm=SelfTimed(),
    places=("room", "studio", "studio"),
    distance_m=(0.04, 0.16),
    category="CLOCKTick",
)
def tick(
    take: Take,
    *,
    movement: Movement = vary("pendulum", "pendulum", "quartz", "clockwork", "clockwork"),
    size: Size = vary(0.05, 0.9),
) -> Iterator[Beat]:
    """An escapement unlocks, pushes and drops onto each of its two pallets in turn, inside a case."""
    build = _MOVEMENTS[movement]
    beat_s, drop_s = blend(size, *build.beat_s), take.between(*build.drop_s)
    material, length_m = take.choose(*build.materials), blend(size, *build.case_m)
    case = dsp.body(take, material, "box", length_m=length_m, damping=take.between(0.5, 0.9), count=60)
    case = case.scaled(ring=(0.1 if material == "metal" else 0.4))  # the works are bolted to it
    spring = dsp.body(take, "metal", "bar", length_m=0.09, thickness_m=0.0006, damping=0.35, count=8)
    works, dial = case + spring.scaled(gain_db=take.between(*build.spring_db)), panels(take, (550, 8000))
    pallet_hz = take.around(blend(size, *build.pallet_hz), 0.15)
    tooth = dsp.Contact(0.25 / pallet_hz, take.around(build.chatter_s, 0.25), noise_db=take.between(-9, -3), sharp=True)
    # Each pallet has its own note, its own lift and its own depth of lock.
    pallets = [
        (ratio * pallet_hz, take.between(0.3, 0.8), take.between(0.2, 0.5), take.between(0.4, 1))
        for ratio in (1.15, take.between(0.6, 0.95))
    ]
    boom_hz, boom_db = take.around(blend(size, *build.boom_hz), 0.2), blend(size, -34, -16) + take.between(-8, 8)
    hollow = dsp.assembly(take, {0.4 * boom_hz: -12, boom_hz: 0, 2.5 * boom_hz: -12}, t60_s=take.between(0.02, 0.07))
    out_of_beat = 0.0 if movement == "quartz" else take.between(0, 0.07)
    for (hz, unlocking, rebound, weight), side in itertools.cycle(zip(pallets, (1, -1), strict=True)):
        speeds = [take.around(share, 0.12) for share in (unlocking, 1, rebound)]  # no two teeth are cut alike
        sound = dsp.hit(take, works, speeds, by=tooth, at_s=[0, take.around(drop_s), take.around(2.2 * drop_s)])
        sound = dsp.bandpass(take, sound, hz, q=1.8)  # so light a blow hardly moves the case's low modes
        sound = dsp.colour(take, sound, dial, amount=0.75)
        boom = dsp.hit(take, hollow.scaled(pitch=(hz / pallet_hz) ** 0.5), by=tooth, at_s=0.5 * drop_s)
        sound = dsp.mix(dsp.peak(sound), dsp.peak(dsp.lowpass(take, boom, 3 * boom_hz), boom_db))
        # The tooth slides along the pallet before it drops, so the tick swells a little.
        sound = dsp.peak(dsp.fade(take, sound, in_s=0.8 * drop_s)) * take.around(weight, 0.05)
        yield Beat(sound, take.around(beat_s * (1 + side * out_of_beat), 0.004))
