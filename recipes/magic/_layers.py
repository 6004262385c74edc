"""The layers from which spells are built, and the tail that ends them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from procsynth import dsp
from procsynth.library import Audio, Take

# In semitones above the key.
BRIGHT_CHORDS = ((0, 4, 7, 12), (0, 7, 12, 16), (0, 7, 14, 16), (0, 4, 7, 11), (0, 7, 12, 14))
DARK_CHORDS = ((0, 1, 7), (0, 6, 13), (0, 3, 6), (0, 6, 11))
BRIGHT_SCALES = ((0, 2, 4, 7, 9), (0, 4, 7), (0, 4, 7, 11), (0, 2, 7), (0, 2, 4, 6, 7, 9, 11))
# The partials of a steel bar, a celesta's plate, a wine glass and a plucked string.
CHIMES = ((1, 2.76, 5.4), (1, 2, 4.01), (1, 2.32, 4.25), (1, 2, 3, 4, 5))
_STEPS_HZ = 100  # enough to draw a vibrato


@dataclass(frozen=True)
class Balance:
    """Which of a sound's layers is its subject. With all of them level, every spell is the same wash."""

    lead: float  # from the first layer (0) to the last (1)
    behind_db: float

    @classmethod
    def drawn(cls, take: Take) -> "Balance":
        return cls(take.between(0, 1), take.between(-20, -10))

    def of(self, *layers: Audio) -> Audio:
        """The layers, which come equally loud, with all but one turned down."""
        leader, behind = int(self.lead * len(layers)), dsp.db(self.behind_db)
        return dsp.mix(*(layer if number == leader else behind * layer for number, layer in enumerate(layers)))


def notes_hz(key_hz: float, intervals: Sequence[float] | Audio) -> Audio:
    return key_hz * dsp.semitones(np.asarray(intervals, dtype=float))


def run_hz(key_hz: float, scale: Sequence[int], count: int) -> Audio:
    """The first `count` notes up a scale."""
    octave, degree = np.divmod(np.arange(count), len(scale))
    return notes_hz(key_hz, 12.0 * octave + np.asarray(scale)[degree])


def chimes(
    take: Take, times_s: ArrayLike, hz: Audio, *, ring_s: float, partials: Sequence[float], gain: float | Audio = 1.0
) -> Audio:
    """Small struck things, each with a twin that beats with it. Peaks at 1."""
    starts_s = np.asarray(times_s, dtype=np.float64)
    length_s = float(np.max(starts_s, initial=0)) + ring_s
    uneven = gain * dsp.db(take.noise_rng().normal(0, 2, len(starts_s)))
    rings = (
        dsp.grains(take, length_s, starts_s, hz=hz * ratio * twin, t60_s=ring_s / ratio**0.6, gain=uneven / ratio**1.2)
        for ratio in partials
        for twin in (1, take.between(1.002, 1.005))
    )
    return dsp.peak(dsp.highpass(take, dsp.mix(*rings), 0.7 * float(np.min(hz))))


def glitter(take: Take, seconds: float, rate_hz: dsp.Curve, hz: dsp.Curve, *, ring_s: float = 0.25) -> Audio:
    """A cloud of tiny bright rings and their echoes, about an octave wide round a middle that can move. RMS 1."""
    times_s = np.append(0.0, dsp.random_times(take, seconds, rate_hz, clumping=0.1))
    pitch, loudness, ring = take.noise_rng().normal(size=(3, len(times_s)))
    each_hz = np.minimum(dsp.value_at(hz, times_s, seconds) * dsp.semitones(4 * pitch), 0.9 * take.top_hz)
    rings = dsp.grains(take, seconds, times_s, hz=each_hz, t60_s=ring_s * dsp.db(3 * ring), gain=dsp.db(3 * loudness))
    # Without the tick with which each begins, they are light and not broken glass.
    soft = dsp.highpass(take, dsp.bandpass(take, rings, hz, q=1), 0.4 * np.asarray(hz))
    for echo_s in (take.between(0.02, 0.04), take.between(0.06, 0.1)):
        soft = dsp.pipe(take, soft, delay_s=echo_s, feedback=0.6, damping_hz=16_000)
    return dsp.level(soft)


def choir(take: Take, seconds: float, chord_hz: Audio, *, bend: dsp.Curve = 1.0, mouth: dsp.Curve = 0.6) -> Audio:
    """Three singers to a note, each with a vibrato of their own. RMS 1."""
    times_s = np.linspace(0, seconds, 2 + round(_STEPS_HZ * seconds))
    singers = []
    for hz in np.repeat(chord_hz, 3):
        vibrato_st = take.between(0.1, 0.35) * np.sin(
            2 * np.pi * (take.between(4.6, 6.2) * times_s + take.between(0, 1))
        )
        tune_hz = dsp.shape(hz * dsp.semitones(vibrato_st + take.between(-0.1, 0.1)), bend)
        singers.append(dsp.sawtooth(take, seconds, tune_hz, jitter=0.003))
    breathy = dsp.level(dsp.mix(*singers)) + 0.06 * dsp.white(take, seconds)
    tract_cm = dsp.blend(np.log2(chord_hz[0] / 65) / 2.5, 22, 14.5)
    return dsp.level(dsp.tract(take, breathy, tract_cm=tract_cm, mouth=mouth, tongue=-0.4, softness=1.3))


def halo(take: Take, seconds: float, chord_hz: Audio, *, bend: dsp.Curve = 1.0, breath: float = 0.2) -> Audio:
    """Rubbed glasses on a chord and its octave, each beating slowly. `breath`, from 0 to 1, blurs them. RMS 1."""
    glide = dsp.curve(take, 0.01, bend)
    rims_hz = [hz * glide for hz in (*chord_hz, *(2 * chord_hz))]
    pairs = (
        dsp.tone(take, seconds, rim_hz + off_hz) * share / (1 + 0.4 * number)
        for number, rim_hz in enumerate(rims_hz)
        for off_hz, share in ((take.between(-1, 1), 1), (take.between(1.5, 6), 0.5))
    )
    air = dsp.lowpass(take, dsp.bands(take, dsp.white(take, seconds), rims_hz, q=50), rims_hz[-1])
    return dsp.level((1 - breath) * dsp.level(dsp.mix(*pairs)) + breath * dsp.level(air))


def rush(take: Take, seconds: float, hz: dsp.Curve, *, q: float = 1.5) -> Audio:
    """Moving air, with steep sides so that its pitch can be followed. RMS 1."""
    eddies = dsp.band(take, seconds, hz, q=q) * dsp.swell(take, seconds, rate_hz=14, depth_db=1)
    return dsp.level(dsp.bandpass(take, eddies, hz, q=0.8))


def thump(take: Take, seconds: float, hz: float) -> Audio:
    """The weight under a blow: a puff of low air round a note that drops to `hz`. Peaks at 1."""
    note = dsp.sweep(take, seconds, [2.5 * hz, hz], haste=10) * dsp.decay(take, seconds, t60_s=0.7 * seconds)
    return dsp.saturate(dsp.mix(0.4 * note, dsp.burst(take, seconds, (0.7 * hz, 5 * hz), attack_s=0.003)), 1.6)


def swirl(take: Take, audio: Audio, turn_hz: dsp.Curve, *, comb: float) -> Audio:
    """As if it circled the listener. `comb`, from 0 to 1, makes it hollow as well, and hides what it is made of."""
    turning = dsp.wobble(take, take.seconds(audio), rate_hz=turn_hz, unevenness=0.2)
    circling = dsp.emphasise(
        take, audio * (1 + 0.3 * turning), 1100 * dsp.semitones(12 * turning[::32]), gain_db=6, q=1.5
    )
    delay_s = take.around(0.003, 0.4) * (1 + take.between(0.2, 0.6) * turning)
    return dsp.flange(take, circling, delay_s, feedback=take.choose(0.5, -0.5), amount=comb)


def shaped(take: Take, audio: Audio, gain: dsp.Curve, level_db: float = 0.0) -> Audio:
    """A sustained layer as a gesture that starts and ends smoothly, and peaks at `level_db`."""
    return dsp.peak(dsp.fade(take, dsp.shape(audio, gain), in_s=0.003, out_s=0.015), level_db)


def arch(peak_at: float, *, rise_db: float = 30.0, fall_db: float = 45.0) -> Audio:
    """A gain that swells to 1 at the share `peak_at` of its time, and dies away."""
    at = [0, 0.5 * peak_at, peak_at, 0.5 + 0.5 * peak_at, 1]
    gain = dsp.db(dsp.glide([-rise_db, -0.3 * rise_db, 0, -0.35 * fall_db, -fall_db], at, ease=0.05))
    return gain * np.minimum(np.linspace(0, 1, len(gain)) / (0.4 * peak_at), 1)


def allotted(take: Take, wanted_s: float) -> float:
    """The length of a whole action, which leaves some of the take for its tail."""
    return min(take.around(wanted_s, 0.12), 0.8 * take.duration_s)


def afterglow(take: Take, audio: Audio, rt60_s: float, *, wet_db: float = -6.0, damping_hz: float = 7000.0) -> Audio:
    """With the tail of a whole action, which dies away within the take."""
    rung = dsp.reverberate(take, audio, take.around(rt60_s, 0.15), wet_db=wet_db, damping_hz=damping_hz)
    kept = rung[: take.samples(take.duration_s)]
    return dsp.fade(take, kept, in_s=0, out_s=0.15 * take.seconds(kept))
