"""Mice, rats, squirrels and bats: the part of their calls that people can hear."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, glide, moods, unsteady, utter
from procsynth.library import Audio, Bouts, Size, Take, recipe, vary


def _squeak(take: Take, length_s: float, hz: float, *, rasp: float) -> Audio:
    """An arch that starts clean and shakes as the breath runs out. So small a mouth favours the overtones."""
    arch = glide([0.6, take.between(0.95, 1.1), 1, take.between(0.6, 0.9)], [0, 0.2, 0.65, 1], ease=0.1)
    shaking = [0.4, 0.3, take.between(0.3, 2), take.between(0.5, 3)]
    shake_st = dsp.shape(dsp.wander(take, length_s, rate_hz=50, depth=1.1), shaking)
    shake_st += dsp.wander(take, length_s, rate_hz=900, depth=0.1 + 0.4 * rasp)
    cry = dsp.tone(take, length_s, dsp.shape(dsp.semitones(shake_st), hz * arch), harmonics_db=[-10, 0, -3, -10])
    breath = dsp.level(dsp.band(take, length_s, 2 * hz), blend(rasp, -12, -5))
    effort = unsteady(take, length_s, [0, 0.8, 1, 0.7, 0], rate_hz=90, depth_st=10)
    return dsp.level(dsp.shape(dsp.level(cry) + breath, effort), take.between(-9, 0))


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
    """Short, shaking cries from a throat as long as a fingernail, over a faint scrabble of claws."""
    hz = take.around(blend(size, 3600, 2600))
    while True:
        cry = _squeak(take, take.around(0.13, 0.4), take.around(hz, 0.1), rasp=take.between(0, 0.5))
        claws = dsp.crackle(take, take.seconds(cry), 200, hz=(300, 5000), t60_s=0.02, clumping=0.6)
        yield dsp.mix(cry, dsp.peak(claws, take.between(-18, -9)))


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
        cry = _squeak(take, take.around(0.17, 0.4), take.around(hz, 0.1), rasp=0.7)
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
