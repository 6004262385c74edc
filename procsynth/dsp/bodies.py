"""The modes of solid things, from what they are made of and how large they are."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from .curves import blend, db
from .modal import Modes
from .take import Audio, Span, Take


@dataclass(frozen=True)
class Substance:
    wave_speed_m_s: float  # of sound along a thin rod
    loss_factor: float  # T60 = 2.2 / (loss factor x frequency)
    contact_s: float  # how long a small piece stays in touch with a hard floor


MATERIALS: Mapping[str, Substance] = {
    "wood": Substance(3600, 0.022, 0.0006),
    "metal": Substance(5100, 0.0004, 0.0001),
    "glass": Substance(5300, 0.0009, 0.00007),
    "ceramic": Substance(5600, 0.0025, 0.00009),
    "plastic": Substance(1700, 0.035, 0.0004),
    "stone": Substance(3900, 0.018, 0.00015),
    "paper": Substance(1500, 0.14, 0.0008),
    "cardboard": Substance(1400, 0.09, 0.0015),
    "cloth": Substance(350, 0.5, 0.008),
    "rubber": Substance(450, 0.14, 0.005),
    "ice": Substance(3200, 0.012, 0.00014),
}
# The usual thickness of each shape, as a share of its length.
SHAPES: Mapping[str, float] = {"bar": 0.03, "plate": 0.02, "shell": 0.025, "box": 0.015, "block": 0.3}


def body(
    take: Take,
    material: str,
    shape: str,
    *,
    length_m: float,
    thickness_m: float | None = None,
    damping: float = 0.2,
    count: int = 60,
) -> Modes:
    """The modes of a bar, plate, shell (bowl, cup, bell), box or block.

    `damping` is the loss into whatever holds it: 0 hangs free, 1 is gripped or bolted down.
    """
    for name, known in ((material, MATERIALS), (shape, SHAPES)):
        if name not in known:
            raise ValueError(f"a body cannot be {name!r}; it can be {', '.join(known)}")
    if length_m <= 0:
        raise ValueError(f"a body's length must be above 0 m, not {length_m}")
    substance = MATERIALS[material]
    thickness_m = thickness_m or SHAPES[shape] * length_m
    rng = take.noise_rng()
    bending_hz = substance.wave_speed_m_s * thickness_m / length_m**2
    hz = np.sort(bending_hz * _mode_ratios(shape, rng))
    audible = hz[(hz > 25) & (hz < 20_000)]
    if not len(audible) or hz[0] > 16_000:  # it has no ring to hear, only the click of its sudden stop
        click_hz = min(max(110 / length_m, 25), 12_000)
        return Modes(click_hz, 4 / click_hz)
    hz = audible
    if len(hz) > count:  # keep the lowest, which give the pitch, and thin out the crowded rest
        hz = hz[np.unique(np.geomspace(1, len(hz), count).astype(np.int64) - 1)]
    hz = hz * np.exp(rng.normal(0, 0.015, len(hz)))
    if shape in ("shell", "bar"):  # never quite symmetric, so each mode has a twin that beats with it
        hz = np.append(hz, hz * (1 + rng.uniform(0.0005, 0.004, len(hz))))
    loss = substance.loss_factor + blend(damping, 0.0002, 0.06) * np.sqrt(500 / hz)
    t60_s = 2.2 / (loss * hz) * np.exp(rng.normal(0, 0.25, len(hz)))
    # A body much smaller than the wavelength hardly moves the air.
    radiation = 1 / np.hypot(1, 90 / (hz * length_m))
    return Modes(hz, t60_s, _uneven_gains(rng, hz, slope_db_octave=-1.5) * radiation)


def dense_modes(take: Take, hz: Span, *, t60_s: float, count: int = 40, slope_db_octave: float = -3.0) -> Modes:
    """The modes of an irregular body, scattered between two frequencies.

    The lowest rings for about `t60_s`, and one two octaves higher for half as long.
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
    """A bell, bar or gong with known partials. Each has a weaker twin about `beat_hz` away."""
    rng = take.noise_rng()
    partials = hz * np.asarray(ratios, dtype=np.float64)
    gains = _uneven_gains(rng, partials, -3) if levels_db is None else db(np.asarray(levels_db, np.float64))
    rings_s = t60_s * (partials[0] / partials) ** 0.7
    twins = partials + beat_hz * rng.uniform(0.4, 1.6, len(partials))
    return Modes(partials, rings_s, gains) + Modes(twins, rings_s, gains * rng.uniform(0.2, 0.7, len(gains)))


def _uneven_gains(rng: np.random.Generator, hz: Audio, slope_db_octave: float) -> Audio:
    levels_db = slope_db_octave * np.log2(hz / hz.min()) + rng.normal(0, 4, len(hz))
    return db(levels_db) * rng.choice([-1.0, 1.0], len(hz))


def _mode_ratios(shape: str, rng: np.random.Generator) -> Audio:
    """Frequencies in units of wave speed x thickness / length²."""
    n = np.arange(1.0, 41.0)
    if shape == "bar":  # free at both ends, bending both ways
        bending = 1.028 * ((2 * n + 1) / 3.011) ** 2
        return np.append(bending, bending * rng.uniform(1.2, 1.9))
    if shape == "shell":  # the rim flexes as a ring; further families have nodal circles
        lobes = n[1:]
        ring = 4 / (2 * math.pi * math.sqrt(12)) * lobes * (lobes**2 - 1) / np.sqrt(lobes**2 + 1)
        return np.concatenate([ring, *(np.hypot(1.15 * ring, ring[0] * k) for k in (5.5, 13, 24))])
    if shape == "block":
        return 1.028 * n**0.55
    walls = rng.uniform(1.2, 2.2, 3 if shape == "box" else 1)
    return np.concatenate([0.453 * (n[:, None] ** 2 + (n * aspect) ** 2).ravel() for aspect in walls])
