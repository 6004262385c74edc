"""Far and dull sounds are made at a low sample rate, which costs less."""

from procsynth import dsp
from procsynth.library import Audio, Take

_IMAGES_ABOVE_HZ = 7000


def at_rate(take: Take, sample_rate: float) -> Take:
    """A take as long as this one, with randomness of its own."""
    return Take(seed=int(take.noise_rng().integers(2**63)), duration_s=take.duration_s, sample_rate=sample_rate)


def at_full_rate(take: Take, audio: Audio) -> Audio:
    """Audio with little above 5 kHz, stretched over the take's duration."""
    return dsp.lowpass(take, dsp.curve(take, take.duration_s, audio), _IMAGES_ABOVE_HZ, q=1)
