"""The one voice: folds and breath, through a throat that a gesture moves."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ._cascade import WAYS, Samples, Stage, in_a_row, side_by_side
from ._kernel import kernel
from .combine import levelled, rms, shape
from .contours import at_control_rate, flapping
from .curves import blend, db, points_of, semitones, stretch, taper, wander
from .gestures import EDDIES_GAIN, EDDIES_HZ, EDDIES_Q, Call, Gesture, Movement, frames_for
from .noises import white
from .oscillators import impulses
from .take import Audio, Curve, Take
from .throats import Throat, cavity_stages, formants_of, nose_stages, radiation_stages, tract_stages

_SEMITONES_A_NEPER = 17.3
_MUSCLE_DRIFT_HZ = 10.0
_TREMOR_HZ = 28.0
_TRACT_GAIN = 0.4  # brings a man's close vowels at 0 dB to an RMS of about 1
# Air escapes in puffs while the folds vibrate, which fuses the noise with the tone. These shape a puff from the buzz.
_PUFF_GAIN, _PUFF_LIMIT, _PUFF_REST = np.float32(0.7), np.float32(2.5), np.float32(0.4)


def utter(
    take: Take,
    throat: Throat,
    gesture: Gesture | Call,
    *,
    waver_st: float = 0.25,
    waver_hz: float = 11.0,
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
    moves = _as_a_body_does(take, duration_s, throat, gesture._movement(take, throat), waver_st, waver_hz)
    sound, hiss = _sources(take, duration_s, throat, moves)
    if moves.rattle is not None:
        sound *= 1 + shape(flapping(take, duration_s, rattle_hz) - 1, moves.rattle)
    mouth = tract_stages(take, throat, moves.formants_hz, softness * throat.softness)
    mouth += nose_stages(throat, moves.nasal, moves.shut)
    head = cavity_stages(take, throat)
    if moves.band:
        head += radiation_stages(*moves.band)
    if moves.hiss is None:
        sound = in_a_row(take, sound, mouth + head)
    else:  # it arises in front of the tract
        sound = in_a_row(take, in_a_row(take, sound, mouth) + hiss, head)
    audio = sound.astype(np.float64)
    if moves.band:
        taper(take, audio, duration_s, 0.002, 0.006)
    return audio if moves.level_db is None else _at_level(audio, moves.level_db)


def _at_level(audio: Audio, level_db: float) -> Audio:
    audio *= db(float(level_db)) / max(rms(audio), 1e-15)
    return audio


def _drifts(take: Take, duration_s: float, rate_hz: float, count: int, frames: int) -> Audio:
    """Rows of smooth random drift, of RMS 1: pieces of one long one."""
    slow = at_control_rate(take, duration_s, 0)
    slow.sample_rate = frames / max(duration_s, 1e-6)
    each = frames + int(min(2 * slow.sample_rate / rate_hz, 4 * frames))  # two turns apart, so that they differ
    return wander(slow, count * each / slow.sample_rate, rate_hz=rate_hz).reshape(count, each)[:, :frames]


def _as_a_body_does(
    take: Take, duration_s: float, throat: Throat, moves: Movement, waver_st: float, waver_hz: float
) -> Movement:
    """The movement with the throat's own traits, and the drift of muscles that hold nothing still."""
    count, frames = moves.formants_hz.shape
    slow = _drifts(take, duration_s, _MUSCLE_DRIFT_HZ, 2 + count, frames)
    quick = _drifts(take, duration_s, _TREMOR_HZ, 3, frames)
    waver = _drifts(take, duration_s, waver_hz, 1, frames)[0] * (waver_st * (1 + 2 * throat.frailty))
    leak = moves.voice * db(14 * moves.rough + (throat.leak_db + 8 * throat.frailty))
    voiced = moves.voice / (moves.voice + moves.air + 1e-9)
    shares = np.array([*throat.formant_shares, *[1.0] * count][:count])[:, None]
    return moves._replace(
        voice=moves.voice * db(slow[0]),
        air=(moves.air + leak) * db(0.4 * quick[0]),
        pitch_hz=moves.pitch_hz * semitones(waver + 0.7 * moves.jitter_st * quick[1]),
        press=np.minimum(np.maximum(moves.press + 0.04 * slow[1], 0), 1),
        rough=moves.rough + throat.hoarseness,
        formants_hz=moves.formants_hz * shares * (1 + slow[2:] * (0.006 + 0.012 * voiced)),
        hiss=moves.hiss and (moves.hiss[0] * db(0.8 * quick[2]), moves.hiss[1]),
    )


def _sources(take: Take, duration_s: float, throat: Throat, moves: Movement) -> tuple[Samples, Samples]:
    """What enters the tract from the folds and the throat, and the hiss in front of it."""
    folding: list[Stage] = []
    closures = np.zeros(take.samples(duration_s))
    if moves.voice.any():
        vibration = moves.pitch_hz, moves.press, moves.rough, moves.halving, moves.jitter_st, moves.shimmer_db
        closures, folding = _folds(take, duration_s, *vibration)
    if throat.chest_db:
        folding.append(Stage.emphasis(moves.pitch_hz, throat.chest_db * float(moves.press.mean()), 1.2))
    flow = np.sqrt(np.abs(moves.air))
    eddies_hz = EDDIES_HZ * throat.scale * (0.45 + flow * (0.55 / (flow.max() + 1e-9)))  # faster is brighter
    # Through open folds the windpipe soaks up the lowest formant.
    breathing = [Stage.bandpass(eddies_hz, EDDIES_Q), Stage.emphasis(moves.formants_hz[0], -8, 2.5)]
    noise = white(take, duration_s)
    sounds, rows = [closures, noise], [folding, breathing]
    levels = np.zeros((len(flow), WAYS), np.float32)
    levels[:, 0] = moves.voice * (_TRACT_GAIN * db(0.2 * throat.chest_db))  # what the chest's lift adds to the RMS
    levels[:, 1] = moves.air * (_TRACT_GAIN * EDDIES_GAIN)
    levels[:, 3] = np.abs(moves.voice) / (np.abs(moves.voice) + np.abs(moves.air) + 1e-9)
    if moves.hiss is not None:
        cavity_hz = np.minimum(moves.hiss[1], 0.9 * take.top_hz)
        sounds.append(noise)
        rows.append([Stage.bandpass(cavity_hz, 2.2), Stage.emphasis(1.8 * cavity_hz, 9, 2.5)])
        levels[:, 2] = moves.hiss[0] * EDDIES_GAIN
    both = _mixed(side_by_side(take, sounds, rows), levels.ravel())
    return both[: len(noise)], both[len(noise) :]


def _folds(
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
    cycles = (np.cumsum(pitch_hz) - 0.5 * (pitch_hz + pitch_hz[0])) * frame_s
    numbers = np.arange(int(1.1 * cycles[-1]) + 8 if np.isfinite(cycles[-1]) else 0)
    early, strong = np.minimum(np.maximum(take.noise_rng().standard_normal((2, len(numbers))), -2.5), 2.5)
    jitter = (0.5 * jitter_st + 1.6 * np.interp(numbers, cycles, rough)) * (1 / _SEMITONES_A_NEPER)
    periods = np.maximum(np.exp(jitter * early), 0.5)
    starts = np.cumsum(periods) - periods + 0.05
    starts = starts[: np.searchsorted(starts, cycles[-1])]
    frames = np.interp(starts, cycles, np.arange(len(cycles)))
    at, count = (frames + 0.5).astype(np.intp), len(starts)
    # The pulse narrows as the folds are pressed together, and closes more sharply.
    narrowing = blend(press, 0.8, 5.0)
    weakened, cycle_hz = halving[at] * (numbers[:count] & 1), pitch_hz[at]
    heights = db(strong[:count] * (shimmer_db + 4 * rough[at])) * (1 - 0.7 * weakened)
    heights /= cycle_hz * np.sqrt(narrowing[at])
    closures = impulses(take, duration_s, frames * frame_s + 0.08 * weakened / cycle_hz, heights)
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
    frames = frames_for(take, duration_s, pitch_hz)
    tremor = semitones(0.7 * jitter_st * _drifts(take, duration_s, _TREMOR_HZ, 1, frames)[0])
    pitch, force, rough, halving = (stretch(curve, frames) for curve in (pitch_hz, press, roughness, subharmonics))
    closures, folding = _folds(take, duration_s, pitch * tremor, force, rough, halving, jitter_st, shimmer_db)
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
