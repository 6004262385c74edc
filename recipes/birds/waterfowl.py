"""Ducks, geese, herons and gulls."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, flutter, glide, regimes, unsteady, utter
from procsynth.library import Age, Audio, Beat, Bouts, Choice, Effort, Size, Spaced, Take, recipe, source, vary

from ._syrinx import ADULT

source(
    "duck",
    nouns={"mallard": {}, "drake": {"manner": "rasp"}, "waterfowl": {}},
    is_a="bird",
    usual="quack",
    places=("yard", "field"),
)
source("swan", is_a="goose", settings={"size": 1.0})
source("goose", nouns={"gander": {"size": 0.85}}, is_a="bird", usual="honk", places=("yard", "field"))
source(
    "heron",
    nouns={"egret": {"size": 0.2}, "cormorant": {"size": 0.9}},
    is_a="bird",
    usual="croak",
    places=("field", "forest"),
    category="BIRDWade",
)
source("seagull", nouns=["gull", "sea gull", "seabird"], is_a="bird", usual="cry", places=("field", "street"))

# How many wails, and then how many yelps, make up each call.
_GULL_CALLS = {"long call": ((1, 2), (3, 8)), "mewing": ((1, 2), (0, 0)), "yelping": ((0, 0), (1, 4))}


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
    take: Take,
    *,
    size: Size = vary(0.3, 0.8),
    age: Age = ADULT,
    effort: Effort = vary(0.4, 0.9),
    manner: Annotated[str, Choice(("descending", "insistent", "chuckle", "rasp"), "how it quacks")] = vary(
        "descending", "descending", "insistent", "insistent", "chuckle"
    ),
) -> Iterator[Beat]:
    """Buzzy, nasal calls through a flat bill: a run that dies away, a steady nagging, or a drake's quiet rasp."""
    duck = Throat.of_animal(take, size, age, pitch_hz=(280, 200), tract_cm=(13, 17))
    bill_hz = take.around(2.25 * duck.formant_hz)
    first_s, gap_s = {"chuckle": (0.11, 0.07), "insistent": (0.16, 0.22), "rasp": (0.33, 0.35)}.get(manner, (0.19, 0.1))
    tiring, rasp = 0.93 if manner == "descending" else 0.99, 0.5 if manner == "rasp" else 0.0
    while True:
        count = take.integer(3, 7)
        for index in range(count):
            length_s = take.around(first_s * tiring**index, 0.13)
            gape = take.around(1, 0.04) * glide([0.7, 1, 1.03, 0.97, 0.8], ease=0.3)
            arch = glide([take.between(0.7, 0.9), 1.03, 1.02, take.around(0.95, 0.03), take.between(0.65, 0.85)])
            one = Call(
                length_s,
                tune=take.around(tiring ** (0.3 * index), 0.05) * arch,
                loudness=[0, 0.9, 1, 0.9, 0.6, 0],
                formants_hz=[bill_hz * gape, 1.6 * bill_hz * gape, 2.3 * bill_hz],
                press=0.7 + 0.3 * effort,
                breath=0.12 + rasp,
                roughness=[share + rasp for share in (0.4, 0.12, 0.15, 0.4)],
                band_hz=(200, 6000),
                spill_db=-8,
                level_db=take.between(-4, 0),
            )
            rest_s = take.between(0.4, 0.9) if index == count - 1 else take.around(gap_s, 0.2)
            yield Beat(utter(take, duck, one, softness=1.2) * tiring ** (2 * index), length_s + rest_s)


@recipe(
    "goose",
    "honk",
    verbs=["cackle", "squawk"],
    rhythm=Bouts(rate_hz=(2, 3.5), events=(2, 5), rest_s=(0.25, 0.7), jitter=0.2),
    distance_m=(2, 9),
    category="BIRDFowl",
)
def honk(
    take: Take,
    *,
    size: Size = vary(0.3, 0.8),
    age: Age = ADULT,
    breed: Annotated[str, Choice(("wild", "farmyard"), "a two-note bugle, or a harsh blare")] = vary(
        "wild", "farmyard"
    ),
) -> Iterator[Audio]:
    """A low grunt that snaps upwards into a reedy blare, down a long windpipe."""
    goose = Throat.of_animal(take, size, age, pitch_hz=(540, 390), tract_cm=(11, 14))
    harshness = take.between(0.02, 0.08) if breed == "wild" else take.between(0.08, 0.2)
    while True:
        length_s = take.between(0.1, 0.23)
        breaks_at = take.between(0.2, 0.4) if breed == "wild" else take.between(0.05, 0.15)
        grunt, drop = take.between(0.5, 0.7), take.choose(0.9, 0.9, 0.6)
        tune = glide(
            [0.9 * grunt, grunt, 1, 1.03, 0.98, drop], [0, breaks_at, breaks_at + 0.02, 0.6, 0.9, 1], ease=0.02
        )
        call = Call(
            length_s,
            tune=take.around(1, 0.07) * tune,
            loudness=glide([0, 0.35, 0.35, 1, 0.8, 0], [0, 0.04, breaks_at, breaks_at + 0.05, 0.85, 1], ease=0.04),
            mouth=[0.7, 1, 1, 0.8],
            press=0.65,
            breath=0.06,
            roughness=harshness * regimes(take, length_s, (0.3, 0.5, 1.5), rate_hz=18),
            subharmonics=take.choose(0.05, 0.1, 0.3),
            jitter_st=0.08,
            band_hz=(700, 3800),
            spill_db=-16,
            level_db=take.between(-6, 0),
        )
        yield utter(take, goose, call, softness=0.7)


@recipe(
    "heron",
    "croak",
    verbs=["squawk", "cry", "screech", "grunt"],
    rhythm=Spaced(gap_s=(0.5, 1.8)),
    distance_m=(8, 35),
    category="BIRDWade",
)
def croak(take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """An abrupt, grating "fraank" from the bottom of a very long neck."""
    heron = Throat.of_animal(take, size, age, pitch_hz=(520, 300), tract_cm=(11, 17))
    while True:
        length_s = take.between(0.22, 0.5)
        grating = flutter(take, length_s, take.between(45, 75), depth=0.8, unevenness=0.25)
        call = Call(
            length_s,
            tune=take.around(1, 0.05) * glide([0.85, 1.05, 1, 0.95, 0.75]),
            loudness=dsp.shape(grating, glide([0, 1, 0.8, 0], [0, 0.06, 0.7, 1], ease=0.05)),
            mouth=[0.7, 1, 0.9, 0.6],
            press=0.85,
            breath=0.3,
            roughness=regimes(take, length_s, (0.5, 0.8, 1), rate_hz=12),
            subharmonics=0.6,
            band_hz=(500, 3800),
            spill_db=-10,
            level_db=take.between(-4, 0),
        )
        yield utter(take, heron, call, softness=1.3)


@recipe(
    "seagull",
    "cry",
    verbs=["squawk", "screech", "scream", "caw", "mew", "laugh"],
    rhythm=Bouts(rate_hz=(2, 4)),
    distance_m=(8, 30),
    category="BIRDSea",
)
def gull_cry(
    take: Take,
    *,
    size: Size = vary(0.3, 0.8),
    age: Age = ADULT,
    call: Annotated[str, Choice(tuple(_GULL_CALLS), "wails, yelps, or both")] = vary("long call", *_GULL_CALLS),
) -> Iterator[Beat]:
    """A drawn-out wail or two, then a run of short yelps with the head thrown back."""
    gull = Throat.of_animal(take, size, age, pitch_hz=(1300, 780), tract_cm=(8, 11))
    wails, yelps = _GULL_CALLS[call]
    yelp_s, hoarseness = take.between(0.13, 0.24), take.between(0.02, 0.25)
    while True:
        lengths_s = [take.between(0.3, 0.8) for _ in range(take.integer(*wails))] + [yelp_s] * take.integer(*yelps)
        for index, usual_s in enumerate(lengths_s):
            length_s = take.around(usual_s, 0.14)
            steps = [
                take.between(0.55, 0.75),
                take.between(1.08, 1.2),
                1.05,
                take.around(0.95, 0.03),
                take.between(0.6, 0.8),
            ]
            tune = take.around(0.98**index, 0.03) * glide(steps, [0, take.between(0.1, 0.22), 0.4, 0.8, 1])
            cry = Call(
                length_s,
                tune=tune,
                loudness=[0, 1, 1, 0.8, 0.6, 0],
                mouth=[0.6, 1, 0.9, 0.6],
                press=0.6,
                roughness=[0.2 + hoarseness, hoarseness, 0.5 * hoarseness, 0.15],
                subharmonics=[0.25, 0, 0],
                breath=0.04,
                jitter_st=0.1,
                band_hz=(1100, 4200),
                level_db=take.between(-3, 0),
            )
            rest_s = take.between(0.5, 1.1) if index == len(lengths_s) - 1 else blend(usual_s, 0.06, 0.3)
            yield Beat(utter(take, gull, cry, waver_st=0.2, waver_hz=35), length_s + rest_s)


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
