"""Retching, chattering teeth and clicks of the tongue."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Gesture, Throat, blend, utter
from procsynth.library import Age, Audio, Bouts, Effort, Spaced, Take, recipe, vary

from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AH, ER, GAPE, UH

_NEAR_M = (0.3, 1.5)


@recipe(
    "person",
    "retch",
    verbs=["vomit", "gag", "throw up", "puke"],
    names=["retch", "vomit"],
    rhythm=Spaced(gap_s=(0.4, 1)),
    places=["bathroom", "room"],
    distance_m=_NEAR_M,
    category="HMNVomit",
)
def retch(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.5, 0.9)
) -> Iterator[Audio]:
    """The belly heaves against a closing throat, a wet rattle forces through, and a gasp follows."""
    throat = Throat.of_person(take, voice, age)
    while True:
        heave = Gesture(ER, pitch=-2, press=0.9, rough=0.6).to(0.06, voice=-10, air=-18)
        heave.to(take.between(0.1, 0.2), UH, voice=-2, pitch=take.between(2, 6), halving=0.5).hush(0.02)
        heave.to(take.between(0.05, 0.15), GAPE, rough=1, rattle=0.9).to(0.02, voice=0, air=-5)
        heave.to(blend(effort, 0.2, 0.55), AH, voice=-6, pitch=-4).hush(0.06)
        gasp = Gesture(AH).to(0.08, air=-17).to(take.between(0.1, 0.2), UH, air=-20).hush(0.06)
        yield utter(take, throat, heave.then(take.between(0.15, 0.3), gasp))


@recipe(
    "teeth",
    "chatter",
    verbs=["click", "clack", "rattle"],
    context=["cold"],
    rhythm=Bouts(rate_hz=(9, 13), events=(8, 20), rest_s=(0.15, 0.5), jitter=0.1),
    places=["room", "studio"],
    distance_m=(0.2, 0.6),
    category="HMNMisc",
)
def chatter(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A shivering jaw taps enamel on enamel, and the mouth rings with it."""
    enamel = dsp.dense_modes(take, (2000, 9000), t60_s=0.012, count=12, slope_db_octave=0)
    mouth = dsp.dense_modes(take, (500, 2400), t60_s=0.025, count=4)
    tooth, gum = dsp.Contact(0.00013, noise_db=-14, sharp=True), dsp.Contact(0.0004, noise_db=-14, sharp=True)
    while True:
        speed_m_s = blend(effort, 0.2, 1.6) * take.between(0.35, 1)
        yield dsp.mix(dsp.hit(take, enamel, speed_m_s, by=tooth), 0.6 * dsp.hit(take, mouth, speed_m_s, by=gum))


@recipe(
    "tongue",
    "click",
    verbs=["cluck", "tut"],
    names=["tsk", "tut"],
    rhythm=Bouts(rate_hz=(2.5, 4.5), events=(2, 5), rest_s=(0.4, 1), jitter=0.08),
    places=["room", "studio"],
    distance_m=_NEAR_M,
    category="HMNMisc",
)
def click(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """The tongue pulls off the palate, and the pocket of air under it pops as it grows."""
    pocket_hz = take.between(900, 1900)
    while True:
        hz = take.around(pocket_hz, 0.07)
        pop = dsp.grains(take, 0.08, [0.001, 0.001], hz=[hz, 2.3 * hz], t60_s=[0.04, 0.015], gain=[1, 0.3], rise=-0.2)
        release = dsp.peak(dsp.burst(take, 0.015, (1500, 9000)), blend(effort, -14, -5))
        yield dsp.peak(dsp.mix(dsp.peak(pop), release), take.between(-4, 0))
