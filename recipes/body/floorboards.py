"""Loose boards under someone's weight."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Spaced, Take, recipe, vary

from ._contact import crumbs, pat


@recipe(
    "floorboard",
    "creak",
    nouns=["floorboards", "floor board", "floor", "stairs", "staircase"],
    verbs=["squeak", "groan"],
    context=["creaky", "squeaky", "wooden"],
    rhythm=Spaced(gap_s=(0.15, 0.7)),
    places=("room",),
    distance_m=(0.7, 1.5),
)
def creak(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A foot settles, and the board jerks down its nail."""
    while True:
        length_s = take.around(blend(effort, 0.6, 0.3), 0.3)
        board = dsp.dense_modes(take, (blend(size, 600, 300), 9000), t60_s=0.04, count=60, slope_db_octave=0)
        rate_hz = [take.between(15, 40), take.between(50, 250), take.between(40, 400), take.between(15, 50)]
        slips = dsp.stick_slip(take, length_s, rate_hz, pressure=[0.1, 1, 0.8, 0], irregularity=0.12, breaks_hz=6)
        fibres = dsp.peak(dsp.fade(take, crumbs(take, length_s, 40, 1800)), -10)
        creaking = dsp.after(take, 0.06, dsp.mix(dsp.peak(dsp.resonate(take, slips, board)), fibres))
        yield dsp.peak(dsp.mix(dsp.peak(pat(take, 110, 0.12), -9), creaking), take.between(-7, 0))
