"""What each element is made of: how it flows, how it strikes, and what it leaves behind."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Choice, Take

from ._layers import (
    BRIGHT_CHORDS,
    CHIMES,
    DARK_CHORDS,
    Balance,
    chimes,
    choir,
    glitter,
    halo,
    notes_hz,
    rush,
    swirl,
    thump,
)


@dataclass(frozen=True)
class Signature:
    """What one caster's spells have in common."""

    tune: float  # multiplies every frequency
    flicker_hz: float
    bright_chord: tuple[int, ...]
    dark_chord: tuple[int, ...]
    clang: float  # the ratio of the two oscillators that warble
    tonal: float  # from airy (0) to singing (1)
    hollow: float  # how deeply it is combed, from 0 to 1
    balance: Balance

    @classmethod
    def drawn(cls, take: Take, size: float) -> "Signature":
        tune = take.around(blend(size, 1.6, 0.62), 0.12)
        chords, clang = (take.choose(*BRIGHT_CHORDS), take.choose(*DARK_CHORDS)), take.choose(0.51, 1.41, 1.5, 2.01)
        tonal, hollow = take.between(0, 1), take.between(0, 1) ** 2
        return cls(tune, take.between(11, 30), *chords, clang, tonal, hollow, Balance.drawn(take))


@dataclass(frozen=True)
class Stuff:
    """`flow` takes a length and a curve of energy from 0 to 1, which sets how dense and bright it is."""

    flow: Callable[[Take, Signature, float, Audio], Audio]
    strike: Callable[[Take, Signature], Audio]
    remains: Callable[[Take, Signature, float], Audio]
    tail_hz: float  # above this its tail dies sooner
    weight_db: float  # of the thump under its hit


def _thinning(first_hz: float) -> Audio:
    """The rate of things that settle."""
    return np.geomspace(first_hz, first_hz / 25, 16)


def _flames(take: Take, own: Signature, seconds: float, energy: Audio) -> Audio:
    gas = dsp.noise(take, seconds, {35: 0, 120 * own.tune: 0, 600 * own.tune: -15, 9000: -40})
    roar = dsp.lowpass(take, gas, own.tune * blend(energy, 500, 9000), q=0.6)
    tongues = dsp.saturate(roar * dsp.swell(take, seconds, rate_hz=0.6 * own.flicker_hz, depth_db=2), 1.2)
    sparks = dsp.crackle(take, seconds, blend(energy, 20, 110), hz=(900, 10_000), t60_s=0.002, clumping=0.4)
    return dsp.level(tongues) + dsp.level(sparks, take.between(-13, -5))


def _flash(take: Take, own: Signature) -> Audio:
    """Vapour takes a moment to catch, which tells it from a gunshot."""
    vapour = dsp.burst(take, 0.7 / own.tune, (45, 900 * own.tune), attack_s=0.05)
    return dsp.saturate(dsp.mix(vapour, 0.2 * dsp.burst(take, 0.4, (500, 8000), attack_s=0.04)), 2)


def _embers(take: Take, own: Signature, seconds: float) -> Audio:
    return dsp.crackle(take, seconds, _thinning(160), hz=(700 * own.tune, 9000), t60_s=0.006, clumping=0.5)


def _frost(take: Take, own: Signature, seconds: float, energy: Audio) -> Audio:
    crystal = dsp.dense_modes(take, (1500 * own.tune, 12_000), t60_s=0.12, count=30, slope_db_octave=0)
    cracks = dsp.crackle(take, seconds, blend(energy, 30, 600), hz=(700, 13_000), t60_s=0.003, clumping=0.8)
    needles = glitter(take, seconds, blend(energy, 15, 140), own.tune * blend(energy, 4500, 7000), ring_s=0.18)
    cold_air = rush(take, seconds, own.tune * blend(energy, 1400, 4200), q=take.between(2, 7))
    cracking = dsp.level(dsp.colour(take, cracks, crystal, amount=0.25))
    return cracking + 0.3 * own.balance.of(cracking, needles, cold_air)


def _shatter(take: Take, own: Signature) -> Audio:
    """A crack runs through ice faster at high frequencies, and so chirps."""
    shards = dsp.particles(take, 0.6, _thinning(1500), hz=(1600 * own.tune, 12_000), t60_s=0.08, clumping=0.6)
    chirp = dsp.sweep(take, 0.2, [5000 * own.tune, 450 * own.tune], haste=4) * dsp.decay(take, 0.2)
    crack = dsp.burst(take, 0.09, (350, 11_000), attack_s=0.0002)
    return dsp.mix(crack, dsp.peak(shards * dsp.decay(take, 0.6, t60_s=0.9)), dsp.peak(chirp, -13))


def _shards(take: Take, own: Signature, seconds: float) -> Audio:
    return dsp.particles(take, seconds, _thinning(110), hz=(2800 * own.tune, 12_000), t60_s=0.16, clumping=0.5)


def _arcs(take: Take, own: Signature, seconds: float, energy: Audio) -> Audio:
    """An arc keeps going out, and finding a new path with a snap."""
    paths = dsp.jumps(take, seconds, rate_hz=own.flicker_hz, values=(0.55, 0.8, 1, 1, 1.4, 2.1))
    relight_hz = dsp.shape(paths, own.tune * blend(energy, 55, 110))
    buzz = dsp.level(dsp.highpass(take, dsp.pulses(take, seconds, relight_hz, jitter=0.2, shimmer_db=5), 600))
    sizzle = dsp.crackle(take, seconds, blend(energy, 400, 3000), hz=(1800, 13_000), t60_s=0.002, clumping=0.7)
    burning = dsp.shape(1.5 * buzz + sizzle, dsp.regimes(take, seconds, (0.1, 0.3, 0.6, 1, 1), rate_hz=own.flicker_hz))
    snaps = dsp.crackle(take, seconds, blend(energy, 8, 45), hz=(200, 11_000), t60_s=0.03, spread_db=5, clumping=0.5)
    hum = dsp.lowpass(take, dsp.sawtooth(take, seconds, 60 * own.tune, jitter=0.01), 400)
    return dsp.level(dsp.saturate(burning + 0.6 * snaps, 3)) + blend(own.tonal, 0.15, 0.5) * hum


def _bolt(take: Take, own: Signature) -> Audio:
    kinks = dsp.crackle(take, 0.22, [900, 200], hz=(250, 12_000), t60_s=0.008, clumping=0.9) * dsp.decay(take, 0.22)
    zap = dsp.sweep(take, 0.14, [6000 * own.tune, 150], wave="saw", haste=3) * dsp.decay(take, 0.14, t60_s=0.3)
    clap = dsp.burst(take, 0.06, (300, 12_000), attack_s=0.0002)
    return dsp.saturate(dsp.mix(clap, dsp.peak(kinks), dsp.peak(dsp.fade(take, zap, in_s=0), -7)), 4)


def _thunder(take: Take, own: Signature, seconds: float) -> Audio:
    roll = dsp.noise(take, seconds, {40: 0, 140 * own.tune: 0, 2500: -30})
    sparks = dsp.crackle(take, seconds, _thinning(120), hz=(2000, 12_000), t60_s=0.003, clumping=0.9)
    return roll * dsp.swell(take, seconds, rate_hz=9, depth_db=6) + 0.35 * sparks


def _torrent(take: Take, own: Signature, seconds: float, energy: Audio) -> Audio:
    radius_mm = blend(energy, 6, 2.4) / own.tune
    churn = dsp.bubble_cloud(take, seconds, blend(energy, 90, 1300), radius_mm=radius_mm, clumping=0.7, rise=0.8)
    spray = dsp.crackle(take, seconds, blend(energy, 200, 3000), hz=(1500, 11_000), clumping=0.6)
    mass = rush(take, seconds, own.tune * blend(energy, 220, 800), q=1.2)
    return (churn + 0.35 * spray + 0.45 * mass) * dsp.swell(take, seconds, rate_hz=0.3 * own.flicker_hz, depth_db=3)


def _splash(take: Take, own: Signature) -> Audio:
    cavity = dsp.bubbles(take, 0.35, [160, 20], radius_mm=(5 / own.tune, 16 / own.tune), rise=1.0)
    sheet = dsp.burst(take, 0.6, (700, 9000), attack_s=0.03)
    return dsp.mix(dsp.burst(take, 0.08, (250, 5000)), 0.7 * sheet, dsp.peak(cavity * dsp.decay(take, 0.35), -3))


def _drips(take: Take, own: Signature, seconds: float) -> Audio:
    return dsp.bubbles(take, seconds, _thinning(260), radius_mm=(0.7, 4.5 / own.tune), rise=0.8)


def _rubble(take: Take, own: Signature, seconds: float, energy: Audio) -> Audio:
    slabs = dsp.dense_modes(take, (140 * own.tune, 2600), t60_s=0.05, count=24)
    grinding = dsp.colour(take, dsp.scrape(take, seconds, blend(energy, 0.4, 1), grit=1, top_hz=3500), slabs)
    rocks = dsp.crackle(take, seconds, blend(energy, 18, 130), hz=(160 * own.tune, 4500), t60_s=0.03, clumping=0.7)
    ground = dsp.noise(take, seconds, {30: 0, 90 * own.tune: 0, 400: -22})
    return (
        0.8 * dsp.level(dsp.lowpass(take, grinding, 700 * own.tune))
        + 0.8 * dsp.level(dsp.lowpass(take, rocks, 1100 * own.tune))
        + 0.8 * ground * dsp.swell(take, seconds, rate_hz=0.5 * own.flicker_hz, depth_db=4)
    )


def _boulder(take: Take, own: Signature) -> Audio:
    splitting = dsp.crackle(take, 0.35, _thinning(900), hz=(180 * own.tune, 6000), t60_s=0.025, clumping=0.8)
    mass = dsp.burst(take, 0.5, (40, 320 * own.tune), attack_s=0.002)
    return dsp.saturate(dsp.mix(mass, dsp.peak(splitting * dsp.decay(take, 0.35, t60_s=0.6), -2)), 3)


def _pebbles(take: Take, own: Signature, seconds: float) -> Audio:
    return dsp.particles(
        take, seconds, _thinning(240), hz=(500 * own.tune, 5500), t60_s=0.014, clumping=0.7, partials=5
    )


def _gale(take: Take, own: Signature, seconds: float, energy: Audio) -> Audio:
    gust_hz = dsp.unsteady(take, seconds, own.tune * blend(energy, 330, 1200), rate_hz=1.5, depth_st=2.2)
    howl = dsp.level(dsp.bands(take, dsp.white(take, seconds), [gust_hz, 1.47 * gust_hz, 2.2 * gust_hz], q=22))
    whirl = rush(take, seconds, gust_hz, q=2.2) + blend(own.tonal, 0.25, 0.9) * dsp.lowpass(take, howl, 3 * gust_hz)
    return swirl(take, whirl, 0.07 * own.flicker_hz * blend(energy, 0.5, 1.5), comb=0.2 * own.hollow)


def _gust(take: Take, own: Signature) -> Audio:
    return dsp.peak(
        rush(take, 0.45, own.tune * np.array([2600, 700, 300]), q=1) * dsp.decay(take, 0.45, attack_s=0.008)
    )


def _eddies(take: Take, own: Signature, seconds: float) -> Audio:
    return rush(take, seconds, dsp.unsteady(take, seconds, [900 * own.tune, 350], rate_hz=3, depth_st=2), q=6)


def _radiance(take: Take, own: Signature, seconds: float, energy: Audio) -> Audio:
    chord_hz = notes_hz(294 * own.tune, own.bright_chord)
    motes = glitter(take, seconds, blend(energy, 10, 70), blend(energy, 4500, 8000), ring_s=0.4)
    voices = choir(take, seconds, chord_hz, mouth=blend(energy, 0.25, 0.8))
    return (
        own.balance.of(voices, halo(take, seconds, 2 * chord_hz, breath=0.05)) + blend(own.hollow, 0.25, 0.05) * motes
    )


def _bell(take: Take, own: Signature) -> Audio:
    chord_hz = notes_hz(588 * own.tune, own.bright_chord)
    ring = chimes(take, 0.012 * np.arange(len(chord_hz)), chord_hz, ring_s=1.4, partials=CHIMES[2])
    return dsp.mix(ring, 0.6 * dsp.burst(take, 0.3, (1500, 12_000), attack_s=0.002))


def _motes(take: Take, own: Signature, seconds: float) -> Audio:
    return glitter(take, seconds, _thinning(300), [7000 * own.tune, 4000 * own.tune], ring_s=0.35)


def _whispers(take: Take, own: Signature, seconds: float) -> Audio:
    mouth, tongue = (np.tanh(dsp.wander(take, seconds, rate_hz=5))[::64] for _ in range(2))
    breath = dsp.tract(
        take, dsp.white(take, seconds), tract_cm=19 / own.tune**0.5, mouth=0.5 + 0.4 * mouth, tongue=tongue
    )
    return dsp.level(dsp.highpass(take, breath, 500) * dsp.swell(take, seconds, rate_hz=7, depth_db=5))


def _shadow(take: Take, own: Signature, seconds: float, energy: Audio) -> Audio:
    moan = choir(take, seconds, notes_hz(62 * own.tune, own.dark_chord), bend=blend(energy, 0.8, 1.1), mouth=0.3)
    void = dsp.noise(take, seconds, {35: 3, 200: 0, 7000: -12}) * dsp.flapping(
        take, seconds, 2.2 * own.flicker_hz, jitter=0.4
    )
    snarl = dsp.lowpass(take, void, own.tune * blend(energy, 600, 8000), q=1.6)
    together = 0.7 * dsp.level(snarl) + own.balance.of(dsp.level(snarl), moan, 0.7 * _whispers(take, own, seconds))
    return swirl(take, dsp.saturate(together, 3), 0.8, comb=0.5 * own.hollow)


def _knell(take: Take, own: Signature) -> Audio:
    iron = dsp.strike(take, dsp.dense_modes(take, (70 * own.tune, 1800), t60_s=1.1, count=24), contact_s=0.0008)
    tearing = dsp.ring_modulate(take, dsp.burst(take, 0.4, (150, 5000)), [90, 25])
    return dsp.saturate(dsp.mix(0.7 * iron, tearing, thump(take, 0.6, 38)), 3)


def _acid(take: Take, own: Signature, seconds: float, energy: Audio) -> Audio:
    rate_hz, radius_mm = blend(energy, 50, 260), 4.5 / own.tune
    sludge = dsp.bubble_cloud(take, seconds, rate_hz, radius_mm=radius_mm, octaves=0.9, rise=1, ring=0.6, spread_db=5)
    froth = dsp.crackle(take, seconds, blend(energy, 500, 4000), hz=(3000, 13_000), t60_s=0.002, spread_db=6)
    fumes = rush(take, seconds, own.tune * blend(energy, 1800, 4000), q=2.5)
    return sludge + (0.55 * froth + 0.2 * fumes) * dsp.swell(take, seconds, rate_hz=4, depth_db=3)


def _splat(take: Take, own: Signature) -> Audio:
    wet = dsp.crackle(take, 0.3, [1400, 150], hz=(250, 7000), t60_s=0.006, clumping=0.8)
    squelch = dsp.lowpass(take, wet, own.tune * np.array([4500, 1100, 500, 900]), q=5) * dsp.decay(take, 0.3, t60_s=0.5)
    return dsp.mix(dsp.peak(squelch), 0.6 * dsp.burst(take, 0.1, (90, 700), attack_s=0.002))


def _sizzle(take: Take, own: Signature, seconds: float) -> Audio:
    froth = dsp.crackle(take, seconds, [4000, 700], hz=(3000, 13_000), t60_s=0.002, spread_db=6)
    return froth + 0.7 * dsp.bubbles(take, seconds, _thinning(60), radius_mm=(2, 8 / own.tune), rise=1.4)


def _force(take: Take, own: Signature, seconds: float, energy: Audio) -> Audio:
    """Raw magic has no model in nature, so each caster's is mostly hollow air, a warble, a chord or glitter."""
    pitch_hz = own.tune * blend(energy, 300, 800)
    quiver = dsp.shape(1 + 0.04 * dsp.wobble(take, seconds, rate_hz=0.6 * own.flicker_hz), 900 * own.tune + pitch_hz)
    warble = dsp.fm(take, seconds, quiver, ratio=own.clang, index=blend(energy, 0.6, 2.5))
    air = dsp.flange(take, rush(take, seconds, 1.7 * pitch_hz, q=2.5), 1 / pitch_hz, feedback=0.7, amount=own.hollow)
    motes = glitter(take, seconds, blend(energy, 40, 200), 8 * pitch_hz, ring_s=0.15)
    chord = halo(take, seconds, notes_hz(300 * own.tune, own.bright_chord), bend=blend(energy, 0.8, 1.2))
    # A bare tone that glides in this register is taken for a voice, so the tones are chopped, and there is always air.
    chopped = (dsp.ring_modulate(take, tones, own.flicker_hz) for tones in (dsp.level(warble), chord))
    return 0.5 * air + own.balance.of(air, *chopped, motes)


def _discharge(take: Take, own: Signature) -> Audio:
    falling_hz = own.tune * np.geomspace(2400, 140, 12)
    zap = dsp.fm(take, 0.3, falling_hz, ratio=own.clang, index=[5, 1]) * dsp.decay(take, 0.3)
    return dsp.mix(
        0.5 * zap,
        dsp.flange(take, dsp.burst(take, 0.35, (200, 9000)), [0.0005, 0.006], feedback=0.7, amount=own.hollow),
    )


def _growth(take: Take, own: Signature, seconds: float, energy: Audio) -> Audio:
    stem = dsp.dense_modes(take, (600 * own.tune, 5000), t60_s=0.03, count=24, slope_db_octave=-1)
    twisting = dsp.stick_slip(take, seconds, own.tune * blend(energy, 20, 90), irregularity=0.5, breaks_hz=8)
    leaves = dsp.crackle(take, seconds, blend(energy, 200, 1800), hz=(2200, 11_000), clumping=0.7)
    fibres = dsp.crackle(take, seconds, blend(energy, 15, 120), hz=(400, 8000), t60_s=0.012, clumping=0.8)
    creaking = dsp.colour(take, twisting, stem, amount=0.95)
    writhing = 0.3 * leaves + own.balance.of(creaking, leaves, fibres)
    return writhing * dsp.swell(take, seconds, rate_hz=0.5 * own.flicker_hz, depth_db=4)


def _lash(take: Take, own: Signature) -> Audio:
    bough = dsp.body(take, "wood", "bar", length_m=0.6 / own.tune, damping=0.8, count=14)
    splinters = dsp.crackle(take, 0.2, _thinning(1200), hz=(600, 9000), t60_s=0.008, clumping=0.8)
    return dsp.mix(dsp.hit(take, bough), dsp.peak(splinters * dsp.decay(take, 0.2, t60_s=0.4)))


def _leaves(take: Take, own: Signature, seconds: float) -> Audio:
    return dsp.crackle(take, seconds, _thinning(1200), hz=(1800 * own.tune, 11_000), t60_s=0.006, clumping=0.7)


ELEMENTS = {
    "arcane": Stuff(_force, _discharge, _motes, 7000, -10),
    "fire": Stuff(_flames, _flash, _embers, 2500, -4),
    "ice": Stuff(_frost, _shatter, _shards, 11_000, -20),
    "lightning": Stuff(_arcs, _bolt, _thunder, 4000, -8),
    "water": Stuff(_torrent, _splash, _drips, 4000, -12),
    "earth": Stuff(_rubble, _boulder, _pebbles, 1200, -2),
    "wind": Stuff(_gale, _gust, _eddies, 3000, -12),
    "holy": Stuff(_radiance, _bell, _motes, 9000, -14),
    "dark": Stuff(_shadow, _knell, _whispers, 2000, -4),
    "poison": Stuff(_acid, _splat, _sizzle, 4000, -16),
    "nature": Stuff(_growth, _lash, _leaves, 3500, -12),
}
Element = Annotated[str, Choice(tuple(ELEMENTS), "what the magic is made of")]
