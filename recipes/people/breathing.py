"""Breaths, awake and asleep."""

from collections.abc import Iterator
from typing import Annotated

from procsynth import dsp
from procsynth.dsp import Gesture, Throat, Vowel, blend, flapping, utter
from procsynth.library import Age, Audio, Choice, Effort, Spaced, Speed, Take, recipe, vary

from ._airways import nostrils
from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, AW, EH, ER, GAPE, IH, MM, OFF, OH, OO, UH

_CLOSE_M = (0.2, 0.8)


def _in_and_out(take: Take, throat: Throat, mouth: Vowel, cycle_s: float, *, in_db: float, voice_db: float) -> Audio:
    """One breath through the mouth. Muscles pull it in evenly, and the chest springs back."""
    in_s, out_s = take.around(0.42 * cycle_s, 0.1), take.around(0.5 * cycle_s, 0.1)
    breath = Gesture(mouth.toward(IH, 0.15), hiss_hz=take.around(3000, 0.06), press=0.15, rough=0.3, pitch=3)
    breath.to(0.25 * in_s, air=in_db - 4, hiss=in_db - 20).to(
        0.5 * in_s, mouth.toward(EH, 0.15), air=in_db, hiss=in_db - 15
    )
    breath.hush(0.25 * in_s).to(0.04 * cycle_s, mouth, hiss_hz=1500)
    springing = take.between(0.08, 0.25)
    breath.to(springing * out_s, air=0, hiss=-22, voice=voice_db).to(
        (0.58 - springing) * out_s, air=-2, voice=OFF, pitch=0
    )
    breath.to(0.25 * out_s, mouth.toward(ER, 0.15), air=-9, hiss=-32).hush(0.2 * out_s)
    air = utter(take, throat, breath)
    # The jet from the lips breaks up in slow eddies, whose rumble grows faster with the flow than its hiss.
    eddies = dsp.band(take, take.seconds(air), 220, q=0.5) * dsp.lag(take, air**2, rise_s=0.03)
    return (air + dsp.level(eddies, take.between(-13, -5)) * air.std()) * dsp.db(take.between(-2.5, 0))


@recipe(
    "person",
    "breathe",
    verbs=["inhale", "exhale", "breathe in", "breathe out", "take a breath"],
    names=["breath", "breathe", "respiration"],
    context=["air"],
    rhythm=Spaced(gap_s=(0.02, 0.15)),
    distance_m=_CLOSE_M,
    category="HMNBrth",
)
def breathe(
    take: Take,
    *,
    voice: Voice = ANY_ADULT,
    age: Age = USUAL_AGE,
    effort: Effort = vary(0.35, 0.85),
    speed: Speed = vary(0.1, 0.92),
    airway: Annotated[str, Choice(("mouth", "nose"), "what the air goes through")] = vary(
        "mouth", "mouth", "mouth", "nose"
    ),
) -> Iterator[Audio]:
    """Air drawn in and let out, through the mouth or the nose."""
    throat = Throat.of_person(take, voice, age)
    nose, mouth = nostrils(take, throat), AH.toward(take.choose(UH, AW, AE), take.between(0, 0.7))
    cycle_s, in_db = blend(speed, 3.6, 1.0) * blend(effort, 1.2, 0.85) / throat.scale**0.5, take.between(-16, -2)
    while True:
        if airway == "mouth":
            yield _in_and_out(take, throat, mouth, cycle_s, in_db=in_db, voice_db=OFF)
            continue
        in_s, out_s = take.around(0.42 * cycle_s, 0.1), take.around(0.52 * cycle_s, 0.1)
        drawn = nose.rush(take, in_s, dsp.curve(take, in_s, [0, 0.7, 0.95, 1, 0.8, 0]), narrowing=0.5 * effort)
        spent = nose.rush(take, out_s, dsp.curve(take, out_s, [0, 1, 0.9, 0.7, 0.5, 0.3, 0]), narrowing=0)
        yield dsp.join(dsp.level(drawn, in_db), dsp.silence(take, 0.05 * cycle_s), dsp.level(spent))


@recipe(
    "person",
    "pant",
    verbs=["huff", "puff", "hyperventilate"],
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
        mouth, length_s = GAPE.toward(AE, take.between(0, 0.5)), take.between(0.25, 0.5)
        pitch_st, voice_db = take.between(8, 15) / throat.scale, blend(effort, -38, -20) + take.between(-4, 2)
        gesture = Gesture(mouth.toward(ER, 0.3), press=0.15, rough=0.2, pitch=pitch_st - 4, hiss_hz=1500)
        gesture.to(0.13, air=-6, hiss=-20, voice=voice_db, pitch=pitch_st)
        gesture.to(0.35 * length_s, mouth, air=0, voice=voice_db - 10, hiss=-14)
        gesture.to(0.35 * length_s, mouth.toward(EH, 0.2), air=-4, voice=OFF).hush(0.3 * length_s)
        yield utter(take, throat, gesture, softness=0.8, waver_st=0.7)


@recipe(
    "person",
    "snore",
    verbs=["sleep"],
    names=["snore"],
    rhythm=Spaced(gap_s=(0.4, 1.3)),
    places=["room"],
    distance_m=(0.25, 0.9),
    category="HMNSnor",
)
def snore(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.35, 0.9)
) -> Iterator[Audio]:
    """The slack palate flaps on each breath in, and the air sighs out again."""
    throat = Throat.of_person(take, voice, age)
    nose, mouth = nostrils(take, throat), take.choose(AW, OH, UH, ER, OO, MM)
    # The whole palate rattles; the walls of the throat behind it are stiffer, and drone.
    droning = take.chance(0.25)
    flap_hz = (take.between(85, 130) if droning else take.between(26, 62)) * throat.scale
    rasp_share, nose_db, out_db = take.between(0.25, 0.8), take.between(-22, -9), take.between(-36, -20)
    neck_db, drawn_s = take.between(-4, 3), take.between(1.15, 1.75)
    while True:
        in_s, out_s = take.around(drawn_s, 0.14) / throat.scale**0.5, take.around(1.2, 0.18) / throat.scale**0.5
        # The palate flaps faster as the breath swells, and each opening lets a rasp of air through.
        flow = dsp.curve(take, in_s, [0, 0.45, 0.85, 1, 0.8, 0], at=[0, 0.12, take.between(0.25, 0.55), 0.7, 0.92, 1])
        rate_hz = flap_hz * (0.7 + 0.4 * flow) * dsp.swell(take, in_s, rate_hz=4, depth_db=0.3 if droning else 0.8)
        gap = flapping(take, in_s, rate_hz, jitter=0.045 if droning else 0.07)
        slaps = dsp.level(dsp.highpass(take, gap, 70)) * dsp.swell(take, in_s, rate_hz=5, depth_db=2)
        rasp = dsp.band(take, in_s, blend(effort, 700, 2200), q=0.4) * (0.05 + 0.6 * gap**2)
        formants_hz = [hz * throat.scale * (0.92 + 0.1 * flow) for hz in mouth]
        source = (slaps + rasp_share * rasp) * flow**2
        # It gets out by the throat, through the neck as bass, and by the nose.
        throaty = dsp.tract(take, source, tract_cm=throat.tract_cm, formants_hz=formants_hz, softness=1.3)
        through_neck = dsp.level(dsp.lowpass(take, source, 250), neck_db)
        nasal = dsp.level(nose.rush(take, in_s, flow, narrowing=0.5) * (0.6 + 0.4 * gap), nose_db)
        spent = nose.rush(take, out_s, dsp.curve(take, out_s, [0, 1, 0.85, 0.65, 0.5, 0.3, 0]), narrowing=0.05)
        held = dsp.silence(take, take.between(0.05, 0.3))
        yield dsp.join(dsp.level(throaty) - through_neck + nasal, held, dsp.level(spent, out_db))
