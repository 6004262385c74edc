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
    "dry": _Cough((0.12, 0.22), (-7, 0), (-40, -28), (0, 0.2), 0.85, (1, 2, 2, 3), (0.08, 0.25), (0.6, 4)),
    "chesty": _Cough(
        (0.16, 0.32), (-2, 4), (-32, -22), (0.55, 0.9), 0.7, (2, 3, 4), (0.05, 0.15), (0.1, 1.2), (-22, -12)
    ),
    "hacking": _Cough(
        (0.08, 0.16), (-5, 2), (-34, -24), (0.1, 0.5), 0.7, (4, 5, 6, 8), (0.04, 0.1), (0.02, 0.2), (-20, -11), 0.4
    ),
    "croupy": _Cough(
        (0.1, 0.22), (4, 9), (-24, -14), (0, 0.3), 0.7, (1, 2, 3), (0.08, 0.3), (0.05, 0.9), (-16, -7), 0.8
    ),
    "wheezy": _Cough(
        (0.22, 0.42), (-7, -1), (-22, -14), (0.1, 0.4), 0.6, (2, 3, 4), (0.05, 0.12), (0.05, 0.5), (-22, -13), 0.5
    ),
    "tickly": _Cough((0.07, 0.15), (0, 6), (-44, -32), (0, 0.3), 1.0, (2, 2, 3), (0.06, 0.13), (1, 4), shut=0.6),
}
_WINDPIPE_HZ = (600, 1400)  # the lowest note of its wheeze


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
    throat = throat.with_cavity(200 * throat.scale, gain_db=take.between(10, 22), q=0.8)  # the chest booms
    usual_mouth = ER.toward(take.choose(OH, OO, AH, UH, EH, AE), take.between(0.4, 1))
    usual_st, wheeze_st = take.between(12, 20) / throat.scale**2.5, take.between(17, 27) / throat.scale**2.5
    phlegm, catch_s, rest_s = (take.between(*span) for span in (kind.phlegm, kind.catch_s, kind.rest_s))
    bark_db, wheeze_db, drawn_db = (take.between(*span) for span in (kind.bark_db, kind.wheeze_db, kind.drawn_db))
    closing_db, teeth_db, softness = take.between(-7, 3), take.between(-18, -5), take.between(0.5, 0.9)
    usual_rush_db, rasp, windpipe_hz = take.between(-17, -7), take.between(0.3, 0.9), take.between(*_WINDPIPE_HZ)
    for force in moods(take, effort):
        count, level_db = take.choose(*kind.counts), blend(force, -6, 0)
        for index in range(count):  # one breath feeds the whole fit, so each cough is weaker and lower
            last, spent = index == count - 1, index / count
            rush_s = take.around(blend(force, *kind.rush_s), 0.25) * (1.2 if last or not index else 0.8)
            mouth = usual_mouth.toward(take.choose(OO, AH, EH, IH), take.between(0, 0.45))
            pitch_st, rush_db = usual_st + take.between(-2, 2) - 3 * spent, usual_rush_db + take.between(-3, 3)
            gesture = Gesture(mouth.toward(AE, 0.3), pitch=pitch_st + 6, rough=1, rattle=0.5 * phlegm, shut=kind.shut)
            # The burst: the folds are blown open, and flap a few times, ever more slowly.
            gesture.to(0.005, voice=bark_db - 5, air=2, hiss=teeth_db - 14 * kind.shut, hiss_hz=take.around(3800, 0.2))
            gesture.to(0.012, voice=bark_db, air=1, rough=rasp, press=0.55)
            gesture.to(take.between(0.015, 0.035), mouth, voice=bark_db - 3, air=-2, pitch=pitch_st - 6, press=0.4)
            # The rush, through folds that stand wide apart.
            rush_at_s = gesture.duration_s
            gesture.to(0.018, voice=-40, air=rush_db, hiss=teeth_db + rush_db, rattle=phlegm)
            gesture.to(0.5 * rush_s, voice=OFF, air=rush_db - 3)
            gesture.to(0.5 * rush_s, air=rush_db - 10, hiss=teeth_db + rush_db - 10, pitch=pitch_st + 2, rough=0.3)
            if take.chance(kind.closing):  # they clap shut against the flow
                gesture.to(0.01, voice=closing_db, air=closing_db - 9, press=0.65, rough=0.15, rattle=0)
                held_s = take.between(0.015, 0.035) * (take.choose(1, 1, 2.5) if last else 1)
                gesture.to(held_s, voice=closing_db - 4, air=closing_db - 15, hiss=OFF, pitch=pitch_st - 4).hush(0.015)
            else:
                gesture.hush(take.between(0.04, 0.12) if last else 0.03)
            if last:
                _draw_breath(take, gesture, drawn_db, wheeze_st if take.chance(kind.whooping) else None)
            sound = dsp.peak(utter(take, throat, gesture, rattle_hz=take.between(25, 70), softness=softness))
            whistle = _whistles(take, rush_s, take.around(windpipe_hz, 0.12))
            sound = dsp.mix(sound, dsp.after(take, rush_at_s, dsp.peak(whistle, wheeze_db + take.between(-5, 3))))
            yield Beat(dsp.peak(sound, level_db), gesture.duration_s + take.around(rest_s if last else catch_s, 0.35))
            level_db -= take.between(0, 12) / count


def _whistles(take: Take, length_s: float, lowest_hz: float) -> Audio:
    """Squeezed airways flutter, each at its own pitch, which rises and falls with the flow."""
    arch = dsp.glide([take.between(0.8, 1), 1.03, 1, take.between(0.85, 0.95), take.between(0.6, 0.85)])
    flow = dsp.curve(take, length_s, [0, 0.8, 1, 0.7, 0.35, 0])
    airways_hz = [lowest_hz * ratio * arch for ratio in (1, take.between(1.3, 1.7), 2)]
    return dsp.mix(*(dsp.band(take, length_s, hz, q=40) * take.between(0.3, 1) for hz in airways_hz)) * flow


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
    """Hard, breathy pushes of voice behind nearly shut lips, which shake the mucus loose and come clear."""
    throat = replace(Throat.of_person(take, voice, age), instability=0)
    throat = throat.with_cavity(220 * throat.scale**0.5, gain_db=take.between(6, 14), q=0.9)  # the chest
    mouth, shut = MM.toward(take.choose(UH, ER, EH, AE), take.between(0.3, 0.9)), take.choose(0.2, 0.5, 0.7)
    phlegm, air_db, usual_st = take.choose(0, 0.2, 0.5), take.between(0, 7), take.between(12, 19) / throat.scale**4
    for force in moods(take, effort):
        gesture, pushes = Gesture(mouth, shut=shut), take.choose(1, 2, 2, 2, 3)
        for index in range(pushes):
            last, pitch_st = index == pushes - 1, usual_st + take.between(-2, 2)
            level_db = take.between(-6, 0) * (not last)
            gesture.to(0.01, mouth, pitch=pitch_st + 4, press=0.5, rough=0.8, shut=shut)
            # The folds burst open, and may be blown apart for a moment, as in a small cough.
            gesture.to(0.006, voice=level_db - 3, air=air_db + level_db + 2, rattle=phlegm)
            gesture.to(take.between(0.025, 0.05), voice=level_db - 1, pitch=pitch_st - 2, rough=0.5)
            if take.chance(0.6 if last else 0.2):
                gesture.to(0.02, voice=-26, air=air_db - 9).to(take.between(0.02, 0.09), air=air_db - 11)
                gesture.to(0.02, voice=level_db, air=air_db + level_db - 2, pitch=pitch_st + 2)
            if last:  # the rasp dies away, and leaves a hum
                hum_s = take.around(blend(force, 0.12, 0.26), 0.3)
                gesture.to(0.35 * hum_s, voice=-1, air=air_db - 5, rough=0.35, pitch=pitch_st)
                gesture.to(
                    0.65 * hum_s, MM, voice=-13, air=air_db - 24, rough=0.2, rattle=0, pitch=pitch_st - 5, shut=0.9
                )
            else:
                gesture.to(take.between(0.02, 0.08), voice=level_db - 5, air=air_db + level_db - 6, pitch=pitch_st - 3)
            gesture.hush(0.025).to(take.between(0.04, 0.12) * (not last))
        yield utter(take, throat, gesture, rattle_hz=take.between(30, 70), waver_st=0.8, softness=0.9)
