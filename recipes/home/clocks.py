"""The ticking of clocks and watches."""

import itertools
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Audio, Beat, Choice, SelfTimed, Size, Take, recipe, vary


class _Movement(NamedTuple):
    beat_s: Span  # of the smallest and of the largest
    case_m: Span  # likewise
    materials: tuple[str, ...]  # of the case
    pallet_pitch: float = 1.0


_MOVEMENTS = {
    "pendulum": _Movement((0.33, 1.0), (0.1, 0.35), ("wood", "metal")),
    "quartz": _Movement((1.0, 1.0), (0.04, 0.1), ("plastic",)),
    "clockwork": _Movement((0.2, 0.33), (0.03, 0.085), ("metal",), pallet_pitch=2),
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
    places=("room", "studio"),
    distance_m=(0.2, 0.7),
    category="CLOCKTick",
)
def tick(
    take: Take,
    *,
    movement: Movement = vary("pendulum", "pendulum", "quartz", "quartz", "clockwork"),
    size: Size = vary(0.2, 0.8),
) -> Iterator[Beat]:
    """An escapement unlocks, pushes and drops onto each of its two pallets in turn, inside a case."""
    build = _MOVEMENTS[movement]
    beat_s, drop_s = blend(size, *build.beat_s), take.between(0.012, 0.03)
    material, length_m = take.choose(*build.materials), blend(size, *build.case_m)
    case = dsp.body(take, material, "box", length_m=length_m, damping=take.between(0.5, 0.9), count=44)
    wheels = dsp.body(take, "metal", "plate", length_m=0.03, thickness_m=0.0003, damping=0.7, count=8)
    tooth = dsp.Contact(0.00007, chatter_s=0.028, noise_db=2, sharp=True)

    def escapement(pallet_hz: float) -> Audio:
        unlock_push_drop_s = [0, take.around(drop_s, 0.2), 2.2 * drop_s]
        speeds = [take.between(0.16, 0.5), 1, take.between(0.1, 0.32)]
        sound = dsp.hit(take, case + wheels.scaled(gain_db=-24), speeds, by=tooth, at_s=unlock_push_drop_s)
        sound = dsp.emphasise(take, sound, build.pallet_pitch * pallet_hz, gain_db=12, q=3)
        # The tooth slides along the pallet before it drops, so the tick swells a little.
        return dsp.peak(dsp.fade(take, sound, in_s=2.5 * drop_s), take.between(-10, 0))

    pallets = [escapement(take.between(2000, 3800)), escapement(take.between(1100, 2400))]
    out_of_beat = 0.0 if movement == "quartz" else take.between(0, 0.07)
    for pallet, side in itertools.cycle(zip(pallets, (1, -1), strict=True)):
        flaw = dsp.hit(take, case, take.between(0.05, 0.1), by="catch", at_s=drop_s)  # no two teeth are cut alike
        yield Beat(dsp.mix(pallet, flaw), take.around(beat_s * (1 + side * out_of_beat), 0.004))
