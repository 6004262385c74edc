"""The to and fro of a tool in the hand."""

from procsynth import dsp
from procsynth.library import Audio, Take


def stroke(take: Take, length_s: float) -> Audio:
    """An arm's speed through one stroke, from rest to rest. It peaks near 1."""
    lean = take.between(-0.12, 0.12)
    at = [0, 0.12, 0.3 + lean, 0.65 + lean, 0.88, 1]
    speed = dsp.curve(take, length_s, [0, 0.55, 1, take.between(0.8, 1), 0.45, 0], at=at)
    return speed * dsp.swell(take, length_s, rate_hz=14, depth_db=0.6)
