"""Cattle."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.library import Age, Audio, Effort, Size, Spaced, Take, recipe, vary

from ._throat import ADULT, glide, regimes, throat_of, unsteady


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
)
def moo(
    take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT, effort: Effort = vary(0.35, 0.85)
) -> Iterator[Audio]:
    """A hum through the nose that opens into a loud call, in a higher register when forced."""
    cow = throat_of(take, size, age, pitch_hz=(185, 120), tract_cm=(28, 37), newborn=0.65)
    while True:
        length_s = take.between(1.0, 1.8)
        opens = take.between(0.15, 0.35)
        lift = 1 + effort * take.between(0.1, 0.55)
        moments = [0, opens, opens + 0.16, 0.65, 0.88, 1]
        tune = glide([0.62, 0.9, lift, 1.05 * lift, 0.95 * lift, 0.6], moments, ease=0.08)
        opening = glide([0, 0.15, 0.8, 1, 0.8, 0.1], moments)
        call = dsp.voice(
            take,
            length_s,
            pitch_hz=unsteady(take, length_s, take.around(cow.pitch_hz, 0.05) * tune, rate_hz=10, depth_st=0.22),
            tract_cm=cow.tract_cm,
            loudness=dsp.shape(dsp.envelope(take, length_s, attack_s=0.12, release_s=0.2), 0.35 + opening),
            mouth=1.1 * opening,
            tongue=[-0.6, 0.1, 0.2, -0.5],
            press=0.6 + (0.2 + 0.2 * effort) * opening,
            breath=0.05,
            roughness=regimes(take, length_s, (0.02, 0.03, 0.12 * effort), rate_hz=3) + cow.wear,
            jitter_st=0.12,
            shimmer_db=0.5,
        )
        call = dsp.emphasise(take, call, 0.9 * cow.formant_hz, gain_db=7, q=2.5)  # the nose
        yield cow.radiate(take, call, (120, cow.formant_hz * (3 + 9 * opening)), leak_db=-8)
