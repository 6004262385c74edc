"""The drums and cymbals that underline a short cue. Each peaks at 1."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Take, play

_MEMBRANE = (1, 1.59, 2.14, 2.30, 2.65, 2.92, 3.16, 3.5)
_KETTLE = (1, 1.5, 1.98, 2.44, 2.9)  # the air in the bowl pulls a membrane's modes nearly into tune


def timpani(take: Take, hz: float) -> Audio:
    ring = dsp.strike(take, dsp.tuned_modes(take, hz, _KETTLE, t60_s=1.6), contact_s=0.003)
    return dsp.peak(dsp.mix(ring, 0.6 * dsp.burst(take, 0.2, (50, 400), attack_s=0.002)))


def drum(take: Take, hz: float, times_s: Audio, forces: Audio, *, snares: float) -> Audio:
    """Strokes on a head. Wires under the other head rattle for as long as it moves."""
    head = dsp.tuned_modes(take, hz, _MEMBRANE, t60_s=blend(snares, 0.55, 0.2), beat_hz=6)
    skin = dsp.hit(take, head, forces, by=dsp.Contact(0.0007, noise_db=-8), at_s=times_s)
    length_s = float(times_s.max()) + 0.3
    blows = np.zeros(take.samples(length_s))
    blows[(times_s * take.sample_rate).astype(int)] = forces
    wires = dsp.noise(take, length_s, {300: -8, 1500: -2, 4500: 0, 9000: -5, 14_000: -14})
    rattle = wires * dsp.lag(take, np.append(0, blows[:-1]), rise_s=0, fall_s=0.035)
    return dsp.peak(dsp.mix(dsp.peak(skin), snares * dsp.peak(rattle, 2)))


def cymbal(take: Take, size: float, ring_s: float) -> Audio:
    """A crash that is caught by the hand within `ring_s`."""
    crash = play(take, ring_s, "crash cymbal", "crash", one_event=True, size=size)[: take.samples(ring_s)]
    return dsp.fade(take, crash, in_s=0, out_s=0.6 * ring_s)
