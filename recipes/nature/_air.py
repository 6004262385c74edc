"""Long paths through the open air."""

from procsynth import dsp
from procsynth.library import Audio, Take

_AIR_LOSS_DB_KM = {250: 1, 1000: 5, 2000: 9, 2800: 14, 4000: 23, 5600: 42, 8000: 77, 16_000: 270}  # 20 °C, 70% humid


def through_far_air(take: Take, sound: Audio, distance_km: float) -> Audio:
    """Over hundreds of metres the treble falls away far more steeply than `dsp.through_air` has it."""
    return dsp.equalise(take, sound, {hz: -min(loss * distance_km, 80) for hz, loss in _AIR_LOSS_DB_KM.items()})
