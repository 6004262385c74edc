"""Things that are thrown, slung and hurled."""

from collections.abc import Iterator

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Effort, Size, Spaced, Speed, Take, recipe, source, vary

from ._air import passing_wake, stroke, tumbling
from ._fibres import creaking

_THROWS = Spaced(gap_s=(0.7, 1.5))
_THROWING = ["thrown", "hurl", "toss", "fling", "fly", "lob"]

source("shuriken", is_a="dagger", nouns=["throwing star", "ninja star", "chakram"], usual="throw")


@recipe(
    "melee weapon",
    "throw",
    verbs=_THROWING,
    names=["throw whoosh", "item throw", "object throw"],
    context=["air"],
    rhythm=_THROWS,
    category="WHSH",
)
def throw(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.5, 0.9)) -> Iterator[Audio]:
    """The arm whips over, and what leaves the hand is gone in one short breath of air."""
    while True:
        hz, length_s = take.around(blend(size, 1200, 500), 0.12), take.around(blend(speed, 0.42, 0.18), 0.12)
        yield stroke(take, length_s, hz, fastest_at=take.between(0.2, 0.35), q=3.5)


@recipe("dagger", "throw", verbs=[*_THROWING, "spin"], context=["air"], rhythm=_THROWS, category="WEAPKnif")
def throw_knife(take: Take, *, size: Size = vary(0.0, 0.4), speed: Speed = vary(0.4, 0.8)) -> Iterator[Audio]:
    """The blade slips ringing from the fingers, and turns end over end as it goes."""
    blade = dsp.dense_modes(take, (blend(size, 2600, 1400), 10_000), t60_s=0.9, count=14)
    while True:
        slip = dsp.scrape(take, 0.15, [0, 0.6, 1, 0], top_hz=11_000)
        leaving = dsp.mix(dsp.peak(dsp.highpass(take, slip, 1800), -3), dsp.peak(dsp.resonate(take, slip, blade), -7))
        flight = tumbling(take, take.integer(2, 4), take.around(blend(speed, 0.26, 0.13)), blend(size, 900, 450))
        yield dsp.mix(leaving, dsp.after(take, 0.1, flight))


@recipe(
    "boomerang",
    "throw",
    verbs=[*_THROWING, "spin", "whirl", "return"],
    rhythm=_THROWS,
    places=("field", "studio"),
    category="WEAPMisc",
)
@recipe("battle axe", "throw", verbs=[*_THROWING, "spin"], context=["air"], rhythm=_THROWS, category="WEAPAxe")
def throw_spinning(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.4, 0.7)) -> Iterator[Audio]:
    """Each arm of it chops the air in turn, fainter as it flies off."""
    while True:
        half_turn_s = take.around(blend(speed, 0.22, 0.09) * blend(size, 0.7, 1.3))
        yield tumbling(take, take.integer(5, 7), half_turn_s, take.around(blend(size, 900, 350)))


@recipe(
    "sling",
    "hurl",
    nouns=["slinger", "bolas", "lasso"],
    verbs=["throw", "whirl", "swing", "shoot", "fire", "release", "twirl", "spin"],
    context=["stone", "rock", "pebble"],
    rhythm=_THROWS,
    places=("field", "studio"),
    category="WEAPMisc",
)
def sling(take: Take, *, size: Size = vary(0.3, 0.7), speed: Speed = vary(0.4, 0.7)) -> Iterator[Audio]:
    """The loaded pouch hums round faster at each turn, and its cord flicks as it is let go."""
    while True:
        at_s, turns, hz = 0.0, [], take.around(blend(size, 480, 260))
        for turn in range(take.integer(2, 3)):
            turn_s = take.around(blend(speed, 0.42, 0.22), 0.05) * 0.9**turn
            turns.append(dsp.after(take, at_s, stroke(take, 1.6 * turn_s, hz * 1.08**turn, q=8) * 1.15**turn))
            at_s += turn_s
        flick = dsp.after(take, at_s - 0.05, dsp.peak(dsp.burst(take, 0.05, (500, 4000)), take.between(-20, -8)))
        yield dsp.mix(dsp.lowpass(take, dsp.mix(*turns), 3 * hz), flick)


@recipe(
    "slingshot",
    "shoot",
    nouns=["sling shot"],
    verbs=["fire", "release", "launch", "snap", "twang"],
    context=["stone", "pebble"],
    rhythm=_THROWS,
    places=("yard", "studio"),
    category="WEAPMisc",
)
def slingshot(take: Take, *, effort: Effort = vary(0.4, 0.9)) -> Iterator[Audio]:
    """Rubber creaks as it is stretched, then slaps back, its note sinking as it goes slack."""
    while True:
        drawn_s = take.between(0.25, 0.45)
        rubber = creaking(take, drawn_s, [40, blend(effort, 90, 260)], [0, 1, 0.6])
        slack = dsp.sweep(take, 0.18, [blend(effort, 220, 480), 70], wave="triangle", haste=3) * dsp.decay(take, 0.18)
        slap = dsp.hit(take, dsp.cavity(1500, q=1), by=dsp.Contact(0.0002, chatter_s=0.04))
        loosed = dsp.mix(slap, 0.25 * slack, 0.3 * stroke(take, 0.2, 1800, fastest_at=0.15))
        yield dsp.join(dsp.peak(dsp.fade(take, dsp.bandpass(take, rubber, 1100)), -18), loosed)


@recipe(
    "blowgun",
    "shoot",
    nouns=["blowpipe", "blow dart", "blowdart", "dart gun", "poison dart", "dart trap"],
    verbs=["fire", "blow", "fly"],
    context=["dart"],
    rhythm=_THROWS,
    places=("forest", "studio"),
    category="WEAPMisc",
)
def blowgun(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A puff down a long tube, a pop as the dart uncorks it, and a thin hiss."""
    round_trip_s = 2 * blend(size, 0.5, 1.6) / dsp.SPEED_OF_SOUND_M_S
    while True:
        puff = dsp.mix(
            dsp.burst(take, 0.15, (400, 4000), attack_s=0.015),
            dsp.after(take, 0.04, dsp.burst(take, 0.01, (200, 2500))),
        )
        tube = dsp.pipe(take, dsp.fit(take, puff, 0.25), delay_s=round_trip_s, feedback=0.7, damping_hz=2500)
        yield dsp.mix(dsp.peak(tube), dsp.after(take, 0.05, 0.25 * stroke(take, 0.25, 3200, fastest_at=0.2)))


@recipe(
    "catapult",
    "launch",
    nouns={"trebuchet": {"size": 0.9}, "onager": {}, "mangonel": {}, "ballista": {"size": 0.1}, "siege engine": {}},
    verbs=["fire", "shoot", "release", "hurl", "throw"],
    context=["stone", "rock", "boulder"],
    rhythm=Spaced(gap_s=(1.5, 3)),
    places=("field", "valley"),
    distance_m=(4, 10),
    category="WEAPSiege",
)
def catapult(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """The trigger is knocked out, the skein groans as the arm sweeps up, and the frame jumps at the stop."""
    frame = dsp.body(take, "wood", "plate", length_m=blend(size, 1.1, 2.2), thickness_m=0.07, damping=0.7, count=40)
    while True:
        sweep_s = take.around(blend(size, 0.2, 0.7))
        trigger = 0.5 * dsp.hit(take, dsp.cavity(900, q=5), by="catch")
        skein = creaking(take, sweep_s, [30, 140], [0.3, 1, 0.2])
        times_s, jumps = dsp.bounce_times(0.13, 0.45)
        stop = dsp.hit(take, frame, jumps, by="mallet", at_s=sweep_s + times_s)
        stone = passing_wake(take, blend(size, 700, 300), passing_s=0.3 * sweep_s, q=1.3)
        yield dsp.mix(trigger, dsp.peak(dsp.resonate(take, skein, frame), -10), stop, 0.5 * stone)
