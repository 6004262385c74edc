"""How small hard things rock to rest, and knock about in a heap."""

from collections.abc import Sequence

import numpy as np

from procsynth import dsp
from procsynth.dsp import Contact, Modes, blend, db
from procsynth.library import Audio, Take


def coin(take: Take, size: float) -> Modes:
    """The modes of a free disc."""
    hz = take.around(blend(size, 7900, 4300))
    return dsp.tuned_modes(take, hz, (1, 1.73, 2.33, 3.91, 4.11), t60_s=take.between(0.1, 0.3), beat_hz=40)


def settling(take: Take, first_gap_s: float, count: int) -> tuple[Audio, Audio]:
    """The times and speeds at which one thing rocks to rest on another."""
    rocks = np.arange(count)
    gaps_s = first_gap_s * 0.8**rocks * np.exp(np.clip(take.rng.normal(0, 0.45, count), -0.9, 0.9))
    return np.cumsum(gaps_s) - gaps_s, 0.77**rocks * take.rng.uniform(0.6, 1.3, count)


def jumble(take: Take, length_s: float, pieces: Sequence[Modes], rate_hz: Audio, *, clicks_db: float = 6.0) -> Audio:
    """Loose pieces, each of which is hit `rate_hz` times a second, and harder when more often. Peaks at 1."""
    rng, touch, sounds = take.noise_rng(), Contact(0.00003, chatter_s=0.0046, noise_db=clicks_db, sharp=True), []
    holder = dsp.cavity(500, q=1).scaled(gain_db=-10)  # the hand or the heap that they lie in
    for piece in pieces:
        times_s = np.append(dsp.random_times(take, length_s, rate_hz), take.between(0.2, 0.6) * length_s)
        speeds = db(rng.normal(0, 8, len(times_s))) * np.sqrt(dsp.value_at(rate_hz, times_s, length_s))
        sounds.append(
            dsp.hit(take, piece + holder, speeds * (take.between(1, 2) / speeds.max()), by=touch, at_s=times_s)
        )
    return dsp.peak(dsp.mix(*sounds))
