"""The parts of any blow to a body. Each peaks at 1, and a `size` runs from a finger (0) to a trunk (1)."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import Audio, Take, blend


def thump(take: Take, size: float) -> Audio:
    """The wall of the chest is pushed in, and its note sinks as it gives."""
    hz, length_s = take.around(blend(size, 210, 85), 0.15), take.around(blend(size, 0.18, 0.42), 0.15)
    wall = dsp.grains(take, length_s, [0.001], hz=hz, t60_s=0.7 * length_s, rise=-0.4)
    return dsp.peak(
        take.between(0.6, 1.4) * wall
        + dsp.fit(take, dsp.burst(take, length_s, (0.4 * hz, take.between(1.6, 3.5) * hz), attack_s=0.003), length_s)
    )


def smack(take: Take, size: float) -> Audio:
    """Air is squeezed out from between the skin and what meets it."""
    skin = dsp.cavity(take.around(blend(size, 2400, 1000), 0.25), q=0.7)
    return dsp.hit(take, skin, by=dsp.Contact(0.00012, chatter_s=take.between(0.1, 0.22), noise_db=-6))


def squelch(take: Take, length_s: float, size: float) -> Audio:
    """Wet films part in a gap that narrows, so that its note climbs."""
    hz = take.around(blend(size, 1300, 550), 0.2)
    films = dsp.bubble_cloud(take, length_s, [1500, 700, 200], radius_mm=1500 / hz, ring=0.2, rise=0.8, clumping=0.6)
    ooze = dsp.white(take, length_s) * dsp.swell(take, length_s, rate_hz=90, depth_db=5)
    gap = dsp.level(dsp.bands(take, ooze, [[hz, take.between(1.5, 2.6) * hz], [3.5 * hz, 2.5 * hz]], q=5))
    return dsp.peak(dsp.shape(gap + 0.8 * films, [0.6, 1, 0.6, 0.3, 0.12, 0]))


def spatter(take: Take, length_s: float) -> Audio:
    """Thick drops land flat, and trap no air that could ring."""
    thinning = [0.5, 1, 0.6, 0.3, 0]
    drops = dsp.particles(
        take, length_s, [500, 200, 70, 25], hz=(900, 6000), t60_s=0.006, strength=thinning, spread_db=6
    )
    return dsp.peak(drops + 0.3 * dsp.shape(dsp.band(take, length_s, 3000), np.square(thinning)))


def crunch(take: Take, size: float) -> Audio:
    """A crack runs through bone in a few jerks."""
    shaft = dsp.dense_modes(take, (blend(size, 1300, 500), 6500), t60_s=0.015, count=10, slope_db_octave=-1)
    jerks_s = [0.0, *(take.between(0.004, 0.07) for _ in range(4))]
    speeds = [1.0, *(take.between(0.2, 0.8) for _ in range(4))]
    cracks = dsp.hit(take, shaft, speeds, by=dsp.Contact(0.00007, noise_db=0, sharp=True), at_s=jerks_s)
    splinters = dsp.crackle(take, 0.16, [700, 150], hz=(900, 8000), strength=[1, 0.3, 0])
    return dsp.peak(dsp.mix(cracks, dsp.peak(splinters, -8)))
