"""What horns share: a diaphragm that chops air, and a flare that carries the sound out."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from procsynth import dsp
from procsynth.library import Audio, Spaced, Take, recipe

HONKS = ("blare", "blow", "toot", "hoot", "beep", "blast", "sound")
_USES_ITS_HORN = [
    f"{verb} {whose} horn" for verb in ("blow", "sound", "blare", "blast") for whose in ("its", "a", "the")
]
HOOTS = ["toot", "hoot", *_USES_ITS_HORN]

vehicle_honk = partial(recipe, action="honk", verbs=HOOTS, context=["horn"], rhythm=Spaced(gap_s=(0.2, 0.8)))


@dataclass(frozen=True)
class Horn:
    notes_hz: Sequence[float]  # one for each trumpet of the set
    flare: dsp.Modes
    bright_hz: float  # above this the harmonics fall away
    rise_s: float  # how long the drive takes to build
    scoop: float  # the share by which the pitch is flat until it has
    roughness: float  # the share by which one period differs from the next
    clash_db: float = -120.0  # of metal on metal in each cycle, which reaches far above what the flare favours
    cutoff: float = 0.7  # the multiple of its note under which its mouth is too small to radiate

    def blast(self, take: Take, length_s: float, *, air_db: float = -40.0, bend: dsp.Curve = 1.0) -> Audio:
        """Pitch and brightness follow the drive up, and sag with it at the end. `bend` multiplies the pitch."""
        drive = dsp.envelope(take, length_s, attack_s=self.rise_s, release_s=1.6 * self.rise_s)
        trumpets = []
        for number, note_hz in enumerate(self.notes_hz):
            unsteady = dsp.wander(take, length_s, rate_hz=9, depth=0.4 * self.roughness)
            pitch_hz = dsp.shape(note_hz * (1 - self.scoop * (1 - drive) + unsteady), bend)
            chops = dsp.pulses(take, length_s, pitch_hz, jitter=self.roughness, shimmer_db=0.3)
            trumpets.append(dsp.level(dsp.highpass(take, chops, self.cutoff * note_hz), -1.5 * number))
        source = dsp.mix(*trumpets, dsp.level(dsp.white(take, length_s), air_db))
        sound = dsp.lowpass(
            take, dsp.colour(take, source, self.flare, amount=0.35), self.bright_hz * (0.3 + 0.7 * drive)
        )
        clash = dsp.level(dsp.highpass(take, source, 5000), self.clash_db) * drive**2
        return dsp.saturate((dsp.level(sound) + clash) * drive**0.6, 0.7)


def flare(take: Take, lowest_hz: float, *, slope_db_octave: float = -2.0) -> dsp.Modes:
    """The broad resonances of a trumpet and of whatever it is mounted behind."""
    return dsp.dense_modes(take, (lowest_hz, 9000), t60_s=9 / lowest_hz, count=20, slope_db_octave=slope_db_octave)
