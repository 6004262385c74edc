"""What a trailer's sounds are made with: sections of players, scrap metal, sub bass and a very long hall."""

from collections.abc import Sequence

import numpy as np

from procsynth import dsp
from procsynth.library import Audio, Take

FILMIC = ("cinematic", "trailer", "epic", "dramatic", "movie", "film", "transition", "tension", "suspense", "horror")
# In semitones above the lowest note.
DISCORDS = ((0, 1, 6, 7), (0, 1, 2, 11), (0, 6, 11, 13), (0, 3, 6, 13))


def filmic(*sounds: str) -> list[str]:
    """Everyday sounds, with the words that make them a trailer's."""
    return [f"{kind} {sound}" for kind in ("cinematic", "trailer", "epic", "dramatic") for sound in sounds]


def section(
    take: Take, seconds: float, hz: dsp.Curve, chord: Sequence[float], *, apart_st: float = 0.12, jitter: float = 0.004
) -> Audio:
    """Bowed or blown notes with two players to each, who stray `apart_st` from the pitch. RMS 1."""
    path_hz = dsp.curve(take, 0.01, hz)
    players = (
        dsp.sawtooth(
            take,
            seconds,
            dsp.unsteady(take, seconds, path_hz * dsp.semitones(note + off), rate_hz=4, depth_st=0.5 * apart_st),
            jitter=jitter,
        )
        for note in chord
        for off in (-apart_st, apart_st)
    )
    return dsp.level(dsp.mix(*players))


def scrap(take: Take, lowest_hz: float, ring_s: float) -> Audio:
    """A great piece of metal, struck hard. Peaks at 1."""
    modes = dsp.dense_modes(take, (lowest_hz, 8000), t60_s=ring_s, count=take.integer(30, 70), slope_db_octave=-1)
    # Squeezed, as the first instant would otherwise leave no room for the ring.
    return dsp.saturate(dsp.strike(take, modes, contact_s=0.0002, click_db=-10), 3)


def sub(take: Take, seconds: float, hz: float) -> Audio:
    """A punch that falls at once to a note more felt than heard. Peaks at 1."""
    note = dsp.sweep(take, seconds, [3.5 * hz, hz], haste=22 * seconds)
    return dsp.saturate(note * dsp.decay(take, seconds, attack_s=0.002), 1.5)


def thunder(take: Take, seconds: float, *, peak_hz: float, top_hz: float) -> Audio:
    """A blast of air that darkens as it rolls away. Peaks at 1."""
    air = dsp.noise(take, seconds, {peak_hz / 3: -3, peak_hz: 0, 14_000: -5 * np.log2(14_000 / peak_hz)})
    darkening = dsp.lowpass(take, air, np.geomspace(top_hz, max(top_hz / 8, 2 * peak_hz), 16), q=0.6)
    return dsp.peak(darkening * dsp.swell(take, seconds, rate_hz=9, depth_db=2.5) * dsp.decay(take, seconds))


def in_a_hall(take: Take, audio: Audio, rt60_s: float, *, wet_db: float = -4.0, damping_hz: float = 3000.0) -> Audio:
    """With a long tail, which dies away within the take."""
    kept = dsp.reverberate(take, audio, rt60_s, wet_db=wet_db, damping_hz=damping_hz)[: take.samples(take.duration_s)]
    return dsp.fade(take, kept, in_s=0, out_s=0.25 * take.seconds(kept))
