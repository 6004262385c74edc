"""Monkeys and apes."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, glide, regimes, utter
from procsynth.library import Age, Audio, Beat, Bouts, Size, Take, recipe, source, vary

from ._mammal import ADULT, airflow

source(
    "monkey",
    nouns={"ape": {"size": 0.8}, "chimp": {"size": 0.7}, "chimpanzee": {"size": 0.7}, "baboon": {}, "primate": {}},
    usual="hoot",
    places=("forest",),
)


@recipe(
    "monkey",
    "hoot",
    verbs=["whoop", "howl", "pant"],
    rhythm=Bouts(rate_hz=(2, 4)),
    distance_m=(4, 15),
    category="ANMLPrim",
)
def pant_hoot(take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT) -> Iterator[Beat]:
    """Hoots with a gasp after each, which quicken and climb until they are screams."""
    ape = Throat.of_animal(take, size, age, pitch_hz=(520, 270), tract_cm=(9, 18))
    while True:
        count = take.integer(7, 11)
        for index in range(count):
            frenzy = (index / (count - 1)) ** 1.6
            length_s = take.around(blend(frenzy, 0.15, 0.24))
            hoot = Call(
                length_s,
                tune=take.around(1, 0.06) * blend(frenzy, 1, 3) * glide([0.7, 1, 1.05, 0.8], ease=0.3),
                mouth=0.2 + 0.8 * frenzy,
                tongue=frenzy - 0.9,
                press=0.15 + 0.5 * frenzy,
                breath=0.2,
                roughness=0.15 + 0.35 * frenzy,
                band_hz=(200, 4000),
            )
            gasp = airflow(take, 0.1, [0, 1, 0.7, 0], tract_cm=ape.tract_cm, mouth=0.6, level_db=-15)
            call = dsp.join(utter(take, ape, hoot), gasp) * blend(frenzy, 0.4, 1)
            yield Beat(call, take.seconds(call) + (take.between(0.5, 1) if index == count - 1 else 0.1 * (1 - frenzy)))


@recipe(
    "monkey",
    "screech",
    verbs=["scream", "shriek", "chatter", "squeal"],
    rhythm=Bouts(rate_hz=(3, 5.5), events=(3, 7), rest_s=(0.2, 0.6)),
    distance_m=(4, 15),
    category="ANMLPrim",
)
def screech(take: Take, *, size: Size = vary(0.2, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """Quick, arching shrieks through a wide grin."""
    monkey = Throat.of_animal(take, size, age, pitch_hz=(2200, 950), tract_cm=(7, 15))
    while True:
        length_s = take.around(0.17, 0.35)
        arch = take.around(1, 0.1) * glide([0.55, 1, 1.1, 0.95, 0.6], ease=0.25)
        call = Call(
            length_s,
            tune=arch,
            mouth=0.9,
            tongue=0.5,
            breath=0.25,
            roughness=regimes(take, length_s, (0.15, 0.5, 1), rate_hz=12),
            subharmonics=0.4,
            band_hz=(900, 5500),
            level_db=take.between(-5, 0),
        )
        yield utter(take, monkey, call, waver_st=0.7, waver_hz=40)
