"""Boats that are rowed or paddled."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Effort, Steady, Take, recipe, vary

Blades = Annotated[str, Choice(("oars", "paddle"), "what drives it")]

_OAR_IN_LOCK = dsp.Contact(0.0015, chatter_s=0.03, noise_db=-6)
_STROKE_S = 2.2
_DRIPS_HZ = (0, 0, 0, 50, 30, 12, 0)  # over a stroke


@recipe(
    "rowboat",
    "row",
    nouns={
        **{noun: {} for noun in ("rowing boat", "row boat", "boat", "oar", "oars", "dinghy")},
        **{noun: {"blades": "paddle"} for noun in ("canoe", "kayak")},
    },
    verbs={"paddle": {"blades": "paddle"}, "scull": {}},
    names=["rowing"],
    rhythm=Steady(rate_hz=(0.45, 0.68), jitter=0.07),
    places=["field"],
    distance_m=(1, 3),
    category="BOATRow",
)
def row(take: Take, *, effort: Effort = vary(0.2, 0.9), blades: Blades = "oars") -> Iterator[Audio]:
    """Blades plunge, swirl and come out dripping, while oars knock and creak in their locks."""
    # From the thwart, the boom of the hull is louder than the water.
    hull_hz = (take.between(80, 130), 2000)
    hull = dsp.dense_modes(take, hull_hz, t60_s=take.between(0.2, 0.35), count=40, slope_db_octave=-6)
    slack, dryness, creak_hz = take.between(12, 30), take.choose(0, 0.4, 1.2), take.between(60, 400)
    while True:
        lift_s = take.between(0.75, 1.1)
        parts = [(0.0, _stirred(take, effort, lift_s)), *_lapping(take, hull)]
        if blades == "oars":
            locks_s = np.array([0.0, 0.03, lift_s, lift_s + 0.05]) + take.rng.uniform(0, 0.08, 4)
            locks = dsp.hit(take, hull, take.rng.uniform(0.4, 1.4, 4), by=_OAR_IN_LOCK, at_s=locks_s)
            parts += [(0.0, slack * locks), (0.2, dryness * _creak(take, hull, 0.6 * lift_s, creak_hz))]
        yield dsp.fade(take, dsp.scatter(take, _STROKE_S, parts), out_s=0.2)


def _stirred(take: Take, effort: float, lift_s: float) -> Audio:
    """The catch splashes, the drive sheds eddies that gulp air, and the lift throws water that then drips."""
    lift = lift_s / _STROKE_S
    strokes = [0, take.between(0.6, 1), 0.2, 0.35, take.between(0.5, 1), 0.12, 0.03]
    pull = dsp.curve(take, _STROKE_S, strokes, at=[0, 0.03, 0.12, lift - 0.08, lift, lift + 0.14, 1])
    swirl = dsp.bubbles(take, _STROKE_S, 900 * pull, radius_mm=(1, 7), skew=1.4, strength=pull, clumping=0.4)
    gulps = dsp.bubbles(take, _STROKE_S, 25 * pull, radius_mm=(6, 20), rise=0.25, strength=pull, clumping=0.6)
    spray = dsp.crackle(take, _STROKE_S, 900 * pull**2, hz=(500, 8000), t60_s=0.012, strength=pull, clumping=0.7)
    drips = dsp.bubbles(take, _STROKE_S, _DRIPS_HZ, radius_mm=(0.7, 3.5), rise=0.7)
    wash = dsp.noise(take, _STROKE_S, {60: 0, 400: -3, 1500: -10, 8000: -26}) * pull**0.7
    return 3 * swirl + 0.15 * gulps + blend(effort, 0.2, 0.9) * spray + 0.5 * drips + 2 * wash


def _lapping(take: Take, hull: dsp.Modes) -> Iterator[tuple[float, Audio]]:
    """Wavelets slap under the bow as it glides."""
    for at_s in dsp.random_times(take, _STROKE_S - 0.3, 2.5):
        slap = dsp.burst(take, take.between(0.1, 0.3), (120, take.between(600, 3000)), attack_s=0.015)
        yield float(at_s), take.between(0.8, 4) * dsp.colour(take, slap, hull, amount=0.4)


def _creak(take: Take, hull: dsp.Modes, length_s: float, slips_hz: float) -> Audio:
    strain = dsp.stroke(take, length_s, unsteadiness_db=2)
    slips = dsp.stick_slip(take, length_s, slips_hz * (0.4 + strain), pressure=strain, irregularity=0.12)
    return dsp.fade(take, dsp.colour(take, dsp.lowpass(take, slips, 3000), hull, amount=0.8))
