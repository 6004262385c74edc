"""Things swung, thrown and shot through the air: swords, whips and arrows."""

from collections.abc import Iterator

import numpy as np

from procsynth import dsp
from procsynth.dsp import blend
from procsynth.library import Audio, Beat, Effort, SelfTimed, Size, Spaced, Speed, Take, recipe, source, vary

from ._blast import roar, supersonic_crack

_STROUHAL = 0.2  # vortices shed in the time that the air takes to pass a rod's own width
_STROKE_M = 2.2  # the arc along which a blade is at speed

source(
    "sword",
    nouns={
        "katana": {},
        "saber": {},
        "sabre": {},
        "rapier": {"size": 0.15},
        "broadsword": {"size": 0.85},
        "longsword": {},
        "cutlass": {},
    },
    usual="swish",
    places=["studio", "yard", "room"],
)


def _swish(take: Take, length_s: float, *, tip_m_s: float, width_m: float, fastest_at: float = 0.55) -> Audio:
    """Each stretch of a swung rod sheds vortices at its own rate, and far louder the faster it moves."""
    share = dsp.curve(take, length_s, [0, 0.5, 1], at=[0, fastest_at, 1])
    speed = np.sin(np.pi * share) ** 2 + 1e-6
    tip_hz = _STROUHAL * tip_m_s / width_m * (0.25 + 0.75 * speed)
    stretches = (reach**2 * dsp.band(take, length_s, reach * tip_hz, q=2) for reach in (1, 0.7, 0.45))
    return dsp.peak(dsp.lowpass(take, dsp.mix(*stretches), 3 * tip_hz) * speed**3)


def _passing_wake(take: Take, wake_hz: float, *, passing_s: float, q: float) -> Audio:
    """Eddies that swell as a thing nears, drop in pitch as it passes, and linger behind it. Peaks at 1."""
    length_s, lingering = 14 * passing_s, take.between(1.6, 2.6)
    along = dsp.time(take, length_s) / passing_s - 4
    along = np.where(along > 0, along / lingering, along)
    nearness = 1 / np.hypot(1, along)
    heard_hz = wake_hz * (0.3 + 0.7 * nearness) * (1 - 0.3 * along * nearness)
    eddies = dsp.lowpass(take, dsp.band(take, length_s, heard_hz, q=q), 3 * heard_hz)
    return dsp.peak(dsp.fade(take, eddies * nearness**3, in_s=2 * passing_s, out_s=4 * passing_s))


@recipe(
    "sword",
    "swish",
    verbs=["swing", "slash", "whoosh", "swoosh", "slice", "swipe", "cut"],
    context=["air", "blade"],
    rhythm=Spaced(gap_s=(0.1, 0.6)),
    distance_m=(0.6, 1.5),
)
def swish(take: Take, *, size: Size = vary(0.25, 0.7), speed: Speed = vary(0.35, 0.75)) -> Iterator[Audio]:
    """The wake of a blade, rising and falling in pitch with the stroke."""
    while True:
        tip_m_s = take.around(blend(speed, 18, 38), 0.15)
        tip_hz = _STROUHAL * tip_m_s / blend(size, 0.002, 0.007)
        yield dsp.db(take.between(-4, 0)) * _passing_wake(take, tip_hz, passing_s=_STROKE_M / tip_m_s, q=2.5)


@recipe(
    "sword",
    "clash",
    verbs=["clang", "fight", "hit", "strike", "parry", "clink", "duel"],
    names=["sword fight", "swordfight", "swordplay"],
    rhythm=SelfTimed(),
    distance_m=(1.5, 4),
)
def clash(take: Take, *, size: Size = vary(0.3, 0.7), effort: Effort = vary(0.5, 0.9)) -> Iterator[Beat]:
    """Two blades meet, ring, and sometimes slide along each other."""
    steel = dsp.body(
        take, "metal", "plate", length_m=blend(size, 0.09, 0.2), damping=0.35, count=56
    )  # the stretch of blade that meets the other
    edge = dsp.Contact(0.00014, chatter_s=0.004, noise_db=0, sharp=True)
    while True:
        contact = dsp.peak(dsp.hit(take, steel, take.around(blend(effort, 0.4, 12), 0.3), by=edge))
        if take.chance(0.3):
            sliding = dsp.scrape(take, take.between(0.2, 0.4), [0.5, 1, 0], grit=0.4, top_hz=12_000)
            contact = dsp.mix(contact, dsp.peak(dsp.resonate(take, sliding, steel.scaled(ring=0.5)), -7))
        swing = dsp.peak(_swish(take, 0.25, tip_m_s=22, width_m=0.005, fastest_at=0.75), -19)
        yield Beat(dsp.db(take.between(-5, 0)) * dsp.join(swing, contact), take.around(0.55, 0.35))


@recipe(
    "whoosh",
    "sweep",
    nouns=["swoosh"],
    verbs=["fly", "rush"],
    names=["whoosh", "swoosh", "swish", "woosh"],
    context=["transition", "air"],
    rhythm=Spaced(gap_s=(0.3, 1.0)),
    places=["studio", "yard"],
    distance_m=(1, 3),
)
def whoosh(take: Take, *, size: Size = vary(0.3, 0.8), speed: Speed = vary(0.3, 0.7)) -> Iterator[Audio]:
    """Something blunt flying close by: its wake swells, and drops in pitch as it passes."""
    while True:
        wake_hz, passing_s = take.around(blend(size, 2000, 450), 0.15), take.around(blend(speed, 0.22, 0.07), 0.2)
        yield _passing_wake(take, wake_hz, passing_s=passing_s, q=1.3)


@recipe(
    "whip",
    "crack",
    nouns={"bullwhip": {"size": 0.8}, "riding crop": {"size": 0.1}},
    verbs=["snap", "lash", "swish", "whip"],
    names=["whipcrack", "whiplash"],
    rhythm=Spaced(gap_s=(0.5, 1.2)),
    places=["yard", "field", "field"],
    distance_m=(2, 6),
)
def whip(take: Take, *, size: Size = vary(0.3, 0.8)) -> Iterator[Audio]:
    """A loop runs down the thong, ever faster, until the tip breaks the sound barrier."""
    while True:
        length_s = take.around(blend(size, 0.28, 0.5), 0.15)
        thong = _swish(take, length_s, tip_m_s=take.around(55, 0.15), width_m=0.006, fastest_at=0.7)
        tassel = dsp.highpass(take, roar(take, take.between(0.32, 0.5), peak_hz=4000, top_hz=15_000), 1300)
        crack = dsp.saturate(dsp.mix(supersonic_crack(take, take.between(0.0001, 0.0002)), 0.6 * tassel), 2)
        yield dsp.mix(dsp.peak(thong, take.between(-8, -3)), dsp.after(take, 0.8 * length_s, crack))


def _quiver(take: Take, shaft_and_target: dsp.Modes) -> Audio:
    """The shaft flexes, and knocks in its hole at each swing. Peaks at 1."""
    length_s = take.between(0.4, 0.75)
    knocks_s = dsp.cycle_times(take, length_s, take.between(30, 50), jitter=0.07)
    dying_db = -43 * knocks_s / length_s + take.noise_rng().normal(0, 3, len(knocks_s))
    hole = dsp.Contact(0.00005, chatter_s=0.001, noise_db=-20, sharp=True)
    return dsp.peak(dsp.hit(take, shaft_and_target, dsp.db(dying_db), by=hole, at_s=knocks_s))


@recipe(
    "arrow",
    "hit",
    nouns=["bow and arrow", "crossbow", "longbow", "archer", "archery"],
    verbs=["strike", "shoot", "fly", "fire", "thud", "land", "whizz", "release", "impact"],
    context=["target", "bow", "tree", "board", "bullseye"],
    rhythm=Spaced(gap_s=(0.7, 1.5)),
    places=["field", "yard", "forest"],
    distance_m=(2, 6),
)
def arrow(take: Take, *, speed: Speed = vary(0.35, 0.7)) -> Iterator[Audio]:
    """The bowstring's thump, the fletching's hiss, the point going in, and the shaft left quivering."""
    target = dsp.body(take, "wood", "plate", length_m=take.between(0.36, 0.63), damping=0.8, count=26)
    shaft = dsp.body(take, "wood", "bar", length_m=0.3, thickness_m=0.008, damping=1, count=7)
    point = dsp.Contact(0.0004, noise_db=-14, sharp=True)
    string = dsp.Modes(take.between(90, 140) * np.arange(1, 9), t60_s=0.08, gain=1 / np.arange(1, 9))
    while True:
        flight_s = take.around(blend(speed, 0.6, 0.3), 0.1)
        loosed = dsp.peak(dsp.hit(take, string, by=dsp.Contact(0.001, noise_db=3)), -18)
        hiss = dsp.peak(_swish(take, flight_s, tip_m_s=blend(speed, 45, 80), width_m=0.006, fastest_at=0.8), -8)
        quiver = dsp.db(-15) * _quiver(take, shaft + target.scaled(ring=0.5))
        straw = dsp.burst(take, take.between(0.15, 0.25), (150, 4000), attack_s=0.004)
        impact = dsp.saturate(dsp.mix(dsp.hit(take, target, by=point), 0.7 * straw, quiver), 3)
        yield dsp.mix(loosed, hiss, dsp.after(take, 0.92 * flight_s, impact))
