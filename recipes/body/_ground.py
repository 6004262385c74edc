"""What each kind of ground gives back when a foot, hoof or paw lands on it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from procsynth import dsp
from procsynth.dsp import Audio, Modes, Take, blend


@dataclass(frozen=True)
class Footfall:
    """One part of a foot meeting the ground."""

    contact_s: float  # how long the sole takes to stop: short for a hard one
    press_s: float  # how long the weight keeps shifting
    weight: float  # from a paw (0) to a hoof (1)


@dataclass(frozen=True)
class Surface:
    answer: Callable[[Footfall], Audio]
    sole_db: float  # how much of the sole's own sound is left, against a hard floor


def surface(take: Take, ground: str) -> Surface:
    """One stretch of ground, which answers every footfall a little differently."""
    return _SURFACES[ground](take)


def thud(take: Take, fall: Footfall) -> Audio:
    """The weight arriving, with nothing to ring."""
    top_hz = take.around(blend(fall.weight, 330, 150), 0.15)
    return dsp.burst(take, blend(fall.weight, 0.07, 0.16), (45, top_hz), attack_s=0.003)


def _pressure(take: Take, fall: Footfall, linger: float) -> tuple[float, Audio]:
    """How long loose ground keeps giving way, and how fast at each moment."""
    length_s = take.around(linger * fall.press_s, 0.15)
    giving = dsp.curve(take, length_s, [0, 1, 0.55, 0.15, 0], at=[0, take.between(0.04, 0.16), 0.35, 0.7, 1])
    return length_s, giving * dsp.swell(take, length_s, rate_hz=35, depth_db=3)


def _floor(take: Take, modes: Modes, fall: Footfall) -> Audio:
    # Each foot lands on another board or plate.
    return dsp.strike(take, modes.scaled(pitch=take.around(1, 0.06)), contact_s=fall.contact_s + 0.0004)


def _grit(take: Take, fall: Footfall) -> Audio:
    length_s, giving = _pressure(take, fall, 1.2)
    return dsp.peak(giving * dsp.crackle(take, length_s, 500 * giving, hz=(1200, 10_000), t60_s=0.003))


def _concrete(take: Take) -> Surface:
    grit_db = take.between(-22, -10)

    def answer(fall: Footfall) -> Audio:
        return dsp.mix(dsp.peak(thud(take, fall), -9), dsp.peak(_grit(take, fall), grit_db))

    return Surface(answer, 0)


def _boards(take: Take, lowest_hz: float, ring_s: float, loose_share: float) -> Surface:
    boards = dsp.dense_modes(take, (lowest_hz, 4000), t60_s=ring_s, count=70, slope_db_octave=-1.5)

    def answer(fall: Footfall) -> Audio:
        parts = [_floor(take, boards, fall), dsp.peak(thud(take, fall), -5), dsp.peak(_grit(take, fall), -28)]
        if take.chance(loose_share * fall.weight):
            length_s = take.between(0.1, 0.25)
            slips = dsp.stick_slip(take, length_s, [take.between(40, 140), take.between(30, 220)], irregularity=0.15)
            creak = dsp.shape(dsp.colour(take, dsp.bandpass(take, slips, 1200), boards), [0, 1, 0.6, 0])
            parts.append(dsp.after(take, 0.05, dsp.peak(creak, take.between(-20, -12))))
        return dsp.mix(*parts)

    return Surface(answer, -4)


def _wood(take: Take) -> Surface:
    return _boards(take, take.between(70, 120), take.between(0.14, 0.22), loose_share=0.15)


def _stairs(take: Take) -> Surface:
    """Short treads over a hollow."""
    return _boards(take, take.between(55, 85), take.between(0.24, 0.34), loose_share=0.4)


def _metal(take: Take) -> Surface:
    plate = dsp.dense_modes(take, (take.between(90, 170), 7000), t60_s=0.7, count=90, slope_db_octave=0)

    def answer(fall: Footfall) -> Audio:
        against_frame = dsp.peak(dsp.strike(take, plate.scaled(ring=0.5), contact_s=0.0002), take.between(-16, -7))
        return dsp.mix(_floor(take, plate, fall), dsp.after(take, take.between(0.008, 0.03), against_frame))

    return Surface(answer, -4)


def _gravel(take: Take) -> Surface:
    stone_hz = take.between(600, 1100)

    def answer(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, 2.2)
        stones = dsp.particles(take, length_s, 1100 * giving, hz=(stone_hz, 9000), t60_s=0.007, clumping=0.4)
        grinding = dsp.crackle(take, length_s, 1300 * giving, hz=(0.5 * stone_hz, 3 * stone_hz), t60_s=0.005)
        return dsp.mix(dsp.peak(giving * (0.6 * stones + grinding)), dsp.peak(thud(take, fall), -11))

    return Surface(answer, -14)


def _snow(take: Take) -> Surface:
    crust_hz = take.between(800, 1500)

    def answer(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, 2.2)
        # Cold snow packs in jerks, each breaking many crystals at once.
        jerks = dsp.stick_slip(take, length_s, [170, take.between(60, 120), 40], irregularity=0.45)
        breaking = dsp.lag(take, np.abs(jerks), rise_s=0.0002, fall_s=0.002) * dsp.band(take, length_s, crust_hz, q=0.9)
        powder = dsp.crackle(take, length_s, 2500 * giving, hz=(1500, 8000), t60_s=0.002)
        packing = np.sqrt(giving) * (dsp.level(breaking) + 0.3 * powder)
        return dsp.mix(dsp.peak(packing), dsp.peak(thud(take, fall), -11))

    return Surface(answer, -28)


def _leaves(take: Take) -> Surface:
    def answer(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, 2.8)
        cracking = dsp.crackle(take, length_s, 600 * giving, hz=(900, 11_000), t60_s=0.004, clumping=0.5)
        brushing = dsp.noise(take, length_s, {300: -3, 1500: 0, 5000: -3, 11_000: -12})
        return dsp.mix(dsp.peak(giving * (cracking + 0.5 * brushing)), dsp.peak(thud(take, fall), -11))

    return Surface(answer, -24)


def _grass(take: Take) -> Surface:
    def answer(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, 2.2)
        blades = dsp.crackle(take, length_s, 2200 * giving, hz=(700, 8000), t60_s=0.003, clumping=0.3)
        return dsp.mix(dsp.peak(giving * blades, blend(fall.weight, -2, -12)), thud(take, fall))

    return Surface(answer, -17)


def _mud(take: Take) -> Surface:
    def answer(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, 2.2)
        wet = dsp.crackle(take, length_s, 700 * giving, hz=(400, 9000), t60_s=0.004, clumping=0.6)
        # The gap that the mud squeezes through narrows, so its note climbs.
        squelch = dsp.level(dsp.bandpass(take, wet, [take.between(450, 800), take.between(1400, 2800)], q=3))
        air = dsp.bubbles(take, length_s, 70 * giving, radius_mm=(1, 6))
        return dsp.mix(dsp.peak(giving * (squelch + 0.5 * wet + 0.3 * air)), dsp.peak(thud(take, fall), -7))

    return Surface(answer, -16)


def _carpet(take: Take) -> Surface:
    joists = dsp.dense_modes(take, (take.between(50, 80), 900), t60_s=0.16, count=30)

    def answer(fall: Footfall) -> Audio:
        length_s, giving = _pressure(take, fall, 1.5)
        pile = giving * dsp.noise(take, length_s, {300: 0, 1500: -6, 6000: -16})
        return dsp.mix(dsp.strike(take, joists, contact_s=0.005), dsp.peak(thud(take, fall), -3), dsp.peak(pile, -17))

    return Surface(answer, -24)


_Maker: TypeAlias = Callable[[Take], Surface]
_SURFACES: Mapping[str, _Maker] = {
    "wood": _wood,
    "concrete": _concrete,
    "gravel": _gravel,
    "snow": _snow,
    "leaves": _leaves,
    "mud": _mud,
    "stairs": _stairs,
    "grass": _grass,
    "carpet": _carpet,
    "metal": _metal,
}
