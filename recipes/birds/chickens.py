"""Hens, roosters, chicks and turkeys."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, flutter, glide, regimes, utter
from procsynth.library import Age, Audio, Beat, Bouts, Effort, Size, Spaced, Take, recipe, source, vary

from ._syrinx import ADULT, Note

_FARMYARD = ("yard", "yard", "field", "workshop")

source("hen", nouns=["chicken", "fowl", "poultry"], is_a="bird", usual="cluck", places=_FARMYARD)
source("rooster", nouns=["cock", "cockerel"], is_a="hen", usual="crow", places=("yard", "field"))
source(
    "chick", nouns=["baby chick", "baby chicken", "duckling", "hatchling"], is_a="bird", usual="chirp", places=_FARMYARD
)
source("turkey", is_a="bird", usual="gobble", places=("yard", "field", "forest"))


@recipe(
    "hen",
    "cluck",
    verbs={"cackle": {"effort": 0.9}, "squawk": {"effort": 1.0}, "bawk": {}, "chatter": {}},
    names=["cluck"],
    rhythm=Bouts(rate_hz=(3, 5)),
    places=("yard", "field"),
    distance_m=(0.7, 4),
    category="BIRDFowl",
)
def cluck(
    take: Take, *, size: Size = vary(0.45, 0.9), age: Age = ADULT, effort: Effort = vary(0.3, 0.85)
) -> Iterator[Beat]:
    """Runs of short, hollow clucks, which a roused hen ends with a long, high cackle."""
    hen = Throat.of_animal(take, size, age, pitch_hz=(500, 310), tract_cm=(13, 17))
    gap_s = take.between(0.16, 0.26)
    while True:
        for _ in range(take.integer(3, 6)):
            yield Beat(_cluck(take, hen, effort) * dsp.db(take.between(-14, -2)), take.around(gap_s, 0.3))
        last = _cackle(take, hen) if take.chance(effort) else 0.5 * _drawl(take, hen)
        yield Beat(last, take.seconds(last) + take.between(0.15, 0.55))


def _cluck(take: Take, hen: Throat, effort: float) -> Audio:
    call = Call(
        take.between(0.055, 0.1),
        tune=take.around(1, 0.11) * glide([0.88, 1.02, 1.03, 0.9], ease=0.3),
        loudness=[0.2, 1, 0.8, 0.35, 0],
        mouth=[0.3, 0.4 + 0.4 * effort, 0.3],
        tongue=-0.85,
        press=[0.4 + 0.3 * effort, 0.5, 0.3],
        breath=0.1,
        roughness=[0.7, 0.15, 0.3],
        band_hz=(250, blend(effort, 1400, 3000)),
        spill_db=-4,
    )
    return utter(take, hen, call, softness=0.8)


def _cackle(take: Take, hen: Throat) -> Audio:
    length_s = take.between(0.2, 0.38)
    tune = glide([1, 1.15, 1.9, 2, 1.9, 1.5], [0, 0.1, 0.16, 0.5, 0.9, 1], ease=0.06)
    call = Call(
        length_s,
        tune=take.around(1, 0.05) * tune,
        loudness=[0.1, 0.9, 1, 1, 0.9, 0.7, 0.5, 0],
        mouth=[0.5, 1, 0.9, 0.6],
        tongue=-0.4,
        press=0.6,
        roughness=[0.8, 0.2, 0.1, 0.15, 0.4],
        subharmonics=regimes(take, length_s, (0, 0, 0.5), rate_hz=8),
        band_hz=(400, 2400),
        spill_db=-8,
    )
    return dsp.join(
        _cluck(take, hen, 1.0),
        dsp.silence(take, 0.04),
        utter(take, hen, call, waver_hz=30),
    )


def _drawl(take: Take, hen: Throat) -> Audio:
    """The creaky, rising complaint of a hen at ease."""
    length_s = take.between(0.3, 0.6)
    call = Call(
        length_s,
        tune=glide([0.95, 1.1, 1.15, 1.25]),
        loudness=dsp.shape(flutter(take, length_s, 24, depth=0.5, unevenness=0.2), [0, 0.7, 0.8, 1, 1, 0]),
        tongue=-0.6,
        roughness=0.2,
        band_hz=(400, 2000),
    )
    return utter(take, hen, call, waver_st=0.35, waver_hz=30)


@recipe(
    "rooster",
    "crow",
    verbs=["cock a doodle doo"],
    names=["cock a doodle doo", "cockcrow", "crowing"],
    rhythm=Spaced(gap_s=(2.2, 4.5)),
    places=("yard", "yard", "field"),
    distance_m=(2, 12),
    category="BIRDFowl",
)
def crow(take: Take, *, size: Size = vary(0.2, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """Three short, hoarse notes that step up to a long, clear one, which sags as the breath runs out."""
    bird = Throat.of_animal(take, size, age, pitch_hz=(840, 600), tract_cm=(10, 14), newborn=0.7)
    hoarseness = take.between(0.45, 0.9)
    # Each note's length in seconds, tune, and pause after it. A rooster keeps his pattern for life.
    notes = [
        (take.between(0.13, 0.2), [0.75, 0.84, 0.85, 0.8], take.between(0.005, 0.05)),
        (take.between(0.12, 0.19), [0.88, 0.98, 1, 0.93], take.between(0, 0.02)),
        (take.between(0.25, 0.4), [0.9, 1.05, 1.06, 1.04, 1.02, 0.9], take.between(0, 0.02)),
        (take.between(0.6, 1.1), [0.9, 1.02, 1.02, 1.02, 1.01, 1, 1, 0.99, 0.97, 0.95, take.between(0.75, 0.9)], 0),
    ]

    def note(length_s: float, tune: list[float]) -> Audio:
        mostly_clear, hoarse = (0.1, 0.1, 0.25, 0.8), (0.4, 0.8, 1.2)
        chaos = hoarseness * regimes(take, length_s, mostly_clear if length_s > 0.5 else hoarse, rate_hz=6)
        call = Call(
            length_s,
            tune=glide(tune),
            loudness=dsp.shape(dsp.envelope(take, length_s, attack_s=0.008, release_s=0.01), [0.8, 1, 1, 0.7]),
            formants_hz=[1.05 * bird.formant_hz, 2.1 * bird.formant_hz],
            press=0.65,
            breath=0.04 + 0.3 * chaos,
            roughness=chaos,
            subharmonics=0.15 * chaos,
            jitter_st=0.05,
            shimmer_db=0.5,
            band_hz=(500, 3400),
            spill_db=-1,
        )
        # The longer a note, the louder.
        return utter(take, bird, call, waver_st=0.08, waver_hz=22, softness=2) * (0.7 + 0.4 * min(length_s, 0.7))

    while True:
        sung = [
            (note(take.around(usual_s, 0.04), tune), dsp.silence(take, pause_s)) for usual_s, tune, pause_s in notes
        ]
        yield dsp.join(*(part for pair in sung for part in pair))


@recipe(
    "chick",
    "chirp",
    verbs=["peep", "cheep", "tweet", "squeak"],
    rhythm=Bouts(rate_hz=(2.8, 4.2), events=(4, 9), rest_s=(0.15, 0.5)),
    distance_m=(0.5, 2),
    category="BIRDFowl",
)
def peep(take: Take, *, size: Size = vary(0.2, 0.8)) -> Iterator[Audio]:
    """Insistent peeps that hook up and slide down."""
    hz = take.around(blend(size, 4500, 3400), 0.06)
    call = Note(take.between(0.12, 0.19), [hz * step for step in (0.8, 1.08, 1.05, 0.95, 0.78, 0.6)], overtone_db=-18)
    while True:
        yield call.sing(take, transpose=take.around(1, 0.03)) * dsp.db(take.between(-5, 0))


@recipe(
    "turkey",
    "gobble",
    names=["gobble"],
    rhythm=Spaced(gap_s=(0.5, 1.3)),
    distance_m=(3, 12),
    category="BIRDFowl",
)
def gobble(take: Take, *, size: Size = vary(0.45, 0.9), age: Age = ADULT) -> Iterator[Audio]:
    """A tumble of yelps, too fast to count, that fall in pitch as the neck shoots out."""
    turkey = Throat.of_animal(take, size, age, pitch_hz=(1050, 750), tract_cm=(12, 17))

    def yelp(progress: float) -> Audio:
        sinking = take.around(1, 0.1) * blend(progress, 1.15, 0.8)
        call = Call(
            take.between(0.045, 0.065),
            tune=sinking * glide([0.6, 1.1, 1, 0.55], ease=0.4),
            loudness=[0.1, 1, 0.8, 0.1],
            mouth=[0.4, 0.9, 0.4],
            tongue=-0.3,
            press=0.4,
            roughness=0.45,
            band_hz=(600, 2400),
        )
        return utter(take, turkey, call) * take.between(0.6, 1)

    while True:
        count = take.integer(12, 19)
        run = dsp.join(*(yelp(index / count) for index in range(count)))
        yield dsp.level(dsp.shape(run, [0.7, 1, 1, 0.8, 0.55, 0.2]))
