"""The cement mixer."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Size, Take, recipe, vary


@recipe(
    "cement mixer",
    "turn",
    nouns=["concrete mixer"],
    verbs=["mix", "churn", "rumble", "rattle", "tumble"],
    context=["cement", "concrete", "gravel", "mortar"],
    rhythm=Continuous(),
    places=("yard", "street"),
    distance_m=(2, 6),
    category="MACHCnst",
)
def mix(take: Take, *, size: Size = vary(0.3, 0.7)) -> Audio:
    """A pinion rattles round the drum's cast teeth, and each paddle tips its load of wet gravel."""
    length_s, turn_hz = take.duration_s, take.around(blend(size, 0.5, 0.33))
    tipping = 0.5 + 0.5 * dsp.wobble(take, length_s, rate_hz=2 * turn_hz, unevenness=0.04)
    motor = dsp.motor(take, length_s, 1420 * (1 - 0.02 * tipping), whine_db=-8, brushes_db=-30, casing_hz=600)
    drum = dsp.dense_modes(take, (blend(size, 160, 80), 4000), t60_s=0.15, count=40, slope_db_octave=-1)
    teeth = dsp.level(dsp.pulses(take, length_s, 140 * turn_hz * (1 - 0.02 * tipping), jitter=0.03, shimmer_db=3))
    stones = dsp.crackle(take, length_s, 100 + 1500 * tipping**2, hz=(400, 5000), t60_s=0.008, spread_db=6)
    load = dsp.colour(take, 0.6 * teeth + stones * (0.2 + tipping), drum, amount=0.7)
    return dsp.level(load) + 0.5 * motor
