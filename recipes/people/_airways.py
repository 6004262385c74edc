"""Air moving through the nose and the open throat, with the folds at rest."""

from dataclasses import dataclass

from procsynth import dsp
from procsynth.dsp import Throat, flapping
from procsynth.library import Audio, Take


@dataclass(frozen=True)
class Nostrils:
    resonances: tuple[tuple[float, float, float], ...]  # hertz, gain in decibels and Q
    scale: float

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


def nostrils(take: Take, throat: Throat) -> Nostrils:
    """Two unequal passages: each adds resonances, and the sinuses and the other passage swallow bands."""
    peaks = [(take.around(hz, 0.1), take.between(8, 16), take.between(9, 16)) for hz in (950, 2000, 2900, 4100, 6200)]
    dips = [(take.around(hz, 0.15), take.between(-14, -6), 3.0) for hz in (1400, 5000, 8000)]
    return Nostrils(tuple((hz * throat.scale**0.7, gain, q) for hz, gain, q in (*peaks, *dips)), throat.scale)
