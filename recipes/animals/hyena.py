"""Hyenas."""

from collections.abc import Iterator

from procsynth.dsp import VOWELS, Call, Gesture, Throat, blend, glide, moods, utter
from procsynth.library import Age, Audio, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT

source("hyena", usual="laugh", places=("field",))


@recipe(
    "hyena",
    "laugh",
    verbs=["giggle", "cackle", "chatter", "yip"],
    rhythm=Spaced(gap_s=(0.15, 0.9)),
    distance_m=(3, 15),
    category="ANMLWild",
)
def giggle(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """A run of short, nasal notes on one breath, which leaps up and tumbles down."""
    hyena = Throat.of_animal(take, size, age, pitch_hz=(700, 480), tract_cm=(15, 20))
    for force in moods(take, 0.55, spread=0.25):
        count, beat_s = round(take.around(blend(force, 4, 11), 0.2)), take.between(0.11, 0.15)
        top_st, run = blend(force, 0, 9), Gesture(VOWELS["ih"], press=0.45)
        for index in range(count):
            spent = index / count
            note_st = top_st - 9 * spent + take.between(-2, 2) - 4 * (index == 0)
            note_s, mouth = take.around(beat_s, 0.18), VOWELS["eh"].toward(VOWELS["uh"], spent)
            run.to(0.15 * note_s, air=-16, pitch=note_st - 5, rough=0.4)
            run.to(0.2 * note_s, mouth, voice=-8 * spent - take.between(0, 4), pitch=note_st, rough=0.08)
            run.to(0.35 * note_s, voice=-14, pitch=note_st - 4).to(0.3 * note_s, voice=-45, air=-24)
        yield utter(take, hyena, run.hush(0.08), waver_st=0.7, softness=1.4)


@recipe("hyena", "whoop", verbs=["howl"], rhythm=Spaced(gap_s=(0.5, 1.2)), distance_m=(20, 80), category="ANMLWild")
def whoop(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """A low moan with the muzzle to the ground, which sweeps up by two octaves at its end."""
    hyena = Throat.of_animal(take, size, age, pitch_hz=(340, 250), tract_cm=(17, 23))
    while True:
        length_s = take.between(0.9, 1.5)
        sweep = glide([0.9, 1, 1.15, take.between(2.6, 3.8), 2.4], [0, 0.2, 0.6, 0.92, 1])
        call = Call(
            length_s,
            tune=sweep,
            loudness=[0, 0.3, 0.4, 0.6, 1, 0],
            mouth=[0.1, 0.15, 0.4],
            press=0.1,
            breath=0.08,
            roughness=[0.25, 0.1, 0.04],
            band_hz=(180, 1800),
        )
        yield utter(take, hyena, call, waver_st=0.4, waver_hz=14)
