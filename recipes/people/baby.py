"""The sounds that only a baby makes, or makes in its own way."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Gesture, Span, Throat, Vowel, blend, moods, utter
from procsynth.library import Age, Audio, Choice, Effort, Spaced, Take, recipe, vary

from ._laughter import Habits, laugh_gesture, smiling
from ._poses import AE, AH, EH, ER, IH, MM, OFF, OO, UH, breathe_in, whoop_in
from ._wailing import melody, wail

_NEAR_M = (0.3, 1.5)
_BABBLES_FROM_AGE = 0.4  # from when it repeats a syllable


class _Cry(NamedTuple):
    length_s: Span  # from the gentlest to the hardest
    pitch_st: Span
    press: Span
    hoarseness: Span
    catches: tuple[int, ...]  # the short sobs before a wail
    quiver: float = 0.0  # how far a trembling jaw chops its end
    mouths: tuple[Vowel, ...] = (EH, AH, UH)


_CRIES = {
    "wailing": _Cry((0.7, 1.9), (-1, 4), (0.65, 0.95), (0.05, 0.4), (0, 0, 0, 1, 2)),
    "hungry": _Cry((0.35, 0.7), (0, 4), (0.75, 1), (0.15, 0.5), (0, 0, 0, 1), quiver=0.6),
    "fretful": _Cry((0.35, 1.0), (-3, 2), (0.55, 0.8), (0.05, 0.25), (0, 0, 1, 2, 3), mouths=(ER, IH, UH)),
    "hurt": _Cry((0.9, 2.2), (3, 9), (0.7, 0.95), (0.4, 0.9), (0, 0, 1), quiver=0.3),
    "sobbing": _Cry((0.5, 1.3), (-2, 3), (0.6, 0.85), (0.02, 0.2), (1, 2, 3, 4), mouths=(ER, UH, OO)),
    "hoarse": _Cry((0.5, 1.2), (-2, 2), (0.7, 0.95), (0.8, 1), (0, 1, 2), quiver=0.8),
}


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
    places=("room", "room", "room", "studio", "kitchen", "hall"),
    distance_m=(0.4, 4),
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
    throat = throat.with_cavity(take.between(3000, 3900), gain_db=take.between(4, 14), q=1.2)
    softness, own_st, compass_st = take.between(1.1, 1.9), take.between(-1, 3.5), take.between(3, 8)
    for force in moods(take, effort, spread=0.3):
        top_st = own_st + blend(force, *kind.pitch_st) + take.between(-1.5, 1.5)
        breath = Gesture(mouth.toward(IH, 0.7), pitch=top_st - 5, press=blend(force, *kind.press))
        for _ in range(take.choose(*kind.catches)):
            _catch(take, breath, mouth, top_st - 4)
        length_s, quiver = take.around(blend(force, *kind.length_s), 0.35), kind.quiver + take.between(0, 0.2)
        wail(take, breath, mouth, length_s, melody(take, top_st, compass_st), hoarseness * force, quiver)
        if take.chance(0.3 + 0.6 * force):
            whoop_in(take, breath, take.between(0.12, 0.26), take.between(-14, -4), take.between(6, 16))
        else:
            breathe_in(take, breath, take.between(0.15, 0.3), take.between(-24, -12))
        yield utter(take, throat, breath, waver_st=0.2, softness=softness) * dsp.db(blend(force, -9, 0))


def _catch(take: Take, gesture: Gesture, mouth: Vowel, pitch_st: float) -> None:
    """One of the short, cough-like sobs that lead into a wail."""
    gesture.to(0.015, mouth, voice=-7, air=-18, pitch=pitch_st + take.between(-1, 1), rough=0.3)
    gesture.to(take.around(0.1, 0.55), voice=take.between(-12, -3), air=-30, pitch=pitch_st + 1.5, rough=0.05)
    gesture.to(0.04, voice=-20, air=-22, pitch=pitch_st - 3).hush(0.03).to(take.around(0.09, 0.5))


@recipe(
    "baby",
    "laugh",
    verbs={"giggle": {"effort": 0.4}, "chuckle": {"effort": 0.3}, "squeal": {"effort": 0.95}},
    rhythm=Spaced(gap_s=(0.02, 0.25)),
    distance_m=_NEAR_M,
    category="VOXBaby",
)
def laugh(take: Take, *, age: Age = vary(0.75, 1), effort: Effort = vary(0.45, 0.9)) -> Iterator[Audio]:
    """Uneven runs of high, tight pulses, each ended by a gulp or a squeal of in-drawn breath."""
    throat, beat_s = smiling(Throat.of_person(take, "babyish", age)), take.between(0.16, 0.22)
    habits = Habits(take.between(-12, -1), duty=take.between(0.5, 0.65), sighing=0.1, crowing=take.between(0.2, 0.7))
    for force in moods(take, effort, spread=0.25):
        smile, pitch_st = take.choose(EH, UH, AH), blend(force, 4, 10) + take.between(-2, 2)
        count, press = take.integer(4, 9), blend(force, 0.7, 1)
        run = laugh_gesture(take, habits, smile, count=count, beat_s=beat_s, pitch_st=pitch_st, press=press)
        yield utter(take, throat, run, waver_st=0.7, softness=1.2)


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
        gesture.to(0.03, ER.toward(OO, 0.4), voice=take.between(-7, 3), pitch=take.between(2, 6), rough=0.1)
        gesture.to(take.between(0.09, 0.22), hiss=OFF, air=-28, voice=-20, pitch=-3, shut=0.5).hush(0.06)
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
    """One slow syllable over and over, "ba-ba-ba", and vowels that swoop, squeal or growl; the youngest only coo."""
    throat, own_st = Throat.of_person(take, "babyish", age), take.between(-2, 4)
    for force in moods(take, effort):
        closure, nasal = take.choose(MM, Vowel(270, 1700, 2600), Vowel(300, 2000, 2700)), take.chance(0.3)
        mouth = take.choose(AE, UH, EH, AH).toward(OO, 0.7 * max(0, 1 - 2 * age))
        count = take.integer(1 + (age > _BABBLES_FROM_AGE), round(blend(age, 1.6, 6)))
        top_st = own_st + blend(force, -2, 4) + take.choose(0, 0, 0, 8) * (count < 3)
        gesture = Gesture(closure, pitch=top_st - 3, press=blend(force, 0.6, 1), shut=1)
        for index in range(count):
            vowel_s = take.around(0.24, 0.35) * (take.between(1.2, 2.4) if index == count - 1 else 1)
            level_db, growl = take.between(-7, 0), 0.35 * take.chance(0.1)
            # One syllable: a closure, its release, and a vowel that wanders.
            gesture.to(take.between(0.06, 0.15), voice=-7 if nasal else -36, shut=1)
            gesture.to(0.03, closure.toward(mouth, 0.5), voice=level_db - 4, shut=0, rough=0.15)
            for pitch_st in melody(take, top_st + take.between(-2, 2), take.between(2, 7)):
                shape = mouth.toward(take.choose(ER, IH, AE, UH), take.between(0, 0.35))
                gesture.to(vowel_s / 6, shape, voice=level_db - take.between(0, 3), pitch=pitch_st, rough=growl)
            if index < count - 1:
                gesture.to(0.06, closure, voice=-12, shut=1, pitch=top_st - 4)
        gesture.to(0.06, ER, voice=-18, air=-24, rough=0.4, pitch=top_st - 7).hush(0.08).to(take.between(0.03, 0.15))
        breathe_in(take, gesture, take.between(0.15, 0.35), take.between(-44, -30))
        yield utter(take, throat, gesture, waver_st=0.35, softness=1.4)
