"""Hens, chicks and turkeys."""

from collections.abc import Callable, Iterator
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Call, Span, Throat, blend, glide, utter
from procsynth.library import Age, Audio, Beat, Bouts, Choice, Effort, Size, Spaced, Take, recipe, source, vary

from ._hen import Hen
from ._syrinx import ADULT, Note

_FARMYARD = ("yard", "yard", "field", "workshop")


class Talk(NamedTuple):
    """A run of clucks, and what may end it."""

    in_a_run: tuple[int, int]
    cluck_s: Span
    gap_s: Span
    endings: tuple[Callable[[Hen], Audio], ...]
    force: float = 1.0
    unevenness: float = 0.2
    pitch: float = 1.0


_TALK = {
    "clucks": Talk((2, 5), (0.045, 0.08), (0.22, 0.42), (Hen.yelp, Hen.whine), force=0.6, unevenness=0.3),
    "egg song": Talk((2, 5), (0.05, 0.1), (0.18, 0.28), (Hen.cackle,), unevenness=0.15),
    "complaint": Talk((1, 4), (0.045, 0.07), (0.17, 0.3), (Hen.drawl, Hen.whine), force=0.6),
    "foraging": Talk(
        (2, 5), (0.045, 0.085), (0.12, 0.25), (Hen.chuckle, Hen.chuckle, Hen.whine), force=0.3, unevenness=0.35
    ),
    "brooding": Talk((6, 12), (0.06, 0.1), (0.3, 0.55), (Hen.chuckle,), force=0.4, unevenness=0.15, pitch=0.8),
    "panic": Talk((1, 3), (0.05, 0.085), (0.09, 0.15), ()),
    "scolding": Talk((4, 8), (0.055, 0.085), (0.125, 0.16), (Hen.yelp, Hen.cackle), unevenness=0.12),
}
HenCall = Annotated[str, Choice(tuple(_TALK), "what she has to say")]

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
    distance_m=(0.6, 9),
    category="BIRDFowl",
)
def cluck(
    take: Take,
    *,
    size: Size = vary(0.35, 0.95),
    age: Age = ADULT,
    effort: Effort = vary(0.3, 0.85),
    call: HenCall = vary("clucks", "egg song", "egg song", "complaint", "foraging", "scolding", "brooding", "panic"),
) -> Iterator[Beat]:
    """Runs of short, hollow clucks, which follow a squawk or end in a cackle, a whine, a chuckle or a complaint."""
    hen, talk = Hen(take, size, age), _TALK[call]
    gap_s, cluck_s = take.between(*talk.gap_s), take.between(*talk.cluck_s)
    force = talk.force * effort
    while True:
        if call == "panic":
            squawk = hen.squawk()
            yield Beat(squawk, take.seconds(squawk) + take.between(0.05, 0.2))
        count, climb_st = take.integer(*talk.in_a_run), take.between(-2, 4)
        for index in range(count):
            roused = (index + 1) / count
            one = hen.cluck(force, take.around(cluck_s, 0.2), talk.pitch * dsp.semitones(climb_st * (roused - 0.5)))
            yield Beat(one * dsp.db(take.between(-14, 0) - 6 * (1 - roused)), take.around(gap_s, talk.unevenness))
        if talk.endings:
            last = take.choose(*talk.endings)(hen)
            yield Beat(last, take.seconds(last) + take.between(0.1, 0.6))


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
