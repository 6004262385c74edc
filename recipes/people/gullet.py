"""Sounds of the gullet and the back of the throat."""

from collections.abc import Iterator
from dataclasses import replace

from procsynth import dsp
from procsynth.dsp import Gesture, Throat, blend, utter
from procsynth.library import Age, Audio, Effort, Spaced, Take, recipe, vary

from ._parameters import ANY_ADULT, USUAL_AGE, Voice
from ._poses import AE, AH, AW, EH, ER, IH, MM, OFF, OH, UH

_NEAR_M = (0.3, 1.5)


@recipe(
    "person",
    "burp",
    verbs=["belch"],
    names=["burp", "belch"],
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    distance_m=_NEAR_M,
    category="HMNBurp",
)
def burp(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.4, 0.95)
) -> Iterator[Audio]:
    """Gas slaps the top of the gullet open, slowly and unevenly, and the mouth shapes it."""
    person = Throat.of_person(take, voice, age)
    # The gullet opens below the folds, which are shut: the tube is longer, and no air gets in to damp it.
    gullet = replace(
        person,
        pitch_hz=take.between(55, 115) * person.scale**0.7,
        tract_cm=take.between(1, 1.15) * person.tract_cm,
        restlessness=1,
        instability=1,
    )
    usual_s, wetness, softness = blend(effort, 0.3, 1.3), take.between(0.1, 0.7), take.between(0.45, 0.75)
    while True:
        length_s, mouth = take.around(usual_s, 0.4), take.choose(UH, AH, AW, ER, AE)
        gas = Gesture(ER.toward(OH, 0.5), pitch=-6, press=0.95, rough=1, shut=0.7)
        if take.chance(0.4):  # a first bubble comes up behind shut lips
            gas.to(0.008, voice=-6).to(take.between(0.02, 0.06), voice=-10).hush(0.01).to(take.between(0.03, 0.12))
        gas.to(0.01, voice=-4).to(0.04, mouth.toward(OH, 0.4), voice=0, pitch=0, shut=0)
        # The gas comes in surges, each of which tightens the gullet anew.
        surges = max(round(length_s / 0.07), 2)
        for surge in range(surges):
            mouth = mouth.toward(take.choose(AH, AW, ER, AE, OH), take.between(0, 0.35))
            gas.to(
                take.around(length_s / surges, 0.4),
                mouth,
                voice=take.between(-6, 0),
                air=take.between(-34, -20),
                pitch=take.between(-3, 3) - 5 * (surge / surges) ** 2,
                rough=take.between(0.4, 1),
                rattle=wetness * take.between(0.3, 1),
            )
        gas.to(0.06, mouth.toward(OH, 0.6), voice=-7, pitch=-12).to(0.015, voice=OFF, air=-26, rattle=0)
        gas.hush(take.between(0.05, 0.35))
        yield utter(take, gullet, gas, waver_st=1.2, waver_hz=30, rattle_hz=take.between(20, 40), softness=softness)


@recipe(
    "person",
    "hiccup",
    verbs=["hiccough"],
    names=["hiccup"],
    rhythm=Spaced(gap_s=(0.7, 1.4)),
    distance_m=_NEAR_M,
    category="HMNMisc",
)
def hiccup(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """The diaphragm jerks, and the folds squeak and snap shut on the inrush."""
    throat = Throat.of_person(take, voice, age)
    mouth, pitch_st = take.choose(IH, EH, UH, ER), take.between(16, 24) / throat.scale
    while True:
        top_st = pitch_st + take.between(-2, 2)
        mouth = mouth.toward(take.choose(IH, EH, UH, AE), take.between(0, 0.6))
        gesture = Gesture(mouth, pitch=top_st - 9, press=blend(effort, 0.4, 0.8), rough=0.5)
        gesture.to(take.between(0.04, 0.08), air=-8).to(0.012, voice=-3)
        gesture.to(take.between(0.015, 0.07), voice=0, air=-20, pitch=top_st, rough=0.12)
        gesture.to(take.between(0.02, 0.04), mouth.toward(MM, 0.4), voice=-3, pitch=top_st + 1).hush(0.008)
        gesture.to(take.between(0.1, 0.2), ER, hiss_hz=1700).to(0.004, hiss=-26, voice=OFF).to(
            0.03, air=-30, hiss=-40
        ).hush(0.15)
        yield utter(take, throat, gesture, waver_st=0.6, softness=0.45)


@recipe(
    "person",
    "gargle",
    names=["gargle"],
    context=["water", "mouthwash"],
    rhythm=Spaced(gap_s=(0.2, 0.5)),
    places=["bathroom", "room"],
    distance_m=(0.3, 1),
    category="HMNMisc",
)
def gargle(
    take: Take, *, voice: Voice = ANY_ADULT, age: Age = USUAL_AGE, effort: Effort = vary(0.3, 0.8)
) -> Iterator[Audio]:
    """A held "ah" that bubbles up through a mouthful of water."""
    throat = Throat.of_person(take, voice, age)
    usual_st = take.between(9, 17) / throat.scale**2  # a head tipped back stretches the folds
    while True:
        length_s, pitch_st = take.between(1.8, 3.6), usual_st + take.between(-2, 2)
        gesture = Gesture(AW, pitch=pitch_st, press=0.5, rough=0.15)
        # Each bubble opens a way for the voice, and changes the shape of the mouth and the load on the folds.
        while gesture.duration_s < length_s:
            bubble_s, level_db = take.around(blend(effort, 0.063, 0.035), 0.3), take.between(-7, 0)
            mouth = OH.toward(take.choose(AH, AE, UH, EH), take.between(0.3, 1.2))
            pitch_st += take.between(-0.3, 0.3)
            gesture.to(0.25 * bubble_s, mouth, voice=level_db, air=level_db - 12, pitch=pitch_st + take.between(0, 2))
            gesture.to(0.75 * bubble_s, OH, voice=-14, air=-26, pitch=pitch_st - 1)
        chopped = dsp.fit(take, utter(take, throat, gesture, waver_st=0.6, softness=0.8), length_s)
        opening = dsp.lag(take, abs(chopped), rise_s=0.004)
        bubbles = dsp.bubbles(take, length_s, 250, radius_mm=(1, 5), strength=opening, rise=0.8, spread_db=5)
        spray = dsp.crackle(take, length_s, 200, hz=(1500, 8000), strength=opening, spread_db=6)
        water = dsp.level(bubbles, take.between(-1, 5)) + dsp.level(spray, -23)
        yield dsp.fade(take, dsp.level(chopped) + water, in_s=0.05, out_s=0.1)
