"""Mine carts."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Age, Audio, Continuous, Size, Speed, Take, recipe, vary

from ._brakes import squeal

_RAIL_M, _WHEELBASE_M = 3.5, 0.6
_OVER_A_JOINT = dsp.Contact(0.002, chatter_s=0.06, noise_db=-8)


@recipe(
    "mine cart",
    "roll",
    nouns=["minecart", "mine car", "mining cart", "ore cart", "rail cart", "handcar"],
    verbs=["rattle", "rumble", "trundle", "clatter", "ride", "move", "push"],
    context=["rail", "track"],
    rhythm=Continuous(),
    places=("tunnel", "cave", "yard"),
    distance_m=(1.5, 4),
    category="TRNMisc",
)
def roll(take: Take, *, size: Size = vary(0.3, 0.8), age: Age = vary(0.3, 0.9), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """Small iron wheels drum on rough rails through a steel tub, and bang in pairs over each joint."""
    duration_s, speed_m_s = take.duration_s, blend(speed, 1.5, 9)
    tub = dsp.dense_modes(take, (blend(size, 130, 60), 3000), t60_s=0.18, count=44, slope_db_octave=-3)
    rail_hz = take.between(900, 1400)
    rumble = dsp.noise(take, duration_s, {60: 0, 300: 0, 0.6 * rail_hz: -14, rail_hz: blend(speed, -14, -6), 4000: -38})
    rumble *= 1 + 0.3 * dsp.wobble(take, duration_s, rate_hz=speed_m_s / 0.9)  # each wheel is worn out of round
    rumble *= dsp.swell(take, duration_s, rate_hz=25, depth_db=1.5)
    joints_s = dsp.cycle_times(take, duration_s, speed_m_s / _RAIL_M, jitter=0.06) + take.between(0, 0.3)
    axles_s = np.append(joints_s, joints_s + _WHEELBASE_M / speed_m_s)
    bangs = dsp.hit(
        take, tub, take.between(3, 6) * take.noise_rng().uniform(0.5, 1, len(axles_s)), by=_OVER_A_JOINT, at_s=axles_s
    )
    flange = squeal(take, duration_s, take.between(1800, 3200)) * dsp.db(blend(age, -50, -22))
    return dsp.colour(take, rumble, tub, amount=0.45) + dsp.fit(take, bangs, duration_s) + flange
