"""Cattle."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, glide, regimes, utter
from procsynth.library import Age, Audio, Effort, Size, Spaced, Take, recipe, vary

from ._mammal import ADULT


@recipe(
    "cow",
    "moo",
    nouns={
        **{noun: {"size": 0.95} for noun in ("bull", "ox")},
        "calf": {"age": 0.1},
        "cattle": {},
        "heifer": {"size": 0.2},
    },
    verbs={"bellow": {"effort": 0.95}, "lowing": {"effort": 0.3}, "bawl": {"effort": 0.85}},
    names={"moo": {}, "lowing": {"effort": 0.3}},
    rhythm=Spaced(gap_s=(0.4, 1.2)),
    places=["field", "yard", "workshop"],
    distance_m=(3, 15),
    category="ANMLFarm",
)
def moo(
    take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT, effort: Effort = vary(0.35, 0.85)
) -> Iterator[Audio]:
    """A hum through the nose that opens into a loud call, in a higher register when forced."""
    cow = Throat.of_animal(take, size, age, pitch_hz=(185, 120), tract_cm=(28, 37), newborn=0.65)
    cow = cow.with_cavity(0.9 * cow.formant_hz, gain_db=7, q=2.5)  # the nose
    while True:
        length_s = take.between(1.0, 1.8)
        opens = take.between(0.15, 0.35)
        lift = 1 + effort * take.between(0.1, 0.55)
        # The start, the end of the hum, the mouth open, the height of the call, its fall, and the end.
        moments = [0, opens, opens + 0.16, 0.65, 0.88, 1]
        tune = glide([0.62, 0.9, lift, 1.05 * lift, 0.95 * lift, 0.6], moments, ease=0.08)
        opening = glide([0, 0.15, 0.8, 1, 0.8, 0.1], moments)
        call = Call(
            length_s,
            tune=take.around(1, 0.05) * tune,
            loudness=dsp.shape(dsp.envelope(take, length_s, attack_s=0.12, release_s=0.2), 0.35 + opening),
            mouth=1.1 * opening,
            tongue=[-0.6, 0.1, 0.2, -0.5],
            press=0.6 + (0.2 + 0.2 * effort) * opening,
            breath=0.05,
            roughness=regimes(take, length_s, (0.02, 0.03, 0.12 * effort), rate_hz=3),
            jitter_st=0.12,
            shimmer_db=0.5,
            band_hz=(120, cow.formant_hz * (3 + 9 * opening)),
            spill_db=-8,
        )
        yield utter(take, cow, call, waver_st=0.22, waver_hz=10)
