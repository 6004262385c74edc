"""The creasing and ripping of thin stuff."""

from procsynth import dsp
from procsynth.dsp import Body, Curve
from procsynth.library import Audio, Take

from ._contact import shifting, travelling


def creases(take: Take, thing: Body, length_s: float, rate_hz: Curve, strength: Curve, *, spread_db: float) -> Audio:
    """Facets snapping through: many small and bright, a few large and dull. RMS 1."""
    (low_hz, high_hz), ring_s = thing.substance.crackle_hz, thing.substance.crackle_s
    low_hz *= (0.25 / thing.length_m) ** 0.3
    rate = dsp.curve(take, length_s, rate_hz)

    def facets(share: float, hz: dsp.Span, t60_s: float) -> Audio:
        return dsp.crackle(
            take, length_s, share * rate, hz=hz, t60_s=t60_s, strength=strength, spread_db=spread_db, clumping=0.55
        )

    small, middling = facets(1, (3 * low_hz, high_hz), 0.6 * ring_s), facets(0.5, (low_hz, 0.55 * high_hz), ring_s)
    return dsp.level(small + middling + 0.35 * facets(0.12, (0.25 * low_hz, 2 * low_hz), 3 * ring_s))


def rip(take: Take, thing: Body, length_s: float) -> Audio:
    """A tear that runs by fits and starts. Threads part evenly and buzz; fibres part by chance."""
    at = [0, 0.08, take.between(0.3, 0.5), 0.88, 1]
    pull = dsp.curve(take, length_s, [0, take.between(0.4, 0.8), take.between(0.5, 1), 1, 0], at=at)
    pull *= dsp.swell(take, length_s, rate_hz=7, depth_db=2.5) * dsp.swell(take, length_s, rate_hz=70, depth_db=3)
    low_hz, high_hz = thing.substance.crackle_hz
    fibres_hz = pull * take.between(1200, 2000) / length_s**0.5
    parting = dsp.crackle(take, length_s, fibres_hz, hz=(0.25 * low_hz, 1.4 * high_hz), t60_s=0.003, spread_db=5.5)
    if thing.material == "cloth":
        parting += 1.5 * dsp.level(dsp.pulses(take, length_s, 0.3 * fibres_hz, jitter=0.12, shimmer_db=3))
    parting = travelling(take, parting, (take.around(0.0003), take.around(0.0015)), reflection=0.5)
    return dsp.fade(take, shifting(take, parting, (0.7 * low_hz, high_hz)) * pull)
