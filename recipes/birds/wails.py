"""Peacocks and loons."""

from collections.abc import Iterator

from procsynth.dsp import Call, Throat, glide, regimes, utter
from procsynth.library import Age, Audio, Bouts, Size, Spaced, Take, recipe, source, vary

from ._syrinx import ADULT

source("peacock", nouns=["peafowl", "peahen"], is_a="bird", usual="cry", places=("yard", "forest"))
source("loon", is_a="bird", usual="wail", places=("forest", "field"))


@recipe(
    "peacock",
    "cry",
    verbs=["scream", "squawk", "screech", "honk", "wail"],
    rhythm=Bouts(rate_hz=(1, 1.4), events=(2, 5), rest_s=(0.7, 1.5), jitter=0.05),
    distance_m=(8, 35),
    category="BIRDFowl",
)
def cry(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """A brassy "may-awe": a short step, then a leap to a long note that sinks."""
    bird = Throat.of_animal(take, size, age, pitch_hz=(900, 680), tract_cm=(11, 15))
    while True:
        length_s = take.around(0.6, 0.1)
        leap = glide([0.55, 0.7, 0.72, 1.08, 1, 0.85, 0.6], [0, 0.06, 0.2, 0.27, 0.6, 0.9, 1], ease=0.05)
        call = Call(
            length_s,
            tune=take.around(1, 0.02) * leap,
            loudness=[0, 0.5, 0.4, 1, 1, 0.9, 0.7, 0.5, 0],
            mouth=[0.5, 1, 0.9, 0.5],
            press=0.85,
            roughness=regimes(take, length_s, (0.05, 0.1, 0.3), rate_hz=8),
            band_hz=(800, 3600),
        )
        yield utter(take, bird, call, waver_st=0.2, waver_hz=25)


@recipe(
    "loon",
    "wail",
    verbs=["cry", "howl", "yodel"],
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    distance_m=(40, 150),
    category="BIRDWade",
)
def wail(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """A hollow note that slides up, breaks to a higher one, and often drops back."""
    bird = Throat.of_animal(take, size, age, pitch_hz=(820, 660), tract_cm=(10, 13))
    while True:
        length_s, upper = take.between(1.6, 2.6), take.between(1.35, 1.55)
        last = take.choose(0.97 * upper, 1.02)
        notes = glide(
            [0.75, 0.97, 1.03, upper, 1.02 * upper, last, 0.95 * last], [0, 0.1, 0.3, 0.32, 0.75, 0.78, 1], ease=0.02
        )
        call = Call(
            length_s,
            tune=notes,
            mouth=0.3,
            press=0.15,
            breath=0.15,
            roughness=0.08,
            band_hz=(550, 1900),
            spill_db=-30,
        )
        yield utter(take, bird, call, waver_st=0.2, waver_hz=20)
