"""Wolves, coyotes and foxes."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, glide, unsteady, utter
from procsynth.library import Age, Audio, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT

source(
    "wolf",
    nouns={"wolf pup": {"age": 0.12}, "wolf cub": {"age": 0.12}},
    is_a="dog",
    usual="howl",
    settings={"size": vary(0.7, 0.95)},
    places=("forest", "forest", "valley", "field"),
    category="ANMLWdog",
)
source(
    "coyote",
    nouns=["jackal"],
    is_a="dog",
    usual="howl",
    settings={"size": vary(0.3, 0.5)},
    places=("valley", "field"),
    category="ANMLWdog",
)
source(
    "fox",
    nouns=["vixen"],
    is_a="dog",
    usual="scream",
    settings={"size": vary(0.1, 0.3)},
    places=("forest", "field"),
    category="ANMLWdog",
)


@recipe(
    "wolf",
    "howl",
    verbs=["bay", "wail", "cry"],
    names=["howl"],
    rhythm=Spaced(gap_s=(0.4, 1)),
    distance_m=(6, 40),
    category="ANMLWdog",
)
def howl(take: Take, *, size: Size = vary(0.5, 0.95), age: Age = ADULT) -> Iterator[Audio]:
    """One long, nearly pure note that swoops up, sinks slowly, and breaks to a lower one."""
    wolf = Throat.of_animal(take, size, age, pitch_hz=(850, 520), tract_cm=(14, 19), newborn=0.6)
    while True:
        length_s = take.between(2.2, 3.6)
        breaks_at, sunk, drop = take.between(0.6, 0.85), take.between(0.78, 0.95), take.between(0.72, 0.9)
        tune = glide(
            [0.6, 1, take.between(0.97, 1.05), sunk, sunk * drop, 0.95 * sunk * drop, 0.8 * sunk * drop],
            [0, take.between(0.04, 0.12), 0.3, breaks_at, breaks_at + 0.03, 0.96, 1],
            ease=0.03,
        )
        yield _note(take, wolf, length_s, take.around(1, 0.05) * tune, press=0.05)


@recipe(
    "coyote",
    "howl",
    verbs=["wail", "cry", "yodel"],
    rhythm=Spaced(gap_s=(0.15, 0.6)),
    distance_m=(20, 70),
    category="ANMLWdog",
)
def yip_howl(take: Take, *, size: Size = vary(0.3, 0.5), age: Age = ADULT) -> Iterator[Audio]:
    """A few yips that run into a high, wavering howl."""
    coyote = Throat.of_animal(take, size, age, pitch_hz=(1250, 650), tract_cm=(12, 20), newborn=0.7)
    while True:
        parts = []
        for _ in range(take.integer(1, 3)):
            arch = take.around(1) * glide([0.55, 1.1, 1, 0.6], ease=0.3)
            parts += [
                _note(take, coyote, take.between(0.1, 0.17), arch, press=0.4),
                dsp.silence(take, take.between(0.05, 0.13)),
            ]
        tune = glide([0.6, 1.1, 1.2, *(take.between(0.9, 1.25) for _ in range(6)), 0.65], ease=0.07)
        yield dsp.join(*parts, _note(take, coyote, take.between(0.9, 1.6), tune, press=0.3))


def _note(take: Take, throat: Throat, length_s: float, tune: Audio, *, press: float) -> Audio:
    call = Call(
        length_s,
        tune=tune,
        loudness=unsteady(take, length_s, [0, 0.8, 1, 1, 0.9, 0.8, 0.7, 0.5, 0], rate_hz=4, depth_st=3),
        mouth=glide([0.3, 0.8, 0.7, 0.55, 0.3]),
        tongue=-0.5,
        press=press,
        breath=0.03,
        roughness=glide([0.3, 0, 0, 0.1], [0, 0.12, 0.85, 1]),
        jitter_st=0.05,
        shimmer_db=0.25,
        band_hz=(200, 3.2 * throat.pitch_hz),
        spill_db=-12,
    )
    return utter(take, throat, call, waver_st=0.18, waver_hz=5, softness=1.5)


@recipe(
    "fox",
    "scream",
    verbs=["screech", "shriek", "cry"],
    rhythm=Spaced(gap_s=(0.7, 1.5)),
    distance_m=(10, 40),
    category="ANMLWdog",
)
def scream(take: Take, *, size: Size = vary(0.1, 0.3), age: Age = ADULT) -> Iterator[Audio]:
    """A hoarse, sudden wail through gaping jaws."""
    fox = Throat.of_animal(take, size, age, pitch_hz=(1050, 650), tract_cm=(10, 16), newborn=0.7)
    while True:
        call = Call(
            take.between(0.45, 0.8),
            tune=take.around(1, 0.04) * glide([0.65, 1, 1.03, 0.95, 0.65], [0, 0.15, 0.4, 0.8, 1]),
            loudness=[0, 0.9, 1, 1, 0.8, 0.5, 0],
            mouth=[0.4, 1, 1, 0.8, 0.4],
            press=0.6,
            breath=0.4,
            roughness=[0.9, 0.4, 0.5, 0.8],
            subharmonics=0.3,
            band_hz=(800, 3200),
        )
        yield utter(take, fox, call)
