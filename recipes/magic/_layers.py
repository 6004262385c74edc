"""The layers from which spells are built, and the tail that ends them."""

from collections.abc import Sequence

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take

# In semitones above the key.
BRIGHT_CHORDS = ((0, 4, 7, 12), (0, 7, 12, 16), (0, 7, 14, 16), (0, 4, 7, 11), (0, 7, 12, 14))
DARK_CHORDS = ((0, 1, 7), (0, 6, 13), (0, 3, 6), (0, 6, 11))
BRIGHT_SCALES = ((0, 2, 4, 7, 9), (0, 4, 7), (0, 4, 7, 11), (0, 2, 7), (0, 2, 4, 6, 7, 9, 11))
# The partials of a steel bar, a celesta's plate, a wine glass and a plucked string.
CHIMES = ((1, 2.76, 5.4), (1, 2, 4.01), (1, 2.32, 4.25), (1, 2, 3, 4, 5))


def notes_hz(key_hz: float, intervals: Sequence[float] | Audio) -> Audio:
    return key_hz * dsp.semitones(np.asarray(intervals, dtype=float))


def run_hz(key_hz: float, scale: Sequence[int], count: int) -> Audio:
    """The first `count` notes up a scale."""
    octave, degree = np.divmod(np.arange(count), len(scale))
    return notes_hz(key_hz, 12.0 * octave + np.asarray(scale)[degree])


def chimes(
    take: Take, times_s: Audio, hz: Audio, *, ring_s: float, partials: Sequence[float], gain: float | Audio = 1.0
) -> Audio:
    """Small struck things, each with a twin that beats with it. Peaks at 1."""
    length_s = float(np.max(times_s, initial=0)) + ring_s
    uneven = gain * dsp.db(take.noise_rng().normal(0, 2, len(times_s)))
    rings = (
        dsp.grains(take, length_s, times_s, hz=hz * ratio * twin, t60_s=ring_s / ratio**0.6, gain=uneven / ratio**1.2)
        for ratio in partials
        for twin in (1, take.between(1.002, 1.005))
    )
    return dsp.peak(dsp.mix(*rings))


def glitter(take: Take, seconds: float, rate_hz: dsp.Curve, hz: dsp.Curve, *, ring_s: float = 0.25) -> Audio:
    """A cloud of tiny bright rings, about an octave wide round a middle that can move. RMS 1."""
    times_s = np.append(0.0, dsp.random_times(take, seconds, rate_hz, clumping=0.3))
    pitch, loudness, ring = take.noise_rng().normal(size=(3, len(times_s)))
    each_hz = np.minimum(dsp.value_at(hz, times_s, seconds) * dsp.semitones(5 * pitch), 0.9 * take.top_hz)
    rings = dsp.grains(take, seconds, times_s, hz=each_hz, t60_s=ring_s * dsp.db(3 * ring), gain=dsp.db(5 * loudness))
    return dsp.level(rings)


def choir(take: Take, seconds: float, chord_hz: Audio, *, bend: dsp.Curve = 1.0, mouth: dsp.Curve = 0.6) -> Audio:
    """Three singers to a note, none quite in tune with the next. RMS 1."""
    glide = dsp.curve(take, 0.01, bend)
    singers = (
        dsp.sawtooth(take, seconds, dsp.unsteady(take, seconds, hz * apart * glide, rate_hz=6, depth_st=0.12))
        for hz in chord_hz
        for apart in (0.995, 1, 1.005)
    )
    breathy = dsp.level(dsp.mix(*singers)) + 0.05 * dsp.white(take, seconds)
    tract_cm = dsp.blend(np.log2(chord_hz[0] / 65) / 2.5, 22, 14.5)
    return dsp.level(dsp.tract(take, breathy, tract_cm=tract_cm, mouth=mouth, tongue=-0.4, softness=2))


def halo(take: Take, seconds: float, chord_hz: Audio, *, bend: dsp.Curve = 1.0, q: float = 150) -> Audio:
    """Air singing on a chord and its octave, as rubbed glasses do. RMS 1."""
    glide = dsp.curve(take, 0.01, bend)
    rims = dsp.bands(take, dsp.white(take, seconds), [hz * glide for hz in (*chord_hz, *(2 * chord_hz))], q=q)
    return dsp.level(dsp.lowpass(take, dsp.highpass(take, rims, 0.6 * chord_hz[0] * glide), 2 * chord_hz[-1] * glide))


def rush(take: Take, seconds: float, hz: dsp.Curve, *, q: float = 1.5) -> Audio:
    """Moving air. RMS 1."""
    eddies = dsp.band(take, seconds, hz, q=q) * dsp.swell(take, seconds, rate_hz=14, depth_db=1.5)
    return dsp.level(dsp.lowpass(take, eddies, 3.5 * np.asarray(hz)))


def thump(take: Take, seconds: float, hz: float) -> Audio:
    """The weight under a blow: a note that drops two octaves to `hz`. Peaks at 1."""
    return dsp.saturate(dsp.sweep(take, seconds, [4 * hz, hz], haste=14) * dsp.decay(take, seconds), 1.6)


def swirl(take: Take, audio: Audio, turn_hz: dsp.Curve, *, feedback: float = 0.6) -> Audio:
    """As if it circled the listener."""
    turning = dsp.wobble(take, take.seconds(audio), rate_hz=turn_hz, unevenness=0.2)
    return dsp.flange(
        take, audio * (1 + 0.3 * turning), take.around(0.003, 0.3) * (1 + 0.6 * turning), feedback=feedback
    )


def shaped(take: Take, audio: Audio, gain: dsp.Curve, level_db: float = 0.0) -> Audio:
    """A sustained layer as a gesture that starts and ends smoothly, and peaks at `level_db`."""
    return dsp.peak(dsp.fade(take, dsp.shape(audio, gain), in_s=0.003, out_s=0.015), level_db)


def arch(peak_at: float, *, rise_db: float = 30.0, fall_db: float = 45.0) -> Audio:
    """A gain that swells to 1 at the share `peak_at` of its time, and dies away."""
    at = [0, 0.5 * peak_at, peak_at, 0.5 + 0.5 * peak_at, 1]
    return dsp.db(dsp.glide([-rise_db, -0.3 * rise_db, 0, -0.35 * fall_db, -fall_db], at, ease=0.05))


def allotted(take: Take, wanted_s: float) -> float:
    """The length of a whole action, which leaves some of the take for its tail."""
    return min(take.around(wanted_s, 0.12), 0.8 * take.duration_s)


def afterglow(take: Take, audio: Audio, rt60_s: float, *, wet_db: float = -6.0, damping_hz: float = 7000.0) -> Audio:
    """With the tail of a whole action, which dies away within the take."""
    rung = dsp.reverberate(take, audio, take.around(rt60_s, 0.15), wet_db=wet_db, damping_hz=damping_hz)
    kept = rung[: take.samples(take.duration_s)]
    return dsp.fade(take, kept, in_s=0, out_s=0.15 * take.seconds(kept))
