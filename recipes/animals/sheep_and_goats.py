"""Sheep and goats."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, flutter, glide, utter
from procsynth.library import Age, Audio, Effort, Size, Spaced, Take, recipe, vary

from ._mammal import ADULT


@recipe(
    "sheep",
    "bleat",
    nouns={"ewe": {}, "ram": {"size": 0.95}, "lamb": {"age": 0.08}},
    verbs=["baa", "cry"],
    names=["baa", "bleat"],
    rhythm=Spaced(gap_s=(0.4, 1.2)),
    places=["field", "field", "yard", "workshop"],
    distance_m=(2, 12),
    category="ANMLFarm",
)
def baa(
    take: Take, *, size: Size = vary(0.15, 0.8), age: Age = ADULT, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """The lips part on a level, pressed note, which a trembling larynx chops up."""
    sheep = Throat.of_animal(take, size, age, pitch_hz=(320, 150), tract_cm=(14, 20), newborn=0.6)
    quaver_hz, depth, hoarseness = take.between(11, 17), take.between(0.45, 0.85), take.between(0.1, 0.4)
    tongue = take.between(0, 0.5)
    level_note = glide([0.75, 1, 1.02, 0.96, 0.8], [0, 0.08, 0.4, 0.88, 1])
    one_breath = glide([0, 0.9, 1, 0.7, 0], [0, 0.1, 0.45, 0.88, 1])
    lips_parting = glide([0.1, 0.9, 0.95, 0.75], [0, 0.1, 0.6, 1])
    while True:
        length_s = take.between(0.65, 1.15)
        trembling = flutter(take, length_s, [1.1 * quaver_hz, 0.9 * quaver_hz], depth=1, unevenness=0.1)
        quaver = dsp.shape(2 * trembling - 1, [0.2, 1, 1, 1, 0.8])
        tune = take.around(1, 0.04) * level_note
        call = Call(
            length_s,
            tune=dsp.shape(dsp.semitones(0.9 * depth * quaver), tune),
            loudness=dsp.shape(1 + depth * quaver, one_breath),
            mouth=lips_parting,
            tongue=tongue,
            press=0.55 + 0.4 * effort + 0.1 * quaver,
            breath=0.15,
            roughness=hoarseness * (1 - 0.6 * quaver),
            band_hz=(0.9 * sheep.formant_hz, 7.5 * sheep.formant_hz),
            spill_db=-20,
        )
        yield utter(take, sheep, call)


@recipe(
    "goat",
    "bleat",
    nouns={"billy goat": {"size": 0.95}, "nanny goat": {}, "goat kid": {"age": 0.08}},
    verbs={"baa": {}, "cry": {}, "scream": {"effort": 1.0}},
    rhythm=Spaced(gap_s=(0.35, 1.1)),
    places=["field", "yard", "yard", "workshop"],
    distance_m=(1.5, 8),
    category="ANMLFarm",
)
def bleat(
    take: Take, *, size: Size = vary(0.15, 0.8), age: Age = ADULT, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """A thin, nasal cry that starts smooth and ends in a stutter of glottal stops."""
    goat = Throat.of_animal(take, size, age, pitch_hz=(420, 220), tract_cm=(12, 17), newborn=0.6)
    stutter_hz, tongue = take.between(9, 14), take.between(0.2, 0.6)
    sagging_note = glide([0.8, 1.05, 1, 0.93, 0.82], [0, 0.1, 0.4, 0.88, 1])
    one_breath = glide([0, 0.9, 1, 0.7, 0], [0, 0.08, 0.45, 0.9, 1])
    lips_parting = glide([0.1, 0.9, 1, 0.7], [0, 0.1, 0.6, 1])
    while True:
        length_s = take.between(0.55, 1)
        stops = dsp.shape(flutter(take, length_s, stutter_hz, depth=1, unevenness=0.1) ** 1.5, [0.2, 0.6, 0.9, 1, 1])
        tune = take.around(1, 0.05) * sagging_note
        call = Call(
            length_s,
            tune=dsp.shape(1 - 0.12 * stops, tune),
            loudness=dsp.shape(1 - 0.9 * stops, one_breath),
            mouth=lips_parting,
            tongue=tongue,
            press=0.6 + 0.35 * effort - 0.25 * stops,
            breath=0.12,
            roughness=0.12 + 0.4 * stops,
            nasal=0.2,
            band_hz=(1.1 * goat.formant_hz, 7.5 * goat.formant_hz),
            spill_db=-16,
        )
        yield utter(take, goat, call, waver_hz=20)
