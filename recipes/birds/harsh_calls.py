"""Crows, parrots and birds of prey."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import Call, Throat, blend, flutter, glide, regimes, unsteady, utter
from procsynth.library import Age, Audio, Bouts, Effort, Size, Spaced, Take, recipe, source, vary

from ._syrinx import ADULT

source(
    "crow",
    nouns={"raven": {"size": 1.0}, "rook": {}, "jackdaw": {"size": 0.0}},
    is_a="bird",
    usual="caw",
    places=("yard", "forest", "field", "street"),
)
source(
    "parrot",
    nouns={"macaw": {"size": 0.95}, "cockatoo": {"size": 0.75}, "cockatiel": {"size": 0.1}},
    is_a="bird",
    usual="squawk",
    places=("room", "forest"),
    category="BIRDTrop",
)
source(
    "hawk",
    nouns={"eagle": {"size": 0.85}, "falcon": {"size": 0.25}, "buzzard": {}, "bird of prey": {}},
    is_a="bird",
    usual="screech",
    places=("valley", "field"),
)


@recipe(
    "crow",
    "caw",
    verbs=["croak", "squawk", "cry"],
    names=["caw"],
    rhythm=Bouts(rate_hz=(1.2, 2.3), events=(2, 6), rest_s=(0.5, 1.8), jitter=0.1),
    distance_m=(6, 25),
    category="BIRDCrow",
)
def caw(
    take: Take, *, size: Size = vary(0.25, 0.75), age: Age = ADULT, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """A hoarse arch, rattled by the two sides of the syrinx beating against each other."""
    bird = Throat.of_animal(take, size, age, pitch_hz=(560, 340), tract_cm=(10, 14))
    drawl = take.between(0, 1)  # from a clipped, clear "kaw" to a rook's long rasp
    usual_s, hoarseness = blend(drawl, 0.15, 0.6), take.around(blend(drawl, 0.15, 0.6), 0.2)
    rattle_hz, spill_db = take.between(55, 95), take.between(-12, -3)
    beak_hz = take.around(1.9 * bird.formant_hz, 0.06)
    bird = bird.with_cavity(3.6 * beak_hz, gain_db=9, q=0.9)  # the open beak's next resonance
    sudden_then_fading = [0, 0.9, 1, 1, 0.8, 0.5, 0]
    while True:
        length_s = take.around(usual_s, 0.12)
        arch = glide([0.78, 1.03, 1.0, 0.9, 0.7], [0, 0.15, 0.45, 0.78, 1], ease=0.25)
        call = Call(
            length_s,
            tune=take.around(1, 0.02) * arch,
            loudness=dsp.shape(flutter(take, length_s, rattle_hz, depth=0.7, unevenness=0.15), sudden_then_fading),
            formants_hz=[0.92 * beak_hz * arch**0.5, 1.3 * beak_hz * arch**0.5],
            press=0.55 + 0.35 * effort,
            breath=0.25,
            roughness=hoarseness,
            band_hz=(550, 2900),
            spill_db=spill_db,
            level_db=take.between(-4, 0),
        )
        yield utter(take, bird, call, softness=2.6)


@recipe(
    "bird",
    "squawk",
    verbs=["screech", "shriek", "scream", "squeal", "cry"],
    names=["squawk"],
    rhythm=Bouts(rate_hz=(1.4, 2.6), events=(1, 3), rest_s=(0.3, 0.8), jitter=0.2),
    distance_m=(2, 8),
    category="BIRDMisc",
)
def squawk(
    take: Take, *, size: Size = vary(0.3, 0.8), age: Age = ADULT, effort: Effort = vary(0.5, 0.95)
) -> Iterator[Audio]:
    """A syrinx blown so hard that it keeps tipping into chaos, as a parrot's does."""
    bird = Throat.of_animal(take, size, age, pitch_hz=(1400, 620), tract_cm=(5, 10))
    while True:
        length_s = take.between(0.2, 0.5)
        tune = glide([0.65, take.between(0.95, 1.15), take.between(0.95, 1.15), take.between(0.65, 0.95)], ease=0.3)
        chaos = regimes(take, length_s, (0.2, 0.5 * effort, effort), rate_hz=10)
        call = Call(
            length_s,
            tune=take.around(1) * tune,
            loudness=dsp.shape(flutter(take, length_s, take.between(70, 130), depth=0.5), [0, 0.9, 1, 1, 0.8, 0]),
            mouth=[0.5, 1, 1, 0.6],
            tongue=[-0.4, take.between(-0.5, 0.2), -0.5],
            press=0.7,
            breath=0.35 * chaos,
            roughness=chaos,
            subharmonics=0.5,
            band_hz=(1300, 5000),
            spill_db=-16,
            level_db=take.between(-4, 0),
        )
        yield utter(take, bird, call, waver_st=0.6, waver_hz=45)


@recipe(
    "hawk",
    "screech",
    verbs=["scream", "cry", "shriek", "squawk"],
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    distance_m=(20, 60),
    category="BIRDPrey",
)
def screech(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """A high whistle that starts with a catch, then frays as it slides down."""
    hawk = Throat.of_animal(take, size, age, pitch_hz=(3300, 2200), tract_cm=(5, 9), newborn=0.8)
    while True:
        length_s = take.between(0.8, 1.5)
        tune = take.around(hawk.pitch_hz, 0.03) * glide([0.7, 1.05, 1, 0.9, 0.74], [0, 0.05, 0.25, 0.7, 1], ease=0.05)
        fraying = dsp.shape(dsp.wander(take, length_s, rate_hz=500, depth=1.1), [0.2, 0.4, 1, 1, 0.8])
        cry = dsp.tone(take, length_s, dsp.shape(dsp.semitones(fraying), tune), harmonics_db=[0, -12, -22])
        pressure = glide([0, 1, 0.9, 0.5, 0], [0, 0.05, 0.4, 0.8, 1])
        yield dsp.shape(cry, unsteady(take, length_s, pressure, rate_hz=90, depth_st=5))
