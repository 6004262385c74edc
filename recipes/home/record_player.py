"""The surface noise of a record."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Continuous, Speed, Take, recipe, vary

_TURNS_A_MINUTE = (33.3, 45, 78)


@recipe(
    "record player",
    "crackle",
    nouns={word: {} for word in ("vinyl record", "phonograph", "turntable")} | {"gramophone": {"speed": 1.0}},
    verbs=["hiss", "pop", "spin"],
    names=["vinyl crackle", "vinyl noise", "record crackle"],
    context=["needle", "stylus", "groove", "record"],
    rhythm=Continuous(),
    places=["direct"],
    category="COMAv",
)
def crackle(take: Take, *, speed: Speed = vary(0.0, 0.5)) -> Audio:
    """The stylus hisses along a blank groove, ticks over dust, and meets the same scratches at every turn."""
    length_s, turn_hz = take.duration_s, _TURNS_A_MINUTE[round(2 * speed)] / 60
    warp = 1 + 0.25 * dsp.tone(take, length_s, turn_hz)
    groove = dsp.noise(take, length_s, {30: 0, 200: -14, 2000: blend(speed, -28, -16), 12_000: -40}) * warp
    dust = dsp.crackle(take, length_s, take.between(25, 120), hz=(700, 9000), t60_s=0.0015, spread_db=8)
    turns_s = np.arange(0, length_s, 1 / turn_hz)
    scratches_s = (turns_s[:, None] + take.rng.random(take.integer(1, 3)) / turn_hz).ravel()
    depths = take.noise_rng().uniform(0.4, 1, len(scratches_s))
    pops = dsp.bandpass(take, dsp.impulses(take, length_s, scratches_s, depths), take.between(900, 2500), q=0.6)
    return dsp.level(groove, blend(speed, -30, -20)) + dsp.peak(dust, -3) + dsp.peak(pops)
