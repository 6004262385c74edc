"""Zippers, velcro and sticky tape."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

import numpy as np

from procsynth import dsp
from procsynth.dsp import Span, blend
from procsynth.library import Audio, Choice, Size, Spaced, Speed, Take, recipe, vary

from ._handling import rustle

_MEAN_PULL = 0.65  # of a stroke's top speed
_LONGEST_PULL_S = 1.8


class _Teeth(NamedTuple):
    pitch_m: float  # from one to the next, which is in the other row
    mismatch: float  # the share by which they differ
    slider_hz: Span
    slider_db: float  # against the cloth


_TEETH = {
    "nylon coil": _Teeth(0.0008, 0.012, (1200, 9000), -3),
    "brass": _Teeth(0.001, 0.02, (2000, 12_000), 3),
    "moulded": _Teeth(0.0013, 0.018, (900, 8000), 0),
}
Teeth = Annotated[str, Choice(tuple(_TEETH), "what its teeth are")]


class _Zipper:
    def __init__(self, take: Take, size: float, teeth: str) -> None:
        self.take, self.teeth, self.track_m = take, _TEETH[teeth], blend(size, 0.11, 0.36)
        self.tooth_m = self.teeth.pitch_m * blend(size, 0.8, 1.3)
        self.slider = dsp.dense_modes(
            take, self.teeth.slider_hz, t60_s=take.between(0.004, 0.012), count=16, slope_db_octave=-1
        )
        self.cloth = dsp.dense_modes(take, (blend(size, 320, 140), 2500), t60_s=0.025, count=14, slope_db_octave=-1)
        self.cloth_hz = take.around(blend(size, 1000, 500), 0.2)

    def run(self, pull_m_s: float) -> Audio:
        """From one end of the track to the other. Its RMS is a little over 1."""
        take = self.take
        length_s = min(take.around(self.track_m, 0.2) / (_MEAN_PULL * pull_m_s), _LONGEST_PULL_S)
        hand = dsp.stroke(take, length_s, peak_at=take.between(0.4, 0.85))
        hand *= dsp.swell(take, length_s, rate_hz=7, depth_db=3)
        teeth_s = dsp.cycle_times(take, length_s, hand * pull_m_s / self.tooth_m, jitter=self.teeth.mismatch)
        snaps = dsp.value_at(hand, teeth_s, length_s) ** 1.3 * dsp.db(take.noise_rng().normal(0, 2, len(teeth_s)))
        snaps[::2] *= take.between(0.6, 1)  # the two rows of teeth never sound quite alike
        clicks = dsp.impulses(take, length_s, teeth_s, snaps)
        sliding = dsp.lag(take, np.abs(clicks), rise_s=0.0001, fall_s=0.0016) * dsp.white(take, length_s)
        force = dsp.level(clicks) + dsp.level(sliding, 1)
        rasp = dsp.colour(
            take, dsp.bandpass(take, force, 2.5 * self.teeth.slider_hz[0], q=0.4), self.slider, amount=0.35
        )
        # The free length of cloth changes as the slider travels, and its resonance with it.
        free_hz = take.between(1200, 2600) * np.array(take.choose([0.7, 1.4], [1.4, 0.7]))
        rasp = dsp.emphasise(take, rasp, free_hz, gain_db=6, q=2)
        drumming = dsp.colour(take, dsp.bandpass(take, force, self.cloth_hz, q=0.6), self.cloth)
        return dsp.fade(take, dsp.level(rasp, self.teeth.slider_db) + dsp.level(drumming))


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
def zip_(
    take: Take, *, size: Size = vary(0.1, 0.9), speed: Speed = vary(0.25, 0.75), teeth: Teeth = vary(*_TEETH)
) -> Iterator[Audio]:
    """A slider snaps teeth together as fast as the hand pulls, and the taut cloth sounds them."""
    zipper = _Zipper(take, size, teeth)
    pull_tab = dsp.body(take, "metal", "bar", length_m=0.03, thickness_m=0.0005, damping=0.8, count=5)
    while True:
        run = zipper.run(pull_m_s=take.around(blend(speed, 0.22, 0.9), 0.25))
        length_s = take.seconds(run)
        stop = dsp.hit(take, pull_tab, [1, 0.4], by="catch", at_s=[0, take.between(0.02, 0.07)])
        grip_s = length_s + 0.4
        grip = rustle(take, grip_s, dsp.stroke(take, grip_s, sharpness=0.4), crispness=0.1)
        parts = [
            (0.0, dsp.level(grip, -18)),
            (0.15, run),
            (length_s + 0.12, dsp.peak(stop, take.between(0, 12))),
        ]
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
    while True:
        length_s = take.around(blend(speed, 1.8, 0.35), 0.25)
        pull = dsp.stroke(take, length_s, peak_at=take.between(0.6, 0.9), sharpness=0.6)
        pull *= dsp.swell(take, length_s, rate_hz=12, depth_db=2)
        hooks = dsp.crackle(take, length_s, pull * 1500 / length_s, hz=(450, 15_000), t60_s=0.004, spread_db=6)
        # The freed strip grows longer, so the note of the backing falls.
        backing_hz = take.between(1400, 2200) * np.array([1, 0.6])
        yield dsp.fade(take, dsp.emphasise(take, hooks * pull, backing_hz, gain_db=9, q=0.9))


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
