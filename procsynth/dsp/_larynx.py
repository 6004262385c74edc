"""Where a voice's sound arises: folds that close in clicks, and air that breaks into eddies."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._cascade import WAYS, Samples, Stage, Track, side_by_side
from ._kernel import kernel
from .combine import shape
from .contours import at_rate
from .curves import blend, db
from .noises import white
from .oscillators import impulses
from .take import REFERENCE_RATE, Audio, Take
from .throats import Throat

_SEMITONES_A_NEPER = 17.3
_CHAOS_ST, _CHAOS_DB = 1.6, 4.0  # how much cycles differ in pitch and level at a roughness of 1
_HALVED_LOSS, _HALVED_DELAY = 0.7, 0.08  # every other cycle is weaker and later, by these shares at most
_RAGGED_FROM = 0.2  # the roughness above which a cycle has a second closure
_RAGGED_GAIN, _RAGGED_LAG_S = 1.5, 0.002  # its RMS height for each unit of roughness, and its usual delay
_EDDIES_HZ, _EDDIES_Q, _EDDIES_GAIN = 1700.0, 0.3, 2.2  # the band of turbulence in a man's throat, at full flow
_TRACT_GAIN = 0.4  # brings a man's close vowels at 0 dB to an RMS of about 1
# Air escapes in puffs while the folds vibrate, which fuses the noise with the tone. These shape a puff from the buzz.
_PUFF_GAIN, _PUFF_LIMIT, _PUFF_REST = np.float32(0.7), np.float32(2.5), np.float32(0.4)


class Movement(NamedTuple):
    """A gesture as one throat makes it: each quantity at evenly spaced frames, with levels as amplitudes."""

    voice: Audio
    air: Audio
    pitch_hz: Audio
    press: Audio
    rough: Audio
    halving: Audio
    formants_hz: Audio  # a row for each
    jitter_st: float
    shimmer_db: float
    hiss: tuple[Audio, Audio] | None = None  # its level, and the resonance in front of it
    rattle: Audio | None = None
    shut: Audio | None = None
    nasal: float = 0.0
    band: tuple[Track, Track, float] | None = None  # its edges in hertz, and what spills above it in decibels
    level_db: float | None = None  # the RMS to which the whole is brought
    pouches: tuple[Audio, Audio] | None = None  # the ratios by which the throat's cavities move, in turn


def air_rms(take: Take, throat: Throat) -> float:
    """That of the turbulence for an `air` of 1: the share of white noise that its band holds."""
    width = math.sin(min(2 * math.pi * _EDDIES_HZ * throat.scale / take.sample_rate, 3.0)) / (2 * _EDDIES_Q)
    return _EDDIES_GAIN * math.sqrt(take.sample_rate / REFERENCE_RATE * width / (1 + width))


def breath_of(take: Take, duration_s: float, moves: Movement) -> Audio:
    """The air alone, which is yet to pass its `turbulence_stages`."""
    return shape(white(take, duration_s), moves.air * (_TRACT_GAIN * _EDDIES_GAIN))


def sources_of(take: Take, duration_s: float, throat: Throat, moves: Movement) -> tuple[Samples, Samples]:
    """What enters the tract from the folds and the throat, and the hiss in front of it."""
    vibration = moves.pitch_hz, moves.press, moves.rough, moves.halving, moves.jitter_st, moves.shimmer_db
    closures, folding = closures_of(take, duration_s, *vibration)
    if throat.chest_db:  # however hard they are pressed, the folds pass a strong fundamental
        press = float(np.average(moves.press, weights=np.abs(moves.voice) + 1e-9))
        folding.append(Stage.emphasis(moves.pitch_hz, throat.chest_db * (0.5 + press), 1.2))
    noise = white(take, duration_s)
    sounds, rows = [closures, noise], [folding, turbulence_stages(throat, moves)]
    levels = np.zeros((len(moves.air), WAYS), np.float32)
    levels[:, 0] = moves.voice * (_TRACT_GAIN * db(0.2 * throat.chest_db))  # what the chest's lift adds to the RMS
    levels[:, 1] = moves.air * (_TRACT_GAIN * _EDDIES_GAIN)
    levels[:, 3] = np.abs(moves.voice) / (np.abs(moves.voice) + np.abs(moves.air) + 1e-9)
    if moves.hiss is not None:
        cavity_hz = np.minimum(moves.hiss[1], 0.9 * take.top_hz)
        sounds.append(noise)  # it rings in the cavity in front of the jet, and in that cavity's next mode
        rows.append([Stage.bandpass(cavity_hz, 2.2), Stage.emphasis(1.8 * cavity_hz, 9, 2.5)])
        levels[:, 2] = moves.hiss[0] * _EDDIES_GAIN
    both = _mixed(side_by_side(take, sounds, rows), levels.ravel())
    return both[: len(noise)], both[len(noise) :]


def turbulence_stages(throat: Throat, moves: Movement) -> list[Stage]:
    """Faster air is brighter, and through open folds the windpipe soaks up the lowest formant."""
    flow = np.sqrt(np.abs(moves.air))
    eddies_hz = _EDDIES_HZ * throat.scale * (0.45 + flow * (0.55 / (flow.max() + 1e-9)))
    return [Stage.bandpass(eddies_hz, _EDDIES_Q), Stage.emphasis(moves.formants_hz[0], -8, 2.5)]


def closures_of(
    take: Take,
    duration_s: float,
    pitch_hz: Audio,
    press: Audio,
    rough: Audio,
    halving: Audio,
    jitter_st: float,
    shimmer_db: float,
) -> tuple[Audio, list[Stage]]:
    """A click each time the folds close, and the filters that round the clicks into pulses of flow."""
    pitch_hz, frame_s = np.minimum(np.maximum(pitch_hz, 1.0), take.sample_rate / 2), duration_s / (len(pitch_hz) - 1)
    cycles = (pitch_hz.cumsum() - 0.5 * (pitch_hz + pitch_hz[0])) * frame_s
    numbers = np.arange(int(1.1 * cycles[-1]) + 8)  # with some to spare, as they may come early
    errors = white(at_rate(take, REFERENCE_RATE), 4 * len(numbers) / REFERENCE_RATE)
    longer, stronger, later, second = np.minimum(np.maximum(errors.reshape(4, -1), -2.5), 2.5)
    jitter = (0.5 * jitter_st + _CHAOS_ST * np.interp(numbers, cycles, rough)) * (1 / _SEMITONES_A_NEPER)
    periods = np.maximum(np.exp(jitter * longer), 0.5)
    starts = periods.cumsum() - periods + 0.05
    starts = starts[: starts.searchsorted(cycles[-1])]
    frames = np.interp(starts, cycles, np.arange(len(cycles)))
    at, count = (frames + 0.5).astype(np.intp), len(starts)
    # The pulse narrows as the folds are pressed together, and closes more sharply.
    narrowing = blend(press, 0.8, 5.0)
    weakened, cycle_hz = halving[at] * (numbers[:count] & 1), pitch_hz[at]
    heights = db(stronger[:count] * (shimmer_db + _CHAOS_DB * rough[at])) * (1 - _HALVED_LOSS * weakened)
    heights /= cycle_hz * np.sqrt(narrowing[at])
    times_s = frames * frame_s + _HALVED_DELAY * weakened / cycle_hz
    if rough.max() > _RAGGED_FROM:  # slack folds meet in two places, so that no two pulses have the same shape
        ragged = _RAGGED_GAIN * np.maximum(rough[at] - _RAGGED_FROM, 0)
        lag_s = np.abs(later[:count]) * np.minimum(0.2 / cycle_hz, _RAGGED_LAG_S)
        times_s, heights = np.append(times_s, times_s + lag_s), np.append(heights, heights * ragged * second[:count])
    closures = impulses(take, duration_s, times_s, heights)
    closing_hz = np.maximum(pitch_hz, 250) * blend(press, 2.0, 60.0)
    return closures, [Stage.bandpass(pitch_hz * narrowing, 0.8), Stage.lowpass(closing_hz, 0.5)]


@kernel
def _mixed(sources: NDArray[np.float32], levels: NDArray[np.float32]) -> Samples:
    """The buzz at RMS 1 and the air, each at its level, and then the hiss. The last level is the voiced share."""
    length, spans = len(sources) // WAYS, len(levels) // WAYS - 1
    out, energy = np.empty(2 * length, np.float32), np.float32(1e-30)
    for i in range(length):
        energy += sources[WAYS * i] * sources[WAYS * i]
    gain, first = np.float32(np.sqrt(length / energy)), 0
    for span in range(spans):
        end, at = (span + 1) * length // spans, WAYS * span
        voice, air, hiss, voiced = levels[at], levels[at + 1], levels[at + 2], levels[at + 3]
        to_voice, to_air, to_hiss = levels[at + 4] - voice, levels[at + 5] - air, levels[at + 6] - hiss
        step = np.float32(1 / max(end - first, 1))
        for i in range(max(first, 0), end):  # the max spares a check of each index
            share = np.float32(i - first) * step
            buzz, eddies = gain * sources[WAYS * i], sources[WAYS * i + 1] * (air + share * to_air)
            puff = voiced * (_PUFF_GAIN * min(abs(buzz), _PUFF_LIMIT) - _PUFF_REST)
            out[i] = buzz * (voice + share * to_voice) + eddies + eddies * puff
            out[length + i] = sources[WAYS * i + 2] * (hiss + share * to_hiss)
        first = end
    return out
