"""Slabs of stone that close a tomb or a passage."""

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Once, Size, Speed, Take, recipe, source, vary

source(
    "stone door",
    is_a="door",
    nouns={
        **{kind: {} for kind in ("stone gate", "rock door", "tomb door", "crypt door", "secret door")},
        **{kind: {"size": 0.2} for kind in ("sarcophagus", "sarcophagus lid", "stone lid")},
    },
    settings={"material": "stone"},
    places=("dungeon", "workshop", "studio"),
    category="DOORSton",
)


def _landing(take: Take, slab: dsp.Body) -> Audio:
    """Its weight comes to rest, and sand trickles after it. Peaks at 1."""
    edge = dsp.Contact(0.002, chatter_s=0.2, noise_db=6, sharp=True)
    blow = dsp.hit(take, slab, [1, 0.4], by=edge, at_s=[0, take.between(0.04, 0.09)])
    ground = dsp.burst(take, take.between(0.5, 0.9), (28, 130), attack_s=0.006)
    sand = dsp.particles(take, 0.8, [400, 150, 30, 0], hz=(1200, 7000), t60_s=0.006, strength=[1, 0.5, 0.2, 0])
    return dsp.peak(dsp.mix(blow, ground, dsp.peak(sand, take.between(-26, -16))))


def _grind(take: Take, size: float, speed: float, *, landing_db: float) -> Audio:
    """Stone is dragged over stone in lurches, and crushes the grit between them."""
    length_s = min(take.around(blend(speed, 3.6, 1.1) * blend(size, 0.7, 1.2)), 0.75 * take.duration_s)
    slab = dsp.body(take, "stone", "plate", length_m=blend(size, 1.2, 3), thickness_m=0.09, damping=0.55, count=64)
    lurching = dsp.swell(take, length_s, rate_hz=take.between(3, 7), depth_db=take.between(1.5, 3))
    moving = np.minimum(dsp.stroke(take, length_s, sharpness=0.3) * lurching, 1.4)
    judder = dsp.stick_slip(take, length_s, blend(size, 55, 22) * (0.4 + moving), pressure=moving, irregularity=0.35)
    grit = dsp.scrape(take, length_s, moving, grit=0.7, top_hz=take.between(5000, 10_000))
    rumble = dsp.noise(take, length_s, {35: 0, blend(size, 220, 110): 0, 700: -20}) * moving
    contact = dsp.colour(
        take, dsp.level(dsp.lowpass(take, judder, 900)) + dsp.db(take.between(-8, 0)) * grit, slab, amount=0.75
    )
    edges = dsp.dense_modes(take, (700, 10_000), t60_s=0.12, count=50, slope_db_octave=-2)
    rasp = dsp.level(dsp.colour(take, grit, edges, amount=0.8), take.between(-12, -5))
    dragging = dsp.peak(dsp.fade(take, dsp.level(contact) + rasp + dsp.level(rumble, blend(size, -2, 4))))
    landing = dsp.after(take, 0.96 * length_s, dsp.peak(_landing(take, slab), landing_db))
    return dsp.mix(dsp.peak(_landing(take, slab), take.between(-16, -6)), dragging, landing)


@recipe(
    "stone door",
    "open",
    verbs=["grind", "grind open", "slide", "slide open", "scrape", "scrape open", "move", "rumble", "push open"],
    context=["open"],
    rhythm=Once(),
    distance_m=(0.7, 2),
    category="DOORSton",
)
def open_slab(take: Take, *, size: Size = vary(0.4, 0.9), speed: Speed = vary(0.25, 0.6)) -> Audio:
    """The slab breaks free, grinds aside, and settles."""
    return _grind(take, size, speed, landing_db=take.between(-10, -2))


@recipe(
    "stone door",
    "close",
    verbs=["shut", "grind shut", "slide shut", "slide closed", "seal"],
    context=["shut"],
    rhythm=Once(),
    distance_m=(0.7, 2),
    category="DOORSton",
)
def close_slab(take: Take, *, size: Size = vary(0.4, 0.9), speed: Speed = vary(0.35, 0.7)) -> Audio:
    """The slab grinds across, and booms into its seat."""
    return _grind(take, size, speed, landing_db=take.between(3, 7))
