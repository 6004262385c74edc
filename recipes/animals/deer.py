"""Deer and elk."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, glide, regimes, unsteady, utter
from procsynth.library import Age, Audio, Effort, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT

source("deer", nouns={"stag": {"size": 0.8}, "moose": {"size": 1.0}, "reindeer": {}}, usual="roar", places=("forest",))
source("elk", is_a="deer", nouns=["wapiti"], usual="bugle", places=("forest",))


@recipe(
    "deer",
    "roar",
    verbs=["bellow", "grunt", "groan", "bark"],
    rhythm=Spaced(gap_s=(0.25, 0.9)),
    distance_m=(15, 60),
    category="ANMLWild",
)
def roar(
    take: Take, *, size: Size = vary(0.4, 0.8), age: Age = ADULT, effort: Effort = vary(0.5, 0.9)
) -> Iterator[Audio]:
    """A stag draws its larynx down to the breastbone, so the formants sink as the roar swells."""
    stag = Throat.of_animal(take, size, age, pitch_hz=(150, 90), tract_cm=(55, 80))
    while True:
        length_s = take.choose(0.5, 1.2, 1.7) * take.between(0.8, 1.2)
        stretch = glide([1.25, 1.02, 1, 1.1], [0, 0.3, 0.8, 1])
        arch = take.around(1, 0.06) * glide([0.6, 1, 1.1, 1, 0.5], ease=0.25)
        call = Call(
            length_s,
            tune=arch,
            formants_hz=[(2 * number + 1.6) * stag.formant_hz * stretch for number in range(6)],
            press=0.5 + 0.4 * effort,
            breath=0.2,
            roughness=effort * regimes(take, length_s, (0.15, 0.3, 0.9), rate_hz=2.5),
            band_hz=(110, 2200),
        )
        yield utter(take, stag, call, waver_st=0.4, waver_hz=10)


@recipe(
    "elk",
    "bugle",
    verbs=["scream", "whistle", "squeal"],
    rhythm=Spaced(gap_s=(0.8, 1.5)),
    distance_m=(30, 100),
    category="ANMLWild",
)
def bugle(take: Take, *, size: Size = vary(0.4, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """A whistle in the nose climbs in steps and falls away, over a roar that is separate from it."""
    bull = Throat.of_animal(take, size, age, pitch_hz=(180, 130), tract_cm=(50, 70))
    top_hz = take.between(1500, 2300)
    while True:
        length_s = take.between(2, 2.8)
        steps = glide([0.3, 0.5, 0.52, 0.74, 0.76, 1, 1, 0.35], [0, 0.08, 0.17, 0.2, 0.3, 0.34, 0.85, 1], ease=0.03)
        pitch_hz = unsteady(take, length_s, take.around(top_hz, 0.03) * steps, rate_hz=14, depth_st=0.2)
        whistle = dsp.tone(take, length_s, pitch_hz, harmonics_db=[0, -12, -19, -28])
        whistle = (whistle + 0.3 * dsp.band(take, length_s, pitch_hz, q=9)) * dsp.swell(
            take, length_s, rate_hz=20, depth_db=1.5
        )
        low = utter(take, bull, Call(length_s, roughness=0.5, band_hz=(120, 1500)))
        yield dsp.shape(whistle, [0, 0.5, 1, 1, 1, 0.8, 0]) + 0.3 * low
