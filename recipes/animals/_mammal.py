"""What mammals share: their prime, breath with no voice, and the slack, chaotic folds of a threat."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from procsynth import dsp
from procsynth.dsp import Call, Curve, Span, Throat, blend, flutter, glide, unsteady, utter
from procsynth.library import Audio, Take, vary

ADULT = vary(0.4, 0.65)
_ASIDE_GAIN = 0.5
_Kind = TypeVar("_Kind")


def with_asides(take: Take, full: _Kind, asides: Sequence[_Kind]) -> Iterator[tuple[_Kind, float]]:
    """The kind and gain of each call in a series: a full one, and then a few lesser ones if there are any."""
    while True:
        yield full, 1.0
        if asides:
            yield from ((take.choose(*asides), _ASIDE_GAIN) for _ in range(take.integer(2, 4)))


def airflow(
    take: Take,
    duration_s: float,
    flow: Curve,
    *,
    tract_cm: float,
    mouth: Curve,
    softness: float = 1.6,
    level_db: float = 0.0,
    band_hz: Span | None = None,
    spill_db: float = -24.0,
) -> Audio:
    """Breath with no voice, through a mouth or nose."""
    gusts = unsteady(take, duration_s, flow, rate_hz=70, depth_st=4)
    breath = Call(
        duration_s, loudness=gusts, mouth=mouth, breath=1, band_hz=band_hz, spill_db=spill_db, level_db=level_db
    )
    air = utter(take, Throat(1, tract_cm), breath, waver_st=0, softness=softness)
    return dsp.fade(take, air)


def rumble(take: Take, throat: Throat, length_s: float, *, bared: float) -> Audio:
    """One breath of growling. The lips go from shut (`bared` 0) to drawn back (1)."""
    surge = glide([0.75, *(take.between(0.85, 1.25) for _ in range(3)), 0.75], ease=0.3)
    # Loose tissue above the folds flaps at its own, slower rate.
    flaps = flutter(take, length_s, take.between(24, 38) * surge, depth=0.55, unevenness=0.2)
    call = Call(
        length_s,
        tune=surge,
        loudness=dsp.shape(dsp.shape(flaps, surge**3), dsp.envelope(take, length_s, attack_s=0.12, release_s=0.15)),
        mouth=(0.2 + 0.5 * bared) * surge**2,
        tongue=-0.5 + 0.5 * bared,
        press=blend(bared, 0.2, 0.6),
        breath=0.1 + 0.15 * bared,
        roughness=0.6,
        subharmonics=0.4,
        band_hz=(70, blend(bared, 2, 6) * throat.formant_hz),
        spill_db=-20,
    )
    return utter(take, throat, call, waver_st=1, waver_hz=12)


def rasp_in(take: Take, throat: Throat, length_s: float) -> Audio:
    """A breath snatched past the soft palate."""
    air = airflow(take, length_s, [0, 0.6, 1, 0.8, 0], tract_cm=throat.tract_cm, mouth=[0.4, 0.8], softness=1.2)
    return dsp.shape(air, flutter(take, length_s, take.between(35, 60), depth=0.7, unevenness=0.2))
