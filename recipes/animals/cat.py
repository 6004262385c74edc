"""House cats."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Call, Span, Throat, blend, flutter, glide, moods, regimes, utter
from procsynth.library import Age, Audio, Choice, Continuous, Effort, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT, airflow, rumble

source(
    "cat",
    nouns={"kitten": {"age": 0.08}, "kitty": {}, "tomcat": {"size": 0.85}, "feline": {}, "pussycat": {}, "tabby": {}},
    usual="meow",
    places=("room", "room", "kitchen", "yard"),
)


class _Meow(NamedTuple):
    length_s: Span
    tune: tuple[float, float, float, float]  # at the start, the crest, the closing and the end
    opens: Span  # the share of it that is hummed before the lips part
    gape: float
    press: float
    roughness: float
    trilled: bool = False  # whether the soft palate flaps in the hum
    swells: Span = (0.08, 0.4)  # the share of it from the parting of the lips to the crest
    formants_sent: Span = (3.0, 6.5)  # how far above its lowest formant the mouth still radiates


_MEOWS = {
    "asking": _Meow((0.5, 1.0), (0.8, 1.1, 0.95, 0.74), (0.03, 0.1), 1.1, 0.35, 0.03),
    "plaintive": _Meow((0.45, 0.85), (1.05, 1.3, 1.15, 0.92), (0.02, 0.06), 1.0, 0.2, 0.02),
    "questioning": _Meow((0.4, 0.7), (0.72, 0.98, 1.15, 1.0), (0.05, 0.18), 1.0, 0.25, 0.04),
    "greeting": _Meow((0.65, 1.1), (0.55, 1.1, 1.0, 0.8), (0.22, 0.42), 1.0, 0.25, 0.04, trilled=True),
    "demanding": _Meow((0.85, 1.4), (0.68, 0.9, 0.8, 0.6), (0.04, 0.15), 1.0, 0.55, 0.1),
    "raspy": _Meow((0.55, 1.0), (0.8, 0.98, 0.88, 0.7), (0.05, 0.15), 1.1, 0.4, 0.25),
    "curt": _Meow((0.16, 0.36), (0.95, 1.2, 1.1, 0.85), (0.04, 0.12), 0.95, 0.3, 0.06),
    "mournful": _Meow((1.1, 1.8), (0.6, 0.78, 0.72, 0.55), (0.08, 0.2), 0.8, 0.3, 0.04),
    "squeaky": _Meow((0.3, 0.7), (1.5, 1.85, 1.75, 1.35), (0.02, 0.06), 1.15, 0.25, 0.08),
    "insistent": _Meow(
        (0.6, 1.1), (0.9, 1.0, 0.98, 0.88), (0.01, 0.03), 1.2, 0.6, 0.02, swells=(0.04, 0.1), formants_sent=(7, 11)
    ),
    "sulky": _Meow(
        (0.5, 0.9),
        (1.05, 1.15, 0.95, 0.78),
        (0.01, 0.03),
        0.95,
        0.25,
        0.02,
        swells=(0.03, 0.08),
        formants_sent=(2.5, 4),
    ),
}


@recipe(
    "cat",
    "meow",
    verbs={
        **{verb: {} for verb in ("miaow", "cry", "whine")},
        **{verb: {"effort": 0.3, "manner": "plaintive"} for verb in ("mew", "mewl")},
        **{verb: {"manner": "greeting"} for verb in ("trill", "chirrup")},
    },
    names=["meow", "miaow"],
    rhythm=Spaced(gap_s=(0.25, 1.7)),
    distance_m=(0.6, 3),
    category="ANMLCat",
)
def meow(
    take: Take,
    *,
    size: Size = vary(0.1, 0.9),
    age: Age = ADULT,
    effort: Effort = vary(0.3, 0.85),
    manner: Annotated[str, Choice(tuple(_MEOWS), "what it means by it")] = vary(*_MEOWS),
) -> Iterator[Audio]:
    """An arch of pitch while the mouth opens from a hum and slowly rounds shut."""
    kind = _MEOWS[manner]
    cat = Throat.of_animal(take, size, age, pitch_hz=(700, 430), tract_cm=(6.6, 8.8), newborn=0.52)
    usual_s, sent = take.between(*kind.length_s) * cat.tract_cm / 8, take.between(*kind.formants_sent)
    spill_db, rounding = take.between(-18, -4), take.between(0.8, 1.15)
    for force in moods(take, effort, spread=0.25):
        length_s, opens = take.around(usual_s * blend(force, 0.9, 1.45), 0.25), take.between(*kind.opens)
        crest = opens + take.between(*kind.swells)
        start, top, closing, end = (take.around(ratio, 0.07) for ratio in kind.tune)
        hum = take.between(0.15, 0.4)
        loudness = glide([0, hum, hum, 1, 0.9, 0.7, 0], [0, 0.2 * opens, opens, crest, 0.82, 0.97, 1], ease=0.03)
        if kind.trilled:
            flapping = glide([0.9, 0.9, 0, 0], [0, opens, crest, 1])
            loudness = dsp.shape(flutter(take, length_s, take.between(24, 34), depth=flapping), loudness)
        gape, press = kind.gape * blend(force, 0.75, 1.1), kind.press + 0.35 * force
        call = Call(
            length_s,
            tune=blend(force, 0.92, 1.08) * glide([start, top, closing, end], [0, crest, 0.85, 1], ease=0.2),
            loudness=loudness,
            mouth=glide([0.05, 0.2, gape, 0.8 * gape, 0.25], [0, opens, crest, 0.76, 1], ease=0.2),
            tongue=glide([0.1, 0, -0.5 * rounding, -0.95 * rounding], [0, crest, 0.78, 1]),
            press=glide([0.5 * press, 0.6 * press, press, 0.6 * press], [0, opens, crest, 1]),
            breath=0.06 + 0.4 * kind.roughness,
            roughness=glide([take.between(0.1, 0.7), kind.roughness, kind.roughness, 0.3], [0, 0.1, 0.9, 1]),
            subharmonics=0.6 * kind.roughness,
            jitter_st=0.1,
            shimmer_db=0.4,
            band_hz=(500, sent * cat.formant_hz),
            spill_db=spill_db,
            level_db=blend(force, -8, 0),
        )
        yield utter(take, cat, call, waver_st=0.2, waver_hz=13)


@recipe(
    "cat",
    "yowl",
    verbs=["caterwaul", "howl", "wail", "moan", "fight", "scream", "screech"],
    names=["caterwaul", "yowl", "catfight"],
    rhythm=Spaced(gap_s=(0.2, 0.6)),
    places=["yard", "street", "room"],
    distance_m=(1.5, 6),
    category="ANMLCat",
)
def yowl(
    take: Take, *, size: Size = vary(0.4, 0.95), age: Age = ADULT, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """A long threat that climbs and sinks as the jaw works, and cracks at its peaks."""
    cat = Throat.of_animal(take, size, age, pitch_hz=(640, 440), tract_cm=(7, 9), newborn=0.6)
    while True:
        length_s = take.between(1.5, 2.8)
        temper = glide([0, *(take.between(0.25, 1) for _ in range(take.integer(3, 5))), 0.05], ease=0.18)
        call = Call(
            length_s,
            tune=0.78 + 0.4 * temper,
            loudness=dsp.shape(dsp.envelope(take, length_s, attack_s=0.15, release_s=0.15), 0.3 + temper),
            mouth=0.1 + temper,
            tongue=-1.1 + 0.5 * temper,
            press=0.22 + 0.4 * effort * temper,
            breath=0.05,
            roughness=dsp.shape(regimes(take, length_s, (0.04, 0.04, 0.1, 0.6 * effort), rate_hz=3), temper),
            jitter_st=0.15,
            shimmer_db=0.5,
            band_hz=(300, 3000),
            spill_db=-16,
        )
        yield utter(take, cat, call, waver_st=0.3, waver_hz=9)


@recipe(
    "cat",
    "purr",
    names=["purr"],
    rhythm=Continuous(),
    places=["room", "studio"],
    distance_m=(0.1, 0.4),
    category="ANMLCat",
)
def purr(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """The glottis snaps open some 26 times a second, on the breath out and on the breath in."""
    rate_hz, tract_cm = take.around(blend(size, 29, 23), 0.05), blend(size, 9, 13)
    out_s, in_db = take.between(0.8, 1.5), take.between(-6, 3)

    def breath(length_s: float, pulse_hz: float, air_db: float) -> Audio:
        snaps = dsp.pulses(
            take, length_s, [0.9 * pulse_hz, 1.03 * pulse_hz, pulse_hz, 0.92 * pulse_hz], jitter=0.025, shimmer_db=1.5
        )
        opening = dsp.level(np.maximum(dsp.lowpass(take, snaps, 32, q=0.55), 0))
        # Each opening lets through a puff of turbulence, so no two pulses have the same shape.
        chest = dsp.noise(take, length_s, {25: 0, 75: 0, 230: -20, 900: -43}) * opening
        puffs = dsp.tract(take, dsp.white(take, length_s) * opening, tract_cm=tract_cm, mouth=0.1, softness=2.5)
        air = dsp.equalise(take, puffs, {300: 0, 1500: -10, 8000: -20})
        return dsp.fade(take, dsp.level(chest) + dsp.level(air, air_db), in_s=0.3 * length_s, out_s=0.4 * length_s)

    def breaths() -> Iterator[tuple[float, Audio]]:
        start_s = -take.between(0.2, 0.6) * out_s
        while start_s < take.duration_s:
            exhaled = breath(take.around(out_s), rate_hz, blend(effort, -19, -11))
            inhaled = breath(take.around(0.75 * out_s), 0.9 * rate_hz, blend(effort, -14, -5))
            yield start_s, dsp.join(exhaled, dsp.level(inhaled, in_db))
            start_s += take.seconds(exhaled) + take.seconds(inhaled)

    return dsp.scatter(take, take.duration_s, breaths())


@recipe("cat", "hiss", verbs=["spit"], rhythm=Spaced(gap_s=(0.5, 1.3)), distance_m=(0.5, 2), category="ANMLCat")
def hiss(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """A spit, then air forced over an arched tongue and out of a gaping mouth."""
    tract_cm = take.around(blend(size, 6.5, 9))
    while True:
        length_s = take.between(0.6, 1.2)
        air = airflow(take, length_s, [0.3, 1, 0.9, 0.8, 0.6, 0.35, 0], tract_cm=tract_cm, mouth=[0.6, 1, 1, 0.8])
        air = dsp.shape(air, flutter(take, length_s, 70, depth=0.25, unevenness=0.3))
        yield dsp.mix(
            dsp.highpass(take, air, 1200), 6 * effort * take.between(0.3, 1) * dsp.burst(take, 0.06, (400, 6000))
        )


@recipe(
    "cat",
    "growl",
    verbs=["snarl", "grumble"],
    rhythm=Spaced(gap_s=(0.25, 0.6)),
    distance_m=(0.5, 1.5),
    category="ANMLCat",
)
def growl(take: Take, *, size: Size = vary(0.3, 0.9), age: Age = ADULT) -> Iterator[Audio]:
    """A long, even warning with the mouth shut."""
    cat = Throat.of_animal(take, size, age, pitch_hz=(190, 115), tract_cm=(9, 13))
    while True:
        yield rumble(take, cat, take.between(1.5, 2.8), bared=take.between(0, 0.2))
