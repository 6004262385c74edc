"""Sheep and goats."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Call, Span, Throat, blend, flutter, glide, moods, utter
from procsynth.library import Age, Audio, Beat, Choice, Effort, Size, Spaced, Take, recipe, vary

from ._mammal import ADULT, with_asides


class _Baa(NamedTuple):
    length_s: Span
    pitch: float  # against the sheep's own
    quaver_hz: Span
    depth: Span  # by which the quaver chops the breath: from 0.5 it falls silent between pulses
    hoarseness: Span
    gape: float
    press: float
    arch_st: float = 0.0  # by which the note swells in the middle
    between: tuple["_Baa", ...] = ()  # the lesser calls that it gives between full bleats


class _Habit(NamedTuple):
    """Where one sheep lies in each range of a bleat, from 0 to 1, and how far forward it holds its tongue."""

    quaver: float
    depth: float
    hoarseness: float
    tongue: float


_HIGHEST_HZ = 420
_RUMBLE = _Baa((0.3, 0.7), 0.55, (9, 14), (0.4, 0.8), (0.1, 0.3), 0.1, 0.15)  # with the mouth shut
_MEH = _Baa((0.22, 0.4), 1.3, (14, 20), (0.1, 0.3), (0.02, 0.1), 0.7, 0.5, 1.5)
_BAAS = {
    "quavering": _Baa((0.7, 1.3), 1.0, (11, 17), (0.25, 0.45), (0.05, 0.25), 0.95, 0.6),
    "plaintive": _Baa((0.8, 1.3), 1.6, (13, 19), (0.06, 0.15), (0.02, 0.08), 1.0, 0.7),
    "stuttering": _Baa((0.6, 1.1), 1.15, (10, 14), (0.6, 0.9), (0.05, 0.25), 1.0, 0.75),
    "hoarse": _Baa((0.8, 1.3), 0.9, (11, 16), (0.1, 0.3), (0.3, 0.55), 1.0, 0.75),
    "mellow": _Baa((1.1, 1.8), 1.2, (12, 16), (0.2, 0.35), (0.05, 0.15), 1.0, 0.5),
    "bawling": _Baa((1.0, 1.7), 1.3, (9, 13), (0.1, 0.25), (0.08, 0.25), 1.15, 0.9),
    "curt": _Baa((0.5, 0.75), 1.15, (14, 20), (0.2, 0.5), (0.05, 0.25), 1.0, 0.6),
    "gruff": _Baa((1.0, 1.6), 0.7, (12, 17), (0.2, 0.35), (0.05, 0.2), 1.0, 0.6),
    "unwavering": _Baa((0.8, 1.3), 0.8, (12, 18), (0.08, 0.2), (0.02, 0.08), 0.95, 0.65, 1.5),
    "mothering": _Baa((0.7, 1.2), 1.0, (11, 17), (0.25, 0.45), (0.05, 0.2), 0.95, 0.6, between=(_RUMBLE,)),
    "nagging": _Baa((0.7, 1.0), 1.2, (11, 17), (0.25, 0.45), (0.03, 0.15), 0.95, 0.6, between=(_MEH,)),
    "guttural": _Baa((0.9, 1.5), 0.5, (9, 13), (0.3, 0.5), (0.1, 0.25), 0.85, 0.6, 1),
    "faltering": _Baa((1.0, 1.6), 1.0, (7, 10), (0.5, 0.9), (0.02, 0.12), 0.9, 0.5, 1),
}


@recipe(
    "sheep",
    "bleat",
    nouns={"ewe": {}, "ram": {"size": 0.95}, "lamb": {"age": 0.08}},
    verbs=["baa", "cry"],
    names=["baa", "bleat"],
    rhythm=Spaced(gap_s=(0.2, 3.2)),
    places=["field", "field", "field", "valley", "yard", "yard"],
    distance_m=(1, 25),
    category="ANMLFarm",
)
def baa(
    take: Take,
    *,
    size: Size = vary(0.1, 0.85),
    age: Age = vary(0.18, 0.65),
    effort: Effort = vary(0.35, 0.9),
    manner: Annotated[str, Choice(tuple(_BAAS), "the kind of bleat")] = vary(*_BAAS),
) -> Iterator[Audio | Beat]:
    """The lips part on a level, pressed note, which a trembling larynx shakes or chops up."""
    kind = _BAAS[manner]
    sheep = Throat.of_animal(take, size, age, pitch_hz=(300, 150), tract_cm=(14, 20), newborn=0.6)
    sheep = replace(sheep, restlessness=0.5)  # it holds its breath level
    habit = _Habit(take.between(0, 1), take.between(0, 1), take.between(0, 1), take.between(0, 0.5))
    for (said, gain), force in zip(with_asides(take, kind, kind.between), moods(take, effort), strict=False):
        call = _one_baa(take, sheep, said, habit, force) * gain
        yield Beat(call, take.seconds(call) + take.between(0.3, 0.7)) if kind.between else call


def _one_baa(take: Take, sheep: Throat, kind: _Baa, habit: _Habit, force: float) -> Audio:
    quaver_hz, hoarseness = blend(habit.quaver, *kind.quaver_hz), blend(habit.hoarseness, *kind.hoarseness)
    pitch = min(kind.pitch, max(_HIGHEST_HZ / sheep.pitch_hz, 1))  # a lamb has little room to go up
    length_s = blend(force, *kind.length_s) * take.around(1, 0.15)
    depth = take.around(blend(habit.depth, *kind.depth), 0.15)
    trembling = flutter(take, length_s, [1.15 * quaver_hz, 0.88 * quaver_hz], depth=1, unevenness=0.14)
    quaver = dsp.shape(2 * trembling - 1, [0.3, take.between(0.6, 1), 1, 1, take.between(0.6, 1)])
    note = glide([0.8, 1, take.between(0.98, 1.05), take.between(0.9, 1), 0.8], [0, 0.08, 0.4, 0.88, 1])
    note = dsp.shape(note, dsp.semitones(kind.arch_st * glide([-1, 0.6, 0.6, -1], ease=0.4)))
    one_breath = glide([0, 0.9, 1, take.between(0.65, 1), 0], [0, 0.05, 0.45, 0.92, 1], ease=0.04)
    call = Call(
        length_s,
        tune=dsp.shape(dsp.semitones((0.3 + depth) * quaver), pitch * blend(force, 0.9, 1.08) * note),
        loudness=dsp.shape(np.maximum(1 + 2 * depth * quaver, 0.04), one_breath),
        mouth=kind.gape * glide([0.1, 0.95, 1, take.between(0.6, 0.9)], [0, take.between(0.06, 0.2), 0.7, 1]),
        tongue=habit.tongue,
        press=kind.press + 0.2 * force + 0.1 * quaver,
        breath=0.06 + 0.3 * hoarseness,
        roughness=hoarseness * (1 - 0.6 * quaver),
        band_hz=(0.7 * kind.gape * sheep.formant_hz, take.around(blend(kind.press, 2, 11)) * sheep.formant_hz),
        spill_db=-16,
        level_db=blend(force, -7, 0),
    )
    return utter(take, sheep, call)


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
