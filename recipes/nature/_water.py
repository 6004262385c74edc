"""The parts of moving water beside its bubbles: its rush, its spatter and a splash."""

from procsynth import dsp
from procsynth.dsp import Curve, blend
from procsynth.library import Audio, Take


def rush(take: Take, duration_s: float, centre_hz: float, *, flutter_db: float = 1.0) -> Audio:
    """Bubbles too many or too far off to be told apart. RMS 1."""
    spectrum_db = {centre_hz / 10: -7, centre_hz / 3: -4, centre_hz: 0, 3 * centre_hz: -6, 10 * centre_hz: -19}
    return dsp.noise(take, duration_s, spectrum_db) * dsp.swell(take, duration_s, rate_hz=14, depth_db=flutter_db)


def spatter(take: Take, duration_s: float, rate_hz: Curve, *, strength: Curve = 1.0, clumping: float = 0.3) -> Audio:
    """The slaps of drops as they land. RMS 1."""
    return dsp.crackle(
        take, duration_s, rate_hz, hz=(900, 8000), t60_s=0.006, strength=strength, spread_db=8, clumping=clumping
    )


def splash(take: Take, duration_s: float, size: float) -> Audio:
    """Something from a pebble (0) to a body (1) hits water: a slap, a cavity that shuts, and falling spray."""
    cavity_s = take.around(blend(size, 0.05, 0.18), 0.2)
    slap = dsp.burst(take, take.around(blend(size, 0.08, 0.3), 0.2), (blend(size, 900, 300), 7000), attack_s=0.006)
    churning = dsp.decay(take, duration_s, t60_s=0.9 * duration_s, attack_s=cavity_s / 2)
    plunge = dsp.bubble_cloud(
        take, duration_s, 200 * churning, radius_mm=blend(size, 4, 9), octaves=0.7, strength=churning**0.5, rise=0.8
    )
    # The crown falls first, then the jet that the closing cavity throws up, and last the finest drops.
    jet_at = take.between(0.22, 0.4)
    falling = dsp.curve(
        take,
        duration_s,
        [0, 1, 0.35, take.between(0.4, 1), 0.15, 0.03, 0],
        at=[0, 0.05, 0.6 * jet_at, jet_at, 0.55, 0.8, 1],
    )
    falling *= dsp.swell(take, duration_s, rate_hz=18, depth_db=2.5)
    drops_hz, drop_mm = blend(size, 700, 3500) * falling, take.between(1.1, 1.9)
    drops = dsp.bubble_cloud(take, duration_s, drops_hz, radius_mm=drop_mm, strength=falling**0.5)
    spray = spatter(take, duration_s, blend(size, 600, 3000) * falling, strength=falling**0.7, clumping=0.5)
    sheet = rush(take, duration_s, blend(size, 1800, 900), flutter_db=3) * (churning + 0.3 * falling)
    tail = (
        dsp.level(plunge, take.between(-14, -4)) + drops + dsp.level(spray, -1) + dsp.level(sheet, take.between(-3, 2))
    )
    return dsp.mix(dsp.peak(slap, take.between(-9, -2)), dsp.after(take, 0.01, dsp.peak(tail)))


def gulps(take: Take, length_s: float, period_s: float, radius_mm: float) -> Audio:
    """Slugs of air, each breaking into a few large bubbles. RMS 1."""
    slugs = dsp.surges(take, length_s, period_s, rise_s=0.015, fall_s=0.15)
    slug_mm = radius_mm * dsp.swell(take, length_s, rate_hz=3, depth_db=2)
    return dsp.bubble_cloud(
        take, length_s, 200 * slugs, radius_mm=slug_mm, octaves=0.6, strength=slugs, rise=0.6, ring=1.1
    )
