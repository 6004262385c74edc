"""Single drops."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Audio, Beat, Choice, Size, Steady, Take, recipe, vary

Landing = Annotated[str, Choice(("pool", "sink", "bucket", "stone", "cup", "tub"), "what the drops land in")]
_DROP_ON_WATER = dsp.Contact(0.0004, noise_db=-25, sharp=True)

# By how far a drop falls. From a low tap it only ticks and plinks: a crown needs speed.
_CROWN_DB = {0.0: -60, 0.4: -45, 0.6: -14, 1.0: 2}


class Target(NamedTuple):
    depth: float  # the chance that a crater has the room to pinch off a bubble
    splat_db: Span  # the drop's own impact, against a bubble's ring
    wall_hz: Span
    wall_db: Span
    fall: Span = (0.0, 1.0)
    hollow_hz: Span | None = None  # the lowest note of the air that its walls enclose
    wall_s: float = 0.06


_TARGETS = {
    "pool": Target(0.9, (-28, -16), (120, 200), (-50, -40)),
    "sink": Target(0.7, (-20, -8), (90, 200), (-34, -18), (0.1, 0.7), (350, 600), wall_s=0.1),
    "bucket": Target(0.85, (-24, -12), (100, 180), (-34, -18), (0.2, 0.8), (300, 500)),
    "cup": Target(0.9, (-24, -10), (900, 2200), (-40, -22), (0.2, 0.55), (550, 1100)),
    "stone": Target(0, (-3, 0), (700, 1100), (-28, -20), (0.2, 1)),
    "tub": Target(0.6, (-6, 2), (70, 130), (-10, -2), (0.6, 1), wall_s=0.3),
}


@recipe(
    "water",
    "drip",
    verbs=["drop", "leak", "plop", "plink"],
    names=["drip", "droplet", "water drop", "drop of water", "drops of water"],
    context={
        "puddle": {"landing": "pool"},
        "basin": {"landing": "sink"},
        "cup": {"landing": "cup"},
        "bowl": {"landing": "cup"},
        "bath": {"landing": "tub"},
        "ceiling": {"spots": "scattered"},
        "gutter": {},
        "roof": {"spots": "scattered"},
    },
    rhythm=Steady(rate_hz=(0.45, 3), jitter=0.2),
    places=("bathroom", "kitchen", "room", "studio", "yard", "street", "cave"),
    distance_m=(0.08, 1.5),
    category="WATRDrip",
)
def drip(
    take: Take,
    *,
    landing: Landing = vary("pool", "pool", "cup", "cup", "sink", "bucket", "tub"),
    size: Size = vary(0.05, 0.85),
    spots: Annotated[str, Choice(("single", "scattered"), "from one spot, or from several")] = vary(
        "single", "single", "scattered"
    ),
) -> Iterator[Audio | Beat]:
    """A drop ticks on the surface, and the bubble that its crater traps rings as it rises."""
    falls = _TARGETS[landing].fall
    if spots == "single":
        yield from _from_one_spot(take, landing, size, fall=take.between(*falls))
    leaks = [
        (_from_one_spot(take, landing, take.between(0.3, 1.2) * size, fall=0.6 * take.between(*falls)), -3.0 * order)
        for order in range(4)
    ]
    gap_s = take.between(0.12, 0.45)
    while True:
        drops, level_db = take.choose(*leaks)
        yield Beat(dsp.db(level_db) * next(drops), gap_s * blend(take.between(0, 1), 0.3, 2.5))


def _from_one_spot(take: Take, landing: str, size: float, *, fall: float) -> Iterator[Audio]:
    """The further a drop falls, from 0 to 1, the more spray it throws."""
    target, usual_mm = _TARGETS[landing], blend(size, 1.3, 7)  # of the bubble
    # A deep crater leaves its bubble further to rise.
    climb = take.between(0.1, 1.0) * blend(size, 0.4, 2.2) * (1 if landing == "pool" else 0.35)
    scatter = take.between(0.08, 0.35)  # a steady tap makes nearly the same crater each time
    wall_hz = take.between(*target.wall_hz)
    walls = dsp.dense_modes(take, (wall_hz, 5000), t60_s=target.wall_s, count=60, slope_db_octave=-3)
    if landing == "bucket":  # its thin side rings on, below the water line and above
        walls += dsp.dense_modes(take, (take.between(500, 1100), 4500), t60_s=take.between(0.1, 0.9), count=6)
    hollow = _hollow(take, target.hollow_hz) if target.hollow_hz else None
    splat_db, wall_db = take.between(*target.splat_db), take.between(*target.wall_db)
    crown_db = float(np.interp(fall, list(_CROWN_DB), list(_CROWN_DB.values())))
    while True:
        splat = dsp.burst(take, take.around(blend(fall, 0.006, 0.025), 0.3), (take.between(700, 2000), 11_000))
        parts = [
            dsp.peak(splat, splat_db + take.between(-3, 3)),
            dsp.peak(dsp.hit(take, walls, by=_DROP_ON_WATER), wall_db),
            dsp.peak(_crown(take, fall), crown_db + take.between(-4, 4)),
            dsp.peak(_droplets(take, take.integer(1, round(blend(fall, 1, 7)))), blend(fall, -42, -10)),
        ]
        if take.chance(target.depth):
            plink = _plink(take, take.around(usual_mm, scatter), take.around(climb, 0.4)) * take.between(0.4, 1)
            parts.append(dsp.after(take, take.between(0.005, 0.03), plink))
        if take.chance(target.depth * fall):  # the jet from the crater falls back as a second drop
            plink = _plink(take, usual_mm * take.between(0.3, 0.9), take.around(climb, 0.4)) * take.between(0.15, 0.8)
            parts.append(dsp.after(take, take.between(0.08, 0.22), plink))
        drop = dsp.mix(*parts)
        yield drop if hollow is None else _within(take, drop, hollow)


def _hollow(take: Take, lowest_hz: Span) -> dsp.Modes:
    """The air above the water, whose few notes every tick and bubble sounds."""
    ring_s = take.between(0.035, 0.07)
    return dsp.dense_modes(take, (take.between(*lowest_hz), 9000), t60_s=ring_s, count=14, slope_db_octave=0)


def _within(take: Take, drop: Audio, hollow: dsp.Modes) -> Audio:
    """As it is heard from the mouth of the vessel, and no stronger or weaker."""
    return dsp.peak(dsp.colour(take, drop, hollow, amount=0.7)) * abs(drop).max()


def _crown(take: Take, fall: float) -> Audio:
    """The rim of the crater folds small bubbles under, and they go on surfacing as the ripples spread."""
    length_s = take.around(blend(fall, 0.7, 0.8), 0.25)
    ripples = dsp.decay(take, length_s, t60_s=blend(fall**3, 4, 1.5) * length_s)
    bubbles = dsp.bubble_cloud(
        take, length_s, blend(fall**3, 200, 900) * ripples, radius_mm=blend(fall, 0.8, 1.5), strength=ripples**0.5
    )
    return dsp.fade(take, bubbles, in_s=0, out_s=0.3 * length_s)


def _droplets(take: Take, count: int) -> Audio:
    """Thrown up by the impact, each lands a moment later and traps a small bubble of its own."""
    rng = take.noise_rng()
    notes = dsp.bubble_modes(0.75 * np.exp2(rng.uniform(-1, 1.2, count)))
    return dsp.grains(
        take,
        0.5,
        rng.triangular(0.01, 0.08, 0.42, count),
        hz=notes.hz,
        t60_s=0.7 * notes.t60_s,
        gain=dsp.db(rng.normal(0, 7, count)),
        rise=0.2 * rng.random(count),
    )


def _plink(take: Take, radius_mm: float, climb: float) -> Audio:
    """One bubble, whose pitch climbs ever faster as the water above it thins."""
    note = dsp.bubble_modes(radius_mm)
    length_s = take.between(0.5, 1.1) * note.t60_s[0]
    risen = dsp.curve(take, length_s, [0, 1])
    pitch_hz = note.hz[0] * (1 + 0.1 * risen + climb * risen**3)
    loudness = dsp.decay(take, length_s, t60_s=length_s, attack_s=0.0015) + take.between(0.01, 0.08)
    return dsp.fade(take, dsp.tone(take, length_s, pitch_hz) * loudness, in_s=0.0002, out_s=0.01)
