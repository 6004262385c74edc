"""How a brittle thing bursts, and what its pieces do."""

from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Body, Span, blend
from procsynth.library import Audio, Choice, Take

from ._floors import FLOORS, Landing


class _Fracture(NamedTuple):
    pieces: float  # against the usual number
    fineness: float  # how much higher they ring
    fall: float  # how much longer they take to come down
    burst_s: float
    shards_db: float
    large_pieces: int  # that stay whole enough to tumble and ring on their own
    ring: float = 1.0  # how much longer they ring
    dust_db: float = -7.0
    collapses: tuple[int, int] = (0, 0)  # of what hung in the frame, and comes down afterwards
    weight_db: Span = (-24, 0)  # the thump of what broke it


FRACTURES = {
    "shards": _Fracture(1, 1, 1, 0.5, 0, 1),
    "chunks": _Fracture(0.05, 0.8, 0.6, 0.08, -9, 3),
    "slivers": _Fracture(0.6, 1.8, 0.55, 0.3, -3, 0),
    "crumbs": _Fracture(2.5, 2.2, 1.8, 1.1, -9, 0),
    "cascade": _Fracture(0.6, 0.75, 1.5, 0.35, 0, 2, collapses=(1, 3)),
    "thin flakes": _Fracture(0.4, 1.7, 0.7, 0.8, -5, 1),  # of a thin, blown wall, whose base stays whole
    "fine grit": _Fracture(0.08, 1.8, 0.28, 0.12, -15, 0, ring=0.45, dust_db=-15),  # all at once, with a pop
    "ringing needles": _Fracture(0.3, 1.5, 3.5, 0.15, 6, 0, ring=4, dust_db=-26, weight_db=(-40, -24)),
    "broad sheets": _Fracture(0.6, 0.35, 1.6, 0.7, 4, 2, ring=2, collapses=(3, 4), weight_db=(-8, 2)),
    # A laminated pane holds together, and goes on crackling as it sags.
    "crazed web": _Fracture(1.0, 0.9, 3.5, 0.2, -11, 0, ring=0.25, dust_db=-4, weight_db=(-4, 4)),
}
OF_SMALL_THINGS = ("shards", "shards", "chunks", "slivers", "thin flakes", "fine grit", "ringing needles")
Fracture = Annotated[str, Choice(tuple(FRACTURES), "what a brittle thing breaks into")]
_MOST_SHARDS = 220
_SHARD_MODES = 6
# A shard's impacts are the break itself, its landing and four bounces. Each has lost so many bounces' speed.
_BOUNCES_LOST = np.array([0, 0.5, 1.5, 2.5, 3.5, 4.5])


def _flights(rng: np.random.Generator, count: int, restitution: float, fall_s: float) -> tuple[Audio, Audio]:
    """The times and speeds of the impacts of so many shards, with a row for each."""
    impacts = (count, len(_BOUNCES_LOST))
    keeps = restitution * rng.uniform(0.6, 1.1, (count, 1))
    speeds = keeps**_BOUNCES_LOST * rng.uniform(0.3, 1, impacts)
    gaps_s = (
        rng.uniform(0.1, 0.45, (count, 1)) * keeps ** (np.arange(impacts[1]) - 1.0) * rng.uniform(0.6, 1.3, impacts)
    )
    gaps_s[:, 0], gaps_s[:, 1] = rng.exponential(0.05, count), rng.gamma(1.6, fall_s / 1.6, count)
    return np.cumsum(gaps_s, axis=1), speeds


def _shards(take: Take, thing: Body, ground: str, count: int, fall_s: float, way: _Fracture) -> Audio:
    """Pieces of every size ring as they part, and again at each bounce. Small ones far outnumber large."""
    rng, floor = take.noise_rng(), FLOORS[ground]
    largest_hz = min(way.fineness * thing.substance.crackle_hz[0] * 0.55 * (0.25 / thing.length_m) ** 0.25, 5000)
    pitch_hz = blend(rng.random(count) ** 0.65, largest_hz, 9000)
    partials_hz = pitch_hz[:, None] * np.cumprod(rng.uniform(1.1, 1.55, (count, _SHARD_MODES)), axis=1) / 1.3
    weight = (largest_hz / pitch_hz) ** 0.35 * dsp.db(rng.normal(0, 4, count))
    times_s, speeds = _flights(rng, count, thing.substance.restitution * floor.rebound, fall_s)
    heights = weight[:, None] * speeds * np.exp(-0.2 * times_s / fall_s)
    heights[:, 1:] /= 1 + floor.contact_s / 0.002

    length_s = float(times_s.max()) + 0.4 * max(way.ring, 1)
    loss = thing.substance.loss_factor + rng.uniform(0.0005, 0.006, (*times_s.shape, 1))
    hz = np.broadcast_to(partials_hz[:, None, :], (*times_s.shape, _SHARD_MODES))
    ringing = dsp.grains(
        take,
        length_s,
        np.repeat(times_s.ravel(), _SHARD_MODES),
        hz=hz.ravel(),
        t60_s=way.ring * np.minimum(2.2 / (loss * hz), 0.4).ravel(),
        gain=(heights[:, :, None] * rng.normal(0, 1, hz.shape)).ravel(),
    )
    touches = np.abs(dsp.impulses(take, length_s, times_s.ravel(), heights.ravel()))
    ticks = dsp.lag(take, touches, rise_s=0.0001, fall_s=0.004) * dsp.band(take, length_s, 2.5 * largest_hz, q=0.4)
    return dsp.level(ringing) + dsp.level(ticks, -6)


def _burst(take: Take, thing: Body, ground: str, effort: float, fracture: str) -> Audio:
    way, (low_hz, high_hz) = FRACTURES[fracture], thing.substance.crackle_hz
    fall_s = way.fall * take.around(0.1 + 0.25 * thing.length_m**0.5, 0.3)
    count = max(3, round(way.pieces * take.around(blend(effort, 45, 130) * (thing.length_m / 0.2) ** 0.4, 0.2)))
    blow = dsp.fade(take, Landing(take, thing, ground).hit()[: take.samples(0.15)], in_s=0, out_s=0.12)
    burst = dsp.burst(
        take, take.around(way.burst_s, 0.25), (way.fineness * 0.8 * low_hz, 0.85 * high_hz), attack_s=0.002
    )
    dust_s = 4 * fall_s
    dust = dsp.crackle(take, dust_s, way.pieces * np.array([2500, 900, 250, 60, 0]), hz=(low_hz, high_hz))
    dust *= dsp.decay(take, dust_s, t60_s=2 * dust_s)
    shards = dsp.peak(_shards(take, thing, ground, min(count, _MOST_SHARDS), fall_s, way), way.shards_db)
    return dsp.mix(
        dsp.peak(blow, take.between(-10, 3)), dsp.peak(burst, take.between(-7, 2)), dsp.peak(dust, way.dust_db), shards
    )


def _large_piece(take: Take, thing: Body, ground: str) -> Audio:
    """A bottle's base or a long sliver, which bounces, and may rock on its edge until it lies still. Peaks at 1."""
    length_m = min(thing.length_m, 0.3) * take.between(0.3, 0.7)
    wall_m, damping = thing.substance.wall_m, take.between(0.5, 0.75)
    piece = dsp.body(take, thing.material, "plate", length_m=length_m, thickness_m=wall_m, damping=damping, count=20)
    times_s, speeds = dsp.bounce_times(take.between(0.08, 0.28), 0.6 * FLOORS[ground].rebound)
    if FLOORS[ground].rebound > 0.9 and take.chance(0.3):
        rocks_s, rocks = dsp.bounce_times(take.between(0.07, 0.13), take.between(0.88, 0.93))
        times_s, speeds = np.append(times_s, 0.7 * times_s.max() + rocks_s), np.append(speeds, 0.25 * rocks**0.6)
    return dsp.peak(Landing(take, piece, ground).hit(speeds * take.rng.uniform(0.5, 1, len(speeds)), times_s))


def shatter(take: Take, thing: Body, ground: str, effort: float, fracture: str) -> Audio:
    """The burst, the weight behind it, and all that comes down afterwards."""
    way = FRACTURES[fracture]
    weight_db = take.between(*way.weight_db) + 6 * np.log10(thing.length_m)
    parts = [_burst(take, thing, ground, effort, fracture), dsp.peak(dsp.burst(take, 0.3, (50, 350)), weight_db)]
    for _ in range(way.large_pieces):
        piece = dsp.peak(_large_piece(take, thing, ground), take.between(-14, -3))
        parts.append(dsp.after(take, take.between(0.05, 0.5), piece))
    for late_s in np.cumsum(take.rng.uniform(0.3, 0.9, take.integer(*way.collapses))):
        late = _burst(take, thing, ground, 0.3 * effort, take.choose(fracture, "chunks", "slivers"))
        parts.append(dsp.after(take, late_s, dsp.peak(late, take.between(-10, 0))))
    return dsp.mix(*parts)
