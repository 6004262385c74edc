"""What turns an electric signal into sound: piezo discs, small loudspeakers and horn loudspeakers."""

from dataclasses import dataclass

from procsynth import dsp
from procsynth.library import Audio, Take


@dataclass(frozen=True)
class Beeper:
    """A disc in a tuned cavity, switched on and off by a square wave."""

    hz: float
    duty: float
    disc: dsp.Modes

    @classmethod
    def tuned_to(cls, take: Take, hz: float, *, overtones_db: float = -14.0) -> "Beeper":
        cavity = dsp.Modes(take.around(hz, 0.02), t60_s=take.between(0.012, 0.03))
        casing = dsp.dense_modes(take, (0.45 * hz, 13_000), t60_s=0.012, count=14, slope_db_octave=1)
        casing += dsp.Modes(take.around(2 * hz, 0.03), t60_s=0.01, gain=3)  # the disc's own, higher resonance
        return cls(hz, take.between(0.36, 0.48), cavity + casing.scaled(gain_db=overtones_db))

    def beep(self, take: Take, length_s: float, *, hz: dsp.Curve | None = None, gain: dsp.Curve = 1.0) -> Audio:
        """The sudden start and stop set the whole casing ringing, which is the tick in a cheap beep."""
        drive = dsp.square(take, length_s, self.hz if hz is None else hz, duty=self.duty, jitter=0.0006)
        drive = dsp.fade(take, dsp.shape(drive, gain), in_s=0.0004, out_s=0.0004)
        return dsp.peak(dsp.resonate(take, drive, self.disc))


@dataclass(frozen=True)
class Loudspeaker:
    """A cone or a driver with a horn: a limited band, uneven within it, and distorting when pushed."""

    band_hz: dsp.Span
    breakup: dsp.Modes
    drive: float

    @classmethod
    def covering(cls, take: Take, band_hz: dsp.Span, *, drive: float = 1.0) -> "Loudspeaker":
        breakup = dsp.dense_modes(take, (band_hz[0], 2 * band_hz[1]), t60_s=0.03, count=18, slope_db_octave=0)
        return cls(band_hz, breakup, drive)

    def play(self, take: Take, signal: Audio) -> Audio:
        low_hz, high_hz = self.band_hz
        # The cone moves more freely one way than the other, which adds even harmonics.
        motion = dsp.saturate(signal, self.drive)
        motion = dsp.highpass(take, motion + 0.12 * self.drive * motion**2, low_hz, q=1.0)
        return dsp.lowpass(take, dsp.colour(take, motion, self.breakup, amount=0.45), high_hz, q=0.9)


def phase(take: Take, duration_s: float, rate_hz: float, *, start: float = 0.0) -> Audio:
    """How far through its cycle, from 0 to 1, a slow timer is at each sample."""
    return (start + rate_hz * dsp.time(take, duration_s)) % 1


def charging(share: Audio, *, time_constants: float) -> Audio:
    """A capacitor's rise from 0 to 1: quick at first, then slower."""
    return (1 - dsp.db(-8.686 * time_constants * share)) / (1 - dsp.db(-8.686 * time_constants))
