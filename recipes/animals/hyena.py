"""Hyenas."""

from collections.abc import Iterator

from procsynth.dsp import Call, Throat, glide, utter
from procsynth.library import Age, Audio, Bouts, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT

source("hyena", usual="laugh", places=("field",))


@recipe(
    "hyena",
    "laugh",
    verbs=["giggle", "cackle", "chatter", "yip"],
    rhythm=Bouts(rate_hz=(6, 9), events=(4, 10), rest_s=(0.3, 0.9), jitter=0.1),
    distance_m=(5, 20),
    category="ANMLWild",
)
def giggle(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """Runs of short, nasal notes that leap about in pitch."""
    hyena = Throat.of_animal(take, size, age, pitch_hz=(700, 480), tract_cm=(17, 23))
    while True:
        note = Call(
            take.around(0.075, 0.2),
            tune=take.around(1, 0.15) * glide([0.8, 1.08, 1, 0.75], ease=0.3),
            mouth=0.6,
            tongue=0.5,
            breath=0.2,
            roughness=0.15,
            nasal=0.4,
            band_hz=(400, 3500),
            level_db=take.between(-6, 0),
        )
        yield utter(take, hyena, note)


@recipe("hyena", "whoop", verbs=["howl"], rhythm=Spaced(gap_s=(0.5, 1.2)), distance_m=(20, 80), category="ANMLWild")
def whoop(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """A low moan with the muzzle to the ground, which sweeps up by two octaves at its end."""
    hyena = Throat.of_animal(take, size, age, pitch_hz=(300, 210), tract_cm=(17, 23))
    while True:
        length_s = take.between(0.9, 1.5)
        sweep = glide([0.9, 1, 1.2, take.between(3, 4), 2.6], [0, 0.2, 0.6, 0.92, 1])
        call = Call(
            length_s,
            tune=sweep,
            loudness=[0, 0.3, 0.4, 0.6, 1, 0],
            mouth=[0.1, 0.15, 0.4],
            press=0.25,
            breath=0.25,
            roughness=0.2,
            band_hz=(180, 1800),
        )
        yield utter(take, hyena, call, waver_st=0.4, waver_hz=14)
