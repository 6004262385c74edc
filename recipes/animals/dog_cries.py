"""A dog that wants something, or is hurt."""

from collections.abc import Iterator
from dataclasses import replace

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, glide, regimes, unsteady, utter
from procsynth.library import Age, Audio, Bouts, Effort, Size, Spaced, Take, recipe, vary

from ._mammal import ADULT, airflow


@recipe(
    "dog",
    "whine",
    verbs=["whimper", "cry", "moan", "whinge", "squeak"],
    context=["pain"],
    rhythm=Spaced(gap_s=(0.0, 0.05)),
    places=["room", "yard", "yard"],
    distance_m=(0.4, 2),
    category="ANMLDog",
)
def whine(
    take: Take, *, size: Size = vary(0.1, 0.7), age: Age = ADULT, effort: Effort = vary(0.3, 0.8)
) -> Iterator[Audio]:
    """Thin falling cries through the nose, with a second, whistled voice far above the first."""
    dog = Throat.of_animal(take, size, age, pitch_hz=(1300, 700), tract_cm=(14, 25), newborn=0.75)
    whistle_hz = take.around(blend(size, 4200, 2800), 0.12)
    for length_s, sinking in _sobs(take):
        cry = _whimper(take, replace(dog, pitch_hz=sinking * dog.pitch_hz), length_s, effort)
        # Both voices share one airstream, so the low one puts sidebands on the whistle.
        whistle = _nose_whistle(take, length_s, whistle_hz) * (1 + 0.3 * cry)
        cry_db, whistle_db = (0, take.between(-10, -1)) if take.chance(0.8 + 0.2 * effort) else (-16, -4)
        breath = airflow(take, 0.15, [0, 1, 0.6, 0], tract_cm=0.7 * dog.tract_cm, mouth=0.2, level_db=-22)
        yield dsp.join(cry * dsp.db(cry_db) + dsp.level(whistle, whistle_db), breath) * dsp.db(take.between(-4, 0))


def _sobs(take: Take) -> Iterator[tuple[float, float]]:
    """The length and pitch of each cry: a few short, high ones, and then one that is drawn out and lower."""
    while True:
        for _ in range(take.integer(2, 5)):
            yield take.between(0.12, 0.28), take.between(1.1, 1.45)
        yield take.between(0.3, 0.65), take.between(0.85, 1.1)


def _whimper(take: Take, dog: Throat, length_s: float, effort: float) -> Audio:
    crest = take.between(0.12, 0.4)
    tune = glide([0.82, 1.06, take.between(0.92, 1.03), take.between(0.7, 0.87)], [0, crest, 0.75, 1], ease=0.2)
    breaks = regimes(take, length_s, (1, 1, 1, 1.12, 0.9), rate_hz=4)
    call = Call(
        length_s,
        tune=dsp.shape(breaks, take.around(1, 0.14) * tune),
        loudness=unsteady(take, length_s, [0, 0.4, 0.8, 1, 0.7, 0], rate_hz=12, depth_st=5),
        mouth=[0.2, 0.3 + 0.5 * effort, 0.3, 0.15],
        press=take.between(0, 0.1) + 0.15 * effort,
        breath=0.04,
        roughness=0.08,
        jitter_st=0.15,
        shimmer_db=0.4,
        band_hz=(300, (0.9 + 0.4 * effort) * dog.pitch_hz),
        spill_db=-30,
    )
    return utter(take, dog, call, waver_st=1, waver_hz=30)


def _nose_whistle(take: Take, length_s: float, hz: float) -> Audio:
    tune = glide([0.92, 1.05, 1, take.between(0.85, 1), take.between(0.75, 0.9)])
    pitch_hz = unsteady(take, length_s, take.around(hz, 0.06) * tune, rate_hz=25, depth_st=0.35)
    whistle = dsp.tone(take, length_s, pitch_hz, harmonics_db=[0, -16, -28])
    return dsp.shape(whistle, unsteady(take, length_s, [0, 1, 0.8, 0.6, 0], rate_hz=20, depth_st=9))


@recipe(
    "dog",
    "yelp",
    verbs=["squeal", "cry out", "hurt", "get hurt"],
    names=["yelp"],
    context=["pain"],
    rhythm=Bouts(rate_hz=(2.5, 4), events=(2, 5)),
    category="ANMLDog",
)
def yelp(take: Take, *, size: Size = vary(0.1, 0.6), age: Age = ADULT) -> Iterator[Audio]:
    """A sudden high cry that drops away at once."""
    dog = Throat.of_animal(take, size, age, pitch_hz=(1500, 850), tract_cm=(10, 21), newborn=0.75)
    while True:
        length_s = take.between(0.13, 0.28)
        call = Call(
            length_s,
            tune=take.around(1, 0.08) * glide([0.6, 1, 0.9, 0.42], [0, 0.15, 0.55, 1], ease=0.2),
            loudness=[0, 1, 0.9, 0.6, 0.25, 0],
            mouth=[0.6, 1, 0.6, 0.2],
            press=[0.5, 0.4, 0.2],
            roughness=[0.5, 0.1, 0.1, 0.3],
            band_hz=(600, 3500),
            level_db=take.between(-5, 0),
        )
        yield utter(take, dog, call)
