"""The motor that winds a car's window."""

from procsynth import dsp
from procsynth.dsp import Audio, blend

from ._leaf import Leaf

_SEGMENTS = 8  # of the commutator


def wind(pane: Leaf, pace: float, *, rising: bool) -> Audio:
    """A worm gear hums inside the door, the pane wipes through its felt, and the motor stalls at the stop."""
    take = pane.take
    length_s = min(take.around(blend(pace, 3, 1.7)), 0.75 * take.duration_s)
    # The pane's weight holds the motor back on the way up, and helps it on the way down.
    course = [0.3, 1, 0.93, 0.88, 0.55] if rising else [0.3, 0.95, 1.05, 1.08, 0.8]
    turning = dsp.curve(take, length_s, course, at=[0, 0.04, 0.4, 0.96, 1])
    turning *= 1 + dsp.wander(take, length_s, rate_hz=5, depth=0.012)
    turns_hz = take.between(70, 110) * turning
    hum = dsp.lowpass(take, dsp.pulses(take, length_s, turns_hz, jitter=0.004, shimmer_db=1), 1500)
    whine = dsp.tone(take, length_s, _SEGMENTS * turns_hz)
    motor = dsp.level(whine) + dsp.level(hum, take.between(-18, -10))
    door = dsp.assembly(take, {70: -8, take.between(200, 450): 0, 1200: -3, 6000: -20}, t60_s=0.04)
    felt = dsp.noise(take, length_s, {100: 0, 800: -6, 4000: -18}) * turning
    running = dsp.level(dsp.colour(take, motor, door, amount=0.6)) + dsp.level(felt, take.between(-26, -18))
    start = dsp.mix(dsp.hit(take, door, 0.5, by="fingertip"), pane.hit(0.003, 0.15))
    stop = dsp.mix(dsp.hit(take, door, 1.2, by="fist"), pane.hit(0.004, 0.4))
    return dsp.mix(start, dsp.peak(dsp.fade(take, running, in_s=0.03), -5), dsp.after(take, length_s - 0.03, stop))
