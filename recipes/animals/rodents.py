"""Mice, rats, squirrels and bats: the part of their calls that people can hear."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Bouts, Size, Take, recipe, vary

from ._throat import glide, radiate, regimes, unsteady


def _squeak(take: Take, length_s: float, hz: float, *, tract_cm: float, rasp: float) -> Audio:
    tune = glide([0.75, take.between(0.95, 1.15), take.between(0.95, 1.15), take.between(0.7, 1)], ease=0.3)
    call = dsp.voice(
        take,
        length_s,
        pitch_hz=unsteady(take, length_s, hz * tune, rate_hz=70, depth_st=0.6),
        tract_cm=tract_cm,
        loudness=unsteady(take, length_s, [0, 0.8, 1, 0.7, 0], rate_hz=60, depth_st=6),
        press=0.35,
        breath=0.08,
        roughness=rasp * regimes(take, length_s, (0.2, 0.4, 1), rate_hz=25),
        softness=2,
    )
    return dsp.level(radiate(take, call, (0.8 * hz, 11_000)), take.between(-9, 0))


@recipe(
    "mouse",
    "squeak",
    nouns={"rodent": {}, "hamster": {"size": 0.9}, "gerbil": {"size": 0.7}},
    verbs=["squeal", "peep", "chirp"],
    rhythm=Bouts(rate_hz=(3, 6), events=(1, 4), rest_s=(0.2, 0.7), jitter=0.3),
    places=["room", "kitchen"],
    distance_m=(0.3, 1.2),
)
def mouse_squeak(take: Take, *, size: Size = vary(0.2, 0.8)) -> Iterator[Audio]:
    """Very short, high cries from a throat as long as a fingernail, amid a scrabble of claws."""
    hz = take.around(blend(size, 4600, 2900))
    while True:
        cry = _squeak(take, take.around(0.07, 0.4), take.around(hz, 0.1), tract_cm=2.2, rasp=0.3)
        claws = dsp.crackle(take, 0.2, 90, hz=(600, 8000), t60_s=0.012, clumping=0.6)
        yield dsp.mix(cry, dsp.peak(claws, take.between(-5, 2)))


@recipe(
    "rat",
    "squeak",
    verbs=["squeal", "screech", "shriek"],
    rhythm=Bouts(rate_hz=(2.5, 4.5), events=(1, 4), rest_s=(0.2, 0.7), jitter=0.3),
    places=["room", "workshop"],
    distance_m=(0.4, 1.5),
)
def rat_squeak(take: Take, *, size: Size = vary(0.2, 0.8)) -> Iterator[Audio]:
    """Drawn-out, rasping protests, with a chatter of teeth."""
    hz = take.around(blend(size, 3000, 1900))
    while True:
        cry = _squeak(take, take.around(0.17, 0.4), take.around(hz, 0.1), tract_cm=3.5, rasp=0.7)
        teeth = dsp.crackle(take, 0.2, 25, hz=(3000, 10_000), t60_s=0.005)
        yield dsp.join(cry, dsp.peak(teeth, -12))


@recipe(
    "squirrel",
    "chatter",
    nouns={"chipmunk": {"size": 0.0}},
    verbs=["chitter", "bark", "scold", "squeak", "chirp"],
    rhythm=Bouts(rate_hz=(5, 9), events=(4, 10), rest_s=(0.25, 0.7), jitter=0.08),
    places=["forest", "yard"],
    distance_m=(3, 10),
)
def chatter(take: Take, *, size: Size = vary(0.3, 0.9)) -> Iterator[Audio]:
    """Runs of harsh little barks, and now and then a drawn-out wheeze."""
    hz = take.around(blend(size, 2200, 750))
    while True:
        call = dsp.voice(
            take,
            take.between(0.2, 0.35) if take.chance(0.1) else take.between(0.04, 0.06),
            pitch_hz=take.around(hz, 0.05) * glide([0.6, 1.1, 1, 0.55], ease=0.3),
            tract_cm=blend(size, 3, 5.5),
            loudness=[0, 1, 0.8, 0.4, 0],
            mouth=[0.4, 0.8, 0.3],
            press=0.8,
            breath=0.35,
            roughness=0.7,
        )
        yield dsp.level(radiate(take, call, (1200, 7000)), take.between(-4, 0))


@recipe(
    "bat",
    "squeak",
    verbs=["screech", "chirp", "chitter", "shriek"],
    rhythm=Bouts(rate_hz=(9, 15), events=(3, 9), rest_s=(0.15, 0.6), jitter=0.2),
    places=["cave", "forest"],
    distance_m=(2, 8),
)
def bat_squeak(take: Take, *, size: Size = vary(0.2, 0.8)) -> Iterator[Audio]:
    """Social calls: steep downward sweeps whose tails reach into human hearing."""
    floor_hz = take.around(blend(size, 8000, 4200))
    while True:
        length_s = take.around(0.022, 0.4)
        sweep = take.around(floor_hz, 0.08) * glide([1.9, 1.35, 1.1, 1])
        call = dsp.tone(
            take, length_s, unsteady(take, length_s, sweep, rate_hz=400, depth_st=0.7), harmonics_db=[0, -9]
        )
        yield dsp.shape(call, [0, 0.6, 1, 0.7, 0]) * dsp.db(take.between(-10, 0))
