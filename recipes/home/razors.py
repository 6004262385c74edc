"""Electric razors and clippers."""

from typing import NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend, db
from procsynth.library import Audio, Take

from ._appliance import Drive, appliance, housed, orders, shaft_hz


class _Cutter(NamedTuple):
    swing_hz: Span  # from slow to fast
    sag: float  # the share of its speed that it loses on the skin
    sliding_db: float  # of steel on steel
    shaking_db: float  # of the whole handle
    whine_db: float  # of a geared motor


_CUTTERS = {
    "foil shaver": _Cutter((130, 210), 0.012, -11, -3, -30),
    "rotary shaver": _Cutter((150, 230), 0.015, -8, -5, -16),
    "beard trimmer": _Cutter((105, 160), 0.02, -11, -2, -20),
    "hair clippers": _Cutter((100, 120), 0.0, -14, 1, -60),  # a magnet pulls its blade in step with the mains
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
    return (shaded + take.between(0.4, 1.1) * stubble + shaking) * drive.spin * moved
