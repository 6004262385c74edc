"""The wakes of things that are swung and thrown."""

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take

STROUHAL = 0.2  # vortices shed in the time that the air takes to pass a rod's own width


def swish(take: Take, length_s: float, *, tip_m_s: float, width_m: float, fastest_at: float = 0.55) -> Audio:
    """Each stretch of a swung rod sheds vortices at its own rate, and far louder the faster it moves. Peaks at 1."""
    share = dsp.curve(take, length_s, [0, 0.5, 1], at=[0, fastest_at, 1])
    speed = np.sin(np.pi * share) ** 2 + 1e-6
    tip_hz = STROUHAL * tip_m_s / width_m * (0.25 + 0.75 * speed)
    stretches = (reach**2 * dsp.band(take, length_s, reach * tip_hz, q=2) for reach in (1, 0.7, 0.45))
    return dsp.peak(dsp.lowpass(take, dsp.mix(*stretches), 3 * tip_hz) * speed**3)


def stroke(take: Take, length_s: float, hz: float, *, fastest_at: float = 0.4, q: float = 2.5) -> Audio:
    """A weapon goes by within arm's length: its vortex note, its edges' hiss and the air that it shoves. Peaks at 1."""
    # It is heard most as it passes, and what it leaves behind dies away more slowly than it came.
    along = dsp.curve(take, length_s, [-2.6, 0, 3.4], at=[0, fastest_at, 1])
    nearness = 1 / np.hypot(1, along)
    note_hz = hz * (0.6 + 0.4 * nearness) * (1 - 0.25 * along * nearness)
    note = dsp.lowpass(take, dsp.band(take, length_s, note_hz, q=q), 3 * note_hz)
    edges = dsp.band(take, length_s, np.minimum(4 * note_hz, 6000), q=0.8) * nearness * dsp.db(take.between(-20, -11))
    shoved = dsp.lowpass(take, dsp.band(take, length_s, 0.25 * hz, q=0.8), hz) * dsp.db(take.between(-16, -8))
    wake = (note + edges + shoved) * nearness**2.5
    return dsp.peak(dsp.fade(take, wake, in_s=0.4 * fastest_at * length_s, out_s=0.4 * (1 - fastest_at) * length_s))


def tumbling(take: Take, turns: int, half_turn_s: float, hz: float) -> Audio:
    """End over end, and away: a stroke for each half turn, each fainter and lower. Peaks at 1."""
    passes = (
        dsp.after(take, turn * half_turn_s, stroke(take, 1.4 * half_turn_s, hz * 0.95**turn) * 0.72**turn)
        for turn in range(turns)
    )
    return dsp.peak(dsp.mix(*passes))


def passing_wake(take: Take, wake_hz: float, *, passing_s: float, q: float) -> Audio:
    """Eddies that swell as a thing nears, drop in pitch as it passes, and linger behind it. Peaks at 1."""
    length_s, lingering = 14 * passing_s, take.between(1.6, 2.6)
    along = dsp.time(take, length_s) / passing_s - 4
    along = np.where(along > 0, along / lingering, along)
    nearness = 1 / np.hypot(1, along)
    heard_hz = wake_hz * (0.3 + 0.7 * nearness) * (1 - 0.3 * along * nearness)
    eddies = dsp.lowpass(take, dsp.band(take, length_s, heard_hz, q=q), 3 * heard_hz)
    return dsp.peak(dsp.fade(take, eddies * nearness**3, in_s=2 * passing_s, out_s=4 * passing_s))
