"""Wingbeats."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend, glide
from procsynth.library import Audio, Beat, Effort, SelfTimed, Size, Spaced, Take, recipe, vary


@recipe(
    "bird",
    "flap",
    verbs={"flutter": {"size": 0.3}, "fly": {}, "take off": {}, "beat": {}, "take flight": {}},
    names=["wingbeat", "wing"],
    context=["wing", "feather"],
    rhythm=SelfTimed(),
    places=("yard", "field"),
    distance_m=(0.5, 1.5),
    category="WINGBird",
)
def flap(take: Take, *, size: Size = vary(0.35, 0.75), effort: Effort = vary(0.4, 0.9)) -> Iterator[Beat]:
    """A clatter of stiff feathers, which slap together at the top of each stroke, over a soft push of air."""
    beat_s, slap_hz = take.around(blend(size, 0.075, 0.21)), take.around(blend(size, 3200, 1700))
    air = blend(max(4 * size - 3, 0), 0.015, 0.15)  # the largest birds row the air, and their feathers count for less

    def stroke(length_s: float, force: float) -> Audio:
        hz = take.around(slap_hz, 0.2)
        slap = dsp.burst(take, take.between(0.025, 0.045), (hz / 2.8, 2.8 * hz), attack_s=0.003)
        wake = dsp.noise(take, 1.1 * length_s, {0.07 * hz: 0, 0.35 * hz: -4, 2 * hz: -20, 5 * hz: -28})
        return dsp.mix(force * take.between(0.15, 1) * slap, air * dsp.shape(wake, [0, 1, 0.3, 0.1, 0.3, 0]))

    while True:
        for spent, stroke_s, last in _flurry(take, beat_s, unevenness=0.12):
            beat = stroke(stroke_s, blend(effort, 0.5, 1.2)) * dsp.db(take.between(-8, 0) - 30 * (spent - 0.3) ** 2)
            yield Beat(beat, stroke_s + (take.between(0.3, 0.9) if last else 0))


@recipe(
    "bat",
    "flap",
    verbs=["flutter", "fly", "take off", "swoop", "beat"],
    context=["wing"],
    rhythm=Spaced(gap_s=(0.1, 0.6)),
    distance_m=(0.4, 1.2),
    category="WINGMisc",
)
def flit(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """Flurries of bare skin, too quick to count."""
    beat_s, air_hz = take.around(blend(size, 0.045, 0.11)), blend(size, 240, 100)
    while True:
        beats, start_s = [], 0.0
        for spent, stroke_s, _ in _flurry(take, beat_s, unevenness=0.25):
            beat = _skin_stroke(take, stroke_s, air_hz) * dsp.db(take.between(-6, 0) - 45 * (spent - 0.35) ** 2)
            beats.append(dsp.after(take, start_s, beat))
            start_s += stroke_s
        yield dsp.mix(*beats)


def _flurry(take: Take, beat_s: float, *, unevenness: float) -> Iterator[tuple[float, float, bool]]:
    """The beats slow as it gets away. For each: the share that are over, its length, and whether it is the last."""
    count = take.integer(6, 14)
    for index in range(count):
        spent = index / count
        yield spent, take.around(beat_s * (0.85 + 0.4 * spent), unevenness), index == count - 1


def _skin_stroke(take: Take, stroke_s: float, air_hz: float) -> Audio:
    """A thump of air on the way down, and a faint crinkle as the skin folds."""
    down = glide([0, 0.3, 1, 0.3, 0, 0], [0, 0.15, take.between(0.3, 0.45), 0.6, 0.8, 1], ease=0.25)
    wake_hz = take.around(air_hz, 0.25) * (0.6 + 0.7 * down)
    wake = dsp.lowpass(take, dsp.band(take, stroke_s, wake_hz, q=0.4), 10 * wake_hz)
    folds = dsp.crackle(take, 1.4 * stroke_s, 700, hz=(900, 7500), t60_s=0.012, spread_db=6)
    crinkle = dsp.shape(folds, glide([0, take.between(0.2, 0.7), 0.3, 1, 0.3, 0], ease=0.2))
    beat = dsp.mix(dsp.shape(wake, down), 0.03 * crinkle)
    return beat * dsp.swell(take, take.seconds(beat), rate_hz=90, depth_db=5)
