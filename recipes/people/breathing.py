"""Breaths, from a pant to a sigh."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Curve, Gesture, Throat, Vowel, blend, flutter, moods, utter
from procsynth.library import Age, Audio, Choice, Effort, Spaced, Speed, Take, recipe, vary

from ._airways import Nostrils, nostrils
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, AW, EH, ER, GAPE, IH, OFF, OH, OO, UH

_CLOSE_M = (0.2, 0.8)


def _in_and_out(
    take: Take,
    throat: Throat,
    mouth: Vowel,
    cycle_s: float,
    *,
    in_db: float,
    voice_db: float,
    teeth_db: float = -18,
    softness: float = 1.0,
) -> Audio:
    """One breath through the mouth. Muscles pull it in evenly, and the chest springs back."""
    in_s, out_s = take.around(0.42 * cycle_s, 0.15), take.around(0.5 * cycle_s, 0.15)
    breath = Gesture(mouth.toward(IH, 0.15), hiss_hz=take.around(3000, 0.06), press=0.15, rough=0.3, pitch=3)
    breath.to(0.25 * in_s, air=in_db - take.between(2, 7), hiss=in_db + teeth_db - 2)
    breath.to(0.5 * in_s, mouth.toward(EH, take.between(0.1, 0.4)), air=in_db, hiss=in_db + teeth_db + 3)
    breath.hush(0.25 * in_s).to(0.04 * cycle_s, mouth, hiss_hz=1500)
    springing = take.between(0.08, 0.25)
    breath.to(springing * out_s, air=0, hiss=teeth_db - 4, voice=voice_db)
    breath.to((0.58 - springing) * out_s, air=take.between(-6, -1), voice=OFF, pitch=0)
    breath.to(0.25 * out_s, mouth.toward(ER, 0.2), air=-11, hiss=teeth_db - 14).hush(0.2 * out_s)
    air = utter(take, throat, breath, softness=softness)
    # The jet from the lips breaks up in slow eddies, whose rumble grows faster with the flow than its hiss.
    eddies = dsp.band(take, take.seconds(air), 220, q=0.5) * dsp.lag(take, air**2, rise_s=0.03)
    return (air + dsp.level(eddies, take.between(-13, -5)) * air.std()) * dsp.db(take.between(-2.5, 0))


def _through_the_nose(take: Take, nose: Nostrils, length_s: float, flow: Curve, narrowing: float) -> Audio:
    return dsp.level(nose.rush(take, length_s, dsp.curve(take, length_s, flow), narrowing=narrowing))


class _Breath(NamedTuple):
    pace: float  # how long a breath takes, against an even one
    mouths: tuple[Vowel, ...] = (AH, UH, AW, AE)
    voice_db: float = OFF
    teeth_db: float = -18.0
    shudder: float = 0.0  # how far a trembling chest chops it


_BREATHS = {
    "even": _Breath(1.0),
    "laboured": _Breath(0.7, voice_db=-15),
    "winded": _Breath(0.42, (AH, AE, GAPE), voice_db=-26),
    "shaky": _Breath(0.9, (UH, ER, EH), shudder=0.65),
    "pursed": _Breath(1.15, (OO, OH), teeth_db=-11),
    "clenched": _Breath(0.8, (IH, EH), teeth_db=-7),
}


@recipe(
    "person",
    "breathe",
    verbs=["inhale", "exhale", "breathe in", "breathe out", "take a breath"],
    names=["breath", "breathe", "respiration"],
    context={
        "air": {},
        "labored": {"manner": "laboured"},
        "ragged": {"manner": "laboured"},
        "trembling": {"manner": "shaky"},
    },
    rhythm=Spaced(gap_s=(0.02, 0.35)),
    distance_m=_CLOSE_M,
    category="HMNBrth",
)
def breathe(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.35, 0.85),
    speed: Speed = vary(0.1, 0.85),
    airway: Annotated[str, Choice(("mouth", "nose"), "what the air goes through")] = vary(
        "mouth", "mouth", "mouth", "nose"
    ),
    manner: Annotated[str, Choice(tuple(_BREATHS), "how it is drawn")] = vary(*_BREATHS),
) -> Iterator[Audio]:
    """Air drawn in and let out, through the mouth or the nose."""
    kind, throat = _BREATHS[manner], Throat.of_person(take, voice, age)
    nose, mouth = nostrils(take, throat), take.choose(*kind.mouths).toward(AH, take.between(0, 0.4))
    usual_s = kind.pace * blend(speed, 3.8, 1.1) * blend(effort, 1.2, 0.85) / throat.scale**0.5
    in_db, softness = take.between(-16, 2), take.between(0.7, 1.5)
    for depth in moods(take, 0.5):
        cycle_s = usual_s * blend(depth, 0.75, 1.3)
        if airway == "mouth":
            breath = _in_and_out(
                take,
                throat,
                mouth,
                cycle_s,
                in_db=in_db,
                voice_db=kind.voice_db,
                teeth_db=kind.teeth_db,
                softness=softness,
            )
        else:
            drawn = _through_the_nose(take, nose, take.around(0.42 * cycle_s), [0, 0.7, 0.95, 1, 0.8, 0], 0.5 * effort)
            spent = _through_the_nose(take, nose, take.around(0.52 * cycle_s), [0, 1, 0.9, 0.7, 0.5, 0.3, 0], 0)
            breath = dsp.join(drawn * dsp.db(in_db), dsp.silence(take, 0.05 * cycle_s), spent)
        shudder = flutter(take, take.seconds(breath), take.between(6, 9), depth=kind.shudder, unevenness=0.3)
        yield dsp.shape(breath, shudder) * dsp.db(blend(depth, -6, 0))


@recipe(
    "person",
    "pant",
    verbs=["huff", "puff", "hyperventilate", "out of breath"],
    names=["out of breath"],
    rhythm=Spaced(gap_s=(0.0, 0.04)),
    distance_m=_CLOSE_M,
    category="HMNBrth",
)
def pant(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.4, 0.9),
    speed: Speed = vary(0.3, 0.7),
) -> Iterator[Audio]:
    """Quick breaths through a wide mouth, with a touch of voice in each."""
    throat, mouth = Throat.of_person(take, voice, age), take.choose(AH, UH, AE)
    while True:
        voice_db = blend(effort, -30, -12) + take.between(-6, 2)
        yield _in_and_out(take, throat, mouth, blend(speed, 1.0, 0.5), in_db=-5, voice_db=voice_db)


@recipe("person", "wheeze", names=["wheeze"], rhythm=Spaced(gap_s=(0.05, 0.2)), distance_m=_CLOSE_M, category="HMNBrth")
def wheeze(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """Laboured breaths in which narrowed airways flutter, each at its own pitch."""
    throat, mouth = Throat.of_person(take, voice, age), take.choose(AH, UH, EH)
    airways_hz = [take.between(350, 1300) * throat.scale**0.5 for _ in range(3)]
    while True:
        air = dsp.level(_in_and_out(take, throat, mouth, take.around(1.9, 0.12), in_db=-3, voice_db=OFF))
        length_s = take.seconds(air)
        flow = dsp.lag(take, abs(air), rise_s=0.04)
        flow /= flow.max()
        flutter = [
            dsp.folds(take, length_s, pitch_hz=take.around(hz, 0.05) * (0.8 + 0.25 * flow), press=0.2, roughness=0.15)
            * dsp.swell(take, length_s, rate_hz=4, depth_db=7)
            for hz in airways_hz
        ]
        yield air + dsp.level(dsp.mix(*flutter) * flow, blend(effort, -12, -2))


@recipe("person", "sigh", names=["sigh"], rhythm=Spaced(gap_s=(0.7, 1.5)), distance_m=(0.3, 1), category="HMNBrth")
def sigh(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.3, 0.8)
) -> Iterator[Audio]:
    """A deep breath, let go in one long, sinking "haah"."""
    throat = Throat.of_person(take, voice, age)
    while True:
        mouth, out_s = take.choose(AH, UH), take.between(0.65, 1.15)
        voice_db, pitch_st = blend(effort, -20, -6) + take.between(-3, 3), take.between(3, 8)
        gesture = Gesture(IH.toward(ER, 0.5), press=0.12, rough=0.12, pitch=pitch_st, hiss_hz=3000)
        gesture.to(take.between(0.3, 0.5), EH, air=-15, hiss=-27).hush(0.15).to(take.between(0.05, 0.15), mouth)
        gesture.to(0.12, air=-4).to(0.1, air=0, voice=voice_db)
        gesture.to(0.35 * out_s, air=-3, voice=voice_db - 8, pitch=pitch_st - 6)
        gesture.to(0.25 * out_s, mouth, air=-8, voice=OFF, pitch=pitch_st - 9)
        gesture.hush(0.5 * out_s, mouth.toward(ER, 0.3))
        yield utter(take, throat, gesture)


@recipe(
    "person",
    "gasp",
    names=["gasp"],
    context=["air", "breath"],
    rhythm=Spaced(gap_s=(0.6, 1.3)),
    distance_m=(0.3, 1.2),
    category="HMNBrth",
)
def gasp(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """A sudden pull of air as the jaw drops, cut off by the closing throat."""
    throat = Throat.of_person(take, voice, age)
    while True:
        mouth, length_s = GAPE.toward(AE, take.between(0, 0.8)), take.between(0.2, 0.6)
        pitch_st, voice_db = take.between(8, 15) / throat.scale, blend(effort, -38, -20) + take.between(-4, 2)
        gesture = Gesture(mouth.toward(ER, 0.3), press=0.15, rough=0.2, pitch=pitch_st - 4, hiss_hz=1500)
        gesture.to(take.between(0.12, 0.24), air=-6, hiss=-20, voice=voice_db, pitch=pitch_st)
        gesture.to(0.35 * length_s, mouth, air=0, voice=voice_db - 10, hiss=-14)
        gesture.to(0.35 * length_s, mouth.toward(EH, 0.2), air=-4, voice=OFF).hush(0.3 * length_s)
        yield utter(take, throat, gesture, softness=0.65, waver_st=0.7) * dsp.db(take.between(-5, 0))
