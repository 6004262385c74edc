"""Toothbrushes and razors."""

from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend, db
from procsynth.library import Audio, Choice, Continuous, Effort, Speed, Take, recipe, vary

from ._appliance import Drive, appliance, housed, orders, shaft_hz

_CONTROL_STEP = 32  # samples
_GAPS_HZ = (3200, 4600, 6800)  # the resonances of the spaces between teeth, lips and brush


class _Opening(NamedTuple):
    pocket_hz: Span  # the mouth's lowest resonance, from the back teeth to the front
    pocket_db: float  # against the hiss
    top_hz: float  # above this the lips hold the hiss in


_MOUTHS = {
    "lips apart": _Opening((900, 1900), -10, 14_000),
    "lips together": _Opening((750, 1400), -3, 5500),
    "bared teeth": _Opening((1100, 2200), -7, 15_000),
}
Mouth = Annotated[str, Choice(tuple(_MOUTHS), "how the mouth is held round the brush")]


class _Habit(NamedTuple):
    pace: float  # against the usual number of strokes a second
    spell_s: Span  # spent on one group of teeth
    rest_s: Span  # while the brush moves to the next
    return_share: float  # the pressure of the return stroke
    circling: float  # the share of its speed that the head keeps as it turns round


_HABITS = {
    "scrub stroke": _Habit(1.05, (1.5, 4), (0.05, 0.2), 0.8, 0.25),
    "circling": _Habit(0.9, (1, 3), (0.05, 0.3), 0.7, 0.55),
    "flicking": _Habit(0.75, (1.2, 3), (0.1, 0.3), 0.45, 0.25),
    "fitful": _Habit(1.1, (0.9, 1.8), (0.2, 0.5), 0.7, 0.3),
}
Habit = Annotated[str, Choice(tuple(_HABITS), "how the hand moves")]


def _through_mouth(take: Take, sound: Audio, stroke: Audio | float, mouth: str = "lips apart") -> Audio:
    """The mouth's resonances, which glide as the brush goes from tooth to tooth, and dip with each stroke. RMS 1."""
    length_s, opening = take.seconds(sound), _MOUTHS[mouth]
    place = 0.5 + 0.5 * np.tanh(dsp.wander(take, length_s, rate_hz=take.between(0.8, 2.5)) + take.between(-0.7, 0.7))
    # The head fills the cheek's pocket as it goes in, and no two strokes cover the same gaps between the teeth.
    pocket_hz = (blend(place, *opening.pocket_hz) * (1 + take.between(0.03, 0.1) * stroke))[::_CONTROL_STEP]
    jaw = blend(place, 0.92, 1.08)[::_CONTROL_STEP]
    gaps_hz = [dsp.shape(jaw, dsp.unsteady(take, length_s, take.around(hz), rate_hz=20, depth_st=3)) for hz in _GAPS_HZ]
    cheek = dsp.bandpass(take, sound, pocket_hz, q=12)
    between = dsp.bands(take, sound, gaps_hz, q=6)
    hiss = dsp.level(dsp.level(between) + dsp.level(sound, 1))
    return dsp.level(dsp.lowpass(take, hiss, opening.top_hz, q=0.6) + dsp.level(cheek, opening.pocket_db))


def _shifting_brush(take: Take, length_s: float) -> Audio:
    """Foam smacks, the handle knocks on a tooth, and a breath is let out through the nose."""
    foam = dsp.peak(dsp.crackle(take, length_s, 35, hz=(800, 6000), t60_s=0.008, clumping=0.7), take.between(0, 10))
    handle = dsp.hit(take, dsp.dense_modes(take, (700, 4000), t60_s=0.02, count=8), at_s=take.between(0, length_s))
    breath = dsp.band(take, length_s, take.between(900, 2000), q=1) * dsp.stroke(take, length_s)
    return dsp.mix(foam, dsp.peak(handle, take.between(-10, 10)), breath * db(take.between(-26, -14)))


@recipe(
    "teeth",
    "brush",
    verbs=["scrub", "clean"],
    context=["toothbrush", "toothpaste"],
    rhythm=Continuous(),
    places=("bathroom", "room", "studio"),
    distance_m=(0.08, 0.3),
    category="OBJHsehld",
)
@recipe(
    "toothbrush",
    "brush",
    nouns=["tooth brush"],
    verbs=["scrub", "clean"],
    names=["toothbrushing", "tooth brushing"],
    context=["teeth", "tooth", "toothpaste", "mouth"],
    rhythm=Continuous(),
    places=("bathroom", "room", "studio"),
    distance_m=(0.08, 0.3),
    category="OBJHsehld",
)
def brush_teeth(
    take: Take,
    *,
    speed: Speed = vary(0.15, 0.85),
    effort: Effort = vary(0.2, 0.9),
    mouth: Mouth = vary("lips apart", "bared teeth", *_MOUTHS),
    habit: Habit = vary("scrub stroke", *_HABITS),
) -> Audio:
    """Wet bristles flick over one group of teeth after another, inside a mouth that keeps changing shape."""
    hand, froth, cheek_db = _HABITS[habit], blend(take.between(0, 1), 0.4, 1.6), take.between(-32, -16)
    bristles_db: dict[float, float] = {300: -22, 900: -8, 3500: -2, 8000: blend(effort, -4, 2), 15_000: -8}

    def spell(length_s: float) -> Audio:
        rate_hz = take.around(hand.pace * blend(speed, 3.4, 5.6))
        stroke = dsp.wobble(take, length_s, rate_hz=rate_hz, unevenness=0.1)
        motion = (hand.circling + np.abs(stroke) ** 1.4) * blend((1 + stroke) / 2, hand.return_share, 1)
        motion *= dsp.swell(take, length_s, rate_hz=2 * rate_hz, depth_db=2)
        motion *= dsp.envelope(take, length_s, attack_s=0.15, release_s=0.2)
        foam = dsp.crackle(take, length_s, 1200 * motion, hz=(1000, 14_000), t60_s=0.003, spread_db=6)
        scrubbing = _through_mouth(
            take, (dsp.noise(take, length_s, bristles_db) + froth * foam) * motion, stroke, mouth
        )
        cheek = dsp.band(take, length_s, take.between(90, 260), q=0.8) * motion
        return (scrubbing + cheek * db(cheek_db)) * db(take.between(-6, 0))

    parts, now_s = [], -0.1
    while now_s < take.duration_s:
        spell_s, rest_s = take.between(*hand.spell_s), take.between(*hand.rest_s)
        parts += [(now_s, spell(spell_s)), (now_s + spell_s - 0.1, 0.4 * _shifting_brush(take, rest_s + 0.1))]
        now_s += spell_s + rest_s - 0.1
    return dsp.scatter(take, take.duration_s, parts)


@appliance(
    "electric toothbrush",
    verbs=["brush"],
    context=["teeth", "tooth"],
    spin_up_s=0.03,
    coast_s=0.05,
    places=["bathroom"],
    distance_m=(0.2, 0.5),
    category="MACHAppl",
)
def electric_toothbrush(take: Take, drive: Drive) -> Audio:
    """A geared head rattles against the teeth, and the mouth shapes its buzz."""
    swing_hz = shaft_hz(take, drive, take.choose(70, 130, 255) * blend(drive.speed, 0.85, 1.15), unsteadiness=0.008)
    rattle = dsp.level(dsp.pulses(take, take.duration_s, swing_hz, jitter=0.008, shimmer_db=1.5))
    bristles = dsp.band(take, take.duration_s, 4000, q=0.5) * (1 + dsp.tone(take, take.duration_s, swing_hz))
    handle = housed(take, dsp.lowpass(take, rattle, 5000) + 0.25 * bristles, (blend(drive.size, 450, 200), 9000))
    return _through_mouth(take, handle, 0.0) * drive.spin


class _Cutter(NamedTuple):
    swing_hz: Span  # from slow to fast
    sag: float  # the share of its speed that it loses on the skin
    sliding_db: float  # of steel on steel
    shaking_db: float  # of the whole handle
    whine_db: float  # of a geared motor


_CUTTERS = {
    "foil shaver": _Cutter((130, 210), 0.012, -8, -3, -30),
    "rotary shaver": _Cutter((150, 230), 0.015, -5, -5, -16),
    "beard trimmer": _Cutter((105, 160), 0.02, -8, -2, -20),
    "hair clippers": _Cutter((100, 120), 0.0, -11, 1, -60),  # a magnet pulls its blade in step with the mains
}


@appliance(
    "electric razor",
    kinds=("foil shaver", *_CUTTERS),
    nouns={
        **{name: {} for name in ("razor", "shaver", "electric shaver")},
        **{name: {"kind": "beard trimmer"} for name in ("trimmer", "beard trimmer")},
        **{name: {"size": 0.9, "kind": "hair clippers"} for name in ("clippers", "hair clippers")},
    },
    verbs=["shave", "trim", "cut"],
    names=["shave"],
    context=["beard", "hair", "stubble", "face"],
    spin_up_s=0.04,
    coast_s=0.12,
    places=("bathroom", "room"),
    distance_m=(0.2, 0.6),
    category="MACHAppl",
)
def electric_razor(take: Take, drive: Drive) -> Audio:
    """A cutter slaps to and fro under its foil, and slows and crackles where it meets stubble."""
    length_s, cutter = take.duration_s, _CUTTERS[drive.kind]
    on_skin = np.clip(0.4 + dsp.wobble(take, length_s, rate_hz=take.between(0.4, 1.1), unevenness=0.3), 0, 1)
    full_hz = blend(drive.speed, *cutter.swing_hz) * blend(drive.size, 1.1, 0.9)
    swing_hz = shaft_hz(take, drive, full_hz, unsteadiness=0.002) * (1 - cutter.sag * on_skin)
    slaps = dsp.level(dsp.pulses(take, length_s, swing_hz, jitter=0.004, shimmer_db=1))
    slaps += 0.6 * dsp.level(dsp.pulses(take, length_s, 2 * swing_hz, jitter=0.003, shimmer_db=1))
    sliding = dsp.band(take, length_s, 5000, q=0.5) * (1 + 0.8 * dsp.tone(take, length_s, 2 * swing_hz))
    whine = orders(take, swing_hz * take.between(2.2, 3.4), count=10, slope_db_octave=-2)
    stubble = dsp.crackle(take, length_s, take.between(200, 900) * on_skin, hz=(2000, 10_000), t60_s=0.003, spread_db=5)
    head = housed(take, slaps + sliding * db(cutter.sliding_db) + whine * db(cutter.whine_db), (350, 11_000))
    shaking = dsp.tone(take, length_s, swing_hz, harmonics_db=[-10, -8, -13, -16]) * db(cutter.shaking_db)
    shaded = dsp.emphasise(take, head, blend(on_skin, 4500, 2800), gain_db=5, q=1.5)  # the cheek covers the foil
    moved = dsp.swell(take, length_s, rate_hz=1.2, depth_db=1.5)
    return (shaded + take.between(0.3, 0.9) * stubble + shaking) * drive.spin * moved
