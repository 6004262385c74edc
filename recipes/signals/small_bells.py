"""Bells small enough to hold, and chimes."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import (
    Audio,
    Beat,
    Choice,
    Continuous,
    Effort,
    SelfTimed,
    Size,
    Spaced,
    Steady,
    Take,
    recipe,
    vary,
)

from ._gongs import CLAPPER, dome, tremble

_FREE_BAR = (1.0, 2.756, 5.404, 8.933, 13.34)
Caller = Annotated[str, Choice(("two note", "three note", "trembler"), "what the button works")]
_MAJOR_THIRD = 1.26
_PENTATONIC = (0, 2, 4, 7, 9, 12, 14)


@recipe(
    "doorbell",
    "ring",
    nouns=["door bell", "front doorbell", "door chime"],
    verbs={"press": {}, "go off": {}, **{verb: {"caller": "two note"} for verb in ("chime", "ding", "ding dong")}},
    names={name: {"caller": "two note"} for name in ("ding dong", "ding-dong")},
    rhythm=SelfTimed(),
    places=["room", "corridor", "corridor", "kitchen"],
    distance_m=(0.5, 2.5),
    category="BELLDoor",
)
def doorbell(
    take: Take,
    *,
    size: Size = vary(0.2, 0.8),
    caller: Caller = vary(*["two note"] * 7, "three note"),
) -> Iterator[Beat]:
    """A solenoid's plunger hits one tone bar on the press and a lower one on release, or a gong trembles."""
    cover = dsp.body(take, "plastic", "box", length_m=0.16, damping=0.8)
    if caller == "trembler":
        gong, rate_hz = dome(take, blend(size, 2400, 1300), t60_s=take.between(1.2, 2.2)), take.between(22, 40)
        while True:
            held_s = take.between(0.4, 1.3)
            yield Beat(
                tremble(take, held_s, [gong], rate_hz=rate_hz, casing=cover, rattle_db=-15),
                held_s + take.between(0.3, 1.6),
            )
    ding_hz, ring_s = blend(size, 800, 650), take.between(2.8, 4.2)
    bars = [
        _tone_bar(take, ding_hz / take.around(ratio, 0.015), ring_s)
        for ratio in ((1, _MAJOR_THIRD) if caller == "two note" else (1, 1.2, 1.5))
    ]
    plunger, clack = dsp.Contact(0.00008, noise_db=-26), dsp.Contact(0.0002, chatter_s=0.04, sharp=True)
    finger_s, clack_m_s, impatient = blend(take.between(0, 1), 0.25, 0.65), take.between(0.06, 0.2), take.chance(0.25)
    while True:
        held_s = take.around(finger_s, 0.15) if caller == "two note" else 0.45
        strokes = (dsp.mix(dsp.hit(take, bar, by=plunger), dsp.hit(take, cover, clack_m_s, by=clack)) for bar in bars)
        chime = dsp.mix(*(dsp.after(take, order * held_s, stroke) for order, stroke in enumerate(strokes)))
        waiting_s = take.around(finger_s) if impatient and take.chance(0.6) else take.between(1.8, 4)
        yield Beat(chime, (len(bars) - 1) * held_s + waiting_s)


def _tone_bar(take: Take, hz: float, ring_s: float) -> dsp.Modes:
    """It hangs on grommets at the nodes of its lowest mode, so they damp all the others. An air box lifts that one."""
    struck_db = take.rng.normal((-29, -17, -27, -24), 4)  # the plunger hits its middle, a node of every other mode
    bending = dsp.Modes(hz * np.array(_FREE_BAR[1:]), [2.8, 2.0, 1.1, 0.6], dsp.db(struck_db))
    twisting = dsp.dense_modes(take, (1.5 * hz, 13_000), t60_s=1.2, count=16)
    faint = dsp.db(take.rng.normal(-46, 5, len(twisting.hz)))
    return dsp.Modes(hz, t60_s=ring_s) + bending + dsp.Modes(twisting.hz, twisting.t60_s, faint)


@recipe(
    "bicycle bell",
    "ring",
    nouns=["bike bell", "cycle bell"],
    verbs=["ding", "ping", "tinkle", "chime"],
    rhythm=SelfTimed(),
    places=["yard", "street"],
    distance_m=(1, 4),
    category="BELLMisc",
)
def bicycle_bell(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Beat]:
    """A thumb lever spins loose washers against the dome, once on the push and once on the return."""
    gong = dome(take, take.around(blend(size, 2900, 1600), 0.06), t60_s=take.between(1.8, 3), lowest_db=-2)
    gears = dsp.body(take, "metal", "plate", length_m=0.04, thickness_m=0.00028, damping=1, count=16)
    while True:
        push_s, pause_s = take.between(0.11, 0.18), take.between(0.03, 0.08)
        push, back = (
            tremble(take, push_s, [gong], rate_hz=[24, 38, 28], casing=gears, rattle_db=-17) for _ in range(2)
        )
        ring = dsp.mix(push, dsp.after(take, push_s + pause_s, 0.8 * back))
        yield Beat(ring, take.choose(take.between(0.45, 0.6), take.between(1.2, 2)))


@recipe(
    "desk bell",
    "ding",
    nouns=[
        "service bell",
        "counter bell",
        "reception bell",
        "hotel bell",
        "call bell",
        "elevator bell",
        "chime",
        "bell",
    ],
    verbs=["ring", "ping", "ting", "chime", "tap"],
    names=["ding", "ting", "ping"],
    rhythm=Steady(rate_hz=(0.45, 1.1), jitter=0.3),
    places=["room", "corridor"],
    distance_m=(0.5, 2),
    category="BELLMisc",
)
def desk_bell(take: Take, *, size: Size = vary(0.2, 0.7)) -> Iterator[Audio]:
    """A plunger flicks a clapper once against a steel dome."""
    gong = dome(take, take.around(blend(size, 3000, 1300), 0.06), t60_s=take.between(3, 5), lowest_db=-4)
    gong += dsp.dense_modes(take, (4500, 13_000), t60_s=0.5, count=10).scaled(gain_db=-16)
    base = dsp.body(take, "metal", "shell", length_m=0.09, thickness_m=0.0018, damping=1, count=7)
    while True:
        speed_m_s = take.between(0.6, 1.3)
        plunger = dsp.hit(take, base, [0.3 * speed_m_s, 0.08], by="catch", at_s=[0, take.between(0.08, 0.16)])
        yield dsp.mix(plunger, dsp.hit(take, gong, speed_m_s, by=CLAPPER, at_s=0.008))


@recipe(
    "hand bell",
    "ring",
    nouns={"handbell": {}, "small bell": {"size": 0.15}, "little bell": {"size": 0.1}, "dinner bell": {}}
    | {"bell": {}, "shop bell": {"size": 0.2}, "ship's bell": {"size": 1.0}, "ship bell": {"size": 1.0}},
    verbs=["tinkle", "chime", "ding", "clang", "shake", "jingle", "strike", "hit", "tap"],
    rhythm=SelfTimed(),
    places=["room", "yard", "corridor"],
    distance_m=(1, 4),
    category="BELLHand",
)
def hand_bell(take: Take, *, size: Size = vary(0.25, 0.7)) -> Iterator[Beat]:
    """A brass bell swung from the wrist; its clapper lands, and bounces, on each side."""
    lowest_hz = take.around(blend(size, 2800, 620), 0.06)
    bell = dome(take, lowest_hz, t60_s=blend(size, 1.3, 3.2), lowest_db=take.between(-12, 0))
    # Its waist and shoulder have modes of their own, between those of the rim.
    bell += dsp.dense_modes(take, (1.6 * lowest_hz, 14_000), t60_s=1.4, count=18, slope_db_octave=-1).scaled(gain_db=-6)
    swing_s = blend(size, 0.12, 0.36)
    while True:
        for swings_left in reversed(range(take.integer(4, 10))):
            speed = take.between(0.7, 1.4)
            stroke = dsp.hit(take, bell, [speed, 0.3 * speed], by=CLAPPER, at_s=[0, take.between(0.015, 0.04)])
            yield Beat(stroke, take.around(swing_s, 0.12) if swings_left else take.between(0.8, 1.6))


@recipe(
    "cowbell",
    "clank",
    nouns={"cow bell": {}, "goat bell": {"size": 0.15}, "sheep bell": {"size": 0.2}, "cattle bell": {}},
    verbs=["ring", "clang", "jingle", "tinkle", "jangle", "strike", "hit", "tap"],
    rhythm=Steady(rate_hz=(3, 5), jitter=0.5),
    places=["field", "valley", "yard"],
    distance_m=(3, 15),
    category="BELLAnml",
)
def cowbell(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A folded, riveted sheet whose clapper knocks about as the animal grazes."""
    lowest_hz = take.around(blend(size, 950, 380), 0.06)
    ratios = [take.around(ratio, 0.03) for ratio in (1, 1.48, 2.15, 2.7, 3.4)]
    sheet = dsp.tuned_modes(take, lowest_hz, ratios, t60_s=take.between(0.7, 1.3), beat_hz=6)
    sheet += dsp.dense_modes(take, (3.6 * lowest_hz, 10_000), t60_s=0.35, count=20).scaled(gain_db=-8)
    while True:
        yield dsp.hit(take, sheet, blend(take.between(0, 1), 0.45, 2), by=dsp.Contact(0.00025, noise_db=-14))


@recipe(
    "sleigh bell",
    "jingle",
    nouns=["sleigh bells", "jingle bell", "jingle bells", "christmas bells", "harness bells"],
    verbs=["ring", "shake", "tinkle", "jangle"],
    context=["sleigh", "christmas"],
    rhythm=Steady(rate_hz=(3.2, 5), jitter=0.04),
    places=["room", "yard"],
    distance_m=(1, 3),
    category="BELLAnml",
)
def sleigh_bells(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """A strap of slit brass balls, each with a pellet rattling inside."""
    lowest_hz = blend(size, 4400, 2300)
    balls = [
        dsp.tuned_modes(
            take,
            take.around(lowest_hz, 0.16),
            (1, 1.17, 1.75, 2.1, 2.6, 3.3),
            t60_s=0.55,
            levels_db=(-6, -5, 0, 0, 0, -2),
            beat_hz=25,
        )
        for _ in range(8)
    ]
    pellet = dsp.Contact(0.00002, noise_db=-10)
    while True:
        for accent_db in (0.0, -4.0):
            rattles_s = (dsp.random_times(take, 0.3, [30, 110, 70, 45, 20]) for _ in balls)
            shaken = zip(balls, rattles_s, strict=True)
            shake = dsp.mix(*(dsp.hit(take, ball, dsp.db(-35 * at_s), by=pellet, at_s=at_s) for ball, at_s in shaken))
            yield dsp.peak(shake, accent_db + take.between(-2, 0))


@recipe(
    "typewriter bell",
    "ding",
    nouns=["margin bell", "carriage bell"],
    verbs=["ring", "ping", "ting"],
    rhythm=Spaced(gap_s=(0.8, 2)),
    places=["room", "studio"],
    distance_m=(0.5, 1.5),
    category="COMType",
)
def typewriter_bell(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Audio]:
    """The carriage trips a hammer on a small gong, and is slung back over its ratchet."""
    gong = dome(take, take.around(blend(size, 3300, 2000), 0.05), t60_s=take.between(1.5, 2.5), lowest_db=0)
    frame = dsp.body(take, "metal", "box", length_m=0.25, damping=1, count=30)
    while True:
        slide_s = take.between(0.3, 0.55)
        rack = dsp.colour(take, dsp.roll(take, slide_s, [0.5, 1, 0.9], turn_hz=25, bumpiness=0.7), frame, amount=0.5)
        pawl = dsp.hit(take, frame, 0.25, by="catch", at_s=dsp.cycle_times(take, slide_s, [40, 110, 90], jitter=0.05))
        returning = dsp.mix(
            dsp.peak(dsp.fade(take, rack), -12), pawl, dsp.hit(take, frame, 0.5, by="catch", at_s=slide_s)
        )
        struck = dsp.mix(dsp.hit(take, frame, 0.7, by="catch"), dsp.hit(take, gong, 0.7, by=CLAPPER, at_s=0.01))
        yield dsp.mix(struck, dsp.after(take, take.between(0.05, 0.3), returning))


@recipe(
    "boxing bell",
    "ring",
    nouns=["ring bell", "ringside bell", "fight bell", "trip gong"],
    verbs=["ding", "clang", "strike"],
    rhythm=SelfTimed(),
    places=["hall"],
    distance_m=(3, 10),
    category="BELLMisc",
)
def boxing_bell(take: Take, *, size: Size = vary(0.3, 0.7)) -> Iterator[Beat]:
    """A cord trips a hammer against a wide, shallow gong on a board."""
    lowest_hz = take.around(blend(size, 1100, 650), 0.05)
    gong = dome(take, lowest_hz, t60_s=take.between(3, 4.5), lowest_db=-3)
    gong += dsp.dense_modes(take, (2.5 * lowest_hz, 11_000), t60_s=0.9, count=14).scaled(gain_db=-10)
    board, apart_s = dsp.body(take, "wood", "plate", length_m=0.4, damping=0.9, count=20), take.between(0.22, 0.32)
    while True:
        for next_s in (apart_s, apart_s, take.between(2, 3)):
            stroke = dsp.mix(
                dsp.hit(take, gong, take.between(1.2, 2), by=CLAPPER), dsp.hit(take, board, 0.5, by="catch")
            )
            yield Beat(stroke, take.around(next_s, 0.05))


@recipe(
    "wind chime",
    "tinkle",
    nouns=["wind chimes", "windchime", "windchimes", "chimes"],
    verbs=["ring", "chime", "jingle", "clink", "sway", "blow", "clang"],
    rhythm=Continuous(),
    places=["yard"],
    distance_m=(1, 4),
    category="MUSCChim",
)
def wind_chime(take: Take, *, size: Size = vary(0.15, 0.6), effort: Effort = vary(0.35, 0.75)) -> Audio:
    """Tuned tubes round a striker that the gusts swing about."""
    seconds, lowest_hz = 2 + take.duration_s, blend(size, 3000, 600)
    gusts = dsp.swell(take, seconds, rate_hz=0.6, depth_db=6.5)[::100]
    sound, striker = dsp.silence(take, seconds), dsp.Contact(0.0001, noise_db=-30)
    for step in _PENTATONIC[: take.integer(6, 7)]:
        note_hz = take.around(lowest_hz * 2 ** (step / 12), 0.025)
        # No tube is quite round, so each mode is a pair that beats.
        tube = dsp.tuned_modes(
            take, note_hz, _FREE_BAR, t60_s=blend(size, 1.8, 7), levels_db=(-2, 0, -4, -9, -15), beat_hz=4
        )
        touches_s = np.append(take.between(0, 2), dsp.random_times(take, seconds, blend(effort, 3, 10) * gusts))
        speeds = dsp.db(take.noise_rng().normal(0, 5, len(touches_s)))
        sound += dsp.fit(take, dsp.hit(take, tube, speeds, by=striker, at_s=touches_s), seconds)
    return sound[-take.samples(take.duration_s) :]


@recipe(
    "level crossing",
    "ring",
    nouns=[
        f"{kind}crossing{part}"
        for kind in ("railroad ", "railway ", "train ")
        for part in ("", " bell", " signal", " alarm")
    ]
    + [
        "crossing bell",
        "crossing bells",
        "warning bell",
        "warning bells",
        "crossing signal",
        "level crossing bell",
        "train bell",
        "tram bell",
    ],
    verbs=["clang", "ding", "chime", "go off"],
    context=["warning"],
    rhythm=Steady(rate_hz=(2.2, 3.8), jitter=0.012),
    places=["street", "yard"],
    distance_m=(6, 25),
    category="ALRMBell",
)
def level_crossing(take: Take) -> Iterator[Audio]:
    """A solenoid strikes a heavy, hooded steel gong a few times a second."""
    lowest_hz = take.between(650, 1000)
    gong = dome(take, lowest_hz, t60_s=take.between(3, 4.5), lowest_db=-14)
    gong += dsp.dense_modes(take, (2 * lowest_hz, 8000), t60_s=1.4, count=14).scaled(gain_db=-10)
    while True:
        yield dsp.hit(take, gong, by="rod")
