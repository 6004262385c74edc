"""Arc welding."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Spaced, Take, recipe, vary


@recipe(
    "welder",
    "weld",
    nouns=["arc welder", "welding torch", "welding machine"],
    verbs=["crackle", "spark", "buzz", "sizzle"],
    names=["welding"],
    context=["metal", "steel", "pipe", "spark", "arc"],
    rhythm=Spaced(gap_s=(0.2, 0.7)),
    places=("workshop", "garage"),
)
def weld(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """The wire shorts and the arc relights about a hundred times a second, spitting over the transformer's hum."""
    mains_hz, shorts_hz = take.choose(50, 60), take.around(blend(effort, 60, 140))
    while True:
        length_s = take.between(0.8, 3.2)
        steadiness = dsp.swell(take, length_s, rate_hz=7, depth_db=2.5)
        shorts = dsp.pulses(take, length_s, shorts_hz * steadiness**0.5, jitter=0.3, shimmer_db=4)
        arc = dsp.lag(take, abs(shorts), rise_s=0.00005, fall_s=0.002) * dsp.band(take, length_s, 4000, q=0.35)
        spatter = dsp.crackle(take, length_s, 40, hz=(900, 13_000), clumping=0.7)
        hum = dsp.tone(take, length_s, 2 * mains_hz, harmonics_db=[0, -5, -4, -11, -13, -18])
        pops = dsp.level(dsp.bandpass(take, shorts, 1500, q=0.4), -3)
        bead = (dsp.level(arc) + pops) * steadiness + dsp.level(spatter, -7) + dsp.level(hum, -17)
        yield dsp.fade(take, bead, in_s=0.004, out_s=0.03)
