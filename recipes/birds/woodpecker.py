"""A woodpecker's drumming."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Size, Spaced, Take, recipe, source, vary

source("woodpecker", is_a="bird", usual="peck", places=("forest",))


@recipe(
    "woodpecker",
    "peck",
    verbs=["drum", "tap", "hammer", "knock", "drill"],
    context=["tree", "trunk", "wood", "tree trunk"],
    rhythm=Spaced(gap_s=(0.6, 1.4)),
    distance_m=(10, 35),
    category="BIRDMisc",
)
def drum(take: Take, *, size: Size = vary(0.2, 0.8)) -> Iterator[Audio]:
    """A roll of the bill on a dead branch, which quickens as it fades."""
    lowest_hz = take.around(blend(size, 900, 480))
    branch = dsp.dense_modes(take, (lowest_hz, 7 * lowest_hz), t60_s=0.03, count=30, slope_db_octave=-5)
    bill, rate_hz = dsp.Contact(0.00035, noise_db=-6, sharp=True), take.around(blend(size, 22, 15))
    while True:
        count = take.integer(12, 22)
        starts_s = np.cumsum(np.linspace(1.12, 0.85, count)) / rate_hz
        yield dsp.hit(
            take,
            branch,
            np.linspace(1, 0.3, count) * take.noise_rng().uniform(0.75, 1, count),
            by=bill,
            at_s=starts_s - starts_s[0],
        )
