"""Ferrets, raccoons, otters, guinea pigs, rabbits and marmots."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, flutter, glide, moods, regimes, utter
from procsynth.library import Age, Audio, Bouts, Effort, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT

source("ferret", nouns=["weasel", "stoat", "polecat", "mink"], usual="chatter", places=("room", "yard"))
source("raccoon", nouns=["racoon"], usual="chitter", places=("yard", "forest"))


@recipe(
    "ferret",
    "chatter",
    verbs=["chitter", "dook", "bark", "squeak"],
    rhythm=Spaced(gap_s=(0.3, 1.2)),
    distance_m=(0.5, 2),
    category="ANMLWild",
)
def ferret_chatter(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """A volley of sharp, hoarse clucks, which slows as the breath runs out."""
    ferret = Throat.of_animal(take, size, 0.5, pitch_hz=(1100, 700), tract_cm=(4, 6))
    for force in moods(take, effort):
        length_s, rate_hz = take.around(blend(force, 0.7, 1.8), 0.2), take.between(9, 12)
        clucks = flutter(take, length_s, [1.2 * rate_hz, 0.75 * rate_hz], depth=1) ** 3
        call = Call(
            length_s,
            tune=0.6 + 0.5 * clucks,
            loudness=dsp.shape(clucks, [0.8, 1, 0.8, 0.7, 0.5]),
            mouth=0.3 + 0.5 * clucks,
            press=0.7,
            breath=0.5,
            roughness=0.8,
            band_hz=(700, 4500),
        )
        yield utter(take, ferret, call)


@recipe(
    "raccoon",
    "chitter",
    verbs=["chatter", "trill", "churr", "squeal"],
    rhythm=Spaced(gap_s=(0.1, 0.8)),
    distance_m=(1, 5),
    category="ANMLWild",
)
def raccoon_chitter(take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """A rolling twitter that climbs and sinks."""
    raccoon = Throat.of_animal(take, size, age, pitch_hz=(1500, 900), tract_cm=(7, 10), newborn=0.7)
    for force in moods(take, 0.5, spread=0.3):
        length_s = take.around(blend(force, 0.4, 1.2), 0.2)
        roll = flutter(take, length_s, take.between(17, 24), depth=1, unevenness=0.12)
        call = Call(
            length_s,
            tune=dsp.shape(0.65 + 0.45 * roll, glide([0.75, blend(force, 0.9, 1.4), take.between(0.8, 1.2), 0.7])),
            loudness=dsp.shape(roll**2, [0, 0.8, 1, 0.7, 0]),
            press=0.35,
            breath=0.2,
            roughness=0.3,
            band_hz=(600, 5000),
        )
        yield utter(take, raccoon, call)


@recipe(
    "otter",
    "chirp",
    verbs=["squeak", "squeal", "chatter"],
    rhythm=Bouts(rate_hz=(1.8, 4), events=(1, 5), rest_s=(0.3, 1), jitter=0.25),
    places=["forest", "field"],
    distance_m=(1.5, 8),
    category="ANMLAqua",
)
def otter_chirp(take: Take, *, size: Size = vary(0.2, 0.8), age: Age = ADULT) -> Iterator[Audio]:
    """Piercing, nasal squeaks like those of a rubber toy."""
    otter = Throat.of_animal(take, size, age, pitch_hz=(2300, 1400), tract_cm=(6, 9), newborn=0.75)
    for force in moods(take, 0.5, spread=0.3):
        tune = take.around(1, 0.08) * glide([0.6, 1.1, 1, 0.7], ease=0.3)
        length_s = take.around(blend(force, 0.08, 0.3), 0.2)
        yield utter(
            take,
            otter,
            Call(
                length_s,
                tune=tune,
                mouth=[0.4, 0.9, 0.5],
                roughness=[0.4, 0.1, 0.2],
                band_hz=(1200, 7000),
                level_db=blend(force, -7, 0),
            ),
        )


@recipe(
    "guinea pig",
    "wheek",
    nouns=["cavy"],
    verbs=["squeak", "squeal", "whistle"],
    rhythm=Bouts(rate_hz=(2, 3), events=(3, 8), rest_s=(0.4, 1.2)),
    places=["room"],
    distance_m=(0.5, 2),
    category="ANMLRdnt",
)
def wheek(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """A low note that shoots up by an octave or two, again and again."""
    cavy = Throat.of_animal(take, size, 0.5, pitch_hz=(1000, 750), tract_cm=(4, 5.5))
    for force in moods(take, effort):
        top = blend(force, 1.6, 3.4)
        tune = glide([0.8, 1, 1.25, top, 0.9 * top], [0, 0.15, 0.5, 0.9, 1])
        call = Call(
            take.around(blend(force, 0.2, 0.36)),
            tune=tune,
            loudness=[0, 0.4, 0.6, 1, 1, 0],
            press=0.5,
            roughness=0.06,
            band_hz=(900, 9000),
            level_db=blend(force, -9, 0),
        )
        yield utter(take, cavy, call, softness=1.6)


@recipe(
    "rabbit",
    "squeal",
    nouns={"bunny": {}, "hare": {"size": 0.9}},
    verbs=["scream", "squeak", "cry"],
    rhythm=Spaced(gap_s=(0.08, 0.4)),
    places=["field", "forest"],
    distance_m=(1.5, 8),
    category="ANMLWild",
)
def rabbit_squeal(take: Take, *, size: Size = vary(0.2, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """The thin, quavering scream of one that is caught."""
    rabbit = Throat.of_animal(take, size, age, pitch_hz=(1500, 850), tract_cm=(4.5, 7), newborn=0.7)
    for force in moods(take, 0.6):
        length_s = take.around(blend(force, 0.25, 0.6), 0.2)
        call = Call(
            length_s,
            tune=blend(force, 0.9, 1.1) * glide([0.7, 1.05, 1, 0.95, 0.75]),
            loudness=dsp.shape(flutter(take, length_s, 22, depth=0.4, unevenness=0.2), [0, 1, 1, 0.7, 0]),
            mouth=0.9,
            press=0.75,
            breath=0.2,
            roughness=regimes(take, length_s, (0.15, 0.3, 0.7), rate_hz=8),
            band_hz=(1100, 6500),
        )
        yield utter(take, rabbit, call)


@recipe(
    "marmot",
    "whistle",
    nouns=["groundhog", "woodchuck", "prairie dog"],
    verbs=["chirp", "squeak", "bark"],
    rhythm=Spaced(gap_s=(0.5, 1.6)),
    places=["valley", "field"],
    distance_m=(10, 50),
    category="ANMLRdnt",
)
def marmot_whistle(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """One short, piercing alarm, made by the folds."""
    marmot = Throat.of_animal(take, size, 0.5, pitch_hz=(3300, 2400), tract_cm=(5, 7))
    while True:
        tune = take.around(1, 0.02) * glide([0.8, 1.03, 1, 0.86], [0, 0.15, 0.6, 1])
        yield utter(
            take,
            marmot,
            Call(
                take.between(0.1, 0.22),
                tune=tune,
                loudness=[0, 1, 0.9, 0.6, 0],
                press=0.1,
                roughness=0.05,
                band_hz=(2000, 7000),
            ),
            softness=2,
        )
