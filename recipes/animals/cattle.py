"""Cattle."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Call, Span, Throat, blend, glide, moods, regimes, utter
from procsynth.library import Age, Audio, Choice, Effort, Size, Spaced, Take, recipe, vary

from ._mammal import ADULT, airflow


class _Moo(NamedTuple):
    length_s: Span
    pitch: float  # of the hum, against the cow's own
    lift: Span  # the ratio by which the pitch rises as the mouth opens
    rises_in: float  # the share of the call that this takes: a leap of register is sudden
    gape: float
    roughness: tuple[float, ...]  # the ways in which the folds vibrate


_MOOS = {
    "calling": _Moo((1.3, 2.3), 0.9, (1.1, 1.5), 0.16, 1.0, (0.02, 0.03)),
    "contented": _Moo((1.3, 2.5), 0.85, (1.05, 1.2), 0.25, 0.8, (0.02, 0.04)),
    "hungry": _Moo((1.5, 2.6), 0.72, (1.4, 1.85), 0.04, 1.1, (0.03, 0.08)),
    "hoarse": _Moo((1.1, 2.0), 0.72, (1.15, 1.4), 0.1, 0.85, (0.04, 0.08, 0.18)),
}


@recipe(
    "cow",
    "moo",
    nouns={
        **{noun: {"size": 0.95} for noun in ("bull", "ox")},
        "calf": {"age": 0.1},
        "cattle": {},
        "heifer": {"size": 0.2},
    },
    verbs={
        "bellow": {"effort": 0.95, "manner": "hoarse"},
        "lowing": {"effort": 0.3, "manner": "contented"},
        "bawl": {"effort": 0.85, "manner": "hungry"},
    },
    names={"moo": {}, "lowing": {"effort": 0.3, "manner": "contented"}},
    rhythm=Spaced(gap_s=(0.3, 1.8)),
    places=["field", "field", "yard", "workshop"],
    distance_m=(2, 20),
    category="ANMLFarm",
)
def moo(
    take: Take,
    *,
    size: Size = vary(0.2, 0.85),
    age: Age = ADULT,
    effort: Effort = vary(0.35, 0.85),
    manner: Annotated[str, Choice(tuple(_MOOS), "the kind of call")] = vary("calling", *_MOOS),
) -> Iterator[Audio]:
    """A hum through the nose that opens into a loud call, in a higher register when forced."""
    kind = _MOOS[manner]
    cow = Throat.of_animal(take, size, age, pitch_hz=(205, 130), tract_cm=(28, 37), newborn=0.65)
    cow = cow.with_cavity(0.9 * cow.formant_hz, gain_db=7, q=2.5)  # the nose
    cow = replace(cow, restlessness=0.4, instability=0.1)  # so great a chest holds a steady note
    for force in moods(take, effort):
        length_s, opens = take.between(*kind.length_s), take.between(0.1, 0.35)
        lift, falls = blend(force, *kind.lift), take.between(0.78, 0.92)
        # The start, the end of the hum, the mouth open, the height of the call, its fall, and the end.
        moments = [0, opens, opens + kind.rises_in, 0.65, falls, 1]
        course = [
            take.between(0.74, 0.92),
            1,
            lift,
            take.around(1.04, 0.03) * lift,
            0.96 * lift,
            take.between(0.65, 0.9),
        ]
        opening = kind.gape * glide([0, 0.15, 0.8, 1, 0.8, 0.1], moments)
        call = Call(
            length_s,
            tune=take.around(kind.pitch, 0.05) * glide(course, moments, ease=0.5 * kind.rises_in),
            loudness=dsp.shape(dsp.envelope(take, length_s, attack_s=0.12, release_s=0.2), 0.55 + opening),
            mouth=1.1 * opening,
            tongue=[-0.2, 0.5, 0.6, -0.1],
            press=0.68 + (0.15 + 0.2 * force) * opening,
            breath=0.025,
            roughness=regimes(take, length_s, kind.roughness, rate_hz=3),
            jitter_st=0.1,
            shimmer_db=0.5,
            band_hz=(100, cow.formant_hz * (7 + 5 * opening)),
            spill_db=-8,
            level_db=blend(force, -6, 0),
        )
        voiced = utter(take, cow, call, waver_st=0.2, waver_hz=10, softness=0.6)
        spent = airflow(
            take, 0.4, [0, 1, 0.5, 0.2, 0], tract_cm=0.6 * cow.tract_cm, mouth=0.3, level_db=take.between(-44, -32)
        )
        yield dsp.mix(voiced, dsp.after(take, length_s - 0.15, spent))
