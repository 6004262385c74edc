"""The slack, chaotic folds of a threatening carnivore."""

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Take

from ._throat import Throat, airflow, flutter, glide, unsteady


def rumble(take: Take, throat: Throat, length_s: float, *, bared: float) -> Audio:
    """One breath of growling. The lips go from shut (`bared` 0) to drawn back (1)."""
    surge = glide([0.75, *(take.between(0.85, 1.25) for _ in range(3)), 0.75], ease=0.3)
    call = dsp.voice(
        take,
        length_s,
        pitch_hz=unsteady(take, length_s, throat.pitch_hz * surge, rate_hz=12, depth_st=1),
        tract_cm=throat.tract_cm,
        loudness=surge**3,
        mouth=(0.2 + 0.5 * bared) * surge**2,
        tongue=-0.5 + 0.5 * bared,
        press=blend(bared, 0.2, 0.6),
        breath=0.1 + 0.15 * bared,
        roughness=0.6 + throat.wear,
        subharmonics=0.4,
    )
    # Loose tissue above the folds flaps at its own, slower rate.
    call *= flutter(take, length_s, take.between(24, 38) * surge, depth=0.55, unevenness=0.2)
    call *= dsp.envelope(take, length_s, attack_s=0.12, release_s=0.15)
    return throat.radiate(take, call, (70, blend(bared, 2, 6) * throat.formant_hz), leak_db=-20)


def rasp_in(take: Take, throat: Throat, length_s: float) -> Audio:
    """A breath snatched past the soft palate."""
    air = airflow(take, length_s, [0, 0.6, 1, 0.8, 0], tract_cm=throat.tract_cm, mouth=[0.4, 0.8], softness=1.2)
    return air * flutter(take, length_s, take.between(35, 60), depth=0.7, unevenness=0.2)
