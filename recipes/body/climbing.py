"""Climbing a ladder."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Material, Size, Steady, Take, recipe, source, vary

from ._soft_things import Clothes

_PALM = dsp.Contact(0.0012, chatter_s=0.03, noise_db=0, sharp=True)

source(
    "ladder", is_a="chair", nouns=["stepladder", "step ladder"], usual="climb", places=("workshop", "yard", "studio")
)


@recipe(
    "ladder",
    "climb",
    verbs=["climb up", "climb down", "descend", "ascend", "step", "footstep", "go up", "go down"],
    context=["rung", "hand", "foot", "footstep"],
    rhythm=Steady(rate_hz=(1.2, 1.9), jitter=0.08),
    distance_m=(0.5, 1.5),
    category="FEETMisc",
)
def climb(
    take: Take,
    *,
    material: Material = vary("metal", "wood"),
    size: Size = vary(0.5, 0.8),
    effort: Effort = vary(0.4, 0.8),
) -> Iterator[Audio]:
    """A hand takes one rung, a foot lands on another, and the rails rock against the wall."""
    rung = dsp.body(take, material, "tube", length_m=blend(size, 0.3, 0.55), thickness_m=0.03, damping=0.85, count=24)
    rails = dsp.body(take, material, "box", length_m=blend(size, 0.5, 1.1), damping=0.7, count=48)
    # Sheet metal's loose rivets make even a soft sole's landing a sharp one.
    touch_s = take.between(0.0001, 0.0004) + dsp.MATERIALS[material].contact_s
    sole, clothes = dsp.Contact(touch_s, chatter_s=0.05, noise_db=0, sharp=True), Clothes(take)
    while True:
        ladder, step_s = rung.scaled(pitch=take.around(1, 0.06)) + rails, take.between(0.14, 0.26)
        hand = dsp.peak(dsp.hit(take, ladder.scaled(ring=0.5), by=_PALM), take.between(-18, -9))
        foot = dsp.peak(dsp.hit(take, ladder, blend(effort, 0.5, 2.5), by=sole, at_s=step_s), take.between(-4, 0))
        rocks_s, rocks = dsp.bounce_times(take.between(0.03, 0.07), 0.45)
        rocking = dsp.hit(take, rails, blend(effort, 0.03, 0.25) * rocks, by="catch", at_s=step_s + 0.04 + rocks_s)
        weight = dsp.after(take, step_s, 0.4 * dsp.burst(take, 0.14, (50, 250), attack_s=0.004))
        yield dsp.mix(hand, foot, weight, rocking, clothes.move(0.6, -52))
