"""An object as a material, a shape and a size, and how it rings when something meets it."""

import itertools
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import Modes, Span, blend
from procsynth.library import Audio, Choice, Take

SHAPES = ("slender", "flat", "cupped", "hollow", "solid", "round", "tubular", "flimsy", "linked")
Shape = Annotated[str, Choice(SHAPES, "its form: rod, plate, bowl, box, block, ball, pipe, sheet or chain")]

LENGTH_M = (0.02, 1.6)  # at sizes 0 and 1

_BAND_EDGES_HZ = (60, 250, 900, 3000, 7000, 15_000)


@dataclass(frozen=True)
class Stuff:
    """What handling a material depends on, beyond how it rings."""

    wall_m: float  # of a vessel or panel 0.2 m across
    restitution: float  # the share of its speed that it keeps in a bounce
    grit: float  # from polished (0) to coarse (1)
    crackle_hz: Span  # the band of its creases and small fractures
    crackle_s: float  # how long each of those rings


STUFFS: Mapping[str, Stuff] = {
    "wood": Stuff(0.007, 0.55, 0.55, (400, 7000), 0.012),
    "metal": Stuff(0.002, 0.6, 0.35, (1500, 13_000), 0.012),
    "glass": Stuff(0.004, 0.68, 0.15, (2500, 14_000), 0.008),
    "ceramic": Stuff(0.005, 0.58, 0.4, (1500, 11_000), 0.008),
    "plastic": Stuff(0.003, 0.66, 0.3, (1300, 13_000), 0.005),
    "stone": Stuff(0.018, 0.42, 0.9, (400, 8000), 0.008),
    "paper": Stuff(0.002, 0.15, 0.3, (700, 9000), 0.007),
    "cardboard": Stuff(0.004, 0.3, 0.5, (250, 5000), 0.012),
    "cloth": Stuff(0.006, 0.08, 0.15, (400, 6000), 0.01),
    "rubber": Stuff(0.005, 0.8, 0.2, (150, 2500), 0.015),
    "ice": Stuff(0.012, 0.45, 0.45, (900, 11_000), 0.007),
}
BRITTLE = ("glass", "ceramic", "ice", "stone")
LIMP = ("paper", "cardboard", "cloth", "rubber")


@dataclass(frozen=True, eq=False)
class Thing:
    """One particular object."""

    material: str
    shape: str
    length_m: float
    damping: float
    modes: Modes

    @property
    def stuff(self) -> Stuff:
        return STUFFS[self.material]

    @property
    def contact_s(self) -> float:
        """How long it stays in touch with something hard. Heavy things stay longer."""
        contact_s = dsp.MATERIALS[self.material].contact_s * (self.length_m / 0.15) ** 0.35
        return 0.2 * contact_s if self.inflated else contact_s  # a taut skin slaps

    @property
    def inflated(self) -> bool:
        return _is_inflated(self.material, self.shape, self.length_m)

    def ring_s(self, hz: float) -> float:
        loss = dsp.MATERIALS[self.material].loss_factor + blend(self.damping, 0.0002, 0.06) * math.sqrt(500 / hz)
        return 1 / (loss * hz / 2.2 + 1 / _held_ring_s(self.damping))


def _is_inflated(material: str, shape: str, length_m: float) -> bool:
    return shape == "round" and material in ("rubber", "plastic", "cloth") and length_m > 0.03


def _held_ring_s(damping: float) -> float:
    """The longest that a hand or a floor lets any mode ring."""
    return blend(damping, 8.0, 0.1)


def make(take: Take, material: str, shape: str, size: float, *, damping: float = 0.45) -> Thing:
    """Draws an object. `damping` is the loss into whatever holds it, from hanging (0) to gripped (1)."""
    length_m = take.around(blend(size, *LENGTH_M), 0.06)
    if shape == "hollow":  # seams and joints rub
        damping = 0.3 + 0.7 * damping
    modes = _modes(take, material, shape, length_m, damping)
    ring_s = 1 / (1 / modes.t60_s + 1 / _held_ring_s(damping))
    return Thing(material, shape, length_m, damping, Modes(modes.hz, ring_s, modes.gain))


def _modes(take: Take, material: str, shape: str, length_m: float, damping: float) -> Modes:
    wall_m = take.around(STUFFS[material].wall_m, 0.12) * (length_m / 0.2) ** 0.6

    def body(form: str, thickness_m: float, span_m: float = length_m, count: int = 56) -> Modes:
        modes = dsp.body(take, material, form, length_m=span_m, thickness_m=thickness_m, damping=damping, count=count)
        # Air slips round a bending wave that is slower than sound, so a thin wall's low modes are faint.
        coincidence_hz = 0.55 * dsp.SPEED_OF_SOUND_M_S**2 / (dsp.MATERIALS[material].wave_speed_m_s * thickness_m)
        corner_hz = max(coincidence_hz, 2500) if form == "bar" else coincidence_hz
        gain = modes.gain * np.minimum(modes.hz / corner_hz, 1) ** (1.1 if form in ("bar", "shell") else 0.55)
        return Modes(modes.hz, modes.t60_s, gain / np.abs(gain).max())

    if shape == "slender":
        return body("bar", 1.5 * wall_m, count=24)
    if shape == "flat":
        return body("plate", 1.3 * wall_m)
    if shape == "flimsy":
        return body("plate", 0.2 * wall_m)
    if shape == "cupped":  # its double curve stiffens it
        return body("shell", 1.8 * wall_m, count=36)
    if shape == "hollow":
        air_hz = dsp.SPEED_OF_SOUND_M_S / (5 * length_m)
        air = Modes(air_hz, 14 / air_hz, 0.3)
        return body("box", wall_m, count=90) + air
    if shape == "tubular":  # it bends as a bar of its full width, and its wall flexes as a ring
        width_m = length_m * take.between(0.06, 0.1)
        return body("bar", 1.2 * width_m, count=16) + body("shell", 0.05 * width_m, width_m, 24).scaled(gain_db=-3)
    if shape == "linked":
        return body("shell", 0.012 * length_m**0.5 * 0.3, 0.055 * length_m**0.5, 10)
    if _is_inflated(material, shape, length_m):
        return _air_in_a_ball(take, length_m, material)
    return body("block", length_m * (0.45 if shape == "round" else 0.17), count=24)


def _air_in_a_ball(take: Take, diameter_m: float, material: str) -> Modes:
    """The ping of the air in a sphere, over the thump of its skin."""
    wave_numbers = np.array([2.08, 3.34, 4.49, 4.51, 5.65, 5.94, 6.76, 7.29, 7.73, 7.85, 8.58, 8.93, 9.21, 9.84])
    hz = wave_numbers * dsp.SPEED_OF_SOUND_M_S / (math.pi * diameter_m)
    ring_s = (0.06 if material == "cloth" else 0.75) * diameter_m * np.sqrt(hz[0] / hz)
    air = Modes(hz, ring_s, 0.4 * take.rng.uniform(0.4, 1, len(hz)))
    return dsp.dense_modes(take, (26 / diameter_m, 150 / diameter_m), t60_s=0.28 * diameter_m, count=12) + air


def struck(take: Take, thing: Thing, contact_s: float = 0.0) -> Audio:
    """One hit by something that on its own would touch for `contact_s`. Peaks at 1."""
    contact_s = math.hypot(contact_s, thing.contact_s)
    spot = Modes(
        thing.modes.hz, thing.modes.t60_s, thing.modes.gain * take.noise_rng().uniform(0.1, 1, len(thing.modes.hz))
    )
    ringing = dsp.strike(take, spot, contact_s=contact_s, click_db=-8)
    # Large thin things have far more modes than can be counted, and they merge into noise.
    crowding_db = {"flimsy": 3, "hollow": 0, "flat": -2, "solid": 0, "round": 3}.get(thing.shape, -8)
    return dsp.peak(dsp.mix(ringing, dsp.peak(_wash(take, thing, contact_s), crowding_db)))


def _wash(take: Take, thing: Thing, contact_s: float) -> Audio:
    lowest_hz = min(float(thing.modes.hz.min()), 4000.0)
    bands = []
    for low_hz, high_hz in itertools.pairwise(_BAND_EDGES_HZ):
        middle_hz = math.sqrt(low_hz * high_hz)
        if high_hz > 1.5 * lowest_hz:
            ring_s = min(0.03 + 0.7 * thing.ring_s(middle_hz), 0.9)
            excited = 1 / math.hypot(1, middle_hz * contact_s / 1.2)
            bands.append(excited * dsp.burst(take, ring_s, (max(low_hz, lowest_hz), high_hz)))
    return dsp.mix(*bands)


def impacts(take: Take, sounds: list[Audio], times_s: Audio, speeds: Audio) -> Audio:
    """One of a few `sounds` at each time, as loud as its speed, and ringing out after the last."""
    length_s = float(times_s.max(initial=0)) + max(take.seconds(sound) for sound in sounds)
    picks = take.noise_rng().integers(len(sounds), size=len(times_s))
    hits = ((at_s, speed * sounds[pick]) for at_s, speed, pick in zip(times_s, speeds, picks, strict=True))
    return dsp.scatter(take, length_s, hits)


def jingle(take: Take, thing: Thing, duration_s: float, rate_hz: dsp.Curve, strength: dsp.Curve = 1.0) -> Audio:
    """The links of a chain knocking together, no two quite alike, and each choked by its neighbours."""
    lowest_hz = min(float(thing.modes.hz.min()), 4000.0)
    band, ring_s = (0.4 * lowest_hz, min(4 * lowest_hz, 12_000)), min(0.008 + thing.ring_s(lowest_hz), 0.035)
    links = dsp.particles(
        take, duration_s, rate_hz, hz=band, t60_s=ring_s, strength=strength, spread_db=5, clumping=0.5, partials=8
    )
    knocks = dsp.crackle(
        take, duration_s, rate_hz, hz=(0.12 * lowest_hz, 0.5 * band[1]), t60_s=0.015, strength=strength, spread_db=6
    )
    first = dsp.fit(take, 3 * struck(take, thing), duration_s)  # however short the time, one link is heard
    return links + 0.7 * knocks + float(np.atleast_1d(strength)[0]) * first


def through(take: Take, thing: Thing, force: Audio, *, direct: float = 0.3, ring_s: float = 0.07) -> Audio:
    """A rubbing or rolling force as the thing radiates it. The share `direct` comes from the contact itself."""
    pressed = Modes(thing.modes.hz, np.minimum(thing.modes.t60_s, ring_s), thing.modes.gain)  # the contact damps it
    sound = dsp.colour(take, dsp.join(force, dsp.silence(take, ring_s)), pressed, amount=1 - direct)
    return dsp.fade(take, sound, in_s=0.002, out_s=ring_s)


def within(take: Take, audio: Audio) -> Audio:
    """A whole action, let die away if it outlasts the take."""
    if take.seconds(audio) <= take.duration_s:
        return audio
    return dsp.fade(take, audio[: take.samples(take.duration_s)], in_s=0, out_s=0.15 * min(take.duration_s, 1))
