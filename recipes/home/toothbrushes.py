"""Toothbrushes, driven by hand or by a motor."""

from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend, db
from procsynth.library import Audio, Choice, Continuous, Effort, Speed, Take, recipe, vary

from ._appliance import Drive, appliance, housed, orders, shaft_hz

_CONTROL_STEP = 32  # samples
_GAPS_HZ = (3200, 4600, 6800)  # the resonances of the spaces between teeth, lips and brush
_PALATE_HZ = (3300, 4300)  # those of the whole mouth, which only the jaw moves
_PLACES = ("bathroom", "room", "studio")


class _Opening(NamedTuple):
    pocket_hz: Span  # the mouth's lowest resonance, from the back teeth to the front
    pocket_db: float  # against the hiss
    leak_db: float  # the treble that gets past the lips
    cheek_db: Span  # the thudding of the head against the cheek


_MOUTHS = {
    "lips apart": _Opening((800, 1900), -7, 0, (-40, -22)),
    "lips together": _Opening((700, 1400), -2, -12, (-28, -16)),
    "bared teeth": _Opening((1100, 2400), -7, 0, (-44, -30)),
}
Mouth = Annotated[str, Choice(tuple(_MOUTHS), "how the mouth is held round the brush")]


class _Habit(NamedTuple):
    pace: float  # against the usual number of strokes a second
    spell_s: Span  # spent on one group of teeth
    rest_s: Span  # while the brush moves to the next
    return_share: float  # the pressure of the return stroke
    circling: float  # the share of its speed that the head keeps as it turns round


_HABITS = {
    "scrub stroke": _Habit(1.3, (1.5, 4), (0.05, 0.2), 0.8, 0.3),
    "short stroke": _Habit(1.7, (2, 5), (0.05, 0.15), 0.9, 0.45),
    "circling": _Habit(0.9, (1, 3), (0.05, 0.3), 0.7, 0.5),
    "flicking": _Habit(0.8, (1.2, 3), (0.1, 0.4), 0.45, 0.22),
    "fitful": _Habit(1.1, (1.2, 2.4), (0.5, 1.6), 0.7, 0.33),
}
Habit = Annotated[str, Choice(tuple(_HABITS), "how the hand moves the bristles")]


class _Head(NamedTuple):
    swing_hz: Span  # from slow to fast
    sag: float  # the share of its speed that it loses when it is pressed on
    slaps_db: float  # of the play in its drive
    gears_db: float
    hum_db: float  # of the whole handle


_HEADS = {
    "oscillating": _Head((60, 85), 0.03, 0, -14, -18),
    "battery": _Head((105, 150), 0.03, -2, -12, -14),
    "sonic": _Head((235, 275), 0.0, -5, -60, -10),  # a magnet drives it at the note of its spring
}


def _through_mouth(take: Take, sound: Audio, stroke: Audio, mouth: str) -> Audio:
    """The mouth's resonances, which glide as the brush goes from tooth to tooth, and dip with each stroke. RMS 1."""
    length_s, opening = take.seconds(sound), _MOUTHS[mouth]
    place = dsp.wander(take, length_s, rate_hz=take.between(1.2, 3.5))[::_CONTROL_STEP]
    place = 0.5 + 0.5 * np.tanh(place + take.between(-0.7, 0.7))
    # The head fills the cheek's pocket as it goes in, and no two strokes cover the same gaps between the teeth.
    pocket_hz = blend(place, *opening.pocket_hz) * (1 + take.between(0.03, 0.1) * stroke[::_CONTROL_STEP])
    jaw = blend(place, 0.92, 1.08)
    gaps_hz = [dsp.shape(jaw, dsp.unsteady(take, length_s, take.around(hz), rate_hz=20, depth_st=3)) for hz in _GAPS_HZ]
    cheek = dsp.bandpass(take, sound, pocket_hz, q=12)
    palate = dsp.bands(take, sound, [take.around(hz, 0.06) * jaw for hz in _PALATE_HZ], q=16)
    between = dsp.bands(take, sound, gaps_hz, q=6)
    hiss = dsp.level(dsp.level(between) + dsp.level(sound, -3) + dsp.level(palate, -4))
    let_out = dsp.equalise(take, hiss, {2500: 0, 10_000: opening.leak_db})
    return dsp.level(dsp.level(let_out) + dsp.level(cheek, opening.pocket_db + take.between(-6, 1)))


def _shifting_brush(take: Take, length_s: float) -> Audio:
    """Foam smacks, the handle knocks on a tooth, and a breath is let out through the nose."""
    foam = dsp.peak(dsp.crackle(take, length_s, 35, hz=(800, 6000), t60_s=0.008, clumping=0.7), take.between(0, 10))
    handle = dsp.hit(take, dsp.dense_modes(take, (700, 4000), t60_s=0.02, count=8), at_s=take.between(0, length_s))
    breath = dsp.band(take, length_s, take.between(900, 2000), q=1) * dsp.stroke(take, length_s)
    return dsp.mix(foam, dsp.peak(handle, take.between(-10, 10)), breath * db(take.between(-26, -14)))


@recipe(
    "teeth",
    "brush",
    verbs={"scrub": {"habit": "scrub stroke"}, "clean": {}},
    context=["toothbrush", "toothpaste"],
    rhythm=Continuous(),
    places=_PLACES,
    distance_m=(0.06, 0.6),
    category="OBJHsehld",
)
@recipe(
    "toothbrush",
    "brush",
    nouns=["tooth brush"],
    verbs={"scrub": {"habit": "scrub stroke"}, "clean": {}},
    names=["toothbrushing", "tooth brushing"],
    context=["teeth", "tooth", "toothpaste", "mouth"],
    rhythm=Continuous(),
    places=_PLACES,
    distance_m=(0.06, 0.6),
    category="OBJHsehld",
)
def brush_teeth(
    take: Take,
    *,
    speed: Speed = vary(0.15, 0.85),
    effort: Effort = vary(0.2, 0.9),
    mouth: Mouth = vary("lips apart", "bared teeth", *_MOUTHS),
    habit: Habit = vary(*_HABITS),
) -> Audio:
    """Wet bristles flick over one group of teeth after another, inside a mouth that keeps changing shape."""
    hand = _HABITS[habit]
    froth, cheek_db = blend(take.between(0, 1), 0.3, 1.8), take.between(*_MOUTHS[mouth].cheek_db)
    bristles_db: dict[float, float] = {400: -26, 900: -10, 3500: -3, 8000: blend(effort, -5, 3), 15_000: -8}

    def spell(length_s: float) -> Audio:
        rate_hz = take.around(hand.pace * blend(speed, 3.2, 5.8))
        stroke = dsp.wobble(take, length_s, rate_hz=rate_hz, unevenness=0.1)
        motion = (hand.circling + np.abs(stroke) ** 1.4) * blend((1 + stroke) / 2, hand.return_share, 1)
        motion *= dsp.swell(take, length_s, rate_hz=2 * rate_hz, depth_db=2)
        motion *= dsp.envelope(take, length_s, attack_s=0.15, release_s=0.2)
        foam = dsp.crackle(take, length_s, 1200 * motion, hz=(1000, 14_000), t60_s=0.003, spread_db=6)
        smacks = dsp.crackle(take, length_s, 30 * motion, hz=(800, 12_000), t60_s=0.006, spread_db=5)
        bristles = (dsp.noise(take, length_s, bristles_db) + froth * (foam + 0.4 * smacks)) * motion
        cheek = dsp.band(take, length_s, take.between(90, 260), q=0.8) * motion
        return (_through_mouth(take, bristles, stroke, mouth) + cheek * db(cheek_db)) * db(take.between(-6, 0))

    parts, now_s = [], -0.1
    while now_s < take.duration_s:
        spell_s, rest_s = take.between(*hand.spell_s), take.between(*hand.rest_s)
        parts += [(now_s, spell(spell_s)), (now_s + spell_s - 0.1, 0.3 * _shifting_brush(take, rest_s + 0.1))]
        now_s += spell_s + rest_s - 0.1
    return dsp.scatter(take, take.duration_s, parts)


@appliance(
    "electric toothbrush",
    kinds=tuple(_HEADS),
    verbs=["brush"],
    context=["teeth", "tooth"],
    spin_up_s=0.03,
    coast_s=0.05,
    places=["bathroom"],
    distance_m=(0.2, 0.5),
    category="MACHAppl",
)
def electric_toothbrush(take: Take, drive: Drive) -> Audio:
    """A head rattles against the teeth and labours as it is pressed on, and the mouth shapes its buzz."""
    length_s, head, mouth = take.duration_s, _HEADS[drive.kind], take.choose(*_MOUTHS)
    stroke = dsp.wobble(take, length_s, rate_hz=take.between(0.8, 2.5), unevenness=0.35)  # from tooth to tooth
    pressed = 0.35 * (1 + stroke)
    swing_hz = shaft_hz(take, drive, blend(drive.speed, *head.swing_hz), unsteadiness=0.002) * (1 - head.sag * pressed)
    slaps = dsp.level(dsp.pulses(take, length_s, 2 * swing_hz, jitter=0.006, shimmer_db=2.5))
    bristles = dsp.band(take, length_s, 4500, q=0.5) * (1 + dsp.tone(take, length_s, swing_hz)) * (0.2 + pressed)
    foam = dsp.crackle(take, length_s, 300 * pressed, hz=(1000, 14_000), t60_s=0.004, clumping=0.5)
    inside = _through_mouth(take, slaps * db(head.slaps_db) + bristles + 0.4 * foam, stroke, mouth) * db(5 * pressed)
    gears = orders(take, swing_hz * take.integer(3, 5), count=16, slope_db_octave=-3) * db(head.gears_db)
    hum = orders(take, swing_hz, count=8, slope_db_octave=-7) * db(head.hum_db)
    return (inside + housed(take, gears + hum, (blend(drive.size, 450, 200), 9000))) * drive.spin
