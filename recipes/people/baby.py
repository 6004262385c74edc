"""The sounds that only a baby makes, or makes in its own way."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Gesture, Span, Throat, Vowel, blend, flutter, moods, utter
from procsynth.library import Age, Audio, Choice, Effort, Spaced, Take, recipe, vary

from ._poses import AE, AH, EH, ER, IH, MM, OFF, OO, UH, breathe_in

_NEAR_M = (0.5, 2.0)


class _Cry(NamedTuple):
    length_s: Span  # from the gentlest to the hardest
    pitch_st: Span
    press: Span
    hoarseness: Span
    catches: tuple[int, ...]  # the short sobs before a wail
    quiver: float = 0.0  # how far a trembling jaw chops its end
    mouths: tuple[Vowel, ...] = (EH, AH, UH)


_CRIES = {
    "wailing": _Cry((0.7, 1.9), (-1, 4), (0.55, 0.9), (0.05, 0.4), (0, 0, 0, 1, 2)),
    "hungry": _Cry((0.35, 0.7), (0, 4), (0.65, 0.9), (0.15, 0.5), (0, 0, 0, 1), quiver=0.6),
    "fretful": _Cry((0.25, 0.9), (-3, 2), (0.3, 0.6), (0.05, 0.25), (0, 1, 2, 3, 4), mouths=(ER, IH, UH)),
    "hurt": _Cry((0.9, 2.2), (3, 9), (0.7, 0.95), (0.4, 0.9), (0, 0, 1), quiver=0.3),
    "sobbing": _Cry((0.4, 1.2), (-2, 3), (0.35, 0.65), (0.02, 0.2), (2, 3, 4, 5), mouths=(ER, UH, OO)),
    "hoarse": _Cry((0.5, 1.2), (-2, 2), (0.7, 0.95), (0.8, 1), (0, 1, 2), quiver=0.8),
}
_MELODIES_ST = (
    (-1, 0.5, 0.3, -1),
    (1, 0, -1.2, -2.5),
    (-2.5, -1, 0.5, 1.5),
    (0, -1.5, 1, -0.5),
)  # arch, fall, rise, two arches


@recipe(
    "baby",
    "cry",
    verbs={
        **{verb: {"manner": "wailing"} for verb in ("wail", "bawl", "howl")},
        **{verb: {"manner": "sobbing"} for verb in ("sob", "weep")},
        **{verb: {"effort": 0.95, "manner": "hurt"} for verb in ("scream", "screech", "yell", "shriek")},
        **{verb: {"effort": 0.2, "manner": "fretful"} for verb in ("fuss", "whimper", "whine", "grizzle")},
    },
    rhythm=Spaced(gap_s=(0.03, 0.5)),
    distance_m=(0.3, 3),
    category="VOXBaby",
)
def cry(
    take: Take,
    *,
    age: Age = vary(0, 0.9),
    effort: Effort = vary(0.35, 0.9),
    manner: Annotated[str, Choice(tuple(_CRIES), "the kind of cry")] = vary(*_CRIES),
) -> Iterator[Audio]:
    """Wails that arch, break up under the strain and end in a snatched breath."""
    kind, throat = _CRIES[manner], Throat.of_person(take, "babyish", age)
    hoarseness, mouth = take.between(*kind.hoarseness), AE.toward(take.choose(*kind.mouths), take.between(0.3, 0.9))
    # The strain narrows the tube above the folds, which then rings.
    throat = throat.with_cavity(take.between(3000, 3900), gain_db=take.between(2, 10), q=1.2)
    softness = take.between(1.1, 1.7)
    for force in moods(take, effort, spread=0.25):
        length_s, press = take.around(blend(force, *kind.length_s), 0.25), blend(force, *kind.press)
        top_st = blend(force, *kind.pitch_st) + take.between(-1, 1)
        wail = Gesture(mouth.toward(IH, 0.7), pitch=top_st - 2.5, press=press - 0.2)
        for _ in range(take.choose(*kind.catches)):
            _catch(take, wail, mouth, top_st - 3)
        # A rough onset clears as the mouth opens.
        wail.to(0.03, voice=-9, rough=0.25).to(0.09, mouth.toward(EH, 0.5), voice=-4, pitch=top_st - 1.5, rough=0)
        # The wail, in four stretches, any of which may break up or halve its pitch.
        for melody_st in take.choose(*_MELODIES_ST):
            broken = take.chance(hoarseness * force)
            wail.to(0.03, rough=take.between(0.2, 0.7) * broken, halving=take.choose(0, 0.5) * broken)
            shape = mouth.toward(take.choose(AH, EH, ER, IH), take.between(0.1, 0.6))
            wail.to(
                take.around(length_s / 5, 0.3),
                shape,
                voice=take.between(-6, 1),
                pitch=top_st + melody_st + take.between(-1, 1),
                press=press,
            )
        # The breath runs out: the pitch sinks into a creak.
        wail.to(0.15 * length_s, mouth.toward(ER, 0.6), voice=-7, pitch=top_st - take.between(1, 6), halving=0)
        wail.to(0.04, voice=-15, pitch=top_st - 8, rough=0.4).hush(0.03).to(take.between(0.03, 0.12))
        if take.chance(0.7 * force):
            _squeak_in(take, wail, take.between(0.1, 0.2), take.between(-18, -7))
        else:
            breathe_in(take, wail, take.between(0.15, 0.25), take.between(-30, -20))
        sound = utter(take, throat, wail, waver_st=0.4, softness=softness)
        quiver = flutter(
            take, wail.duration_s, take.between(9, 13), depth=[0, 0.3 * kind.quiver, kind.quiver, 0], unevenness=0.15
        )
        yield dsp.shape(sound, quiver) * dsp.db(blend(force, -7, 0))


def _catch(take: Take, gesture: Gesture, mouth: Vowel, pitch_st: float) -> None:
    """One of the short, cough-like sobs that lead into a wail."""
    gesture.to(0.015, mouth, voice=-7, air=-18, pitch=pitch_st + take.between(-1, 1), rough=0.3)
    gesture.to(take.between(0.04, 0.11), voice=-6, air=-30, pitch=pitch_st + 0.5, rough=0.05)
    gesture.to(0.04, voice=-20, air=-22, pitch=pitch_st - 3).hush(0.03).to(take.between(0.03, 0.1))


def _squeak_in(take: Take, gesture: Gesture, length_s: float, level_db: float) -> None:
    """A breath snatched through folds that are still nearly shut."""
    pitch_st = take.between(6, 14)
    gesture.to(0.01, EH, pitch=pitch_st - 3, press=0.3, rough=take.between(0.2, 0.7))
    gesture.to(0.3 * length_s, voice=level_db, air=level_db - 2, pitch=pitch_st)
    gesture.to(0.5 * length_s, UH, voice=level_db - 3, pitch=pitch_st + take.between(-4, 1)).hush(0.2 * length_s)


@recipe(
    "baby",
    "laugh",
    verbs={"giggle": {"effort": 0.4}, "chuckle": {"effort": 0.3}, "squeal": {"effort": 0.95}},
    rhythm=Spaced(gap_s=(0.1, 0.6)),
    distance_m=_NEAR_M,
    category="VOXBaby",
)
def laugh(take: Take, *, age: Age = vary(0.75, 1), effort: Effort = vary(0.45, 0.9)) -> Iterator[Audio]:
    """Uneven runs of short, hoarse pulses, each ended by a squeal of in-drawn breath."""
    throat = Throat.of_person(take, "babyish", age)
    beat_s, hoarseness = take.between(0.14, 0.19), take.between(0.05, 0.3)
    while True:
        smile = take.choose(EH, UH, AH).toward(ER, take.between(0.1, 0.6))
        pitch_st, count = blend(effort, 0, 5) + take.between(-2, 2), take.integer(4, 9)
        run = Gesture(smile, pitch=pitch_st)
        for index in range(count):
            level_db = take.between(-4, 1) - 7 * index / count
            top_st = pitch_st - 5 * index / count + take.between(-3, 3)
            voiced_s, press = take.around(0.06, 0.3), blend(effort, 0.45, 0.7) + take.between(-0.1, 0.1)
            mouth = smile.toward(take.choose(AE, UH, IH, OO), take.between(0, 0.5))
            # One pulse: breath, a short arch of voice, and a fading puff.
            run.to(0.015, air=level_db - 16, pitch=top_st - take.between(0, 2.5), rough=hoarseness, press=press)
            run.to(0.012, voice=level_db - 4).to(0.35 * voiced_s, mouth, voice=level_db, pitch=top_st, rough=0.08)
            run.to(0.65 * voiced_s, voice=level_db - 10, air=level_db - 12, pitch=top_st - 5, rough=hoarseness)
            run.to(0.025, smile.toward(MM, 0.3), voice=OFF).to(take.around(beat_s - 0.12, 0.35), air=level_db - 34)
        run.hush(take.between(0.02, 0.1))
        if take.chance(0.5):
            _squeak_in(take, run, take.between(0.18, 0.35), take.between(-20, -10))
        else:
            breathe_in(take, run, take.between(0.2, 0.35), -14)
        yield utter(take, throat, run, waver_st=0.7, softness=1.4)


@recipe("baby", "sneeze", rhythm=Spaced(gap_s=(0.7, 1.5)), distance_m=_NEAR_M, category="HMNSneez")
def sneeze(take: Take, *, age: Age = vary(0.2, 1), effort: Effort = vary(0.4, 0.8)) -> Iterator[Audio]:
    """A tiny catch of breath, a wet blast through mouth and nose at once, and a small sigh."""
    throat = Throat.of_person(take, "babyish", age)
    teeth_hz, hiss_db = take.between(2300, 3300), take.between(-7, 0)
    while True:
        blast_s = take.around(blend(effort, 0.2, 0.33), 0.15)
        gesture = Gesture(EH, pitch=1, press=0.35)
        # The catch of breath, then a stop behind the tongue.
        gesture.to(take.between(0.08, 0.16), air=-25).to(0.04, voice=take.between(-20, -8), pitch=3)
        gesture.to(take.between(0.04, 0.12), pitch=4).hush(0.02)
        gesture.to(take.between(0.06, 0.14), IH, hiss_hz=teeth_hz, rough=1, rattle=0.4)
        blast_at_s = gesture.duration_s
        # The blast.
        gesture.to(0.012, hiss=hiss_db, air=-5, voice=-12, pitch=4).to(0.5 * blast_s, air=-4, voice=-16)
        gesture.to(0.5 * blast_s, ER, hiss=hiss_db - 10, air=-9, voice=-16, hiss_hz=0.8 * teeth_hz, rattle=0.1)
        gesture.to(take.between(0.01, 0.04), hiss=-24, air=-14, voice=-16, rough=0.3)
        # The sigh.
        gesture.to(0.03, ER.toward(OO, 0.4), voice=take.between(-10, -1), pitch=take.between(0, 4), rough=0.1)
        gesture.to(take.between(0.06, 0.13), hiss=OFF, air=-28, voice=-20, pitch=-3, shut=0.5).hush(0.06)
        through_mouth = utter(take, throat, gesture, rattle_hz=90, softness=1.5)
        through_nose = dsp.burst(take, 2.5 * blast_s, (250, 3000), attack_s=0.015)
        yield dsp.mix(
            dsp.peak(through_mouth), dsp.after(take, blast_at_s, dsp.peak(through_nose, take.between(-8, -2)))
        )


@recipe(
    "baby",
    "babble",
    verbs={
        **{verb: {} for verb in ("talk", "speak", "say", "chatter", "jabber", "prattle", "vocalize")},
        **{verb: {"age": 0.1, "effort": 0.25} for verb in ("coo", "gurgle")},
    },
    names=["baby talk"],
    rhythm=Spaced(gap_s=(0.15, 0.6)),
    distance_m=_NEAR_M,
    category="VOXBaby",
)
def babble(take: Take, *, age: Age = vary(0.5, 1), effort: Effort = vary(0.35, 0.7)) -> Iterator[Audio]:
    """One slow syllable over and over, "ba-ba-ba"; the youngest only coo."""
    throat = Throat.of_person(take, "babyish", age)
    while True:
        closure, nasal = take.choose(MM, Vowel(270, 1700, 2600), Vowel(300, 2000, 2700)), take.chance(0.3)
        mouth = take.choose(AE, UH, EH).toward(OO, 0.7 * max(0, 1 - 2 * age))
        pitch_st, count = take.between(-2, 2), take.integer(1, round(blend(age, 1.6, 6)))
        gesture = Gesture(closure, pitch=pitch_st, press=blend(effort, 0.35, 0.7), shut=1)
        for index in range(count):
            vowel_s = take.around(0.2, 0.3) * (1.9 if index == count - 1 else 1)
            level_db, pitch_st = take.between(-5, 0), 0.5 * pitch_st + take.between(-2.5, 2.5)
            # One syllable: the closure, its release, and a vowel that relaxes.
            gesture.to(take.between(0.04, 0.1), voice=-7 if nasal else -22, shut=1)
            gesture.to(0.025, closure.toward(mouth, 0.5), voice=level_db - 3, shut=0, rough=0.15)
            gesture.to(0.3 * vowel_s, mouth, voice=level_db, pitch=pitch_st, rough=0)
            gesture.to(0.7 * vowel_s, mouth.toward(ER, 0.4), voice=level_db - 4, pitch=pitch_st + take.between(-3, 1))
            if index < count - 1:
                gesture.to(0.05, closure, voice=-12, shut=1, pitch=pitch_st - 3)
        gesture.to(0.06, voice=-18, air=-26, rough=0.3, press=0.3).hush(0.08)
        yield utter(take, throat, gesture, waver_st=0.45, softness=1.3)
