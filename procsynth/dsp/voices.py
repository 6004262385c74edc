"""A source-filter voice: vocal folds and breath, through a throat and mouth that move."""

from collections.abc import Sequence

import numpy as np

from ._kernel import flat
from ._state_variable import several
from .combine import level
from .curves import blend, db, per_block, points_of, semitones, stretch, wander
from .filters import bandpass, emphasise, lowpass, warp
from .noises import white
from .oscillators import cycle_times, impulses, value_at
from .take import Audio, Curve, Take

_SPEED_IN_THROAT_CM_S = 35_400.0  # warm, wet air
# How far each formant moves, in spacings, as the mouth opens and as the tongue goes forward.
_BY_MOUTH = np.array([0.62, 0.4, 0.3, 0.25, 0.2, 0.15, 0.1, 0.05])
_BY_TONGUE = np.array([-0.03, 0.65, 0.22, 0.08, 0, 0, 0, 0])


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
    """One call or syllable, of RMS 1: `folds` and breath through a `tract`.

    `breath` is the share of air noise, from 0 (none) to 1 (a whisper).
    """
    length = take.samples(duration_s)
    buzz = folds(
        take,
        duration_s,
        pitch_hz=pitch_hz,
        press=press,
        roughness=roughness,
        subharmonics=subharmonics,
        jitter_st=jitter_st,
        shimmer_db=shimmer_db,
    )
    airy = np.clip(stretch(breath, length), 0, 1)
    voiced = np.sqrt(1 - airy * airy)
    air = level(bandpass(take, white(take, duration_s), 24_000 / tract_cm, q=0.5))
    # Air escapes in puffs while the folds vibrate, which fuses the noise with the tone.
    air *= 1 + voiced * (0.7 * np.minimum(np.abs(buzz), 2.5) - 0.4)
    source = (voiced * buzz + airy * air) * stretch(loudness, length)
    sound = tract(
        take, source, tract_cm=tract_cm, mouth=mouth, tongue=tongue, formants_hz=formants_hz, softness=softness
    )
    if nasal:  # the nose adds a low resonance, and the mouth behind it swallows a band
        sound = emphasise(take, sound, 4500 / tract_cm, gain_db=9 * nasal)
        sound = emphasise(take, sound, 19_000 / tract_cm, gain_db=-15 * nasal, q=1.5)
    return level(sound)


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
    """The buzz of vocal folds, lips or a syrinx, of RMS 1.

    `press` goes from a soft, nearly pure hoot (0) to a strained yell (1). `roughness` (0 to 1) smears
    the harmonics into chaos, and `subharmonics` (0 to 1) adds the octave below. `jitter_st` and
    `shimmer_db` are how much pitch and level differ from one cycle to the next.
    """
    length = take.samples(duration_s)
    chaos = points_of(roughness)
    tremor = wander(take, duration_s, rate_hz=28, depth=0.7 * jitter_st)
    pitch = stretch(np.maximum(pitch_hz, 1.0), length) * semitones(tremor)
    times_s = cycle_times(take, duration_s, pitch, jitter=(0.5 * jitter_st + 1.6 * chaos) / 17.3)
    rng = take.noise_rng()
    cycle_hz, cycle_chaos, halving = (value_at(c, times_s, duration_s) for c in (pitch, chaos, subharmonics))
    odd = np.arange(len(times_s)) % 2
    heights = db(rng.standard_normal(len(times_s)) * (shimmer_db + 4 * cycle_chaos)) * (1 - 0.7 * halving * odd)
    # The pulse narrows as the folds are pressed together, and closes more sharply.
    force = per_block(press, length)
    slow_pitch = per_block(pitch, length)
    heights /= cycle_hz * np.sqrt(blend(value_at(force, times_s, duration_s), 0.8, 5.0))
    closures = impulses(take, duration_s, times_s + 0.08 * halving * odd / cycle_hz, heights)
    flow = bandpass(take, closures, slow_pitch * blend(force, 0.8, 5.0), q=0.8)
    return level(lowpass(take, flow, np.maximum(slow_pitch, 250) * blend(force, 2.0, 60.0), q=0.5))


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
    """A source as it leaves a throat `tract_cm` long (17 for a man, 8 for a baby).

    `mouth` goes from shut (0) to wide open (1), and `tongue` from back (-1, "oo") to front (1, "ee").
    `formants_hz` sets the lowest formants outright. `softness` multiplies their bandwidths.
    """
    length = len(source)
    spacing_hz = _SPEED_IN_THROAT_CM_S / (2 * tract_cm)
    count = max(1, min(len(_BY_MOUTH), int(0.42 * take.sample_rate / spacing_hz)))
    rest_hz = (np.arange(count)[:, None] + 0.5) * spacing_hz
    opening_hz, fronting_hz = spacing_hz * (per_block(mouth, length) - 0.5), spacing_hz * per_block(tongue, length)
    hz = np.empty((count, len(opening_hz)))
    for index in range(count):
        if index < len(formants_hz):
            hz[index] = per_block(formants_hz[index], length)
        else:
            hz[index] = rest_hz[index] + _BY_MOUTH[index] * opening_hz + _BY_TONGUE[index] * fronting_hz
    hz.clip(30.0, None, out=hz)
    loss = 45 * softness / hz + 0.045 * softness + hz * (softness / 250_000)  # bandwidth over frequency
    tuning = warp(take, hz)
    shift = tuning * (1 / warp(take, rest_hz))
    # Each formant is a resonance over a broad dip at its rest frequency. The dips stand for the endless
    # higher formants of a real tube, so levels follow positions as in a throat, however many formants fit.
    band, high = shift * (spacing_hz / rest_hz), shift * shift
    return several(points_of(source), count, True, flat(tuning), flat(loss), np.ones(count), flat(band), flat(high))
