"""The hum of a generator of energy, which lies under most machines of science fiction."""

from dataclasses import dataclass

from procsynth import dsp
from procsynth.library import Audio, Take

BUZZING = ("coils",)
_ANY_MAKE = ("coils", "coils", "crystal", "plasma", "cavity")
_CRYSTAL_HARMONICS = 12


@dataclass(frozen=True)
class Field:
    """One generator: two sources that are not quite in step, in a casing that rings."""

    make: str
    hz: float
    beat_hz: float
    overtone: float  # a third source's frequency over the first's
    harmonics_db: tuple[float, ...]  # a crystal rings at a few of them
    casing: dsp.Modes

    @classmethod
    def drawn(cls, take: Take, hz: float, makes: tuple[str, ...] = _ANY_MAKE) -> "Field":
        casing = dsp.dense_modes(take, (2 * hz, 5000), t60_s=0.06, count=14)
        ringing = {1, 2, *(take.integer(3, _CRYSTAL_HARMONICS) for _ in range(3))}
        harmonics_db = tuple(-1.0 * k - 30 * (k not in ringing) for k in range(1, _CRYSTAL_HARMONICS + 1))
        overtone = take.choose(0.5, 1.5, 2.01, 2.52, 3.02)
        return cls(take.choose(*makes), take.around(hz, 0.15), take.between(0.6, 5), overtone, harmonics_db, casing)

    def hum(self, take: Take, seconds: float, *, bend: dsp.Curve = 1.0, top_hz: dsp.Curve = 1500.0) -> Audio:
        """RMS 1. `bend` multiplies its pitch."""
        pitch = dsp.unsteady(take, seconds, bend, rate_hz=3, depth_st=0.04)
        source = {"coils": self._coils, "crystal": self._crystal, "plasma": self._plasma, "cavity": self._cavity}
        sound = source[self.make](take, seconds, self.hz * pitch, (self.hz + self.beat_hz) * pitch)
        return dsp.level(dsp.lowpass(take, dsp.colour(take, sound, self.casing, amount=0.45), top_hz, q=1.2))

    def _coils(self, take: Take, seconds: float, hz: Audio, twin_hz: Audio) -> Audio:
        """A hard buzz."""
        coils = dsp.sawtooth(take, seconds, hz, jitter=0.002) + 0.7 * dsp.sawtooth(take, seconds, twin_hz, jitter=0.002)
        return coils + 0.4 * dsp.square(take, seconds, self.overtone * hz, duty=0.3) + 0.06 * dsp.white(take, seconds)

    def _crystal(self, take: Take, seconds: float, hz: Audio, twin_hz: Audio) -> Audio:
        """A few pure notes, like an organ's."""
        first, twin = (dsp.tone(take, seconds, each_hz, harmonics_db=self.harmonics_db) for each_hz in (hz, twin_hz))
        return first + 0.5 * twin

    def _plasma(self, take: Take, seconds: float, hz: Audio, twin_hz: Audio) -> Audio:
        """A clangorous note whose sidebands churn."""
        index = 4 + 1.5 * dsp.wobble(take, seconds, rate_hz=self.beat_hz)
        churning = dsp.fm(take, seconds, 2 * hz, ratio=self.overtone / 2**0.5, index=index)
        return churning + 0.6 * dsp.tone(take, seconds, twin_hz)

    def _cavity(self, take: Take, seconds: float, hz: Audio, twin_hz: Audio) -> Audio:
        """Gas that howls in a chamber."""
        modes_hz = [k * hz for k in (1, 2, 3, 5, 7, 11)]
        howl = dsp.level(dsp.bands(take, dsp.noise(take, seconds, {40: 0, 8000: -20}), modes_hz, q=25))
        return howl + 0.5 * dsp.tone(take, seconds, twin_hz)
