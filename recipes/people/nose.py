"""Air forced through the nose."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Gesture, Span, Throat, blend, moods, utter
from procsynth.library import Age, Audio, Bouts, Choice, Effort, Spaced, Take, recipe, vary

from ._airways import nostrils
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, EE, EH, ER, IH, OFF, OO, UH


class _Sneeze(NamedTuple):
    warning_db: tuple[float, ...]  # the voice in the breath before it
    cry_db: Span  # the voice in the blast and after it
    hiss_db: Span
    tail_s: Span
    raised_st: float = 0.0
    shut: float = 0.0
    spray: float = 0.3  # how far mucus chops the blast


_SNEEZES = {
    "voiced": _Sneeze((-40, -18, -10), (-8, -1), (-5, 1), (0.08, 0.22)),
    "wet": _Sneeze((-60,), (-22, -12), (-3, 2), (0.1, 0.2), spray=0.8),
    "explosive": _Sneeze((-60, -30), (-10, -3), (-8, -2), (0.07, 0.13), raised_st=4),
    "bellowing": _Sneeze((-12, -6), (-6, -1), (-3, 2), (0.14, 0.26), raised_st=4),
    "dainty": _Sneeze((-40, -20), (-14, -6), (-2, 2), (0.05, 0.1), raised_st=7),
    "pinched": _Sneeze((-60, -30), (-12, -5), (-14, -7), (0.05, 0.1), shut=0.6),
}


@recipe(
    "person",
    "sneeze",
    names=["sneeze", "achoo"],
    rhythm=Spaced(gap_s=(0.8, 4)),
    distance_m=(0.3, 2.5),
    category="HMNSneez",
)
def sneeze(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.4, 0.9),
    manner: Annotated[str, Choice(tuple(_SNEEZES), "the kind of sneeze")] = vary(*_SNEEZES),
) -> Iterator[Audio]:
    """A rising "ah", a stop behind the tongue, a blast past the teeth and a falling "oo"."""
    kind, throat = _SNEEZES[manner], Throat.of_person(take, voice, age)
    teeth_hz, tail = take.between(2400, 4200), take.choose(OO, ER, UH, EH).toward(ER, 0.3)
    hiss_db, softness = take.between(*kind.hiss_db), take.between(1.3, 2)  # open folds damp the formants
    for force in moods(take, effort):
        pitch_st = (take.between(10, 17) + kind.raised_st) / throat.scale**1.5
        cry_db, tail_s, warning_db = (
            blend(force, *kind.cry_db),
            take.between(*kind.tail_s),
            take.choose(*kind.warning_db),
        )
        gesture = Gesture(take.choose(AE, EH, AH), pitch=pitch_st - 8, press=0.5, rough=0.1)
        # "Ah": a breath in, which may sound, and a stop while the pressure builds.
        gesture.to(take.between(0.05, 0.2), air=-34).to(0.04, voice=warning_db, air=-28)
        gesture.to(take.around(0.1, 0.5), pitch=pitch_st - 2).hush(0.03, IH)
        gesture.to(
            take.between(0.03, 0.1), EE.toward(ER, 0.4), hiss_hz=teeth_hz, pitch=pitch_st - 2, rough=0.9, shut=kind.shut
        )
        # "Ch": the blast, into which the voice breaks.
        gesture.to(0.018, hiss=hiss_db - 1, air=-6, voice=cry_db - 8, rattle=kind.spray)
        gesture.to(take.around(0.07, 0.3), hiss=hiss_db + 1, air=-1, voice=cry_db - 4, pitch=pitch_st + 3)
        gesture.to(
            0.04, IH.toward(tail, 0.5), hiss=hiss_db - 9, air=-5, voice=cry_db, hiss_hz=0.8 * teeth_hz, rough=0.25
        )
        # "Oo": the pitch falls and the voice fades.
        gesture.to(tail_s, tail, hiss=-28, air=-13, voice=cry_db - 10, pitch=pitch_st - 4, rattle=0, press=0.35)
        gesture.to(0.6 * tail_s, hiss=OFF, air=-28, voice=cry_db - 26, pitch=pitch_st - 10, press=0.2).hush(0.1)
        sound = utter(take, throat, gesture, rattle_hz=take.between(70, 130), waver_st=0.5, softness=softness)
        yield dsp.emphasise(take, sound, 190 * throat.scale, gain_db=7, q=0.7)  # the chest


@recipe(
    "person",
    "sniff",
    verbs={"sniffle": {"effort": 0.8}, "snuffle": {"effort": 0.8}, "smell": {"effort": 0.3}},
    names=["sniff", "sniffle"],
    rhythm=Bouts(rate_hz=(2, 4), events=(1, 3), rest_s=(0.5, 1.1)),
    distance_m=(0.2, 0.8),
    category="HMNSniff",
)
def sniff(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.3, 0.8)
) -> Iterator[Audio]:
    """A sharp pull of air that narrows the nostrils as it grows."""
    nose = nostrils(take, Throat.of_person(take, voice, age))
    while True:
        length_s = take.around(0.19, 0.3)
        flow = dsp.curve(take, length_s, [0, 0.3, 1, 0.7, 0], at=[0, 0.15, 0.6, 0.8, 1])
        air = nose.rush(take, length_s, flow, narrowing=blend(effort, 0.6, 1), wetness=0.4 * effort**2)
        yield dsp.level(air, take.between(-5, 0))


@recipe(
    "person",
    "blow nose",
    verbs=[f"blow {whose} nose" for whose in ("his", "her", "their", "the", "a")],
    names=["nose blowing", "nose blow", "nose honk"],
    context=["tissue", "handkerchief"],
    rhythm=Spaced(gap_s=(0.25, 0.8)),
    distance_m=(0.4, 1.5),
    category="HMNSniff",
)
def blow_nose(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """A wet blast into a cloth, in which a pinched nostril flaps like a reed."""
    throat = Throat.of_person(take, voice, age)
    nose, flap_hz = nostrils(take, throat), take.between(250, 450) * throat.scale
    while True:
        length_s = take.between(0.4, 0.9)
        flow = dsp.curve(take, length_s, [0, 0.8, 1, 0.7, 0], at=[0, 0.08, 0.4, 0.85, 1])
        air = nose.rush(take, length_s, flow, narrowing=0.5, wetness=0.35)
        flaps = dsp.stick_slip(take, length_s, flap_hz * (0.7 + 0.3 * flow), irregularity=0.015, breaks_hz=3)
        honk = nose.ring(take, dsp.lowpass(take, flaps, 1500, q=0.5)) * flow**3
        yield dsp.lowpass(take, dsp.level(air) + dsp.level(honk, blend(effort, -12, 6)), 6000, q=0.5)
