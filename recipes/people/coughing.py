"""Clearing the windpipe."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Gesture, Span, Throat, blend, moods, utter
from procsynth.library import Age, Audio, Beat, Bouts, Choice, Effort, Spaced, Take, recipe, vary

from ._airways import open_to_the_lungs, with_gust
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, AW, EH, ER, GAPE, MM, OFF, OH, OO, UH, breathe_in, whoop_in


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
    rush_db: Span = (-14, -5)  # against the burst
    groan_db: Span = (OFF, OFF)  # folds that stay near enough to sound through the rush


_COUGHS = {
    "dry": _Cough((0.13, 0.26), (-4, 3), (-36, -20), (0, 0.2), 0.85, (2, 2, 2, 3), (0.1, 0.3), (0.8, 4)),
    "chesty": _Cough(
        (0.16, 0.32),
        (-2, 4),
        (-28, -16),
        (0.6, 1),
        0.7,
        (2, 3, 4),
        (0.05, 0.15),
        (0.02, 0.3),
        (-18, -9),
        rush_db=(-7, -1),
    ),
    "hacking": _Cough(
        (0.07, 0.14), (-2, 5), (-30, -18), (0.1, 0.5), 0.7, (5, 6, 8, 10), (0.04, 0.1), (0.02, 0.1), (-18, -9), 0.4
    ),
    "croupy": _Cough(
        (0.1, 0.22), (4, 9), (-20, -10), (0, 0.3), 0.7, (1, 2, 3), (0.08, 0.3), (0.05, 0.4), (-12, -3), 0.9
    ),
    "wheezy": _Cough(
        (0.22, 0.42), (-6, 1), (-14, -6), (0.1, 0.4), 0.5, (2, 3, 4), (0.05, 0.12), (0.05, 0.3), (-18, -9), 0.5
    ),
    "tickly": _Cough((0.07, 0.15), (0, 6), (-44, -32), (0, 0.3), 1.0, (2, 3, 4), (0.06, 0.13), (0.4, 3), shut=0.6),
    "solitary": _Cough((0.14, 0.32), (-2, 5), (-32, -16), (0, 0.5), 0.8, (1,), (0.1, 0.2), (2, 5), (-55, -40)),
    "throaty": _Cough(
        (0.14, 0.28), (0, 5), (-40, -28), (0.2, 0.7), 0.8, (2, 3, 4), (0.08, 0.2), (0.1, 1.5), groan_db=(-20, -10)
    ),
    "voiceless": _Cough(
        (0.14, 0.3),
        (-14, -7),
        (-30, -16),
        (0, 0.3),
        0.15,
        (2, 3, 4),
        (0.1, 0.25),
        (0.05, 1),
        (-20, -12),
        rush_db=(-8, -2),
    ),
}
_WINDPIPE_HZ = (700, 1400)  # the lowest note of its wheeze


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
    places=("room", "room", "studio", "kitchen", "hall", "yard"),
    distance_m=(0.2, 3),
    category="HMNCough",
)
def cough(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.35, 0.9),
    manner: Annotated[str, Choice(tuple(_COUGHS), "the kind of cough")] = vary(*_COUGHS, "chesty", "solitary"),
) -> Iterator[Beat]:
    """The folds burst open, air rushes out with a wheeze, and they buzz as they shut again."""
    kind, throat = _COUGHS[manner], open_to_the_lungs(take, Throat.of_person(take, voice, age))
    throat = replace(throat, restlessness=1, instability=0)
    throat = throat.with_cavity(200 * throat.scale, gain_db=take.between(10, 22), q=0.8)  # the chest booms
    throat = throat.with_cavity(3500, gain_db=take.between(0, 10), q=0.5)  # a fast jet is bright
    usual_mouth = take.choose(AH, AH, AW, OH, UH, EH, AE, GAPE).toward(ER, take.between(0, 0.4))
    lips, sag = take.choose(OO, MM, OH), take.between(0.55, 0.95)
    usual_st, wheeze_st = take.between(10, 21) / throat.scale**2, take.between(17, 27) / throat.scale**2.5
    phlegm, catch_s, rest_s = (take.between(*span) for span in (kind.phlegm, kind.catch_s, kind.rest_s))
    bark_db, wheeze_db, drawn_db = (take.between(*span) for span in (kind.bark_db, kind.wheeze_db, kind.drawn_db))
    closing_db, teeth_db, softness = take.between(-4, 5), take.between(-22, -6), take.between(0.4, 1)
    usual_rush_db, rasp, windpipe_hz = take.between(*kind.rush_db), take.between(0.2, 0.8), take.between(*_WINDPIPE_HZ)
    groan_db, gust_db = take.between(*kind.groan_db), take.between(-34, -10)
    for force in moods(take, effort):
        count, level_db = take.choose(*kind.counts), blend(force, -6, 0)
        for index in range(count):  # one breath feeds the whole fit, so each cough is weaker and lower
            last, spent = index == count - 1, index / count
            rush_s = take.around(blend(force, *kind.rush_s), 0.25) * (1.05 if not index else 0.85 if last else 0.65)
            mouth = usual_mouth.toward(take.choose(OH, AH, EH), take.between(0, 0.35))
            pitch_st, rush_db = usual_st + take.between(-2, 2) - 3 * spent, usual_rush_db + take.between(-3, 3)
            rush_db -= 6 * spent
            gesture = Gesture(mouth.toward(AE, 0.3), pitch=pitch_st + 6, rough=0.9, rattle=phlegm / 2, shut=kind.shut)
            # The burst: the folds are blown open, and flap a few times, ever more slowly.
            gesture.to(0.005, voice=bark_db - 5, air=2, hiss=teeth_db - 14 * kind.shut, hiss_hz=take.around(4200, 0.2))
            gesture.to(0.012, voice=bark_db, air=1, rough=rasp, press=0.55)
            flapping_s = take.between(0.02, 0.05) * (1 if index else 1.5)
            gesture.to(flapping_s, mouth, voice=bark_db - 3, air=-2, pitch=pitch_st - 6, press=0.4)
            # The rush, through folds that stand wide apart. The jaw that the burst threw open sinks shut.
            rush_at_s, half_shut, shut = gesture.duration_s, mouth.toward(lips, 0.6 * sag), mouth.toward(lips, sag)
            gesture.to(0.018, voice=max(groan_db, -40), air=rush_db, hiss=teeth_db + rush_db, rattle=phlegm)
            gesture.to(0.5 * rush_s, half_shut, voice=groan_db, air=rush_db - 3, rough=0.3)
            gesture.to(0.5 * rush_s, shut, voice=max(groan_db - 8, OFF), air=rush_db - 9, hiss=teeth_db + rush_db - 10)
            if take.chance(kind.closing):  # they clap shut against the flow
                gesture.to(
                    0.01, voice=closing_db, air=closing_db - 9, press=0.65, rough=0.15, pitch=pitch_st + 1, rattle=0
                )
                held_s = take.between(0.025, 0.06) * (take.choose(1, 1, 2) if last else 1)
                gesture.to(held_s, voice=closing_db - 4, air=closing_db - 15, hiss=OFF, pitch=pitch_st - 4).hush(0.015)
            else:
                gesture.hush(take.between(0.04, 0.12) if last else 0.03)
            if last:
                _draw_breath(take, gesture, drawn_db, wheeze_st if take.chance(kind.whooping) else None)
            sound = dsp.peak(utter(take, throat, gesture, rattle_hz=take.between(25, 70), softness=softness))
            whistle = _whistles(take, rush_s, take.around(windpipe_hz, 0.12))
            sound = dsp.mix(sound, dsp.after(take, rush_at_s, dsp.peak(whistle, wheeze_db + take.between(-5, 3))))
            sound = with_gust(take, sound, gust_db + take.between(-3, 3))
            yield Beat(dsp.peak(sound, level_db), gesture.duration_s + take.around(rest_s if last else catch_s, 0.35))
            level_db -= take.between(0, 12) / count


def _whistles(take: Take, length_s: float, lowest_hz: float) -> Audio:
    """Squeezed airways flutter, each at its own pitch, which rises and falls with the flow."""
    arch = dsp.glide([take.between(0.8, 1), 1.03, 1, take.between(0.85, 0.95), take.between(0.6, 0.85)])
    flow = dsp.curve(take, length_s, [0, 0.8, 1, 0.7, 0.35, 0])
    airways_hz = [lowest_hz * ratio * arch for ratio in (1, take.between(1.15, 1.35), take.between(1.45, 1.75), 2)]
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
    """Hard, breathy pushes of voice behind closing lips, which shake the mucus loose and come clear."""
    throat = replace(Throat.of_person(take, voice, age), instability=0)
    throat = throat.with_cavity(220 * throat.scale**0.5, gain_db=take.between(6, 14), q=0.9)  # the chest
    mouth, shut = take.choose(UH, AH, ER, AE).toward(MM, take.between(0.1, 0.5)), take.between(0.15, 0.6)
    phlegm, air_db, usual_st = take.choose(0, 0.1, 0.3), take.between(0, 7), take.between(14, 21) / throat.scale**4
    closing, softness = mouth.toward(MM, 0.6), take.between(0.5, 0.75)
    for force in moods(take, effort):
        gesture, pushes = Gesture(mouth, shut=shut), take.choose(1, 2, 2, 2, 3)
        for index in range(pushes):
            last, pitch_st = index == pushes - 1, usual_st + take.between(-2, 2)
            level_db = take.between(-6, 0) * (not last)
            gesture.to(0.01, mouth, pitch=pitch_st + 4, press=0.5, rough=0.8, shut=shut)
            # The folds burst open, and are often blown apart for a moment, as in a small cough.
            gesture.to(0.006, voice=level_db - 3, air=air_db + level_db + 2, rattle=phlegm)
            gesture.to(take.between(0.025, 0.05), voice=level_db - 1, pitch=pitch_st - 2, rough=0.5)
            if take.chance(0.85 if last else 0.65):
                gesture.to(0.02, voice=-26, air=air_db - 9).to(take.between(0.02, 0.09), air=air_db - 11)
                gesture.to(0.02, voice=level_db, air=air_db + level_db - 2, pitch=pitch_st + 2)
            if last:  # the rasp dies away, and leaves a hum
                hum_s = take.around(blend(force, 0.16, 0.34), 0.3)
                gesture.to(0.35 * hum_s, closing, voice=-1, air=air_db - 5, rough=0.35, pitch=pitch_st)
                gesture.to(
                    0.65 * hum_s, MM, voice=-13, air=air_db - 24, rough=0.2, rattle=0, pitch=pitch_st - 5, shut=0.9
                )
            else:
                rasp_s = take.between(0.06, 0.22)
                gesture.to(rasp_s, closing, voice=level_db - 5, air=air_db + level_db - 6, pitch=pitch_st - 3)
            gesture.hush(0.025).to(take.between(0.04, 0.12) * (not last))
        yield utter(take, throat, gesture, rattle_hz=take.between(30, 70), waver_st=0.8, softness=softness)
