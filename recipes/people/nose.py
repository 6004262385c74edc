"""Air forced through the nose."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Gesture, Span, Throat, blend, moods, utter
from procsynth.library import Age, Audio, Beat, Choice, Effort, Spaced, Take, recipe, vary

from ._airways import flared_nostrils, nostrils
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, EE, EH, ER, IH, OFF, OH, OO, UH, breathe_in


class _Sneeze(NamedTuple):
    ah_db: Span  # the voice before the blast
    ah_s: Span
    stop_s: Span  # the tongue holds the air back
    hiss_s: Span
    hiss_db: Span
    oo_db: Span  # the voice after it
    oo_s: Span
    raised_st: float = 0.0
    shut: float = 0.0
    spray: float = 0.3  # how far mucus chops the blast


_SNEEZES = {
    "voiced": _Sneeze((-14, -4), (0.05, 0.13), (0.03, 0.09), (0.08, 0.16), (-3, 3), (-6, 1), (0.12, 0.25)),
    "wet": _Sneeze((-30, -10), (0.04, 0.1), (0.04, 0.14), (0.16, 0.3), (-1, 4), (-24, -12), (0.08, 0.2), spray=0.85),
    "explosive": _Sneeze((-60, -30), (0.05, 0.2), (0.08, 0.2), (0.05, 0.1), (-2, 3), (-8, 0), (0.07, 0.14), 3),
    "bellowing": _Sneeze((-9, -2), (0.1, 0.24), (0.02, 0.07), (0.1, 0.18), (0, 4), (-4, 1), (0.15, 0.28), 5),
    "dainty": _Sneeze((-24, -10), (0.04, 0.09), (0.04, 0.1), (0.05, 0.11), (-4, 1), (-10, -2), (0.08, 0.16), 7),
    "pinched": _Sneeze(
        (-30, -12), (0.04, 0.1), (0.06, 0.15), (0.07, 0.14), (-8, -2), (-12, -5), (0.05, 0.12), shut=0.6
    ),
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
    kind, throat = _SNEEZES[manner], replace(Throat.of_person(take, voice, age), restlessness=1)
    throat = throat.with_cavity(200 * throat.scale, gain_db=take.between(4, 12), q=0.8)  # the chest
    teeth_hz, tail = take.between(2300, 4200), take.choose(OO, OO, ER, UH, OH).toward(ER, 0.3)
    ah_db, hiss_db, oo_db = (take.between(*span) for span in (kind.ah_db, kind.hiss_db, kind.oo_db))
    usual_st, softness = (take.between(13, 20) + kind.raised_st) / throat.scale**2, take.between(0.9, 1.5)
    nose = nostrils(take, throat)
    for force in moods(take, effort):
        pitch_st, cry_db = usual_st + take.between(-2, 2), oo_db + blend(force, -4, 2)
        ah_s, stop_s, hiss_s, oo_s = (take.between(*span) for span in (kind.ah_s, kind.stop_s, kind.hiss_s, kind.oo_s))
        gesture = Gesture(take.choose(AE, EH, AH), pitch=pitch_st - 7, press=0.65, rough=0.15)
        if take.chance(0.5):  # the tickle draws a deep breath
            breathe_in(take, gesture, take.between(0.25, 0.6), take.between(-36, -22))
            gesture.to(take.between(0.03, 0.15), take.choose(AE, EH, AH))
        # "Ah": the voice climbs until the tongue stops it.
        gesture.to(0.02, voice=ah_db - 6, air=ah_db - 12).to(0.6 * ah_s, voice=ah_db, pitch=pitch_st - 3)
        gesture.to(0.4 * ah_s, gesture.vowel.toward(IH, 0.5), pitch=pitch_st - 1, rough=0.4).hush(0.015, IH)
        gesture.to(stop_s, EE.toward(ER, 0.3), hiss_hz=1.2 * teeth_hz, pitch=pitch_st, rough=1, shut=kind.shut)
        blast_at_s = gesture.duration_s
        # "Tsh": the blast past the teeth, whose note drops as the tongue is blown down.
        gesture.to(0.008, hiss=hiss_db - 3, air=-3, voice=cry_db - 7, rattle=kind.spray)
        gesture.to(0.4 * hiss_s, hiss=hiss_db + 1, air=-1, voice=cry_db - 12, hiss_hz=teeth_hz)
        gesture.to(0.6 * hiss_s, IH, hiss=hiss_db - 2, air=0, hiss_hz=0.8 * teeth_hz, pitch=pitch_st + 2)
        # "Oo": the folds catch high up, and fall an octave as the lips round.
        gesture.to(0.03, IH.toward(tail, 0.5), hiss=hiss_db - 14, air=-6, voice=cry_db, rough=0.2, press=0.6)
        gesture.to(0.4 * oo_s, tail, hiss=-30, air=-14, voice=cry_db - 2, pitch=pitch_st - 1, rattle=0, rough=0.06)
        gesture.to(0.6 * oo_s, hiss=OFF, air=-24, voice=cry_db - 15, pitch=pitch_st - take.between(7, 13))
        gesture.hush(take.between(0.03, 0.15))
        by_mouth = utter(take, throat, gesture, rattle_hz=take.between(60, 130), waver_st=0.5, softness=softness)
        snort_s = hiss_s + oo_s
        flow = dsp.curve(take, snort_s, [0, 1, 0.7, 0], at=[0, 0.06, 0.5, 1])
        by_nose = dsp.peak(nose.rush(take, snort_s, flow, narrowing=0.3, wetness=kind.spray), blend(kind.shut, -13, 3))
        yield dsp.mix(dsp.peak(by_mouth), dsp.after(take, blast_at_s, by_nose))


class _Sniff(NamedTuple):
    pull_s: Span
    flow: tuple[float, ...]
    pulls: tuple[int, int]  # on one breath
    rest_s: Span


_SNIFFS = {
    "scenting": _Sniff((0.13, 0.18), (0, 0.8, 1, 0.8, 0), (3, 5), (0.1, 0.5)),
    "runny": _Sniff((0.25, 0.4), (0, 0.4, 0.55, 0.7, 0.85, 1, 0), (1, 2), (0.4, 1.2)),
}


@recipe(
    "person",
    "sniff",
    verbs={
        **{verb: {"effort": 0.8, "manner": "runny"} for verb in ("sniffle", "snuffle")},
        "smell": {"effort": 0.3},
    },
    names={"sniff": {}, "sniffle": {"manner": "runny"}},
    rhythm=Spaced(gap_s=(0.03, 1.1)),
    distance_m=(0.2, 0.8),
    category="HMNSniff",
)
def sniff(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.3, 0.8),
    manner: Annotated[str, Choice(tuple(_SNIFFS), "quick sniffs at a smell, or long ones with a cold")] = "scenting",
) -> Iterator[Beat]:
    """A run of sharp pulls of air through the nose, and the soft breath that lets them out."""
    kind, nose = _SNIFFS[manner], flared_nostrils(take, Throat.of_person(take, voice, age))
    usual_s, out_db = take.between(*kind.pull_s), take.between(-21, -14)
    for force in moods(take, effort):
        count = take.integer(*kind.pulls)
        for index in range(count):
            flow = dsp.curve(take, take.around(usual_s, 0.25), kind.flow)
            sound = nose.sniff(take, flow, sharpness=blend(force, 0.7, 1)) * dsp.db(take.between(-5, 0))
            pause_s = take.around(0.05, 0.3)
            if index == count - 1:
                let_go = dsp.curve(take, take.around(0.4, 0.25), [0, 1, 0.8, 0.5, 0])
                sound = dsp.join(
                    sound, dsp.silence(take, pause_s), nose.sniff(take, let_go, sharpness=0.1) * dsp.db(out_db)
                )
                pause_s = take.between(*kind.rest_s)
            yield Beat(sound * dsp.db(blend(force, -6, 0)), take.seconds(sound) + pause_s)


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
