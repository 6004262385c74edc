"""Water that something disturbs."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Continuous, Effort, Size, Spaced, Steady, Take, recipe, vary

from . import _water
from ._water import rush, spatter


@recipe(
    "water",
    "splash",
    verbs={"splatter": {"size": 0.3}, "splosh": {}, "splish": {"size": 0.1}, "plunge": {"size": 0.9}},
    names={"splash": {}, "dive": {"size": 0.95}, "belly flop": {"size": 1.0}, "splashdown": {"size": 1.0}},
    context={
        "pool": {},
        "puddle": {"size": 0.2},
        "pebble": {"size": 0.05},
        "stone": {"size": 0.3},
        "rock": {},
        "water": {},
    },
    rhythm=Spaced(gap_s=(0.0, 0.3)),
    places=("yard", "field"),
    distance_m=(0.8, 3),
    category="WATRSplsh",
)
def splash(take: Take, *, size: Size = vary(0.35, 0.85)) -> Iterator[Beat]:
    """A slap on the surface, the gulp of the cavity closing, spray that rains back, and the water closing in."""
    while True:
        weight = size * take.between(0.7, 1.15)  # nothing lands the same way twice
        length_s = take.around(blend(weight, 0.6, 1.8), 0.2)
        entering_s = weight * take.choose(0.0, take.between(0.03, 0.2))  # it lands flat, or slides in edge first
        thrown = dsp.fade(take, _water.splash(take, length_s, weight), in_s=entering_s)
        closing = dsp.level(_closing_in(take, length_s, weight), blend(weight, -18, -4)) * thrown.std()
        settling = dsp.level(_settling(take, length_s + blend(weight, 0.2, 2), weight), -11) * thrown.std()
        yield Beat(dsp.mix(thrown, closing, settling) * take.between(0.5, 1), length_s * take.between(1.2, 1.8))


def _settling(take: Take, length_s: float, weight: float) -> Audio:
    """Rings of waves go on slopping, and their crests leave a froth of small bubbles."""
    rocking = dsp.surges(take, length_s, blend(weight, 0.3, 0.7), rise_s=0.1, fall_s=0.2)
    rocking *= dsp.curve(take, length_s, [0, 1, 0.6, 0.25, 0])
    froth = dsp.bubble_cloud(
        take, length_s, 500 * rocking, radius_mm=blend(weight, 0.8, 1.6), strength=rocking, rise=0.6
    )
    return froth + dsp.level(rush(take, length_s, 1200, flutter_db=3) * rocking)


def _closing_in(take: Take, length_s: float, weight: float) -> Audio:
    """The water that was pushed aside runs back, and folds air under as it meets itself."""
    folding = dsp.curve(take, length_s, [0, 0.3, 1, take.between(0.2, 0.6), take.between(0.3, 0.8), 0.2, 0])
    folding *= dsp.swell(take, length_s, rate_hz=10, depth_db=3)
    air = dsp.bubble_cloud(
        take, length_s, 900 * folding, radius_mm=blend(weight, 1.2, 2.6), octaves=1.1, strength=folding, rise=0.6
    )
    return dsp.fade(take, air + dsp.level(rush(take, length_s, 900, flutter_db=3) * folding, -5))


@recipe(
    "water",
    "slosh",
    verbs=["swish", "swirl", "churn", "slop", "swill"],
    names=["slosh"],
    context={"bucket": {"size": 0.4}, "bottle": {"size": 0.05}, "tub": {"size": 0.8}, "container": {}, "tank": {}},
    rhythm=Continuous(),
    places=("room", "yard"),
    distance_m=(0.4, 1.2),
    category="WATRMvmt",
)
def slosh(take: Take, *, size: Size = vary(0.3, 0.8), effort: Effort = vary(0.3, 0.8)) -> Audio:
    """Water swings from wall to wall of a container, folding air under at each turn."""
    length_s = take.duration_s
    period_s = take.around(blend(size, 0.4, 1.3), 0.15)
    swing = 0.02 + dsp.surges(take, length_s, period_s, rise_s=blend(size, 0.06, 0.2), fall_s=blend(size, 0.1, 0.2))
    swing *= dsp.swell(take, length_s, rate_hz=12, depth_db=3)
    fold_mm = blend(size, 3, 7)
    folds = dsp.bubble_cloud(
        take, length_s, 120 * swing, radius_mm=fold_mm, octaves=0.7, strength=swing, rise=0.8, ring=0.5
    )
    froth = dsp.bubble_cloud(
        take, length_s, blend(effort, 400, 1600) * swing, radius_mm=1.6, strength=swing**0.7, ring=0.6
    )
    sheet = rush(take, length_s, 900, flutter_db=3) * swing + spatter(take, length_s, 600 * swing, strength=swing)
    return dsp.level(folds, take.between(-12, -3)) + froth + dsp.level(sheet, blend(effort, -8, 0))


@recipe(
    "swimmer",
    "swim",
    verbs={"wade": {"effort": 0.15}},
    names={"swim": {}, "wade": {"effort": 0.15}},
    context=["water", "pool", "swimming pool", "stroke", "lap"],
    rhythm=Steady(rate_hz=(0.9, 1.4), jitter=0.08),
    places=("yard", "field", "hall"),
    category="WATRMvmt",
)
def swim(take: Take, *, effort: Effort = vary(0.3, 0.8)) -> Iterator[Audio]:
    """An arm enters and pulls a swirl of bubbles after it, while the feet kick behind."""
    stroke_s = 1.5
    while True:
        pulling = dsp.curve(take, stroke_s, [0, 1, 0.6, 0.3, 0])
        swirl = dsp.bubble_cloud(take, stroke_s, 500 * pulling, radius_mm=3.2, strength=pulling, rise=0.7)
        kick = dsp.after(take, take.between(0.3, 0.55), _water.splash(take, 0.5, 0.4))
        arm = _water.splash(take, 0.9, blend(effort, 0.3, 0.8))
        yield dsp.mix(dsp.peak(arm, blend(effort, -8, 0)), dsp.peak(swirl, -6), dsp.peak(kick, blend(effort, -22, -5)))
