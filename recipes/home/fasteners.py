"""Zippers, velcro and sticky tape."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Size, Spaced, Speed, Take, recipe, vary

from ._handling import rustle

_TOOTH = dsp.Contact(0.00003, chatter_s=0.007, noise_db=10, sharp=True)  # on the slider
_TUG = dsp.Contact(0.0005, chatter_s=0.007, noise_db=-3, sharp=True)  # of the same tooth on the cloth
_MEAN_PULL = 0.65  # of a stroke's top speed
_LONGEST_PULL_S = 1.6


class _Zipper:
    def __init__(self, take: Take, size: float) -> None:
        self.take, self.tooth_m, self.track_m = take, blend(size, 0.002, 0.0038), blend(size, 0.11, 0.36)
        slider = dsp.body(take, "plastic", "box", length_m=0.075, damping=1, count=16)
        self.slider = slider.scaled(ring=0.25)  # in the fingers
        taut_m = blend(size, 0.05, 0.075)
        self.cloth = dsp.body(take, "cloth", "plate", length_m=taut_m, thickness_m=0.0019, damping=0.5, count=14)
        self.cloth_db, self.mismatch = take.between(-3, 3), take.between(0.01, 0.025)

    def run(self, pull_m_s: float) -> Audio:
        """From one end of the track to the other. Its RMS is a little over 1."""
        take = self.take
        length_s = min(take.around(self.track_m, 0.2) / (_MEAN_PULL * pull_m_s), _LONGEST_PULL_S)
        hand = dsp.stroke(take, length_s, peak_at=take.between(0.4, 0.85))
        hand *= dsp.swell(take, length_s, rate_hz=7, depth_db=1.8)
        teeth_s = dsp.cycle_times(take, length_s, hand * pull_m_s / self.tooth_m, jitter=self.mismatch)
        snaps = dsp.value_at(hand, teeth_s, length_s) ** 1.3 * dsp.db(take.noise_rng().normal(0, 2.5, len(teeth_s)))
        snaps[::2] *= take.between(0.6, 1)  # the two rows of teeth never sound quite alike
        rasp = dsp.fit(take, dsp.hit(take, self.slider, snaps, by=_TOOTH, at_s=teeth_s), length_s)
        drumming = dsp.fit(take, dsp.hit(take, self.cloth, snaps, by=_TUG, at_s=teeth_s), length_s)
        # The free length of cloth changes as the slider travels, and its resonance with it.
        free_hz = take.between(1200, 2600) * np.array(take.choose([0.7, 1.4], [1.4, 0.7]))
        rasp = dsp.emphasise(take, rasp, free_hz, gain_db=6, q=2)
        return dsp.fade(take, dsp.level(rasp) + dsp.level(drumming, self.cloth_db))


@recipe(
    "zipper",
    "zip",
    nouns=["zip", "zip fastener"],
    verbs=["unzip", "open", "close", "pull", "fasten", "zip up", "undo", "slide"],
    names=["zip", "unzip"],
    context={
        **{garment: {"size": 0.3} for garment in ("jacket", "coat", "jeans", "pants", "trousers", "hoodie", "dress")},
        **{luggage: {"size": 0.8} for luggage in ("bag", "backpack", "suitcase", "luggage", "tent", "sleeping bag")},
        "purse": {"size": 0.15},
    },
    rhythm=Spaced(gap_s=(0.0, 0.35)),
    places=("studio", "room"),
    distance_m=(0.2, 0.6),
    category="OBJZipr",
)
def zip_(take: Take, *, size: Size = vary(0.1, 0.9), speed: Speed = vary(0.25, 0.75)) -> Iterator[Audio]:
    """A slider snaps teeth together as fast as the hand pulls, and the taut cloth sounds them."""
    zipper = _Zipper(take, size)
    pull_tab = dsp.body(take, "metal", "bar", length_m=0.03, thickness_m=0.0005, damping=0.8, count=5)
    while True:
        run = zipper.run(pull_m_s=take.around(blend(speed, 0.22, 0.9), 0.25))
        length_s = take.seconds(run)
        stop = dsp.hit(take, pull_tab, [1, 0.4], by="catch", at_s=[0, take.between(0.02, 0.07)])
        grip_s = length_s + 0.4
        grip = rustle(take, grip_s, dsp.stroke(take, grip_s, sharpness=0.4), crispness=0.1)
        parts = [(0.0, dsp.level(grip, -19)), (0.15, run), (length_s + 0.12, dsp.peak(stop, take.between(0, 12)))]
        yield dsp.level(dsp.scatter(take, grip_s, parts))


@recipe(
    "velcro",
    "rip",
    nouns=["hook and loop"],
    verbs=["tear", "open", "pull", "peel", "undo", "unfasten"],
    context=["strap"],
    rhythm=Spaced(gap_s=(0.4, 1.0)),
    places=("studio", "room"),
    distance_m=(0.2, 0.6),
    category="OBJFash",
)
def rip_velcro(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Thousands of nylon hooks let go of their loops, plucking the stiff backing."""
    backing = dsp.dense_modes(take, (300, 7000), t60_s=0.015, count=22, slope_db_octave=0)
    while True:
        length_s = take.around(blend(speed, 1.0, 0.25), 0.25)
        pull = dsp.stroke(take, length_s, peak_at=take.between(0.6, 0.9), sharpness=0.6)
        hooks = dsp.crackle(take, length_s, pull * 700 / length_s, hz=(350, 8000), t60_s=0.003, clumping=0.4)
        yield dsp.fade(take, dsp.colour(take, hooks * pull, backing, amount=0.6))


@recipe(
    "tape",
    "peel",
    nouns=["sticky tape", "duct tape", "packing tape", "adhesive tape", "masking tape", "sellotape", "scotch tape"],
    verbs=["pull", "unroll", "rip", "tear", "unwind", "dispense"],
    context=["roll", "dispenser"],
    rhythm=Spaced(gap_s=(0.4, 1.0)),
    places=("room", "workshop"),
    distance_m=(0.3, 1.0),
    category="OBJTape",
)
def peel_tape(take: Take, *, speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Glue lets go in jerks, and the freed length of tape sings lower as it grows."""
    reel = dsp.dense_modes(take, (400, 6000), t60_s=0.03, count=18, slope_db_octave=0)
    while True:
        length_s = take.around(blend(speed, 1.1, 0.4), 0.25)
        pull = dsp.stroke(take, length_s, peak_at=take.between(0.3, 0.7), sharpness=0.5)
        jerks = dsp.stick_slip(take, length_s, pull * blend(speed, 250, 900), irregularity=0.18, breaks_hz=5)
        glue = dsp.crackle(take, length_s, 2500 * pull, hz=(1000, 11_000), t60_s=0.002)
        round_trip_s = np.linspace(0.0004, take.between(0.0015, 0.003), len(pull))
        singing = dsp.pipe(take, jerks + 0.7 * glue, delay_s=round_trip_s, feedback=0.55, damping_hz=7000)
        yield dsp.level(dsp.fade(take, dsp.colour(take, dsp.highpass(take, singing, 300) * pull, reel, amount=0.5)))
