"""Loose boards under someone's weight."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Spaced, Take, recipe, vary

from ._soft_things import FLOP, clothing, crumbs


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
    """A foot settles, and the board jerks down its nail."""
    while True:
        length_s = take.around(blend(effort, 0.8, 0.4), 0.3)
        board = dsp.body(
            take, "wood", "box", length_m=blend(size, 0.1, 0.16), damping=0.7, count=90
        )  # its end, round the nail
        rate_hz = [take.between(15, 40), take.between(40, 110), take.between(30, 160), take.between(15, 50)]
        slips = dsp.stick_slip(take, length_s, rate_hz, pressure=[0.1, 1, 0.8, 0], irregularity=0.05, breaks_hz=6)
        fibres = dsp.peak(dsp.fade(take, crumbs(take, length_s, 40, 1800)), -10)
        creaking = dsp.after(take, 0.06, dsp.mix(dsp.peak(dsp.resonate(take, slips, board)), fibres))
        foot = dsp.hit(take, dsp.cavity(150, q=1.5), 0.2, by=FLOP)
        yield dsp.peak(
            dsp.mix(foot, creaking, dsp.level(clothing(take, length_s + 0.3), -44)),
            take.between(-7, 0),
        )
