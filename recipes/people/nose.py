"""Air forced through the nose."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Gesture, Span, Throat, blend, moods, utter
from procsynth.library import Age, Audio, Beat, Choice, Effort, Spaced, Take, recipe, vary

from ._airways import flared_nostrils, nostrils
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, EH, ER, IH, OFF, OH, OO, UH, breathe_in


class _Sneeze(NamedTuple):
    ah_db: Span  # the voice before the stop
    squeeze_s: Span  # the chest drives air past the raised tongue, harder and harder
    strain_db: Span  # the folds in that squeeze
    hiss_db: Span
    rush_s: Span  # the lungs empty through the open throat
    oo_db: Span  # the folds as they meet again
    oo_s: Span
    raised_st: float = 0.0
    shut: float = 0.0
    spray: float = 0.3  # how far mucus chops the blast
    blast_db: float = -4.0  # the throat as it flaps
    ah_s: Span = (0.05, 0.12)
    rest_s: Span = (1.2, 5.0)


_SNEEZES = {
    "voiced": _Sneeze((-14, -4), (0.07, 0.17), (-16, -6), (-3, 3), (0.06, 0.13), (-6, 1), (0.12, 0.22), blast_db=-9),
    "wet": _Sneeze((-50, -20), (0.12, 0.22), (-24, -10), (-4, 2), (0.18, 0.3), (-26, -14), (0.06, 0.12), spray=0.85),
    "explosive": _Sneeze((-70, -30), (0.02, 0.08), (-24, -10), (-8, -1), (0.13, 0.22), (-12, -3), (0.07, 0.14), 3),
    "bellowing": _Sneeze((-60, -20), (0.12, 0.26), (-3, 3), (-18, -8), (0.15, 0.26), (-8, 0), (0.1, 0.2), 5),
    "dainty": _Sneeze((-24, -10), (0.05, 0.12), (-30, -14), (-4, 1), (0.06, 0.13), (-6, 2), (0.08, 0.16), 7),
    "hissing": _Sneeze(
        (-80, -60), (0.04, 0.12), (-70, -50), (3, 8), (0.15, 0.3), (-60, -30), (0.06, 0.12), blast_db=-22
    ),
    "theatrical": _Sneeze(
        (-6, 0), (0.08, 0.14), (-20, -10), (-2, 3), (0.03, 0.08), (-2, 3), (0.2, 0.35), ah_s=(0.3, 0.6), rest_s=(0.5, 2)
    ),
    "repeated": _Sneeze(
        (-22, -8), (0.05, 0.13), (-20, -8), (-4, 2), (0.08, 0.15), (-12, -3), (0.06, 0.12), 2, rest_s=(0.1, 0.35)
    ),
    "pinched": _Sneeze((-40, -14), (0.08, 0.16), (-12, -4), (-12, -5), (0.08, 0.16), (-14, -5), (0.05, 0.12), shut=0.6),
}


@recipe(
    "person",
    "sneeze",
    names=["sneeze", "achoo"],
    rhythm=Spaced(gap_s=(0.8, 4)),
    places=("room", "room", "kitchen", "studio", "yard", "hall"),
    distance_m=(0.3, 5),
    category="HMNSneez",
)
def sneeze(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.4, 0.9),
    manner: Annotated[str, Choice(tuple(_SNEEZES), "the kind of sneeze")] = vary(*_SNEEZES),
) -> Iterator[Beat]:
    """A squeeze that swells until it blows the tongue down, a rush of air and a falling "oo"."""
    kind, throat = _SNEEZES[manner], replace(Throat.of_person(take, voice, age), restlessness=1, instability=0)
    throat = throat.with_cavity(200 * throat.scale, gain_db=take.between(6, 15), q=0.8)  # the chest
    teeth_hz, jaw = take.between(2000, 3600), take.choose(AE, UH, AH, AH).toward(ER, 0.25)
    tail = take.choose(OO, OO, ER, UH, OH).toward(ER, 0.3)
    ah_db, strain_db, hiss_db, oo_db = (
        take.between(*db) for db in (kind.ah_db, kind.strain_db, kind.hiss_db, kind.oo_db)
    )
    usual_st, softness = (take.between(18, 26) + kind.raised_st) / throat.scale**2, take.between(0.7, 1.2)
    nose = nostrils(take, throat)
    for force in moods(take, effort):
        pitch_st, cry_db = usual_st + take.between(-2, 2), oo_db + blend(force, -1, 5)
        squeeze_s, rush_s, oo_s = (take.between(*span) for span in (kind.squeeze_s, kind.rush_s, kind.oo_s))
        gesture = Gesture(take.choose(AE, EH, AH), pitch=pitch_st - 9, press=0.6, rough=0.15)
        if take.chance(0.5):  # the tickle draws a deep breath
            breathe_in(take, gesture, take.between(0.25, 0.6), take.between(-32, -18))
            gesture.to(take.between(0.03, 0.15), take.choose(AE, EH, AH))
        # "Ah": the voice climbs until the tongue stops it.
        gesture.to(0.02, voice=ah_db - 6, air=ah_db - 12).to(take.between(*kind.ah_s), voice=ah_db, pitch=pitch_st - 5)
        gesture.hush(0.025, IH).to(take.between(0.05, 0.16), hiss_hz=1.2 * teeth_hz, rough=0.3, shut=kind.shut)
        # "Tsh": air leaks past the tongue, and the strained folds rise with the pressure.
        gesture.to(0.01, hiss=hiss_db - 13, air=-18, voice=strain_db - 12, pitch=pitch_st - 3)
        gesture.to(0.6 * squeeze_s, IH.toward(jaw, 0.5), hiss=hiss_db - 3, air=-9, voice=strain_db, pitch=pitch_st + 2)
        gesture.to(0.4 * squeeze_s, hiss=hiss_db + 1, air=-4, hiss_hz=teeth_hz, rough=0.6, rattle=kind.spray)
        # The blast: the tongue gives way, and the whole throat flaps.
        blast_at_s = gesture.duration_s
        gesture.to(0.01, jaw, hiss=hiss_db + 5, air=1, voice=kind.blast_db, rough=1, press=0.35, pitch=pitch_st - 1)
        gesture.to(take.between(0.025, 0.06), air=-1, voice=kind.blast_db - 3, hiss=hiss_db + 2, hiss_hz=0.8 * teeth_hz)
        rush_db = take.between(-12, -5)
        gesture.to(0.025, voice=-24, air=rush_db, hiss=hiss_db - 5, rattle=0.5 * kind.spray, pitch=pitch_st - 8)
        gesture.to(rush_s, jaw.toward(tail, 0.6), voice=-40, air=rush_db - 11, hiss=hiss_db - 22, pitch=pitch_st)
        # "Oo": the folds catch high up, and fall as the lips round.
        gesture.to(0.02, voice=cry_db, rough=0.08, press=0.4, rattle=0, pitch=pitch_st - 1)
        gesture.to(0.4 * oo_s, tail, hiss=OFF, air=-26, voice=cry_db - 3, pitch=pitch_st - 4)
        gesture.to(0.6 * oo_s, air=-32, voice=cry_db - 16, pitch=pitch_st - take.between(7, 13))
        gesture.hush(take.between(0.03, 0.15))
        by_mouth = utter(take, throat, gesture, rattle_hz=take.between(60, 130), waver_st=0.5, softness=softness)
        snort_s = rush_s + oo_s
        flow = dsp.curve(take, snort_s, [0, 1, 0.5, 0], at=[0, 0.06, 0.5, 1])
        by_nose = dsp.peak(nose.rush(take, snort_s, flow, narrowing=0.3, wetness=kind.spray), blend(kind.shut, -12, 0))
        sound = dsp.mix(dsp.peak(by_mouth), dsp.after(take, blast_at_s, by_nose))
        yield Beat(sound, take.seconds(sound) + take.between(*kind.rest_s))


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
