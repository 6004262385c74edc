"""Animals whose calls are slow slaps of heavy folds: bison, hippos and koalas."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, glide, moods, utter
from procsynth.library import Age, Audio, Effort, Size, Spaced, Take, recipe, vary

from ._mammal import ADULT


@recipe(
    "bison",
    "bellow",
    nouns=["buffalo", "yak"],
    verbs=["grunt", "roar", "growl", "moo"],
    rhythm=Spaced(gap_s=(0.4, 1.4)),
    places=["field"],
    distance_m=(4, 20),
    category="ANMLWild",
)
def bison_bellow(
    take: Take, *, size: Size = vary(0.4, 0.9), age: Age = ADULT, effort: Effort = vary(0.3, 0.9)
) -> Iterator[Audio]:
    """A short, guttural roar over a lolling tongue, more breath than note."""
    bison = Throat.of_animal(take, size, age, pitch_hz=(85, 50), tract_cm=(34, 46), newborn=0.6)
    bison = bison.with_cavity(take.between(200, 270), gain_db=18, q=2)  # the chest
    for force in moods(take, effort, spread=0.25):
        call = Call(
            take.around(blend(force, 0.5, 1.4), 0.2),
            tune=glide([0.7, 1.1, 1, 0.6], ease=0.3),
            loudness=[0, 0.3, 1, 1, 0.35, 0],
            mouth=[0.4, 0.7, 0.6, 0.3],
            press=0.6,
            breath=0.75,
            roughness=0.4,
            band_hz=(110, blend(force, 1200, 2200)),
            level_db=blend(force, -8, 0),
        )
        yield utter(take, bison, call, waver_st=1)


@recipe(
    "hippo",
    "honk",
    nouns=["hippopotamus"],
    verbs=["grunt", "bellow", "roar", "laugh"],
    rhythm=Spaced(gap_s=(0.8, 2)),
    places=["field", "valley"],
    distance_m=(10, 40),
    category="ANMLWild",
)
def wheeze_honk(take: Take, *, size: Size = vary(0.4, 0.9), age: Age = ADULT) -> Iterator[Audio]:
    """A rising wheeze through the nostrils, then deep honks like a slow laugh."""
    hippo = Throat.of_animal(take, size, age, pitch_hz=(110, 70), tract_cm=(42, 58), newborn=0.6)
    while True:
        wheeze = Call(
            take.between(0.4, 0.8),
            tune=[2.4, 3.4, 3.6],
            breath=0.4,
            roughness=0.4,
            nasal=0.5,
            band_hz=(250, 2000),
            level_db=-6,
        )
        parts, count = [utter(take, hippo, wheeze)], take.integer(3, 6)
        for index in range(count):
            spent = index / count
            honk = Call(
                take.around(blend(spent, 0.22, 0.36)),
                tune=blend(spent, 1.1, 0.7) * glide([0.7, 1.05, 0.7], ease=0.4),
                mouth=0.3,
                press=0.8,
                breath=0.3,
                roughness=0.55,
                band_hz=(70, 1300),
                level_db=-6 * spent,
            )
            parts += [dsp.silence(take, take.between(0.06, 0.12)), utter(take, hippo, honk)]
        yield dsp.join(*parts)


@recipe(
    "koala",
    "bellow",
    verbs=["grunt", "growl", "roar"],
    rhythm=Spaced(gap_s=(0.02, 0.1)),
    places=["forest"],
    distance_m=(2, 12),
    category="ANMLWild",
)
def koala_bellow(take: Take, *, size: Size = vary(0.3, 0.9), age: Age = ADULT) -> Iterator[Audio]:
    """A long snore on the breath in, from a second pair of folds in the palate, and a short belch on the breath out."""
    koala = Throat.of_animal(take, size, age, pitch_hz=(45, 26), tract_cm=(36, 50))
    while True:
        snore = Call(
            take.between(0.8, 1.4),
            tune=[0.7, take.between(0.9, 1.3), 1.4],
            loudness=[0.3, 0.8, 1, 1, 0.4],
            mouth=0.4,
            press=0.85,
            breath=0.15,
            roughness=0.5,
            band_hz=(90, 1100),
            spill_db=-14,
        )
        belch = Call(
            take.between(0.25, 0.4),
            tune=[4, 5, 3.5],
            mouth=0.8,
            press=0.9,
            breath=0.5,
            roughness=0.9,
            band_hz=(250, 3400),
            level_db=-2,
        )
        yield dsp.join(utter(take, koala, snore), utter(take, koala, belch))
