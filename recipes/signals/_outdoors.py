"""What a vehicle, and movement, add to a steady tone out of doors."""

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take

_STEPS_HZ = 100  # how often the length of a path is worked out
_HANDOVER_S = 0.25


def by_moving_paths(take: Take, sound: Audio, *, speed_m_s: float, turns_hz: float, echo_db: float = -5.0) -> Audio:
    """With echoes whose paths grow and shrink, so that each has its own pitch and every partial fades by itself.

    The source, or the air, moves at about `speed_m_s`, and changes direction `turns_hz` times a second.
    """
    length, duration_s = len(sound), take.seconds(sound)
    slow = Take(seed=take.integer(0, 2**31), sample_rate=_STEPS_HZ)
    sway_m = speed_m_s / (np.pi * turns_hz)
    for detour_m in (take.between(2, 7), take.between(9, 30)):
        path_m = dsp.wander(slow, duration_s, rate_hz=turns_hz, depth=sway_m)
        delay_s = (detour_m + path_m - path_m.min()) / dsp.SPEED_OF_SOUND_M_S
        sound = dsp.delay(take, sound, delay_s, feedback=0, wet_db=echo_db)[:length]
    return sound


def running_under(take: Take, until_s: float, rpm: float, speed_m_s: float, *, diesel: bool = False) -> Audio:
    """The engine and tyres of a vehicle that signals, until its next signal takes over at equal power. RMS 1."""
    length_s = until_s + _HANDOVER_S
    cylinders, clatter_db, exhaust_m = (6, -4, 4.0) if diesel else (4, -16, 2.5)
    engine = dsp.engine(take, length_s, rpm, cylinders=cylinders, clatter_db=clatter_db, exhaust_m=exhaust_m)
    tyres_and_fan = dsp.noise(take, length_s, {50: 0, 200: -8, 1000: speed_m_s - 24, 8000: speed_m_s - 52})
    overlap = dsp.envelope(take, length_s, attack_s=_HANDOVER_S, release_s=_HANDOVER_S) ** 0.5
    return dsp.level(engine + tyres_and_fan) * overlap
