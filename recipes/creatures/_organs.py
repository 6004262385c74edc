"""The parts that creatures' voices are built of. Each follows a `Cry`."""

from dataclasses import dataclass, replace

import numpy as np

from procsynth import dsp
from procsynth.dsp import Audio, Call, Span, Take, Throat, blend

from ._moods import Cry


@dataclass(frozen=True, kw_only=True)
class Folds:
    """How a pair of folds and the mouth above them behave. A span runs from a mutter to full force."""

    press: Span = (0.5, 0.9)
    roughness: Span = (0.3, 0.7)
    halving: float = 0.3
    leak: float = 0.15
    flap_hz: Span = (25, 45)  # of loose tissue above the folds
    flap_depth: float = 0.4
    tongue: float = -0.2
    tightening: float = 1.0  # the ratio by which full force raises the pitch, which also stills loose tissue
    nasal: float = 0.0
    compass: float = 1.0  # the share of a cry's intervals that it can follow
    reach: Span = (5, 12)  # the top of what the mouth sends out, in multiples of its lowest resonance
    softness: float = 0.7  # a large throat loses little at its walls, so its resonances are narrow
    waver_st: float = 0.6


def voiced(take: Take, throat: Throat, folds: Folds, cry: Cry) -> Audio:
    """The cry from a throat. RMS 1."""
    length_s, tight = cry.length_s, blend(cry.force, 1, folds.tightening)
    flap_hz = blend(cry.force, *folds.flap_hz) * (0.6 + 0.4 * cry.drive)
    flaps = dsp.flutter(take, length_s, flap_hz, depth=cry.growl * folds.flap_depth / tight**2, unevenness=0.25)
    chaos = blend(cry.force, *folds.roughness) * dsp.regimes(take, length_s, (0.7, 1, 1.25), rate_hz=7)
    call = Call(
        length_s,
        tune=tight * cry.tune**folds.compass,
        loudness=dsp.shape(flaps, dsp.unsteady(take, length_s, cry.drive, rate_hz=14, depth_st=2.5)),
        mouth=cry.gape,
        tongue=np.clip(folds.tongue + dsp.glide([take.between(-0.4, 0.4) for _ in range(4)], ease=0.3), -1.2, 1),
        press=blend(cry.force, *folds.press) * (0.75 + 0.25 * cry.drive),
        breath=folds.leak + (1 - folds.leak) * cry.breath,
        roughness=np.minimum(0.75 * cry.growl * chaos, 1),
        subharmonics=cry.growl * folds.halving / tight**2,
        nasal=folds.nasal,
        band_hz=(60, throat.formant_hz * blend(cry.force, *folds.reach) * (0.55 + 0.45 * cry.gape)),
        spill_db=-16,
    )
    return dsp.utter(
        take, replace(throat, restlessness=0.6), call, waver_st=folds.waver_st, waver_hz=13, softness=folds.softness
    )


def hissed(take: Take, cry: Cry, hz: float, *, q: float = 1.5) -> Audio:
    """Air torn on teeth or the rim of a hole, whose note rises with the gape. RMS 1."""
    note_hz = hz * (0.7 + 0.5 * cry.gape)
    jet = dsp.band(take, cry.length_s, note_hz, q=q) + 0.5 * dsp.band(take, cry.length_s, 1.7 * note_hz, q=2 * q)
    return dsp.level(dsp.shape(jet * dsp.swell(take, cry.length_s, rate_hz=30, depth_db=2), cry.drive))


def slobbered(take: Take, cry: Cry, radius_mm: Span) -> Audio:
    """Strings of spit and phlegm that the breath blows into bubbles. RMS 1."""
    bubbles = dsp.bubbles(take, cry.length_s, 40 + 140 * cry.drive, radius_mm=radius_mm, clumping=0.7)
    films = dsp.crackle(take, cry.length_s, 70, hz=(1200, 7000), clumping=0.7)
    return dsp.level(dsp.shape(bubbles + 0.6 * films, cry.drive))


def clicked(take: Take, cry: Cry, thing: dsp.Modes, rate_hz: dsp.Curve, *, jitter: float = 0.15) -> Audio:
    """Hard parts knocked together in a run. Peaks at 1."""
    times_s = dsp.cycle_times(take, cry.length_s, rate_hz, jitter=jitter)
    times_s = np.append(times_s, 0.25 * cry.length_s)
    speeds = (0.03 + dsp.value_at(cry.drive, times_s, cry.length_s)) * dsp.db(
        take.noise_rng().normal(0, 4, len(times_s))
    )
    return dsp.peak(dsp.hit(take, thing, speeds, by=dsp.Contact(0.0001, noise_db=-4, sharp=True), at_s=times_s))


def airy(take: Take, cry: Cry, sound: Audio, hz: float) -> Audio:
    """For organs with no folds: the sound gives way to a hiss as far as the cry is breath."""
    return dsp.mix(dsp.shape(dsp.level(sound), 1.05 - cry.breath), 0.5 * dsp.shape(hissed(take, cry, hz), cry.breath))


def bone(take: Take, size: float) -> dsp.Modes:
    """Dry, hollow and short."""
    return dsp.dense_modes(take, (blend(size, 900, 380), 7000), t60_s=0.03, count=9, slope_db_octave=-2)


def tumbled(take: Take, length_s: float, pieces: list[dsp.Modes]) -> Audio:
    """The pieces come down one after another, and each bounces. Peaks at 1."""
    falls = []
    for number, piece in enumerate(pieces):
        times_s, speeds = dsp.bounce_times(take.between(0.05, 0.16), take.between(0.35, 0.6))
        late = number / len(pieces)
        speeds = speeds * blend(late, 1, 0.25) * take.between(0.5, 1)
        at_s = times_s + length_s * late**1.4 * take.between(0.8, 1)
        falls.append(dsp.hit(take, piece, speeds, by=dsp.Contact(0.00015, noise_db=-2, sharp=True), at_s=at_s))
    return dsp.peak(dsp.mix(*falls))
