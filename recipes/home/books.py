"""Books, their pages, maps and envelopes."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend, db
from procsynth.library import Audio, Effort, Once, Size, Spaced, Speed, Take, play, recipe, source, vary

from ._handling import rustle, table_thud

_DESK = ("room", "studio")


def _sliding(take: Take, length_s: float) -> Audio:
    """One leaf over the next: a smooth hiss whose colour moves as the gap opens. Peaks at 1."""
    hiss = dsp.noise(take, length_s, {300: -18, 1000: -5, take.between(1800, 4000): 0, 13_000: -16})
    hiss = dsp.pipe(take, hiss, delay_s=take.rng.uniform(0.0002, 0.001, 3), feedback=0.4, damping_hz=9000)
    hiss += 0.6 * dsp.crackle(take, length_s, 350, hz=(900, 10_000), t60_s=0.005, spread_db=6, clumping=0.5)
    return dsp.peak(hiss * dsp.stroke(take, length_s, peak_at=take.between(0.3, 0.8), unsteadiness_db=2.5))


def _buckling(take: Take, length_s: float, size: float, count: int) -> Audio:
    """A sheet snaps from one curve to another a few times, each with a puff of air. Peaks at 1."""
    low_hz, snaps = blend(size, 400, 90), []
    for _ in range(count):
        snap = dsp.burst(
            take,
            take.between(0.05, 0.13),
            (take.between(1, 3) * low_hz, take.between(1500, 5000)),
            attack_s=take.between(0.003, 0.02),
        )
        snaps.append((take.between(0, length_s), db(take.between(-14, 0)) * snap))
    return dsp.peak(dsp.scatter(take, length_s + 0.16, snaps))


def _leaf(take: Take, size: float, swing_s: float) -> Audio:
    """One page going over. Peaks at 1."""
    lift_s = take.between(0.3, 1) * swing_s
    waft = dsp.band(take, swing_s, 60, q=0.8) * dsp.stroke(take, swing_s)
    parts = [
        (0.0, dsp.peak(rustle(take, lift_s, dsp.stroke(take, lift_s, peak_at=0.7), crispness=0.5), -22)),
        (0.0, dsp.peak(_buckling(take, lift_s, 0, take.integer(1, 3)), take.between(-22, -10))),  # its corner
        (0.7 * lift_s, dsp.peak(_sliding(take, swing_s), take.between(-20, -8))),
        (lift_s, dsp.peak(_buckling(take, 0.5 * swing_s, size, take.integer(1, 4)), take.between(-6, 0))),
        (lift_s, dsp.peak(waft, blend(size, -22, -12))),
        (lift_s + 0.65 * swing_s, dsp.peak(_buckling(take, 0.08, size, take.integer(2, 4)), take.between(-10, 0))),
    ]
    return dsp.peak(dsp.scatter(take, lift_s + swing_s + 0.25, parts))


@recipe(
    "page",
    "turn",
    nouns={"pages": {}, "book page": {}, "magazine": {"size": 0.6}},
    verbs=["flip", "leaf", "flick", "rustle", "thumb"],
    context={"book": {}, "newspaper": {"size": 1.0}, "paper": {}},
    rhythm=Spaced(gap_s=(0.1, 0.8)),
    places=_DESK,
    distance_m=(0.15, 0.5),
    category="PAPRHndl",
)
def turn_page(take: Take, *, size: Size = vary(0.1, 0.7), speed: Speed = vary(0.2, 0.8)) -> Iterator[Audio]:
    """A finger slides under a leaf, which buckles as it swings over, and flaps down on the others."""
    while True:
        swing_s = take.around(blend(speed, 0.55, 0.18) * blend(size, 0.8, 1.6), 0.2)
        yield _leaf(take, size, swing_s) * db(take.between(-5, 0))


def _slap(take: Take, size: float, effort: float) -> Audio:
    """Two stacks of paper meet, and squeeze out the air between them. Peaks at 1."""
    gap = dsp.cavity(take.around(blend(size, 650, 220), 0.15), q=take.between(1.2, 2.5))
    leaves = dsp.Contact(blend(effort, 0.0016, 0.0006), chatter_s=0.06, noise_db=-4)
    thump = dsp.hit(take, gap, [take.between(0.1, 0.4), 1], by=leaves, at_s=[0, take.between(0.006, 0.02)])
    edges = dsp.peak(dsp.burst(take, 0.05, (700, 9000), attack_s=0.004), blend(effort, -14, -3))
    return dsp.peak(
        dsp.mix(thump, edges, dsp.peak(dsp.burst(take, 0.13, (40, 180), attack_s=0.004), blend(size, -18, -4)))
    )


@recipe(
    "book",
    "close",
    verbs={"shut": {}, "slam shut": {"effort": 0.95}, "snap shut": {"effort": 0.8}},
    context=["cover"],
    rhythm=Once(),
    places=_DESK,
    distance_m=(0.3, 1),
    category="OBJBook",
)
def close_book(take: Take, *, size: Size = vary(0.2, 0.8), effort: Effort = vary(0.35, 0.8)) -> Audio:
    """The leaves slide, and the two halves clap together."""
    swing_s = take.around(blend(effort, 0.25, 0.06), 0.2)
    sliding = dsp.peak(_sliding(take, swing_s), take.between(-34, -22))
    return dsp.mix(sliding, dsp.after(take, 0.8 * swing_s, _slap(take, size, effort)))


@recipe("book", "open", context=["cover"], rhythm=Once(), places=_DESK, distance_m=(0.3, 1), category="OBJBook")
def open_book(take: Take, *, size: Size = vary(0.2, 0.8), speed: Speed = vary(0.3, 0.9)) -> Audio:
    """The spine crackles, the cover falls back, and a few leaves follow it."""
    swing_s = take.around(blend(speed, 0.6, 0.1), 0.2)
    spine = dsp.crackle(take, swing_s, 120, hz=(400, 6000), t60_s=0.008, clumping=0.6) * dsp.stroke(take, swing_s)
    lifting = dsp.mix(dsp.peak(spine, take.between(-16, -8)), dsp.peak(_sliding(take, swing_s), -14))
    cover = dsp.mix(_slap(take, size, 0.3), table_thud(take, -6))
    leaves = dsp.peak(_leaf(take, size, 0.25), take.between(-16, -5))
    return dsp.mix(lifting, dsp.after(take, 0.9 * swing_s, dsp.mix(cover, leaves)))


@recipe(
    "book",
    "riffle",
    verbs=["flip through", "thumb through", "leaf through", "flick through"],
    context=["page"],
    rhythm=Spaced(gap_s=(0.3, 0.9)),
    places=_DESK,
    distance_m=(0.2, 0.7),
    category="OBJBook",
)
def riffle(take: Take, *, size: Size = vary(0.2, 0.7), speed: Speed = vary(0.3, 0.8)) -> Iterator[Audio]:
    """Leaves slip off the thumb in a stream, and each slaps the last."""
    leaf, slap = dsp.cavity(blend(size, 2000, 900), q=0.6), dsp.Contact(0.0001, chatter_s=0.03, noise_db=6)
    while True:
        length_s = take.around(blend(speed, 1.6, 0.5), 0.2)
        flow = dsp.stroke(take, length_s, sharpness=0.5, unsteadiness_db=3)
        slaps_s = np.append(0, dsp.cycle_times(take, length_s, blend(speed, 18, 55) * flow, jitter=0.3))
        speeds = (0.1 + dsp.value_at(flow, slaps_s, length_s)) * db(take.noise_rng().normal(0, 3, len(slaps_s)))
        yield dsp.mix(dsp.peak(dsp.hit(take, leaf, speeds, by=slap, at_s=slaps_s)), 0.4 * _sliding(take, length_s))


@recipe(
    "paper",
    "unfold",
    verbs=["open", "unroll", "unfurl", "spread", "fold", "fold up", "roll up", "close"],
    context=["map", "letter"],
    rhythm=Once(),
    places=_DESK,
    distance_m=(0.3, 0.9),
    category="PAPRHndl",
)
def unfold(take: Take, *, size: Size = vary(0.4, 0.9), speed: Speed = vary(0.3, 0.7)) -> Audio:
    """One fold after another slides and snaps over, each larger than the last, and a hand smooths it."""
    parts, now_s, folds = [], 0.0, take.integer(2, 4)
    for fold in range(folds):
        swing_s, grown = min(take.around(blend(speed, 0.5, 0.2), 0.2), 0.2 * take.duration_s), (fold + 1) / folds
        creases = rustle(take, swing_s, dsp.stroke(take, swing_s, unsteadiness_db=3), crispness=1)
        snaps = _buckling(take, swing_s, size * grown, take.integer(3, 7))
        parts.append(dsp.after(take, now_s, db(6 * grown) * dsp.mix(dsp.peak(creases), 0.6 * snaps)))
        now_s += take.between(0.8, 1.3) * swing_s
    return dsp.mix(*parts, dsp.after(take, now_s, dsp.peak(_sliding(take, 0.4), take.between(-16, -6))))


source("envelope", is_a="paper", usual="open", category="PAPRHndl")


@recipe(
    "envelope",
    "open",
    verbs=["tear open", "rip open", "slit"],
    context=["letter"],
    rhythm=Once(),
    places=_DESK,
    distance_m=(0.3, 0.9),
    category="PAPRRip",
)
def open_envelope(take: Take, *, speed: Speed = vary(0.4, 0.8)) -> Audio:
    """A finger rips along the flap, and the letter slides out."""
    rip = play(take, 1.0, "object", "tear", one_event=True, material="paper", size=0.5, speed=speed)
    letter = dsp.mix(0.3 * _sliding(take, take.between(0.3, 0.6)), 0.5 * _buckling(take, 0.6, 0.4, 3))
    return dsp.join(rip, letter)
