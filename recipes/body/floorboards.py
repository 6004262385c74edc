"""Loose boards under someone's weight."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Spaced, Take, recipe, vary

from ._soft_things import clothing
from ._walker import Walker


def _jerking(take: Take, length_s: float, size: float, *, squeals: bool) -> Audio:
    """One joint slipping, in uneven ticks or fast enough to squeal."""
    load = dsp.curve(take, length_s, [0, *take.rng.uniform(0.3, 1, 3), 0])
    if squeals:
        pitch_hz = take.around(blend(size, 1300, 700), 0.25)
        slips = dsp.stick_slip(take, length_s, blend(load, 0.8 * pitch_hz, pitch_hz), pressure=load, breaks_hz=9)
    else:
        slips = dsp.stick_slip(take, length_s, blend(load, 14, 70), pressure=load, irregularity=0.12, breaks_hz=7)
    slips *= dsp.swell(take, length_s, rate_hz=30, depth_db=4)
    lowest_hz = take.around(blend(size, 600, 280), 0.25)
    board = dsp.dense_modes(take, (lowest_hz, 7000), t60_s=0.04, count=40, slope_db_octave=-1)
    return dsp.fade(take, dsp.bandpass(take, dsp.colour(take, slips, board), take.around(2200, 0.3), q=0.6))


@recipe(
    "floorboard",
    "creak",
    nouns=["floorboards", "floor board", "floor", "stairs", "staircase"],
    verbs=["squeak", "groan"],
    context=["creaky", "squeaky", "wooden"],
    rhythm=Spaced(gap_s=(0.15, 0.7)),
    places=("room",),
    distance_m=(0.7, 1.5),
    category="WOODFric",
)
def creak(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A foot settles, and the board jerks down its nail as the weight comes on and goes off."""
    walker = Walker(take, take.choose("shoes", "boots", "barefoot"), "wood", size)
    squeals = take.between(0, 0.6)
    while True:
        parts, at_s = [dsp.peak(walker.forefoot(0.3, 0.15), take.between(-20, -8))], take.between(0.03, 0.12)
        for _ in range(take.integer(1, 3)):
            length_s = take.around(blend(effort, 0.45, 0.22), 0.45)
            jerking = _jerking(take, length_s, size, squeals=take.chance(squeals))
            parts.append(dsp.after(take, at_s, dsp.peak(jerking, take.between(-10, 0))))
            at_s += length_s * take.between(0.6, 1.4)
        yield dsp.peak(dsp.mix(*parts, dsp.level(clothing(take, at_s + 0.2), -50)), take.between(-7, 0))
