"""Crows, parrots, kookaburras and birds of prey."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Call, Span, Throat, blend, flutter, glide, regimes, unsteady, utter
from procsynth.library import Age, Audio, Beat, Bouts, Choice, Effort, Size, Spaced, Take, recipe, source, vary

from ._syrinx import ADULT


class Caw(NamedTuple):
    length_s: Span
    gap_s: Span
    in_a_bout: tuple[int, int]
    hoarseness: Span
    rattle_hz: Span
    pitch: float = 1.0


_CAWS = {
    "clipped": Caw((0.14, 0.22), (0.13, 0.3), (3, 7), (0.1, 0.3), (70, 100), 1.1),
    "full": Caw((0.24, 0.38), (0.15, 0.4), (2, 5), (0.2, 0.5), (55, 95)),
    "rasping": Caw((0.42, 0.7), (0.25, 0.6), (2, 4), (0.5, 0.9), (50, 80)),
    "nasal": Caw((0.15, 0.28), (0.12, 0.3), (2, 3), (0.02, 0.1), (100, 140), 1.15),
    "begging": Caw((0.4, 0.8), (0.4, 1.0), (2, 4), (0.08, 0.3), (80, 120), 1.25),
    "croaking": Caw((0.16, 0.3), (0.2, 0.5), (2, 4), (0.3, 0.6), (35, 50), 0.8),
    "chacking": Caw((0.08, 0.13), (0.2, 0.6), (1, 3), (0.1, 0.3), (110, 140), 1.7),
    "rattling": Caw((0.05, 0.07), (0.035, 0.05), (5, 11), (0.9, 1), (110, 140), 1.6),
}

source(
    "crow",
    nouns={
        "raven": {"size": 1.0, "manner": "croaking"},
        "rook": {"manner": "rasping"},
        "jackdaw": {"size": 0.0, "manner": "chacking"},
        "magpie": {"size": 0.0, "manner": "rattling"},
        **{noun: {"size": 0.0, "manner": "rasping"} for noun in ("jay", "blue jay")},
    },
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
    verbs={"croak": {"manner": "croaking"}, "squawk": {}, "cry": {}},
    names=["caw"],
    rhythm=Bouts(rate_hz=(1.2, 2.3), events=(2, 6), rest_s=(0.5, 1.8), jitter=0.1),
    distance_m=(2.5, 60),
    category="BIRDCrow",
)
def caw(
    take: Take,
    *,
    size: Size = vary(0.2, 0.8),
    age: Age = ADULT,
    effort: Effort = vary(0.4, 0.9),
    manner: Annotated[str, Choice(tuple(_CAWS), "the kind of caw")] = vary(
        "clipped", "full", "full", "rasping", "nasal", "begging", "croaking"
    ),
) -> Iterator[Beat]:
    """Hoarse arches, rattled by the two sides of the syrinx beating against each other, that tire through a bout."""
    kind = _CAWS[manner]
    bird = Throat.of_animal(take, size, age, pitch_hz=(560, 340), tract_cm=(10, 14))
    hoarseness, rattle_hz, gap_s = (take.between(*span) for span in (kind.hoarseness, kind.rattle_hz, kind.gap_s))
    pause_s = blend(take.between(0, 1), 0.5, 3.5)  # between bouts: a mobbing bird hardly stops
    spill_db, beak_hz = take.between(-26, -2), take.around(1.9 * bird.formant_hz * kind.pitch**0.6, 0.07)
    bird = bird.with_cavity(3.6 * beak_hz, gain_db=take.between(2, 12), q=2)  # the open beak's next resonance
    while True:
        count, usual_s, key = take.integer(*kind.in_a_bout), take.between(*kind.length_s), take.around(kind.pitch, 0.04)
        for index in range(count):
            spent = index / count
            length_s = take.around(usual_s * (1.12 - 0.25 * spent), 0.12)
            tune = [take.between(0.68, 0.9), 1.03, take.around(1, 0.02), take.around(0.9, 0.04), take.between(0.6, 0.8)]
            arch = glide(tune, [0, take.between(0.1, 0.3), 0.45, 0.78, 1], ease=0.25)
            rattle = flutter(take, length_s, take.around(rattle_hz), depth=take.between(0.5, 0.85), unevenness=0.15)
            one = Call(
                length_s,
                tune=take.around(key, 0.02) * (1 - 0.05 * spent) * arch,
                loudness=dsp.shape(rattle, [0, take.between(0.6, 1), 1, 1, 0.8, take.between(0.3, 0.7), 0]),
                formants_hz=[take.around(share * beak_hz, 0.03) * arch**0.5 for share in (0.92, 1.3)],
                press=0.55 + 0.35 * effort - 0.1 * spent,
                breath=0.25,
                roughness=min(take.around(hoarseness, 0.2), 1),
                band_hz=(550, 2900 * kind.pitch),
                spill_db=spill_db,
                level_db=take.between(-3, 0) - 4 * spent,
            )
            rest_s = take.around(pause_s if index == count - 1 else gap_s, 0.15)
            yield Beat(utter(take, bird, one, softness=2.6), length_s + rest_s)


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
    bird = Throat.of_animal(take, size, age, pitch_hz=(2400, 1000), tract_cm=(4, 7.5))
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
            band_hz=(1700, 6000),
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
        fraying = dsp.shape(
            dsp.wander(take, length_s, rate_hz=900, depth=take.between(0.6, 1.2)), [0.2, 0.4, 1, 1, 0.8]
        )
        # The syrinx tips into half and quarter periods, and much of the breath goes by as hiss.
        halves_hz = dsp.shape(dsp.semitones(fraying), tune) / 2
        whistle = dsp.tone(take, length_s, halves_hz, harmonics_db=[take.between(-18, -8), 0, -15, -14, -28, -24])
        cry = dsp.level(whistle) + dsp.level(dsp.band(take, length_s, tune, q=3.5), take.between(-7, -1))
        pressure = glide([0, 1, 0.9, 0.5, 0], [0, 0.05, 0.4, 0.8, 1])
        yield dsp.shape(cry, unsteady(take, length_s, pressure, rate_hz=90, depth_st=5))


@recipe(
    "owl",
    "screech",
    nouns=["barn owl"],
    verbs=["shriek", "scream", "hiss"],
    rhythm=Spaced(gap_s=(0.8, 2.0)),
    distance_m=(8, 30),
    category="BIRDPrey",
)
def owl_screech(take: Take, *, size: Size = vary(0.2, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """A barn owl's long rasp, more breath than voice, which rises and stops short."""
    owl = Throat.of_animal(take, size, age, pitch_hz=(1300, 900), tract_cm=(5, 8))
    while True:
        length_s = take.between(0.7, 1.4)
        gargle = flutter(take, length_s, take.between(45, 70), depth=0.5, unevenness=0.2)
        call = Call(
            length_s,
            tune=glide([0.8, 0.95, 1, take.between(1.05, 1.2)]),
            loudness=dsp.shape(gargle, glide([0, 0.6, 1, 0], [0, 0.1, 0.92, 1], ease=0.05)),
            mouth=[0.6, 0.9, 1],
            press=0.8,
            breath=0.6,
            roughness=regimes(take, length_s, (0.6, 1), rate_hz=6),
            band_hz=(1500, 5500),
            spill_db=-14,
        )
        yield utter(take, owl, call, waver_st=0.4, waver_hz=40)


@recipe(
    "kookaburra",
    "laugh",
    verbs=["cackle", "chuckle", "call", "sing"],
    rhythm=Spaced(gap_s=(0.5, 1.5)),
    places=("forest",),
    distance_m=(8, 30),
    category="BIRDTrop",
)
def laugh(take: Take, *, size: Size = vary(0.3, 0.7), age: Age = ADULT) -> Iterator[Audio]:
    """A low chuckle that opens into a loud "ha-ha-ha", and subsides."""
    bird = Throat.of_animal(take, size, age, pitch_hz=(1050, 780), tract_cm=(8, 11))

    def syllable(roused: float) -> Audio:
        call = Call(
            take.around(blend(roused, 0.05, 0.12), 0.12),
            tune=take.around(blend(roused, 0.7, 1.25), 0.06)
            * glide([0.7, 1.05, 1, take.between(0.65, 0.85)], ease=0.3),
            loudness=[0, 1, 0.9, 0.5, 0],
            mouth=0.2 + 0.8 * roused,
            press=0.4 + 0.4 * roused,
            roughness=take.between(0.1, 0.3) + 0.3 * roused,
            subharmonics=0.4 * roused,
            band_hz=(700, 3200),
            level_db=blend(roused, -14, 0) + take.between(-3, 0),
        )
        return dsp.join(utter(take, bird, call), dsp.silence(take, take.around(blend(roused, 0.03, 0.05), 0.2)))

    while True:
        rousing = dsp.value_at([0, 0.2, 0.9, 1, 0.9, 0.3, 0], np.linspace(0, 1, take.integer(16, 26)), 1.0)
        yield dsp.join(*map(syllable, rousing))
