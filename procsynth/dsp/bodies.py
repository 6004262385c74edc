"""The modes of solid things, from what they are made of and how large they are."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from .curves import blend, db
from .materials import MATERIALS, Substance
from .modal import Modes
from .take import SPEED_OF_SOUND_M_S, Audio, Span, Take

# The usual thickness of each shape, as a share of its length. A tube's is its width, and a chain's is that of its wire.
SHAPES: Mapping[str, float] = {
    "bar": 0.03,
    "plate": 0.02,
    "shell": 0.025,
    "box": 0.015,
    "block": 0.3,
    "ball": 0.45,
    "tube": 0.08,
    "sheet": 0.003,
    "chain": 0.005,
}
# The modes that are too many to count merge into noise. This is its level beside those that are counted.
_CROWD_DB = dict.fromkeys(SHAPES, -8) | {"plate": -2, "box": 0, "block": 0, "ball": 3, "sheet": 3}
CROWD_EDGES_HZ = np.array([60.0, 250, 900, 3000, 7000, 15_000])
CROWD_HZ = np.sqrt(CROWD_EDGES_HZ[:-1] * CROWD_EDGES_HZ[1:])
# Zeros of the slopes of the spherical Bessel functions: the air in a ball.
_SPHERE_WAVE_NUMBERS = np.array([2.08, 3.34, 4.49, 4.51, 5.65, 5.94, 6.76, 7.29, 7.73, 7.85, 8.58, 8.93, 9.21, 9.84])
_LINK_IN_WIRES = 15
_AUDIBLE_HZ = (25, 20_000)
_ORDERS = np.arange(1.0, 41.0)


@dataclass(frozen=True, eq=False)
class Body(Modes):
    """One solid thing, as `body` makes it: its `Modes`, and what it is.

    A sum of bodies is struck as one, and is otherwise like the first of them.

    Example:
        >>> cup = dsp.body(take, "ceramic", "shell", length_m=0.08)
        >>> cup.material, cup.substance.restitution, cup.contact_s < 0.001
        ('ceramic', 0.58, True)
    """

    material: str
    shape: str
    length_m: float
    crowd_t60_s: Audio  # of the modes too many to count, in five bands
    damping: float = 0.0  # how firmly it is held, from hanging free (0) to bolted down (1)

    @property
    def substance(self) -> Substance:
        """Its material's row of `MATERIALS`."""
        return MATERIALS[self.material]

    @property
    def inflated(self) -> bool:
        """Whether it is a skin round a ball of air."""
        return _is_inflated(self.material, self.shape, self.length_m)

    @property
    def contact_s(self) -> float:
        """How long it stays in touch with something hard at 1 m/s. Heavy things stay longer."""
        contact_s = self.substance.contact_s * (self.length_m / 0.15) ** 0.35
        return 0.2 * contact_s if self.inflated else contact_s  # a taut skin slaps

    @property
    def crowd_db(self) -> float:
        """The noise of its modes that are too many to count, beside those that are counted."""
        return _CROWD_DB[self.shape]

    def __add__(self, other: Modes) -> "Body":
        return self._with(super().__add__(other), self.crowd_t60_s)

    def scaled(self, *, pitch: float = 1.0, ring: float = 1.0, gain_db: float = 0.0) -> "Body":
        """As `Modes.scaled`: the same thing held in another way, or the next one of its kind."""
        return self._with(super().scaled(pitch=pitch, ring=ring, gain_db=gain_db), ring * self.crowd_t60_s)

    def _with(self, modes: Modes, crowd_t60_s: Audio) -> "Body":
        made_as = self.material, self.shape, self.length_m
        return Body(modes.hz, modes.t60_s, modes.gain, *made_as, crowd_t60_s, self.damping)


def body(
    take: Take,
    material: str,
    shape: str,
    *,
    length_m: float,
    thickness_m: float | None = None,
    damping: float = 0.2,
    count: int = 60,
) -> Body:
    """A solid thing, to `hit`, to `resonate` or to `colour` a sound with. Each call makes another of its kind.

    Its lowest mode is near the material's wave speed x thickness / length².

    Args:
        material: One of `MATERIALS`.
        shape: One of `SHAPES`: a bar, plate, shell (bowl, cup, bell), box, block, ball, tube, sheet or chain.
            A ball of rubber, plastic or cloth is full of air.
        length_m: Its longest side or its diameter, from about 0.01 to 3.
        thickness_m: That of its wall, or a tube's width. By default, the share of its length that `SHAPES` gives.
        damping: The loss into whatever holds it: 0 hangs free, 0.5 lies on a table, 1 is gripped or bolted down.
        count: How many modes to keep, from about 8 to 200. A bar's and a shell's each get a twin.

    Example:
        >>> pan = dsp.body(take, "metal", "shell", length_m=0.25, thickness_m=0.004, damping=0.4)
        >>> clank = dsp.hit(take, pan, by="rod")
    """
    for name, known in ((material, MATERIALS), (shape, SHAPES)):
        if name not in known:
            raise ValueError(f"a body cannot be {name!r}; it can be {', '.join(known)}")
    if length_m <= 0:
        raise ValueError(f"a body's length must be above 0 m, not {length_m}")
    substance, rng = MATERIALS[material], take.noise_rng()
    thickness_m = thickness_m or SHAPES[shape] * length_m
    if shape == "box":  # seams and joints rub
        damping = 0.3 + 0.7 * damping

    def bending(form: str, span_m: float, wall_m: float, most: int) -> Modes:
        return _bending_modes(rng, substance, form, span_m, wall_m, damping, most)

    if _is_inflated(material, shape, length_m):
        modes = _skin_and_air(take, length_m, porous=material == "cloth")
    elif shape == "tube":  # it bends as a bar of its full width, and its wall flexes as a ring
        modes = bending("bar", length_m, 1.2 * thickness_m, max(count // 3, 1))
        modes += bending("shell", thickness_m, 0.05 * thickness_m, max(count // 2, 1)).scaled(gain_db=-3)
    elif shape == "chain":  # one link
        modes = bending("shell", _LINK_IN_WIRES * thickness_m, thickness_m, count)
    else:
        modes = bending({"sheet": "plate", "ball": "block"}.get(shape, shape), length_m, thickness_m, count)
    if shape == "box":  # the air in it is a quarter wave long, and a little more for its opening
        air_hz = SPEED_OF_SOUND_M_S / (5 * length_m)
        modes += Modes(air_hz, 14 / air_hz, 0.3)
    longest_s = blend(damping, 8.0, 0.1)  # that a string, a table or a hand lets any mode ring
    t60_s, crowd_t60_s = (1 / (1 / s + 1 / longest_s) for s in (modes.t60_s, _t60_s(substance, CROWD_HZ, damping)))
    return Body(modes.hz, t60_s, modes.gain, material, shape, length_m, crowd_t60_s, damping)


def cavity(hz: float, *, q: float) -> Modes:
    """One broad resonance: a pocket of air, or something as dead as flesh or a sole.

    Args:
        hz: Where it is strongest.
        q: How clear a note it has, from about 0.5 (a thud or a smack) to 10 (a pop).

    Example:
        >>> cupped_hands = dsp.cavity(1100, q=3)
        >>> cupped_hands.t60_s.round(3)
        array([0.006])
    """
    return Modes(hz, 2.2 * q / hz)


def dense_modes(take: Take, hz: Span, *, t60_s: float, count: int = 40, slope_db_octave: float = -3.0) -> Modes:
    """Modes scattered between two frequencies, for what has no simple shape: a horn's flare, a room, a mouth.

    For a solid thing, use `body`.

    Args:
        hz: The lowest and the highest.
        t60_s: About how long the lowest rings. One that is two octaves higher rings for half as long.
        count: How many there are, from about 4 to 200.
        slope_db_octave: How their levels go with frequency, from about -8 (dull) to 2 (bright).

    Example:
        >>> duct = dsp.dense_modes(take, (300, 4000), t60_s=0.03, count=14)
        >>> len(duct.hz)
        14
    """
    rng = take.noise_rng()
    spread = blend((np.arange(count) + rng.random(count)) / count, *hz)
    rings_s = t60_s * np.sqrt(hz[0] / spread) * np.exp(rng.normal(0, 0.3, count))
    return Modes(spread, rings_s, _uneven_gains(rng, spread, slope_db_octave))


def tuned_modes(
    take: Take,
    hz: float,
    ratios: Sequence[float],
    *,
    t60_s: float,
    levels_db: Sequence[float] | None = None,
    beat_hz: float = 1.5,
) -> Modes:
    """A bell, bar or gong with known partials. Each has a weaker twin that beats with it.

    Args:
        hz: The frequency that the ratios multiply.
        ratios: One for each partial, the lowest first.
        t60_s: How long the first rings. Higher ones die sooner.
        levels_db: One for each partial. By default they are uneven, and fall 3 dB an octave.
        beat_hz: About how far each twin is from its partial, from 0.3 for a fine bell to 40 for a coin.

    Example:
        >>> chime = dsp.tuned_modes(take, 880, (1, 2.756, 5.404), t60_s=4)
        >>> chime.hz[:3].round()
        array([ 880., 2425., 4756.])
    """
    rng = take.noise_rng()
    partials = hz * np.asarray(ratios, dtype=np.float64)
    gains = _uneven_gains(rng, partials, -3) if levels_db is None else db(np.asarray(levels_db, np.float64))
    rings_s = t60_s * (partials[0] / partials) ** 0.7
    twins = partials + beat_hz * rng.uniform(0.4, 1.6, len(partials))
    return Modes(partials, rings_s, gains) + Modes(twins, rings_s, gains * rng.uniform(0.2, 0.7, len(gains)))


def _is_inflated(material: str, shape: str, length_m: float) -> bool:
    return shape == "ball" and material in ("rubber", "plastic", "cloth") and length_m > 0.03


def _t60_s(substance: Substance, hz: Audio, damping: float) -> Audio:
    loss = substance.loss_factor + blend(damping, 0.0002, 0.06) * np.sqrt(500 / hz)
    return 2.2 / (loss * hz)


def _bending_modes(
    rng: np.random.Generator,
    substance: Substance,
    form: str,
    length_m: float,
    thickness_m: float,
    damping: float,
    count: int,
) -> Modes:
    """The strongest has a gain of 1."""
    every_hz = substance.wave_speed_m_s * thickness_m / length_m**2 * _mode_ratios(form, rng)
    hz = np.sort(every_hz[(every_hz > _AUDIBLE_HZ[0]) & (every_hz < _AUDIBLE_HZ[1])])
    if not len(hz) or hz[0] > 16_000:  # it has no ring to hear, only the click of its sudden stop
        click_hz = min(max(110 / length_m, 25), 12_000)
        return Modes(click_hz, 4 / click_hz)
    if len(hz) > count:
        hz = hz[_thinned(len(hz), count)]
    hz = hz * np.exp(rng.normal(0, 0.015, len(hz)))
    slender = form in ("shell", "bar")
    if slender:  # never quite symmetric, so each mode has a twin that beats with it
        hz = np.concatenate((hz, hz * (1 + rng.uniform(0.0005, 0.004, len(hz)))))
    t60_s = _t60_s(substance, hz, damping) * np.exp(rng.normal(0, 0.25, len(hz)))
    # A body much smaller than the wavelength hardly moves the air.
    gain = _uneven_gains(rng, hz, slope_db_octave=-1.5) / np.hypot(1, 90 / (hz * length_m))
    # Air slips round a bending wave that is slower than sound, so a thin wall's low modes are faint.
    coincidence_hz = 0.55 * SPEED_OF_SOUND_M_S**2 / (substance.wave_speed_m_s * thickness_m)
    corner_hz = max(coincidence_hz, 2500) if form == "bar" else coincidence_hz
    gain *= np.minimum(hz / corner_hz, 1) ** (1.1 if slender else 0.55)
    return Modes(hz, t60_s, gain / np.abs(gain).max())


@cache
def _thinned(total: int, count: int) -> list[int]:
    """Which modes to keep: the lowest, which give the pitch, and ever fewer of the crowded rest."""
    return sorted({int(total ** (step / max(count - 1, 1))) - 1 for step in range(count)})


def _skin_and_air(take: Take, diameter_m: float, *, porous: bool) -> Modes:
    """The thump of a ball's skin, and the ping of the air in it."""
    hz = _SPHERE_WAVE_NUMBERS * SPEED_OF_SOUND_M_S / (math.pi * diameter_m)
    ring_s = (0.06 if porous else 0.75) * diameter_m * np.sqrt(hz[0] / hz)
    air = Modes(hz, ring_s, 0.4 * take.rng.uniform(0.4, 1, len(hz)))
    return dense_modes(take, (26 / diameter_m, 150 / diameter_m), t60_s=0.28 * diameter_m, count=12) + air


def _uneven_gains(rng: np.random.Generator, hz: Audio, slope_db_octave: float) -> Audio:
    levels_db = slope_db_octave * np.log2(hz / hz.min()) + rng.normal(0, 4, len(hz))
    return np.copysign(db(levels_db), rng.integers(0, 2, len(hz)) - 0.5)


def _mode_ratios(form: str, rng: np.random.Generator) -> Audio:
    """Frequencies in units of wave speed x thickness / length²."""
    n = _ORDERS
    if form == "bar":  # free at both ends, bending both ways
        bending = 1.028 * ((2 * n + 1) / 3.011) ** 2
        return np.concatenate((bending, bending * rng.uniform(1.2, 1.9)))
    if form == "shell":  # the rim flexes as a ring; further families have nodal circles
        lobes = n[1:]
        ring = 4 / (2 * math.pi * math.sqrt(12)) * lobes * (lobes**2 - 1) / np.sqrt(lobes**2 + 1)
        return np.concatenate([ring, *(np.hypot(1.15 * ring, ring[0] * k) for k in (5.5, 13, 24))])
    if form == "block":
        return 1.028 * n**0.55
    aspects = rng.uniform(1.2, 2.2, (3 if form == "box" else 1, 1, 1))  # one for each pair of walls
    return (0.453 * (n[:, None] ** 2 + (n * aspects) ** 2)).ravel()
