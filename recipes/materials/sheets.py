"""Thin things: torn, crumpled, rustled and flapping."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import Body, Curve, blend
from procsynth.library import Audio, Continuous, Effort, Material, Size, Spaced, Speed, Take, recipe, vary

from ._moving_contact import shifting, travelling
from ._things import make, scattered


def _creases(take: Take, thing: Body, length_s: float, rate_hz: Curve, strength: Curve, *, spread_db: float) -> Audio:
    """Facets snapping through: many small and bright, a few large and dull. RMS 1."""
    (low_hz, high_hz), ring_s = thing.substance.crackle_hz, thing.substance.crackle_s
    low_hz *= (0.25 / thing.length_m) ** 0.3
    rate = dsp.curve(take, length_s, rate_hz)

    def facets(share: float, hz: dsp.Span, t60_s: float) -> Audio:
        return dsp.crackle(
            take, length_s, share * rate, hz=hz, t60_s=t60_s, strength=strength, spread_db=spread_db, clumping=0.55
        )

    small, middling = facets(1, (3 * low_hz, high_hz), 0.6 * ring_s), facets(0.5, (low_hz, 0.55 * high_hz), ring_s)
    return dsp.level(small + middling + 0.35 * facets(0.12, (0.25 * low_hz, 2 * low_hz), 3 * ring_s))


def folds(take: Take, thing: Body, moving: Audio, effort: float) -> Audio:
    """A sheet that is pulled about as fast as `moving` says. Cloth brushes and billows, and the rest crackle. RMS 1."""
    length_s, (low_hz, high_hz) = take.seconds(moving), thing.substance.crackle_hz
    if thing.material == "cloth":
        weave_hz = take.between(600, 3000)  # from wool to nylon
        brushing = dsp.noise(take, length_s, {60: -6, 200: -2, weave_hz: 0, 3 * weave_hz: -8, 14_000: -18})
        catching = dsp.swell(take, length_s, rate_hz=22, depth_db=2.5)  # folds catch on one another
        threads = dsp.crackle(take, length_s, 300 * moving, hz=(600, 7000), spread_db=5)
        brushing = shifting(take, brushing, (150, 12_000), depth_db=3, rate_hz=8)
        return dsp.level((brushing * catching + 0.25 * threads) * moving)
    sliding = shifting(take, dsp.white(take, length_s), (low_hz * (0.25 / thing.length_m) ** 0.25, high_hz), depth_db=2)
    snaps = _creases(take, thing, length_s, blend(effort, 150, 600) * moving, moving, spread_db=7)
    return dsp.level(dsp.level(sliding * moving, -12) + snaps)


def rip(take: Take, thing: Body, length_s: float) -> Audio:
    """A tear that runs by fits and starts. Threads part evenly and buzz; fibres part by chance."""
    at = [0, 0.08, take.between(0.3, 0.5), 0.88, 1]
    pull = dsp.curve(take, length_s, [0, take.between(0.4, 0.8), take.between(0.5, 1), 1, 0], at=at)
    pull *= dsp.swell(take, length_s, rate_hz=7, depth_db=2.5) * dsp.swell(take, length_s, rate_hz=70, depth_db=3)
    low_hz, high_hz = thing.substance.crackle_hz
    fibres_hz = pull * take.between(1200, 2000) / length_s**0.5
    parting = dsp.crackle(take, length_s, fibres_hz, hz=(0.25 * low_hz, 1.4 * high_hz), t60_s=0.003, spread_db=4)
    if thing.material == "cloth":
        parting += 1.5 * dsp.level(dsp.pulses(take, length_s, 0.3 * fibres_hz, jitter=0.12, shimmer_db=3))
    parting = travelling(take, parting, (take.around(0.0003), take.around(0.0015)), reflection=0.5)
    return dsp.fade(take, shifting(take, parting, (0.35 * low_hz, high_hz)) * pull)


@recipe(
    "object",
    "tear",
    verbs=["rip", "shred", "peel", "tear open", "rip open"],
    names=["tearing", "ripping", "rip"],
    context=["half", "piece", "strip"],
    rhythm=Spaced(gap_s=(0.05, 0.45)),
    places=("room", "studio"),
    distance_m=(0.15, 0.35),
    category="PAPRRip",
)
def tear(
    take: Take,
    *,
    material: Material = vary("paper", "paper", "cardboard", "cloth"),
    size: Size = vary(0.5, 0.7),
    speed: Speed = vary(0.3, 0.75),
) -> Iterator[Audio]:
    """The sheet is gripped, a rip runs across it, and the halves are shaken apart."""
    thing = make(take, material, "flimsy", size, damping=0.85)
    while True:
        grip_s, rip_s = take.between(0.15, 0.35), take.around(blend(speed, 1.3, 0.3), 0.25)
        handled_s = grip_s + rip_s + take.between(0.25, 0.5)
        handling = dsp.swell(take, handled_s, rate_hz=5, depth_db=6)
        handling *= dsp.envelope(take, handled_s, attack_s=0.1, release_s=0.3)
        rustling = dsp.level(_creases(take, thing, handled_s, 220 * handling, handling, spread_db=8), -24)
        yield dsp.mix(rustling, dsp.after(take, grip_s, dsp.level(rip(take, thing, rip_s), take.between(-3, 0))))


@recipe(
    "object",
    "crumple",
    verbs={
        "crinkle": {},
        "scrunch": {},
        "wad": {},
        "fold": {"effort": 0.1},
        "unwrap": {},
        "wrap": {},
        "unfold": {},
        "crease": {},
    },
    names=["crumple", "crinkle"],
    rhythm=Continuous(),
    places=("room", "studio"),
    distance_m=(0.3, 1),
    category="PAPRHndl",
)
def crumple(
    take: Take,
    *,
    material: Material = vary("paper", "paper", "plastic"),
    size: Size = vary(0.5, 0.7),
    effort: Effort = vary(0.45, 0.85),
) -> Audio:
    """Fingers close again and again, and each squeeze sets off an avalanche of creases."""
    thing, length_s = make(take, material, "flimsy", size, damping=0.9), take.duration_s
    squeezing = np.minimum(dsp.swell(take, length_s, rate_hz=take.between(3, 5), depth_db=6), 2.5)
    snaps = _creases(take, thing, length_s, blend(effort, 130, 700) * squeezing, squeezing**0.7, spread_db=9)
    sliding = dsp.band(take, length_s, thing.substance.crackle_hz[1] / 2.5, q=0.5) * squeezing
    return snaps + dsp.level(sliding, -16)


@recipe(
    "object",
    "rustle",
    verbs=["shuffle", "ruffle", "swish"],
    names=["rustle"],
    rhythm=Continuous(),
    places=("room", "studio"),
    distance_m=(0.2, 0.8),
    category="PAPRHndl",
)
def rustle(
    take: Take,
    *,
    material: Material = vary("paper", "plastic", "cloth"),
    size: Size = vary(0.55, 0.8),
    effort: Effort = vary(0.3, 0.7),
) -> Audio:
    """Folds slide over one another in uneven sweeps, with a light crackle."""
    thing, length_s = make(take, material, "flimsy", size, damping=0.9), take.duration_s
    moving = np.minimum(dsp.swell(take, length_s, rate_hz=blend(effort, 3, 7), depth_db=6), 2.5)
    moving *= np.minimum(dsp.swell(take, length_s, rate_hz=1.6, depth_db=take.between(2, 9)), 1.5)  # hands pause
    return folds(take, thing, moving, effort)


def _wave(take: Take, body_hz: float, effort: float) -> Audio:
    """A fold slides open, pulls taut with a puff of air, and may crack the free edge."""
    opening_s = take.between(0.03, 0.08)
    sliding = dsp.shape(dsp.band(take, opening_s + 0.04, take.around(2 * body_hz, 0.3), q=0.5), [0, 0.3, 1, 0.4, 0])
    puff = dsp.burst(take, take.between(0.06, 0.13), (50, take.around(0.4 * body_hz, 0.3)), attack_s=0.02)
    taut = dsp.burst(
        take, take.between(0.03, 0.08), (150, take.around(2 * body_hz, 0.4)), attack_s=take.between(0.004, 0.015)
    )
    edge = dsp.after(take, take.between(0.005, 0.03), dsp.burst(take, 0.02, (600, 8000)))
    edge_db = blend(effort, -22, -10) + take.between(-10, 6)
    pulled = dsp.mix(puff, take.between(0.3, 0.9) * taut, dsp.peak(edge, edge_db))
    return dsp.mix(dsp.peak(sliding, -16), dsp.after(take, opening_s, pulled))


@recipe(
    "object",
    "flap",
    verbs=["flutter", "billow", "wave", "whip"],
    names=["flapping"],
    context=["breeze"],
    rhythm=Continuous(),
    places=("yard", "field"),
    distance_m=(0.8, 3),
    category="CLOTHFlp",
)
def flap(
    take: Take,
    *,
    material: Material = vary("cloth", "cloth", "plastic"),
    size: Size = vary(0.8, 0.95),
    effort: Effort = vary(0.4, 0.8),
) -> Audio:
    """Waves run down a loose sheet. Each pushes a puff of air, and the strongest crack its free edge."""
    thing, length_s = make(take, material, "flimsy", size), take.duration_s
    gusts, rng = dsp.swell(take, length_s, rate_hz=1.3, depth_db=take.between(2.5, 5)), take.noise_rng()
    rate_hz = take.around(blend(effort, 6, 16), 0.25) / thing.length_m**0.5
    waves_s = dsp.cycle_times(take, length_s, rate_hz * gusts**0.6, jitter=0.4)
    # A wave often pulls a second fold taut just after the first.
    waves_s = np.append(waves_s, (waves_s + rng.gamma(2, 0.15 / rate_hz, len(waves_s)))[rng.random(len(waves_s)) < 0.6])
    speeds = dsp.value_at(gusts, waves_s, length_s) * dsp.db(rng.normal(0, 4.5, len(waves_s)))
    body_hz = take.around(blend(size, 1300, 450), 0.3) * (1 if material == "cloth" else 2)
    waves = scattered(take, [_wave(take, body_hz, effort) for _ in range(12)], waves_s, speeds)
    wind = dsp.noise(take, length_s, {60: 0, 500: -10, 8000: -30}) * gusts
    return dsp.level(dsp.fit(take, waves, length_s)) + dsp.level(wind, take.between(-24, -12))
