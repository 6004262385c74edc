"""Hens, chicks and turkeys."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, flutter, glide, regimes, utter
from procsynth.library import Age, Audio, Beat, Bouts, Choice, Effort, Size, Spaced, Take, recipe, source, vary

from ._syrinx import ADULT, Note

_FARMYARD = ("yard", "yard", "field", "workshop")
HenCall = Annotated[str, Choice(("clucks", "egg song", "complaint", "foraging", "panic"), "what she has to say")]
_CLUCKS_IN_A_RUN = {"clucks": (3, 7), "egg song": (3, 6), "complaint": (1, 4), "foraging": (4, 10), "panic": (1, 3)}

source("hen", nouns=["chicken", "fowl", "poultry"], is_a="bird", usual="cluck", places=_FARMYARD)
source(
    "chick", nouns=["baby chick", "baby chicken", "duckling", "hatchling"], is_a="bird", usual="chirp", places=_FARMYARD
)
source("turkey", is_a="bird", usual="gobble", places=("yard", "field", "forest"))


@recipe(
    "hen",
    "cluck",
    verbs={
        "cackle": {"effort": 0.9, "call": "egg song"},
        "squawk": {"effort": 1.0, "call": "panic"},
        "bawk": {},
        "chatter": {},
    },
    names=["cluck"],
    rhythm=Bouts(rate_hz=(3, 5)),
    places=_FARMYARD,
    distance_m=(0.5, 2.5),
    category="BIRDFowl",
)
def cluck(
    take: Take,
    *,
    size: Size = vary(0.35, 0.95),
    age: Age = ADULT,
    effort: Effort = vary(0.3, 0.85),
    call: HenCall = vary("clucks", "egg song", "egg song", "egg song", "complaint", "complaint", "foraging"),
) -> Iterator[Beat]:
    """Runs of short, hollow clucks, which follow a squawk or end in a cackle or a drawn-out complaint."""
    hen = Throat.of_animal(take, size, age, pitch_hz=(510, 320), tract_cm=(14, 17.5))
    gap_s = take.between(0.09, 0.15) if call in ("foraging", "panic") else take.between(0.17, 0.3)
    force = 0.3 * effort if call == "foraging" else effort
    cluck_s = take.between(0.035, 0.06)
    while True:
        if call == "panic":
            squawk = _squawk(take, hen)
            yield Beat(squawk, take.seconds(squawk) + take.between(0.05, 0.2))
        count, climb_st = take.integer(*_CLUCKS_IN_A_RUN[call]), take.between(-2, 4)
        for index in range(count):
            roused = (index + 1) / count
            one = _cluck(take, hen, force, take.around(cluck_s, 0.2), dsp.semitones(climb_st * (roused - 0.5)))
            yield Beat(one * dsp.db(take.between(-9, 0) - 6 * (1 - roused)), take.around(gap_s, 0.3))
        if call == "panic":
            continue
        if call == "egg song":
            last = _cackle(take, hen)
        elif call == "complaint":
            last = 0.8 * _drawl(take, hen, take.between(0.35, 0.7))
        elif take.chance(0.6):
            last = 0.4 * _drawl(take, hen, take.between(0.2, 0.4))
        else:
            last = _cluck(take, hen, min(force + 0.3, 1), 1.4 * cluck_s, 1.1)
        yield Beat(last, take.seconds(last) + take.between(0.1, 0.6))


def _cluck(take: Take, hen: Throat, effort: float, length_s: float, pitch: float) -> Audio:
    """The glottis pops open on a short note, which the beak hardly lets out."""
    call = Call(
        length_s,
        tune=take.around(pitch, 0.07) * glide([take.between(0.7, 1), 1.04, 1.02, take.between(0.75, 1)], ease=0.3),
        loudness=[0.1, 0.9, 1, 0.6, 0],
        mouth=[0.3, take.around(0.35 + 0.4 * effort, 0.15), 0.3],
        tongue=take.between(-1, -0.6),
        press=[0.6 + 0.3 * effort, 0.7, 0.5],
        breath=0.35,
        roughness=[0.5, 0.1, 0.2],
        band_hz=(320, blend(effort, 1200, 2600)),
        spill_db=-2,
    )
    return utter(take, hen, call, softness=1.8)


def _squawk(take: Take, hen: Throat) -> Audio:
    length_s = take.between(0.2, 0.55)
    call = Call(
        length_s,
        tune=take.around(1.9, 0.1) * glide([0.6, 1, take.between(0.95, 1.15), 0.95, 0.7]),
        loudness=[0, 1, 1, 0.9, 0.7, 0],
        mouth=[0.6, 1, 1, 0.7],
        tongue=-0.3,
        press=0.8,
        breath=0.25,
        roughness=regimes(take, length_s, (0.2, 0.6, 1), rate_hz=12),
        subharmonics=0.4,
        band_hz=(500, 3500),
        spill_db=-6,
    )
    return utter(take, hen, call, waver_st=0.5, waver_hz=35, softness=1.5)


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
        _cluck(take, hen, 1.0, 0.08, 1.0),
        dsp.silence(take, 0.04),
        utter(take, hen, call, waver_hz=30),
    )


def _drawl(take: Take, hen: Throat, length_s: float) -> Audio:
    """A creaky, rising complaint."""
    creaky_ends = [0.9, 0.6, 0.1, 0.05, 0.05, 0.05, 0.05, 0.05, 0.8]
    creak = flutter(take, length_s, take.between(24, 40), depth=creaky_ends, unevenness=0.2)
    call = Call(
        length_s,
        tune=take.around(1.1, 0.06) * glide([0.9, 0.97, 1, take.between(1, 1.06), take.between(1, 1.1)]),
        loudness=dsp.shape(creak, glide([0, 0.6, 0.9, 1, 0], [0, 0.04, 0.4, 0.93, 1], ease=0.03)),
        formants_hz=[1.2 * hen.pitch_hz, take.between(2, 2.6) * hen.pitch_hz],
        press=0.6,
        breath=0.03,
        roughness=0.6 * np.array(creaky_ends),
        jitter_st=0.08,
        band_hz=(400, 3500),
        spill_db=-4,
    )
    return utter(take, hen, call, waver_st=0.12, waver_hz=30, softness=2)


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
    distress = take.between(0, 1)  # a lost chick's peep is longer, and falls further
    while True:
        tune = (take.between(0.85, 1.1), 1.1, 1.02, 0.92, 0.8, blend(distress, 0.8, 0.55))
        call = Note(take.around(blend(distress, 0.09, 0.22), 0.12), [hz * step for step in tune], 70, 0.35, -30)
        yield call.sing(take, transpose=take.around(1, 0.04)) * dsp.db(take.between(-6, 0))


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
        sinking = take.around(1, 0.14) * blend(progress, 1.15, 0.85)
        length_s = take.between(0.04, 0.075)
        call = Call(
            length_s,
            tune=sinking * glide([take.between(0.6, 1), 1.1, take.between(0.85, 1.1), take.between(0.55, 0.9)]),
            loudness=[0.05, 1, take.between(0.4, 1), 0.4, 0.05],
            mouth=[0.4, take.between(0.5, 1), 0.4],
            tongue=-0.5,
            press=0.35,
            breath=0.2,
            roughness=take.between(0.15, 0.7),
            subharmonics=take.between(0, 0.7),
            band_hz=(600, 1900),
            spill_db=-16,
        )
        return utter(take, turkey, call) * take.between(0.4, 1)

    while True:
        count = take.integer(12, 22)
        starts_s = np.cumsum([take.around(blend(index / count, 0.05, 0.062), 0.12) for index in range(count)]) - 0.03
        yelps = [(float(start_s), yelp(index / count)) for index, start_s in enumerate(starts_s)]
        yield dsp.level(dsp.shape(dsp.scatter(take, starts_s[-1] + 0.08, yelps), [0.7, 1, 1, 0.8, 0.55, 0.2]))
