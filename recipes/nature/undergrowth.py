"""Plants that something pushes through."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Spaced, Take, recipe, vary


@recipe(
    "bush",
    "rustle",
    nouns={"shrub": {}, "undergrowth": {"size": 0.7}, "hedge": {"size": 0.8}, "shrubbery": {}, "bracken": {}},
    verbs=["shake", "stir", "swish", "part", "move"],
    context=["leaf", "twig"],
    rhythm=Spaced(gap_s=(0.05, 0.6)),
    places=("forest", "field", "yard"),
    distance_m=(0.5, 2),
    category="VEGELeaf",
)
def bush(take: Take, *, size: Size = vary(0.2, 0.7), effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Something pushes through it: leaves slide over each other, twigs tick, and the branches swing back."""
    leaf_hz = take.between(2200, 4500)
    while True:
        length_s = take.around(blend(size, 0.35, 1.8), 0.2)
        swing = take.between(0.1, 0.4)
        push = dsp.curve(take, length_s, [0, 1, take.between(0.6, 1), take.between(0.3, 0.8), 0.25, swing, 0.08, 0])
        push *= dsp.swell(take, length_s, rate_hz=14, depth_db=2.5)
        sliding = dsp.noise(take, length_s, {120: -2, 700: -5, leaf_hz: 0, 8000: -11, 14_000: -26}) * push
        slaps = dsp.crackle(
            take, length_s, blend(effort, 400, 1400) * push, hz=(900, 8000), t60_s=0.015, spread_db=6, strength=push
        )
        twigs = dsp.particles(take, length_s, blend(effort, 10, 50) * push, hz=(700, 5000), t60_s=0.006, partials=8)
        yield (dsp.level(sliding) + dsp.level(slaps, 1) + dsp.level(twigs, -16)) * take.between(0.5, 1)
