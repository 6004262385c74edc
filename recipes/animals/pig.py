"""Pigs."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Call, Span, Throat, blend, flutter, glide, moods, regimes, unsteady, utter
from procsynth.library import Age, Audio, Bouts, Choice, Effort, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT, airflow

source(
    "pig",
    nouns={
        **{noun: {"size": 0.85} for noun in ("hog", "boar", "wild boar", "sow")},
        "swine": {},
        "piggy": {"size": 0.2},
        "piglet": {"age": 0.08},
    },
    usual="grunt",
    places=("yard", "field", "workshop"),
)


class _Grunts(NamedTuple):
    length_s: Span
    pitch: Span  # against the pig's own
    opening: Span  # of the mouth
    roughness: Span
    snuffles: float  # how often the snout blows after one


_GRUNTS = {
    "contented": _Grunts((0.12, 0.5), (0.9, 1.6), (0.2, 0.8), (0.6, 1.1), 0.5),
    "rooting": _Grunts((0.08, 0.25), (0.8, 1.4), (0.2, 0.6), (0.5, 0.9), 1.0),
    "drowsy": _Grunts((0.25, 0.7), (0.6, 1.0), (0.2, 0.6), (0.4, 0.9), 0.6),
    "hungry": _Grunts((0.15, 0.6), (1.1, 2.3), (0.4, 0.9), (0.7, 1.2), 0.4),
    "nursing": _Grunts((0.1, 0.2), (0.9, 1.2), (0.05, 0.2), (0.2, 0.5), 0.1),
    "oinking": _Grunts((0.12, 0.3), (0.6, 1.1), (0.6, 1.1), (0.2, 0.5), 0.2),
}


@recipe(
    "pig",
    "grunt",
    verbs=["oink"],
    names=["oink"],
    rhythm=Bouts(rate_hz=(1.5, 3.4), events=(1, 6), rest_s=(0.15, 0.8), jitter=0.25),
    distance_m=(0.7, 4),
    category="ANMLFarm",
)
def grunt(
    take: Take,
    *,
    size: Size = vary(0.2, 0.85),
    age: Age = ADULT,
    effort: Effort = vary(0.3, 0.8),
    manner: Annotated[str, Choice(tuple(_GRUNTS), "what it is about")] = vary(*_GRUNTS),
) -> Iterator[Audio]:
    """Slow, separate slaps of slack folds that ring in a long snout, and a puff from the nostrils."""
    kind = _GRUNTS[manner]
    pig = Throat.of_animal(take, size, age, pitch_hz=(74, 40), tract_cm=(22, 32), newborn=0.45)
    pig = replace(pig, restlessness=1.0)  # no two grunts are shaped alike
    pig = pig.with_cavity(take.around(4.4 * pig.formant_hz), gain_db=take.between(0, 10), q=3)  # the snout
    for force in moods(take, effort, spread=0.28):
        length_s = blend(take.between(0, 1), *kind.length_s)
        strained = replace(pig, pitch_hz=pig.pitch_hz * blend(force * take.between(0.5, 1.3), *kind.pitch))
        call = _grunt(
            take, strained, length_s, opening=blend(force, *kind.opening), roughness=take.between(*kind.roughness)
        )
        parts = [call * dsp.db(blend(force, -10, 0)), _in_the_straw(take, length_s + 0.3)]
        if take.chance(kind.snuffles):
            puff_s, puff_db = take.between(0.12, 0.3), take.between(-22, -8)
            puff = airflow(
                take,
                puff_s,
                [0, 1, 0.5, 0.2, 0],
                tract_cm=0.5 * pig.tract_cm,
                mouth=0.3,
                level_db=puff_db,
                softness=1.4,
            )
            parts.append(dsp.after(take, take.between(0.7, 1.1) * length_s, puff))
        yield dsp.mix(*parts)


def _in_the_straw(take: Take, length_s: float) -> Audio:
    """A pig never keeps its snout or its feet still."""
    stalks = dsp.crackle(take, length_s, 160, hz=(700, 9000), t60_s=0.008, strength=[0.2, 1, 0.7, 0], clumping=0.7)
    return dsp.level(stalks, take.between(-32, -22))


def _grunt(take: Take, pig: Throat, length_s: float, *, opening: float, roughness: float = 0.7) -> Audio:
    tune = glide([0.7, take.between(1, 1.5), take.between(0.9, 1.4), 0.65], ease=0.3)
    call = Call(
        length_s,
        tune=take.around(1, 0.15) * tune,
        loudness=unsteady(take, length_s, [0.2, 0.9, 1, 0.9, 0.6, 0], rate_hz=14, depth_st=4),
        mouth=glide([0.2, opening, take.around(opening, 0.3), 0.2], ease=0.3),
        tongue=[take.between(-0.5, 0.3) for _ in range(3)],
        press=1.0,
        breath=take.between(0.15, 0.55),
        roughness=roughness,
        band_hz=(0.6 * pig.formant_hz, take.between(7, 16) * pig.formant_hz),
        spill_db=-12,
    )
    return utter(take, pig, call, waver_st=1.5, waver_hz=14, softness=0.75)


@recipe(
    "pig",
    "squeal",
    verbs=["scream", "shriek", "cry"],
    rhythm=Spaced(gap_s=(0.05, 0.35)),
    distance_m=(2, 6),
    category="ANMLFarm",
)
def squeal(
    take: Take, *, size: Size = vary(0.1, 0.7), age: Age = ADULT, effort: Effort = vary(0.5, 0.95)
) -> Iterator[Audio]:
    """A grunt that tears upwards into a chaotic scream through a wide mouth."""
    pig = Throat.of_animal(take, size, age, pitch_hz=(1150, 600), tract_cm=(12, 18), newborn=0.7)
    at_rest = replace(pig, pitch_hz=pig.pitch_hz / 13, tract_cm=1.7 * pig.tract_cm)
    gaping = glide([0.2, 0.8, 1, 1, 0.7])
    twang_hz = glide([3.5, 5, 5.3, 5]) * pig.formant_hz
    while True:
        length_s = take.between(0.35, 0.6 + 0.6 * effort)
        tune = glide([0.5, 0.9, 1.05, take.between(0.95, 1.15), take.between(0.7, 1)], [0, 0.15, 0.45, 0.85, 1])
        chaos = regimes(take, length_s, (0.25, 0.5, 0.9, 1), rate_hz=5)
        scream = Call(
            length_s,
            tune=take.around(1) * tune,
            loudness=[0.1, 0.5, 0.8, 1, 1, 0.9, 0.1],
            mouth=gaping,
            tongue=[-0.3, 0.5, 0.7, 0.5],
            press=0.6 + 0.4 * effort,
            breath=0.6 * chaos,
            roughness=chaos,
            subharmonics=0.6,
            band_hz=(700, 6000),
        )
        torn = utter(take, pig, scream, waver_st=0.7, waver_hz=16)
        torn = dsp.level(dsp.emphasise(take, torn, twang_hz, gain_db=12))
        lead_in = dsp.level(_grunt(take, at_rest, take.between(0.18, 0.3), opening=0.6), -2)
        yield dsp.mix(lead_in, dsp.after(take, 0.18, torn))


@recipe(
    "pig",
    "snort",
    verbs=["snuffle", "sniff", "root", "forage"],
    rhythm=Bouts(rate_hz=(2, 3.5), events=(2, 4), rest_s=(0.2, 0.6), jitter=0.25),
    distance_m=(0.5, 2),
    category="ANMLFarm",
)
def snort(take: Take, *, size: Size = vary(0.3, 0.85), age: Age = ADULT) -> Iterator[Audio]:
    """Air dragged in past a flapping soft palate, and blown out of the snout."""
    pig = Throat.of_animal(take, size, age, pitch_hz=(60, 34), tract_cm=(17, 26), newborn=0.5)
    while True:
        length_s = take.between(0.14, 0.3)
        drawn = airflow(take, length_s, [0, 0.7, 1, 0.8, 0], tract_cm=pig.tract_cm, mouth=[0.3, 0.7], softness=0.7)
        drawn = dsp.shape(drawn, flutter(take, length_s, take.around(pig.pitch_hz), depth=0.95, unevenness=0.2) ** 2)
        rattle = dsp.level(_grunt(take, pig, length_s, opening=0.5), take.between(-6, 0))
        blown = airflow(take, 0.18, [0, 1, 0.4, 0.15, 0], tract_cm=0.5 * pig.tract_cm, mouth=0.3)
        yield dsp.mix(dsp.level(drawn), rattle, dsp.after(take, length_s, dsp.level(blown, take.between(-18, -9))))
