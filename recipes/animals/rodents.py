"""Mice, rats, squirrels and bats: the part of their calls that people can hear."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, glide, moods, regimes, unsteady, utter
from procsynth.library import Audio, Bouts, Size, Take, recipe, vary


def _squeak(take: Take, length_s: float, hz: float, *, tract_cm: float, rasp: float) -> Audio:
    rodent = Throat(hz, tract_cm)
    tune = glide([0.75, take.between(0.95, 1.15), take.between(0.95, 1.15), take.between(0.7, 1)], ease=0.3)
    call = Call(
        length_s,
        tune=tune,
        loudness=unsteady(take, length_s, [0, 0.8, 1, 0.7, 0], rate_hz=60, depth_st=6),
        press=0.35,
        breath=0.08,
        roughness=rasp * regimes(take, length_s, (0.2, 0.4, 1), rate_hz=25),
        band_hz=(0.8 * hz, 11_000),
        level_db=take.between(-9, 0),
    )
    return utter(take, rodent, call, waver_st=0.6, waver_hz=70, softness=2)


@recipe(
    "mouse",
    "squeak",
    nouns={"rodent": {}, "hamster": {"size": 0.9}, "gerbil": {"size": 0.7}},
    verbs=["squeal", "peep", "chirp"],
    rhythm=Bouts(rate_hz=(3, 6), events=(1, 4), rest_s=(0.2, 0.7), jitter=0.3),
    places=["room", "kitchen"],
    distance_m=(0.3, 1.2),
    category="ANMLRdnt",
)
def mouse_squeak(take: Take, *, size: Size = vary(0.2, 0.8)) -> Iterator[Audio]:
    """Very short, high cries from a throat as long as a fingernail, amid a scrabble of claws."""
    hz = take.around(blend(size, 3200, 2000))
    while True:
        cry = _squeak(take, take.around(0.07, 0.4), take.around(hz, 0.1), tract_cm=2.2, rasp=0.1)
        claws = dsp.crackle(take, 0.6, 60, hz=(600, 8000), t60_s=0.012, clumping=0.6)
        yield dsp.mix(cry, dsp.peak(claws, take.between(-5, 2)))


@recipe(
    "rat",
    "squeak",
    verbs=["squeal", "screech", "shriek"],
    rhythm=Bouts(rate_hz=(2.5, 4.5), events=(1, 4), rest_s=(0.2, 0.7), jitter=0.3),
    places=["room", "workshop"],
    distance_m=(0.4, 1.5),
    category="ANMLRdnt",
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
    category="ANMLRdnt",
)
def chatter(take: Take, *, size: Size = vary(0.3, 0.9)) -> Iterator[Audio]:
    """Runs of harsh little barks, and now and then a drawn-out wheeze."""
    squirrel = Throat(take.around(blend(size, 2200, 750)), blend(size, 3, 5.5))
    while True:
        call = Call(
            take.between(0.2, 0.35) if take.chance(0.1) else take.between(0.04, 0.06),
            tune=take.around(1, 0.05) * glide([0.6, 1.1, 1, 0.55], ease=0.3),
            loudness=[0, 1, 0.8, 0.4, 0],
            mouth=[0.4, 0.8, 0.3],
            press=0.8,
            breath=0.35,
            roughness=0.7,
            band_hz=(1200, 7000),
            level_db=take.between(-4, 0),
        )
        yield utter(take, squirrel, call)


@recipe(
    "bat",
    "squeak",
    verbs=["screech", "chirp", "chitter", "shriek"],
    rhythm=Bouts(rate_hz=(2, 5), events=(1, 4), rest_s=(0.15, 0.7), jitter=0.3),
    places=["cave", "forest", "forest"],
    distance_m=(1, 6),
    category="ANMLBat",
)
def bat_squeak(take: Take, *, size: Size = vary(0.1, 1)) -> Iterator[Audio]:
    """Squabbles in the roost: bursts of steep, harsh downward sweeps, far lower in a fruit bat than in a small one."""
    bat = Throat(min(take.around(blend(size, 4500, 800)), 0.4 * take.top_hz), blend(size, 1.6, 5), restlessness=1)
    for force in moods(take, 0.5, spread=0.3):
        parts = []
        for _ in range(take.integer(2, 5)):
            sweep = take.around(1, 0.1) * glide([1.5, 1.3, 1.05, 0.8])
            call = Call(
                take.around(blend(force, 0.035, 0.08), 0.3),
                tune=sweep,
                press=0.4,
                breath=0.2,
                roughness=[0.8, 0.2, 0.6],
                band_hz=(0.7 * bat.pitch_hz, 12_000),
                level_db=take.between(-8, 0),
            )
            parts += [utter(take, bat, call, softness=2), dsp.silence(take, take.between(0.04, 0.08))]
        yield dsp.join(*parts)
