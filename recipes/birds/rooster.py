"""A rooster's crow."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Call, Span, Throat, utter
from procsynth.library import Age, Audio, Choice, Size, Spaced, Take, recipe, source, vary

from ._syrinx import ADULT

_SLOW = Take(sample_rate=400)  # for its curves


class Breed(NamedTuple):
    pitch: float  # against a farmyard rooster's of the same size
    held_s: Span  # the last note
    hoarseness: Span


_BREEDS = {
    "farmyard": Breed(1.0, (0.7, 1.2), (0.28, 0.5)),
    "bantam": Breed(1.15, (0.4, 0.7), (0.25, 0.45)),
    "long crower": Breed(0.92, (1.2, 1.7), (0.25, 0.45)),
    "hoarse": Breed(0.95, (0.5, 0.9), (0.5, 0.65)),
}

source(
    "rooster",
    nouns={"cock": {}, "cockerel": {}, "bantam": {"breed": "bantam"}},
    is_a="hen",
    usual="crow",
    places=("yard", "field"),
)


class Stretch(NamedTuple):
    """A part of the crow in which the syrinx keeps to one way of vibrating. It snaps into the next."""

    length_s: float
    pitch: tuple[float, float]  # at its start and its end
    chaos: float
    loudness: float


@recipe(
    "rooster",
    "crow",
    verbs=["cock a doodle doo"],
    names=["cock a doodle doo", "cockcrow", "crowing"],
    rhythm=Spaced(gap_s=(2.2, 4.5)),
    places=("yard", "yard", "field", "workshop"),
    distance_m=(2, 14),
    category="BIRDFowl",
)
def crow(
    take: Take,
    *,
    size: Size = vary(0.2, 0.8),
    age: Age = ADULT,
    breed: Annotated[str, Choice(tuple(_BREEDS), "the kind of rooster")] = vary("farmyard", *_BREEDS),
) -> Iterator[Audio]:
    """Hoarse notes step up, in one breath, to a long, clear one, which sags as the air runs out."""
    kind = _BREEDS[breed]
    bird = Throat.of_animal(take, size, age, pitch_hz=(930, 700), tract_cm=(10, 14), newborn=0.7)
    windpipe_hz, beak = take.around(bird.formant_hz, 0.06), take.between(1.8, 2.2)
    bird = bird.with_cavity(take.between(2200, 3200), gain_db=take.between(16, 24), q=1.2)  # the gaping beak
    bird = replace(bird, instability=0.0, restlessness=0.15)  # he holds his notes, and breaks where he means to
    pattern = list(_pattern(take, kind))  # which he keeps for life
    while True:
        lengths_s = [take.around(part.length_s, 0.08) for part in pattern]
        length_s = sum(lengths_s)
        tune = _snapping(lengths_s, [part.pitch for part in pattern])
        chaos = _snapping(lengths_s, [take.around(part.chaos, 0.15) for part in pattern])
        breath = _snapping(lengths_s, [take.around(part.loudness) for part in pattern])
        call = Call(
            length_s,
            tune=take.around(kind.pitch, 0.015) * tune,
            loudness=dsp.shape(dsp.envelope(_SLOW, length_s, attack_s=0.01, release_s=0.03), breath),
            formants_hz=[windpipe_hz, beak * windpipe_hz],
            press=0.65,
            breath=0.03 + 0.35 * chaos**2,
            roughness=chaos,
            subharmonics=0.2 * chaos,
            jitter_st=0.05,
            shimmer_db=0.5,
            band_hz=(550, 3400),
            spill_db=-1,
        )
        yield utter(take, bird, call, waver_st=0.08, waver_hz=22, softness=0.7)


def _pattern(take: Take, breed: Breed) -> Iterator[Stretch]:
    """Cock, a, doodle and doo, with a catch of the breath between them."""
    hoarseness = take.between(*breed.hoarseness)

    def note(length_s: Span, pitch: float, bend: float, chaos: float, loudness: float) -> Stretch:
        return Stretch(take.between(*length_s), (pitch, pitch * bend), hoarseness * chaos, loudness)

    yield note((0.14, 0.26), take.between(0.72, 0.86), 1.05, 1.3, 0.7)
    yield note((0.03, 0.14), 0.75, 1, 1.3, take.between(0.0, 0.15))
    yield note((0.12, 0.2), take.between(0.88, 1.02), 1.03, take.choose(0.5, 1.1), 0.8)
    yield note((0.02, 0.05), 0.8, 1, 1.3, take.between(0.1, 0.6))
    for _ in range(take.integer(2, 3)):
        yield note((0.09, 0.2), take.between(0.98, 1.12), take.between(0.96, 1.03), take.choose(0.3, 1, 1.3), 0.95)
    yield note((0.04, 0.12), 0.88, 1, 1.2, take.between(0.3, 0.7))
    held_s, pitch = take.between(*breed.held_s), take.between(0.95, 1.04)
    for share, bend, chaos, loudness in (
        (0.3, 1.02, 0.1, 1),
        (0.2, 1, take.choose(0.1, 0.8), 1),
        (0.5, 0.97, 0.1, 0.9),
    ):
        yield note((share * held_s, share * held_s), pitch, bend, chaos, loudness)
        pitch *= bend
    yield note((0.05, 0.2), pitch, take.between(0.75, 0.92), take.choose(0.3, 1.2), 0.5)


def _snapping(lengths_s: Sequence[float], values: Sequence[dsp.Curve]) -> Audio:
    parts = (dsp.curve(_SLOW, length_s, value) for length_s, value in zip(lengths_s, values, strict=True))
    return dsp.lag(_SLOW, dsp.join(*parts), rise_s=0.006)
