"""Single drops."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Choice, Size, Steady, Take, recipe, vary

Landing = Annotated[str, Choice(("pool", "sink", "bucket", "stone"), "what the drops land in")]
_DROP_ON_WATER = dsp.Contact(0.0004, noise_db=-25, sharp=True)
# Their lowest note, and its level.
_LANDING_WALLS = {"pool": (150, -38), "sink": (220, -28), "bucket": (120, -24), "stone": (900, -20)}


@recipe(
    "water",
    "drip",
    verbs=["drop", "leak", "plop", "plink"],
    names=["drip", "droplet", "water drop", "drop of water", "drops of water"],
    context={
        "puddle": {"landing": "pool"},
        "basin": {"landing": "sink"},
        "tub": {"landing": "pool"},
        "ceiling": {"spots": "scattered"},
        "gutter": {},
        "roof": {"spots": "scattered"},
    },
    rhythm=Steady(rate_hz=(0.8, 3.0), jitter=0.22),
    places=("bathroom", "kitchen", "room", "studio"),
    distance_m=(0.12, 0.4),
    category="WATRDrip",
)
def drip(
    take: Take,
    *,
    landing: Landing = vary("pool", "pool", "pool", "sink", "bucket"),
    size: Size = vary(0.05, 0.95),
    spots: Annotated[str, Choice(("single", "scattered"), "from one spot, or from several")] = vary(
        "single", "single", "scattered"
    ),
) -> Iterator[Audio | Beat]:
    """A drop ticks on the surface, and the bubble that its crater traps rings as it rises."""
    if spots == "single":
        yield from _from_one_spot(take, landing, size)
    leaks = [(_from_one_spot(take, landing, take.between(0.3, 1.2) * size), dsp.db(-3.0 * order)) for order in range(4)]
    gap_s = take.between(0.2, 0.45)
    while True:
        drops, gain = take.choose(*leaks)
        yield Beat(gain * next(drops), gap_s * blend(take.between(0, 1), 0.3, 2.5))


def _from_one_spot(take: Take, landing: str, size: float) -> Iterator[Audio]:
    usual_mm = blend(size, 1.3, 9)  # of the bubble
    fall = take.between(0, 1)  # a drop from higher up throws more spray
    # A deep crater leaves its bubble further to rise.
    climb = take.between(0.1, 1.2) * (1 if landing == "pool" else 0.5)
    scatter = take.between(0.04, 0.2)  # a steady tap makes the same crater each time
    wall_hz, wall_db = _LANDING_WALLS[landing]
    walls = dsp.dense_modes(take, (wall_hz, 5000), t60_s=0.08, count=30, slope_db_octave=-3)
    while True:
        crown_s = take.around(blend(fall, 0.1, 0.8), 0.2)
        impact = dsp.decay(take, crown_s, t60_s=1.6 * crown_s)
        spray_hz = blend(fall, 200, 700) * impact
        crown = dsp.bubble_cloud(take, crown_s, spray_hz, radius_mm=blend(fall, 1, 2), strength=impact**0.5)
        # The jet that springs from the crater throws droplets, which land a moment later.
        droplets = _droplets(take, take.integer(1, round(blend(fall, 1, 7))))
        parts = [
            dsp.peak(dsp.burst(take, 0.006, (600, 9000)), take.between(-28, -16)),
            dsp.peak(crown, blend(fall, -22, 9) + take.between(-3, 3)),
            dsp.peak(dsp.hit(take, walls, by=_DROP_ON_WATER), wall_db),
            dsp.peak(droplets, blend(fall, -36, -12) + take.between(-4, 4)),
        ]
        if landing != "stone" and take.chance(0.9):  # not every crater pinches off a bubble
            plink = _plink(take, take.around(usual_mm, scatter), take.around(climb, 0.3)) * take.between(0.4, 1)
            parts.append(dsp.after(take, take.between(0.005, 0.03), plink))
        yield dsp.mix(*parts)


def _droplets(take: Take, count: int) -> Audio:
    """Each traps a small bubble of its own."""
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
    loudness = dsp.decay(take, length_s, t60_s=length_s, attack_s=0.002) + take.between(0.01, 0.08)
    return dsp.fade(take, dsp.tone(take, length_s, pitch_hz) * loudness, in_s=0.0005, out_s=0.01)
