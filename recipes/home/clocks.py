"""The ticking of clocks and watches."""

import itertools
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from procsynth import dsp
from procsynth.dsp import Span, blend, db
from procsynth.library import Audio, Beat, Choice, SelfTimed, Size, Take, recipe, vary

from ._handling import panels
from ._linkage import in_turn


class _Movement(NamedTuple):
    beat_s: Span  # of the smallest and of the largest
    tick_hz: Span  # where the tick is strongest, likewise
    boom_hz: Span  # of the air in the case and the wall or shelf behind it, likewise
    ring_s: Span  # of the case and the plates, likewise
    knocks: tuple[tuple[Span, Span], ...]  # each knock of a tick: its delay after the last in seconds, and its speed
    chatter_s: float
    spring_db: Span  # a gong or hairspring that rings on


_MOVEMENTS = {
    # A pallet lets go, the next tooth drops on the other, and the wheels recoil.
    "pendulum": _Movement(
        (0.35, 1.0),
        (3800, 1800),
        (700, 220),
        (0.05, 0.12),
        (((0, 0), (0.1, 0.4)), ((0.015, 0.04), (1, 1)), ((0.02, 0.05), (0.15, 0.5))),
        0.025,
        (-80, -46),
    ),
    # A magnet flips half a turn and swings to rest, and the play in the gears is taken up at each swing.
    "quartz": _Movement(
        (1.0, 1.0),
        (3800, 1800),
        (900, 350),
        (0.04, 0.09),
        (((0, 0), (0.3, 0.7)), ((0.01, 0.016), (0.4, 0.8)), ((0.015, 0.03), (1, 1)), ((0.015, 0.04), (0.15, 0.4))),
        0.045,
        (-80, -70),
    ),
    # The balance's pin unlocks the lever, a tooth pushes it over, and it falls on its banking.
    "clockwork": _Movement(
        (0.2, 0.33),
        (7000, 1900),
        (2200, 450),
        (0.035, 0.08),
        (((0, 0), (0.08, 0.3)), ((0.008, 0.016), (0.1, 0.4)), ((0.008, 0.016), (1, 1))),
        0.025,
        (-80, -46),
    ),
}
Movement = Annotated[str, Choice(tuple(_MOVEMENTS), "what keeps its time")]


@recipe(
    "clock",
    "tick",
    nouns={
        "wall clock": {},
        "grandfather clock": {"movement": "pendulum", "size": 1.0},
        "watch": {"movement": "clockwork", "size": 0.0},
        "pocket watch": {"movement": "clockwork", "size": 0.1},
        "stopwatch": {"movement": "clockwork", "size": 0.1},
        "kitchen timer": {"movement": "clockwork", "size": 0.5},
    },
    verbs=["tick tock", "ticktock", "tock", "click"],
    names=["tick", "tick tock", "ticktock"],
    context={"second hand": {}, "wind up": {"movement": "clockwork"}},
    rhythm=SelfTimed(),
    places=("room", "studio", "studio"),
    distance_m=(0.04, 0.16),
    category="CLOCKTick",
)
def tick(
    take: Take,
    *,
    movement: Movement = vary("pendulum", "pendulum", "quartz", "clockwork", "clockwork"),
    size: Size = vary(0.0, 1.0),
) -> Iterator[Beat]:
    """An escapement unlocks, pushes and drops onto each of its two pallets in turn, inside a case."""
    build = _MOVEMENTS[movement]
    beat_s, tick_hz = blend(size, *build.beat_s), take.around(blend(size, *build.tick_hz), 0.15)
    boom_hz, boom_db = min(take.around(blend(size, *build.boom_hz), 0.2), 0.45 * tick_hz), take.between(-26, 4)
    shut_in_db = take.between(-28, -2)  # what the glass and the back let out of the treble
    radiated_db = {0.4 * boom_hz: boom_db - 18, boom_hz: boom_db, tick_hz: 0, 1.7 * tick_hz: 0.7 * shut_in_db}
    ring_s = take.around(blend(size, *build.ring_s), 0.2)
    case = dsp.assembly(take, {**radiated_db, 16_000: shut_in_db - 6}, t60_s=ring_s)
    spring = dsp.dense_modes(take, (0.5 * tick_hz, 2 * tick_hz), t60_s=take.between(0.5, 2), count=40)
    works = case + spring.scaled(gain_db=take.between(*build.spring_db))
    dial = panels(take, (0.3 * tick_hz, 2 * tick_hz))
    tooth = dsp.Contact(0.00005, take.around(build.chatter_s, 0.25), noise_db=-6, sharp=True)

    def pallet(pitch: float) -> list[tuple[float, Audio]]:
        """The knocks of every other tick, each with its delay. They fall on the same spots every time."""
        own, gain = works.scaled(pitch=pitch), db(take.between(-6, 0))
        knocks = [
            (take.between(*delay_s), dsp.hit(take, own, take.between(*speed), by=tooth))
            for delay_s, speed in build.knocks
        ]
        return [(delay_s, gain * dsp.colour(take, knock, dial, amount=0.8)) for delay_s, knock in knocks]

    lightness = blend(take.between(0, 1), 0.4, 2)  # the Q of a blow that hardly moves the case's low modes
    pallets = pallet(1), pallet(take.between(0.85, 1))
    out_of_beat = 0.0 if movement == "quartz" else take.between(0, 0.07)
    for knocks, side in itertools.cycle(zip(pallets, (1, -1), strict=True)):
        times_s = itertools.accumulate(take.around(delay_s, 0.08) for delay_s, _ in knocks)
        sounds = [take.around(1, 0.12) * knock for _, knock in knocks]  # no two teeth are cut alike
        sound = dsp.bandpass(take, in_turn(take, *zip(times_s, sounds, strict=True)), tick_hz, q=lightness)
        yield Beat(sound, take.around(beat_s * (1 + side * out_of_beat), 0.004))
