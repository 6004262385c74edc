"""Camels."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, flutter, glide, regimes, utter
from procsynth.library import Age, Audio, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT

source("camel", nouns=["dromedary"], usual="groan", places=("field", "yard"))


@recipe(
    "camel",
    "groan",
    verbs=["grunt", "roar", "bellow", "moan", "gurgle", "growl"],
    rhythm=Spaced(gap_s=(0.3, 0.9)),
    distance_m=(2, 8),
    category="ANMLFarm",
)
def groan(take: Take, *, size: Size = vary(0.4, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """A long complaint up a long neck, gargled by the slack soft palate."""
    camel = Throat.of_animal(take, size, age, pitch_hz=(170, 95), tract_cm=(30, 42))
    while True:
        length_s = take.between(0.9, 2.2)
        arch = glide([0.6, 1, take.between(0.9, 1.3), 0.9, 0.55], ease=0.25)
        palate = flutter(take, length_s, take.between(16, 28), depth=[0.6, 0.15, 0.3, 0.7], unevenness=0.5)
        call = Call(
            length_s,
            tune=arch,
            loudness=dsp.shape(palate, [0, 0.9, 1, 0.8, 0]),
            mouth=[0.3, 0.9, 0.8, 0.4],
            press=0.8,
            roughness=regimes(take, length_s, (0.4, 0.7, 1), rate_hz=3),
            breath=0.3,
            subharmonics=0.4,
            band_hz=(120, 2800),
            spill_db=-16,
        )
        yield utter(take, camel, call, waver_st=0.8, waver_hz=7)
