"""House cats."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Call, Span, Throat, blend, flutter, glide, moods, unsteady, utter
from procsynth.library import Age, Audio, Beat, Choice, Continuous, Effort, Size, Spaced, Take, recipe, source, vary

from ._mammal import ADULT, rumble, with_asides

source(
    "cat",
    nouns={"kitten": {"age": 0.08}, "kitty": {}, "tomcat": {"size": 0.85}, "feline": {}, "pussycat": {}, "tabby": {}},
    usual="meow",
    places=("room", "room", "kitchen", "yard"),
)


class _Meow(NamedTuple):
    length_s: Span
    tune: tuple[float, float, float, float]  # at the start, the crest, the closing and the end
    hummed_s: Span  # before the lips part
    gape: float  # the first formant at its highest, over that of the mouth at rest
    press: float
    roughness: float = 0.0
    closes: Span = (0.75, 1.0)  # how far the lips round into "ow" before the voice stops
    trilled: bool = False  # whether the soft palate flaps in the hum
    waver_st: float = 0.15
    syllables: int = 1  # how often the jaw opens on one breath
    chop: float = 0.0  # how deeply slack folds cut it into a creak
    again_s: Span | None = None  # the pause of a cat that calls over and over
    between: tuple["_Meow", ...] = ()  # the lesser calls that it gives between full meows


_ASKING = _Meow((0.6, 1.0), (0.88, 1.05, 0.96, 0.85), (0.02, 0.08), 1.8, 0.55)
# Lesser calls, in which the jaw opens only a little, or only for a moment.
_MURMUR = _Meow((0.3, 0.6), (0.45, 0.6, 0.8, 0.9), (0.2, 0.35), 1.0, 0.05, trilled=True)
_MEEP = _Meow((0.15, 0.3), (0.8, 1.1, 1.0, 0.75), (0.02, 0.06), 1.6, 0.35)
_HOLLOW = _Meow((0.8, 1.4), (0.45, 0.68, 0.6, 0.45), (0.1, 0.3), 1.05, 0.1, waver_st=0.4)
_MOAN = _Meow((1.6, 2.6), (0.4, 0.6, 0.5, 0.38), (0.2, 0.5), 1.2, 0.3, waver_st=0.8, syllables=3)
_MEOWS = {
    "asking": _ASKING,
    "plaintive": _Meow((0.6, 1.0), (1.4, 1.7, 1.5, 1.35), (0.01, 0.04), 1.9, 0.15),
    "questioning": _Meow((0.45, 0.75), (0.7, 1.0, 1.1, 1.25), (0.1, 0.2), 1.8, 0.4, trilled=True),
    "greeting": _Meow((0.7, 1.1), (0.5, 1.0, 1.0, 0.85), (0.25, 0.45), 1.8, 0.4, trilled=True),
    "demanding": _Meow((1.0, 1.6), (0.75, 0.92, 0.85, 0.72), (0.03, 0.12), 2.0, 0.85, 0.15),
    "raspy": _Meow((0.5, 0.9), (0.75, 0.9, 0.85, 0.7), (0.01, 0.05), 2.0, 0.7, 0.5),
    "curt": _Meow((0.28, 0.45), (0.9, 1.15, 1.0, 0.88), (0.01, 0.04), 1.7, 0.45),
    "mournful": _Meow((1.6, 2.6), (0.8, 1.1, 0.85, 0.72), (0.05, 0.2), 1.85, 0.45, waver_st=0.4),
    "squeaky": _Meow((0.3, 0.55), (1.4, 1.75, 1.6, 1.25), (0.01, 0.03), 2.2, 0.55, 0.1),
    "insistent": _Meow((0.6, 1.0), (0.92, 1.02, 1.0, 0.9), (0.01, 0.03), 2.0, 0.9, closes=(0.5, 0.9)),
    "grumbling": _Meow((1.2, 2.2), (0.42, 0.58, 0.52, 0.4), (0.3, 0.7), 1.6, 0.45, 0.1, trilled=True),
    "sulky": _Meow((0.5, 0.9), (0.9, 0.95, 0.8, 0.75), (0.01, 0.03), 1.65, 0.25),
    "hoarse": _Meow((0.7, 1.2), (0.4, 0.52, 0.5, 0.38), (0.05, 0.15), 1.9, 0.8, 0.35),
    "soft": _Meow((0.5, 0.9), (0.85, 1.05, 0.92, 0.8), (0.1, 0.25), 1.55, 0.1),
    "mewing": _Meow((0.45, 0.8), (1.4, 1.85, 1.65, 1.3), (0.01, 0.03), 2.3, 0.35),
    "croaky": _Meow((0.4, 0.8), (0.8, 0.95, 0.9, 0.7), (0.01, 0.04), 2.0, 0.5, 0.05, chop=0.9),
    "pleading": _Meow((1.0, 1.7), (0.7, 1.1, 0.9, 0.7), (0.08, 0.2), 1.9, 0.5, syllables=2, again_s=(0.7, 1.4)),
    "bawling": _Meow((0.9, 1.5), (0.55, 0.74, 0.66, 0.52), (0.05, 0.15), 2.0, 0.9, 0.06, again_s=(0.5, 1)),
    "clamouring": _Meow((0.5, 0.75), (1.3, 1.8, 1.6, 1.2), (0.01, 0.02), 2.1, 0.6, again_s=(0.35, 0.55)),
    "chatty": _ASKING._replace(again_s=(0.3, 0.7), between=(_MURMUR, _MEEP)),
    "coaxing": _ASKING._replace(again_s=(0.4, 0.9), between=(_MURMUR,)),
    "searching": _ASKING._replace(again_s=(0.4, 0.9), between=(_HOLLOW,)),
    "uneasy": _ASKING._replace(again_s=(0.3, 0.7), between=(_MOAN,)),
    "eager": _ASKING._replace(again_s=(0.3, 0.6), between=(_MEEP,)),
}
_USUAL_MEOWS = (
    *("asking", "insistent", "croaky", "raspy", "hoarse", "sulky", "greeting", "grumbling", "squeaky", "mournful"),
    *("pleading", "bawling", "clamouring", "chatty", "searching", "uneasy", "uneasy", "raspy", "demanding"),
    *("coaxing", "eager", "curt", "mewing"),
)
_YOWLS = (
    _Meow((1.0, 1.7), (0.46, 0.8, 0.7, 0.46), (0.1, 0.3), 1.95, 0.6, 0.3, trilled=True, waver_st=1.0, chop=0.2),
    _Meow((0.8, 1.3), (0.54, 0.95, 0.82, 0.54), (0.1, 0.25), 2.0, 0.6, 0.35, trilled=True, waver_st=1.0, chop=0.2),
)
_LIPS_PART_S = 0.045
_CREAK_HZ = (45, 80)


def _cat(take: Take, size: float, age: float) -> Throat:
    cat = Throat.of_animal(take, size, age, pitch_hz=(620, 430), tract_cm=(6.4, 9), newborn=0.68)
    # It holds a note steadily, and much of that note leaves through the nose.
    return replace(cat, restlessness=0.4, instability=0.4 * cat.instability, chest_db=take.between(2, 8))


@recipe(
    "cat",
    "meow",
    verbs={
        **{verb: {} for verb in ("miaow", "cry", "whine")},
        **{verb: {"effort": 0.3, "manner": "plaintive"} for verb in ("mew", "mewl")},
        **{verb: {"manner": "greeting"} for verb in ("trill", "chirrup")},
    },
    names=["meow", "miaow"],
    rhythm=Spaced(gap_s=(0.1, 4.2)),
    places=["room", "room", "kitchen", "yard", "street", "corridor", "car", "garage", "barn"],
    distance_m=(0.3, 10),
    category="ANMLCat",
)
def meow(
    take: Take,
    *,
    size: Size = vary(0.1, 0.9),
    age: Age = vary(0.15, 0.85),
    effort: Effort = vary(0.3, 0.85),
    manner: Annotated[str, Choice(tuple(_MEOWS), "what it means by it")] = vary(*_USUAL_MEOWS),
) -> Iterator[Audio | Beat]:
    """The lips smack apart on a hum, the jaw opens and rounds shut, and its resonance lights each harmonic in turn."""
    cat, kind = _cat(take, size, age), _MEOWS[manner]
    wordiness = take.between(0, 1)
    calls = with_asides(take, kind, kind.between)
    for (said, gain), force in zip(calls, moods(take, effort, spread=0.25), strict=False):
        usual_s = blend(wordiness, *said.length_s) * (cat.tract_cm / 8) ** 0.5
        voice = _one_meow(take, cat, said, take.around(usual_s * blend(force, 0.85, 1.25), 0.2), force)
        smack = dsp.peak(dsp.burst(take, 0.012, (1500, 9000)), take.between(-28, -12))
        call = dsp.mix(smack, dsp.after(take, take.between(0.005, 0.04), voice)) * gain
        yield Beat(call, take.seconds(call) + take.between(*kind.again_s)) if kind.again_s else call


def _one_meow(take: Take, cat: Throat, kind: _Meow, length_s: float, force: float) -> Audio:
    opens = min(take.between(*kind.hummed_s) / length_s, 0.5)
    is_open = opens + min(_LIPS_PART_S / length_s, 0.2)
    crest, widest = (is_open + (0.78 - is_open) * take.between(0.05, 0.45) for _ in range(2))
    pitches = [take.around(ratio, 0.04) for ratio in kind.tune]
    tune = blend(force, 0.92, 1.08) * glide(pitches, [0, crest, 0.88, 1], ease=0.14)
    hum, closes = take.between(0.25, 0.6), take.between(*kind.closes)
    loudness = glide([0, hum, 0.9, 1, take.between(0.6, 1), 0], [0, 0.5 * opens, is_open, widest, 0.94, 1], ease=0.02)
    if kind.trilled:
        flapping = glide([0.9, 0.9, 0, 0], [0, opens, is_open, 1])
        loudness = dsp.shape(flutter(take, length_s, take.between(24, 34), depth=flapping), loudness)
    course, gape = [0, opens, is_open, widest, 0.8, 1], kind.gape * blend(force, 0.98, 1.2)
    jaw = glide([0.6, 0.7, 0.8 * gape, gape, blend(closes, 0.9, 0.6) * gape, blend(closes, gape, 0.75)], course)
    lips = glide([2.4, 2.5, 2.8, 2.8, blend(closes, 2.6, 2.0), blend(closes, 2.4, 1.5)], course)
    if kind.syllables > 1:  # "wow-wow": the jaw all but shuts between them, and the note dips with it
        shut = glide([0, *[take.between(0.7, 1), 0] * (kind.syllables - 1), 0], ease=0.5 / kind.syllables) ** 2
        jaw, lips, tune = (dsp.shape(part, 1 - dip * shut) for part, dip in ((jaw, 0.6), (lips, 0.4), (tune, 0.15)))
        loudness = dsp.shape(loudness, 1 - 0.5 * shut)
    if kind.chop:
        chopped = flutter(take, length_s, take.between(*_CREAK_HZ), depth=kind.chop, unevenness=0.2)
        loudness = dsp.shape(chopped**2, loudness)
    call = Call(
        length_s,
        tune=unsteady(take, length_s, tune, rate_hz=45, depth_st=0.08),
        loudness=loudness,
        formants_hz=[jaw * cat.formant_hz, lips * cat.formant_hz],
        press=(kind.press + 0.2 * force) * glide([0.5, 0.6, 1, 1, 0.9, 0.6], course),
        breath=take.between(0.01, 0.04) + 0.25 * kind.roughness,
        roughness=glide([take.between(0, 0.5), kind.roughness, kind.roughness, 0.2], [0, 0.05, 0.95, 1], ease=0.03),
        subharmonics=0.6 * kind.roughness,
        jitter_st=0.06,
        shimmer_db=0.3,
        level_db=blend(force, -8, 0),
    )
    return utter(take, cat, call, waver_st=kind.waver_st, waver_hz=6, softness=0.8)


@recipe(
    "cat",
    "yowl",
    verbs=["caterwaul", "howl", "wail", "moan", "fight", "scream", "screech"],
    names=["caterwaul", "yowl", "catfight"],
    rhythm=Spaced(gap_s=(0.2, 0.6)),
    places=["yard", "street", "room"],
    distance_m=(1, 5),
    category="ANMLCat",
)
def yowl(
    take: Take, *, size: Size = vary(0.05, 0.5), age: Age = ADULT, effort: Effort = vary(0.4, 0.9)
) -> Iterator[Audio]:
    """A threat that climbs out of a growl as the jaws part, wavers at its height, and sinks back through an "ow"."""
    cat = _cat(take, size, age)
    for force in moods(take, effort, spread=0.2):
        kind = take.choose(*_YOWLS)
        yield _one_meow(take, cat, kind, take.between(*kind.length_s), force)


@recipe(
    "cat",
    "purr",
    names=["purr"],
    rhythm=Continuous(),
    places=["room", "studio"],
    distance_m=(0.06, 0.2),
    category="ANMLCat",
)
def purr(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """The glottis snaps open some 26 times a second, on the breath out and on the breath in."""
    rate_hz, tract_cm = take.around(blend(size, 29, 23), 0.05), blend(size, 9, 13)
    out_s, in_db = take.between(0.9, 1.6), take.between(-8, 3)
    nose_hz, chest_hz = take.around(blend(size, 1100, 800)), take.between(130, 260)
    chest_db = {25: 0, 70: 0, chest_hz: -16, 2 * chest_hz: -30, nose_hz: -44, 1.8 * nose_hz: -60}
    # The shut mouth, a dead end beside the nose, swallows a band.
    nostrils_db = {300: 0, nose_hz: 0, 1.8 * nose_hz: -18, 3 * nose_hz: -7, 9000: -13}

    def breath(length_s: float, pulse_hz: float, air_db: float) -> Audio:
        course_hz = [0.92 * pulse_hz, 1.03 * pulse_hz, pulse_hz, 0.94 * pulse_hz]
        snaps = dsp.pulses(take, length_s, course_hz, jitter=0.035, shimmer_db=1.5)
        opening = dsp.level(np.maximum(dsp.lowpass(take, snaps, 32, q=0.55), 0))
        # Each opening lets through a puff of turbulence, so no two have the same shape.
        chest = dsp.noise(take, length_s, chest_db) * opening
        puffs = dsp.tract(take, dsp.white(take, length_s) * (0.4 + opening), tract_cm=tract_cm, mouth=0.1, softness=2.5)
        air = dsp.shape(dsp.level(dsp.equalise(take, puffs, nostrils_db), air_db), [0.4, 1, 0.9, 0.5, 0.2])
        flow = glide([0, 0.35, 1, take.between(0.5, 0.9), 0.12, 0], [0, 0.06, 0.3, 0.6, 0.94, 1], ease=0.05)
        return dsp.shape(dsp.level(chest) + air, flow)

    def breaths() -> Iterator[tuple[float, Audio]]:
        start_s = -take.between(0.2, 0.6) * out_s
        while start_s < take.duration_s:
            exhaled = breath(take.around(out_s), rate_hz, blend(effort, -22, -13))
            inhaled = breath(take.around(0.75 * out_s), 0.92 * rate_hz, blend(effort, -15, -6))
            yield start_s, dsp.join(exhaled, dsp.level(inhaled, in_db))
            start_s += take.seconds(exhaled) + take.seconds(inhaled)

    return dsp.scatter(take, take.duration_s, breaths())


@recipe("cat", "hiss", verbs=["spit"], rhythm=Spaced(gap_s=(0.5, 1.3)), distance_m=(0.5, 2), category="ANMLCat")
def hiss(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """Air forced over an arched tongue, which brightens as the mouth gapes. Some begin with a spit."""
    tract_cm = take.around(blend(size, 7.5, 10))
    while True:
        length_s = take.between(0.7, 1.4)
        flow = glide([0, 0.7, 1, 0.7, 0], [0, 0.2, take.between(0.3, 0.6), 0.8, 1])
        jet = dsp.tract(take, dsp.white(take, length_s), tract_cm=tract_cm, mouth=[0.6, 1, 0.9], softness=3.5)
        air = dsp.shape(dsp.level(dsp.highpass(take, jet, 900), blend(effort, -6, 0)), flow)
        spit = effort * take.between(0, 1) ** 2 * dsp.burst(take, 0.08, (400, 6000), attack_s=0.008)
        yield dsp.mix(air, spit)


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
