"""Making room in a background where the foreground lives."""

import numpy as np
from scipy import fft
from scipy.ndimage import maximum_filter1d, uniform_filter1d

from .. import dsp
from ..dsp import Audio, Take
from ..dsp.spectral import add_convolved
from .stems import Stem

_FRAME_S = 0.016
_BANDS_HZ = 125 * 2 ** (np.arange(14) / 2)  # half octaves
_HEARD_FROM_HZ = 200.0  # at everyday levels, the ear loses what is lower
_MOST_FRAMES = 64  # enough for a spectrum
_SOUNDING_WITHIN_DB = 10.0
_TELLING_WITHIN_DB = (36.0, 10.0)  # under its strongest band, a foreground's bands go from not mattering to all that do
_CLEAR_DB = 25.0  # a foreground is wholly unmasked when it stands this far over the background in a band
_BORNE_DB = 5.0  # masking that costs a foreground nothing
_SHORTEST_PAUSE_S = 0.4  # between quick blows or barks there is no time to tell what lies behind
# A background gives way only as far as it can be heard in the foreground's pauses, so each limit goes by their share.
# With none it must be heard through the foreground, and comes up: the further, the less it masks.
_PAUSES = (0.02, 0.12, 0.4)
_LEAST_LOWERED_DB = (-5.0, -2.0, 0.0)
_MOST_LOWERED_DB = (-3.0, 2.5, 7.0)
_MOST_CUT_DB = (0.0, 3.0, 5.0)  # in a band, on top of that
_MOVING_S = 0.25  # the cut comes and goes this slowly, ahead of the foreground and after it


def make_room(take: Take, background: Stem, foreground: Stem, amount: float) -> None:
    """Sets a background by how far it masks the foreground, and dips the bands that still do while that sounds."""
    frame = take.samples(_FRAME_S)
    if background.length < 4 * frame:
        return
    front, behind = (_frames(stem, frame) for stem in (foreground, background))
    powers = uniform_filter1d(np.einsum("ij,ij->i", front, front), 6)
    sounding = np.flatnonzero(powers >= powers.max() * dsp.db(-2 * _SOUNDING_WITHIN_DB))
    chosen = sounding[:: -(-len(sounding) // _MOST_FRAMES)]
    front_db, behind_db = (_band_levels_db(take, frames[chosen]) for frames in (front, behind))
    telling = np.interp(front_db - front_db.max(), np.negative(_TELLING_WITHIN_DB), (0, 1))
    masked_db = np.maximum(_CLEAR_DB - (front_db - behind_db), 0) - _BORNE_DB
    held = maximum_filter1d(powers, round(_SHORTEST_PAUSE_S / _FRAME_S))
    pauses = np.mean(held < np.einsum("ij,ij->", behind, behind) / len(behind))
    limits_db = (_LEAST_LOWERED_DB, _MOST_LOWERED_DB, _MOST_CUT_DB)
    least_db, most_db, most_cut_db = (np.interp(pauses, _PAUSES, limit_db) for limit_db in limits_db)
    lowered_db = float(np.clip(np.average(masked_db, weights=telling), least_db, most_db))
    background.scale(dsp.db(-amount * lowered_db))
    cut_db = amount * telling * np.clip(masked_db - lowered_db, 0, most_cut_db)

    reach = 2 * round(_MOVING_S / _FRAME_S / 2) + 1
    active = np.zeros(len(powers), np.float32)
    active[sounding] = 1
    depths = uniform_filter1d(maximum_filter1d(active, reach, mode="wrap"), reach, mode="wrap")
    _dip(take, background, cut_db, depths, frame)


def _frames(stem: Stem, frame: int) -> np.ndarray:
    middle = stem.rows[0] if len(stem.rows) == 1 else stem.rows.mean(0)
    return middle[: len(middle) // frame * frame].reshape(-1, frame)


def _band_levels_db(take: Take, frames: np.ndarray) -> Audio:
    size = frames.shape[1]
    below = np.square(np.abs(fft.rfft(frames * np.hanning(size).astype(np.float32)))).sum(0, np.float64).cumsum()
    edges_hz = np.append(_BANDS_HZ / 2**0.25, _BANDS_HZ[-1] * 2**0.25)
    powers = np.diff(np.interp(edges_hz * size / take.sample_rate - 0.5, np.arange(len(below)), below))
    return 10 * np.log10(powers / (1 + (_HEARD_FROM_HZ / _BANDS_HZ) ** 2) + 1e-20)


def _dip(take: Take, stem: Stem, cut_db: Audio, depths: np.ndarray, frame: int) -> None:
    """Takes a share of the stem's own bands away from it, through a filter that delays nothing."""
    bins_hz = fft.rfftfreq(frame, 1 / take.sample_rate)
    shares = 1 - dsp.db(-np.interp(np.log(bins_hz + 1), np.log(_BANDS_HZ), cut_db))
    answer = np.roll(fft.irfft(shares, frame), frame // 2) * np.hanning(frame + 1)[:-1]
    step = frame // 16  # fine enough for so slow a gain
    for first, rows in stem.parts():
        at = (first + np.arange(0, rows.shape[1], step)) / frame - 0.5
        depth = np.interp(at, np.arange(len(depths)), depths).astype(np.float32).repeat(step)[: rows.shape[1]]
        for row in rows:
            # The ends are joined as in a loop, which elsewhere changes only what is faded out.
            taken = np.zeros(len(row), np.float32)
            add_convolved(taken, np.pad(row, frame // 2, "wrap"), answer, frame)
            taken *= depth
            row -= taken
