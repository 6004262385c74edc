"""The one voice: folds and breath, through a throat that a gesture moves."""

from collections.abc import Sequence

import numpy as np

from ._cascade import Samples, in_a_row
from ._larynx import Movement, breath_of, closures_of, sources_of, turbulence_stages
from ._liveliness import SWAY_HZ, broken, retimed, swayed
from .combine import levelled, rms, shape
from .contours import at_rate, flapping, frames_for
from .curves import db, points_of, semitones, stretch, taper, wander
from .gestures import Call, Gesture
from .take import Audio, Curve, Take
from .throats import Throat, cavity_stages, formants_of, nose_stages, radiation_stages, tract_stages

_MUSCLE_DRIFT_HZ = 11.0
_TREMOR_HZ = 28.0
# The RMS by which each drifts. Formants drift three times as much while the folds shake the throat.
_VOICE_DRIFT_DB, _AIR_DRIFT_DB, _HISS_DRIFT_DB, _PRESS_DRIFT, _FORMANT_DRIFT = 1.0, 0.4, 0.8, 0.04, 0.006
_ROUGH_LEAK_DB, _FRAIL_LEAK_DB = 14.0, 8.0  # folds that are wholly rough or frail close less tightly


def utter(
    take: Take,
    throat: Throat,
    gesture: Gesture | Call,
    *,
    waver_st: float = 0.25,
    waver_hz: float = _MUSCLE_DRIFT_HZ,
    rattle_hz: float = 35.0,
    softness: float = 1.0,
) -> Audio:
    """The sound of a throat making a gesture. Any throat can make any gesture.

    A `Call` comes out at its `level_db`. A pose of 0 dB has an RMS from about 1, for a man's "ee", to 10, for a
    baby's "ah".

    Args:
        throat: Whose voice it is.
        gesture: What it does, as poses or as curves.
        waver_st: The RMS by which the pitch drifts from its course: 0 to 1.5.
        waver_hz: How often that drift turns: 5 to 70.
        rattle_hz: The rate at which a pose's `rattle` chops the flow: 30 to 130.
        softness: Multiplies the formants' bandwidths: 0.7 rings, 2.5 is muffled, and at 12 they are all but gone.

    Example:
        >>> meow = dsp.Call(0.7, tune=[0.8, 1.1, 1, 0.75], mouth=[0.1, 1, 0.8, 0.3], band_hz=(600, 4500))
        >>> cat = dsp.Throat.of_animal(take, 0.5, 0.5, pitch_hz=(780, 470), tract_cm=(7, 9.5))
        >>> take.seconds(dsp.utter(take, cat, meow))
        0.7
        >>> mimicked = dsp.utter(take, dsp.Throat.of_person(take, "male", 0.5), meow)
    """
    duration_s = gesture.duration_s
    moves = gesture._movement(take, throat)
    if throat.restlessness:
        if isinstance(gesture, Call):  # poses state their own times
            moves = retimed(take, moves, throat.restlessness)
        moves = swayed(moves, throat.restlessness * _drifts(take, duration_s, SWAY_HZ, 4, len(moves.voice)))
    if throat.instability:
        moves = broken(take, duration_s, moves, throat.instability)
    moves = _as_a_body_does(take, duration_s, throat, moves, waver_st, waver_hz)
    mouth = tract_stages(take, throat, moves.formants_hz, softness * throat.softness)
    mouth += nose_stages(throat, moves.nasal, moves.shut)
    head = cavity_stages(take, throat, moves.pouches) + (radiation_stages(*moves.band) if moves.band else [])
    sound: Audio | Samples
    if moves.voice.any() or moves.hiss:
        sound, hiss = sources_of(take, duration_s, throat, moves)
    else:  # breath alone has nothing to be mixed with, so it takes one pass
        sound = breath_of(take, duration_s, moves)
        mouth += turbulence_stages(throat, moves)
    if moves.rattle is not None:
        sound *= 1 + shape(flapping(take, duration_s, rattle_hz) - 1, moves.rattle)
    if moves.hiss:  # it arises in front of the tract
        sound = in_a_row(take, in_a_row(take, sound, mouth) + hiss, head)
    else:
        sound = in_a_row(take, sound, mouth + head)
    audio = sound.astype(np.float64)
    if moves.band:
        taper(take, audio, duration_s, 0.002, 0.006)
    return audio if moves.level_db is None else _at_level(audio, moves.level_db)


def _at_level(audio: Audio, level_db: float) -> Audio:
    audio *= db(float(level_db)) / max(rms(audio), 1e-15)
    return audio


def _drifts(take: Take, duration_s: float, rate_hz: float, count: int, frames: int) -> Audio:
    """Rows of smooth random drift, of RMS 1: pieces of one long one."""
    slow = at_rate(take, frames / max(duration_s, 1e-6))
    each = frames + int(min(2 * slow.sample_rate / rate_hz, 4 * frames))  # two turns apart, so that they differ
    return wander(slow, count * each / slow.sample_rate, rate_hz=rate_hz).reshape(count, each)[:, :frames]


def _as_a_body_does(
    take: Take, duration_s: float, throat: Throat, moves: Movement, waver_st: float, waver_hz: float
) -> Movement:
    """The movement with the throat's own traits, and the drift of muscles that hold nothing still."""
    count, frames = moves.formants_hz.shape
    slow = _drifts(take, duration_s, _MUSCLE_DRIFT_HZ, 3 + count, frames)
    quick = _drifts(take, duration_s, _TREMOR_HZ, 3, frames)
    own_rate = waver_st and waver_hz != _MUSCLE_DRIFT_HZ
    waver = _drifts(take, duration_s, waver_hz, 1, frames)[0] if own_rate else slow[2]
    off_course_st = waver_st * (1 + 2 * throat.frailty) * waver + 0.7 * moves.jitter_st * quick[1]
    leak = moves.voice * db(_ROUGH_LEAK_DB * moves.rough + (throat.leak_db + _FRAIL_LEAK_DB * throat.frailty))
    voiced = moves.voice / (moves.voice + moves.air + 1e-9)
    shares = np.array([*throat.formant_shares, *[1.0] * count][:count])[:, None]
    return moves._replace(
        voice=moves.voice * db(_VOICE_DRIFT_DB * slow[0]),
        air=(moves.air + leak) * db(_AIR_DRIFT_DB * quick[0]),
        pitch_hz=moves.pitch_hz * semitones(off_course_st),
        press=np.minimum(np.maximum(moves.press + _PRESS_DRIFT * slow[1], 0), 1),
        rough=moves.rough + throat.hoarseness,
        formants_hz=moves.formants_hz * shares * (1 + slow[3:] * (_FORMANT_DRIFT * (1 + 2 * voiced))),
        hiss=moves.hiss and (moves.hiss[0] * db(_HISS_DRIFT_DB * quick[2]), moves.hiss[1]),
    )


def voice(
    take: Take,
    duration_s: float,
    *,
    pitch_hz: Curve,
    tract_cm: float,
    loudness: Curve = (0.0, 1.0, 1.0, 0.8, 0.0),
    mouth: Curve = 0.5,
    tongue: Curve = 0.0,
    formants_hz: Sequence[Curve] = (),
    press: Curve = 0.5,
    breath: Curve = 0.1,
    roughness: Curve = 0.0,
    subharmonics: Curve = 0.0,
    jitter_st: float = 0.2,
    shimmer_db: float = 1.0,
    nasal: float = 0.0,
    softness: float = 1.0,
) -> Audio:
    """One call of RMS 1 in a single step: `utter`, with a plain `Throat` and a `Call`.

    Args:
        duration_s: How long it lasts, above 0.
        pitch_hz: The rate at which the folds vibrate: 30 to 5000.
        tract_cm: From the folds to the lips: 2 for a mouse, 17 for a man, 40 for a lion.
        loudness: Its amplitude, from 0 up. Only the shape counts.
        mouth: From shut (0) to wide open (1).
        tongue: From back (-1, "oo") to front (1, "ee").
        formants_hz: Sets the lowest formants outright, in place of `mouth` and `tongue`.
        press: From a soft, nearly pure hoot (0) to a strained yell (1).
        breath: The share of air noise, from 0 (none) to 1 (a whisper).
        roughness: From clear harmonics (0) to chaos (1).
        subharmonics: The strength of the octave below, 0 to 1.
        jitter_st: How much the pitch differs from one cycle to the next: 0 to 1.
        shimmer_db: The same for the level: 0 to 3.
        nasal: How far the nose is open, 0 to 1.
        softness: Multiplies the formants' bandwidths: 0.7 rings, and 2.5 is muffled.

    Example:
        >>> grunt = dsp.voice(take, 0.25, pitch_hz=[90, 120, 70], tract_cm=22, mouth=0.2, roughness=0.6)
        >>> round(float(grunt.std()), 2)
        1.0
    """
    call = Call(
        duration_s,
        tune=pitch_hz,
        loudness=loudness,
        mouth=mouth,
        tongue=tongue,
        formants_hz=formants_hz,
        press=press,
        breath=breath,
        roughness=roughness,
        subharmonics=subharmonics,
        jitter_st=jitter_st,
        shimmer_db=shimmer_db,
        nasal=nasal,
    )
    return utter(take, Throat(1.0, tract_cm), call, waver_st=0.0, softness=softness)


def folds(
    take: Take,
    duration_s: float,
    *,
    pitch_hz: Curve,
    press: Curve = 0.5,
    roughness: Curve = 0.0,
    subharmonics: Curve = 0.0,
    jitter_st: float = 0.2,
    shimmer_db: float = 1.0,
) -> Audio:
    """The buzz of a voice with no throat around it, of RMS 1: vocal folds, lips or a reed.

    Args:
        duration_s: How long it lasts, above 0.
        pitch_hz: The rate at which they vibrate: 30 to 5000.
        press: From a soft, nearly pure hoot (0) to a strained yell (1).
        roughness: From clear harmonics (0) to chaos (1).
        subharmonics: The strength of the octave below, 0 to 1.
        jitter_st: How much the pitch differs from one cycle to the next: 0 to 1.
        shimmer_db: The same for the level: 0 to 3.

    Example:
        >>> raspberry = dsp.folds(take, 0.5, pitch_hz=[110, 80], press=0.9, roughness=0.3)
    """
    frames = frames_for(take, duration_s, pitch_hz, press, roughness, subharmonics)
    tremor = semitones(0.7 * jitter_st * _drifts(take, duration_s, _TREMOR_HZ, 1, frames)[0])
    pitch, force, rough, halving = (stretch(curve, frames) for curve in (pitch_hz, press, roughness, subharmonics))
    closures, folding = closures_of(take, duration_s, pitch * tremor, force, rough, halving, jitter_st, shimmer_db)
    return levelled(in_a_row(take, closures, folding).astype(np.float64))


def tract(
    take: Take,
    source: Audio,
    *,
    tract_cm: float,
    mouth: Curve = 0.5,
    tongue: Curve = 0.0,
    formants_hz: Sequence[Curve] = (),
    softness: float = 1.0,
) -> Audio:
    """Any sound as it leaves a plain throat.

    Args:
        source: What sounds at the far end of the throat.
        tract_cm: From there to the lips: 2 for a mouse, 17 for a man, 40 for a lion.
        mouth: From shut (0) to wide open (1).
        tongue: From back (-1, "oo") to front (1, "ee").
        formants_hz: Sets the lowest formants outright, in place of `mouth` and `tongue`.
        softness: Multiplies the formants' bandwidths: 0.7 rings, and 2.5 is muffled.

    Example:
        >>> wah = dsp.tract(take, dsp.white(take, 0.5), tract_cm=17, mouth=[0.1, 1], tongue=[-1, 0])
    """
    source, throat = points_of(source), Throat(1.0, tract_cm)
    frames = frames_for(take, take.seconds(source), mouth, tongue, *formants_hz)
    lowest_hz = [stretch(hz, frames) for hz in formants_hz]
    moved_hz = formants_of(take, throat, stretch(mouth, frames), stretch(tongue, frames), lowest_hz)
    return in_a_row(take, source, tract_stages(take, throat, moved_hz, softness)).astype(np.float64)
