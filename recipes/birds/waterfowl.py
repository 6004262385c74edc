"""Ducks, geese and gulls."""

from collections.abc import Iterator

from procsynth.dsp import Call, Throat, blend, glide, unsteady, utter
from procsynth.library import Age, Audio, Beat, Bouts, Effort, Size, Spaced, Take, recipe, source, vary

from ._syrinx import ADULT

source("duck", nouns=["mallard", "drake", "waterfowl"], is_a="bird", usual="quack", places=("yard", "field"))
source("swan", is_a="goose", settings={"size": 1.0})
source("goose", nouns={"gander": {"size": 0.85}}, is_a="bird", usual="honk", places=("yard", "field"))
source("seagull", nouns=["gull", "sea gull", "seabird"], is_a="bird", usual="cry", places=("field", "street"))


@recipe(
    "duck",
    "quack",
    verbs=["squawk", "honk"],
    names=["quack"],
    rhythm=Bouts(rate_hz=(3, 5)),
    distance_m=(1.5, 8),
    category="BIRDFowl",
)
def quack(
    take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Beat]:
    """Buzzy, nasal calls through a flat bill, each shorter and softer than the last."""
    duck = Throat.of_animal(take, size, age, pitch_hz=(295, 205), tract_cm=(13, 17))
    bill_hz, first_s = take.around(1.9 * duck.formant_hz), take.between(0.17, 0.25)
    while True:
        count = take.integer(2, 6)
        for index in range(count):
            length_s = take.around(first_s * 0.93**index, 0.06)
            gape = glide([0.7, 1, 1.03, 0.97, 0.8], ease=0.3)
            call = Call(
                length_s,
                tune=take.around(1, 0.03) * 0.98**index * glide([0.8, 1.03, 1.02, 0.95, 0.75]),
                loudness=[0, 0.9, 1, 0.9, 0.6, 0],
                formants_hz=[bill_hz * gape, 1.6 * bill_hz * gape, 2.3 * bill_hz],
                press=0.7 + 0.3 * effort,
                breath=0.2,
                roughness=[0.4, 0.12, 0.15, 0.4],
                band_hz=(500, 4000),
                spill_db=-14,
            )
            rest_s = take.between(0.4, 0.9) if index == count - 1 else take.between(0.07, 0.12)
            yield Beat(
                utter(take, duck, call, softness=1.4) * 0.87**index,
                length_s + rest_s,
            )


@recipe(
    "goose",
    "honk",
    verbs=["cackle", "squawk"],
    rhythm=Bouts(rate_hz=(2, 3.5), events=(2, 5), rest_s=(0.25, 0.7), jitter=0.2),
    distance_m=(6, 25),
    category="BIRDFowl",
)
def honk(take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """A low grunt that breaks upwards into a reedy blare, down a long windpipe."""
    goose = Throat.of_animal(take, size, age, pitch_hz=(700, 520), tract_cm=(10, 13))
    while True:
        length_s, breaks_at = take.between(0.13, 0.23), take.between(0.15, 0.3)
        tune = glide([0.55, 0.65, 1, 1.04, 0.97, 0.75], [0, breaks_at, breaks_at + 0.05, 0.6, 0.88, 1], ease=0.06)
        call = Call(
            length_s,
            tune=take.around(1, 0.08) * tune,
            loudness=glide([0, 0.4, 1, 0.8, 0], [0, 0.6 * breaks_at, breaks_at + 0.1, 0.8, 1]),
            mouth=[0.5, 1, 1, 0.7],
            press=0.8,
            breath=0.12,
            roughness=[0.4, 0.1, 0.1, 0.2],
            subharmonics=take.between(0.5, 0.9),
            band_hz=(1000, 3800),
            spill_db=-16,
            level_db=take.between(-5, 0),
        )
        yield utter(take, goose, call, softness=0.8)


@recipe(
    "seagull",
    "cry",
    verbs=["squawk", "screech", "scream", "caw", "mew", "laugh"],
    rhythm=Bouts(rate_hz=(2, 4)),
    distance_m=(8, 30),
    category="BIRDSea",
)
def gull_cry(take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT) -> Iterator[Beat]:
    """A drawn-out wail or two, then a run of short yelps with the head thrown back."""
    gull = Throat.of_animal(take, size, age, pitch_hz=(1250, 850), tract_cm=(8, 11))
    hook_and_fall = glide([0.6, 1.15, 1.05, 0.95, 0.7], [0, 0.15, 0.4, 0.8, 1])
    while True:
        lengths_s = [take.between(0.35, 0.6) for _ in range(take.integer(1, 2))] + [0.2] * take.integer(2, 6)
        for index, usual_s in enumerate(lengths_s):
            length_s = take.around(usual_s, 0.08)
            tune = 0.98**index * hook_and_fall
            call = Call(
                length_s,
                tune=tune,
                loudness=[0, 1, 1, 0.8, 0.6, 0],
                mouth=[0.6, 1, 0.9, 0.6],
                press=0.6,
                roughness=[0.25, 0.04, 0.04, 0.12],
                subharmonics=[0.25, 0, 0],
                breath=0.04,
                jitter_st=0.1,
                band_hz=(1100, 4200),
                level_db=take.between(-3, 0),
            )
            rest_s = take.between(0.5, 1.1) if index == len(lengths_s) - 1 else blend(usual_s, 0.06, 0.3)
            yield Beat(utter(take, gull, call, waver_st=0.2, waver_hz=35), length_s + rest_s)


@recipe(
    "goose",
    "hiss",
    rhythm=Spaced(gap_s=(0.3, 0.8)),
    distance_m=(0.7, 2),
    category="BIRDFowl",
)
def hiss(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A warning breath forced through the glottis and a gaping bill."""
    goose = Throat(600, blend(size, 8, 18))
    while True:
        length_s, flow = take.between(0.7, 1.6), [0, 0.8, 1, take.between(0.6, 1), 0.5, 0]
        gusts = unsteady(take, length_s, flow, rate_hz=70, depth_st=4)
        yield utter(take, goose, Call(length_s, loudness=gusts, mouth=0.9, breath=1), softness=1.6)
