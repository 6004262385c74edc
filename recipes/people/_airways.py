"""Air moving through the nose and the open throat, with the folds at rest."""

from dataclasses import dataclass

from procsynth import dsp
from procsynth.dsp import Throat, flapping
from procsynth.library import Audio, Take

# The sinuses swallow the bass.
_SNIFF_DB: dict[float, float] = {100: -30, 700: -16, 1000: -14, 1600: -2, 4000: 0, 9000: -3, 15_000: -11}
_SNIFF_TOP_HZ = 22_000  # the eddies of the fastest jet reach beyond hearing
_GUST_DB: dict[float, float] = {70: 0, 180: -1, 350: -7, 800: -24}  # a jet's eddies, of which the largest are slowest
_WINDPIPE_HZ = (620, 1400, 2150, 3000)  # a man's airways below the folds


def open_to_the_lungs(take: Take, throat: Throat) -> Throat:
    """Parted folds join the windpipe to the throat. Each of its resonances adds a peak, with a notch just below."""
    for usual_hz in _WINDPIPE_HZ:
        hz, depth_db = take.around(usual_hz * throat.scale, 0.08), take.between(4, 12)
        throat = throat.with_cavity(hz, gain_db=0.7 * depth_db, q=10).with_cavity(0.85 * hz, gain_db=-depth_db, q=6)
    return throat


def with_gust(take: Take, sound: Audio, gust_db: float) -> Audio:
    """The air that carries a sound out rolls up into eddies beyond the lips, which rumble in fits. RMS about 1."""
    length_s, flow = take.seconds(sound), dsp.lag(take, sound**2, rise_s=0.015, fall_s=0.03) ** 0.5
    eddies = dsp.shape(dsp.noise(take, length_s, _GUST_DB), dsp.unsteady(take, length_s, 1, rate_hz=22, depth_st=8))
    return dsp.level(sound) + dsp.level(dsp.fade(take, eddies * flow), gust_db)


@dataclass(frozen=True)
class Nostrils:
    resonances: tuple[tuple[float, float, float], ...]  # hertz, gain in decibels and Q
    scale: float
    hollow_hz: float = 400.0  # the lowest resonance of the cavity

    def ring(self, take: Take, source: Audio, shift: dsp.Curve = 1.0) -> Audio:
        """A source as it leaves the nose, whose resonances are moved by the ratio `shift`."""
        ratio = dsp.curve(take, take.seconds(source), shift)
        for hz, gain_db, q in self.resonances:
            source = dsp.emphasise(take, source, hz * ratio, gain_db=gain_db, q=q)
        return source

    def rush(self, take: Take, length_s: float, flow: Audio, *, narrowing: float, wetness: float = 0.0) -> Audio:
        """Turbulence for a `flow` from 0 to 1. A faster jet through a narrower gap is brighter."""
        jet_hz = dsp.blend(narrowing, 1100, 6500) * self.scale**0.5 * (0.55 + 0.45 * flow)
        jet = (
            dsp.band(take, length_s, jet_hz, q=0.3)
            * abs(flow) ** 1.5
            * dsp.swell(take, length_s, rate_hz=30, depth_db=0.4)
        )
        if wetness:
            jet *= 1 + wetness * flow * (flapping(take, length_s, take.between(45, 110), jitter=0.45) - 1)
        cavity = dsp.band(take, length_s, 260 * self.scale, q=0.6) * flow**2
        return dsp.level(self.ring(take, jet, 1 + 0.12 * narrowing * flow)) + dsp.level(cavity, -12)

    def sniff(self, take: Take, flow: Audio, *, sharpness: float) -> Audio:
        """Air pulled in hard: a wide hiss at the nostrils, over the hollow note of the cavity behind them. RMS 1."""
        length_s = take.seconds(flow)
        eddies = dsp.lowpass(
            take, dsp.noise(take, length_s, _SNIFF_DB), sharpness * _SNIFF_TOP_HZ * (0.25 + 0.75 * flow), q=0.5
        )
        hiss = self.ring(take, eddies * abs(flow) ** 1.5, 0.9 + 0.1 * flow)
        hollow = dsp.band(take, length_s, self.hollow_hz * (0.8 + 0.2 * flow), q=1.3) * flow
        return dsp.level(dsp.level(hiss) + dsp.level(hollow, take.between(-15, -12)))


def nostrils(take: Take, throat: Throat) -> Nostrils:
    """Two unequal passages: each adds resonances, and the sinuses and the other passage swallow bands."""
    peaks = [(take.around(hz, 0.1), take.between(8, 16), take.between(9, 16)) for hz in (950, 2000, 2900, 4100, 6200)]
    dips = [(take.around(hz, 0.15), take.between(-14, -6), 3.0) for hz in (1400, 5000, 8000)]
    return Nostrils(tuple((hz * throat.scale**0.7, gain, q) for hz, gain, q in (*peaks, *dips)), throat.scale)


def flared_nostrils(take: Take, throat: Throat) -> Nostrils:
    """Drawn air leaves no jet outside, so all of it is heard through the passages, as many shallow ripples."""
    size = throat.scale**0.5
    peaks = [(hz, take.between(4, 10)) for hz in (1500, 2100, 3300, 4300, 6400, 9000, 11_500)]
    dips = [(hz, take.between(-10, -4)) for hz in (2700, 5300, 7600)]
    ripples = tuple((take.around(hz, 0.12) * size, gain_db, take.between(4, 9)) for hz, gain_db in (*peaks, *dips))
    return Nostrils(ripples, throat.scale, take.between(420, 560) * size)
