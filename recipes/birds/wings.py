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
    """Flurries of wingbeats: a thump of air and a rustle of feathers, and at take-off a clap of the wing tips."""
    beat_s, air_hz = take.around(blend(size, 0.06, 0.22)), blend(size, 420, 130)
    while True:
        *beats, last = _flurry(take, beat_s, air_hz, feathers=1.0, effort=effort)
        yield from beats
        yield Beat(last.audio, last.next_s + take.between(0.3, 0.9))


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
        for beat in _flurry(take, beat_s, air_hz, feathers=0.08, effort=0.0):
            beats.append(dsp.after(take, start_s, beat.audio))
            start_s += beat.next_s
        yield dsp.mix(*beats)


def _flurry(take: Take, beat_s: float, air_hz: float, *, feathers: float, effort: float) -> Iterator[Beat]:
    """The beats gather, slow and fade as it gets away, and the claps soon stop."""
    count, rustle_hz = take.integer(6, 14), take.between(2500, 5000)
    for index in range(count):
        spent = index / count
        stroke_s = take.around(beat_s * (0.85 + 0.4 * spent), 0.25)
        down = glide([0, 0.3, 1, 0.3, 0, 0], [0, 0.15, take.between(0.3, 0.45), 0.6, 0.8, 1], ease=0.25)
        wake_hz = take.around(air_hz, 0.25) * (0.6 + 0.7 * down)
        wake = dsp.lowpass(take, dsp.band(take, stroke_s, wake_hz, q=0.4), 10 * wake_hz)
        # The feathers part and slide over each other on the way up, and are still sliding at the next beat.
        vanes = dsp.crackle(take, 1.4 * stroke_s, 700, hz=(0.25 * rustle_hz, 2 * rustle_hz), t60_s=0.012, spread_db=6)
        rustle = dsp.shape(vanes, glide([0, take.between(0.2, 0.7), 0.3, 1, 0.3, 0], ease=0.2))
        beat = dsp.mix(dsp.shape(wake, down), 0.4 * feathers * rustle)
        beat *= dsp.swell(take, take.seconds(beat), rate_hz=90, depth_db=5)  # each feather sheds its own eddy
        if take.chance(0.4 * effort * (1 - spent) ** 4):
            beat = dsp.mix(beat, dsp.after(take, 0.9 * stroke_s, 0.6 * dsp.burst(take, 0.03, (600, 3000))))
        yield Beat(beat * dsp.db(take.between(-6, 0) - 45 * (spent - 0.35) ** 2), stroke_s)
