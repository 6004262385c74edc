"""Clearing the windpipe."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Gesture, Span, Throat, blend, moods, utter
from procsynth.library import Age, Audio, Beat, Bouts, Choice, Effort, Spaced, Take, recipe, vary

from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, EH, ER, IH, MM, OFF, OH, OO, UH, breathe_in, whoop_in


class _Cough(NamedTuple):
    rush_s: Span  # from the gentlest to the hardest
    bark_db: Span  # the folds in the burst
    wheeze_db: Span  # the walls of the windpipe, which flutter in the rush
    phlegm: Span  # how far it chops the flow
    closing: float  # how often the folds sound as they shut
    counts: tuple[int, ...]  # on one breath
    catch_s: Span  # how long the folds stay shut to build up the next
    rest_s: Span
    drawn_db: Span = (-40, -24)  # the breath after a fit
    whooping: float = 0.0  # how often that breath sounds
    shut: float = 0.0


_COUGHS = {
    "dry": _Cough((0.08, 0.2), (-9, -1), (-34, -18), (0, 0.2), 0.7, (1, 2, 2, 3), (0.05, 0.35), (0.8, 4)),
    "chesty": _Cough(
        (0.14, 0.32), (-2, 4), (-18, -8), (0.55, 0.9), 0.6, (2, 3, 4), (0.04, 0.15), (0.1, 1.2), (-22, -12)
    ),
    "hacking": _Cough(
        (0.05, 0.13), (-6, 2), (-24, -12), (0.1, 0.5), 0.5, (4, 5, 6, 8), (0.02, 0.07), (0.02, 0.2), (-18, -9), 0.4
    ),
    "croupy": _Cough((0.1, 0.22), (4, 9), (-5, 2), (0, 0.3), 0.5, (1, 2, 3), (0.08, 0.3), (0.05, 0.9), (-16, -7), 0.8),
    "wheezy": _Cough(
        (0.22, 0.5), (-10, -3), (-13, -6), (0.1, 0.4), 0.3, (2, 3, 4), (0.02, 0.1), (0.05, 0.5), (-20, -11), 0.5
    ),
    "tickly": _Cough((0.06, 0.13), (0, 6), (-34, -20), (0, 0.3), 1.0, (2, 2, 3), (0.04, 0.1), (1, 4), shut=0.8),
}
_FIST_HZ = (900, 2200)  # above which a fist or a sleeve over the mouth muffles it


@recipe(
    "person",
    "cough",
    verbs={
        "hack": {"effort": 0.9, "manner": "hacking"},
        "choke": {"effort": 0.9, "manner": "hacking"},
        "splutter": {"manner": "chesty"},
    },
    names={"cough": {}, "coughing fit": {"manner": "hacking"}},
    context={word: {"manner": "chesty"} for word in ("phlegm", "phlegmy", "wet")},
    rhythm=Bouts(rate_hz=(2.2, 3.2)),
    distance_m=(0.3, 2.5),
    category="HMNCough",
)
def cough(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.35, 0.9),
    manner: Annotated[str, Choice(tuple(_COUGHS), "the kind of cough")] = vary(*_COUGHS),
) -> Iterator[Beat]:
    """The folds burst open, air rushes out with a wheeze, and they buzz as they shut again."""
    kind, throat = _COUGHS[manner], replace(Throat.of_person(take, voice, age), restlessness=1, instability=0)
    throat = throat.with_cavity(200 * throat.scale, gain_db=take.between(6, 16), q=0.8)  # the chest booms
    usual_mouth = ER.toward(take.choose(OH, OO, AH, UH, EH, AE), take.between(0.4, 1))
    usual_st, wheeze_st = take.between(8, 16) / throat.scale**3, take.between(17, 27) / throat.scale**2.5
    phlegm, catch_s, rest_s = (take.between(*span) for span in (kind.phlegm, kind.catch_s, kind.rest_s))
    bark_db, wheeze_db, drawn_db = (take.between(*span) for span in (kind.bark_db, kind.wheeze_db, kind.drawn_db))
    closing_db, teeth_db, softness = take.between(-8, 3), take.between(-22, -4), take.between(0.6, 1.1)
    covered, fist_hz, rasp = take.chance(0.25), take.between(*_FIST_HZ), take.between(0.3, 1)
    for force in moods(take, effort):
        count, level_db = take.choose(*kind.counts), blend(force, -6, 0)
        for index in range(count):  # one breath feeds the whole fit, so each cough is weaker and lower
            last, spent = index == count - 1, index / count
            rush_s = take.around(blend(force, *kind.rush_s), 0.35) * (1.2 if last or not index else 0.7)
            mouth = usual_mouth.toward(take.choose(OO, AH, EH, IH), take.between(0, 0.45))
            pitch_st, whistle_st = usual_st + take.between(-2, 2) - 3 * spent, wheeze_st + take.between(-3, 3)
            whistle_db, rush_db = wheeze_db + take.between(-6, 3), take.between(-11, -3)
            gesture = Gesture(mouth.toward(AE, 0.3), pitch=pitch_st + 5, rough=1, rattle=0.5 * phlegm, shut=kind.shut)
            # The burst: the folds are blown open, and flap a few times.
            gesture.to(0.005, voice=bark_db - 4, air=2, hiss=teeth_db - 14 * kind.shut, hiss_hz=take.around(3400, 0.2))
            gesture.to(0.015, voice=bark_db, air=0, rough=rasp, press=0.45)
            gesture.to(take.between(0.015, 0.045), mouth, voice=bark_db - 3, air=-2, pitch=pitch_st - 1, press=0.3)
            # The rush: the squeezed windpipe sings, and its note sinks with the flow.
            gesture.to(0.02, voice=whistle_db - 8, air=rush_db, hiss=teeth_db - 14, pitch=whistle_st - 2, rough=0.3)
            gesture.to(0.3 * rush_s, voice=whistle_db, pitch=whistle_st, rough=0.1, press=0.75, rattle=phlegm)
            gesture.to(0.4 * rush_s, air=rush_db - 5, pitch=whistle_st - take.between(1, 3))
            narrowed = mouth.toward(OO, take.between(0.1, 0.6))
            gesture.to(0.3 * rush_s, narrowed, voice=whistle_db - 12, air=rush_db - 11, hiss=-40, pitch=whistle_st - 7)
            if take.chance(kind.closing):  # the folds meet again, and their pitch drops
                gesture.to(0.015, mouth, voice=closing_db, pitch=pitch_st + 1, press=0.45, rough=0.12, rattle=0)
                held_s = take.between(0.025, 0.05) * (take.between(1, 3) if last else 1)
                gesture.to(held_s, voice=closing_db - 6, air=-24, hiss=OFF, pitch=pitch_st - 4).hush(0.015)
            else:
                gesture.hush(take.between(0.04, 0.12) if last else 0.03)
            if last:
                _draw_breath(take, gesture, drawn_db, wheeze_st if take.chance(kind.whooping) else None)
            sound = utter(take, throat, gesture, rattle_hz=take.between(25, 70), softness=softness, waver_st=0.5)
            if covered:
                sound = dsp.lowpass(take, sound, fist_hz, q=1.2) + 0.12 * sound
            yield Beat(dsp.peak(sound, level_db), gesture.duration_s + take.around(rest_s if last else catch_s, 0.35))
            level_db -= take.between(0, 16) / count


def _draw_breath(take: Take, gesture: Gesture, level_db: float, whoop_st: float | None) -> None:
    gesture.to(take.between(0.03, 0.15))
    if whoop_st is None:
        breathe_in(take, gesture, take.between(0.25, 0.5), level_db)
    else:
        whoop_in(take, gesture, take.between(0.25, 0.55), level_db, whoop_st)


@recipe(
    "person",
    "clear throat",
    verbs=[*(f"clear {whose} throat" for whose in ("his", "her", "their", "the", "a", "its")), "harrumph"],
    names=["throat clearing", "ahem"],
    rhythm=Spaced(gap_s=(0.3, 1.2)),
    distance_m=(0.4, 2),
    category="HMNCough",
)
def clear_throat(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.35, 0.8)
) -> Iterator[Audio]:
    """A rasp or two that shake the mucus loose, and a hum that tests the voice."""
    throat = replace(Throat.of_person(take, voice, age), restlessness=1)
    throat = throat.with_cavity(200 * throat.scale, gain_db=take.between(4, 12), q=0.8)  # the chest
    mouth, shut = ER.toward(take.choose(UH, OH, EH, AE), take.between(0.3, 0.9)), take.choose(0, 0.3, 0.6, 0.85)
    phlegm, air_db, usual_st = take.choose(0, 0.1, 0.4), take.between(-4, 4), take.between(7, 14) / throat.scale**2
    for force in moods(take, effort):
        pitch_st = usual_st + take.between(-2, 2)
        gesture = Gesture(mouth, pitch=pitch_st, press=0.6, rough=0.6, shut=shut)
        # "A-": short pushes, each cut off by the folds.
        for _ in range(take.choose(1, 1, 1, 2)):
            level_db = take.between(-7, 0)
            gesture.to(0.008, mouth, voice=level_db - 3, air=air_db + level_db, rattle=phlegm, pitch=pitch_st + 3)
            gesture.to(take.between(0.03, 0.08), voice=level_db, pitch=pitch_st + 1, rough=take.between(0.3, 0.9))
            gesture.to(0.025, voice=level_db - 6, air=air_db - 12, pitch=pitch_st - 2, rattle=0)
            gesture.to(0.02, voice=OFF, air=air_db - 16).hush(take.between(0.03, 0.1))
        # "-hem": a burst, a grinding push in which the mucus rattles, and the voice as it comes clear.
        grind_s, hum_s = take.around(blend(force, 0.07, 0.21), 0.35), take.around(0.09, 0.5)
        gesture.to(0.007, voice=-4, air=air_db + 3, rattle=phlegm, pitch=pitch_st + 5, rough=1)
        gesture.to(0.04, voice=take.between(-14, -2), air=air_db)
        gesture.to(grind_s, mouth.toward(UH, 0.5), voice=0, air=air_db - 5, rough=0.45, pitch=pitch_st + 3)
        gesture.to(0.04, MM.toward(mouth, 0.4), air=-24, rattle=0.3 * phlegm, rough=0.1, shut=0.9, press=0.5)
        gesture.to(hum_s, voice=-5, pitch=pitch_st - take.between(1, 5), rattle=0).hush(0.04, pitch=pitch_st - 7)
        yield utter(take, throat, gesture, rattle_hz=take.between(30, 70), waver_st=0.8, softness=1.0)
