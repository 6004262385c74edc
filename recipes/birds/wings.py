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
    distance_m=(0.5, 1.5),
    category="WINGBird",
)
def flap(take: Take, *, size: Size = vary(0.35, 0.75), effort: Effort = vary(0.4, 0.9)) -> Iterator[Beat]:
    """Flurries of wingbeats: a thump of air and a rustle of feathers, and at take-off a clap of the wing tips."""
    beat_s, air_hz = take.around(blend(size, 0.07, 0.28)), blend(size, 420, 130)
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
    beat_s, air_hz = take.around(blend(size, 0.06, 0.15)), blend(size, 240, 100)
    while True:
        beats, start_s = [], 0.0
        for beat in _flurry(take, beat_s, air_hz, feathers=0.4, effort=0.0):
            beats.append(dsp.after(take, start_s, beat.audio))
            start_s += beat.next_s
        yield dsp.mix(*beats)


def _flurry(take: Take, beat_s: float, air_hz: float, *, feathers: float, effort: float) -> Iterator[Beat]:
    """The beats slow, the claps soon stop, and the level peaks early."""
    count = take.integer(5, 11)
    for index in range(count):
        spent = index / count
        stroke_s = take.around(beat_s * (0.85 + 0.4 * spent), 0.15)
        upstroke, fullest_at = take.between(0.05, 0.5), take.between(0.25, 0.4)
        push = glide([0, 0.25, 1, 0.2, upstroke, 0], [0, 0.15, fullest_at, 0.55, 0.75, 1]) ** 1.5
        air = dsp.band(take, stroke_s, take.around(air_hz, 0.2) * (0.7 + 0.6 * push), q=1.2)
        swish = dsp.band(take, stroke_s, take.around(1500, 0.2) * (0.7 + 0.6 * push), q=1.2)
        quills = dsp.crackle(take, 2 * stroke_s, 300, hz=(1200, 6000), t60_s=0.015, spread_db=5)
        beat = dsp.mix(dsp.shape(air + 0.25 * feathers * swish, push), dsp.shape(quills, [0, 0.07 * feathers, 0.03, 0]))
        if take.chance(0.5 * effort * (1 - spent) ** 4):
            beat = dsp.mix(beat, dsp.after(take, fullest_at * stroke_s, 1.5 * dsp.burst(take, 0.03, (600, 3000))))
        beat = dsp.lowpass(take, beat, 3500, q=0.5)  # feathers are soft and leaky
        yield Beat(beat * dsp.db(take.between(-8, 0) - 45 * (spent - 0.3) ** 2), stroke_s)
