"""A diaphragm that chops air or strikes a pole piece, and the flare that carries the sound out."""

from collections.abc import Sequence
from dataclasses import dataclass

from procsynth import dsp
from procsynth.library import Audio, Take


@dataclass(frozen=True)
class Horn:
    notes_hz: Sequence[float]  # one for each trumpet of the set
    flare: dsp.Modes
    bright_hz: float  # above this the harmonics fall away
    rise_s: float  # how long the drive takes to build
    scoop: float  # the share by which the pitch is flat until it has
    roughness: float  # the share by which one period differs from the next

    def blast(self, take: Take, length_s: float, *, air_db: float = -40.0) -> Audio:
        """Pitch and brightness follow the drive up, and sag with it at the end."""
        drive = dsp.envelope(take, length_s, attack_s=self.rise_s, release_s=1.6 * self.rise_s)
        trumpets = []
        for number, note_hz in enumerate(self.notes_hz):
            unsteady = dsp.wander(take, length_s, rate_hz=9, depth=0.4 * self.roughness)
            pitch_hz = note_hz * (1 - self.scoop * (1 - drive) + unsteady)
            chops = dsp.pulses(take, length_s, pitch_hz, jitter=self.roughness, shimmer_db=0.3)
            trumpets.append(dsp.level(dsp.highpass(take, chops, 0.7 * note_hz), -1.5 * number))
        source = dsp.mix(*trumpets, dsp.level(dsp.white(take, length_s), air_db))
        sound = dsp.lowpass(
            take, dsp.colour(take, source, self.flare, amount=0.7), self.bright_hz * (0.3 + 0.7 * drive)
        )
        return dsp.saturate(sound * drive**0.6, 0.7)


def across_water(take: Take, blast: Audio) -> Audio:
    """Moving air makes a far horn waver, and the wash of the shore lies under it."""
    wavering = dsp.level(blast * dsp.swell(take, take.seconds(blast), rate_hz=2, depth_db=0.7))
    wash = dsp.noise(take, take.seconds(blast) + 1.5, {80: 0, 1000: -8, 6000: -25})
    return dsp.mix(wavering, dsp.fade(take, dsp.level(wash, -21), in_s=0.3, out_s=0.8))


def flare(take: Take, lowest_hz: float, *, slope_db_octave: float = -2.0) -> dsp.Modes:
    """The broad resonances of a trumpet and of whatever it is mounted behind."""
    return dsp.dense_modes(take, (lowest_hz, 9000), t60_s=9 / lowest_hz, count=20, slope_db_octave=slope_db_octave)
