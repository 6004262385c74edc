"""Bending pitch by the speed of playing, as when a motor gathers speed. A glide is centred on the usual pitch."""

import numpy as np
from scipy.ndimage import map_coordinates

from ..curves import semitones
from ..filters import lowpass
from ..take import Audio, Take
from .measuring import CONTOUR, body_s, contour

_RETURN_SHARE = 0.15  # of a loop
_BLOCK, _MARGIN = 2**16, 64  # samples


def event_glided(take: Take, audio: Audio, interval: float) -> Audio:
    """The glide is over while the event is still loud, not spent on its tail."""
    levels = contour(take, audio)
    read_s = np.arange(len(levels) + 1) / CONTOUR.sample_rate
    speeds = semitones(np.interp(read_s, body_s(levels), (-interval / 2, interval / 2)))
    heard_s = np.append(0, np.cumsum(1 / speeds[:-1])) / CONTOUR.sample_rate
    evenly_s = np.linspace(0, heard_s[-1], len(heard_s))
    return played(take, audio, np.interp(evenly_s, heard_s, speeds), heard_s[-1])


def texture_speeds(duration_s: float, interval: float, from_s: float, loop_s: float | None) -> Audio:
    """For `played`. A loop slides back at its end, so that it meets its own start."""
    seconds = np.linspace(0, duration_s, CONTOUR.samples(duration_s) + 1)
    if loop_s:
        done = np.interp(seconds / loop_s % 1, (0, 1 - _RETURN_SHARE, 1), (0, 1, 0))
    else:
        done = np.interp(seconds, (from_s, duration_s), (0, 1))
    return semitones(interval * (done - 0.5))


def played(take: Take, audio: Audio, speeds: Audio, duration_s: float) -> Audio:
    """At speeds that are spread evenly over the duration. It uses up that duration times their mean."""
    out = np.zeros(take.samples(duration_s))
    knots, position = np.linspace(0, len(out), len(speeds)), 0.0
    for start in range(0, len(out), _BLOCK):
        block = out[start : start + _BLOCK]
        steps = np.interp(np.arange(start, start + len(block)), knots, speeds)
        positions = position + np.cumsum(steps) - steps
        position = positions[-1] + steps[-1]
        first = max(int(positions[0]) - _MARGIN, 0)
        part = audio[first : int(position) + _MARGIN]
        if not len(part):
            break
        if speeds.max() > 1:  # what would pass the top of the spectrum must not fold back
            top_hz = take.top_hz / np.interp(first + np.arange(len(part)), positions, np.maximum(steps, 1))
            part = _under(take, part, top_hz)
        block[:] = map_coordinates(part, [positions - first], order=5, mode="grid-constant")
    if speeds.min() < 1:  # slowed down, the top of the spectrum leaves a mirror image above itself
        out = _under(take, out, take.top_hz * np.minimum(speeds, 1))
    return out


def _under(take: Take, audio: Audio, top_hz: Audio) -> Audio:
    """A Butterworth filter of the fourth order."""
    return lowpass(take, lowpass(take, audio, top_hz, q=0.54), top_hz, q=1.31)
