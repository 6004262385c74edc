"""What makes no two calls of a living voice alike: its timing, its breath, its jaw, and folds that break."""

import numpy as np

from ._larynx import Movement
from .curves import db, semitones
from .take import Audio, Take

SWAY_HZ = 4.0  # how often the lungs, jaw and tongue turn from their course
# At a restlessness of 1, the RMS by which the push of the lungs moves each thing that it drives.
_PUSH_DB, _PUSH_ST, _PUSH_PRESS = 2.6, 0.55, 0.07
_JAW_SHARE, _TONGUE_SHARE, _POUCH_SHARE = 0.07, 0.055, 0.045
_POUCHES_FOLLOW_JAW = 0.2  # as a power of the lowest formant
_MOST_HURRY = 0.55  # the share by which the start of a call may be quicker than its end, or slower
_BREAKS_HZ = 3.0  # chances to break, at an instability of 1
_BREAK_S = (0.05, 0.35)
_BREAKS_FROM_PRESS, _BREAKS_FREELY_AT_PRESS = 0.35, 0.75
_LEAP_ST = (1.5, 5.0)
_SNAP = np.array([0.25, 0.5, 0.25])  # folds change their way within a few cycles


def retimed(take: Take, moves: Movement, restlessness: float) -> Movement:
    """The same course in the same time, with its height reached sooner or later."""
    last = len(moves.voice) - 1
    steps = np.arange(last + 1)
    hurry = _MOST_HURRY * restlessness * take.between(-1, 1)
    at = (steps + (hurry / last) * steps * (last - steps) + 0.5).astype(np.intp)
    band = moves.band
    if band:
        low_hz, high_hz = (hz[at] if isinstance(hz, np.ndarray) else hz for hz in band[:2])
        band = low_hz, high_hz, band[2]
    return moves._replace(
        voice=moves.voice[at],
        air=moves.air[at],
        pitch_hz=moves.pitch_hz[at],
        press=moves.press[at],
        rough=moves.rough[at],
        halving=moves.halving[at],
        formants_hz=moves.formants_hz[:, at],
        band=band,
    )


def swayed(moves: Movement, sways: Audio) -> Movement:
    """Four rows of drift move it. A harder push is louder, higher and brighter at once."""
    push, jaw, tongue, walls = sways
    gain, formants_hz = db(_PUSH_DB * push), moves.formants_hz.copy()
    formants_hz[0] *= 1 + _JAW_SHARE * jaw
    formants_hz[1:2] *= 1 + _TONGUE_SHARE * tongue
    formants_hz[2::2] *= 1 + 0.4 * _TONGUE_SHARE * tongue
    formants_hz[3::2] *= 1 + 0.3 * _JAW_SHARE * jaw
    opening = formants_hz[0] * (len(jaw) / formants_hz[0].sum())
    return moves._replace(
        voice=moves.voice * gain,
        air=moves.air * np.sqrt(gain),
        pitch_hz=moves.pitch_hz * semitones(_PUSH_ST * push),
        press=moves.press + _PUSH_PRESS * push,
        formants_hz=formants_hz,
        pouches=(1 + _POUCHES_FOLLOW_JAW * (opening - 1) + _POUCH_SHARE * walls, 1 - _POUCH_SHARE * (tongue - walls)),
    )


def broken(take: Take, duration_s: float, moves: Movement, instability: float) -> Movement:
    """Where the folds are driven hard, they tip for a while into the octave below, chaos or another register."""
    loudest, frames = float(moves.voice.max()), len(moves.voice)
    changes = None
    for _ in range(int(_BREAKS_HZ * instability * duration_s + take.between(0, 1))):
        start = int(take.between(0, frames))
        strain = (moves.press[start] - _BREAKS_FROM_PRESS) / (_BREAKS_FREELY_AT_PRESS - _BREAKS_FROM_PRESS)
        if frames < len(_SNAP) or take.between(0, loudest) >= min(strain, 1) * moves.voice[start]:
            continue
        if changes is None:
            changes = np.zeros((3, frames))
        halving, rough, leap_st = changes[:, start : start + int(take.between(*_BREAK_S) * frames / duration_s)]
        way = take.choose("halving", "halving", "chaos", "chaos", "leap")
        if way == "leap":
            leap_st[:] = take.between(*_LEAP_ST) * take.choose(1, 1, -1)
        else:
            halving[:] = take.between(0.3, 0.8)
            rough[:] = take.between(0.25, 0.7) * (way == "chaos")
    if changes is None:
        return moves
    halving, rough, leap_st = (np.convolve(row, _SNAP, "same") for row in changes)
    return moves._replace(
        halving=np.maximum(moves.halving, halving),
        rough=np.maximum(moves.rough, rough),
        pitch_hz=moves.pitch_hz * semitones(leap_st),
    )
