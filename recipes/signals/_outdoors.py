"""What movement does to a steady tone out of doors."""

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take

_STEPS_HZ = 100  # how often the length of a path is worked out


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
