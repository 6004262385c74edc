"""Wingbeats, and the paths on which they are flown."""

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take

_PATH_READINGS_HZ = 500
_REFLEX_HZ = 45  # it corrects its stroke every few beats
_SPIN_UP_ST = 3.5  # from the first stroke to full power


def flight(
    take: Take, beat_hz: float, *, edge_hz: float, darting_hz: float, agility_st: float, drive: dsp.Curve = 1.0
) -> Audio:
    """Wings that flip twice a beat, on a wandering path where every swerve bends the pitch.

    Under a `drive` of 1, as they start and stop, they beat slower and less far.
    """
    length_s, rng = take.duration_s, take.noise_rng()
    slow = Take(seed=int(rng.integers(2**32)), sample_rate=_PATH_READINGS_HZ)
    swerves = dsp.wander(slow, length_s, rate_hz=darting_hz)
    trimming = dsp.wander(slow, length_s, rate_hz=7 * darting_hz) + dsp.wander(slow, length_s, rate_hz=_REFLEX_HZ)
    bend_st = agility_st * (swerves + 0.75 * trimming)
    bend_st += _SPIN_UP_ST * (dsp.curve(slow, length_s, drive) - 1)
    beats_s = dsp.cycle_times(take, length_s, beat_hz * dsp.semitones(bend_st), jitter=0.006)

    def drift(rate_hz: float) -> Audio:
        return dsp.value_at(dsp.wander(slow, length_s, rate_hz=rate_hz), beats_s, length_s)

    turning_db = 4 * drift(0.6 * darting_hz) + 3 * drift(4 * darting_hz) + 2.5 * drift(_REFLEX_HZ)
    strength = dsp.db(turning_db + rng.normal(0, 1, len(beats_s))) * dsp.value_at(drive, beats_s, length_s)
    # As the insect turns, the two flips of a beat are heard in new measure.
    flips_s = np.stack([beats_s, beats_s + (0.42 + 0.06 * drift(2 * darting_hz)) / beat_hz])
    heights = strength * np.stack([np.ones(len(beats_s)), 0.7 * np.tanh(drift(2 * darting_hz))])
    flips = dsp.impulses(take, length_s, flips_s.ravel(), heights.ravel())
    # Echoes from things nearby shift with the path, so each harmonic swells and fades on its own.
    for _ in range(4):
        detour_s = take.between(0.003, 0.012) + 0.0008 * drift(darting_hz)
        flips += dsp.impulses(take, length_s, (flips_s + detour_s).ravel(), 0.5 * heights.ravel())
    hum = dsp.highpass(take, dsp.lowpass(take, dsp.lowpass(take, flips, edge_hz), 1.3 * edge_hz), 0.9 * beat_hz)
    rasp = dsp.highpass(take, flips, 2 * edge_hz) * dsp.swell(take, length_s, rate_hz=3 * darting_hz, depth_db=5)
    wake = dsp.band(take, length_s, edge_hz, q=0.4) * np.abs(hum)
    return dsp.level(hum) + dsp.level(rasp, take.between(-25, -8)) + dsp.level(wake, take.between(-16, -6))


def on_the_wing(take: Take, *, flight_s: dsp.Span, rest_s: dsp.Span) -> tuple[list[float], Audio]:
    """When each spell on the wing ends, and a gain that follows them."""
    slow, spells, ends_s, start_s = Take(sample_rate=_PATH_READINGS_HZ), [], [], 0.0
    while start_s < take.duration_s:
        length_s = take.between(*flight_s)
        power = dsp.envelope(slow, length_s, attack_s=take.between(0.02, 0.08), release_s=take.between(0.04, 0.2))
        spells.append((start_s, dsp.shape(power, [take.between(0.5, 1) for _ in range(4)])))
        ends_s.append(start_s + length_s)
        start_s += length_s + take.between(*rest_s)
    return ends_s, dsp.scatter(slow, take.duration_s, spells)


def from_afar(take: Take, buzz: Audio, nearness: Audio) -> Audio:
    """The fine rasp of the wings is beamed, and is lost sooner than the hum as it moves off."""
    nearness = nearness / nearness.max()
    hum = dsp.lowpass(take, buzz, 1200, q=0.5)
    return dsp.shape(hum + dsp.shape(buzz - hum, np.sqrt(nearness)), nearness)


def loops(take: Take) -> Audio:
    """One over its distance, as it wanders about an arm's length from the microphone."""
    slow, turns_hz = Take(seed=take.integer(0, 2**31), sample_rate=_PATH_READINGS_HZ), take.between(0.6, 1.8)
    east_m, north_m = (dsp.wander(slow, take.duration_s, rate_hz=turns_hz, depth=0.4) for _ in range(2))
    return 1 / np.sqrt(east_m**2 + north_m**2 + take.between(0.08, 0.25) ** 2)


def passes(take: Take, *, closest_m: dsp.Span = (0.1, 0.25), speed_m_s: dsp.Span = (0.4, 1)) -> Audio:
    """The gain as it comes out of the distance, skims the microphone and goes off again."""
    now_s, closest_s = dsp.time(Take(sample_rate=_PATH_READINGS_HZ), take.duration_s), take.between(0.5, 2.2)
    gain = np.zeros(len(now_s))
    while closest_s < take.duration_s + 2.2:
        gain = np.maximum(gain, 1 / np.hypot(take.between(*closest_m), take.between(*speed_m_s) * (now_s - closest_s)))
        closest_s += take.between(1.8, 4)
    return gain
