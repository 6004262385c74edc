"""The sound of an empty room."""

from procsynth import dsp
from procsynth.library import Audio, Continuous, Take, recipe


@recipe("room tone", "hum", nouns=["roomtone"], rhythm=Continuous(), places=["room"], ambience=True)
def room_tone(take: Take) -> Audio:
    """Ventilation and the mains, far off."""
    air = dsp.noise(take, take.duration_s, {50: 0, 200: -6, 1000: -20, 10_000: -38})
    mains = dsp.tone(take, take.duration_s, take.choose(50, 60), harmonics_db=[-8, 0, -12, -10])
    return air * dsp.swell(take, take.duration_s, rate_hz=0.5, depth_db=1) + dsp.level(mains, -14)
